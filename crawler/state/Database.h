#pragma once

#include "crawler/base/Digest.h"
#include "ontology/Result.h"

#include <functional>
#include <initializer_list>
#include <memory>

struct sqlite3_stmt;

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

        int64_t number(int column) const;
        std::string_view text(int column) const;
        Digest digest(int column) const;

    private:
        sqlite3_stmt *m_statement;
    };

    explicit Database(const QString &fileName);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    void runScript(const std::string &statements);
    /// `statement` must be a literal, since it is prepared once.
    void run(const char *statement, Values values = {}, const std::function<void(const Row &)> &onRow = {});
    /// The first column of the last row, or 0.
    int64_t numberFrom(const char *statement, Values values = {});
    int64_t lastInsertedId() const;

    const Failure &failure() const { return m_failure; }

private:
    struct Connection;

    bool succeeded(int code);

    std::unique_ptr<Connection> m_connection;
    Failure m_failure;
};

} // namespace sowl
