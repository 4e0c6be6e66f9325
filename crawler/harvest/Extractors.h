#pragma once

#include "crawler/base/Digest.h"
#include "crawler/harvest/ExtractorInput.h"
#include "crawler/value/Pattern.h"

namespace sowl {

struct Plan;

/// What a harvest must know of an extractor.
struct ExtractorTraits
{
    bool negotiates = false;    ///< It is worth asking the server for RDF in place of a page.
    bool readsHeaders = false;  ///< It needs the `Link` headers, also of a page in the browser.
    bool readsFeeds = false;    ///< A feed is then data, and no list of pages to visit.
    bool fitsEveryPage = false; ///< What it finds is no sign that the site publishes RDF.
};

/// One way to get RDF out of a document.
struct Extractor
{
    std::string name;
    bool isBuiltIn = false; ///< Only these can be named in a scenario.
    bool isEnabled = true;
    bool isLast = false; ///< Once it has found something, later ones do not run.
    ExtractorTraits traits;
    std::vector<std::string> mediaTypes; ///< Such as `image/*`; none stands for all.
    std::optional<Pattern> url;          ///< Is searched for in the address.
    std::function<Result<Extracted>(const ExtractorInput &)> run;

    /// In place of `run`: its start template runs on the document.
    std::shared_ptr<const Plan> scenario;
    /// If set, the scenario is for the second pass, and `url` is searched for in each IRI that was harvested. This is
    /// the page to run it on, where `$1`… stand for the pattern's groups and `$0` for the whole IRI.
    std::optional<std::string> secondPassAddress;

    bool matches(std::string_view mediaType, std::string_view address) const;
};

/// The extractors in the order in which they run. Threads share it.
struct Extractors
{
    std::vector<Extractor> inOrder;
    Digest identity;      ///< Changes with the settings, and with the files that they name.
    QStringList warnings; ///< Of the settings and their scenarios, each with its file and line.
};

} // namespace sowl
