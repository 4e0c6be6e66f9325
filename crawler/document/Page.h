#pragma once

#include "crawler/base/Download.h"
#include "crawler/document/Document.h"
#include "crawler/document/HeaderRange.h"
#include "crawler/document/MediaType.h"
#include "ontology/Result.h"

#include <QStringList>

#include <atomic>
#include <functional>
#include <map>
#include <memory>

namespace sowl {

class Table;
class XPathMirror;

/// A document at its address, with the indexes that selectors build at first use. One thread uses it at a time.
class Page
{
public:
    /// An element's place among the siblings with its tag.
    struct TypeRank
    {
        uint32_t before = 0;
        uint32_t after = 0;
    };

    Page(Document document, std::string url, std::string encoding = "UTF-8", bool hasMisfitBytes = false,
         DocumentKind kind = DocumentKind::Html);
    Page(Page &&) noexcept;
    Page &operator=(Page &&) noexcept;
    ~Page();

    /// Decodes and parses a response. `encodingSetting` may be empty. `stop` ends the wait for a converter.
    static Result<Page> parse(std::string_view bytes, std::string_view contentType, std::string url,
                              std::string_view encodingSetting, size_t mostNesting = 4096,
                              const std::atomic<bool> *stop = nullptr,
                              const std::optional<HeaderRange> &headerRows = {});

    const Document &document() const { return m_document; }
    DocumentKind kind() const { return m_kind; }
    const std::string &url() const { return m_url; }
    /// What it was made of, if that was kept for a harvest.
    const DownloadPtr &download() const { return m_download; }
    void keep(DownloadPtr download) { m_download = std::move(download); }
    const std::string &encoding() const { return m_encoding; }
    /// Whether some bytes did not fit the encoding.
    bool hasMisfitBytes() const { return m_hasMisfitBytes; }
    /// What the user should know of how the document was read.
    const QStringList &remarks() const { return m_remarks; }
    void remark(const QString &message) { m_remarks += message; }
    void remark(const QStringList &messages) { m_remarks += messages; }
    /// Resolves a link as a browser does, `<base>` included; in XML, by the `xml:base` in force `at` its node.
    std::optional<std::string> resolve(std::string_view link, NodeId at = 0);

    /// The table that a row or cell belongs to, or null.
    const Table *tableOf(NodeId node);
    TypeRank typeRank(NodeId element);
    /// The bytes of the text that a reader sees in `node`, ASCII white space aside.
    uint32_t shownBytesIn(NodeId node) { return textSizeOf(node).shown; }
    /// The same with its hidden parts.
    uint32_t textBytesIn(NodeId node) { return textSizeOf(node).whole; }
    XPathMirror &xpathMirror();
    /// Unique in the process, and not 0.
    static uint64_t newQuestion();
    /// Calls `decide` only the first time that this question is asked about `node`.
    bool verdictOn(uint64_t question, NodeId node, const std::function<bool()> &decide);
    /// The same for a list of numbers.
    const std::vector<uint32_t> &listOn(uint64_t question, NodeId node, const auto &make)
    {
        const auto known = m_lists.find({question, node});
        return known != m_lists.end() ? known->second
                                      : m_lists.emplace(std::pair(question, node), make()).first->second;
    }

    /// The pages that its values hold as HTML, by the value's node and its place in that.
    std::map<std::pair<NodeId, NodeId>, uint32_t> innerPageNumbers;
    std::vector<std::shared_ptr<Page>> innerPages;

    /// Notes that a limit was passed, so that nothing read from this page can be trusted.
    void fail(Error cause);
    const Failure &failure() const { return m_failure; }

private:
    struct TextSize
    {
        uint32_t shown = 0;
        uint32_t whole = 0;
    };

    TextSize textSizeOf(NodeId node);

    Document m_document;
    std::string m_url;
    std::string m_encoding;
    bool m_hasMisfitBytes = false;
    DocumentKind m_kind;
    DownloadPtr m_download;
    QStringList m_remarks;
    Failure m_failure;

    std::string m_baseUrl;
    std::map<NodeId, std::unique_ptr<Table>> m_tables;
    size_t m_tablesCost = 0;
    std::vector<TypeRank> m_typeRanks;
    std::vector<TextSize> m_textSizes;
    std::map<std::pair<uint64_t, NodeId>, bool> m_verdicts;
    std::map<std::pair<uint64_t, NodeId>, std::vector<uint32_t>> m_lists;
    std::unique_ptr<XPathMirror> m_xpathMirror;
};

} // namespace sowl
