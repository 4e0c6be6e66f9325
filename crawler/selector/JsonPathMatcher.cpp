#include "crawler/selector/JsonPath.h"

#include "crawler/base/Reason.h"
#include "crawler/base/Strings.h"
#include "crawler/document/JsonTree.h"
#include "crawler/value/Numbers.h"
#include "ontology/Ranges.h"

namespace sowl::jsonpath {
namespace {

using Kind = Expression::Kind;

/// A list of nodes may hold one many times, which only `count` and `value` notice. Counting them keeps lists short.
struct Found
{
    NodeId node;
    double times;
};
using Nodes = std::vector<Found>;

/// What a comparison sees. It has no type where the RFC speaks of Nothing.
struct Operand
{
    std::string_view type;
    std::string_view text;
    NodeId container = noNode;
    std::optional<double> count; ///< In place of a number's text.
};

std::partial_ordering compareNumbers(const Operand &a, const Operand &b)
{
    const auto rounded = [](const Operand &x) { return x.count ? *x.count : QByteArrayView(x.text).toDouble(); };
    const std::partial_ordering order = rounded(a) <=> rounded(b);
    if (std::is_neq(order) || a.count || b.count || a.text == b.text)
        return order;
    // Long identifiers differ in digits that a double does not hold.
    const auto left = readNumber(a.text);
    const auto right = readNumber(b.text);
    return left && right ? left->compare(*right) : order;
}

class Matcher
{
public:
    Matcher(const Document &document, NodeId root)
        : m_document(document), m_root(root), m_work(10'000'000 + 200 * int64_t(document.end(root) - root))
    {
    }

    Nodes find(const Query &query, NodeId start)
    {
        Nodes current{{start, 1}};
        for (const Segment &segment : query.segments) {
            Nodes found;
            for (const Found &parent : segment.descends ? withDescendants(current) : current) {
                for (const Pick &pick : segment.picks)
                    addChildren(pick, parent, found);
            }
            current = merged(std::move(found));
        }
        return current;
    }

    Failure failure;

private:
    /// Filters within filters can visit each value many times.
    bool spend(int64_t steps)
    {
        m_work -= steps;
        if (m_work < 0 && !failure)
            failure = Error{Tr::tr("a JSONPath takes too long on this document"), 0, reason::other};
        return !failure;
    }

    static Nodes merged(Nodes nodes)
    {
        std::ranges::sort(nodes, {}, &Found::node);
        size_t size = 0;
        for (const Found &found : nodes) {
            if (size > 0 && nodes[size - 1].node == found.node)
                nodes[size - 1].times += found.times;
            else
                nodes[size++] = found;
        }
        nodes.resize(size);
        return nodes;
    }

    /// Those that have children, in one pass however the `tops` nest.
    Nodes withDescendants(const Nodes &tops)
    {
        Nodes all;
        for (auto top = tops.begin(); top != tops.end() && spend(m_document.end(top->node) - top->node);) {
            Nodes open;
            for (NodeId node = top->node, end = m_document.end(node); node < end; ++node) {
                while (!open.empty() && node >= m_document.end(open.back().node))
                    open.pop_back();
                if (top != tops.end() && top->node == node)
                    open.push_back({node, top++->times + (open.empty() ? 0 : open.back().times)});
                if (m_document.elementCount(node) > 0)
                    all.push_back({node, open.back().times});
            }
        }
        return all;
    }

    static bool isInSlice(const Pick &slice, int64_t index, int64_t size)
    {
        const auto bound = [&](int64_t at) {
            const int64_t shift = slice.step < 0 ? 1 : 0;
            return std::clamp(at < 0 ? at + size : at, -shift, size - shift);
        };
        if (slice.step == 0)
            return false;
        const int64_t start = bound(slice.start.value_or(slice.step > 0 ? 0 : size));
        const int64_t end = bound(slice.end.value_or(slice.step > 0 ? size : -size - 1));
        return (slice.step > 0 ? index >= start && index < end : index <= start && index > end)
               && (index - start) % slice.step == 0;
    }

    bool picks(const Pick &pick, NodeId child, int64_t size)
    {
        const bool isMember = m_document.attributeCount(child) > 0;
        const int64_t index = m_document.elementIndex(child);
        switch (pick.kind) {
        case Pick::Kind::Name: return isMember && m_document.attributeValue(child, 0) == pick.name;
        case Pick::Kind::Index: return !isMember && (index == *pick.start || index - size == *pick.start);
        case Pick::Kind::Slice: return !isMember && isInSlice(pick, index, size);
        case Pick::Kind::Filter: return holds(pick.filter.front(), child);
        case Pick::Kind::Wildcard: break;
        }
        return true;
    }

    void addChildren(const Pick &pick, const Found &parent, Nodes &found)
    {
        const int64_t size = m_document.elementCount(parent.node);
        for (NodeId child = m_document.firstElement(parent.node); child != noNode && spend(1);
             child = m_document.next(child)) {
            if (picks(pick, child, size))
                found.push_back({child, parent.times});
        }
    }

    /// The first node of a query within a filter, and how many there are.
    Found summaryOf(const Query &query, NodeId current)
    {
        const auto known = m_absolute.find(&query);
        if (known != m_absolute.end())
            return known->second;
        Found summary{noNode, 0};
        for (const Found &found : find(query, query.isRelative ? current : m_root))
            summary = {std::min(summary.node, found.node), summary.times + found.times};
        if (!query.isRelative)
            m_absolute.emplace(&query, summary);
        return summary;
    }

    Operand operandAt(NodeId node) const
    {
        if (isJsonContainer(m_document, node))
            return {.type = m_document.name(node), .container = node};
        return {m_document.name(node), scalarOf(m_document, node)};
    }

    Operand valueOf(const Expression &expression, NodeId current)
    {
        if (expression.kind == Kind::Literal)
            return {expression.type, expression.text};
        if (expression.kind == Kind::Length) {
            const Operand whole = valueOf(expression.operands[0], current);
            if (whole.container != noNode)
                return {.type = "number", .count = m_document.elementCount(whole.container)};
            const auto letters = codePointsIn(whole.text);
            return whole.type == "string" ? Operand{.type = "number", .count = double(letters)} : Operand();
        }
        const Found found =
            summaryOf(expression.kind == Kind::Query ? expression.query : expression.operands[0].query, current);
        if (expression.kind == Kind::Count)
            return {.type = "number", .count = found.times};
        return found.times == 1 ? operandAt(found.node) : Operand();
    }

    /// An object's members by their names.
    std::vector<std::pair<std::string_view, NodeId>> childrenOf(NodeId container) const
    {
        std::vector<std::pair<std::string_view, NodeId>> children;
        for (NodeId child = m_document.firstElement(container); child != noNode; child = m_document.next(child))
            children.emplace_back(m_document.attribute(child, "key").value_or(""), child);
        std::ranges::sort(children);
        return children;
    }

    bool areEqual(const Operand &first, const Operand &second)
    {
        std::vector<std::pair<Operand, Operand>> pending{{first, second}};
        while (!pending.empty() && spend(1)) {
            const auto [a, b] = pending.back();
            pending.pop_back();
            if (a.type != b.type || (a.type == "number" ? std::is_neq(compareNumbers(a, b)) : a.text != b.text))
                return false;
            if (a.container == b.container)
                continue;
            if (m_document.elementCount(a.container) != m_document.elementCount(b.container))
                return false;
            const auto left = childrenOf(a.container);
            const auto right = childrenOf(b.container);
            spend(int64_t(left.size()));
            for (size_t index = 0; index < left.size(); ++index) {
                if (left[index].first != right[index].first)
                    return false;
                pending.emplace_back(operandAt(left[index].second), operandAt(right[index].second));
            }
        }
        return true;
    }

    static bool isLess(const Operand &a, const Operand &b)
    {
        // The bytes of UTF-8 sort as its code points do.
        return a.type == b.type
               && (a.type == "number" ? std::is_lt(compareNumbers(a, b)) : a.type == "string" && a.text < b.text);
    }

    bool fitsPattern(const Expression &call, const Operand &subject, const Operand &regexp)
    {
        if (subject.type != "string" || regexp.type != "string")
            return false;
        const Result<Pattern> pattern = call.pattern ? *call.pattern : patternOf(regexp.text, call.kind == Kind::Match);
        if (!pattern)
            return false;
        const auto groups = pattern->search(subject.text, &m_effort);
        if (!groups)
            failure = groups.error();
        return groups && !groups->empty();
    }

    bool holds(const Expression &test, NodeId current)
    {
        const auto partHolds = [&](const Expression &part) { return holds(part, current); };
        switch (test.kind) {
        case Kind::Or: return std::ranges::any_of(test.operands, partHolds);
        case Kind::And: return std::ranges::all_of(test.operands, partHolds);
        case Kind::Not: return !partHolds(test.operands[0]);
        case Kind::Query: return summaryOf(test.query, current).times > 0;
        default: break;
        }
        const Operand a = valueOf(test.operands[0], current);
        const Operand b = valueOf(test.operands[1], current);
        if (test.kind == Kind::Match || test.kind == Kind::Search)
            return fitsPattern(test, a, b);
        return (test.kind != Kind::Equal && isLess(a, b)) || (test.kind != Kind::Less && areEqual(a, b));
    }

    const Document &m_document;
    NodeId m_root;
    int64_t m_work;
    Pattern::Effort m_effort;
    std::map<const Query *, Found> m_absolute;
};

} // namespace

Result<std::vector<NodeId>> evaluate(const Query &query, const Document &document, NodeId root)
{
    Matcher matcher(document, root);
    auto nodes = transformed<std::vector<NodeId>>(matcher.find(query, root), &Found::node);
    if (matcher.failure)
        return *matcher.failure;
    return nodes;
}

} // namespace sowl::jsonpath
