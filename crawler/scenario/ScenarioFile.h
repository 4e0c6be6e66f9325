#pragma once

#include "crawler/base/Json.h"

namespace sowl {

/// A scenario in the one spelling that the editor saves, whichever it was read from.
struct Scenario
{
    Json root;
    Lines lines;
};

inline constexpr qint64 largestScenario = 16 << 20;

Result<Scenario> parseScenario(const QByteArray &bytes);
Result<Scenario> readScenario(const QString &fileName);

/// With keys in their order, and without the empty texts that mean "absent".
Json normalised(const Json &scenario);
QByteArray spellScenario(const Json &scenario);
/// Replaces the file only once all is written.
Failure saveScenario(const Json &scenario, const QString &fileName);

} // namespace sowl
