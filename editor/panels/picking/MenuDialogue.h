#pragma once

#include "editor/authoring/drops/Dialogue.h"

class QWidget;

namespace sowl {

/// Asks by a menu at the pointer.
Dialogue menuDialogue(QWidget *window);

} // namespace sowl
