#include "crawler/plan/Secrets.h"

#include "crawler/base/Problem.h"
#include "crawler/base/Spellings.h"
#include "crawler/base/Url.h"
#include "crawler/plan/Plan.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

#include <QRegularExpression>
#include <QUrl>
#include <QUrlQuery>

namespace sowl {
namespace {

constexpr qsizetype shortestKey = 16;

/// Paths, hosts, times and titles have letters and digits too, but keep them mostly apart.
bool looksLikeKey(std::string_view value)
{
    static const QRegularExpression word(QStringLiteral("[A-Za-z0-9]+"));
    qsizetype all = 0;
    qsizetype mixed = 0;
    for (const QRegularExpressionMatch &match : word.globalMatch(toQt(value))) {
        const std::string part = match.captured().toStdString();
        all += match.capturedLength();
        if (std::ranges::any_of(part, isLetter) && std::ranges::any_of(part, isDigit))
            mixed += match.capturedLength();
    }
    const bool isOneName = value.find_first_of("./:") == value.npos;
    return std::ranges::none_of(value, isSpace)
           && (mixed >= shortestKey || (isOneName && mixed > 0 && all >= shortestKey));
}

/// A short password may be a common word, and so part of a longer one by chance.
std::vector<TextSpan> findSecrets(std::string_view text, const Plan &plan)
{
    constexpr size_t leastInWord = 12;
    return findSpellings(text, plan.addressSecrets, leastInWord);
}

/// How much of `url` is a namespace that the scenario spells out, and so gives nothing away.
size_t statedPartOf(std::string_view url, const Plan &plan)
{
    size_t size = url.starts_with(plan.base) ? plan.base.size() : 0;
    for (const auto &[prefix, iri] : plan.prefixes)
        size = std::max(size, url.starts_with(iri) ? iri.size() : 0);
    return size;
}

/// Those that are left once the parameters are gone. A host that is named like a short password is chance too.
std::vector<TextSpan> secretsInPath(std::string_view url, const Plan &plan)
{
    std::vector<TextSpan> spans = findSecrets(url, plan);
    std::erase_if(spans, [&](const TextSpan &span) {
        const bool isShort = qsizetype(span.end - span.start) < shortestKey;
        return span.end <= statedPartOf(url, plan) || (isShort && span.end <= originOf(url).size());
    });
    return spans;
}

/// The parameter that has `secret` in its value, with one of the separators around it.
std::optional<TextSpan> parameterAround(std::string_view url, const TextSpan &secret)
{
    const size_t queryEnd = withoutFragment(url).size();
    const size_t mark = url.find('?');
    if (mark >= secret.start || secret.start >= queryEnd)
        return {};
    const size_t start = mark + 1 + (url.substr(mark + 1, secret.start - mark - 1).find_last_of("&;") + 1);
    const size_t end = std::min(url.find_first_of("&;#", secret.end), url.size());
    if (const size_t equals = url.find('=', start); equals >= secret.end && equals < end)
        return {};
    constexpr std::string_view inMarkup = "&amp;";
    if (end < url.size() && url[end] != '#')
        return TextSpan{start, end + (url.substr(end).starts_with(inMarkup) ? inMarkup.size() : 1)};
    return TextSpan{start - (url.substr(0, start).ends_with(inMarkup) ? inMarkup.size() : 1), end};
}

} // namespace

bool namesSecret(std::string_view name)
{
    static const QRegularExpression word(QStringLiteral("[A-Z]+(?![a-z])|[A-Z]?[a-z]+"));
    for (const QRegularExpressionMatch &match : word.globalMatch(toQt(name))) {
        if (isOneOf(match.captured().toLower().toStdString(),
                    {"key", "apikey", "token", "secret", "pass", "password", "auth"}))
            return true;
    }
    return false;
}

std::vector<std::string> secretsIn(std::string_view name, std::string_view value)
{
    if (namesSecret(name) || (originOf(value).empty() && looksLikeKey(value)))
        return {std::string(value)};
    std::vector<std::string> secrets;
    const QUrlQuery query(originOf(value).empty() ? QUrl() : QUrl(toQt(value)));
    for (const auto &[key, part] : query.queryItems(QUrl::FullyDecoded)) {
        if (namesSecret(key.toStdString()) || looksLikeKey(part.toStdString()))
            secrets.push_back(part.toStdString());
    }
    return secrets;
}

std::string withoutSecretParameters(std::string_view url, const Plan &plan)
{
    if (findSecrets(url, plan).empty())
        return std::string(url);
    std::string result = withoutCredentials(url);
    const std::vector<TextSpan> secrets = findSecrets(result, plan);
    // From the last, so that the places of the others hold.
    size_t intact = result.size();
    for (auto secret = secrets.rbegin(); secret != secrets.rend(); ++secret) {
        if (const auto parameter = secret->end <= intact ? parameterAround(result, *secret) : std::nullopt) {
            result.erase(parameter->start, parameter->end - parameter->start);
            intact = parameter->start;
        }
    }
    return result;
}

std::string addressWithoutSecrets(std::string_view url, const Plan &plan)
{
    const std::string address = withoutSecretParameters(withoutCredentials(url), plan);
    return withSpansReplaced(address, secretsInPath(address, plan), "***");
}

Result<std::string> addressToWrite(std::string_view url, const Plan &plan)
{
    std::string address = withoutSecretParameters(url, plan);
    if (secretsInPath(address, plan).empty())
        return address;
    return Error{Tr::tr("the address %1 holds a secret outside its parameters, so it is not written")
                     .arg(quote(addressWithoutSecrets(url, plan)))};
}

Result<std::string> textToWrite(std::string text, const Plan &plan)
{
    constexpr std::string_view borders = " \t\r\n\"'<>";
    const std::vector<TextSpan> secrets = findSecrets(text, plan);
    size_t intact = text.size();
    for (auto secret = secrets.rbegin(); secret != secrets.rend(); ++secret) {
        if (secret->end > intact)
            continue;
        const size_t start = secret->start == 0 ? 0 : text.find_last_of(borders, secret->start - 1) + 1;
        const std::string word = text.substr(start, text.find_first_of(borders, secret->end) - start);
        const bool isAddress = isFullIri(word) || word.starts_with('/') || word.find('?') < secret->start - start;
        if (!isAddress)
            continue;
        const Result<std::string> address = addressToWrite(word, plan);
        if (!address)
            return address.error();
        text.replace(start, word.size(), *address);
        intact = start;
    }
    for (const auto &[name, value] : plan.remembering.values) {
        if (text.find(markOfVariable(name)) != text.npos)
            return Error{Tr::tr("the value holds the remembered variable %1, which is a secret, so it is not written")
                             .arg(quote(name))};
    }
    return text;
}

Result<std::string> iriToWrite(std::string_view text, const Plan &plan)
{
    Result<std::string> iri = plan.addressSecrets.empty() ? escapeIri(text) : addressToWrite(escapeIri(text), plan);
    if (iri && !isWellFormedIri(*iri))
        return Error{Tr::tr("%1 is no valid IRI, so it is not written").arg(quote(withoutCredentials(text)))};
    return iri;
}

} // namespace sowl
