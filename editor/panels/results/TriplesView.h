#pragma once

#include "ontology/RdfWriter.h"

#include <QPlainTextEdit>
#include <QTimer>

namespace sowl {

struct CrawlResult;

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
