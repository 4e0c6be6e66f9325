#pragma once

#include "crawler/scenario/Terms.h"
#include "ontology/Vocabulary.h"

namespace sowl {

/// In lower case and without accents, with one space before each word. `birthDate` is two words.
QString searchForm(const QString &text);

/// Finds the terms of a vocabulary by name, label and comment. The vocabulary must outlive it.
class TermIndex
{
public:
    /// Where a term has what was typed, the best first.
    enum class Rank {
        AsTyped,
        WholeName,
        WholeLabel,
        FirstWords, ///< Whole ones: `E7` of `E7_Activity`, but not of `E70_Thing`.
        WholeWords,
        Start,
        Words, ///< Each one starts a word of a name or label.
        Inside,
        Prefix,
        Foreign, ///< Any of those, of a term that has no prefix.
        Comment,
        Stub, ///< Any of those, of a stub.
    };

    struct Hit
    {
        const Definition *term;
        TermKind kind;
        Rank rank;
    };

    TermIndex() = default;
    /// `spaces` are the namespaces of the loaded ontologies, in the order in which their terms are listed.
    TermIndex(const Vocabulary &vocabulary, const Terms &terms, const std::vector<std::string> &spaces);

    /// The scenario's own, then by namespace and name. Stubs are left out.
    std::vector<const Definition *> sorted(TermKind kind) const;
    /// The terms of other namespaces that the ontologies name, but do not describe.
    std::vector<Hit> stubs() const;
    /// The best first. Of equal ones, deprecated terms come last.
    std::vector<Hit> find(const QString &typed) const;

private:
    struct Entry
    {
        const Definition *term;
        TermKind kind;
        bool isForeign;
        QString name;
        QString spelled;
        QStringList captions; ///< The name and then the labels, in search form.
        QStringList joined;   ///< The same without spaces.
        QString prefix;
        QString comments;
        ptrdiff_t order = 0; ///< Of its namespace.
        bool isStub = false;
    };
    struct Query;

    static std::optional<Rank> rankOfCaptions(const Entry &entry, const Query &query);
    static std::optional<Rank> rankOf(const Entry &entry, const Query &query);

    std::vector<Entry> m_entries;
};

/// The part of a comment of `term` where the first of the `typed` words stands.
QString commentAround(const Definition &term, const QString &typed);

} // namespace sowl
