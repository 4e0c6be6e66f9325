#include "ontology/XmlLiteral.h"

#include "ontology/MarkupEscaping.h"

namespace sowl {

std::string_view XmlLiteral::namespaceOf(std::string_view prefix) const
{
    for (auto element = m_open.rbegin(); element != m_open.rend(); ++element) {
        if (const auto found = element->namespaces.find(prefix); found != element->namespaces.end())
            return found->second;
    }
    return {};
}

Failure XmlLiteral::open(const XmlTag &tag)
{
    Element element{tag.name.qualified()};
    const auto declare = [&](const XmlName &name) {
        if (name.prefix != "xml" && namespaceOf(name.prefix) != name.space)
            element.namespaces.emplace(name.prefix, name.space);
    };
    declare(tag.name);
    std::vector<XmlAttribute> attributes(tag.attributes.begin(), tag.attributes.end());
    std::ranges::sort(attributes, {},
                      [](const XmlAttribute &one) { return std::pair(one.name.space, one.name.local); });
    for (const XmlAttribute &attribute : attributes) {
        if (!attribute.name.prefix.empty())
            declare(attribute.name);
    }

    m_text += '<' + element.name;
    for (const auto &[prefix, space] : element.namespaces)
        addAttribute({"xmlns", prefix}, space);
    for (const XmlAttribute &attribute : attributes)
        addAttribute(attribute.name, attribute.value);
    m_text += '>';
    m_open.push_back(std::move(element));
    return {};
}

void XmlLiteral::addAttribute(const XmlName &name, std::string_view value)
{
    m_text += ' ' + name.qualified() + "=\"";
    appendEscaped(m_text, value, specialInXmlAttribute);
    m_text += '"';
}

Failure XmlLiteral::close()
{
    m_text += "</" + m_open.back().name + '>';
    m_open.pop_back();
    return {};
}

void XmlLiteral::addText(std::string_view text)
{
    appendEscaped(m_text, text, specialInXmlText);
}

void XmlLiteral::addComment(std::string_view text)
{
    m_text.append("<!--").append(text).append("-->");
}

void XmlLiteral::addInstruction(std::string_view target, std::string_view text)
{
    m_text.append("<?").append(target).append(text.empty() ? "" : " ").append(text).append("?>");
}

} // namespace sowl
