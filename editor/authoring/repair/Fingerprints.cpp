#include "editor/authoring/repair/Fingerprints.h"

#include "crawler/base/Digest.h"
#include "crawler/document/Text.h"
#include "crawler/fingerprint/Drift.h"
#include "editor/authoring/scenario/Edits.h"
#include "editor/authoring/scenario/Tracing.h"
#include "ontology/Ascii.h"
#include "ontology/Ranges.h"

namespace sowl {
namespace {

/// What a reader or a programmer knows the field at `node` by; empty if nothing names it.
Words signsOf(Page &page, NodeId node, const Item &context)
{
    const Look look(page, {node}, context, {});
    std::string names;
    for (const std::string &name : look.names)
        names += name;
    Words signs;
    for (const std::string &text : {look.lead, names}) {
        if (!text.empty())
            signs.push_back(digestOf(text).hex().substr(0, 3));
    }
    return signs;
}

Words signsBeside(Page &page, const std::vector<ContextMatches> &byContext)
{
    constexpr size_t mostSigns = 24;
    constexpr NodeId reach = 150;
    constexpr size_t mostContexts = 6;
    const Document &document = page.document();
    std::vector<std::pair<NodeId, std::string>> near;
    Words own;
    size_t seen = 0;
    for (const auto &[context, matches] : byContext) {
        if (matches.empty() || ++seen > mostContexts)
            continue;
        const NodeId centre = matches.front().node;
        for (NodeId node = std::max(context.contentBegin() + reach, centre) - reach;
             node < std::min(context.contentEnd(document), centre + reach); ++node) {
            const auto isKin = [&](const Item &match) {
                return covers(document, match, node) || covers(document, {node}, match.node);
            };
            const bool isOwn = std::ranges::any_of(matches, isKin);
            for (std::string &sign :
                 page.shownBytesIn(node) > 0 && document.isElement(node) ? signsOf(page, node, context) : Words()) {
                if (isOwn)
                    own.push_back(std::move(sign));
                else
                    near.emplace_back(std::max(node, centre) - std::min(node, centre), std::move(sign));
            }
        }
    }
    std::ranges::sort(near);
    Words signs;
    for (const auto &[distance, sign] : near) {
        if (signs.size() < mostSigns && !contains(own, sign) && !contains(signs, sign))
            signs.push_back(sign);
    }
    sortUnique(signs);
    return signs;
}

std::vector<PageMatches> matchesOnPages(const std::vector<SelectorFinder> &pages, const Json &step)
{
    return transformed<std::vector<PageMatches>>(pages,
                                                 [&](const SelectorFinder &finder) { return matchesOf(finder, step); });
}

bool warnsOn(const Fingerprint &print, const PageMatches &matches)
{
    return !driftOn(print, matches).isEmpty();
}

/// The contexts of each step that should get a fingerprint and has none.
std::map<Path, Items> contextsOfUnprintedSteps(const CompiledScenario &compiled, const Trace &traces, Page &page)
{
    std::map<Path, Items> all;
    for (const auto &[path, trace] : traces) {
        const StepRef step(compiled.json, path);
        // An argument may read a form's key, so only a step's own matches, and those that name it, are noted.
        const Path owner = nodeAround(compiled.json, path);
        const bool isAbout = isWithin(path, childPath(owner, "about"));
        if (!step.command().find(key::fingerprint) || step.has(key::fingerprint) || trace.matches.empty()
            || (owner != path && !isAbout) || !step.has(key::selector)
            || (step[key::selector] == "." && !TextCut::of(step.json())))
            continue;
        all[path] = isAbout ? contextsUnder(compiled, owner, page) : trace.contexts;
        sortUnique(all[path]);
    }
    return all;
}

} // namespace

PageMatches matchesOf(const SelectorFinder &finder, const Json &step)
{
    std::vector<ContextMatches> byContext;
    std::vector<Items> all = finder.matchesOf(member(step, "selector"));
    for (size_t index = 0; index < all.size(); ++index) {
        const Item &context = finder.contexts()[index];
        if (!isHeaderRow(finder.page(), context.node))
            byContext.push_back({context, flagOf(step, "span") ? spansOf(finder.page().document(), all[index], context)
                                                               : std::move(all[index])});
    }
    return {&finder.page(), std::move(byContext)};
}

std::string kindOfText(const ValueKinds &kinds, const Texts &values)
{
    constexpr std::array names{"", "date", "time", "time", "price", "address", "code"};
    std::map<ValueKind, size_t> counts;
    for (const std::string &value : values) {
        if (const ValueKind kind = kinds.shapeOf(toQt(value)).kind; 2 * ++counts[kind] > values.size())
            return names.at(size_t(kind));
    }
    return {};
}

QString driftOn(const Fingerprint &print, const PageMatches &matches)
{
    Drift drift(print);
    for (const auto &[context, found] : matches.byContext)
        drift.note(*matches.page, context, found);
    return drift.verdict();
}

Fingerprint describeMatches(const std::vector<SelectorFinder> &pages, const Json &step)
{
    Fingerprint print = Fingerprint::of(matchesOnPages(pages, step), step);
    if (commandOf(step).reads == Command::Reads::Value && !isAddressAttribute(print.attribute))
        print.kind = kindOfText(ValueKinds::in(languageOf(pages.front().page().document())), print.examples);
    else if (const Items found = pages.front().allMatchesOf(member(step, "selector"));
             print.attribute == "href" && !found.empty())
        print.kind = isDocumentLink(pages.front().page().document(), found[found.size() / 2].node) ? "document" : "";
    return print;
}

Json fingerprintOf(const std::vector<SelectorFinder> &pages, const Json &step)
{
    const std::vector<PageMatches> matches = matchesOnPages(pages, step);
    Fingerprint print = describeMatches(pages, step);
    if (!print.isOfRecords && commandOf(step).reads != Command::Reads::NextLink)
        print.beside = signsBeside(*matches.front().page, matches.front().byContext);
    const auto warns = [&] { return std::ranges::any_of(matches, std::bind_front(warnsOn, std::cref(print))); };
    // What the user has seen and accepted is no sign of a redesign.
    if (warns())
        print.isLoose = false;
    if (warns()) {
        print.caption.clear();
        print.senses.clear();
    }
    if (warns())
        print.pieces = std::min(print.pieces, 1);
    return print.toJson();
}

bool wasAnotherField(const Fingerprint &before, Page &page, NodeId node, const Item &context)
{
    return sharedCount(signsOf(page, node, context), before.beside) > 0;
}

void addFingerprints(Json &scenario, const Path &node, Page &page, const SisterPages &sisters, const Trace *trace)
{
    // A column or a key is found by its name or not at all, so it cannot slip to another unnoticed.
    if (page.kind() != DocumentKind::Html)
        return;
    const CompiledScenario compiled = compileForEditing(scenario);
    const Trace own = trace ? Trace() : traceOnPage(compiled, node, page).steps;
    std::map<Path, std::vector<SelectorFinder>> pagesByStep;
    for (auto &[path, contexts] : contextsOfUnprintedSteps(compiled, trace ? *trace : own, page))
        pagesByStep[path].emplace_back(page, std::move(contexts));
    for (const std::shared_ptr<Page> &sister : sisters) {
        for (auto &[path, contexts] :
             contextsOfUnprintedSteps(compiled, traceOnPage(compiled, node, *sister).steps, *sister)) {
            if (pagesByStep.contains(path))
                pagesByStep[path].emplace_back(*sister, std::move(contexts));
        }
    }
    for (const auto &[path, pages] : pagesByStep)
        StepEditor(scenario, path).set(key::fingerprint, fingerprintOf(pages, valueAt(scenario, path)));
}

} // namespace sowl
