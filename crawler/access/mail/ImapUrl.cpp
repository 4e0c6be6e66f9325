#include "crawler/access/mail/ImapUrl.h"

#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "ontology/Ascii.h"
#include "ontology/FromChars.h"
#include "ontology/Iri.h"

#include <QRegularExpression>

#include <unicode/unistr.h>

namespace sowl {
namespace {

constexpr const char *modifiedUtf7 = "IMAP-mailbox-name";

std::string spelled(const std::string &mailbox)
{
    // Resolving would remove a segment of dots, and `parse` a slash at the end.
    const bool keepsSlashes = !contains(mailbox, '.') && !mailbox.ends_with('/');
    return QByteArray::fromStdString(mailbox).toPercentEncoding(keepsSlashes ? "/" : "").toStdString();
}

} // namespace

Result<ImapUrl> ImapUrl::parse(std::string_view url)
{
    static const QRegularExpression form(
        QStringLiteral(R"(\Aimaps?://([^/?#\\]*[^/?#\\@])(?:/([^;?]*?)(?:;UIDVALIDITY=([1-9]\d*+))?)"
                       R"((?:/;UID=([1-9]\d*+)(?:/;SECTION=([1-9]\d*+(?:\.[1-9]\d*+)*+))?|/?(?:\?(.*+))?))?\z)"),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(toQt(url));
    const auto part = [&](int group) { return match.captured(group).toStdString(); };
    const auto validity = part(3).empty() ? 0 : fromChars(part(3));
    const auto uid = part(4).empty() ? 0 : fromChars(part(4));
    const ImapUrl result{originOf(url),
                         credentialsIn(url),
                         percentDecode(part(2)),
                         percentDecode(part(6)),
                         validity.value_or(0),
                         uid.value_or(0),
                         part(5)};
    const bool lacksMailbox = result.mailbox.empty() && (result.validity || result.uid || !result.search.empty());
    if (!match.hasMatch() || !validity || !uid || lacksMailbox)
        return Error{
            Tr::tr("this is no address of mail; write it like imaps://host/INBOX or imaps://host/INBOX/;UID=1"), 0,
            reason::badAddress};
    // A number in braces would make the server take the next command for a part of this one.
    if (hasControls(result.mailbox + result.search) || result.search.ends_with('}'))
        return Error{Tr::tr("a mailbox's name or a search cannot hold control characters, nor a search end in a brace"),
                     0, reason::badAddress};
    return result;
}

std::string ImapUrl::address() const
{
    std::string url = origin + '/' + spelled(mailbox);
    if (validity)
        url += ";UIDVALIDITY=" + std::to_string(validity);
    if (uid)
        url += "/;UID=" + std::to_string(uid);
    if (!section.empty())
        url += "/;SECTION=" + section;
    return search.empty() ? url : url + '?' + percentEncode(search);
}

bool mayLeadToMail(std::string_view from, std::string_view to)
{
    const auto here = ImapUrl::parse(from);
    if (!here || here->origin != originOf(to))
        return false;
    if (here->uid == 0)
        return true;
    const auto there = ImapUrl::parse(withoutFragment(to));
    return there && there->mailbox == here->mailbox && there->uid == here->uid && there->given.password.empty()
           && (there->given.user.empty() || there->given.user == here->given.user);
}

bool hasControls(std::string_view text)
{
    return std::ranges::any_of(text, [](unsigned char c) { return c < ' ' || c == 0x7F; });
}

std::string quotedMailbox(const std::string &name)
{
    const auto text = icu::UnicodeString::fromUTF8(name);
    std::string encoded(size_t(text.extract(0, text.length(), nullptr, 0, modifiedUtf7)), '\0');
    text.extract(0, text.length(), encoded.data(), uint32_t(encoded.size()), modifiedUtf7);
    return '"' + QByteArray::fromStdString(encoded).replace('\\', "\\\\").replace('"', "\\\"").toStdString() + '"';
}

std::string decodedMailbox(const std::string &spelling)
{
    std::string name;
    return icu::UnicodeString(spelling.data(), int32_t(spelling.size()), modifiedUtf7).toUTF8String(name);
}

} // namespace sowl
