#pragma once

#include "crawler/fingerprint/Phrases.h"
#include "editor/authoring/selectors/SelectorFinder.h"
#include "editor/authoring/values/ValueKinds.h"

namespace sowl {

using Texts = std::vector<std::string>;

/// The keys by which a `value-of` gets its texts.
struct ValueRule
{
    /// As `line`: each line is a value, of which a pattern then keeps one.
    static constexpr size_t everyLine = SIZE_MAX;

    Json selector;
    std::string attribute;
    size_t line = 0;
    std::string regexp;
    bool skipsStruckOut = false;

    bool takesAllOfText() const { return line == 0 && regexp.empty(); }
    /// Without what a derived type adds.
    ValueRule keys() const { return *this; }
    /// Replaces those keys of `step`.
    void writeTo(Json &step) const;
    static ValueRule of(const Json &step);
};

/// What a rule gives in each of the sampled records.
using Column = std::vector<Texts>;

Column columnOf(const SelectorFinder &records, const ValueRule &rule);
/// The same from the matches of its selector.
Column columnOf(Page &page, const std::vector<Items> &matches, const ValueRule &rule);
/// What the pattern makes of each value.
Column cutBy(Column column, const std::string &regexp);
Texts valuesOf(const Column &column);
QStringList textsOf(const Column &column);
size_t filledCountOf(const Column &column);

/// A value that the records of a list have, or the one thing that a page describes.
struct FoundField : ValueRule
{
    struct Hint
    {
        Phrase phrase;
        double weight;
        bool namesThing = true; ///< It would do as the name of a new class.
    };

    NodeId node = noNode;
    Texts samples;
    ValueKind kind = ValueKind::Text;
    std::string name;        ///< What to call it.
    bool hasCaption = false; ///< The name is the page's own word.
    std::vector<Hint> hints; ///< What its term may be called.
    bool isTitle = false;
    bool holdsAddress = false; ///< It reads no link, but its values are addresses.
    bool isOfPart = false;     ///< It describes things that are listed in the record.
    bool isEmbedded = false;   ///< It is read from the page's JSON-LD.

    bool isAddress() const { return holdsAddress || isAddressAttribute(attribute); }
    /// Whether it is all that its element shows, so that the element can stand for an individual.
    bool isWholeElement() const { return takesAllOfText() && !isEmbedded; }
};

} // namespace sowl
