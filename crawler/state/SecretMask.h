#pragma once

#include "crawler/base/Digest.h"
#include "crawler/base/Spellings.h"

namespace sowl {

/// Takes a run's secrets out of what is stored, so that only a run with the same secrets can put them back.
class SecretMask
{
public:
    SecretMask(const std::vector<std::string> &secrets, std::string_view salt);

    bool holdsSecret(std::string_view text) const;
    std::string hidden(std::string_view text) const;
    /// Of what `hidden` gave.
    std::string revealed(std::string_view text) const;
    /// With one sign for every secret.
    std::string blanked(std::string_view text) const;
    /// For a message, with `***` for every secret.
    std::string masked(std::string_view text) const { return withSecretsMasked(text, m_secrets); }
    /// Tells requests apart, even by their secrets, and is no help in guessing those in their common spellings. Stored
    /// pages are found by it, so it must never change.
    Digest digest(std::string_view text) const;
    /// The same for all spellings.
    Digest digestOfContent(std::string_view text) const;

    bool isEmpty() const { return m_spellings.empty(); }
    /// To be stored with a hidden text. It is not 0.
    int64_t seal() const { return m_seal; }
    /// Never stored. A digest that a secret goes into must include it, which makes each guess slow.
    const Digest &pepper() const { return m_pepper; }

private:
    bool holdsNumbered(std::string_view text) const;
    std::string numbered(std::string_view text) const;

    std::vector<std::string> m_secrets;
    std::vector<std::string> m_spellings; ///< Those that have a number.
    int64_t m_seal = 1;
    Digest m_pepper;
};

} // namespace sowl
