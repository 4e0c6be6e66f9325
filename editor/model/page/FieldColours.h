#pragma once

#include "crawler/base/Json.h"

#include <QColor>

namespace sowl {

/// A field has one colour on the page, among the steps and in the table. Invalid for a step that gives no property.
QColor colourOfStep(const Json &scenario, const Path &step);

} // namespace sowl
