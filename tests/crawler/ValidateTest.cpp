#include "ontology/RdfReader.h"
#include "tests/crawler/Crowler.h"
#include "tests/support/TextRows.h"

using namespace sowl;

namespace {

const QByteArray prefixes =
    "@prefix : <v:>. @prefix sh: <http://www.w3.org/ns/shacl#>. @prefix xsd: <http://www.w3.org/2001/XMLSchema#>."
    "@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#>.\n";

int validate(Crowler &crowler, const QString &shapes, const QString &data, const QStringList &flags = {})
{
    crowler.write("shapes.ttl", prefixes + shapes.toUtf8());
    crowler.write("data.ttl", prefixes + data.toUtf8());
    crowler.process.start(CROWLER, QStringList{"validate", "data.ttl", "--shapes", "shapes.ttl"} + flags);
    return crowler.finish();
}

QString onProperty(const QString &constraint)
{
    return ":S sh:targetClass :C; sh:property [sh:path :p; " + constraint + "].";
}

} // namespace

class ValidateTest : public QObject
{
    Q_OBJECT

private slots:
    void eachConstraintTellsRightFromWrong_data()
    {
        addTextRows(
            {"constraint", "right", "wrong", "message"},
            {{"class", "sh:class :D", ":x. :x a :E. :E rdfs:subClassOf :D", ":y", "not of the class <v:D>"},
             {"datatype", "sh:datatype xsd:gYear", "'1999'^^xsd:gYear", "1999", "not a valid xsd:gYear"},
             {"no such day", "sh:datatype xsd:date", "'2024-02-29'^^xsd:date", "'2023-02-29'^^xsd:date", "not a valid"},
             {"past a type's bounds", "sh:datatype xsd:byte", "'127'^^xsd:byte", "'128'^^xsd:byte", "not a valid"},
             {"a string with a language", "sh:datatype xsd:string", "'a', 'b'^^xsd:string", "'a'@en", "not a valid"},
             {"kind", "sh:nodeKind sh:BlankNodeOrIRI", "[], :x", "'x'", "not of the kind"},
             {"range", "sh:minExclusive 1; sh:maxInclusive 2", "1.5, 2", "1", "not more than"},
             {"no order", "sh:minInclusive 1", "1e0", "'2'", "not at least"},
             {"a time that may be in any zone", "sh:maxExclusive '2024-01-02T00:00:00Z'^^xsd:dateTime",
              "'2024-01-01T09:00:00'^^xsd:dateTime", "'2024-01-01T11:00:00'^^xsd:dateTime", "not less than"},
             {"length in characters", "sh:minLength 2; sh:maxLength 2", "'čá'", "'č'", "at least 2"},
             {"pattern", "sh:pattern '^a'; sh:flags 'i'", "'Ab'", "'ba'", "does not match"},
             {"languages", "sh:languageIn ('en')", "'a'@en-GB", "'a'@enm", "language is none of"},
             {"one for each language", "sh:uniqueLang true", "'a'@en, 'b'@cs, 'c', 'd'", "'a'@en, 'b'@EN",
              "same language"},
             {"in", "sh:in (1 :x)", "1, :x", "1.0", "none of"},
             {"value", "sh:hasValue 1", "1, 2", "2", "is required"},
             {"count", "sh:minCount 1; sh:maxCount 1", "1, 1", "1, 2", "at most 1"},
             {"equals", "sh:equals :q", "1; :q 1", "1; :q 1, 2", "differ"},
             {"disjoint", "sh:disjoint :q", "1; :q 2", "1; :q 1", "also a value"},
             {"less", "sh:lessThan :q", "1; :q 2", "2; :q 2", "not less than <v:q>"},
             {"not", "sh:not [sh:in (1)]", "2", "1", "must not"},
             {"and", "sh:and ([sh:in (1 2)] [sh:in (2 3)])", "2", "1", "sh:and"},
             {"or", "sh:or ([sh:in (1)] [sh:in (2)])", "1, 2", "3", "sh:or"},
             {"xone", "sh:xone ([sh:in (1 2)] [sh:in (2 3)])", "1, 3", "2", "sh:xone"},
             {"qualified", "sh:qualifiedValueShape [sh:minInclusive 5]; sh:qualifiedMinCount 2", "1, 5, 6", "1, 5",
              "at least 2"},
             {"closed", "sh:closed true; sh:property [sh:path :q]", "[:q 1]", "[:r 1]", "does not allow"},
             {"a sequence", "sh:property [sh:path (:q [sh:oneOrMorePath :r]); sh:hasValue 1]", "[:q [:r [:r 1]]]",
              "[:q 1]", "<v:q>/<v:r>+"},
             {"backward", "sh:property [sh:path [sh:inversePath (:q :r)]; sh:minCount 1]", ":x. [:q [:r :x]] a :Z",
              ":y. [:r [:q :y]] a :Z", "^(<v:q>/<v:r>)"},
             {"its own words", "sh:maxCount 1; sh:message 'Eins'@de, 'Only one'@en", "1", "1, 2", "Only one"}});
    }
    void eachConstraintTellsRightFromWrong()
    {
        QFETCH(QString, constraint);
        QFETCH(QString, right);
        QFETCH(QString, wrong);
        QFETCH(QString, message);
        Crowler crowler;
        QCOMPARE(
            validate(crowler, onProperty(constraint), ":good a :C; :p " + right + " . :bad a :C; :p " + wrong + " ."),
            1);
        QCOMPARE(crowler.messages.last(), "Nodes checked: 2. Violations: 1. Warnings: 0.");
        QVERIFY2(crowler.messages.first().contains(message), qPrintable(crowler.messages.first()));
        QCOMPARE(validate(crowler, onProperty(constraint), ":good a :C; :p " + right + " ."), 0);
    }

    void theReportIsTheStandardOne()
    {
        Crowler crowler;
        QCOMPARE(validate(crowler, onProperty("sh:datatype xsd:integer; sh:severity sh:Warning"), ":a a :C; :p 'x'.",
                          {"-o", "r.nt"}),
                 0);
        const Result<RdfDocument> report = readRdf(crowler.read("r.nt"), {});
        QVERIFY(report);
        QStringList said;
        report->graph.forEach([&](const Triple &triple) {
            if (!triple.object.isBlank())
                said += toQt(triple.predicate).section(u'#', -1) + u'=' + toQt(triple.object.text).section(u'#', -1);
        });
        said.sort();
        QCOMPARE(said.join(u' '),
                 "conforms=false focusNode=v:a resultMessage=it is not a valid xsd:integer resultPath=v:p "
                 "resultSeverity=Warning sourceConstraintComponent=DatatypeConstraintComponent "
                 "type=ValidationReport type=ValidationResult value=x");
    }

    void shapesMayReferToThemselves()
    {
        const QString shapes = onProperty("sh:node :S") + ":S sh:property [sh:path :name; sh:minCount 1].";
        QString all;
        for (int one = 0; one < 30; ++one) {
            for (int other = 0; other < 30; ++other)
                all += QString(":n%1 a :C; :name 1; :p :n%2 .").arg(one).arg(other);
        }
        Crowler crowler;
        QCOMPARE(validate(crowler, shapes, all), 0);
        // Each leads to the one without a name, though it is met while the others are still in question.
        QCOMPARE(validate(crowler, shapes, all + ":n7 :p :nameless ."), 1);
        QCOMPARE(crowler.messages.last(), "Nodes checked: 30. Violations: 901. Warnings: 0.");
    }

    void faultyShapesAreNamed_data()
    {
        addTextRows(
            {"shapes", "status", "message"},
            {{"a count", onProperty("sh:minCount 'one'"), "2", "the shape for <v:p>: sh:minCount cannot be"},
             {"no list", onProperty("sh:in 1, 2"), "2", "sh:in needs a list"},
             {"a pattern", onProperty("sh:pattern '('"), "2", "sh:pattern cannot be"},
             {"no path", onProperty("sh:property [sh:minCount 1]"), "2", "has no sh:path"},
             {"an endless path", ":S sh:targetClass :C; sh:path _:a. _:a sh:inversePath _:a.", "2", "holds itself"},
             {"no Turtle", ":S sh:path", "2", "shapes.ttl:2"},
             {"a slip", onProperty("sh:mincount 1"), "0", "sh:mincount is not of SHACL Core"},
             {"SPARQL", onProperty("sh:sparql []"), "0", "sh:sparql is not of SHACL Core"},
             {"no target", ":S sh:targetClass :Other.", "0", "nothing was checked"}});
    }
    void faultyShapesAreNamed()
    {
        QFETCH(QString, shapes);
        QFETCH(QString, message);
        Crowler crowler;
        QTEST(QString::number(validate(crowler, shapes, ":a a :C.")), "status");
        QVERIFY2(crowler.messages.first().contains(message), qPrintable(crowler.messages.first()));
    }

    void theDataIsNeverOverwritten()
    {
        Crowler crowler;
        QCOMPARE(validate(crowler, onProperty("sh:minCount 1"), ":a a :C.", {"-o", "data.ttl"}), 2);
        QCOMPARE(crowler.read("data.ttl"), prefixes + ":a a :C.");
    }
};

QTEST_GUILESS_MAIN(ValidateTest)
#include "ValidateTest.moc"
