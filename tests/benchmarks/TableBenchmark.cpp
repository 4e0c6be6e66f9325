// Times Records and Triples on a large result, beside a plain QTableView whose model costs nothing.
// Usage: TableBenchmark [TRIPLES]    Times are the window thread's CPU time, so other programs hardly change them.

#include "editor/model/records/CrawlResult.h"
#include "editor/panels/records/RecordsView.h"
#include "editor/panels/results/TriplesView.h"

#include <QApplication>
#include <QHeaderView>
#include <QScrollBar>
#include <QTest>

#include <ctime>

using namespace sowl;

namespace {

constexpr QSize viewSize(1200, 700);
constexpr int rounds = 5;
constexpr int frames = 400;

class Timings
{
public:
    void measure(const std::function<void()> &work)
    {
        const double start = now();
        work();
        const double time = now() - start;
        m_all.insert(std::ranges::upper_bound(m_all, time), time);
    }
    double median() const { return m_all[m_all.size() / 2]; }
    double worst() const { return m_all.back(); }

private:
    static double now()
    {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
    }

    std::vector<double> m_all; ///< Milliseconds, sorted.
};

/// Shows the same texts in every screenful, so that it has as much to paint and nothing to look up.
class PlainModel : public QAbstractTableModel
{
public:
    explicit PlainModel(const QAbstractItemModel &sample) : m_rows(sample.rowCount()), m_texts(sample.columnCount())
    {
        for (int column = 0; column < sample.columnCount(); ++column)
            m_texts[column] = sample.index(m_rows / 2, column).data().toString();
    }

    int rowCount(const QModelIndex &) const override { return m_rows; }
    int columnCount(const QModelIndex &) const override { return int(m_texts.size()); }
    QVariant data(const QModelIndex &index, int role) const override
    {
        return role == Qt::DisplayRole ? m_texts[index.column()] : QVariant();
    }

private:
    int m_rows;
    QStringList m_texts;
};

/// Books with ten triples each, one of which is the link to the book from a single catalogue.
CrawlResult books(size_t triples)
{
    const Namespace own{"http://example.org/data/"};
    CrawlResult result{.outcome = Outcome::Complete, .base = own(""), .prefixes = Prefixes::standard()};
    for (size_t index = 0; result.triples.size() < triples; ++index) {
        const std::string number = std::to_string(index);
        const Term book = Term::iri(own("Book-" + digestOf(index).hex()));
        result.triples.insert(
            result.triples.end(),
            {{Term::iri(own("catalogue")), own("lists"), book},
             {book, rdf("type"), Term::iri(own("Book"))},
             {book, own("title"), Term::literal("Příběh číslo " + number, {}, "cs")},
             {book, own("price"), Term::literal(number + ".50", xsd("decimal"))},
             {book, own("pages"), Term::literal(number, xsd("integer"))},
             {book, own("published"), Term::literal("2014-05-21", xsd("date"))},
             {book, own("tag"), Term::literal("history")},
             {book, own("tag"), Term::literal("tag " + number)},
             {book, own("page"), Term::iri("https://books.example/" + number)},
             {book, own("summary"), Term::literal("A sentence that is too long for its cell, about book " + number)}});
    }
    return result;
}

void open(QWidget &view)
{
    view.resize(viewSize);
    view.show();
    if (!QTest::qWaitForWindowExposed(&view))
        qFatal("the window does not open");
}

/// Each frame jumps to other rows, as dragging the scroll bar does, so all of it is painted anew.
void scrollTo(QAbstractScrollArea &view, int frame)
{
    view.verticalScrollBar()->setValue(int(qint64(view.verticalScrollBar()->maximum()) * frame / frames));
    view.repaint();
}

void print(const char *name, const Timings &own, const Timings *peer = nullptr)
{
    std::printf("%-38s %7.1f %7.1f", name, own.median(), own.worst());
    if (peer)
        std::printf(" %7.1f %7.1f %7.2f", peer->median(), peer->worst(), own.median() / peer->median());
    std::printf("\n");
}

void measureTable(const CrawlResult &result)
{
    RecordsView table;
    const auto show = [&] { table.setTable(result.shared(), &result.records.back()); };
    QTableView peer;
    open(table);
    open(peer);
    Timings showing;
    Timings peerShowing;
    show();
    PlainModel plain(*table.model());
    peer.setWordWrap(false);
    peer.verticalHeader()->setDefaultSectionSize(table.verticalHeader()->defaultSectionSize());
    for (int round = 0; round < rounds; ++round) {
        showing.measure([&] {
            show();
            table.repaint();
        });
        peer.setModel(nullptr);
        peerShowing.measure([&] {
            peer.setModel(&plain);
            for (int column = 0; column < table.model()->columnCount(); ++column)
                peer.setColumnWidth(column, table.columnWidth(column));
            peer.repaint();
        });
        QApplication::processEvents();
    }
    print("Records: showing the result", showing, &peerShowing);

    Timings scrolling;
    Timings peerScrolling;
    for (int frame = frames; frame >= 0; --frame) {
        scrolling.measure([&] { scrollTo(table, frame); });
        peerScrolling.measure([&] { scrollTo(peer, frame); });
        QApplication::processEvents();
    }
    print("Records: a frame of scrolling", scrolling, &peerScrolling);
}

void measureTriples(const CrawlResult &result)
{
    TriplesView view;
    open(view);
    Timings showing;
    for (int round = 0; round < rounds; ++round) {
        showing.measure([&] {
            view.showResult(result);
            view.repaint();
        });
    }
    print("Triples: showing the result", showing);
    Timings filling;
    while (size_t(view.blockCount()) < result.triples.size())
        filling.measure([] { QApplication::processEvents(); });
    print("Triples: a pause while the rest comes", filling);
    Timings replacing;
    replacing.measure([&] { view.showResult(result); });
    print("Triples: replacing the whole of it", replacing);
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const size_t triples = QApplication::arguments().value(1, "100000").toULong();
    std::shared_ptr<const CrawlResult> result;
    Timings layout;
    for (int round = 0; round < rounds; ++round) {
        CrawlResult fresh = books(std::max<size_t>(triples, 10'000));
        result.reset();
        layout.measure([&] { result = CrawlResult::sealed(std::move(fresh)); });
    }
    std::printf("%zu triples; milliseconds\n%-38s %7s %7s %7s %7s %7s\n", result->triples.size(), "", "median", "worst",
                "peer", "worst", "ratio");
    print("Layout, on the crawl's thread", layout);
    measureTable(*result);
    measureTriples(*result);
}
