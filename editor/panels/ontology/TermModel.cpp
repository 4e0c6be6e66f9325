#include "editor/panels/ontology/TermModel.h"

#include "editor/model/ontology/TermIndex.h"
#include "editor/panels/common/PlainText.h"
#include "ontology/Ranges.h"

#include <QFont>
#include <QMimeData>

namespace sowl {

void TermModel::setContent(Content content)
{
    beginResetModel();
    if (!m_index || content.vocabulary != m_content.vocabulary)
        m_index = std::make_shared<TermIndex>(*content.vocabulary, content.terms);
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
    const Definitions properties = m_index->sorted(TermKind::Property);
    addGroup(titleOfFitting(), TermKind::Property, fittingProperties(properties), true);
    addGroup(tr("Classes"), TermKind::Class, rootsOf(m_index->sorted(TermKind::Class), TermKind::Class), false);
    addGroup(tr("Properties"), TermKind::Property, rootsOf(properties, TermKind::Property), false);
    addGroup(tr("Individuals"), TermKind::Individual, m_index->sorted(TermKind::Individual), true);
}

void TermModel::addMatches()
{
    std::map<TermKind, Definitions> named;
    std::map<const Definition *, TermIndex::Rank> ranks;
    auto described = std::make_unique<Row>(Row{.title = tr("In Comments"), .parent = m_root.get()});
    for (const auto &[term, kind, rank] : m_index->find(m_content.filter)) {
        ranks[term] = rank;
        if (rank != TermIndex::Rank::Comment)
            named[kind].push_back(term);
        else
            described->children.push_back(std::make_unique<Row>(
                Row{term, kind, {}, described.get(), int(described->children.size()), true, {}, true}));
    }
    addGroup(titleOfFitting(), TermKind::Property, fittingProperties(named[TermKind::Property]), true);
    addGroup(tr("Classes"), TermKind::Class, named[TermKind::Class], true);
    addGroup(tr("Properties"), TermKind::Property, named[TermKind::Property], true);
    addGroup(tr("Individuals"), TermKind::Individual, named[TermKind::Individual], true);
    if (!described->children.empty())
        m_root->children.push_back(std::move(described));

    std::ranges::stable_sort(m_root->children, {},
                             [&](const auto &group) { return ranks.at(group->children.front()->term); });
    for (size_t place = 0; place < m_root->children.size(); ++place)
        m_root->children[place]->place = int(place);
}

void TermModel::setUsedTerms(Definition::Iris used)
{
    if (used == m_used)
        return;
    emit layoutAboutToBeChanged();
    m_used = std::move(used);
    emit layoutChanged();
}

TermModel::Definitions TermModel::fittingProperties(const Definitions &properties) const
{
    const auto classes = m_content.vocabulary->withAncestors(m_content.classes, TermKind::Class);
    Definitions fitting;
    std::ranges::copy_if(properties, std::back_inserter(fitting), [&](const Definition *property) {
        return m_content.vocabulary->fits(property->iri, classes);
    });
    return fitting;
}

TermModel::Definitions TermModel::rootsOf(const Definitions &terms, TermKind kind)
{
    Definitions roots;
    for (const Definition *term : terms) {
        bool hasParent = false;
        for (const std::string &iri : term->parents(kind)) {
            const Definition *parent = m_content.vocabulary->find(iri);
            if (parent && parent != term && parent->is(kind)) {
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
    reachFrom(roots);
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

void TermModel::addGroup(const QString &title, TermKind kind, const Definitions &terms, bool isFlat)
{
    if (terms.empty())
        return;
    m_root->children.push_back(
        std::make_unique<Row>(Row{nullptr, kind, title, m_root.get(), int(m_root->children.size())}));
    addRows(*m_root->children.back(), terms, isFlat);
}

void TermModel::addRows(Row &parent, const Definitions &terms, bool isFlat)
{
    for (const Definition *term : terms) {
        const Row *above = &parent;
        while (above && above->term != term)
            above = above->parent;
        if (!above)
            parent.children.push_back(
                std::make_unique<Row>(Row{term, parent.kind, {}, &parent, int(parent.children.size()), isFlat}));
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
        addRows(row, m_subterms.at({row.kind, row.term->iri}), false);
    return parent.column() > 0 ? 0 : int(row.children.size());
}

QString TermModel::toolTipOf(const Row &row) const
{
    QStringList lines{toQt(row.term->iri), row.term->comment(m_languages)};
    const auto addList = [&](const QString &pattern, const Definition::Iris &iris) {
        if (!iris.empty())
            lines.append(pattern.arg(namesOf(iris)));
    };
    addList(tr("Domain: %1"), row.term->domains);
    addList(tr("Range: %1"), row.term->ranges);
    if (row.term->isDeprecated && row.term->replacements.empty())
        lines.append(tr("Deprecated"));
    else if (row.term->isDeprecated)
        addList(tr("Deprecated; use %1"), row.term->replacements);
    lines.removeAll(QString());
    return toolTipText(lines.join(u'\n'));
}

QVariant TermModel::data(const QModelIndex &index, int role) const
{
    const Row &row = rowAt(index);
    if (role == Qt::FontRole && index.isValid()) {
        QFont font;
        font.setItalic(!row.term);
        font.setBold(row.term && m_used.contains(row.term->iri));
        font.setStrikeOut(row.term && row.term->isDeprecated && index.column() == 0);
        return font;
    }
    if (!row.term)
        return role == Qt::DisplayRole && index.column() == 0 ? row.title : QVariant();
    if (role == Qt::DisplayRole && index.column() == 1 && row.showsComment)
        return commentAround(*row.term, m_content.filter);
    if (role == Qt::DisplayRole)
        return index.column() == 0 ? toQt(m_content.terms.compact(row.term->iri))
                                   : row.term->label(m_languages).simplified();
    return role == Qt::ToolTipRole ? toolTipOf(row) : QVariant();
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
