#include "editor/authoring/learner/Repeats.h"

#include "crawler/fingerprint/Captions.h"
#include "crawler/fingerprint/Names.h"
#include "crawler/selector/Selector.h"
#include "crawler/selector/TextParts.h"
#include "ontology/Ascii.h"

#include <cmath>
#include <set>

namespace sowl {
namespace {

constexpr NodeId mostBuildNodes = 150;
constexpr size_t mostSets = 250;
constexpr size_t fewestBreaks = 3;
/// A member that is less like the usual one is a heading, an advert or a note.
constexpr double leastLikeness = 0.4;
/// Long records do not make a list more likely than short ones do.
constexpr uint32_t tellingBytes = 200;

size_t hashOf(size_t seed, std::string_view text)
{
    return qHashMulti(seed, QByteArrayView(text.data(), qsizetype(text.size())));
}

/// Its first class that says what it is; else, with `orStyle`, the first that says how it looks.
std::string_view nameOf(const Document &document, NodeId element, bool orStyle)
{
    std::string_view style;
    for (const auto &[text, kind] : classesOf(document, element)) {
        if (kind == NameKind::Meaningful || kind == NameKind::Generated)
            return text;
        style = style.empty() && kind == NameKind::Style && orStyle ? text : style;
    }
    return style;
}

class RepeatFinder
{
public:
    RepeatFinder(const Survey &survey, const Item &context, const std::function<bool(const Items &)> &isOfInterest)
        : m_survey(survey), m_page(survey.page()), m_document(m_page.document()), m_context(context),
          m_isOfInterest(isOfInterest)
    {
    }

    std::vector<Records> find()
    {
        group();
        for (const Nodes &group : largestGroups()) {
            const Nodes members = withTwins(group);
            const Nodes alike = withTwins(alikeAmong(members));
            add({noNode, alike});
            if (headsRuns(members))
                add({noNode, members, true});
            if (headsRuns(alike))
                add({noNode, alike, true});
        }
        for (auto &[place, holders] : m_brokenTexts) {
            for (const char *parts : {"lines", "paragraphs"}) {
                addParts(holders, parts);
                for (size_t index = 0; holders.size() > 1 && index < std::min(holders.size(), fewestBreaks); ++index)
                    addParts({holders[index]}, parts);
            }
        }
        return std::move(m_found);
    }

private:
    struct Place
    {
        size_t byTags = 0;
        size_t byNames = 0;
        size_t name = 0;
        size_t breaks = 0;
    };

    /// Files each element under each way of saying where it is, combined with each way of saying what it is.
    void group()
    {
        std::vector<Place> places(m_document.size());
        for (NodeId node = m_context.contentBegin(); node < m_context.contentEnd(m_document); ++node) {
            if (!m_document.isElement(node))
                continue;
            const NodeId parent = m_document.parent(node);
            Place &outer = places[parent];
            if (m_document.is(node, "br") && ++outer.breaks == fewestBreaks)
                m_brokenTexts[outer.byNames].push_back(parent);
            const Survey::Tally tally = m_survey.tallyOf({node});
            if (tally.isEmpty())
                continue;
            const std::string_view tag = m_document.name(node);
            const size_t name = hashOf(0, nameOf(m_document, node, true));
            const bool isLayout = isFormatting(m_document, node) && nameOf(m_document, node, false).empty();
            const size_t byTags = hashOf(outer.byTags, tag);
            const size_t byNames = hashOf(outer.byNames, tag);
            // The classes of rows and their groups are mostly stripes.
            const bool isStriped = isOneOf(tag, {"tr", "tbody"});
            places[node] = isLayout ? Place{outer.byTags, outer.byNames, outer.name}
                                    : Place{byTags, byNames + (isStriped ? 0 : name), hashOf(name, tag)};
            if (isHeaderRow(m_page, node) || isInColumn(m_page, node))
                continue;

            if (const size_t opening = openingOf(node))
                m_twins[m_twinKeys[node] = qHashMulti(0, byNames, opening)].push_back(node);
            const NodeId first = m_document.firstElement(node);
            const size_t start = hashOf(1, first == noNode ? "" : m_document.name(first));
            const std::array where{byTags, byNames, hashOf(parent, tag), hashOf(outer.name, tag),
                                   hashOf(name + 1, tag)};
            const std::array what{size_t(0),
                                  name,
                                  tag == "tr" ? m_document.elementCount(node) + 3 : start,
                                  size_t(tally.dates > 0),
                                  size_t(tally.documents > 0) * 2,
                                  size_t(tally.times > 0 && tally.dates > 0) * 3};
            std::vector<size_t> keys;
            for (const size_t place : where) {
                for (const size_t kind : what)
                    keys.push_back(qHashMulti(0, place, kind));
            }
            sortUnique(keys);
            for (const size_t key : keys)
                file(node, m_groups[key]);
        }
        for (auto &[place, holders] : m_brokenTexts)
            sortUnique(holders);
    }

    /// The tags and names that lead to its first text; 0 if prose may begin so too.
    size_t openingOf(NodeId element) const
    {
        size_t opening = 0;
        bool isTelling = false;
        for (NodeId node = element; node != noNode && m_document.isElement(node);) {
            const std::string_view name = m_document.is(node, "tr") ? "" : nameOf(m_document, node, false);
            opening = hashOf(hashOf(opening, m_document.name(node)), name);
            isTelling |= isHeading(m_document, node) || (!name.empty() && node != element);
            for (node = m_document.firstChild(node); node != noNode && m_survey.tallyOf({node}).pieces == 0;)
                node = m_document.next(node);
        }
        return isTelling ? opening : 0;
    }

    /// What stands where the members do and begins as they do is one of them, whatever fields it lacks.
    Nodes withTwins(Nodes members) const
    {
        std::map<size_t, size_t> counts;
        for (const NodeId member : members) {
            if (const auto key = m_twinKeys.find(member); key != m_twinKeys.end())
                ++counts[key->second];
        }
        const size_t all = members.size();
        for (const auto &[key, count] : counts) {
            const Nodes &twins = m_twins.at(key);
            if (2 * count > all)
                members.insert(members.end(), twins.begin(), twins.end());
        }
        sortUnique(members);
        return members;
    }

    /// Of two like elements in one another, the outer only groups or lays out.
    void file(NodeId node, Nodes &members) const
    {
        if (!members.empty() && node < m_document.end(members.back()))
            members.pop_back();
        members.push_back(node);
    }

    std::vector<Nodes> largestGroups()
    {
        std::set<Nodes> distinct;
        for (auto &[key, members] : m_groups) {
            if (members.size() > 1)
                distinct.insert(std::move(members));
        }
        std::vector<std::pair<double, const Nodes *>> sized;
        for (const Nodes &members : distinct) {
            if (m_isOfInterest && !m_isOfInterest(Records{noNode, members, true}.itemsIn(m_document, m_context)))
                continue;
            double size = 0;
            for (const NodeId member : members) {
                const Survey::Tally tally = m_survey.tallyOf({member});
                const double telling = std::min(tally.ownBytes, tellingBytes) + 1;
                size += tally.dates + tally.documents + tally.prices > 0 ? telling + tellingBytes : telling;
            }
            sized.emplace_back(size, &members);
        }
        std::ranges::stable_sort(sized, std::greater(), &std::pair<double, const Nodes *>::first);
        std::vector<Nodes> largest;
        for (size_t index = 0; index < std::min(sized.size(), mostSets); ++index)
            largest.push_back(*sized[index].second);
        return largest;
    }

    const Build &buildAt(NodeId node)
    {
        const auto [entry, isNew] = m_builds.try_emplace(node);
        if (isNew)
            entry->second = buildOf(m_survey, {node});
        return entry->second;
    }

    Nodes alikeAmong(Nodes members)
    {
        std::vector<Build> builds;
        for (const NodeId member : members)
            builds.push_back(buildAt(member));
        const Build usual = usualBuildOf(builds);
        const auto cellsOf = [this](NodeId row) { return m_document.elementCount(row); };
        const uint32_t cells = cellsOf(members[members.size() / 2]);
        std::erase_if(members, [&](NodeId member) {
            // A heading or a total has a wide cell.
            const bool isBanner =
                m_document.is(member, "tr") && cellsOf(member) < cells
                && (cellsOf(member) == 1 || m_document.attribute(m_document.firstElement(member), "colspan"));
            return isBanner || likenessOf(buildAt(member), usual) < leastLikeness;
        });
        return members;
    }

    NodeId contentBefore(NodeId node) const
    {
        NodeId before = m_document.previousElement(node);
        while (before != noNode && m_survey.tallyOf({before}).isEmpty())
            before = m_document.previousElement(before);
        return before;
    }

    /// Whether they are a field under headings, so that each run would end with the next record's title.
    bool followsTitles(const Nodes &heads) const
    {
        const auto titleBefore = [this](NodeId node) {
            do
                node = m_document.previousElement(node);
            while (node != noNode && !isHeading(m_document, node));
            return node;
        };
        const NodeId first = titleBefore(heads[0]);
        const NodeId second = titleBefore(heads[1]);
        return m_survey.tallyOf({heads[0]}).headings == 0 && first != noNode && second != noNode && first != second
               && m_document.name(first) == m_document.name(second)
               && titleBefore(heads.back()) != titleBefore(heads[heads.size() - 2]);
    }

    /// Whether most are followed by siblings with more of their record, and nothing before them is a part of it.
    bool headsRuns(const Nodes &heads)
    {
        if (heads.size() < 2 || isCell(m_document, heads.front()))
            return false;
        size_t followed = 0;
        size_t neighbours = 0;
        for (size_t index = 1; index < heads.size(); ++index) {
            if (m_document.parent(heads[index - 1]) != m_document.parent(heads[index]))
                continue;
            ++neighbours;
            followed += !m_survey.tallyBetween(m_document.end(heads[index - 1]), heads[index]).isEmpty();
        }
        if (2 * followed <= neighbours || (3 * neighbours < heads.size() - 1 && !isHeading(m_document, heads[0])))
            return false;
        if (followsTitles(heads))
            return false;
        const NodeId first = contentBefore(heads[0]);
        const NodeId second = contentBefore(heads[1]);
        const bool endsEachRun = first != noNode && second != noNode && second != heads[0]
                                 && m_document.name(first) == m_document.name(second)
                                 && buildAt(first) == buildAt(second);
        return !endsEachRun || isHeading(m_document, heads[0]);
    }

    void addParts(const Nodes &holders, const char *parts)
    {
        Items all;
        const auto selector = Selector::compile("parts", parts);
        for (const NodeId holder : holders)
            std::ranges::move(selector->select(m_page, {holder}), std::back_inserter(all));
        sortUnique(all);
        for (const auto counter :
             {&Survey::Tally::pieces, &Survey::Tally::figures, &Survey::Tally::links, &Survey::Tally::documents}) {
            Records records{holders.front(), holders, false, parts};
            std::ranges::copy_if(all, std::back_inserter(records.runs),
                                 [&](const Item &run) { return m_survey.tallyOf(run).*counter > 0; });
            if (records.runs.size() > 2 * holders.size())
                add(std::move(records));
        }
    }

    void add(Records records)
    {
        // A link may end in the middle of its date.
        const auto cutsValue = [this](NodeId like) { return m_survey.continuesValue(m_document.next(like)); };
        records.spans |= records.parts.empty() && std::ranges::any_of(records.likes, cutsValue);
        const Items items = records.itemsIn(m_document, m_context);
        if (items.size() < 2 || (m_isOfInterest && !m_isOfInterest(items)) || !m_known.insert(items).second)
            return;
        if (records.node == noNode)
            records.node = mostUsualOf(records.likes);
        m_found.push_back(std::move(records));
    }

    NodeId mostUsualOf(const Nodes &members)
    {
        std::vector<Build> builds;
        for (const NodeId member : members)
            builds.push_back(buildAt(member));
        const Build usual = usualBuildOf(builds);
        return std::ranges::max(members, {}, [&](NodeId member) { return likenessOf(buildAt(member), usual); });
    }

    const Survey &m_survey;
    Page &m_page;
    const Document &m_document;
    const Item &m_context;
    const std::function<bool(const Items &)> &m_isOfInterest;
    std::unordered_map<size_t, Nodes> m_groups;
    std::unordered_map<NodeId, size_t> m_twinKeys;
    std::unordered_map<size_t, Nodes> m_twins;
    std::map<size_t, Nodes> m_brokenTexts;
    std::unordered_map<NodeId, Build> m_builds;
    std::set<Items> m_known;
    std::vector<Records> m_found;
};

} // namespace

Build buildOf(const Survey &survey, const Item &item)
{
    const Document &document = survey.page().document();
    Build build;
    const auto set = [&](size_t seed, std::string_view text) { build.set(hashOf(seed, text) % build.size()); };
    for (NodeId node = item.node; node < std::min(item.contentEnd(document), item.node + mostBuildNodes); ++node) {
        if (!document.isElement(node) || survey.tallyOf({node}).isEmpty())
            continue;
        if (!isFormatting(document, node))
            set(isCell(document, node) ? document.elementIndex(node) : 0, document.name(node));
        if (const std::string_view name = nameOf(document, node, false); !name.empty() && !document.is(node, "tr"))
            set(0, name);
    }
    const Survey::Tally tally = survey.tallyOf(item);
    set(tally.dates > 0, "#date");
    set(tally.figures > 0, "#figure");
    for (const auto &[has, name] :
         {std::pair(tally.times, "#time"), {tally.documents, "#document"}, {tally.prices, "#price"}}) {
        if (has > 0)
            set(0, name);
    }
    return build;
}

Build usualBuildOf(const std::vector<Build> &builds)
{
    constexpr size_t mostCounted = 30;
    std::array<uint8_t, Build().size()> counts{};
    size_t counted = 0;
    for (size_t index = 0; index < builds.size(); index += 1 + builds.size() / mostCounted, ++counted) {
        for (size_t bit = 0; bit < counts.size(); ++bit)
            counts[bit] += builds[index][bit];
    }
    Build usual;
    for (size_t bit = 0; bit < counts.size(); ++bit)
        usual[bit] = 2 * size_t(counts[bit]) > counted;
    return usual;
}

double likenessOf(const Build &one, const Build &other)
{
    return double((one & other).count()) / double(std::max<size_t>(1, (one | other).count()));
}

std::vector<Records> findRepeats(const Survey &survey, const Item &context,
                                 const std::function<bool(const Items &)> &isOfInterest)
{
    return RepeatFinder(survey, context, isOfInterest).find();
}

} // namespace sowl
