#include "crawler/harvest/RdfPieces.h"

#include "crawler/base/Url.h"
#include "crawler/document/pieces/TextPieces.h"
#include "crawler/harvest/RdfDocuments.h"
#include "ontology/Iri.h"
#include "ontology/RdfReader.h"
#include "ontology/TurtleTokens.h"

namespace sowl {
namespace {

/// The prefixes and bases that are in force, as a text that declares them again.
class Directives
{
public:
    void add(std::string_view keyword, std::string_view name, std::string_view iri)
    {
        // Files that were joined declare the same again and again.
        if (keyword == "prefix" || !schemeOf(iri.substr(1)).empty())
            std::erase_if(m_all, [&](const auto &earlier) {
                return earlier.first == name && (keyword == "prefix" || &earlier == &m_all.back());
            });
        m_all.emplace_back(name, '@' + std::string(keyword) + ' ' + std::string(name) + ' ' + std::string(iri) + " . ");
    }
    std::string text() const
    {
        std::string all;
        for (const auto &[name, directive] : m_all)
            all += directive;
        return all;
    }

private:
    std::vector<std::pair<std::string_view, std::string>> m_all;
};

/// After a statement that ends its line.
Result<std::optional<Cut>> findTurtleCut(const Window &window)
{
    const std::string_view text = window.text;
    Directives directives;
    std::string keyword; // Of a directive that is being read.
    std::string_view previous;
    std::string graph; // What opened it, inside a graph of TriG.
    for (size_t at = text.starts_with("\uFEFF") ? 3 : 0, end = 0; at < text.size(); at = end) {
        end = endOfTurtleToken(text, at);
        const std::string_view token = text.substr(at, end - at);
        if (isSpace(token.front()) || token.front() == '#')
            continue;
        if (token.front() == '<' && !keyword.empty()) {
            directives.add(keyword, keyword == "prefix" ? previous : "", token);
            keyword.clear();
        } else if (const std::string_view word = token.substr(token.front() == '@' ? 1 : 0);
                   (equalIgnoringCase(word, "prefix") || equalIgnoringCase(word, "base")) && !previous.ends_with('"')
                   && !previous.ends_with('\'')) {
            keyword = toLower(word);
        } else if (token == "{" || token == "}") {
            graph = token == "{" ? "{ " : "";
        } else if (end >= window.leastBytes && token.ends_with('.') && !token.ends_with("\\.") && end + 1 < text.size()
                   && (text[end] == '\n' || text[end] == '\r')) {
            // A comment keeps the rest from being empty, and from looking like another syntax.
            return std::optional(Cut{end, end, graph.empty() ? "" : " }", "#\n" + directives.text() + graph});
        }
        previous = token;
    }
    return std::optional<Cut>();
}

} // namespace

Result<Pieces> cutRdf(const Cutting &cutting)
{
    const auto pieces = std::make_shared<TextPieces>(cutting);
    const Result<std::string> head = pieces->head();
    if (!head)
        return head.error();
    const RdfSyntax syntax = rdfSyntaxOf(QByteArray::fromStdString(*head));
    if ((syntax != RdfSyntax::Turtle && syntax != RdfSyntax::RdfXml) || contains(head->substr(0, 4), '\0'))
        return Error{Tr::tr("only the Turtle family and RDF/XML are read in pieces, and not in UTF-16")};
    const auto findInXml = [](const Window &window) { return findXmlCut(window, {}); };
    if (const Failure failure = pieces->cut(syntax == RdfSyntax::RdfXml ? FindCut(findInXml) : findTurtleCut))
        return *failure;
    const std::string url = cutting.download.url;
    const auto page = [=, type = cutting.type, links = cutting.download.links](size_t index) -> Result<Page> {
        Result<TextPieces::Text> piece = pieces->bytes(index);
        if (!piece)
            return piece.error();
        Page made(DocumentBuilder().finish(false), url, "UTF-8", false, DocumentKind::Other);
        made.keep(std::make_shared<const Download>(Download{
            .url = url, .contentType = type, .body = std::move(piece->text), .links = index == 0 ? links : ""}));
        return made;
    };
    const auto check = [=](size_t index) -> Failure {
        const Result<TextPieces::Text> piece = pieces->bytes(index);
        if (!piece)
            return piece.error();
        const Result<RdfDocument> document = readRdf(
            QByteArray::fromRawData(piece->text.data(), qsizetype(piece->text.size())), withoutCredentials(url));
        return document ? Failure() : invalidRdf(document.error(), piece->linesBefore);
    };
    return Pieces{pieces->count(), page, check};
}

} // namespace sowl
