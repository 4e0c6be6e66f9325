#pragma once

#include "editor/authoring/drops/Drop.h"

#include <QObject>

namespace sowl {

class OntologyStore;
class OpenPage;
class ScenarioDocument;

/// Turns the user's drops and picks into edits of the scenario.
class Author : public QObject
{
    Q_OBJECT

public:
    Author(ScenarioDocument &document, OpenPage &page, const OntologyStore &ontologies, QWidget *window);

    void giveTerm(const DraggedTerm &term, const Path &target);
    /// The element that was last pressed in the page.
    void giveElement(const Path &target);

    using Work = std::function<Dropped(Drop &)>;
    /// Runs `work` on a draft, which becomes one undoable edit if it succeeds. It first waits for the page's download,
    /// where the crawl will read that, so `work` may run after this has returned.
    void performAsCrawled(const QString &title, const Path &target, const Work &work);
    using ElementWork = std::function<Dropped(Drop &, NodeId)>;
    /// `locate` finds the element in the rendered page; `work` gets it in the tree that the crawl will see.
    void performOnPage(const QString &title, const Path &target, const std::function<NodeId(Page &)> &locate,
                       const ElementWork &work);
    /// Gives fingerprints to the steps of the open page whose selectors were typed.
    void noteFingerprints();

signals:
    void noticed(const QString &message);
    /// Whether or not it changed anything.
    void finished();

private:
    /// The examples of the last pick. They hold while its step keeps its selector, and the page its nodes.
    struct LastPick
    {
        Path step;
        Json selector;
        std::pair<std::string, NodeId> page;
        Examples examples;
    };

    void perform(const QString &title, const Path &target, const Work &work);
    void teach(const QString &title, Dropped (*work)(Drop &, const Path &, NodeId));
    void performOnElement(const QString &title, const Path &target, const ElementWork &work);
    /// Sets the engine that has the element's data, and gives the element in that engine's tree.
    NodeId chooseTree(Drop &drop, const Path &templatePath, NodeId live);
    void startElementDrag(const QString &description);
    void offerAncestors();

    ScenarioDocument &m_document;
    OpenPage &m_page;
    const OntologyStore &m_ontologies;
    QWidget *m_window;
    LastPick m_lastPick;
    bool m_isBusy = false;
    int m_picks = 0; ///< The page remembers only the element of the last one.
};

} // namespace sowl
