#pragma once

#include "crawler/state/CrawlState.h"
#include "crawler/state/Packing.h"
#include "crawler/state/postgres/Address.h"

#include <unordered_map>

struct pg_conn;
struct pg_result;

namespace sowl::postgres {

/// What goes into a statement, in PostgreSQL's binary format. All numbers are `bigint`. All texts are `bytea`, since
/// those from pages may hold any bytes.
class Value
{
public:
    Value(int64_t number);
    Value(std::string_view text) : m_bytes(text) {}
    Value(const std::string &text) : m_bytes(text) {}
    Value(const Digest &digest) : m_bytes(bytesOfDigest(digest)) {}

    /// An array with one entry for each of `rows`.
    template<typename Rows, typename Field = std::identity>
    static Value column(const Rows &rows, Field field = {})
    {
        using Entry = std::remove_cvref_t<std::invoke_result_t<Field, std::ranges::range_reference_t<const Rows>>>;
        Value array = arrayOf(std::is_integral_v<Entry> ? bigint : bytea, std::ranges::size(rows));
        for (const auto &row : rows)
            array.append(std::invoke(field, row));
        return array;
    }

    unsigned type() const { return m_type; }
    const std::string &bytes() const { return m_bytes; }

private:
    // The ids of `pg_type`, which never change.
    static constexpr unsigned bytea = 17;
    static constexpr unsigned bigint = 20;
    static constexpr unsigned byteaArray = 1001;
    static constexpr unsigned bigintArray = 1016;

    static Value arrayOf(unsigned type, size_t size);
    void append(const Value &entry);

    unsigned m_type = bytea;
    std::string m_bytes;
};

/// What it gives is valid until its statement returns. NULL is 0, or empty.
class Row
{
public:
    Row(const pg_result *result, int index) : m_result(result), m_index(index) {}

    /// Of any integer, or a boolean.
    int64_t number(int column) const;
    std::string_view text(int column) const;
    Digest digest(int column) const { return digestOfBytes(text(column)); }

private:
    const pg_result *m_result;
    int m_index;
};

/// A connection to a state's schema, which outlasts a restart of the server. Any thread may call `attempt`.
class Connection
{
public:
    using Work = std::function<void(Connection &)>;
    using Values = std::initializer_list<Value>;
    using OnRow = std::function<void(const Row &)>;

    /// `onConnect` runs first in each session.
    Connection(Address address, StateObserver observer, Work onConnect = {});
    Q_DISABLE_COPY_MOVE(Connection)

    /// Does `work` again after a fault that may pass, so it must be safe to repeat, even once it has committed. The
    /// server gets five minutes to come back, unless it was never reached. After a failure nothing more is done.
    Failure attempt(const Work &work);
    /// For a statement that needs no other.
    void ask(const char *statement, Values values, const OnRow &onRow = {});
    Failure failure();
    const Address &address() const { return m_address; }

    // These are for a `Work`. After a fault they do nothing until the next attempt.
    void runScript(const std::string &statements);
    /// `statement` must be a literal, since it is prepared once. Gives the number of rows that it read or changed.
    int64_t run(const char *statement, Values values = {}, const OnRow &onRow = {});
    /// The first column of the last row, or 0.
    int64_t numberFrom(const char *statement, Values values = {});
    void fail(const QString &cause, bool mayPass = false);
    bool hasFault() const { return m_fault.has_value(); }

private:
    void connect();
    bool succeeded(const pg_result *result);

    const Address m_address;
    const StateObserver m_observer;
    const Work m_onConnect;

    std::mutex m_mutex; ///< Guards all below.
    std::unique_ptr<pg_conn, void (*)(pg_conn *)> m_handle;
    std::unordered_map<const char *, std::string> m_prepared;
    bool m_wasReached = false;
    std::optional<QString> m_fault;
    bool m_faultMayPass = false;
    Failure m_failure;
};

} // namespace sowl::postgres
