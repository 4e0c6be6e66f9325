#pragma once

#include "editor/authoring/learner/FieldLearner.h"

namespace sowl {

/// Finds where a page has a value that was typed or copied from it.
class Occurrences
{
public:
    /// By default in the whole page.
    explicit Occurrences(Page &page, const Item &within = {});

    /// In the order of the page, each as the page spells it: in texts, whatever their white space, and in attributes.
    std::vector<PointedValue> of(const std::string &value) const;

private:
    std::vector<PointedValue> inTexts(const QString &letters) const;
    std::vector<PointedValue> inAttributes(const std::string &value) const;

    Page &m_page;
    const Document &m_document;
    const NodeId m_begin;
    const NodeId m_end;
    QString m_letters; ///< The page's text without white space.
    std::vector<std::pair<qsizetype, NodeId>> m_starts;
};

} // namespace sowl
