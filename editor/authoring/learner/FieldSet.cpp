#include "editor/authoring/learner/FieldSet.h"

#include "editor/authoring/learner/Cuts.h"
#include "editor/authoring/selectors/Likeness.h"
#include "editor/authoring/values/Marking.h"
#include "ontology/Ascii.h"

#include <set>

namespace sowl {
namespace {

constexpr size_t mostTries = 90;
constexpr size_t mostOfKind = 3;
constexpr qsizetype longestWithCode = 250;
constexpr qsizetype shortestCode = 4;

bool areMost(size_t some, size_t all)
{
    return some > 0 && 5 * some >= 4 * all;
}

/// Whether `other` has each of its values, in the same record.
bool isPartOf(const Column &column, const Column &other)
{
    size_t same = 0;
    for (size_t index = 0; index < column.size(); ++index)
        same += !column[index].empty() && column[index] == other[index];
    return same == filledCountOf(column);
}

/// Those of a line such as `Room: 4 | Chair: Ann`.
QStringList labelsIn(const QString &line)
{
    static const QRegularExpression bar(R"(\s*[|•·]\s*)");
    QStringList labels;
    for (const QString &part : line.split(bar))
        labels.append(labelOf(part));
    labels.removeAll(QString());
    return labels;
}

} // namespace

bool FieldSet::isExplained(const PointedValue &value) const
{
    const Items &sample = m_records.sample();
    const auto index = size_t(std::ranges::find(sample, m_records.contextOf(value.node)) - sample.begin());
    return index == sample.size()
           || std::ranges::any_of(m_learnt, [&](const Column &column) { return contains(column[index], value.text); });
}

std::optional<LearntRule> FieldSet::learn(const PointedValue &value)
{
    if (m_learnt.size() >= mostTries)
        return {};
    std::optional<LearntRule> rule = learnRule(m_records, m_survey.kinds(), {value}, Patterns::Usual);
    m_learnt.push_back(rule ? rule->column : Column(m_records.sample().size()));
    return rule;
}

std::vector<std::pair<PointedValue, ValueKind>> FieldSet::kindsIn(const PointedValue &value) const
{
    const QString text = toQt(value.text);
    const ValueKinds &kinds = m_survey.kinds();
    std::vector<std::pair<PointedValue, ValueKind>> found;
    for (const ValueKind kind :
         {ValueKind::Date, ValueKind::Time, ValueKind::EndTime, ValueKind::Price, ValueKind::Address}) {
        std::vector<ValueKinds::Stretch> stretches = kinds.find(kind, text);
        stretches.resize(
            std::min(stretches.size(), kind == ValueKind::Date || kind == ValueKind::Price ? mostOfKind : 1));
        for (const auto &[begin, end] : stretches)
            found.emplace_back(PointedValue{value.node, text.sliced(begin, end - begin).toStdString()}, kind);
    }
    return found;
}

FoundField *FieldSet::add(const LearntRule &rule, ValueKind kind)
{
    // Two columns of a table are two fields, even if they agree on this page.
    const auto isSame = [&](const Entry &entry) {
        const bool areColumns =
            textOf(rule.selector, "type") == "column" && textOf(entry.field.selector, "type") == "column";
        return isPartOf(rule.column, entry.column) && (!areColumns || rule.selector == entry.field.selector);
    };
    if (filledCountOf(rule.column) == 0 || std::ranges::any_of(m_entries, isSame))
        return nullptr;
    FoundField field{rule.keys(), rule.node};
    field.kind = kind;
    field.samples = valuesOf(rule.column);
    m_learnt.push_back(rule.column);
    // The first record may have been one of a few that are built differently.
    const auto narrower = std::ranges::find_if(m_entries, [&](const Entry &entry) {
        return filledCountOf(entry.column) < filledCountOf(rule.column) && filledCountOf(entry.column) > 1
               && isPartOf(entry.column, rule.column);
    });
    Entry &entry = narrower == m_entries.end() ? m_entries.emplace_back() : *narrower;
    entry = {std::move(field), rule.column};
    return &entry.field;
}

bool FieldSet::cutIfMost(LearntRule &rule, const std::string &regexp) const
{
    Column cut = cutBy(rule.column, regexp);
    size_t changed = 0;
    for (size_t index = 0; index < cut.size(); ++index)
        changed += !cut[index].empty() && cut[index] != rule.column[index];
    if (!rule.regexp.empty() || !areMost(changed, filledCountOf(rule.column)))
        return false;
    rule.regexp = regexp;
    rule.column = std::move(cut);
    return true;
}

FoundField *FieldSet::addText(LearntRule rule)
{
    const LearntRule whole = rule;
    const QStringList texts = textsOf(rule.column);
    if (const QStringList labels = texts.isEmpty() ? QStringList() : labelsIn(texts.front());
        labels.size() > 1 && rule.regexp.empty()) {
        for (const QString &label : labels)
            addLabelled(whole, label);
        return nullptr;
    }
    const QString label = texts.isEmpty() ? QString() : labelOf(texts.front());
    const bool isLabelled = !label.isEmpty() && cutIfMost(rule, patternAfterLabel(label));
    if (!isLabelled)
        cutIfMost(rule, cut::trimmed);
    FoundField *field = add(rule);
    if (field && isLabelled) {
        field->name = label.toStdString();
        field->hasCaption = true;
    }
    if (!isLabelled)
        addCodes(whole);
    const auto beginsWithDate = [&](const QString &text) {
        const std::vector<ValueKinds::Stretch> dates = m_survey.kinds().find(ValueKind::Date, text);
        return !dates.empty() && dates.front().begin == 0;
    };
    if (LearntRule rest = whole; areMost(size_t(std::ranges::count_if(texts, beginsWithDate)), size_t(texts.size()))
                                 && texts.size() > 1 && !has(ValueKind::Time) && cutIfMost(rest, cut::afterLeadingCode))
        add(rest);
    return field;
}

void FieldSet::addLabelled(LearntRule rule, const QString &label)
{
    rule.regexp = (R"((?:^|[|•·]\s*))" + literalPattern(label) + R"( ?[:：]\s*([^|•·]*[^|•·\s]))").toStdString();
    rule.column = cutBy(std::move(rule.column), rule.regexp);
    if (FoundField *field = add(rule)) {
        field->name = label.toStdString();
        field->hasCaption = true;
    }
}

void FieldSet::addCodes(const LearntRule &whole)
{
    const QStringList texts = textsOf(whole.column);
    if (std::ranges::any_of(texts, [](const QString &text) { return text.size() > 2 * longestWithCode; }))
        return;
    for (const std::string &pattern : {cut::markedCode, cut::leadingCode, cut::firstCode}) {
        // With no other record to show a number to be a code, a sign must say so, or it is that of a document.
        if (texts.size() == 1 && pattern != cut::markedCode && m_survey.tallyOf({whole.node}).documents == 0)
            return;
        LearntRule codes = whole;
        if (!cutIfMost(codes, pattern))
            continue;
        // A code tells the records apart, and is no part of a date, an amount or an address.
        const QStringList found = textsOf(codes.column);
        size_t sound = 0;
        for (size_t index = 0; index < codes.column.size(); ++index) {
            const QString code = codes.column[index].empty() ? QString() : toQt(codes.column[index].front());
            const bool isJoined = std::ranges::any_of(code, [](QChar c) { return !c.isDigit() && c != u'.'; });
            sound += code.size() >= shortestCode + !isJoined
                     && m_survey.kinds().restOf(toQt(whole.column[index].front())).contains(code);
        }
        if (!areMost(sound, size_t(found.size()))
            || 2 * std::set(found.begin(), found.end()).size() <= size_t(found.size()))
            continue;
        add(codes, ValueKind::Code);
        if (LearntRule rest = whole; pattern == cut::leadingCode && cutIfMost(rest, cut::afterLeadingCode))
            add(rest);
        return;
    }
}

Nodes FieldSet::listOf(const LearntRule &rule) const
{
    Page &page = m_records.page();
    const Document &document = page.document();
    const Item &record = m_records.contextOf(rule.node);
    const bool isLink = linkOf(document, rule.node) != noNode;
    if (!rule.takesAllOfText() || !document.isElement(rule.node) || !covers(document, record, rule.node)
        || isHeading(document, rule.node) || !(isLink || rule.isFrail))
        return {rule.node};
    const Nodes list = fieldListOf(page, rule.node, record);
    const auto signsOf = [&](NodeId node) {
        return std::pair(m_survey.tallyOf({node}).figures > 0, contains(textAt(document, node), '@'));
    };
    const auto isAlike = [&](NodeId node) { return signsOf(node) == signsOf(rule.node); };
    const auto hasLabel = [&](NodeId node) { return !labelOf(toQt(textAt(document, node))).isEmpty(); };
    if (!isLink && !document.is(rule.node, "li") && std::ranges::any_of(list, hasLabel))
        return {rule.node};
    // The cells of a grid are built alike too.
    return isLink || !document.is(rule.node, "div") || std::ranges::all_of(list, isAlike) ? list : Nodes{rule.node};
}

void FieldSet::dropSums()
{
    const Document &document = m_records.page().document();
    const auto isSum = [&](const Entry &whole) {
        if (whole.field.kind != ValueKind::Text || !whole.field.attribute.empty() || !whole.field.takesAllOfText()
            || !isCompound(document, whole.field.node) || linkOf(document, whole.field.node) == whole.field.node
            || isHeading(document, whole.field.node))
            return false;
        size_t sums = 0;
        bool hasKnownPart = whole.field.selector == ".";
        for (size_t row = 0; row < whole.column.size(); ++row) {
            const QString text = whole.column[row].size() == 1 ? toQt(whole.column[row].front()) : QString();
            QString rest = text;
            for (const Entry &part : m_entries) {
                const QString value = part.column[row].empty() ? QString() : toQt(part.column[row].front());
                if (value.isEmpty() || value == text || !rest.contains(value))
                    continue;
                rest.remove(value);
                hasKnownPart |= part.field.kind != ValueKind::Text || textOf(part.field.selector, "type") == "label";
            }
            sums += !text.isEmpty() && areMost(size_t(text.size() - rest.simplified().size()), size_t(text.size()));
        }
        return hasKnownPart && areMost(sums, filledCountOf(whole.column));
    };
    for (auto entry = m_entries.begin(); entry != m_entries.end();)
        entry = isSum(*entry) ? m_entries.erase(entry) : entry + 1;
}

bool FieldSet::has(ValueKind kind) const
{
    return std::ranges::any_of(m_entries, [kind](const Entry &entry) { return entry.field.kind == kind; });
}

std::vector<FoundField> FieldSet::take()
{
    std::vector<FoundField> fields;
    for (Entry &entry : std::exchange(m_entries, {}))
        fields.push_back(std::move(entry.field));
    return fields;
}

} // namespace sowl
