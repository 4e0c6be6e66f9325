#pragma once

#include <QStringList>

#include <optional>

class QWidget;

namespace sowl {

/// At the pointer. It waits for the answer; nothing means that the user cancelled.
std::optional<size_t> askByMenu(QWidget *window, const QString &question, const QStringList &options, size_t likely);

} // namespace sowl
