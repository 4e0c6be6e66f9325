#include "editor/panels/picking/SuggestJob.h"

#include "crawler/base/Url.h"
#include "crawler/scenario/Terms.h"
#include "editor/authoring/drops/RecordPicking.h"
#include "editor/authoring/scenario/PageReader.h"
#include "editor/authoring/scenario/Shortened.h"
#include "editor/model/document/ScenarioDocument.h"

namespace sowl {
namespace {

constexpr qsizetype longestText = 70;
constexpr size_t mostSamples = 4;

QStringList termsOf(const Json &scenario, const Vocabulary &vocabulary, TermKind kind)
{
    const Terms terms(scenario);
    QStringList names;
    for (const Definition *term : vocabulary.terms(kind))
        names.append(toQt(terms.compact(term->iri)));
    return names;
}

QString kindOfStep(const StepRef &step)
{
    QString kind = SuggestJob::tr("text");
    if (step.command().makesIndividuals())
        kind = SuggestJob::tr("individual");
    else if (step.givesIris())
        kind = step.has(key::map) ? SuggestJob::tr("individual of the ontology") : SuggestJob::tr("link");
    else if (step.has(key::type))
        kind = toQt(step.text(key::type)).remove("xsd:");
    else if (step.has(key::lang))
        kind = SuggestJob::tr("text in “%1”").arg(toQt(step.text(key::lang)));
    return step.text(key::content) == "all" ? SuggestJob::tr("%1, unfolded").arg(kind) : kind;
}

/// Without a `trial`, only what the mapping itself says.
std::vector<SuggestionView::Row> rowsOf(const Drop &drop, const Mapping &mapping, const MappingSteps &steps,
                                        const PageTrial *trial)
{
    std::vector<SuggestionView::Row> rows;
    for (size_t index = 0; index < mapping.rows.size(); ++index) {
        const Mapping::Row &row = mapping.rows[index];
        SuggestionView::Row shown{row.field.name.empty() ? SuggestJob::tr("Field %1").arg(index + 1)
                                                         : shortened(toQt(row.field.name), longestText),
                                  toQt(row.term),
                                  row.isWanted,
                                  row.isGuess && !row.isChosen,
                                  isNewTerm(drop, row.term),
                                  index < steps.ofRows.size() ? steps.ofRows[index] : Path()};
        const Texts *values = &row.field.samples;
        if (trial && trial->steps.contains(shown.step) && !shown.step.empty()) {
            const PageTrial::StepResult &found = trial->steps.at(shown.step);
            const StepRef step(trial->result->scenario, shown.step);
            shown.kind = kindOfStep(step);
            shown.datatype =
                step.command().makesIndividuals() || step.has(key::map) ? shown.kind : toQt(step.text(key::type));
            shown.count = found.count.value_or(0);
            shown.misfits = size_t(std::ranges::count(found.problems, Problem::Kind::UnfitValue, &Problem::kind));
            values = found.values.empty() ? values : &found.values;
        }
        for (size_t at = 0; at < std::min(values->size(), mostSamples); ++at)
            shown.samples.append(shortened(toQt((*values)[at]), longestText));
        rows.push_back(std::move(shown));
    }
    return rows;
}

QString sampleOfLink(const Drop &drop, NodeId link, bool prefersText)
{
    if (link == noNode)
        return {};
    const QString text = toQt(textAt(drop.document(), link));
    const QString address = toQt(drop.document().attribute(link, "href").value_or(""));
    const QString sample = address.isEmpty() || (prefersText && !text.isEmpty()) ? text : address;
    return sample.isEmpty() ? QStringLiteral("…") : shortened(sample, longestText);
}

} // namespace

struct SuggestJob::State
{
    std::shared_ptr<const Vocabulary> vocabulary;
    Drop drop;
    Path templatePath;
    std::vector<std::optional<Records>> readings;
    int reading = 0;
    int choice = 0; ///< Counts the times that a reading was chosen.
    std::optional<Suggestion> suggestion;
    Suggestion::Reader unread; ///< Set when a reading is new.
    std::atomic<int> asked = 0;
    std::atomic<bool> isEnding = false;

    SuggestionView view() const
    {
        const Mapping &mapping = suggestion->mapping;
        SuggestionView view{.reading = reading,
                            .type = toQt(mapping.type),
                            .hasOwnClass = !mapping.callerClasses,
                            .detailLink = sampleOfLink(drop, mapping.detailLink, false),
                            .nextLink = mapping.pager.is_null() ? sampleOfLink(drop, mapping.nextLink, true)
                                                                : toQt(mapping.pager.value("param", "Link")),
                            .followsLink = mapping.followsLink,
                            .turnsPages = mapping.turnsPages,
                            .fault = suggestion->fault()};
        for (const std::optional<Records> &records : readings)
            view.readings.append(records ? describeRecords(drop.document(), *records, {})
                                         : tr("The page is about one thing"));
        Suggestion::Outcome outcome;
        std::optional<PageTrial> onDetail;
        if (view.fault.isEmpty()) {
            outcome = suggestion->outcome(false);
            const CompiledScenario scenario = compileForEditing(outcome.scenario);
            view.trial = sharedAndFreedInBackground(PageTrial::of(scenario, templatePath, drop.tree, {}, isEnding));
            if (!outcome.detailTemplate.empty())
                onDetail =
                    PageTrial::of(scenario, outcome.detailTemplate, PageTree(suggestion->detailPage()), {}, isEnding);
        }
        view.rows = rowsOf(drop, mapping, outcome.own, view.trial.get());
        if (suggestion->detail)
            view.detailRows = rowsOf(drop, *suggestion->detail, outcome.ofDetail, onDetail ? &*onDetail : nullptr);
        view.remarks = outcome.remarks;
        view.knownClasses = termsOf(drop.scenario, *vocabulary, TermKind::Class);
        view.knownProperties = termsOf(drop.scenario, *vocabulary, TermKind::Property);
        return view;
    }
};

SuggestJob::SuggestJob(Json scenario, const std::shared_ptr<const Vocabulary> &vocabulary, const PageTree &tree,
                       const Path &templatePath, const HttpOptions &http)
    : m_state(new State{vocabulary, {std::move(scenario), *vocabulary, {}, tree}, templatePath}), m_http(http),
      m_address(withoutFragment(tree.page().url()))
{
    m_thread.setMaxThreadCount(1);
    m_thread.start([state = m_state] { state->readings = readingsOfPage(state->drop, state->templatePath); });
    chooseReading(0);
}

SuggestJob::~SuggestJob()
{
    m_state->isEnding = true;
    if (m_stopReading)
        *m_stopReading = true;
}

void SuggestJob::chooseReading(int index)
{
    stopReading();
    run([index, choice = ++m_choices](State &state) {
        state.choice = choice;
        state.suggestion.reset();
        state.reading = index;
        state.suggestion.emplace(state.drop, state.templatePath,
                                 suggestMapping(state.drop, state.templatePath, state.readings[size_t(index)]));
        state.unread = state.suggestion->readerOfOtherPages();
    });
}

void SuggestJob::change(const std::function<void(Suggestion &)> &work)
{
    run([work](State &state) {
        if (state.suggestion)
            work(*state.suggestion);
    });
}

void SuggestJob::run(const std::function<void(State &)> &work)
{
    ++m_pending;
    emit activityChanged();
    m_thread.start([this, work, state = m_state, number = ++m_state->asked] {
        SuggestionView view;
        Suggestion::Reader read;
        try {
            if (!state->isEnding)
                work(*state);
            if (number == state->asked && !state->isEnding && state->suggestion) {
                view = state->view();
                read = std::exchange(state->unread, {});
            }
        } catch (const Json::exception &) {
            view.fault = ScenarioDocument::wrongFormMessage();
        }
        const auto arrive = [this, view, read, choice = state->choice] {
            if (read && choice == m_choices && !m_state->isEnding)
                readOtherPages(read);
            if (--m_pending == 0)
                emit viewChanged(view);
            emit activityChanged();
        };
        QMetaObject::invokeMethod(this, arrive, Qt::QueuedConnection);
    });
}

void SuggestJob::readOtherPages(const Suggestion::Reader &read)
{
    m_stopReading = std::make_shared<std::atomic<bool>>(false);
    const auto work = [read, http = m_http, own = m_address, stop = m_stopReading](const std::atomic<bool> &) {
        PageReader reader(http, own, *stop);
        return read([&](const std::string &address) -> std::shared_ptr<Page> {
            // A saved page is worked on without the network.
            if (isFileUrl(own) != isFileUrl(address))
                return nullptr;
            const Result<std::shared_ptr<Page>> page = reader.follow(address);
            return page ? *page : nullptr;
        });
    };
    m_readers.start(work, [this, stop = m_stopReading](const OtherPages &pages) {
        if (*stop)
            return;
        m_stopReading.reset();
        change([pages](Suggestion &suggestion) { suggestion.takeOtherPages(pages); });
    });
}

void SuggestJob::stopReading()
{
    if (const auto stop = std::exchange(m_stopReading, {}))
        *stop = true;
    emit activityChanged();
}

void SuggestJob::finish(const std::function<void(const std::optional<Suggestion::Outcome> &)> &done)
{
    m_thread.start([this, done, state = m_state] {
        std::optional<Suggestion::Outcome> made;
        try {
            if (!state->isEnding && state->suggestion && state->suggestion->fault().isEmpty())
                made = state->suggestion->outcome(true);
        } catch (const Json::exception &) {
            // The view has said so.
            made.reset();
        }
        const auto arrive = [done, state, made] {
            if (!state->isEnding)
                done(made);
        };
        QMetaObject::invokeMethod(this, arrive, Qt::QueuedConnection);
    });
}

void SuggestJob::abandon()
{
    disconnect();
    m_state->isEnding = true;
    stopReading();
    m_thread.start([this] { deleteLater(); });
}

} // namespace sowl
