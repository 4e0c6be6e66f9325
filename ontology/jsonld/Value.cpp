#include "ontology/jsonld/Value.h"

#include "ontology/Ascii.h"
#include "ontology/jsonld/Numbers.h"

#include <nlohmann/json.hpp>

namespace sowl::jsonld {
namespace {

constexpr size_t mostNesting = 200;

class Builder final : public nlohmann::json::json_sax_t
{
public:
    Builder(std::string_view text, const std::function<void(const std::string &)> &onLost)
        : m_text(text), m_onLost(onLost)
    {
    }

    Result<Value> build()
    {
        if (!nlohmann::json::sax_parse(m_text, this))
            return m_error;
        // The library takes a zero byte for the end.
        if (const size_t zero = m_text.find('\0'); zero != std::string_view::npos)
            return Error{Tr::tr("this is not valid JSON: %1").arg(QLatin1String("U+0000")), lineAt(zero)};
        assert(m_open.size() == 1 && m_open.front().items.size() == 1);
        return std::move(m_open.front().items.front());
    }

    bool null() override { return add(Value::Kind::Null, "null"); }
    bool boolean(bool value) override { return add(Value::Kind::Boolean, value ? "true" : "false"); }
    bool number_integer(int64_t value) override { return add(Value::Kind::Number, std::to_string(value)); }
    bool number_unsigned(uint64_t value) override { return add(Value::Kind::Number, std::to_string(value)); }
    bool number_float(double, const std::string &spelling) override
    {
        // The library puts the locale's decimal point there.
        std::string text = spelling;
        if (const size_t point = text.find_first_not_of("0123456789+-eE"); point != std::string::npos)
            text[point] = '.';
        return add(Value::Kind::Number, std::move(text));
    }
    bool string(std::string &text) override { return add(Value::Kind::String, text); }
    bool binary(binary_t &) override { return false; }
    bool start_array(size_t) override { return open(Value::Kind::Array); }
    bool end_array() override { return close(); }
    bool start_object(size_t) override { return open(Value::Kind::Object); }
    bool key(std::string &name) override
    {
        m_key = name;
        return true;
    }

    bool end_object() override
    {
        std::vector<Value> &members = m_open.back().items;
        std::ranges::stable_sort(members, {}, &Value::key);
        const auto isOverridden = [this](const Value &later, const Value &earlier) {
            if (later.key == earlier.key && later != earlier && m_onLost)
                m_onLost(later.key);
            return later.key == earlier.key;
        };
        members.erase(members.begin(), std::unique(members.rbegin(), members.rend(), isOverridden).base());
        return close();
    }

    bool parse_error(size_t position, const std::string &token, const nlohmann::json::exception &error) override
    {
        constexpr qsizetype mostShown = 160;
        QString cause = QString::fromUtf8(error.what()).replace("; last read: '" + toQt(token) + '\'', QString());
        cause = cause.section(cause.contains(QLatin1String(" - ")) ? " - " : "] ", 1).left(mostShown);
        m_error = {Tr::tr("this is not valid JSON: %1").arg(cause), lineAt(position > 0 ? position - 1 : 0)};
        return false;
    }

private:
    int lineAt(size_t position) const { return int(std::ranges::count(m_text.substr(0, position), '\n')) + 1; }

    bool add(Value::Kind kind, std::string text)
    {
        m_open.back().items.push_back({kind, std::move(text), std::exchange(m_key, {})});
        return true;
    }

    bool open(Value::Kind kind)
    {
        if (m_open.size() > mostNesting) {
            m_error = {Tr::tr("brackets are nested too deeply")};
            return false;
        }
        m_open.push_back({kind, {}, std::exchange(m_key, {})});
        return true;
    }

    bool close()
    {
        m_open[m_open.size() - 2].items.push_back(std::move(m_open.back()));
        m_open.pop_back();
        return true;
    }

    std::string_view m_text;
    const std::function<void(const std::string &)> &m_onLost;
    std::vector<Value> m_open{1};
    std::string m_key;
    Error m_error;
};

void appendCanonical(std::string &out, const Value &value)
{
    if (!value.isArray() && !value.isObject()) {
        const std::string spelled = value.isString() ? jsonString(value.text) : value.text;
        out += value.kind == Value::Kind::Number ? javaScriptNumber(spelled) : spelled;
        return;
    }
    // Keys are sorted as UTF-16.
    std::vector<std::pair<QString, const Value *>> items;
    for (const Value &item : value.items)
        items.emplace_back(toQt(item.key), &item);
    std::ranges::stable_sort(items, [](const auto &a, const auto &b) { return a.first < b.first; });
    out += value.isArray() ? '[' : '{';
    for (const char *separator = ""; const auto &[key, item] : items) {
        out += std::exchange(separator, ",");
        if (value.isObject())
            out.append(jsonString(item->key)).append(":");
        appendCanonical(out, *item);
    }
    out += value.isArray() ? ']' : '}';
}

} // namespace

const Value *Value::find(std::string_view name) const
{
    const auto found = std::ranges::lower_bound(items, name, std::less<>(), &Value::key);
    return isObject() && found != items.end() && found->key == name ? &*found : nullptr;
}

Result<Value> parseJson(std::string_view text, const std::function<void(const std::string &)> &onLost)
{
    return Builder(text, onLost).build();
}

bool hasContext(std::string_view text)
{
    if (text.find("@context") == std::string_view::npos)
        return false;
    const Result<Value> parsed = parseJson(text);
    return parsed && std::ranges::any_of(parsed->each(), [](const Value &item) { return item.find("@context"); });
}

std::string canonicalJson(const Value &value)
{
    std::string out;
    appendCanonical(out, value);
    return out;
}

std::string jsonString(std::string_view text)
{
    std::string out = "\"";
    for (const char c : text) {
        switch (c) {
        case '"': out += "\\\""; break;
        case '\\': out += "\\\\"; break;
        case '\b': out += "\\b"; break;
        case '\f': out += "\\f"; break;
        case '\n': out += "\\n"; break;
        case '\r': out += "\\r"; break;
        case '\t': out += "\\t"; break;
        default:
            if (isAscii(c) && c < ' ')
                out += "\\u00" + QByteArray(1, c).toHex().toStdString();
            else
                out += c;
        }
    }
    return out + '"';
}

} // namespace sowl::jsonld
