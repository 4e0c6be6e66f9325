#include "crawler/render/Mishap.h"

#include "ontology/Ascii.h"

namespace sowl {

void PageLog::operator+=(const PageLog &other)
{
    constexpr size_t most = 200;
    for (const Mishap &mishap : other.mishaps) {
        if (mishaps.size() < most && std::ranges::count(mishaps, mishap.kind, &Mishap::kind) == 0)
            mishaps.push_back(mishap);
    }
    for (const uint64_t kind : other.answered) {
        if (answered.size() < most && !contains(answered, kind))
            answered.push_back(kind);
    }
}

} // namespace sowl
