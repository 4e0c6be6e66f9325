#include "crawler/scenario/Variables.h"

#include "crawler/scenario/Problem.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

#include <QRegularExpression>

namespace sowl {

Result<std::string> Variables::expand(std::string_view text)
{
    return fill(text, false);
}

Result<std::string> Variables::expandInUrl(std::string_view text)
{
    return fill(text, true);
}

Result<std::string> Variables::fill(std::string_view text, bool inUrl)
{
    std::string result;
    for (size_t start = 0, end = 0;
         (start = text.find("${")) != text.npos && (end = text.find('}', start)) != text.npos;) {
        result += text.substr(0, start);
        const std::string name(text.substr(start + 2, end - start - 2));
        if (const std::string variable = "SOWL_" + name; qEnvironmentVariableIsSet(variable.c_str()))
            m_given.emplace(name, qEnvironmentVariable(variable.c_str()).toStdString());
        if (!m_given.contains(name) && !member(m_defaults, name).is_string())
            return Error{
                Tr::tr("the variable %1 has no value; give it one in the settings, with --set %2=…, or as SOWL_%2")
                    .arg(quote(name), toQt(name))};
        const std::string value = m_given.contains(name) ? m_given[name] : textOf(m_defaults, name);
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
        if (!value.empty())
            values.push_back(value);
    }
    // A short one may be part of a long one.
    std::ranges::sort(values, std::greater(), &std::string::size);
    return values;
}

QString masked(QString message, const std::vector<std::string> &secrets)
{
    for (const std::string &secret : secrets) {
        QString pattern;
        for (const char32_t c : toQt(secret).toUcs4()) {
            const QString character = QString::fromUcs4(&c, 1);
            const QString encoded = u'%' + QString::fromLatin1(character.toUtf8().toHex('%'));
            pattern += QLatin1String("(?:%1|(?i:%2)%3)")
                           .arg(QRegularExpression::escape(character), encoded, QLatin1String(c == ' ' ? "|\\+" : ""));
        }
        // Otherwise `--set page=4` would blank part of every "404".
        if (secret.size() < 4)
            pattern = QLatin1String("(?<![[:alnum:]])%1(?![[:alnum:]])").arg(pattern);
        else
            message.replace(toQt(secret), QStringLiteral("***")); // A long token's pattern is too large to compile.
        message.replace(QRegularExpression(pattern), QStringLiteral("***"));
    }
    return message;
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
        const auto isPadded = [&](int group) {
            return match.capturedLength(group) > 1 && match.captured(group)[0] == u'0';
        };
        const auto width = size_t(isPadded(1) ? match.capturedLength(1) : isPadded(2) ? match.capturedLength(2) : 0);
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
