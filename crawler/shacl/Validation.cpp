#include "crawler/shacl/Validation.h"

#include "crawler/base/Strings.h"
#include "crawler/document/Item.h"
#include "crawler/query/sparql/Literals.h"
#include "crawler/shacl/Literals.h"

#include <unordered_set>

namespace sowl::shacl {
namespace {

using Kind = Constraint::Kind;
/// Hears of a fault, and says whether to look for more.
using Fault = std::function<bool(const Finding &)>;

/// Shapes that refer to themselves go as deep as the data does.
constexpr size_t mostDepth = 1000;

uint64_t keyOf(const Shape &shape, Id node)
{
    return uint64_t(shape.id) << 32 | node;
}

bool hasNodeKind(const Term &term, std::string_view kinds)
{
    constexpr std::array names{"IRI", "BlankNode", "Literal"};
    return kinds.find(names.at(size_t(term.kind))) != kinds.npos;
}

/// Throws an `Error` past a limit.
class Validator
{
public:
    explicit Validator(IndexedGraph &data) : m_data(data), m_type(data.idOf(rdf("type"))) {}

    /// False if `fault` has said to stop.
    bool check(const Shape &shape, Id focus, const Fault &fault)
    {
        if (++m_depth > mostDepth)
            throw Error{Tr::tr("the shapes lead more than %1 nodes deep into the data").arg(mostDepth)};
        const Ids values = shape.path ? shape.path->follow(m_data, {focus}) : Ids{focus};
        const bool goesOn = std::ranges::all_of(shape.constraints, [&](const Constraint &constraint) {
            const Finding place{&shape, &constraint, focus};
            if (constraint.kind == Kind::Property)
                return std::ranges::all_of(
                    values, [&](Id value) { return checkProperty(*constraint.shapes.front(), value, fault); });
            if (constraint.kind > Kind::Property)
                return checkTogether(place, values, fault);
            return reportEach(place, values, fault, [&](Id value) { return holds(constraint, value); });
        });
        --m_depth;
        return goesOn;
    }

private:
    static bool reportEach(Finding finding, const Ids &values, const Fault &fault, const auto &isSound)
    {
        return std::ranges::all_of(values, [&](Id value) {
            finding.value = value;
            return isSound(value) || fault(finding);
        });
    }

    bool checkProperty(const Shape &shape, Id focus, const Fault &fault)
    {
        const bool mayReturn = std::ranges::count(shape.constraints, Kind::Property, &Constraint::kind) > 0;
        if (mayReturn && m_asking > 0)
            return conforms(shape, focus) || fault({});
        // Going round once more would only repeat its findings.
        if (mayReturn && !m_checking.insert(keyOf(shape, focus)).second)
            return true;
        const bool goesOn = check(shape, focus, fault);
        if (mayReturn)
            m_checking.erase(keyOf(shape, focus));
        return goesOn;
    }

    /// A node that is met again on the way is taken to conform. If it does not, what was concluded since is dropped.
    bool conforms(const Shape &shape, Id node)
    {
        static const Fault stop = [](const Finding &) { return false; };
        if (std::ranges::all_of(shape.constraints, [](const Constraint &one) { return one.shapes.empty(); }))
            return check(shape, node, stop);
        const uint64_t key = keyOf(shape, node);
        if (const auto [known, isNew] = m_verdicts.try_emplace(key, true); !isNew)
            return known->second;
        const size_t before = m_unsettled.size();
        ++m_asking;
        const bool isSound = check(shape, node, stop);
        --m_asking;
        for (; !isSound && m_unsettled.size() > before; m_unsettled.pop_back())
            m_verdicts.erase(m_unsettled.back());
        if (m_asking == 0)
            m_unsettled.clear();
        else if (isSound)
            m_unsettled.push_back(key);
        return m_verdicts[key] = isSound;
    }

    bool isInstance(Id node, Id top)
    {
        Ids &classes = m_classesUnder[top];
        if (classes.empty())
            classes = m_data.classesUnder(top);
        return std::ranges::any_of(m_data.find({node, m_type, 0}),
                                   [&](const auto &triple) { return std::ranges::binary_search(classes, triple[2]); });
    }

    bool holds(const Constraint &constraint, Id value)
    {
        const Term &term = m_data[value];
        const Term &parameter = m_data[constraint.parameter];
        const auto fits = [&](const Shape *shape) { return conforms(*shape, value); };
        switch (constraint.kind) {
        case Kind::Class: return isInstance(value, constraint.parameter);
        case Kind::Datatype: return sparql::datatypeIriOf(term) == parameter.text && isWellFormed(term);
        case Kind::NodeKind: return hasNodeKind(term, sh.nameOf(parameter.text));
        case Kind::MinExclusive: return std::is_gt(orderOf(term, parameter));
        case Kind::MinInclusive: return std::is_gteq(orderOf(term, parameter));
        case Kind::MaxExclusive: return std::is_lt(orderOf(term, parameter));
        case Kind::MaxInclusive: return std::is_lteq(orderOf(term, parameter));
        case Kind::MinLength: return !term.isBlank() && codePointsIn(term.text) >= constraint.count;
        case Kind::MaxLength: return !term.isBlank() && codePointsIn(term.text) <= constraint.count;
        case Kind::Pattern: return !term.isBlank() && constraint.pattern.value().matches(term.text, m_budget);
        case Kind::LanguageIn:
            return std::ranges::any_of(
                constraint.terms, [&](Id range) { return matchesLanguageRange(term.language, m_data[range].text); });
        case Kind::In: return std::ranges::binary_search(constraint.terms, value);
        case Kind::Not: return std::ranges::none_of(constraint.shapes, fits);
        case Kind::Or: return std::ranges::any_of(constraint.shapes, fits);
        case Kind::Xone: return std::ranges::count_if(constraint.shapes, fits) == 1;
        default: return std::ranges::all_of(constraint.shapes, fits);
        }
    }

    size_t countQualified(const Constraint &constraint, const Ids &values)
    {
        return size_t(std::ranges::count_if(values, [&](Id value) {
            const auto fits = [&](const Shape *shape) { return conforms(*shape, value); };
            return fits(constraint.shapes.front())
                   && std::none_of(constraint.shapes.begin() + 1, constraint.shapes.end(), fits);
        }));
    }

    bool checkLanguages(const Finding &place, const Ids &values, const Fault &fault) const
    {
        std::map<std::string, size_t> counts;
        return std::ranges::all_of(values, [&](Id value) {
            const std::string &language = m_data[value].language;
            return language.empty() || ++counts[toLower(language)] != 2 || fault(place);
        });
    }

    bool checkClosed(const Finding &place, const Ids &values, const Fault &fault) const
    {
        for (const Id value : values) {
            for (const auto &[_, property, object] : m_data.find({value, 0, 0})) {
                if (!std::ranges::binary_search(place.constraint->terms, property)
                    && !fault({place.shape, place.constraint, place.focus, object, property}))
                    return false;
            }
        }
        return true;
    }

    bool checkPair(const Finding &place, const Ids &values, const Fault &fault) const
    {
        const Kind kind = place.constraint->kind;
        const Ids others = m_data.objects(place.focus, place.constraint->parameter);
        const auto isOther = [&](Id value) { return std::ranges::binary_search(others, value); };
        if (kind == Kind::Disjoint)
            return reportEach(place, values, fault, std::not_fn(isOther));
        if (kind == Kind::Equals)
            return reportEach(place, values, fault, isOther) && reportEach(place, others, fault, [&](Id other) {
                       return std::ranges::binary_search(values, other);
                   });
        return std::ranges::all_of(others, [&](Id other) {
            return reportEach(place, values, fault, [&](Id value) {
                const std::partial_ordering order = orderOf(m_data[value], m_data[other]);
                return kind == Kind::LessThan ? std::is_lt(order) : std::is_lteq(order);
            });
        });
    }

    bool checkTogether(const Finding &place, const Ids &values, const Fault &fault)
    {
        const Constraint &constraint = *place.constraint;
        switch (constraint.kind) {
        case Kind::MinCount: return values.size() >= constraint.count || fault(place);
        case Kind::MaxCount: return values.size() <= constraint.count || fault(place);
        case Kind::QualifiedMinCount: return countQualified(constraint, values) >= constraint.count || fault(place);
        case Kind::QualifiedMaxCount: return countQualified(constraint, values) <= constraint.count || fault(place);
        case Kind::HasValue: return std::ranges::binary_search(values, constraint.parameter) || fault(place);
        case Kind::UniqueLang: return checkLanguages(place, values, fault);
        case Kind::Closed: return checkClosed(place, values, fault);
        default: return checkPair(place, values, fault);
        }
    }

    IndexedGraph &m_data;
    const Id m_type;
    const sparql::Budget m_budget{{}, [] { return false; }};
    std::unordered_map<Id, Ids> m_classesUnder;
    std::unordered_map<uint64_t, bool> m_verdicts;
    std::vector<uint64_t> m_unsettled; ///< Those that hold only if the open questions end well.
    std::unordered_set<uint64_t> m_checking;
    size_t m_asking = 0;
    size_t m_depth = 0;
};

Ids nodesOf(const ShapesGraph::Target &target, IndexedGraph &data)
{
    using Target = ShapesGraph::Target;
    switch (target.kind) {
    case Target::Kind::Class: return data.instancesOf(target.term);
    case Target::Kind::SubjectsOf: return data.subjects(target.term, 0);
    case Target::Kind::ObjectsOf: return data.objects(0, target.term);
    default: return {target.term};
    }
}

} // namespace

Result<size_t> validate(const ShapesGraph &shapes, IndexedGraph &data, const std::function<void(const Finding &)> &take)
{
    Validator validator(data);
    const Fault fault = [&](const Finding &finding) { return take(finding), true; };
    Ids all;
    try {
        for (const auto &[shape, targets] : shapes.targets) {
            Ids nodes;
            for (const ShapesGraph::Target &target : targets)
                std::ranges::copy(nodesOf(target, data), std::back_inserter(nodes));
            sortUnique(nodes);
            for (const Id node : nodes)
                validator.check(shapes.shapes.at(shape), node, fault);
            all.insert(all.end(), nodes.begin(), nodes.end());
            sortUnique(all);
        }
    } catch (const Error &error) {
        return error;
    }
    return all.size();
}

} // namespace sowl::shacl
