#include "crawler/extract/RequestBodies.h"

#include "crawler/base/Encoding.h"
#include "crawler/base/Spellings.h"
#include "crawler/base/Url.h"
#include "crawler/document/Text.h"
#include "crawler/extract/Values.h"
#include "crawler/value/Datatypes.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

namespace sowl {
namespace {

constexpr std::string_view placeInPath = "{}";
constexpr std::string_view boundary = "----crowlerFormBoundary7MA4YWxkTrZu0gW";

/// Whether the user would not have seen the value, as with a token that is new on each visit.
bool isHiddenField(const Document &document, const Value &value)
{
    const NodeId source = value.element.node;
    return value.fromPage
           && (isInputOfType(document, source, "hidden") || document.is(source, "meta")
               || document.is(source, "script"));
}

std::string encoded(const std::string &bytes)
{
    return QByteArray::fromStdString(percentEncode(bytes)).replace("%20", "+").toStdString();
}

std::string decoded(std::string_view text)
{
    return percentDecode(QByteArrayView(text).toByteArray().replace('+', ' ').toStdString());
}

std::string headOfPart(const std::string &name)
{
    return "Content-Disposition: form-data; name=\""
           + QByteArray::fromStdString(name).replace('"', "%22").replace('\r', "%0D").replace('\n', "%0A").toStdString()
           + '"';
}

std::string bodyOf(const Submission &submission, const std::string &encoding)
{
    const auto bytesOf = [&](const std::string &text) {
        return QByteArray::fromStdString(encodeForServer(text, encoding))
            .replace("\r\n", "\n")
            .replace('\n', "\r\n")
            .toStdString();
    };
    const bool isMultipart = submission.method == Submission::Method::Multipart;
    std::string body;
    for (FormField field : submission.fields) {
        if (field.isHidden && equalIgnoringCase(field.name, "_charset_"))
            field.value = encoding;
        if (isMultipart)
            body.append("--")
                .append(boundary)
                .append("\r\n" + headOfPart(bytesOf(field.name)))
                .append(field.isFile ? "; filename=\"\"\r\nContent-Type: application/octet-stream" : "")
                .append("\r\n\r\n" + bytesOf(field.value) + "\r\n");
        else
            body += (body.empty() ? "" : "&") + encoded(bytesOf(field.name)) + '=' + encoded(bytesOf(field.value));
    }
    return isMultipart ? body.append("--").append(boundary).append("--\r\n") : body;
}

void identify(Visit &visit, const std::vector<FormField> &fields)
{
    Hasher identity;
    Hasher visible;
    for (const FormField &field : fields) {
        identity << field.name << field.spelling.value_or(field.value);
        if (!field.value.empty() && !field.isHidden)
            visible << field.name << field.spelling.value_or(field.value);
    }
    visit.formIdentity = identity.digest();
    visit.visibleForm = visible.digest();
}

FormField fieldOf(const Call::Field &field, const Value &value, const Place &place)
{
    return {field.name, value.text, isHiddenField(place.run.page.document(), value), false, field.spelling};
}

Json scalarOf(const std::string &text, bool isTyped)
{
    Json typed = isTyped ? Json::parse(text, nullptr, false) : Json();
    return typed.is_number() || typed.is_boolean() || typed.is_structured() ? typed : Json(text);
}

std::string textOfJson(const Json &json)
{
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Where the parameter's value stands in an encoded list of them, which begins at `start`.
std::optional<TextSpan> findInQuery(std::string_view text, size_t start, const std::string &name)
{
    for (size_t end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find('&', start), text.size());
        if (const size_t equals = text.find('=', start);
            equals < end && decoded(text.substr(start, equals - start)) == name)
            return TextSpan{equals + 1, end};
    }
    return {};
}

bool isPartOfPath(const std::string &name)
{
    return name.find(placeInPath) != std::string::npos;
}

/// The last place where the path reads like `pattern`, with a value of one segment at most.
std::optional<TextSpan> findInPath(std::string_view url, std::string_view pattern)
{
    const std::string_view before = pattern.substr(0, pattern.find(placeInPath));
    const std::string_view after = pattern.substr(before.size() + placeInPath.size());
    const std::string_view path = withoutQuery(url);
    const size_t root = std::min(path.find('/', path.find("//") + 2), path.size());
    for (size_t at = path.size(); at-- > root;) {
        if (!path.substr(at).starts_with(before) || (before.empty() && path[at - 1] != '/'))
            continue;
        const size_t start = at + before.size();
        const size_t endOfSegment = std::min(path.find('/', start), path.size());
        if (const size_t end = after.empty() ? endOfSegment : path.find(after, start);
            start < end && end <= endOfSegment)
            return TextSpan{start, end};
    }
    return {};
}

std::optional<TextSpan> findInAddress(const std::string &url, const std::string &name)
{
    if (isPartOfPath(name))
        return findInPath(url, name);
    return contains(url, '?') ? findInQuery(url, url.find('?') + 1, name) : std::nullopt;
}

std::optional<TextSpan> findInForm(const Request &request, const std::string &name)
{
    if (!request.form || request.formType == jsonType)
        return {};
    if (request.formType.empty())
        return findInQuery(*request.form, 0, name);
    const std::string head = headOfPart(name) + "\r\n\r\n";
    const size_t at = request.form->find(head);
    if (at == std::string::npos)
        return {};
    return TextSpan{at + head.size(), request.form->find("\r\n--" + std::string(boundary), at + head.size())};
}

bool isPointer(const std::string &name)
{
    return name.starts_with('/') && !isPartOfPath(name);
}

Json postedJsonOf(const Request &request)
{
    return request.form && request.formType == jsonType ? Json::parse(*request.form, nullptr, false) : Json();
}

} // namespace

void setFields(Submission &submission, const std::vector<Call::Field> &fields, const Place &place)
{
    for (const Call::Field &field : fields)
        submission.set(fieldOf(field, firstValue(field.value, forRequest(place)).value_or(Value()), place));
}

void putForm(Visit &visit, const Submission &submission, const PageRun &run)
{
    const std::string named = encodingNamed(submission.charset.substr(0, submission.charset.find_first_of(" ,")));
    std::string body = bodyOf(submission, named.empty() ? run.page.encoding() : named);
    Request &request = visit.request;
    identify(visit, submission.fields);
    if (submission.method == Submission::Method::Multipart)
        request.formType = "multipart/form-data; boundary=" + std::string(boundary);
    if (submission.method != Submission::Method::Get) {
        request.form = std::move(body);
        return;
    }
    const std::string action(withoutQuery(request.url));
    request.url = action + '?' + body;
    // The address tells such visits apart, and a minted IRI must not depend on its hidden fields.
    if (std::ranges::any_of(submission.fields, &FormField::isHidden))
        visit.list = digestOf(action, visit.visibleForm);
    visit.formIdentity = visit.visibleForm = {};
}

void putJson(Visit &visit, const Call &call, const Place &place)
{
    Json body = *call.json;
    std::vector<FormField> fields;
    for (const Call::Field &field : call.jsonValues) {
        const std::optional<Value> value = firstValue(field.value, forRequest(place));
        Json &entry = body[Json::json_pointer(field.name)];
        if (field.spelling)
            entry = value ? value->text : "";
        else if (value)
            entry = scalarOf(value->text, value->source == Value::Source::Number || isNumericType(value->datatype)
                                              || value->datatype == xsd("boolean"));
        fields.push_back(fieldOf(field, value.value_or(Value()), place));
    }
    fields.push_back({{}, textOfJson(*call.json)});
    identify(visit, fields);
    visit.request.form = textOfJson(body);
    visit.request.formType = jsonType;
}

std::string lettersOfKey(std::string_view name)
{
    std::string letters = toLower(name.substr(name.rfind('/') + 1));
    std::erase_if(letters, [](char c) { return !isLetter(c); });
    return letters;
}

bool namesOffset(const std::string &name)
{
    return isOneOf(lettersOfKey(name), {"offset", "start", "skip", "from", "startindex", "startat", "startrow",
                                        "resultoffset", "pageoffset", "idisplaystart"});
}

std::optional<std::string> parameterOf(const Request &request, const std::string &name)
{
    if (isPointer(name)) {
        const Json body = postedJsonOf(request);
        const Json &value = valueAt(body, name);
        return value.is_null() ? std::nullopt
                               : std::optional(value.is_string() ? value.get<std::string>() : value.dump());
    }
    const std::optional<TextSpan> inForm = findInForm(request, name);
    const std::optional<TextSpan> span = inForm ? inForm : findInAddress(request.url, name);
    if (!span || span->start == span->end)
        return {};
    return decoded((inForm ? *request.form : request.url).substr(span->start, span->end - span->start));
}

Failure setParameter(Request &request, const std::string &name, const std::string &value, bool isTyped)
{
    if (isPointer(name)) {
        Json body = postedJsonOf(request);
        try {
            if (body.is_structured()) {
                Json &entry = body[Json::json_pointer(name)];
                entry = scalarOf(value, entry.is_number() || (isTyped && !entry.is_string()));
                request.form = textOfJson(body);
                return {};
            }
        } catch (const Json::exception &) { // NOLINT(bugprone-empty-catch): the error follows.
        }
        return Error{Tr::tr("%1 is no place in the JSON that this page was asked for with").arg(quote(name))};
    }
    if (const auto span = findInForm(request, name))
        request.form->replace(span->start, span->end - span->start, request.formType.empty() ? encoded(value) : value);
    else if (const auto inAddress = findInAddress(request.url, name))
        request.url.replace(inAddress->start, inAddress->end - inAddress->start, percentEncode(value));
    else if (isPartOfPath(name))
        return Error{Tr::tr("the path of this page has no part like %1").arg(quote(name))};
    else if (request.form && request.formType.empty())
        *request.form += (request.form->empty() ? "" : "&") + encoded(name) + '=' + encoded(value);
    else
        request.url += (contains(request.url, '?') ? '&' : '?') + percentEncode(name) + '=' + percentEncode(value);
    return {};
}

} // namespace sowl
