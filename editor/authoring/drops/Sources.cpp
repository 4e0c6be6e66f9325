#include "editor/authoring/drops/Sources.h"

#include "crawler/document/Text.h"
#include "crawler/extract/Values.h"
#include "crawler/fingerprint/Look.h"
#include "editor/authoring/scenario/Shortened.h"
#include "editor/authoring/selectors/Likeness.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

constexpr size_t mostNeighbours = 8;

/// `node` with the elements that a reader cannot tell from it.
Nodes neighboursOf(const Document &document, NodeId node, const Item &context)
{
    Nodes nodes = wrappersOf(document, node, context);
    const std::string text = textAt(document, node);
    for (NodeId inner = node; document.elementCount(inner) == 1;) {
        inner = document.firstElement(inner);
        if (textAt(document, inner) != text)
            break;
        nodes.push_back(inner);
    }
    nodes.resize(std::min(nodes.size(), mostNeighbours));
    if (const NodeId link = linkOf(document, node); link != noNode && !contains(nodes, link))
        nodes.push_back(link);
    return nodes;
}

bool completes(const std::string &whole, const std::string &shown)
{
    for (const std::string_view dots : {"...", "…"}) {
        if (shown.ends_with(dots))
            return whole.starts_with(trimmed(std::string_view(shown).substr(0, shown.size() - dots.size())));
    }
    return false;
}

/// A short text is not cut off, so its like are asked too.
bool completesText(Page &page, const ValueSource &source)
{
    const Document &document = page.document();
    return std::ranges::any_of(likesOf(page, source.node, Item{}), [&](NodeId like) {
        const std::string whole = simplified(attributeOf(document, Item{like}, source.attribute));
        const std::string shown = textAt(document, like);
        return whole != shown && completes(whole, shown);
    });
}

bool varies(Page &page, const ValueSource &source)
{
    return std::ranges::any_of(likesOf(page, source.node, Item{}), [&](NodeId like) {
        return attributeOf(page.document(), Item{like}, source.attribute) != source.sample;
    });
}

int likelihoodOf(Page &page, const ValueSource &source, bool wantsAddress)
{
    if (source.attribute == "data-src")
        return wantsAddress ? 9 : 4;
    if (source.attribute == "src")
        return wantsAddress ? 8 : 3;
    if (source.isAddress())
        return wantsAddress ? 7 : 1;
    if (source.attribute == "datetime" || source.attribute == "content"
        || (source.attribute == "value" && page.document().is(source.node, "input")))
        return 6;
    if (source.attribute == "title" && completesText(page, source))
        return 6;
    if (source.attribute.empty())
        return 5;
    // Stars and flags are often drawn by a class alone.
    if (source.attribute == "class")
        return varies(page, source) ? 2 : -1;
    return source.isPresentational() ? -2 : 0;
}

size_t lettersIn(const std::string &text)
{
    return size_t(std::ranges::count_if(toQt(text), [](QChar letter) { return letter.isLetterOrNumber(); }));
}

/// Whether on the whole page `outer` and its like hold what `inner` and its like do, or stand in for it.
bool mayStandFor(Page &page, NodeId outer, NodeId inner)
{
    const Document &document = page.document();
    const Nodes inners = likesOf(page, inner, Item{});
    return std::ranges::all_of(likesOf(page, outer, Item{}), [&](NodeId like) {
        const auto first = std::ranges::lower_bound(inners, like);
        const auto last = std::ranges::lower_bound(inners, document.end(like));
        size_t letters = 0;
        for (auto held = first; held != last; ++held)
            letters += lettersIn(textAt(document, *held));
        const bool holdsNoMore = letters == lettersIn(textAt(document, like));
        const bool isList = last - first > 1 && (holdsNoMore || listAround(document, *first, {first, last}).size() > 1);
        return first == last || (!isList && (holdsNoMore || isInColumn(page, like)));
    });
}

bool isInEach(Page &page, NodeId inner, NodeId outer)
{
    const auto isFilled = [&](NodeId like) {
        return page.shownBytesIn(like) > 0 && !page.document().attribute(like, "colspan");
    };
    // Loose text beside it is more of the value, where a badge is an element.
    const auto hasLooseWords = [&](NodeId like) {
        NodeId child = page.document().firstChild(like);
        while (child != noNode && (page.document().isElement(child) || lettersIn(textAt(page.document(), child)) == 0))
            child = page.document().next(child);
        return child != noNode;
    };
    const Nodes outers = likesOf(page, outer, Item{});
    return std::ranges::count_if(likesOf(page, inner, Item{}), isFilled) == std::ranges::count_if(outers, isFilled)
           && !(isInColumn(page, outer) && std::ranges::any_of(outers, hasLooseWords));
}

} // namespace

bool ValueSource::isPresentational() const
{
    return attribute.starts_with("on") || (attribute.starts_with("aria-") && attribute != "aria-label")
           || isOneOf(attribute,
                      {"class",   "id",        "style",    "width",     "height",   "align",    "valign",
                       "scope",   "colspan",   "rowspan",  "headers",   "target",   "rel",      "role",
                       "lang",    "dir",       "tabindex", "bgcolor",   "nowrap",   "color",    "size",
                       "face",    "border",    "loading",  "decoding",  "srcset",   "sizes",    "type",
                       "typeof",  "property",  "itemprop", "itemscope", "itemtype", "xml:lang", "data-testid",
                       "data-mw", "data-label"});
}

bool Sources::needsChoice() const
{
    const auto telling =
        std::ranges::count_if(all, [](const ValueSource &source) { return !source.isPresentational(); });
    return telling != 1 || all[likely].isPresentational();
}

std::optional<ValueSource> Sources::ask(const Dialogue &dialogue) const
{
    constexpr qsizetype longestSample = 60;
    QStringList options;
    for (const ValueSource &source : all) {
        QString name = source.attribute == "href" ? Tr::tr("Its link") : toQt(source.attribute);
        if (name.isEmpty())
            name = Tr::tr("Its text");
        options.append(Tr::tr("%1: %2").arg(name, shortened(toQt(source.sample), longestSample)));
    }
    const auto chosen = dialogue.choose(Tr::tr("Which value?"), options, likely);
    return chosen ? std::optional(all[*chosen]) : std::nullopt;
}

Sources sourcesOf(Page &page, NodeId node, const Item &context, bool wantsAddress)
{
    const Document &document = page.document();
    Sources sources;
    if (std::string text = textAt(document, node); !text.empty())
        sources.all.push_back({node, {}, std::move(text)});
    for (const NodeId element : neighboursOf(document, node, context)) {
        for (uint32_t index = 0; index < document.attributeCount(element); ++index) {
            const ValueSource source{element, std::string(document.attributeName(element, index)),
                                     std::string(trimmed(document.attributeValue(element, index)))};
            const bool isOffered = element == node || !source.isPresentational() || sources.all.empty()
                                   || (source.attribute == "class" && !sources.all.front().attribute.empty());
            if (isOffered && !source.sample.empty())
                sources.all.push_back(source);
        }
    }
    // It may be empty on this row alone.
    if (sources.all.empty() || (!sources.all.front().attribute.empty() && isCell(document, node)))
        sources.all.insert(sources.all.begin(), {node});
    std::ranges::stable_sort(sources.all, {}, &ValueSource::isPresentational);

    std::vector<int> likelihoods;
    for (const ValueSource &source : sources.all)
        likelihoods.push_back(source.sample.empty() ? 0 : likelihoodOf(page, source, wantsAddress));
    sources.likely = size_t(std::ranges::max_element(likelihoods) - likelihoods.begin());
    return sources;
}

NodeId holderOfText(Page &page, NodeId node, const Item &context)
{
    const Document &document = page.document();
    NodeId holder = node;
    if (page.kind() != DocumentKind::Html || textAt(document, node).empty())
        return holder;
    for (const NodeId wrapper : wrappersOf(document, node, context)) {
        if (wrapper == node)
            continue;
        // A badge may come to stand beside a link or a named element, so one that all records have is read alone.
        const NodeId link = document.is(holder, "i") ? document.firstElement(holder) : holder;
        const bool isLink = link != noNode && document.is(link, "a") && document.parent(holder) == wrapper
                            && !document.is(wrapper, "i");
        if ((isLink || (document.isElement(holder) && !namesOf(document, holder).empty()))
            && isInEach(page, holder, wrapper))
            return holder;
        if (isInColumn(page, wrapper))
            return mayStandFor(page, wrapper, node) ? wrapper : holder;
        const bool isMarkup = !document.breaksLine(holder) && lastingClassesOf(document, holder).empty()
                              && !document.attribute(holder, "itemprop");
        const bool saysMore = !document.isElement(holder) || !lastingClassesOf(document, wrapper).empty()
                              || !isOneOf(document.name(wrapper), {"p", "div", "span"});
        if (isMarkup && saysMore && document.parent(holder) == wrapper && mayStandFor(page, wrapper, node))
            holder = wrapper;
    }
    return holder;
}

} // namespace sowl
