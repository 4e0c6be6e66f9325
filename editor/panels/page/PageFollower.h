#pragma once

#include "crawler/base/Json.h"

#include <QObject>

#include <memory>

namespace sowl {

struct ChosenValue;
class LiveMatches;
class OpenPage;
class ScenarioDocument;

/// Opens the page of whichever template the user turns to.
class PageFollower : public QObject
{
    Q_OBJECT

public:
    PageFollower(ScenarioDocument &document, OpenPage &page, const LiveMatches &matches);

    /// Selects the step around `path`, on the page at `address` if one is given.
    void show(const Path &path, const std::string &address);
    /// Selects the value's step, opens its page, and points out its element as soon as that is there.
    void showElement(const ChosenValue &value);
    /// Makes the open page the start of a scenario that has none.
    void adoptOpenPage();

private:
    void follow();
    void noteLinks();
    void followPage();
    void seekElement();
    void stopPointing();
    void tell(const QString &message) const;

    ScenarioDocument &m_document;
    OpenPage &m_page;
    const LiveMatches &m_matches;
    Path m_template;
    std::map<std::string, std::string> m_linkedPages;                ///< A page for each called template, by its name.
    std::unordered_map<std::string, std::string> m_templatesOfPages; ///< Their names, by address.
    std::string m_followedAddress;
    std::shared_ptr<const ChosenValue> m_sought;
    bool m_hasExplained = false; ///< Why it is not found.
    bool m_isLoading = false;    ///< The page before its own may still be reporting changes.
};

} // namespace sowl
