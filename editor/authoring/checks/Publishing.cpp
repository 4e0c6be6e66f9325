#include "editor/authoring/checks/Publishing.h"

#include "crawler/base/Url.h"
#include "crawler/scenario/Terms.h"
#include "editor/authoring/checks/Rows.h"
#include "editor/authoring/scenario/Outline.h"
#include "ontology/Ascii.h"
#include "ontology/Vocabulary.h"

namespace sowl {
namespace {

using Entry = TracedTriples::Entry;

Remedy buildingIdentity()
{
    return {.title = Tr::tr("Build the Identity…"), .tool = Remedy::Tool::Identity};
}

Complaint unfitToPublish(const std::string &topic, const QString &advice, Remedy remedy = {})
{
    return {.problem = {Problem::Severity::Warning},
            .remedy = std::move(remedy),
            .advice = advice,
            .topic = topic,
            .isOfPublishing = true};
}

bool callsFunction(const Json &command, std::string_view name)
{
    if (command.is_object() && commandOf(command) == commands::function() && textOf(command, "name") == name)
        return true;
    return command.is_structured()
           && std::any_of(command.begin(), command.end(), [&](const Json &part) { return callsFunction(part, name); });
}

/// Empty if they last.
QString whyIrisChange(const Json &scenario, const Path &path)
{
    const Json &about = StepRef(scenario, path)[key::about];
    if (about.empty())
        return Tr::tr("the IRIs are made up, and change with any edit of a row");
    if (callsFunction(about, "uuid"))
        return Tr::tr("the IRIs are random, and change with each run");
    return callsFunction(about, "position") ? Tr::tr("the IRIs count the rows, and change when one is added")
                                            : QString();
}

void addCounted(std::map<uint32_t, Complaint> byStep, Complaints &complaints)
{
    for (auto &[step, complaint] : byStep)
        complaints.push_back(std::move(complaint));
}

void checkLinks(const TracedTriples &traced, Complaints &complaints)
{
    std::map<uint32_t, Complaint> toFiles;
    std::map<uint32_t, Complaint> toItself;
    traced.forEach([&](const Entry &entry) {
        const Triple &triple = entry.triple;
        if (!entry.index)
            return;
        const bool makesIndividual = std::holds_alternative<OntoElem>(entry.step.action);
        const bool isHarvest = std::holds_alternative<Harvest>(entry.step.action);
        const Term &link = isHarvest && isFileUrl(triple.subject.text) ? triple.subject : triple.object;
        // The IRIs of individuals are checked with their rows, and those under the base with the base.
        if (link.isIri() && isFileUrl(link.text) && !makesIndividual && !link.text.starts_with(traced.plan.base)) {
            const auto [found, isNew] = toFiles.try_emplace(entry.step.id);
            if (isNew)
                found->second = unfitToPublish(
                    "file", Tr::tr("A saved page links to your disk. Start from the page's address on the web."));
            found->second.add(traced.caseOf(entry, Tr::tr("%1 is a file on this computer").arg(traced.shown(link))));
        }
        if (triple.object != triple.subject || isHarvest)
            return;
        const auto [found, isNew] = toItself.try_emplace(entry.step.id);
        if (isNew && isOneOf(nameInSchemaOrg(triple.predicate), {"url", "mainEntityOfPage"})) {
            found->second =
                unfitToPublish("self", Tr::tr("That is harmless if the page's address is meant to name the thing."));
            found->second.problem.severity = Problem::Severity::Note;
        } else if (isNew && makesIndividual) {
            found->second = unfitToPublish(
                "self", Tr::tr("It has the IRI of the record around it. Give it an identity of its own."),
                buildingIdentity());
        } else if (isNew) {
            found->second = unfitToPublish(
                "self",
                Tr::tr("The step reads the link that names the record. Pick another link, or delete the step."));
        }
        found->second.add(traced.caseOf(entry, Tr::tr("%1 links to itself").arg(traced.shown(triple.subject))));
    });
    addCounted(std::move(toFiles), complaints);
    addCounted(std::move(toItself), complaints);
}

/// Two values of one step that `one` and `other` do not have in common. A row that lacks a value contradicts none.
std::optional<std::pair<const Term *, const Term *>> differenceOf(const Row &one, const Row &other)
{
    for (const auto &[step, own] : one.values) {
        const auto theirs = other.values.find(step);
        if (theirs == other.values.end())
            continue;
        const auto onlyIn = [](const std::vector<const Term *> &these, const std::vector<const Term *> &those) {
            const auto found = std::ranges::find_if(these, [&](const Term *term) {
                return std::ranges::none_of(those, [&](const Term *known) { return *known == *term; });
            });
            return found == these.end() ? nullptr : *found;
        };
        if (const Term *first = onlyIn(own, theirs->second), *second = first ? onlyIn(theirs->second, own) : nullptr;
            second)
            return std::pair(first, second);
    }
    return {};
}

/// Each row is compared with the first that has a value of the same step.
std::optional<Complaint::Case> clashIn(const std::vector<Row> &rows, const TracedTriples &traced)
{
    Row known;
    for (const Row &row : rows) {
        if (const auto difference = differenceOf(known, row)) {
            const QString message =
                Tr::tr("different rows share the IRI %1: “%2” and “%3”")
                    .arg(traced.shown(*row.iri), traced.shown(*difference->first), traced.shown(*difference->second));
            return Complaint::Case{message, {}, row.page->address, row.triple, true};
        }
        known.values.insert(row.values.begin(), row.values.end());
    }
    return {};
}

void checkRows(const TracedTriples &traced, Complaints &complaints)
{
    for (const auto &[path, individuals] : rowsOf(traced)) {
        Complaint files = unfitToPublish(
            "file", Tr::tr("Make the identity from a value, or start from the page's address on the web."),
            buildingIdentity());
        Complaint unnamed =
            unfitToPublish("minted", Tr::tr("Make the identity from a value that every row has."), buildingIdentity());
        Complaint shared =
            unfitToPublish("shared", Tr::tr("Unless they are one thing, add what tells them apart to the identity."),
                           buildingIdentity());
        const bool hasIdentity = !StepRef(traced.scenario, path)[key::about].empty();
        for (const auto &[iri, individual] : individuals) {
            if (individual.rows.empty())
                continue;
            const Row &row = individual.rows.front();
            const auto caseOf = [&, at = path](const QString &message) {
                return Complaint::Case{message, at, row.page->address, row.triple, true};
            };
            if (isFileUrl(iri) && !iri.starts_with(traced.plan.base))
                files.add(caseOf(Tr::tr("%1 is a file on this computer").arg(traced.shown(*row.iri))));
            if (hasIdentity && isMintedIri(iri, traced.plan))
                unnamed.add(
                    caseOf(Tr::tr("the identity gives a row no IRI, so one is made up that changes with any edit")));
            if (individual.rows.size() == 1)
                continue;
            // Namesakes may differ only on their own pages.
            std::optional<Complaint::Case> clash = clashIn(individual.rows, traced);
            if ((clash = clash ? clash : clashIn(individual.otherPages, traced))) {
                clash->path = path;
                shared.add(std::move(*clash));
            }
        }
        for (Complaint *complaint : {&files, &unnamed, &shared}) {
            if (complaint->count > 0)
                complaints.push_back(std::move(*complaint));
        }
    }
}

} // namespace

bool isExampleIri(const std::string &iri)
{
    const std::string host = '.' + (isWebUrl(iri) ? hostOf(resolveUrl(iri).value_or(iri)) : std::string());
    return std::ranges::any_of(std::array{".example.org", ".example.com", ".example.net", ".example"},
                               [&](const char *domain) { return host.ends_with(domain); });
}

Complaints checkIdentities(const Json &scenario)
{
    Complaints complaints;
    bool hasIndividuals = false;
    forEachNode(scenario, {}, [&](const Path &path) {
        if (!commandAt(scenario, path).makesIndividuals() || isSwitchedOff(scenario, path))
            return;
        hasIndividuals = true;
        if (const QString why = whyIrisChange(scenario, path); !why.isEmpty()) {
            complaints.push_back(
                unfitToPublish("minted", Tr::tr("Make the identity from a value that lasts, so that links hold."),
                               buildingIdentity()));
            complaints.back().add({why, path});
        }
    });
    const std::string base = Terms(scenario).base();
    if (hasIndividuals && (isExampleIri(base) || isFileUrl(base))) {
        Complaint complaint =
            unfitToPublish("base", Tr::tr("To publish, put your IRIs under an address that you control."),
                           {.title = Tr::tr("Set the Base…"), .tool = Remedy::Tool::Base});
        const QString message = isFileUrl(base) ? Tr::tr("the base %1 is a file on this computer")
                                                : Tr::tr("the base %1 is only an example");
        complaint.add({message.arg(toQt(withoutCredentials(base))), "/ontology/base"});
        complaints.push_back(std::move(complaint));
    }
    return complaints;
}

Complaints checkIris(const TracedTriples &traced)
{
    Complaints complaints;
    checkRows(traced, complaints);
    checkLinks(traced, complaints);
    return complaints;
}

} // namespace sowl
