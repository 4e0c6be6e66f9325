#pragma once

#include "crawler/access/Accessor.h"
#include "crawler/access/mail/ImapUrl.h"

namespace sowl {

/// What a mailbox's list says of a message.
struct MailSummary
{
    std::string subject;
    std::string sender;
    std::string date;
};

MailSummary summaryOfMail(std::string_view headers);
/// The page of the message `bytes`; or the attachment, if `url` names a section.
Response readMail(std::string_view bytes, const ImapUrl &url);

} // namespace sowl
