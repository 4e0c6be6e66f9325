#pragma once

#include <QTextEdit>

namespace sowl {

class RecordsModel;

/// One row of the table, whole.
class RecordCard : public QTextEdit
{
    Q_OBJECT

public:
    RecordCard();

    void showRow(const RecordsModel &records, const QModelIndex &cell);
};

} // namespace sowl
