#include "editor/panels/values/MapWindow.h"

#include "editor/authoring/scenario/StepTexts.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/panels/common/Controls.h"
#include "editor/panels/values/MapModel.h"
#include "editor/panels/values/RowTable.h"

#include <QCompleter>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace sowl {
namespace {

class TargetDelegate : public QStyledItemDelegate
{
public:
    explicit TargetDelegate(MapModel &model) : QStyledItemDelegate(&model), m_model(model) {}

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        auto *line = new QLineEdit(parent);
        line->setAccessibleName(MapWindow::tr("What the value becomes"));
        auto *completer = new QCompleter(m_model.individuals(), line);
        completer->setCaseSensitivity(Qt::CaseInsensitive);
        completer->setFilterMode(Qt::MatchContains);
        line->setCompleter(completer);
        connect(line, &QLineEdit::returnPressed, line, [line] { line->setProperty("isEntered", true); });
        // Choosing from the list is the answer, with no second Enter.
        auto *self = const_cast<TargetDelegate *>(this);
        const auto finish = [self, line] {
            line->setProperty("isEntered", true);
            emit self->commitData(line);
            emit self->closeEditor(line);
        };
        connect(completer, qOverload<const QString &>(&QCompleter::activated), line, finish, Qt::QueuedConnection);
        return line;
    }

    /// The rows are refreshed when the page's matches arrive, which must not replace what is being typed.
    void setEditorData(QWidget *editor, const QModelIndex &index) const override
    {
        if (!editor->property("isFilled").toBool())
            QStyledItemDelegate::setEditorData(editor, index);
        editor->setProperty("isFilled", true);
    }

    /// Only Enter or typing takes a suggestion, and not just leaving its cell.
    void setModelData(QWidget *editor, QAbstractItemModel *model, const QModelIndex &index) const override
    {
        const auto *line = static_cast<QLineEdit *>(editor);
        const bool isEntered = line->property("isEntered").toBool();
        if (line->text() != index.data(Qt::EditRole) || (isEntered && !line->text().isEmpty()))
            model->setData(index, line->text());
    }

private:
    MapModel &m_model;
};

/// A row has one cell to edit, wherever the cursor is.
class MapTable : public QTableView
{
public:
    explicit MapTable(MapModel &model)
    {
        setObjectName("mapTable");
        setAccessibleName(MapWindow::tr("Values and what they become"));
        setModel(&model);
        prepareTable(*this);
        setItemDelegate(new TargetDelegate(model));
        horizontalHeader()->setSectionResizeMode(MapModel::CountColumn, QHeaderView::ResizeToContents);
        setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
        setDragDropMode(DropOnly);
        setDragDropOverwriteMode(true);
    }

    QModelIndex target() const { return currentIndex().siblingAtColumn(MapModel::TargetColumn); }

protected:
    using QTableView::edit;

    bool edit(const QModelIndex &index, EditTrigger trigger, QEvent *event) override
    {
        return QTableView::edit(index.siblingAtColumn(MapModel::TargetColumn), trigger, event);
    }

    void keyPressEvent(QKeyEvent *event) override
    {
        const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        const bool isDelete = event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace;
        if (!isEnter && !isDelete)
            QTableView::keyPressEvent(event);
        else if (state() != EditingState && target().isValid())
            isEnter ? edit(target()) : void(model()->setData(target(), QString()));
    }
};

} // namespace

MapWindow::MapWindow(const ToolContext &context, QWidget *parent) : QDialog(parent, Qt::Tool)
{
    setAttribute(Qt::WA_DeleteOnClose);
    auto *model = new MapModel(context, this);
    auto *table = new MapTable(*model);
    auto *hint = makeHint(tr("Select a value's step to see its map."), table->viewport());
    QLabel *notice = makeParagraph("notice");
    notice->hide();
    connect(model, &MapModel::noticed, notice, [notice](const QString &message) {
        notice->setText(message);
        notice->setVisible(!message.isEmpty());
    });

    auto *buttons = makeDialogButtons(this, QDialogButtonBox::Close);
    QPushButton *offers = buttons->addButton(QString(), QDialogButtonBox::ActionRole);
    QPushButton *leaveOut = buttons->addButton(tr("&Leave Out"), QDialogButtonBox::ActionRole);
    QPushButton *clear = buttons->addButton(tr("Clea&r"), QDialogButtonBox::ActionRole);
    // Tab would be sent to the first button even while that is hidden.
    buttons->setFocusProxy(nullptr);
    offers->setObjectName("offers");
    leaveOut->setObjectName("leaveOut");
    for (QPushButton *button : buttons->findChildren<QPushButton *>())
        button->setAutoDefault(false);
    connect(offers, &QPushButton::clicked, model, &MapModel::acceptOffers);
    connect(leaveOut, &QPushButton::clicked, model, [=] { model->leaveOut(table->target().row()); });
    connect(clear, &QPushButton::clicked, model, [=] { model->setData(table->target(), QString(), Qt::EditRole); });

    const auto follow = [=, this, &document = context.document] {
        setWindowTitle(model->isUsable() ? tr("Map of %1").arg(titleOfNode(document.scenario(), document.selection()))
                                         : tr("Map"));
        hint->setVisible(!model->isUsable());
        offers->setText(tr("&Accept %n Suggestion(s)", nullptr, model->offerCount()));
        offers->setVisible(model->offerCount() > 0);
        if (!table->currentIndex().isValid())
            table->setCurrentIndex(model->index(0, MapModel::TargetColumn));
        leaveOut->setEnabled(model->isUsable());
        clear->setEnabled(model->isUsable());
    };
    connect(model, &MapModel::refreshed, this, follow);

    const QString guide = tr("Drag an individual from the Ontology panel onto a value, or press Enter on the value "
                             "and type. Only the rows that you fill in are saved.");
    filled(new QVBoxLayout(this), {makeParagraph("", guide), table, notice, buttons});
    follow();
    table->setFocus();
    // Over the page, where it hides neither the steps nor the ontology.
    setGeometry(QRect(parent->window()->mapToGlobal(QPoint(60, 140)), QSize(600, 420)));
}

} // namespace sowl
