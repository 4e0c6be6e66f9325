#include "editor/model/ontology/OntologyStore.h"

#include "crawler/scenario/Compiler.h"
#include "editor/authoring/scenario/Addresses.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/ontology/Imports.h"
#include "ontology/Ascii.h"
#include "ontology/Graph.h"

#include <QFileInfo>

namespace sowl {
namespace {

using Loaded = OntologyLoader::Loaded;
using Wish = OntologyLoader::Wish;

constexpr std::chrono::milliseconds typingPause{400};
constexpr size_t mostFollowedImports = 50;

QString nameOf(const QUrl &url)
{
    return url.isLocalFile() ? url.toLocalFile() : url.toDisplayString();
}

bool isBuiltIn(const std::string &iri)
{
    return isOneOf(importKey(iri) + '#', {rdf.iri, rdfs.iri, owl.iri, xsd.iri});
}

void addNames(Definition::Iris &keys, const Ontology &ontology)
{
    for (const std::string &name : ontology.names) {
        // A module often adds terms to the namespace of the ontology that it imports.
        if (name != ontology.space || ontology.vocabulary.ontologyIri().empty() || ontology.imports.empty())
            keys.insert(importKey(name));
    }
}

bool definesTermsIn(const Vocabulary &vocabulary, const std::string &space)
{
    const auto &all = vocabulary.definitions();
    for (auto at = all.upper_bound(space); at != all.end() && at->first.starts_with(space); ++at) {
        if (!at->second.types.empty())
            return true;
    }
    return false;
}

Failure faultOf(const Loaded &loaded, const std::string &wantedSpace)
{
    if (!loaded)
        return loaded.error();
    if (!wantedSpace.empty() && !definesTermsIn((*loaded)->vocabulary, wantedSpace))
        return Error{OntologyStore::tr("it defines no terms under %1").arg(toQt(wantedSpace))};
    if ((*loaded)->space.empty() && (*loaded)->imports.empty())
        return Error{OntologyStore::tr("it defines no classes, properties or individuals")};
    return {};
}

} // namespace

/// One request to follow imports, while it goes on.
struct OntologyStore::Closure
{
    Definition::Iris seen; ///< By `importKey`.
    std::map<std::string, Loaded> found;
    QStringList failures;
    size_t asked = 0;
    size_t answered = 0;
    bool isCut = false;
};

std::vector<Triple> ownTermsOf(const Json &scenario)
{
    return compile({{"ontology", member(scenario, "ontology")}}).plan->declarations;
}

OntologyStore::OntologyStore(ScenarioDocument &document) : m_document(document)
{
    connect(&document, &ScenarioDocument::changed, this, &OntologyStore::followScenario);
    connect(&document, &ScenarioDocument::replaced, this, [this] {
        ++m_scenarioCount;
        m_files.clear();
        merge();
    });
}

void OntologyStore::load(const QUrl &url, Wish wish, const OntologyLoader::Done &done)
{
    ++m_loading;
    emit loadingChanged();
    m_loader.load(url, wish, [this, done, askedFor = m_scenarioCount](const Loaded &loaded) {
        --m_loading;
        if (askedFor == m_scenarioCount)
            done(loaded);
        emit loadingChanged();
    });
}

void OntologyStore::loadAndMerge(const QUrl &url, Wish wish)
{
    load(url, wish, [this, url](const Loaded &loaded) {
        m_files.insert_or_assign(url, loaded);
        merge();
    });
}

void OntologyStore::keep(const QUrl &url, const Loaded &loaded)
{
    m_files.insert_or_assign(urlOfLocation(locationOfUrl(url, m_document.fileName()), m_document.fileName()), loaded);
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
    load(url, Wish::Newest, [this, url, wanted, done](const Loaded &loaded) {
        if (const Failure fault = faultOf(loaded, wanted.space)) {
            const QString message = fault->in(nameOf(url));
            if (wanted.locations.size() <= 1)
                return done(Error{message});
            return import({wanted.prefix, wanted.space, wanted.locations.mid(1)}, [done, message](const Failure &next) {
                done(next ? Failure(Error{message + u'\n' + next->message}) : next);
            });
        }
        keep(url, loaded);
        m_document.amend(tr("Load an Ontology"), [&](Json &scenario) {
            addImport(scenario, {**loaded, url, wanted.prefix, wanted.space}, m_document.fileName());
        });
        merge();
        done({});
    });
}

void OntologyStore::followImports()
{
    const auto closure = std::make_shared<Closure>();
    closure->seen = m_names;
    for (const auto &[iri, importer] : m_missingImports)
        follow(closure, iri, importer);
    if (closure->asked == 0)
        finish(*closure);
}

void OntologyStore::follow(const std::shared_ptr<Closure> &closure, const std::string &iri, const QUrl &importer)
{
    const QUrl url = QUrl(toQt(iri)).adjusted(QUrl::RemoveFragment);
    if (isBuiltIn(iri) || !closure->seen.insert(importKey(iri)).second)
        return;
    const Failure refusal = checkImport(importer, url);
    if (refusal && size_t(closure->failures.size()) < mostFollowedImports)
        closure->failures.append(refusal->in(url.toDisplayString()));
    closure->isCut |= !refusal && closure->asked == mostFollowedImports;
    if (refusal || closure->isCut)
        return;
    ++closure->asked;
    load(url, Wish::RecentCopy, [this, closure, iri, url](const Loaded &loaded) {
        if (loaded) {
            closure->found.emplace(iri, loaded);
            addNames(closure->seen, **loaded);
            for (const std::string &next : (*loaded)->imports)
                follow(closure, next, url);
        } else {
            closure->failures.append(loaded.error().in(nameOf(url)));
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
    merge();
    QStringList failures = closure.failures;
    failures.sort();
    if (closure.isCut)
        failures.prepend(tr("At most %1 are loaded at a time. Ask again for the rest.").arg(mostFollowedImports));
    emit importsFollowed(failures);
}

void OntologyStore::reload()
{
    forEachOf(member(m_imported, "imports"), {}, [this](const Json &entry, const Path &) {
        if (!textOf(entry, "location").empty())
            loadAndMerge(urlOfLocation(textOf(entry, "location"), m_document.fileName()), Wish::Newest);
    });
}

void OntologyStore::followScenario()
{
    const Json &now = member(m_document.scenario(), "ontology");
    const auto hasGrown = [&](const char *key) { return member(now, key).size() != member(m_imported, key).size(); };
    // A location that is still being typed is not worth a request.
    if (now != m_imported)
        m_typingPause.start(hasGrown("imports") || hasGrown("resources") ? std::chrono::milliseconds() : typingPause);
}

void OntologyStore::merge()
{
    m_typingPause.stop();
    m_imported = member(m_document.scenario(), "ontology");
    m_problems.clear();
    m_namespaces.clear();
    m_names.clear();
    m_missingImports.clear();
    Graph own;
    for (const Triple &triple : ownTermsOf(m_document.scenario()))
        own.add(triple);
    auto merged = std::make_shared<Vocabulary>(own);

    forEachOf(member(m_imported, "imports"), "/ontology/imports", [&](const Json &entry, const Path &path) {
        if (textOf(entry, "location").empty())
            return;
        const QUrl url = urlOfLocation(textOf(entry, "location"), m_document.fileName());
        const auto [file, isNew] = m_files.try_emplace(url);
        if (isNew) {
            loadAndMerge(url, Wish::RecentCopy);
        } else if (file->second && *file->second) {
            const Ontology &ontology = ***file->second;
            merged->merge(ontology.vocabulary);
            const std::string space = textOf(entry, "uri");
            m_namespaces.insert(definesTermsIn(ontology.vocabulary, space) ? space : ontology.space);
            addNames(m_names, ontology);
            m_names.insert(importKey(url.toString().toStdString()));
            for (const std::string &iri : ontology.imports) {
                // Of two that ask for it, a local one may have more.
                if (m_missingImports.emplace(iri, url).second || url.isLocalFile())
                    m_missingImports[iri] = url;
            }
            for (const QString &warning : ontology.warnings)
                m_problems.push_back({Problem::Severity::Warning, Error{warning}.in(nameOf(url)), path});
            if (!ontology.remark.isEmpty())
                m_problems.push_back({Problem::Severity::Note, Error{ontology.remark}.in(nameOf(url)), path});
        } else if (file->second) {
            m_problems.push_back({Problem::Severity::Warning, file->second->error().in(nameOf(url)), path});
        }
    });
    std::erase_if(m_missingImports, [this](const auto &missing) {
        return isBuiltIn(missing.first) || m_names.contains(importKey(missing.first));
    });
    m_vocabulary = std::move(merged);
    emit changed();
}

} // namespace sowl
