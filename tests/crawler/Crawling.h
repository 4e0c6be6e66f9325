#pragma once

#include "crawler/run/Crawl.h"
#include "crawler/scenario/Compiler.h"
#include "tests/support/TestServer.h"

namespace sowl {

/// What a run gave, in short lines that a test can spell.
struct Crawled
{
    Outcome outcome = Outcome::Failed;
    /// Sorted, as `subject property object`, with IRIs as the scenario spells them and the server's as paths.
    QStringList triples;
    /// The same, with `_1`, `_2`… for minted IRIs and blank nodes as they first appear, and one subject to a line.
    QString graph;
    /// Errors and warnings, of the compiler too, as `error: address message`.
    QStringList problems;
    QMap<QString, QString> reasons; ///< Of the problems that have one, by their addresses.
    Progress progress;
    std::shared_ptr<const Plan> plan;
};

/// A loopback site, and runs of scenarios on it. Scenarios have the base `http://test.example/` and the prefix `ex`.
class Site : public TestServer
{
public:
    Site();

    /// Runs `steps`, in the loose spelling, as the template `init` on the page `/`.
    Crawled crawl(const QString &steps) const;

    QString settings;       ///< The entries of `settings`.
    QString ontology;       ///< More entries of `ontology`.
    QString imports;        ///< More entries of `imports`.
    QString otherTemplates; ///< More entries of `templates`.
    CompileOptions given;
    CrawlOptions options;
    std::function<bool(const Progress &)> stopsAt;
};

/// The literals, sorted, with spaces between.
QString literalsIn(const Crawled &crawled);

/// Runs `steps` on a site of one page.
Crawled crawlPage(const QString &html, const QString &steps, const QString &settings = {});

} // namespace sowl
