#pragma once

#include "crawler/base/Json.h"
#include "crawler/document/Page.h"

namespace sowl {

/// A step that no longer finds what its fingerprint describes, and what could take its place.
struct Repair
{
    Path step;
    QString cause;
    size_t countBefore = 0; ///< What its own selector finds now.
    Json selector;          ///< Null if nothing on the page is like it.
    bool spans = false;
    size_t count = 0;
    std::vector<std::string> samples;
    Json fingerprint;

    void applyTo(Json &scenario) const;
};

/// For the steps that run on this page with `node`, outer ones first. Each repair assumes those before it.
std::vector<Repair> proposeRepairs(Json scenario, const Path &node, Page &page);

} // namespace sowl
