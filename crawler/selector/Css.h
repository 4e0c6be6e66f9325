#pragma once

#include "crawler/document/Item.h"
#include "ontology/Result.h"

namespace sowl {

class Page;

namespace css {

struct Complex;
using List = std::vector<Complex>;

/// One condition on an element.
struct Test
{
    enum class Kind {
        Tag,
        Id,
        Class,
        Attribute,
        NthChild,
        NthOfType,
        Is,
        Not,
        Has,
        Scope,
        Root,
        Empty,
        Contains,
        Lang,
        Link,
        Checked,
        Disabled,
        Enabled,
        Required,
        Optional,
        Never,
    };

    Kind kind;
    std::string name;
    std::string value;
    char relation = 0; ///< What stands before an attribute test's `=`, or `=`, or nothing.
    std::optional<bool> ignoreCase;
    int step = 0; ///< With `offset`, the positions `step × n + offset`.
    int offset = 0;
    bool fromEnd = false;
    List list;
    uint64_t id = 0; ///< The question under which a page may remember its answers; 0 if they depend on the scope.
};

struct Compound
{
    char combinator = ' '; ///< The relation to the compound before it: space, `>`, `+` or `~`.
    std::vector<Test> tests;
    uint64_t marks = 0; ///< Of the features that the tests ask for; see `Document::mayHave`.
    uint64_t id = 0;    ///< As that of a test, for one after `~`.
};

struct Complex
{
    std::vector<Compound> compounds;
    /// Whether the first compound's combinator leads from the scope (in `:has`, from the tested element).
    bool relative = false;
    bool explicitScope = false; ///< It was written as `:scope …`.
    std::string attribute;      ///< From a trailing `@name`.
};

Result<List> parse(std::string_view text);
Items select(const List &list, Page &page, const Item &scope);

} // namespace css
} // namespace sowl
