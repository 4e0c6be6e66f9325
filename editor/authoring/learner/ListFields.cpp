#include "crawler/fingerprint/Look.h"
#include "editor/authoring/learner/FieldSet.h"
#include "editor/authoring/learner/Fields.h"
#include "editor/authoring/learner/Repeats.h"
#include "editor/authoring/learner/ValueWalk.h"
#include "ontology/Ascii.h"

#include <set>

namespace sowl {
namespace {

constexpr size_t mostFields = 24;
constexpr size_t mostWalked = 40;
constexpr size_t mostHeadings = 4;
/// A record with more has a list of documents, and not one of each kind.
constexpr uint32_t mostNamedDocuments = 3;
/// The dates in a longer text are what it tells of, and seldom the record's own.
constexpr size_t longText = 160;
constexpr uint32_t shortestSentence = 40;
constexpr size_t longestButton = 20;
constexpr double regularShare = 0.7;
/// A field that fewer records have needs a caption or a name.
constexpr double rareShare = 0.2;

bool isConstant(const QStringList &texts)
{
    return texts.size() > 1 && texts.count(texts.front()) == texts.size();
}

bool numbersRows(const QStringList &texts)
{
    static const QRegularExpression number(R"(^\W*(\d+)\W*$)");
    for (qsizetype index = 0; index < texts.size(); ++index) {
        if (number.match(texts[index]).captured(1).toInt() != index + 1)
            return false;
    }
    return texts.size() > 2;
}

class ListWalk : public ValueWalk
{
public:
    ListWalk(const Survey &survey, const SelectorFinder &records)
        : ValueWalk(survey), m_records(records), m_sample(records.sample()), m_fields(survey, records)
    {
    }

    std::vector<FoundField> find()
    {
        for (const Item &record : mostUsualFirst()) {
            m_record = record;
            walk(record);
        }
        for (const auto &[value, kind] : m_inLongTexts) {
            const auto rule = m_fields.has(kind) ? std::nullopt : m_fields.learn(value);
            if (rule && shareOf(*rule) >= regularShare)
                m_fields.add(*rule, kind);
        }
        takeHeadings();
        m_fields.dropSums();
        std::vector<FoundField> fields = m_fields.take();
        fields.resize(std::min(fields.size(), mostFields));
        return fields;
    }

private:
    Items mostUsualFirst() const
    {
        std::vector<Build> builds;
        for (const Item &record : m_sample)
            builds.push_back(buildOf(m_survey, record));
        const Build usual = usualBuildOf(builds);
        std::vector<std::pair<double, Item>> ranked;
        for (size_t index = 0; index < builds.size(); index += 1 + builds.size() / mostWalked)
            ranked.emplace_back(-likenessOf(builds[index], usual), m_sample[index]);
        std::ranges::sort(ranked);
        Items records;
        std::ranges::transform(ranked, std::back_inserter(records), &std::pair<double, Item>::second);
        return records;
    }

    double shareOf(const LearntRule &rule) const
    {
        return double(filledCountOf(rule.column)) / double(m_sample.size());
    }

    Nodes counterpartsOf(NodeId node) const
    {
        Nodes found;
        for (const Item &record : m_sample) {
            if (const NodeId part = m_records.counterparts().counterpartOf({node, m_record}, record); part != noNode)
                found.push_back(part);
        }
        return found;
    }

    bool enter(NodeId element) override
    {
        return m_page.shownBytesIn(element) == 0 || !isLabel(m_page, element, m_record)
               || m_survey.tallyOf({element}).figures > 0;
    }

    bool standsAlone(NodeId element) override
    {
        const auto [known, isNew] = m_standsAlone.try_emplace(element);
        if (!isNew)
            return known->second;
        const Nodes parts = counterpartsOf(element);
        const NodeId parent = m_document.parent(element);
        const size_t holders = parent < m_record.contentBegin() ? m_sample.size() : counterpartsOf(parent).size();
        const auto hasSameTag = [&](NodeId part) { return m_document.is(part, m_document.name(element)); };
        const bool isRegular = double(std::ranges::count_if(parts, hasSameTag)) >= regularShare * double(holders);
        const bool isWholeText = m_page.shownBytesIn(element) == m_page.shownBytesIn(parent);
        const bool isNamed = !namesOf(m_document, element).empty() || m_document.is(element, "time");
        const bool stands = isRegular || (!isWholeText && (isNamed || m_document.is(element, "a")));
        for (const NodeId part : parts) {
            if (hasSameTag(part) && isRegular)
                m_standsAlone[part] = stands;
        }
        return m_standsAlone[element] = stands;
    }

    /// In most records it is a sentence or more, and only some have a link or an emphasis in it.
    bool isProse(NodeId element) override
    {
        if (m_document.elementCount(element) == 0 || m_survey.tallyOf({element}).documents > 0 || !isSentence(element))
            return false;
        const Nodes parts = counterpartsOf(element);
        const auto hasMarkup = [this](NodeId part) {
            NodeId child = m_document.firstElement(part);
            while (child != noNode && isFootnote(m_document, child))
                child = m_document.nextElement(child);
            return child != noNode;
        };
        const double most = regularShare * double(parts.size());
        return double(std::ranges::count_if(parts, [this](NodeId part) { return isSentence(part); })) >= most
               && double(std::ranges::count_if(parts, hasMarkup)) < most;
    }

    bool isSentence(NodeId element) const
    {
        uint32_t looseBytes = 0;
        for (NodeId child = m_document.firstChild(element); child != noNode; child = m_document.next(child)) {
            if (m_document.breaksLine(child))
                return false;
            looseBytes += m_document.isElement(child) ? 0 : m_page.shownBytesIn(child);
        }
        return looseBytes >= shortestSentence && 2 * looseBytes > m_page.shownBytesIn(element);
    }

    /// Whether it is new, and marks it and its counterparts as tried.
    bool isUntried(const PointedValue &value)
    {
        const bool isWhole = !value.attribute.empty() || value.text == textAt(m_document, value.node);
        if (m_tried.contains({value.node, value.attribute}) && isWhole)
            return false;
        return !m_fields.isExplained(value) || (isWhole && isInColumn(m_page, value.node));
    }

    std::optional<LearntRule> learn(const PointedValue &value, bool isWhole = true)
    {
        std::optional<LearntRule> rule = m_fields.learn(value);
        if (rule && isWhole && rule->takesAllOfText()) {
            for (const Item &match : SelectorFinder(m_page, m_sample).allMatchesOf(rule->selector))
                m_tried.insert({match.node, value.attribute});
        }
        const bool isByLine = rule && rule->line > 0 && rule->line != ValueRule::everyLine;
        const bool isNamed = rule && !isByLine
                             && (!captionOf(m_page, rule->node, m_record).empty()
                                 || (m_document.isElement(rule->node) && !rule->isFrail));
        // Where the number of lines varies, the later ones are no fields.
        if (isByLine && rule->line > 2 && shareOf(*rule) < regularShare)
            return {};
        const bool isRare =
            rule && (shareOf(*rule) < rareShare || filledCountOf(rule->column) < 2) && m_sample.size() > 1;
        const bool isLast = m_record == m_sample.back() && m_record.isRun();
        return isRare && (!isNamed || (isLast && filledCountOf(rule->column) == 1)) ? std::nullopt : rule;
    }

    void takeAttribute(const PointedValue &value) override
    {
        const std::optional<LearntRule> rule = isUntried(value) ? learn(value) : std::nullopt;
        if (isAmongDocuments(value.node) && (!rule || rule->isFrail || !isOwnKindOfDocument(*rule)))
            takeAllDocuments(value.node);
        else if (rule && (!isConstant(textsOf(rule->column)) || !isAddressAttribute(value.attribute)))
            m_fields.add(widenedToList(*rule));
    }

    bool isAmongDocuments(NodeId node) const
    {
        const NodeId link = m_document.closest(node, {"a"});
        if (link == noNode || !isDocumentLink(m_document, link)
            || m_survey.tallyOf(m_record).documents <= mostNamedDocuments)
            return false;
        const std::multiset<std::string_view> addresses = documentAddresses();
        return std::set(addresses.begin(), addresses.end()).size() > mostNamedDocuments;
    }

    std::multiset<std::string_view> documentAddresses() const
    {
        std::multiset<std::string_view> addresses;
        for (NodeId node = m_record.node; node < m_record.contentEnd(m_document); ++node) {
            if (m_survey.tallyBetween(node, node + 1).documents > 0)
                addresses.insert(m_document.attribute(node, "href").value_or(""));
        }
        return addresses;
    }

    /// Such as the agenda, which most records with documents have.
    bool isOwnKindOfDocument(const LearntRule &rule) const
    {
        const auto filed = std::ranges::count_if(
            m_sample, [this](const Item &record) { return m_survey.tallyOf(record).documents > 0; });
        return 2 * filledCountOf(rule.column) > size_t(filed);
    }

    void takeAllDocuments(NodeId link)
    {
        if (std::exchange(m_hasAllDocuments, true))
            return;
        Nodes links;
        for (NodeId node = m_record.node; node < m_record.contentEnd(m_document); ++node) {
            if (isDocumentLink(m_document, node))
                links.push_back(node);
        }
        LearntRule all{{m_records.find(link, links).selector, "href"}, link};
        all.column = columnOf(m_records, all);
        if (FoundField *field = m_fields.add(all))
            field->name = "document";
    }

    void takeText(const PointedValue &value) override
    {
        const bool isTitleOfDocument = isAmongDocuments(value.node) || isAmongDocuments(value.node + 1);
        if (isTitleOfDocument && m_fields.has(ValueKind::Date))
            return;
        const auto kinds = m_fields.kindsIn(value);
        for (const auto &[part, kind] : kinds) {
            if (value.text.size() > longText) {
                if (std::ranges::count(m_inLongTexts, kind, &std::pair<PointedValue, ValueKind>::second) == 0)
                    m_inLongTexts.emplace_back(part, kind);
            } else if (part.text == value.text ? isUntried(part) : !m_fields.isExplained(part)) {
                if (const auto rule = learn(part, part.text == value.text))
                    m_fields.add(*rule, kind);
            }
        }
        if (isTitleOfDocument)
            return;
        const bool isLabelText = value.text.ends_with(':') && std::ranges::none_of(value.text, isDigit);
        const std::optional<LearntRule> rule = !isLabelText && isUntried(value) ? learn(value) : std::nullopt;
        if (rule && tellsMore(*rule, !kinds.empty()))
            m_fields.addText(widenedToList(*rule));
    }

    bool namesRecord(NodeId node) const
    {
        const Words names = namesOf(m_document, node);
        return m_document.closest(node, {"h1", "h2", "h3", "h4", "h5", "h6"}) != noNode || contains(names, "title")
               || contains(names, "name")
               || (linkOf(m_document, node) != noNode && m_survey.tallyOf({node}).documents == 0);
    }

    /// Buttons, row numbers and the words around a date are no data.
    bool tellsMore(const LearntRule &rule, bool hasKinds) const
    {
        QStringList texts = textsOf(rule.column);
        if (numbersRows(texts))
            return false;
        if (hasKinds) {
            constexpr qsizetype fewestLetters = 4;
            for (QString &text : texts)
                text = m_survey.kinds().restOf(text).removeIf([](QChar c) { return !c.isLetterOrNumber(); });
            texts.removeIf([](const QString &rest) { return rest.size() < fewestLetters; });
            if (2 * size_t(texts.size()) < filledCountOf(rule.column) || isConstant(texts))
                return isConstant(texts) && namesRecord(rule.node);
        }
        const NodeId link = linkOf(m_document, rule.node);
        // Where each cell leads to the record's document, none is a button.
        if (link != noNode && documentAddresses().count(m_document.attribute(link, "href").value_or("")) > 2)
            return true;
        // The words of a link that are mostly the same say where it leads.
        const bool isControl = link != noNode && (!isInColumn(m_page, rule.node) || isDocumentLink(m_document, link))
                               && m_survey.tallyOf({m_document.parent(rule.node)}).documents > 0;
        if (isControl && texts.size() > 2 && 2 * texts.count(texts.front()) > texts.size()
            && m_page.shownBytesIn(rule.node) < longestButton)
            return false;
        if (!isConstant(texts) || texts.size() < 3)
            return true;
        const bool isLong = texts.front().count(u' ') > 1;
        const bool isNamed = !captionOf(m_page, rule.node, m_record).empty() || !labelOf(texts.front()).isEmpty();
        if (link != noNode)
            return isLong && m_survey.tallyOf({rule.node}).documents == 0 && (isNamed || m_fields.size() <= 1);
        return isNamed || isCell(m_document, rule.node)
               || (m_document.isElement(rule.node) && (isLong || !namesOf(m_document, rule.node).empty()));
    }

    /// Values that stand in a row are one field if their number varies, or if they are links to pages.
    LearntRule widenedToList(LearntRule rule)
    {
        const Nodes list = m_fields.listOf(rule);
        const bool isLink = linkOf(m_document, rule.node) != noNode;
        if (list.size() < 2 || m_survey.tallyOf({m_document.parent(rule.node)}).documents > 0)
            return rule;
        LearntRule all = rule;
        all.selector = m_records.find(rule.node, list).selector;
        all.column = columnOf(m_records, all);
        const auto hasOtherCount = [&](const Texts &texts) { return !texts.empty() && texts.size() != list.size(); };
        if (std::ranges::none_of(all.column, hasOtherCount) && (!isLink || isConstant(textsOf(rule.column))))
            return rule;
        for (const Item &match : m_records.allMatchesOf(all.selector))
            m_tried.insert({match.node, rule.attribute});
        return all;
    }

    /// What stands before each group, or once before a list that has no dates of its own.
    void takeHeadings()
    {
        const Items &records = m_records.contexts();
        size_t tries = 0;
        size_t looks = 0;
        for (size_t index = 1; index < records.size() && tries < mostHeadings && looks < mostWalked; ++index) {
            const NodeId from = records[index - 1].contentEnd(m_document);
            NodeId node = records[index].node;
            for (size_t seen = 0; seen < mostHeadings && node-- > from;) {
                if (m_document.isElement(node) || m_survey.tallyOf({node}).pieces == 0
                    || isHeaderRow(m_page, m_document.closest(node, {"tr", "body"})))
                    continue;
                ++seen;
                ++looks;
                tries += takeHeading(node);
            }
        }
        for (NodeId node = records.front().node; !m_fields.has(ValueKind::Date) && node-- > 0;) {
            if (isHeading(m_document, node)) {
                if (m_survey.tallyOf({node}).dates > 0)
                    takeHeading(node);
                break;
            }
        }
    }

    bool takeHeading(NodeId node)
    {
        const NodeId heading = m_document.closest(node, {"h1", "h2", "h3", "h4", "h5", "h6", "a"});
        const NodeId holder = heading == noNode ? node : heading;
        const PointedValue value{holder, textAt(m_document, holder)};
        if (value.text.size() > longText || m_fields.isExplained(value))
            return false;
        const auto kinds = m_fields.kindsIn(value);
        const auto &[part, kind] = kinds.empty() ? std::pair(value, ValueKind::Text) : kinds.front();
        if (m_fields.isExplained(part))
            return false;
        const std::optional<LearntRule> rule = m_fields.learn(part);
        constexpr double nearlyAll = 0.9;
        if (rule && shareOf(*rule) >= nearlyAll && (kind == ValueKind::Date || !isConstant(textsOf(rule->column)))) {
            if (FoundField *field = m_fields.add(*rule, kind); field && kind == ValueKind::Text)
                field->name = "group";
        }
        return true;
    }

    const SelectorFinder &m_records;
    const Items &m_sample;
    FieldSet m_fields;
    Item m_record;
    bool m_hasAllDocuments = false;
    std::set<std::pair<NodeId, std::string>> m_tried;
    std::unordered_map<NodeId, bool> m_standsAlone;
    std::vector<std::pair<PointedValue, ValueKind>> m_inLongTexts;
};

} // namespace

std::vector<FoundField> findFieldsOfList(const Survey &survey, const SelectorFinder &records)
{
    return records.sample().empty() ? std::vector<FoundField>() : ListWalk(survey, records).find();
}

} // namespace sowl
