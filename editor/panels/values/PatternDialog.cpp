#include "editor/panels/values/PatternDialog.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QPushButton>

namespace sowl {

PatternDialog::PatternDialog(const std::vector<std::string> &values, QWidget *parent) : QDialog(parent)
{
    for (const std::string &value : values)
        m_texts.append(toQt(value));
    m_texts.removeDuplicates();
    setWindowTitle(tr("Take a Part of the Value"));
    setAttribute(Qt::WA_DeleteOnClose);
    layOut();
    resize(860, 540);

    m_learner.setMaxThreadCount(1);
    connect(m_sample, &QPlainTextEdit::selectionChanged, this, &PatternDialog::markSelection);
    connect(m_rows, &RowTable::currentRowChanged, this, [this] {
        if (const int row = m_rows->currentRow(); row >= 0 && std::exchange(m_row, row) != row)
            showSample();
    });
    showSample();
    showLearnt(learnPattern(m_texts, {}));
    m_rows->view().selectRow(0);
    m_sample->setFocus();
}

void PatternDialog::layOut()
{
    m_sample->setReadOnly(true);
    m_sample->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_sample->setTabChangesFocus(true);
    m_sample->setFixedHeight(4 * fontMetrics().lineSpacing() + 8);

    auto *none = new QPushButton(tr("This Row Has &None"));
    m_forget = new QPushButton(tr("&Forget This Mark"));
    connect(none, &QPushButton::clicked, this, [this] { setMark(Marking{m_texts[m_row]}); });
    connect(m_forget, &QPushButton::clicked, this, [this] { setMark({}); });
    auto *marking = new QHBoxLayout;
    for (QPushButton *button : {none, m_forget}) {
        button->setAutoDefault(false);
        marking->addWidget(button);
    }
    marking->addStretch();

    QHeaderView *header = m_rows->view().horizontalHeader();
    header->setSectionResizeMode(QHeaderView::Interactive);
    header->setDefaultSectionSize(300);
    header->setStretchLastSection(true);
    m_pattern->setAccessibleName(tr("Pattern"));
    m_pattern->setReadOnly(true);
    auto *pattern = new QFormLayout;
    pattern->addRow(tr("&Pattern:"), m_pattern);
    auto *buttons = makeDialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);

    QLabel *guide =
        makeCaption(tr("&Select the part that you want, with the mouse or with Shift and the arrows:"), m_sample);
    QLabel *correction = makeCaption(tr("If a &row is wrong, choose it and mark it too:"), m_rows);
    filled(new QVBoxLayout(this), {guide, m_sample, marking, correction, {m_rows, 1}, m_verdict, pattern, buttons});
}

void PatternDialog::showSample()
{
    // The editor would make one character of \r\n, and so shift the marks.
    m_sample->setPlainText(QString(m_texts[m_row]).replace(u'\r', u' '));
    showPart();
}

void PatternDialog::showPart()
{
    const auto mark = m_marks.find(m_row);
    m_forget->setEnabled(mark != m_marks.end());
    LearntPattern::Match part;
    if (mark != m_marks.end())
        part = {mark->second.begin, mark->second.end};
    else if (!m_learnt.readings.empty())
        part = m_learnt.readings[size_t(m_row)];
    QTextEdit::ExtraSelection shown{QTextCursor(m_sample->document())};
    shown.cursor.setPosition(int(part.begin));
    shown.cursor.setPosition(int(part.end), QTextCursor::KeepAnchor);
    QColor tint = palette().highlight().color();
    tint.setAlpha(80);
    shown.format.setBackground(tint);
    m_sample->setExtraSelections({shown});
}

void PatternDialog::markSelection()
{
    const QTextCursor cursor = m_sample->textCursor();
    Marking marking{m_texts[m_row], cursor.selectionStart(), cursor.selectionEnd()};
    while (marking.begin < marking.end && marking.text[marking.begin].isSpace())
        ++marking.begin;
    while (marking.begin < marking.end && marking.text[marking.end - 1].isSpace())
        --marking.end;
    if (!marking.wantsNothing())
        setMark(marking);
}

void PatternDialog::setMark(std::optional<Marking> marking)
{
    if (!marking || marking->wantsNothing())
        m_sample->moveCursor(QTextCursor::Start);
    if (marking)
        m_marks[m_row] = std::move(*marking);
    else
        m_marks.erase(m_row);
    // She may only accept what she has seen.
    m_accept->setEnabled(false);
    std::exchange(m_stop, {}).request_stop();
    m_markingPause.start();
    showPart();
}

void PatternDialog::learn()
{
    Markings markings;
    for (const auto &mark : m_marks)
        markings.push_back(mark.second);
    m_learner.start([this, markings, texts = m_texts, stop = m_stop.get_token()] {
        const auto show = [this, stop, learnt = learnPattern(texts, markings, stop)] {
            if (!stop.stop_requested())
                showLearnt(learnt);
        };
        QMetaObject::invokeMethod(this, show, Qt::QueuedConnection);
    });
}

void PatternDialog::showLearnt(const Result<LearntPattern> &learnt)
{
    m_learnt = learnt ? *learnt : LearntPattern();
    RowResults results{{tr("Value"), tr("Part"), tr("Remark")}};
    int found = 0;
    int doubtful = 0;
    for (int row = 0; row < m_texts.size(); ++row) {
        const auto reading = learnt ? m_learnt.readings[size_t(row)] : LearntPattern::Match();
        RowResults::Cell part{m_texts[row].mid(reading.begin, reading.end - reading.begin), reading.doubt};
        found += part.text.isEmpty() ? 0 : 1;
        QString remark = reading.doubt;
        if (const auto mark = m_marks.find(row); mark != m_marks.end()) {
            part = {mark->second.part()};
            remark = mark->second.wantsNothing() ? tr("You said that it has none.") : tr("You marked it.");
        } else if (learnt && part.text.isEmpty()) {
            part = {tr("nothing"), tr("The pattern takes nothing here."), true};
        } else if (!remark.isEmpty()) {
            ++doubtful;
        }
        results.rows.push_back({{m_texts[row]}, part, {remark, {}, true}});
    }
    m_rows->showResults(std::move(results));

    QStringList verdict{
        learnt ? tr("A part is found in %1 of %n different value(s).", nullptr, int(m_texts.size())).arg(found)
               : learnt.error().message};
    if (doubtful > 0)
        verdict << tr("%n part(s) may be wrong.", nullptr, doubtful);
    m_verdict->setText(verdict.join(u' '));
    m_pattern->setText(m_learnt.pattern);
    m_pattern->setCursorPosition(0);
    m_accept->setEnabled(bool(learnt));
    showPart();
}

} // namespace sowl
