#pragma once

#include "tests/support/TestServer.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace sowl {

inline const QByteArray earlier = "# An earlier result.\n";
inline const QByteArray adaTriple = "<http://test.example/s> <http://test.example/name> \"Ada Č\" .\n";
inline const QString readNames = "{command: 'value-of', property: 'name', selector: 'p'}";

/// The program in a folder of its own, with a site and an earlier result in `out.nt`.
struct Crowler
{
    explicit Crowler(const QString &steps = readNames)
    {
        site.serve("/", "<p>Ada Č");
        write("out.nt", earlier);
        write(
            "s.sowl",
            QString(
                "{name: 'staff', ontology: {base: 'http://test.example/'}, call-template: {name: 'init', url: '%1'},\n"
                "templates: [{name: 'init', steps: [{command: 'onto-elem', about: 's', steps: [\n%2]}]}]}")
                .arg(site.url(), steps)
                .toUtf8());
        process.setWorkingDirectory(folder.path());
    }

    void write(const QString &name, const QByteArray &bytes) const
    {
        QFile file(folder.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }

    QByteArray read(const QString &name) const
    {
        QFile file(folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    void start(const QString &arguments)
    {
        synchronise();
        process.start(CROWLER, QProcess::splitCommand("--scenario s.sowl --delay 0 " + arguments));
    }

    /// The exit status.
    int finish()
    {
        const bool hasEnded = process.waitForFinished() || process.state() == QProcess::NotRunning;
        synchronise();
        output = process.readAllStandardOutput();
        messages = QString::fromUtf8(process.readAllStandardError()).split(u'\n', Qt::SkipEmptyParts);
        return hasEnded && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    int run(const QString &arguments)
    {
        start(arguments);
        return finish();
    }

    bool leftAllAsItWas() const
    {
        return read("out.nt") == earlier && QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size() == 2;
    }

    /// Shows ThreadSanitizer the order between a test and its handlers, which only the other process makes.
    void synchronise() const { std::ignore = site.requests(); }

    TestServer site;
    QTemporaryDir folder;
    QProcess process;
    QByteArray output;
    QStringList messages;
};

} // namespace sowl
