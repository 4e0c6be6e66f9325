#pragma once

#include "crawler/scenario/Json.h"

#include <QObject>

namespace sowl {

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
    /// Also points out an element of the tree that a crawl sees of that page.
    void showElement(const Path &path, const std::string &address, uint32_t node);
    /// Makes the open page the start of a scenario that has none.
    void adoptOpenPage();

private:
    void follow();
    void noteLinks();

    ScenarioDocument &m_document;
    OpenPage &m_page;
    const LiveMatches &m_matches;
    Path m_template;
    std::map<std::string, std::string> m_linkedPages; ///< A page for each called template, by its name.
};

} // namespace sowl
