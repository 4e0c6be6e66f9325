#pragma once

#include "crawler/base/Json.h"
#include "crawler/fingerprint/Look.h"
#include "crawler/fingerprint/TextCut.h"

namespace sowl {

/// What a selector found from one context.
struct ContextMatches
{
    Item context;
    Items matches;
};

struct PageMatches
{
    Page *page;
    std::vector<ContextMatches> byContext;
};

/// What most matches of a step had in common when it was picked. It notices a redesign, and finds them again after one.
/// Scenarios get shared and pages may be private, so every text but `tag`, `texts` and `kind` is a short hash.
struct Fingerprint
{
    /// The selector names neither the element nor its caption, so it could slip to a neighbour.
    bool isLoose = false;
    bool isUniform = false; ///< It has several values in a row, all with the same classes.
    std::string tag;
    Words names;
    Words styles;
    Words around; ///< The tags and names of the nearest ancestors.
    std::string caption;
    Words senses; ///< Of the caption's words, to know it again in other words.
    Words beside; ///< The captions and classes of the other fields near it, which it is not.

    // Of values.
    std::optional<TextCut> cut; ///< If set, these tell of the part that the step keeps, and not of whole matches.
    int uncut = 0;              ///< The percentage of the matches that have no such part.
    bool isSole = false;        ///< No text had a second, different value that the pattern would find.
    std::string kind;           ///< The editor's word for them, such as `date`.
    Words forms;
    Words words;     ///< Those that most have.
    Words texts;     ///< Which of `words`, `mixed` and `figures` occur.
    int variety = 0; ///< The percentage that differ.
    int length = 0;
    std::vector<std::string> samples;

    Words parts;    ///< Those that all records have, or the marks that any value has.
    int pieces = 0; ///< The fewest texts and pictures in a record.

    int rows = 0;   ///< Contexts that were seen.
    int filled = 0; ///< The percentage of them with a match.
    int most = 0;   ///< Matches in one.
    int place = 0;  ///< The percentage of a context's pieces that stand before the match.

    /// `step` tells whether records or values are matched, and which attribute is read.
    static Fingerprint of(const std::vector<PageMatches> &pages, const Json &step);
    /// What has the wrong form is taken as absent. The texts that older scenarios hold are hashed.
    static Fingerprint read(const Json &step);
    Json toJson() const;

    // These come from the step or the page, and are not saved.
    std::vector<std::string> examples; ///< The texts of `samples`.
    bool isOfRecords = false;
    bool hasExceptions = false; ///< Only a part of each match is read.
    std::string attribute;
};

std::string nameOf(Look::Text text);
/// 0 of none.
int medianOf(std::vector<int> numbers);

// The hashes that a fingerprint keeps. Each is so short that very many texts share it.
std::string hashOfName(const std::string &name);
Words hashesOfNames(Words names);
/// Empty for no caption.
std::string hashOfCaption(const std::string &caption);
Words hashesOfWordsIn(const std::string &value);

/// Rewrites each fingerprint in `scenario` that still holds texts of a page.
void hashFingerprints(Json &scenario);

} // namespace sowl
