#include "crawler/document/Forms.h"
#include "crawler/selector/Css.h"

#include "crawler/document/NameKey.h"
#include "crawler/document/Page.h"
#include "ontology/TextScan.h"

#include <unordered_set>

namespace sowl::css {
namespace {

using Kind = Test::Kind;

/// HTML, "Case-sensitivity of selectors".
bool valueIgnoresCase(std::string_view attribute)
{
    static const std::unordered_set<std::string_view> names{
        "accept",     "accept-charset", "align",     "alink",    "axis",     "bgcolor", "charset",
        "checked",    "clear",          "codetype",  "color",    "compact",  "declare", "defer",
        "dir",        "direction",      "disabled",  "enctype",  "face",     "frame",   "hreflang",
        "http-equiv", "lang",           "language",  "link",     "media",    "method",  "multiple",
        "nohref",     "noresize",       "noshade",   "nowrap",   "readonly", "rel",     "rev",
        "rules",      "scope",          "scrolling", "selected", "shape",    "target",  "text",
        "type",       "valign",         "valuetype", "vlink"};
    return names.contains(toLower(attribute));
}

bool isOrExtends(std::string_view value, std::string_view start)
{
    return value.starts_with(start) && (value.size() == start.size() || value[start.size()] == '-');
}

bool compare(char relation, std::string_view actual, std::string_view wanted)
{
    switch (relation) {
    case '=': return actual == wanted;
    case '~': return hasWord(actual, wanted, false);
    case '|': return isOrExtends(actual, wanted);
    case '^': return !wanted.empty() && actual.starts_with(wanted);
    case '$': return !wanted.empty() && actual.ends_with(wanted);
    default: return !wanted.empty() && holds(actual, wanted);
    }
}

class Matcher
{
public:
    Matcher(Page &page, const Item &scope)
        : m_page(page), m_document(page.document()), m_scope(scope), m_scopeElement(scope.node)
    {
        if (scope.isRun())
            m_scopeElement = m_document.parent(scope.node);
        else if (scope.node == 0)
            m_scopeElement = m_document.firstElement(0);
    }

    void select(const Complex &complex, Items &found)
    {
        const auto add = [&](const Item &item) {
            if (complex.attribute.empty())
                found.push_back(item);
            else if (const auto index = m_document.findAttribute(item.node, complex.attribute))
                found.push_back(Item::attribute(item.node, *index));
        };
        const Item start = complex.explicitScope && m_scope.node == 0 ? Item{m_scopeElement} : m_scope;
        if (complex.compounds.empty()) {
            add(start);
        } else if (complex.relative) {
            for (const NodeId node : walkForward(complex.compounds, start, false))
                add({node});
        } else {
            const uint64_t marks = complex.compounds.back().marks;
            const NodeId end = m_scope.contentEnd(m_document);
            for (NodeId node = m_scope.contentBegin(); (node = m_document.findMarks(node, end, marks)) < end; ++node) {
                if (m_document.isElement(node)
                    && matchBackward(complex, complex.compounds.size() - 1, node) == Outcome::Match)
                    add({node});
            }
        }
    }

private:
    /// A miss says how far back it is of no use to try again, which keeps matching linear.
    enum class Outcome { Match, MissHere, MissAmongSiblings, MissEverywhere };

    /// Asking each of many siblings about the others would take quadratic time.
    bool remembers(uint64_t question, NodeId parent) const
    {
        constexpr uint32_t fewSiblings = 16;
        return question != 0 && m_document.elementCount(parent) > fewSiblings
               && (!m_scope.isRun() || parent < m_scopeElement);
    }

    const std::vector<NodeId> &childrenWhere(uint64_t question, NodeId parent, const auto &holds)
    {
        return m_page.listOn(question, parent, [&] {
            std::vector<NodeId> children;
            for (NodeId child = m_document.firstElement(parent); child != noNode;
                 child = m_document.nextElement(child)) {
                if (holds(child))
                    children.push_back(child);
            }
            return children;
        });
    }

    /// The siblings after `node` that pass the first of `compounds`, and from which the others lead somewhere.
    std::span<const NodeId> laterSiblings(std::span<const Compound> compounds, NodeId node)
    {
        const auto &all = childrenWhere(compounds.front().id, m_document.parent(node), [&](NodeId sibling) {
            return passes(compounds.front(), sibling)
                   && (compounds.size() == 1 || !walkForward(compounds.subspan(1), {sibling}, true).empty());
        });
        return {std::ranges::upper_bound(all, node), all.end()};
    }

    /// The elements that a relative selector leads to. With `anyOne`, only whether it is empty tells anything.
    std::vector<NodeId> walkForward(std::span<const Compound> compounds, const Item &start, bool anyOne)
    {
        Items current{start};
        std::vector<NodeId> found;
        for (const Compound &compound : compounds) {
            const bool stopAtFirst = anyOne && &compound == &compounds.back();
            found.clear();
            NodeId searchedUpTo = 0;
            std::unordered_set<NodeId> searchedParents;
            for (const Item &from : current) {
                const bool downward = compound.combinator == ' ' || compound.combinator == '>';
                const NodeId parent = m_document.parent(from.node);
                if (!downward
                    && (from.node == 0 || (compound.combinator == '~' && !searchedParents.insert(parent).second)))
                    continue;
                if (!downward && from.isNode() && remembers(compound.id, parent)) {
                    const std::span<const NodeId> later =
                        laterSiblings({&compound, std::to_address(compounds.end())}, from.node);
                    if (anyOne && !later.empty())
                        return {later.front()};
                    found.insert(found.end(), later.begin(), later.end());
                    continue;
                }
                NodeId node = downward ? from.contentBegin() : from.contentEnd(m_document);
                NodeId end = downward ? from.contentEnd(m_document) : m_document.end(parent);
                if (!downward && from.isNode() && isTopOfRun(from.node))
                    end = m_scope.runEnd;
                if (compound.combinator == ' ')
                    node = std::max(node, std::exchange(searchedUpTo, std::max(searchedUpTo, end)));
                for (; node < end && (!stopAtFirst || found.empty());
                     node = compound.combinator == ' ' ? node + 1 : m_document.end(node)) {
                    if (!m_document.isElement(node))
                        continue;
                    if (passes(compound, node))
                        found.push_back(node);
                    if (compound.combinator == '+')
                        break;
                }
            }
            sortUnique(found);
            current.clear();
            for (const NodeId node : found)
                current.push_back({node});
        }
        return found;
    }

    Outcome matchBackward(const Complex &complex, size_t index, NodeId node)
    {
        const Compound &compound = complex.compounds[index];
        if (!passes(compound, node))
            return Outcome::MissHere;
        if (index == 0)
            return Outcome::Match;
        if (compound.combinator == '~')
            return matchEarlierSibling(complex, index - 1, node);
        if (compound.combinator == '+')
            return matchPrevious(complex, index - 1, node);
        for (NodeId above = m_document.parent(node); above != 0; above = m_document.parent(above)) {
            const Outcome outcome = matchBackward(complex, index - 1, above);
            if (outcome == Outcome::Match || outcome == Outcome::MissEverywhere)
                return outcome;
            if (compound.combinator == '>')
                return Outcome::MissAmongSiblings;
        }
        return Outcome::MissEverywhere;
    }

    Outcome matchPrevious(const Complex &complex, size_t index, NodeId node)
    {
        return previous(node) == noNode ? Outcome::MissAmongSiblings : matchBackward(complex, index, previous(node));
    }

    Outcome matchEarlierSibling(const Complex &complex, size_t index, NodeId node)
    {
        if (const uint64_t question = complex.compounds[index + 1].id; remembers(question, m_document.parent(node))) {
            const auto &matches = childrenWhere(question, m_document.parent(node), [&](NodeId sibling) {
                return matchBackward(complex, index, sibling) == Outcome::Match;
            });
            return !matches.empty() && matches.front() < node ? Outcome::Match : Outcome::MissAmongSiblings;
        }
        const auto key = std::pair(&complex.compounds[index], m_document.parent(node));
        const auto known = m_siblingSearches.find(key);
        Outcome outcome = Outcome::MissHere;
        for (NodeId at = node; outcome == Outcome::MissHere; at = previous(at)) {
            if (known != m_siblingSearches.end() && known->second.first == at)
                outcome = known->second.second;
            else
                outcome = matchPrevious(complex, index, at);
        }
        m_siblingSearches[key] = {node, outcome};
        return outcome;
    }

    bool isTopOfRun(NodeId node) const
    {
        return m_scope.isRun() && m_document.parent(node) == m_scopeElement && node >= m_scope.node
               && node < m_scope.runEnd;
    }

    NodeId previous(NodeId node) const
    {
        const NodeId before = m_document.previousElement(node);
        return isTopOfRun(node) && before < m_scope.node ? noNode : before;
    }

    NodeId next(NodeId node) const
    {
        const NodeId after = m_document.nextElement(node);
        return isTopOfRun(node) && after >= m_scope.runEnd ? noNode : after;
    }

    bool passes(const Compound &compound, NodeId node)
    {
        return m_document.mayHave(node, compound.marks)
               && std::ranges::all_of(compound.tests, [&](const Test &test) { return passes(test, node); });
    }

    bool matchesAny(const List &list, NodeId node)
    {
        return std::ranges::any_of(list, [&](const Complex &complex) {
            return matchBackward(complex, complex.compounds.size() - 1, node) == Outcome::Match;
        });
    }

    bool has(NodeId node, std::string_view attribute) const
    {
        return m_document.findAttribute(node, attribute).has_value();
    }

    bool passes(const Test &test, NodeId node)
    {
        const std::string_view tag = m_document.name(node);
        switch (test.kind) {
        case Kind::Tag: return m_document.isForeign(node) ? hasForeignName(test, tag) : tag == test.name;
        case Kind::Id: {
            const auto id = m_document.attribute(node, "id");
            return id && (m_document.hasQuirks() ? equalIgnoringCase(*id, test.name) : *id == test.name);
        }
        case Kind::Class: return m_document.hasClass(node, test.name);
        case Kind::Attribute: return passesAttribute(test, node);
        case Kind::NthChild:
        case Kind::NthOfType: return passesPosition(test, node);
        case Kind::Is: return matchesAny(test.list, node);
        case Kind::Not: return !matchesAny(test.list, node);
        case Kind::Has:
        case Kind::Contains: return passesContent(test, node);
        case Kind::Scope: return node == m_scopeElement;
        case Kind::Root: return m_document.parent(node) == 0;
        case Kind::Empty: return isEmpty(node);
        case Kind::Lang: return isOrExtends(languageOf(node), test.name);
        case Kind::Link: return isOneOf(tag, {"a", "area"}) && has(node, "href");
        case Kind::Checked: return isChecked(node);
        case Kind::Disabled:
        case Kind::Enabled:
            return isOneOf(tag, {"button", "input", "select", "textarea", "optgroup", "option", "fieldset"})
                   && isDisabledControl(m_document, node) == (test.kind == Kind::Disabled);
        case Kind::Required:
        case Kind::Optional:
            return isOneOf(tag, {"input", "select", "textarea"})
                   && has(node, "required") == (test.kind == Kind::Required);
        case Kind::Never: break;
        }
        return false;
    }

    /// In XML, case tells names apart, if the document has the name as the selector spells it.
    bool hasForeignName(const Test &test, std::string_view tag)
    {
        const auto isSpelledSo = [&] { return !m_document.elementsNamed(test.value).empty(); };
        return tag == test.value
               || (equalIgnoringCase(tag, test.name)
                   && (m_page.kind() != DocumentKind::Xml || !m_page.verdictOn(test.id, 0, isSpelledSo)));
    }

    /// With its hidden parts, or as a reader sees it.
    bool containsText(NodeId node, const std::string &key) const
    {
        const auto isIn = [&](HiddenParts hiddenParts) {
            return holds(nameKey(textOf(m_document, {node}, {}, hiddenParts)), key);
        };
        return isIn(HiddenParts::Keep)
               || (m_page.shownBytesIn(node) < m_page.textBytesIn(node) && isIn(HiddenParts::Omit));
    }

    /// In `table:contains(Price) tr`, each row asks about the same large table.
    bool passesContent(const Test &test, NodeId node)
    {
        const auto search = [&] {
            if (test.kind == Kind::Contains)
                return containsText(node, test.value);
            return std::ranges::any_of(
                test.list, [&](const Complex &c) { return !walkForward(c.compounds, {node}, true).empty(); });
        };
        constexpr NodeId fewNodes = 32;
        const bool dependsOnScope = test.id == 0 || (m_scope.isRun() && node >= m_scopeElement);
        if (dependsOnScope || m_document.end(node) - node < fewNodes)
            return search();
        return m_page.verdictOn(test.id, node, search);
    }

    bool passesAttribute(const Test &test, NodeId node) const
    {
        const auto value = m_document.attribute(node, test.name);
        if (!value || !test.relation)
            return value.has_value();
        if (test.ignoreCase.value_or(!m_document.isForeign(node) && valueIgnoresCase(test.name)))
            return compare(test.relation, toLower(*value), toLower(test.value));
        return compare(test.relation, *value, test.value);
    }

    int64_t siblingsThatCount(const Test &test, NodeId node, const auto &counts)
    {
        const NodeId parent = m_document.parent(node);
        const bool isInRun = isTopOfRun(node);
        if (test.list.empty() ? test.id != 0 : remembers(test.id, parent)) {
            // A test of a type is another question for each tag.
            const uint64_t tag =
                test.kind == Kind::NthOfType ? std::hash<std::string_view>()(m_document.name(node)) << 32 : 0;
            const std::vector<NodeId> &all = childrenWhere(test.id ^ tag, parent, counts);
            const auto placeOf = [&](NodeId sibling) { return std::ranges::lower_bound(all, sibling); };
            return test.fromEnd ? (isInRun ? placeOf(m_scope.runEnd) : all.end()) - placeOf(node) - 1
                                : placeOf(node) - (isInRun ? placeOf(m_scope.node) : all.begin());
        }
        int64_t others = 0;
        const auto neighbourOf = [&](NodeId from) { return test.fromEnd ? next(from) : previous(from); };
        for (NodeId at = neighbourOf(node); at != noNode && (test.step > 0 || others < test.offset);
             at = neighbourOf(at))
            others += counts(at) ? 1 : 0;
        return others;
    }

    bool passesPosition(const Test &test, NodeId node)
    {
        int64_t others = 0;
        if (!test.list.empty() || isTopOfRun(node)) {
            const auto counts = [&](NodeId other) {
                return test.kind == Kind::NthOfType ? m_document.name(other) == m_document.name(node)
                                                    : test.list.empty() || matchesAny(test.list, other);
            };
            if (!counts(node))
                return false;
            others = siblingsThatCount(test, node, counts);
        } else if (test.kind == Kind::NthOfType) {
            others = test.fromEnd ? m_page.typeRank(node).after : m_page.typeRank(node).before;
        } else {
            const uint32_t index = m_document.elementIndex(node);
            others = test.fromEnd ? m_document.elementCount(m_document.parent(node)) - index - 1 : index;
        }
        const int64_t distance = others + 1 - test.offset;
        return test.step == 0 ? distance == 0 : distance % test.step == 0 && distance / test.step >= 0;
    }

    bool isEmpty(NodeId node) const
    {
        NodeId child = node + 1;
        while (child < m_document.end(node) && m_document.kind(child) == Document::Kind::Comment)
            ++child;
        return child == m_document.end(node);
    }

    std::string languageOf(NodeId node) const
    {
        while (node != 0 && !has(node, "lang"))
            node = m_document.parent(node);
        return toLower(m_document.attribute(node, "lang").value_or(""));
    }

    bool isChecked(NodeId node) const
    {
        if (isInputOfType(m_document, node, "checkbox") || isInputOfType(m_document, node, "radio"))
            return has(node, "checked");
        const NodeId menu = m_document.is(node, "option") ? m_document.closest(node, {"select"}) : noNode;
        if (menu == noNode || has(menu, "multiple"))
            return m_document.is(node, "option") && has(node, "selected");
        // A menu shows its last selected option, else its first enabled one.
        NodeId shown = noNode;
        for (NodeId option = menu; option < m_document.end(menu); ++option) {
            if (m_document.is(option, "option")
                && (has(option, "selected") || (shown == noNode && !isDisabledControl(m_document, option))))
                shown = option;
        }
        return shown == node;
    }

    Page &m_page;
    const Document &m_document;
    const Item &m_scope;
    NodeId m_scopeElement;
    /// For a compound before `~` and a parent: the child from which it was last sought, and the outcome.
    std::map<std::pair<const Compound *, NodeId>, std::pair<NodeId, Outcome>> m_siblingSearches;
};

} // namespace

Items select(const List &list, Page &page, const Item &scope)
{
    Items found;
    if (!scope.isNode() && !scope.isRun())
        return found;
    Matcher matcher(page, scope);
    for (const Complex &complex : list)
        matcher.select(complex, found);
    sortUnique(found);
    return found;
}

} // namespace sowl::css
