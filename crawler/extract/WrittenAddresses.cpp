#include "crawler/extract/WrittenAddresses.h"

#include "ontology/Ascii.h"
#include "ontology/Result.h"

#include <QRegularExpression>

#include <libpsl.h>

namespace sowl {
namespace {

bool isTopLevelDomain(const std::string &label)
{
    // RFC 2606 keeps these two for examples and tests.
    return isOneOf(label, {"example", "test"})
           || psl_is_public_suffix2(psl_builtin(), label.c_str(), PSL_TYPE_ICANN | PSL_TYPE_NO_STAR_RULE)
           || psl_is_public_suffix2(psl_builtin(), ("co." + label).c_str(), PSL_TYPE_ICANN | PSL_TYPE_NO_STAR_RULE);
}

/// The top-level domains that more often end a file's name.
bool isFileEnding(std::string_view label)
{
    return isOneOf(label, {"zip", "mov", "md", "py", "sh", "ps", "do", "map", "data", "pub", "cab", "java", "mobi"});
}

} // namespace

std::string withLeftOutScheme(std::string_view text)
{
    static const QRegularExpression address(
        QStringLiteral(R"(\A([^\s@/:?#<>]+@)?((?:[\p{L}\p{N}][\p{L}\p{M}\p{N}-]*+\.)++)([\p{L}\p{M}\p{N}-]++))"
                       R"((?::\d+)?(?:([/?#]).*)?\z)"));
    if (text.starts_with('/') || text.find('.') == text.npos)
        return std::string(text);
    const QRegularExpressionMatch match = address.match(toQt(text));
    if (!match.hasMatch())
        return std::string(text);
    const std::string ending = match.captured(3).toLower().toStdString();
    if (!isTopLevelDomain(ending))
        return std::string(text);
    if (match.hasCaptured(1))
        return (match.captured(4) == u"/" || ending == "zip" ? "" : "mailto:") + std::string(text);
    const bool isPlainlyHost = match.captured(2).startsWith(u"www.", Qt::CaseInsensitive) || match.captured(4) == u"/";
    return (isPlainlyHost || !isFileEnding(ending) ? "http://" : "") + std::string(text);
}

bool isSourceSet(std::string_view attribute)
{
    return toLower(attribute).ends_with("srcset");
}

/// HTML's "parse a srcset attribute": an address may hold commas, but cannot end in one.
std::vector<std::string> addressesInSourceSet(std::string_view list)
{
    constexpr std::string_view spaces = " \t\n\f\r";
    std::vector<std::string> addresses;
    for (size_t at = 0; (at = list.find_first_not_of(", \t\n\f\r", at)) != list.npos;) {
        const std::string_view address = list.substr(at, list.find_first_of(spaces, at) - at);
        addresses.emplace_back(address.substr(0, address.find_last_not_of(',') + 1));
        at = list.find(',', at + address.size() - 1);
    }
    return addresses;
}

} // namespace sowl
