#include "crawler/extract/Misfits.h"

#include "crawler/base/Encoding.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Spellings.h"

namespace sowl {
namespace {

/// The browser decodes a page by itself.
std::string_view markOn(const PageRun &run)
{
    return run.source.view ? replacementCharacter : misfitMark;
}

} // namespace

bool holdsMisfit(const PageRun &run, std::string_view text)
{
    return run.page.hasMisfitBytes() && !findSpellings(text, {std::string(markOn(run))}, 0).empty();
}

QString misfitMessage(const PageRun &run, std::string_view text)
{
    return Tr::tr("%1 is left out, since its bytes do not fit %2; name the page's encoding in the setting \"encoding\"")
        .arg(quote(withGuess(run, text, replacementCharacter)), toQt(run.page.encoding()));
}

bool reportMisfit(const Step &step, std::string_view text, PageRun &run)
{
    if (!holdsMisfit(run, text))
        return false;
    run.report(Problem::Severity::Error, step, misfitMessage(run, text), reason::encoding);
    return true;
}

std::string withGuess(const PageRun &run, std::string_view text, std::string_view guess)
{
    return withSpansReplaced(text, findSpellings(text, {std::string(markOn(run))}, 0), guess);
}

} // namespace sowl
