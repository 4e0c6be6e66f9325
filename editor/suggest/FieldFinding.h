#pragma once

#include "editor/selectors/SelectorFinder.h"
#include "editor/suggest/Phrases.h"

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

    bool isAddress() const { return attribute == "href" || attribute == "src" || attribute == "data-src"; }
};

/// In the order of the page. The finder's contexts are the records, or the page alone.
std::vector<FoundField> findFields(const SelectorFinder &records);
/// A link that leads from each record to a page of its own, or `noNode`.
NodeId findDetailLink(const SelectorFinder &records, const std::vector<FoundField> &fields);

} // namespace sowl
