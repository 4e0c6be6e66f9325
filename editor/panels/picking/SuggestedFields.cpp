#include "editor/panels/picking/SuggestedFields.h"

#include "editor/authoring/drops/ValueFitting.h"
#include "editor/model/page/FieldColours.h"
#include "editor/panels/common/Colours.h"
#include "editor/panels/common/Icons.h"
#include "editor/panels/common/PlainText.h"

#include <QComboBox>
#include <QCompleter>
#include <QDropEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace sowl {
namespace {

enum Role { IndexRole = Qt::UserRole, StepRole, DatatypeRole };
enum ItemType { Field = QTreeWidgetItem::UserType, DetailField, DetailLink, NextLink };

bool isField(const QTreeWidgetItem *item)
{
    return item && (item->type() == Field || item->type() == DetailField);
}

} // namespace

class SuggestedFields::Editors : public QStyledItemDelegate
{
public:
    explicit Editors(SuggestedFields &fields) : QStyledItemDelegate(&fields), m_fields(fields) {}

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &, const QModelIndex &index) const override
    {
        if (index.column() == TermColumn) {
            auto *line = new QLineEdit(parent);
            line->setAccessibleName(tr("Property"));
            line->setCompleter(new QCompleter(m_fields.m_properties, line));
            line->completer()->setCaseSensitivity(Qt::CaseInsensitive);
            line->completer()->setFilterMode(Qt::MatchContains);
            line->completer()->popup()->setMinimumWidth(m_fields.width() * 2 / 3);
            return line;
        }
        if (index.column() != KindColumn)
            return nullptr;
        auto *kinds = new QComboBox(parent);
        kinds->setAccessibleName(tr("Read as"));
        for (const auto &[name, type] : usualDatatypes())
            kinds->addItem(name, toQt(type));
        kinds->view()->setMinimumWidth(kinds->view()->sizeHintForColumn(0) + 24);
        connect(kinds, &QComboBox::activated, kinds, [this, kinds] {
            auto *self = const_cast<Editors *>(this);
            kinds->setProperty("isChosen", true);
            emit self->commitData(kinds);
            emit self->closeEditor(kinds);
        });
        QMetaObject::invokeMethod(kinds, &QComboBox::showPopup, Qt::QueuedConnection);
        return kinds;
    }

    void setEditorData(QWidget *editor, const QModelIndex &index) const override
    {
        if (auto *kinds = qobject_cast<QComboBox *>(editor))
            kinds->setCurrentIndex(kinds->findData(index.data(DatatypeRole)));
        else if (auto *line = qobject_cast<QLineEdit *>(editor); !line->isModified())
            line->setText(index.data().toString());
    }

    void setModelData(QWidget *editor, QAbstractItemModel *model, const QModelIndex &index) const override
    {
        const auto *kinds = qobject_cast<QComboBox *>(editor);
        if (!kinds)
            QStyledItemDelegate::setModelData(editor, model, index);
        else if (kinds->property("isChosen").toBool())
            model->setData(index, kinds->currentData().toString(), DatatypeRole);
    }

    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        // Terms differ after their prefix.
        if (index.column() == TermColumn)
            option->textElideMode = Qt::ElideLeft;
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, 2);
    }

private:
    SuggestedFields &m_fields;
};

SuggestedFields::SuggestedFields()
{
    setObjectName("fields");
    setAccessibleName(tr("Fields"));
    setAccessibleDescription(tr("Space ticks a field. Enter changes its property, and Shift+Enter its datatype."));
    setHeaderLabels({tr("On the page"), tr("Property"), tr("Read as"), tr("#", "the number of matches"), tr("Values")});
    setItemDelegate(new Editors(*this));
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setIndentation(14);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setSelectionMode(ExtendedSelection);
    setAcceptDrops(true);
    setEditTriggers(NoEditTriggers);
    const int letter = fontMetrics().averageCharWidth();
    for (const auto &[column, letters] :
         {std::pair(NameColumn, 20), {TermColumn, 22}, {KindColumn, 10}, {CountColumn, 6}, {SampleColumn, 6}})
        setColumnWidth(column, letters * letter);
    connect(this, &QTreeWidget::itemChanged, this, &SuggestedFields::takeChange);
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem *item, int column) {
        if (isField(item) && selectedItems().size() <= 1 && (column == TermColumn || column == KindColumn))
            editItem(item, column);
    });
}

void SuggestedFields::fill(QTreeWidgetItem &item, const SuggestionView::Row &row, const QColor &colour) const
{
    item.setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable | Qt::ItemIsUserCheckable);
    item.setCheckState(NameColumn, row.isWanted ? Qt::Checked : Qt::Unchecked);
    item.setData(NameColumn, StepRole, toQt(row.step));
    item.setData(KindColumn, DatatypeRole, row.datatype);
    item.setIcon(NameColumn, swatchOf(colour));
    const QString count = row.step.empty() ? QString() : QString::number(row.count);
    const QStringList texts{row.name, row.term, row.kind, count, row.samples.join(u" · ")};
    for (int column = 0; column < texts.size(); ++column) {
        item.setText(column, texts[column]);
        item.setToolTip(column, toolTipText(column == SampleColumn ? row.samples.join(u'\n') : texts[column]));
        item.setData(column, Qt::ForegroundRole, row.isWanted ? QVariant() : palette().placeholderText());
    }

    QString standing =
        row.isOwnTerm ? tr("A term of your own, named as on the page.") : tr("The page has a word for this term.");
    if (row.isGuess)
        standing = tr("A guess from what the values look like. Click it to choose another term.");
    item.setIcon(TermColumn, row.isGuess ? iconNamed("circle-help", warningAmber)
                                         : iconNamed(row.isOwnTerm ? "plus" : "check", approvingGreen));
    item.setToolTip(TermColumn, toolTipText(row.term + u'\n' + standing));
    item.setData(TermColumn, Qt::AccessibleDescriptionRole, standing);
    QFont italic = font();
    italic.setItalic(row.isGuess);
    item.setFont(TermColumn, italic);

    item.setIcon(KindColumn, row.misfits > 0 ? iconNamed("triangle-alert", alertRed) : QIcon());
    if (row.misfits > 0) {
        const QString misfits = tr("%n do(es) not fit", nullptr, int(row.misfits));
        item.setText(SampleColumn, misfits + " · " + texts[SampleColumn]);
        item.setToolTip(KindColumn, toolTipText(misfits));
    }
}

void SuggestedFields::showView(const SuggestionView &view)
{
    const QScopedValueRollback filling(m_isFilling, true);
    m_properties = view.knownProperties;
    // Items that can stay do, since the user may be typing in one.
    const auto itemAt = [](QTreeWidgetItem &parent, int place, int type) -> QTreeWidgetItem & {
        while (place < parent.childCount() && parent.child(place)->type() != type)
            delete parent.takeChild(place);
        return place < parent.childCount() ? *parent.child(place) : *new QTreeWidgetItem(&parent, type);
    };
    const auto cutTo = [](QTreeWidgetItem &parent, int count) {
        while (parent.childCount() > count)
            delete parent.takeChild(count);
    };
    const auto addRows = [&](QTreeWidgetItem &parent, const std::vector<SuggestionView::Row> &rows, int type) {
        for (int index = 0; index < int(rows.size()); ++index) {
            const SuggestionView::Row &row = rows[size_t(index)];
            QTreeWidgetItem &item = itemAt(parent, index, type);
            item.setData(NameColumn, IndexRole, index);
            fill(item, row, view.trial ? colourOfStep(view.trial->result->scenario, row.step) : QColor());
        }
    };
    QTreeWidgetItem &root = *invisibleRootItem();
    addRows(root, view.rows, Field);
    int count = int(view.rows.size());
    const auto addLink = [&](int type, const char *icon, const QString &text, bool isOn) -> QTreeWidgetItem & {
        QTreeWidgetItem &item = itemAt(root, count++, type);
        item.setText(NameColumn, text);
        item.setToolTip(NameColumn, toolTipText(text));
        item.setIcon(NameColumn, iconNamed(icon));
        item.setCheckState(NameColumn, isOn ? Qt::Checked : Qt::Unchecked);
        item.setFirstColumnSpanned(true);
        return item;
    };
    if (!view.detailLink.isEmpty()) {
        QTreeWidgetItem &link =
            addLink(DetailLink, "corner-down-right", tr("Follow each record's link, such as %1").arg(view.detailLink),
                    view.followsLink);
        const auto rows = view.followsLink ? view.detailRows : std::vector<SuggestionView::Row>();
        addRows(link, rows, DetailField);
        cutTo(link, int(rows.size()));
        link.setExpanded(true);
    }
    if (!view.nextLink.isEmpty())
        addLink(NextLink, "files", tr("Every page, by “%1”").arg(view.nextLink), view.turnsPages);
    cutTo(root, count);
}

Path SuggestedFields::currentStep() const
{
    const QTreeWidgetItem *item = currentItem();
    return item && item->type() == Field ? item->data(NameColumn, StepRole).toString().toStdString() : Path();
}

void SuggestedFields::takeChange(QTreeWidgetItem *item, int column)
{
    if (m_isFilling)
        return;
    emit changeAsked(
        [column, type = item->type(), isOn = item->checkState(NameColumn) == Qt::Checked,
         index = size_t(item->data(NameColumn, IndexRole).toInt()),
         term = item->text(TermColumn).trimmed().toStdString(),
         datatype = item->data(KindColumn, DatatypeRole).toString().toStdString()](Suggestion &suggestion) {
            if (type == DetailLink || type == NextLink) {
                (type == DetailLink ? suggestion.mapping.followsLink : suggestion.mapping.turnsPages) = isOn;
                return;
            }
            Mapping *mapping = type == Field ? &suggestion.mapping : suggestion.detail ? &*suggestion.detail : nullptr;
            // Other records may have been chosen since.
            if (!mapping || index >= mapping->rows.size())
                return;
            Mapping::Row &row = mapping->rows[index];
            row.isWanted = isOn || column != NameColumn;
            if (column == KindColumn)
                row.datatype = datatype;
            if (column == TermColumn)
                std::tie(row.term, row.isChosen) = std::pair(term, true);
        });
}

void SuggestedFields::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && state() != EditingState && isField(currentItem()))
        return editItem(currentItem(), event->modifiers().testFlag(Qt::ShiftModifier) ? KindColumn : TermColumn);
    if (event->key() == Qt::Key_Space && currentItem()) {
        const Qt::CheckState wanted =
            currentItem()->checkState(NameColumn) == Qt::Checked ? Qt::Unchecked : Qt::Checked;
        currentItem()->setCheckState(NameColumn, wanted);
        for (QTreeWidgetItem *item : selectedItems())
            item->setCheckState(NameColumn, wanted);
        return;
    }
    QTreeWidget::keyPressEvent(event);
}

void SuggestedFields::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(event->mimeData()->hasFormat(termMimeType));
}

void SuggestedFields::dragMoveEvent(QDragMoveEvent *event)
{
    QTreeWidgetItem *item = itemAt(event->position().toPoint());
    if (isField(item))
        setCurrentItem(item);
    event->acceptProposedAction();
}

void SuggestedFields::dropEvent(QDropEvent *event)
{
    event->acceptProposedAction();
    const DraggedTerm term = DraggedTerm::fromBytes(event->mimeData()->data(termMimeType));
    QTreeWidgetItem *item = itemAt(event->position().toPoint());
    if (term.kind == TermKind::Class || (term.kind == TermKind::Property && isField(item)))
        emit termDropped(term.kind == TermKind::Class ? nullptr : item, term.iri);
}

} // namespace sowl
