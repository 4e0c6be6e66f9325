#include "crawler/fingerprint/Drift.h"

#include "crawler/base/Problem.h"
#include "crawler/document/Text.h"
#include "crawler/fingerprint/Captions.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

constexpr int mostLooks = 100;
/// Prose has markup of any kind.
constexpr int longValue = 80;
/// Fewer rows say nothing of what all rows have.
constexpr int manyRows = 4;
// In percent of the matches: how many may lack a part that all had, and how many more may where some lacked it.
constexpr int rareShare = 10;
constexpr int usualChange = 50;

QString excerpt(const std::string &text)
{
    constexpr qsizetype longest = 60;
    const QString whole = toQt(text);
    return quote((whole.size() > longest ? whole.left(longest) + u'…' : whole).toStdString());
}

bool shareLittle(const Words &before, const Words &now)
{
    return 2 * sharedCount(before, now) < before.size();
}

} // namespace

void Drift::note(Page &page, const Item &context, const Items &matches)
{
    // Data has no design that could change: its parts have names.
    if (page.kind() != DocumentKind::Html || isHeaderRow(page, context.node))
        return;
    ++m_rows;
    m_filled += !matches.empty();
    // A pattern may be what chooses among the matches.
    m_crowded += matches.size() > 1 && !m_print.cut;
    const std::string part = partIn(page, matches);
    for (const Item &match : matches) {
        if (m_oddity.isEmpty() && !m_print.isOfRecords)
            m_oddity = intrusionAt(page, match);
        // A selector that names its element cannot slip on one row alone.
        if (!m_oddity.isEmpty() || m_looks >= (m_print.isLoose || m_print.isOfRecords ? mostLooks : 1))
            continue;
        if (m_print.isOfRecords && m_print.pieces > 1) {
            noteRecord(page, match);
            continue;
        }
        Look look(page, match, context, m_print.attribute);
        if (m_print.cut)
            look.setValue(matches.size() == 1 ? part : std::string());
        if (look.value.empty())
            continue;
        ++m_looks;
        m_sample = m_print.attribute.empty() && !m_print.cut ? textOf(page.document(), match) : look.value;
        m_oddity = oddityOfValue(look);
        m_withoutDigits += look.text == Look::Text::Words;
        m_lengths.push_back(int(look.value.size()));
        m_withWords += m_print.isLoose && sharedCount(m_print.words, hashesOfWordsIn(look.value)) > 0;
        m_inForm += std::ranges::binary_search(m_print.forms, hashOfName(look.form));
    }
}

std::string Drift::partIn(Page &page, const Items &matches)
{
    const auto hasText = [&](const Item &match) { return !match.isNode() || page.shownBytesIn(match.node) > 0; };
    if (!m_print.cut || m_cut >= mostLooks || std::ranges::none_of(matches, hasText))
        return {};
    ++m_cut;
    for (const Item &match : matches) {
        std::string part = m_print.cut->partOf(page.document(), match);
        if (m_print.isSole && m_print.cut->findsOtherThan(part, page.document(), match) && m_doubled++ == 0)
            m_doubledSample = textOf(page.document(), match);
        if (!part.empty())
            return part;
    }
    if (m_uncut++ == 0)
        m_uncutSample = textOf(page.document(), matches.front());
    return {};
}

QString Drift::intrusionAt(Page &page, const Item &match)
{
    const Document &document = page.document();
    if (m_print.isUniform && m_print.tag != "a") {
        const std::string_view classes = document.attribute(match.node, "class").value_or("");
        if (m_classes.value_or(std::string(classes)) != classes)
            return Tr::tr("%1 is in another kind of element").arg(excerpt(textOf(document, match)));
        m_classes = classes;
    }
    const Words marks = m_print.attribute.empty() && m_print.length < longValue && !m_print.hasExceptions
                            ? hashesOfNames(marksIn(page, match))
                            : Words();
    return sharedCount(marks, m_print.parts) < marks.size()
               ? Tr::tr("%1 has a part that the picked values did not have").arg(excerpt(textOf(document, match)))
               : QString();
}

/// Some records of any list lack parts. One that has other parts in their place is an advert or a notice.
void Drift::noteRecord(Page &page, const Item &match)
{
    const Document &document = page.document();
    if (isHeaderRow(page, match.node))
        return;
    ++m_looks;
    const Words parts = m_print.most > 1 && m_print.isLoose ? hashesOfNames(partsOf(document, match)) : m_print.parts;
    const bool isThin =
        m_print.most >= manyRows && 2 * pieceCountOf(document, match, size_t(m_print.pieces)) <= size_t(m_print.pieces);
    if (!isThin && !shareLittle(m_print.parts, parts))
        return;
    ++m_oddRecords;
    m_oddRecord = Tr::tr("the record %1 is not built like the others").arg(excerpt(textOf(document, match)));
    if (shareLittle(m_print.parts, parts) && shareLittle(parts, m_print.parts))
        m_oddity = m_oddRecord;
}

QString Drift::oddityOfValue(const Look &look) const
{
    const bool hasCaptions = !m_print.caption.empty() && !look.lead.empty();
    const bool hasSameCaption = hasCaptions && m_print.caption == hashOfCaption(look.lead);
    const Words names = hashesOfNames(look.names);
    const bool isNamedAlike = !m_print.names.empty() && sharedCount(m_print.names, names) == m_print.names.size();
    if (hasCaptions && !hasSameCaption && (m_print.isLoose || (!isNamedAlike && !look.caption.empty())))
        return Tr::tr("%1 stands under another caption, %2").arg(excerpt(m_sample), quote(look.lead));
    if (!m_print.isLoose)
        return {};
    // An element without names of its own goes by its wrapper, which loses that role once a badge is added to it.
    const bool hasOtherNames = shareLittle(m_print.names, names)
                               && (!look.names.empty() || shareLittle(m_print.names, hashesOfNames(look.outerNames)));
    if (hasOtherNames || shareLittle(m_print.styles, hashesOfNames(look.styles))
        || (m_print.names.empty() && look.tag != m_print.tag && !hasSameCaption))
        return Tr::tr("%1 is in another kind of element").arg(excerpt(m_sample));
    if (m_print.caption.empty() && m_print.names.empty() && look.tag.empty() && look.hasLabel
        && !look.value.starts_with(look.caption))
        return Tr::tr("%1 is in another kind of element").arg(excerpt(m_sample));
    if (hasSameCaption || (!m_print.names.empty() && isNamedAlike))
        return {};
    const bool wasOpposite =
        m_print.texts == Words{nameOf(look.text == Look::Text::Words ? Look::Text::Figures : Look::Text::Words)};
    if (wasOpposite && look.text != Look::Text::Mixed)
        return Tr::tr("%1 is another kind of value").arg(excerpt(m_sample));
    return {};
}

QString Drift::oddityOfAll() const
{
    if (m_print.rows >= manyRows && m_rows >= manyRows && m_print.filled == 100 && m_filled == 0)
        return Tr::tr("it finds nothing, and found something in every row");
    if (100 * m_uncut > m_cut * (m_print.uncut > 0 ? m_print.uncut + usualChange : rareShare))
        return Tr::tr("%1 lacks the part that the step takes").arg(excerpt(m_uncutSample));
    if (100 * m_doubled > m_cut * rareShare)
        return Tr::tr("%1 has several values that fit, and the step takes the first").arg(excerpt(m_doubledSample));
    if (4 * m_oddRecords > m_looks)
        return m_oddRecord;
    // A second author is usual, and a second picture is mostly the first one again.
    if (m_print.most == 1 && !m_print.isOfRecords && 2 * m_crowded > (m_print.tag == "img" ? 0 : m_filled)
        && (m_print.rows >= manyRows || m_print.isLoose))
        return Tr::tr("it finds several elements where it found one");
    // Documents are filed under any name.
    if (!m_print.isLoose || m_lengths.empty() || m_print.kind == "document")
        return {};
    const int length = medianOf(m_lengths);
    const bool hasMany = m_print.rows >= manyRows && m_looks >= manyRows;
    const int ratio = hasMany ? 2 : 4;
    const bool hasOtherLength =
        m_print.length > 0 && std::max(length, m_print.length) > ratio * std::min(length, m_print.length) + 4;
    const bool lostWords =
        !m_print.words.empty() && m_print.variety > 50 && m_withWords == 0 && m_print.length < longValue / 2;
    const bool hasOtherForm = !m_print.forms.empty() && m_print.forms.size() < 3 && m_inForm == 0;
    const bool lostDigits = m_print.rows >= manyRows && !m_print.texts.empty()
                            && !contains(m_print.texts, nameOf(Look::Text::Words)) && 3 * m_withoutDigits > m_looks;
    return hasOtherLength || lostDigits || (hasMany && (lostWords || hasOtherForm))
               ? Tr::tr("%1 is another kind of value").arg(excerpt(m_sample))
               : QString();
}

QString Drift::verdict() const
{
    const QString oddity = m_oddity.isEmpty() ? oddityOfAll() : m_oddity;
    return oddity.isEmpty() ? oddity : Tr::tr("the page may have been redesigned: %1").arg(oddity);
}

} // namespace sowl
