#pragma once

#include "crawler/state/CrawlState.h"
#include "crawler/state/postgres/Address.h"
#include "crawler/state/postgres/Values.h"

#include <unordered_map>

struct pg_conn;

namespace sowl::postgres {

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
    void disconnect();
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
