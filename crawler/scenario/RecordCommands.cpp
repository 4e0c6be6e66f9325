#include "crawler/base/Strings.h"
#include "crawler/base/Url.h"
#include "crawler/extract/Scripts.h"
#include "crawler/scenario/StepCompiler.h"
#include "crawler/value/Locale.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

namespace sowl {
namespace {

OntoElem::About iriPattern(StepCompiler &in, std::string_view text, const Path &path)
{
    CompileContext &context = in.context;
    OntoElem::About about;
    about.extendsEnclosing = text.starts_with(enclosingMark);
    text.remove_prefix(about.extendsEnclosing ? enclosingMark.size() : 0);
    for (size_t start = 0; (start = text.find('{')) != text.npos;) {
        const size_t end = text.find('}', start);
        if (end == text.npos) {
            context.error(path, Tr::tr("a { in the IRI pattern is not closed"));
            break;
        }
        std::string_view name = text.substr(start + 1, end - start - 1);
        const bool isSlug = name.ends_with(slugMark);
        name.remove_suffix(isSlug ? slugMark.size() : 0);
        const auto property = context.expand(name, path);
        const auto assignsIt = [&](const Json &child) {
            return context.terms.iriOf(textOf(child, "property")) == property && !flagOf(child, "disabled");
        };
        if (property && std::none_of(in["steps"].begin(), in["steps"].end(), assignsIt))
            context.error(
                path,
                Tr::tr("the IRI pattern names %1, which no step directly under this one assigns").arg(quote(name)));
        about.pattern.push_back({std::string(text.substr(0, start)), int(about.fillers.size())});
        about.fillers.push_back({.isSlug = isSlug});
        for (const Step &child : in.step.steps) {
            if (child.property == property)
                about.fillers.back().steps.push_back(child.id);
        }
        text.remove_prefix(end + 1);
    }
    about.pattern.push_back({std::string(text)});
    return about;
}

void compileOntoElem(StepCompiler &in)
{
    OntoElem &action = in.step.action.emplace<OntoElem>();
    action.classes = in.context.iris(in.source, "typeof", in.path);
    action.rel = in.context.iri(in.source, "rel", in.path);
    action.rev = in.context.iri(in.source, "rev", in.path);
    action.hasSteps = !in["steps"].empty();
    if (in["split"].is_string()) {
        action.split = in.pattern("split");
        in.step.typing.locale = Locale::named(textOf(member(in.context.scenario, "settings"), "locale"));
    }
    forEachOf(in["about"], in.pathOf("about"), [&](const Json &entry, const Path &at) {
        if (!entry.is_string())
            return action.about.emplace_back().command.push_back(in.argument(entry, at));
        const std::string text(trimmed(entry.get_ref<const std::string &>()));
        // The head of a pattern is the user's own spelling, so a slip in its prefix can be told from page text.
        if (!isFullIri(text) && contains(text.substr(0, text.find_first_of("{/#?")), ':'))
            in.context.expand(text, at);
        else if (!contains(originOf(text), '{'))
            in.checkIri(text, at);
        if (!text.empty())
            action.about.push_back(iriPattern(in, text, at));
    });
}

void compileNarrow(StepCompiler &in)
{
    Narrow &action = in.step.action.emplace<Narrow>();
    if (const std::optional<Script> script = in.script(true))
        action.keep = std::bind_front(keptByScript, *script);
}

} // namespace

const Command &commands::ontoElem()
{
    using enum Key::Kind;
    static const SharedKeys shared;
    static const Command command(
        "onto-elem", Tr::tr("An individual for each record"), Command::Reads::Records, Command::Gives::Individuals,
        compileOntoElem,
        {Key{"typeof", Terms, Tr::tr("Class"), Tr::tr("Spaces separate several.")}.shown(),
         shared.selector,
         shared.span,
         {"split", Text, Tr::tr("Split at"), Tr::tr("A pattern that cuts the text into parts. Each is an individual.")},
         Key{"rel", Term, Tr::tr("Relation"), Tr::tr("The property from the enclosing individual to this one.")}
             .shown(),
         {"rev", Term, Tr::tr("Reverse relation"), Tr::tr("The property from this individual to the enclosing one.")},
         {"about", Values, Tr::tr("Identity"), Tr::tr("Its IRI: a value, or a text such as person/{foaf:name}.")},
         shared.steps});
    return command;
}

const Command &commands::narrow()
{
    static const SharedKeys shared;
    static const Command command("narrow", Tr::tr("Steps within a part of the page"), Command::Reads::Records,
                                 Command::Gives::Nothing, compileNarrow,
                                 {shared.selector, shared.span, shared.exec, shared.steps});
    return command;
}

} // namespace sowl
