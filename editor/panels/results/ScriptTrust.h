#pragma once

#include <QObject>

namespace sowl {

class ScenarioDocument;

/// Knows whether the open scenario came with scripts that this user has neither written nor allowed.
class ScriptTrust : public QObject
{
    Q_OBJECT

public:
    explicit ScriptTrust(const ScenarioDocument &document);

    /// Asks if need be.
    bool mayRunScripts(QWidget *window);

private:
    void remember() const;

    const ScenarioDocument &m_document;
    bool m_isForeign = false;
};

} // namespace sowl
