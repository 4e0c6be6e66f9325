#pragma once

#include <QString>

#include <set>

namespace sowl {

/// Whether a run may replace an earlier result. It binds the file, the store, the patch and the ping alike.
struct Verdict
{
    /// What makes a run partial.
    enum class Cause { Failures, Gap, DeadPages, Yield, Fingerprints, Shapes };

    std::set<Cause> causes;

    bool isWhole() const { return causes.empty(); }
    /// The causes, as a part of a sentence.
    QString explanation() const;
};

/// As reports spell it.
const char *nameOf(Verdict::Cause cause);

} // namespace sowl
