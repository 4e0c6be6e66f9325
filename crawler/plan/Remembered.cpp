#include "crawler/plan/Remembered.h"

#include "crawler/base/Json.h"
#include "crawler/base/Problem.h"
#include "crawler/base/Spellings.h"
#include "crawler/base/Spool.h"
#include "crawler/plan/Secrets.h"
#include "ontology/Iri.h"
#include "ontology/TextScan.h"

namespace sowl {
namespace {

/// A shorter one may stand in data by chance.
constexpr size_t shortestSecret = 6;
constexpr size_t leastInWord = 12;
/// An answer may be to a request with an earlier value.
constexpr size_t mostKeptSecrets = 4;

std::string spelled(const std::string &value, RememberedValues::Place place, bool isInQuery)
{
    using enum RememberedValues::Place;
    if (place == Json) {
        const std::string quoted = sowl::Json(value).dump(-1, ' ', false, sowl::Json::error_handler_t::replace);
        return quoted.substr(1, quoted.size() - 2);
    }
    if (place == Address && !isInQuery)
        return QByteArray::fromStdString(value).toPercentEncoding("/:=,").toStdString();
    return place == Plain ? value : percentEncode(value);
}

} // namespace

RememberedValues::RememberedValues(Remembering remembering)
    : m_headers(std::move(remembering.headers)), m_values(std::move(remembering.values))
{
    for (const auto &[name, value] : m_values)
        noteSecret(name, value);
}

void RememberedValues::noteSecret(const std::string &name, const std::string &value)
{
    std::vector<std::string> &secrets = m_secrets[name];
    if (value.size() < shortestSecret || contains(secrets, value) || !contains(secretsIn(name, value), value))
        return;
    secrets.push_back(value);
    if (secrets.size() > mostKeptSecrets)
        secrets.erase(secrets.begin());
}

Failure RememberedValues::set(const std::string &name, const std::string &value, const std::string &origin)
{
    if (std::ranges::any_of(value, [](unsigned char c) { return c < ' '; }))
        return Error{Tr::tr("a value with a line break or a control character is not remembered")};
    const std::scoped_lock lock(m_mutex);
    ++m_generation;
    m_origins.insert(origin);
    // The page has given the value that is known, and so has its mark.
    if (holds(value, markOfVariable(name)))
        return {};
    m_values[name] = value;
    noteSecret(name, value);
    return {};
}

uint64_t RememberedValues::generation() const
{
    const std::scoped_lock lock(m_mutex);
    return m_generation;
}

bool RememberedValues::cameFrom(const std::string &origin) const
{
    const std::scoped_lock lock(m_mutex);
    return m_origins.contains(origin);
}

Result<std::string> RememberedValues::filled(std::string text, Place place) const
{
    const std::scoped_lock lock(m_mutex);
    for (const auto &[name, value] : m_values) {
        const std::string mark = markOfVariable(name);
        for (size_t at = 0; (at = text.find(mark, at)) != text.npos;) {
            if (value.empty())
                return Error{Tr::tr("no step has remembered the variable %1 yet").arg(quote(name))};
            const std::string spelling = spelled(value, place, text.find('?') < at);
            text.replace(at, mark.size(), spelling);
            at += spelling.size();
        }
    }
    return text;
}

std::vector<std::string> RememberedValues::headers(const std::vector<std::string> &expired) const
{
    std::vector<std::string> lines;
    for (const std::string &header : m_headers) {
        const auto isUsed = [&](const std::string &name) { return holds(header, markOfVariable(name)); };
        if (Result<std::string> line = filled(header, Place::Plain); line && std::ranges::none_of(expired, isUsed))
            lines.push_back(std::move(*line));
    }
    return lines;
}

std::string RememberedValues::concealed(std::string text) const
{
    std::unique_lock lock(m_mutex);
    const auto all = m_secrets;
    lock.unlock();
    for (const auto &[name, secrets] : all) {
        if (const std::vector<TextSpan> spans = findSpellings(text, secrets, leastInWord); !spans.empty())
            text = withSpansReplaced(text, spans, markOfVariable(name));
    }
    return text;
}

Result<SpoolPtr> RememberedValues::concealed(const SpoolPtr &spool) const
{
    constexpr size_t partBytes = 4 << 20;
    std::shared_ptr<Spool> copy;
    for (size_t start = 0; start < spool->size();) {
        Result<std::string> part = spool->read(start, partBytes);
        if (!part)
            return part.error();
        // No token holds one of these, so none is cut in two.
        if (const size_t cut = part->find_last_of("\n\"<>"); cut != std::string::npos && part->size() == partBytes)
            part->resize(std::max(cut, partBytes / 2));
        const std::string text = concealed(*part);
        if (!copy && text != *part) {
            const auto created = Spool::create();
            if (!created)
                return created.error();
            copy = *created;
            if (std::exchange(start, 0) > 0)
                continue;
        }
        if (const Failure failure = copy ? copy->append(text) : Failure())
            return *failure;
        start += part->size();
    }
    return copy ? SpoolPtr(copy) : spool;
}

} // namespace sowl
