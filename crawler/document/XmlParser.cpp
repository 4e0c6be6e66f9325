#include "crawler/document/XmlParser.h"

#include "crawler/base/Reason.h"
#include "ontology/Ascii.h"
#include "ontology/XmlReader.h"

namespace sowl {
namespace {

class Reader : private XmlListener
{
public:
    /// `hasWords` tells of each node whether it has text of its own, as far as an earlier reading has found.
    Reader(size_t mostNesting, std::vector<bool> &hasWords, bool isXhtml = false)
        : m_mostNesting(mostNesting), m_hasWords(hasWords), m_isXhtml(isXhtml)
    {
    }

    Result<Document> read(std::string_view text, int64_t linesBefore = 0)
    {
        const Failure failure = readXml(text, XmlEncoding::Utf8, *this);
        if (!failure)
            return m_builder.finish(false);
        if (failure->line == 0 || !failure->reason.empty())
            return Error{failure->message, 0, failure->reason.empty() ? reason::unreadable : failure->reason};
        return Error{
            Tr::tr("the XML cannot be read on line %1: %2").arg(linesBefore + failure->line).arg(failure->message), 0,
            reason::unreadable};
    }

    bool hasMixedContent() const { return m_hasMixedContent; }

private:
    struct Open
    {
        NodeId node = 0;
        bool isInMixedContent = false;
        bool hasElements = false;
    };

    Failure open(const XmlTag &tag) override
    {
        if (m_open.size() > m_mostNesting)
            return tooDeep(m_mostNesting);
        const NodeId node = m_builder.nextId();
        Open &parent = m_open.back();
        parent.hasElements = true;
        const bool isInMixedContent = parent.isInMixedContent || (parent.node != 0 && m_hasWords[parent.node]);
        m_open.push_back({node, isInMixedContent});
        m_hasWords.resize(std::max<size_t>(m_hasWords.size(), node + 1));
        if (m_isXhtml)
            m_builder.openElement(tag.name.local, !isOneOf(tag.name.space, {"http://www.w3.org/1999/xhtml", ""}));
        else
            m_builder.openPlainElement(tag.name.qualified(), !isInMixedContent);
        for (const auto &attributes : {tag.namespaces, tag.attributes}) {
            for (const XmlAttribute &attribute : attributes)
                m_builder.addAttribute(attribute.name.qualified(), attribute.value);
        }
        return {};
    }

    Failure close() override
    {
        m_hasMixedContent |= m_open.back().hasElements && m_hasWords[m_open.back().node];
        m_open.pop_back();
        m_builder.closeElement();
        return {};
    }

    void addText(std::string_view text) override
    {
        if (m_open.size() == 1)
            return;
        if (!std::ranges::all_of(text, isSpace))
            m_hasWords[m_open.back().node] = true;
        m_builder.addText(text);
    }

    void addComment(std::string_view text) override { m_builder.addComment(text); }

    size_t m_mostNesting;
    std::vector<bool> &m_hasWords;
    bool m_isXhtml;
    DocumentBuilder m_builder;
    std::vector<Open> m_open{{}};
    bool m_hasMixedContent = false;
};

} // namespace

Result<Document> parseXhtml(std::string_view text, size_t mostNesting)
{
    std::vector<bool> hasWords;
    return Reader(mostNesting, hasWords, true).read(text);
}

Result<Document> parseXml(std::string_view text, size_t mostNesting, int64_t linesBefore)
{
    std::vector<bool> hasWords;
    {
        Reader reader(mostNesting, hasWords);
        Result<Document> document = reader.read(text, linesBefore);
        if (!document || !reader.hasMixedContent())
            return document;
    }
    // That content is mixed may show only after its first elements.
    return Reader(mostNesting, hasWords).read(text);
}

} // namespace sowl
