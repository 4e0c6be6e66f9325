#pragma once

#include "ontology/Result.h"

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
};

/// Gets the parts of a document in order. A failure ends the reading, and is given its line.
class XmlListener
{
public:
    virtual ~XmlListener() = default;

    virtual Failure open(const XmlTag &tag) = 0;
    virtual Failure close() = 0;
    /// One text may come in several parts.
    virtual void addText(std::string_view text) = 0;
    virtual void addComment(std::string_view text) = 0;
    virtual void addInstruction(std::string_view /*target*/, std::string_view /*text*/) {}
};

enum class XmlEncoding { Declared, Utf8 };

/// Expands the document's own entities, up to some times its size, and loads nothing from outside.
Failure readXml(std::string_view bytes, XmlEncoding encoding, XmlListener &listener);

} // namespace sowl
