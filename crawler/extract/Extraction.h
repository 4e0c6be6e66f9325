#pragma once

#include "crawler/base/Problem.h"
#include "crawler/document/Page.h"
#include "crawler/extract/Origin.h"
#include "crawler/extract/PageTraits.h"
#include "crawler/extract/Piece.h"
#include "crawler/extract/Visit.h"
#include "crawler/plan/Plan.h"

#include <atomic>

namespace sowl {

class Reconciler;
class ScriptsAhead;
class Tab;

/// What a command does to its values, in this order.
enum class ValueStage { Read, Split, Regexp, Map, LookUp, Text, Type };

/// What one step did on one page, for the editor to show.
struct StepTrace
{
    Items contexts;
    Items matches;
    std::vector<size_t> matchRows; ///< For each match of its selector, the index in `contexts`.
    Items unwritten;               ///< Matches of an `onto-elem` that left no individual.
    std::vector<std::string> values;
    std::vector<size_t> valueRows; ///< For each value of a step that is no argument, its index in `contexts`.
    /// Matches of an `onto-elem` with the IRI that `about` gave them; it starts with `{..}` where the pattern does.
    std::vector<std::pair<Item, std::string>> names;
    /// The values after each stage that the step has, for each of `contexts`. Only stages that were listed here before
    /// the run are recorded.
    std::map<ValueStage, std::vector<std::vector<std::string>>> stages;

    /// The index in `contexts` of the element that the step is on.
    size_t row() const { return std::max<size_t>(contexts.size(), 1) - 1; }
};

using Trace = std::map<Path, StepTrace>;

/// What came of one step.
struct Yield
{
    uint64_t runs = 0;
    uint64_t matches = 0;
    uint64_t drifts = 0; ///< The pages that differ from its fingerprint.

    bool isBarren() const { return runs > 0 && matches == 0; }
    void operator+=(const Yield &other)
    {
        runs += other.runs;
        matches += other.matches;
        drifts += other.drifts;
    }
};

/// A page to run steps on.
struct Source
{
    std::shared_ptr<Page> page;
    // These are null for a downloaded page.
    std::shared_ptr<Session> session;
    std::shared_ptr<View> view;

    static Source of(std::shared_ptr<Session> session, std::shared_ptr<View> view);
};

/// All that comes of one visit. It is committed as a whole.
struct Extraction
{
    std::vector<Triple> triples;
    std::vector<Visit> visits;
    Problems problems;
    std::vector<Yield> yields;      ///< By step id.
    size_t leftOut = 0;             ///< Events that were not done, because enough pages are loaded.
    std::vector<Origin> origins;    ///< One for each triple, if the hooks ask for them.
    std::vector<std::string> pages; ///< The addresses that triples came from; inline calls and events make it several.
    std::vector<uint32_t> pageOf;   ///< For each triple, its index in `pages`.
    bool usesOtherPages = false;    ///< It may change while its own page does not.
    bool listsRecords = false;      ///< Records may move between its page and others.
    std::vector<PageTraits> traits; ///< Of the pages that steps have searched.
    std::vector<Digest> mintedKeys; ///< What its IRIs were minted from, if it has a next page.
};

/// What a rehearsal found, for choosing an engine.
struct Findings
{
    std::vector<Digest> values;
    bool needsClick = false;
    bool turnsByForm = false;
};

/// Without its hooks a run is a rehearsal, which loads nothing and runs no script.
struct ExtractionHooks
{
    /// Loads the page of an inline call. When it gives nothing, the call is passed over.
    std::function<std::optional<Result<Source>>(const Visit &)> loadNow;
    std::function<Tab &()> sandbox;
    Trace *trace = nullptr;
    Findings *findings = nullptr;
    const std::atomic<bool> *stop = nullptr;
    bool notesOrigins = false;
    /// Gets what an extractor needs, and waits. Never null.
    std::function<DownloadPtr(const Request &)> fetch;
    bool notesTraits = false;
    const Piece *piece = nullptr;
    ScriptsAhead *scriptsAhead = nullptr; ///< For a rehearsal that lists the calls of scripts.
    /// It is also given the visit whose page has the value.
    std::function<Failure(const std::string &name, const std::string &value, const Visit &)> remember;
    const RememberedValues *remembered = nullptr;
    Reconciler *reconciler = nullptr; ///< Without it, no service is asked.
    /// For a rehearsal that lists what services are to be asked.
    std::map<const LookUp *, std::vector<std::string>> *questionsAhead = nullptr;
};

Extraction extract(const Plan &plan, const Visit &visit, const Source &source, const ExtractionHooks &hooks = {});
Extraction extract(const Plan &plan, const Visit &visit, Page &page, const ExtractionHooks &hooks = {});
/// Runs only the steps of `holder`.
Extraction extractUnder(const Step &holder, const Plan &plan, const Visit &visit, Page &page,
                        const ExtractionHooks &hooks);
/// Runs on `page` the steps that read `seen`, and notes origins.
Extraction extractAgain(const Plan &plan, const SeenPage &seen, Page &page, ExtractionHooks hooks = {});
/// The visits that a run begins with.
Extraction extractStart(const Plan &plan);

/// Adds an error for each that found nothing on the page at `url`.
void reportRequiredSteps(const Plan &plan, const std::vector<Yield> &yields, const std::string &url,
                         Problems &problems);

/// Nothing unless the visit lies beyond the limit on a chain of pages.
Failure whyTooFar(const Visit &visit, size_t mostChained);
Error redirectedToReadPage(std::string_view url);
/// Says that the page of `visit` could not be loaded, and who asked for it.
Problem failedPage(const Plan &plan, const Visit &visit, const Error &cause);

/// Whether the problem says that a link leads nowhere, which is all that the site has there.
bool isDeadLink(const Problem &problem);
/// Whether the page that has this problem may have more than was read of it.
bool isFlaw(const Problem &problem);
/// What names each flaw from one run to the next. Sorted.
std::vector<Digest> flawsOf(const Plan &plan, const Extraction &extraction);

} // namespace sowl
