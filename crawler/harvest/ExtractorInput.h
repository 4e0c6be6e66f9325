#pragma once

#include "crawler/base/Download.h"
#include "crawler/base/Request.h"
#include "crawler/document/Page.h"
#include "ontology/Term.h"

#include <QStringList>

#include <atomic>

namespace sowl {

/// Gets a document that another one needs, under the crawl's rules, and waits. Never null.
using Fetch = std::function<DownloadPtr(Request)>;

/// A document, as an extractor gets it.
struct ExtractorInput
{
    Page &page; ///< Its tree is empty if the document is RDF, or of a kind that has none.
    std::string mediaType;
    std::string_view bytes; ///< Empty for a page in the browser.
    Fetch fetch;            ///< The request counts as a link from this document. It may be unset.
    const std::atomic<bool> *stop = nullptr;
};

/// What an extractor found. Its blank nodes may have any labels, since the caller keeps them apart from all others.
struct Extracted
{
    std::vector<Triple> triples;
    QStringList warnings;           ///< Of what was left out, while the rest holds.
    std::vector<std::string> links; ///< The absolute addresses of RDF documents that this one points to.
};

} // namespace sowl
