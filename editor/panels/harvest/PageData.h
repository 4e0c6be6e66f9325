#pragma once

#include "crawler/harvest/ExtractorInput.h"

#include <map>

namespace sowl {

class Loader;
struct Extractors;

/// What the built-in extractors find in a page.
struct PageData
{
    struct Finding
    {
        std::string extractor;
        Extracted extracted; ///< Each triple once.
        QString failure;     ///< Why a harvest would fail the page.
    };

    std::vector<Finding> findings;
    bool needsBrowser = false; ///< The page's scripts add some of it.

    /// More than a title.
    bool isWorthTelling() const;
    /// Such as `JSON-LD (24 triples), RDFa (3)`.
    QString summary() const;
};

/// Looks for data in one download, and in each state of the page that is rendered from it. It requests only JSON-LD
/// contexts, each once. One thread uses it at a time, and never the GUI's.
class DataSurvey
{
public:
    /// Nothing stands for a page that the crawler cannot get.
    explicit DataSurvey(std::optional<Page> downloaded);
    ~DataSurvey();
    Q_DISABLE_COPY_MOVE(DataSurvey)

    PageData dataWith(std::optional<Page> rendered);
    /// Any thread may call it.
    void stop() { m_stop = true; }

private:
    PageData dataOf(Page &page);
    DownloadPtr context(Request request, const std::string &pageUrl);

    std::optional<Page> m_downloaded;
    PageData m_ofDownload;
    std::shared_ptr<const Extractors> m_extractors;
    std::map<std::string, DownloadPtr> m_contexts;
    std::atomic<bool> m_stop = false;
    std::unique_ptr<Loader> m_loader;
};

} // namespace sowl
