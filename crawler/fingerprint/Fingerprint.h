#pragma once

#include "crawler/fingerprint/Look.h"
#include "crawler/scenario/Json.h"

namespace sowl {

/// What a selector found from one context.
struct Sighting
{
    Item context;
    Items matches;
};

/// What most matches of a step had in common when it was picked. It notices a redesign, and finds them again after one.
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
    Words beside; ///< Short hashes of the captions and classes of the other fields near it, which it is not.

    // Of values.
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
    static Fingerprint of(Page &page, const std::vector<Sighting> &sightings, const Json &step);
    /// What has the wrong form is taken as absent.
    static Fingerprint read(const Json &step);
    Json toJson() const;

    // These come from the step, and are not saved.
    bool isOfRecords = false;
    bool hasExceptions = false; ///< Only a part of each match is read.
    std::string attribute;
};

std::string nameOf(Look::Text text);
/// In lower case, without numbers.
Words wordsOfValue(const std::string &value);

} // namespace sowl
