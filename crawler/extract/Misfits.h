#pragma once

#include "crawler/extract/PageRun.h"

// Text with bytes that do not fit the page's encoding. It is never written or followed.
namespace sowl {

/// Also where a link has escaped them.
bool holdsMisfit(const PageRun &run, std::string_view text);

QString misfitMessage(const PageRun &run, std::string_view text);

/// Reports an error of the step if `text` holds a misfit, and tells whether it does.
bool reportMisfit(const Step &step, std::string_view text, PageRun &run);

/// `text` with `guess` for each misfit.
std::string withGuess(const PageRun &run, std::string_view text, std::string_view guess);

} // namespace sowl
