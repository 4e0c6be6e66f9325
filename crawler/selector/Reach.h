#pragma once

#include "crawler/selector/Css.h"
#include "crawler/selector/JsonPath.h"
#include "crawler/selector/Selector.h"

namespace sowl {

SelectorReach reachOf(const css::List &list);
SelectorReach reachOf(const jsonpath::Query &query);
SelectorReach reachOfXPath(std::string_view text);

} // namespace sowl
