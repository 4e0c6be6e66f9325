#include "crawler/harvest/own/Stylesheets.h"

#include "crawler/access/AddressRule.h"
#include "crawler/base/Problem.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "crawler/harvest/own/PlainXml.h"
#include "ontology/Ascii.h"

#include <QRegularExpression>
#include <QUrl>

namespace sowl {
namespace {

constexpr std::string_view xslt = "http://www.w3.org/1999/XSL/Transform";

/// Those of EXSLT that only compute.
bool isHarmlessExtension(const QString &name)
{
    static const QStringList names =
        QStringLiteral("node-set object-type align concat decode-uri encode-uri padding replace split tokenize "
                       "difference distinct has-same-node intersection leading trailing abs highest lowest max min "
                       "power sqrt add add-duration date day-in-month duration month-in-year seconds time year")
            .split(u' ');
    return names.contains(name);
}

/// libxml2 needs no space after an operator, so `1ordocument(…)` is a call too.
Failure checkCalls(const QString &attribute)
{
    static const QRegularExpression reading(QStringLiteral(R"(document\s*+\()"));
    static const QRegularExpression extension(QStringLiteral(R"((?<!:):((?:[-.\w]|[^\x00-\x7F])++)\s*+\()"));
    if (attribute.contains(reading))
        return Error{Tr::tr("a stylesheet may not call %1").arg(QLatin1String("document()"))};
    for (const QRegularExpressionMatch &call : extension.globalMatch(attribute)) {
        if (!isHarmlessExtension(call.captured(1)))
            return Error{Tr::tr("a stylesheet may not call %1").arg(call.captured(1) + QLatin1String("()"))};
    }
    return {};
}

Failure checkElement(const XmlTag &tag)
{
    const bool isInstruction = tag.name.space == xslt || tag.name.space.starts_with("http://exslt.org/");
    if (isInstruction && tag.name.local == "document")
        return Error{Tr::tr("a stylesheet may not write files")};
    for (const XmlAttribute &attribute : tag.attributes) {
        if (Failure failure = checkCalls(toQt(attribute.value)))
            return failure;
    }
    return {};
}

} // namespace

Result<QString> Stylesheets::bring(const std::string &address, const std::string &namedBy)
{
    const auto refuse = [&](const Error &error) {
        return Error{error.in(toQt(withoutCredentials(address))), 0, reason::extractor};
    };
    if (!isWebUrl(address) && !(isFileUrl(address) && isFileUrl(namedBy)))
        return refuse({Tr::tr("a stylesheet is not loaded from there")});
    if (const auto known = m_names.find(address); known != m_names.end())
        return m_folder.pathOf(known->second);
    if (m_names.size() >= most)
        return refuse({Tr::tr("a document may use at most %1 stylesheets").arg(most)});
    const QString name = m_names[address] = QStringLiteral("stylesheet-%1").arg(m_names.size() + 1);

    const DownloadPtr loaded = m_fetch({.url = std::string(withoutFragment(address)), .ledFrom = leaderOf(namedBy)});
    if (loaded->failure || loaded->isOverLimit)
        return refuse(loaded->failure.value_or(Error{Tr::tr("the limit on pages was reached")}));
    const auto text = confinedCopyOf(*loaded);
    if (!text)
        return refuse(text.error());
    if (const Failure failure = m_folder.put(name, *text))
        return Error{failure->message, 0, reason::extractor};
    return m_folder.pathOf(name);
}

Result<std::string> Stylesheets::confinedCopyOf(const Download &stylesheet)
{
    std::string copyUrl;
    XmlAttribute linkToCopy{{.local = "href"}};
    return plainXmlOf(stylesheet.body, XmlEncoding::Declared, [&](XmlTag &tag) -> Failure {
        // In any namespace, so that nothing depends on two parsers agreeing about that.
        if (!isOneOf(tag.name.local, {"include", "import"}) || !tag.attribute("href"))
            return checkElement(tag);
        const std::string link(*tag.attribute("href"));
        const auto copy = bring(resolveUrl(link, stylesheet.url).value_or(link), stylesheet.url);
        if (!copy)
            return copy.error();
        // An absolute address, since `xml:base` would move any other.
        copyUrl = QUrl::fromLocalFile(*copy).toEncoded().toStdString();
        linkToCopy.value = copyUrl;
        tag.attributes = {&linkToCopy, 1};
        return {};
    });
}

} // namespace sowl
