#include "editor/authoring/suggest/ClassHints.h"

#include "crawler/fingerprint/Look.h"
#include "crawler/fingerprint/Names.h"
#include "editor/authoring/learner/EmbeddedThing.h"
#include "editor/authoring/learner/Fields.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

using Hints = std::vector<FoundField::Hint>;

namespace trust {
/// The page says it in so many words, so nothing else should outweigh it.
constexpr double embedded = 3;
/// Several signs agree: a time of day, a price, or a word of all the records.
constexpr double kinds = 1.2;
constexpr double name = 0.9;
constexpr double heading = 0.8;
constexpr double outerName = 0.7;
} // namespace trust

constexpr size_t shortestWord = 3;
constexpr size_t mostAncestors = 4;

/// A plural in a heading says what is listed under it. Other words may be a month, a verb or a style.
void addWords(Hints &hints, const std::string &text, double weight, bool isHeading = false)
{
    const Words written = wordsOfName(toLower(text));
    Phrase phrase = phraseOf(text);
    // The last noun is what the others describe.
    std::ranges::reverse(phrase);
    for (const std::string &word : phrase) {
        const bool isPlural =
            isHeading && !contains(written, word) && word != "new" && std::ranges::all_of(text, isAscii);
        if (word.size() >= shortestWord && !isWordOfLayout(word) && likenessOf({word}, Phrase{"name"}) == 0)
            hints.push_back({{word}, weight, isPlural || isThingWord(word)});
    }
}

void addMarkup(Hints &hints, const Document &document, NodeId node)
{
    for (size_t depth = 0; node != 0 && node != noNode && depth < mostAncestors;
         node = document.parent(node), ++depth) {
        for (const char *attribute : {"itemtype", "typeof"}) {
            if (const auto type = document.attribute(node, attribute); type && depth == 0)
                hints.push_back({phraseOf(std::string(type->substr(type->find_last_of("/:#") + 1))), trust::embedded});
        }
        for (const std::string &word : namesOf(document, node))
            addWords(hints, word, depth == 0 ? trust::name : trust::outerName);
    }
}

void addHeadings(Hints &hints, const Survey &survey, NodeId first)
{
    const Document &document = survey.page().document();
    const NodeId heading = survey.headingBefore(first);
    if (heading != noNode)
        addWords(hints, textAt(document, heading), trust::heading, true);
    if (survey.title() != noNode && survey.title() != heading)
        addWords(hints, textAt(document, survey.title()), trust::outerName, true);
}

void addKinds(Hints &hints, const std::vector<FoundField> &fields)
{
    const auto has = [&](const Phrase &role) {
        return std::ranges::any_of(fields, [&](const FoundField &field) {
            return std::ranges::any_of(field.hints, [&](const FoundField::Hint &hint) {
                return likenessOf(hint.phrase, role) > trust::heading;
            });
        });
    };
    const auto isOfEvents = [](const FoundField::Hint &hint) {
        return likenessOf(hint.phrase, {"event"}) > trust::heading;
    };
    const auto namesEvent = [&](const FoundField &field) {
        return field.isTitle && std::ranges::any_of(phraseOf(field.samples.front()), [&](const std::string &word) {
                   return isOfEvents({{word}});
               });
    };
    const bool isCalledEvent = std::ranges::any_of(hints, isOfEvents) || std::ranges::any_of(fields, namesEvent);
    const int signsOfEvent = has({"date"}) + has({"time"}) + has({"end", "time"}) + has({"location"})
                             + 2 * isCalledEvent + 2 * has({"agenda"});
    if (signsOfEvent >= 3)
        hints.push_back({{"event"}, trust::kinds});
    else if (has({"price"}) && hints.empty())
        hints.push_back({{"product"}, trust::heading});
    else if (has({"price"}))
        hints.push_back({{"product"}, trust::outerName});
}

} // namespace

Hints classHintsOf(const Survey &survey, const std::optional<Records> &records, const std::vector<FoundField> &fields)
{
    const Document &document = survey.page().document();
    Hints hints;
    const std::optional<EmbeddedThing> thing = records ? std::nullopt : findEmbeddedThing(survey.page());
    if (thing)
        hints.push_back({phraseOf(thing->type), thing->isArticle() ? trust::name : trust::embedded});
    const auto title = std::ranges::find_if(fields, &FoundField::isTitle);
    if (records)
        addMarkup(hints, document, records->node);
    else if (title != fields.end())
        addMarkup(hints, document, document.parent(title->node));
    if (title != fields.end() && title->hasCaption)
        addWords(hints, title->name, trust::name);
    if (records)
        addHeadings(hints, survey, records->itemsIn(document, {}).front().node);
    addKinds(hints, fields);
    std::ranges::stable_sort(hints, std::greater(), &FoundField::Hint::weight);
    return hints;
}

} // namespace sowl
