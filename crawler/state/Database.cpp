#include "crawler/state/Database.h"

namespace sowl {
namespace {

int bindValue(sqlite3_stmt *statement, int place, const Database::Value &value)
{
    // SQLite takes a null pointer for NULL.
    const auto start = [](std::string_view bytes) { return bytes.empty() ? "" : bytes.data(); };
    if (const auto *number = std::get_if<int64_t>(&value))
        return sqlite3_bind_int64(statement, place, *number);
    if (const auto *text = std::get_if<std::string_view>(&value))
        return sqlite3_bind_text64(statement, place, start(*text), text->size(), SQLITE_STATIC, SQLITE_UTF8);
    if (const auto *blob = std::get_if<Database::Bytes>(&value))
        return sqlite3_bind_blob64(statement, place, start(blob->bytes), blob->bytes.size(), SQLITE_STATIC);
    const std::string digest = bytesOfDigest(std::get<Digest>(value));
    return sqlite3_bind_blob64(statement, place, digest.data(), digest.size(), SQLITE_TRANSIENT);
}

} // namespace

std::string_view Database::Row::text(int column) const
{
    const auto *start = static_cast<const char *>(sqlite3_column_blob(m_statement, column));
    return {start, size_t(sqlite3_column_bytes(m_statement, column))};
}

Database::Database(const QString &fileName)
{
    sqlite3 *handle = nullptr;
    const int code = sqlite3_open_v2(fileName.toUtf8().constData(), &handle,
                                     SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
    m_handle.reset(handle);
    check(code);
}

void Database::check(int code)
{
    if (m_failure || code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE)
        return;
    m_failure = Error{QString::fromUtf8(sqlite3_errmsg(m_handle.get()))};
    // A full disk may be no more than an "I/O error" to SQLite.
    if (const int cause = sqlite3_system_errno(m_handle.get()); code == SQLITE_IOERR && cause != 0)
        m_failure->message += QLatin1String(" (%1)").arg(qt_error_string(cause));
}

void Database::runScript(const std::string &statements)
{
    if (!m_failure)
        check(sqlite3_exec(m_handle.get(), statements.c_str(), nullptr, nullptr, nullptr));
}

void Database::run(const char *statement, Values values, const OnRow &onRow)
{
    auto &prepared = m_statements[statement];
    if (!prepared && !m_failure) {
        sqlite3_stmt *made = nullptr;
        check(sqlite3_prepare_v3(m_handle.get(), statement, -1, SQLITE_PREPARE_PERSISTENT, &made, nullptr));
        prepared.reset(made);
    }
    for (int place = 0; const Value &value : values) {
        if (!m_failure)
            check(bindValue(prepared.get(), ++place, value));
    }
    if (m_failure)
        return;
    int code = 0;
    while ((code = sqlite3_step(prepared.get())) == SQLITE_ROW) {
        if (onRow)
            onRow(Row(prepared.get()));
    }
    check(code);
    sqlite3_reset(prepared.get());
}

int64_t Database::numberFrom(const char *statement, Values values)
{
    int64_t number = 0;
    run(statement, values, [&](const Row &row) { number = row.number(0); });
    return number;
}

} // namespace sowl
