#include "editor/panels/ontology/OntologyOffer.h"

#include "editor/panels/ontology/OntologyActions.h"

namespace sowl {
namespace {

constexpr int mostOffered = 6;

QLayout *makeRow(const QList<QAction *> &actions)
{
    auto *row = new QHBoxLayout;
    row->addStretch();
    for (QAction *action : actions) {
        auto *button = withName(new QToolButton, action->objectName());
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setMinimumHeight(button->fontMetrics().height() + 12);
        row->addWidget(button);
    }
    row->addStretch();
    return row;
}

QLabel *makeCentred(const QString &text)
{
    QLabel *label = makeParagraph("", text);
    label->setAlignment(Qt::AlignCenter);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

} // namespace

OntologyOffer::OntologyOffer(const OntologyActions &actions)
{
    setObjectName("ontologyOffer");
    auto *column = new QVBoxLayout(this);
    column->addStretch();
    filled(column, {makeCentred(tr("Drop your ontology here, or add it:")),
                    makeRow({actions.loadFile, actions.loadAddress, actions.findVocabularies})});
    column->addSpacing(8);
    filled(column, {makeCentred(tr("These need no file and no network:")),
                    makeRow(actions.bundled->actions().mid(0, mostOffered))});
    column->addStretch();
}

} // namespace sowl
