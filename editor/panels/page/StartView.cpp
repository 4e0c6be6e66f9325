#include "editor/panels/page/StartView.h"

#include "editor/panels/common/Colours.h"
#include "editor/panels/common/Controls.h"
#include "editor/panels/common/Icons.h"
#include "editor/panels/common/PlainText.h"
#include "editor/panels/common/ScenarioFiles.h"
#include "editor/panels/help/ManualWindow.h"

#include <QDir>
#include <QPainter>

namespace sowl {
namespace {

constexpr int mostRecentFiles = 5;
constexpr int widestContent = 860;
constexpr int widestName = 280;

QLabel *makeHeading(const QString &text, qreal scale)
{
    QLabel *label = makeParagraph("", text);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

QLabel *makeQuietText(const QString &text)
{
    QLabel *label = makeParagraph("", text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QToolButton *makeFlatButton(const QIcon &icon, const QString &text)
{
    auto *button = new QToolButton;
    button->setIcon(icon);
    button->setText(text);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

/// One step, with its number in a disc.
class StepCard : public QWidget
{
public:
    StepCard(int number, const QString &title, const QString &text) : m_number(number)
    {
        QLabel *heading = makeHeading(title, 1.15);
        heading->setIndent(disc.width() + 8);
        heading->setMinimumHeight(disc.height());
        QBoxLayout *column = filled(new QVBoxLayout(this), {heading, makeQuietText(text)});
        column->setContentsMargins(disc.x(), disc.y(), disc.x(), disc.y());
        column->addStretch();
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().alternateBase());
        painter.drawRoundedRect(rect(), 8, 8);
        painter.setBrush(palette().brush(QPalette::Active, QPalette::Highlight));
        painter.drawEllipse(disc);
        QFont bold = font();
        bold.setBold(true);
        painter.setFont(bold);
        painter.setPen(palette().color(QPalette::Active, QPalette::HighlightedText));
        painter.drawText(disc, Qt::AlignCenter, QString::number(m_number));
    }

private:
    static constexpr QRect disc{14, 14, 24, 24};

    int m_number;
};

} // namespace

StartView::StartView(ScenarioFiles &files, const QList<QAction *> &ways) : m_files(files)
{
    setObjectName("start");
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);

    QToolButton *tutorial = makeFlatButton(iconNamed("book-open", accentBlue), tr("Read the Tutorial"));
    connect(tutorial, &QToolButton::clicked, this, [this] { ManualWindow::open(*window(), "tutorial.md"); });
    auto *content = new QWidget;
    content->setMaximumWidth(widestContent);
    filled(tight(new QVBoxLayout(content), 18),
           {filled(new QHBoxLayout, {{makeHeading(tr("Turn a web site into linked data"), 1.7), 1}, tutorial}),
            makeSteps(ways), filled(new QHBoxLayout, {{makeExamples(), 1}, {makeRecentFiles(), 1}})})
        ->addStretch();

    auto *ground = new QWidget;
    ground->setBackgroundRole(QPalette::Base);
    filled(new QHBoxLayout(ground), {content})->setContentsMargins(28, 24, 28, 8);
    setWidget(ground);
}

QLayout *StartView::makeSteps(const QList<QAction *> &ways)
{
    auto *open =
        new StepCard(1, tr("Open a page"),
                     tr("One that lists what you want. A saved page, a spreadsheet, JSON or XML will do too."));
    for (QAction *way : ways) {
        QToolButton *button = makeFlatButton(way->icon(), way->iconText());
        button->setAutoRaise(false);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        connect(button, &QToolButton::clicked, way, &QAction::trigger);
        open->layout()->addWidget(button);
    }
    auto *suggest = new StepCard(2, tr("Press Suggest"),
                                 tr("SOWL finds the records and their fields. Add your ontology first, in the Ontology "
                                    "panel, and it uses your terms."));
    auto *run = new StepCard(3, tr("Check, then run"),
                             tr("Check the Records table, and point at the right value where one is wrong. Run then "
                                "writes the whole site as RDF."));
    return filled(tight(new QHBoxLayout, 12), {{open, 1}, {suggest, 1}, {run, 1}});
}

QLayout *StartView::makeExamples()
{
    QBoxLayout *column = filled(tight(new QVBoxLayout, 3), {makeHeading(tr("Examples"), 1.15)});
    column->addSpacing(4);
    for (const auto &[fileName, title, icon] : ScenarioFiles::examples())
        column->addWidget(makeFileButton(icon, QString(title).remove(u'&'), fileName), 0, Qt::AlignLeft);
    column->addStretch();
    return column;
}

QLayout *StartView::makeRecentFiles()
{
    QBoxLayout *column = filled(tight(new QVBoxLayout, 3), {makeHeading(tr("Recent scenarios"), 1.15)});
    column->addSpacing(4);
    const QStringList recent = ScenarioFiles::recentFiles().mid(0, mostRecentFiles);
    for (const QString &fileName : recent) {
        const QFileInfo file(fileName);
        column->addWidget(makeFileButton("file-text", file.dir().dirName() + " / " + file.fileName(), fileName), 0,
                          Qt::AlignLeft);
    }
    if (recent.isEmpty())
        column->addWidget(makeQuietText(tr("Those that you save or open will be listed here.")));
    column->addStretch();
    return column;
}

QWidget *StartView::makeFileButton(const char *icon, const QString &title, const QString &fileName)
{
    QToolButton *button = makeFlatButton(iconNamed(icon, accentBlue),
                                         menuText(fontMetrics().elidedText(title, Qt::ElideLeft, widestName)));
    button->setToolTip(toolTipText(fileName));
    connect(button, &QToolButton::clicked, this, [this, fileName] { m_files.open(fileName); });
    return button;
}

} // namespace sowl
