#include "editor/authoring/learner/Survey.h"

#include "crawler/base/Strings.h"
#include "crawler/base/Url.h"
#include "crawler/document/Text.h"
#include "crawler/fingerprint/Captions.h"
#include "crawler/fingerprint/Look.h"
#include "crawler/fingerprint/Names.h"
#include "editor/authoring/learner/EmbeddedThing.h"
#include "ontology/Ascii.h"
#include "ontology/TextScan.h"

namespace sowl {
namespace {

using Tally = Survey::Tally;

constexpr std::array counters{&Tally::bytes,  &Tally::linkBytes, &Tally::ownBytes,  &Tally::pieces, &Tally::figures,
                              &Tally::labels, &Tally::links,     &Tally::documents, &Tally::images, &Tally::headings,
                              &Tally::dates,  &Tally::times,     &Tally::prices,    &Tally::stamps};

bool isNeverRead(const Document &document, NodeId node)
{
    if (!document.isElement(node))
        return false;
    // A hidden block may be a tab to open, while a hidden word is a sort key or a copy for programs.
    const bool isHiddenWord =
        document.elementCount(node) == 0 && !document.breaksLine(node) && isHidden(document, node);
    return isHiddenWord || document.isUnread(node)
           || isOneOf(document.name(node), {"head", "select", "svg", "noscript"})
           || (document.is(node, "iframe") && document.elementCount(node) == 0);
}

bool isMainRegion(const Document &document, NodeId element)
{
    const auto saysSo = [](std::string_view name) {
        const Words words = wordsOfName(name);
        const auto isTelling = [](const std::string &word) {
            return isOneOf(word, {"main", "content", "maincontent", "primary"});
        };
        return !words.empty() && std::ranges::all_of(words, isTelling) && std::ranges::none_of(name, isDigit);
    };
    return document.is(element, "main") || document.attribute(element, "role") == "main"
           || saysSo(document.attribute(element, "id").value_or(""));
}

bool namesAside(const Words &words)
{
    const auto has = [&](std::initializer_list<std::string_view> starts) {
        return std::ranges::find_first_of(
                   words, starts, [](std::string_view word, std::string_view start) { return word.starts_with(start); })
               != words.end();
    };
    return has({"comments", "reviews", "related", "similar", "upsell"})
           || (has({"cookie"}) && has({"dialog", "consent", "banner", "notice"}));
}

} // namespace

Survey::Survey(Page &page)
    : m_page(page), m_document(page.document()), m_kinds(ValueKinds::in(languageOf(m_document))),
      m_before(m_document.size() + 1), m_isInFrame(m_document.size()), m_isAside(m_document.size())
{
    count();
    markFrames();
    findTitle();
    findContent();
    markAsides();
}

Tally Survey::tallyOf(const Item &item) const
{
    return tallyBetween(item.node, item.contentEnd(m_document));
}

Tally Survey::tallyBetween(NodeId from, NodeId to) const
{
    Tally tally;
    for (const auto counter : counters)
        tally.*counter = from < to ? m_before[to].*counter - m_before[from].*counter : 0;
    return tally;
}

uint32_t Survey::sumOf(const Items &items, uint32_t Tally::*counter) const
{
    uint32_t sum = 0;
    for (const Item &item : items)
        sum += tallyOf(item).*counter;
    return sum;
}

NodeId Survey::headingBefore(NodeId node) const
{
    while (node-- > 0) {
        if ((isHeading(m_document, node) || m_document.is(node, "caption")) && !m_isInFrame[node])
            return node;
    }
    return noNode;
}

void Survey::count()
{
    Nodes line;
    NodeId blockEnd = m_document.size();
    NodeId linkEnd = 0;
    for (NodeId node = 1; node < m_document.size();) {
        if (node >= blockEnd || m_document.breaksLine(node))
            countKinds(std::exchange(line, {}));
        Tally &own = m_before[node + 1];
        if (m_document.isElement(node)) {
            const auto address = m_document.is(node, "a") ? m_document.attribute(node, "href") : std::nullopt;
            own.links = address && !address->starts_with('#') && !isScriptLink(*address);
            own.documents = own.links && isDocumentLink(m_document, node);
            own.images = m_document.is(node, "img");
            own.headings = isHeading(m_document, node);
            linkEnd = address && !own.documents ? m_document.end(node) : linkEnd;
        } else if (m_page.textBytesIn(node) > 0) {
            const std::string_view text = trimmed(m_document.data(node));
            own.bytes = m_page.textBytesIn(node);
            own.linkBytes = node < linkEnd ? own.bytes : 0;
            own.figures = std::ranges::any_of(text, isDigit);
            own.pieces = own.figures || std::ranges::any_of(text, isLetter) || text.size() > 3;
            own.labels = own.pieces && text.ends_with(':');
            NodeId block = m_document.parent(node);
            while (block != 0 && !m_document.breaksLine(block))
                block = m_document.parent(block);
            blockEnd = m_document.end(block);
        }
        if (m_document.kind(node) == Document::Kind::Text)
            line.push_back(node);
        node = isNeverRead(m_document, node) ? m_document.end(node) : node + 1;
    }
    countKinds(line);
    for (NodeId node = 0; node < m_document.size(); ++node) {
        for (const auto counter : counters)
            m_before[node + 1].*counter += m_before[node].*counter;
    }
}

/// Markup may cut a date in two, so a whole line is read.
void Survey::countKinds(const Nodes &line)
{
    if (std::ranges::none_of(line, [this](NodeId node) { return m_before[node + 1].figures > 0; }))
        return;
    QString text;
    std::vector<qsizetype> ends;
    for (const NodeId node : line) {
        text += toQt(m_document.data(node)).simplified();
        text += text.endsWith(u' ') ? "" : " ";
        ends.push_back(text.size());
    }
    for (const auto &[kind, counter] : {std::pair(ValueKind::Date, &Tally::dates),
                                        {ValueKind::Time, &Tally::times},
                                        {ValueKind::Price, &Tally::prices}}) {
        for (const ValueKinds::Stretch &found : m_kinds.find(kind, text)) {
            const auto nodeAt = [&](qsizetype at) {
                return line[size_t(std::ranges::upper_bound(ends, at) - ends.begin())];
            };
            if (nodeAt(found.end - 1) != nodeAt(found.begin))
                m_continuing.insert(nodeAt(found.end - 1));
            Tally &own = m_before[nodeAt(found.begin) + 1];
            ++(own.*counter);
            own.stamps = own.dates + own.prices;
        }
    }
}

void Survey::markFrames()
{
    const Tally whole = tallyOf({});
    uint32_t ownBytes = 0;
    for (NodeId node = 1; node < m_document.size(); ++node) {
        bool isFramed = m_isInFrame[m_document.parent(node)];
        if (!isFramed && !m_document.is(node, "body") && !m_document.is(node, "html") && isFrame(m_document, node)) {
            // A name such as `menu` or `side` also stands on content, which has more than links to pages.
            const Tally tally = tallyOf({node});
            const bool isMostlyLinks = 3 * tally.linkBytes > tally.bytes;
            const bool isSmall = 4 * tally.bytes < whole.bytes && tally.documents + tally.times == 0
                                 && !contains(namesOf(m_document, node), "menu");
            isFramed = isMostlyLinks || isSmall || isOneOf(m_document.name(node), {"nav", "footer"});
        }
        m_isInFrame[node] = isFramed;
        ownBytes += isFramed ? 0 : m_before[node + 1].bytes - m_before[node].bytes;
        m_before[node + 1].ownBytes = ownBytes;
    }
}

void Survey::findTitle()
{
    NodeId head = 0;
    while (head < m_document.size() && !m_document.is(head, "title"))
        ++head;
    const std::string windowTitle = head < m_document.size() ? folded(textAt(m_document, head)) : std::string();
    // Each later sign only breaks ties. The window's title has the site's name too, mostly as its shorter part.
    std::tuple<bool, bool, bool, bool, bool, size_t> best;
    const std::optional<EmbeddedThing> thing = findEmbeddedThing(m_page);
    for (NodeId node = 0; node < m_document.size(); ++node) {
        if (!isHeading(m_document, node) || m_page.shownBytesIn(node) < 3)
            continue;
        const std::string text = folded(textAt(m_document, node));
        const bool isInWindow = holds(windowTitle, text);
        const Tally tally = tallyOf({node});
        const bool isOwn = !m_isInFrame[node] && m_document.closest(node, {"a"}) == noNode && tally.linkBytes == 0;
        const bool isHigh = m_document.is(node, "h1") || m_document.is(node, "h2");
        const auto isMarked = [&](NodeId wrapper) { return m_document.attribute(wrapper, "itemprop") == "name"; };
        const bool namesThing = thing && covers(m_document, {thing->node}, node) && !std::get<0>(best)
                                && std::ranges::any_of(wrappersOf(m_document, node, {}), isMarked);
        const std::tuple signs(namesThing, isOwn && (isHigh || isInWindow), isInWindow, m_document.is(node, "h1"),
                               isHigh, isInWindow ? text.size() : 0);
        if (signs > best) {
            best = signs;
            m_title = node;
        }
    }
}

void Survey::markAsides()
{
    constexpr uint32_t fewestPieces = 4;
    constexpr uint32_t longestHeading = 30;
    if (m_title == noNode || namesAside(wordsOfName(textAt(m_document, m_title))))
        return;
    NodeId main = m_title;
    while (main != 0 && (!isMainRegion(m_document, main) || tallyOf({main}).pieces < fewestPieces))
        main = m_document.parent(main);
    NodeId asideEnd = 0;
    for (NodeId node = 1; node < m_document.size(); ++node) {
        const bool mayBegin = node >= asideEnd && m_document.isElement(node) && !covers(m_document, {node}, m_title)
                              && !tallyOf({node}).isEmpty();
        if (mayBegin && isHeading(m_document, node) && tallyOf({node}).bytes < longestHeading
            && namesAside(wordsOfName(textAt(m_document, node)))) {
            for (asideEnd = m_document.end(node);
                 asideEnd < m_document.end(m_document.parent(node)) && !m_document.is(asideEnd, m_document.name(node));)
                asideEnd = m_document.end(asideEnd);
        } else if (mayBegin && (m_document.is(node, "aside") || namesAside(namesOf(m_document, node)))) {
            asideEnd = m_document.end(node);
        }
        m_isAside[node] = node < asideEnd || !covers(m_document, {main}, node);
    }
}

void Survey::findContent()
{
    const uint32_t whole = tallyOf({}).ownBytes;
    for (m_content = m_title == noNode ? 0 : m_title; m_content != 0; m_content = m_document.parent(m_content)) {
        const bool isMarked = m_document.is(m_content, "main") || m_document.attribute(m_content, "role") == "main";
        if ((isMarked ? 8 : 2) * tallyOf({m_content}).ownBytes > whole && !m_document.is(m_content, "header"))
            break;
    }
}

} // namespace sowl
