#pragma once

#include "crawler/base/Json.h"
#include "crawler/lookup/Service.h"

#include <QUrl>

#include <atomic>

namespace sowl {

class LookUp;

/// An entry for the scenario's `lookups`.
struct NewLookUp
{
    std::string name;
    Json entry;
    bool givesIris = true;
};

/// The look-up that a dropped table, code list or service stands for. A table's columns are chosen by `values`. It
/// reads and waits, so it is not for the GUI thread.
Result<NewLookUp> lookUpAt(const QUrl &url, const std::vector<std::string> &values, const QString &scenarioFile,
                           const ReconciliationService::Fetch &fetch);
/// A saved scenario gets a decisions file with it.
void linkStep(Json &scenario, const Path &step, const NewLookUp &lookUp, const QString &scenarioFile);
/// Names a decisions file beside the scenario, unless the look-up has one.
void addDecisions(Json &scenario, const std::string &lookUp, const QString &scenarioFile);

/// One of the distinct values that a step looks up.
struct LinkRow
{
    enum class State { Missed, Tied, Linked, Chosen, LeftOut };

    std::string value;
    size_t count = 0;
    State state = State::Missed;
    std::string link;
    LinkCandidates candidates; ///< The likeliest first.

    bool isOpen() const { return state == State::Missed || state == State::Tied; }
    /// From what the look-up knows without its service.
    void settle(const LookUp &lookUp);
};

struct LinkReview
{
    std::vector<LinkRow> rows; ///< The open ones first, and among those the frequent.
    Failure failure;
};

/// `counts` are by value. A service is asked for those that are open, and its sure matches are recorded.
LinkReview reviewLinks(const LookUp &lookUp, const std::map<std::string, size_t> &counts,
                       const ReconciliationService::Fetch &fetch, const std::atomic<bool> &stop);

} // namespace sowl
