#include "crawler/access/mail/Mail.h"

#include "crawler/access/Listing.h"
#include "crawler/base/Encoding.h"
#include "crawler/base/Reason.h"
#include "ontology/Ascii.h"
#include "ontology/Handle.h"
#include "ontology/MarkupEscaping.h"

#undef signals // GLib has a member of that name.
#include <gmime/gmime.h>

namespace sowl {
namespace {

template<typename T>
using Object = Handle<T, g_object_unref>;
using Text = Handle<char, g_free>;

/// A part that holds no others. A forwarded message counts as one.
struct Leaf
{
    GMimeObject *object;
    std::string section;
};

struct Content
{
    std::vector<Leaf> texts;
    std::vector<Leaf> attachments;
};

std::string stringOf(const char *text)
{
    return text ? text : "";
}

Object<GMimeMessage> parseMessage(std::string_view bytes)
{
    [[maybe_unused]] static const bool isInitialised = (g_mime_init(), true);
    const Object<GMimeStream> stream(g_mime_stream_mem_new_with_buffer(bytes.data(), bytes.size()));
    const Object<GMimeParser> parser(g_mime_parser_new_with_stream(stream.get()));
    return Object<GMimeMessage>(g_mime_parser_construct_message(parser.get(), nullptr));
}

std::string typeOf(GMimeObject *part)
{
    return toLower(stringOf(Text(g_mime_content_type_get_mime_type(g_mime_object_get_content_type(part))).get()));
}

std::string charsetOf(GMimeObject *part)
{
    return stringOf(g_mime_object_get_content_type_parameter(part, "charset"));
}

std::string fileNameOf(GMimeObject *part)
{
    const char *name = g_mime_object_get_content_disposition_parameter(part, "filename");
    return stringOf(name ? name : g_mime_object_get_content_type_parameter(part, "name"));
}

/// Without their transfer encoding.
std::string bytesOf(GMimeObject *part)
{
    const Object<GMimeStream> stream(g_mime_stream_mem_new());
    if (!GMIME_IS_PART(part))
        g_mime_object_write_content_to_stream(part, nullptr, stream.get());
    else if (GMimeDataWrapper *content = g_mime_part_get_content(GMIME_PART(part)))
        g_mime_data_wrapper_write_to_stream(content, stream.get());
    const GByteArray *bytes = g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(stream.get()));
    return {bytes->data, bytes->data + bytes->len};
}

bool isHtml(const Leaf &leaf)
{
    return typeOf(leaf.object) == "text/html";
}

/// Sections are numbered as IMAP numbers them.
Content contentOf(GMimeObject *part, const std::string &section)
{
    Content content;
    if (!GMIME_IS_MULTIPART(part)) {
        const bool isText = isOneOf(typeOf(part), {"text/html", "text/plain"}) && fileNameOf(part).empty()
                            && toLower(stringOf(g_mime_object_get_disposition(part))) != "attachment";
        (isText ? content.texts : content.attachments).push_back({part, section.empty() ? "1" : section});
        return content;
    }
    const bool areAlternatives = typeOf(part) == "multipart/alternative";
    for (int index = 0; index < g_mime_multipart_get_count(GMIME_MULTIPART(part)); ++index) {
        Content inner = contentOf(g_mime_multipart_get_part(GMIME_MULTIPART(part), index),
                                  section + (section.empty() ? "" : ".") + std::to_string(index + 1));
        std::ranges::move(inner.attachments, std::back_inserter(content.attachments));
        if (!areAlternatives)
            std::ranges::move(inner.texts, std::back_inserter(content.texts));
        else if (std::ranges::any_of(inner.texts, isHtml) || content.texts.empty())
            content.texts = std::move(inner.texts);
    }
    return content;
}

/// In UTF-8, except that bytes which fit no character stay misfits, as on any page.
std::string textOf(const Leaf &leaf)
{
    const std::string bytes = bytesOf(leaf.object);
    const std::string charset = charsetOf(leaf.object);
    // Mail has charsets that the web has dropped, such as UTF-7.
    const bool isOfWeb = !encodingNamed(charset).empty();
    DecodedPage decoded = charset.empty() || isOfWeb ? DecodedPage{.isKnown = false} : decodeAs(bytes, charset);
    const std::string fallback = isHtml(leaf) ? "" : "utf-8"; // HTML may name its own.
    if (!decoded.isKnown)
        decoded = decodePage(bytes, isOfWeb ? charset : fallback, {});
    if (!decoded.isKnown)
        return bytes;
    return QByteArray::fromStdString(decoded.text).replace(misfitMark, "\xFF").toStdString();
}

/// In the body a title would count as text, which no reader of the mail sees.
void dropTitle(std::string &html)
{
    const std::string lower = toLower(html);
    const size_t start = lower.find("<title>");
    const size_t end = lower.find("</title>", start);
    if (end != lower.npos && end < lower.find("<body"))
        html.erase(start, end + std::string_view("</title>").size() - start);
}

/// Renames the tags that begin as ours do. A tag's name cannot be spelled with references, so none escapes.
std::string withoutOurTags(std::string_view html)
{
    std::string result;
    for (size_t at = 0; at < html.size(); ++at) {
        if ((result.ends_with('<') || result.ends_with("</")) && equalIgnoringCase(html.substr(at, 5), "mail-"))
            result += "x-";
        result += html[at];
    }
    return result;
}

std::string bodyOf(const std::vector<Leaf> &texts)
{
    std::string html;
    for (const Leaf &leaf : texts) {
        std::string text = textOf(leaf);
        if (isHtml(leaf)) {
            dropTitle(text);
        } else {
            QByteArray lines = QByteArray::fromStdString(escapeHtml(text));
            text = "<pre>" + lines.replace("\r\n", "\n").replace('\n', "<br>").toStdString() + "</pre>";
        }
        html += text + '\n';
    }
    return withoutOurTags(html);
}

std::string element(const std::string &name, std::string_view text,
                    std::initializer_list<std::pair<const char *, std::string>> attributes = {})
{
    std::string html = "<mail-" + name;
    for (const auto &[key, value] : attributes)
        html.append(" ").append(key).append("=\"").append(escapeHtml(value)).append("\"");
    return html + '>' + escapeHtml(text) + "</mail-" + name + ">\n";
}

struct Person
{
    std::string name;
    std::string address;

    std::string text() const { return name.empty() ? address : name + " <" + address + '>'; }
};

/// With the members of a group in its place.
std::vector<Person> peopleIn(InternetAddressList *list)
{
    std::vector<Person> people;
    for (int index = 0; index < internet_address_list_length(list); ++index) {
        InternetAddress *entry = internet_address_list_get_address(list, index);
        if (INTERNET_ADDRESS_IS_GROUP(entry))
            std::ranges::move(peopleIn(internet_address_group_get_members(INTERNET_ADDRESS_GROUP(entry))),
                              std::back_inserter(people));
        else
            people.push_back({stringOf(internet_address_get_name(entry)),
                              stringOf(internet_address_mailbox_get_addr(INTERNET_ADDRESS_MAILBOX(entry)))});
    }
    return people;
}

std::string dateOf(GMimeMessage *message)
{
    GDateTime *date = g_mime_message_get_date(message);
    return date ? stringOf(Text(g_date_time_format(date, "%Y-%m-%dT%H:%M:%S%:z")).get()) : "";
}

std::string headersOf(GMimeMessage *message)
{
    std::string html = element("subject", stringOf(g_mime_message_get_subject(message)));
    html += element("date", dateOf(message));
    for (const auto &[name, type] : {std::pair{"from", GMIME_ADDRESS_TYPE_FROM}, std::pair{"to", GMIME_ADDRESS_TYPE_TO},
                                     std::pair{"cc", GMIME_ADDRESS_TYPE_CC}}) {
        for (const Person &person : peopleIn(g_mime_message_get_addresses(message, type)))
            html += element(name, person.text(), {{"name", person.name}, {"address", person.address}});
    }
    GMimeHeaderList *headers = g_mime_object_get_header_list(GMIME_OBJECT(message));
    for (int index = 0; index < g_mime_header_list_get_count(headers); ++index) {
        GMimeHeader *header = g_mime_header_list_get_header_at(headers, index);
        html += element("header", stringOf(g_mime_header_get_value(header)),
                        {{"name", toLower(stringOf(g_mime_header_get_name(header)))}});
    }
    return html;
}

Response attachmentAt(const std::string &section, const Content &content)
{
    for (const std::vector<Leaf> *leaves : {&content.attachments, &content.texts}) {
        if (const auto leaf = std::ranges::find(*leaves, section, &Leaf::section); leaf != leaves->end()) {
            const std::string charset = charsetOf(leaf->object);
            return {Response::Kind::Content, typeOf(leaf->object) + (charset.empty() ? "" : "; charset=" + charset),
                    bytesOf(leaf->object)};
        }
    }
    return {.kind = Response::Kind::NotFound, .error = {Tr::tr("the message has no such part"), 0, reason::notFound}};
}

} // namespace

MailSummary summaryOfMail(std::string_view headers)
{
    const Object<GMimeMessage> message = parseMessage(headers);
    if (!message)
        return {};
    std::string senders;
    for (const Person &person : peopleIn(g_mime_message_get_from(message.get())))
        senders += (senders.empty() ? "" : ", ") + person.text();
    return {stringOf(g_mime_message_get_subject(message.get())), senders, dateOf(message.get())};
}

Response readMail(std::string_view bytes, const ImapUrl &url)
{
    const Object<GMimeMessage> message = parseMessage(bytes);
    GMimeObject *root = message ? g_mime_message_get_mime_part(message.get()) : nullptr;
    if (!root)
        return Response::failed({Tr::tr("the message does not begin with headers"), 0, reason::unreadable});
    const Content content = contentOf(root, {});
    if (!url.section.empty())
        return attachmentAt(url.section, content);

    // All of ours comes first, so that nothing which the mail leaves open can swallow it.
    std::string html = pageHead(escapeHtml(stringOf(g_mime_message_get_subject(message.get()))));
    html += headersOf(message.get());
    ImapUrl part = url;
    for (const Leaf &leaf : content.attachments) {
        part.section = leaf.section;
        html += element("attachment", fileNameOf(leaf.object),
                        {{"href", part.address()},
                         {"type", typeOf(leaf.object)},
                         {"size", std::to_string(bytesOf(leaf.object).size())}});
    }
    return madePage(html + "<mail-body>" + bodyOf(content.texts));
}

} // namespace sowl
