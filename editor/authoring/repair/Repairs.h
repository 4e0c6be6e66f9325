#pragma once

#include "crawler/base/Json.h"
#include "crawler/document/Page.h"

namespace sowl {

/// A step that no longer finds what its fingerprint describes, and what could take its place.
struct Repair
{
    Path step;
    QString cause;
    Json mended; ///< The step as it should be; null if nothing on the page is like it.
    size_t count = 0;
    std::vector<std::string> samples;

    void applyTo(Json &scenario) const;
};

/// Its selector, and whether it takes only a part of what that finds.
QString describeSource(const Json &step);

/// For the steps that run on this page with `node`, outer ones first. Each repair assumes those before it.
std::vector<Repair> proposeRepairs(Json scenario, const Path &node, Page &page);

} // namespace sowl
