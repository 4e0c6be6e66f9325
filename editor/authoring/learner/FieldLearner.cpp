#include "editor/authoring/learner/FieldLearner.h"

#include "crawler/document/DigitSeams.h"
#include "crawler/fingerprint/Look.h"
#include "editor/authoring/learner/Cuts.h"
#include "editor/authoring/selectors/DataPaths.h"
#include "editor/authoring/selectors/Proposals.h"
#include "editor/authoring/values/PatternLearner.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

constexpr size_t mostLevels = 6;
constexpr size_t mostLines = 8;
constexpr size_t mostOfKind = 3;
/// On a page about one thing, no other record shows a pattern over a long text to be wrong.
constexpr uint32_t longestLoneText = 400;
/// Fewer records than this count as this many, as in the search for a selector.
constexpr double enoughRecords = 7;
constexpr double worthOfValue = 2;

namespace costOf {
/// For each element that has more text than the one inside it.
constexpr double widening = 0.5;
constexpr double kindPattern = 0.5;
constexpr double labelPattern = 0.5;
constexpr double usualPattern = 1.5;
constexpr double learntPattern = 2;
constexpr double lineNumber = 2.5;
/// For each line before it, where blocks make the lines: its number then only says where an element is.
constexpr double lineOfBlocks = 1.2;
/// A title before the code may have a number too.
constexpr double anyCode = 4;
} // namespace costOf

struct Cut
{
    std::string regexp;
    double cost = 0;
};

/// `regexp` is one that `ValueKinds` gives, with all of it in its first group.
std::string laterMatchOf(const std::string &regexp, size_t skipped)
{
    const std::string value = regexp.substr(regexp.find('(', 1) + 1);
    return "(?i)^(?>.*?(?:" + value + "){" + std::to_string(skipped) + "}.*?(" + value;
}

bool isStruckOut(const Document &document, NodeId node)
{
    return document.closest(node, {"del", "s", "strike"}) != noNode;
}

class Learner
{
public:
    Learner(const SelectorFinder &records, const ValueKinds &kinds, const std::vector<PointedValue> &examples,
            Patterns patterns)
        : m_records(records), m_page(records.page()), m_document(m_page.document()), m_kinds(kinds),
          m_examples(examples), m_patterns(patterns)
    {
        // The examples' records come last, since they need not be among those that are sampled.
        Items contexts = records.sample();
        for (const PointedValue &example : examples) {
            contexts.push_back(records.contextOf(example.node));
            m_shapes.push_back(kinds.shapeOf(toQt(example.text)));
        }
        m_contexts = std::move(contexts);
        m_sampled = records.sample().size();
        m_weight = std::max(1.0, enoughRecords / double(std::max<size_t>(m_sampled, 1)));
    }

    std::optional<LearntRule> learn()
    {
        const PointedValue &first = m_examples.front();
        const Item &record = m_contexts[m_sampled];
        const bool isInside = covers(m_document, record, first.node);
        double cost = 0;
        NodeId node = first.node;
        for (size_t level = 0; level < mostLevels && !isPerfect(cost); ++level) {
            const bool isRecord = isInside && (node < record.contentBegin() || node == record.node)
                                  && (record.isNode() || node < record.node);
            if (isRecord && record.node != 0)
                tryFound({".", Basis::Structure, false, cost::name}, record.node, cost);
            if (isRecord || covers(m_document, {node}, record.node) > isInside || m_document.is(node, "body"))
                break;
            tryLevel(node, cost);
            const NodeId parent = m_document.parent(node);
            const bool widens = m_page.shownBytesIn(parent) > m_page.shownBytesIn(node);
            if (!first.attribute.empty()
                || (widens && m_best
                    && (!mayWiden(node) || (m_sampled <= 1 && m_page.shownBytesIn(parent) > longestLoneText))))
                break;
            cost += widens ? costOf::widening : 0;
            node = parent;
        }
        if (m_best)
            keepToFirst(*m_best);
        if (m_best)
            m_best->column.resize(m_sampled);
        return std::move(m_best);
    }

private:
    /// A second bold text on a page, or a second document in a cell, is no more of the same value.
    void keepToFirst(LearntRule &rule) const
    {
        const auto hasSeveral = [](const Texts &texts) { return texts.size() > 1; };
        if (std::ranges::any_of(rule.column, hasSeveral) || !m_document.isElement(rule.node))
            return;
        const std::string tag(m_document.name(rule.node));
        const std::string css = rule.selector.is_string() ? rule.selector.get<std::string>() : std::string();
        if (isDocumentLink(m_document, rule.node)) {
            rule.selector = withFirstLinkOnly(rule.selector);
        } else if (m_sampled == 1 && isFormatting(m_document, rule.node) && css.ends_with(' ' + tag)
                   && !css.ends_with("> " + tag) && !css.ends_with("+ " + tag)) {
            rule.selector = typedSelector("chained", Json::array({css.substr(0, css.size() - tag.size() - 1),
                                                                  typedSelector("xpath", "(.//" + tag + ")[1]")}));
        }
    }

    /// What a name or a caption tells apart would be mixed up with its neighbours in a wider text.
    bool mayWiden(NodeId node) const
    {
        return !m_document.isElement(node)
               || (!isInColumn(m_page, node) && (!m_document.breaksLine(node) || namesOf(m_document, node).empty()));
    }

    bool isPerfect(double leastCost) const
    {
        return m_best && m_best->merit >= m_weight * worthOfValue * double(m_sampled) - leastCost - cost::caption;
    }

    /// The element around another example that stands where `node` stands around the first.
    NodeId peerOf(NodeId node, size_t index) const
    {
        const Counterparts::Example model{node, m_contexts[m_sampled]};
        const Item &record = m_contexts[m_sampled + index];
        NodeId peer = m_examples[index].node;
        if (!m_examples[index].attribute.empty())
            return peer;
        if (!covers(m_document, record, peer)) {
            for (NodeId up = m_examples.front().node; up != node; up = m_document.parent(up))
                peer = m_document.parent(peer);
            return peer;
        }
        std::pair best(false, Counterparts::counterEvidence);
        for (NodeId up = peer; up >= record.contentBegin() && up != noNode; up = m_document.parent(up)) {
            const bool isSameTag =
                m_document.isElement(up) ? m_document.is(node, m_document.name(up)) : !m_document.isElement(node);
            const std::pair fit(isSameTag, m_records.counterparts().evidenceOf(model, up, record, false));
            if (fit > best)
                std::tie(best, peer) = std::pair(fit, up);
        }
        return peer;
    }

    void tryLevel(NodeId node, double cost)
    {
        // Its parent has the same text, and is easier to find.
        if (!m_document.isElement(node) && m_page.shownBytesIn(node) == m_page.shownBytesIn(m_document.parent(node))
            && (m_document.parent(node) >= m_contexts[m_sampled].node
                || !covers(m_document, m_contexts[m_sampled], node)))
            return;
        Examples pointed{{node}};
        for (size_t index = 1; index < m_examples.size(); ++index) {
            // Records of one group share its heading.
            if (const NodeId peer = peerOf(node, index); !contains(pointed.required, peer))
                pointed.required.push_back(peer);
        }
        Nodes wanted = pointed.required;
        sortUnique(wanted);
        // In another record, emphasis may cut a line's text in two.
        const auto found = m_records.best(pointed, wanted);
        if (found && (found->cost <= cost::stem || !isWholeLine(node)))
            tryFound(*found, node, cost);
    }

    NodeId blockAround(NodeId node) const
    {
        while (node != 0 && !m_document.breaksLine(node))
            node = m_document.parent(node);
        return node;
    }

    bool isWholeLine(NodeId node) const
    {
        if (m_document.isElement(node) || !covers(m_document, m_contexts[m_sampled], node))
            return false;
        const std::vector<SeamedText> lines = seamedLinesOf(m_document, {m_document.parent(node)}, {});
        const auto own = std::ranges::find(lines, textAt(m_document, node), &SeamedText::text);
        return own != lines.end() && size_t(own - lines.begin()) < mostLines;
    }

    void tryFound(const SelectorFinder::Found &found, NodeId node, double cost)
    {
        const std::vector<Items> matches = SelectorFinder(m_page, m_contexts).matchesOf(found.selector);
        LearntRule rule{{found.selector, m_examples.front().attribute}, node, {}, cost + found.cost, 0, found.isFrail};
        // Any price may come to stand beside an old one.
        const bool isAmount = m_shapes.front().kind == ValueKind::Price
                              || (m_shapes.front().letters == 0
                                  && !m_kinds.find(ValueKind::Price, toQt(textAt(m_document, node))).empty());
        rule.skipsStruckOut = isAmount && rule.attribute.empty() && m_patterns != Patterns::None
                              && !isStruckOut(m_document, m_examples.front().node) && m_document.isElement(node);
        rule.column = columnOf(m_page, matches, rule);
        tryCuts(rule);
        if (!rule.attribute.empty() || givesExamples(rule.column))
            return;
        rule.line = ValueRule::everyLine;
        rule.column = columnOf(m_page, matches, rule);
        const Texts &lines = rule.column[m_sampled];
        const auto holder = std::ranges::find_if(
            lines, [&](const std::string &line) { return line.find(m_examples.front().text) != line.npos; });
        if (lines.size() < 2 || holder == lines.end())
            return;
        // The same words in an earlier line are not those that were pointed at.
        const auto own = std::ranges::find(lines, textAt(m_document, m_examples.front().node));
        if (own != lines.end() && own != holder)
            return;
        if (const QString label = labelOf(toQt(*holder)); !label.isEmpty())
            tryRule(rule, {patternAfterLabel(label), costOf::labelPattern});
        rule.line = size_t(holder - lines.begin()) + 1;
        if (rule.line > mostLines)
            return;
        const bool hasOwnBlock = blockAround(m_examples.front().node) != blockAround(node);
        // A record that lacks the element would give another line in its place.
        if (m_best && m_best->takesAllOfText() && m_document.isElement(m_best->node)
            && (hasOwnBlock || !m_best->isFrail))
            return;
        rule.cost += costOf::lineNumber;
        if (hasOwnBlock)
            rule.cost += costOf::lineOfBlocks * double(rule.line - 1) + (m_sampled <= 1 ? cost::position : 0);
        rule.column = columnOf(m_page, matches, rule);
        tryCuts(rule);
    }

    /// Whether the example is the number of a price, without its currency.
    bool isAmountIn(const Column &column) const
    {
        const ValueShape &shape = m_shapes.front();
        return shape.letters == 0 && shape.kind != ValueKind::Price && shape.kind != ValueKind::Date
               && shape.kind != ValueKind::Time && !column[m_sampled].empty()
               && !m_kinds.find(ValueKind::Price, toQt(column[m_sampled].front())).empty();
    }

    std::vector<Cut> usualCutsFor(const Column &column) const
    {
        const QStringList texts = textsOf(column);
        std::vector<Cut> cuts;
        const auto addKind = [&](ValueKind kind) {
            if (const std::string pattern = m_kinds.patternFor(kind, texts); !pattern.empty())
                cuts.push_back({pattern, costOf::kindPattern});
        };
        const ValueKind kind = m_shapes.front().kind;
        if (kind == ValueKind::Date || kind == ValueKind::Time || kind == ValueKind::Price
            || kind == ValueKind::Address)
            addKind(kind);
        if (isAmountIn(column))
            cuts.push_back({cut::amount, costOf::usualPattern});
        // By its number, since the last one is another value where a record lacks this.
        for (size_t skipped = 1; skipped < mostOfKind && !cuts.empty() && kind != ValueKind::Address; ++skipped)
            cuts.push_back({laterMatchOf(cuts.front().regexp, skipped), costOf::usualPattern});
        if (kind == ValueKind::Time)
            addKind(ValueKind::EndTime);
        if (kind == ValueKind::Code && !isAmountIn(column))
            cuts.insert(cuts.end(), {{cut::markedCode, costOf::labelPattern},
                                     {cut::leadingCode, costOf::usualPattern},
                                     {cut::firstCode, costOf::anyCode}});
        if (const QString label = column[m_sampled].empty() ? QString() : labelOf(toQt(column[m_sampled].front()));
            !label.isEmpty())
            cuts.push_back({patternAfterLabel(label), costOf::labelPattern});
        if (kind == ValueKind::Text || kind == ValueKind::Code)
            cuts.insert(cuts.end(),
                        {{cut::trimmed, costOf::usualPattern}, {cut::afterLeadingCode, costOf::usualPattern}});
        return cuts;
    }

    void tryCuts(const LearntRule &whole)
    {
        const bool isWhole = tryRule(whole, {});
        const ValueKind kind = m_shapes.front().kind;
        if (!whole.attribute.empty() || (isWhole && kind != ValueKind::Date && kind != ValueKind::Time))
            return;
        bool isExplained = isWhole;
        for (const Cut &cut : usualCutsFor(whole.column))
            isExplained |= tryRule(whole, cut)
                           && (kind == ValueKind::Date || kind == ValueKind::Time || kind == ValueKind::Price
                               || isAmountIn(whole.column) || isPerfect(cost::position));
        // What has an element to itself is not sought by its place in a wider text.
        const bool hasElement = m_best && m_best->takesAllOfText() && m_document.isElement(m_best->node);
        if (!isExplained && !hasElement && m_patterns == Patterns::AlsoLearnt && m_learnt++ < 2)
            tryLearntPattern(whole);
    }

    void tryLearntPattern(const LearntRule &whole)
    {
        Markings markings;
        for (size_t index = 0; index < m_examples.size(); ++index) {
            const Texts &texts = whole.column[m_sampled + index];
            const QString text = texts.size() == 1 ? toQt(texts.front()) : QString();
            const QString part = toQt(m_examples[index].text);
            const qsizetype begin = wordsIn(text, part);
            if (begin < 0)
                return;
            markings.push_back({text, begin, begin + part.size()});
        }
        if (const Result<LearntPattern> learnt =
                learnPattern(textsOf({whole.column.begin(), whole.column.begin() + ptrdiff_t(m_sampled)}), markings))
            tryRule(whole, {learnt->pattern.toStdString(), costOf::learntPattern});
    }

    bool givesExamples(const Column &column) const
    {
        for (size_t index = 0; index < m_examples.size(); ++index) {
            if (column[m_sampled + index] != Texts{m_examples[index].text})
                return false;
        }
        return true;
    }

    double evidenceOf(const Texts &values) const
    {
        if (values.size() != 1)
            return values.empty() ? 0 : -worthOfValue;
        if (!m_examples.front().attribute.empty())
            return worthOfValue;
        const ValueShape shape = m_kinds.shapeOf(toQt(values.front()));
        double likeness = 0;
        for (const ValueShape &example : m_shapes)
            likeness = std::max(likeness, example.likenessTo(shape));
        // Free texts differ in length, so half as like is like enough.
        constexpr double likeEnough = 0.6;
        return worthOfValue * std::min(1.0, 2 * likeness / likeEnough - 1);
    }

    /// Whether it changes values that a rule for a narrower element got right.
    bool contradictsBest(const LearntRule &rule) const
    {
        constexpr size_t keptForEachChanged = 15;
        const bool isLayout =
            m_best && isFormatting(m_document, m_best->node) && namesOf(m_document, m_best->node).empty();
        if (!m_best || m_best->node == rule.node || (isLayout && rule.takesAllOfText()))
            return false;
        // Remarks come to stand beside a link, so its words are no worse for being harder to find.
        if (m_document.is(m_best->node, "a") && rule.merit + rule.cost <= m_best->merit + m_best->cost
            && !m_best->isFrail)
            return true;
        size_t changed = 0;
        for (size_t index = 0; index < m_sampled; ++index)
            changed += evidenceOf(m_best->column[index]) >= worthOfValue && rule.column[index] != m_best->column[index];
        return keptForEachChanged * changed > filledCountOf(m_best->column);
    }

    /// Tells whether it gives the examples.
    bool tryRule(const LearntRule &whole, const Cut &cut)
    {
        if (m_patterns == Patterns::None && !cut.regexp.empty())
            return false;
        Column ofExamples(m_sampled);
        ofExamples.insert(ofExamples.end(), whole.column.begin() + ptrdiff_t(m_sampled), whole.column.end());
        if (!givesExamples(cutBy(std::move(ofExamples), cut.regexp)))
            return false;
        LearntRule rule = whole;
        rule.regexp = cut.regexp;
        rule.column = cutBy(std::move(rule.column), cut.regexp);
        rule.cost += cut.cost;
        rule.merit = -rule.cost;
        for (size_t index = 0; index < m_sampled; ++index)
            rule.merit += m_weight * evidenceOf(rule.column[index]);
        if (!m_best || (rule.merit > m_best->merit && !contradictsBest(rule)))
            m_best = std::move(rule);
        return true;
    }

    const SelectorFinder &m_records;
    Page &m_page;
    const Document &m_document;
    const ValueKinds &m_kinds;
    const std::vector<PointedValue> &m_examples;
    const Patterns m_patterns;
    Items m_contexts;
    size_t m_sampled = 0;
    double m_weight = 1;
    std::vector<ValueShape> m_shapes;
    size_t m_learnt = 0;
    std::optional<LearntRule> m_best;
};

} // namespace

std::optional<LearntRule> learnRule(const SelectorFinder &records, const ValueKinds &kinds,
                                    const std::vector<PointedValue> &examples, Patterns patterns)
{
    return Learner(records, kinds, examples, patterns).learn();
}

qsizetype wordsIn(const QString &text, const QString &part)
{
    const auto joins = [&](qsizetype at) {
        return at > 0 && at < text.size()
               && ((text[at - 1].isLetter() && text[at].isLetter()) || (text[at - 1].isDigit() && text[at].isDigit()));
    };
    qsizetype begin = text.indexOf(part);
    while (begin >= 0 && (joins(begin) || joins(begin + part.size())))
        begin = text.indexOf(part, begin + 1);
    return begin;
}

QString labelOf(const QString &text)
{
    static const QRegularExpression label(R"(^(\p{L}[\p{L}\p{M} .#'()/-]{0,39}?) ?[:：] ?[^/\s])",
                                          QRegularExpression::UseUnicodePropertiesOption);
    return label.match(text).captured(1);
}

std::string patternAfterLabel(const QString &label)
{
    return (u'^' + literalPattern(label) + R"( ?[:：]\s*(.+))").toStdString();
}

} // namespace sowl
