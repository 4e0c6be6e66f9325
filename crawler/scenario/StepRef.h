#pragma once

#include "crawler/scenario/Commands.h"

namespace sowl {

/// The name of a key that steps have. Unlike a string, a misspelled one does not compile.
struct StepKey : std::string_view
{
    explicit constexpr StepKey(const char *name) : std::string_view(name) {}
};

/// The keys that code outside their commands asks about.
namespace key {
inline constexpr StepKey selector{"selector"}, span{"span"}, attribute{"attribute"}, fingerprint{"fingerprint"};
inline constexpr StepKey classes{"typeof"}, rel{"rel"}, rev{"rev"}, about{"about"}, property{"property"};
inline constexpr StepKey value{"value"}, except{"except"}, content{"content"}, line{"line"}, exec{"exec"}, text{"text"};
inline constexpr StepKey split{"split"}, regexp{"regexp"}, replace{"replace"}, map{"map"}, lookUp{"lookup"};
inline constexpr StepKey type{"type"}, lang{"lang"}, locale{"locale"}, range{"range"};
inline constexpr StepKey name{"name"}, values{"values"}, url{"url"}, form{"form"}, isInline{"inline"}, scroll{"scroll"};
inline constexpr StepKey json{"json"}, submit{"submit"}, param{"param"}, increment{"step"}, total{"total"},
    remember{"remember"};
inline constexpr StepKey params{"params"}, steps{"steps"}, otherwise{"else"}, disabled{"disabled"};
} // namespace key

/// A step, or a command that is another's argument, in a scenario's JSON. It looks its path up each time, so unlike a
/// `Json &` it stays valid when keys are added around it. What is absent or of the wrong type reads as empty.
class StepRef
{
public:
    /// Without a path, `root` is the step itself.
    explicit StepRef(const Json &root, Path path = {}) : m_root(root), m_path(std::move(path)) {}
    StepRef(Json &&, Path = {}) = delete;

    const Path &path() const { return m_path; }
    const Json &json() const { return valueAt(m_root, m_path); }
    const Command &command() const { return commandOf(json()); }

    const Json &operator[](StepKey key) const { return member(json(), key); }
    std::string text(StepKey key) const { return textOf(json(), key); }
    bool flag(StepKey key) const { return flagOf(json(), key); }
    bool has(StepKey key) const { return json().contains(key); }
    bool hasAny(std::initializer_list<StepKey> keys) const;
    /// The full IRIs of the term or terms under `key`. The root must be the scenario.
    std::vector<std::string> iris(StepKey key) const;

    bool givesIris() const;
    /// Whether it gives its `text` whatever the page holds.
    bool isConstant() const;
    /// Whether it runs a template on its own element, not on another page.
    bool isLocalCall() const;
    /// Whether a call sends a form or JSON, so that an address alone does not lead to its page.
    bool posts() const { return hasAny({key::form, key::json}) || flag(key::submit); }

private:
    const Json &m_root;
    Path m_path;
};

} // namespace sowl
