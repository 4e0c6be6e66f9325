#pragma once

#include "crawler/base/Json.h"

#include <QColor>

namespace sowl {

/// The step whose colour and name it goes by. The text of a nested individual goes by that individual's, and the steps
/// of one property by the first.
Path namesakeOf(const Json &scenario, const Path &path);
/// A field has one colour on the page, among the steps and in the table. Invalid for a step that gives no property.
QColor colourOfStep(const Json &scenario, const Path &step);

} // namespace sowl
