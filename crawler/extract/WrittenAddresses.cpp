#include "crawler/extract/WrittenAddresses.h"

#include "crawler/base/Problem.h"
#include "crawler/document/Text.h"
#include "ontology/Ascii.h"

#include <QRegularExpression>

#include <libpsl.h>

namespace sowl {
namespace {

bool isPublicSuffix(const std::string &domain)
{
    return psl_is_public_suffix2(psl_builtin(), domain.c_str(), PSL_TYPE_ICANN | PSL_TYPE_NO_STAR_RULE) != 0;
}

bool isTopLevelDomain(const std::string &label)
{
    // RFC 2606 keeps these two for examples and tests, and some countries give out names only below "co".
    return isOneOf(label, {"example", "test"}) || isPublicSuffix(label) || isPublicSuffix("co." + label);
}

/// The top-level domains that more often end a file's name.
bool isFileEnding(std::string_view label)
{
    return isOneOf(label, {"zip", "mov", "md", "py", "sh", "ps", "do", "map", "data", "pub", "cab", "java", "mobi"});
}

std::optional<QString> withLeftOutScheme(const QString &text)
{
    static const QRegularExpression address(
        QStringLiteral(R"(\A([^\s@/:?#<>]+@)?(?:([\p{L}\p{N}][\p{L}\p{M}\p{N}-]*+)\.)++([\p{L}\p{M}\p{N}-]++))"
                       R"((?::\d+)?(?:([/?#]).*)?\z)"));
    const QRegularExpressionMatch match = address.match(text);
    const std::string ending = match.captured(3).toLower().toStdString();
    if (!match.hasMatch() || !isTopLevelDomain(ending))
        return {};
    const bool hasPath = match.captured(4) == u"/";
    if (match.hasCaptured(1))
        return hasPath || ending == "zip" ? std::nullopt : std::optional("mailto:" + text);
    const bool isPlainlyHost = hasPath || text.startsWith(u"www.", Qt::CaseInsensitive)
                               || isPublicSuffix(match.captured(2).toLower().toStdString() + '.' + ending);
    return isPlainlyHost || !isFileEnding(ending) ? std::optional("http://" + text) : std::nullopt;
}

/// Such as "480w" or "1.5x".
bool isSize(std::string_view word)
{
    return word.size() > 1 && word.find_first_not_of("0123456789.") == word.size() - 1;
}

QRegularExpression anyCase(const char *pattern)
{
    return QRegularExpression(QString::fromUtf8(pattern), QRegularExpression::CaseInsensitiveOption);
}

/// As in a list, or after a name or a label.
bool holdsAddressAmongText(const QString &text)
{
    static const QRegularExpression later =
        anyCase(R"(\s[<(]?(?:https?://|www\.|[^\s@/]++@[^\s@/.]++\.(?!png|jpe?g)))");
    static const QRegularExpression label = anyCase(R"(\A(?:[\w.-]+: |(?:e-?mail|mail|web|url):))");
    static const QRegularExpression list = anyCase(R"(\A[^/@]*+@[^/@,;]*+[,;][^/@]*+@)");
    return text.contains(later) || text.contains(label) || text.contains(list);
}

bool isDamagedOrNone(const QString &text)
{
    static const QRegularExpression damaged =
        anyCase(R"(\A(?:www\. |https?(?://|:/\w|://https?:)|[^/]*(?: @|@ |[(\[]at[)\]])))");
    static const QRegularExpression placeholder = anyCase(R"(\A(?:[-–—]+|n/a)\z)");
    static const QRegularExpression words = anyCase(R"(\A[^/.:?# ]++ [^/.:?#]*\z)");
    return text.contains(damaged) || text.contains(placeholder) || text.contains(words);
}

/// Without the brackets and the stop that a sentence puts around an address. A path may end in a stop.
QString unwrapped(QString text)
{
    static const QRegularExpression brackets(QStringLiteral(R"(\A[(<\[](.*)[)>\]][.,;]?\z)"));
    if (const QRegularExpressionMatch match = brackets.match(text); match.hasMatch())
        return match.captured(1);
    if (!text.contains(u'/') && !text.isEmpty() && QStringView(u".,;").contains(text.back()))
        text.chop(1);
    return text;
}

} // namespace

Result<std::string> linkOfText(std::string_view text)
{
    constexpr size_t longestTyped = 2000;
    const bool isWhole = text.starts_with("http://") || text.starts_with("https://") || text.starts_with('/');
    if (text.size() > longestTyped || (isWhole && text.find(' ') == text.npos && text.find("//http") == text.npos))
        return std::string(text);
    const QString seen = unwrapped(toQt(withoutUnseenMarks(text)).replace(u'＠', u'@'));
    if (holdsAddressAmongText(seen))
        return Error{
            Tr::tr("%1 is not one address; \"split\" or \"regexp\" can take out those that it holds").arg(quote(text))};
    if (const std::optional<QString> address = withLeftOutScheme(seen))
        return address->toStdString();
    if (isDamagedOrNone(seen))
        return Error{Tr::tr("%1 is no address").arg(quote(text))};
    return seen.startsWith(u"http://") || seen.startsWith(u"https://") ? seen.toStdString() : std::string(text);
}

bool isSourceSet(std::string_view attribute)
{
    const std::string name = toLower(attribute);
    return name.ends_with("srcset") || name.ends_with("src-set") || name.ends_with("bgset");
}

/// HTML's "parse a srcset attribute": an address may hold commas, but cannot end in one.
std::vector<std::string> addressesInSourceSet(std::string_view list)
{
    constexpr std::string_view spaces = " \t\n\f\r";
    std::vector<std::string> addresses;
    for (size_t at = 0; (at = list.find_first_not_of(", \t\n\f\r", at)) != list.npos;) {
        const std::string_view address = list.substr(at, list.find_first_of(spaces, at) - at);
        const size_t end = std::min(list.find(',', at + address.size() - 1), list.size());
        // Browsers drop a picture whose name has a space, but its address is plain enough.
        std::string_view whole = trimmed(list.substr(at, end - at));
        for (size_t space = 0; (space = whole.find_last_of(spaces)) != whole.npos && isSize(whole.substr(space + 1));)
            whole = trimmed(whole.substr(0, space));
        addresses.emplace_back(whole.substr(0, whole.find_last_not_of(',') + 1));
        at = end;
    }
    return addresses;
}

} // namespace sowl
