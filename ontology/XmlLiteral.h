#pragma once

#include "ontology/XmlReader.h"

#include <map>
#include <vector>

namespace sowl {

/// Spells XML content as an `rdf:XMLLiteral`: in Exclusive XML Canonicalization, with comments.
class XmlLiteral : public XmlListener
{
public:
    Failure open(const XmlTag &tag) override;
    Failure close() override;
    void addText(std::string_view text) override;
    void addComment(std::string_view text) override;
    void addInstruction(std::string_view target, std::string_view text) override;

    bool isInElement() const { return !m_open.empty(); }
    const std::string &text() const { return m_text; }

private:
    struct Element
    {
        std::string name;
        std::map<std::string, std::string, std::less<>> namespaces; ///< Those written on it, by their prefix.
    };

    std::string_view namespaceOf(std::string_view prefix) const;
    void addAttribute(const XmlName &name, std::string_view value);

    std::string m_text;
    std::vector<Element> m_open;
};

} // namespace sowl
