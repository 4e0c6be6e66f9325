#include "crawler/ping/Protocol.h"

#include "crawler/base/Url.h"
#include "crawler/ping/Xml.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

namespace sowl::ping {
namespace {

std::string decoded(std::string_view text)
{
    return percentDecode(QByteArrayView(text).toByteArray().replace('+', ' ').toStdString());
}

std::string member(const std::string &name, const std::string &type, const std::string &value)
{
    return "<member><name>" + name + "</name><value><" + type + '>' + value + "</" + type + "></value></member>";
}

std::string methodResponse(const std::string &before, const std::string &members, const std::string &after)
{
    return xmlDeclaration + ("<methodResponse>" + before) + "<value><struct>" + members + "</struct></value>" + after
           + "</methodResponse>\n";
}

} // namespace

Fields readFields(std::string_view text)
{
    Fields fields;
    while (!text.empty()) {
        std::string_view field = text.substr(0, text.find('&'));
        if (contains(field, '?'))
            field = text;
        text.remove_prefix(std::min(text.size(), field.size() + 1));
        const std::string_view name = field.substr(0, field.find('='));
        if (!name.empty())
            fields.emplace_back(decoded(name), decoded(field.substr(std::min(field.size(), name.size() + 1))));
    }
    return fields;
}

Result<std::string> documentAddress(std::string_view text)
{
    const std::optional<std::string> url = resolveUrl(toQt(text).trimmed().toStdString());
    if (!url || !isWebUrl(*url))
        return Error{Tr::tr("the address must be a whole one that starts with http:// or https://")};
    if (withoutCredentials(*url) != *url)
        return Error{Tr::tr("an address with a user or a password is not accepted")};
    return std::string(withoutFragment(*url));
}

std::string restAnswer(const Answer &answer)
{
    // One client takes every other child for a counter that it knows, so there are only these two.
    return xmlDeclaration + ("<response><message>" + escaped(answer.message)) + "</message><flerror>"
           + (answer.isError ? '1' : '0') + "</flerror></response>\n";
}

Result<Answer> readRestAnswer(std::string_view bytes)
{
    QString flag;
    QString message;
    const Failure failure = readElements(bytes, "response", [&](const Element &element) {
        if (element.path == u"/response/flerror")
            flag = element.text.trimmed();
        else if (element.path == u"/response/message")
            message = element.text.simplified();
    });
    if (failure)
        return *failure;
    if (flag.isEmpty())
        return Error{Tr::tr("it has no <flerror>")};
    return Answer{flag != u"0", message};
}

Call readCall(std::string_view bytes)
{
    const QString value = QStringLiteral("/methodCall/params/param/value");
    const QString string = value + QLatin1String("/string");
    QString method;
    std::vector<std::optional<QString>> parameters; // Unset for what is no string.
    std::optional<Element> typed;
    const Failure failure = readElements(bytes, "methodCall", [&](const Element &element) {
        if (element.path == u"/methodCall/methodName") {
            method = element.text.trimmed();
        } else if (element.path == value) {
            const bool isString = !typed || typed->path == string;
            parameters.push_back(isString ? std::optional(typed.value_or(element).text.trimmed()) : std::nullopt);
            typed.reset();
        } else if (element.path.startsWith(value + u'/')) {
            typed = element;
        }
    });
    if (failure)
        return {{}, Call::Unreadable, Tr::tr("This is no XML-RPC call: %1").arg(failure->message)};
    const bool isExtended = method == u"weblogUpdates.extendedPing";
    if (!isExtended && method != u"weblogUpdates.ping")
        return {{}, Call::UnknownMethod, Tr::tr("The methods are weblogUpdates.ping and weblogUpdates.extendedPing.")};
    if (parameters.size() < 2 || !parameters[1])
        return {{}, Call::WrongParameters, Tr::tr("A ping takes two strings: a title and an address.")};
    Call call;
    parameters.resize(isExtended ? 4 : 2);
    for (size_t i = 1; i < parameters.size(); ++i) {
        if (parameters[i])
            call.addresses.push_back(parameters[i]->toStdString());
    }
    return call;
}

std::string rpcAnswer(const Answer &answer)
{
    return methodResponse("<params><param>",
                          member("flerror", "boolean", answer.isError ? "1" : "0")
                              + member("message", "string", escaped(answer.message)),
                          "</param></params>");
}

std::string rpcFault(const Call &call)
{
    return methodResponse("<fault>",
                          member("faultCode", "int", std::to_string(call.fault))
                              + member("faultString", "string", escaped(call.complaint)),
                          "</fault>");
}

} // namespace sowl::ping
