#include "editor/panels/picking/RepairDialog.h"

#include "crawler/fingerprint/Fingerprint.h"
#include "editor/authoring/scenario/Outline.h"
#include "editor/authoring/scenario/Shortened.h"
#include "editor/authoring/scenario/StepTexts.h"
#include "editor/panels/common/PlainText.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

namespace sowl {
namespace {

QString sideOf(const Json &step, const QString &values, const QString &remark)
{
    return QStringList{describeSource(step), values, remark}.join(u'\n');
}

QString listOf(const std::vector<std::string> &samples)
{
    QStringList quoted;
    for (const std::string &sample : samples)
        quoted.append(RepairDialog::tr("“%1”").arg(toQt(sample).simplified()));
    return quoted.join(u", ");
}

/// A fingerprint keeps no value, only what the values were like.
QString describe(const Fingerprint &print)
{
    if (print.isOfRecords)
        return RepairDialog::tr("%n match(es)", nullptr, print.most);
    if (print.texts == Words{nameOf(Look::Text::Figures)})
        return RepairDialog::tr("Figures, about %n character(s)", nullptr, print.length);
    return RepairDialog::tr("Text, about %n character(s)", nullptr, print.length);
}

QString afterOf(const Repair &repair, const Json &step)
{
    if (repair.mended.is_null())
        return RepairDialog::tr(
            "Nothing on this page is like it. Pick it again, or leave it if this page just lacks it.");
    const int count = int(repair.count);
    return sideOf(repair.mended, listOf(repair.samples),
                  describeSource(repair.mended) == describeSource(step)
                          && member(repair.mended, "regexp") == member(step, "regexp")
                      ? RepairDialog::tr("%n match(es): keep the selector, and note how they look now", nullptr, count)
                      : RepairDialog::tr("%n match(es)", nullptr, count));
}

} // namespace

RepairDialog::RepairDialog(const Json &scenario, const std::vector<Repair> &repairs, QWidget *window)
    : QDialog(window), m_table(new QTableWidget(int(repairs.size()), 3))
{
    setObjectName("repair");
    setWindowTitle(tr("Repair"));
    resize(960, 460);
    m_table->setAccessibleName(tr("Proposed repairs"));
    m_table->setHorizontalHeaderLabels({tr("Step"), tr("Before"), tr("After")});
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_table->setTabKeyNavigation(false);
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const Repair &repair = repairs[size_t(row)];
        const Json &step = valueAt(scenario, repair.step);
        const Path node = nodeAround(scenario, repair.step);
        const QString title = shortened(titleOfNode(scenario, node), 30);
        const QString texts[] = {node == repair.step ? title : tr("IRI of %1").arg(title),
                                 sideOf(step, describe(Fingerprint::read(step)), tr("Now %1").arg(repair.cause)),
                                 afterOf(repair, step)};
        for (int column = 0; column < m_table->columnCount(); ++column) {
            auto *item = new QTableWidgetItem(texts[column]);
            item->setFlags(Qt::ItemIsEnabled);
            item->setToolTip(toolTipText(texts[column]));
            if (column == 0 && !repair.mended.is_null()) {
                item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsUserCheckable);
                item->setCheckState(Qt::Checked);
            }
            m_table->setItem(row, column, item);
        }
    }

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Repair the Ticked Steps"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(new QLabel(tr("Check that the values on the right are those that each step is meant to read.")));
    layout->addWidget(m_table);
    layout->addWidget(buttons);
}

bool RepairDialog::isChosen(size_t index) const
{
    return m_table->item(int(index), 0)->checkState() == Qt::Checked;
}

} // namespace sowl
