#pragma once

#include "crawler/extract/Values.h"

namespace sowl {

enum class Function { Conc, Join, ParseDate, Uuid, CurrentUrl, Position, Header, Lower, Upper, Slug, UrlEncode };

Values callFunction(Function function, const Steps &params, const Step &step, const Place &place, bool intoIri);

} // namespace sowl
