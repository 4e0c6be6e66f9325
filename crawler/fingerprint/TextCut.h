#pragma once

#include "crawler/base/Json.h"
#include "crawler/document/Item.h"
#include "crawler/value/Pattern.h"

namespace sowl {

/// The part of a match's text that a step keeps, by its `line` and its `regexp`.
class TextCut
{
public:
    /// Nothing if the step takes the whole text, or reads it in some other way.
    static std::optional<TextCut> of(const Json &step);

    /// Empty if there is no such part.
    std::string partOf(const Document &document, const Item &match) const;
    /// Whether the pattern would find another value than `part` further on in the text.
    bool findsOtherThan(const std::string &part, const Document &document, const Item &match) const;
    /// Equal for two that keep the same.
    const std::string &spelling() const { return m_spelling; }

private:
    bool m_readsLines = false;
    size_t m_line = 0;
    std::optional<Pattern> m_pattern;
    std::string m_spelling;
};

/// The pattern's first group, else its whole match; empty without a match.
std::string partFoundBy(const Pattern &pattern, std::string_view text);

} // namespace sowl
