#include "crawler/run/Verdict.h"

#include "ontology/Ranges.h"
#include "ontology/Result.h"

#include <QStringList>

namespace sowl {
namespace {

/// Each cause's name and explanation, in the order of `Verdict::Cause`.
constexpr std::pair<const char *, const char *> wordings[] = {
    {"failures", QT_TRANSLATE_NOOP("sowl", "pages or steps failed")},
    {"gap", QT_TRANSLATE_NOOP("sowl", "a list has a gap")},
    {"dead-pages", QT_TRANSLATE_NOOP("sowl", "most of a template's pages are dead links or wrong")},
    {"yield", QT_TRANSLATE_NOOP("sowl", "a step finds far less than in the last run")},
    {"fingerprints", QT_TRANSLATE_NOOP("sowl", "most of a template's pages newly differ from a fingerprint")},
    {"shapes", QT_TRANSLATE_NOOP("sowl", "the data violates its shapes")},
};

} // namespace

QString Verdict::explanation() const
{
    const auto explain = [](Cause cause) { return Tr::tr(wordings[size_t(cause)].second); };
    return transformed<QStringList>(causes, explain).join(QLatin1String(", "));
}

const char *nameOf(Verdict::Cause cause)
{
    return wordings[size_t(cause)].first;
}

} // namespace sowl
