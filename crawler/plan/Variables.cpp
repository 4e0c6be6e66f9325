#include "crawler/plan/Variables.h"

#include "crawler/base/Problem.h"
#include "crawler/base/Spellings.h"
#include "crawler/document/Text.h"
#include "crawler/plan/Remembered.h"
#include "crawler/plan/Secrets.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

#include <QRegularExpression>

namespace sowl {
namespace {

/// Outside a query, an address drops tabs, line ends and the fragment.
std::string inPath(std::string_view value)
{
    std::string rest(value.substr(0, value.find('#')));
    std::erase_if(rest, [](char c) { return isSpace(c) && c != ' '; });
    return rest;
}

} // namespace

std::optional<std::string> Variables::valueOf(const std::string &name)
{
    if (const std::string variable = "SOWL_" + name; qEnvironmentVariableIsSet(variable.c_str()))
        m_given.emplace(name, qEnvironmentVariable(variable.c_str()).toStdString());
    if (m_given.contains(name))
        return m_given[name];
    return member(m_defaults, name).is_string() ? std::optional(textOf(m_defaults, name)) : std::nullopt;
}

std::string Variables::remember(const std::string &name)
{
    m_remembered.insert(name);
    return std::string(trimmed(valueOf(name).value_or("")));
}

Result<std::string> Variables::fill(std::string_view text, bool inUrl)
{
    std::string result;
    for (size_t start = 0, end = 0;
         (start = text.find("${")) != text.npos && (end = text.find('}', start)) != text.npos;) {
        result += text.substr(0, start);
        const std::string name(text.substr(start + 2, end - start - 2));
        const std::optional<std::string> known = m_remembered.contains(name) ? markOfVariable(name) : valueOf(name);
        if (!known)
            m_lacking.insert(name);
        if (m_lacking.contains(name) && !m_mayLack)
            return Error{
                Tr::tr("the variable %1 has no value; give it one in the settings, with --set %2=…, or as SOWL_%2")
                    .arg(quote(name), toQt(name))};
        const std::string value = known.value_or("");
        const bool isQueryValue = inUrl && contains(result, '?') && result[result.find_last_of("?&=")] == '=';
        result += isQueryValue ? percentEncode(value) : value;
        text.remove_prefix(end + 1);
    }
    return result.append(text);
}

std::vector<std::string> Variables::secrets() const
{
    std::vector<std::string> values;
    for (const auto &[name, value] : m_given) {
        // Headers, addresses and typed values lose the white space around a value.
        const std::string core(trimmed(value));
        values.insert(values.end(), {core, percentEncode(core),
                                     toQt(percentEncode(core)).replace("%20", "+").toStdString(), inPath(core)});
    }
    std::erase(values, "");
    sortUnique(values);
    // A short one may be part of a long one.
    std::ranges::sort(values, std::greater(), &std::string::size);
    return values;
}

std::vector<std::string> Variables::addressSecrets() const
{
    std::vector<std::string> values;
    for (const auto &[name, value] : m_given) {
        for (const std::string &secret : secretsIn(name, trimmed(value))) {
            values.push_back(secret);
            // What stands before a `#` may be too little to be told from other text.
            if (!contains(secret, '#'))
                values.push_back(inPath(secret));
        }
    }
    std::ranges::transform(m_remembered, std::back_inserter(values), markOfVariable);
    std::erase(values, "");
    sortUnique(values);
    return values;
}

Digest Variables::digest() const
{
    Hasher hasher;
    for (const auto &[name, value] : m_given)
        hasher << name << value;
    return hasher.digest();
}

QString masked(const QString &message, const std::vector<std::string> &secrets)
{
    return toQt(withSecretsMasked(message.toStdString(), secrets));
}

Result<std::vector<std::string>> expandRanges(const std::string &url)
{
    static const QRegularExpression range(QStringLiteral(R"(\{(\d{1,18})\.\.(\d{1,18})\})"));
    const QString text = toQt(url);
    std::vector<std::string> urls(1);
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : range.globalMatch(text)) {
        const qint64 first = match.captured(1).toLongLong();
        const qint64 last = match.captured(2).toLongLong();
        const auto count = size_t(std::abs(last - first)) + 1;
        if (count > mostAddresses / urls.size())
            return Error{Tr::tr("%1 stands for more than %2 addresses").arg(match.captured()).arg(mostAddresses)};
        const auto paddedWidthOf = [&](int group) {
            const bool isPadded = match.capturedLength(group) > 1 && match.captured(group)[0] == u'0';
            return size_t(isPadded ? match.capturedLength(group) : 0);
        };
        const size_t width = paddedWidthOf(1) > 0 ? paddedWidthOf(1) : paddedWidthOf(2);
        const std::string between = text.mid(done, match.capturedStart() - done).toStdString();
        std::vector<std::string> longer;
        for (const std::string &head : urls) {
            for (qint64 step = 0; step < qint64(count); ++step) {
                const std::string number = std::to_string(first <= last ? first + step : first - step);
                longer.push_back((head + between).append(width - std::min(width, number.size()), '0').append(number));
            }
        }
        urls = std::move(longer);
        done = match.capturedEnd();
    }
    const std::string tail = text.mid(done).toStdString();
    for (std::string &head : urls)
        head += tail;
    return urls;
}

} // namespace sowl
