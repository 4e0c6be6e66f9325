#pragma once

#include "crawler/fingerprint/Fingerprint.h"

namespace sowl {

/// How likely it is that both are of one field or one kind of record. Above `likelyTheSame`, it is worth proposing.
double resemblanceOf(const Fingerprint &before, const Fingerprint &now);
inline constexpr double likelyTheSame = 3.5;

} // namespace sowl
