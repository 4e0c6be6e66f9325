#pragma once

#include "crawler/scenario/Compiler.h"

namespace sowl {

/// The files that a run reads and writes, so that it is refused before it overwrites one of them. Files are told apart
/// by what they are, not by their names, and need not exist yet. A `title` is what a message calls the file.
class RunFiles
{
public:
    void addInput(const QString &fileName, const QString &title);
    /// The scenario's own file, and those that it names, also in disabled steps.
    void addScenario(const Json &scenario, const CompileOptions &options);
    /// The files that the run starts on, and those of its look-ups, shapes and extractors.
    void addPlan(const Plan &plan);
    void addState(const QString &folder);

    // These fail for a file that was added before.
    Failure addOutput(const QString &fileName, const QString &title);
    /// A folder that is replaced whole, so none of the others may lie in it. To be added last.
    Failure addSite(const QString &folder) const;
    /// An output with the file that a partial run writes beside it.
    Failure addResult(const QString &fileName, const QString &title);

private:
    std::map<QString, QString> m_titles; ///< By identity.
    std::map<QString, QString> m_places; ///< The same titles, by their files' real paths.
};

} // namespace sowl
