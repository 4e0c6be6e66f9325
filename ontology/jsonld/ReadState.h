#pragma once

#include "ontology/jsonld/JsonLd.h"

#include <set>

namespace sowl::jsonld {

/// Ends the reading, by throwing an `Error` that `readDocument` catches. `code` is the standard's.
[[noreturn]] void refuse(const char *code, std::string_view culprit);

/// The start of a text from the document, for a message.
QString excerpt(std::string_view text);

/// What the stages of reading one document share.
class ReadState
{
public:
    ReadState(const JsonLdOptions &options, size_t textSize) : m_options(options) { allowFor(textSize); }

    const JsonLdOptions &options() const { return m_options; }
    bool isVersion10() const { return m_options.isVersion10; }
    bool isOfPage() const { return bool(m_options.resolveReferences); }

    /// Passes on each message once, and only the first few.
    void warn(const QString &message);
    bool wantsWarnings() const { return m_options.warn && m_warnings.size() <= mostWarnings; }

    /// Counts bytes of terms, IRIs and triples. Contexts can multiply them, so they must stay in line with the input.
    void spend(size_t bytes);
    size_t spent() const { return m_spent; }
    void allowFor(size_t textSize) { m_allowed += textSize * mostGrowth; }

private:
    static constexpr size_t mostWarnings = 20;
    static constexpr size_t bytesForAnyDocument = 64 << 20;
    static constexpr size_t mostGrowth = 100;

    const JsonLdOptions &m_options;
    std::set<QString> m_warnings;
    size_t m_spent = 0;
    size_t m_allowed = bytesForAnyDocument;
};

/// `readJsonLd`, for a caller that wants to know what was spent.
Failure readDocument(ReadState &reading, std::string_view text, const QuadSink &sink, Prefixes *prefixes = nullptr);

} // namespace sowl::jsonld
