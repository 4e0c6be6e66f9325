#include "crawler/site/SiteSink.h"

#include "crawler/base/Stop.h"
#include "crawler/output/FileSink.h"
#include "crawler/site/SitePages.h"
#include "ontology/MarkupEscaping.h"

#include <QDateTime>
#include <QFile>

namespace sowl {
namespace {

/// The protocol allows 50,000 addresses and 50 MB, and an address may be long.
constexpr size_t addressesOfSitemap = 20'000;

Result<std::string> spelled(const std::vector<Triple> &triples, CreateWriter *create, const Prefixes &prefixes)
{
    std::string text;
    const std::unique_ptr<RdfWriter> writer = create(prefixes, text);
    for (const Triple &triple : triples) {
        if (const Failure failure = writer->write(triple))
            return *failure;
    }
    writer->finish();
    return text;
}

std::string sitemapOf(std::span<const std::string> addresses, const std::string &list, const std::string &entry)
{
    std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<" + list
                      + " xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n";
    for (const std::string &address : addresses)
        xml.append("<" + entry + "><loc>").append(escapeHtml(address)).append("</loc></" + entry + ">\n");
    return xml + "</" + list + ">\n";
}

} // namespace

SiteSink::SiteSink(const Plan &plan, Warn warn, const std::atomic<bool> *stop)
    : m_plan(plan), m_warn(std::move(warn)), m_stop(stop)
{
}

SiteSink::~SiteSink() = default;

Result<std::unique_ptr<SiteSink>> SiteSink::open(const QString &folder, const Plan &plan, Warn warn,
                                                 const std::atomic<bool> *stop)
{
    Result<SiteLayout> layout = SiteLayout::under(plan.base);
    Result<std::unique_ptr<SiteFolder>> files = layout ? SiteFolder::open(folder) : layout.error();
    if (!files)
        return files.error();
    std::unique_ptr<SiteSink> sink(new SiteSink(plan, std::move(warn), stop));
    sink->m_graph = std::make_unique<SiteGraph>(std::move(*layout), plan.prefixes);
    sink->m_files = std::move(*files);
    return sink;
}

Failure SiteSink::write(const Triple &triple)
{
    m_graph->triples.add(triple);
    return {};
}

Failure SiteSink::writeDump()
{
    const shacl::IndexedGraph &graph = m_graph->triples;
    std::vector<std::pair<const char *, const char *>> files{{"dump.nt", "ntriples"}};
    if (m_graph->layout.isOneDocument())
        files.emplace_back("index.ttl", "turtle");
    for (const auto &[name, format] : files) {
        const auto sink =
            RdfFile{QFile::decodeName(m_files->placeOf(name).c_str()), formatNamed(format)}.open(m_plan.prefixes);
        if (!sink)
            return sink.error();
        for (const auto &[subject, predicate, object] : graph.find({})) {
            if (Failure failure = (*sink)->write({graph[subject], graph[predicate].text, graph[object]}))
                return failure;
        }
        if (Failure failure = (*sink)->commit())
            return failure;
    }
    return {};
}

Failure SiteSink::writeSitemap(const std::vector<std::string> &addresses)
{
    if (addresses.size() <= addressesOfSitemap)
        return m_files->write("sitemap.xml", sitemapOf(addresses, "urlset", "url"));
    std::vector<std::string> parts;
    for (size_t first = 0; first < addresses.size(); first += addressesOfSitemap) {
        const std::string name = "sitemap-" + std::to_string(parts.size() + 1) + ".xml";
        parts.push_back(m_graph->layout.addressOf(name));
        const auto part = std::span(addresses).subspan(first, std::min(addressesOfSitemap, addresses.size() - first));
        if (Failure failure = m_files->write(name, sitemapOf(part, "urlset", "url")))
            return failure;
    }
    return m_files->write("sitemap.xml", sitemapOf(parts, "sitemapindex", "sitemap"));
}

Failure SiteSink::prepare()
{
    m_graph->layOut();
    if (const shacl::Ids &lost = m_graph->unreachable(); !lost.empty())
        m_warn(Tr::tr("%n IRI(s), such as %1, cannot be the name of a folder; the site links to their pages, but they "
                      "do not lead there",
                      nullptr, int(lost.size()))
                   .arg(toQt(m_graph->triples[lost.front()].text)));
    const DataSetDescription description(*m_graph, m_plan, QDateTime::currentDateTimeUtc().date());
    const auto writeTurtle = [this](const std::string &path, const std::vector<Triple> &triples,
                                    const Prefixes &prefixes) {
        const Result<std::string> text = spelled(triples, createTurtleWriter, prefixes);
        return text ? m_files->write(path, *text) : text.error();
    };
    SitePages pages(*m_graph, description, *m_files);
    std::vector<std::string> addresses;
    for (const auto &[folder, terms] : m_graph->folders()) {
        if (m_stop && *m_stop)
            return runWasStopped();
        const std::vector<Triple> triples = m_graph->triplesIn(folder);
        const Result<std::string> jsonLd = spelled(triples, createJsonLdWriter, m_plan.prefixes);
        if (Failure failure = jsonLd ? pages.write(folder, *jsonLd) : jsonLd.error();
            failure || (failure = writeTurtle(folder + "index.ttl", triples, m_plan.prefixes)))
            return failure;
        if (!triples.empty())
            addresses.push_back(m_graph->layout.addressOf(folder));
    }
    Prefixes prefixes = m_plan.prefixes;
    for (const auto &[prefix, space] : {std::pair("dcat", dcat), {"void", voidTerms}, {"dcterms", dcterms}}) {
        if (!prefixes.has(prefix) && !prefixes.prefixOf(space.iri))
            prefixes.set(prefix, space(""));
    }
    if (Failure failure = writeTurtle("void.ttl", description.triples, prefixes);
        failure || (failure = writeDump()) || (failure = writeSitemap(addresses)))
        return failure;
    return m_files->seal();
}

Failure SiteSink::commit()
{
    return m_files->commit();
}

} // namespace sowl
