#include "app/Destination.h"

namespace sowl {
namespace {

Failure readStore(Settings &settings)
{
    for (const char *flag : {"sesameUrl", "repositoryId", "graph-store", "graph"}) {
        if (settings.count(flag) > 1)
            return Error{Tr::tr("--%1 is given twice, and a run writes one graph of one store").arg(flag)};
    }
    if (settings.has("format"))
        return Error{Tr::tr("--format is for files, and not for a store")};
    settings.store.protocol = settings.has("sesameUrl") ? Store::Protocol::Rdf4j : Store::Protocol::GraphStore;
    const Result<Store> store = settings.store.checked();
    if (!store)
        return store.error();
    std::optional<Credentials> &credentials = settings.job.store.emplace(*store).credentials;
    if (!credentials || !credentials->password.empty())
        return {};
    if (!qEnvironmentVariableIsSet(storePasswordVariable))
        return Error{Tr::tr("the store's user needs a password: set %1").arg(storePasswordVariable)};
    credentials->password = qgetenv(storePasswordVariable).toStdString();
    return {};
}

Failure readFile(Settings &settings)
{
    for (const char *flag : {"graph", "store-user"}) {
        if (settings.has(flag))
            return Error{Tr::tr("--%1 needs a store: --sesameUrl or --graph-store").arg(flag)};
    }
    RdfFile &file = settings.job.file.emplace(RdfFile{settings.output == u"-" ? QString() : settings.output});
    if (settings.has("format"))
        file.format = formatNamed(settings.format);
    else if (settings.has("rdfDir"))
        file.format = formatNamed("rdfxml");
    else if (!file.name.isEmpty())
        file.format = formatOfFile(file.name);
    else if (settings.has("depth"))
        file.format = formatNamed("nquads"); // Followed links make many sources, which are worth telling apart.

    QStringList names;
    QStringList suffixes;
    for (const RdfFormat &format : rdfFormats()) {
        names += format.name;
        suffixes += u'.' + format.suffixes.front();
    }
    if (!file.format && settings.has("format"))
        return Error{Tr::tr("unknown format \"%1\"; use one of %2").arg(settings.format, names.join(", "))};
    if (!file.format)
        return Error{Tr::tr("the name %1 does not tell the format; end it in one of %2, or add --format")
                         .arg(file.name, suffixes.join(", "))};
    if (settings.has("rdfDir") && file.format->name != u"rdfxml")
        return Error{Tr::tr("--rdfDir writes RDF/XML; use -o for another format")};
    return {};
}

} // namespace

Failure readDestination(Settings &settings)
{
    // `--sesameUrl` wins over `--rdfDir`, for scripts that give both.
    for (const auto &[one, other] : {std::pair{"sesameUrl", "graph-store"},
                                     {"sesameUrl", "output"},
                                     {"graph-store", "output"},
                                     {"graph-store", "rdfDir"},
                                     {"output", "rdfDir"}}) {
        if (settings.has(one) && settings.has(other))
            return Error{Tr::tr("--%1 and --%2 are two destinations; keep one").arg(one, other)};
    }
    return settings.store.url.empty() ? readFile(settings) : readStore(settings);
}

} // namespace sowl
