#pragma once

#include "ontology/Result.h"

#include <functional>
#include <span>
#include <string>

namespace sowl {

struct XmlName
{
    std::string_view prefix;
    std::string_view local;
    std::string_view space; ///< The namespace's IRI. Empty if there is none, or the prefix is not declared.

    std::string qualified() const
    {
        return std::string(prefix).append(prefix.empty() || local.empty() ? "" : ":").append(local);
    }
};

struct XmlAttribute
{
    XmlName name;
    std::string_view value;
};

struct XmlTag
{
    XmlName name;
    std::span<const XmlAttribute> namespaces; ///< Those that it declares, as `xmlns:prefix`.
    std::span<const XmlAttribute> attributes;

    /// By its name as it is written, such as `xml:base`.
    std::optional<std::string_view> attribute(std::string_view qualified) const;
    std::optional<std::string_view> attribute(std::string_view space, std::string_view local) const;
};

/// Gets the parts of a document in order. A failure ends the reading, and is given its line.
class XmlListener
{
public:
    virtual ~XmlListener() = default;

    virtual Failure open(const XmlTag & /*tag*/) { return {}; }
    virtual Failure close() { return {}; }
    /// One text may come in several parts.
    virtual void addText(std::string_view /*text*/) {}
    virtual void addComment(std::string_view /*text*/) {}
    virtual void addInstruction(std::string_view /*target*/, std::string_view /*text*/) {}
    virtual Failure declareType() { return {}; }
    /// Whether a fault against "Namespaces in XML", such as an undeclared prefix, ends the reading.
    virtual bool checksNamespaces() const { return false; }
};

enum class XmlEncoding { Declared, Utf8 };

/// Expands the document's own entities, up to some times its size, and loads nothing from outside.
Failure readXml(std::string_view bytes, XmlEncoding encoding, XmlListener &listener);
/// Whether the document has a root element, and that passes `test`. What follows its start tag is not parsed.
bool hasXmlRoot(std::string_view bytes, const std::function<bool(const XmlTag &)> &test);
/// With its namespaces too.
bool isWellFormedXml(std::string_view utf8);

} // namespace sowl
