#include "crawler/access/mail/ImapAccount.h"

#include "crawler/access/Listing.h"
#include "crawler/access/mail/Mail.h"
#include "crawler/base/Digest.h"
#include "crawler/base/Reason.h"
#include "crawler/document/Item.h"
#include "ontology/Ascii.h"
#include "ontology/FromChars.h"

namespace sowl {
namespace {

/// Keeps a command under the 8,192 bytes that RFC 7162 recommends.
constexpr size_t messagesPerCommand = 500;

Error notFound(const QString &message)
{
    return {message, 0, reason::notFound};
}

/// The server's other refusals are no such proof, and what is not found is taken out of the graph.
bool lacks(const std::set<std::string> &mailboxes, const std::string &name)
{
    return std::ranges::none_of(mailboxes, [&](const std::string &other) { return equalIgnoringCase(other, name); });
}

uint32_t numberIn(const ImapValue &data, std::string_view name)
{
    const ImapValue *value = data.valueOf(name);
    return value ? fromChars(value->text).value_or(0) : 0;
}

} // namespace

Failure ImapAccount::open(const std::string &origin, const Credentials &credentials, const std::string &proxy)
{
    m_examined.clear();
    return m_connection.open(origin, credentials, proxy);
}

Result<Response> ImapAccount::get(ImapUrl url, const AccessData &known)
{
    if (url.mailbox.empty())
        return listMailboxes(std::move(url), known);
    const Result<uint32_t> validity = examine(url.mailbox);
    if (!validity)
        return validity.error();
    if (url.validity != 0 && url.validity != *validity)
        return notFound(Tr::tr("the mailbox has been numbered anew since this address was made"));
    url.validity = *validity;
    return url.uid == 0 ? listMessages(url, known) : getMessage(url, known);
}

Result<std::set<std::string>> ImapAccount::mailboxes()
{
    std::set<std::string> names;
    const Failure failure = m_connection.run(R"(LIST "" "*")", [&](const ImapResponse &response) {
        const std::vector<ImapValue> &values = response.values;
        if (values.size() >= 4 && values[0].is("LIST") && !values[1].has("\\Noselect")
            && !values[1].has("\\NonExistent"))
            names.insert(decodedMailbox(values[3].text));
    });
    if (failure)
        return *failure;
    return names;
}

Result<uint32_t> ImapAccount::examine(const std::string &mailbox)
{
    const auto noteValidity = [this](const ImapResponse &response) {
        constexpr std::string_view code = "[uidvalidity ";
        if (const std::string text = toLower(response.text.substr(0, response.text.find(']'))); text.starts_with(code))
            m_validity = fromChars(text.substr(code.size())).value_or(0);
    };
    // A session learns of deleted messages only when it asks for news.
    const bool isExamined = std::exchange(m_examined, {}) == mailbox;
    m_validity = isExamined ? m_validity : 0;
    if (Failure failure = m_connection.run(isExamined ? "NOOP" : "EXAMINE " + quotedMailbox(mailbox), noteValidity)) {
        if (!isOpen())
            return *failure;
        const auto names = mailboxes();
        return names && lacks(*names, mailbox) ? notFound(Tr::tr("there is no such mailbox")) : *failure;
    }
    if (m_validity == 0)
        return malformedImapAnswer();
    m_examined = mailbox;
    return m_validity;
}

Failure ImapAccount::fetch(const std::string &uids, const char *items, std::string_view wanted,
                           const std::function<void(uint32_t, const ImapValue &)> &onMessage)
{
    return m_connection.run("UID FETCH " + uids + " (" + items + ')', [&](const ImapResponse &response) {
        // A server also tells, unasked, of flags that others change.
        const std::vector<ImapValue> &values = response.values;
        const ImapValue *item = values.size() == 3 && values[1].is("FETCH") ? values[2].valueOf(wanted) : nullptr;
        if (item && !item->is("NIL"))
            onMessage(numberIn(values[2], "UID"), values[2]);
    });
}

Result<Response> ImapAccount::listMailboxes(ImapUrl url, const AccessData &known)
{
    const auto names = mailboxes();
    if (!names)
        return names.error();
    Listing listing(url.origin, {"Name"});
    for (const std::string &name : *names) {
        url.mailbox = name;
        listing.add("mailbox", url.address(), {name});
    }
    return listing.finish(known, m_mostBytes);
}

Result<Response> ImapAccount::listMessages(const ImapUrl &url, const AccessData &known)
{
    const std::string charset = std::ranges::all_of(url.search, isAscii) ? "" : "CHARSET UTF-8 ";
    const std::string search = "UID SEARCH " + charset + "UNDELETED" + (url.search.empty() ? "" : ' ' + url.search);
    std::vector<uint32_t> uids;
    bool isAnswered = false;
    const Failure failure = m_connection.run(search, [&](const ImapResponse &response) {
        if (response.values.empty() || !response.values[0].is("SEARCH"))
            return;
        isAnswered = true;
        for (const ImapValue &value : response.values) {
            if (const auto uid = fromChars(value.text))
                uids.push_back(*uid);
        }
    });
    if (failure || !isAnswered)
        return failure.value_or(malformedImapAnswer());
    sortUnique(uids);

    // A message never changes, so their numbers tell all.
    const std::string_view numbers(reinterpret_cast<const char *>(uids.data()), uids.size() * sizeof(uint32_t));
    const AccessData accessData{digestOf(url.validity, numbers).hex()};
    if (accessData.tag == known.tag)
        return Response::unchanged(known);
    Listing listing(url.mailbox, {"Subject", "From", "Date", "Size"});
    for (size_t done = 0; done < uids.size() && listing.byteSize() <= m_mostBytes; done += messagesPerCommand) {
        const auto batch = std::span(uids).subspan(done, std::min(messagesPerCommand, uids.size() - done));
        if (Failure cause = addMessages(listing, url, batch))
            return *cause;
    }
    Response response = listing.finish({}, m_mostBytes);
    response.accessData = accessData;
    return response;
}

Failure ImapAccount::addMessages(Listing &listing, ImapUrl url, std::span<const uint32_t> uids)
{
    std::string set;
    for (const uint32_t uid : uids)
        set += (set.empty() ? "" : ",") + std::to_string(uid);
    std::map<uint32_t, std::pair<MailSummary, uint32_t>> messages;
    const auto note = [&](uint32_t uid, const ImapValue &data) {
        messages[uid] = {summaryOfMail(data.valueOf("BODY[")->text), numberIn(data, "RFC822.SIZE")};
    };
    if (Failure failure = fetch(set, "RFC822.SIZE BODY.PEEK[HEADER.FIELDS (SUBJECT FROM DATE)]", "BODY[", note))
        return failure;
    url.search.clear();
    for (const uint32_t uid : uids) {
        const auto found = messages.find(uid);
        if (found == messages.end())
            return Error{Tr::tr("the mailbox changed while it was read"), 0, reason::network};
        const auto &[summary, size] = found->second;
        url.uid = uid;
        listing.add("message", url.address(), {summary.subject, summary.sender, summary.date, std::to_string(size)});
    }
    return {};
}

Result<Response> ImapAccount::getMessage(const ImapUrl &url, const AccessData &known)
{
    std::optional<uint32_t> size;
    const auto note = [&](uint32_t uid, const ImapValue &data) {
        const ImapValue *flags = data.valueOf("FLAGS");
        if (uid == url.uid && !(flags && flags->has("\\Deleted")))
            size = numberIn(data, "RFC822.SIZE");
    };
    if (Failure failure = fetch(std::to_string(url.uid), "FLAGS RFC822.SIZE", "RFC822.SIZE", note))
        return *failure;
    if (!size)
        return notFound(Tr::tr("there is no such message"));
    if (*size > m_mostBytes)
        return tooLarge(m_mostBytes);
    const AccessData accessData{std::to_string(url.validity) + ' ' + std::to_string(url.uid)};
    if (accessData.tag == known.tag)
        return Response::unchanged(known);

    const auto bytes = bytesOfMessage(url);
    if (!bytes)
        return bytes.error();
    Response response = readMail(**bytes, url);
    if (response.body.size() > m_mostBytes)
        return tooLarge(m_mostBytes);
    response.accessData = accessData;
    return response;
}

Result<std::shared_ptr<const std::string>> ImapAccount::bytesOfMessage(ImapUrl url)
{
    url.section.clear();
    std::shared_ptr<const std::string> bytes = m_messages.find(url.address());
    if (bytes)
        return bytes;
    const auto note = [&](uint32_t uid, const ImapValue &data) {
        if (uid == url.uid)
            bytes = std::make_shared<const std::string>(data.valueOf("BODY[")->text);
    };
    if (Failure failure = fetch(std::to_string(url.uid), "BODY.PEEK[]", "BODY[", note))
        return *failure;
    if (!bytes)
        return Error{Tr::tr("the mailbox changed while it was read"), 0, reason::network};
    m_messages.add(url.address(), bytes, bytes->size());
    return bytes;
}

} // namespace sowl
