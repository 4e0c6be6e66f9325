#pragma once

#include "crawler/base/Json.h"
#include "crawler/base/Problem.h"

#include <set>

namespace sowl {

/// What would end a problem: an edit, or one of the editor's tools. There is none if it has no title.
struct Remedy
{
    enum class Tool { None, Base, Identity, Pattern, Map, Links, Repair, Preview };

    QString title;
    std::function<void(Json &scenario)> apply;
    Tool tool = Tool::None;
    std::vector<Remedy> others; ///< If it does nothing itself, the user must choose among these.

    bool acts() const { return apply || tool != Tool::None; }
};

/// A problem, or all the like ones, with what to do about it.
struct Complaint
{
    static constexpr size_t mostCases = 200;

    struct Case
    {
        QString message;
        Path path;
        std::string address;
        std::optional<size_t> triple; ///< The index of the one that it is about.
        bool meansRecord = false;     ///< It is about the record that this triple describes.
        bool isOfRun = false;         ///< That index is into the last run, not into the open page's triples.
    };

    Problem problem; ///< The first one.
    Remedy remedy;
    QString advice;
    std::string topic; ///< Equal for what the open page and a run say of the same thing in one step.
    QString step;      ///< The title of its step when it arose.
    bool isOfPublishing = false;
    bool isOutdated = false; ///< It is of a run, and the scenario has changed since.
    size_t count = 0;        ///< Of all its cases.
    std::vector<Case> cases; ///< The first ones.
    std::set<std::string> pages;

    /// The first case gives the problem its message and its place.
    void add(Case added)
    {
        if (count++ == 0) {
            problem.message = added.message;
            problem.path = added.path;
            problem.address = added.address;
        }
        if (!added.address.empty())
            pages.insert(added.address);
        if (cases.size() < mostCases)
            cases.push_back(std::move(added));
    }
};

using Complaints = std::vector<Complaint>;

} // namespace sowl
