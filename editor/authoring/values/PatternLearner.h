#pragma once

#include "editor/authoring/values/Marking.h"
#include "ontology/Result.h"

#include <stop_token>

namespace sowl {

inline constexpr qsizetype longestMarkedText = 10'000;

struct LearntPattern
{
    /// What the pattern makes of one text.
    struct Match
    {
        qsizetype begin = 0;
        qsizetype end = 0; ///< Equal to `begin` without a match.
        QString doubt;     ///< Why the user should look at it.
    };

    QString pattern;
    std::vector<Match> readings; ///< One for each text.
};

/// The `regexp` that gives every marking exactly and reads the other texts most plausibly. Where the markings do not
/// say which of several places is meant, it matches nothing.
Result<LearntPattern> learnPattern(const QStringList &texts, const Markings &markings,
                                   const std::stop_token &stop = {});

} // namespace sowl
