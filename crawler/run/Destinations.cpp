#include "crawler/run/Destinations.h"

#include <QStringList>

namespace sowl {

Failure Destinations::write(const Triple &triple)
{
    for (TripleSink *sink : all()) {
        if (Failure failure = sink ? sink->write(triple) : Failure())
            return failure;
    }
    return {};
}

Failure Destinations::commit()
{
    if (Failure failure = site ? site->prepare() : Failure())
        return failure;
    QStringList replaced;
    for (TripleSink *sink : all()) {
        if (!sink)
            continue;
        if (Failure failure = sink->commit()) {
            if (!replaced.isEmpty())
                failure->message += "; " + replaced.join(", ");
            return failure;
        }
        replaced += sink == store.get() ? Tr::tr("the store IS updated") : Tr::tr("the file IS written");
    }
    return {};
}

void Destinations::enterGraph(const std::string &name)
{
    if (file)
        file->enterGraph(name);
}

TripleSink::Kind Destinations::kind() const
{
    if (store || site)
        return Kind::Store;
    return file ? file->kind() : Kind::Unsaved;
}

QString Destinations::heldBack() const
{
    if (store && site)
        return Tr::tr("the store and the site are NOT updated");
    return site ? site->heldBack() : store->heldBack();
}

Result<QString> Destinations::commitBeside()
{
    if (!file || file->kind() == Kind::File)
        return file ? file->commitBeside() : QString();
    const Failure failure = file->commit();
    return failure ? Result<QString>(*failure) : fileName;
}

} // namespace sowl
