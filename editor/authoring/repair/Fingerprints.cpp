#include "editor/authoring/repair/Fingerprints.h"

#include "crawler/base/Digest.h"
#include "crawler/document/Text.h"
#include "crawler/fingerprint/Drift.h"
#include "editor/authoring/scenario/Edits.h"
#include "editor/authoring/scenario/Tracing.h"
#include "ontology/Ascii.h"

#include <cmath>

namespace sowl {
namespace {

double overlapOf(const Words &one, const Words &other)
{
    return one.empty() || other.empty() ? 0 : 2.0 * double(sharedCount(one, other)) / double(one.size() + other.size());
}

/// 1 if they are equal, 0 at `distance` apart, and down to -1.
double nearness(double one, double other, double distance)
{
    return std::max(-1.0, 1 - std::abs(one - other) / distance);
}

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

double resemblanceOfMarkup(const Fingerprint &before, const Fingerprint &now)
{
    // The values of a data sheet all have the same classes.
    const bool areCaptioned = !before.caption.empty() && !now.caption.empty();
    const auto isHeadingTag = [](const std::string &tag) {
        return tag.size() == 2 && tag[0] == 'h' && isDigit(tag[1]);
    };
    double score = (isHeadingTag(before.tag) && isHeadingTag(now.tag) ? 2 : 0)
                   + (areCaptioned ? 1.5 : 3.5) * overlapOf(before.names, now.names)
                   + 1.5 * overlapOf(before.styles, now.styles) + 0.7 * overlapOf(before.around, now.around)
                   + (before.tag == now.tag ? 0.7 : 0);
    if (before.caption.empty() != now.caption.empty())
        score -= before.caption.empty() ? 1 : 2;
    else if (!before.caption.empty())
        score += 0.5 + 4 * (before.caption == now.caption ? 1 : 0.85 * overlapOf(before.senses, now.senses));
    return score;
}

double resemblanceOfContent(const Fingerprint &before, const Fingerprint &now)
{
    const bool hasRows = before.most > 3 || (before.rows > 3 && now.rows > 3);
    double score = (hasRows ? 2 : 1) * nearness(std::log(before.length + 2), std::log(now.length + 2), std::log(2.5));
    if (std::ranges::find_first_of(before.samples, now.samples) != before.samples.end())
        score += before.samples.size() > 1 && before.samples == now.samples ? 6 : 2.5;
    if (before.isOfRecords)
        return score + 2 * overlapOf(before.parts, now.parts) + 2 * overlapOf(before.words, now.words)
               + 1.5 * nearness(before.pieces, now.pieces, 2 + before.pieces / 2.0)
               + nearness(std::log(before.most + 1), std::log(now.most + 1), std::log(4));
    score += 2 * overlapOf(before.forms, now.forms) + 1.5 * overlapOf(before.texts, now.texts);
    if (sharedCount(before.texts, now.texts) == 0)
        score -= contains(before.texts, "mixed") || contains(now.texts, "mixed") ? 1 : 3;
    if (hasRows)
        score += 2 * overlapOf(before.words, now.words) + nearness(before.variety, now.variety, 50)
                 + 0.6 * nearness(before.filled, now.filled, 40) - 1.2;
    score -= (before.most > 1) != (now.most > 1) ? 1 : 0;
    return score + 1.5 * std::max(-0.4, nearness(before.place, now.place, before.rows > 1 ? 30 : 15));
}

} // namespace

std::vector<ContextMatches> matchesByContext(const SelectorFinder &finder, const Json &step)
{
    std::vector<ContextMatches> byContext;
    std::vector<Items> all = finder.matchesOf(member(step, "selector"));
    for (size_t index = 0; index < all.size(); ++index) {
        const Item &context = finder.contexts()[index];
        if (!isHeaderRow(finder.page(), context.node))
            byContext.push_back({context, flagOf(step, "span") ? spansOf(finder.page().document(), all[index], context)
                                                               : std::move(all[index])});
    }
    return byContext;
}

Json fingerprintOf(const SelectorFinder &finder, const Json &step)
{
    const std::vector<ContextMatches> byContext = matchesByContext(finder, step);
    Fingerprint print = Fingerprint::of(finder.page(), byContext, step);
    if (!print.isOfRecords && commandOf(step).reads != Command::Reads::NextLink)
        print.beside = signsBeside(finder.page(), byContext);
    const auto warns = [&] {
        Drift drift(print);
        for (const auto &[context, matches] : byContext)
            drift.note(finder.page(), context, matches);
        return !drift.verdict().isEmpty();
    };
    // What the user has seen and accepted is no sign of a redesign.
    if (warns())
        print.isLoose = false;
    if (warns()) {
        print.caption.clear();
        print.senses.clear();
    }
    return print.toJson();
}

bool wasAnotherField(const Fingerprint &before, Page &page, NodeId node, const Item &context)
{
    return sharedCount(signsOf(page, node, context), before.beside) > 0;
}

void addFingerprints(Json &scenario, const Path &node, Page &page)
{
    // A column or a key is found by its name or not at all, so it cannot slip to another unnoticed.
    if (page.kind() != DocumentKind::Html)
        return;
    const CompiledScenario compiled = compileForEditing(scenario);
    for (auto &[path, trace] : traceOnPage(compiled, node, page).steps) {
        const StepEditor step(scenario, path);
        // An argument may read a form's key, so only a step's own matches, and those that name it, are noted.
        const Path owner = nodeAround(scenario, path);
        const bool isAbout = isWithin(path, childPath(owner, "about"));
        if (!step.command().find(key::fingerprint) || step.has(key::fingerprint) || trace.matches.empty()
            || (owner != path && !isAbout) || !step.has(key::selector) || step[key::selector] == ".")
            continue;
        Items contexts = isAbout ? contextsUnder(compiled, owner, page) : std::move(trace.contexts);
        sortUnique(contexts);
        step.set(key::fingerprint, fingerprintOf({page, std::move(contexts)}, step.json()));
    }
}

double resemblanceOf(const Fingerprint &before, const Fingerprint &now)
{
    return resemblanceOfMarkup(before, now) + resemblanceOfContent(before, now);
}

} // namespace sowl
