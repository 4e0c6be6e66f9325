#pragma once

#include "crawler/document/Item.h"
#include "ontology/Result.h"

#include <functional>

namespace sowl {

class Page;

/// A compiled selector, which threads may share. The empty one gives its context.
class Selector
{
public:
    /// `type` is `css`, `xpath`, `column` or `label`.
    static Result<Selector> compile(std::string_view type, const std::string &text);

    /// Makes `other` apply to the results of this one.
    void chain(const Selector &other);
    bool isEmpty() const { return m_stages.empty(); }
    /// In document order, without repeats.
    Items select(Page &page, const Item &context) const;

private:
    std::vector<std::function<Items(Page &, const Item &)>> m_stages;
};

/// Each match with its following siblings, up to the next match. A heading ends at one of a higher rank too.
Items spansOf(const Document &document, const Items &matches, const Item &context);

} // namespace sowl
