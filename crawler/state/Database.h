#pragma once

#include "crawler/state/Packing.h"
#include "ontology/Handle.h"
#include "ontology/Result.h"

#include <sqlite3.h>

#include <functional>
#include <unordered_map>

namespace sowl {

/// A connection to SQLite, for one thread at a time. After its first failure it does nothing more.
class Database
{
public:
    struct Bytes
    {
        std::string_view bytes;
    };
    using Value = std::variant<int64_t, std::string_view, Bytes, Digest>;
    using Values = std::initializer_list<Value>;

    /// What it gives is valid until the next row.
    class Row
    {
    public:
        explicit Row(sqlite3_stmt *statement) : m_statement(statement) {}

        int64_t number(int column) const { return sqlite3_column_int64(m_statement, column); }
        std::string_view text(int column) const;
        Digest digest(int column) const { return digestOfBytes(text(column)); }

    private:
        sqlite3_stmt *m_statement;
    };

    using OnRow = std::function<void(const Row &)>;

    explicit Database(const QString &fileName);

    void runScript(const std::string &statements);
    /// `statement` must be a literal, since it is prepared once.
    void run(const char *statement, Values values = {}, const OnRow &onRow = {});
    /// The first column of the last row, or 0.
    int64_t numberFrom(const char *statement, Values values = {});
    int64_t lastInsertedId() const { return sqlite3_last_insert_rowid(m_handle.get()); }
    bool isInTransaction() const { return sqlite3_get_autocommit(m_handle.get()) == 0; }

    const Failure &failure() const { return m_failure; }

private:
    void check(int code);

    Handle<sqlite3, sqlite3_close> m_handle;
    std::unordered_map<const char *, Handle<sqlite3_stmt, sqlite3_finalize>> m_statements;
    Failure m_failure;
};

} // namespace sowl
