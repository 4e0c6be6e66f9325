#pragma once

#include "editor/authoring/drops/Dragged.h"
#include "editor/model/ontology/TermIndex.h"

#include <QAbstractItemModel>
#include <QLocale>

namespace sowl {

/// A vocabulary as groups of trees. Rows are made when they are first looked at, since a term may have many parents.
class TermModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    struct Content
    {
        std::shared_ptr<const Vocabulary> vocabulary = std::make_shared<Vocabulary>();
        std::shared_ptr<const TermIndex> index = std::make_shared<TermIndex>();
        Terms terms{Json()};
        Definition::Iris classes; ///< Their properties come first.
        QString filter;           ///< With one, the matches are one list, the best first.
    };

    /// A label that says more than the name, the passage that a search found, or a group's size.
    static constexpr int noteRole = Qt::UserRole;

    using QAbstractItemModel::QAbstractItemModel;

    const Content &content() const { return m_content; }
    void setContent(Content content);
    void setUsedTerms(Definition::Iris used);

    /// Nothing for a group.
    std::optional<DraggedTerm> termAt(const QModelIndex &index) const;
    /// The same for a row in any content that has it.
    QString keyAt(const QModelIndex &index) const;
    /// Whether the row is open however many rows are under it, or closed however few. Nothing if their number decides.
    std::optional<bool> isOpenAtFirst(const QModelIndex &index) const { return rowAt(index).isOpenAtFirst; }

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return 1; }
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    QStringList mimeTypes() const override { return {termMimeType}; }
    QMimeData *mimeData(const QModelIndexList &indexes) const override;

private:
    using Definitions = std::vector<const Definition *>;

    struct Row
    {
        const Definition *term = nullptr;
        TermKind kind = TermKind::Class;
        QString title; ///< Of a group.
        Row *parent = nullptr;
        int place = 0;
        bool isFilled = true;
        std::vector<std::unique_ptr<Row>> children;
        bool showsComment = false; ///< In place of the label, since the filter found it there.
        std::optional<bool> isOpenAtFirst;
        size_t termCount = 0; ///< Of a group.
    };

    Row &rowAt(const QModelIndex &index) const;
    Row &addGroup(const QString &title, size_t termCount, std::optional<bool> isOpenAtFirst);
    static Row &addRow(Row &parent, const Definition *term, TermKind kind);
    static void addBranches(Row &parent, const Definitions &terms, TermKind kind);
    void addList(const QString &title, const std::vector<TermIndex::Hit> &hits, bool isOpenAtFirst);
    void addTree(const QString &title, TermKind kind);
    void addTrees();
    void addMatches();
    QString namesOf(const Definition::Iris &iris) const;
    Definitions rootsOf(const Definitions &terms, TermKind kind);
    QString noteOf(const Row &row) const;
    QString toolTipOf(const Row &row) const;

    Content m_content;
    Definition::Iris m_used;
    QStringList m_languages = QLocale().uiLanguages();
    std::map<std::pair<TermKind, std::string>, Definitions> m_subterms;
    std::unique_ptr<Row> m_root = std::make_unique<Row>();
};

} // namespace sowl
