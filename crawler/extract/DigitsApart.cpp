#include "crawler/extract/DigitsApart.h"

#include "crawler/value/Cents.h"
#include "crawler/value/RaisedDigits.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

/// A few digits on each side of the place before `at`. They find it again after a pattern has cut the text.
std::string digitsAround(std::string_view text, size_t at)
{
    constexpr size_t reach = 4;
    size_t begin = text[at - 1] == ' ' ? at - 1 : at;
    while (begin > 0 && at - begin < reach && isDigit(text[begin - 1]))
        --begin;
    size_t end = at;
    while (end < text.size() && end - at < reach && isDigit(text[end]))
        ++end;
    return std::string(text.substr(begin, at - begin)).append("|").append(text.substr(at, end - at));
}

} // namespace

void setSeamedText(Value &value, SeamedText seamed, const Locale &locale)
{
    if (seamed.seams.empty()) {
        value.text = std::move(seamed.text);
        return;
    }
    const std::string_view text = seamed.text;
    auto apart = std::make_shared<std::set<std::string>>();
    value.text.clear();
    size_t copied = 0;
    for (const auto [at, isApart] : seamed.seams) {
        const bool isPair = at >= copied && at + 1 < text.size() && isDigit(text[at - 1]) && isDigit(text[at + 1]);
        if (isPair && areCents(text, at, locale)) {
            value.text.append(text.substr(copied, at - copied)).append(raised(text.substr(at, 2)));
            copied = at + 2;
        } else if (isApart) {
            apart->insert(digitsAround(text, at));
        }
    }
    value.text += text.substr(copied);
    value.digitsApart = std::move(apart);
}

bool holdsDigitsApart(const Value &value)
{
    for (size_t at = 1; value.digitsApart && at < value.text.size(); ++at) {
        if (isDigit(value.text[at]) && value.digitsApart->contains(digitsAround(value.text, at)))
            return true;
    }
    return false;
}

} // namespace sowl
