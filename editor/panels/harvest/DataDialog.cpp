#include "editor/panels/harvest/DataDialog.h"

#include "crawler/base/Url.h"
#include "crawler/harvest/ShippedExtractors.h"
#include "editor/model/results/ResultTexts.h"
#include "editor/panels/common/Controls.h"
#include "editor/panels/common/PlainText.h"
#include "editor/panels/harvest/PageData.h"
#include "editor/panels/results/TriplesView.h"

#include <QPushButton>
#include <QTabWidget>

namespace sowl {
namespace {

constexpr qsizetype mostRemarks = 200;
constexpr int linesOfRemarks = 5;

QWidget *makeRemarks(const PageData::Finding &finding)
{
    QStringList lines = finding.extracted.warnings;
    if (!finding.failure.isEmpty())
        lines.prepend(DataDialog::tr("A harvest would fail this page: %1").arg(finding.failure));
    if (!finding.extracted.links.empty())
        lines += DataDialog::tr("A harvest also loads these documents:");
    for (const std::string &link : finding.extracted.links)
        lines += toQt(withoutCredentials(link));
    if (lines.isEmpty())
        return nullptr;
    auto *remarks = withName(new QPlainTextEdit, "remarks", DataDialog::tr("Remarks"));
    remarks->setReadOnly(true);
    remarks->setPlainText(lines.mid(0, mostRemarks).join(u'\n'));
    if (!finding.extracted.triples.empty())
        remarks->setMaximumHeight(remarks->fontMetrics().lineSpacing() * linesOfRemarks);
    return remarks;
}

QWidget *makeTab(const PageData::Finding &finding, const Prefixes &prefixes)
{
    auto *tab = new QWidget;
    auto *layout = new QVBoxLayout(tab);
    if (QWidget *remarks = makeRemarks(finding))
        layout->addWidget(remarks);
    if (const std::vector<Triple> &triples = finding.extracted.triples; !triples.empty()) {
        auto *turtle = new TriplesView;
        turtle->setObjectName(toQt(finding.extractor));
        turtle->showResult({.prefixes = prefixesFor(triples, prefixes), .triples = triples});
        layout->addWidget(turtle);
    }
    return tab;
}

} // namespace

DataDialog::DataDialog(const PageData &data, const Prefixes &prefixes, QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("Data in This Page"));
    resize(820, 560);
    auto *layout = new QVBoxLayout(this);
    if (data.needsBrowser)
        layout->addWidget(new QLabel(tr("The page's scripts make some of this, so a harvest needs the browser.")));
    auto *tabs = new QTabWidget;
    tabs->setAccessibleName(tr("Extractors"));
    size_t most = 0;
    for (const PageData::Finding &finding : data.findings) {
        const size_t count = finding.extracted.triples.size() + finding.extracted.links.size();
        const int index = tabs->addTab(makeTab(finding, prefixes),
                                       tr("%1 (%2)").arg(menuText(titleOfExtractor(finding.extractor))).arg(count));
        if (!finding.failure.isEmpty() || !finding.extracted.warnings.isEmpty())
            tabs->setTabIcon(index, style()->standardIcon(QStyle::SP_MessageBoxWarning));
        if (count > most) {
            most = count;
            tabs->setCurrentIndex(index);
        }
    }
    layout->addWidget(tabs);

    auto *buttons = makeDialogButtons(this, QDialogButtonBox::Close);
    buttons->addButton(tr("&Harvest It"), QDialogButtonBox::AcceptRole);
    layout->addWidget(buttons);
}

} // namespace sowl
