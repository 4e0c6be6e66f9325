#include "editor/panels/harvest/EntryDialog.h"

#include "crawler/harvest/own/ExtractorSettings.h"
#include "ontology/Ranges.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace sowl {

void setEntryKey(Json &entry, const std::string &key, const Json &value)
{
    const Json usual = member(withDefaults({{"name", key == "name" ? "" : textOf(entry, "name")}}), key);
    if (value == usual || (usual.is_null() && (value == "" || value == false || value.empty())))
        entry.erase(key);
    else
        entry[key] = value;
}

EntryDialog::EntryDialog(Json entry, const QString &settingsFile, Check check, QWidget *parent)
    : QDialog(parent), m_entry(std::move(entry)), m_folder(QFileInfo(settingsFile).dir()), m_check(std::move(check)),
      m_isProgram(withDefaults(m_entry).contains("program"))
{
    setWindowTitle(tr("Extractor"));
    setMinimumWidth(620);
    const bool isShipped = !shippedEntry(textOf(m_entry, "name")).is_null();
    addLine(tr("&Name"), "name")->setEnabled(!isShipped);
    if (!isShipped) {
        addKind();
        addScenarioFields();
    }
    addProgramFields();

    auto *types = withName(new QLineEdit(textsOf(withDefaults(m_entry), "types").join(u' ')), "types");
    types->setCursorPosition(0);
    types->setPlaceholderText(tr("any type, or such as %1").arg("application/pdf image/*"));
    connect(types, &QLineEdit::textChanged, this, [this](const QString &text) {
        const QStringList listed = text.split(QRegularExpression("[\\s,]"), Qt::SkipEmptyParts);
        setEntryKey(m_entry, "types", transformed<Json::array_t>(listed, &QString::toStdString));
    });
    m_form->addRow(tr("&Media types"), types);
    addLine(tr("&URL pattern"), "url", tr("any address, or such as %1").arg(R"(^https://example\.org/item/(\d+))"));
    addFlag(tr("Once it has found something, &later ones do not run"), "last");

    m_form->addRow(m_message);
    m_form->addRow(makeDialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    showKind();
}

QLineEdit *EntryDialog::addLine(const QString &label, const std::string &key, const QString &example)
{
    auto *line = withName(new QLineEdit(toQt(textOf(m_entry, key))), toQt(key));
    line->setPlaceholderText(example);
    connect(line, &QLineEdit::textChanged, this,
            [this, key](const QString &text) { setEntryKey(m_entry, key, text.trimmed().toStdString()); });
    m_form->addRow(label, line);
    return line;
}

QWidget *EntryDialog::addFlag(const QString &text, const std::string &key)
{
    auto *box = withName(new QCheckBox(text), toQt(key));
    box->setChecked(flagOf(withDefaults(m_entry), key));
    connect(box, &QCheckBox::toggled, this, [this, key](bool isOn) { setEntryKey(m_entry, key, isOn); });
    m_form->addRow(QString(), box);
    return box;
}

void EntryDialog::addKind()
{
    auto *kind = new QComboBox;
    kind->addItems({tr("A scenario"), tr("A program that prints RDF")});
    kind->setCurrentIndex(m_isProgram);
    connect(kind, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_isProgram = index == 1;
        showKind();
    });
    m_form->addRow(tr("&Kind"), kind);
}

void EntryDialog::addScenarioFields()
{
    QLineEdit *file = addLine(tr("&Scenario"), "scenario");
    QAction *browse = file->addAction(style()->standardIcon(QStyle::SP_DirOpenIcon), QLineEdit::TrailingPosition);
    browse->setText(tr("Choose a Scenario"));
    connect(browse, &QAction::triggered, this, [this, file, browse] {
        const QString start = file->text().isEmpty() ? QString() : m_folder.absoluteFilePath(file->text());
        const QString name = QFileDialog::getOpenFileName(this, browse->text(), start, tr("Scenarios (*.sowl *.json)"));
        if (!name.isEmpty())
            file->setText(name);
    });
    QWidget *secondPass =
        addFlag(tr("Second &pass: run it for each harvested IRI that fits the pattern"), "second-pass");
    QLineEdit *address = addLine(tr("Page to &read"), "address", tr("$0 is the IRI; $1 is the pattern's first group"));
    address->setEnabled(flagOf(m_entry, "second-pass"));
    connect(static_cast<QCheckBox *>(secondPass), &QCheckBox::toggled, address, &QWidget::setEnabled);
    m_scenarioFields = {file, secondPass, address};
}

void EntryDialog::addProgramFields()
{
    const Json full = withDefaults(m_entry);
    const QStringList words = textsOf(full, "program");
    auto *program = withName(new QLineEdit(words.value(0)), "program");
    auto *arguments = withName(new QPlainTextEdit(words.mid(1).join(u'\n')), "arguments");
    arguments->setTabChangesFocus(true);
    arguments->setMaximumHeight(fontMetrics().lineSpacing() * 6);
    arguments->setPlaceholderText(
        tr("One to a line. {url} is the address. {file} is the document, which otherwise comes on standard input."));
    const auto setWords = [this, program, arguments] {
        const QStringList rest = arguments->toPlainText().split(u'\n', Qt::SkipEmptyParts);
        setEntryKey(m_entry, "program",
                    transformed<Json::array_t>(QStringList(program->text().trimmed()) + rest, &QString::toStdString));
    };
    connect(program, &QLineEdit::textChanged, this, setWords);
    connect(arguments, &QPlainTextEdit::textChanged, this, setWords);

    auto *timeout = new QDoubleSpinBox;
    timeout->setDecimals(1);
    timeout->setRange(0.1, 100'000);
    timeout->setValue(full["timeout"].get<double>());
    connect(timeout, &QDoubleSpinBox::valueChanged, this,
            [this](double seconds) { setEntryKey(m_entry, "timeout", seconds); });
    m_form->addRow(tr("&Program"), program);
    m_form->addRow(tr("&Arguments"), arguments);
    m_form->addRow(tr("&Time limit in seconds"), timeout);
    m_programFields = {program, arguments, timeout};
}

void EntryDialog::showKind()
{
    for (QWidget *field : m_scenarioFields + m_programFields)
        m_form->setRowVisible(field, m_programFields.contains(field) == m_isProgram);
    adjustSize();
}

Json EntryDialog::entry() const
{
    Json entry = m_entry;
    if (m_isProgram) {
        entry.erase("scenario");
        entry.erase("second-pass");
    } else {
        entry.erase("program");
    }
    if (!flagOf(entry, "second-pass"))
        entry.erase("address");
    return entry;
}

void EntryDialog::accept()
{
    const Failure failure = m_entry.contains("name") ? m_check(entry()) : Error{tr("it needs a name")};
    if (failure)
        m_message->setText(tr("This cannot run yet: %1").arg(failure->message));
    else
        QDialog::accept();
}

} // namespace sowl
