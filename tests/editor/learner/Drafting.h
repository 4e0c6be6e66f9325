#pragma once

#include "editor/authoring/drops/Drop.h"

namespace sowl {

std::shared_ptr<Page> pageOf(const QString &html);
/// An empty scenario on the page.
Drop dropOn(const QString &html, const Vocabulary &vocabulary);
/// The first element whose own text this is, from `from` on.
NodeId elementWith(const Document &document, const std::string &text, NodeId from = 0);

/// Each outermost individual as `Class property=value ...`, with its properties sorted and nested ones in brackets.
QStringList recordsOn(const Json &scenario, const QString &html);
/// The warnings and errors of the same run.
QStringList problemsOn(const Json &scenario, const QString &html);

} // namespace sowl
