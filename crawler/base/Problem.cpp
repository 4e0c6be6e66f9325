#include "crawler/base/Problem.h"

#include "ontology/Ascii.h"

#include <numeric>

namespace sowl {
namespace {

size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char c : a) {
        size_t diagonal = row[0]++;
        for (size_t at = 1; at <= b.size(); ++at) {
            const size_t replaced = diagonal + (toLower(c) == toLower(b[at - 1]) ? 0 : 1);
            diagonal = row[at];
            row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

QString quote(std::string_view text)
{
    return u'"' + toQt(text) + u'"';
}

QString suggestion(std::string_view word, const std::vector<std::string_view> &known)
{
    std::string_view nearest;
    size_t least = std::min<size_t>(word.size() / 2 + 2, 6);
    for (const std::string_view candidate : known) {
        if (const size_t distance = editDistance(word.substr(0, 100), candidate); distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest.empty() ? QString() : Tr::tr("; did you mean %1?").arg(quote(nearest));
}

} // namespace sowl
