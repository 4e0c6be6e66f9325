#pragma once

#include "editor/panels/graph/Diagram.h"

class QWidget;

namespace sowl {

struct PictureFile
{
    QString name;
    bool isPng = false; ///< Else it is SVG.
};

/// Asks the user, and suggests a name beside the scenario.
std::optional<PictureFile> choosePictureFile(QWidget *parent, const QString &scenarioFile);

/// Dark on white whatever the palette, with the diagram's note beneath. A failure leaves an earlier file as it was.
/// Any thread may call it.
Failure savePicture(const Drawing &drawing, const PictureFile &target);

} // namespace sowl
