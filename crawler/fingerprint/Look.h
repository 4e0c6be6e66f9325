#pragma once

#include "crawler/document/Item.h"
#include "crawler/document/Page.h"

namespace sowl {

/// Sorted, and without repeats.
using Words = std::vector<std::string>;

size_t sharedCount(const Words &one, const Words &other);

/// What can be told of one match without knowing its selector. Hidden parts count, since they come and go with
/// scripts while the design stays.
struct Look
{
    enum class Text { Words, Mixed, Figures };

    /// `attribute` is the one that is read; empty for the text.
    Look(Page &page, const Item &match, const Item &context, std::string_view attribute);
    /// In place of the whole text.
    void setValue(std::string part);

    std::string tag;  ///< Empty for loose text.
    Words names;      ///< The words of what says what it is, and of what wraps it and nothing else.
    Words outerNames; ///< Those of its parent.
    Words styles;     ///< Its other classes that last.
    std::string caption;
    bool hasLabel = false; ///< Its caption stands beside it, and is no column's header.
    std::string lead;      ///< Its caption, else what is likely one.
    std::string value;
    std::string form; ///< The value with `a` for words and `9` for numbers; for an address, its first folder.
    Text text = Text::Words;
};

/// Whether its id is made of its own text, as that of a heading often is.
bool hasIdOfText(const Document &document, NodeId element);
/// The words of an element's meaningful classes, its id and its naming attributes.
Words namesOf(const Document &document, NodeId element);
/// The tags and meaningful classes inside a record; its first few hundred nodes tell enough.
Words partsOf(const Document &document, const Item &record);
/// The tag of each badge, footnote mark or such that is only a part of a value.
Words marksIn(Page &page, const Item &value);
/// The texts and pictures in it, counted up to `most`.
size_t pieceCountOf(const Document &document, const Item &record, size_t most);

} // namespace sowl
