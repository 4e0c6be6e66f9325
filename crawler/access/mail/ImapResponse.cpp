#include "crawler/access/mail/ImapResponse.h"

#include "ontology/FromChars.h"
#include "ontology/TextScan.h"

#include <utility>

namespace sowl {
namespace {

constexpr size_t deepestList = 64;
constexpr size_t mostValues = 4'000'000;

bool startsIgnoringCase(std::string_view text, std::string_view start)
{
    return equalIgnoringCase(text.substr(0, start.size()), start);
}

std::string_view takeWord(std::string_view &text)
{
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    return word;
}

/// After a status comes free text, in which braces and quotes mean nothing.
bool isStatus(std::string_view line)
{
    takeWord(line);
    return isOneOf(toLower(takeWord(line)), {"ok", "no", "bad", "bye"});
}

/// The size of the literal that `{size}` at the end of the line announces.
std::optional<uint32_t> literalAfter(std::string_view line)
{
    const size_t brace = line.ends_with('}') ? line.rfind('{') : line.npos;
    return brace == line.npos ? std::nullopt : fromChars(line.substr(brace + 1, line.size() - brace - 2));
}

class ValueReader
{
public:
    explicit ValueReader(std::string_view bytes) : m_rest(bytes) {}

    /// Up to the bracket that closes the list, or at depth 0 to the end.
    bool readList(std::vector<ImapValue> &items, size_t depth)
    {
        while (!m_rest.empty()) {
            if (skip(' '))
                continue;
            if (skip(')'))
                return depth > 0;
            if (++m_count > mostValues || !readValue(items.emplace_back(), depth))
                return false;
        }
        return depth == 0;
    }

private:
    bool skip(char c) { return skipPrefix(m_rest, {&c, 1}); }

    std::string_view take(size_t size)
    {
        const std::string_view taken = m_rest.substr(0, size);
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    bool readValue(ImapValue &value, size_t depth)
    {
        if (skip('(')) {
            value.kind = ImapValue::Kind::List;
            return depth < deepestList && readList(value.items, depth + 1);
        }
        if (m_rest.starts_with('"') || m_rest.starts_with('{')) {
            value.kind = ImapValue::Kind::Text;
            return skip('"') ? readQuoted(value.text) : readLiteral(value.text);
        }
        // The name of a fetched section may hold spaces and brackets.
        if (depth > 0 && startsIgnoringCase(m_rest, "BODY["))
            value.text = take(m_rest.find(']'));
        value.text += take(m_rest.find_first_of(" ()"));
        return true;
    }

    bool readQuoted(std::string &text)
    {
        while (!m_rest.empty()) {
            if (skip('"'))
                return true;
            skip('\\');
            text += take(1);
        }
        return false;
    }

    bool readLiteral(std::string &text)
    {
        skip('{');
        const auto size = fromChars(take(m_rest.find('}')));
        if (!size || take(3) != "}\r\n" || *size > m_rest.size())
            return false;
        text = take(*size);
        return true;
    }

    std::string_view m_rest;
    size_t m_count = 0;
};

} // namespace

bool ImapValue::has(std::string_view atom) const
{
    return std::ranges::any_of(items, [&](const ImapValue &item) { return item.is(atom); });
}

const ImapValue *ImapValue::valueOf(std::string_view name) const
{
    for (size_t index = 0; index + 1 < items.size(); index += 2) {
        if (startsIgnoringCase(items[index].text, name))
            return &items[index + 1];
    }
    return nullptr;
}

std::optional<ImapResponse> ImapResponse::parse(std::string_view bytes)
{
    const bool hasStatus = isStatus(bytes);
    ImapResponse response{std::string(takeWord(bytes))};
    if (hasStatus) {
        response.status = toLower(takeWord(bytes));
        response.text = bytes;
    } else if (response.tag != "*" || !ValueReader(bytes).readList(response.values, 0)) {
        return {};
    }
    return response;
}

void ImapSplitter::add(std::string_view bytes)
{
    const size_t used = std::exchange(m_start, 0);
    m_bytes.erase(0, used).append(bytes);
    m_lineStart -= used;
    m_searched -= used;
}

std::optional<std::string_view> ImapSplitter::next()
{
    const std::string_view bytes = m_bytes;
    for (size_t end = 0; (end = bytes.find("\r\n", m_searched)) != bytes.npos;) {
        const std::string_view line = bytes.substr(m_lineStart, end - m_lineStart);
        const auto literal = m_lineStart == m_start && isStatus(line) ? std::nullopt : literalAfter(line);
        m_searched = m_lineStart = end + 2 + literal.value_or(0);
        if (!literal) {
            const size_t start = std::exchange(m_start, m_lineStart);
            return bytes.substr(start, end - start);
        }
    }
    // The last byte may be the first half of a line end.
    m_searched = std::max(m_searched + 1, bytes.size()) - 1;
    return {};
}

} // namespace sowl
