#include "crawler/extract/Individuals.h"

#include "crawler/base/Url.h"
#include "crawler/document/Text.h"
#include "crawler/extract/Functions.h"
#include "crawler/extract/Typing.h"
#include "crawler/plan/Secrets.h"
#include "crawler/render/Session.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

namespace sowl {
namespace {

const OntoElem &actionOf(const Step *step)
{
    return std::get<OntoElem>(step->action);
}

SeenPage::Way wayTo(const PageRun &run)
{
    if (run.visit.isClick() || (run.source.view && run.source.view->trail))
        return SeenPage::Way::Event;
    if (run.visit.request.form)
        return SeenPage::Way::Form;
    return run.document > 1 ? SeenPage::Way::Inline : SeenPage::Way::Address;
}

} // namespace

Digest mintingPlaceOf(const Plan &plan, const Visit &visit, std::string_view url)
{
    return visit.list != Digest() ? visit.list : digestOf(addressWithoutSecrets(url, plan), visit.visibleForm);
}

Digest mintingPlaceOf(const PageRun &run)
{
    const std::string &url = run.page.url();
    return mintingPlaceOf(run.plan, url == run.tally.url ? run.visit : Visit(), url);
}

Digest digestOfLink(const Plan &plan, const Visit &visit)
{
    return digestOf(addressWithoutSecrets(visit.request.url, plan), visit.visibleForm);
}

void passOnMintedCounts(const Visit &visit, Extraction &extraction)
{
    std::shared_ptr<MintedCounts> counts;
    for (Visit &next : extraction.visits) {
        if (next.mintedHistory == Digest())
            continue;
        if (counts) {
            next.mintedCounts = std::make_shared<MintedCounts>(*counts);
            continue;
        }
        // This visit is over, so a long list needs no copy for each page.
        counts = visit.mintedCounts ? visit.mintedCounts : std::make_shared<MintedCounts>();
        for (const Digest &key : extraction.mintedKeys)
            ++(*counts)[key];
        next.mintedCounts = counts;
    }
}

/// The order of steps and classes makes no difference to an IRI.
Digest Individuals::Individual::digestOfContent() const
{
    std::vector<Digest> digests;
    digests.reserve(content.size() + assignments.size());
    digests = content;
    for (const Assignment &value : assignments) {
        if (value.isContent)
            digests.push_back(
                digestOf(value.step->property, value.term.text, value.term.datatype, value.term.language));
    }
    sortUnique(digests);
    Hasher hasher;
    for (const Digest &digest : digests)
        hasher << digest;
    return hasher.digest();
}

Individuals::Individuals(const Plan &plan, const Visit &visit, const Piece *piece)
    : m_plan(plan), m_visit(visit), m_piece(piece)
{
    m_all.emplace_back().iri = visit.individual;
}

std::shared_ptr<const SeenPage> Individuals::seenPageOf(const PageRun &run)
{
    std::shared_ptr<const SeenPage> &seen = m_seenPages[run.source.page];
    if (!seen) {
        const Visit &visit = run.visit;
        seen = std::make_shared<const SeenPage>(
            SeenPage{withoutCredentials(run.page.url()), wayTo(run), run.source.view != nullptr,
                     digestOfTree(run.page.document()), visit.templateIndex,
                     visit.paging ? visit.paging->step : nullptr, visit.individual, mintingPlaceOf(run)});
    }
    return seen;
}

uint32_t Individuals::addressOf(const PageRun &run)
{
    if (m_addresses.empty() || m_addresses.back() != run.page.url())
        m_addresses.push_back(run.page.url());
    return uint32_t(m_addresses.size() - 1);
}

Individuals::Index Individuals::open(const Step &step, Index enclosing, const Place &place, bool isOnlyMatch)
{
    const Visit &visit = place.run.visit;
    const Template &current = m_plan.templates[visit.templateIndex];
    const OntoElem &action = actionOf(&step);
    Individual individual{&step, enclosing, place.run.document};
    individual.address = addressOf(place.run);
    if (m_mintingPlace.first != place.run.document)
        m_mintingPlace = {place.run.document, mintingPlaceOf(place.run)};
    individual.document = m_mintingPlace.second;
    // A page's own rows are the same whoever links to it; only what it says of the caller is the caller's.
    const bool isLinked = !action.rel.empty() || !action.rev.empty();
    individual.dependsOnEnclosing =
        m_all[enclosing].page == place.run.document || (isLinked && !current.descendsIntoItself);
    individual.isOnlyMatch = isOnlyMatch;
    if (place.run.hooks.notesOrigins)
        individual.origin = {seenPageOf(place.run), step.id, Spot::of(place.item), Spot::of(place.item)};
    m_all[enclosing].nested.push_back(m_all.size());
    m_all.push_back(std::move(individual));
    return m_all.size() - 1;
}

void Individuals::assign(Index index, const Step &step, Value &&value, PageRun &run)
{
    Individual &individual = m_all[index];
    if (index == given && individual.iri.empty())
        return run.warn(
            step,
            Tr::tr("no onto-elem encloses this call of the template, so %1 is not written").arg(quote(value.text)));
    if (value.isWords && !value.isIri && value.datatype.empty() && value.language.empty())
        value.language = m_plan.language;
    individual.hasOwnData |= value.fromPage;
    if (value.fromPage) {
        ++m_yield;
        run.tally.noteFound(value.text);
    }
    if (individual.assignments.empty() && individual.step)
        individual.assignments.reserve(individual.step->steps.size());
    Assignment &assignment = individual.assignments.emplace_back();
    assignment.step = &step;
    assignment.isNumber = value.source == Value::Source::Number;
    assignment.unmapped = value.unmapped;
    assignment.isContent = value.isStable && individual.page == run.document;
    assignment.address = addressOf(run);
    assignment.term.kind = value.isIri ? Term::Kind::Iri : Term::Kind::Literal;
    assignment.term.text = std::move(value.text);
    assignment.term.datatype = std::move(value.datatype);
    assignment.term.language = std::move(value.language);
    if (run.hooks.notesOrigins) {
        const auto page = seenPageOf(run);
        const auto record = page == individual.origin.page ? individual.origin.record : std::nullopt;
        individual.origins.push_back({page, step.id, value.element, record});
    }
}

void Individuals::noteLink(Index index, const Digest &link, const PageRun &run)
{
    Individual &individual = m_all[index];
    if (individual.page == run.document)
        individual.content.push_back(link);
    individual.hasOwnData = true;
    ++m_yield;
}

void Individuals::noteClick(Index index, const Digest &element, const PageRun &run)
{
    if (Individual &individual = m_all[index]; individual.page == run.document && individual.content.empty()
                                               && std::ranges::none_of(individual.assignments, &Assignment::isContent))
        individual.content.push_back(element);
}

void Individuals::continueWith(Index index, Visit visit)
{
    m_all[index].hasOwnData = true;
    m_all[index].visits.push_back(std::move(visit));
}

/// Empty, after a warning, if it cannot be written.
std::string Individuals::iriFrom(std::string_view text, const Step &step, PageRun &run) const
{
    text = trimmed(text);
    std::optional<std::string> whole = m_plan.prefixes.expand(text);
    if (!whole)
        whole = isFullIri(text) ? std::string(text) : m_plan.base + std::string(text);
    Result<std::string> iri = iriToWrite(*whole, m_plan);
    if (iri)
        return std::move(*iri);
    run.warn(step, iri.error().message);
    return {};
}

std::optional<std::string> Individuals::fill(const OntoElem::About &about, const Individual &individual,
                                             PageRun &run) const
{
    std::string text;
    for (const TextPart &part : about.pattern) {
        text += part.text;
        if (part.hole < 0)
            continue;
        const OntoElem::Filler &filler = about.fillers[size_t(part.hole)];
        const auto found = std::ranges::find_if(individual.assignments, [&](const Assignment &assignment) {
            return contains(filler.steps, assignment.step->id);
        });
        if (found == individual.assignments.end())
            return {};
        if (found->unmapped) {
            warnOfUnmapped(*found->step, found->term.text, run);
            return {};
        }
        const std::string value = found->isNumber
                                      ? textInAddress({.text = found->term.text, .source = Value::Source::Number})
                                      : found->term.text;
        const std::string segment = escapeIriSegment(filler.isSlug ? slugOf(value) : value);
        if (segment.empty())
            return {};
        text += segment;
    }
    return text;
}

/// Tells whether the name came from the page.
bool Individuals::nameByAbout(Individual &individual, const Place &place)
{
    for (const OntoElem::About &about : actionOf(individual.step).about) {
        if (about.command.empty()) {
            const auto text = fill(about, individual, place.run);
            if (!text || (about.extendsEnclosing && individual.enclosing == given && m_all[given].iri.empty()))
                continue;
            if (about.extendsEnclosing)
                individual.suffix = text;
            else
                individual.iri = iriFrom(*text, *individual.step, place.run);
            individual.hasSlug = std::ranges::any_of(about.fillers, &OntoElem::Filler::isSlug);
            if (individual.suffix || !individual.iri.empty())
                return false;
            continue;
        }
        const auto value = firstValue(about.command, place, true);
        if (value && value->unmapped) {
            warnOfUnmapped(about.command.front(), value->text, place.run);
        } else if (value) {
            individual.iri =
                value->isIri ? value->text : iriFrom(escapeDotSegments(value->text), *individual.step, place.run);
            if (!individual.iri.empty())
                return value->fromPage;
        }
    }
    return false;
}

void Individuals::close(Index index, const Place &place, bool stepsReadPage)
{
    assert(index != given);
    Individual &individual = m_all[index];
    const bool isNamedByPage = nameByAbout(individual, place);
    const bool findsRows = !individual.step->selector.isEmpty() || splitsMatches(*individual.step);
    bool hasAnything = !individual.assignments.empty();
    individual.hasPageData = individual.hasOwnData;
    for (const Index child : individual.nested) {
        const Individual &nested = m_all[child];
        hasAnything |= nested.isWritten;
        individual.hasPageData |= nested.isWritten && nested.hasPageData;
        // A row that says everything through nested individuals would otherwise be known only by its place.
        if (!individual.hasOwnData && findsRows && nested.isWritten && nested.isOnlyMatch
            && nested.page == individual.page)
            individual.content.push_back(digestOf(actionOf(nested.step).rel, nested.digestOfContent()));
    }
    individual.isWritten = !actionOf(individual.step).hasSteps || !individual.iri.empty() || individual.hasPageData
                           || (hasAnything && !stepsReadPage);
    individual.hasPageData |= isNamedByPage || findsRows;
    if (isNamedByPage) {
        individual.content.push_back(digestOf(individual.iri));
        ++m_yield;
        place.run.tally.noteFound(individual.iri);
    }
    if (individual.isWritten && place.run.tally.countsRows)
        ++place.run.tally.rows[individual.step->id];
    if (StepTrace *trace = place.run.traceOf(*individual.step); trace && !individual.isWritten)
        trace->unwritten.push_back(place.item);
    else if (trace && (individual.suffix || !individual.iri.empty()))
        trace->names.emplace_back(place.item,
                                  individual.suffix ? std::string(enclosingMark) + *individual.suffix : individual.iri);
}

uint64_t Individuals::takeNumber(const Digest &key)
{
    if (m_piece)
        return m_piece->soFar().takeNumber(key);
    const auto &earlier = m_visit.mintedCounts;
    return m_mintedCounts[key]++ + (earlier && earlier->contains(key) ? earlier->at(key) : 0);
}

void Individuals::mint(const std::vector<Index> &generation)
{
    // Equal rows are numbered from the last, so one more above them takes nothing that is nested in them.
    for (auto at = generation.rbegin(); at != generation.rend(); ++at) {
        Individual &individual = m_all[*at];
        const std::string &enclosing = m_all[individual.enclosing].iri;
        if (individual.suffix) {
            if (Result<std::string> iri = iriToWrite(enclosing + *individual.suffix, m_plan))
                individual.iri = std::move(*iri);
        }
        if (!individual.iri.empty())
            continue;
        const OntoElem &action = actionOf(individual.step);
        for (const std::string &type : action.classes)
            individual.content.push_back(digestOf(type));
        const Digest key = digestOf(individual.document, action.rel, action.rev,
                                    individual.dependsOnEnclosing ? enclosing : "", individual.digestOfContent());
        const std::string kind =
            action.classes.empty() ? "thing" : escapeIriSegment(localName(std::ranges::min(action.classes)));
        individual.iri = m_plan.base + kind + '-' + digestOf(key, takeNumber(key)).hex();
        individual.isMinted = true;
    }
}

void Individuals::write(Individual &individual, Extraction &extraction)
{
    for (Visit &visit : individual.visits) {
        visit.individual = individual.iri;
        extraction.visits.push_back(std::move(visit));
    }
    if (individual.iri.empty())
        return;
    // Filled in place, since moving a triple's seven strings costs as much as making them.
    const auto begin = [&](const std::string &predicate, uint32_t address) -> Term & {
        Triple &triple = extraction.triples.emplace_back();
        triple.subject.text = individual.iri;
        triple.predicate = predicate;
        extraction.pageOf.push_back(address);
        return triple.object;
    };
    const auto add = [&](const std::string &predicate, const std::string &iri, const Individual &source) {
        begin(predicate, source.address).text = iri;
        if (source.origin.page)
            extraction.origins.push_back(source.origin);
    };
    if (individual.step) {
        static const std::string type = rdf("type");
        const OntoElem &action = actionOf(individual.step);
        for (const std::string &name : action.classes)
            add(type, name, individual);
        if (const std::string &enclosing = m_all[individual.enclosing].iri; !action.rev.empty() && !enclosing.empty())
            add(action.rev, enclosing, individual);
        if (const Plan::Facts &facts = m_plan.facts[individual.step->id]; individual.isMinted && !action.about.empty())
            extraction.problems.push_back(
                {Problem::Severity::Warning,
                 Tr::tr("%1: \"about\" gave no value, so the IRI is minted").arg(facts.description), facts.path,
                 m_addresses[individual.address]});
    }
    for (Assignment &assignment : individual.assignments)
        begin(assignment.step->property, assignment.address) = std::move(assignment.term);
    std::ranges::move(individual.origins, std::back_inserter(extraction.origins));
    for (const Index child : individual.nested) {
        if (const Individual &nested = m_all[child]; nested.isWritten && !actionOf(nested.step).rel.empty())
            add(actionOf(nested.step).rel, nested.iri, nested);
    }
}

/// A slug drops case, accents and signs, so it may give one name to rows that the pattern's values tell apart.
void Individuals::warnOfSharedSlugs(Extraction &extraction) const
{
    std::optional<IndividualsSoFar> own;
    for (const Individual &individual : m_all) {
        if (!individual.hasSlug || !individual.isWritten)
            continue;
        IndividualsSoFar &soFar = m_piece ? m_piece->soFar() : (own ? *own : own.emplace());
        if (!soFar.sharesName(digestOf(individual.step->id, individual.iri), individual.digestOfContent()))
            continue;
        const Plan::Facts &facts = m_plan.facts[individual.step->id];
        extraction.problems.push_back({Problem::Severity::Warning,
                                       Tr::tr("%1: different rows share the IRI %2, and become one individual")
                                           .arg(facts.description, quote(individual.iri)),
                                       facts.path, m_addresses[individual.address]});
    }
}

void Individuals::writeTo(Extraction &extraction)
{
    for (std::vector<Index> generation{given}; !generation.empty();) {
        std::vector<Index> next;
        for (const Index index : generation)
            std::ranges::copy_if(m_all[index].nested, std::back_inserter(next),
                                 [this](Index child) { return m_all[child].isWritten; });
        mint(next);
        generation = std::move(next);
    }
    size_t likelyTriples = extraction.triples.size();
    for (const Individual &individual : m_all)
        likelyTriples += individual.assignments.size() + 1;
    extraction.triples.reserve(likelyTriples);
    for (Individual &individual : m_all)
        individual.isWritten &= m_all[individual.enclosing].isWritten;
    warnOfSharedSlugs(extraction);
    for (Individual &individual : m_all) {
        if (individual.isWritten)
            write(individual, extraction);
    }
    assert(extraction.pageOf.size() == extraction.triples.size());
    extraction.pages = std::move(m_addresses);
}

void Individuals::continueMinting(Extraction &extraction) const
{
    const auto isNextPage = [](const Visit &visit) { return visit.list != Digest(); };
    if (std::ranges::none_of(extraction.visits, isNextPage))
        return;
    Digest history = m_visit.mintedHistory;
    for (const auto &[key, count] : m_mintedCounts) {
        extraction.mintedKeys.insert(extraction.mintedKeys.end(), count, key);
        history = digestOf(history, key, count);
    }
    for (Visit &next : extraction.visits) {
        if (isNextPage(next))
            next.mintedHistory = history;
    }
}

bool Individuals::listsRecords() const
{
    const Individual &caller = m_all[given];
    std::map<uint32_t, size_t> counts; // By step.
    for (const Visit &visit : caller.visits)
        counts[visit.caller] += caller.iri.empty() ? 1 : 0;
    for (const Index index : caller.nested) {
        const Individual &row = m_all[index];
        counts[row.step->id] += row.isWritten && (caller.iri.empty() || !row.visits.empty()) ? 1 : 0;
    }
    return std::ranges::any_of(counts, [](const auto &count) { return count.second > 1; });
}

} // namespace sowl
