#include "editor/model/ontology/TermIndex.h"

#include "crawler/base/Accents.h"
#include "ontology/Iri.h"

namespace sowl {
namespace {

/// Each with its leading space, so that it is found only at the start of a word.
QStringList wordsOfSearch(const QString &typed)
{
    QStringList words = searchForm(typed).split(u' ', Qt::SkipEmptyParts);
    for (QString &word : words)
        word.prepend(u' ');
    return words;
}

bool isDescribed(const Definition &term, TermKind kind)
{
    if (kind == TermKind::Individual)
        return !term.labels.isEmpty();
    return !term.comments.isEmpty() || !term.domains.empty() || !term.ranges.empty() || !term.parents(kind).empty();
}

/// Both are in search form.
bool hasWholeWords(const QString &caption, const QString &words)
{
    return caption.endsWith(words) || caption.contains(words + u' ');
}

} // namespace

QString searchForm(const QString &text)
{
    // Letters whose stroke Unicode does not take for an accent.
    static const QString stroked = QStringLiteral("łøđħı");
    static const QString bare = QStringLiteral("lodhi");
    QString form;
    form.reserve(text.size() + 1);
    QChar last = u' ';
    for (const QChar c : withoutAccents(text.normalized(QString::NormalizationForm_KD))) {
        if (c.isLetterOrNumber()) {
            if (!last.isLetterOrNumber() || (last.isLower() && c.isUpper()))
                form += u' ';
            const QChar lower = c.toCaseFolded();
            const qsizetype at = lower.unicode() < 0x80 ? -1 : stroked.indexOf(lower);
            form += at < 0 ? lower : bare[at];
        }
        last = c;
    }
    return form;
}

struct TermIndex::Query
{
    QString typed;
    QString prefix; ///< With its colon, if one was typed.
    QStringList words;
    QString phrase; ///< The words in one text.
    QString joined; ///< The same without spaces.
};

TermIndex::TermIndex(const Vocabulary &vocabulary, const Terms &terms, const std::vector<std::string> &spaces)
{
    for (const TermKind kind : {TermKind::Class, TermKind::Property, TermKind::Individual}) {
        for (const Definition *term : vocabulary.terms(kind)) {
            const std::string spelled = terms.compact(term->iri);
            Entry entry{term, kind, spelled == term->iri, toQt(localName(term->iri)), toQt(spelled)};
            for (const QString &caption : QStringList{entry.name} + term->labels.values() + term->synonyms) {
                entry.captions.append(searchForm(caption));
                entry.joined.append(QString(entry.captions.back()).remove(u' '));
            }
            if (!entry.isForeign)
                entry.prefix = searchForm(entry.spelled.left(entry.spelled.indexOf(u':') + 1));
            entry.comments = searchForm(term->comments.values().join(u' '));
            const auto space = std::ranges::find_if(spaces, [&](auto &iri) { return term->iri.starts_with(iri); });
            const bool isScenarios = space == spaces.end() && !entry.spelled.contains(u':');
            entry.order = isScenarios ? -1 : space - spaces.begin();
            entry.isStub = space == spaces.end() && !isScenarios && !isDescribed(*term, kind);
            m_entries.push_back(std::move(entry));
        }
    }
    std::ranges::stable_sort(m_entries, [](const Entry &a, const Entry &b) {
        return a.order != b.order ? a.order < b.order : a.name.compare(b.name, Qt::CaseInsensitive) < 0;
    });
}

std::vector<const Definition *> TermIndex::sorted(TermKind kind) const
{
    std::vector<const Definition *> terms;
    for (const Entry &entry : m_entries) {
        if (entry.kind == kind && !entry.isStub)
            terms.push_back(entry.term);
    }
    return terms;
}

std::vector<TermIndex::Hit> TermIndex::stubs() const
{
    std::vector<Hit> found;
    for (const Entry &entry : m_entries) {
        if (entry.isStub)
            found.push_back({entry.term, entry.kind, Rank::Stub});
    }
    return found;
}

std::optional<TermIndex::Rank> TermIndex::rankOfCaptions(const Entry &entry, const Query &query)
{
    const auto anyJoined = [&](auto test) { return std::ranges::any_of(entry.joined, test); };
    const auto anyCaption = [&](auto test) { return std::ranges::any_of(entry.captions, test); };
    const auto isInCaption = [&](const QString &word) {
        return anyCaption([&](const QString &caption) { return caption.contains(word); });
    };
    if (entry.joined.front() == query.joined)
        return Rank::WholeName;
    if (entry.joined.contains(query.joined))
        return Rank::WholeLabel;
    if (anyCaption([&](const QString &caption) { return caption.startsWith(query.phrase + u' '); }))
        return Rank::FirstWords;
    if (anyCaption([&](const QString &caption) { return hasWholeWords(caption, query.phrase); }))
        return Rank::WholeWords;
    if (anyJoined([&](const QString &caption) { return caption.startsWith(query.joined); }))
        return Rank::Start;
    if (std::ranges::all_of(query.words, isInCaption))
        return Rank::Words;
    if (anyJoined([&](const QString &caption) { return caption.contains(query.joined); }))
        return Rank::Inside;
    if (std::ranges::all_of(query.words,
                            [&](const QString &word) { return entry.prefix.contains(word) || isInCaption(word); }))
        return Rank::Prefix;
    return {};
}

std::optional<TermIndex::Rank> TermIndex::rankOf(const Entry &entry, const Query &query)
{
    if (entry.spelled == query.typed || (entry.name == query.typed && !entry.isForeign))
        return Rank::AsTyped;
    if (query.typed.contains(u"://")) {
        const QString iri = toQt(entry.term->iri);
        return iri.startsWith(query.typed) ? std::optional(iri == query.typed ? Rank::AsTyped : Rank::Start)
                                           : std::nullopt;
    }
    if (!entry.spelled.startsWith(query.prefix, Qt::CaseInsensitive) || (query.prefix + query.joined).isEmpty())
        return {};
    const auto rank = rankOfCaptions(entry, query);
    if (rank && entry.isStub)
        return Rank::Stub;
    if (rank)
        return entry.isForeign ? Rank::Foreign : *rank;
    const bool isInComment = std::ranges::all_of(query.words, [&](const QString &word) {
        return entry.comments.contains(word) || entry.captions.front().contains(word);
    });
    return isInComment ? std::optional(Rank::Comment) : std::nullopt;
}

std::vector<TermIndex::Hit> TermIndex::find(const QString &typed) const
{
    Query query{typed, typed.left(typed.indexOf(u':') + 1)};
    // A caption copied from a page may end in a colon too.
    if (std::ranges::none_of(
            m_entries, [&](const Entry &entry) { return entry.spelled.startsWith(query.prefix, Qt::CaseInsensitive); }))
        query.prefix.clear();
    query.words = wordsOfSearch(typed.mid(query.prefix.size()));
    query.phrase = query.words.join(QString());
    query.joined = QString(query.phrase).remove(u' ');

    std::vector<Hit> hits;
    for (const Entry &entry : m_entries) {
        if (const auto rank = rankOf(entry, query))
            hits.push_back({entry.term, entry.kind, *rank});
    }
    std::ranges::stable_sort(hits, {}, [](const Hit &hit) { return std::pair(hit.rank, hit.term->isDeprecated); });
    return hits;
}

QString commentAround(const Definition &term, const QString &typed)
{
    constexpr qsizetype wordsBefore = 1;
    constexpr qsizetype wordsShown = 20;
    for (const QString &wanted : wordsOfSearch(typed)) {
        for (const QString &comment : term.comments) {
            const QStringList words = comment.split(u' ');
            const auto found =
                std::ranges::find_if(words, [&](const QString &word) { return searchForm(word).contains(wanted); });
            if (found == words.end())
                continue;
            const qsizetype first = std::max<qsizetype>(found - words.begin() - wordsBefore, 0);
            return (first > 0 ? QStringLiteral("…") : QString()) + words.mid(first, wordsShown).join(u' ');
        }
    }
    return term.comments.isEmpty() ? QString() : term.comments.first();
}

} // namespace sowl
