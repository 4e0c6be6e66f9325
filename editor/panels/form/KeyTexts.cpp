#include "editor/panels/form/KeyTexts.h"

#include "ontology/Result.h"

#include <map>

namespace sowl {
namespace {

using Texts = std::map<std::string, KeyText>;

constexpr bool always = true;

Texts textsOfScenario()
{
    return {
        {"scenario name", {Tr::tr("Name"), Tr::tr("Also the name of the file that --rdfDir writes."), always}},
        {"creation-date", {Tr::tr("Created")}},
        {"call-template", {Tr::tr("Start"), Tr::tr("Where a run begins."), always}},
        {"scenario ontology", {Tr::tr("Ontology"), {}, always}},
        {"settings", {Tr::tr("Reading pages"), {}, always}},
        {"base", {Tr::tr("Base"), Tr::tr("New individuals and your own terms get IRIs under it."), always}},
        {"imports", {Tr::tr("Prefixes"), Tr::tr("The vocabularies in use.")}},
        {"resources", {Tr::tr("Own terms")}},
        {"metadata", {Tr::tr("Metadata"), Tr::tr("What the output says of itself, such as rdfs:label.")}},
        {"prefix", {Tr::tr("Prefix"), {}, always}},
        {"imports uri", {Tr::tr("Namespace"), {}, always}},
        {"imports ontology", {Tr::tr("Ontology IRI"), Tr::tr("The IRI to import, if it is not the namespace.")}},
        {"location", {Tr::tr("Location"), Tr::tr("The file or address that the editor loads it from.")}},
        {"resources uri", {Tr::tr("Name"), Tr::tr("A bare name lies under the scenario's base."), always}},
        {"kind", {Tr::tr("Kind"), {}, always}},
        {"label", {Tr::tr("Labels"), Tr::tr("One for each language.")}},
        {"parent", {Tr::tr("Parent")}},
        {"domain", {Tr::tr("Domain")}},
        {"range", {Tr::tr("Range")}},
        {"resources typeof", {Tr::tr("Class")}},
        {"engine", {Tr::tr("Engine"), Tr::tr("Whether pages are only downloaded, or rendered in a browser.")}},
        {"settings locale",
         {Tr::tr("Locale"), Tr::tr("How numbers and dates are written, such as cs or en-GB."), always}},
        {"settings lang", {Tr::tr("Language"), Tr::tr("The tag of all text that has none of its own."), always}},
        {"encoding", {Tr::tr("Encoding"), Tr::tr("For pages that declare a wrong one, or none.")}},
        {"variables",
         {Tr::tr("Variables"),
          Tr::tr("Values for ${name}. They are saved, so keep passwords in the environment, as SOWL_name.")}},
        {"headers", {Tr::tr("Headers"), Tr::tr("Sent to the start page's site only.")}},
        {"templates name", {Tr::tr("Name"), Tr::tr("Calls follow when it changes."), always}},
        {"page", {Tr::tr("Sample page"), Tr::tr("The editor opens it when you turn to this template."), always}},
    };
}

Texts textsOfValues()
{
    return {
        {"property", {Tr::tr("Property"), {}, always}},
        {"value-of attribute", {Tr::tr("Attribute"), Tr::tr("Leave it empty for the element's text."), always}},
        {"attribute", {Tr::tr("Attribute")}},
        {"value", {Tr::tr("Value"), Tr::tr("A command to take it from, in place of the selector.")}},
        {"except", {Tr::tr("Leave out"), Tr::tr("Parts of the element to skip. Alt-click them in the page.")}},
        {"content",
         {Tr::tr("Content"),
          Tr::tr("The text that is shown, all text with its hidden parts, one value for each line, or the markup.")}},
        {"exec", {Tr::tr("Script")}},
        {"split", {Tr::tr("Split at"), Tr::tr("A pattern that cuts the value into several.")}},
        {"regexp", {Tr::tr("Pattern"), Tr::tr("Keeps the first group, else the whole match.")}},
        {"replace", {Tr::tr("Replacement"), Tr::tr("$1 stands for the pattern's first group.")}},
        {"map", {Tr::tr("Map"), Tr::tr("Turns values into others; * catches the rest.")}},
        {"text", {Tr::tr("Constant or default"), Tr::tr("The value when the page gives none.")}},
        {"value-of type", {Tr::tr("Datatype"), Tr::tr("Such as xsd:decimal; iri makes a resource."), always}},
        {"type", {Tr::tr("Datatype"), Tr::tr("Such as xsd:decimal; iri makes a resource.")}},
        {"lang", {Tr::tr("Language"), Tr::tr("A tag such as en. It excludes a datatype.")}},
        {"locale", {Tr::tr("Locale"), Tr::tr("How numbers and dates are written, such as cs or en-GB.")}},
        {"function name", {Tr::tr("Function"), {}, always}},
        {"params", {Tr::tr("Parameters"), {}, always}},
        {"condition value", {Tr::tr("Tested value"), {}, always}},
        {"condition property", {Tr::tr("Property")}},
        {"condition", {Tr::tr("Test"), {}, always}},
        {"param", {Tr::tr("Against"), {}, always}},
        {"ontrue", {Tr::tr("Value if true")}},
        {"onfalse", {Tr::tr("Value if false")}},
    };
}

Texts textsOfSteps()
{
    return {
        {"selector", {Tr::tr("Selector"), Tr::tr("Set it by picking an element of the page."), always}},
        {"typeof", {Tr::tr("Class"), Tr::tr("Spaces separate several."), always}},
        {"span", {Tr::tr("Span siblings"), Tr::tr("Each match takes in its siblings, up to the next match.")}},
        {"rel", {Tr::tr("Relation"), Tr::tr("The property from the enclosing individual to this one."), always}},
        {"rev", {Tr::tr("Reverse relation"), Tr::tr("The property from this individual to the enclosing one.")}},
        {"about", {Tr::tr("Identity"), Tr::tr("Its IRI: a value, or a text such as person/{foaf:name}.")}},
        {"call-template name", {Tr::tr("Template"), {}, always}},
        {"values", {Tr::tr("Values"), Tr::tr("Commands that give addresses.")}},
        {"url", {Tr::tr("Address"), Tr::tr("{1..40} stands for each of those numbers.")}},
        {"form", {Tr::tr("Form"), Tr::tr("Fields to post.")}},
        {"inline", {Tr::tr("At once"), Tr::tr("Runs before the next step, every time, as a log-in must.")}},
        {"max", {Tr::tr("Most pages"), {}, always}},
        {"total",
         {Tr::tr("Stated total"),
          Tr::tr("Reads how many rows the site says there are. With fewer, the run is partial.")}},
        {"scroll", {Tr::tr("By scrolling")}},
        {"user-event value", {Tr::tr("Event"), {}, always}},
        {"user-event text", {Tr::tr("Text")}},
        {"until", {Tr::tr("Wait for")}},
        {"from", {Tr::tr("Only from"), Tr::tr("With no tick, all extractors run, your own too."), always}},
        {"required", {Tr::tr("Required"), Tr::tr("The run fails if this step finds nothing on a page.")}},
        {"disabled", {Tr::tr("Disabled")}},
        {"comment", {Tr::tr("Comment")}},
    };
}

} // namespace

KeyText textOfKey(std::string_view shape, std::string_view key)
{
    static const Texts texts = [] {
        Texts all = textsOfScenario();
        all.merge(textsOfValues());
        all.merge(textsOfSteps());
        return all;
    }();
    auto found = texts.find(std::string(shape) + ' ' + std::string(key));
    if (found == texts.end())
        found = texts.find(std::string(key));
    return found == texts.end() ? KeyText{toQt(key)} : found->second;
}

} // namespace sowl
