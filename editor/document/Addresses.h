#pragma once

#include "crawler/scenario/Compiler.h"

#include <QUrl>

namespace sowl {

class ScenarioDocument;

/// Variables without a value are no fault yet, since a run asks for them.
Compilation compileForEditing(const Json &scenario, const QString &fileName);

/// The page that a template was made on, else the start page if it runs there, else nothing.
std::string pageOfTemplate(const ScenarioDocument &document, const Path &path);

/// An import's `location`: an address, or a file beside the scenario.
QUrl urlOfLocation(const std::string &location, const QString &scenarioFile);
std::string locationOfUrl(const QUrl &url, const QString &scenarioFile);

} // namespace sowl
