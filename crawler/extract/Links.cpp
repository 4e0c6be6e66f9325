#include "crawler/extract/Links.h"

#include "crawler/access/AddressRule.h"
#include "crawler/access/Sender.h"
#include "crawler/access/mail/ImapUrl.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Strings.h"
#include "crawler/base/Url.h"
#include "crawler/extract/MatchTexts.h"
#include "crawler/extract/Misfits.h"
#include "crawler/extract/RequestBodies.h"
#include "crawler/extract/Typing.h"
#include "crawler/selector/InnerMarkup.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

void addLink(const Step &step, const Value &value, NodeId node, PageRun &run, std::vector<Link> &links)
{
    Result<std::string> address = linkOf(value.text, value.source);
    if (address)
        links.push_back({std::move(*address), node});
    else
        run.warn(step, address.error().message);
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

/// An address that begins with a remembered variable cannot be resolved until that is filled in.
std::string withKnownStart(const std::string &url, const PageRun &run)
{
    const size_t end = url.starts_with("~~") && run.hooks.remembered ? url.find("~~", 2) : url.npos;
    if (end == url.npos)
        return url;
    const std::string mark = url.substr(0, end + 2);
    return run.hooks.remembered->filled(mark, RememberedValues::Place::Plain).valueOr(mark) + url.substr(mark.size());
}

std::vector<Visit> visitsOfForms(const Step &step, const Call &call, const Place &place)
{
    PageRun &run = place.run;
    const Document &document = run.page.document();
    ++run.tally.reads;
    const Items matches = run.select(step, place.item);
    run.noteYield(step, matches.size());
    std::vector<Visit> visits;
    for (const Item &match : matches) {
        // A page stands for its only form.
        const std::vector<NodeId> forms = match.node == 0 ? document.elementsNamed("form") : std::vector<NodeId>();
        const NodeId node = forms.size() == 1 ? forms.front() : match.node;
        std::optional<Submission> submission = submissionOf(document, node);
        if (!submission) {
            run.report(Problem::Severity::Error, step, Tr::tr("this is in no form"));
            continue;
        }
        if (isDisabledControl(document, node))
            continue;
        if (call.form)
            setFields(*submission, *call.form, place);
        if (auto visit = visitOfForm(step, *submission, run))
            visits.push_back(std::move(*visit));
    }
    return visits;
}

std::vector<Visit> visitsOfLinks(const Step &step, const Call &call, const Place &place)
{
    std::vector<Link> links = linksOf(step, call, place);
    const bool isDefault = links.empty();
    for (size_t index = 0; isDefault && index < call.urls.size(); ++index)
        links.push_back({withKnownStart(call.urls[index], place.run)});
    place.run.noteYield(step, links.size());
    Visit posted;
    if (call.json && !links.empty()) {
        putJson(posted, call, place);
    } else if (call.form && !links.empty()) {
        Submission submission;
        setFields(submission, *call.form, place);
        putForm(posted, submission, place.run);
    }
    const bool isStart = place.run.visit.request.url.empty();
    std::vector<Visit> visits;
    for (size_t index = 0; index < links.size(); ++index) {
        // A relative address depends on the page's `<base>`.
        const bool isUsersOwn = isDefault && (isStart || resolveUrl(call.urls[index]));
        if (auto visit = visitOf(step, links[index], place.run)) {
            if (isUsersOwn)
                visit->request.ledFrom.clear();
            visit->request.form = posted.request.form;
            visit->request.formType = posted.request.formType;
            if (call.posts() && !isStart)
                visit->request.sender = senderOf(visit->referrer, visit->request.url);
            visit->formIdentity = posted.formIdentity;
            visit->visibleForm = posted.visibleForm;
            visits.push_back(std::move(*visit));
        }
    }
    return visits;
}

} // namespace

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

void addLinks(const Step &step, const Item &match, const std::string &attribute, PageRun &run, std::vector<Link> &links)
{
    if (const auto inner = innerItemOf(run.page, match)) {
        PageRun onInner = run.on(inner->page);
        const size_t first = links.size();
        addLinks(step, inner->item, attribute, onInner, links);
        for (Link &link : std::span(links).subspan(first))
            link.node = match.node;
        return;
    }
    const Document &document = run.page.document();
    const bool hasHref = (match.isNode() || match.isRun()) && document.attribute(match.node, "href");
    Values values = attribute.empty() && !hasHref
                        ? textsOf(step, match, run)
                        : Values{attributeValueOf(document, match, attribute.empty() ? "href" : attribute)};
    for (const Value &value : asPartsOfAddresses(std::move(values)))
        addLink(step, value, match.node, run, links);
}

std::optional<Visit> visitOfForm(const Step &step, const Submission &submission, PageRun &run)
{
    if (isPassedOver(submission.action) && trimmed(submission.action) != "#") {
        run.report(Problem::Severity::Error, step, Tr::tr("a script sends this form, so it needs a user-event"));
        return {};
    }
    const bool staysHere = isOneOf(trimmed(submission.action), {"", "#"});
    std::optional<Visit> visit = visitOf(step, {staysHere ? run.page.url() : submission.action}, run);
    if (!visit)
        return {};
    putForm(*visit, submission, run);
    if (visit->request.form)
        visit->request.sender = senderOf(visit->referrer, visit->request.url);
    return visit;
}

std::vector<Visit> visitsOfCall(const Step &step, const Call &call, const Place &place)
{
    std::vector<Visit> visits = call.submits ? visitsOfForms(step, call, place) : visitsOfLinks(step, call, place);
    for (Visit &visit : visits) {
        visit.templateIndex = call.target;
        if (StepTrace *trace = place.run.traceOf(step))
            trace->values.push_back(visit.request.url);
    }
    return visits;
}

} // namespace sowl
