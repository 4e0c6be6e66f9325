#pragma once

#include "ontology/Result.h"

#include <ctime>
#include <memory>
#include <string>

namespace sowl {

/// Bytes that stay on the disk. Once they are all there, any thread may read them.
class Spool
{
public:
    /// An empty one. Its file has no name, so nothing is left of it however the program ends.
    static Result<std::shared_ptr<Spool>> create();
    /// A user's file, where it is. Reading fails once that has changed.
    static Result<std::shared_ptr<Spool>> open(const std::string &path);
    Spool(int descriptor, bool isOwn);
    /// A stretch of another.
    Spool(std::shared_ptr<const Spool> whole, size_t start, size_t size);
    ~Spool();
    Q_DISABLE_COPY_MOVE(Spool)

    Failure append(std::string_view bytes);
    size_t size() const { return m_size; }
    /// Fewer at the end.
    Result<std::string> read(size_t start, size_t count) const;

private:
    const int m_descriptor = -1;
    const bool m_isOwn = true;
    const std::shared_ptr<const Spool> m_whole;
    const size_t m_start = 0;
    size_t m_size = 0;
    timespec m_changedAt{};
};

using SpoolPtr = std::shared_ptr<const Spool>;

} // namespace sowl
