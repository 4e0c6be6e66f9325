#pragma once

#include "crawler/base/Json.h"
#include "crawler/base/Problem.h"

namespace sowl {

/// One key of the scenario language. Reading, checking, saving and the editor's forms all go by these.
struct Key
{
    enum class Kind {
        Text,
        Param,  ///< Text that may be empty.
        Script, ///< Text of several lines.
        Texts,  ///< One text or a list.
        Choice,
        Term,
        Terms,
        TemplateName,
        Flag,
        Count,
        Selector,
        Value,  ///< A command or a plain string.
        Values, ///< One or a list.
        Steps,
        TextMap,
        ValueMap, ///< Its entries may be null.
        Form,
        Body,   ///< Any JSON, in which a command stands for its value.
        Labels, ///< One text, or one for each language.
        Metadata,
        Fingerprint, ///< The editor's own note, which no form shows.
        Object,      ///< Of the shape that has the key's name, like `Objects`.
        Objects,
        NamedObjects,
    };

    std::string_view name;
    Kind kind = Kind::Text;
    QString label; ///< No form shows a key that has none.
    QString help;
    bool isAlwaysShown = false; ///< Else a form offers it under More until it is set.
    std::vector<std::string_view> choices;
    std::string_view otherSpelling = name; ///< The add-on's, which is read too.

    // Each gives a copy with that change.
    Key shown() const { return {name, kind, label, help, true, choices, otherSpelling}; }
    Key among(std::vector<std::string_view> all) const
    {
        return {name, kind, label, help, isAlwaysShown, std::move(all), otherSpelling};
    }
    Key alsoSpelled(std::string_view other) const { return {name, kind, label, help, isAlwaysShown, choices, other}; }
};

/// The keys that one kind of object may have, in the order in which they are saved.
struct Shape
{
    std::string_view name;
    std::vector<Key> keys;

    const Key *find(std::string_view key) const;
};

inline constexpr int scenarioVersion = 1;

/// `scenario`, a command, or the key that holds such objects.
const Shape &shapeNamed(std::string_view name);
const std::vector<std::string_view> &selectorTypes();

/// Visits the commands and strings in the value of a `Body`.
void forEachInBody(const Json &body, const Path &path, const std::function<void(const Json &, const Path &)> &visit);

/// Finds unknown keys and commands, and values of the wrong type. Disabled steps are passed over.
Problems checkShapes(const Json &scenario);

} // namespace sowl
