#pragma once

#include "crawler/output/TripleSink.h"
#include "crawler/plan/Plan.h"

#include <atomic>

namespace sowl {

class SiteFolder;
class SiteGraph;

/// Makes a static site of a run's triples, as docs/reference/site.md describes.
class SiteSink : public TripleSink
{
public:
    using Warn = std::function<void(const QString &)>;

    /// `stop` may be null.
    static Result<std::unique_ptr<SiteSink>> open(const QString &folder, const Plan &plan, Warn warn,
                                                  const std::atomic<bool> *stop);
    ~SiteSink() override;
    Q_DISABLE_COPY_MOVE(SiteSink)

    Failure write(const Triple &triple) override;
    /// Writes all files, and replaces nothing yet.
    Failure prepare();
    /// After `prepare`.
    Failure commit() override;
    Kind kind() const override { return Kind::Store; }
    QString heldBack() const override { return Tr::tr("the site is NOT updated"); }

private:
    SiteSink(const Plan &plan, Warn warn, const std::atomic<bool> *stop);
    Failure writeDump();
    Failure writeSitemap(const std::vector<std::string> &addresses);

    const Plan &m_plan;
    const Warn m_warn;
    const std::atomic<bool> *const m_stop;
    std::unique_ptr<SiteGraph> m_graph;
    std::unique_ptr<SiteFolder> m_files;
};

} // namespace sowl
