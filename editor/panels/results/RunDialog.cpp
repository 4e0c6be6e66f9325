#include "editor/panels/results/RunDialog.h"

#include "crawler/access/Proxies.h"
#include "crawler/site/SiteLayout.h"
#include "editor/model/results/ProblemList.h"

#include <QPushButton>

namespace sowl {

RunDialog::RunDialog(RunChoice last, QString base, const ProblemList &problems, QWidget *parent)
    : QDialog(parent), m_last(std::move(last)), m_base(std::move(base))
{
    setWindowTitle(tr("Run"));
    m_kind->addItems({tr("A file"), tr("An RDF4J repository"), tr("A SPARQL Graph Store, such as Virtuoso")});
    if (m_last.isToStore)
        m_kind->setCurrentIndex(m_last.store.protocol == Store::Protocol::Rdf4j ? Rdf4j : GraphStore);
    m_graph->setPlaceholderText(m_base);
    m_password->setEchoMode(QLineEdit::Password);
    m_password->setPlaceholderText(tr("It is not saved"));
    m_state->setPlaceholderText(tr("A folder, to fetch only what changed"));
    m_site->setPlaceholderText(tr("A folder, to publish a page for each record too"));
    m_addsFile->setChecked(m_last.addsFile);
    m_proxy->setPlaceholderText(tr("For downloads, not for the browser"));
    m_delay->setSuffix(" ms");
    m_partial->setChecked(m_last.allowsPartial);
    m_robots->setChecked(m_last.ignoresRobots);
    m_note->setAlignment(Qt::AlignTop);
    m_note->setMinimumSize(fontMetrics().averageCharWidth() * 75, fontMetrics().lineSpacing() * 3);
    auto *buttons = makeDialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_start = withName(buttons->button(QDialogButtonBox::Ok), "start");
    for (QWidget *row : std::initializer_list<QWidget *>{m_partial, m_robots, m_note, buttons})
        m_form->addRow(row);
    m_form->insertRow(0, m_heading);
    m_form->insertRow(1, m_unfit);
    m_form->setSizeConstraint(QLayout::SetFixedSize);
    m_unfit->setMinimumWidth(fontMetrics().averageCharWidth() * 120);
    m_kind->setFocus();
    showProblems(problems.complaints());

    connect(&problems, &ProblemList::changed, this, [this, &problems] { showProblems(problems.complaints()); });
    connect(m_unfit, &ProblemTree::remedyChosen, this, [this](const Complaint &complaint, const Remedy &remedy) {
        m_remedy.emplace(complaint, remedy);
        reject();
    });
    connect(m_kind, &QComboBox::currentIndexChanged, this, &RunDialog::showKind);
    connect(m_addsFile, &QCheckBox::toggled, this, &RunDialog::showKind);
    // The password of the last run must not follow the user to another server unseen.
    connect(m_address, &QLineEdit::textEdited, this, [this] {
        if (!m_password->isModified())
            m_password->clear();
    });
    for (const QLineEdit *line : {m_address, m_repository, m_graph, m_user, m_password, m_site, m_state, m_proxy})
        connect(line, &QLineEdit::textChanged, this, &RunDialog::check);
    showKind();
    if (isToStore() && !m_credentials.user.empty() && m_credentials.password.empty())
        m_password->setFocus();
}

QSpinBox *RunDialog::addNumber(const QString &label, const char *name, int least, int most, int value)
{
    auto *box = addRow(label, name, new QSpinBox);
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

Result<std::string> RunDialog::enteredProxy() const
{
    const QString text = m_proxy->text().trimmed();
    return text.isEmpty() ? std::string() : parseProxy(text);
}

Result<Store> RunDialog::enteredStore() const
{
    Store entered{.protocol = m_kind->currentIndex() == Rdf4j ? Store::Protocol::Rdf4j : Store::Protocol::GraphStore,
                  .url = m_address->text().toStdString(),
                  .repository = m_repository->text().toStdString(),
                  .graph = m_graph->text().trimmed().toStdString()};
    if (const QString user = m_user->text().trimmed(); !user.isEmpty())
        entered.credentials = Credentials{user.toStdString()};
    Result<Store> store = entered.checked();
    if (!store || m_password->text().isEmpty())
        return store;
    if (!store->credentials)
        return Error{tr("the password needs a user")};
    store->credentials->password = m_password->text().toStdString();
    return store;
}

RunChoice RunDialog::choice() const
{
    const Result<Store> store = enteredStore();
    return {.isToStore = isToStore(),
            .store = isToStore() && store ? *store : m_last.store,
            .ignoresRobots = m_robots->isChecked(),
            .allowsPartial = m_partial->isChecked(),
            .state = m_state->text().trimmed(),
            .proxy = *enteredProxy(),
            .delay = std::chrono::milliseconds(m_delay->value()),
            .perHost = size_t(m_perHost->value()),
            .addsFile = m_addsFile->isChecked(),
            .site = m_site->text().trimmed()};
}

void RunDialog::showProblems(const Complaints &all)
{
    const auto isGrave = [](const Complaint &complaint) {
        return complaint.problem.severity != Problem::Severity::Note;
    };
    Complaints unfit;
    int others = 0;
    for (const Complaint &complaint : all) {
        if (complaint.isOfPublishing && isGrave(complaint))
            unfit.push_back(complaint);
        else if (isGrave(complaint) && !complaint.isOutdated)
            ++others;
    }
    QStringList lines;
    if (others > 0)
        lines += tr("The Problems panel has %n warning(s) of values or terms.", nullptr, others);
    if (!unfit.empty())
        lines += tr("You can run it, but the result is not yet fit to publish:");
    m_heading->setText(lines.join(u'\n'));
    m_form->setRowVisible(m_heading, !lines.isEmpty());
    m_form->setRowVisible(m_unfit, !unfit.empty());
    m_unfit->showComplaints(std::move(unfit));
    fitProblems();
}

void RunDialog::fitProblems()
{
    constexpr int mostLines = 14;
    m_unfit->setFixedHeight(std::min(m_unfit->heightOfRows(), mostLines * fontMetrics().lineSpacing()));
}

void RunDialog::showEvent(QShowEvent *event)
{
    QDialog::showEvent(event);
    // Only now do the rows have their width.
    fitProblems();
}

void RunDialog::showKind()
{
    const bool isRdf4j = m_kind->currentIndex() == Rdf4j;
    for (QWidget *row : std::initializer_list<QWidget *>{m_address, m_graph, m_user, m_password, m_addsFile})
        m_form->setRowVisible(row, isToStore());
    m_form->setRowVisible(m_repository, isRdf4j);
    m_address->setPlaceholderText(isRdf4j ? "http://localhost:8080/rdf4j-server"
                                          : "http://localhost:8890/sparql-graph-crud-auth");
    m_start->setText(isToStore() && !m_addsFile->isChecked() ? tr("&Run") : tr("Choose the Fi&le…"));
    check();
}

void RunDialog::check()
{
    const Result<Store> store = enteredStore();
    const Result<std::string> proxy = enteredProxy();
    const bool isStateFolder = !m_state->text().contains(u"://");
    const Result<SiteLayout> site = SiteLayout::under(m_base.toStdString());
    const bool hasSite = !m_site->text().trimmed().isEmpty();
    m_start->setEnabled(proxy && isStateFolder && (!isToStore() || store) && (!hasSite || site));
    if (hasSite && !site)
        m_note->setText(tr("It cannot run yet: %1.").arg(site.error().message));
    else if (!proxy)
        m_note->setText(tr("It cannot run yet: %1.").arg(proxy.error().message));
    else if (!isStateFolder)
        m_note->setText(tr("The state is a folder here. One in a database is for crowler."));
    else if (!isToStore())
        m_note->setText(tr("The file is replaced when the run has finished. A partial run writes a file beside it."));
    else if (m_address->text().isEmpty())
        m_note->setText(tr("Type the store's address."));
    else if (!store)
        m_note->setText(tr("It cannot run yet: %1.").arg(store.error().message));
    else
        m_note->setText(tr("When the run has finished, it replaces all of the graph <%1>.")
                            .arg(store->graph.empty() ? m_base : toQt(store->graph)));
    if (hasSite && m_start->isEnabled())
        m_note->setText(m_note->text() + u' '
                        + tr("The site's folder is replaced whole. Serve it at %1.").arg(toQt(site->root())));
}

} // namespace sowl
