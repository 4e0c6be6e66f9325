#pragma once

#include "editor/model/ontology/Lov.h"
#include "editor/panels/common/Controls.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTreeWidget>

namespace sowl {

/// Offers the catalogue and the search of Linked Open Vocabularies. Nothing is requested until a button is pressed.
class VocabulariesDialog : public QDialog
{
    Q_OBJECT

public:
    /// `words` are offered as what to search for.
    VocabulariesDialog(ScenarioDocument &document, OntologyStore &store, const QString &words, QWidget *parent);

protected:
    /// Enter searches from the fields of the search, and loads from elsewhere.
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *makeCatalogue();
    QWidget *makeSearch(const QString &words);
    QTreeWidget *makeList(const char *name, const QString &title, const QStringList &columns);

    void filterCatalogue();
    void search();
    void askForPage();
    void showPage(const LovPage &page);

    bool isSearching() const { return m_tabs->currentIndex() == 1; }
    QTreeWidget &shownList() const { return isSearching() ? *m_results : *m_catalogue; }
    /// Without locations for a term of the search, since they take a request.
    std::optional<WantedVocabulary> chosen() const;
    void addChosenPrefix();
    void loadChosen();
    void load(const WantedVocabulary &wanted);
    void showState();

    ScenarioDocument &m_document;
    OntologyStore &m_store;
    QTabWidget *m_tabs = withName(new QTabWidget, "sources", tr("Where to look"));
    QLineEdit *m_filter = withName(new QLineEdit, "catalogueFilter", tr("Filter by prefix, name or subject"));
    QLineEdit *m_location = withName(new QLineEdit, "location", tr("Load from"));
    QLineEdit *m_words = withName(new QLineEdit, "words", tr("Words to search for"));
    QComboBox *m_kind = withName(new QComboBox, "kind", tr("Kind of term"));
    QComboBox *m_service = withName(new QComboBox, "service", tr("Service"));
    QPushButton *m_search = withName(new QPushButton(tr("&Search")), "search");
    QPushButton *m_more = withName(new QPushButton(tr("&More")), "more");
    QPushButton *m_load = withName(new QPushButton(tr("&Load the Vocabulary")), "load");
    QPushButton *m_addPrefix = withName(new QPushButton(tr("Add Only Its &Prefix")), "addPrefix");
    QLabel *m_status = makeParagraph("status");
    QTreeWidget *m_catalogue =
        makeList("catalogue", tr("Common vocabularies"), {tr("Prefix"), tr("Name"), tr("For"), tr("State")});
    QLabel *m_catalogueHint =
        makeHint(tr("None of these matches. Try Linked Open Vocabularies."), m_catalogue->viewport());
    QTreeWidget *m_results =
        makeList("found", tr("Terms found"), {tr("Term"), tr("Kind"), tr("Found in"), tr("State"), tr("Data sets")});
    QLabel *m_resultsHint = makeHint(
        tr("Search sends your words to the service below, and lists the terms that it knows."), m_results->viewport());

    std::vector<LovTerm> m_found;
    std::pair<QString, QString> m_asked; ///< The words and the kind that `m_found` answers.
    int m_pageCount = 0;
    int m_requestCount = 0;
    bool m_isLoading = false;
    Lov m_lov;
};

} // namespace sowl
