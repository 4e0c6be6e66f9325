#include "editor/authoring/learner/Field.h"

#include "crawler/base/Strings.h"
#include "crawler/document/DigitSeams.h"
#include "crawler/document/Text.h"
#include "crawler/fingerprint/TextCut.h"
#include "crawler/scenario/Compiler.h"
#include "crawler/selector/JsonItems.h"
#include "editor/authoring/scenario/Edits.h"
#include "ontology/Ranges.h"

namespace sowl {
namespace {

constexpr auto struckOut = "del, s, strike";

void addTextsOf(Page &page, const Item &match, const ValueRule &rule, Texts &texts)
{
    const Document &document = page.document();
    static const Selector struck = *compileSelector(struckOut);
    const Items except = rule.skipsStruckOut ? struck.select(page, match) : Items();
    if (!rule.attribute.empty()) {
        texts.emplace_back(trimmed(document.attribute(match.node, rule.attribute).value_or("")));
    } else if (const std::optional<JsonContent> content = jsonContentOf(page, match)) {
        for (const JsonContent::Scalar &scalar : content->scalars)
            texts.push_back(simplified(scalar.text));
    } else if (rule.line == 0) {
        texts.push_back(textOf(document, match, except));
    } else {
        size_t number = 0;
        for (SeamedText &line : seamedLinesOf(document, match, except)) {
            if (++number == rule.line || rule.line == ValueRule::everyLine)
                texts.push_back(std::move(line.text));
        }
    }
}

/// The same few are tried again and again, and one that ignores case is slow to compile.
const Result<Pattern> &compiled(const std::string &regexp)
{
    constexpr size_t mostKept = 200;
    thread_local std::map<std::string, Result<Pattern>> known;
    if (known.size() > mostKept)
        known.clear();
    const auto found = known.find(regexp);
    return (found != known.end() ? found : known.emplace(regexp, Pattern::compile(regexp)).first)->second;
}

} // namespace

void ValueRule::writeTo(Json &step) const
{
    const StepEditor editor(step);
    const auto orNull = [](const std::string &text) { return text.empty() ? Json() : Json(text); };
    editor.set(key::selector, selector);
    editor.set(key::attribute, orNull(attribute));
    editor.set(key::line, line == 0 || line == everyLine ? Json() : Json(line));
    if (skipsStruckOut ? !editor.has(key::except) : editor[key::except] == struckOut)
        editor.set(key::except, skipsStruckOut ? Json(struckOut) : Json());
    editor.set(key::regexp, orNull(regexp));
    if (line == everyLine || editor.text(key::content) == "lines")
        editor.set(key::content, line == everyLine ? Json("lines") : Json());
}

ValueRule ValueRule::of(const Json &step)
{
    const StepRef keys(step);
    ValueRule rule{keys[key::selector], keys.text(key::attribute), keys.text(key::content) == "lines" ? everyLine : 0,
                   keys.text(key::regexp), keys[key::except] == struckOut};
    if (keys[key::line].is_number_unsigned())
        rule.line = keys[key::line].get<size_t>();
    return rule;
}

Column columnOf(const SelectorFinder &records, const ValueRule &rule)
{
    return columnOf(records.page(), SelectorFinder(records.page(), records.sample()).matchesOf(rule.selector), rule);
}

Column columnOf(Page &page, const std::vector<Items> &matches, const ValueRule &rule)
{
    Column column(matches.size());
    for (size_t index = 0; index < matches.size(); ++index) {
        for (const Item &match : matches[index])
            addTextsOf(page, match, rule, column[index]);
        std::erase(column[index], "");
    }
    return cutBy(std::move(column), rule.regexp);
}

Column cutBy(Column column, const std::string &regexp)
{
    if (regexp.empty())
        return column;
    const Result<Pattern> &pattern = compiled(regexp);
    for (Texts &texts : column) {
        for (std::string &text : texts)
            text = pattern ? partFoundBy(*pattern, text) : std::string();
        std::erase(texts, "");
    }
    return column;
}

Texts valuesOf(const Column &column)
{
    Texts all;
    for (const Texts &texts : column)
        all.insert(all.end(), texts.begin(), texts.end());
    return all;
}

QStringList textsOf(const Column &column)
{
    return transformed<QStringList>(valuesOf(column), toQt);
}

size_t filledCountOf(const Column &column)
{
    return column.size() - size_t(std::ranges::count_if(column, &Texts::empty));
}

} // namespace sowl
