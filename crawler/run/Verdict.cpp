#include "crawler/run/Verdict.h"

#include "ontology/Ranges.h"
#include "ontology/Result.h"

#include <QStringList>

namespace sowl {
namespace {

QString explanationOf(Verdict::Cause cause)
{
    switch (cause) {
    case Verdict::Cause::Failures: return Tr::tr("pages or steps failed");
    case Verdict::Cause::Gap: return Tr::tr("a list has a gap");
    case Verdict::Cause::DeadPages: return Tr::tr("most of a template's pages are dead links or wrong");
    case Verdict::Cause::Yield: return Tr::tr("a step finds far less than in the last run");
    case Verdict::Cause::Fingerprints: break;
    }
    return Tr::tr("most of a template's pages newly differ from a fingerprint");
}

} // namespace

QString Verdict::explanation() const
{
    return transformed<QStringList>(causes, explanationOf).join(QLatin1String(", "));
}

const char *nameOf(Verdict::Cause cause)
{
    switch (cause) {
    case Verdict::Cause::Failures: return "failures";
    case Verdict::Cause::Gap: return "gap";
    case Verdict::Cause::DeadPages: return "dead-pages";
    case Verdict::Cause::Yield: return "yield";
    case Verdict::Cause::Fingerprints: break;
    }
    return "fingerprints";
}

} // namespace sowl
