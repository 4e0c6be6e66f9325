#include "editor/panels/harvest/ExtractorsDialog.h"

#include "crawler/harvest/ShippedExtractors.h"
#include "crawler/scenario/ExtractorLoading.h"
#include "editor/panels/common/PlainText.h"
#include "editor/panels/harvest/EntryDialog.h"

#include <QPushButton>
#include <QRegularExpression>

namespace sowl {
namespace {

QStringList columnsOf(const Json &entry)
{
    const std::string name = textOf(entry, "name");
    const QString scenario = toQt(textOf(entry, "scenario"));
    const QString reader = !shippedEntry(name).is_null()  ? titleOfExtractor(name)
                           : flagOf(entry, "second-pass") ? ExtractorsDialog::tr("%1, in the second pass").arg(scenario)
                                                          : scenario + textsOf(entry, "program").join(u' ');
    QStringList limits = textsOf(entry, "url") + textsOf(entry, "types");
    limits.removeAll(QString());
    return {toQt(name), reader, flagOf(entry, "last") ? ExtractorsDialog::tr("yes") : QString(),
            limits.isEmpty() ? ExtractorsDialog::tr("any document") : limits.join(", ")};
}

QLabel *makeSelectable(const QString &text)
{
    QLabel *label = makeParagraph("", text);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

} // namespace

ExtractorsDialog::ExtractorsDialog(ExtractorSettings settings, QWidget *parent)
    : QDialog(parent), m_settings(std::move(settings)), m_entries(m_settings.entries()), m_list(new QTreeWidget),
      m_message(makeSelectable(m_settings.warnings().mid(0, 3).join(u'\n')))
{
    setWindowTitle(tr("Extractors"));
    resize(860, 420);
    m_message->setObjectName("message");
    m_list->setAccessibleName(tr("Extractors"));
    m_list->setRootIsDecorated(false);
    m_list->setHeaderLabels({tr("Name"), tr("What"), tr("Stops later ones"), tr("Runs on")});
    connect(m_list, &QTreeWidget::currentItemChanged, this, &ExtractorsDialog::enableButtons);
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, [this] { editEntry(currentRow()); });
    connect(m_list, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem *item) {
        setEntryKey(m_entries[m_list->indexOfTopLevelItem(item)], "enabled", item->checkState(0) == Qt::Checked);
    });

    QLabel *guide = makeSelectable(
        tr("A harvest runs the ticked ones from the top, in every scenario and in crowler too. They are kept in %1.")
            .arg(m_settings.fileName()));
    QBoxLayout *middle = filled(new QHBoxLayout, {m_list, makeButtons()});
    QWidget *ending = makeDialogButtons(this, QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    filled(new QVBoxLayout(this), {guide, {middle, 1}, m_message, ending});
    showEntries(0);
}

QLayout *ExtractorsDialog::makeButtons()
{
    auto *column = new QVBoxLayout;
    const auto add = [&](const QString &text, const std::function<void()> &act) {
        auto *button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, act);
        column->addWidget(button);
        return button;
    };
    const auto moveEntry = [this](int by) {
        const size_t row = currentRow();
        std::swap(m_entries[row], m_entries[row + by]);
        showEntries(row + by);
    };
    add(tr("&Add…"), [this] { editEntry(m_entries.size()); });
    add(tr("&Edit…"), [this] { editEntry(currentRow()); });
    m_remove = add(tr("&Remove"), [this] {
        m_entries.erase(m_entries.begin() + ptrdiff_t(currentRow()));
        showEntries(std::min(currentRow(), m_entries.size() - 1));
    });
    m_up = add(tr("&Up"), [=] { moveEntry(-1); });
    m_down = add(tr("&Down"), [=] { moveEntry(1); });
    column->addStretch();
    return column;
}

void ExtractorsDialog::showEntries(size_t current)
{
    constexpr int widest = 260;
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const Json &given : m_entries) {
        const Json entry = withDefaults(given);
        auto *item = new QTreeWidgetItem(m_list, columnsOf(entry));
        item->setCheckState(0, flagOf(entry, "enabled") ? Qt::Checked : Qt::Unchecked);
        for (int column = 0; column < item->columnCount(); ++column)
            item->setToolTip(column, toolTipText(item->text(column)));
    }
    for (int column = 0; column + 1 < m_list->columnCount(); ++column) {
        m_list->resizeColumnToContents(column);
        m_list->setColumnWidth(column, std::min(m_list->columnWidth(column) + fontMetrics().height(), widest));
    }
    m_list->setCurrentItem(m_list->topLevelItem(int(current)));
    enableButtons();
}

void ExtractorsDialog::enableButtons()
{
    m_remove->setEnabled(shippedEntry(textOf(m_entries[currentRow()], "name")).is_null());
    m_up->setEnabled(currentRow() > 0);
    m_down->setEnabled(currentRow() + 1 < m_entries.size());
}

void ExtractorsDialog::editEntry(size_t row)
{
    const bool isNew = row == m_entries.size();
    // The user's own are meant for certain documents, and come before the general ones.
    const auto entriesWith = [this, row, isNew](const Json &entry) {
        std::vector<Json> entries = m_entries;
        if (isNew)
            entries.insert(entries.begin(), entry);
        else
            entries[row] = entry;
        return entries;
    };
    // A fault of another entry must not keep this one from being mended.
    const auto check = [this, entriesWith](const Json &entry) {
        std::vector<Json> entries = entriesWith(entry);
        for (Json &other : entries) {
            if (other != entry)
                other["enabled"] = false;
        }
        return faultOf(entries);
    };
    auto *dialog = new EntryDialog(isNew ? Json::object() : m_entries[row], m_settings.fileName(), check, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        m_entries = entriesWith(dialog->entry());
        m_message->clear();
        showEntries(isNew ? 0 : row);
    });
    dialog->open();
}

Failure ExtractorsDialog::faultOf(const std::vector<Json> &entries) const
{
    const auto settings = ExtractorSettings::parse(m_settings.spelledWith(entries), m_settings.fileName());
    const auto extractors = settings ? extractorsOf(*settings) : settings.error();
    if (extractors)
        return {};
    // Its line is one of a file that is not written yet.
    const QRegularExpression place("\\A" + QRegularExpression::escape(m_settings.fileName()) + "(:\\d+)?: ");
    return Error{extractors.error().message.section(u'\n', 0, 0).remove(place)};
}

void ExtractorsDialog::accept()
{
    Failure failure = faultOf(m_entries);
    if (!failure && m_entries != m_settings.entries())
        failure = m_settings.save(m_entries);
    if (failure)
        m_message->setText(tr("Not saved: %1").arg(failure->message));
    else
        QDialog::accept();
}

} // namespace sowl
