#include "crawler/ping/Xml.h"

#include "crawler/base/Reason.h"
#include "ontology/MarkupEscaping.h"
#include "ontology/XmlReader.h"

#include <vector>

namespace sowl::ping {
namespace {

constexpr size_t mostNesting = 32;
constexpr qsizetype longestPath = 1024;

class ElementReader : public XmlListener
{
public:
    ElementReader(std::string_view root, const std::function<void(const Element &)> &onElement)
        : m_root(root), m_onElement(onElement)
    {
    }

    Failure declareType() override
    {
        return Error{Tr::tr("a document type declaration and entities are not accepted"), 0, reason::refused};
    }

    Failure open(const XmlTag &tag) override
    {
        if (m_open.size() == 1 && tag.name.local != m_root)
            return Error{Tr::tr("its root element is not <%1>").arg(toQt(m_root)), 0, reason::refused};
        m_open.push_back({m_open.back().path + u'/' + toQt(tag.name.local)});
        for (const XmlAttribute &attribute : tag.attributes)
            m_open.back().attributes[attribute.name.qualified()] = toQt(attribute.value);
        if (m_open.size() > mostNesting || m_open.back().path.size() > longestPath)
            return Error{Tr::tr("its elements are nested too deeply"), 0, reason::refused};
        return {};
    }

    void addText(std::string_view text) override { m_open.back().text += toQt(text); }

    Failure close() override
    {
        m_onElement(m_open.back());
        m_open.pop_back();
        return {};
    }

private:
    std::string_view m_root;
    const std::function<void(const Element &)> &m_onElement;
    std::vector<Element> m_open{{}};
};

} // namespace

std::string escaped(QString text)
{
    for (QChar &c : text) {
        if (c.isSpace() && c < u' ')
            c = u' ';
        else if (c < u' ' || c.unicode() >= 0xFFFE)
            c = QChar::ReplacementCharacter;
    }
    return escapeHtml(text.toStdString());
}

std::string escaped(std::string_view utf8)
{
    return escaped(toQt(utf8));
}

Failure readElements(std::string_view bytes, std::string_view root,
                     const std::function<void(const Element &)> &onElement)
{
    ElementReader reader(root, onElement);
    Failure failure = readXml(bytes, XmlEncoding::Declared, reader);
    if (failure && failure->reason != reason::refused)
        return Error{Tr::tr("it is not well-formed XML: %1").arg(failure->message)};
    return failure;
}

} // namespace sowl::ping
