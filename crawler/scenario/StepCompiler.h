#pragma once

#include "crawler/scenario/CompileContext.h"
#include "crawler/scenario/StepRef.h"

namespace sowl {

/// Turns one command of a scenario into a step of the plan. Each `key` must be one of that command's.
class StepCompiler
{
public:
    CompileContext &context;
    const Json &source;
    const Path path;
    Step step;

    /// Appends the step to `list`, unless it is disabled. A faulty one is reported and goes to `Plan::faultySteps`.
    static void add(CompileContext &context, Steps &list, const Json &source, const Path &path, bool isArgument);

    const Json &operator[](std::string_view key) const;
    bool has(std::string_view key) const { return !(*this)[key].is_null(); }
    bool flag(std::string_view key) const { return (*this)[key] == true; }
    std::string text(std::string_view key) const;
    /// The place of the key's value among its choices; 0 if it is none of them.
    size_t choice(std::string_view key) const;
    Path pathOf(std::string_view key) const { return childPath(path, key); }
    Plan::Facts &facts() const { return context.plan.facts[step.id]; }

    void error(const QString &message) { context.error(path, message); }
    void error(std::string_view key, const QString &message) { context.error(pathOf(key), message); }
    void warn(std::string_view key, const QString &message) { context.warn(pathOf(key), message); }

    Step constant(std::optional<std::string> text, const Path &at);
    /// A disabled or faulty argument keeps its place, and gives no value.
    Step argument(const Json &command, const Path &at);
    Steps arguments(std::string_view key);
    Selector selector(std::string_view key);
    std::optional<Pattern> pattern(std::string_view key);
    /// The text with its variables filled in.
    std::optional<std::string> expanded(std::string_view key);
    std::string attribute() const;
    std::optional<Script> script(bool choosesElements);
    /// Other text than a full IRI is resolved against a page, so only a run can tell.
    void checkIri(std::string_view text, const Path &at);

private:
    StepCompiler(CompileContext &context, const Json &source, Path path);
    void compileTyping(bool isArgument);

    const Command &m_command;
};

} // namespace sowl
