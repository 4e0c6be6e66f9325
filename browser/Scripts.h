#pragma once

#include "crawler/base/Json.h"

#include <QWebEngineScript>

// The scripts of `scripts/`, and how they are called.
namespace sowl {

/// Out of the reach of a page's own scripts.
inline constexpr auto ownWorld = QWebEngineScript::ApplicationWorld;

/// Names are those of resources, such as `scripts/tree`.
QString sourceOfScripts(std::initializer_list<const char *> names);
/// Runs before anything else in each document.
QWebEngineScript injectedScript(std::initializer_list<const char *> names, quint32 world);
/// Code that calls a function of `scripts/sowl.d.ts`, and gives its result as JSON.
QString spellCall(std::string_view function, const Json &parameters);
/// Null if the call gave nothing.
Json parseAnswer(const QString &answer);

} // namespace sowl
