#pragma once

#include "crawler/base/Json.h"
#include "crawler/base/Problem.h"

namespace sowl {

/// An edit that would end a problem. There is none if it has no title.
struct Remedy
{
    QString title;
    std::function<void(Json &scenario)> apply;
};

struct Complaint
{
    Problem problem;
    Remedy remedy;
};

using Complaints = std::vector<Complaint>;

} // namespace sowl
