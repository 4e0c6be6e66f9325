#pragma once

#include "crawler/query/sparql/Regex.h"
#include "crawler/shacl/PropertyPath.h"
#include "ontology/RdfReader.h"

namespace sowl::shacl {

struct Shape;

struct Constraint
{
    /// Those up to `Property` judge each value by itself, and the others all of a node's values.
    enum class Kind {
        Class,
        Datatype,
        NodeKind,
        MinExclusive,
        MinInclusive,
        MaxExclusive,
        MaxInclusive,
        MinLength,
        MaxLength,
        Pattern,
        LanguageIn,
        In,
        Not,
        And,
        Or,
        Xone,
        Node,
        Property,
        MinCount,
        MaxCount,
        UniqueLang,
        Equals,
        Disjoint,
        LessThan,
        LessThanOrEquals,
        QualifiedMinCount,
        QualifiedMaxCount,
        Closed,
        HasValue
    };
    /// Of their parameters, in SHACL's namespace.
    static constexpr std::array<std::string_view, 29> names{"class",
                                                            "datatype",
                                                            "nodeKind",
                                                            "minExclusive",
                                                            "minInclusive",
                                                            "maxExclusive",
                                                            "maxInclusive",
                                                            "minLength",
                                                            "maxLength",
                                                            "pattern",
                                                            "languageIn",
                                                            "in",
                                                            "not",
                                                            "and",
                                                            "or",
                                                            "xone",
                                                            "node",
                                                            "property",
                                                            "minCount",
                                                            "maxCount",
                                                            "uniqueLang",
                                                            "equals",
                                                            "disjoint",
                                                            "lessThan",
                                                            "lessThanOrEquals",
                                                            "qualifiedMinCount",
                                                            "qualifiedMaxCount",
                                                            "closed",
                                                            "hasValue"};

    Kind kind = Kind::Class;
    Id parameter = 0;
    size_t count = 0;
    Ids terms; ///< Sorted: the members of a list, or the properties that a closed shape allows.
    /// For a qualified count, the first is that of its values, and the others are those that they must not have.
    std::vector<const Shape *> shapes;
    std::optional<sparql::Regex> pattern;

    std::string_view name() const { return names.at(size_t(kind)); }
};

struct Shape
{
    Id id = 0;
    std::optional<PropertyPath> path;
    Id severity = 0;
    Ids messages;
    std::vector<Constraint> constraints; ///< None if it is deactivated.
};

/// The shapes of SHACL Core that a document holds.
struct ShapesGraph
{
    struct Target
    {
        enum class Kind { Node, Class, SubjectsOf, ObjectsOf };
        static constexpr std::array<std::string_view, 4> names{"targetNode", "targetClass", "targetSubjectsOf",
                                                               "targetObjectsOf"};

        Kind kind = Kind::Node;
        Id term = 0;
    };

    /// An ill-formed shape is an error, since it would let data pass.
    static Result<std::unique_ptr<const ShapesGraph>> read(const RdfDocument &document);

    IndexedGraph graph;
    Prefixes prefixes;
    std::map<Id, Shape> shapes;
    std::map<Id, std::vector<Target>> targets; ///< By their shapes.
    QStringList warnings;                      ///< Of what is not checked.
};

/// As in Turtle, and shortened for a message.
QString spelledTerm(const Term &term, const Prefixes &prefixes);

} // namespace sowl::shacl
