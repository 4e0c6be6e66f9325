#include "crawler/scenario/HarvestPlan.h"

#include "crawler/scenario/Commands.h"
#include "crawler/scenario/Terms.h"
#include "ontology/CommonNamespaces.h"

namespace sowl {
namespace {

/// Their IRIs are written out in the data, so these only shorten Turtle and the names of followed properties.
constexpr std::array wellKnown{"dc", "dcterms", "dcat", "doap", "foaf", "og", "sioc", "skos", "void"};

Json scenarioOf(const std::vector<std::string> &from)
{
    Json step{{"command", commands::harvest().name}};
    if (!from.empty())
        step["from"] = from;
    Json imports = Json::array();
    for (const char *prefix : wellKnown)
        imports.push_back({{"prefix", prefix}, {"uri", commonNamespace(prefix)}});
    return {{"name", "harvest"},
            {"ontology", {{"base", "urn:crowler:harvest:"}, {"imports", imports}}},
            {"settings", {{"engine", "static"}}},
            {"call-template", {{"name", "harvest"}, {"url", "about:blank"}}},
            {"templates", Json::array({{{"name", "harvest"}, {"steps", Json::array({step})}}})}};
}

/// schema.org's terms come under both schemes.
Result<std::vector<std::string>> propertiesNamed(const std::vector<std::string> &names, const Terms &terms)
{
    std::vector<std::string> properties;
    for (const std::string &name : names) {
        if (name.starts_with("schema:")) {
            for (const char *scheme : {"http", "https"})
                properties.push_back(scheme + std::string("://schema.org/") + name.substr(name.find(':') + 1));
            continue;
        }
        const auto iri = terms.expand(name);
        if (!iri || iri->starts_with(terms.base()))
            return Error{
                Tr::tr("cannot follow %1: give the property's full IRI, or a well-known prefix as in foaf:knows")
                    .arg(quote(name))};
        properties.push_back(*iri);
    }
    return properties;
}

} // namespace

Compilation compileHarvest(CompileOptions options, const std::vector<std::string> &from, std::vector<Request> listed)
{
    const Json scenario = scenarioOf(from);
    // Or the plan's identity would depend on the current folder, which differs among workers.
    options.scenarioFile = QStringLiteral("/harvest");
    if (options.followedLinks.empty())
        options.followedLinks = {"rdfs:seeAlso", "owl:sameAs"};
    const auto properties = propertiesNamed(options.followedLinks, Terms(scenario));
    options.followedLinks = properties ? *properties : std::vector<std::string>();
    Compilation compilation = compile(scenario, options);
    if (!properties)
        compilation.problems.push_back({Problem::Severity::Error, properties.error().message});

    // There is no file that a path could lead into.
    auto plan = std::make_shared<Plan>(*compilation.plan);
    for (Plan::Facts &facts : plan->facts)
        facts.path.clear();
    for (Problem &problem : compilation.problems)
        problem.path.clear();
    plan->prefixes.set("schema", "http://schema.org/");
    plan->declarations.clear();
    if (options.startUrls.empty())
        plan->start.clear();
    if (plan->harvesting)
        plan->harvesting->listed = std::move(listed);
    compilation.plan = std::move(plan);
    return compilation;
}

} // namespace sowl
