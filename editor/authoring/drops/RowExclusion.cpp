#include "editor/authoring/drops/RowExclusion.h"

#include "editor/authoring/learner/RecordSelector.h"
#include "editor/authoring/scenario/Tracing.h"
#include "editor/authoring/selectors/DataPaths.h"
#include "editor/authoring/selectors/Proposals.h"
#include "ontology/Ascii.h"
#include "ontology/Ranges.h"

namespace sowl {
namespace {

struct Row
{
    Item item;
    std::string build;
    std::map<Path, NodeId> fields; ///< The element of each step that gives it something.

    bool isLike(const Row &other) const
    {
        return build == other.build
               && std::ranges::equal(fields, other.fields, {}, &std::pair<const Path, NodeId>::first,
                                     &std::pair<const Path, NodeId>::first);
    }
};

/// Those that leave an individual, and those that do not.
std::pair<std::vector<Row>, Items> rowsOf(const Drop &drop, const Path &step)
{
    Trace trace = traceOnPage(compileForEditing(drop.scenario), step, drop.tree->page()).steps;
    Items unwritten = trace[step].unwritten;
    sortUnique(unwritten);
    std::map<Item, Row> rows;
    for (const Item &match : trace[step].matches) {
        if (std::ranges::binary_search(unwritten, match))
            continue;
        Row &row = rows[match] = {match};
        for (const std::string &name :
             drop.document().isElement(match.node) ? lastingClassesOf(drop.document(), match.node) : Texts())
            row.build += name + ' ';
    }
    for (const Path &child : childrenOf(drop.scenario, step)) {
        const StepTrace &inner = trace[child];
        for (size_t index = 0; index < inner.matchRows.size(); ++index) {
            const size_t context = inner.matchRows[index];
            const auto row = rows.find(inner.contexts[context]);
            const bool hasValue = drop.step(child).command().givesValues()
                                      ? std::ranges::binary_search(inner.valueRows, context)
                                      : !isBlank(drop.tree->page(), inner.matches[index]);
            if (row != rows.end() && hasValue)
                row->second.fields.try_emplace(child, inner.matches[index].node);
        }
    }
    return {transformed<std::vector<Row>>(rows, [](const auto &entry) { return entry.second; }), unwritten};
}

/// Passes a row that has any of the fields that `dropped` lacks. One field alone would fail records on other pages.
std::string testOfFields(const Document &document, const std::vector<Row> &kept, const Row &dropped)
{
    std::map<Path, std::string> paths;
    for (const Row &row : kept) {
        for (const auto &[step, node] : row.fields) {
            if (!dropped.fields.contains(step) && !paths.contains(step) && row.item.isNode()
                && covers(document, row.item, node))
                paths[step] = textOf(positionalPath(document, node, row.item), "value");
        }
    }
    std::string test;
    for (const auto &[step, path] : paths)
        test += (test.empty() ? "" : " or ") + ("normalize-space(" + path + ')');
    return test;
}

/// The last resort: by all of its text. XPath has no way to quote both kinds of quotation mark.
std::string testOfText(const Document &document, const Item &item)
{
    std::string letters;
    for (NodeId node = item.node; node < document.end(item.node); ++node)
        letters += document.kind(node) == Document::Kind::Text ? document.data(node) : "";
    std::erase_if(letters, [](char c) { return c == '"' || c == ' ' || c == '\t' || c == '\n' || c == '\r'; });
    return R"(translate(normalize-space(), '" ', '') != ")" + letters + '"';
}

} // namespace

Dropped excludeRecord(Drop &drop, const Path &step, NodeId node)
{
    const auto [rows, unwritten] = rowsOf(drop, step);
    const auto own = std::ranges::find(rows, node, [](const Row &row) { return row.item.node; });
    if (own == rows.end() || rows.size() == 1)
        return drop.refuse(Tr::tr("This is the step's only match. Click the element that you want in its place."));
    std::vector<Row> kept = rows;
    const auto isLikeIt = [&](const Row &row) { return row.isLike(*own); };
    const bool isOwnKind = 2 * size_t(std::ranges::count_if(rows, isLikeIt)) <= rows.size();
    const bool isOnlySparse =
        std::ranges::any_of(rows, [&](const Row &row) { return row.build == own->build && !isLikeIt(row); });
    // Records may lack a field or two, so that alone does not make a kind.
    const size_t most = std::ranges::max(rows, {}, [](const Row &row) { return row.fields.size(); }).fields.size();
    const bool takesLikes = isOwnKind && (!isOnlySparse || 2 * own->fields.size() <= most);
    std::erase_if(kept, [&](const Row &row) { return takesLikes ? isLikeIt(row) : row.item == own->item; });

    const SelectorFinder finder = drop.finderUnder(ownerOf(step));
    const Json present = drop.step(step)[key::selector];
    const auto wanted = transformed<Nodes>(kept, [](const Row &row) { return row.item.node; });
    const auto narrowed = [&](const std::string &test) {
        return chainOf(present, typedSelector("xpath", "self::*[" + test + ']'));
    };
    std::vector<Json> candidates;
    if (const std::string test = testOfFields(drop.document(), kept, *own); takesLikes && isOnlySparse && !test.empty())
        candidates.push_back(narrowed(test));
    for (const SelectorFinder::Found &found : finder.rank({{wanted.front()}, {node}}, wanted)) {
        if (found.basis != Basis::Position)
            candidates.push_back(found.selector);
    }
    candidates.push_back(narrowedTo(finder, present, transformed<Items>(wanted, [](NodeId one) { return Item{one}; })));
    candidates.push_back(narrowed(testOfText(drop.document(), own->item)));

    const auto isWritten = [&](NodeId match) { return !std::ranges::binary_search(unwritten, match, {}, &Item::node); };
    for (const Json &selector : candidates) {
        Nodes found = transformed<Nodes>(finder.allMatchesOf(selector), &Item::node);
        std::erase_if(found, std::not_fn(isWritten));
        // The last candidate leaves the like of the record in.
        if (found == wanted
            || (&selector == &candidates.back() && !contains(found, node) && std::ranges::includes(found, wanted))) {
            drop.setSelector(step, selector);
            return step;
        }
    }
    return drop.refuse(Tr::tr("No selector leaves out this record and keeps the others."));
}

} // namespace sowl
