#include "crawler/extract/NextPages.h"

#include "crawler/access/AddressRule.h"
#include "crawler/access/Sender.h"
#include "crawler/base/Url.h"
#include "crawler/document/Text.h"
#include "crawler/extract/Links.h"
#include "crawler/extract/MatchTexts.h"
#include "crawler/extract/Misfits.h"
#include "crawler/extract/RequestBodies.h"
#include "crawler/extract/Typing.h"
#include "crawler/harvest/RdfLinks.h"
#include "crawler/selector/InnerMarkup.h"
#include "crawler/selector/JsonItems.h"
#include "ontology/Ascii.h"
#include "ontology/FromChars.h"

#include <bit>

namespace sowl {
namespace {

bool isDisabled(const Document &document, NodeId node)
{
    return document.isElement(node)
           && (document.attribute(node, "disabled") || document.attribute(node, "aria-disabled") == "true"
               || document.hasClass(node, "disabled"));
}

/// A click on an icon in a link, or on a list item around one, follows that link.
NodeId linkAt(const Document &document, NodeId node)
{
    if (document.attribute(node, "href"))
        return node;
    NodeId link = document.closest(node, {"a"});
    for (NodeId inner = node + 1; link != node && inner < document.end(node); ++inner) {
        if (document.is(inner, "a") && std::exchange(link, inner) != noNode)
            return node;
    }
    return link == noNode ? node : link;
}

bool canReactToClicks(const Document &document, NodeId node)
{
    return !document.elementsNamed("script").empty() || document.attribute(node, "onclick")
           || document.is(node, "button") || document.is(node, "input")
           || document.attribute(node, "href").value_or("#") != "#";
}

NextPage leadingTo(std::optional<Visit> visit, const Step &step, PageRun &run)
{
    if (visit) {
        visit->depth = run.visit.depth;
        if (StepTrace *trace = run.traceOf(step))
            trace->values.push_back(visit->request.url);
    }
    return {std::move(visit)};
}

NextPage follow(const Step &step, const Link &link, PageRun &run)
{
    return leadingTo(visitOf(step, link, run), step, run);
}

/// In data nothing is clicked, and `false` in place of an address marks the last page.
NextPage nextPageInData(const Step &step, const Item &match, PageRun &run)
{
    std::vector<Link> links;
    addLinks(step, match, {}, run, links);
    if (links.empty() || links.front().address.empty() || links.front().address == "false")
        return {};
    run.noteFinding(step, links.front().address);
    NextPage next = follow(step, links.front(), run);
    next.pointer = match.node;
    return next;
}

NextPage announcedPage(const Step &step, PageRun &run, bool isFirstPage)
{
    const std::optional<std::string> inHeader = nextLinkInHeader(run.page);
    const NodeId element = inHeader ? noNode : nextLinkInPage(run.page.document());
    if (isFirstPage)
        run.noteYield(step, inHeader || element != noNode ? 1 : 0);
    if (inHeader)
        return follow(step, {resolveLocation(*inHeader, run.page.url()).value_or(*inHeader)}, run);
    return element == noNode ? NextPage()
                             : follow(step, {attributeOf(run.page.document(), {element}, "href"), element}, run);
}

/// What asked for the page, or for where that was redirected.
Request requestOfPage(const PageRun &run)
{
    const Request &asked = run.visit.request;
    const std::string url(withoutFragment(run.page.url()));
    if (url == asked.url)
        return {.url = url, .form = asked.form, .ledFrom = asked.ledFrom, .formType = asked.formType};
    // JSON is not posted for a redirect to a page that shows the result.
    const bool keepsBody = asked.formType == jsonType;
    return {.url = url,
            .form = keepsBody ? asked.form : std::nullopt,
            .ledFrom = leaderOf(url),
            .formType = keepsBody ? asked.formType : ""};
}

NextPage withParameter(const Paging &paging, const std::string &value, bool isTyped, PageRun &run)
{
    const Step &step = *paging.step;
    Visit visit{run.visit.templateIndex, requestOfPage(run), {}, {}, step.id, run.page.url()};
    Request &request = visit.request;
    if (const Failure failure = setParameter(request, std::get<Paginate>(step.action).parameter, value, isTyped)) {
        run.report(Problem::Severity::Error, step, failure->message);
        return {};
    }
    if (request.form) {
        visit.formIdentity = digestOf(paging.chain, value);
        request.sender = senderOf(visit.referrer, request.url);
    }
    return leadingTo(std::move(visit), step, run);
}

/// A service gives no more rows than its cap, and a longer step would pass the others by.
uint64_t incrementAfter(const Page &page, size_t rowCount, const Paginate &action)
{
    if (page.kind() == DocumentKind::Html || !namesOffset(action.parameter))
        return action.increment;
    // The steps may take only some of the rows.
    const Document &document = page.document();
    for (NodeId node = 0; node < document.size(); ++node)
        rowCount = std::max<size_t>(rowCount, document.is(node, "array") ? document.elementCount(node) : 0);
    const bool isLikeCap =
        rowCount >= 10 && (rowCount % 10 == 0 || rowCount % 25 == 0 || std::has_single_bit(rowCount));
    return isLikeCap ? std::min<uint64_t>(rowCount, action.increment) : action.increment;
}

NextPage countedPage(const Paging &paging, size_t rowCount, PageRun &run)
{
    const auto &action = std::get<Paginate>(paging.step->action);
    // A server may redirect page 1 to the address without a number.
    const std::optional<std::string> present =
        parameterOf(paging.pageCount == 1 ? requestOfPage(run) : run.visit.request, action.parameter);
    const std::optional<uint32_t> number = fromChars<uint32_t>(present.value_or("0"));
    if (paging.pageCount == 1)
        run.noteYield(*paging.step, 1);
    if (!number) {
        run.report(
            Problem::Severity::Error, *paging.step,
            Tr::tr("the parameter %1 is %2, which cannot be counted up").arg(quote(action.parameter), quote(*present)));
        return {};
    }
    std::string value = std::to_string(*number + incrementAfter(run.page, rowCount, action));
    if (present && present->size() > value.size())
        value.insert(0, present->size() - value.size(), '0');
    NextPage next = withParameter(paging, value, true, run);
    next.mayBeFirstAgain = !present && action.increment == 1;
    return next;
}

NextPage pageAtCursor(const Paging &paging, const Item &match, PageRun &run)
{
    const Document &document = run.page.document();
    const std::optional<JsonContent> content = jsonContentOf(run.page, match);
    // Some services take a whole key back, such as the last row's values to sort by.
    if (content && (content->isArray || content->hasObjects)) {
        const std::string key = jsonTextOf(run.page, match);
        NextPage next = isOneOf(key, {"[]", "{}"}) ? NextPage() : withParameter(paging, key, true, run);
        next.pointer = match.node;
        return next;
    }
    const bool isField =
        run.page.kind() == DocumentKind::Html && match.isElement(document) && document.attribute(match.node, "value");
    Values values = isField ? Values{attributeValueOf(document, match, "value")} : textsOf(*paging.step, match, run);
    // A cursor goes back exactly as it came.
    if (content && !values.empty() && !content->scalars.empty())
        values.front().text = content->scalars.front().text;
    if (values.empty() || values.front().text.empty() || reportMisfit(*paging.step, values.front().text, run))
        return {};
    const bool isTyped = values.front().source == Value::Source::Number;
    if (isTyped && values.front().text == "false")
        return {};
    NextPage next = withParameter(paging, textInAddress(values.front()), isTyped, run);
    next.pointer = match.node;
    return next;
}

NextPage pageOfForm(const Paging &paging, NodeId sender, PageRun &run)
{
    const Document &document = run.page.document();
    if (isDisabledControl(document, sender) || isHidden(document, sender))
        return {};
    if (run.hooks.findings)
        run.hooks.findings->turnsByForm = true;
    std::optional<Visit> visit = visitOfForm(*paging.step, submissionOf(document, sender).value(), run);
    if (visit && visit->request.form) {
        visit->request.turn = paging.pageCount;
        visit->formIdentity = digestOf(paging.chain, uint64_t(paging.pageCount));
    }
    return leadingTo(std::move(visit), *paging.step, run);
}

} // namespace

NextPage nextPageOf(const Paging &paging, size_t rowCount, PageRun &run)
{
    const Step &step = *paging.step;
    const auto &action = std::get<Paginate>(step.action);
    const bool isFirstPage = paging.pageCount == 1;
    if (action.increment > 0)
        return countedPage(paging, rowCount, run);
    if (step.selector.isEmpty() && action.turn.kind != UserEvent::Kind::Scroll)
        return announcedPage(step, run, isFirstPage);
    const Document &document = run.page.document();
    const Items matches = run.select(step, {});
    if (isFirstPage)
        run.noteYield(step, matches.size());
    if (matches.empty())
        return {};
    const Item &match = matches.front();
    if (!action.parameter.empty())
        return pageAtCursor(paging, match, run);
    if (run.page.kind() != DocumentKind::Html || jsonContentOf(run.page, match) || innerItemOf(run.page, match))
        return nextPageInData(step, match, run);
    const bool isElement = match.isElement(document);
    const NodeId link = isElement ? linkAt(document, match.node) : match.node;
    if (link != 0
        && (isDisabled(document, match.node) || isDisabled(document, link)
            || isDisabled(document, document.parent(link))))
        return {};
    const Visit stay{run.visit.templateIndex, {run.page.url()}, run.visit.formIdentity, {}, step.id,
                     run.page.url(),          run.visit.depth};
    if (action.turn.kind == UserEvent::Kind::Scroll)
        return run.source.session ? NextPage{stay, 0} : NextPage{.needsBrowser = true};

    const std::string address = isElement ? attributeOf(document, {link}, "href") : textOf(document, match);
    run.noteFinding(step, address);
    // A link in a frame turns only the frame.
    const bool isInPlace =
        isElement && (address.starts_with('#') || document.closest(link, {"iframe", "frame"}) != noNode);
    if (address.empty() || isScriptLink(address) || isInPlace) {
        if (const NodeId sender = isElement && !run.source.session ? senderAt(document, link) : noNode;
            sender != noNode)
            return pageOfForm(paging, sender, run);
        if (!isElement || !canReactToClicks(document, link))
            return {};
        if (run.source.session)
            return isHidden(document, link) || isHidden(document, match.node) ? NextPage() : NextPage{stay, link};
        if (run.hooks.findings)
            run.hooks.findings->needsClick = true;
        // After the first page, such an element is usually just the pager's end.
        if (!run.trace || run.plan.templates[run.visit.templateIndex].engine == Engine::Static)
            run.report(isFirstPage ? Problem::Severity::Error : Problem::Severity::Warning, step,
                       Tr::tr("the next page needs a click, and so the browser engine"));
        return {.needsBrowser = true};
    }
    return follow(step, {address}, run);
}

std::optional<std::string> nextLinkInHeader(const Page &page)
{
    for (LinkHeader &link : parseLinkHeader(page.download() ? page.download()->links : "")) {
        if (hasWord(link.rel, "next", true))
            return std::move(link.target);
    }
    return {};
}

NodeId nextLinkInPage(const Document &document)
{
    const uint64_t mark = Document::markOf(Document::Feature::Attribute, "rel");
    for (NodeId node = 1; (node = document.findMarks(node, document.size(), mark)) < document.size(); ++node) {
        const std::string_view address = document.attribute(node, "href").value_or("#");
        if (hasWord(document.attribute(node, "rel").value_or(""), "next", true) && !isPassedOver(address)
            && !isDisabled(document, node))
            return node;
    }
    return noNode;
}

bool isCounted(const Visit &visit)
{
    return visit.paging && std::get<Paginate>(visit.paging->step->action).increment > 0;
}

} // namespace sowl
