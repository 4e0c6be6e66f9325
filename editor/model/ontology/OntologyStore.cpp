#include "editor/model/ontology/OntologyStore.h"

#include "editor/authoring/ontology/Imports.h"
#include "editor/authoring/scenario/Addresses.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/ontology/TermIndex.h"

#include <QFileInfo>

namespace sowl {
namespace {

constexpr std::chrono::milliseconds typingPause{400};
constexpr size_t mostFollowedImports = 50;

/// The latest import's first, since its terms are those that the user now looks for.
std::vector<std::string> orderedNamespaces(const Json &scenario, const Definition::Iris &loaded)
{
    std::vector<std::string> spaces(loaded.begin(), loaded.end());
    forEachOf(valueAt(scenario, "/ontology/imports"), {}, [&](const Json &entry, const Path &) {
        std::ranges::stable_partition(spaces, [&](const std::string &space) { return space == textOf(entry, "uri"); });
    });
    return spaces;
}

/// The part of a scenario that its terms depend on.
Json sourcesOfTerms(const Json &scenario)
{
    return {{"ontology", member(scenario, "ontology")},
            {"settings", {{"shapes", valueAt(scenario, "/settings/shapes")}}}};
}

QList<QUrl> urlsOfTerms(const Json &scenario, const QString &scenarioFile)
{
    QList<QUrl> urls{urlOfShapes(scenario, scenarioFile)};
    forEachOf(valueAt(scenario, "/ontology/imports"), {},
              [&](const Json &entry, const Path &) { urls += urlOfImport(entry, scenarioFile); });
    urls.removeAll(QUrl());
    return urls;
}

} // namespace

/// One request to follow imports, while it goes on.
struct OntologyStore::Closure
{
    Definition::Iris seen; ///< By `importKey`.
    std::map<std::string, LoadedOntology> found;
    QStringList failures;
    size_t asked = 0;
    size_t answered = 0;
    bool isCut = false;
};

OntologyStore::OntologyStore(ScenarioDocument &document) : m_document(document)
{
    forgetTerms();
    connect(&document, &ScenarioDocument::changed, this, &OntologyStore::followScenario);
    connect(&document, &ScenarioDocument::replaced, this, [this] {
        ++m_scenarioCount;
        forgetTerms();
        merge();
        emit changed();
    });
}

void OntologyStore::forgetTerms()
{
    m_files.clear();
    m_afterMerging.clear();
    m_merged = std::make_shared<ImportedTerms>();
    m_index = std::make_shared<TermIndex>();
}

void OntologyStore::load(const QUrl &url, WantedCopy copy, const Done &done)
{
    ++m_loading;
    emit loadingChanged();
    m_jobs.start(std::bind_front(loadOntology, url, copy),
                 [this, done, askedFor = m_scenarioCount](const LoadedOntology &loaded) {
                     --m_loading;
                     if (askedFor == m_scenarioCount)
                         done(loaded);
                     emit loadingChanged();
                 });
}

void OntologyStore::loadAndMerge(const QUrl &url, WantedCopy copy)
{
    load(url, copy, [this, url](const LoadedOntology &loaded) {
        m_files.insert_or_assign(url, loaded);
        merge();
    });
}

void OntologyStore::keep(const QUrl &url, const LoadedOntology &loaded)
{
    const Json entry{{"uri", (*loaded)->space}, {"location", locationOfUrl(url, m_document.fileName())}};
    m_files.insert_or_assign(urlOfImport(entry, m_document.fileName()), loaded);
}

bool OntologyStore::isOntologyFile(const QString &fileName)
{
    const QStringList suffixes{"ttl", "rdf", "owl", "owx", "ofn", "omn", "nt", "nq", "trig", "n3", "rdfs", "jsonld"};
    return suffixes.contains(QFileInfo(fileName).suffix(), Qt::CaseInsensitive);
}

void OntologyStore::import(const QUrl &url)
{
    import({.locations = {url}}, [this](const Failure &failure) {
        if (failure)
            emit importFailed(failure->message);
});
} // namespace sowl

void OntologyStore::import(const WantedVocabulary &wanted, const std::function<void(const Failure &)> &done)
{
    const QUrl url = wanted.locations.value(0);
    load(url, WantedCopy::Newest, [this, url, wanted, done](const LoadedOntology &loaded) {
        if (const Failure fault = faultOfOntology(loaded, wanted.space)) {
            const QString message = fault->in(titleOfOntology(url));
            if (wanted.locations.size() <= 1)
                return done(Error{message});
            return import({wanted.prefix, wanted.space, wanted.locations.mid(1)}, [done, message](const Failure &next) {
                done(next ? Failure(Error{message + u'\n' + next->message}) : next);
            });
        }
        keep(url, loaded);
        const Vocabulary &terms = (*loaded)->vocabulary;
        const bool areShapes = terms.hasShapes() && url.isLocalFile();
        const auto isDefined = [](const auto &entry) {
            return entry.second.is(TermKind::Class) && !entry.second.labels.isEmpty();
        };
        m_document.amend(areShapes ? tr("Load Shapes") : tr("Load an Ontology"), [&](Json &scenario) {
            // An ontology may bring its shapes with it.
            if (!areShapes || std::ranges::any_of(terms.definitions(), isDefined))
                addImport(scenario, {**loaded, url, wanted.prefix, wanted.space}, m_document.fileName());
            if (areShapes)
                setShapes(scenario, **loaded, url, m_document.fileName());
        });
        merge([done] { done({}); });
    });
}

void OntologyStore::followImports()
{
    const auto closure = std::make_shared<Closure>();
    closure->seen = m_merged->names;
    for (const auto &[iri, importer] : m_merged->missingImports)
        follow(closure, iri, importer);
    if (closure->asked == 0)
        finish(*closure);
}

void OntologyStore::follow(const std::shared_ptr<Closure> &closure, const std::string &iri, const QUrl &importer)
{
    const QUrl url = QUrl(toQt(iri)).adjusted(QUrl::RemoveFragment);
    if (isBuiltInOntology(iri) || !closure->seen.insert(importKey(iri)).second)
        return;
    const Failure refusal = checkImport(importer, url);
    if (refusal && size_t(closure->failures.size()) < mostFollowedImports)
        closure->failures.append(refusal->in(url.toDisplayString()));
    closure->isCut |= !refusal && closure->asked == mostFollowedImports;
    if (refusal || closure->isCut)
        return;
    ++closure->asked;
    load(url, WantedCopy::Recent, [this, closure, iri, url](const LoadedOntology &loaded) {
        if (loaded) {
            closure->found.emplace(iri, loaded);
            addImportKeys(closure->seen, **loaded);
            for (const std::string &next : (*loaded)->imports)
                follow(closure, next, url);
        } else {
            closure->failures.append(loaded.error().in(titleOfOntology(url)));
        }
        if (++closure->answered == closure->asked)
            finish(*closure);
    });
}

void OntologyStore::finish(const Closure &closure)
{
    m_document.amend(tr("Load Imported Ontologies"), [&](Json &scenario) {
        for (const auto &[iri, loaded] : closure.found) {
            const QUrl url = QUrl(toQt(iri)).adjusted(QUrl::RemoveFragment);
            keep(url, loaded);
            addImport(scenario, {.ontology = **loaded, .url = url, .importedAs = iri}, m_document.fileName());
        }
    });
    QStringList failures = closure.failures;
    failures.sort();
    if (closure.isCut)
        failures.prepend(tr("At most %1 are loaded at a time. Ask again for the rest.").arg(mostFollowedImports));
    merge([this, failures] { emit importsFollowed(failures); });
}

void OntologyStore::reload()
{
    for (const QUrl &url : urlsOfTerms(m_imported, m_document.fileName()))
        loadAndMerge(url, WantedCopy::Newest);
    m_document.compileAgain();
}

void OntologyStore::followScenario()
{
    const Json now = sourcesOfTerms(m_document.scenario());
    const auto hasGrown = [&](const Path &list) {
        return valueAt(now, list).size() != valueAt(m_imported, list).size();
    };
    // A location that is still being typed is not worth a request.
    if (now != m_imported)
        m_typingPause.start(hasGrown("/ontology/imports") || hasGrown("/ontology/resources")
                                ? std::chrono::milliseconds()
                                : typingPause);
}

void OntologyStore::merge(const std::function<void()> &then)
{
    m_typingPause.stop();
    m_imported = sourcesOfTerms(m_document.scenario());
    for (const QUrl &url : urlsOfTerms(m_imported, m_document.fileName())) {
        if (m_files.try_emplace(url).second)
            loadAndMerge(url, WantedCopy::Recent);
    }
    if (then)
        m_afterMerging.push_back(then);
    m_isMerging = true;

    const auto work = [scenario = Json(m_imported), fileName = m_document.fileName(),
                       files = m_files](const std::atomic<bool> &) {
        const auto merged =
            std::make_shared<const ImportedTerms>(scenario, fileName, [&](const QUrl &url) { return files.at(url); });
        return std::pair(merged, std::make_shared<const TermIndex>(merged->vocabulary, Terms(scenario),
                                                                   orderedNamespaces(scenario, merged->namespaces)));
    };
    m_jobs.start(work, [this, number = ++m_mergeCount](const auto &result) {
        if (number != m_mergeCount)
            return;
        std::tie(m_merged, m_index) = result;
        m_isMerging = false;
        emit changed();
        for (const auto &waiting : std::exchange(m_afterMerging, {}))
            waiting();
        emit loadingChanged();
    });
}

} // namespace sowl
