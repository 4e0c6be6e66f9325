#pragma once

#include "editor/panels/results/ProblemTree.h"

namespace sowl {

struct ChosenValue;
class OpenPage;
class ProblemList;
class ScenarioDocument;

/// Shows the list of problems, and applies their remedies.
class ProblemsView : public ProblemTree
{
    Q_OBJECT

public:
    ProblemsView(ScenarioDocument &document, const ProblemList &list, const OpenPage &page);

    /// Each works on the selected step.
    void setTools(std::map<Remedy::Tool, QAction *> tools) { m_tools = std::move(tools); }
    void applyRemedy(const Complaint &complaint, const Remedy &remedy);

signals:
    void problemChosen(const sowl::Path &path, const std::string &address);
    void originChosen(const sowl::ChosenValue &value);
    void noticed(const QString &message);
    /// Of those that hold now.
    void countChanged(int count);

private:
    void showList();
    void showCase(const Complaint::Case &chosen);
    void askForBase();
    void useAwaitedTool();

    ScenarioDocument &m_document;
    const ProblemList &m_list;
    const OpenPage &m_page;
    QWidget *m_hint;
    std::map<Remedy::Tool, QAction *> m_tools;
    QAction *m_awaitedTool = nullptr; ///< It starts once its step's page has loaded.
};

} // namespace sowl
