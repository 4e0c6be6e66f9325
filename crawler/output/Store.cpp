#include "crawler/output/Store.h"

#include "crawler/base/Url.h"
#include "ontology/Iri.h"

#include <QUrl>
#include <QUrlQuery>

namespace sowl {
namespace {

/// No message repeats the address, since it may hold a password.
Failure whyNoAddress(const QUrl &url, Store::Protocol protocol)
{
    if (url.toString(QUrl::RemoveUserInfo).contains(u'@') || url.hasFragment())
        return Error{Tr::tr("in the store's address, write @ as %40, # as %23, and / in a password as %2F")};
    if (!url.isValid() || !isWebUrl(url))
        return Error{Tr::tr("the store's address must be a valid one that starts with http:// or https://")};
    if (protocol == Store::Protocol::Rdf4j && url.hasQuery())
        return Error{Tr::tr("the address of an RDF4J server has no query")};
    const QUrlQuery query(url);
    if (query.hasQueryItem("graph") || query.hasQueryItem("graph-uri") || query.hasQueryItem("default"))
        return Error{Tr::tr("the store's address must not name a graph; give the graph on its own")};
    return {};
}

/// RDF4J shows a repository's own address, so that is what many will paste.
QString serverOf(QString url, const std::string &repository)
{
    for (const QString &end : {u'/' + toQt(percentEncode(repository)), QString()}) {
        if (const QString tail = "/repositories" + end; url.endsWith(tail))
            return url.chopped(tail.size());
    }
    return url;
}

} // namespace

Failure Store::whyNoGraph() const
{
    if (escapeIri(graph) != graph || !isWellFormedIri(graph))
        return Error{Tr::tr("the graph \"%1\" is not a full IRI, such as http://example.org/staff").arg(toQt(graph))};
    return {};
}

Store Store::withGraphOr(const std::string &usualGraph) const
{
    Store store = *this;
    if (graph.empty())
        store.graph = usualGraph;
    return store;
}

Result<Store> Store::checked() const
{
    const QUrl address(toQt(url).trimmed());
    if (Failure failure = whyNoAddress(address, protocol))
        return *failure;
    Store store = *this;
    store.graph = toQt(graph).trimmed().toStdString();
    if (Failure failure = store.whyNoGraph(); failure && !graph.empty())
        return *failure;
    if (!address.userInfo().isEmpty()) {
        if (credentials)
            return Error{Tr::tr("the store's user is named twice; leave it out of the address")};
        store.credentials = {address.userName().toStdString(), address.password().toStdString()};
    }
    store.url = address.toEncoded(QUrl::RemoveUserInfo).toStdString();
    if (protocol == Protocol::Rdf4j) {
        store.repository = toQt(repository).trimmed().toStdString();
        if (store.repository.empty())
            return Error{Tr::tr("the repository's ID is missing")};
        while (store.url.ends_with('/'))
            store.url.pop_back();
        store.url = serverOf(toQt(store.url), store.repository).toStdString();
    }
    return store;
}

} // namespace sowl
