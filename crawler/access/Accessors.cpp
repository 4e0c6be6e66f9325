#include "crawler/access/Accessors.h"

#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "ontology/Ascii.h"
#include "ontology/Ranges.h"

namespace sowl {
namespace {

struct AccessorKind
{
    std::vector<std::string_view> schemes;
    std::unique_ptr<Accessor> (*create)(const HttpOptions &, Pace &);
    const char *refusal; ///< For a link from another origin on the network. Null if such links are followed.
};

const std::vector<AccessorKind> &kinds()
{
    static const std::vector<AccessorKind> table{
        {{"http", "https"}, createHttpClient, nullptr},
        {{"file"},
         createFileAccessor,
         QT_TRANSLATE_NOOP("sowl", "refused: a page from the network may not lead to a file")},
        {{"imap", "imaps"},
         createImapAccessor,
         QT_TRANSLATE_NOOP("sowl", "refused: a page from the network may not lead to a mailbox")},
    };
    return table;
}

const AccessorKind *kindFor(std::string_view url)
{
    const std::string_view scheme = url.substr(0, url.find(':'));
    return findIf(kinds(), [=](const AccessorKind &kind) { return contains(kind.schemes, scheme); });
}

} // namespace

Accessors::Accessors(const HttpOptions &options, Pace &pace)
{
    for (const AccessorKind &kind : kinds())
        m_accessors.push_back(kind.create(options, pace));
}

Accessor &Accessors::accessorFor(std::string_view url) const
{
    const AccessorKind *kind = kindFor(url);
    assert(kind);
    return *m_accessors[size_t(kind - kinds().data())];
}

Failure whyNoAccessor(std::string_view url)
{
    if (kindFor(url))
        return {};
    QStringList schemes;
    for (const AccessorKind &kind : kinds())
        std::ranges::transform(kind.schemes, std::back_inserter(schemes), toQt);
    const QString last = schemes.takeLast();
    return Error{Tr::tr("only %1 and %2 addresses can be loaded").arg(schemes.join(u", "), last), 0,
                 reason::badAddress};
}

Failure whyNotLedTo(const Request &request)
{
    if (request.ledFrom.empty() || isFileUrl(request.ledFrom))
        return {};
    const AccessorKind *kind = kindFor(request.url);
    if (!kind || !kind->refusal || originOf(request.url) == request.ledFrom)
        return {};
    return Error{Tr::tr(kind->refusal), 0, reason::refused};
}

} // namespace sowl
