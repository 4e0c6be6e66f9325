#pragma once

#include "editor/authoring/checks/Complaint.h"

namespace sowl {

struct Plan;

/// The crawler's and the compiler's problems, with the like ones of each step as one, and with what to do about them.
Complaints adviseOn(const Problems &problems, const Json &scenario, const Plan &plan);

/// For a step that finds nothing.
Complaint barrenStep(const Json &scenario, const Path &step, const QString &message);

} // namespace sowl
