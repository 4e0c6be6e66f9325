#pragma once

#include "crawler/base/Json.h"

#include <QObject>

class QAction;

namespace sowl {

class PageView;
class ScenarioDocument;

/// Turns what the user does on the page into `user-event` steps.
class Recorder : public QObject
{
    Q_OBJECT

public:
    Recorder(ScenarioDocument &document, PageView &view);

    QAction *const record;

signals:
    void noticed(const QString &message);
    /// The scenario gets only the name.
    void secretTyped(const std::string &name, const std::string &value);

private:
    void addStep(const Json &recorded);
    std::string spellText(Json &scenario, const Json &recorded, const Json &selector);

    ScenarioDocument &m_document;
    std::vector<Json> m_secretFields;
};

} // namespace sowl
