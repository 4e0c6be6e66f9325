#pragma once

#include "crawler/access/HttpOptions.h"
#include "ontology/Result.h"

namespace sowl {

/// The address of an account, a mailbox, a message or a part of one (RFC 5092). No text in it holds a control
/// character, so none can end a command.
struct ImapUrl
{
    std::string origin;
    Credentials given;     ///< What stood before the `@`; either half may be empty.
    std::string mailbox;   ///< In UTF-8; empty for the account.
    std::string search;    ///< Chooses among the mailbox's messages, in the words of IMAP's `SEARCH`.
    uint32_t validity = 0; ///< A mailbox gets another when its messages are numbered anew.
    uint32_t uid = 0;
    std::string section;

    /// `url` is resolved, and has no fragment.
    static Result<ImapUrl> parse(std::string_view url);
    /// Without credentials.
    std::string address() const;
};

inline bool isMailUrl(std::string_view url)
{
    return url.starts_with("imap:") || url.starts_with("imaps:");
}

/// Whether one mail address may lead to the other. Anyone can send a mail, so a message leads only to its own parts.
bool mayLeadToMail(std::string_view from, std::string_view to);

bool hasControls(std::string_view text);
/// A mailbox's name as a command takes it: in modified UTF-7, and in quotes.
std::string quotedMailbox(const std::string &name);
/// The name that a server spelled in modified UTF-7.
std::string decodedMailbox(const std::string &spelling);

} // namespace sowl
