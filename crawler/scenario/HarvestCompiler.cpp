#include "crawler/extract/HarvestedTerms.h"
#include "crawler/harvest/ShippedExtractors.h"
#include "crawler/plan/Walk.h"
#include "crawler/scenario/ExtractorLoading.h"
#include "crawler/scenario/StepCompiler.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

std::string importedSchemaOrg(const Json &scenario)
{
    for (const Json &entry : valueAt(scenario, "/ontology/imports")) {
        if (const std::string uri = textOf(entry, "uri") + '/'; uri.size() <= schemaOrgPartOf(uri).size() + 1)
            return uri.substr(0, uri.find(':')) + "://schema.org/";
    }
    return {};
}

Harvesting &harvestingOf(CompileContext &context, const Path &path)
{
    if (context.plan.harvesting)
        return *context.plan.harvesting;
    const CompileOptions &options = context.options;
    const auto own = options.extractors ? context.checked(options.extractors(), path) : std::nullopt;
    return context.plan.harvesting.emplace(Harvesting{.extractors = own.value_or(shippedExtractors()),
                                                      .schemaOrg = importedSchemaOrg(context.scenario),
                                                      .mostHops = options.mostHops,
                                                      .followedLinks = options.followedLinks});
}

/// Those of templates that run on the same page count too.
void collectHarvests(const Plan &plan, const Steps &steps, std::set<size_t> &entered,
                     std::vector<const Harvest *> &found)
{
    forEachStep(steps, [&](const Step &step) {
        if (const auto *harvest = std::get_if<Harvest>(&step.action))
            found.push_back(harvest);
        if (const Call *call = localCallOf(step); call && entered.insert(call->target).second)
            collectHarvests(plan, plan.templates[call->target].steps, entered, found);
    });
}

size_t addTemplate(Plan &plan, const std::string &name, Wanted wanted, Harvest harvest)
{
    plan.facts.push_back({{}, QStringLiteral("harvest")});
    Template added{
        .name = "harvest: " + name, .engine = Engine::Static, .harvests = true, .onlyHarvests = true, .wanted = wanted};
    added.steps.push_back({.id = uint32_t(plan.facts.size() - 1), .action = std::move(harvest)});
    plan.templates.push_back(std::move(added));
    return plan.templates.size() - 1;
}

void compileHarvestStep(StepCompiler &in)
{
    const std::vector<Extractor> &all = harvestingOf(in.context, in.path).extractors->inOrder;
    std::vector<std::string_view> builtIn;
    for (const Extractor &extractor : all) {
        if (extractor.isBuiltIn)
            builtIn.push_back(extractor.name);
    }
    std::vector<std::string> from;
    forEachOf(in["from"], in.pathOf("from"), [&](const Json &entry, const Path &at) {
        const std::string &name = from.emplace_back(entry.is_string() ? entry.get<std::string>() : entry.dump());
        if (!contains(builtIn, name))
            in.context.error(
                at, Tr::tr("a harvest cannot take %1; it knows %2").arg(quote(name), builtInExtractorNames().join(", "))
                        + suggestion(name, builtIn));
        else if (!std::ranges::find(all, name, &Extractor::name)->isEnabled)
            in.context.warn(at, Tr::tr("the extractor %1 is switched off in your settings").arg(quote(name)));
    });
    in.facts().searches = true;

    Harvest &action = in.step.action.emplace<Harvest>();
    for (size_t index = 0; index < all.size(); ++index) {
        const Extractor &extractor = all[index];
        if (extractor.isEnabled && !extractor.secondPassAddress && (from.empty() || contains(from, extractor.name))) {
            action.extractors.push_back(index);
            action.negotiates |= extractor.traits.negotiates;
        }
    }
}

} // namespace

const Command &commands::harvest()
{
    static const Command command(
        "harvest", Tr::tr("The RDF that the page holds"), Command::Reads::Nothing, Command::Gives::Triples,
        compileHarvestStep,
        {Key{"from", Key::Kind::Texts, Tr::tr("Only from"), Tr::tr("With no tick, all extractors run, your own too.")}
             .shown()});
    return command;
}

void completeHarvesting(CompileContext &context)
{
    Plan &plan = context.plan;
    if (!plan.harvesting)
        return;
    for (Template &current : plan.templates) {
        std::set<size_t> entered;
        std::vector<const Harvest *> harvests;
        collectHarvests(plan, current.steps, entered, harvests);
        current.harvests = !harvests.empty();
        current.onlyHarvests = current.harvests && std::ranges::all_of(current.steps, [](const Step &step) {
                                   return std::holds_alternative<Harvest>(step.action);
                               });
        // Other steps are written for the page that a reader gets.
        if (current.onlyHarvests && std::ranges::any_of(harvests, &Harvest::negotiates))
            current.wanted = Wanted::RdfFirst;
    }

    using enum Harvest::Role;
    Harvesting &harvesting = *plan.harvesting;
    harvesting.linkedTemplate = addTemplate(plan, "linked", Wanted::RdfFirst, {Linked});
    harvesting.negotiatedTemplate = addTemplate(plan, "negotiated", Wanted::RdfAlone, {Negotiated});
    harvesting.neededTemplate = addTemplate(plan, "needed", Wanted::Anything, {Linked});
    for (size_t index = 0; index < harvesting.extractors->inOrder.size(); ++index) {
        const Extractor &extractor = harvesting.extractors->inOrder[index];
        if (!extractor.isEnabled || !extractor.scenario)
            continue;
        const Plan &scenario = *extractor.scenario;
        plan.secrets.insert(plan.secrets.end(), scenario.secrets.begin(), scenario.secrets.end());
        std::ranges::copy(scenario.addressSecrets, std::back_inserter(plan.addressSecrets));
        const Wanted wanted = scenario.templates[std::get<Call>(scenario.start.front().action).target].wanted;
        if (extractor.secondPassAddress)
            harvesting.secondPass[index] =
                addTemplate(plan, "second pass " + extractor.name, wanted, {Enriching, {index}});
    }
    Hasher identity;
    for (const std::string &property : harvesting.followedLinks)
        identity << property;
    plan.identity =
        (identity << plan.identity << harvesting.extractors->identity << uint64_t(harvesting.mostHops)).digest();
}

} // namespace sowl
