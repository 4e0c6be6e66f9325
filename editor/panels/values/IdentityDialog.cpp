#include "editor/panels/values/IdentityDialog.h"

#include "editor/authoring/values/Identities.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/page/LiveMatches.h"

#include <QKeyEvent>
#include <QListWidget>

namespace sowl {
namespace {

/// Space is a click.
class PartList : public QListWidget
{
protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() == Qt::Key_Space)
            emit itemClicked(currentItem());
        else
            QListWidget::keyPressEvent(event);
    }
};

/// The first pattern among the entries of `about`.
std::optional<Path> patternOf(const Json &scenario, const Path &step)
{
    std::optional<Path> first;
    forEachOf(member(valueAt(scenario, step), "about"), childPath(step, "about"),
              [&](const Json &entry, const Path &path) {
                  if (!first && entry.is_string())
                      first = path;
              });
    return first;
}

QString verdictOn(const Identities &identities)
{
    if (!identities.fault.isEmpty())
        return IdentityDialog::tr("The pattern cannot be used: %1.").arg(identities.fault);
    if (identities.results.rows.empty())
        return IdentityDialog::tr("This step finds no row on the open page, so the pattern is not tried.");
    QStringList sentences;
    if (identities.clashing > 0)
        sentences << IdentityDialog::tr("%n row(s) would share an IRI with a different row, and become one individual "
                                        "with it. Add a property that tells them apart.",
                                        nullptr, identities.clashing);
    if (identities.unnamed > 0)
        sentences << IdentityDialog::tr("%n row(s) would get no IRI from the pattern, and a made-up one instead.",
                                        nullptr, identities.unnamed);
    if (sentences.isEmpty())
        sentences << IdentityDialog::tr("Different rows of this page get different IRIs.");
    if (identities.repeated > 0)
        sentences << IdentityDialog::tr("%n row(s) repeat an earlier one, and name the same individual.", nullptr,
                                        identities.repeated);
    return sentences.join(u' ');
}

} // namespace

IdentityDialog::IdentityDialog(const ToolContext &context, QWidget *parent)
    : QDialog(parent), m_context(context), m_step(context.document.selection())
{
    setWindowTitle(tr("Build the Identity"));
    setAttribute(Qt::WA_DeleteOnClose);
    const Json &scenario = context.document.scenario();
    const auto present = patternOf(scenario, m_step);
    if (present)
        m_pattern->setText(toQt(valueAt(scenario, *present).get<std::string>()));
    else if (Page *page = context.page())
        m_pattern->setText(suggestedPattern(context.document.compiled(), m_step, *page));

    const QString guide = !present && context.step().has(key::about)
                              ? tr("&Pattern, in place of the present identity. Type fixed text, and add parts:")
                              : tr("&Pattern. Type fixed text, and add parts:");
    QWidget *parts = makeParts();
    QLabel *partsGuide = makeCaption(tr("Click a part to &add it, or press Space on it:"), parts);
    m_warningIcon->setPixmap(warningIcon().pixmap(fontMetrics().height()));
    QBoxLayout *verdict = filled(new QHBoxLayout, {m_warningIcon, {m_verdict, 1}});
    QWidget *buttons = makeDialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    filled(new QVBoxLayout(this),
           {makeCaption(guide, m_pattern), m_pattern, partsGuide, parts, {m_rows, 1}, verdict, buttons});
    resize(760, 520);

    connect(m_pattern, &QLineEdit::textChanged, &m_typingPause, qOverload<>(&QTimer::start));
    connect(&context.matches, &LiveMatches::changed, &m_typingPause, qOverload<>(&QTimer::start));
    showIris();
    m_pattern->setFocus();
}

QWidget *IdentityDialog::makeParts()
{
    auto *parts = withName(new PartList, "parts", tr("Parts to add"));
    parts->setFlow(QListView::LeftToRight);
    parts->setWrapping(true);
    parts->setResizeMode(QListView::Adjust);
    parts->setSpacing(3);
    parts->setFixedHeight(3 * fontMetrics().lineSpacing() + 12);
    if (individualOf(m_context.document.scenario(), ownerOf(m_step)))
        (new QListWidgetItem(tr("{..} the enclosing individual"), parts))->setData(Qt::UserRole, true);
    for (const QString &property : propertiesOfPattern(m_context.step().json()))
        parts->addItem(u'{' + property + toQt(slugMark) + u'}');
    if (parts->count() == 0)
        (new QListWidgetItem(tr("Drop properties on this step first."), parts))->setFlags({});

    const auto add = [this](const QListWidgetItem *item) {
        if (!item || !item->flags().testFlag(Qt::ItemIsEnabled))
            return;
        const QString text = m_pattern->text();
        // Getting the focus selects it all, which is no wish to replace it.
        if (m_pattern->selectedText() == text)
            m_pattern->end(false);
        if (!item->data(Qt::UserRole).toBool()) {
            // Without a separator, 1 and 12 would read like 11 and 2.
            const bool followsPart =
                !m_pattern->hasSelectedText() && text.left(m_pattern->cursorPosition()).endsWith(u'}');
            m_pattern->insert((followsPart ? "/" : "") + item->text());
        } else if (!text.startsWith(u"{..}")) {
            m_pattern->setText("{..}/" + text);
        }
    };
    connect(parts, &QListWidget::itemClicked, this, add);
    return parts;
}

Path IdentityDialog::putPattern(Json &scenario) const
{
    const std::string pattern = m_pattern->text().trimmed().toStdString();
    if (const auto present = patternOf(scenario, m_step); present && *present != childPath(m_step, "about"))
        editable(scenario, *present) = pattern;
    else
        setKey(scenario, m_step, "about", pattern.empty() ? Json() : Json(pattern));
    return m_step;
}

bool IdentityDialog::showIris()
{
    m_typingPause.stop();
    Json scenario = m_context.document.scenario();
    putPattern(scenario);
    Page *page = m_context.page();
    Identities identities = page ? identitiesOf(compileForEditing(scenario), m_step, *page) : Identities();
    m_verdict->setText(verdictOn(identities));
    m_warningIcon->setVisible(!identities.fault.isEmpty() || identities.clashing + identities.unnamed > 0);
    m_rows->showResults(std::move(identities.results));
    return identities.fault.isEmpty();
}

void IdentityDialog::accept()
{
    if (!showIris())
        return;
    m_context.document.edit(tr("Build the Identity"), [this](Json &scenario) { return putPattern(scenario); });
    QDialog::accept();
}

} // namespace sowl
