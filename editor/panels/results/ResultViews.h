#pragma once

#include "ontology/RdfWriter.h"

#include <QPlainTextEdit>
#include <QTableView>
#include <QTimer>

class QLabel;

namespace sowl {

struct ChosenValue;
struct CrawlResult;
class IndividualsModel;

class TableView : public QTableView
{
    Q_OBJECT

public:
    TableView();

    void showResult(const CrawlResult &result);

signals:
    void originChosen(const sowl::ChosenValue &value);

protected:
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    size_t placeOfValueAt(const QModelIndex &cell, int x) const;
    void choose(const QModelIndex &cell, size_t place);

    IndividualsModel *m_model;
    QLabel *m_hint;
    QPersistentModelIndex m_chosenCell;
    size_t m_chosenPlace = 0;
};

/// Shows the start of a result at once, and adds the rest bit by bit while it is in sight.
class TriplesView : public QPlainTextEdit
{
    Q_OBJECT

public:
    TriplesView();

    void showResult(const CrawlResult &result);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void addText(size_t bytes);

    std::shared_ptr<const CrawlResult> m_rest; ///< While it has triples to add, from `m_next` on.
    size_t m_next = 0;
    std::string m_text;
    std::unique_ptr<RdfWriter> m_writer;
    QTimer m_adding;
};

} // namespace sowl
