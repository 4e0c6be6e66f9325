#pragma once

#include "editor/authoring/scenario/LocalFiles.h"
#include "editor/panels/common/Controls.h"

namespace sowl {

class ScenarioDocument;

/// Names a file of the scenario that is not there, and lets the user locate it. It hides while none is missing.
class MissingFileBar : public QWidget
{
    Q_OBJECT

public:
    MissingFileBar(ScenarioDocument &document, LocalFile::Kind kind);

    /// Looks for the files again.
    void refresh();

signals:
    /// The scenario now names another place.
    void located();

private:
    void locate();

    ScenarioDocument &m_document;
    LocalFile::Kind m_kind;
    QString m_missing;
    QLabel *m_text = makeParagraph("missingFile");
};

} // namespace sowl
