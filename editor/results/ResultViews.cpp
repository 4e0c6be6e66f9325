#include "editor/results/ResultViews.h"

#include "editor/Hint.h"
#include "editor/results/CrawlJob.h"
#include "editor/results/IndividualsModel.h"

#include <QFontDatabase>
#include <QHeaderView>

namespace sowl {

TableView::TableView(QWidget *parent)
    : QTableView(parent), m_model(new IndividualsModel(this)),
      m_hint(new Hint(tr("Press Preview to see a row for each individual."), viewport()))
{
    setObjectName("table");
    setAccessibleName(tr("Table"));
    setModel(m_model);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setResizeContentsPrecision(50);
}

void TableView::showResult(const CrawlResult &result)
{
    constexpr int widestAtFirst = 240;
    m_model->setTriples(result.triples, result.prefixes, result.base);
    m_hint->setVisible(m_model->rowCount() == 0);
    resizeColumnsToContents();
    for (int column = 0; column < m_model->columnCount(); ++column)
        setColumnWidth(column, std::min(columnWidth(column), widestAtFirst));
}

TriplesView::TriplesView(QWidget *parent) : QPlainTextEdit(parent)
{
    setObjectName("triples");
    setAccessibleName(tr("Triples"));
    setReadOnly(true);
    setAcceptDrops(false);
    setLineWrapMode(NoWrap);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setPlaceholderText(tr("Press Preview to see the result as Turtle."));
}

void TriplesView::showResult(const CrawlResult &result)
{
    // What several pages say of one individual is easier to read in one place.
    std::unordered_map<std::string_view, size_t> placeOfSubject;
    std::vector<const Triple *> triples;
    for (const Triple &triple : result.triples) {
        placeOfSubject.try_emplace(triple.subject.text, placeOfSubject.size());
        triples.push_back(&triple);
    }
    std::ranges::stable_sort(triples, {}, [&](const Triple *triple) { return placeOfSubject[triple->subject.text]; });

    std::string turtle;
    const auto writer = RdfWriter::create(RdfFormat::Turtle, result.prefixes, turtle);
    for (const Triple *triple : triples) {
        if (const Failure failure = writer->write(*triple))
            return setPlainText(failure->message);
    }
    writer->finish();
    setPlainText(triples.empty() ? QString() : toQt(turtle));
}

} // namespace sowl
