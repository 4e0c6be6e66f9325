#pragma once

#include "crawler/harvest/own/Program.h"

// The shipped entries that run a program. `tool` has its file, its limits, and the arguments that the user added.
namespace sowl {

/// The tags in an image, a PDF or an Office file, said of the document.
Result<Extracted> extractByExifTool(Program tool, const ExtractorInput &input);
/// Runs the stylesheets that a page or an XML document names.
Result<Extracted> extractByGrddl(Program tool, const ExtractorInput &input);

} // namespace sowl
