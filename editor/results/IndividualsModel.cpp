#include "editor/results/IndividualsModel.h"

#include "editor/PlainText.h"
#include "ontology/Ascii.h"
#include "ontology/Result.h"

#include <set>

namespace sowl {
namespace {

constexpr qsizetype longestCell = 300;

bool declares(const Triple &triple)
{
    return triple.predicate == rdf("type")
           && isOneOf(owl.nameOf(triple.object.text), {"Ontology", "Class", "DatatypeProperty", "ObjectProperty"});
}

} // namespace

void IndividualsModel::setTriples(const std::vector<Triple> &triples, const Prefixes &prefixes, const std::string &base)
{
    beginResetModel();
    m_prefixes = prefixes;
    m_base = base;
    m_rows.clear();
    std::set<std::string> declared;
    for (const Triple &triple : triples) {
        if (declares(triple))
            declared.insert(triple.subject.text);
    }
    std::unordered_map<std::string, size_t> rowOf;
    for (const Triple &triple : triples) {
        if (declared.contains(triple.subject.text))
            continue;
        const auto [place, isNew] = rowOf.try_emplace(triple.subject.text, m_rows.size());
        Row &row = isNew ? m_rows.emplace_back(Row{triple.subject.text}) : m_rows[place->second];
        if (!row.values.contains(triple.predicate))
            row.properties.push_back(triple.predicate);
        row.values[triple.predicate].push_back(triple.object);
    }

    // Individuals of one class stand together, and so do their columns.
    const auto classOf = [](const Row &row) {
        const auto types = row.values.find(rdf("type"));
        return types == row.values.end() ? std::string() : types->second.front().text;
    };
    std::map<std::string, size_t> placeOfClass;
    for (const Row &row : m_rows)
        placeOfClass.try_emplace(classOf(row), placeOfClass.size());
    std::ranges::stable_sort(m_rows, {}, [&](const Row &row) { return placeOfClass[classOf(row)]; });
    m_properties.clear();
    for (const Row &row : m_rows) {
        std::ranges::copy_if(row.properties, std::back_inserter(m_properties),
                             [this](const std::string &property) { return !contains(m_properties, property); });
    }
    endResetModel();
}

int IndividualsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() || m_rows.empty() ? 0 : int(m_properties.size()) + 1;
}

QString IndividualsModel::shortNameOf(const std::string &iri) const
{
    const std::string name = m_prefixes.compact(iri);
    return toQt(name.starts_with(m_base) && name != m_base ? name.substr(m_base.size()) : name);
}

QString IndividualsModel::spelled(const Term &term, bool withType) const
{
    if (!term.isLiteral())
        return withType ? toQt(term.text) : shortNameOf(term.text);
    const std::string type = term.language.empty() ? m_prefixes.compact(term.datatype) : term.language;
    return withType && !type.empty() ? tr("%1 (%2)").arg(toQt(term.text), toQt(type)) : toQt(term.text);
}

QVariant IndividualsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const Row &row = m_rows[index.row()];
    const bool isToolTip = role == Qt::ToolTipRole;
    QStringList texts;
    if (size_t(index.column()) == m_properties.size()) {
        texts.append(spelled(Term::iri(row.subject), isToolTip));
    } else if (const auto values = row.values.find(m_properties[index.column()]); values != row.values.end()) {
        for (const Term &value : values->second)
            texts.append(spelled(value, isToolTip));
    }
    return isToolTip ? toolTipText(texts.join(u'\n')) : shortened(texts.join(" | "), longestCell);
}

QVariant IndividualsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return QAbstractTableModel::headerData(section, orientation, role);
    return size_t(section) < m_properties.size() ? shortNameOf(m_properties[section]) : tr("IRI");
}

} // namespace sowl
