#pragma once

#include "crawler/scenario/Json.h"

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

signals:
    /// `node` is the element's id in the tree that the crawl saw of the page at `address`.
    void originChosen(const sowl::Path &step, const std::string &address, uint32_t node);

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
