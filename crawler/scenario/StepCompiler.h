#pragma once

#include "crawler/scenario/CompileContext.h"

namespace sowl {

/// Turns a scenario's commands into a plan's steps. A faulty one is reported and left out.
class StepCompiler
{
public:
    explicit StepCompiler(CompileContext &context) : m_context(context) {}

    Steps steps(const Json &owner, std::string_view key, const Path &path);
    Steps start();

private:
    Step newStep(Plan::Facts facts);
    Step constant(std::optional<std::string> text, const Path &path);
    /// A disabled or faulty argument keeps its place, and gives no value.
    Step argument(const Json &source, const Path &path);
    Steps arguments(const Json &owner, std::string_view key, const Path &path);
    void add(Steps &list, const Json &source, const Path &path, bool isArgument);
    static QString describe(const Json &source);
    Selector selector(const Json &source, std::string_view key, const Path &path);
    static std::string attribute(const Json &source);

    OntoElem::About iriPattern(const Json &owner, const Step &step, std::string_view text, const Path &path);
    OntoElem ontoElem(const Step &step, const Json &source, const Path &path);
    Call call(const Json &source, const Path &path);
    Call::Field formField(const std::string &name, const Json &value, const Path &path);
    Paginate paginate(const Json &source, const Path &path);
    UserEvent userEvent(const Json &source, const Path &path);
    std::optional<Script> script(const Json &source, const Path &path, bool choosesElements);

    /// In HarvestCompiler.cpp.
    Harvest harvest(const Step &step, const Json &source, const Path &path);

    // The commands that give values, in ValueCompiler.cpp.
    void checkIri(std::string_view text, const Path &path);
    void typing(Step &step, const Json &source, const Path &path, bool isArgument);
    std::shared_ptr<const Locale> locale(const Json &source);
    std::optional<Pattern> pattern(const Json &source, std::string_view key, const Path &path);
    ValueOf valueOf(const Step &step, const Json &source, const Path &path);
    Function function(const Step &step, const Json &source, const Path &path);
    Condition condition(const Json &source, const Path &path);

    CompileContext &m_context;
};

} // namespace sowl
