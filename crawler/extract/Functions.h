#pragma once

#include "crawler/extract/Values.h"

namespace sowl {

enum class Function { Conc, Join, ParseDate, Uuid, CurrentUrl, Position, Header, Lower, Upper, Slug, UrlEncode };

Values callFunction(Function function, const Steps &params, const Step &step, const Place &place, bool intoIri);

/// Accents go, and letters of other scripts stay, so that different names keep different slugs.
std::string slugOf(std::string_view text);

} // namespace sowl
