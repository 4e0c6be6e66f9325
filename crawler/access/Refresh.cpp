#include "crawler/access/Refresh.h"

#include "crawler/base/Encoding.h"
#include "crawler/base/Url.h"
#include "crawler/document/HtmlParser.h"
#include "crawler/document/Page.h"
#include "ontology/Ascii.h"
#include "ontology/TextScan.h"

namespace sowl {
namespace {

constexpr std::string_view spaces = " \t\n\f\r";

struct Refresh
{
    bool isImmediate = false;
    std::string target;
};

/// Cuts the leading characters that are in `set` off `text`, and gives them.
std::string_view takeAll(std::string_view &text, std::string_view set)
{
    return takeWhile(text, [=](char c) { return contains(set, c); });
}

/// Cuts `word` and the spaces after it off `text`, if it begins so.
bool take(std::string_view &text, std::string_view word)
{
    if (!equalIgnoringCase(text.substr(0, word.size()), word))
        return false;
    text.remove_prefix(word.size());
    takeAll(text, spaces);
    return true;
}

/// In what follows the delay: `url='next.html'`, `next.html` or nothing.
std::string_view linkIn(std::string_view text)
{
    if (std::string_view rest = text; take(rest, "url") && take(rest, "="))
        text = rest;
    if (text.starts_with('"') || text.starts_with('\''))
        return text.substr(1, text.find(text.front(), 1) - 1);
    return text;
}

/// By HTML's "shared declarative refresh steps". Nothing for a value that a browser passes over.
std::optional<Refresh> parseRefresh(std::string_view value, const auto &resolve)
{
    takeAll(value, spaces);
    const std::string_view delay = takeAll(value, "0123456789.");
    const bool hasSpace = !takeAll(value, spaces).empty();
    const bool hasSeparator = take(value, ";") || take(value, ",") || hasSpace;
    if (delay.empty() || (!hasSeparator && !value.empty()))
        return {};
    // A fraction of a second does not count.
    const bool isImmediate = delay.substr(0, delay.find('.')).find_first_not_of('0') == delay.npos;
    if (value.empty())
        return Refresh{isImmediate, {}};
    std::optional<std::string> target = resolve(linkIn(value));
    if (!target || isScriptLink(*target))
        return {};
    return Refresh{isImmediate, std::move(*target)};
}

/// Just past the last `http-equiv=refresh` in `html`, wherever it stands, or 0. Every page is searched, so this goes by
/// the word's rarest letter.
size_t endOfLastMention(std::string_view html)
{
    size_t end = 0;
    for (const char letter : {'q', 'Q'}) {
        for (size_t at = html.find(letter); at != html.npos; at = html.find(letter, at + 1)) {
            std::string_view rest = html.substr(at);
            if (!take(rest, "quiv") || !take(rest, "="))
                continue;
            takeAll(rest, "\"'");
            if (take(rest, "refresh"))
                end = std::max(end, html.size() - rest.size());
        }
    }
    return end;
}

/// Up to the end of the last tag that may be a refresh. The rest need not be parsed.
std::string_view partWithRefreshes(std::string_view html)
{
    std::string_view rest = html.substr(endOfLastMention(html));
    while (!rest.empty() && !take(rest, ">")) {
        if (!take(rest, "="))
            rest.remove_prefix(1);
        else if (rest.starts_with('"') || rest.starts_with('\''))
            rest.remove_prefix(std::min(rest.find(rest.front(), 1), rest.size()));
    }
    return html.substr(0, html.size() - rest.size());
}

std::optional<Refresh> refreshByMeta(const std::string &url, const DecodedPage &decoded, size_t mostNesting)
{
    auto tree =
        parseHtml(std::string(partWithRefreshes(decoded.text)), {.mostNesting = mostNesting, .hasScripting = true});
    if (!tree)
        return {};
    Page page(std::move(*tree), url, decoded.encoding);
    const Document &document = page.document();
    for (const NodeId node : document.elementsNamed("meta")) {
        if (!equalIgnoringCase(document.attribute(node, "http-equiv").value_or(""), "refresh"))
            continue;
        if (auto refresh = parseRefresh(document.attribute(node, "content").value_or(""),
                                        [&](std::string_view link) { return page.resolve(link); }))
            return refresh;
    }
    return {};
}

/// Other schemes open another program, and the page stays.
bool isPageUrl(std::string_view url)
{
    return isWebUrl(url) || isFileUrl(url);
}

} // namespace

std::optional<std::string> refreshTargetOf(const std::string &url, const Response &response,
                                           std::string_view encodingSetting, size_t mostNesting)
{
    const std::string &body = response.body;
    const bool isUtf16 = body.starts_with("\xFF\xFE") || body.starts_with("\xFE\xFF");
    const bool mayHaveMeta = endOfLastMention(body) > 0 || isUtf16;
    if ((!mayHaveMeta && response.refresh.empty()) || !isPageUrl(url)
        || kindOf(mediaTypeOf(body, response.contentType, url)) != DocumentKind::Html)
        return {};
    // The first that is valid decides.
    std::optional<Refresh> refresh = parseRefresh(toQt(response.refresh).toStdString(),
                                                  [&](std::string_view link) { return resolveUrl(link, url); });
    if (!refresh && mayHaveMeta)
        refresh = refreshByMeta(url, decodePage(body, encodingSetting, response.contentType), mostNesting);
    if (!refresh || !refresh->isImmediate || !isPageUrl(refresh->target)
        || withoutCredentials(withoutFragment(refresh->target)) == withoutCredentials(url))
        return {};
    return std::move(refresh->target);
}

} // namespace sowl
