#pragma once

#include "editor/authoring/scenario/Edits.h"

#include <QUndoStack>

namespace sowl {

struct CompiledScenario;

/// The open scenario, its selected node and its history. All changes go through `edit`.
class ScenarioDocument : public QObject
{
    Q_OBJECT

public:
    /// Changes the scenario, and gives the node to select.
    using Change = std::function<Path(Json &)>;

    const Json &scenario() const { return m_scenario; }
    /// It is compiled once for each change, and the reference lasts until the next.
    const CompiledScenario &compiled() const;
    const QString &fileName() const { return m_fileName; }
    bool isModified() const { return !m_history.isClean(); }
    QUndoStack &history() { return m_history; }
    /// The page that a template was made on, else the start page if it runs there, else nothing.
    std::string pageOfTemplate(const Path &path) const;

    const Path &selection() const { return m_selection; }
    /// The selection, or for the scenario itself the template to start with.
    Path selectionOrStart() const { return nodeOrStart(m_scenario, m_selection); }
    /// Selects the node around `path`.
    void select(const Path &path);

    /// Edits in a row with the same non-empty `series`, such as the keys typed into a field, are undone as one.
    void edit(const QString &title, const Change &change, const std::string &series = {});
    /// An edit that leaves the selection where it is.
    void amend(const QString &title, const std::function<void(Json &)> &change);
    /// For when a file that the scenario names has changed.
    void compileAgain();
    /// Why a change failed with a `Json::exception`: a file may have text where a list belongs.
    static QString wrongFormMessage();

    void clear() { replace(newScenario(), {}); }
    Failure open(const QString &fileName);
    /// Opens work on `fileName` that was never saved to it.
    void restore(Json scenario, const QString &fileName);
    Failure saveAs(const QString &fileName);

signals:
    void changed();
    void selectionChanged();
    /// Another scenario was opened. It follows the other signals.
    void replaced();
    void fileNameChanged();
    void saved();
    void editFailed(const QString &message);

private:
    class Replacement;

    void replace(Json scenario, const QString &fileName);
    void put(const Path &path, const Json &value, const Path &selection);

    Json m_scenario = newScenario();
    Path m_selection = "/templates/0";
    QString m_fileName;
    std::pair<std::string, Json> m_series; ///< The last one, with the scenario before its first edit.
    mutable std::shared_ptr<const CompiledScenario> m_compiled;
    QUndoStack m_history;
};

} // namespace sowl
