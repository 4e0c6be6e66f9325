#include "crawler/state/postgres/Connection.h"

#include "ontology/Handle.h"

#include <QDeadlineTimer>
#include <QtEndian>

#include <libpq-fe.h>

#include <array>
#include <thread>

namespace sowl::postgres {
namespace {

template<typename Number>
void appendNumber(std::string &bytes, Number number)
{
    bytes.resize(bytes.size() + sizeof number);
    qToBigEndian(number, bytes.data() + bytes.size() - sizeof number);
}

using namespace std::chrono_literals;
using Answer = Handle<PGresult, PQclear>;

constexpr auto longestOutage = 5min;
constexpr auto longestQuietOutage = 3s;
constexpr auto betweenAttempts = 100ms;
constexpr int oldestServer = 14'0000;
constexpr int binary = 1;

// The queue's tables swell and empty faster than statistics follow, and each statement has an index made for it.
constexpr const char *sessionSettings = "SET enable_seqscan = off; SET enable_bitmapscan = off; SET jit = off;"
                                        "SET plan_cache_mode = force_generic_plan; SET statement_timeout = 0;"
                                        "SET default_transaction_isolation = 'read committed';";

/// A lost connection, a deadlock, or a server that is going down.
bool mayPass(std::string_view sqlState)
{
    return sqlState.starts_with("08") || sqlState.starts_with("40") || sqlState.starts_with("57P");
}

} // namespace

Value::Value(int64_t number) : m_type(bigint)
{
    appendNumber(m_bytes, number);
}

Value Value::arrayOf(unsigned type, size_t size)
{
    Value array{std::string_view()};
    array.m_type = type == bigint ? bigintArray : byteaArray;
    // One dimension, no NULL, and indexes from 1.
    for (const uint32_t field : {1U, 0U, type, uint32_t(size), 1U})
        appendNumber(array.m_bytes, field);
    return array;
}

void Value::append(const Value &entry)
{
    appendNumber(m_bytes, uint32_t(entry.m_bytes.size()));
    m_bytes += entry.m_bytes;
}

int64_t Row::number(int column) const
{
    const std::string_view bytes = text(column);
    if (bytes.size() == sizeof(int64_t))
        return qFromBigEndian<int64_t>(bytes.data());
    return bytes.size() == sizeof(int32_t) ? qFromBigEndian<int32_t>(bytes.data()) : int64_t(bytes == "\1");
}

std::string_view Row::text(int column) const
{
    return {PQgetvalue(m_result, m_index, column), size_t(PQgetlength(m_result, m_index, column))};
}

Connection::Connection(Address address, StateObserver observer, Work onConnect)
    : m_address(std::move(address)), m_observer(std::move(observer)), m_onConnect(std::move(onConnect)),
      m_handle(nullptr, PQfinish)
{
}

void Connection::connect()
{
    // The timeouts bound the wait for a machine that is gone. They stand before `dbname`, so the address overrides
    // them.
    const std::array<const char *, 8> names{
        "fallback_application_name", "connect_timeout", "keepalives_idle", "keepalives_interval",
        "tcp_user_timeout",          "dbname",          "client_encoding"};
    const std::array<const char *, 8> values{"crowler", "10", "10", "5", "30000", m_address.uri.c_str(), "UTF8"};
    m_handle.reset(PQconnectdbParams(names.data(), values.data(), 1));
    if (PQstatus(m_handle.get()) != CONNECTION_OK)
        return fail(QString::fromUtf8(PQerrorMessage(m_handle.get())).simplified(), true);
    if (PQserverVersion(m_handle.get()) < oldestServer)
        return fail(Tr::tr("it needs PostgreSQL 14 or later"));
    m_wasReached = true;
    PQsetNoticeProcessor(
        m_handle.get(), [](void *, const char *) {}, nullptr);
    runScript(sessionSettings + ("SET search_path = \"" + m_address.schema + '"'));
    if (m_onConnect)
        m_onConnect(*this);
}

Failure Connection::attempt(const Work &work)
{
    const std::scoped_lock lock(m_mutex);
    const QDeadlineTimer deadline(longestOutage);
    QDeadlineTimer quiet(longestQuietOutage);
    while (!m_failure) {
        m_fault.reset();
        if (!m_handle)
            connect();
        const bool isInSession = !m_fault;
        if (isInSession)
            work(*this);
        if (!m_fault)
            break;
        const QString cause = *std::exchange(m_fault, {});
        if (!m_faultMayPass || !m_wasReached || deadline.hasExpired() || m_observer.isStopped())
            m_failure = cannotUseState(m_address.name, cause);
        if (isInSession)
            runScript("ROLLBACK");
        if (!isInSession || m_fault || m_failure) {
            m_handle.reset();
            m_prepared.clear();
        }
        if (!m_failure && quiet.hasExpired()) {
            m_observer.warn(Tr::tr("waiting for the state in %1: %2").arg(m_address.name, cause));
            quiet = QDeadlineTimer::Forever;
        }
        if (!m_failure)
            std::this_thread::sleep_for(betweenAttempts);
    }
    return m_failure;
}

void Connection::ask(const char *statement, Values values, const OnRow &onRow)
{
    // The failure stays, and the next save reports it.
    std::ignore = attempt([&](Connection &) { run(statement, values, onRow); });
}

Failure Connection::failure()
{
    const std::scoped_lock lock(m_mutex);
    return m_failure;
}

void Connection::fail(const QString &cause, bool mayPass)
{
    if (m_fault)
        return;
    m_fault = cause;
    m_faultMayPass = mayPass;
}

bool Connection::succeeded(const PGresult *result)
{
    const ExecStatusType status = PQresultStatus(result);
    if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK)
        return true;
    const char *sqlState = PQresultErrorField(result, PG_DIAG_SQLSTATE);
    const char *message = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    fail(QString::fromUtf8(message ? message : PQerrorMessage(m_handle.get())).simplified(),
         !sqlState || mayPass(sqlState) || PQstatus(m_handle.get()) != CONNECTION_OK);
    return false;
}

void Connection::runScript(const std::string &statements)
{
    if (!m_fault)
        succeeded(Answer(PQexec(m_handle.get(), statements.c_str())).get());
}

int64_t Connection::run(const char *statement, Values values, const OnRow &onRow)
{
    if (m_fault)
        return 0;
    assert(m_handle); // Only a `Work` runs statements.
    std::vector<Oid> types;
    std::vector<const char *> starts;
    std::vector<int> lengths;
    for (const Value &value : values) {
        types.push_back(value.type());
        starts.push_back(value.bytes().data());
        lengths.push_back(int(value.bytes().size()));
    }
    const int count = int(values.size());
    if (!m_prepared.contains(statement)) {
        const std::string name = 's' + std::to_string(m_prepared.size());
        if (!succeeded(Answer(PQprepare(m_handle.get(), name.c_str(), statement, count, types.data())).get()))
            return 0;
        m_prepared[statement] = name;
    }
    const std::vector<int> formats(values.size(), binary);
    const Answer answer(PQexecPrepared(m_handle.get(), m_prepared[statement].c_str(), count, starts.data(),
                                       lengths.data(), formats.data(), binary));
    if (!succeeded(answer.get()))
        return 0;
    for (int index = 0; onRow && index < PQntuples(answer.get()); ++index)
        onRow(Row(answer.get(), index));
    return QByteArray(PQcmdTuples(answer.get())).toLongLong();
}

int64_t Connection::numberFrom(const char *statement, Values values)
{
    int64_t number = 0;
    run(statement, values, [&](const Row &row) { number = row.number(0); });
    return number;
}

} // namespace sowl::postgres
