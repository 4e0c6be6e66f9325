#pragma once

#include "editor/model/common/Delay.h"
#include "editor/model/records/CrawlResult.h"
#include "editor/panels/common/Controls.h"
#include "editor/panels/graph/DotLayout.h"
#include "editor/panels/graph/GraphCanvas.h"
#include "editor/panels/graph/NodeFinder.h"
#include "editor/panels/graph/ResultGraph.h"

#include <QComboBox>

#include <thread>

namespace sowl {

class OntologyStore;
class ScenarioDocument;

/// Draws the result, the scenario or a class.
class GraphView : public QWidget
{
    Q_OBJECT

public:
    GraphView(ScenarioDocument &document, const OntologyStore &ontologies);

    void showResult(const CrawlResult &result);
    /// Draws its neighbourhood in the ontology.
    void showClass(const std::string &iri) { goTo({Subject::Class, iri}); }

signals:
    void noticed(const QString &message);
    /// It shows what it should, or why it cannot.
    void settled();

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// In the order of their list.
    enum class Subject { Individuals, Scenario, Class };
    struct Place
    {
        Subject subject = Subject::Individuals;
        std::string centre;

        bool operator==(const Place &) const = default;
    };

    QBoxLayout *createButtons();
    void connectParts();
    void goTo(const Place &place);
    void goBack();
    void showPlace();
    void invalidate(std::initializer_list<Subject> subjects, int delay = 0);

    const ResultGraph &resultGraph();
    std::string classToDraw() const;
    void listChoices();
    Diagram currentDiagram();
    QString emptyText() const;
    void redraw();
    void showText(const QString &text);
    void exportPicture();
    void setEnlarged(bool isEnlarged);

    ScenarioDocument &m_document;
    const OntologyStore &m_ontologies;
    std::shared_ptr<const CrawlResult> m_result = CrawlResult::sealed({.outcome = Outcome::Complete});
    std::optional<ResultGraph> m_resultGraph; ///< Made when it is first needed.
    DotLayout m_layout;

    Place m_place;
    std::vector<Place> m_history;
    std::optional<Place> m_drawnPlace;
    bool m_isStale = true;
    int m_usualHeight = 0;

    QComboBox *m_subjects = withName(new QComboBox, "graphSubject", tr("What to draw"));
    NodeFinder *m_finder = new NodeFinder;
    GraphCanvas *m_canvas = new GraphCanvas;
    QLabel *m_hint = withName(makeHint({}, m_canvas), "graphHint");
    QLabel *m_note = makeParagraph("graphNote");
    QToolButton *m_back = nullptr;
    QList<QWidget *> m_needDrawing;
    Delay m_pause{{}, [this] { update(); }};
    std::jthread m_export;
};

} // namespace sowl
