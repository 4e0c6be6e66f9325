#include "editor/panels/graph/GraphView.h"
#include "editor/panels/common/Icons.h"

#include "crawler/scenario/Terms.h"
#include "editor/authoring/scenario/ScenarioClasses.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/ontology/OntologyStore.h"
#include "editor/panels/common/PlainText.h"
#include "editor/panels/graph/ClassDiagrams.h"
#include "editor/panels/graph/PictureExport.h"

#include <QDockWidget>
#include <QFileInfo>
#include <QKeyEvent>
#include <QMainWindow>

namespace sowl {

GraphView::GraphView(ScenarioDocument &document, const OntologyStore &ontologies)
    : m_document(document), m_ontologies(ontologies)
{
    setObjectName("graph");
    m_subjects->addItems({tr("The result’s individuals"), tr("The scenario’s classes"), tr("A class in the ontology")});
    m_note->setAlignment(Qt::AlignTop);
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    m_note->setFont(small);
    m_finder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    // The dock is wide and short, so the controls stand beside the picture.
    QBoxLayout *side = filled(new QVBoxLayout, {m_subjects, m_finder, createButtons(), {m_note, 1}});
    side->setSpacing(3);
    filled(new QHBoxLayout(this), {side, {m_canvas, 1}})->setContentsMargins(3, 0, 0, 0);
    setFocusProxy(m_canvas);
    connectParts();
    showPlace();
}

QBoxLayout *GraphView::createButtons()
{
    auto *row = new QHBoxLayout;
    row->setSpacing(0);
    const auto add = [&](const char *name, const char *icon, const QString &meaning, const auto &act) {
        QToolButton *button = makeButton(name, {}, meaning);
        button->setIcon(iconNamed(icon));
        button->setAutoRaise(true);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        connect(button, &QToolButton::clicked, this, act);
        row->addWidget(button);
        return button;
    };
    m_back = add("graphBack", "arrow-left", tr("Back (Backspace)"), [this] { goBack(); });
    m_needDrawing = {
        add("graphZoomOut", "zoom-out", tr("Zoom out (−)"), [this] { m_canvas->zoomBy(-1); }),
        add("graphZoomIn", "zoom-in", tr("Zoom in (+)"), [this] { m_canvas->zoomBy(1); }),
        add("graphFit", "scan", tr("Show the whole picture (0)"), [this] { m_canvas->fit(); }),
        add("graphExport", "image-down", tr("Export as SVG or PNG"), [this] { exportPicture(); }),
    };
    add("graphEnlarge", "unfold-vertical", tr("Make the panel taller, or back"), [this](bool isOn) {
        setEnlarged(isOn);
    })->setCheckable(true);
    return row;
}

void GraphView::connectParts()
{
    connect(m_subjects, &QComboBox::activated, this, [this](int index) { goTo({Subject(index)}); });
    connect(m_finder, &NodeFinder::choicesNeeded, this, &GraphView::listChoices);
    const auto walkTo = [this](const std::string &iri) {
        if (!iri.empty())
            goTo({m_place.subject == Subject::Individuals ? Subject::Individuals : Subject::Class, iri});
    };
    connect(m_finder, &NodeFinder::chosen, this, walkTo);
    connect(m_canvas, &GraphCanvas::nodeActivated, this, [this, walkTo](size_t node) {
        if (m_drawnPlace == m_place)
            walkTo(m_canvas->drawing().diagram.nodes[node].iri);
    });
    connect(m_canvas, &GraphCanvas::nodeSelected, this, [this](size_t node) {
        if (const Path step = m_canvas->drawing().diagram.nodes[node].step; !step.empty())
            m_document.select(step);
    });

    constexpr int typingPause = 200;
    const auto followTerms = [this] { invalidate({Subject::Scenario, Subject::Class}, typingPause); };
    connect(&m_document, &ScenarioDocument::changed, this, followTerms);
    connect(&m_ontologies, &OntologyStore::changed, this, followTerms);
    connect(&m_document, &ScenarioDocument::replaced, this, [this] {
        m_history.clear();
        m_place.centre.clear();
        m_drawnPlace.reset();
        showPlace();
    });
}

void GraphView::showResult(const CrawlResult &result)
{
    m_resultGraph.reset();
    m_result = result.shared();
    invalidate({Subject::Individuals});
}

void GraphView::goTo(const Place &place)
{
    if (place != m_place)
        m_history.push_back(std::exchange(m_place, place));
    showPlace();
}

void GraphView::goBack()
{
    if (m_history.empty())
        return;
    m_place = m_history.back();
    m_history.pop_back();
    showPlace();
}

void GraphView::showPlace()
{
    const QString purpose = m_place.subject == Subject::Individuals ? tr("Find an individual") : tr("Find a class");
    m_finder->setPlaceholderText(purpose);
    m_finder->setAccessibleName(purpose);
    m_subjects->setCurrentIndex(int(m_place.subject));
    m_back->setEnabled(!m_history.empty());
    invalidate({m_place.subject});
}

void GraphView::invalidate(std::initializer_list<Subject> subjects, int delay)
{
    if (std::ranges::find(subjects, m_place.subject) == subjects.end())
        return;
    m_layout.cancel();
    m_finder->forget();
    m_isStale = true;
    m_pause.start(delay);
}

// A dock behind another tab counts as visible, but it is not painted.
void GraphView::paintEvent(QPaintEvent *)
{
    if (!m_pause.isActive() && std::exchange(m_isStale, false))
        QMetaObject::invokeMethod(this, &GraphView::redraw, Qt::QueuedConnection);
}

void GraphView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Backspace)
        goBack();
    else
        QWidget::keyPressEvent(event);
}

const ResultGraph &GraphView::resultGraph()
{
    if (!m_resultGraph)
        m_resultGraph.emplace(*m_result);
    return *m_resultGraph;
}

std::string GraphView::classToDraw() const
{
    if (!m_place.centre.empty())
        return m_place.centre;
    for (const ScenarioClass &kind : classesOfScenario(m_document.scenario())) {
        if (!kind.classes.empty())
            return kind.classes.front();
    }
    return {};
}

void GraphView::listChoices()
{
    if (m_place.subject == Subject::Individuals) {
        const ResultGraph &graph = resultGraph();
        for (size_t index = 0; index < graph.size(); ++index)
            m_finder->add(graph.captionOf(index), graph.iriOf(index));
        return;
    }
    const auto vocabulary = m_ontologies.vocabulary();
    const Terms terms(m_document.scenario());
    for (const Definition *term : vocabulary->terms(TermKind::Class))
        m_finder->add(captionOfClass(term->iri, *vocabulary, terms), term->iri);
}

Diagram GraphView::currentDiagram()
{
    const Json &scenario = m_document.scenario();
    if (m_place.subject == Subject::Scenario)
        return diagramOfScenario(scenario, *m_ontologies.vocabulary());
    if (m_place.subject == Subject::Class) {
        const std::string iri = classToDraw();
        return iri.empty() ? Diagram() : diagramAroundClass(iri, *m_ontologies.vocabulary(), Terms(scenario));
    }
    const Diagram around = resultGraph().around(m_place.centre);
    return around.nodes.empty() ? resultGraph().overview() : around;
}

QString GraphView::emptyText() const
{
    if (m_place.subject == Subject::Individuals)
        return tr("Press Preview to see the individuals and their links.");
    return m_place.subject == Subject::Scenario ? tr("Drop a class on the scenario to see it here.")
                                                : tr("Load an ontology, and find one of its classes on the left.");
}

void GraphView::redraw()
{
    const Diagram diagram = currentDiagram();
    const bool isSamePlace = m_drawnPlace == m_place;
    if (diagram.nodes.empty())
        return showText(emptyText());
    if (isSamePlace && diagram == m_canvas->drawing().diagram)
        return showText({});
    if (m_canvas->drawing().boxes.empty())
        m_hint->setText(tr("Laying out…"));
    else
        m_note->setText(tr("Laying out…"));
    m_layout.start(diagram, m_canvas->size(), [this, isSamePlace](Result<Drawing> drawing) {
        if (!drawing)
            return showText(drawing.error().message);
        m_drawnPlace = m_place;
        m_canvas->setDrawing(std::move(*drawing), isSamePlace);
        showText({});
    });
}

/// In place of the picture, unless it is empty.
void GraphView::showText(const QString &text)
{
    if (!text.isEmpty())
        m_canvas->setDrawing({});
    m_hint->setText(text);
    for (QWidget *button : std::as_const(m_needDrawing))
        button->setEnabled(text.isEmpty());
    const QString &leftOut = m_canvas->drawing().diagram.note;
    const QString advice = text.isEmpty() ? tr("Double-click a box to see what is around it.") : QString();
    m_note->setText(leftOut.isEmpty() ? advice : leftOut);
    m_note->setToolTip(toolTipText(leftOut));
    m_note->setForegroundRole(leftOut.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText);
    emit settled();
}

void GraphView::exportPicture()
{
    const Drawing drawing = m_canvas->drawing();
    const auto file = choosePictureFile(this, m_document.fileName());
    if (!file)
        return;
    m_export = std::jthread([this, drawing, file] {
        const Failure failure = savePicture(drawing, *file);
        const auto report = [this, failure, name = QFileInfo(file->name).fileName()] {
            if (failure)
                showMessage(this, tr("The picture was not exported."), failure->in(name));
            else
                emit noticed(tr("The picture was exported to %1.").arg(name));
        };
        QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
    });
}

void GraphView::setEnlarged(bool isEnlarged)
{
    auto *dock = qobject_cast<QDockWidget *>(parentWidget());
    auto *main = dock ? qobject_cast<QMainWindow *>(dock->parentWidget()) : nullptr;
    if (!main)
        return;
    if (isEnlarged)
        m_usualHeight = dock->height();
    const int height = isEnlarged ? main->height() * 3 / 4 : m_usualHeight;
    if (dock->isFloating())
        dock->resize(dock->width(), height);
    else
        main->resizeDocks({dock}, {height}, Qt::Vertical);
    m_drawnPlace.reset(); // Other rows suit the new shape.
    invalidate({m_place.subject});
}

} // namespace sowl
