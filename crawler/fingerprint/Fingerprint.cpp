#include "crawler/fingerprint/Fingerprint.h"

#include "crawler/base/Digest.h"
#include "crawler/document/Text.h"
#include "crawler/fingerprint/Captions.h"
#include "crawler/fingerprint/Names.h"
#include "crawler/fingerprint/Phrases.h"
#include "ontology/TextScan.h"

#include <set>
#include <span>

namespace sowl {
namespace {

constexpr size_t mostLooks = 40;
constexpr size_t mostWords = 8;
constexpr size_t mostSamples = 2;
constexpr qsizetype longestSample = 40;
constexpr size_t mostPieces = 400;

const std::pair<const char *, Words Fingerprint::*> nameKeys[] = {{"names", &Fingerprint::names},
                                                                  {"styles", &Fingerprint::styles},
                                                                  {"around", &Fingerprint::around},
                                                                  {"parts", &Fingerprint::parts},
                                                                  {"forms", &Fingerprint::forms}};
const std::pair<const char *, Words Fingerprint::*> wordKeys[] = {{"words", &Fingerprint::words},
                                                                  {"senses", &Fingerprint::senses}};
const std::pair<const char *, Words Fingerprint::*> plainKeys[] = {{"texts", &Fingerprint::texts},
                                                                   {"beside", &Fingerprint::beside}};
const std::pair<const char *, int Fingerprint::*> numberKeys[] = {
    {"variety", &Fingerprint::variety}, {"length", &Fingerprint::length}, {"pieces", &Fingerprint::pieces},
    {"rows", &Fingerprint::rows},       {"filled", &Fingerprint::filled}, {"most", &Fingerprint::most},
    {"place", &Fingerprint::place},     {"uncut", &Fingerprint::uncut}};

class Votes
{
public:
    void add(const std::string &word) { ++m_counts[word]; }
    void add(const Words &words)
    {
        for (const std::string &word : words)
            add(word);
    }

    /// The commonest of those with at least `fewest` votes.
    Words winners(size_t fewest, size_t most = mostWords) const
    {
        Words words;
        for (const auto &[word, count] : m_counts) {
            if (count >= fewest && !word.empty())
                words.push_back(word);
        }
        std::ranges::stable_sort(words, std::greater(), [this](const std::string &word) { return m_counts.at(word); });
        words.resize(std::min(words.size(), most));
        sortUnique(words);
        return words;
    }
    std::string winner(size_t fewest) const
    {
        const Words words = winners(fewest, 1);
        return words.empty() ? std::string() : words.front();
    }

private:
    std::map<std::string, size_t> m_counts;
};

Words ancestryOf(const Document &document, NodeId node, const Item &context)
{
    Words words;
    for (int depth = 0; depth < 3 && node != 0 && document.parent(node) >= context.contentBegin(); ++depth) {
        node = document.parent(node);
        std::ranges::move(namesOf(document, node), std::back_inserter(words));
        if (!isOneOf(document.name(node), {"div", "span", "body", "html"}))
            words.emplace_back(document.name(node));
    }
    sortUnique(words);
    return words;
}

int placeOf(const Document &document, NodeId node, const Item &context)
{
    const size_t all = pieceCountOf(document, context, mostPieces);
    const NodeId end =
        std::clamp(node, context.contentBegin(), std::max(context.contentBegin(), context.contentEnd(document)));
    return int(100 * pieceCountOf(document, Item::run(context.contentBegin(), end), mostPieces)
               / std::max<size_t>(all, 1));
}

/// Whether the last thing that the selector asks for is a caption or one of `names`.
bool isAnchored(const Json &selector, const Words &names)
{
    const std::string type = textOf(selector, "type");
    const Json &value = selector.is_object() ? member(selector, "value") : selector;
    if (value.is_array())
        return !value.empty() && isAnchored(value.back(), names);
    const std::string text = value.is_string() ? value.get<std::string>() : std::string();
    if (type == "column" || type == "label" || text == "." || text.ends_with("h1"))
        return true;
    Words words = wordsOfName(text.substr(text.find_last_of(" >") + 1));
    sortUnique(words);
    return !holds(text, ":nth-") && sharedCount(words, names) > 0;
}

Fingerprint blankFor(const Json &step)
{
    const std::string command = textOf(step, "command");
    Fingerprint print;
    print.isOfRecords = isOneOf(command, {"onto-elem", "narrow"});
    print.hasExceptions = step.contains("except") || step.contains("regexp") || step.contains("line");
    print.attribute = textOf(step, "attribute");
    if (print.attribute.empty() && isOneOf(command, {"call-template", "paginate"}))
        print.attribute = "href";
    return print;
}

/// Shorter than that of a name, since a value could be found by trying all dates or all words.
std::string hashOfValue(const std::string &text)
{
    return digestOf(text).hex().substr(0, 3);
}

Words hashesOf(Words texts, std::string (*hash)(const std::string &))
{
    std::ranges::transform(texts, texts.begin(), hash);
    sortUnique(texts);
    return texts;
}

/// In lower case, without numbers.
Words wordsOfValue(const std::string &value)
{
    Words words = wordsOfName(folded(toQt(value).left(200).toStdString()));
    sortUnique(words);
    return words;
}

void hashTexts(Fingerprint &print)
{
    for (const auto &[key, field] : nameKeys)
        print.*field = hashesOfNames(print.*field);
    print.words = hashesOf(print.words, hashOfValue);
    print.senses =
        hashesOf(phraseOf(print.caption), [](const std::string &word) { return hashOfValue(senseOf(word)); });
    print.caption = hashOfCaption(print.caption);
    print.samples.resize(print.examples.size());
    std::ranges::transform(print.examples, print.samples.begin(), hashOfValue);
}

std::vector<std::string> listAt(const Json &saved, const char *key)
{
    const std::string text = textOf(saved, key);
    const std::vector<std::string_view> words = piecesOf(text, [](char c) { return c == ' '; });
    return {words.begin(), words.end()};
}

void readWords(Fingerprint &print, const Json &saved,
               std::span<const std::pair<const char *, Words Fingerprint::*>> keys)
{
    for (const auto &[key, field] : keys) {
        print.*field = listAt(saved, key);
        sortUnique(print.*field);
    }
}

void writeList(Json &saved, const char *key, const std::vector<std::string> &list)
{
    std::string text;
    for (const std::string &word : list)
        text += (text.empty() ? "" : " ") + word;
    if (!text.empty())
        saved[key] = text;
}

/// What was noted of the values no longer holds once the step keeps another part of the text.
void readCut(Fingerprint &print, const std::string &hash, const Json &step)
{
    print.cut = hash.empty() ? std::nullopt : TextCut::of(step);
    if (hash == (print.cut ? hashOfName(print.cut->spelling()) : std::string()))
        return;
    print.cut.reset();
    print.isSole = false;
    print.kind.clear();
    print.forms = print.words = print.texts = print.samples = {};
    print.length = print.uncut = 0;
}

/// Whether it has the form in which the first release saved it.
bool holdsTexts(const Json &saved)
{
    const auto has = [&](const auto &key) { return saved.contains(key.first); };
    return saved.contains("caption") || saved.contains("samples") || saved.contains("words")
           || std::ranges::any_of(nameKeys, has);
}

} // namespace

std::string nameOf(Look::Text text)
{
    constexpr std::array names{"words", "mixed", "figures"};
    return names.at(size_t(text));
}

int medianOf(std::vector<int> numbers)
{
    std::ranges::sort(numbers);
    return numbers.empty() ? 0 : numbers[numbers.size() / 2];
}

std::string hashOfName(const std::string &name)
{
    return digestOf(name).hex().substr(0, 4);
}

Words hashesOfNames(Words names)
{
    return hashesOf(std::move(names), hashOfName);
}

std::string hashOfCaption(const std::string &caption)
{
    return caption.empty() ? caption : hashOfName(folded(caption));
}

Words hashesOfWordsIn(const std::string &value)
{
    return hashesOf(wordsOfValue(value), hashOfValue);
}

Fingerprint Fingerprint::of(const std::vector<PageMatches> &pages, const Json &step)
{
    struct Seen
    {
        Page *page;
        const Item *match;
        const Item *context;
    };
    Fingerprint print = blankFor(step);
    print.cut = TextCut::of(step);
    print.isSole = print.cut.has_value();
    std::vector<Seen> all;
    for (const auto &[page, byContext] : pages) {
        for (const auto &[context, matches] : byContext) {
            ++print.rows;
            print.filled += !matches.empty();
            print.most = std::max(print.most, int(matches.size()));
            for (const Item &match : matches) {
                if (!isHeaderRow(*page, match.node))
                    all.push_back({page, &match, &context});
            }
        }
    }
    print.filled = 100 * print.filled / std::max(print.rows, 1);

    Votes tags, names, styles, around, captions, forms, words, texts, parts;
    std::vector<int> lengths, places, pieces;
    std::set<std::string> values;
    for (size_t index = 0; index < all.size(); index += 1 + all.size() / mostLooks) {
        const auto [page, match, context] = all[index];
        const Document &document = page->document();
        Look look(*page, *match, *context, print.attribute);
        if (print.cut && !look.value.empty()) {
            const std::string part = print.cut->partOf(document, *match);
            print.isSole = print.isSole && !print.cut->findsOtherThan(part, document, *match);
            look.setValue(part);
            print.uncut += look.value.empty();
        }
        if (print.cut && look.value.empty())
            continue;
        tags.add(look.tag);
        names.add(look.names);
        styles.add(look.styles);
        around.add(ancestryOf(document, match->node, *context));
        captions.add(look.lead);
        forms.add(look.form);
        words.add(wordsOfValue(look.value));
        texts.add(nameOf(look.text));
        lengths.push_back(int(look.value.size()));
        places.push_back(placeOf(document, match->node, *context));
        if (print.isOfRecords) {
            parts.add(partsOf(document, *match));
            pieces.push_back(int(pieceCountOf(document, *match, mostPieces)));
        }
        if (values.insert(look.value).second && print.examples.size() < mostSamples && !look.value.empty()) {
            const std::string shown = print.attribute.empty() && !print.cut ? textOf(document, *match) : look.value;
            print.examples.push_back(toQt(shown).left(longestSample).toStdString());
        }
    }
    const size_t seen = lengths.size();
    const size_t majority = seen / 2 + 1;
    print.uncut = print.uncut > 0 ? std::max(1, 100 * print.uncut / (print.uncut + int(seen))) : 0;
    print.tag = tags.winner(1);
    print.names = names.winners(majority);
    print.styles = styles.winners(majority);
    print.around = around.winners(majority);
    print.caption = captions.winner(majority);
    print.words = words.winners(std::max<size_t>(3, seen * 3 / 4));
    print.length = medianOf(lengths);
    print.place = medianOf(places);
    print.variety = int(100 * values.size() / std::max<size_t>(seen, 1));
    print.isLoose = !isAnchored(member(step, "selector"), print.names);
    if (print.isOfRecords) {
        print.parts = parts.winners(seen);
        print.pieces = pieces.empty() ? 0 : std::ranges::min(pieces);
    } else {
        for (const Seen &one : all)
            parts.add(marksIn(*one.page, *one.match));
        const auto classOf = [](const Seen &one) { return one.page->document().attribute(one.match->node, "class"); };
        print.isUniform = print.most > 1 && std::ranges::all_of(all, [&](const auto &entry) {
                              return classOf(entry) == classOf(all.front());
                          });
        print.parts = parts.winners(1);
        print.forms = forms.winners(1, 4);
        print.texts = texts.winners(1);
    }
    // A field of a form may hold a key.
    if (isOneOf(print.tag, {"input", "meta", "script"}))
        print.examples = print.words = {};
    hashTexts(print);
    return print;
}

Fingerprint Fingerprint::read(const Json &step)
{
    const Json &saved = member(step, "fingerprint");
    Fingerprint print = blankFor(step);
    print.isLoose = flagOf(saved, "loose");
    print.isUniform = flagOf(saved, "uniform");
    print.isSole = flagOf(saved, "sole");
    print.tag = textOf(saved, "tag");
    print.kind = textOf(saved, "kind");
    readWords(print, saved, plainKeys);
    for (const auto &[key, field] : numberKeys) {
        if (const Json &number = member(saved, key); number.is_number() && number >= 0 && number <= 10'000'000)
            print.*field = number.get<int>();
    }

    const Json &texts = holdsTexts(saved) ? saved : member(saved, "hashes");
    readWords(print, texts, nameKeys);
    readWords(print, texts, wordKeys);
    print.caption = textOf(texts, "caption");
    if (!holdsTexts(saved)) {
        print.samples = listAt(texts, "samples");
        readCut(print, textOf(texts, "cut"), step);
        return print;
    }
    forEachOf(member(saved, "samples"), {}, [&](const Json &sample, const Path &) {
        if (sample.is_string())
            print.examples.push_back(sample.get<std::string>());
    });
    hashTexts(print);
    return print;
}

Json Fingerprint::toJson() const
{
    Json saved = Json::object();
    if (isLoose)
        saved["loose"] = true;
    if (isUniform)
        saved["uniform"] = true;
    if (isSole)
        saved["sole"] = true;
    writeList(saved, "tag", {tag});
    writeList(saved, "kind", {kind});
    for (const auto &[key, field] : plainKeys)
        writeList(saved, key, this->*field);
    for (const auto &[key, field] : numberKeys) {
        if (this->*field > 0)
            saved[key] = unsigned(this->*field);
    }

    Json hashes = Json::object();
    for (const auto &[key, field] : nameKeys)
        writeList(hashes, key, this->*field);
    for (const auto &[key, field] : wordKeys)
        writeList(hashes, key, this->*field);
    writeList(hashes, "caption", {caption});
    writeList(hashes, "samples", samples);
    if (cut)
        hashes["cut"] = hashOfName(cut->spelling());
    if (!hashes.empty())
        saved["hashes"] = std::move(hashes);
    return saved;
}

void hashFingerprints(Json &scenario)
{
    if (!scenario.is_structured())
        return;
    // A field of a form may have that name too.
    if (const Json &saved = member(scenario, "fingerprint"); holdsTexts(saved) && !saved.contains("command"))
        scenario["fingerprint"] = Fingerprint::read(scenario).toJson();
    for (Json &part : scenario)
        hashFingerprints(part);
}

} // namespace sowl
