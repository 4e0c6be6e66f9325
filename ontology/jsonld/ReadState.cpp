#include "ontology/jsonld/ReadState.h"

namespace sowl::jsonld {
namespace {

constexpr size_t mostWarnings = 20;
constexpr size_t bytesForAnyDocument = 64 << 20;
constexpr size_t mostGrowth = 100;

} // namespace

void refuse(const char *code, std::string_view culprit)
{
    throw Error{Tr::tr("“%1” breaks the rules of JSON-LD (%2)").arg(excerpt(culprit), QLatin1String(code))};
}

QString excerpt(std::string_view text)
{
    constexpr size_t mostBytes = 200;
    const QString start = toQt(text.substr(0, mostBytes)).replace(u'\n', u' ').replace(u'\r', u' ');
    return text.size() > mostBytes ? start.chopped(1) + u'…' : start;
}

ReadState::ReadState(const JsonLdOptions &options, size_t textSize) : m_options(options), m_allowed(bytesForAnyDocument)
{
    allowFor(textSize);
}

void ReadState::warn(const QString &message)
{
    if (!wantsWarnings() || !m_warnings.insert(message).second)
        return;
    m_options.warn(wantsWarnings() ? message : Tr::tr("more is left out than is listed here"));
}

bool ReadState::wantsWarnings() const
{
    return m_options.warn && m_warnings.size() <= mostWarnings;
}

void ReadState::spend(size_t bytes)
{
    m_spent += bytes;
    if (m_spent > m_allowed)
        throw Error{Tr::tr("the JSON-LD grows to more than %1 times its size as it is read").arg(mostGrowth)};
}

void ReadState::allowFor(size_t textSize)
{
    m_allowed += textSize * mostGrowth;
}

} // namespace sowl::jsonld
