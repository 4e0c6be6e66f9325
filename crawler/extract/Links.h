#pragma once

#include "crawler/document/Forms.h"
#include "crawler/extract/PageRun.h"

namespace sowl {

struct Link
{
    std::string address;
    NodeId node = 0; ///< Where it stands.
};

/// Without `attribute`, an element gives its `href` if it has one, else its text.
void addLinks(const Step &step, const Item &match, const std::string &attribute, PageRun &run,
              std::vector<Link> &links);

// These give visits of the page's own template, without an individual. They report what cannot be followed.
std::optional<Visit> visitOf(const Step &step, const Link &link, PageRun &run);
std::optional<Visit> visitOfForm(const Step &step, const Submission &submission, PageRun &run);

/// The visits that a `call-template` asks for; their individual is not set.
std::vector<Visit> visitsOfCall(const Step &step, const Call &call, const Place &place);

} // namespace sowl
