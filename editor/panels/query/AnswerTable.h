#pragma once

#include <QTableView>

#include <memory>

namespace sowl {

class AnswerModel;
struct CrawlResult;
struct QueryAnswer;

/// The rows of an answer, to read and to copy into a spreadsheet.
class AnswerTable : public QTableView
{
    Q_OBJECT

public:
    AnswerTable();

    /// The result gives the short names.
    void showAnswer(QueryAnswer answer, std::shared_ptr<const CrawlResult> result);
    /// With the names of the columns.
    void copyAll() const;

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void copySelection() const;

    AnswerModel *m_model;
};

} // namespace sowl
