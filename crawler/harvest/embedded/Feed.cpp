#include "crawler/base/CharacterReferences.h"
#include "crawler/base/Url.h"
#include "crawler/document/HtmlParser.h"
#include "crawler/document/Text.h"
#include "crawler/harvest/BuiltIns.h"
#include "crawler/harvest/embedded/MarkupPass.h"
#include "crawler/harvest/embedded/Spelling.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

namespace sowl::embedded {
namespace {

constexpr Namespace schema{"http://schema.org/"};

enum class Form { Text, RichText, Token, Date, Link, Agent, Category, Enclosure, Image, AtomLink };

struct Mapping
{
    std::string_view property;
    Form form;
};

/// Elements go by these prefixes, whichever the feed gives them.
const std::map<std::string_view, Mapping> mappings{
    {"rss:title", {"name", Form::Text}},
    {"rss:description", {"description", Form::RichText}},
    {"rss:link", {"url", Form::Link}},
    {"rss:guid", {"identifier", Form::Token}},
    {"rss:pubDate", {"datePublished", Form::Date}},
    {"rss:lastBuildDate", {"dateModified", Form::Date}},
    {"rss:author", {"author", Form::Agent}},
    {"rss:managingEditor", {"editor", Form::Agent}},
    {"rss:category", {"keywords", Form::Text}},
    {"rss:enclosure", {"associatedMedia", Form::Enclosure}},
    {"rss:comments", {"discussionUrl", Form::Link}},
    {"rss:copyright", {"copyrightNotice", Form::Text}},
    {"rss:language", {"inLanguage", Form::Token}},
    {"rss:image", {"image", Form::Image}},
    {"content:encoded", {"text", Form::RichText}},
    {"dc:creator", {"author", Form::Agent}},
    {"dc:contributor", {"contributor", Form::Agent}},
    {"dc:publisher", {"publisher", Form::Agent}},
    {"dc:date", {"datePublished", Form::Date}},
    {"dc:subject", {"keywords", Form::Text}},
    {"dc:rights", {"copyrightNotice", Form::Text}},
    {"dc:language", {"inLanguage", Form::Token}},
    {"atom:title", {"name", Form::Text}},
    {"atom:subtitle", {"description", Form::RichText}},
    {"atom:summary", {"description", Form::RichText}},
    {"atom:content", {"text", Form::RichText}},
    {"atom:link", {"url", Form::AtomLink}},
    {"atom:id", {"identifier", Form::Token}},
    {"atom:published", {"datePublished", Form::Date}},
    {"atom:updated", {"dateModified", Form::Date}},
    {"atom:author", {"author", Form::Agent}},
    {"atom:contributor", {"contributor", Form::Agent}},
    {"atom:category", {"keywords", Form::Category}},
    {"atom:rights", {"copyrightNotice", Form::Text}},
    {"atom:logo", {"image", Form::Link}},
};

class FeedReader
{
public:
    explicit FeedReader(MarkupPass &pass)
        : m_pass(pass), m_document(pass.document()), m_root(m_document.firstElement(0))
    {
        // Some early feeds of RSS 2.0 have a namespace.
        if (withoutPrefix(m_document.name(m_root)) == "rss")
            m_rssNamespace = m_pass.namespaceAt(m_root, prefixOf(m_document.name(m_root)));
    }

    void run()
    {
        const Part root = partOf(m_root);
        if (nameOf(m_root) == "atom:entry")
            return addEntries({m_root}, std::nullopt);
        const NodeId channel = m_rssNamespace ? root.first("rss:channel") : m_root;
        if (channel == noNode)
            return;
        const Part feed = partOf(channel);
        m_language = m_pass.checkedLanguage(textIn(feed.first("rss:language")));
        const Term subject = Term::iri(m_pass.address());
        m_pass.add(subject, rdf("type"), Term::iri(schema("DataFeed")));
        describe(subject, feed);
        for (const NodeId author : m_rssNamespace ? std::vector<NodeId>() : feed.all("atom:author"))
            m_feedAuthors.push_back(agentOf(author));
        ++m_linkUses[subject.text];
        ++m_linkUses[linkOf(feed)];

        std::vector<NodeId> entries = feed.all(m_rssNamespace ? "rss:item" : "atom:entry");
        // Some feeds put their items beside the channel.
        std::ranges::copy(root.all("rss:item"), std::back_inserter(entries));
        addEntries(entries, subject);
    }

private:
    /// The children of an element that are in a known namespace.
    struct Part
    {
        std::vector<std::pair<std::string, NodeId>> children;

        std::vector<NodeId> all(std::string_view name) const
        {
            std::vector<NodeId> nodes;
            for (const auto &[childName, node] : children) {
                if (childName == name)
                    nodes.push_back(node);
            }
            return nodes;
        }
        NodeId first(std::string_view name) const
        {
            const std::vector<NodeId> nodes = all(name);
            return nodes.empty() ? noNode : nodes.front();
        }
    };

    std::string nameOf(NodeId element)
    {
        const std::string_view name = m_document.name(element);
        const std::string_view space = m_pass.namespaceAt(element, prefixOf(name));
        std::string prefix;
        if (space == atomNamespace)
            prefix = "atom:";
        else if (space == "http://purl.org/dc/elements/1.1/")
            prefix = "dc:";
        else if (space == "http://purl.org/rss/1.0/modules/content/")
            prefix = "content:";
        else if (space == m_rssNamespace && (!space.empty() || prefixOf(name).empty()))
            prefix = "rss:";
        else if (space.empty() && isOneOf(prefixOf(name), {"atom", "dc", "content"})) // Often left undeclared.
            prefix = std::string(prefixOf(name)) + ':';
        return prefix.empty() ? prefix : prefix.append(withoutPrefix(name));
    }

    Part partOf(NodeId element)
    {
        Part part;
        for (NodeId child = element == noNode ? noNode : m_document.firstElement(element); child != noNode;
             child = m_document.nextElement(child)) {
            if (std::string name = nameOf(child); !name.empty())
                part.children.emplace_back(std::move(name), child);
        }
        return part;
    }

    std::string textIn(NodeId element)
    {
        return element == noNode ? std::string() : std::string(trimmed(m_pass.textIn(element)));
    }

    std::string attribute(NodeId element, std::string_view name) const
    {
        return std::string(trimmed(m_document.attribute(element, name).value_or("")));
    }

    // These two give an empty term for an empty text, and `add` leaves that out.
    Term iriAt(NodeId node, const std::string &text)
    {
        return Term::iri(text.empty() ? text : m_pass.resolve(text, node));
    }
    Term stringAt(NodeId node, std::string text) { return m_pass.stringAt(node, std::move(text), m_language); }

    void add(const Term &subject, std::string_view property, const Term &object)
    {
        if (!object.text.empty())
            m_pass.add(subject, schema(property), object);
    }

    void addEntries(const std::vector<NodeId> &entries, const std::optional<Term> &feed)
    {
        for (const NodeId entry : entries)
            ++m_linkUses[linkOf(partOf(entry))];
        for (const NodeId node : entries) {
            const Part entry = partOf(node);
            const Term subject = subjectOf(entry);
            if (feed)
                add(*feed, "dataFeedElement", subject);
            m_pass.add(subject, rdf("type"), Term::iri(schema("CreativeWork")));
            describe(subject, entry);
            if (entry.first("atom:author") == noNode)
                inheritAuthors(subject, entry);
        }
    }

    /// RFC 4287, 4.2.1.
    void inheritAuthors(const Term &subject, const Part &entry)
    {
        const std::vector<NodeId> ofSource = partOf(entry.first("atom:source")).all("atom:author");
        for (const NodeId author : ofSource)
            add(subject, "author", agentOf(author));
        for (size_t index = 0; ofSource.empty() && index < m_feedAuthors.size() && m_pass.step(); ++index)
            add(subject, "author", m_feedAuthors[index]);
    }

    std::string relationOf(NodeId link) const
    {
        constexpr Namespace registered{"http://www.iana.org/assignments/relation/"};
        const std::string relation = toLower(attribute(link, "rel"));
        if (relation.starts_with(registered.iri))
            return std::string(registered.nameOf(relation));
        return relation.empty() ? "alternate" : relation;
    }

    std::string linkOf(const Part &part)
    {
        if (const NodeId link = part.first("rss:link"); link != noNode)
            return iriAt(link, textIn(link)).text;
        for (const NodeId link : part.all("atom:link")) {
            if (relationOf(link) == "alternate")
                return iriAt(link, attribute(link, "href")).text;
        }
        return {};
    }

    Term subjectOf(const Part &entry)
    {
        const NodeId guid = entry.first("rss:guid");
        const std::string id = textIn(guid != noNode ? guid : entry.first("atom:id"));
        if (isFullIri(id))
            return Term::iri(escapeIri(id));
        // The episodes of a podcast often share one link.
        const std::string link = linkOf(entry);
        return !link.empty() && m_linkUses[link] == 1 ? Term::iri(link) : m_pass.newBlank();
    }

    void describe(const Term &subject, const Part &part)
    {
        for (const auto &[name, node] : part.children) {
            if (const auto found = mappings.find(name); found != mappings.end())
                addElement(subject, found->second, node, name);
        }
        const NodeId guid = part.first("rss:guid");
        if (guid == noNode || equalIgnoringCase(attribute(guid, "isPermaLink"), "false"))
            return;
        // A guid is a permalink by default, yet many are mere numbers.
        if (const std::string id = textIn(guid); isWebUrl(id))
            add(subject, "url", Term::iri(escapeIri(id)));
    }

    void addElement(const Term &subject, const Mapping &mapping, NodeId node, std::string_view name)
    {
        const auto give = [&](const Term &object) { add(subject, mapping.property, object); };
        switch (mapping.form) {
        case Form::Text: return give(plainTextOf(node, name));
        case Form::Token: return give(Term::literal(textIn(node)));
        case Form::Date: return give(dateOf(textIn(node)));
        case Form::Link: return give(iriAt(node, textIn(node)));
        case Form::Agent: return give(agentOf(node));
        case Form::Image: return give(iriAt(node, textIn(partOf(node).first("rss:url"))));
        case Form::Enclosure: return addMedia(subject, node, "url");
        case Form::AtomLink: return addAtomLink(subject, node);
        case Form::Category:
            return give(stringAt(node, attribute(node, attribute(node, "label").empty() ? "term" : "label")));
        case Form::RichText:
            if (name == "atom:content" && !attribute(node, "src").empty())
                return addMedia(subject, node, "src");
            return give(richTextOf(node, name));
        }
    }

    void addAtomLink(const Term &subject, NodeId link)
    {
        static const std::map<std::string_view, std::string_view> properties{
            {"alternate", "url"}, {"license", "license"}, {"replies", "discussionUrl"}};
        const std::string relation = relationOf(link);
        if (relation == "enclosure")
            addMedia(subject, link, "href");
        else if (const auto found = properties.find(relation); found != properties.end())
            add(subject, found->second, iriAt(link, attribute(link, "href")));
    }

    void addMedia(const Term &subject, NodeId node, std::string_view linkAttribute)
    {
        const Term file = iriAt(node, attribute(node, linkAttribute));
        if (file.text.empty())
            return;
        add(subject, "associatedMedia", file);
        m_pass.add(file, rdf("type"), Term::iri(schema("MediaObject")));
        add(file, "contentUrl", file);
        add(file, "encodingFormat", Term::literal(attribute(node, "type")));
        // A length of 0 stands for an unknown one.
        if (const qulonglong bytes = toQt(attribute(node, "length")).toULongLong())
            add(file, "contentSize", Term::literal(std::to_string(bytes), xsd("integer")));
    }

    /// `text`, `html`, `xhtml` or a media type.
    std::string typeOf(NodeId node, std::string_view name) const
    {
        const std::string type = name.starts_with("atom:") ? toLower(attribute(node, "type")) : std::string();
        if (type == "text/html")
            return "html";
        return type.empty() || type == "text/plain" ? "text" : type;
    }

    Term plainTextOf(NodeId node, std::string_view name)
    {
        constexpr size_t mostNesting = 64;
        std::string text = textIn(node);
        if (typeOf(node, name) == "html" && text.find_first_of("<&") != std::string::npos && !m_pass.isSpent()) {
            const Result<Document> parsed = parseHtml(std::string(text), {mostNesting});
            m_pass.spend(parsed ? parsed->byteSize() : size_t(1) << 20);
            if (!parsed)
                return Term::literal(std::move(text), rdf("HTML"));
            text = textOf(*parsed, {});
        }
        // RSS does not say whether a title is HTML, and most programs escape it as if it were.
        return stringAt(node, simplified(name.starts_with("atom:") ? text : withReferencesResolved(text)));
    }

    Term richTextOf(NodeId node, std::string_view name)
    {
        const std::string type = typeOf(node, name);
        if (type == "xhtml" || type.ends_with("+xml") || type.ends_with("/xml")) {
            // The `div` around XHTML is no part of it.
            const NodeId child = m_document.firstElement(node);
            const bool isWrapped =
                type == "xhtml" && m_document.elementCount(node) == 1 && withoutPrefix(m_document.name(child)) == "div";
            return xmlLiteralOf(m_pass, isWrapped ? child : node).value_or(Term());
        }
        if (type != "html" && !type.starts_with("text")) {
            m_pass.warn(Tr::tr("content of the type %1 is left out"), type);
            return {};
        }
        // The markup should have been escaped, and was not.
        if (m_document.elementCount(node) > 0)
            return htmlLiteralOf(m_pass, node);
        std::string text = textIn(node);
        if (type == "html" || name == "content:encoded" || (name == "rss:description" && looksLikeHtml(text)))
            return Term::literal(std::move(text), rdf("HTML"));
        return stringAt(node, std::move(text));
    }

    Term dateOf(const std::string &text)
    {
        if (const auto date = feedDateOf(text))
            return Term::literal(*date, timeTypeOf(*date));
        if (!text.empty())
            m_pass.warn(Tr::tr("\"%1\" is no date of RFC 822 or RFC 3339, and stays a string"), text);
        return Term::literal(text);
    }

    /// It gets no class, since feeds do not tell people from organisations.
    Term agentOf(NodeId node)
    {
        if (const auto known = m_agents.find(node); known != m_agents.end())
            return known->second;
        const Part part = partOf(node);
        const NodeId link = part.first("atom:uri");
        const Term url = iriAt(link, textIn(link));
        std::string name = simplified(textIn(part.children.empty() ? node : part.first("atom:name")));
        std::string email = textIn(part.first("atom:email"));
        if (name.empty())
            name = simplified(textIn(part.first("rss:name")));
        if (part.children.empty())
            splitMailbox(name, email);
        const Term agent = name.empty() && email.empty() && url.text.empty() ? Term() : m_pass.newBlank();
        add(agent, "name", Term::literal(name));
        add(agent, "email", Term::literal(email));
        add(agent, "url", url);
        return m_agents[node] = agent;
    }

    MarkupPass &m_pass;
    const Document &m_document;
    NodeId m_root;
    std::optional<std::string_view> m_rssNamespace; ///< Unset for Atom.
    std::string m_language;
    std::vector<Term> m_feedAuthors;
    std::map<NodeId, Term> m_agents;
    std::map<std::string, size_t> m_linkUses;
};

} // namespace
} // namespace sowl::embedded

sowl::Result<sowl::Extracted> sowl::extractFeed(const ExtractorInput &input)
{
    if (!embedded::isFeed(input.page))
        return Extracted();
    embedded::MarkupPass pass(input.page, Tr::tr("feed"));
    embedded::FeedReader(pass).run();
    return pass.finish();
}
