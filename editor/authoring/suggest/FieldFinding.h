#pragma once

#include "crawler/fingerprint/Phrases.h"
#include "editor/authoring/selectors/SelectorFinder.h"

namespace sowl {

/// A value that the records of a list have, or the one thing that a page describes.
struct FoundField
{
    struct Hint
    {
        Phrase phrase;
        double weight;
    };

    NodeId node = noNode;
    std::string attribute;
    Json selector;
    std::vector<std::string> samples;
    std::string name;        ///< What to call it.
    bool hasCaption = false; ///< The name is the page's own word.
    std::vector<Hint> hints; ///< What its term may be called.
    bool isTitle = false;
    bool holdsAddress = false; ///< In a document that has no links, its values are addresses.
    bool isOfPart = false;     ///< It describes things that are listed in the record.

    bool isAddress() const { return holdsAddress || isAddressAttribute(attribute); }
};

/// In the order of the page. The finder's contexts are the records, or the page alone.
std::vector<FoundField> findFields(const SelectorFinder &records);
/// Adds what the values look like to each field's hints, and notes the one that names the record.
void addRoles(const Document &document, std::vector<FoundField> &fields);
/// A link that leads from each record to a page of its own, or `noNode`.
NodeId findDetailLink(const SelectorFinder &records, const std::vector<FoundField> &fields);

} // namespace sowl
