#pragma once

#include "crawler/extract/Values.h"

namespace sowl {

struct Function
{
    enum class Name { Conc, Join, ParseDate, Uuid, CurrentUrl, Position, Header, Lower, Upper, Slug, UrlEncode };

    Name name = Name::Conc;
    Steps params;
};

Values callFunction(const Function &function, const Step &step, const Place &place, bool intoIri);

} // namespace sowl
