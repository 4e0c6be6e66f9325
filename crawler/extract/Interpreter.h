#pragma once

#include "crawler/extract/Harvester.h"
#include "crawler/extract/Individuals.h"
#include "crawler/extract/PageTurn.h"

namespace sowl {

/// Runs the steps of one visit.
class Interpreter
{
public:
    Interpreter(const Plan &plan, const Visit &visit, const ExtractionHooks &hooks);

    Extraction run(const Visit &visit, const Source &source, const Steps &steps);

private:
    /// The element that steps run on. An event moves it for the steps that follow.
    struct Standpoint
    {
        std::shared_ptr<PageRun> run;
        Item item;
        PageTurn *turn = nullptr; ///< Set between a `paginate` and its rows.
        std::shared_ptr<const Standpoint> behind;
        std::shared_ptr<const Standpoint> ahead;
        bool isLost = false; ///< An event failed, so steps are passed over until a `back`.
    };

    struct Context
    {
        Standpoint at;
        uint32_t position = 0;
        Individuals::Index individual = Individuals::given;
        Digest owner; ///< Of the individuals between a `paginate` and its rows.

        PageRun &run() const { return *at.run; }
        Place place() const { return {*at.run, at.item, position}; }
    };

    struct ActiveCall
    {
        size_t templateIndex;
        const Page *page;
        Item item;
    };

    using Body = std::function<void(Context &)>;

    /// Runs `body` on a page that was just loaded.
    void enter(const Visit &visit, const Source &source, Individuals::Index individual, const Body &body);
    void noteTraits(const PageRun &run);
    void markOnlyCallOfItself(const Visit &visit, const Page &page);
    void warnOfUnreadPages(const Visit &visit, const Page &page);
    void reportRemarks(const PageRun &run);
    bool mustStop(const PageRun &run) const { return run.page.failure() || (m_hooks.stop && *m_hooks.stop); }
    void runSteps(const Steps &steps, Context &context);

    void perform(const Step &step, const ValueOf &action, Context &context);
    void perform(const Step &step, const Computation &, Context &context);
    void perform(const Step &step, const Condition &condition, Context &context);
    void perform(const Step &step, const Narrow &narrow, Context &context);
    void perform(const Step &step, const OntoElem &action, Context &context);
    void perform(const Step &step, const Call &call, Context &context);
    void perform(const Step &step, const Harvest &, Context &context);
    void remember(const Step &step, const std::string &name, const Values &values, PageRun &run) const;
    void assign(const Step &step, Values values, const Context &context);
    void forEachMatch(const Step &step, const Items &matches, Context &context,
                      const std::function<void(Context &, bool)> &body);
    bool mayDescend(const Step &step, bool repeatsItself, PageRun &run) const;
    void callLocally(const Step &step, const Call &call, Context &context);
    void visitNow(const Visit &visit, const Context &context, const Body &body);

    // In Pagination.cpp.
    void perform(const Step &step, const Paginate &action, Context &context);
    /// Fails a step that has read only those rows of a list which were in view.
    void checkForRowsOutOfView(const Step &step, const Items &rows, const Context &context);
    std::optional<Visit> turnPage(const Paging &before, const Context &context);

    // In Events.cpp.
    void perform(const Step &step, const UserEvent &event, Context &context);
    std::shared_ptr<View> act(const Step &step, const UserEvent &event, NodeId target, PageRun &run);
    Standpoint departureTo(const std::shared_ptr<View> &view, const Standpoint &from);
    /// The same element in another state of its document, if it is still there.
    static std::optional<Standpoint> followChange(const Standpoint &from, const std::shared_ptr<View> &view);

    const Plan &m_plan;
    const ExtractionHooks &m_hooks;
    Individuals m_individuals;
    Harvester m_harvester;
    Extraction m_result;
    std::vector<ActiveCall> m_calls;
    std::vector<Digest> m_inlineVisits;
    std::set<uint32_t> m_probedSteps;
    bool m_isScrolling = false;
    bool m_hasQueuedClick = false;
    size_t m_nesting = 0;
    size_t m_localCalls = 0;
    uint32_t m_documentCount = 0;
};

} // namespace sowl
