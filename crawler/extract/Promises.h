#pragma once

#include "crawler/extract/PageTraits.h"

namespace sowl {

/// Says so if the page is HTML where its address promises data. `hasRdf` is for a harvest: the page states more than
/// its title and such. Nothing for other templates.
Failure brokenPromise(const PageTraits &traits, const Page &page, std::optional<bool> hasRdf);

} // namespace sowl
