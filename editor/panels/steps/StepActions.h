#pragma once

#include "editor/model/document/ScenarioDocument.h"

namespace sowl {

class StepTree;

/// The commands on the selected step, for the menus and the tree's keys.
class StepActions : public QObject
{
    Q_OBJECT

public:
    StepActions(ScenarioDocument &document, StepTree &tree);

    /// Cut, copy, paste, duplicate and delete.
    const QList<QAction *> &editing() const { return m_editing; }
    /// Those that add and move steps and templates.
    const QList<QAction *> &building() const { return m_building; }

signals:
    void noticed(const QString &message);

private:
    using Condition = std::function<bool()>;

    static bool always() { return true; }
    QAction *add(const QString &text, const QKeySequence &keys, const Condition &isPossible,
                 const std::function<void()> &perform);
    void addBuilding();
    void addEditing();
    std::optional<Json> chooseStep(bool mustHoldSteps) const;
    void insertChosen(const Slot &slot);
    void insertCopy(const QString &title, const Json &copy, bool mayNest);
    void move(int distance);
    void copy() const;
    void paste();
    void remove();
    const Path &selected() const { return m_document.selection(); }
    bool isStepSelected() const { return kindOfNode(selected()) == NodeKind::Step; }

    ScenarioDocument &m_document;
    StepTree &m_tree;
    QList<QAction *> m_editing;
    QList<QAction *> m_building;
};

} // namespace sowl
