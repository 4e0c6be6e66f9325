#include "tests/editor/Editor.h"
#include "tests/support/TextRows.h"

/// A term is dropped on one value of a list, and the editor chooses the type, the locale and the pattern.
class ValueFittingTest : public QObject
{
    Q_OBJECT

private slots:
    void readsAsTheCrawlerDoes_data()
    {
        sowl::addTextRows(
            {"language", "term", "value", "expected"},
            {{"local currency", "ru", "price", "1 450 руб.", "price=1450^decimal"},
             {"local currency in a sentence", "ja", "price", "税込 2,800円", "price=2800^decimal"},
             {"raised cents", "de", "price", "1.299<sup>90</sup> €", "price=1299.9^decimal"},
             {"raised cents in a sentence", "en", "price", "Only $24<sup>95</sup> each", "price=24.95^decimal"},
             {"loss", "en", "price", "($80.50)", "price=-80.5^decimal"},
             {"loss without a currency", "en", "count", "(80.00)", "count=(80.00)"},
             {"millions", "fr", "price", "1,2 M€", "price=1,2 M€"},
             {"millions in a sentence", "de", "price", "rund 1,2 Mio. Euro", "price=rund 1,2 Mio. Euro"},
             {"thousands of things", "en", "count", "12k readers", "count=12k readers"},
             {"unit", "en", "count", "12 m long", "count=12^integer"},
             {"marks against the currency", "en", "price", "From Rp 31.500", "price=From Rp 31.500"},
             {"marks of the page's language", "id", "price", "Mulai Rp 31.500", "price=31500^decimal"},
             {"local calendar", "th", "issued", "5 มีนาคม 2564", "issued=2021-03-05^date"},
             {"bare address", "en", "link", "office@rowers.example", "link=<office@rowers.example>"},
             {"set of pictures", "en", "link", "<img srcset='/a.png 1x, /b.png 2x' width=40 height=40>",
              "link=</a.png> link=</b.png>"}});
    }

    void keepsTheRegionForDatesInFigures()
    {
        Editor editor;
        editor.site.serve("/", "<!DOCTYPE html><html lang=en-GB><div class=book><p class=fact>17/11/2014</p></div>");
        editor.openScenario("{command: 'onto-elem', typeof: 'ex:Book', selector: '.book', steps: []}");
        editor.dragTermToPage("ex:issued", "=17/11");
        QCOMPARE(sowl::textOf(editor.at("/templates/0/steps/0/steps/0"), "locale"), "en-GB");
    }

    void readsAsTheCrawlerDoes()
    {
        QFETCH(QString, language);
        QFETCH(QString, term);
        QFETCH(QString, value);
        QFETCH(QString, expected);
        Editor editor;
        editor.site.serve("/", QString("<!DOCTYPE html><html lang=%1><meta charset=utf-8><div "
                                       "class=book><h2>Emma</h2><p class=fact style='width: fit-content'>%2</p></div>")
                                   .arg(language, value)
                                   .toUtf8());
        editor.openScenario("{command: 'onto-elem', typeof: 'ex:Book', selector: '.book', steps: []}");
        editor.dragTermToPage("ex:" + term, ".fact");
        QCOMPARE(recordsOf(editor.preview()).join("; "), "Book " + expected);
    }
};

EDITOR_TEST_MAIN(ValueFittingTest)
#include "ValueFittingTest.moc"
