#include "crawler/site/SitePages.h"

#include "crawler/base/Strings.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"
#include "ontology/MarkupEscaping.h"

namespace sowl {
namespace {

constexpr size_t entriesOfList = 500;
constexpr size_t mostLinksIn = 50;
constexpr int mostNesting = 8;
const std::string styleFile = std::string(SiteLayout::ownFolder) + "style.css";

constexpr std::string_view style = R"(:root { color-scheme: light dark; }
body { font: 1rem/1.5 system-ui, sans-serif; max-width: 56rem; margin: 0 auto; padding: 0 1rem; overflow-wrap: anywhere; }
header, footer, nav { padding: .75rem 0; }
header { border-bottom: 1px solid #8885; }
footer { border-top: 1px solid #8885; margin-top: 2rem; }
h1 { font-size: 1.6rem; line-height: 1.25; margin-bottom: .25rem; }
h2 { font-size: 1.15rem; margin-top: 2rem; }
small, .iri { color: #777; font-size: .875rem; }
.iri { margin-top: 0; }
dl { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 3fr); gap: .3rem 1.5rem; }
dt { grid-column: 1; font-weight: 600; }
dt a { color: inherit; text-decoration: none; }
dd { grid-column: 2; margin: 0; }
dd span { white-space: pre-line; }
ul { padding-left: 1.25rem; }
li { padding: .15rem 0; }
@media (max-width: 36rem) { dl { display: block; } dt { margin-top: .7rem; } }
)";

/// In JSON these stand only within strings, where an escape means the same.
std::string forScript(std::string_view json)
{
    std::string safe;
    for (const char &c : json)
        safe += c == '<' ? "\\u003C" : c == '&' ? "\\u0026" : std::string_view(&c, 1);
    return safe;
}

std::string said(const QString &words)
{
    return words.toStdString();
}

} // namespace

/// One page. All that is given to it as text stays text.
class SitePages::Html
{
public:
    Html(std::string ownPath, std::string_view title, std::string_view siteTitle) : path(std::move(ownPath))
    {
        //: The language in which the words of a published site are.
        markup("<!DOCTYPE html>\n<html").attribute("lang", said(Tr::tr("en")));
        markup(">\n<head>\n<meta charset=\"utf-8\">\n"
               "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
        element("title", title)
            .markup("<link rel=\"stylesheet\"")
            .attribute("href", linkBetween(path, styleFile))
            .markup(">\n");
        m_endOfHead = bytes.size();
        markup("</head>\n<body>\n<header>")
            .ownLink("index.html", siteTitle)
            .markup("</header>\n<main>\n")
            .element("h1", title);
    }

    Html &markup(std::string_view own)
    {
        bytes += own;
        return *this;
    }
    Html &text(std::string_view words) { return markup(escapeHtml(words)); }
    Html &attribute(std::string_view name, std::string_view value)
    {
        appendAttribute(bytes, name, value);
        return *this;
    }
    Html &element(std::string_view tag, std::string_view words)
    {
        return markup("<").markup(tag).markup(">").text(words).markup("</").markup(tag).markup(">\n");
    }
    Html &ownLink(std::string_view target, std::string_view words) { return anchor(linkBetween(path, target), words); }
    /// Some schemes would run as a script.
    Html &link(std::string_view iri, std::string_view words)
    {
        return isOneOf(toLower(schemeOf(iri)), {"http", "https", "ftp", "mailto", "tel", "geo"}) ? anchor(iri, words)
                                                                                                 : text(words);
    }
    Html &link(const SiteGraph &graph, Id term, std::string_view words)
    {
        const std::string *folder = graph.folderOf(term);
        return folder ? ownLink(*folder + "index.html", words) : link(graph.triples[term].text, words);
    }
    void addData(std::string_view jsonLd)
    {
        bytes.insert(m_endOfHead, "<script type=\"application/ld+json\">\n" + forScript(jsonLd) + "</script>\n");
    }

    const std::string path;
    std::string bytes;

private:
    Html &anchor(std::string_view address, std::string_view words)
    {
        return markup("<a").attribute("href", address).markup(">").text(words).markup("</a>");
    }

    size_t m_endOfHead = 0;
};

SitePages::SitePages(SiteGraph &graph, const DataSetDescription &description, SiteFolder &files)
    : m_graph(graph), m_description(description), m_files(files), m_type(graph.triples.idOf(rdf("type"))),
      m_failure(files.write(styleFile, style))
{
    for (const auto &[type, members] : graph.classes())
        m_classLists[type] = writeList(graph.nameOf(type), named(members), type, digestOf(graph.triples[type].text));
}

SitePages::Named SitePages::named(const SiteGraph::Ids &terms) const
{
    std::vector<std::tuple<std::string, std::string_view, std::string, Id>> sorted;
    for (const Id term : terms) {
        std::string name = m_graph.triples[term].isIri() ? m_graph.nameOf(term) : m_graph.triples[term].text;
        std::string key = terms.size() > 1 ? folded(name) : "";
        sorted.emplace_back(std::move(key), m_graph.triples[term].text, std::move(name), term);
    }
    std::ranges::sort(sorted);
    Named all;
    for (auto &[key, iri, name, term] : sorted)
        all.emplace_back(std::move(name), term);
    return all;
}

void SitePages::save(Html &page)
{
    if (!m_failure)
        m_failure = m_files.write(page.path, page.markup("</body>\n</html>\n").bytes);
}

/// Of all that lead to `target`. Gives the path of its first page.
std::string SitePages::writeList(const std::string &title, const Named &entries, Id target, const Digest &name)
{
    const size_t pageCount = (entries.size() + entriesOfList - 1) / entriesOfList;
    const auto pathOf = [&](size_t number) {
        return std::string(SiteLayout::ownFolder) + "list/" + name.hex() + '-' + std::to_string(number) + ".html";
    };
    for (size_t number = 1; number <= pageCount; ++number) {
        Html page(pathOf(number), title, m_description.title);
        page.markup("<p class=\"iri\">").link(m_graph, target, m_graph.triples[target].text).markup("</p>\n");
        const size_t first = (number - 1) * entriesOfList;
        const size_t end = std::min(entries.size(), first + entriesOfList);
        page.element("p", said(Tr::tr("%1 to %2 of %3").arg(first + 1).arg(end).arg(entries.size()))).markup("<ul>\n");
        for (const auto &[label, term] : std::span(entries).subspan(first, end - first))
            page.markup("<li>").link(m_graph, term, label).markup("</li>\n");
        page.markup("</ul>\n<nav>");
        if (number > 1)
            page.ownLink(pathOf(number - 1), said(Tr::tr("Previous page"))).markup(number < pageCount ? " · " : "");
        if (number < pageCount)
            page.ownLink(pathOf(number + 1), said(Tr::tr("Next page")));
        save(page.markup("</nav>\n</main>\n"));
    }
    return pathOf(1);
}

void SitePages::addValue(Html &page, Id term, int depth)
{
    const Term &value = m_graph.triples[term];
    if (value.isIri()) {
        page.link(m_graph, term, m_graph.nameOf(term));
    } else if (value.isLiteral()) {
        page.markup("<span dir=\"auto\"");
        if (!value.language.empty())
            page.attribute("lang", value.language);
        page.markup(">").text(value.text).markup("</span>");
        if (!value.language.empty())
            page.markup(" <small>").text(value.language).markup("</small>");
    } else if (depth < mostNesting && m_shownBlankNodes.insert(term).second) {
        addLinksOut(page, term, depth + 1);
    } else {
        page.text("…");
    }
}

void SitePages::addLinksOut(Html &page, Id subject, int depth)
{
    SiteGraph::Ids properties;
    for (const sparql::IdTriple &triple : m_graph.triples.find({subject, 0, 0}))
        properties.push_back(triple[1]);
    sortUnique(properties);
    Named sorted = named(properties);
    std::ranges::stable_partition(sorted, [this](const auto &entry) { return entry.second == m_type; });
    page.markup("<dl>\n");
    for (const auto &[name, property] : sorted) {
        page.markup("<dt>").link(m_graph, property, name).markup("</dt>\n");
        for (const auto &[label, value] : named(m_graph.triples.objects(subject, property))) {
            page.markup("<dd>");
            if (const auto list = m_classLists.find(value); property == m_type && list != m_classLists.end())
                page.ownLink(list->second, label);
            else
                addValue(page, value, depth);
            page.markup("</dd>\n");
        }
    }
    page.markup("</dl>\n");
}

void SitePages::addLinksIn(Html &page, Id object)
{
    std::map<std::pair<std::string, Id>, SiteGraph::Ids> sources;
    std::map<Id, std::string> names;
    for (const auto &[subject, property, same] : m_graph.triples.find({0, 0, object})) {
        if (!names.contains(property))
            names[property] = m_graph.nameOf(property);
        if (m_graph.triples[subject].isIri())
            sources[{names[property], property}].push_back(subject);
    }
    if (sources.empty())
        return;
    page.element("h2", said(Tr::tr("Linked from"))).markup("<dl>\n");
    for (const auto &[key, subjects] : sources) {
        const auto &[name, property] = key;
        const Named entries = named(subjects);
        page.markup("<dt>").link(m_graph, property, name).markup("</dt>\n");
        for (const auto &[label, term] : std::span(entries).first(std::min(entries.size(), mostLinksIn)))
            page.markup("<dd>").link(m_graph, term, label).markup("</dd>\n");
        if (entries.size() <= mostLinksIn)
            continue;
        const std::string list =
            property == m_type && m_classLists.contains(object)
                ? m_classLists[object]
                : writeList(name + ": " + m_graph.nameOf(object), entries, object,
                            digestOf(m_graph.triples[property].text, m_graph.triples[object].text));
        page.markup("<dd>").ownLink(list, said(Tr::tr("All %1…").arg(entries.size()))).markup("</dd>\n");
    }
    page.markup("</dl>\n");
}

void SitePages::addOverview(Html &page)
{
    page.markup("<dl>\n");
    for (const auto &[property, value] : m_description.metadata) {
        if (value.text == m_description.title)
            continue;
        page.element("dt", m_graph.prefixes.compact(property)).markup("<dd>");
        (value.isIri() ? page.link(value.text, value.text) : page.text(value.text)).markup("</dd>\n");
    }
    page.element("dt", said(Tr::tr("Updated"))).element("dd", m_description.day);
    page.element("dt", said(Tr::tr("Triples"))).element("dd", std::to_string(m_graph.triples.find({}).size()));
    page.element("dt", said(Tr::tr("Download")));
    page.markup("<dd>").ownLink("dump.nt", said(Tr::tr("All data, as N-Triples"))).markup("</dd>\n");
    page.markup("<dd>").ownLink("void.ttl", said(Tr::tr("Its description, in DCAT and VoID"))).markup("</dd>\n</dl>\n");

    const auto count = [&](size_t number) {
        page.markup(" <small>").text(std::to_string(number)).markup("</small></li>\n");
    };
    SiteGraph::Ids classes;
    for (const auto &[type, list] : m_classLists)
        classes.push_back(type);
    if (!classes.empty()) {
        page.element("h2", said(Tr::tr("Classes"))).markup("<ul>\n");
        for (const auto &[name, type] : named(classes)) {
            page.markup("<li>").ownLink(m_classLists[type], name);
            count(m_graph.classes().at(type).size());
        }
        page.markup("</ul>\n");
    }
    if (m_description.linkSets.empty())
        return;
    page.element("h2", said(Tr::tr("Links to other data"))).markup("<ul>\n");
    for (const DataSetDescription::LinkSet &set : m_description.linkSets) {
        page.markup("<li>").text(m_graph.nameOf(m_graph.triples.idOf(set.property)) + " → " + set.space);
        count(set.count);
    }
    page.markup("</ul>\n");
}

Failure SitePages::write(const std::string &folder, const std::string &jsonLd)
{
    const SiteGraph::Ids &terms = m_graph.folders().at(folder);
    Html page(folder + "index.html", folder.empty() ? m_description.title : m_graph.nameOf(terms.front()),
              m_description.title);
    m_shownBlankNodes.clear();
    if (folder.empty())
        addOverview(page);
    for (const Id term : terms) {
        const std::string &iri = m_graph.triples[term].text;
        if (iri == m_graph.layout.base())
            continue;
        if (folder.empty() || term != terms.front()) {
            const size_t hash = iri.find('#');
            page.markup("<h2").attribute("id", hash == std::string::npos ? iri : iri.substr(hash + 1));
            page.markup(">").text(m_graph.nameOf(term)).markup("</h2>\n");
        }
        page.markup("<p class=\"iri\">");
        (iri.starts_with(m_graph.layout.base()) ? page.text(iri) : page.link(iri, iri)).markup("</p>\n");
        addLinksOut(page, term);
        addLinksIn(page, term);
    }
    page.addData(jsonLd);
    save(page.markup("</main>\n<footer>")
             .ownLink(folder + "index.ttl", said(Tr::tr("This page as Turtle")))
             .markup("</footer>\n"));
    return m_failure;
}

} // namespace sowl
