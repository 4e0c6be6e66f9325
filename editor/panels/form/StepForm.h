#pragma once

#include "crawler/base/Json.h"

#include <QScrollArea>

namespace sowl {

class LiveMatches;
class OntologyStore;
class ScenarioDocument;

/// The form of the selected step, template or scenario. Each keystroke is an edit at once.
class StepForm : public QScrollArea
{
    Q_OBJECT

public:
    StepForm(ScenarioDocument &document, const OntologyStore &ontologies, const LiveMatches &matches);

    bool isBeingEdited() const;
    void beginEditing();

signals:
    void noticed(const QString &message);

private:
    Json selectedKeys() const;
    void followDocument();
    void rebuild();
    QWidget *makeForm();
    void setSelectedKey(const std::string &key, const Json &value);

    ScenarioDocument &m_document;
    const OntologyStore &m_ontologies;
    const LiveMatches &m_matches;
    Path m_node;
    Json m_keys;
    int m_series = 0;
    bool m_isWriting = false;
};

} // namespace sowl
