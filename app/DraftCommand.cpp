#include "app/Commands.h"
#include "app/FlagValues.h"
#include "crawler/base/Url.h"
#include "crawler/scenario/ScenarioFile.h"
#include "editor/authoring/ontology/ImportedTerms.h"
#include "editor/authoring/ontology/Imports.h"
#include "editor/authoring/scenario/Edits.h"
#include "editor/authoring/scenario/LocalFiles.h"
#include "editor/authoring/scenario/Outline.h"
#include "editor/authoring/scenario/PageReader.h"
#include "editor/authoring/scenario/StepTexts.h"
#include "editor/authoring/scenario/Tracing.h"
#include "editor/authoring/suggest/Draft.h"

#include <QDir>

namespace sowl {
namespace {

Result<ExampleTable> readExamplesFile(const QString &fileName)
{
    QFile file(fileName);
    Result<ExampleTable> table =
        file.open(QIODevice::ReadOnly) ? readExamples(file.read(largestScenario)) : Error{file.errorString()};
    return table ? std::move(table) : Error{table.error().in(fileName)};
}

Failure importOntologies(const Settings &settings, Json &scenario, Vocabulary &vocabulary)
{
    for (const QString &name : settings.ontologyFiles) {
        const QUrl url = isWebUrl(QUrl(name)) ? QUrl(name) : QUrl::fromLocalFile(QDir().absoluteFilePath(name));
        const LoadedOntology loaded = loadOntology(url, WantedCopy::Recent, catchSignals());
        if (const Failure fault = faultOfOntology(loaded, {}))
            return Error{fault->in(titleOfOntology(url))};
        addImport(scenario, {**loaded, url}, settings.output);
        vocabulary.merge((*loaded)->vocabulary);
    }
    return {};
}

void describe(const Draft &draft, Console &console)
{
    const CompiledScenario compiled = compileForEditing(draft.scenario);
    for (const auto &[templatePath, page] : draft.pages) {
        Trace trace = traceOnPage(compiled, templatePath, *page).steps;
        console.say(toQt(withoutCredentials(page->url())));
        forEachNode(draft.scenario, templatePath, [&](const Path &path) {
            const StepTrace &step = trace[path];
            const QString title = titleOfNode(draft.scenario, path);
            const QString indent(2 * (toQt(path).count("/steps/")), u' ');
            if (commandAt(draft.scenario, path).makesIndividuals())
                console.say(indent + Tr::tr("%1: %n record(s)", nullptr, int(step.matches.size())).arg(title));
            else if (!step.values.empty())
                console.say(indent
                            + Tr::tr("%1: %n value(s), such as %2", nullptr, int(step.values.size()))
                                  .arg(title, quote(step.values.front())));
        });
    }
    for (const QString &remark : draft.remarks)
        console.say(remark);
}

} // namespace

Result<int> runDraft(Settings settings, Console &console)
{
    if (settings.words.size() != 1 || settings.words.front().isEmpty() || settings.output.isEmpty())
        return Error{Tr::tr("name one page, and the scenario to write with -o FILE")};
    const QString &named = settings.words.front();
    std::string address;
    if (const Failure failure = takes::startAddress(address).read("url", named))
        return *failure;
    if (!isFileUrl(address) && !isWebUrl(QUrl(toQt(address))))
        return Error{Tr::tr("the page is no file, and no address that begins with http:// or https://")};
    address = resolveUrl(address).value_or(address);
    settings.inputs.addInput(QUrl(toQt(address)).toLocalFile(), Tr::tr("the source %1").arg(named));
    if (Failure failure = settings.inputs.addOutput(settings.output, Tr::tr("the output %1").arg(settings.output)))
        return *failure;

    Vocabulary vocabulary;
    DraftRequest request{newScenario(), vocabulary};
    if (Failure failure = importOntologies(settings, request.scenario, vocabulary))
        return *failure;
    if (!settings.examplesFile.isEmpty()) {
        Result<ExampleTable> examples = readExamplesFile(settings.examplesFile);
        if (!examples)
            return examples.error();
        request.examples = std::move(*examples);
    }
    suggestStart(request.scenario, addressFromScenario(withoutCredentials(address), settings.output));

    PageReader reader(settings.job.crawl.http, address, catchSignals());
    const Result<std::shared_ptr<Page>> page = reader.read({address});
    if (!page) {
        console.report({Problem::Severity::Error, page.error().message, {}, withoutCredentials(address)});
        return Failed;
    }
    if (!isFileUrl(address)) {
        request.load = [&](const std::string &other) {
            const Result<std::shared_ptr<Page>> loaded = reader.follow(other);
            if (!loaded)
                console.report({Problem::Severity::Warning, loaded.error().message, {}, withoutCredentials(other)});
            return loaded ? *loaded : nullptr;
        };
    }
    const Result<Draft> draft = draftScenario(request, *page);
    if (catchSignals())
        return exitStatusOf(Outcome::Stopped);
    if (!draft) {
        console.fail(draft.error().message);
        return request.examples ? WrongInput : Failed;
    }
    describe(*draft, console);
    for (const std::string &name : draft->unexplained)
        console.fail(Tr::tr("no one step gives all the examples of %1, each in its own record").arg(quote(name)));
    const int status = draft->unexplained.empty() ? Complete : Incomplete;
    const Failure failure = saveScenario(draft->scenario, settings.output);
    if (failure)
        console.failIn(settings.output, *failure);
    return failure ? Failed : status;
}

} // namespace sowl
