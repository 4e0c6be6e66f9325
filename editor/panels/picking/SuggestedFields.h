#pragma once

#include "editor/panels/picking/SuggestJob.h"

#include <QTreeWidget>

namespace sowl {

/// The fields of a suggestion, each with its tick, its property and its datatype, and the links to follow.
class SuggestedFields : public QTreeWidget
{
    Q_OBJECT

public:
    enum Column { NameColumn, TermColumn, KindColumn, CountColumn, SampleColumn };

    SuggestedFields();

    void showView(const SuggestionView &view);
    /// That of the field under the cursor, if it is on the open page.
    Path currentStep() const;

signals:
    void changeAsked(const std::function<void(sowl::Suggestion &)> &change);
    /// A property on a field, or with no item a class.
    void termDropped(QTreeWidgetItem *item, const std::string &iri);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    class Editors;

    void takeChange(QTreeWidgetItem *item, int column);
    void fill(QTreeWidgetItem &item, const SuggestionView::Row &row, const QColor &colour) const;

    QStringList m_properties; ///< For completion.
    bool m_isFilling = false;
};

} // namespace sowl
