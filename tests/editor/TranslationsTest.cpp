#include "app/Translations.h"
#include "tests/editor/Editor.h"

#include <QDialogButtonBox>
#include <QDirIterator>
#include <QLabel>
#include <QMenuBar>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QTranslator>
#include <QXmlStreamReader>

using namespace sowl;

namespace {

struct Message
{
    QString context;
    QString source;
    QString comment;
    QStringList forms;
    bool isPlural = false;
    bool isFinished = true;
};

/// lupdate files some texts of `sowl` under `Tr`, and which ones depends on its version.
QString contextAtRunTime(const QString &scanned)
{
    return scanned == u"Tr" ? "sowl" : scanned;
}

QMap<QString, Message> readMessages(const QString &fileName)
{
    QFile file(fileName);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("cannot read %s", qPrintable(fileName));
    QMap<QString, Message> messages;
    Message message;
    for (QXmlStreamReader xml(&file); !xml.atEnd(); xml.readNext()) {
        if (xml.isEndElement() && xml.name() == u"message")
            messages[message.context + ": " + message.source + u' ' + message.comment] = message;
        if (!xml.isStartElement())
            continue;
        if (xml.name() == u"name")
            message.context = contextAtRunTime(xml.readElementText());
        else if (xml.name() == u"message")
            message = {.context = message.context, .isPlural = xml.attributes().hasAttribute("numerus")};
        else if (xml.name() == u"source")
            message.source = xml.readElementText();
        else if (xml.name() == u"comment")
            message.comment = xml.readElementText();
        else if (xml.name() == u"translation")
            message.isFinished = !xml.attributes().hasAttribute("type");
        if (xml.isStartElement() && xml.name() == (message.isPlural ? u"numerusform" : u"translation"))
            message.forms.append(xml.readElementText());
    }
    return messages;
}

/// What a translation must keep: placeholders, flags, file patterns, a mnemonic, and the dots that promise a dialog.
QStringList fixedPartsOf(const QString &text)
{
    static const QRegularExpression part(R"(%L?[\dn]|--[a-zA-Z-]+|\*\.\w+|\[\*\]|;;|&|…$)");
    QStringList parts;
    for (const QRegularExpressionMatch &match : part.globalMatch(text))
        parts.append(match.captured());
    parts.sort();
    return parts;
}

struct Output
{
    int status;
    QByteArray out;
    QString err;
};

Output run(const QString &program, const QStringList &arguments, const QString &locale = "en_US")
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("LANGUAGE");
    environment.insert("LC_ALL", locale + ".UTF-8");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(SOURCES);
    process.start(program, arguments);
    if (!process.waitForFinished(60'000))
        qFatal("%s does not end", qPrintable(program));
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

QByteArrayList sortedLines(const QByteArray &text)
{
    QByteArrayList lines = text.split('\n');
    std::ranges::sort(lines);
    return lines;
}

} // namespace

class TranslationsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    QMap<QString, Message> m_inSources;

private slots:
    void initTestCase()
    {
        const QString found = m_folder.filePath("found.ts");
        QCOMPARE(run(LUPDATE, QString(LUPDATE_ARGUMENTS).split(u' ') << "-ts" << found).status, 0);
        m_inSources = readMessages(found);
        QVERIFY(m_inSources.contains("sowl::MainWindow: &File "));
    }

    void cleanup()
    {
        qDeleteAll(qApp->findChildren<QTranslator *>());
        QLocale::setDefault(QLocale::English);
    }

    void everyTextIsTranslated_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("pluralForms");
        QTest::newRow("cs") << "cs" << 3;
        QTest::newRow("en") << "en" << 2;
    }

    void everyTextIsTranslated()
    {
        QFETCH(const QString, language);
        QFETCH(const int, pluralForms);
        installTranslations(language);
        const auto translated = readMessages(SOURCES "/translations/sowl_" + language + ".ts");
        QStringList faults;
        for (const Message &wanted : std::as_const(m_inSources)) {
            if (language == u"en" && !wanted.isPlural)
                continue;
            const QString key = wanted.context + ": " + wanted.source + u' ' + wanted.comment;
            const Message message = translated.value(key);
            const auto keepsParts = [&](const QString &form) {
                return fixedPartsOf(form) == fixedPartsOf(wanted.source);
            };
            const QString shown = QCoreApplication::translate(
                qUtf8Printable(wanted.context), qUtf8Printable(wanted.source), qUtf8Printable(wanted.comment), 1);
            if (!message.isFinished || message.forms.contains(QString())
                || message.forms.size() != (wanted.isPlural ? pluralForms : 1))
                faults.append("missing or unfinished: " + key);
            else if (!std::ranges::all_of(message.forms, keepsParts))
                faults.append("other placeholders, flags or mnemonics: " + key);
            else if (shown != QString(message.forms.first()).replace("%n", "1").replace("%Ln", "1"))
                faults.append("not found at run time: " + key);
        }
        for (const QString &fault : std::as_const(faults))
            qWarning().noquote() << fault;
        QVERIFY2(faults.isEmpty(), "run ./dev build update_translations, and fill in what is unfinished");
    }

    /// Without Q_OBJECT, `tr` would look under the name of a base class.
    void everyContextIsAClassWithItsOwnTr()
    {
        QString headers;
        for (const char *folder : {SOURCES "/app", SOURCES "/browser", SOURCES "/editor"}) {
            for (QDirIterator files(folder, {"*.h"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
                QFile file(files.next());
                QVERIFY(file.open(QIODevice::ReadOnly));
                headers += file.readAll();
            }
        }
        QSet<QString> contexts;
        for (const Message &message : std::as_const(m_inSources))
            contexts.insert(message.context);
        for (const QString &context : contexts - QSet<QString>{"sowl", "RenderViewContextMenuQt"}) {
            const QRegularExpression declaration("class " + context.section("::", 1) + R"( :[^{;]*\{\s*Q_OBJECT)");
            QVERIFY2(context.startsWith(u'Q') || headers.contains(declaration), qPrintable(context));
        }
    }

    void crowlerSpeaksTheSystemsLanguage()
    {
        const QString help = run(CROWLER, {"--help"}, "cs_CZ").out;
        QVERIFY2(help.contains("Použití:") && help.contains("Scénář, který se má spustit."), qPrintable(help));
        QVERIFY(run(CROWLER, {}, "cs_CZ").err.startsWith("chyba: chybí --scenario FILE"));
        QVERIFY(run(CROWLER, {}, "de_DE").err.startsWith("error: --scenario FILE is missing"));
    }

    void theLanguageDoesNotChangeTheRdf_data()
    {
        QTest::addColumn<QString>("scenario");
        QTest::newRow("people") << EXAMPLES "/people/people.sowl";
        QTest::newRow("accidents") << EXAMPLES "/accidents/accidents.sowl";

        QFile page(m_folder.filePath("page.html"));
        QFile scenario(m_folder.filePath("scripted.sowl"));
        QVERIFY(page.open(QIODevice::WriteOnly) && scenario.open(QIODevice::WriteOnly));
        page.write("<p><script>document.write([navigator.language, (1234.5).toLocaleString(), "
                   "new Date(2020, 2, 4).toLocaleDateString()].join(' '))</script>");
        scenario.write("{ontology: {base: 'http://example.org/'}, call-template: {command: 'call-template', name: 'a', "
                       "url: 'page.html'}, templates: [{name: 'a', engine: 'browser', steps: [{command: 'onto-elem', "
                       "typeof: 'Note', selector: 'p', steps: [{command: 'value-of', property: 'text', selector: "
                       "'.'}]}]}]}");
        QTest::newRow("a page that asks the browser for its language") << scenario.fileName();
    }

    void theLanguageDoesNotChangeTheRdf()
    {
        QFETCH(const QString, scenario);
        const QStringList arguments{"--scenario", scenario, "--format", "ntriples", "--no-declarations"};
        const Output english = run(CROWLER, arguments);
        QVERIFY2(english.status == 0 && english.out.contains('"'), qPrintable(english.err));
        QCOMPARE(sortedLines(run(CROWLER, arguments, "cs_CZ").out), sortedLines(english.out));
    }

    void theChosenLanguageHoldsAtTheNextStart()
    {
        // The real editor keeps its settings under its own name.
        QCoreApplication::setApplicationName("sowl");
        const Editor editor;
        QVERIFY(editor.action("As the System")->isChecked());
        QVERIFY(run(SOWL, {"--help"}, "cs_CZ").out.contains("propojená data"));
        for (const auto &[name, system, words] :
             {std::tuple("Čeština", "en_US", "propojená data"), {"English", "cs_CZ", "linked data"}}) {
            editor.action(name)->trigger();
            QSettings().sync();
            QVERIFY2(run(SOWL, {"--help"}, system).out.contains(words), name);
        }
        QCOMPARE(editor.status(), "The language changes when SOWL starts again.");
    }

    void theWindowIsCzech()
    {
        installTranslations("cs");
        Editor editor;
        QCOMPARE(editor.window.menuBar()->actions().first()->text(), "&Soubor");
        QCOMPARE(editor.window.page().view().pageAction(QWebEnginePage::Reload)->text(), "Načíst znovu");
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).button(QDialogButtonBox::Cancel)->text().remove(u'&'),
                 "Zrušit");
        editor.site.serve("/", "<p>Ema<p>Kim");
        editor.openScenario("{command: 'onto-elem', typeof: 'ex:Book', selector: 'p', steps: [{command: 'value-of', "
                            "property: 'ex:name', selector: '.'}]}");
        editor.action("Náhled")->trigger();
        const auto *progress = editor.part<QLabel>("progress");
        QTRY_VERIFY2_WITH_TIMEOUT(progress->text().startsWith("Náhled: 1 stránka, "), qPrintable(progress->text()),
                                  30'000);
    }
};

EDITOR_TEST_MAIN(TranslationsTest)
#include "TranslationsTest.moc"
