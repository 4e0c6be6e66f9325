#pragma once

#include <QUrl>

namespace sowl {

/// An import's `location`: an address, or a file beside the scenario.
QUrl urlOfLocation(const std::string &location, const QString &scenarioFile);
std::string locationOfUrl(const QUrl &url, const QString &scenarioFile);

} // namespace sowl
