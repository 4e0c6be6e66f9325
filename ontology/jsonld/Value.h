#pragma once

#include "ontology/Result.h"

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace sowl::jsonld {

/// JSON whose numbers keep all their digits.
struct Value
{
    enum class Kind : uint8_t { Null, Boolean, Number, String, Array, Object };

    Kind kind = Kind::Null;
    std::string text;         ///< A string's characters, or the spelling of another scalar.
    std::string key;          ///< Of an object's member.
    std::vector<Value> items; ///< An object's are in the order of their keys.

    bool isNull() const { return kind == Kind::Null; }
    bool isBoolean() const { return kind == Kind::Boolean; }
    bool isString() const { return kind == Kind::String; }
    bool isArray() const { return kind == Kind::Array; }
    bool isObject() const { return kind == Kind::Object; }
    bool isTrue() const { return isBoolean() && text == "true"; }
    bool is(std::string_view string) const { return isString() && text == string; }

    /// An object's member, or null.
    const Value *find(std::string_view name) const;
    /// An array's items, or else the value alone.
    std::span<const Value> each() const { return isArray() ? std::span(items) : std::span(this, 1); }
    bool operator==(const Value &) const = default;
};

/// Of members with the same key the last counts, as in a browser; `onLost` hears the key if another one differed.
Result<Value> parseJson(std::string_view text, const std::function<void(const std::string &key)> &onLost = {});

/// Whether `text` is JSON with a `@context` at its top, or at that of an array's item.
bool hasContext(std::string_view text);

/// RFC 8785.
std::string canonicalJson(const Value &value);
std::string jsonString(std::string_view text);

} // namespace sowl::jsonld
