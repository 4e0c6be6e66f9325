// The steps that are suggested for a page and for those that its records link to.
#pragma once

#include "editor/authoring/suggest/MappingSteps.h"
#include "editor/authoring/suggest/SiteSample.h"

namespace sowl {

struct OtherPages
{
    SisterPages sisters;
    SisterPages details;
};

class Suggestion
{
public:
    /// The scenario with the steps.
    struct Outcome
    {
        Json scenario;
        MappingSteps own;
        MappingSteps ofDetail;
        Path detailTemplate; ///< Empty unless a page of it was read.
        QStringList remarks;
    };
    using Reader = std::function<OtherPages(const PageSource &)>;

    Suggestion(Drop drop, Path templatePath, Mapping mapping);

    const Drop &drop() const { return m_drop; }
    const Path &templatePath() const { return m_template; }
    /// That of the first record whose page was read, if any was.
    std::shared_ptr<Page> detailPage() const { return m_details.empty() ? nullptr : m_details.front(); }

    /// Reads the list's next page and a few of its records' pages, or other pages of this template. It holds nothing
    /// of this object, so it may run on another thread.
    Reader readerOfOtherPages() const;
    /// Leaves out what never varies on them, and finds the values of the records' pages.
    void takeOtherPages(const OtherPages &pages);
    /// Chooses the properties again, but for those that the user has chosen.
    void setClass(const std::string &type);

    /// Why the terms cannot be used, or nothing.
    QString fault() const;
    /// There must be no fault.
    Outcome outcome(bool withFingerprints) const;

    Mapping mapping;
    std::optional<Mapping> detail;

private:
    /// On the first record's page, with the list's steps added.
    Drop dropOnDetail(Drop list, const Path &detailTemplate) const;

    Drop m_drop;
    Path m_template;
    SisterPages m_details;
};

} // namespace sowl
