#pragma once

#include "app/Settings.h"

namespace sowl {

/// Takes the words as a harvest's start addresses. They are addresses, files or folders; `@FILE` stands for those that
/// the file lists, one to a line.
Failure readSources(Settings &settings);

} // namespace sowl
