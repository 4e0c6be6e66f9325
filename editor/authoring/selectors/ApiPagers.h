#pragma once

#include "crawler/base/Json.h"
#include "crawler/base/Request.h"
#include "editor/authoring/selectors/SelectorFinder.h"

namespace sowl {

/// The keys of a `paginate` that goes on from the records, by a `Link` header, a cursor, an offset or a page number.
/// Null if nothing shows that there may be more. `request` is what asked for the page.
Json pagerOfService(const SelectorFinder &records, const Request &request);
/// The keys that send this value of JSON back as a cursor. Null if its name is no cursor's.
Json pagerOfCursor(const Page &page, NodeId node, const Request &request);
/// The command that reads how many records the page says there are, or null.
Json statedTotalOf(const SelectorFinder &records);
/// Those of its query, its form and its JSON, as `param` names them.
std::vector<std::string> parametersOf(const Request &request);

} // namespace sowl
