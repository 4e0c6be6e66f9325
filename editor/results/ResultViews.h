#pragma once

#include <QPlainTextEdit>
#include <QTableView>

namespace sowl {

struct CrawlResult;
class Hint;
class IndividualsModel;

class TableView : public QTableView
{
    Q_OBJECT

public:
    explicit TableView(QWidget *parent = nullptr);

    void showResult(const CrawlResult &result);

private:
    IndividualsModel *m_model;
    Hint *m_hint;
};

class TriplesView : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit TriplesView(QWidget *parent = nullptr);

    void showResult(const CrawlResult &result);
};

} // namespace sowl
