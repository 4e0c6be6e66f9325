#include "tests/crawler/Crawling.h"

#include "crawler/scenario/ScenarioFile.h"
#include "crawler/scenario/Terms.h"

#include <QRegularExpression>

namespace sowl {
namespace {

struct Collector : TripleSink
{
    Failure write(const Triple &triple) override
    {
        triples.push_back(triple);
        return {};
    }
    Failure commit() override { return {}; }

    std::vector<Triple> triples;
};

QString spell(const Term &term, const Terms &terms)
{
    if (term.isBlank())
        return "_:" + toQt(term.text);
    if (term.isIri())
        return term.text == rdf("type") ? "a" : toQt(terms.compact(term.text));
    return u'\'' + toQt(term.text) + u'\'' + (term.language.empty() ? "" : u'@' + toQt(term.language))
           + (term.datatype.empty() ? "" : "^^" + toQt(terms.compact(term.datatype)));
}

QString graphOf(const QList<QStringList> &statements)
{
    static const QRegularExpression minted(R"(^\w+-[0-9a-f]{32}|^_:\w+)");
    QStringList seen;
    QMap<QString, QStringList> bySubject;
    for (QStringList statement : statements) {
        for (QString &term : statement) {
            const QString iri = minted.match(term).captured();
            if (!iri.isEmpty() && !seen.contains(iri))
                seen += iri;
            term.replace(minted, u'_' + QString::number(seen.indexOf(iri) + 1));
        }
        bySubject[statement[0]] += statement[1] + u' ' + statement[2];
    }
    QStringList lines;
    for (auto [subject, properties] : bySubject.asKeyValueRange()) {
        properties.sort();
        lines += subject + u' ' + properties.join("; ");
    }
    return lines.join(u'\n');
}

} // namespace

Site::Site()
{
    options.declarations = false;
    options.http.delay = {};
    options.http.firstRetryPause = {};
    options.http.obeysRobots = false;
}

Crawled Site::crawl(const QString &steps) const
{
    const QString text = QStringLiteral(R"({
        ontology: {base: 'http://test.example/', imports: [{prefix: 'ex', uri: 'http://vocab.example/'}, %6], %1},
        settings: {%2},
        call-template: {name: 'init', url: '%3'},
        templates: [{name: 'init', steps: [%4]}, %5]})")
                             .arg(ontology, settings, url(), steps, otherTemplates, imports);
    const auto scenario = parseScenario(text.toUtf8());
    if (!scenario)
        qFatal("%s", qPrintable(scenario.error().in(text)));

    Crawled result;
    const auto report = [&](const Problem &problem) {
        QString line = (problem.isError() ? "error: " : "warning: ") + toQt(problem.address) + u' ' + problem.message;
        if (problem.severity != Problem::Severity::Note)
            result.problems += line.remove(url(""));
        if (!problem.reason.empty())
            result.reasons[toQt(problem.address).remove(url(""))] = toQt(problem.reason);
    };
    const auto [plan, problems, lacking] = compile(scenario->root, given);
    std::ranges::for_each(problems, report);
    if (hasErrors(problems))
        return result;

    result.plan = plan;
    Collector collector;
    std::atomic<bool> stop = false;
    const auto note = [&](const Progress &progress) {
        result.progress = progress;
        stop = stop || (stopsAt && stopsAt(progress));
    };
    CrawlOptions stoppable = options;
    stoppable.stop = &stop;
    result.outcome = sowl::crawl(*plan, stoppable, collector, {report, note});
    const Terms terms(scenario->root);
    QList<QStringList> statements;
    for (const Triple &triple : collector.triples) {
        statements += QStringList{spell(triple.subject, terms), spell(Term::iri(triple.predicate), terms),
                                  spell(triple.object, terms)}
                          .replaceInStrings(url(""), "");
        result.triples += statements.back().join(u' ');
    }
    result.triples.sort();
    result.graph = graphOf(statements);
    return result;
}

QString literalsIn(const Crawled &crawled)
{
    QStringList literals;
    for (const QString &triple : crawled.triples.filter("'"))
        literals += triple.section(u'\'', 1, -2);
    literals.sort();
    return literals.join(u' ');
}

Crawled crawlPage(const QString &html, const QString &steps, const QString &settings)
{
    Site site;
    site.serve("/", html.toUtf8());
    site.settings = settings;
    return site.crawl(steps);
}

} // namespace sowl
