#include "crawler/base/Url.h"
#include "crawler/scenario/ScenarioFile.h"
#include "editor/authoring/ontology/BundledVocabularies.h"
#include "editor/authoring/ontology/Imports.h"
#include "editor/authoring/ontology/WebRequest.h"
#include "editor/authoring/scenario/Catalogue.h"
#include "editor/model/ontology/TermIndex.h"
#include "editor/panels/ontology/VocabulariesDialog.h"
#include "ontology/Iri.h"
#include "ontology/RdfReader.h"
#include "tests/editor/Editor.h"
#include "tests/support/TextRows.h"

#include <QComboBox>
#include <QDirIterator>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QTabWidget>
#include <QUrlQuery>

using namespace sowl;

namespace {

/// An ontology with the class `Name:Thing`.
QByteArray ontology(const QByteArray &name, const QStringList &imports = {})
{
    QByteArray text = "@prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix " + name + ": <http://example.org/"
                      + name + "#> . " + name + ":Thing a owl:Class . <http://example.org/" + name + "> a owl:Ontology";
    for (const QString &iri : imports)
        text += "; owl:imports <" + iri.toUtf8() + '>';
    return text + " .";
}

/// A scenario with its ontologies, and no window.
struct Desk
{
    ScenarioDocument document;
    OntologyStore store{document};

    void settle() const { QTRY_VERIFY_WITH_TIMEOUT(!store.isLoading(), 20'000); }

    /// The failure, if any.
    QString import(const QUrl &url)
    {
        QSignalSpy failures(&store, &OntologyStore::importFailed);
        store.import(url);
        settle();
        return failures.value(0).value(0).toString();
    }

    QStringList followImports()
    {
        QSignalSpy followed(&store, &OntologyStore::importsFollowed);
        store.followImports();
        settle();
        return followed.size() == 1 ? followed[0][0].toStringList() : QStringList{"no report"};
    }

    QString classes() const
    {
        QStringList names;
        for (const Definition *term : store.vocabulary()->terms(TermKind::Class))
            names.append(toQt(Terms(document.scenario()).compact(term->iri)));
        return names.join(u' ');
    }

    QString entry(size_t index, const char *key) const
    {
        return toQt(textOf(valueAt(document.scenario(), childPath("/ontology/imports", index)), key));
    }
};

QString cacheFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/SOWL/sowl/ontologies";
}

void ageTheCache()
{
    for (QDirIterator files(cacheFolder(), QDir::Files); files.hasNext();) {
        QFile file(files.next());
        QVERIFY(file.open(QIODevice::Append));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(-2), QFile::FileModificationTime));
    }
}

struct Dialog : Desk
{
    VocabulariesDialog window{document, store, "book", nullptr};

    template<typename Widget>
    Widget &part(const char *name) const
    {
        return *window.findChild<Widget *>(name);
    }
    QString status() const { return part<QLabel>("status").text(); }
    void press(const char *name) const { QTest::mouseClick(&part<QPushButton>(name), Qt::LeftButton); }
    void useService(const QString &address) const
    {
        part<QTabWidget>("sources").setCurrentIndex(1);
        part<QComboBox>("service").setCurrentText(address);
    }
    QString row(const char *list) const
    {
        const QTreeWidgetItem *item = part<QTreeWidget>(list).currentItem();
        QStringList texts;
        for (int column = 0; item && column < item->columnCount(); ++column)
            texts.append(item->text(column));
        return texts.join(u'|');
    }
};

QByteArray json(QString text)
{
    return text.replace(u'\'', u'"').toUtf8();
}

} // namespace

class VocabulariesTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { QDir(cacheFolder()).removeRecursively(); }

    void search_data()
    {
        addTextRows({"typed", "found"}, {
                                            {"as typed first", "binding", "binding Binding"},
                                            {"whole, start, inside", "TITLE", "title subtitle"},
                                            {"no accents", "clovek", "Person"},
                                            {"decomposed accents", "C\u030Clo", "Person"},
                                            {"words in any order", "narozeni dat", "birthDate"},
                                            {"words of a name", "date birth", "birthDate"},
                                            {"a caption", "Birth date:", "birthDate"},
                                            {"a synonym before a comment", "writer", "author Book"},
                                            {"a comment by its words", "pages bound", "Book"},
                                            {"not inside a comment's word", "ound"},
                                            {"deprecated last", "given", "givenName givenname"},
                                            {"with a prefix", "lib:bo", "Book"},
                                            {"foreign last", "bo", "Book Body"},
                                            {"an IRI", "http://example.org/library#Map", "Map"},
                                            {"punctuation", "?"},
                                        });
    }

    void search()
    {
        QFETCH(QString, typed);
        QFile file(FIXTURES "/library.ttl");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const Vocabulary vocabulary(readRdf(file.readAll(), {})->graph);
        Json scenario;
        addPrefix(scenario, "lib", "http://example.org/library#");
        QStringList names;
        for (const TermIndex::Hit &hit :
             TermIndex(vocabulary, Terms(scenario), {"http://example.org/library#"}).find(typed))
            names.append(toQt(localName(hit.term->iri)));
        QTEST(names.join(u' '), "found");
    }

    void anExactNameComesFirstAndThenAWholeWord()
    {
        const Vocabulary vocabulary(
            readRdf("@prefix : <http://c.example/> . @prefix owl: <http://www.w3.org/2002/07/owl#> ."
                    ":E70_Thing a owl:Class . :E7_Activity a owl:Class . :e7 a owl:ObjectProperty ."
                    ":About_E7 a owl:Class . :AE7 a owl:Class .",
                    {})
                ->graph);
        Json scenario;
        addPrefix(scenario, "c", "http://c.example/");
        QStringList names;
        for (const TermIndex::Hit &hit : TermIndex(vocabulary, Terms(scenario), {"http://c.example/"}).find("E7"))
            names.append(toQt(localName(hit.term->iri)));
        QCOMPARE(names.join(u' '), "e7 E7_Activity About_E7 E70_Thing AE7");
    }

    void bundledOnesNeedNoNetwork_data()
    {
        addTextRows(
            {"address", "term"},
            {{"RDFS", "http://www.w3.org/2000/01/rdf-schema#", "rdfs http://www.w3.org/2000/01/rdf-schema#label"},
             {"OWL", "https://www.w3.org/2002/07/owl", "owl http://www.w3.org/2002/07/owl#sameAs"},
             {"Dublin Core", "http://purl.org/dc/terms/", "dcterms http://purl.org/dc/terms/title"},
             {"its elements", "http://purl.org/dc/elements/1.1/", "dc http://purl.org/dc/elements/1.1/title"},
             {"SKOS", "http://www.w3.org/2004/02/skos/core", "skos http://www.w3.org/2004/02/skos/core#Concept"},
             {"FOAF", "http://xmlns.com/foaf/spec/index.rdf", "foaf http://xmlns.com/foaf/0.1/Person"},
             {"VoID", "http://rdfs.org/ns/void#", "void http://rdfs.org/ns/void#Dataset"},
             {"schema.org", "https://schema.org", "schema https://schema.org/Book"},
             {"its file", "https://schema.org/version/latest/schemaorg-current-https.ttl",
              "schema https://schema.org/Book"},
             {"its other file", "https://schema.org/version/latest/schemaorg-current-http.nt",
              "schema http://schema.org/Book"}});
    }

    void bundledOnesNeedNoNetwork()
    {
        QFETCH(QString, address);
        QFETCH(QString, term);
        QVERIFY(bundledVocabularyAt(QUrl(address)));
        Desk desk;
        QCOMPARE(desk.import(QUrl(address)), "");
        const std::string iri = term.section(u' ', 1).toStdString();
        QCOMPARE(desk.entry(0, "prefix"), term.section(u' ', 0, 0));
        QCOMPARE(desk.entry(0, "uri"), toQt(namespaceOf(iri)));
        QVERIFY(!desk.store.vocabulary()->find(iri)->comments.isEmpty());
        QVERIFY(desk.store.problems().empty() && desk.store.missingImports().empty());
    }

    void aBundledNamespaceIsEnoughUnlessAnotherPlaceIsNamed()
    {
        const auto urlOf = [](const char *space, const char *location) {
            return urlOfImport({{"uri", space}, {"location", location}}, "/a/s.sowl").toString();
        };
        QCOMPARE(urlOf("http://xmlns.com/foaf/0.1/", ""), "http://xmlns.com/foaf/0.1/");
        QCOMPARE(urlOf("http://xmlns.com/foaf/0.1/", "foaf.rdf"), "file:///a/foaf.rdf");
        QCOMPARE(urlOf("http://schema.org/", "https://schema.org/"), "http://schema.org/");
        QCOMPARE(urlOf("http://example.org/a#", ""), "");
        QVERIFY(!bundledVocabularyAt(QUrl("https://schema.org/version/29.0/schemaorg-current-https.ttl")));

        const QTemporaryDir folder;
        Json scenario = newScenario();
        addPrefix(scenario, "foaf", "http://xmlns.com/foaf/0.1/");
        scenario["call-template"]["url"] = "list.html";
        scenario["templates"][0]["steps"].push_back({{"command", "onto-elem"}, {"typeof", "foaf:Persen"}});
        QVERIFY(!saveScenario(scenario, folder.filePath("a.sowl")));
        QProcess crowler;
        crowler.start(CROWLER, {"check", folder.filePath("a.sowl")});
        QVERIFY(crowler.waitForFinished());
        const QByteArray said = crowler.readAllStandardError();
        QVERIFY2(said.contains("foaf:Person"), said);
    }

    void importsAreFollowedOnRequestInOneEdit()
    {
        TestServer host;
        host.serve("/a", ontology("a", {host.url("/b"), host.url("/gone")}));
        host.serve("/b", ontology("b", {host.url("/a#"), host.url("/all"), host.url("/b")}));
        host.serve("/all", "[] <http://www.w3.org/2002/07/owl#imports> <c>, <b>, <urn:x:y> .");
        host.serve("/c", ontology("c", {host.url("/a")}));
        Desk desk;
        QCOMPARE(desk.import(QUrl(host.url("/a"))), "");
        QCOMPARE(host.requests().size(), 1);
        QCOMPARE(desk.store.missingImports().size(), 2U);

        COMPARE_MESSAGES(desk.followImports(),
                         "/gone: the server answered with status 404\nurn:x:y: it is not an address");
        QCOMPARE(desk.classes(), "a:Thing b:Thing c:Thing");
        QCOMPARE(host.requests().size(), 5);
        QCOMPARE(desk.store.missingImports().size(), 2U);
        desk.document.history().undo();
        QTRY_COMPARE(desk.classes(), "a:Thing");
    }

    void owlItselfIsNotAMissingImport()
    {
        TestServer host;
        host.serve("/a", ontology("a", {"http://www.w3.org/2002/07/owl"}));
        Desk desk;
        QCOMPARE(desk.import(QUrl(host.url("/a"))), "");
        QVERIFY(desk.store.missingImports().empty());
    }

    void endlessImportsEnd()
    {
        TestServer host;
        host.route("/o", [&](const TestServer::Request &request) {
            const int number = request.target.mid(3).toInt();
            return TestServer::Reply{
                ontology('o' + QByteArray::number(number), {host.url("/o?" + QString::number(number + 1))})};
        });
        Desk desk;
        QCOMPARE(desk.import(QUrl(host.url("/o?0"))), "");
        COMPARE_MESSAGES(desk.followImports(), "At most 50");
        QCOMPARE(desk.store.loadedNamespaces().size(), 51U);
        QCOMPARE(host.requests().size(), 51);
    }

    void onlyAFileLeadsToAFile()
    {
        QTemporaryDir folder;
        const auto write = [&](const QString &name, const QByteArray &content) {
            QFile file(folder.filePath(name));
            return file.open(QIODevice::WriteOnly) && file.write(content) > 0 ? QUrl::fromLocalFile(file.fileName())
                                                                              : QUrl();
        };
        const QUrl part = write("part.ttl", ontology("part"));
        TestServer host;
        host.serve("/a", ontology("a", {part.toString(), host.url("/moved")}));
        host.redirect("/moved", part.toEncoded());
        Desk desk;
        QCOMPARE(desk.import(QUrl(host.url("/a"))), "");
        COMPARE_MESSAGES(desk.followImports(), "may not import a file\n/moved: ");
        QCOMPARE(desk.classes(), "a:Thing");

        Desk local;
        QCOMPARE(local.import(write("whole.ttl", ontology("whole", {"part.ttl"}))), "");
        QCOMPARE(local.followImports(), QStringList());
        QCOMPARE(local.classes(), "part:Thing whole:Thing");
        QVERIFY(local.store.missingImports().empty());

        QVERIFY(mayRedirect(QUrl("http://a.example/"), QUrl("http://b.example/")));
        QVERIFY(!mayRedirect(QUrl("https://a.example/"), QUrl("http://b.example/")));
    }

    void theCacheSavesRequestsAndServesWhenTheHostIsDown()
    {
        auto host = std::make_unique<TestServer>();
        host->route("/a", [](const TestServer::Request &request) {
            if (request.attempt == 3)
                return TestServer::Reply{"<!doctype html>For sale"};
            const bool isKnown = request.headers.value("if-none-match") == "\"1\"";
            return TestServer::Reply{isKnown ? "" : ontology("a"), isKnown ? 304 : 200, {{"ETag", "\"1\""}}};
        });
        QTemporaryDir folder;
        Desk desk;
        QCOMPARE(desk.import(QUrl(host->url("/a"))), "");
        QVERIFY(!desk.document.saveAs(folder.filePath("a.sowl")));
        const auto reopen = [&] {
            const Failure failure = desk.document.open(folder.filePath("a.sowl"));
            desk.settle();
            const Problems &problems = desk.store.problems();
            return failure ? failure->message : desk.classes() + (problems.empty() ? "" : ' ' + problems[0].message);
        };
        QCOMPARE(reopen(), "a:Thing");
        QCOMPARE(host->requests().size(), 1);

        ageTheCache();
        QCOMPARE(reopen(), "a:Thing");
        QCOMPARE(host->requests().last().headers["if-none-match"], "\"1\"");
        ageTheCache();
        QVERIFY(reopen().contains(QRegularExpression("^a:Thing .*the copy of .* is used.*a web page")));

        host->serve("/a", ontology("a") + "a:New a owl:Class .");
        desk.store.reload();
        desk.settle();
        QCOMPARE(desk.classes(), "a:New a:Thing");

        host.reset();
        ageTheCache();
        QVERIFY(reopen().contains(QRegularExpression("^a:New a:Thing .*the copy of .* is used")));
        for (QDirIterator files(cacheFolder(), QDir::Files); files.hasNext();)
            QVERIFY(QFile::resize(files.next(), 60));
        QVERIFY(reopen().contains(QRegularExpression("^ http.*refused")));
    }

    void theCatalogueIsSound()
    {
        std::set<std::string> seen;
        for (const CatalogueEntry &entry : catalogue()) {
            QVERIFY2(Prefixes::isValid(entry.prefix) && isWebUrl(QUrl(toQt(entry.location())))
                         && namespaceOf(entry.space) == entry.space && seen.insert(entry.prefix).second
                         && seen.insert(entry.space).second,
                     entry.prefix.c_str());
        }
    }

    void theCatalogueAddsAPrefixAndLoads()
    {
        TestServer host;
        host.serve("/wrong", ontology("a"));
        host.serve("/dcat", ontology("a") + "<http://www.w3.org/ns/dcat#Dataset> a owl:Class .");
        Dialog dialog;
        dialog.window.show();
        QTest::keyClicks(&dialog.part<QLineEdit>("catalogueFilter"), "DCAT");
        dialog.press("addPrefix");
        QCOMPARE(dialog.entry(0, "prefix") + ' ' + dialog.entry(0, "uri"), "dcat http://www.w3.org/ns/dcat#");
        QVERIFY(dialog.row("catalogue").endsWith("|prefix only"));

        dialog.part<QLineEdit>("location").setText(host.url("/wrong"));
        dialog.press("load");
        QTRY_VERIFY(dialog.status().contains("defines no terms under http://www.w3.org/ns/dcat#"));
        dialog.part<QLineEdit>("location").setText(host.url("/dcat"));
        dialog.press("load");
        QTRY_VERIFY(dialog.row("catalogue").endsWith("|loaded"));
        QCOMPARE(dialog.entry(0, "location"), host.url("/dcat"));
        QCOMPARE(valueAt(dialog.document.scenario(), "/ontology/imports").size(), 1U);
    }

    void lovIsSearchedOnRequestAndItsVocabularyLoaded()
    {
        TestServer lov;
        const QString term = lov.url("/shop#Thing");
        lov.route("/api/v2/term/search", [term](const TestServer::Request &request) {
            const bool isFirst = QUrlQuery(QUrl(request.target)).queryItemValue("page") == "1";
            return TestServer::Reply{json(
                isFirst ? "{'total_results': 51, 'page': 1, 'results': [{'prefixedName': ['shop:Thing'], 'uri': "
                          "['" + term
                              + "'], 'vocabulary.prefix': ['shop'], 'type': 'class', 'score': 0.5,"
                                "'metrics.reusedByDatasets': [7], 'highlight': "
                                "{'http://www.w3.org/2000/01/rdf-schema#comment@en':"
                                "['A <b>book</b> <i>'], 'localName.ngram': ['T']}}, {'uri': [3]}, null]}"
                        : "{'total_results': 51, 'page': 2, 'results': [{'prefixedName': 'b:p', 'uri': 'urn:b:p',"
                          "'vocabulary': {'prefix': 'b'}, 'type': 'property', 'metrics': {'reusedByDatasets': 2}}]}")};
        });
        lov.serve("/api/v2/vocabulary/info?vocab=shop",
                  json("{'prefix': 'shop', 'uri': '" + lov.url("/publisher")
                       + "', 'versions': [{'issued': '2020-01-01', 'fileURL': '" + lov.url("/new.n3")
                       + "'}, {'issued': '2010-01-01', 'fileURL': '" + lov.url("/old.n3") + "'}]}"));
        lov.serve("/publisher", '<' + term.toUtf8() + "> a <http://www.w3.org/2002/07/owl#Class> .");
        Dialog dialog;
        dialog.window.show();
        dialog.useService(lov.url("/api/v2/term/search"));
        dialog.part<QLineEdit>("words").setText("c++ & č");
        dialog.part<QComboBox>("kind").setCurrentIndex(1);
        QTest::keyClick(&dialog.part<QLineEdit>("words"), Qt::Key_Return);
        QTRY_COMPARE(dialog.row("found"), "shop:Thing|class|A book <i>||7");
        QCOMPARE(lov.requests().size(), 1);
        QCOMPARE(lov.requests()[0].target,
                 "/api/v2/term/search?q=c%2B%2B%20%26%20%C4%8D&type=class&page_size=50&page=1");

        dialog.press("load");
        QTRY_COMPARE(dialog.classes(), "shop:Thing");
        QCOMPARE(lov.requestCount("/new.n3"), 1);
        QCOMPARE(dialog.entry(0, "location"), lov.url("/publisher"));

        dialog.press("more");
        QTRY_COMPARE(dialog.row("found"), "b:p|property|||2");
        QVERIFY(!dialog.part<QPushButton>("more").isEnabled());
        dialog.press("load");
        QTRY_VERIFY(dialog.status().contains("no web address"));
        QCOMPARE(Dialog().part<QComboBox>("service").currentText(), lov.url("/api/v2/term/search"));
    }

    void aFailedSearchSaysWhy()
    {
        TestServer lov;
        lov.serve("/page/term/search", "<html>");
        lov.serve("/empty/term/search", json("{'total_results': 0, 'results': []}"));
        Dialog dialog;
        dialog.window.show();
        for (const auto &[path, said] : QList<std::pair<QString, QString>>{
                 {"/gone", "status 404"}, {"/page/", "check the service's address"}, {"/empty", "No term was found"}}) {
            dialog.useService(lov.url(path));
            dialog.press("search");
            QTRY_VERIFY2(dialog.status().contains(said), qPrintable(dialog.status()));
        }
    }
};

EDITOR_TEST_MAIN(VocabulariesTest)
#include "VocabulariesTest.moc"
