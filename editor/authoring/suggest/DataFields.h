#pragma once

#include "editor/authoring/learner/Field.h"
#include "editor/authoring/selectors/Records.h"

// Finds what to suggest for a spreadsheet, JSON or XML.
namespace sowl {

/// Each sheet or list of things, the likeliest first. Nothing stands for the document as one thing.
std::vector<std::optional<Records>> readingsOfData(Page &page, bool isCalled);
/// The records' columns, keys, elements and attributes.
std::vector<FoundField> findDataFields(const SelectorFinder &records);
/// What the document calls the records.
std::vector<FoundField::Hint> classHintsOfData(const Page &page, const std::optional<Records> &records);
/// The value that is each record's own address on the same site, or `noNode`.
NodeId findDataDetailLink(Page &page, const std::vector<FoundField> &fields);
/// The address of the next page, outside the records, or `noNode`.
NodeId findDataNextLink(const SelectorFinder &records);

} // namespace sowl
