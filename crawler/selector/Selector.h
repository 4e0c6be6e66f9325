#pragma once

#include "crawler/document/Item.h"
#include "crawler/document/pieces/RecordPlaces.h"
#include "ontology/Result.h"

#include <functional>

namespace sowl {

class Page;

/// What a selector needs of a document, as far as its text tells.
struct SelectorReach
{
    /// Only what is in its context, and the tags and attributes around that.
    bool staysInside = true;
    /// Set if it finds the same in any part of a document that holds these places whole.
    std::optional<RecordPlaces> records;
    /// It does not even look into them, so they may be cut as well.
    bool ignoresContent = false;
};

/// A compiled selector, which threads may share. The empty one gives its context.
class Selector
{
public:
    /// `type` is `css`, `xpath`, `column` or `label`.
    static Result<Selector> compile(std::string_view type, const std::string &text);
    /// By its headers from the top.
    static Selector ofColumn(std::vector<std::string> headers);

    /// Makes `other` apply to the results of this one.
    void chain(const Selector &other);
    bool isEmpty() const { return m_stages.empty(); }
    const SelectorReach &reach() const { return m_reach; }
    /// In document order, without repeats.
    Items select(Page &page, const Item &context) const;

private:
    std::vector<std::function<Items(Page &, const Item &)>> m_stages;
    SelectorReach m_reach;
};

/// Each match with its following siblings, up to the next match. A heading ends at one of a higher rank too.
Items spansOf(const Document &document, const Items &matches, const Item &context);

} // namespace sowl
