#include "crawler/harvest/embedded/Rdfa.h"

#include "crawler/document/Text.h"
#include "crawler/harvest/BuiltIns.h"
#include "crawler/harvest/embedded/Curies.h"
#include "crawler/harvest/embedded/Spelling.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"
#include "ontology/jsonld/SchemaOrg.h"

// The steps that comments name are those of RDFa Core 1.1, 7.5.
namespace sowl::embedded {
namespace {

using Value = std::optional<std::string_view>;

/// Under a `vocab` these would become its properties.
bool isOrderToBrowser(std::string_view relation)
{
    return isOneOf(toLower(relation), {"nofollow", "noopener", "noreferrer", "sponsored", "ugc", "stylesheet",
                                       "preload", "modulepreload", "prefetch", "preconnect", "dns-prefetch"});
}

class Processor
{
public:
    enum class Mode { All, OpenGraph };

    Processor(MarkupPass &pass, Mode mode)
        : m_pass(pass), m_document(pass.document()), m_mode(mode), m_curies(pass), m_address(Term::iri(pass.address()))
    {
    }

    /// `starts` are the elements that can start a statement, in document order.
    void run(const std::vector<NodeId> &starts)
    {
        const NodeId root = m_document.firstElement(0);
        m_base = Term::iri(m_pass.baseAt(root));
        m_contexts.push_back({.end = m_document.size(), .subject = &m_base, .object = &m_base});
        auto start = starts.begin();
        for (NodeId node = root; node < m_document.size() && !m_pass.isSpent();) {
            while (m_contexts.back().end <= node)
                m_contexts.pop_back();
            while (start != starts.end() && *start < node)
                ++start;
            const bool holdsStart = start != starts.end() && *start < m_document.end(node);
            if (m_document.isElement(node) && (holdsStart || !m_contexts.back().incomplete.empty()))
                visit(node++);
            else
                node = m_document.end(node);
        }
        addLists();
    }

private:
    struct List
    {
        const Term *subject = nullptr;
        std::vector<const Term *> members;
    };

    /// It waits for an element further in to give its other end.
    struct IncompleteTriple
    {
        std::string predicate;
        bool isReverse = false;
        List *list = nullptr;
    };

    struct Context
    {
        NodeId end = 0;
        const Term *subject = nullptr;
        const Term *object = nullptr;
        size_t listScope = 0; ///< Members of one scope and property make one list.
        std::vector<IncompleteTriple> incomplete;
        bool isObjectLinked = false;
    };

    struct Element
    {
        NodeId node = 0;
        Value about, property, rel, rev, types, content, datatype;
        bool isInList = false;
        const Term *target = nullptr; ///< By `resource`, `href` or `src`.

        const Term *subject = nullptr;
        const Term *object = nullptr;
        const Term *typed = nullptr;
        size_t listScope = 0;
    };

    void visit(NodeId node)
    {
        m_curies.enter(node);
        if (m_document.attribute(node, "vocab") && !m_curies.vocabulary().empty())
            add(m_base, rdfa("usesVocabulary"), Term::iri(m_curies.vocabulary()));
        Element element = read(node);
        if (!findResources(element))
            return;
        const Context &parent = m_contexts.back();
        assert(element.subject && parent.object);
        element.listScope = *element.subject == *parent.object ? parent.listScope : ++m_listScopes;

        for (const std::string_view word : wordsIn(element.typed ? *element.types : "")) {
            if (auto type = m_curies.term(word))
                add(*element.typed, rdf("type"), Term::iri(std::move(*type)));
        }
        std::vector<IncompleteTriple> incomplete = addRelations(element);
        if (element.property)
            addProperties(element);
        complete(*element.subject);

        if (m_mode == Mode::OpenGraph)
            incomplete.clear();
        // A list inside belongs to the object, which the specification's own steps overlook.
        m_contexts.push_back({m_document.end(node), element.subject, element.object ? element.object : element.subject,
                              element.object ? ++m_listScopes : element.listScope, std::move(incomplete)});
    }

    Element read(NodeId node)
    {
        const auto value = [&](std::string_view name) { return m_document.attribute(node, name); };
        Element element{node,
                        value("about"),
                        value("property"),
                        value("rel"),
                        value("rev"),
                        value("typeof"),
                        value("content"),
                        value("datatype"),
                        value("inlist").has_value()};
        if (m_mode == Mode::OpenGraph && m_document.is(node, "meta"))
            element.property = openGraphNamesOf(m_document, node);
        for (Value *relations : {&element.rel, &element.rev}) {
            if (*relations && mutesTerms(element) && !contains(**relations, ':'))
                relations->reset();
        }
        element.target = resourceOf(value("resource"));
        const Value link = value("href") ? value("href") : value("src");
        if (!link || element.target)
            return element;
        // Elsewhere an empty link is the usual way to name the page itself.
        if (!trimmed(*link).empty() || !hasPropertyOfSchemaOrg(element))
            element.target = keep(Term::iri(m_pass.resolve(*link, node)));
        else if (!element.types && !element.content && !element.datatype)
            element.property.reset();
        return element;
    }

    bool hasPropertyOfSchemaOrg(const Element &element)
    {
        return std::ranges::any_of(wordsIn(element.property.value_or("")), [this](std::string_view word) {
            return jsonld::isSchemaOrg(namespaceOf(m_curies.term(word).value_or("")));
        });
    }

    /// HTML+RDFa 1.1, 3.1, rule 7.
    bool mutesTerms(const Element &element) const { return element.property && m_pass.isHtml(); }

    /// Steps 5 and 6. False if the element is to be skipped.
    bool findResources(Element &element)
    {
        const Term *inherited = m_contexts.back().object;
        const bool isRoot = m_document.parent(element.node) == 0;
        const Term *about = resourceOf(element.about);
        const bool hasRelations = element.rel || element.rev;

        if (hasRelations || (element.property && !element.content && !element.datatype)) {
            if (!about && isRoot)
                about = &m_base;
            element.subject = about ? about : inherited;
            element.object = hasRelations ? element.target : nullptr;
            if (element.types && !about)
                element.object = element.target ? element.target : keep(m_pass.newBlank());
            if (element.types)
                element.typed = about ? about : element.object;
            return true;
        }

        element.subject = about ? about : element.target;
        if (!element.subject) {
            const bool isFrame =
                isRoot || (m_pass.isHtml() && isOneOf(m_document.name(element.node), {"head", "body"}));
            if (!isFrame && !element.types && !element.property)
                return false;
            element.subject = element.types && !isFrame ? keep(m_pass.newBlank()) : inherited;
        }
        element.typed = element.types ? element.subject : nullptr;
        return true;
    }

    /// Steps 9 and 10.
    std::vector<IncompleteTriple> addRelations(Element &element)
    {
        std::vector<IncompleteTriple> relations;
        for (const bool isReverse : {false, true}) {
            for (const std::string_view word : wordsIn((isReverse ? element.rev : element.rel).value_or(""))) {
                const bool isMute = !contains(word, ':') && (mutesTerms(element) || isOrderToBrowser(word));
                if (const auto predicate = isMute ? std::nullopt : m_curies.term(word)) {
                    List *list = element.isInList && !isReverse ? &listOf(element, *predicate) : nullptr;
                    relations.push_back({*predicate, isReverse, list});
                }
            }
        }
        if (element.object) {
            link(*element.subject, relations, *element.object);
            return {};
        }
        if (!relations.empty())
            element.object = keep(m_pass.newBlank());
        return relations;
    }

    /// Step 12. Several children may speak of the parent's own blank node, which is linked only once.
    void complete(const Term &subject)
    {
        Context &parent = m_contexts.back();
        if (&subject != parent.object || !std::exchange(parent.isObjectLinked, true))
            link(*parent.subject, parent.incomplete, subject);
    }

    void link(const Term &subject, const std::vector<IncompleteTriple> &relations, const Term &object)
    {
        for (const IncompleteTriple &relation : relations) {
            if (relation.list)
                append(*relation.list, &object);
            else if (relation.isReverse)
                add(object, relation.predicate, subject);
            else
                add(subject, relation.predicate, object);
        }
    }

    /// Step 11.
    void addProperties(const Element &element)
    {
        const bool isMeta = m_document.is(element.node, "meta");
        std::optional<Term> value;
        const Term *member = nullptr;
        for (const std::string_view word : wordsIn(*element.property)) {
            const bool isOpenGraph = isMeta && isOpenGraphName(word);
            // The RDFa extractor makes its own blank nodes, so ours would describe each such thing twice.
            if (m_mode == Mode::OpenGraph && (!isOpenGraph || !element.subject->isIri() || element.isInList))
                continue;
            const auto predicate = m_curies.term(word);
            if (!predicate)
                continue;
            if (!value)
                value = valueOf(element);
            if (!value)
                return;
            if (element.isInList) {
                if (!member)
                    member = keep(*value);
                append(listOf(element, *predicate), member);
            } else {
                // Open Graph describes the page, though its `<base>` be the site's root.
                const bool isOfPage = element.subject == &m_base && (isOpenGraph || (isMeta && prefixOf(word) == "fb"));
                m_pass.add(isOfPage ? m_address : *element.subject, *predicate, *value);
            }
        }
    }

    std::optional<Term> valueOf(const Element &element)
    {
        const NodeId node = element.node;
        const Value time = m_pass.isHtml() ? m_document.attribute(node, "datetime") : std::nullopt;
        const bool isTime = !element.content && (time || (m_pass.isHtml() && m_document.is(node, "time")));
        const auto text = [&] {
            const Value given = element.content ? element.content : time;
            return given ? std::string(*given) : m_pass.textIn(node);
        };
        if (element.datatype) {
            const std::string type = m_curies.term(trimmed(*element.datatype)).value_or("");
            if (type == rdf("XMLLiteral") && !element.content)
                return xmlLiteralOf(m_pass, node);
            if (type == rdf("HTML") && !element.content)
                return htmlLiteralOf(m_pass, node);
            if (type.empty() || type == rdf("langString"))
                return m_pass.stringAt(node, text());
            return Term::literal(text(), type == xsd("string") ? std::string() : type);
        }
        if (isTime)
            return m_pass.timeAt(node, text());
        if (!element.content && element.target && !element.rel && !element.rev)
            return *element.target;
        if (!element.content && element.typed && !element.about)
            return *element.typed;
        return m_pass.stringAt(node, text());
    }

    List &listOf(const Element &element, const std::string &predicate)
    {
        return m_lists.try_emplace({element.listScope, predicate}, List{element.subject}).first->second;
    }

    void append(List &list, const Term *member)
    {
        if (m_pass.spend(sizeof(Term)))
            list.members.push_back(member);
    }

    /// Step 14.
    void addLists()
    {
        for (const auto &[key, list] : m_lists) {
            Term cell = list.members.empty() ? Term::iri(rdf("nil")) : m_pass.newBlank();
            add(*list.subject, key.second, cell);
            for (size_t index = 0; index < list.members.size(); ++index) {
                Term rest = index + 1 == list.members.size() ? Term::iri(rdf("nil")) : m_pass.newBlank();
                add(cell, rdf("first"), *list.members[index]);
                add(cell, rdf("rest"), rest);
                cell = std::move(rest);
            }
        }
    }

    const Term *resourceOf(Value value)
    {
        std::optional<Term> term = value ? m_curies.resource(*value) : std::nullopt;
        return term ? keep(std::move(*term)) : nullptr;
    }

    const Term *keep(Term term) { return &m_terms.emplace_back(std::move(term)); }

    void add(const Term &subject, const std::string &predicate, const Term &object)
    {
        if (m_mode == Mode::All)
            m_pass.add(subject, predicate, object);
    }

    MarkupPass &m_pass;
    const Document &m_document;
    Mode m_mode;
    Curies m_curies;
    Term m_address;
    Term m_base; ///< The subject of whatever names no other.
    std::deque<Term> m_terms;
    std::vector<Context> m_contexts;
    std::map<std::pair<size_t, std::string>, List> m_lists;
    size_t m_listScopes = 0;
};

std::vector<NodeId> statementStartsIn(const Page &page)
{
    static const AttributeName property("property"), types("typeof"), vocab("vocab"), rel("rel"), rev("rev");
    const Document &document = page.document();
    const bool takesTerms = isHtml(page);
    std::vector<NodeId> starts;
    NodeId vocabularyEnd = 0;
    for (NodeId node = 1; node < document.size(); ++node) {
        // In other XML, a bare `rel="license"` follows its own format's rules.
        const auto relates = [&](Value list) {
            return list && (node < vocabularyEnd || (takesTerms ? holdsKnownRelation(*list) : contains(*list, ':')));
        };
        const bool hasVocabulary = vocab.of(document, node).has_value();
        if (hasVocabulary)
            vocabularyEnd = std::max(vocabularyEnd, document.end(node));
        if (hasVocabulary || property.of(document, node) || types.of(document, node) || relates(rel.of(document, node))
            || relates(rev.of(document, node)))
            starts.push_back(node);
    }
    return starts;
}

} // namespace

std::optional<std::string_view> openGraphNamesOf(const Document &document, NodeId meta)
{
    for (const std::string_view attribute : {"property", "name"}) {
        const Value names = document.attribute(meta, attribute);
        if (names && contains(*names, ':') && std::ranges::any_of(wordsIn(*names), isOpenGraphName))
            return names;
    }
    return {};
}

void addOpenGraph(MarkupPass &pass, const std::vector<NodeId> &metas)
{
    if (!metas.empty())
        Processor(pass, Processor::Mode::OpenGraph).run(metas);
}

} // namespace sowl::embedded

sowl::Result<sowl::Extracted> sowl::extractRdfa(const ExtractorInput &input)
{
    using namespace embedded;
    const Page &page = input.page;
    if (page.kind() != DocumentKind::Html && (page.kind() != DocumentKind::Xml || isFeed(page)))
        return Extracted();
    const std::vector<NodeId> starts = statementStartsIn(page);
    if (starts.empty())
        return Extracted();
    MarkupPass pass(page, QStringLiteral("RDFa"));
    Processor(pass, Processor::Mode::All).run(starts);
    copyPatterns(pass);
    return pass.finish();
}
