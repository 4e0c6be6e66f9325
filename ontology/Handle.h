#pragma once

#include <memory>

namespace sowl {

template<auto release>
struct Deleter
{
    template<typename T>
    void operator()(T *object) const
    {
        release(object);
    }
};

/// Owns an object of a C library, which `release` frees.
template<typename T, auto release>
using Handle = std::unique_ptr<T, Deleter<release>>;

} // namespace sowl
