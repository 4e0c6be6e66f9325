#include "crawler/extract/Links.h"

#include "crawler/access/AddressRule.h"
#include "crawler/access/Sender.h"
#include "crawler/access/mail/ImapUrl.h"
#include "crawler/base/Encoding.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "crawler/document/Text.h"
#include "crawler/extract/MatchTexts.h"
#include "crawler/extract/Misfits.h"
#include "crawler/extract/Typing.h"
#include "crawler/selector/JsonItems.h"
#include "ontology/Iri.h"

namespace sowl {
namespace {

struct Link
{
    std::string address;
    NodeId node = 0; ///< Where it stands.
};

Place forRequest(Place place)
{
    place.isForRequest = true;
    return place;
}

std::optional<Visit> visitOf(const Step &step, const Link &link, PageRun &run)
{
    const std::string &address = link.address;
    if (isPassedOver(address))
        return {};
    const auto url = run.page.resolve(address, link.node);
    if (reportMisfit(step, url && !holdsMisfit(run, address) ? *url : address, run))
        return {};
    if (!url) {
        run.report(Problem::Severity::Error, step, Tr::tr("%1 is no address").arg(quote(address)), reason::badAddress);
        return {};
    }
    Visit visit{run.visit.templateIndex, {std::string(withoutFragment(*url))}, {}, {}, step.id, run.page.url(),
                run.visit.depth + 1};
    visit.request.ledFrom = leaderOf(run.page.url());
    if (url->size() > visit.request.url.size() + 1)
        visit.request.fragment = url->substr(visit.request.url.size());
    const auto refuse = [&](const QString &message) {
        run.problems.push_back(failedPage(run.plan, visit, {message, 0, reason::refused}));
        return std::nullopt;
    };
    if (isFileUrl(*url) && !isFileUrl(run.page.url()))
        return refuse(Tr::tr("refused: a page from the network may not lead to a file"));
    if (isMailUrl(run.page.url()) && isMailUrl(*url) && !mayLeadToMail(run.page.url(), *url))
        return refuse(Tr::tr("refused: a message may not lead to other mail"));
    return visit;
}

void addLink(const Step &step, const Value &value, NodeId node, PageRun &run, std::vector<Link> &links)
{
    Result<std::string> address = linkOf(value.text, value.source);
    if (address)
        links.push_back({std::move(*address), node});
    else
        run.warn(step, address.error().message);
}

/// An element gives its `href` if it has one, else its text.
void addLinks(const Step &step, const Item &match, const std::string &attribute, PageRun &run, std::vector<Link> &links)
{
    const Document &document = run.page.document();
    const bool hasHref = (match.isNode() || match.isRun()) && document.attribute(match.node, "href");
    Values values = attribute.empty() && !hasHref
                        ? textsOf(step, match, run)
                        : Values{attributeValueOf(document, match, attribute.empty() ? "href" : attribute)};
    for (const Value &value : asPartsOfAddresses(std::move(values)))
        addLink(step, value, match.node, run, links);
}

std::vector<Link> linksOf(const Step &step, const Call &call, const Place &place)
{
    std::vector<Link> links;
    place.run.tally.reads += call.readsSelector ? 1 : 0;
    for (const Item &match : call.readsSelector ? place.run.select(step, place.item) : Items())
        addLinks(step, match, call.attribute, place.run, links);
    for (const Step &command : call.values) {
        for (const Value &value : evaluate(command, forRequest(place)))
            addLink(step, value, value.element.node, place.run, links);
    }
    std::erase_if(links, [](const Link &link) { return link.address.empty(); });
    return links;
}

/// Whether the user would not have seen the value, as with a token that is new on each visit.
bool isHiddenField(const Document &document, const Value &value)
{
    const NodeId source = value.element.node;
    return value.fromPage
           && (isInputOfType(document, source, "hidden") || document.is(source, "meta")
               || document.is(source, "script"));
}

void addForm(Visit &visit, const std::vector<Call::Field> &fields, const Place &place)
{
    const auto encoded = [&](const std::string &text) {
        return QByteArray::fromStdString(percentEncode(encodeForServer(text, place.run.page.encoding())))
            .replace("%20", "+")
            .toStdString();
    };
    std::string body;
    Hasher identity;
    Hasher visible;
    for (const Call::Field &field : fields) {
        const Value value = firstValue(field.value, forRequest(place)).value_or(Value());
        const std::string &text = value.text;
        body += (body.empty() ? "" : "&") + encoded(field.name) + '=' + encoded(text);
        identity << field.name << field.spelling.value_or(text);
        if (!text.empty() && !isHiddenField(place.run.page.document(), value))
            visible << field.name << field.spelling.value_or(text);
    }
    visit.request.form = std::move(body);
    visit.formIdentity = identity.digest();
    visit.visibleForm = visible.digest();
}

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

NextPage follow(const Step &step, const Link &link, PageRun &run)
{
    auto visit = visitOf(step, link, run);
    if (visit) {
        visit->depth = run.visit.depth;
        if (StepTrace *trace = run.traceOf(step))
            trace->values.push_back(visit->request.url);
    }
    return {std::move(visit)};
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

} // namespace

std::vector<Visit> visitsOfCall(const Step &step, const Call &call, const Place &place)
{
    std::vector<Link> links = linksOf(step, call, place);
    const bool isDefault = links.empty();
    for (size_t index = 0; isDefault && index < call.urls.size(); ++index)
        links.push_back({call.urls[index]});
    place.run.noteYield(step, links.size());
    Visit posted;
    if (call.form && !links.empty())
        addForm(posted, *call.form, place);
    const bool isStart = place.run.visit.request.url.empty();
    std::vector<Visit> visits;
    for (const Link &link : links) {
        // A relative address depends on the page's `<base>`.
        const bool isUsersOwn = isDefault && (isStart || resolveUrl(link.address));
        if (auto visit = visitOf(step, link, place.run)) {
            visit->templateIndex = call.target;
            if (isUsersOwn)
                visit->request.ledFrom.clear();
            visit->request.form = posted.request.form;
            if (call.form && !isStart)
                visit->request.sender = senderOf(visit->referrer, visit->request.url);
            visit->formIdentity = posted.formIdentity;
            visit->visibleForm = posted.visibleForm;
            if (StepTrace *trace = place.run.traceOf(step))
                trace->values.push_back(visit->request.url);
            visits.push_back(std::move(*visit));
        }
    }
    return visits;
}

NextPage nextPageOf(const Step &step, PageRun &run, bool isFirstPage)
{
    const Document &document = run.page.document();
    const Items matches = run.select(step, {});
    if (isFirstPage)
        run.noteYield(step, matches.size());
    if (matches.empty())
        return {};
    const Item &match = matches.front();
    if (run.page.kind() != DocumentKind::Html || jsonContentOf(run.page, match))
        return nextPageInData(step, match, run);
    const bool isElement = match.isElement(document);
    const NodeId link = isElement ? linkAt(document, match.node) : match.node;
    if (link != 0
        && (isDisabled(document, match.node) || isDisabled(document, link)
            || isDisabled(document, document.parent(link))))
        return {};
    const Visit stay{run.visit.templateIndex, {run.page.url()}, run.visit.formIdentity, {}, step.id,
                     run.page.url(),          run.visit.depth};
    if (std::get<Paginate>(step.action).turn.kind == UserEvent::Kind::Scroll)
        return run.source.session ? NextPage{stay, 0} : NextPage();

    const std::string address = isElement ? attributeOf(document, {link}, "href") : textOf(document, match);
    run.noteFinding(step, address);
    // A link in a frame turns only the frame.
    const bool isInPlace =
        isElement && (address.starts_with('#') || document.closest(link, {"iframe", "frame"}) != noNode);
    if (address.empty() || isScriptLink(address) || isInPlace) {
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
        return {};
    }
    return follow(step, {address}, run);
}

} // namespace sowl
