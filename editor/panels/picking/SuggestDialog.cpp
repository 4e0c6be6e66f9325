#include "editor/panels/picking/SuggestDialog.h"

#include "crawler/scenario/Terms.h"
#include "editor/authoring/drops/LinkPicking.h"
#include "editor/authoring/drops/RecordPicking.h"
#include "editor/authoring/scenario/Shortened.h"
#include "editor/authoring/scenario/Tracing.h"
#include "editor/authoring/suggest/MappingSteps.h"
#include "editor/panels/common/Controls.h"
#include "editor/panels/common/PlainText.h"
#include "ontology/Iri.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>

namespace sowl {
namespace {

enum TableColumn { FieldColumn, TermColumn, KindColumn, CountColumn, SampleColumn, ColumnCount };

constexpr qsizetype longestText = 70;
constexpr size_t mostSamples = 4;

QStringList termsOf(const Drop &drop, TermKind kind)
{
    const Terms terms(drop.scenario);
    QStringList names;
    for (const Definition *term : drop.vocabulary.terms(kind))
        names.append(toQt(terms.compact(term->iri)));
    return names;
}

QLineEdit *makeTermLine(const QStringList &terms)
{
    auto *line = new QLineEdit;
    auto *completer = new QCompleter(terms, line);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    line->setCompleter(completer);
    return line;
}

QString kindOfStep(const StepRef &step, bool isNew)
{
    QString kind = SuggestDialog::tr("text");
    if (step.command().makesIndividuals())
        kind = SuggestDialog::tr("individual");
    else if (step.givesIris() && step.has(key::map))
        kind = SuggestDialog::tr("individual of the ontology");
    else if (step.givesIris())
        kind = SuggestDialog::tr("link");
    else if (step.has(key::type))
        kind = toQt(step.text(key::type));
    else if (step.has(key::lang))
        kind = SuggestDialog::tr("text in “%1”").arg(toQt(step.text(key::lang)));
    if (step.text(key::content) == "all")
        kind = SuggestDialog::tr("%1, unfolded").arg(kind);
    return isNew ? SuggestDialog::tr("%1, new term").arg(kind) : kind;
}

} // namespace

SuggestDialog::SuggestDialog(Drop &drop, Path templatePath, QWidget *window)
    : QDialog(window), m_drop(drop), m_template(std::move(templatePath)), m_readings(readingsOfPage(drop, m_template)),
      m_records(new QComboBox), m_type(makeTermLine(termsOf(drop, TermKind::Class))),
      m_fields(new QTableWidget(0, ColumnCount)), m_follow(new QCheckBox), m_turnPages(new QCheckBox),
      m_remark(makeNoteLabel("remark")), m_waiting(withName(new QWidget, "waiting")),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setObjectName("suggestion");
    setWindowTitle(tr("Suggested Mapping"));
    resize(900, 480);
    for (const auto &records : m_readings)
        m_records->addItem(records ? describeRecords(drop.document(), *records, {})
                                   : tr("The page is about one thing"));
    layOut();
    showReading(0);

    connect(m_records, &QComboBox::currentIndexChanged, this, &SuggestDialog::showReading);
    connect(m_type, &QLineEdit::editingFinished, this, &SuggestDialog::takeClass);
    connect(m_follow, &QCheckBox::toggled, this, [this](bool on) { m_mapping.followsLink = on; });
    connect(m_turnPages, &QCheckBox::toggled, this, [this](bool on) { m_mapping.turnsPages = on; });
    connect(m_buttons, &QDialogButtonBox::accepted, this, [this] {
        takeClass();
        if (fault().isEmpty())
            accept();
        else
            showOutcome();
    });
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_buttons->button(QDialogButtonBox::Ok)->setFocus();
}

void SuggestDialog::layOut()
{
    m_records->setObjectName("records");
    m_type->setObjectName("class");
    m_fields->setObjectName("fields");
    m_fields->setAccessibleName(tr("Fields"));
    m_fields->setHorizontalHeaderLabels(
        {tr("On the page"), tr("Property"), tr("Read as"), tr("#", "the number of matches"), tr("Values")});
    m_fields->horizontalHeader()->setStretchLastSection(true);
    m_fields->verticalHeader()->hide();
    m_fields->setSelectionMode(QAbstractItemView::NoSelection);
    m_fields->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_fields->setTabKeyNavigation(false);
    m_fields->setFocusPolicy(Qt::NoFocus);
    m_fields->setWordWrap(false);
    for (const auto &[column, width] :
         {std::pair(FieldColumn, 160), {TermColumn, 190}, {KindColumn, 160}, {CountColumn, 45}})
        m_fields->setColumnWidth(column, width);
    m_remark->setWordWrap(true);
    m_buttons->button(QDialogButtonBox::Ok)->setText(tr("&Add the Steps"));

    auto *skip = withName(new QPushButton(tr("&Skip")), "skip");
    skip->setAutoDefault(false);
    connect(skip, &QPushButton::clicked, this, [this] { setWaiting(false); });
    filled(tight(new QHBoxLayout(m_waiting), 6),
           {{makeNoteLabel("", tr("Reading a few more pages, to tell the site's own text from data…")), 1}, skip});
    m_waiting->hide();

    auto *layout = new QFormLayout(this);
    layout->addRow(tr("&Records:"), m_records);
    layout->addRow(tr("&Class:"), m_type);
    for (QWidget *part :
         std::initializer_list<QWidget *>{m_fields, m_follow, m_turnPages, m_remark, m_waiting, m_buttons})
        layout->addRow(part);
}

void SuggestDialog::awaitSisterPages()
{
    setWaiting(true);
}

void SuggestDialog::takeSisterPages(const SisterPages &pages)
{
    if (m_waiting->isHidden())
        return;
    m_drop.sisters = pages;
    confirmMapping(m_drop, m_mapping);
    // The rows stay, since the user may be typing in one.
    for (int index = 0; index < m_fields->rowCount(); ++index) {
        const Mapping::Row &row = m_mapping.rows[size_t(index)];
        auto *wanted = qobject_cast<QCheckBox *>(m_fields->cellWidget(index, FieldColumn));
        auto *term = qobject_cast<QLineEdit *>(m_fields->cellWidget(index, TermColumn));
        const std::array blockers{QSignalBlocker(wanted), QSignalBlocker(term)};
        wanted->setChecked(row.isWanted);
        if (!row.isChosen)
            term->setText(toQt(row.term));
    }
    showOutcome();
    setWaiting(false);
}

void SuggestDialog::setWaiting(bool isWaiting)
{
    QPushButton *add = m_buttons->button(QDialogButtonBox::Ok);
    const bool passesFocus = isWaiting || m_waiting->isAncestorOf(focusWidget());
    m_waiting->setVisible(isWaiting);
    add->setEnabled(!isWaiting);
    if (passesFocus)
        (isWaiting ? m_waiting->findChild<QPushButton *>() : add)->setFocus();
}

void SuggestDialog::showReading(int index)
{
    m_mapping = suggestMapping(m_drop, m_template, m_readings[size_t(index)]);
    if (!m_drop.sisters.empty())
        confirmMapping(m_drop, m_mapping);
    m_type->setText(toQt(m_mapping.type));
    m_type->setEnabled(!m_mapping.callerClasses);
    const auto offer = [this](QCheckBox *box, NodeId link, const QString &text) {
        const auto address = destinationOf(m_drop, link);
        box->setVisible(link != noNode);
        box->setChecked(true);
        if (link != noNode)
            box->setText(text.arg(menuText(address ? toQt(*address).right(longestText)
                                                   : shortened(toQt(textAt(m_drop.document(), link)), longestText))));
    };
    offer(m_follow, m_mapping.detailLink, tr("&Follow each record's link, such as %1"));
    offer(m_turnPages, m_mapping.nextLink, tr("&Go on to the next page: %1"));
    showRows();
}

void SuggestDialog::takeClass()
{
    const std::string type = m_type->text().trimmed().toStdString();
    if (std::exchange(m_mapping.type, type) == type)
        return;
    matchProperties(m_drop, m_mapping);
    showRows();
}

void SuggestDialog::showRows()
{
    const QStringList properties = termsOf(m_drop, TermKind::Property);
    m_fields->setRowCount(0);
    m_fields->setRowCount(int(m_mapping.rows.size()));
    QWidget *before = m_type;
    for (int index = 0; index < m_fields->rowCount(); ++index) {
        const Mapping::Row &row = m_mapping.rows[size_t(index)];
        const QString name =
            row.field.name.empty() ? tr("Field %1").arg(index + 1) : shortened(toQt(row.field.name), longestText);
        auto *wanted = new QCheckBox(menuText(name));
        wanted->setChecked(row.isWanted);
        connect(wanted, &QCheckBox::toggled, this, [this, index](bool on) {
            m_mapping.rows[size_t(index)].isWanted = on;
            showOutcome();
        });
        QLineEdit *term = makeTermLine(properties);
        term->setText(toQt(row.term));
        term->setFrame(false);
        term->setAccessibleName(tr("Property of %1").arg(name));
        connect(term, &QLineEdit::textChanged, this, [this, index](const QString &text) {
            Mapping::Row &changed = m_mapping.rows[size_t(index)];
            changed.term = text.trimmed().toStdString();
            changed.isChosen = true;
        });
        connect(term, &QLineEdit::editingFinished, this, &SuggestDialog::showOutcome);
        m_fields->setCellWidget(index, FieldColumn, wanted);
        m_fields->setCellWidget(index, TermColumn, term);
        setTabOrder(before, wanted);
        setTabOrder(wanted, before = term);
    }
    showOutcome();
}

QString SuggestDialog::fault() const
{
    std::vector<std::string> terms;
    if (!m_mapping.callerClasses)
        terms.push_back(m_mapping.type);
    for (const Mapping::Row &row : m_mapping.rows) {
        if (row.isWanted)
            terms.push_back(row.term);
    }
    for (const std::string &term : terms) {
        if (term.empty() || toQt(term).contains(u' '))
            return tr("The class and each ticked field need a term: one word, such as schema:name or myTerm.");
        const auto iri = Terms(m_drop.scenario).expand(term);
        if (!iri)
            return iri.error().message;
        const auto isBeside = [&](const Definition *known) { return namespaceOf(known->iri) == namespaceOf(*iri); };
        if (!m_drop.vocabulary.find(*iri) && !isNewTerm(m_drop, term)
            && std::ranges::any_of(m_drop.vocabulary.terms(TermKind::Class), isBeside))
            return tr("Its ontology has no %1. For a term of your own, leave the prefix out.").arg(toQt(term));
    }
    return {};
}

void SuggestDialog::showOutcome()
{
    if (const QString cause = fault(); !cause.isEmpty())
        return m_remark->setText(cause);
    QStringList remarks = remarksOn(m_drop, m_mapping);
    if (m_mapping.detailLink != noNode)
        remarks.prepend(tr("Each record is identified by its link."));
    if (remarks.isEmpty())
        remarks += tr("A property that no ontology has becomes a term of your own.");
    m_remark->setText(m_mapping.rows.empty()
                          ? tr("No values were found here. Choose other records, or pick the values by hand.")
                          : remarks.join(u' '));
    Drop draft = m_drop;
    draft.dialogue = {};
    const MappingSteps steps = applyMapping(draft, m_template, m_mapping);
    Trace trace = traceOnPage(compileForEditing(draft.scenario), m_template, draft.tree->page()).steps;
    for (size_t index = 0; index < steps.ofRows.size(); ++index) {
        const Mapping::Row &row = m_mapping.rows[index];
        const Path &step = steps.ofRows[index];
        const auto &values = trace[step].values.empty() ? row.field.samples : trace[step].values;
        QStringList samples;
        for (size_t at = 0; at < std::min(values.size(), mostSamples); ++at)
            samples.append(shortened(toQt(values[at]), longestText));
        const std::pair<TableColumn, QString> cells[] = {
            {KindColumn, row.isWanted ? kindOfStep(draft.step(step), isNewTerm(m_drop, row.term)) : QString()},
            {CountColumn,
             row.isWanted ? QString::number(std::max(trace[step].values.size(), trace[step].names.size())) : QString()},
            {SampleColumn, samples.join(u" · ")}};
        for (const auto &[column, text] : cells) {
            auto *item = new QTableWidgetItem(text);
            item->setToolTip(toolTipText(column == SampleColumn ? samples.join(u'\n') : text));
            item->setFlags(row.isWanted ? Qt::ItemIsEnabled : Qt::NoItemFlags);
            m_fields->setItem(int(index), column, item);
        }
    }
}

} // namespace sowl
