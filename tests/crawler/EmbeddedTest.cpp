#include "crawler/base/Reason.h"
#include "crawler/harvest/BuiltIns.h"
#include "crawler/harvest/embedded/Spelling.h"
#include "ontology/Prefixes.h"
#include "tests/support/TextRows.h"

#include <QThread>

using namespace sowl;

namespace {

using Extract = Result<Extracted> (*)(const ExtractorInput &);

/// A text that starts with an XML declaration is served as XML.
Result<Extracted> cropOf(Extract extract, const QString &text)
{
    const std::string bytes = text.toStdString();
    const std::string type = text.startsWith("<?xml") ? "application/xml" : "text/html";
    Result<Page> page = Page::parse(bytes, type + "; charset=utf-8", "http://ada:secret@site.test/dir/page#top", {});
    if (!page)
        return page.error();
    return extract({*page, type, bytes});
}

QString spelled(const Term &term)
{
    static const Prefixes prefixes = [] {
        Prefixes all = Prefixes::standard();
        all.set("s", "http://schema.org/");
        all.set("dc", "http://purl.org/dc/terms/");
        all.set("dc11", "http://purl.org/dc/elements/1.1/");
        all.set("og", "http://ogp.me/ns#");
        all.set("rdfa", "http://www.w3.org/ns/rdfa#");
        return all;
    }();
    if (term.isBlank())
        return "_:" + toQt(term.text);
    if (term.isLiteral()) {
        const QString text = u'\'' + toQt(term.text) + u'\'';
        if (!term.datatype.empty())
            return text + "^^" + spelled(Term::iri(term.datatype));
        return term.language.empty() ? text : text + u'@' + toQt(term.language);
    }
    const std::string name = prefixes.compact(term.text);
    if (name != term.text)
        return toQt(name);
    return u'<' + toQt(name).remove("http://site.test/dir/page").remove("http://site.test") + u'>';
}

QStringList linesOf(const Extracted &extracted)
{
    QStringList lines;
    for (const Triple &triple : extracted.triples)
        lines += spelled(triple.subject) + u' ' + spelled(Term::iri(triple.predicate)) + u' ' + spelled(triple.object);
    lines.sort();
    lines.removeDuplicates();
    return lines;
}

/// The row's triples have ` | ` between them, in any order.
void checkRow(Extract extract, const QString &prolog = {})
{
    QFETCH(QString, text);
    QFETCH(QString, triples);
    QFETCH(QString, warnings);
    const Result<Extracted> extracted = cropOf(extract, prolog + text);
    QVERIFY2(extracted, extracted ? "" : qPrintable(extracted.error().message));
    QStringList expected = triples.split(" | ", Qt::SkipEmptyParts);
    expected.sort();
    QCOMPARE(linesOf(*extracted).join(" | "), expected.join(" | "));
    COMPARE_MESSAGES(extracted->warnings, warnings);
}

void addRows(std::initializer_list<std::initializer_list<QString>> rows)
{
    addTextRows({"text", "triples", "warnings"}, rows);
}

/// `part` has a `%1` for its number.
QString numbered(const QString &part, int count)
{
    QString text;
    for (int number = 0; number < count; ++number)
        text += part.arg(number);
    return text;
}

Extract extractorNamed(const QString &name)
{
    return name == "RDFa" ? extractRdfa : name == "microdata" ? extractMicrodata : extractFeed;
}

} // namespace

class EmbeddedTest : public QObject
{
    Q_OBJECT

private slots:
    void readsRdfa_data()
    {
        addRows({
            {"empty links",
             "<p about=#a><img property=schema:image src=''><a property=schema:url href=' '>x</a>"
             "<a property=dc:source href=''></a><a property=schema:sameAs href=' /b c '></a>",
             "<#a> dc:source <> | <#a> s:sameAs </b%20c>"},
            {"a plain page", "<link rel=stylesheet href=a.css><nav role=main><a rel='nofollow next' href=b>b</a>"},
            {"a licence", "<a rel=LICENSE href=/cc>", "<> <http://www.w3.org/1999/xhtml/vocab#license> </cc>"},
            {"chaining", "<p about=#a typeof=schema:A rel=schema:r><i property=schema:p>1</i><a href=b rev=schema:v>",
             "<#a> rdf:type s:A | <#a> s:r _:b1 | _:b1 s:p '1' | </dir/b> s:v _:b1"},
            {"a vocabulary without its slash", "<p vocab=http://schema.org><a rel='nofollow url' href=/a>",
             "<> rdfa:usesVocabulary s: | <> s:url </a>"},
            {"prefixes end with their element",
             "<p prefix='X: http://e/ y:http://f/' xmlns:z=http://g/ property='x:a y:b z:c'>1<p property=x:d>2",
             "<> <http://e/a> '1' | <> <http://f/b> '1' | <> <http://g/c> '1'", "prefix \"x\" is not declared"},
            {"prefixes that pages leave undeclared",
             "<meta property=fb:app_id content=1><meta property=article:tag content=2>"
             "<meta property=twitter:card content=3><meta property=geo:lat content=4><meta property=geo:long "
             "content=5>",
             "<> <http://ogp.me/ns/fb#app_id> '1' | <> <http://ogp.me/ns/article#tag> '2'", "\"geo\""},
            {"an undeclared prefix in a subject", "<p about=dbr:Brno property=dc:title>B", "<dbr:Brno> dc:title 'B'",
             "taken for the scheme"},
            {"links",
             "<base href='/x/y#z'><a rel=dc:source href=' ..\\Žluť a\n?q=ř'></a><a rel=dc:source href=//háček.cz>",
             "</x/y> dc:source </Žluť%20a?q=ř> | </x/y> dc:source <http://háček.cz>"},
            {"languages",
             "<html lang=en_GB><p property=dc:a>1<p lang=de xml:lang=cs property=dc:b>2<p lang='' property=dc:c>3"
             "<p lang='{{ lang }}' property=dc:d>4<p property=dc:e datatype=xsd:string>5",
             "<> dc:a '1'@en-GB | <> dc:b '2'@cs | <> dc:c '3' | <> dc:d '4' | <> dc:e '5'", "\"{{ lang }}\""},
            {"times", "<time property=dc:a datetime=2024-02-29></time><time property=dc:b>2023-02-29</time>",
             "<> dc:a '2024-02-29'^^xsd:date | <> dc:b '2023-02-29'"},
            {"scripts are no text", "<p property=dc:a>1 <script>x</script><b>2</b>", "<> dc:a '1 2'"},
            {"a list belongs to the object around it",
             "<p rel=dc:r resource=#o><i property=dc:p inlist>1</i><a rel=dc:p inlist href=/2></a>",
             "<> dc:r <#o> | <#o> dc:p _:b1 | _:b1 rdf:first '1' | _:b1 rdf:rest _:b2 | _:b2 rdf:first </2> | "
             "_:b2 rdf:rest rdf:nil"},
            {"patterns that copy each other",
             "<link about=#a property=rdfa:copy resource=_:p>"
             "<p resource=_:p typeof=rdfa:Pattern><i property=dc:a>1</i><link property=rdfa:copy resource=_:q>"
             "<p resource=_:q typeof=rdfa:Pattern><i property=dc:b>2</i><link property=rdfa:copy resource=_:p>",
             "<#a> dc:a '1' | <#a> dc:b '2'"},
            {"markup",
             "<p property=dc:a datatype=rdf:XMLLiteral>a&lt;<b id='\"'><br></b><svg></svg>"
             "<p property=dc:b datatype=rdf:HTML>a&lt;<br><p property=dc:c datatype=rdf:XMLLiteral><b @click=x></b>",
             "<> dc:a 'a&lt;<b xmlns=\"http://www.w3.org/1999/xhtml\" id=\"&quot;\"><br></br></b>"
             "<svg xmlns=\"http://www.w3.org/2000/svg\"></svg>'^^rdf:XMLLiteral | <> dc:b 'a&lt;<br>'^^rdf:HTML",
             "not well-formed"},
            {"SVG",
             "<?xml version='1.0'?><svg xmlns='http://www.w3.org/2000/svg' xmlns:e='http://e/' xml:lang='cs'>"
             "<g xml:base='/b/'><title about='c' property='e:t'>T</title></g>"
             "<desc property='e:d' datatype='rdf:XMLLiteral'><g e:x='1'/></desc></svg>",
             "</b/c> <http://e/t> 'T'@cs | <> <http://e/d> "
             "'<g xmlns=\"http://www.w3.org/2000/svg\" xmlns:e=\"http://e/\" e:x=\"1\"></g>'^^rdf:XMLLiteral"},
            {"plain XML", "<?xml version='1.0'?><books><book><link rel='license' href='/cc'/></book></books>"},
        });
    }
    void readsRdfa() { checkRow(extractRdfa); }

    void readsMicrodata_data()
    {
        addRows({
            {"empty links",
             "<p itemscope itemtype=http://schema.org/A itemid=#a><link itemprop=image href=''>"
             "<a itemprop=url href=' '>x</a><a itemprop=sameAs href=' /b c '></a>",
             "<#a> rdf:type s:A | <#a> s:sameAs </b%20c>"},
            {"no item", "<p itemprop=name>1"},
            {"values",
             "<div lang=cs itemscope itemtype='http://schema.org/A http://schema.org/B' itemid=#a><b itemprop='a "
             "b'>1</b>"
             "<img itemprop=c src=ř.png><data itemprop=d value=2>x</data><meter itemprop=e value=.5></meter>"
             "<time itemprop=f datetime=PT1H>x</time><i itemprop=g content=9.5>$9.50</i><img itemprop=h src=''>",
             "<#a> rdf:type s:A | <#a> rdf:type s:B | <#a> s:a '1'@cs | <#a> s:b '1'@cs | <#a> s:c </dir/ř.png> | "
             "<#a> s:d '2'^^xsd:integer | <#a> s:e '.5'^^xsd:double | <#a> s:f 'PT1H'^^xsd:duration | "
             "<#a> s:g '9.5'@cs"},
            {"more types",
             "<p itemscope itemtype=http://schema.org/A itemid=''><link itemprop=additionalType href=/T>"
             "<meta itemprop=additionalType content=text>",
             "_:b1 rdf:type s:A | _:b1 rdf:type </T> | _:b1 s:additionalType </T> | _:b1 s:additionalType 'text'"},
            {"names that are no IRIs", "<p itemscope itemtype=schema.org/A><b itemprop='a og:b http://e/c'>1",
             "_:b1 <#a> '1' | _:b1 <http://e/c> '1'", "schema.org/A\nog:b"},
            {"reverse", "<p itemscope itemid=#a><link itemprop-reverse=r href=/b><b itemprop-reverse=r>1",
             "</b> <#r> <#a>"},
            {"a shared item",
             "<p itemscope itemid=#a itemref='x x gone'><p itemscope itemid=#b itemref=x>"
             "<p id=x itemprop=p itemscope><b itemprop=q>1",
             "<#a> <#p> _:b1 | <#b> <#p> _:b1 | _:b1 <#q> '1'", "\"gone\""},
            {"an outermost item with a property's name",
             "<p itemprop=mainEntity itemscope itemtype=http://schema.org/A>", "_:b1 rdf:type s:A"},
            {"a circle costs only its own item",
             "<div itemscope itemref=z><p id=x itemprop=p itemscope><b itemprop=q itemscope itemref=x></b></div>"
             "<div itemscope itemid=#sound itemref=z></div><p id=z itemprop=r itemscope itemid=#z><b itemprop=t>1",
             "<#sound> <#r> <#z> | <#z> <#t> '1'", "holds itself"},
        });
    }
    void readsMicrodata() { checkRow(extractMicrodata); }

    void readsMetadata_data()
    {
        addRows({
            {"a title",
             "<html lang=cs><base href=/><title> A\n b </title><meta name=description content=x>"
             "<meta name=twitter:card content=x><meta property=fb:app_id content=1><p property=dc:title>x",
             "<> dc:title 'A b'@cs"},
            {"a drawing's title", "<svg><title>Icon</title></svg>"},
            {"XHTML", "<?xml version='1.0'?><html><head><title>T</title></head></html>", "<> dc:title 'T'"},
            {"Dublin Core",
             "<meta name=dc.TITLE content=T lang=de><meta name=DCTERMS.ispartof content=P><meta name=DC.rights "
             "content=''>"
             "<meta name=DC.Date.Created scheme=DCTERMS.W3CDTF content=2020><meta name=DC.subject scheme=LCSH "
             "content=S>"
             "<meta name=DC.Creator.PersonalName content=A><meta name=DC.Source.Volume content=12>"
             "<link rel=DCTERMS.license href=/cc>",
             "<> dc11:title 'T'@de | <> dc:isPartOf 'P' | <> dc:created '2020'^^dc:W3CDTF | <> dc11:subject 'S' | "
             "<> dc11:creator 'A' | <> dc:license </cc>",
             "DC.Source.Volume"},
            {"declared prefixes",
             "<meta name=x.title content=T><link rel=schema.X href=http://purl.org/dc/terms/>"
             "<link rel=schema.DC href=http://comics.test/><meta name=DC.title content=Batman>",
             "<> dc:title 'T'"},
            {"Open Graph", "<meta property=og:title content=T><meta name=og:type content=article><meta name=og:url>",
             "<> og:title 'T' | <> og:type 'article'"},
        });
    }
    void readsMetadata() { checkRow(extractMetadata); }

    void saysOpenGraphAsRdfaDoes_data()
    {
        addTextRows({"start", "triple"},
                    {{"a language", "<html lang=en>", "<> og:title ' T '@en"},
                     {"a base", "<base href=/>", "<> og:title ' T '"},
                     {"a namespace", "<head prefix='og: https://ogp.me/ns#'>", "<> <https://ogp.me/ns#title> ' T '"},
                     {"a subject", "<html about=#it>", "<#it> og:title ' T '"}});
    }
    void saysOpenGraphAsRdfaDoes()
    {
        QFETCH(QString, start);
        QFETCH(QString, triple);
        for (const Extract extract : {extractRdfa, extractMetadata})
            QCOMPARE(linesOf(*cropOf(extract, start + "<meta property=og:title content=' T '>")), QStringList{triple});
    }

    void readsFeeds_data()
    {
        addRows({
            {"slips",
             "<rss><channel><title><![CDATA[Ida&#8217;s]]></title><link> </link><comments> /a b </comments>"
             "<dc:subject>R&amp;amp;D</dc:subject></channel></rss>",
             "<> rdf:type s:DataFeed | <> s:name 'Ida’s' | <> s:discussionUrl </a%20b> | <> s:keywords 'R&D'"},
            {"other XML", "<feed><title>Hay</title></feed>"},
            {"a channel",
             "<rss xmlns:m='http://m/'><channel><title>T</title><m:title>x</m:title><language>cs</language>"
             "<image><title>x</title><url>/i</url></image><pubDate>soon</pubDate><link/></channel></rss>",
             "<> rdf:type s:DataFeed | <> s:name 'T'@cs | <> s:inLanguage 'cs' | <> s:image </i> | "
             "<> s:datePublished 'soon'",
             "\"soon\""},
            {"an item",
             "<rss xmlns:c='http://purl.org/rss/1.0/modules/content/' xmlns:d='http://purl.org/dc/elements/1.1/'>"
             "<channel><item><guid>http://site.test/1</guid><author>a@b.cz (Ada)</author><d:creator>Jo</d:creator>"
             "<description>1 &lt; 2</description><c:encoded><![CDATA[<p>x</p>]]></c:encoded><category>C</category>"
             "<enclosure url='/e' length='12' type='audio/ogg'/></item></channel></rss>",
             "<> rdf:type s:DataFeed | <> s:dataFeedElement </1> | </1> rdf:type s:CreativeWork | </1> s:url </1> | "
             "</1> s:identifier 'http://site.test/1' | </1> s:author _:b1 | _:b1 s:name 'Ada' | _:b1 s:email 'a@b.cz' "
             "| "
             "</1> s:author _:b2 | _:b2 s:name 'Jo' | </1> s:description '1 < 2' | </1> s:text '<p>x</p>'^^rdf:HTML | "
             "</1> s:keywords 'C' | </1> s:associatedMedia </e> | </e> rdf:type s:MediaObject | "
             "</e> s:contentUrl </e> | </e> s:encodingFormat 'audio/ogg' | </e> s:contentSize '12'^^xsd:integer"},
            {"items stay apart",
             "<rss><channel><item><guid>7</guid><link>/a</link></item><item><link>/b</link></item><item><link>/b</link>"
             "</item><item><guid isPermaLink='false'>http://e/</guid></item></channel></rss>",
             "<> rdf:type s:DataFeed | <> s:dataFeedElement </a> | </a> rdf:type s:CreativeWork | </a> s:url </a> | "
             "</a> s:identifier '7' | <> s:dataFeedElement _:b1 | _:b1 rdf:type s:CreativeWork | _:b1 s:url </b> | "
             "<> s:dataFeedElement _:b2 | _:b2 rdf:type s:CreativeWork | _:b2 s:url </b> | "
             "<> s:dataFeedElement <http://e/> | <http://e/> rdf:type s:CreativeWork | "
             "<http://e/> s:identifier 'http://e/'"},
            {"Atom",
             "<a:feed xmlns:a='http://www.w3.org/2005/Atom' xml:base='/x/' xml:lang='en'><a:link rel='self' href='f'/>"
             "<a:author><a:name>Ada</a:name><a:uri>ada</a:uri></a:author><a:entry xml:base='y/'><a:id>urn:e</a:id>"
             "<a:title type='html'>&lt;b>A&lt;/b> &amp;amp; B</a:title><a:link href='z'/><a:category term='t'/>"
             "<a:summary>&lt;br></a:summary><a:updated>2003-12-13T18:30:02Z</a:updated><a:content type='xhtml'>"
             "<div xmlns='http://www.w3.org/1999/xhtml'><p>x</p></div></a:content></a:entry></a:feed>",
             "<> rdf:type s:DataFeed | <> s:author _:b1 | _:b1 s:name 'Ada' | _:b1 s:url </x/ada> | "
             "<> s:dataFeedElement <urn:e> | <urn:e> rdf:type s:CreativeWork | <urn:e> s:identifier 'urn:e' | "
             "<urn:e> s:name 'A & B'@en | <urn:e> s:url </x/y/z> | <urn:e> s:keywords 't'@en | <urn:e> s:author _:b1 | "
             "<urn:e> s:description '<br>'@en | <urn:e> s:dateModified '2003-12-13T18:30:02Z'^^xsd:dateTime | "
             "<urn:e> s:text '<p xmlns=\"http://www.w3.org/1999/xhtml\">x</p>'^^rdf:XMLLiteral"},
            {"an entry alone",
             "<entry xmlns='http://www.w3.org/2005/Atom'><content type='image/png'>AAAA</content></entry>",
             "_:b1 rdf:type s:CreativeWork", "image/png"},
        });
    }
    void readsFeeds() { checkRow(extractFeed, "<?xml version='1.0'?>"); }

    void readsDatesOfFeeds_data()
    {
        addTextRows({"text", "date"},
                    {{"RFC 822", "Sat, 07 Sep 2002 09:42:31 GMT", "2002-09-07T09:42:31Z"},
                     {"short", " 7 sep 99 9:42  EDT", "1999-09-07T09:42:00-04:00"},
                     {"long", "Monday, 1 June 2020 00:00:00 +0530 (IST)", "2020-06-01T00:00:00+05:30"},
                     {"no time", "1 Jan 2020", "2020-01-01"},
                     {"RFC 3339", "2020-01-02t03:04:05.6z", "2020-01-02T03:04:05.6Z"},
                     {"no zone", "2020-01-02 03:04", "2020-01-02T03:04:00"},
                     {"no such day", "31 Feb 2020 00:00:00 GMT"},
                     {"no such month", "1 Led 2020 00:00:00 GMT"},
                     {"no such hour", "2020-01-02T25:00:00Z"},
                     {"an ambiguous zone", "1 Jan 2020 00:00:00 IST"},
                     {"an afternoon", "1 Jan 2020 3:00 PM"}});
    }
    void readsDatesOfFeeds()
    {
        QFETCH(QString, text);
        QFETCH(QString, date);
        QCOMPARE(toQt(embedded::feedDateOf(text.toStdString()).value_or("")), date);
    }

    void readsDeepPagesOnSmallStack()
    {
        constexpr int depth = 4000;
        const QString page = "<p about=#a property=dc:a datatype=rdf:XMLLiteral itemscope>"
                             + QString("<span lang=en rel=dc:r typeof='' itemprop=p itemscope>").repeated(depth);
        for (const Extract extract : {extractRdfa, extractMicrodata}) {
            size_t count = 0;
            const std::unique_ptr<QThread> worker(QThread::create([&] {
                const Result<Extracted> extracted = cropOf(extract, page);
                count = extracted ? extracted->triples.size() : 0;
            }));
            worker->setStackSize(256 << 10);
            worker->start();
            worker->wait();
            QCOMPARE(count, size_t(depth + (extract == extractRdfa ? 1 : 0)));
        }
    }

    void refusesMarkupThatMultiplies_data()
    {
        QTest::addColumn<QString>("syntax");
        QTest::addColumn<QString>("page");
        const auto times = [](const char *part, int count) { return QString(part).repeated(count); };
        QTest::newRow("nested text") << "RDFa" << times("<span property=dc:a>", 2000) + times("x", 100'000);
        QTest::newRow("nested markup") << "RDFa"
                                       << times("<span property=dc:a datatype=rdf:HTML>", 2000) + times("x", 100'000);
        QTest::newRow("hanging relations")
            << "RDFa"
            << "<p rel='" + numbered("dc:r%1 ", 2000) + "'>" + times("<img src=a>", 2000);
        QTest::newRow("a long base") << "RDFa"
                                     << "<base href=" + times("x", 100'000) + '>'
                                            + times("<p about=a typeof=''>", 2000);
        QTest::newRow("patterns") << "RDFa"
                                  << numbered("<link about=#%1 property=rdfa:copy href=p>", 2000)
                                         + "<p about=p typeof=rdfa:Pattern>"
                                         + numbered("<i property=dc:a>%1</i>", 2000);
        QTest::newRow("itemref") << "microdata"
                                 << times("<p itemscope itemref=a>", 2000) + "<p id=a>"
                                        + times("<i itemprop=a>1</i>", 2000);
        QTest::newRow("inherited authors") << "feed"
                                           << "<?xml version='1.0'?><feed xmlns='http://www.w3.org/2005/Atom'>"
                                                  + times("<author><name>A</name></author><entry/>", 2000) + "</feed>";
    }
    void refusesMarkupThatMultiplies()
    {
        QFETCH(QString, syntax);
        QFETCH(QString, page);
        const Result<Extracted> extracted = cropOf(extractorNamed(syntax), page);
        QVERIFY(!extracted);
        QVERIFY2(extracted.error().message.startsWith(syntax + ": the markup repeats"),
                 qPrintable(extracted.error().message));
        QCOMPARE(extracted.error().reason, reason::unreadable);
    }

    void readsLargePages()
    {
        constexpr int count = 100'000;
        const QString page = numbered("<p about=#%1 typeof=schema:A itemscope itemtype=http://schema.org/A>"
                                      "<b property=schema:a itemprop=a>1</b><b property=schema:b itemprop=b>2</b>",
                                      count);
        for (const Extract extract : {extractRdfa, extractMicrodata}) {
            const Result<Extracted> extracted = cropOf(extract, page);
            QVERIFY(extracted);
            QCOMPARE(extracted->triples.size(), size_t(3 * count));
        }
    }
};

QTEST_GUILESS_MAIN(EmbeddedTest)
#include "EmbeddedTest.moc"
