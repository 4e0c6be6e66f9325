#pragma once

#include "editor/panels/common/Controls.h"
#include "editor/panels/ontology/OntologyActions.h"
#include "editor/panels/ontology/TermModel.h"

#include <QLineEdit>
#include <QTreeView>

namespace sowl {

class TermDetails;

/// Lists the terms to drag from, and takes drops of ontology files and addresses.
class OntologyPanel : public QWidget
{
    Q_OBJECT

public:
    OntologyPanel(ScenarioDocument &document, OntologyStore &store, const OntologyActions &actions);

    void focusFilter();

signals:
    /// By key or menu, for the selected step.
    void termChosen(const sowl::DraggedTerm &term);
    void drawingRequested(const std::string &classIri);

protected:
    void changeEvent(QEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    QLayout *makeHeader(const OntologyActions &actions);
    QWidget *makeImportsBar(const OntologyActions &actions);
    QWidget *makeBody(const OntologyActions &actions);
    void setUpTree();
    void addTermActions();
    void chooseFirstTerm();
    void showDetails();
    void refresh();
    void restoreExpansion(const QModelIndex &parent, int rowsAbove);
    void showHint();
    void goToUse(const QModelIndex &index);

    ScenarioDocument &m_document;
    OntologyStore &m_store;
    QLineEdit *m_filter = withName(new QLineEdit, "termFilter", tr("Search names, labels and comments"));
    QTreeView *m_tree = withName(new QTreeView, "terms", tr("Terms"));
    TermModel *m_model = new TermModel(this);
    QLabel *m_hint = makeHint({}, m_tree->viewport());
    QWidget *m_offer = nullptr;
    TermDetails *m_details;
    /// It stays when the rows are made anew, as they are when a click on a term selects its step.
    std::optional<DraggedTerm> m_chosen;
    QHash<QString, bool> m_isExpanded; ///< Where the user has chosen, by the row's key.
};

} // namespace sowl
