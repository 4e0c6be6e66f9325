#pragma once

#include "crawler/scenario/Compiler.h"
#include "crawler/scenario/Terms.h"

namespace sowl {

/// What the parts of the compiler share.
struct CompileContext
{
    const Json &scenario;
    const CompileOptions &options;
    Terms terms;
    Variables variables;
    Problems problems;
    Plan plan;
    /// The keys that need the browser, each with whether it cannot do without.
    std::vector<std::pair<Path, bool>> browserNeeds;

    void error(const Path &path, const QString &message, Problem::Kind kind = {}, std::string_view value = {})
    {
        problems.push_back({.message = message, .path = path, .kind = kind, .value = std::string(value)});
    }
    void warn(const Path &path, const QString &message)
    {
        problems.push_back({Problem::Severity::Warning, message, path});
    }

    /// The value, or nothing and an error.
    template<typename T>
    std::optional<T> checked(Result<T> result, const Path &path)
    {
        if (result)
            return std::move(*result);
        error(path, result.error().message);
        return {};
    }

    /// The IRI of a term, or nothing and an error.
    std::optional<std::string> expand(std::string_view term, const Path &path);
    /// The IRIs of the term, or list of terms, under `key`.
    std::vector<std::string> iris(const Json &object, std::string_view key, const Path &path);
    std::string iri(const Json &object, std::string_view key, const Path &path);
    /// Of a text whose variables are expanded.
    bool usesRemembered(std::string_view text) const;
    std::string languageTag(std::string_view tag, const Path &path);
    void checkLocale(const std::string &name, const Path &path);
};

/// Fills in the plan's prefixes and declarations.
void compileOntology(CompileContext &context);
/// Reads the plan's look-ups and its shapes from their files.
void compileLookUps(CompileContext &context);
void compileShapes(CompileContext &context);
/// Fills in the plan's start and its templates' steps.
void compileSteps(CompileContext &context);
/// Checks what depends on which templates call which, and notes it in the plan.
void traceCalls(CompileContext &context);
/// Notes which templates harvest, and adds those for the documents that a harvest leads to.
void completeHarvesting(CompileContext &context);

} // namespace sowl
