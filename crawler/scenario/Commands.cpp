#include "crawler/scenario/Commands.h"

#include "ontology/Ranges.h"

namespace sowl {

Command::Command(std::string_view name, QString purpose, Reads reads, Gives gives, void (*compile)(StepCompiler &),
                 std::vector<Key> ownKeys)
    : Shape{name, std::move(ownKeys)}, purpose(std::move(purpose)), reads(reads), gives(gives), compile(compile)
{
    using enum Key::Kind;
    std::vector<Key> common{
        {"required", Flag, Tr::tr("Required"), Tr::tr("The run fails if this step finds nothing on a page.")},
        {"disabled", Flag, Tr::tr("Disabled")},
        {"comment", Text, Tr::tr("Comment")}};
    // The target of an event may be on a page that the editor never shows.
    if (find("selector") && reads != Reads::Target)
        common.push_back({"fingerprint", Fingerprint});
    keys.insert(std::ranges::find(keys, Steps, &Key::kind), common.begin(), common.end());
    keys.insert(keys.begin(), {"command"});
    assert(!givesValues() || (find("property") && find("type") && find("lang") && find("locale")));
}

const Command &commandNamed(std::string_view name)
{
    static const Command unknown;
    const auto found = std::ranges::find(commands::all(), name, &Command::name);
    return found == commands::all().end() ? unknown : **found;
}

const Command &commandOf(const Json &step)
{
    return commandNamed(textOf(step, "command"));
}

std::vector<std::string_view> commandNames()
{
    return transformed<std::vector<std::string_view>>(commands::all(), &Command::name);
}

} // namespace sowl
