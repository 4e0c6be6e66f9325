#pragma once

#include "ontology/Prefixes.h"
#include "ontology/Term.h"

#include <QAbstractTableModel>

namespace sowl {

/// Triples as one row for each individual and one column for each property. Declarations are left out.
class IndividualsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTriples(const std::vector<Triple> &triples, const Prefixes &prefixes, const std::string &base);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row
    {
        std::string subject;
        std::map<std::string, std::vector<Term>> values;
        std::vector<std::string> properties; ///< In the order in which they came.
    };

    QString shortNameOf(const std::string &iri) const;
    QString spelled(const Term &term, bool withType) const;

    Prefixes m_prefixes;
    std::string m_base;
    std::vector<Row> m_rows;
    std::vector<std::string> m_properties;
};

} // namespace sowl
