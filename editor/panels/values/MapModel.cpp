#include "editor/panels/values/MapModel.h"

#include "crawler/document/Text.h"
#include "crawler/scenario/Terms.h"
#include "editor/authoring/scenario/Shortened.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/ontology/OntologyStore.h"
#include "editor/model/page/LiveMatches.h"
#include "editor/panels/common/PlainText.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"
#include "ontology/Ranges.h"

#include <QApplication>
#include <QMimeData>
#include <QPalette>

namespace sowl {
namespace {

const std::string anyOther = "*";

std::string keyOfLabel(std::string_view label)
{
    return folded(simplified(label));
}

} // namespace

MapModel::MapModel(const ToolContext &context, QObject *parent) : QAbstractTableModel(parent), m_context(context)
{
    connect(&context.matches, &LiveMatches::changed, this, &MapModel::readPage, Qt::QueuedConnection);
    connect(&context.ontologies, &OntologyStore::changed, this, &MapModel::readPage);
    connect(&context.document, &ScenarioDocument::selectionChanged, this, &MapModel::readPage);
    connect(&context.document, &ScenarioDocument::changed, this, &MapModel::refresh);
    readPage();
}

void MapModel::readPage()
{
    m_seen.clear();
    if (isUsable()) {
        std::unordered_map<std::string, size_t> places;
        for (const std::string &value : m_context.valuesBefore(ValueStage::Map)) {
            const auto [place, isNew] = places.try_emplace(value, m_seen.size());
            if (isNew)
                m_seen.emplace_back(value, 0);
            ++m_seen[place->second].second;
        }
        std::ranges::stable_sort(m_seen, std::greater(), &std::pair<std::string, int>::second);
    }
    readIndividuals();
    refresh();
}

void MapModel::readIndividuals()
{
    const auto vocabulary = m_context.ontologies.vocabulary();
    Definition::Iris range;
    for (const std::string &property : m_context.step().iris(key::property)) {
        const auto classes = vocabulary->rangeOf(property).classes;
        range.insert(classes.begin(), classes.end());
    }
    m_individuals.clear();
    m_labelled.clear();
    std::vector<std::string> unfit;
    for (const Definition *individual : vocabulary->terms(TermKind::Individual)) {
        const auto isInRange = [&](const std::string &type) { return range.contains(type); };
        if (!range.empty() && !range.contains("")
            && std::ranges::none_of(vocabulary->withAncestors(individual->types, TermKind::Class), isInRange)) {
            unfit.push_back(individual->iri);
            continue;
        }
        m_individuals.push_back(individual->iri);
        for (const QString &label :
             individual->labels.isEmpty() ? QStringList{individual->label({})} : individual->labels.values()) {
            std::string &holder =
                m_labelled.try_emplace(keyOfLabel(label.toStdString()), individual->iri).first->second;
            if (holder != individual->iri)
                holder.clear();
        }
    }
    m_individuals.insert(m_individuals.end(), unfit.begin(), unfit.end());
}

void MapModel::refresh()
{
    std::vector<Row> rows;
    std::unordered_map<std::string, size_t> places;
    const auto rowOf = [&](const std::string &value) -> Row & {
        const auto [place, isNew] = places.try_emplace(value, rows.size());
        return isNew ? rows.emplace_back(Row{value}) : rows[place->second];
    };
    if (isUsable()) {
        for (const auto &[value, count] : m_seen)
            rowOf(value).count = count;
        if (const Json &map = m_context.step()[key::map]; map.is_object()) {
            for (const auto &entry : map.items())
                rowOf(entry.key()).target.emplace(entry.value());
        }
        rowOf(anyOther);
        std::stable_partition(rows.begin(), rows.end(), [](const Row &row) { return row.value != anyOther; });
    }
    for (Row &row : rows) {
        if (const auto found = m_labelled.find(keyOfLabel(row.value)); !row.target && found != m_labelled.end())
            row.offer = found->second;
    }
    // A reset would lose the user's place, and what she is typing.
    const bool isSameStep = std::exchange(m_step, m_context.document.selection()) == m_context.document.selection();
    if (isSameStep && !rows.empty() && std::ranges::equal(rows, m_rows, {}, &Row::value, &Row::value)) {
        m_rows = std::move(rows);
        emit dataChanged(index(0, 0), index(rowCount() - 1, TargetColumn));
    } else {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    }
    emit refreshed();
}

QString MapModel::nameOf(const std::string &iri) const
{
    const QString name = toQt(Terms(m_context.document.scenario()).compact(iri));
    const Definition *definition = m_context.ontologies.vocabulary()->find(iri);
    if (!definition || definition->labels.isEmpty())
        return name;
    return QString("%1 (%2)").arg(definition->label(QLocale().uiLanguages()).simplified(), name);
}

QStringList MapModel::individuals() const
{
    return transformed<QStringList>(m_individuals, [this](const std::string &iri) { return nameOf(iri); });
}

QString MapModel::textOfTarget(const Row &row) const
{
    if (!row.target || !row.target->is_string())
        return {};
    const std::string text = row.target->get<std::string>();
    const std::string iri = Terms(m_context.document.scenario()).prefixes().expand(text).value_or(text);
    return m_context.step().givesIris() && m_context.ontologies.vocabulary()->find(iri) ? nameOf(iri) : toQt(text);
}

QString MapModel::warningOn(const Row &row) const
{
    if (!m_context.step().givesIris() || row.value.empty())
        return {};
    if (!row.target)
        return row.value == anyOther || m_rows.back().target || !m_context.step()[key::map].is_object()
                   ? QString()
                   : tr("Without an entry, this value makes no IRI.");
    const std::string text = row.target->is_string() ? row.target->get<std::string>() : "";
    const bool isIri = text.empty() || isFullIri(text) || Terms(m_context.document.scenario()).prefixes().expand(text);
    return isIri ? QString() : tr("This is no individual, so it would be read as a link on the page.");
}

int MapModel::offerCount() const
{
    return int(std::ranges::count_if(m_rows, [](const Row &row) { return !row.offer.empty(); }));
}

void MapModel::acceptOffers()
{
    Targets targets;
    for (const Row &row : m_rows) {
        if (!row.offer.empty())
            targets[row.value] = row.offer;
    }
    if (!targets.empty())
        mapToIndividuals(targets);
}

void MapModel::mapToIndividuals(const Targets &targets)
{
    const Path step = m_step;
    m_context.document.edit(tr("Map to Individuals"), [&](Json &scenario) {
        const Terms terms(scenario);
        // As a link, a bare name would be resolved against the page.
        for (const auto &target : targets)
            editable(scenario, childPath(step, "map"))[target.first] = terms.prefixes().compact(target.second);
        StepEditor(scenario, step).setType("iri");
        StepEditor(scenario, step).remove({key::locale});
        return step;
    });
}

void MapModel::setEntry(const std::string &value, const std::optional<Json> &target)
{
    const Path step = m_step;
    m_context.document.edit(tr("Change the Map"), [&](Json &scenario) {
        Json map = StepRef(scenario, step)[key::map];
        if (target)
            map[value] = *target;
        else if (map.is_object())
            map.erase(value);
        StepEditor(scenario, step).set(key::map, map.empty() ? Json() : map);
        return step;
    });
}

QVariant MapModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Value"), tr("Seen"), tr("Becomes")}.value(section);
}

QVariant MapModel::data(const QModelIndex &index, int role) const
{
    const Row &row = m_rows[size_t(index.row())];
    const auto aside = [role](const QString &text) -> QVariant {
        if (role == Qt::ForegroundRole)
            return QApplication::palette().placeholderText();
        return role == Qt::DisplayRole ? text : QVariant();
    };
    if (index.column() == CountColumn)
        return role == Qt::DisplayRole && row.count > 0 ? row.count : QVariant();
    if (index.column() == ValueColumn) {
        if (row.value == anyOther)
            return aside(tr("any other value"));
        if (role == Qt::ToolTipRole)
            return toolTipText(toQt(row.value));
        return role == Qt::DisplayRole ? shortened(toQt(row.value), 300) : QVariant();
    }
    switch (role) {
    case Qt::EditRole: return row.offer.empty() ? textOfTarget(row) : nameOf(row.offer);
    case Qt::DecorationRole: return warningOn(row).isEmpty() ? QVariant() : warningIcon();
    case Qt::ToolTipRole: return toolTipText(warningOn(row));
    case Qt::AccessibleDescriptionRole: return warningOn(row);
    default: break;
    }
    if (!row.offer.empty())
        return aside(tr("suggested: %1").arg(nameOf(row.offer)));
    if (row.target && row.target->is_null())
        return aside(tr("left out"));
    return role == Qt::DisplayRole ? textOfTarget(row) : QVariant();
}

Qt::ItemFlags MapModel::flags(const QModelIndex &index) const
{
    if (!index.isValid())
        return {};
    return (QAbstractTableModel::flags(index) | Qt::ItemIsDropEnabled)
        .setFlag(Qt::ItemIsEditable, index.column() == TargetColumn);
}

bool MapModel::setData(const QModelIndex &index, const QVariant &value, int)
{
    const Row row = m_rows[size_t(index.row())];
    const QString typed = value.toString().trimmed();
    const std::string text = typed.toStdString();
    emit noticed({});
    if (typed.isEmpty()) {
        setEntry(row.value, std::nullopt);
        return true;
    }
    if (typed == textOfTarget(row))
        return true;
    const Terms terms(m_context.document.scenario());
    auto iri = terms.prefixes().expand(text).value_or(text);
    if (const qsizetype listed = individuals().indexOf(typed); listed >= 0)
        iri = m_individuals[size_t(listed)];
    else if (const auto labelled = m_labelled.find(keyOfLabel(text));
             m_context.step().givesIris() && labelled != m_labelled.end())
        iri = labelled->second;

    if (contains(m_individuals, iri) || (m_context.step().givesIris() && isFullIri(iri))) {
        mapToIndividuals({{row.value, iri}});
    } else if (m_context.step().givesIris()) {
        emit noticed(tr("This step gives individuals, and “%1” names none. Choose one from the list, or make it with "
                        "Scenario > New Term.")
                         .arg(shortened(typed, 60)));
        return false;
    } else {
        setEntry(row.value, std::make_optional<Json>(text));
    }
    return true;
}

bool MapModel::canDropMimeData(const QMimeData *data, Qt::DropAction, int, int, const QModelIndex &parent) const
{
    return parent.isValid() && data->hasFormat(termMimeType)
           && DraggedTerm::fromBytes(data->data(termMimeType)).kind == TermKind::Individual;
}

bool MapModel::dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                            const QModelIndex &parent)
{
    if (!canDropMimeData(data, action, row, column, parent))
        return false;
    emit noticed({});
    mapToIndividuals({{m_rows[size_t(parent.row())].value, DraggedTerm::fromBytes(data->data(termMimeType)).iri}});
    return true;
}

} // namespace sowl
