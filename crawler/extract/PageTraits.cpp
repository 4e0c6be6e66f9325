#include "crawler/extract/PageTraits.h"

#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "crawler/document/WorkbookType.h"
#include "ontology/Ascii.h"

namespace sowl {

Failure brokenPromise(const PageTraits &traits, const Page &page, std::optional<bool> hasRdf)
{
    if (!traits.layout.isHtml)
        return {};
    const std::string_view path = withoutQuery(traits.asked);
    const std::string_view name = path.substr(path.rfind('/') + 1);
    const std::string_view type = typeOfName(name);
    const DocumentKind kind = kindOf(type);
    if (kind == DocumentKind::Html || (kind == DocumentKind::Other && !isRdfType(type)))
        return {};
    if (isWorkbookType(type) && !page.document().elementsNamed("table").empty())
        return {};
    // A page about a file may have the file's name, as in a wiki or a repository. The steps then fit the page.
    const bool isSitemap = toLower(name).find("sitemap") != std::string::npos;
    if (!isSitemap && hasRdf.value_or(traits.matchedSteps > traits.barrenSteps && !traits.isEmpty()))
        return {};
    return Error{Tr::tr("this is a web page, and its address promises %1").arg(toQt(type)), 0, reason::unexpectedPage};
}

} // namespace sowl
