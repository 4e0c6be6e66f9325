#include "crawler/render/RequestNames.h"

#include "crawler/access/PageRequest.h"
#include "crawler/base/Digest.h"
#include "crawler/base/Url.h"

#include <QDateTime>
#include <QRegularExpression>

#include <set>

namespace sowl {
namespace {

/// Escapes stay in their word, so that one such as `%C5` makes it count as a number.
std::vector<std::string_view> wordsOf(std::string_view text)
{
    std::vector<std::string_view> words;
    const auto isInWord = [](char c) { return isLetter(c) || isDigit(c) || c == '%' || !isAscii(c); };
    for (const auto *at = text.begin(); (at = std::find_if(at, text.end(), isInWord)) != text.end();) {
        const auto *end = std::find_if_not(at, text.end(), isInWord);
        words.emplace_back(std::exchange(at, end), end);
    }
    return words;
}

} // namespace

std::string nameOf(const Request &request, bool takesAnyTime)
{
    static const QRegularExpression chance(
        QStringLiteral(R"((?<=[=?:])0\.\d{10,}|(?<=FormBoundary)\w{16}|(?<=[=?:_])(\d{10})(?:\d{3})?(?!\d))"));
    constexpr qint64 secondsOfNow = 600;
    const std::string spelled = request.ofPage->method + ' ' + request.url + ' ' + request.form.value_or("");
    std::string name;
    size_t copied = 0;
    for (const auto &match : chance.globalMatch(QString::fromLatin1(spelled.data(), qsizetype(spelled.size())))) {
        if (match.hasCaptured(1) && !takesAnyTime
            && std::abs(match.captured(1).toLongLong() - QDateTime::currentSecsSinceEpoch()) > secondsOfNow)
            continue;
        name.append(spelled, copied, size_t(match.capturedStart()) - copied);
        copied = size_t(match.capturedEnd());
    }
    return name.append(spelled, copied);
}

uint64_t kindOfText(std::string_view text, std::string_view pageUrl)
{
    const std::vector<std::string_view> words = wordsOf(pageUrl);
    const std::set ofPage(words.begin(), words.end());
    Hasher hasher;
    for (const std::string_view word : wordsOf(text)) {
        if (!ofPage.contains(word) && std::ranges::none_of(word, isDigit))
            hasher << word;
    }
    return hasher.digest().low;
}

uint64_t familyOf(std::string_view url)
{
    const std::string_view path = withoutQuery(url);
    return digestOf(originOf(url), kindOfText(path.substr(0, path.rfind('/')), {})).low;
}

uint64_t kindOf(const Request &request, std::string_view pageUrl)
{
    const std::string_view path = withoutQuery(request.url);
    const auto depth = uint64_t(std::ranges::count(path, '/'));
    return digestOf(originOf(request.url), depth, kindOfText(nameOf(request), pageUrl)).low;
}

} // namespace sowl
