#include "editor/authoring/checks/Ranges.h"

#include "crawler/document/Text.h"
#include "editor/authoring/scenario/Edits.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

namespace sowl {
namespace {

using Iris = Definition::Iris;

/// What a step's values are.
struct ValueForm
{
    bool isLink = false;
    std::string datatype; ///< Empty for text.
    bool hasLanguage = false;
};

/// What a property takes.
struct Accepted
{
    Iris datatypes;
    Iris classes;
    bool takesLiterals = true;
    bool takesLinks = true;
    bool isLoose = false;
};

/// Nothing if it may vary from value to value.
std::optional<ValueForm> formOf(const StepRef &step, const Terms &terms)
{
    const std::string type(trimmed(step.text(key::type)));
    if (step.givesIris())
        return ValueForm{.isLink = true};
    if (!step.text(key::lang).empty())
        return ValueForm{.hasLanguage = true};
    if (!type.empty()) {
        const auto iri = terms.expand(type);
        if (!iri)
            return {};
        return *iri == xsd("string") || *iri == rdf("langString") ? ValueForm() : ValueForm{.datatype = *iri};
    }
    if (step.command() == commands::function())
        return ValueForm{.datatype = step.text(key::name) == "parseDate" ? xsd("date") : ""};
    if (step.command().reads == Command::Reads::Arguments)
        return {};
    if (!step[key::value].is_object())
        return ValueForm();
    const auto inner = formOf(StepRef(step[key::value]), terms);
    const bool isAltered = step.hasAny({key::exec, key::split, key::regexp, key::map, key::lookUp, key::text});
    return isAltered && inner && (inner->isLink || !inner->datatype.empty()) ? std::nullopt : inner;
}

/// The one of schema.org's literal classes that `iri` is or refines; else nothing.
std::string_view schemaLiteralOf(const TermFacts &facts, const std::string &iri)
{
    if (nameInSchemaOrg(iri).empty())
        return {};
    const Iris all = facts.implied({iri});
    for (const char *name :
         {"URL", "Integer", "Float", "Number", "Date", "DateTime", "Time", "Boolean", "Text", "Quantity", "Duration"}) {
        if (all.contains(std::string("https://schema.org/") + name))
            return name;
    }
    return {};
}

bool isDatatype(const TermFacts &facts, const std::string &iri)
{
    const Definition *definition = facts.find(iri);
    return iri.starts_with(xsd.iri) || iri == rdfs("Literal") || !schemaLiteralOf(facts, iri).empty()
           || (definition && definition->types.contains(rdfs("Datatype")));
}

Accepted acceptedBy(const TermFacts &facts, const std::string &property)
{
    const TermFacts::Expectation range = facts.rangeOf(property);
    Accepted accepted{.isLoose = range.isLoose};
    bool mayBeLiteral = range.alternatives.empty();
    bool mayBeLink = mayBeLiteral;
    for (const std::string &iri : range.alternatives) {
        const bool isLiteral = isDatatype(facts, iri);
        (isLiteral ? accepted.datatypes : accepted.classes).insert(iri);
        // What no loaded ontology calls a class may be another vocabulary's datatype, by convention in lower case.
        const bool isDoubtful = !facts.find(iri) && toQt(localName(iri)).left(1).isLower();
        mayBeLiteral |= isLiteral || isDoubtful || iri == rdfs("Resource");
        mayBeLink |= !isLiteral || isOneOf(schemaLiteralOf(facts, iri), {"URL", "Boolean"});
    }
    const Definition *definition = facts.find(property);
    const bool isData = definition && definition->types.contains(owl("DatatypeProperty"));
    const bool isObject = definition && definition->types.contains(owl("ObjectProperty"));
    accepted.takesLiterals = isData || (mayBeLiteral && !isObject);
    accepted.takesLinks = isObject || (mayBeLink && !isData);
    accepted.isLoose &= !isData && !isObject;
    return accepted;
}

/// Datatypes that a value may have in common stand under one name.
std::string_view familyOf(std::string_view name)
{
    if (name.ends_with("Integer") || name.starts_with("unsigned") || isOneOf(name, {"long", "int", "short", "byte"}))
        return "integer";
    if (name.empty() || isOneOf(name, {"normalizedString", "token", "language", "Name", "NCName", "NMTOKEN", "ID"}))
        return "string";
    if (name.ends_with("Duration"))
        return "duration";
    return name == "dateTimeStamp" ? "dateTime" : name;
}

bool suitsSchemaOrg(std::string_view family, std::string_view wanted)
{
    if (wanted == "Integer")
        return family == "integer";
    if (wanted == "Number" || wanted == "Float")
        return isOneOf(family, {"integer", "decimal", "double", "float", "gYear"});
    if (wanted == "Date" || wanted == "DateTime")
        return isOneOf(family, {"date", "dateTime", "gYear", "gYearMonth"});
    if (wanted == "URL")
        return isOneOf(family, {"string", "anyURI"});
    return !isOneOf(wanted, {"Time", "Boolean"}) || equalIgnoringCase(family, wanted);
}

bool suits(const TermFacts &facts, const ValueForm &form, const std::string &range)
{
    // Nothing is known of how other datatypes relate.
    if (!form.datatype.empty() && !form.datatype.starts_with(xsd.iri))
        return true;
    const std::string_view family = familyOf(xsd.nameOf(form.datatype));
    if (const std::string_view wanted = schemaLiteralOf(facts, range); !wanted.empty())
        return suitsSchemaOrg(family, wanted);
    if (range == rdf("langString"))
        return form.hasLanguage;
    if (!range.starts_with(xsd.iri) || isOneOf(xsd.nameOf(range), {"anySimpleType", "anyType"}))
        return true;
    const std::string_view wanted = familyOf(xsd.nameOf(range));
    return family == wanted || (family == "integer" && wanted == "decimal");
}

/// The value of `type` that gives one of `datatypes`, if there is just one to choose.
std::string typeFor(const TermFacts &facts, const Iris &datatypes)
{
    static const std::map<std::string_view, std::string> ofSchemaOrg{
        {"Integer", "xsd:integer"}, {"Number", "xsd:decimal"},    {"Float", "xsd:decimal"},  {"Date", "xsd:date"},
        {"Time", "xsd:time"},       {"DateTime", "xsd:dateTime"}, {"Boolean", "xsd:boolean"}};
    if (datatypes.size() != 1)
        return {};
    const std::string &iri = *datatypes.begin();
    if (const auto found = ofSchemaOrg.find(nameInSchemaOrg(iri)); found != ofSchemaOrg.end())
        return found->second;
    return iri.starts_with(xsd.iri) ? facts.terms().compact(iri) : std::string();
}

Remedy retyping(const Path &step, const std::string &type)
{
    if (type.empty())
        return {};
    return {Tr::tr("Set the Type to %1").arg(toQt(type)),
            [step, type](Json &scenario) { StepEditor(scenario, step).setType(type); }};
}

Complaint notALiteral(const TermFacts &facts, const std::string &property, const Accepted &accepted, const Path &path,
                      Remedy remedy = {})
{
    const QString name = facts.spelled({property});
    return {{Problem::Severity::Warning,
             accepted.datatypes.empty() || accepted.datatypes.contains(rdfs("Literal"))
                 ? Tr::tr("%1 takes a literal, but gets a link or an individual").arg(name)
                 : Tr::tr("%1 takes a literal (%2), but gets a link or an individual")
                       .arg(name, facts.spelled(accepted.datatypes)),
             path},
            std::move(remedy),
            Tr::tr("Read a text in this step, or choose a property that takes links.")};
}

} // namespace

std::optional<Complaint> checkValues(const TermFacts &facts, const std::string &property, const Json &scenario,
                                     const Path &path)
{
    auto form = formOf(StepRef(scenario, path), facts.terms());
    if (!form)
        return {};
    const Accepted accepted = acceptedBy(facts, property);
    const Remedy toDatatype = retyping(path, typeFor(facts, accepted.datatypes));
    if (form->isLink)
        return accepted.takesLinks ? std::nullopt
                                   : std::optional(notALiteral(facts, property, accepted, path, toDatatype));

    const bool isText = form->datatype.empty();
    form->hasLanguage |= isText && !textOf(member(scenario, "settings"), "lang").empty();
    // Those who write `rangeIncludes` say that they also expect text in place of anything.
    const auto severity = accepted.isLoose && isText ? Problem::Severity::Note : Problem::Severity::Warning;
    const QString name = facts.spelled({property});
    if (!accepted.takesLiterals) {
        const QString message = accepted.classes.empty() || accepted.classes.contains(owl("Thing"))
                                    ? Tr::tr("%1 takes a link or an individual, but gets a literal").arg(name)
                                    : Tr::tr("%1 takes a link or an individual (%2), but gets a literal")
                                          .arg(name, facts.spelled(accepted.classes));
        return Complaint{{severity, message, path},
                         {},
                         Tr::tr("Drop the property on the records to make individuals of these values, or map the "
                                "values to individuals.")};
    }
    const auto isSuitable = [&](const std::string &range) { return suits(facts, *form, range); };
    if (accepted.datatypes.empty() || std::ranges::any_of(accepted.datatypes, isSuitable))
        return {};
    const QString wanted = facts.spelled(accepted.datatypes);
    QString message = Tr::tr("%1 takes %2, but gets plain text").arg(name, wanted);
    if (!isText)
        message = Tr::tr("%1 takes %2, but gets %3").arg(name, wanted, facts.spelled({form->datatype}));
    else if (accepted.datatypes.contains(rdf("langString")))
        message = Tr::tr("%1 takes text with a language, but gets it without one").arg(name);
    return Complaint{{severity, message, path},
                     toDatatype,
                     Tr::tr("Give the step the datatype or the language that the property takes.")};
}

std::optional<Complaint> checkObject(const TermFacts &facts, const std::string &property, const Iris &classes,
                                     const Path &path)
{
    const Accepted accepted = acceptedBy(facts, property);
    if (!accepted.takesLinks)
        return notALiteral(facts, property, accepted, path);
    if (!facts.clashes(classes, accepted.classes, property))
        return {};
    return Complaint{{Problem::Severity::Warning,
                      Tr::tr("%1 leads to %2, not to %3")
                          .arg(facts.spelled({property}), facts.spelled(accepted.classes), facts.spelled(classes)),
                      path},
                     {},
                     Tr::tr("Choose another class for these records, or another property.")};
}

} // namespace sowl
