#pragma once

#include "editor/model/ontology/Lov.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTabWidget;
class QTreeWidget;

namespace sowl {

class Hint;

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
    QLayout *makeButtons();
    QTreeWidget *makeList(const char *name, const QString &title, const QStringList &columns);

    void filterCatalogue();
    void search();
    void askForPage();
    void showPage(const LovPage &page);

    bool isSearching() const;
    QTreeWidget &shownList() const { return isSearching() ? *m_results : *m_catalogue; }
    /// Without locations for a term of the search, since they take a request.
    std::optional<WantedVocabulary> chosen() const;
    void addChosenPrefix();
    void loadChosen();
    void load(const WantedVocabulary &wanted);
    void showState();

    ScenarioDocument &m_document;
    OntologyStore &m_store;
    QTabWidget *m_tabs;
    QLineEdit *m_filter;
    QTreeWidget *m_catalogue = nullptr;
    Hint *m_catalogueHint = nullptr;
    QLineEdit *m_location;
    QLineEdit *m_words;
    QComboBox *m_kind;
    QComboBox *m_service;
    QTreeWidget *m_results = nullptr;
    Hint *m_resultsHint = nullptr;
    QPushButton *m_search;
    QPushButton *m_more;
    QPushButton *m_load;
    QPushButton *m_addPrefix;
    QLabel *m_status;

    std::vector<LovTerm> m_found;
    std::pair<QString, QString> m_asked; ///< The words and the kind that `m_found` answers.
    int m_pageCount = 0;
    int m_requestCount = 0;
    bool m_isLoading = false;
    Lov m_lov;
};

} // namespace sowl
