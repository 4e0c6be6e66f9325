#include "editor/authoring/suggest/Suggestion.h"

#include "crawler/base/Url.h"
#include "crawler/scenario/Terms.h"
#include "editor/authoring/drops/LinkPicking.h"
#include "editor/authoring/repair/Fingerprints.h"
#include "editor/authoring/scenario/Tracing.h"
#include "ontology/Iri.h"

namespace sowl {
namespace {

QString faultOfTerm(const Drop &drop, const std::string &term)
{
    if (term.empty() || toQt(term).contains(u' '))
        return Tr::tr("The class and each ticked field need a term: one word, such as schema:name or myTerm.");
    const auto iri = Terms(drop.scenario).expand(term);
    if (!iri)
        return iri.error().message;
    const auto isBeside = [&](const Definition *known) { return namespaceOf(known->iri) == namespaceOf(*iri); };
    if (!drop.vocabulary.find(*iri) && !isNewTerm(drop, term)
        && std::ranges::any_of(drop.vocabulary.terms(TermKind::Class), isBeside))
        return Tr::tr("Its ontology has no %1. For a term of your own, leave the prefix out.").arg(toQt(term));
    return {};
}

} // namespace

Suggestion::Suggestion(Drop drop, Path templatePath, Mapping mapping)
    : mapping(std::move(mapping)), m_drop(std::move(drop)), m_template(std::move(templatePath))
{
}

Suggestion::Reader Suggestion::readerOfOtherPages() const
{
    Page &page = m_drop.tree->page();
    const std::optional<std::string> next = m_drop.isOnData() ? std::nullopt : destinationOf(m_drop, mapping.nextLink);
    Texts details;
    for (const std::string &link : mapping.detailAddresses) {
        if (const std::optional<std::string> address = page.resolve(link))
            details.push_back(*address);
    }
    const bool isCalled = m_template != startTemplate(m_drop.scenario) && !m_drop.isOnData();
    if (!next && !isCalled && details.empty())
        return {};
    return [=, plan = compileForEditing(m_drop.scenario).plan, index = indexOfNode(m_template),
            own = std::string(withoutFragment(page.url()))](const PageSource &load) {
        OtherPages pages;
        if (next || isCalled)
            pages.sisters = next ? readSome({*next}, load) : readOthersOfTemplate(*plan, index, own, load);
        pages.details = readSome(details, load);
        return pages;
    };
}

Drop Suggestion::dropOnDetail(Drop list, const Path &detailTemplate) const
{
    setKey(list.scenario, detailTemplate, "engine", "static");
    list.tree = PageTree(m_details.front());
    list.sisters = {m_details.begin() + 1, m_details.end()};
    return list;
}

void Suggestion::takeOtherPages(const OtherPages &pages)
{
    m_drop.sisters = pages.sisters;
    if (!pages.sisters.empty())
        confirmMapping(m_drop, mapping);
    m_details = pages.details;
    if (m_details.empty()) {
        mapping.followsLink &= mapping.detailAddresses.empty();
        return;
    }
    Drop list = m_drop;
    Mapping following = mapping;
    following.followsLink = true;
    std::erase_if(following.rows, [&](const Mapping::Row &row) { return !faultOfTerm(m_drop, row.term).isEmpty(); });
    const Path added = applyMapping(list, m_template, following).selection;
    const Drop drop = dropOnDetail(std::move(list), added);
    detail = suggestMapping(drop, added, std::nullopt);
    if (!drop.sisters.empty())
        confirmMapping(drop, *detail);
    // Scripts may make all that those pages show, so they are left to the browser.
    if (std::ranges::none_of(detail->rows, &Mapping::Row::isWanted)) {
        detail.reset();
        m_details.clear();
    }
}

void Suggestion::setClass(const std::string &type)
{
    mapping.type = type;
    matchProperties(m_drop, mapping);
    if (!detail)
        return;
    detail->type = type;
    detail->callerClasses = classesOf(m_drop, mapping);
    matchProperties(m_drop, *detail);
}

QString Suggestion::fault() const
{
    Texts terms;
    if (!mapping.callerClasses)
        terms.push_back(mapping.type);
    for (const Mapping *one : {&mapping, detail && mapping.followsLink ? &*detail : nullptr}) {
        for (const Mapping::Row &row : one ? one->rows : std::vector<Mapping::Row>()) {
            if (row.isWanted)
                terms.push_back(row.term);
        }
    }
    for (const std::string &term : terms) {
        if (QString cause = faultOfTerm(m_drop, term); !cause.isEmpty())
            return cause;
    }
    return {};
}

Suggestion::Outcome Suggestion::outcome(bool withFingerprints) const
{
    Drop list = m_drop;
    Mapping whole = mapping;
    if (detail && mapping.followsLink)
        std::ranges::copy(detail->rows, std::back_inserter(whole.rows));
    Outcome made{.own = applyMapping(list, m_template, mapping), .remarks = remarksOn(m_drop, whole)};
    made.remarks += std::exchange(list.dialogue, {}).notices();
    made.remarks.removeDuplicates();
    if (withFingerprints)
        addFingerprints(list.scenario, m_template, list.tree->page(), list.sisters);
    if (!detail || !mapping.followsLink) {
        made.scenario = std::move(list.scenario);
        return made;
    }
    made.detailTemplate = std::exchange(made.own.selection, made.own.records);
    Drop drop = dropOnDetail(std::move(list), made.detailTemplate);
    made.ofDetail = applyMapping(drop, made.detailTemplate, *detail);
    made.remarks += drop.dialogue.notices();
    made.remarks.removeDuplicates();
    if (withFingerprints)
        addFingerprints(drop.scenario, made.detailTemplate, drop.tree->page(), drop.sisters);
    made.scenario = std::move(drop.scenario);
    return made;
}

} // namespace sowl
