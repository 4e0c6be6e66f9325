#include "crawler/base/Url.h"

#include <QTest>

using namespace sowl;

class UrlTest : public QObject
{
    Q_OBJECT

private slots:
    void resolvesAsBrowsersDo_data()
    {
        // The expected addresses are those of the WHATWG URL standard; an empty one is a failure.
        const std::vector<std::array<QString, 3>> rows{
            {"http://127.0.0.1:8080/a/b.html?q=/1#top", "/x", "http://127.0.0.1:8080/x"},
            {"http://127.0.0.1:8080/a/b.html?q=/1#top", "x", "http://127.0.0.1:8080/a/x"},
            {"http://127.0.0.1:8080/a/b.html?q=/1#top", "", "http://127.0.0.1:8080/a/b.html?q=/1"},
            {"http://127.0.0.1:8080/a/b.html?q=/1#top", "?p=2", "http://127.0.0.1:8080/a/b.html?p=2"},
            {"http://127.0.0.1:8080/a/b.html?q=/1#top", "#f", "http://127.0.0.1:8080/a/b.html?q=/1#f"},
            {"http://127.0.0.1:8080/a/b.html?q=/1#top", "../../x", "http://127.0.0.1:8080/x"},
            {"http://127.0.0.1:8080/a/b.html?q=/1#top", "./", "http://127.0.0.1:8080/a/"},
            {"http://127.0.0.1:8080/a/b.html?q=/1#top", "..", "http://127.0.0.1:8080/"},
            {"http://127.0.0.1:8080/a/b.html?q=/1#top", "//example.org/x", "http://example.org/x"},
            {"http://127.0.0.1:8080/a/b.html?q=/1#top", "\\x\\y", "http://127.0.0.1:8080/x/y"},
            {"http://127.0.0.1:8080/a/b.html?q=/1#top", "http:x", "http://127.0.0.1:8080/a/x"},
            {"http://127.0.0.1:8080/a/b.html?q=/1#top", "http://127.0.0.1:8080/x", "http://127.0.0.1:8080/x"},
            {"http://127.0.0.1:8080/a/b.html?q=/1#top", "https://example.org:443", "https://example.org/"},
            {"http://127.0.0.1:8080/a/b.html?q=/1#top", "  x y\n.html ", "http://127.0.0.1:8080/a/x%20y.html"},
            {"http://127.0.0.1:8080/a/b.html?q=/1#top", "%2e%2e/x", "http://127.0.0.1:8080/x"},
            {"http://127.0.0.1:8080/a/b.html?q=/1#top", "x?a b&c=\"d\"", "http://127.0.0.1:8080/a/x?a%20b&c=%22d%22"},
            {"http://127.0.0.1:8080/a/b.html?q=/1#top", "č.html?č#č",
             "http://127.0.0.1:8080/a/%C4%8D.html?%C4%8D#%C4%8D"},
            {"http://127.0.0.1:8080/a/b.html?q=/1#top", "http://[", ""},
            {"http://127.0.0.1:8080/a/b.html?q=/1#top", "mailto:a@example.org", "mailto:a@example.org"},
            {"https://user:pw@[::1]:8443", "/x", "https://user:pw@[::1]:8443/x"},
            {"https://user:pw@[::1]:8443", "x", "https://user:pw@[::1]:8443/x"},
            {"https://user:pw@[::1]:8443", "?p", "https://user:pw@[::1]:8443/?p"},
            {"http://example.org/a/", "HTTP://EXAMPLE.org:80/A", "http://example.org/A"},
            {"http://example.org/a/", "//háčky.example/x", "http://xn--hky-ela4t.example/x"},
            {"https://user:pw@example.org", "/@other.example/x", "https://user:pw@example.org/@other.example/x"},
            {"http://example.org/a/", "x?n=O'Neil #it's\x01.", "http://example.org/a/x?n=O%27Neil%20#it's%01."},
            {"http://example.org/a/", "x:y", "x:y"},
            {"http://example.org/a/", "a//b/../c", "http://example.org/a/a//c"},
            {"file:///data/site/list.html", "detail.html", "file:///data/site/detail.html"},
            {"file:///data/site/list.html", "/x", "file:///x"},
            {"file:///data/site/list.html", "../up.html", "file:///data/up.html"},
            {"file:///data/site/list.html", "?p=2", "file:///data/site/list.html?p=2"},
        };
        QTest::addColumn<QString>("base");
        QTest::addColumn<QString>("link");
        QTest::addColumn<QString>("expected");
        for (const auto &[base, link, expected] : rows)
            QTest::newRow(qPrintable(link + " on " + base)) << base << link << expected;
    }

    void resolvesAsBrowsersDo()
    {
        QFETCH(QString, base);
        QFETCH(QString, link);
        QFETCH(QString, expected);
        QCOMPARE(QString::fromStdString(resolveUrl(link.toStdString(), base.toStdString(), "UTF-8").value_or("")),
                 expected);
    }
};

QTEST_GUILESS_MAIN(UrlTest)
#include "UrlTest.moc"
