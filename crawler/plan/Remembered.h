#pragma once

#include "ontology/Result.h"

#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <vector>

namespace sowl {

class Spool;

/// The variables that steps `remember`.
struct Remembering
{
    std::map<std::string, std::string> values; ///< By name; empty unless the user has given one to begin with.
    std::vector<std::string> headers;          ///< Those that use one, with marks.
};

/// It stands for the variable everywhere but on the wire, so no message, queue or state ever has the value. No address
/// or form spells it otherwise.
inline std::string markOfVariable(std::string_view name)
{
    return "~~" + std::string(name) + "~~";
}

/// What a run has remembered so far. Any thread may call it.
class RememberedValues
{
public:
    enum class Place { Plain, Address, Form, Json };

    explicit RememberedValues(Remembering remembering);

    /// `origin` is that of the page which gave it.
    Failure set(const std::string &name, const std::string &value, const std::string &origin);
    /// It grows with each `set`.
    uint64_t generation() const;
    bool cameFrom(const std::string &origin) const;

    /// With values for the marks. An error if one has none yet.
    Result<std::string> filled(std::string text, Place place) const;
    /// Those whose variables all have a value, and are not among `expired`.
    std::vector<std::string> headers(const std::vector<std::string> &expired) const;
    /// With marks for the values that a server echoes. A value that is no key, such as a year, stays.
    std::string concealed(std::string text) const;
    /// The same one, if it holds none.
    Result<std::shared_ptr<const Spool>> concealed(const std::shared_ptr<const Spool> &spool) const;

private:
    void noteSecret(const std::string &name, const std::string &value);

    const std::vector<std::string> m_headers;
    mutable std::mutex m_mutex; ///< Guards all below.
    std::map<std::string, std::string> m_values;
    std::map<std::string, std::vector<std::string>> m_secrets; ///< The last values of each variable.
    std::set<std::string> m_origins;
    uint64_t m_generation = 0;
};

} // namespace sowl
