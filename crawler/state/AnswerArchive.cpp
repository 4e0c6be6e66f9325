#include "crawler/state/AnswerArchive.h"

#include "crawler/access/PageRequest.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "crawler/render/RequestNames.h"

#include <QByteArrayList>
#include <QRegularExpression>

namespace sowl {
namespace {

constexpr std::string_view storedType = "message/http";
constexpr std::string_view endOfHead = "\n\n";

bool mayHoldSecret(std::string_view header)
{
    static const QRegularExpression secret(
        QStringLiteral("^(?!.*(next|page|continu)).*(cookie|authoriz|token|session|[cx]srf)"));
    return toQt(header).toLower().contains(secret);
}

/// A page that gets no real token offline asks all the same, and gets what was stored.
std::string withoutTokens(const std::string &body, bool answersForm)
{
    constexpr size_t longestLogIn = 32'768;
    static const QString pattern =
        QStringLiteral(R"re(("(?:(?:access|refresh|id|auth|bearer|session)_?token|jwt%1)"\s*:\s*")[^"]+)re");
    static const QRegularExpression ofAny(pattern.arg(""), QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression ofForm(pattern.arg("|token"), QRegularExpression::CaseInsensitiveOption);
    if (body.size() > longestLogIn)
        return body;
    QString letters = QString::fromLatin1(body.data(), qsizetype(body.size()));
    return letters.replace(answersForm ? ofForm : ofAny, QStringLiteral("\\1-")).toLatin1().toStdString();
}

std::string messageOf(const Response &response)
{
    std::string message = std::to_string(response.status);
    if (headerIn(response.headers, "Content-Type").empty() && !response.contentType.empty())
        message.append("\nContent-Type:").append(response.contentType);
    for (const auto &[name, value] : response.headers) {
        if (!mayHoldSecret(name))
            message.append("\n").append(name).append(":").append(value);
    }
    return message.append(endOfHead).append(response.body);
}

Response responseOf(const std::string &message)
{
    using enum Response::Kind;
    const size_t headSize = std::min(message.find(endOfHead), message.size());
    const QByteArrayList lines = QByteArray(message.data(), qsizetype(headSize)).split('\n');
    Response response{.kind = Content,
                      .body = message.substr(std::min(headSize + endOfHead.size(), message.size())),
                      .status = lines.first().toLong()};
    for (const QByteArray &line : lines.sliced(1))
        response.headers.emplace_back(line.left(line.indexOf(':')).toStdString(),
                                      line.mid(line.indexOf(':') + 1).toStdString());
    response.contentType = headerIn(response.headers, "Content-Type");
    response.location = headerIn(response.headers, "Location");
    response.links = headerIn(response.headers, "Link");
    response.refresh = headerIn(response.headers, "Refresh");
    response.keepsForm = response.status >= 307;
    if (response.status / 100 == 3 && !response.location.empty()) {
        response.kind = Moved;
    } else if (response.status >= 300) {
        response.kind = response.status == 404 || response.status == 410 ? NotFound : Failed;
        response.error = {Tr::tr("HTTP status %1").arg(response.status), 0, reason::status};
    }
    return response;
}

} // namespace

AnswerArchive::AnswerArchive(PageArchive &pages, int64_t run, const SecretMask &secretMask,
                             const RememberedValues *remembered)
    : m_pages(pages), m_run(run), m_secretMask(secretMask), m_remembered(remembered)
{
}

PageKey AnswerArchive::keyOf(const Request &request, bool takesAnyTime) const
{
    // A body may hold a password that is no variable's, so each guess at it is made slow.
    return {digestOf(storedType, m_secretMask.digestOfContent(nameOf(request, takesAnyTime)),
                     request.form ? m_secretMask.pepper() : Digest()),
            m_pages.client()};
}

PageKey AnswerArchive::keyOf(const Request &request, const Occasion &occasion) const
{
    return {digestOf(keyOf(request).request, m_secretMask.digestOfContent(occasion.visit), occasion.count),
            m_pages.client()};
}

PageKey AnswerArchive::keyOfLoad(const Visit &visit) const
{
    const auto own = std::make_shared<PageRequest>();
    own->method = visit.request.form ? "POST" : "GET";
    return keyOf({.url = withoutCredentials(visit.request.url), .form = visit.request.form, .ofPage = own});
}

ArchivedDownload AnswerArchive::find(const Request &request, const Occasion &occasion)
{
    ArchivedDownload first = m_pages.stored(keyOf(request), request.url);
    ArchivedDownload own = m_pages.stored(keyOf(request, occasion), request.url);
    // The server may have written its time into the page, which asks for the same address later.
    if (!first.stored && isOffline())
        first = m_pages.stored(keyOf(request, true), request.url);
    return own.stored && (!first.stored || own.stored->run >= first.stored->run) ? own : first;
}

AccessData AnswerArchive::validatorsOf(const Request &request, const Occasion &occasion)
{
    const ArchivedDownload found = find(request, occasion);
    AccessData known = m_pages.knownCopyOf(found.stored).accessData;
    // Another record's date may be an earlier one.
    if (found.stored && (found.key != keyOf(request) || found.stored->run == m_run))
        known.modified.clear();
    return known;
}

Response AnswerArchive::recall(const Request &request, const Occasion &occasion)
{
    const DownloadPtr download = m_pages.withBody(find(request, occasion));
    return download->failure ? Response::failed(*download->failure) : responseOf(download->body);
}

void AnswerArchive::keep(const Request &request, const Occasion &occasion, const Response &answer)
{
    // A failure that may pass leaves the stored answer as it is.
    if (isPassingStatus(answer.status))
        return;
    Response response = answer;
    response.body = withoutTokens(answer.body, request.form && m_secretMask.holdsSecret(*request.form));
    const auto concealed = [this](const std::string &text) {
        return m_remembered ? m_remembered->concealed(text) : text;
    };
    response.body = concealed(response.body);
    if (response.status != 200 || response.body != answer.body
        || concealed(answer.accessData.tag) != answer.accessData.tag)
        response.accessData = {};
    for (auto &[name, value] : response.headers)
        value = concealed(value);
    const std::scoped_lock lock(m_mutex);
    const ArchivedDownload first = m_pages.stored(keyOf(request), request.url);
    const bool isFirst = !first.stored || first.stored->run != m_run;
    ArchivedDownload kept{.key = isFirst ? first.key : keyOf(request, occasion), .isPage = false};
    if (response.status == 0) {
        kept.download = failedDownload(request.url, response.error);
        return m_pages.settle(kept);
    }
    if (first.stored) {
        const Response earlier = responseOf(m_pages.withBody(first)->body);
        const bool isSame = earlier.status == response.status && earlier.location == response.location
                            && earlier.links == response.links && earlier.body == response.body;
        if (isSame && !isFirst && find(request, occasion).key == first.key)
            return;
    }
    kept.download = std::make_shared<const Download>(
        Download{concealed(request.url), std::string(storedType), messageOf(response), response.accessData});
    m_pages.settle(kept, /*isInline=*/true);
}

} // namespace sowl
