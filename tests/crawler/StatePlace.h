#pragma once

#include "crawler/state/Database.h"
#include "crawler/state/Packing.h"
#include "tests/support/PostgreSql.h"

#include <QDir>
#include <QRegularExpression>

namespace sowl {

/// Where a test keeps its state: in a folder, or with TEST_STATE=postgresql in a schema of its own.
class StatePlace
{
public:
    static bool isDatabase() { return qEnvironmentVariable("TEST_STATE") == u"postgresql"; }

    /// The tests of one program share it. To be called at their end too, with `ends`.
    static PostgreSql *server(bool ends = false)
    {
        static std::optional<PostgreSql> shared;
        if (ends)
            shared.reset();
        return ends ? nullptr : shared ? &*shared : &shared.emplace();
    }

    QString name() const { return isDatabase() ? server()->address(m_schema) : m_folder.filePath("state"); }

    /// `inPostgres` is needed only where it differs.
    void alter(const QString &statements, const QString &inPostgres = {}) const
    {
        if (isDatabase())
            server()->run(m_schema, inPostgres.isEmpty() ? statements : inPostgres);
        else
            Database(sqliteFile()).runScript(qPrintable(statements));
    }

    /// A fixture's folder holds an SQLite file, and a dump of the schema `version1` or the like.
    bool restore(const QString &fixture) const
    {
        if (!isDatabase())
            return QDir().mkdir(name()) && QFile::copy(fixture + "/state.sqlite", sqliteFile());
        QFile dump(fixture + "/state.sql");
        if (dump.open(QIODevice::ReadOnly))
            server()->run(m_schema, QString(dump.readAll()).replace(QRegularExpression("version\\d"), m_schema));
        return dump.isOpen();
    }

    int64_t rowsIn(const QString &table) const
    {
        const QString count = "SELECT count(*) FROM " + table;
        return isDatabase() ? server()->run(m_schema, count).toLongLong()
                            : Database(sqliteFile()).numberFrom(qPrintable(count));
    }

    /// All that the state holds, unpacked.
    QByteArray contents() const
    {
        QByteArray all;
        const auto addPacked = [&](std::string_view bytes) {
            all += QByteArray::fromStdString(unpacked(bytes).value());
        };
        const QString packed = "SELECT body FROM bodies UNION ALL SELECT record FROM results";
        if (isDatabase()) {
            for (const QByteArray &hex : server()->run(m_schema, packed).split('\n'))
                addPacked(QByteArray::fromHex(hex.mid(2)).toStdString());
            for (const QString table : {"facts", "pages", "crawl", "visits", "tidings"})
                all += server()->run(m_schema, "SET bytea_output = escape; TABLE " + table);
            return all;
        }
        Database(sqliteFile()).run(qPrintable(packed), {}, [&](const auto &row) { addPacked(row.text(0)); });
        for (const QFileInfo &info : QDir(name()).entryInfoList(QDir::Files)) {
            QFile file(info.filePath());
            file.open(QIODevice::ReadOnly);
            all += file.readAll();
        }
        return all;
    }

private:
    QString sqliteFile() const { return name() + "/state.sqlite"; }

    static inline int s_count = 0;
    QTemporaryDir m_folder;
    QString m_schema = "state" + QString::number(++s_count);
};

} // namespace sowl
