// What each feature says of a page's lists. tests/benchmarks/fit-lists writes the numbers.
#pragma once

#include <array>

namespace sowl {

enum class ListFeature {
    Count,       ///< How many there are, as a logarithm.
    Few,         ///< There are just two or three.
    Share,       ///< The share of the page's own text that they hold, as a logarithm.
    Values,      ///< The texts in each that are not the same in all, as a logarithm.
    Large,       ///< How much longer they are than records mostly are, as a logarithm.
    Alike,       ///< How alike they are built.
    Uneven,      ///< How much their sizes differ.
    Dated,       ///< The share that have a date or a price.
    Timed,       ///< The share that have a time of day.
    ManyDates,   ///< The share with more than two dates.
    Filed,       ///< The share that link to a document.
    ManyFiles,   ///< The share that link to more than three.
    Linked,      ///< The share with a link, and more than a menu would have.
    Pictured,    ///< The share with a picture.
    Figures,     ///< The share with a digit.
    Headed,      ///< The share with one heading.
    OnlyLinks,   ///< The share of their text that links to pages.
    InFrame,     ///< The share that lie in the site's frame.
    Aside,       ///< The share that lie beside its main region, or among comments or related things.
    Bare,        ///< The share that are one text, with no link, date, time or price.
    Pairs,       ///< The share that are a label with its value.
    Prose,       ///< The share that are long paragraphs.
    Rows,        ///< They are the rows of a table with a header.
    Marked,      ///< Their tag or microdata says that each is a thing.
    Cells,       ///< They are cells.
    Inline,      ///< They are links or other parts of a line.
    Spans,       ///< They go on over siblings.
    Cut,         ///< They are parts of a text.
    Partial,     ///< The share with more text beside them that is no record.
    Gaps,        ///< The share of the text from the first to the last that is in none.
    Strays,      ///< How many lack the date or the document that most have, as a logarithm.
    Omitted,     ///< The share that a longer list of like records has beside them.
    Grouping,    ///< The share of their text in the records of a longer list.
    HoldsTitle,  ///< One of them holds the page's title.
    Late,        ///< The other texts between the page's title and them, as a logarithm.
    Bias,        ///< Always 1.
    Whole,       ///< The list has nearly all of its text, and is no data sheet.
    Declared,    ///< The page's embedded data describes just one thing.
    Labelled,    ///< Its labels that occur once, as a logarithm.
    TitleDated,  ///< Its title has a date.
    NearTitle,   ///< A time or a price stands right after its title, outside the list.
    PluralTitle, ///< Its title, or the heading over the list, has a plural.
};

struct ListWeight
{
    double forList;  ///< That this list is the one which the page is there for.
    double forThing; ///< Of the likeliest list: that the page is about one thing all the same.
};

inline constexpr std::array listWeights{
    ListWeight{0.94, -1.09}, // Count
    ListWeight{-1.57, 3.03}, // Few
    ListWeight{1.13, -0.12}, // Share
    ListWeight{0.59, 0.00},  // Values
    ListWeight{-1.48, 1.03}, // Large
    ListWeight{4.63, -0.45}, // Alike
    ListWeight{-3.72, 1.13}, // Uneven
    ListWeight{2.68, -0.99}, // Dated
    ListWeight{3.19, -2.03}, // Timed
    ListWeight{-1.35, 0.00}, // ManyDates
    ListWeight{0.86, -0.25}, // Filed
    ListWeight{-1.99, 0.00}, // ManyFiles
    ListWeight{1.65, -1.90}, // Linked
    ListWeight{0.71, 0.00},  // Pictured
    ListWeight{2.51, 0.00},  // Figures
    ListWeight{0.42, -1.14}, // Headed
    ListWeight{-1.98, 0.69}, // OnlyLinks
    ListWeight{-3.25, 1.25}, // InFrame
    ListWeight{-8.05, 8.24}, // Aside
    ListWeight{-1.49, 4.25}, // Bare
    ListWeight{-3.69, 3.01}, // Pairs
    ListWeight{-3.03, 6.00}, // Prose
    ListWeight{1.57, -0.96}, // Rows
    ListWeight{1.94, 0.00},  // Marked
    ListWeight{-2.09, 0.00}, // Cells
    ListWeight{-2.03, 0.00}, // Inline
    ListWeight{-1.40, 0.00}, // Spans
    ListWeight{-1.58, 1.13}, // Cut
    ListWeight{-2.04, 0.00}, // Partial
    ListWeight{-2.07, 0.00}, // Gaps
    ListWeight{-1.79, 0.00}, // Strays
    ListWeight{-3.93, 0.00}, // Omitted
    ListWeight{-1.94, 0.00}, // Grouping
    ListWeight{-2.01, 1.96}, // HoldsTitle
    ListWeight{0.00, 0.20},  // Late
    ListWeight{0.00, 3.10},  // Bias
    ListWeight{0.00, -2.40}, // Whole
    ListWeight{0.00, 4.21},  // Declared
    ListWeight{0.00, 0.69},  // Labelled
    ListWeight{0.00, 2.70},  // TitleDated
    ListWeight{0.00, 1.10},  // NearTitle
    ListWeight{0.00, -2.15}, // PluralTitle
};

} // namespace sowl
