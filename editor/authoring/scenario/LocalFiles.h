#pragma once

#include "crawler/base/Json.h"

#include <QFileInfo>

// The files of this computer that a scenario names. Each is named from the scenario's folder, so that they move as one.
namespace sowl {

struct LocalFile
{
    enum class Kind { Page, Ontology, Table, Decisions, Shapes };

    Kind kind;
    Path path;        ///< Of the text that names it.
    QString fileName; ///< Absolute.

    /// Decisions have no file until the first is made.
    bool isMissing() const { return kind != Kind::Decisions && !QFileInfo::exists(fileName); }
};

/// Its start pages, its templates' pages, its ontologies, look-ups and shapes, but for those whose names depend on a
/// variable.
std::vector<LocalFile> localFilesOf(const Json &scenario, const QString &scenarioFile);
/// A `file:` address as one from the scenario's folder. Any other, and any for an untitled scenario, stays as it is.
std::string addressFromScenario(const std::string &address, const QString &scenarioFile);
/// Names `found` in place of `missing`, and so too the other missing files that have moved along with it.
void followMovedFile(Json &scenario, const QString &scenarioFile, const QString &missing, const QString &found);

} // namespace sowl
