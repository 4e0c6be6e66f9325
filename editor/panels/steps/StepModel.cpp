#include "editor/panels/steps/StepModel.h"

#include "editor/authoring/scenario/Shortened.h"
#include "editor/authoring/scenario/StepTexts.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/page/FieldColours.h"
#include "editor/model/page/LiveMatches.h"
#include "editor/panels/common/Colours.h"
#include "editor/panels/common/Icons.h"
#include "editor/panels/common/PlainText.h"

#include <QApplication>
#include <QFont>
#include <QMimeData>
#include <QPalette>

namespace sowl {
namespace {

constexpr qsizetype longestSample = 200;
constexpr qsizetype longestTarget = 24;
constexpr size_t mostListed = 8;

QIcon iconOf(const Json &scenario, const Path &node)
{
    switch (kindOfNode(node)) {
    case NodeKind::Scenario: return iconNamed("settings");
    case NodeKind::Template: return iconNamed("file-text");
    case NodeKind::Else: return iconNamed("git-branch");
    case NodeKind::Step: break;
    }
    const Command &command = commandAt(scenario, node);
    const QColor colour = colourOfStep(scenario, node);
    if (command.onlyGivesValues())
        return swatchOf(colour.isValid() ? colour : QApplication::palette().color(QPalette::Mid));
    if (command.makesIndividuals())
        return iconNamed(colour.isValid() ? "diamond" : "rows-3", colour);
    using enum Command::Reads;
    switch (command.reads) {
    case Records: return iconNamed("scan");
    case Links: return iconNamed("corner-down-right");
    case NextLink: return iconNamed("files");
    case Target: return iconNamed("mouse-pointer-click");
    case Value:
    case Arguments: return iconNamed("git-branch", colour);
    case Nothing: break;
    }
    return iconNamed(command.isKnown() ? "database" : "circle-help");
}

} // namespace

StepModel::StepModel(ScenarioDocument &document, const LiveMatches &matches, QObject *parent)
    : QAbstractItemModel(parent), m_document(document), m_matches(matches), m_rows(rowsOfScenario())
{
    connect(&document, &ScenarioDocument::changed, this, &StepModel::followScenario);
    connect(&matches, &LiveMatches::changed, this, &StepModel::refresh);
}

std::vector<StepModel::Row> StepModel::rowsOfScenario() const
{
    std::vector<Row> rows(1);
    std::map<Path, size_t> numbers;
    forEachNode(m_document.scenario(), {}, [&](const Path &node) {
        const size_t parent = node == templateOf(node) ? 0 : numbers[ownerOf(node)];
        numbers[node] = rows.size();
        rows.push_back({node, parent, int(rows[parent].children.size())});
        rows[parent].children.push_back(rows.size() - 1);
    });
    return rows;
}

void StepModel::followScenario()
{
    auto rows = rowsOfScenario();
    if (rows == m_rows)
        return refresh();
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

void StepModel::refresh()
{
    for (const Row &row : m_rows) {
        if (!row.children.empty())
            emit dataChanged(createIndex(0, 0, row.children.front()),
                             createIndex(int(row.children.size()) - 1, ColumnCount - 1, row.children.back()));
    }
}

void StepModel::setSpeaksLanguage(bool speaks)
{
    m_speaksLanguage = speaks;
    refresh();
}

QModelIndex StepModel::indexOf(const Path &node) const
{
    const auto row = std::ranges::find(m_rows.begin() + 1, m_rows.end(), node, &Row::path);
    return row == m_rows.end() ? QModelIndex() : createIndex(row->place, 0, quintptr(row - m_rows.begin()));
}

QModelIndex StepModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, rowAt(parent).children[row]) : QModelIndex();
}

QModelIndex StepModel::parent(const QModelIndex &child) const
{
    const size_t number = rowAt(child).parent;
    return number == 0 ? QModelIndex() : createIndex(m_rows[number].place, 0, number);
}

int StepModel::rowCount(const QModelIndex &parent) const
{
    return parent.column() > 0 ? 0 : int(rowAt(parent).children.size());
}

QString StepModel::textAt(const Path &node, int column) const
{
    const Json &scenario = m_document.scenario();
    const auto &result = m_matches.resultOf(node);
    if (column == TitleColumn && m_speaksLanguage)
        return titleOfNode(scenario, node);
    if (column == TitleColumn) {
        const QString title = plainTitleOf(scenario, node);
        const QString target = shortened(toQt(result.targetText), longestTarget);
        const bool isPager = commandAt(scenario, node).reads == Command::Reads::NextLink;
        return target.isEmpty() ? title : (isPager ? tr("%1, by “%2”") : tr("%1 “%2”")).arg(title, target);
    }
    if (column == SourceColumn || (column == SampleColumn && node.empty() && !m_speaksLanguage))
        return sourceOfNode(scenario, node);
    if (column == SampleColumn && lacksElement(scenario, node))
        return tr("drop an element");
    if (column == CountColumn)
        return result.count ? QString::number(*result.count) : QString();
    return result.values.empty() ? QString() : shortened(toQt(result.values.front()), longestSample);
}

QStringList StepModel::remarksOn(const Path &node) const
{
    const auto &result = m_matches.resultOf(node);
    QStringList remarks;
    for (const Problem &problem : std::span(result.problems).first(std::min(result.problems.size(), mostListed))) {
        if (!remarks.contains(problem.message))
            remarks.append(problem.message);
    }
    if (result.count == 0)
        remarks.append(
            commandAt(m_document.scenario(), node) == commands::harvest()
                ? tr("It finds nothing in this page itself. Preview also tries linked RDF and your own extractors.")
                : tr("It finds nothing on this page."));
    return remarks;
}

QVariant StepModel::markOf(const Path &node) const
{
    if (remarksOn(node).isEmpty())
        return {};
    const bool isFaulty = hasErrors(m_matches.resultOf(node).problems);
    return isFaulty ? iconNamed("circle-x", alertRed) : iconNamed("triangle-alert", warningAmber);
}

QVariant StepModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Path &node = rowAt(index).path;
    const Json &scenario = m_document.scenario();
    switch (role) {
    case Qt::DisplayRole: return textAt(node, index.column());
    case Qt::DecorationRole:
        if (index.column() == TitleColumn)
            return iconOf(scenario, node);
        return index.column() == SampleColumn ? markOf(node) : QVariant();
    case Qt::TextAlignmentRole:
        return index.column() == CountColumn ? QVariant(Qt::AlignRight | Qt::AlignVCenter) : QVariant();
    case Qt::ToolTipRole: {
        QStringList lines = remarksOn(node);
        const auto &values = m_matches.resultOf(node).values;
        for (size_t at = 0; index.column() == SampleColumn && at < std::min(values.size(), mostListed); ++at)
            lines.append(shortened(toQt(values[at]), longestSample));
        if (index.column() < CountColumn)
            lines.prepend((titleOfNode(scenario, node) + "   " + sourceOfNode(scenario, node)).trimmed());
        return toolTipText(lines.join(u'\n'));
    }
    case Qt::FontRole: {
        QFont font;
        font.setBold(kindOfNode(node) == NodeKind::Template);
        font.setStrikeOut(isSwitchedOff(scenario, node));
        return font;
    }
    case Qt::ForegroundRole:
        if (isSwitchedOff(scenario, node)
            || (index.column() == SampleColumn && (node.empty() || lacksElement(scenario, node))))
            return QApplication::palette().placeholderText();
        return {};
    default: return {};
    }
}

QVariant StepModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Step"), tr("Selector"), tr("#", "the number of matches"), tr("Sample")}.value(section);
}

Qt::ItemFlags StepModel::flags(const QModelIndex &index) const
{
    Qt::ItemFlags flags = QAbstractItemModel::flags(index);
    flags.setFlag(Qt::ItemIsDragEnabled, kindOfNode(pathOf(index)) == NodeKind::Step);
    flags.setFlag(Qt::ItemIsDropEnabled, holdsSteps(m_document.scenario(), pathOf(index)));
    return flags;
}

QMimeData *StepModel::mimeData(const QModelIndexList &indexes) const
{
    auto *data = new QMimeData;
    data->setData(stepMimeType, QByteArray::fromStdString(pathOf(indexes.value(0))));
    return data;
}

bool StepModel::canDropMimeData(const QMimeData *data, Qt::DropAction, int row, int, const QModelIndex &parent) const
{
    const Path step = data->data(stepMimeType).toStdString();
    return indexOf(step).isValid() && canMoveStep(m_document.scenario(), step, slotAt(row, parent));
}

bool StepModel::dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                             const QModelIndex &parent)
{
    if (!canDropMimeData(data, action, row, column, parent))
        return false;
    const Path step = data->data(stepMimeType).toStdString();
    const Slot slot = slotAt(row, parent);
    m_document.edit(tr("Move a Step"), [&](Json &scenario) { return moveStep(scenario, step, slot); });
    return true;
}

} // namespace sowl
