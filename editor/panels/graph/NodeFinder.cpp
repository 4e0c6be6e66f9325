#include "editor/panels/graph/NodeFinder.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QStringListModel>

namespace sowl {

NodeFinder::NodeFinder() : m_captions(new QStringListModel(this)), m_list(new QCompleter(m_captions, this))
{
    setObjectName("graphFinder");
    m_list->setWidget(this);
    m_list->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_list->setMaxVisibleItems(12);
    m_list->popup()->setAccessibleName(tr("Matches"));
    connect(this, &QLineEdit::textEdited, this, &NodeFinder::offer);
    connect(m_list, qOverload<const QModelIndex &>(&QCompleter::activated), this, [this](const QModelIndex &index) {
        if (index.row() < 0 || size_t(index.row()) >= m_offered.size())
            return;
        clear();
        emit chosen(m_offered[index.row()].iri);
    });
}

void NodeFinder::offer()
{
    constexpr size_t mostOffered = 1000;
    constexpr int listWidth = 420;
    if (m_choices.empty())
        emit choicesNeeded();
    const QString wanted = text().trimmed();
    std::vector<const Choice *> matches;
    for (const Choice &choice : m_choices) {
        if (choice.caption.contains(wanted, Qt::CaseInsensitive))
            matches.push_back(&choice);
    }
    // The shortest is the closest: Person before PersonalProfileDocument.
    if (!wanted.isEmpty())
        std::ranges::stable_sort(matches, {}, [](const Choice *choice) { return choice->caption.size(); });
    matches.resize(std::min(matches.size(), mostOffered));

    m_offered.clear();
    QStringList captions;
    for (const Choice *match : matches) {
        m_offered.push_back(*match);
        captions.append(match->caption);
    }
    m_captions->setStringList(captions);
    m_list->complete({0, 0, std::max(width(), listWidth), height()});
    m_list->popup()->setCurrentIndex(m_list->completionModel()->index(0, 0));
}

void NodeFinder::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isEnter && event->key() != Qt::Key_Down)
        QLineEdit::keyPressEvent(event);
    else if (m_list->popup()->isVisible())
        event->ignore(); // The list takes it.
    else
        offer();
}

void NodeFinder::mousePressEvent(QMouseEvent *event)
{
    QLineEdit::mousePressEvent(event);
    if (event->button() == Qt::LeftButton && text().isEmpty())
        offer();
}

} // namespace sowl
