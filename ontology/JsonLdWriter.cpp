#include "ontology/Ascii.h"
#include "ontology/Iri.h"
#include "ontology/RdfWriter.h"
#include "ontology/jsonld/Value.h"

namespace sowl {
namespace {

using jsonld::jsonString;

/// A key may stand only once in a node, so a subject's triples wait until the next subject, or until this much waits.
constexpr size_t mostWaitingBytes = 1 << 20;

/// Those that versions 1.0 and 1.1 expand alike. The latter wants a delimiter at the end (JSON-LD 1.1, 4.1.5).
Prefixes contextOf(Prefixes given)
{
    given.set("xsd", xsd(""));
    Prefixes context;
    for (const auto &[prefix, iri] : given) {
        const std::string_view scheme = schemeOf(iri);
        if (Prefixes::isValid(prefix) && !isWebScheme(prefix) && !scheme.empty()
            && (isWebScheme(scheme) || !given.has(scheme)) && contains(std::string_view(":/?#[]@"), iri.back()))
            context.set(prefix, iri);
    }
    return context;
}

/// Whether JSON's own spelling of the literal reads back as the very same term, also where numbers are doubles.
bool isNative(const Term &literal)
{
    const std::string_view type = xsd.nameOf(literal.datatype);
    if (type == "boolean")
        return isOneOf(literal.text, {"true", "false"});
    const std::string_view digits = std::string_view(literal.text).substr(literal.text.starts_with('-') ? 1 : 0);
    return type == "integer" && !digits.empty() && digits.size() <= 15 && std::ranges::all_of(digits, isDigit)
           && (digits.front() != '0' || literal.text == "0");
}

class JsonLdWriter : public RdfWriter
{
public:
    JsonLdWriter(const Prefixes &prefixes, std::string &buffer) : m_context(contextOf(prefixes)), m_out(buffer)
    {
        m_out += "{\n  \"@context\": {";
        for (const char *separator = ""; const auto &[prefix, iri] : m_context)
            m_out.append(std::exchange(separator, ",")).append("\n    " + jsonString(prefix) + ": " + jsonString(iri));
        m_out += "\n  },\n  \"@graph\": [";
    }

    Failure write(const Triple &triple) override
    {
        if (m_enteredGraph != m_openGraph) {
            closeGraph();
            openGraph();
        }
        // `geo:50,14` would be expanded where `geo` is a prefix, so it goes into a node that has no context.
        const bool isBare = m_isGraphBare || looksCompact(triple.subject.text) || looksCompact(triple.predicate)
                            || looksCompact(triple.object.isLiteral() ? triple.object.datatype : triple.object.text);
        if (triple.subject != m_subject || isBare != m_isBare || m_waitingBytes > mostWaitingBytes) {
            writeNode();
            m_subject = triple.subject;
            m_isBare = isBare;
        }
        const bool isType = rdf.nameOf(triple.predicate) == "type" && !triple.object.isLiteral();
        std::string key = isType ? "\"@type\"" : nameOf(triple.predicate);
        std::string value = isType ? idOf(triple.object) : spelled(triple.object);
        m_waitingBytes += key.size() + value.size();
        const auto [place, isNew] = m_placeOfKey.try_emplace(key, m_members.size());
        if (isNew)
            m_members.push_back({std::move(key)});
        m_members[place->second].values.push_back(std::move(value));
        return {};
    }

    void finish() override
    {
        closeGraph();
        m_out += "\n  ]\n}\n";
    }

    void enterGraph(const std::string &name) override { m_enteredGraph = name; }

private:
    struct Member
    {
        std::string key;
        std::vector<std::string> values;
    };

    bool looksCompact(std::string_view iri) const { return m_context.has(iri.substr(0, iri.find(':'))); }

    std::string nameOf(const std::string &iri) const
    {
        const std::string name = m_isBare ? iri : m_context.compact(iri);
        return jsonString(name.ends_with(':') ? iri : name);
    }

    std::string idOf(const Term &term) const { return term.isIri() ? nameOf(term.text) : jsonString("_:" + term.text); }

    std::string spelled(const Term &term) const
    {
        if (!term.isLiteral())
            return "{\"@id\": " + idOf(term) + '}';
        if (!term.language.empty())
            return "{\"@value\": " + jsonString(term.text) + ", \"@language\": " + jsonString(term.language) + '}';
        if (term.datatype.empty())
            return jsonString(term.text);
        if (isNative(term))
            return term.text;
        return "{\"@value\": " + jsonString(term.text) + ", \"@type\": " + nameOf(term.datatype) + '}';
    }

    /// A named graph is a node that holds nodes. One that is entered again gets another such node.
    void openGraph()
    {
        m_openGraph = m_enteredGraph;
        m_isBare = m_isGraphBare = !m_openGraph.empty() && looksCompact(m_openGraph);
        if (m_openGraph.empty())
            return;
        m_out += std::exchange(m_isFirstNode, true) ? "\n    {" : ",\n    {";
        if (m_isGraphBare)
            m_out += "\"@context\": null, ";
        m_out.append("\"@id\": ").append(nameOf(m_openGraph)).append(", \"@graph\": [");
    }

    void closeGraph()
    {
        writeNode();
        if (!m_openGraph.empty())
            m_out += "\n    ]}";
    }

    void writeNode()
    {
        if (m_members.empty())
            return;
        m_out += std::exchange(m_isFirstNode, false) ? "\n    {\n      " : ",\n    {\n      ";
        if (m_isBare)
            m_out += "\"@context\": null,\n      ";
        m_out.append("\"@id\": ").append(idOf(m_subject));
        for (const Member &member : m_members) {
            m_out.append(",\n      ").append(member.key).append(": ");
            if (member.values.size() == 1) {
                m_out += member.values.front();
                continue;
            }
            for (const std::string &value : member.values)
                m_out.append(&value == member.values.data() ? "[" : ",").append("\n        ").append(value);
            m_out += "\n      ]";
        }
        m_out += "\n    }";
        m_members.clear();
        m_placeOfKey.clear();
        m_waitingBytes = 0;
    }

    const Prefixes m_context;
    std::string &m_out;
    bool m_isFirstNode = true;
    std::string m_enteredGraph;
    std::string m_openGraph; ///< That of the last triple.
    bool m_isGraphBare = false;

    // The node that waits.
    Term m_subject;
    bool m_isBare = false;
    std::vector<Member> m_members;
    std::map<std::string, size_t> m_placeOfKey;
    size_t m_waitingBytes = 0;
};

} // namespace

std::unique_ptr<RdfWriter> createJsonLdWriter(const Prefixes &prefixes, std::string &buffer)
{
    return std::make_unique<JsonLdWriter>(prefixes, buffer);
}

} // namespace sowl
