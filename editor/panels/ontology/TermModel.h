#pragma once

#include "crawler/scenario/Terms.h"
#include "editor/authoring/drops/Dragged.h"

#include <QAbstractItemModel>
#include <QLocale>

namespace sowl {

class TermIndex;

/// A vocabulary as groups of trees. Rows are made when they are first looked at, since a term may have many parents.
class TermModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    struct Content
    {
        std::shared_ptr<const Vocabulary> vocabulary = std::make_shared<Vocabulary>();
        Terms terms{Json()};
        Definition::Iris classes; ///< Their properties come first.
        QString filter;           ///< With one, the groups are flat.
    };

    using QAbstractItemModel::QAbstractItemModel;

    const Content &content() const { return m_content; }
    void setContent(Content content);
    void setUsedTerms(Definition::Iris used);

    /// Nothing for a group.
    std::optional<DraggedTerm> termAt(const QModelIndex &index) const;
    /// The same for a row in any content that has it.
    QString keyAt(const QModelIndex &index) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return 2; }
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
    };

    Row &rowAt(const QModelIndex &index) const;
    void addGroup(const QString &title, TermKind kind, const Definitions &terms, bool isFlat);
    static void addRows(Row &parent, const Definitions &terms, bool isFlat);
    void addTrees();
    void addMatches();
    QString namesOf(const Definition::Iris &iris) const;
    QString titleOfFitting() const { return tr("For %1").arg(namesOf(m_content.classes)); }
    Definitions fittingProperties(const Definitions &properties) const;
    Definitions rootsOf(const Definitions &terms, TermKind kind);
    QString toolTipOf(const Row &row) const;

    Content m_content;
    std::shared_ptr<const TermIndex> m_index;
    Definition::Iris m_used;
    QStringList m_languages = QLocale().uiLanguages();
    std::map<std::pair<TermKind, std::string>, Definitions> m_subterms;
    std::unique_ptr<Row> m_root = std::make_unique<Row>();
};

} // namespace sowl
