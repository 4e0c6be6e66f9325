// Prints what Suggest makes of saved pages, so that it can be judged on real ones. It requests nothing.
// Usage: SuggestOnPages [ONTOLOGY] PAGE.html...

#include "crawler/scenario/Compiler.h"
#include "editor/authoring/drops/RecordPicking.h"
#include "editor/authoring/scenario/Tracing.h"
#include "editor/authoring/suggest/Mapping.h"
#include "ontology/RdfReader.h"

#include <QElapsedTimer>
#include <QFile>
#include <QTextStream>

using namespace sowl;

namespace {

void printSuggestion(Page page, const Vocabulary &vocabulary, QTextStream &out)
{
    const Path init = "/templates/0";
    QElapsedTimer clock;
    clock.start();
    Drop drop{newScenario(), vocabulary, {}, PageTree(std::make_shared<Snapshot>(Snapshot{0, std::move(page)}))};
    suggestStart(drop.scenario, drop.tree->page().url());
    const auto readings = readingsOfPage(drop, init);
    applyMapping(drop, init, suggestMapping(drop, init, readings.front()));
    out << clock.elapsed() << " ms\n";
    for (size_t index = 1; index < std::min<size_t>(readings.size(), 3); ++index)
        out << "  or " << (readings[index] ? describeRecords(drop.document(), *readings[index], {}) : "one thing")
            << '\n';

    Trace trace = traceOnPage(compileForEditing(drop.scenario), init, drop.tree->page()).steps;
    forEachNode(drop.scenario, init, [&](const Path &path) {
        const Json &step = drop.at(path);
        if (path == init)
            return;
        out << QString(qsizetype(std::ranges::count(path, '/') - 2), u' ') << trace[path].matches.size();
        for (const char *key : {"command", "typeof", "rel", "property", "type", "lang", "attribute"})
            out << (step.contains(key) ? u' ' + toQt(textOf(step, key)) : QString());
        out << "  " << describeSelector(member(step, "selector")) << "  "
            << toQt(trace[path].values.empty() ? "" : trace[path].values.front()).left(40) << '\n';
    });
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    QTextStream out(stdout);
    Vocabulary vocabulary;
    for (const QString &name : QCoreApplication::arguments().mid(1)) {
        QFile file(name);
        out << name << ": ";
        if (!file.open(QIODevice::ReadOnly))
            qFatal("%s", qPrintable(file.errorString()));
        if (!name.endsWith(u".html")) {
            const auto ontology = readRdf(file.readAll(), "http://example.org/");
            out << (ontology ? "loaded" : ontology.error().message) << '\n';
            if (ontology)
                vocabulary.merge(Vocabulary(ontology->graph));
        } else if (auto page = Page::parse(file.readAll().toStdString(), "text/html", "http://example.org/page", {})) {
            printSuggestion(std::move(*page), vocabulary, out);
        } else {
            out << page.error().message << '\n';
        }
    }
}
