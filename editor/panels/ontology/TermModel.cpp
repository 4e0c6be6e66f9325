#include "editor/panels/ontology/TermModel.h"

#include "editor/panels/common/PlainText.h"
#include "editor/panels/ontology/TermRoles.h"
#include "ontology/Iri.h"
#include "ontology/Ranges.h"

#include <QFont>
#include <QMimeData>

namespace sowl {

void TermModel::setContent(Content content)
{
    beginResetModel();
    m_content = std::move(content);
    m_root = std::make_unique<Row>();
    m_subterms.clear();
    if (m_content.filter.isEmpty())
        addTrees();
    else
        addMatches();
    endResetModel();
}

QString TermModel::namesOf(const Definition::Iris &iris) const
{
    return transformed<QStringList>(iris, [this](auto &iri) { return toQt(m_content.terms.compact(iri)); }).join(", ");
}

void TermModel::addTrees()
{
    const auto classes = m_content.vocabulary->withAncestors(m_content.classes, TermKind::Class);
    const Definition::Iris wanted = m_content.vocabulary->requiredOf(classes);
    std::vector<TermIndex::Hit> required;
    std::vector<TermIndex::Hit> fitting;
    for (const Definition *property : m_content.index->sorted(TermKind::Property)) {
        if (m_content.vocabulary->fits(property->iri, classes))
            (wanted.contains(property->iri) ? required : fitting).push_back({property, TermKind::Property});
    }
    addList(tr("Required for %1").arg(namesOf(m_content.classes)), required, true);
    addList(tr("For %1").arg(namesOf(m_content.classes)), fitting, true);
    addTree(tr("Classes"), TermKind::Class);
    addTree(tr("Properties"), TermKind::Property);
    addTree(tr("Individuals"), TermKind::Individual);
    addList(tr("From Other Vocabularies"), m_content.index->stubs(), false);
}

void TermModel::addMatches()
{
    using Rank = TermIndex::Rank;
    const auto classes = m_content.vocabulary->withAncestors(m_content.classes, TermKind::Class);
    std::map<Rank, std::vector<TermIndex::Hit>> ranked;
    for (const TermIndex::Hit &hit : m_content.index->find(m_content.filter))
        ranked[hit.rank].push_back(hit);
    for (auto &[rank, hits] : ranked) {
        std::ranges::stable_partition(hits, [&](const TermIndex::Hit &hit) {
            return !hit.term->isDeprecated && m_content.vocabulary->fits(hit.term->iri, classes);
        });
        if (rank == Rank::Comment) {
            addList(tr("In Comments"), hits, true);
        } else if (rank == Rank::Stub) {
            addList(tr("From Other Vocabularies"), hits, m_root->children.empty());
        } else {
            for (const TermIndex::Hit &hit : hits)
                addRow(*m_root, hit.term, hit.kind);
        }
    }
}

void TermModel::setUsedTerms(Definition::Iris used)
{
    if (used == m_used)
        return;
    emit layoutAboutToBeChanged();
    m_used = std::move(used);
    emit layoutChanged();
}

TermModel::Definitions TermModel::rootsOf(const Definitions &terms, TermKind kind)
{
    const std::set<const Definition *> listed(terms.begin(), terms.end());
    Definitions roots;
    for (const Definition *term : terms) {
        bool hasParent = false;
        for (const std::string &iri : term->parents(kind)) {
            const Definition *parent = m_content.vocabulary->find(iri);
            if (parent != term && listed.contains(parent)) {
                m_subterms[{kind, iri}].push_back(term);
                hasParent = true;
            }
        }
        if (!hasParent)
            roots.push_back(term);
    }

    std::set<const Definition *> reached;
    const auto reachFrom = [&](Definitions waiting) {
        while (!waiting.empty()) {
            const Definition *term = waiting.back();
            waiting.pop_back();
            if (const Definitions &below = m_subterms[{kind, term->iri}]; reached.insert(term).second)
                waiting.insert(waiting.end(), below.begin(), below.end());
        }
    };
    // Where one class is above most, as `schema:Thing` is, it leads the others of its namespace.
    constexpr size_t fewTerms = 50;
    for (auto root = roots.begin(); root != roots.end(); ++root) {
        const size_t before = reached.size();
        reachFrom({*root});
        if (reached.size() - before <= std::max(fewTerms, terms.size() / 2))
            continue;
        const auto isAlike = [&](const Definition *other) {
            return namespaceOf(other->iri) == namespaceOf((*root)->iri);
        };
        std::rotate(std::ranges::find_if(roots, isAlike), root, root + 1);
    }
    // A cycle has no top, so its first member stands in for one.
    for (const Definition *term : terms) {
        if (!reached.contains(term)
            && m_content.vocabulary->withAncestors(term->parents(kind), kind).contains(term->iri)) {
            roots.push_back(term);
            reachFrom({term});
        }
    }
    return roots;
}

TermModel::Row &TermModel::addRow(Row &parent, const Definition *term, TermKind kind)
{
    return *parent.children.emplace_back(
        std::make_unique<Row>(Row{term, kind, {}, &parent, int(parent.children.size())}));
}

TermModel::Row &TermModel::addGroup(const QString &title, size_t termCount, std::optional<bool> isOpenAtFirst)
{
    Row &group = addRow(*m_root, nullptr, {});
    group.title = title;
    group.termCount = termCount;
    group.isOpenAtFirst = isOpenAtFirst;
    return group;
}

void TermModel::addList(const QString &title, const std::vector<TermIndex::Hit> &hits, bool isOpenAtFirst)
{
    if (hits.empty())
        return;
    Row &group = addGroup(title, hits.size(), isOpenAtFirst);
    for (const TermIndex::Hit &hit : hits)
        addRow(group, hit.term, hit.kind).showsComment = hit.rank == TermIndex::Rank::Comment;
}

void TermModel::addTree(const QString &title, TermKind kind)
{
    const Definitions terms = m_content.index->sorted(kind);
    if (terms.empty())
        return;
    const bool opens = kind == TermKind::Class || m_root->children.empty();
    Row &group = addGroup(title, terms.size(), opens ? std::optional(true) : std::nullopt);
    addBranches(group, rootsOf(terms, kind), kind);
    if (kind == TermKind::Class)
        group.children.front()->isOpenAtFirst = true;
}

void TermModel::addBranches(Row &parent, const Definitions &terms, TermKind kind)
{
    for (const Definition *term : terms) {
        const Row *above = &parent;
        while (above && above->term != term)
            above = above->parent;
        if (!above)
            addRow(parent, term, kind).isFilled = false;
    }
}

TermModel::Row &TermModel::rowAt(const QModelIndex &index) const
{
    return index.isValid() ? *static_cast<Row *>(index.internalPointer()) : *m_root;
}

std::optional<DraggedTerm> TermModel::termAt(const QModelIndex &index) const
{
    const Row &row = rowAt(index);
    return row.term ? std::optional(DraggedTerm{row.term->iri, row.kind}) : std::nullopt;
}

QString TermModel::keyAt(const QModelIndex &index) const
{
    const Row &row = rowAt(index);
    return row.term ? keyAt(index.parent()) + u' ' + toQt(row.term->iri) : row.title;
}

QModelIndex TermModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, rowAt(parent).children[row].get()) : QModelIndex();
}

QModelIndex TermModel::parent(const QModelIndex &child) const
{
    Row *parent = rowAt(child).parent;
    return parent && parent != m_root.get() ? createIndex(parent->place, 0, parent) : QModelIndex();
}

int TermModel::rowCount(const QModelIndex &parent) const
{
    Row &row = rowAt(parent);
    if (!std::exchange(row.isFilled, true))
        addBranches(row, m_subterms.at({row.kind, row.term->iri}), row.kind);
    return parent.column() > 0 ? 0 : int(row.children.size());
}

QString TermModel::noteOf(const Row &row) const
{
    if (!row.term)
        return QLocale().toString(qulonglong(row.termCount));
    if (row.showsComment)
        return commentAround(*row.term, m_content.filter);
    const QString label = row.term->label(m_languages).simplified();
    const auto bare = [](const QString &text) { return searchForm(text).remove(u' '); };
    return bare(toQt(localName(row.term->iri))).endsWith(bare(label)) ? QString() : label;
}

QString TermModel::toolTipOf(const Row &row) const
{
    return toolTipText((toQt(row.term->iri) + u'\n' + row.term->comment(m_languages)).trimmed());
}

QVariant TermModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Row &row = rowAt(index);
    if (role == noteRole)
        return noteOf(row);
    if (!row.term)
        return role == Qt::DisplayRole ? row.title : QVariant();
    switch (role) {
    case Qt::DisplayRole: return toQt(m_content.terms.compact(row.term->iri));
    case Qt::DecorationRole: return iconOf(roleOf(*m_content.vocabulary, *row.term, row.kind));
    case Qt::AccessibleDescriptionRole: return nameOf(roleOf(*m_content.vocabulary, *row.term, row.kind));
    case Qt::ToolTipRole: return toolTipOf(row);
    case Qt::FontRole: {
        QFont font;
        font.setBold(m_used.contains(row.term->iri));
        font.setStrikeOut(row.term->isDeprecated);
        return font;
    }
    default: return {};
    }
}

Qt::ItemFlags TermModel::flags(const QModelIndex &index) const
{
    return QAbstractItemModel::flags(index).setFlag(Qt::ItemIsDragEnabled, rowAt(index).term != nullptr);
}

QMimeData *TermModel::mimeData(const QModelIndexList &indexes) const
{
    auto *data = new QMimeData;
    if (const auto term = termAt(indexes.value(0)))
        data->setData(termMimeType, term->toBytes());
    return data;
}

} // namespace sowl
