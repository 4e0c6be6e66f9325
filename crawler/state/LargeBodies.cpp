#include "crawler/state/LargeBodies.h"

#include "crawler/state/Packing.h"

#include <QDateTime>

namespace sowl {
namespace {

constexpr size_t partBytes = 4 << 20;
/// No spelling of a secret is longer.
constexpr size_t reachOfSecret = 4096;
constexpr size_t digitsOfDigest = 32;

PageKey keyOfPart(const PageKey &key, size_t index)
{
    return {digestOf(key.request, uint64_t(index)), key.context};
}

} // namespace

Result<LargeBodies::Parts> LargeBodies::partsOf(const Spool &body) const
{
    Parts parts;
    for (size_t start = 0; start < body.size(); start += parts.sizes.back()) {
        const Result<std::string> bytes = body.read(start, partBytes + reachOfSecret);
        if (!bytes)
            return bytes.error();
        // A secret that is cut in two would not be found.
        size_t size = std::min(bytes->size(), partBytes);
        const auto cutsSecret = [&] {
            const std::string_view around = std::string_view(*bytes).substr(size - reachOfSecret, 2 * reachOfSecret);
            return m_secretMask.blanked(around)
                   != m_secretMask.blanked(around.substr(0, reachOfSecret))
                          + m_secretMask.blanked(around.substr(reachOfSecret));
        };
        while (!m_secretMask.isEmpty() && size < bytes->size() && size > partBytes / 2 && cutsSecret())
            size -= 7;
        const std::string_view part = std::string_view(*bytes).substr(0, size);
        parts.sizes.push_back(size);
        parts.list += m_secretMask.digestOfContent(part).hex();
        parts.holdSecret = parts.holdSecret || m_secretMask.holdsSecret(part);
    }
    return parts;
}

Failure LargeBodies::store(const PageKey &key, const Spool &body, const Parts &parts)
{
    for (size_t index = 0, start = 0; index < parts.sizes.size(); start += parts.sizes[index++]) {
        const Result<std::string> part = body.read(start, parts.sizes[index]);
        if (!part)
            return part.error();
        const bool isSealed = parts.holdSecret && m_secretMask.holdsSecret(*part);
        const StoredPage page{.run = m_run,
                              .retrieved = QDateTime::currentSecsSinceEpoch(),
                              .content = m_secretMask.digestOfContent(*part),
                              .seal = isSealed ? m_secretMask.seal() : 0};
        m_state.putPage(keyOfPart(key, index), page, packed(isSealed ? m_secretMask.hidden(*part) : *part));
    }
    return {};
}

void LargeBodies::confirm(const PageKey &key)
{
    for (size_t index = 0; std::optional<StoredPage> part = m_state.page(keyOfPart(key, index)); ++index) {
        part->run = m_run;
        m_state.confirmPage(keyOfPart(key, index), *part);
    }
}

Result<SpoolPtr> LargeBodies::restore(const PageKey &key, std::string_view list)
{
    const Result<std::shared_ptr<Spool>> spool = Spool::create();
    if (!spool)
        return spool.error();
    for (size_t index = 0; !list.empty(); ++index, list.remove_prefix(digitsOfDigest)) {
        const PageKey ofPart = keyOfPart(key, index);
        std::optional<StoredPage> part = m_state.page(ofPart);
        if (!part)
            part = m_state.onlyPage(ofPart.request);
        const auto bytes =
            part && list.starts_with(part->content.hex()) ? unpacked(m_state.packedBody(*part)) : std::nullopt;
        if (!bytes)
            return SpoolPtr();
        if (Failure failure = (*spool)->append(part->seal == 0 ? *bytes : m_secretMask.revealed(*bytes)))
            return *failure;
    }
    return SpoolPtr(*spool);
}

} // namespace sowl
