#include "crawler/render/PageSource.h"

#include "crawler/access/PageRequest.h"
#include "crawler/base/Reason.h"

#include <QRegularExpression>

namespace sowl {
namespace {

/// No script can enter a closed shadow root, ours included. `scripts/shadows.js` opens those that scripts make.
void openShadowRoots(std::string &html)
{
    static const QRegularExpression closed(QStringLiteral(R"(<template\s[^<>]*?shadowrootmode\s*=\s*["']?\Kclosed)"),
                                           QRegularExpression::CaseInsensitiveOption);
    if (html.find("<template") == html.npos)
        return;
    QString letters = QString::fromLatin1(html.data(), qsizetype(html.size()));
    html = letters.replace(closed, QStringLiteral("open")).toLatin1().toStdString();
}

} // namespace

bool isHtml(const Response &response, std::string_view url)
{
    return kindOf(mediaTypeOf(response.body, response.contentType, url)) == DocumentKind::Html;
}

Result<PageSource> PageSource::of(const Response &response, const std::string &url, const TabOptions &options)
{
    const std::string type = mediaTypeOf(response.body, response.contentType, url);
    if (kindOf(type) != DocumentKind::Html)
        return Error{Tr::tr("the browser was led to a document of type %1; read such a one by its address, or with the "
                            "static engine")
                         .arg(toQt(type)),
                     0, reason::unreadable};
    auto page = Page::parse(response.body, response.contentType, url, options.encoding, options.http.limits.nesting);
    if (!page)
        return page.error();
    Response shown = response;
    openShadowRoots(shown.body);
    removeHeader(shown.headers, "Content-Disposition");
    removeHeader(shown.headers, "Content-Type");
    shown.headers.emplace_back("Content-Type", type + "; charset=" + page->encoding());
    return PageSource{std::make_shared<const Response>(std::move(shown)), std::make_shared<Page>(std::move(*page))};
}

} // namespace sowl
