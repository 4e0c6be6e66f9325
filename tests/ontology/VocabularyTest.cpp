#include "ontology/Vocabulary.h"
#include "ontology/Iri.h"
#include "ontology/RdfReader.h"
#include "tests/support/TextRows.h"

#include <QFile>

using namespace sowl;

namespace {

const Namespace own{"http://v.example/ns#"};

Vocabulary vocabularyOf(const QString &turtle)
{
    std::string text = "@prefix : <" + own("") + "> . @prefix schema: <https://schema.org/> .\n";
    for (const auto &[prefix, iri] : Prefixes::standard())
        text.append("@prefix ").append(prefix).append(": <").append(iri).append("> .\n");
    return Vocabulary(readTurtleFamily(text + turtle.toStdString(), {})->graph);
}

template<typename Iris>
QString namesOf(const Iris &iris)
{
    QStringList names;
    for (const std::string &iri : iris)
        names += iri.empty() ? "*" : toQt(localName(iri));
    return names.join(u' ');
}

QString namesOf(const Vocabulary &vocabulary, TermKind kind)
{
    std::vector<std::string> iris;
    for (const Definition *definition : vocabulary.terms(kind))
        iris.push_back(definition->iri);
    return namesOf(iris);
}

} // namespace

class VocabularyTest : public QObject
{
    Q_OBJECT

private slots:
    void sortsTermsIntoKinds()
    {
        const Vocabulary vocabulary = vocabularyOf(
            "<http://v.example/ns> a owl:Ontology . <http://a.example/> a owl:Ontology ."
            ":A a owl:Class . :B a rdfs:Class, :A . [] a owl:Class . :p a rdf:Property . :q a owl:TransitiveProperty ."
            ":i a :A . :T a rdfs:Datatype . rdfs:label a owl:AnnotationProperty .");
        QCOMPARE(namesOf(vocabulary, TermKind::Class), "A B");
        QCOMPARE(namesOf(vocabulary, TermKind::Property), "p q label");
        QCOMPARE(namesOf(vocabulary, TermKind::Individual), "i");
        QCOMPARE(vocabulary.mainNamespace(), own(""));
        QCOMPARE(vocabulary.ontologyIri(), "http://v.example/ns");
    }

    void labelsFollowTheLanguages()
    {
        const Vocabulary vocabulary =
            vocabularyOf(":A rdfs:label 'osoba'@cs, 'person'@en-GB . :B rdfs:label 'Ding'@de .");
        QCOMPARE(vocabulary.find(own("A"))->label({"de", "cs-CZ"}), "osoba");
        QCOMPARE(vocabulary.find(own("A"))->label({"fr"}), "person");
        QCOMPARE(vocabulary.find(own("B"))->label({"fr"}), "B");
    }

    void cyclesEnd()
    {
        const Vocabulary vocabulary =
            vocabularyOf(":A rdfs:subClassOf :B . :B rdfs:subClassOf :A, :C ."
                         ":p rdfs:domain [ owl:unionOf _:list ] . _:list rdf:first :A ; rdf:rest _:list .");
        QCOMPARE(namesOf(vocabulary.withAncestors({own("A")}, TermKind::Class)), "A B C");
        QCOMPARE(namesOf(vocabulary.domainsOf(own("p"))), "A");
    }

    void propertiesFitTheirDomains()
    {
        const Vocabulary vocabulary = vocabularyOf(":p rdfs:domain [ owl:unionOf (:A :B) ] . :q rdfs:subPropertyOf :p ."
                                                   ":r schema:domainIncludes :C . :any rdfs:domain owl:Thing .");
        QVERIFY(vocabulary.fits(own("q"), {own("B")}));
        QVERIFY(!vocabulary.fits(own("q"), {own("C")}));
        QVERIFY(vocabulary.fits(own("r"), {own("C")}));
        QVERIFY(vocabulary.fits(own("any"), {own("C")}));
    }

    void range_data()
    {
        addTextRows(
            {"turtle", "datatypes", "classes"},
            {
                {"unknown", "a rdf:Property", "*"},
                {"datatype", "rdfs:range xsd:date", "date"},
                {"literal", "rdfs:range rdfs:Literal", "*"},
                {"class", "rdfs:range :A", "", "A"},
                {"any class", "a owl:ObjectProperty", "", "*"},
                {"inherited", "rdfs:subPropertyOf :q . :q rdfs:range :A", "", "A"},
                {"schema.org", "schema:rangeIncludes schema:Text, schema:Number, schema:Offer", "decimal *", "Offer"},
            });
    }

    void range()
    {
        QFETCH(QString, turtle);
        const Range range = vocabularyOf(":p " + turtle + " .").rangeOf(own("p"));
        QTEST(namesOf(range.datatypes), "datatypes");
        QTEST(namesOf(range.classes), "classes");
    }

    void readsOwlXml()
    {
        QFile file(FIXTURES "/shelf.owx");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const auto document = readRdf(file.readAll(), "file:///shelf.txt");
        QVERIFY(document);
        const Vocabulary vocabulary(document->graph);
        QCOMPARE(namesOf(vocabulary, TermKind::Class), "Book Person Work Mapa%20č");
        QCOMPARE(namesOf(vocabulary, TermKind::Property), "author maker pages");
        QCOMPARE(namesOf(vocabulary, TermKind::Individual), "emma");
        QCOMPARE(namesOf(vocabulary.find(own("Book"))->superClasses), "Work");
        QCOMPARE(vocabulary.find(own("Book"))->label({"cs"}), "kniha & č");
        QVERIFY(vocabulary.find(own("Book"))->comments.isEmpty());
        QCOMPARE(vocabulary.domainsOf(own("author")), (Definition::Iris{own("Book"), "http://w.example/Mapa%20č"}));
        QCOMPARE(namesOf(vocabulary.rangeOf(own("author")).classes), "Person");
        QVERIFY(vocabulary.find(own("maker"))->superProperties.empty());
        QCOMPARE(namesOf(vocabulary.rangeOf(own("pages")).datatypes), "integer");
        QCOMPARE(namesOf(vocabulary.find(own("pages"))->types), "DatatypeProperty FunctionalProperty");
        QVERIFY(vocabulary.find(own("pages"))->isDeprecated);
        QCOMPARE(vocabulary.find(vocabulary.ontologyIri())->imports, Definition::Iris{"http://v.example/more"});
    }

    void mergeJoinsWhatIsSaidOfATerm()
    {
        Vocabulary vocabulary = vocabularyOf(":A a owl:Class ; rdfs:subClassOf :B .");
        vocabulary.merge(vocabularyOf(":A rdfs:subClassOf :C . :C a owl:Class ."));
        QCOMPARE(namesOf(vocabulary, TermKind::Class), "A C");
        QCOMPARE(namesOf(vocabulary.find(own("A"))->superClasses), "B C");
    }
};

QTEST_GUILESS_MAIN(VocabularyTest)
#include "VocabularyTest.moc"
