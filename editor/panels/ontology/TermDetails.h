#pragma once

#include "crawler/scenario/Terms.h"
#include "editor/authoring/drops/Dragged.h"

#include <QTextBrowser>

namespace sowl {

/// What the ontologies say of the chosen term. The terms that it names are links.
class TermDetails : public QTextBrowser
{
    Q_OBJECT

public:
    TermDetails();

    /// With no term, it says how to use one.
    void showTerm(const std::optional<DraggedTerm> &chosen, const Vocabulary &vocabulary, const Terms &terms);

signals:
    /// `name` is as the scenario would spell it.
    void termFollowed(const QString &name);
};

} // namespace sowl
