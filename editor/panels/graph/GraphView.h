#pragma once

#include <QWidget>

#include <memory>
#include <optional>
#include <thread>

class QBoxLayout;
class QComboBox;
class QLabel;
class QTimer;
class QToolButton;

namespace sowl {

struct CrawlResult;
struct Diagram;
class DotLayout;
class GraphCanvas;
class NodeFinder;
class OntologyStore;
class ResultGraph;
class ScenarioDocument;

/// Draws the result, the scenario or a class.
class GraphView : public QWidget
{
    Q_OBJECT

public:
    GraphView(ScenarioDocument &document, const OntologyStore &ontologies);
    ~GraphView() override;

    void showResult(const CrawlResult &result);
    /// Draws its neighbourhood in the ontology.
    void showClass(const std::string &iri);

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
    std::shared_ptr<const CrawlResult> m_result;
    std::unique_ptr<ResultGraph> m_resultGraph; ///< Made when it is first needed.
    std::unique_ptr<DotLayout> m_layout;

    Place m_place;
    std::vector<Place> m_history;
    std::optional<Place> m_drawnPlace;
    bool m_isStale = true;
    int m_usualHeight = 0;

    QComboBox *m_subjects;
    NodeFinder *m_finder;
    GraphCanvas *m_canvas;
    QLabel *m_hint;
    QLabel *m_note;
    QToolButton *m_back = nullptr;
    QList<QWidget *> m_needDrawing;
    QTimer *m_pause;
    std::jthread m_export;
};

} // namespace sowl
