#include "editor/panels/help/ManualWindow.h"

#include "editor/panels/common/Icons.h"
#include "editor/panels/common/PlainText.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QSplitter>
#include <QTreeWidgetItemIterator>

namespace sowl {
namespace {

constexpr auto firstPage = "README.md";
constexpr int urlRole = Qt::UserRole;
constexpr int textRole = Qt::UserRole + 1;

QUrl urlOfPage(const QString &page)
{
    return QUrl::fromLocalFile(
        QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/doc/sowl/docs/" + page));
}

QString textOfPage(const QString &page)
{
    QFile file(urlOfPage(page).toLocalFile());
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

void addPage(QTreeWidgetItem &group, const QString &page)
{
    const QString text = textOfPage(page);
    const QString title = text.section(u'\n', 0, 0).remove(u'#').remove(u'`').trimmed();
    auto *item = new QTreeWidgetItem(&group, {title});
    item->setToolTip(0, toolTipText(title));
    item->setData(0, urlRole, urlOfPage(page));
    item->setData(0, textRole, text.simplified());
}

} // namespace

void ManualWindow::open(QWidget &window, const QString &page)
{
    if (textOfPage(firstPage).isEmpty())
        return showMessage(&window, tr("The manual is not installed."), urlOfPage(firstPage).toLocalFile());
    auto *manual = window.findChild<ManualWindow *>();
    if (!manual)
        manual = new ManualWindow(&window);
    manual->show();
    manual->activateWindow();
    if (!page.isEmpty() || manual->m_page->source().isEmpty())
        manual->m_page->setSource(urlOfPage(page.isEmpty() ? firstPage : page));
}

ManualWindow::ManualWindow(QWidget *parent) : QDialog(parent)
{
    setObjectName("manual");
    setWindowTitle(tr("SOWL Manual"));
    resize(1040, 680);
    m_search->setPlaceholderText(m_search->accessibleName());
    m_search->setClearButtonEnabled(true);
    m_contents->setHeaderHidden(true);
    m_contents->setIndentation(12);
    m_contents->setFrameShape(QFrame::NoFrame);
    listPages();

    QToolButton *back = makeButton("manualBack", {}, tr("Back"));
    back->setIcon(iconNamed("arrow-left"));
    back->setShortcut(QKeySequence::Back);
    back->setEnabled(false);
    auto *side = new QWidget;
    filled(new QVBoxLayout(side), {filled(new QHBoxLayout, {back, m_search}), m_contents});
    auto *splitter = new QSplitter;
    splitter->addWidget(side);
    splitter->addWidget(m_page);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({270, 770});
    filled(tight(new QVBoxLayout(this), 0), {splitter});

    connect(back, &QToolButton::clicked, m_page, &ManualPage::backward);
    connect(m_page, &ManualPage::backwardAvailable, back, &QWidget::setEnabled);
    connect(m_page, &ManualPage::sourceChanged, this, &ManualWindow::markShownPage);
    connect(m_contents, &QTreeWidget::currentItemChanged, this, &ManualWindow::showPage);
    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(m_search, &QLineEdit::returnPressed, this, &ManualWindow::findInPage);
    addAction(tr("Search the manual"), QKeySequence::Find, m_search, qOverload<>(&QWidget::setFocus));
    m_search->setFocus();
}

/// The first page lists the others, under its headings.
void ManualWindow::listPages()
{
    static const QRegularExpression headingOrLink(R"(^## (.+)$|\]\(([^)#:]+\.md)\))",
                                                  QRegularExpression::MultilineOption);
    QFont bold = font();
    bold.setBold(true);
    QTreeWidgetItem *group = m_contents->invisibleRootItem();
    addPage(*group, firstPage);
    for (const QRegularExpressionMatch &match : headingOrLink.globalMatch(textOfPage(firstPage))) {
        if (match.hasCaptured(1)) {
            group = new QTreeWidgetItem(m_contents, {match.captured(1)});
            group->setFont(0, bold);
        } else {
            addPage(*group, match.captured(2));
        }
    }
    m_contents->expandAll();
}

/// Leaves in the contents only the pages that have the text, and shows one of them.
void ManualWindow::search()
{
    const QString wanted = m_search->text().simplified();
    QTreeWidgetItem *best = nullptr;
    qsizetype most = 0;
    for (QTreeWidgetItemIterator at(m_contents, QTreeWidgetItemIterator::NoChildren); *at; ++at) {
        const qsizetype count = (*at)->data(0, textRole).toString().count(wanted, Qt::CaseInsensitive);
        (*at)->setHidden(count == 0);
        if (count > most)
            std::tie(best, most) = std::pair(*at, count);
    }
    for (QTreeWidgetItemIterator at(m_contents, QTreeWidgetItemIterator::HasChildren); *at; ++at) {
        bool isEmpty = true;
        for (int row = 0; row < (*at)->childCount(); ++row)
            isEmpty &= (*at)->child(row)->isHidden();
        (*at)->setHidden(isEmpty);
    }
    if (!best || wanted.isEmpty())
        return;
    const QSignalBlocker blocker(m_contents);
    m_contents->setCurrentItem(best);
    showPage(best);
}

void ManualWindow::showPage(const QTreeWidgetItem *item)
{
    const QUrl url = item ? item->data(0, urlRole).toUrl() : QUrl();
    if (url.isEmpty())
        return;
    if (url != m_page->source())
        m_page->setSource(url);
    m_page->moveCursor(QTextCursor::Start);
    findInPage();
}

void ManualWindow::findInPage()
{
    const QString wanted = m_search->text().simplified();
    if (wanted.isEmpty() || m_page->find(wanted))
        return;
    m_page->moveCursor(QTextCursor::Start);
    m_page->find(wanted);
}

void ManualWindow::markShownPage(const QUrl &url)
{
    const QSignalBlocker blocker(m_contents);
    for (QTreeWidgetItemIterator at(m_contents); *at; ++at) {
        if ((*at)->data(0, urlRole) == url.adjusted(QUrl::RemoveFragment))
            m_contents->setCurrentItem(*at);
    }
}

} // namespace sowl
