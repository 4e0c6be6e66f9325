#pragma once

#include "editor/panels/common/Controls.h"

#include <QLineEdit>

class QWebEngineView;

namespace sowl {

/// Finds a text in the page. It is hidden until it is asked for.
class FindBar : public QWidget
{
    Q_OBJECT

public:
    explicit FindBar(QWebEngineView &view);

    void begin();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void findNext(bool goesBack);
    void end();

    QWebEngineView &m_view;
    QLineEdit *m_text = withName(new QLineEdit, "findText", tr("Find in the page"));
    QLabel *m_count = makeNoteLabel("findCount");
};

} // namespace sowl
