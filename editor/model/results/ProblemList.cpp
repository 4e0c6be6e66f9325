#include "editor/model/results/ProblemList.h"

#include "editor/authoring/checks/Review.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/ontology/OntologyStore.h"
#include "editor/model/page/LiveMatches.h"

namespace sowl {
namespace {

TracedTriples tracedTriplesOf(const CrawlResult &result)
{
    return {result.scenario, *result.plan, result.triples, result.origins, result.repeats};
}

} // namespace

struct ProblemList::State
{
    std::shared_ptr<const PageTrial> trial;
    bool isPageOfTemplate = false;
    std::shared_ptr<const CrawlResult> run;
    std::shared_ptr<const Vocabulary> vocabulary;
    Definition::Iris namespaces;
    Problems faults;
    Problems ofOntologies;

    // These are made of the above.
    Review ofPage;
    Review ofRun;
    Complaints complaints;

    /// Takes from `before` what has not changed.
    void check(const State &before, const std::atomic<bool> &stop)
    {
        const CrawlResult &live = *trial->result;
        const TermFacts facts(live.scenario, *vocabulary, namespaces);
        const bool hasSameTerms = vocabulary == before.vocabulary;
        if (hasSameTerms && trial == before.trial && isPageOfTemplate == before.isPageOfTemplate)
            ofPage = before.ofPage;
        else if (trial->tree)
            ofPage = reviewPage(tracedTriplesOf(live), live.problems,
                                {trial->tree->page(), trial->trace, isPageOfTemplate}, facts, stop);
        if (hasSameTerms && run == before.run)
            ofRun = before.ofRun;
        else if (run && run->plan)
            ofRun = reviewRun(tracedTriplesOf(*run), run->problems, {run->scenario, *vocabulary, namespaces}, stop);
        complaints = listComplaints(
            live.scenario, reviewScenario(live.scenario, *live.plan, faults, ofOntologies, facts), ofPage, ofRun);
    }
};

ProblemList::ProblemList(const ScenarioDocument &document, const LiveMatches &matches, const OntologyStore &ontologies)
    : m_document(document), m_matches(matches), m_ontologies(ontologies), m_state(std::make_shared<State>())
{
    connect(&matches, &LiveMatches::changed, this, &ProblemList::refresh);
    connect(&ontologies, &OntologyStore::changed, this, &ProblemList::refresh);
}

void ProblemList::takeRun(const CrawlResult &result)
{
    m_run = result.shared();
    refresh();
}

const Complaints &ProblemList::complaints() const
{
    return m_state->complaints;
}

std::shared_ptr<const CrawlResult> ProblemList::resultOf(const Complaint::Case &chosen) const
{
    return chosen.isOfRun ? m_state->run : m_state->trial->result;
}

bool ProblemList::fitsScenario() const
{
    return m_state->trial && m_state->trial->result->scenario == m_document.scenario();
}

bool ProblemList::isUpToDate() const
{
    return !m_isWorking && m_matches.isUpToDate();
}

void ProblemList::refresh()
{
    m_hasNews = m_isWorking;
    // The matches say when they are ready.
    if (m_isWorking || !m_matches.isUpToDate() || !m_matches.result()->plan)
        return;
    m_isWorking = true;
    const std::shared_ptr<const PageTrial> &trial = m_matches.trial();
    const auto next = std::make_shared<State>(State{
        trial, trial->tree && trial->tree->page().url() == m_document.pageOfTemplate(templateOf(trial->from)), m_run,
        m_ontologies.vocabulary(), m_ontologies.loadedNamespaces(), m_matches.faults(), m_ontologies.problems()});
    const auto work = [next, before = m_state](const std::atomic<bool> &stop) {
        next->check(*before, stop);
        return next;
    };
    m_jobs.start(work, [this](const std::shared_ptr<const State> &state) {
        m_state = state;
        m_isWorking = false;
        if (m_hasNews)
            refresh();
        emit changed();
    });
}

} // namespace sowl
