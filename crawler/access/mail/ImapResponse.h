#pragma once

#include "ontology/Ascii.h"

#include <optional>
#include <vector>

namespace sowl {

struct ImapValue
{
    enum class Kind { Atom, Text, List };

    Kind kind = Kind::Atom;
    std::string text;
    std::vector<ImapValue> items;

    /// Whether it is this word, in any case.
    bool is(std::string_view atom) const { return kind == Kind::Atom && equalIgnoringCase(text, atom); }
    bool has(std::string_view atom) const;
    /// In a list of names and values, the value whose name begins so; or null.
    const ImapValue *valueOf(std::string_view name) const;
};

/// One thing that a server says (RFC 3501, 7).
struct ImapResponse
{
    std::string tag;               ///< `*`, or that of the command which it ends.
    std::string status;            ///< `ok`, `no`, `bad` or `bye`; empty for data.
    std::string text;              ///< What follows a status, with its `[code]`.
    std::vector<ImapValue> values; ///< The data.

    /// Nothing if it is malformed.
    static std::optional<ImapResponse> parse(std::string_view bytes);
};

/// Cuts what a server sends into responses, which literals may spread over many lines.
class ImapSplitter
{
public:
    void add(std::string_view bytes);
    /// Without its last line end. Nothing until one is whole. It holds until the next `add`.
    std::optional<std::string_view> next();

private:
    std::string m_bytes;
    size_t m_start = 0;     ///< Of the response.
    size_t m_lineStart = 0; ///< After its last literal, which may not have come yet.
    size_t m_searched = 0;
};

} // namespace sowl
