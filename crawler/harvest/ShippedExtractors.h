#pragma once

#include "crawler/harvest/Extractors.h"

namespace sowl {

struct Program;

/// An extractor that comes with the program, as it is before the user's settings change it.
struct ShippedExtractor
{
    std::string name;
    const char *title; ///< What it reads, to be translated.
    std::vector<std::string> mediaTypes;
    Result<Extracted> (*run)(const ExtractorInput &) = nullptr;
    ExtractorTraits traits;
    bool isLast = false;
    /// In place of `run`. Since the program may be missing, such an extractor is off until the user switches it on.
    const char *program = nullptr;
    Result<Extracted> (*runProgram)(Program, const ExtractorInput &) = nullptr;
};

/// In the order in which they run.
const std::vector<ShippedExtractor> &shippedExtractorTable();
/// Null if none has this name.
const ShippedExtractor *shippedExtractorNamed(std::string_view name);
/// Of those that run no program. A harvest can be limited to some of these.
QStringList builtInExtractorNames();
/// What a shipped extractor reads, such as `JSON-LD`; any other name as it is.
QString titleOfExtractor(const std::string &name);

} // namespace sowl
