#pragma once

#include "crawler/scenario/Shapes.h"

namespace sowl {

class StepCompiler;

/// One kind of step. The checks, the compiler, the JSON schema and the editor's menus and forms go by these.
struct Command : Shape
{
    /// What it takes from a page, and so what an element that is dropped on it means.
    enum class Reads {
        Nothing,
        Records,   ///< Elements that its steps run on.
        Value,     ///< A text or an attribute.
        Arguments, ///< What other commands give it.
        Links,
        NextLink,
        Target, ///< The element that an event happens on.
    };
    enum class Gives { Nothing, Individuals, Values, Triples };

    QString purpose; ///< Its entry in the editor's menu.
    Reads reads = Reads::Nothing;
    Gives gives = Gives::Nothing;
    /// Sets the step's action. Its selector, its steps and the type of its values are compiled already.
    void (*compile)(StepCompiler &) = nullptr;

    /// The keys that all commands have are added to `ownKeys`.
    Command(std::string_view name, QString purpose, Reads reads, Gives gives, void (*compile)(StepCompiler &),
            std::vector<Key> ownKeys);
    Command() = default;
    Q_DISABLE_COPY_MOVE(Command)

    bool operator==(const Command &other) const { return this == &other; }
    bool isKnown() const { return compile != nullptr; }
    bool holdsSteps() const { return find("steps") != nullptr; }
    bool givesValues() const { return gives == Gives::Values; }
    bool onlyGivesValues() const { return givesValues() && !holdsSteps(); }
    bool makesIndividuals() const { return gives == Gives::Individuals; }
};

/// The keys that several commands have.
struct SharedKeys
{
    using Kind = Key::Kind;

    Key selector =
        Key{"selector", Kind::Selector, Tr::tr("Selector"), Tr::tr("Set it by picking an element of the page.")}
            .shown()
            .alsoSpelled("select");
    Key span{"span", Kind::Flag, Tr::tr("Span siblings"),
             Tr::tr("Each match takes in its siblings, up to the next match.")};
    Key value{"value", Kind::Value, Tr::tr("Value"), Tr::tr("A command to take it from, in place of the selector.")};
    Key exec{"exec", Kind::Script, Tr::tr("Script")};
    Key steps{"steps", Kind::Steps};
    // A command that gives values has these four.
    Key property{"property", Kind::Term, Tr::tr("Property")};
    Key type{"type", Kind::Term, Tr::tr("Datatype"), Tr::tr("Such as xsd:decimal; iri makes a resource.")};
    Key lang{"lang", Kind::Text, Tr::tr("Language"), Tr::tr("A tag such as en. It excludes a datatype.")};
    Key locale{"locale", Kind::Text, Tr::tr("Locale"),
               Tr::tr("How numbers and dates are written, such as cs or en-GB.")};
};

/// The table. Each command is defined beside the function that compiles it.
namespace commands {

const Command &ontoElem();
const Command &valueOf();
const Command &function();
const Command &condition();
const Command &narrow();
const Command &callTemplate();
const Command &paginate();
const Command &userEvent();
const Command &harvest();

/// In the order of the editor's menu.
inline const std::vector<const Command *> &all()
{
    static const std::vector table{&ontoElem(),     &valueOf(),  &function(),  &condition(), &narrow(),
                                   &callTemplate(), &paginate(), &userEvent(), &harvest()};
    return table;
}

} // namespace commands

/// For an unknown name, a command without keys that reads and gives nothing.
const Command &commandNamed(std::string_view name);
const Command &commandOf(const Json &step);
std::vector<std::string_view> commandNames();

} // namespace sowl
