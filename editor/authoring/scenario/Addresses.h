#pragma once

#include "crawler/scenario/Compiler.h"

#include <QUrl>

namespace sowl {

/// Variables without a value are no fault yet, since a run asks for them.
Compilation compileForEditing(const Json &scenario, const QString &fileName);

/// An import's `location`: an address, or a file beside the scenario.
QUrl urlOfLocation(const std::string &location, const QString &scenarioFile);
std::string locationOfUrl(const QUrl &url, const QString &scenarioFile);

} // namespace sowl
