#include "tests/crawler/Crawling.h"
#include "tests/support/TextRows.h"

using namespace sowl;

/// Texts, numbers and addresses as pages write them. Each row has a document, the keys of one step, and its values.
class WrittenValuesTest : public QObject
{
    Q_OBJECT

    static void addRows(std::initializer_list<std::initializer_list<QString>> rows)
    {
        addTextRows({"document", "keys", "values", "warnings", "settings"}, rows);
    }

    static Crawled crawl(const QString &document, const QString &steps, const QString &settings = {})
    {
        Site site;
        site.settings = settings;
        const char *type = document.startsWith(u'<')   ? "text/html"
                           : document.startsWith(u'{') ? "application/json"
                                                       : "text/csv";
        site.serve("/", document.toUtf8(), type);
        return site.crawl(steps);
    }

    static void check(const QString &command = "value-of")
    {
        QFETCH(QString, document);
        QFETCH(QString, keys);
        QFETCH(QString, warnings);
        QFETCH(QString, settings);
        Crawled run = crawl(document,
                            QString("{command: 'onto-elem', about: 's', steps: [{command: '%1', property: 'p', %2}]}")
                                .arg(command, keys.replace("{of ", "{command: 'value-of', ")),
                            settings);
        COMPARE_MESSAGES(run.problems, warnings);
        QTEST(run.triples.join(u' ').remove("s p "), "values");
    }

private slots:
    void hiddenParts_data()
    {
        addRows({
            {"style", "<p><i style='color: red; DISPLAY : None !important'>2</i>412", "selector: 'p'", "'412'"},
            {"style that is taken back", "<p><i style='display:none;display:inline'>a</i>b", "selector: 'p'", "'ab'"},
            {"other property", "<p><i style='--display:none'>a</i>b", "selector: 'p'", "'ab'"},
            {"attribute", "<div>a<p hidden>b</p>c</div>", "selector: 'div'", "'ac'"},
            {"picture", "<p><svg><title>pin</title><desc>A pin</desc><text>1</text></svg> Orby", "selector: 'p'",
             "'1 Orby'"},
            {"named", "<p><i hidden>a<b hidden>b</b></i>c", "selector: 'i, b'", "'a' 'b'"},
            {"all", "<p>Long <span hidden>story</span>", "selector: 'p', content: 'all'", "'Long story'"},
            {"lines", "<div>a<p hidden>b</p><p>c</div>", "selector: 'div', content: 'lines'", "'a' 'c'"},
            {"markup", "<p>a<i hidden>b</i>", "selector: 'p', content: 'html'", "'a<i hidden=\"\">b</i>'"},
        });
    }

    void hiddenParts() { check(); }

    void digitsApart_data()
    {
        const char *number = "selector: 'p', type: 'xsd:decimal'";
        const char *apart = "as two numbers";
        addRows({
            {"line break", "<p>120<br>135", number, "'120 135'", apart, "locale: 'cs'"},
            {"struck out", "<p><del>120</del> 135 Kč", number, "'120 135 Kč'", apart, "locale: 'cs'"},
            {"struck out, touching", "<p><s>120</s>135", number, "'120 135'", apart},
            {"struck by a style", "<p>135<i style='text-decoration:line-through'>120</i>", number, "'135 120'", apart},
            {"struck price before a number", "<p><del>120€</del>95", number, "'120€ 95'", "does not fit"},
            {"two elements", "<p><b>120</b> <i>135</i>", number, "'120 135'", apart, "locale: 'fr'"},
            {"set apart by a class", "<p><i class=key>2</i>412", number, "'2412'", apart},
            {"through a pattern", "<p>Now: 120<br>135 people",
             "selector: 'p', regexp: '[0-9][0-9 ]*[0-9]', type: 'xsd:integer'", "'120 135'", apart, "locale: 'cs'"},
            {"one of them by a pattern", "<p>1 200<br>135",
             "selector: 'p', regexp: '^[0-9] [0-9]+', type: 'xsd:integer'", "'1200'^^xsd:integer", "", "locale: 'cs'"},
            {"one of them left out", "<p><del>120</del> 135", "selector: 'p', except: 'del', type: 'xsd:integer'",
             "'135'^^xsd:integer"},
            {"as lines", "<p>1 200<br>135", "selector: 'p', content: 'lines', type: 'xsd:integer'",
             "'1200'^^xsd:integer '135'^^xsd:integer", "", "locale: 'cs'"},
            {"within a line", "<p><s>120</s> 135<br>7", "selector: 'p', content: 'lines', type: 'xsd:integer'",
             "'120 135' '7'^^xsd:integer", apart, "locale: 'cs'"},
            {"in a cell", "a,b\n\"120\n135\",x\n", "selector: 'cell:eq(0)', type: 'xsd:integer'", "'120 135'", apart,
             "locale: 'cs'"},
            {"in a string", R"({"a": "120\n135"})", "selector: {type: 'jsonpath', value: 'a'}, type: 'xsd:integer'",
             "'120 135'", apart, "locale: 'cs'"},
            {"wrapped source", "<p>1\n  234", number, "'1234'^^xsd:decimal", "", "locale: 'cs'"},
            {"space in an element", "<p>1<span class=gap>&nbsp;</span>234", number, "'1234'^^xsd:decimal", "",
             "locale: 'cs'"},
            {"emphasis", "<p><mark>20</mark>24", number, "'2024'^^xsd:decimal"},
            {"footnote", "<p>412<sup>3</sup>", number, "'412³'", "does not fit"},
            {"linked footnote", "<p>$412<a href=#n><sup>12</sup></a>", number, "'$412 12'", apart},
            {"picture between", "<p>12<img alt=->345", number, "'12 345'", apart},
            {"unseen zeros", "<p><i style='visibility: hidden'>00</i>412", number, "'412'^^xsd:decimal"},
            {"pair in an element", "<p><b>24</b>95", number, "'2495'", apart},
            {"group in an element", "<p><span>1</span><span>234</span>", number, "'1234'^^xsd:decimal"},
            {"cents after a raised sign between", "<p>24<sup>€</sup>95", number, "'24.95'^^xsd:decimal", "",
             "locale: 'fr'"},
            {"footnote first", "<p><sup>1</sup>412", number, "'1 412'", apart},
            {"footnote and a pattern", "<p>412<sup>3</sup>", "selector: 'p', regexp: '[0-9]+', type: 'xsd:integer'",
             "'412'^^xsd:integer"},
            {"as text", "<p>10<sup>6</sup> m<sup>2</sup>, 101<sub>2</sub>", "selector: 'p'", "'10⁶ m2, 101₂'"},
            {"cents", "<p>$1,299<sup>90</sup>", number, "'1299.9'^^xsd:decimal"},
            {"cents after a raised sign", "<p><sup>$</sup>24<sup>95</sup>", number, "'24.95'^^xsd:decimal"},
            {"cents before the sign", "<p>1.299<sup>90</sup> €", number, "'1299.9'^^xsd:decimal", "", "locale: 'de'"},
            {"cents with the sign", "<p>24<sup>90 zł</sup>", number, "'24.9'^^xsd:decimal", "", "locale: 'pl'"},
            {"cents after the sign", "<p>24€<sup>95</sup>", number, "'24.95'^^xsd:decimal", "", "locale: 'fr'"},
            {"cents after the mark", "<p>24,<sup>95</sup>", number, "'24.95'^^xsd:decimal", "", "locale: 'nl'"},
            {"cents by a style sheet", "<p>299<span class=c>90</span> Kč", number, "'299.9'^^xsd:decimal", "",
             "locale: 'cs'"},
            {"cents and a pattern", "<p>Only $24<sup>95</sup> each",
             "selector: 'p', regexp: '[0-9.]+', type: 'xsd:decimal'", "'24.95'^^xsd:decimal"},
            {"cents of no price", "<p>24<small>95</small>", number, "'2495'", apart},
        });
    }

    void digitsApart() { check(); }

    void addresses_data()
    {
        const char *link = "selector: 'p', type: 'iri'";
        addRows({
            {"www", "<p>WWW.Rowers.example/Club", link, "http://www.rowers.example/Club"},
            {"host", "<p>mlyn.cz", link, "http://mlyn.cz/"},
            {"host with a port and a query", "<p>rowers.co.za:8080?a=1", link, "http://rowers.co.za:8080/?a=1"},
            {"mail", "<p>ida.marsh+club@rowers.org", link, "mailto:ida.marsh+club@rowers.org"},
            {"part of a text", "<p>Web: www.rowers.org", "selector: 'p', regexp: ' (.*)', type: 'iri'",
             "http://www.rowers.org/"},
            {"string", R"({"a": "www.rowers.org"})", "selector: {type: 'jsonpath', value: 'a'}, type: 'iri'",
             "http://www.rowers.org/"},
            {"files", "<p>index.html<p>data.zip<p>logo@2x.png<p>v1.2/a.org", link,
             "/data.zip /index.html /logo@2x.png /v1.2/a.org"},
            {"in a sentence's marks", "<p>(www.a.org)<p>b@b.org.<p>&lt;https://c.org/x&gt;", link,
             "http://www.a.org/ https://c.org/x mailto:b@b.org"},
            {"file's ending below a public name", "<p>firma.com.py", link, "http://firma.com.py/"},
            {"file with spaces", "<p>Annual report.pdf<p>a/b c", link, "/Annual%20report.pdf /a/b%20c"},
            {"several", "<p>a@a.org; b@b.org<p>www.a.org, www.b.org<p>Web: a.org", link, "",
             "not one address\nnot one address\nnot one address"},
            {"none", "<p>n/a<p>-<p>keine Angabe<p>a(at)a.org<p>http//a.org", link, "",
             "no address\nno address\nno address\nno address\nno address"},
            {"picture with a space", "<img srcset='my pic.jpg 480w 320h, b.jpg'>",
             "selector: 'img @srcset', type: 'iri'", "/b.jpg /my%20pic.jpg"},
            {"attribute", "<a href=www.rowers.org>", "selector: 'a @href', type: 'iri'", "/www.rowers.org"},
            {"pictures", "<img srcset='a.jpg, /w_2,h_3/b.jpg 2x,c.jpg\n900w'>", "selector: 'img @srcset', type: 'iri'",
             "/a.jpg /c.jpg /w_2,h_3/b.jpg"},
            {"pictures loaded later", "<img data-srcset='a.jpg 1x, b.jpg 2x'>",
             "selector: 'img', attribute: 'data-srcset', type: 'iri'", "/a.jpg /b.jpg"},
            {"one picture by a pattern", "<img srcset='a.jpg 1x, b.jpg 2x'>",
             "selector: 'img @srcset', regexp: '([^ ]+) 2x', type: 'iri'", "/b.jpg"},
            {"pictures as text", "<img srcset='a.jpg 1x, b.jpg 2x'>", "selector: 'img @srcset'",
             "'a.jpg 1x, b.jpg 2x'"},
        });
    }

    void addresses() { check(); }

    void findsASheetsCellsByEitherHeader()
    {
        const Crawled run = crawl("Town,People,\n,Men,Women\nOrby,1,2\n",
                                  "{command: 'onto-elem', selector: 'row', about: 's', steps: [{command: 'value-of', "
                                  "property: 'all', selector: {type: 'column', value: 'people'}}, {command: "
                                  "'value-of', property: 'men', selector: {type: 'column', value: 'Men'}}]}");
        QCOMPARE(run.triples, QStringList({"s all '1'", "s all '2'", "s men '1'"}));
    }

    void followsEachPictureOfASet()
    {
        Site site;
        site.serve("/", "<img srcset='a 1x, b 2x'>");
        site.serve("/a", "<p>small");
        site.serve("/b", "<p>large");
        site.otherTemplates = "{name: 't', steps: [{command: 'value-of', selector: 'p', property: 'p'}]}";
        const Crawled run = site.crawl("{command: 'onto-elem', about: 's', steps: [{command: 'call-template', name: "
                                       "'t', selector: 'img', attribute: 'srcset'}]}");
        QCOMPARE(run.triples, QStringList({"s p 'large'", "s p 'small'"}));
    }

    void wholeNumberInIri_data()
    {
        addTextRows({"number", "about", "type", "iri"},
                    {{"pattern", "101.0", "'t/{id}'", "", "t/101"},
                     {"exponent", "1.01e2", "'t/{id}'", "", "t/101"},
                     {"double", "101", "'t/{id}'", "xsd:double", "t/101"},
                     {"fraction", "1.5", "'t/{id}'", "", "t/1.5"},
                     {"string", "\"1.0\"", "'t/{id}'", "", "t/1.0"},
                     {"command", "101.0", "%1", "", "101"},
                     {"joined", "101.0", "{command: 'function', name: 'conc', params: ['t/', %1]}", "", "t/101"}});
    }

    void wholeNumberInIri()
    {
        QFETCH(QString, number);
        QFETCH(QString, about);
        QFETCH(QString, type);
        const QString keys = "command: 'value-of', selector: {type: 'jsonpath', value: 'id'}";
        const Crawled run =
            crawl("{\"id\": " + number + '}',
                  QString("{command: 'onto-elem', about: %1, steps: [{%2, property: 'id', type: '%3'}]}")
                      .arg(about.replace("%1", '{' + keys + '}'), keys, type));
        QCOMPARE(run.triples.size(), 1);
        QTEST(run.triples.front().section(u' ', 0, 0), "iri");
    }

    void parseDate_data()
    {
        const char *page = "<p>01.05.2024 14:30";
        addRows({
            {"date", page, "name: 'parseDate', params: ['dd.MM.yyyy HH:mm', {of selector: 'p'}]",
             "'2024-05-01'^^xsd:date"},
            {"moment", page,
             "name: 'parseDate', params: ['dd.MM.yyyy HH:mm', {of selector: 'p'}], type: 'xsd:dateTime'",
             "'2024-05-01T14:30:00'^^xsd:dateTime"},
            {"time", page, "name: 'parseDate', params: ['dd.MM.yyyy HH:mm', {of selector: 'p'}], type: 'xsd:time'",
             "'14:30:00'^^xsd:time"},
            {"month", "<p>May 2024",
             "name: 'parseDate', params: ['MMMM yyyy', {of selector: 'p'}], type: 'xsd:gYearMonth'",
             "'2024-05'^^xsd:gYearMonth"},
        });
    }

    void parseDate() { check("function"); }

    void parseDateInsideAnotherStep_data()
    {
        addRows({{"moment", "<p>01.05.2024 14:30",
                  "value: {command: 'function', name: 'parseDate', params: ['dd.MM.yyyy HH:mm', {of selector: 'p'}]}, "
                  "type: 'xsd:dateTime'",
                  "'2024-05-01T14:30:00'^^xsd:dateTime"}});
    }

    void parseDateInsideAnotherStep() { check(); }
};

QTEST_GUILESS_MAIN(WrittenValuesTest)
#include "WrittenValuesTest.moc"
