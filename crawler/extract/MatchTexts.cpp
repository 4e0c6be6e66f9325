#include "crawler/extract/MatchTexts.h"

#include "crawler/document/DigitSeams.h"
#include "crawler/document/SplitPart.h"
#include "crawler/extract/WrittenAddresses.h"
#include "crawler/selector/InnerMarkup.h"
#include "crawler/selector/JsonItems.h"
#include "crawler/value/Cents.h"
#include "crawler/value/Locale.h"
#include "crawler/value/RaisedDigits.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

/// A few digits on each side of the place before `at`. They find it again after a pattern has cut the text.
std::string digitsAround(std::string_view text, size_t at)
{
    constexpr size_t reach = 4;
    size_t begin = text[at - 1] == ' ' ? at - 1 : at;
    while (begin > 0 && at - begin < reach && isDigit(text[begin - 1]))
        --begin;
    size_t end = at;
    while (end < text.size() && end - at < reach && isDigit(text[end]))
        ++end;
    return std::string(text.substr(begin, at - begin)).append("|").append(text.substr(at, end - at));
}

/// Gives the value its text, and notes the digits that only look like one number. Two digits that end a price in an
/// element of their own are its cents, which a style sheet raises.
void setSeamedText(Value &value, SeamedText seamed, const Locale &locale)
{
    if (seamed.seams.empty()) {
        value.text = std::move(seamed.text);
        return;
    }
    const std::string_view text = seamed.text;
    auto apart = std::make_shared<std::set<std::string>>();
    value.text.clear();
    size_t copied = 0;
    for (const auto [at, isApart] : seamed.seams) {
        const bool isPair = at >= copied && at + 1 < text.size() && isDigit(text[at - 1]) && isDigit(text[at + 1]);
        if (isPair && areCents(text, at, locale)) {
            value.text.append(text.substr(copied, at - copied)).append(raised(text.substr(at, 2)));
            copied = at + 2;
        } else if (isApart) {
            apart->insert(digitsAround(text, at));
        }
    }
    value.text += text.substr(copied);
    value.digitsApart = std::move(apart);
}

/// Whether `text`, which `match` gave, is that of a typed cell or a number of JSON.
bool isTyped(const Page &page, const Item &match, std::string_view text)
{
    const Document &document = page.document();
    if (match.kind == Item::Kind::Number)
        return true;
    if (page.kind() == DocumentKind::Html || page.kind() == DocumentKind::Xml || match.kind == Item::Kind::Attribute)
        return false;
    // XPath's functions give a copy of the text, and a row may have just one filled cell.
    const NodeId end = match.isRun() ? match.runEnd : document.end(match.node);
    bool isFound = false;
    for (NodeId node = match.node; node < end; ++node) {
        if (document.kind(node) != Document::Kind::Text || document.data(node) != text)
            continue;
        if (!document.isTyped(document.parent(node)))
            return false;
        isFound = true;
    }
    return isFound;
}

Value::Source sourceOf(const Document &document, const Item &match, bool isTyped)
{
    if (isTyped)
        return Value::Source::Number;
    if (match.kind != Item::Kind::Attribute)
        return Value::Source::Text;
    return isSourceSet(document.attributeName(match.node, match.index)) ? Value::Source::SourceSet
                                                                        : Value::Source::Other;
}

const Locale &localeOf(const Step &step)
{
    static const std::shared_ptr<const Locale> english = Locale::named("en");
    return step.typing.locale ? *step.typing.locale : *english;
}

/// A line break in a cell or a string is what `<br>` is on a page.
void addLines(const Value &whole, Values &values)
{
    for (size_t start = 0, end = 0; start < whole.text.size(); start = end + 1) {
        end = std::min(whole.text.find_first_of("\r\n", start), whole.text.size());
        values.push_back({.text = simplified(std::string_view(whole.text).substr(start, end - start)),
                          .fromPage = true,
                          .machineForm = whole.machineForm,
                          .element = whole.element,
                          .source = whole.machineForm ? Value::Source::Number : Value::Source::Text});
    }
}

/// With their white space as it is.
Values valuesOfJson(const Step &step, JsonContent content, const Items &except, PageRun &run)
{
    if (content.hasObjects)
        run.warn(step, Tr::tr("this is an object of JSON, which has no text; select one of its members"));
    Values values;
    for (JsonContent::Scalar &scalar : content.scalars) {
        if (!std::ranges::binary_search(except, Item{scalar.node}))
            values.push_back({.text = std::move(scalar.text),
                              .fromPage = true,
                              .machineForm = scalar.isTyped,
                              .element = {scalar.node},
                              .source = scalar.isTyped ? Value::Source::Number : Value::Source::Text});
    }
    return values;
}

void readLines(const Step &step, const Item &match, PageRun &run, const Items &except, Values &values)
{
    const Document &document = run.page.document();
    if (auto content = jsonContentOf(run.page, match)) {
        for (const Value &value : valuesOfJson(step, std::move(*content), except, run))
            addLines(value, values);
        return;
    }
    if (isSplitPart(match)) {
        std::ranges::move(textsOf(step, match, run), std::back_inserter(values));
        return;
    }
    const bool isLeaf = match.isElement(document) && document.end(match.node) == match.node + 2
                        && document.kind(match.node + 1) == Document::Kind::Text;
    if (run.page.kind() != DocumentKind::Html && isLeaf && except.empty())
        return addLines({.text = std::string(document.data(match.node + 1)),
                         .machineForm = document.isTyped(match.node),
                         .element = {match.node}},
                        values);
    // In a row each line is a cell, and they come in its order.
    NodeId cell = match.node;
    const NodeId end = run.page.kind() == DocumentKind::Sheets ? match.contentEnd(document) : 0;
    for (SeamedText &line : seamedLinesOf(document, match, except)) {
        while (cell < end
               && (document.kind(cell) != Document::Kind::Text || simplified(document.data(cell)) != line.text))
            ++cell;
        const bool isOfTypedCell = cell < end && document.isTyped(document.parent(cell++));
        values.push_back({.fromPage = true,
                          .machineForm = isOfTypedCell,
                          .element = Spot::of(match),
                          .source = sourceOf(document, match, isOfTypedCell)});
        setSeamedText(values.back(), std::move(line), localeOf(step));
    }
}

void readOneLine(const Step &step, const Item &match, PageRun &run, const Items &except, Values &values)
{
    Values lines;
    readLines(step, match, run, except, lines);
    std::erase_if(lines, [](const Value &line) { return line.text.empty(); });
    if (const size_t number = std::get<ValueOf>(step.action).line; number <= lines.size())
        values.push_back(std::move(lines[number - 1]));
}

void readTexts(const Step &step, const Item &match, PageRun &run, const Items &except, Values &values)
{
    if (auto content = jsonContentOf(run.page, match)) {
        for (Value &value : valuesOfJson(step, std::move(*content), except, run)) {
            setSeamedText(value, seamedTextOf(value.text), localeOf(step));
            values.push_back(std::move(value));
        }
        return;
    }
    const auto *source = std::get_if<ValueOf>(&step.action);
    const auto hiddenParts = source && source->content == ValueOf::Content::All ? HiddenParts::Keep : HiddenParts::Omit;
    const Document &document = run.page.document();
    Value &value = values.emplace_back();
    value.fromPage = true;
    value.element = Spot::of(match);
    setSeamedText(value, seamedTextOf(document, match, except, hiddenParts), localeOf(step));
    if (const auto apart = run.digitsApart.find(match); apart != run.digitsApart.end())
        value.digitsApart = apart->second;
    if (source && value.text.empty() && !textOf(document, match, except, HiddenParts::Keep).empty())
        run.report(Problem::Severity::Note, step,
                   Tr::tr("a match has only hidden text, which \"content\": \"all\" would read"));
    value.machineForm = isTyped(run.page, match, value.text);
    value.source = sourceOf(document, match, value.machineForm);
}

} // namespace

Values textsOf(const Step &step, const Item &match, PageRun &run)
{
    Values values;
    readTexts(step, match, run, {}, values);
    return values;
}

Value attributeValueOf(const Document &document, const Item &match, std::string_view name)
{
    return {.text = attributeOf(document, match, name),
            .fromPage = true,
            .element = {match.node},
            .source = isSourceSet(name) ? Value::Source::SourceSet : Value::Source::Other};
}

void readMatch(const Step &step, const Item &match, PageRun &run, bool isOnlyCounted, Values &values)
{
    if (const auto inner = innerItemOf(run.page, match)) {
        PageRun onInner = run.on(inner->page);
        const size_t first = values.size();
        readMatch(step, inner->item, onInner, isOnlyCounted, values);
        for (Value &value : std::span(values).subspan(first))
            value.element = {match.node};
        return;
    }
    const auto &source = std::get<ValueOf>(step.action);
    const Document &document = run.page.document();
    const auto add = [&](std::string text) {
        values.push_back({.text = std::move(text), .fromPage = true, .element = Spot::of(match)});
    };
    if (!source.attribute.empty()) {
        values.push_back(attributeValueOf(document, match, source.attribute));
        return;
    }
    const Items except = source.except ? source.except->select(run.page, match) : Items();
    const bool wantsMarkup = source.content == ValueOf::Content::Html;
    const auto content = wantsMarkup || isOnlyCounted || source.exec ? jsonContentOf(run.page, match) : std::nullopt;
    if (content && (content->hasObjects || (wantsMarkup && content->isArray)))
        add(jsonTextOf(run.page, match));
    else if (source.line > 0)
        readOneLine(step, match, run, except, values);
    else if (source.content == ValueOf::Content::Lines)
        readLines(step, match, run, except, values);
    else if (wantsMarkup && !content && !document.isTyped(match.node))
        add(innerHtmlOf(document, match, except));
    else
        readTexts(step, match, run, except, values);
}

bool holdsDigitsApart(const Value &value)
{
    for (size_t at = 1; value.digitsApart && at < value.text.size(); ++at) {
        if (isDigit(value.text[at]) && value.digitsApart->contains(digitsAround(value.text, at)))
            return true;
    }
    return false;
}

} // namespace sowl
