#include "editor/panels/form/Inputs.h"

#include "editor/panels/common/Controls.h"
#include "editor/panels/form/InputOrder.h"
#include "ontology/Ranges.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QWheelEvent>

#include <list>

namespace sowl {
namespace {

constexpr int spacing = 3;

/// Completes the last word.
class WordCompleter : public QCompleter
{
public:
    using QCompleter::QCompleter;

    QStringList splitPath(const QString &path) const override { return {path.section(u' ', -1)}; }
    QString pathFromIndex(const QModelIndex &index) const override
    {
        const auto *line = qobject_cast<QLineEdit *>(widget());
        const QString typed = line ? line->text() : QString();
        return typed.left(typed.lastIndexOf(u' ') + 1) + QCompleter::pathFromIndex(index);
    }
};

/// Scrolling through a form must not change what passes under the pointer.
template<typename Input>
class Unscrollable : public Input
{
public:
    Unscrollable() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

QLineEdit *makeLine(const QString &text, QCompleter *completer, const std::function<void(const QString &)> &changed)
{
    auto *line = new QLineEdit;
    line->setMaxLength(INT_MAX);
    line->setText(text);
    line->setCursorPosition(0);
    completer->setParent(line);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    line->setCompleter(completer);
    QObject::connect(line, &QLineEdit::textChanged, line, changed);
    return line;
}

class ListInput : public QWidget
{
public:
    ListInput(const Json &value, Setter set, const Json &blank, InputMaker makeEntry)
        : m_set(std::move(set)), m_makeEntry(std::move(makeEntry)), m_rows(tight(new QVBoxLayout(this), spacing))
    {
        auto *add = new QToolButton;
        add->setText(Tr::tr("Add"));
        namePart(add, add->text());
        m_rows->addWidget(add);
        connect(add, &QToolButton::clicked, this, [this, blank] {
            focusInput(addRow(blank));
            arrangeInputs(this);
            report();
        });
        forEachOf(value, {}, [this](const Json &entry, const Path &) { addRow(entry); });
    }

private:
    QWidget *addRow(const Json &value)
    {
        const auto entry = m_entries.insert(m_entries.end(), value);
        QWidget *input = m_makeEntry(value, [this, entry](const Json &changed) {
            *entry = changed;
            report();
        });
        auto *row = new QWidget;
        auto *remove = new QToolButton;
        remove->setText("×");
        remove->setAutoRaise(true);
        remove->setToolTip(Tr::tr("Remove"));
        namePart(remove, remove->toolTip());
        connect(remove, &QToolButton::clicked, this, [this, row, entry] {
            row->hide();
            m_rows->removeWidget(row);
            row->deleteLater();
            for (int index = 0; index + 1 < m_rows->count(); ++index)
                nameRow(index);
            arrangeInputs(this);
            m_entries.erase(entry);
            report();
        });
        auto *layout = tight(new QHBoxLayout(row), spacing);
        layout->addWidget(input, 1);
        layout->addWidget(remove, 0, Qt::AlignTop);
        m_rows->insertWidget(m_rows->count() - 1, row);
        nameRow(m_rows->count() - 2);
        return input;
    }

    void nameRow(int index) { namePart(m_rows->itemAt(index)->widget(), Tr::tr("entry %1").arg(index + 1)); }
    void report() const { m_set(Json(Json::array_t(m_entries.begin(), m_entries.end()))); }

    Setter m_set;
    InputMaker m_makeEntry;
    QVBoxLayout *m_rows;
    std::list<Json> m_entries;
};

class VariantInput : public QWidget
{
public:
    VariantInput(Json value, Setter set, std::vector<Variant> variants, int current)
        : m_value(std::move(value)), m_set(std::move(set)), m_variants(std::move(variants)),
          m_layout(tight(new QGridLayout(this), spacing))
    {
        auto *box = new Unscrollable<QComboBox>;
        for (const Variant &variant : m_variants)
            box->addItem(variant.name);
        box->setCurrentIndex(current);
        namePart(box, Tr::tr("kind"));
        m_layout->addWidget(box, 0, 0);
        m_layout->setColumnStretch(1, 1);
        showVariant(m_variants[current]);
        connect(box, &QComboBox::currentIndexChanged, this, [this](int chosen) {
            m_value = m_variants[chosen].convert(m_value);
            showVariant(m_variants[chosen]);
            arrangeInputs(this);
            m_set(m_value);
        });
    }

private:
    void showVariant(const Variant &variant)
    {
        delete m_input;
        m_input = variant.makeInput(m_value, [this](const Json &changed) { m_set(m_value = changed); });
        if (variant.isTall)
            m_layout->addWidget(m_input, 1, 0, 1, 2);
        else
            m_layout->addWidget(m_input, 0, 1);
    }

    Json m_value;
    Setter m_set;
    std::vector<Variant> m_variants;
    QGridLayout *m_layout;
    QWidget *m_input = nullptr;
};

} // namespace

QString shownText(const Json &value)
{
    if (value.is_null())
        return {};
    return toQt(value.is_string() ? value.get<std::string>() : value.dump());
}

Json entryOrList(const Json &list)
{
    if (list.empty())
        return {};
    return list.size() == 1 ? list[0] : list;
}

QLineEdit *makeTextInput(const Json &value, const Setter &set, const QStringList &completions)
{
    return makeLine(shownText(value), new QCompleter(completions),
                    [set](const QString &text) { set(text.toStdString()); });
}

QLineEdit *makeWordsInput(const Json &value, const Setter &set, const QStringList &completions)
{
    QStringList shown;
    forEachOf(value, {}, [&](const Json &word, const Path &) { shown.append(shownText(word)); });
    return makeLine(shown.join(u' '), new WordCompleter(completions), [set](const QString &text) {
        const QStringList words = text.simplified().split(u' ', Qt::SkipEmptyParts);
        set(entryOrList(transformed<Json::array_t>(words, &QString::toStdString)));
    });
}

QWidget *makeScriptInput(const Json &value, const Setter &set)
{
    auto *text = new QPlainTextEdit(shownText(value));
    text->setTabChangesFocus(true);
    text->setFixedHeight(6 * text->fontMetrics().lineSpacing());
    QObject::connect(text, &QPlainTextEdit::textChanged, text, [text, set] { set(text->toPlainText().toStdString()); });
    return text;
}

QWidget *makeChoiceInput(const Json &value, const Setter &set, QStringList choices)
{
    choices.prepend({});
    if (!choices.contains(shownText(value)))
        choices.append(shownText(value));
    auto *box = new Unscrollable<QComboBox>;
    box->addItems(choices);
    box->setCurrentText(shownText(value));
    QObject::connect(box, &QComboBox::currentTextChanged, box, [set](const QString &text) { set(text.toStdString()); });
    return box;
}

QWidget *makeFlagInput(const Json &value, const Setter &set, const QString &text)
{
    auto *box = new QCheckBox(text);
    box->setChecked(value == true);
    QObject::connect(box, &QCheckBox::toggled, box, [set](bool on) { set(on ? Json(true) : Json()); });
    return box;
}

QWidget *makeCountInput(const Json &value, const Setter &set)
{
    auto *box = new Unscrollable<QSpinBox>;
    box->setMaximum(INT_MAX);
    box->setSpecialValueText(Tr::tr("no limit"));
    box->setValue(shownText(value).toInt());
    QObject::connect(box, &QSpinBox::valueChanged, box,
                     [set](int count) { set(count > 0 ? Json(unsigned(count)) : Json()); });
    return box;
}

QWidget *makeListInput(const Json &value, const Setter &set, const Json &blank, const InputMaker &makeEntry)
{
    return new ListInput(value, set, blank, makeEntry);
}

QWidget *makePairInput(const Json &pair, const Setter &set, const InputMaker &makeFirst, const InputMaker &makeSecond)
{
    auto *row = new QWidget;
    auto *layout = tight(new QHBoxLayout(row), spacing);
    const auto state = std::make_shared<Json>(pair);
    for (const size_t index : {0, 1}) {
        QWidget *input = (index == 0 ? makeFirst : makeSecond)(pair[index], [state, set, index](const Json &changed) {
            (*state)[index] = changed;
            set(*state);
        });
        layout->addWidget(input, int(index) + 1, Qt::AlignTop);
    }
    return row;
}

QWidget *makeVariantInput(const Json &value, const Setter &set, std::vector<Variant> variants, int current)
{
    return new VariantInput(value, set, std::move(variants), current);
}

} // namespace sowl
