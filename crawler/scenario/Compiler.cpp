#include "crawler/base/Encoding.h"
#include "crawler/scenario/StepRef.h"

#include "crawler/document/Text.h"
#include "crawler/lookup/LookUp.h"
#include "crawler/scenario/CompileContext.h"
#include "crawler/scenario/Shapes.h"
#include "crawler/value/Locale.h"
#include "ontology/Ascii.h"
#include "ontology/IriReference.h"
#include "ontology/Ranges.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace sowl {
namespace {

void compileHeaders(CompileContext &context, const Json &headers)
{
    static const QRegularExpression token(QStringLiteral(R"(\A[-!#$%&'*+.^_`|~0-9A-Za-z]+\z)")); // RFC 9110, 5.6.2
    for (const auto &entry : headers.items()) {
        const Path path = childPath("/settings/headers", entry.key());
        const auto value = context.checked(context.variables.expand(textOf(headers, entry.key())), path);
        if (!token.match(toQt(entry.key())).hasMatch())
            context.error(path, Tr::tr("%1 cannot be a header's name").arg(quote(entry.key())));
        else if (value && trimmed(*value).find_first_of("\r\n") != std::string::npos)
            context.error(path, Tr::tr("the header %1 holds a line break").arg(quote(entry.key())));
        else if (value)
            (context.usesRemembered(*value) ? context.plan.remembering.headers : context.plan.headers)
                .push_back(entry.key() + ": " + std::string(trimmed(*value)));
    }
}

void compileSettings(CompileContext &context)
{
    const Json &settings = member(context.scenario, "settings");
    context.plan.language = context.languageTag(textOf(settings, "lang"), "/settings/lang");
    context.plan.encoding = textOf(settings, "encoding");
    if (!context.plan.encoding.empty() && encodingNamed(context.plan.encoding).empty())
        context.error("/settings/encoding", Tr::tr("unknown encoding %1").arg(quote(context.plan.encoding)));
    context.checkLocale(textOf(settings, "locale"), "/settings/locale");
    if (member(settings, "headers").is_object())
        compileHeaders(context, settings["headers"]);
}

/// They are used in the settings, and in steps that are compiled before those which give them.
void listRemembered(CompileContext &context, const Json &part)
{
    const StepRef step(part);
    if (step.flag(key::disabled))
        return;
    if (const std::string name = step.text(key::remember); step.command() == commands::valueOf() && !name.empty())
        context.plan.remembering.values[name] = context.variables.remember(name);
    for (const char *list : {"templates", "steps", "else"})
        forEachOf(member(part, list), {}, [&](const Json &inner, const Path &) { listRemembered(context, inner); });
}

std::optional<HeaderRange> compileHeaderRows(CompileContext &context, const std::string &text, const Path &path)
{
    static const QRegularExpression range(QStringLiteral(R"(\A\s*(\d{1,6})\s*(?:[-–]\s*(\d{1,6})\s*)?\z)"));
    const QRegularExpressionMatch match = range.match(toQt(text));
    const HeaderRange rows{match.captured(1).toUInt(), match.captured(match.hasCaptured(2) ? 2 : 1).toUInt()};
    constexpr uint32_t mostRows = 20;
    if (match.hasMatch() && rows.first <= rows.last && rows.last - rows.first < mostRows
        && (rows.first > 0 || rows.last == 0))
        return rows;
    if (!text.empty())
        context.error(path,
                      Tr::tr("%1 names no rows of a header; write it like 3 or 2-3, or 0 for none").arg(quote(text)));
    return {};
}

/// Empty unless the selector lists them.
std::vector<std::string> headersOfColumn(const Json &selector)
{
    std::vector<std::string> headers;
    if (const Json &list = member(selector, "value"); list.is_array() && textOf(selector, "type") == "column") {
        for (const Json &header : list)
            headers.push_back(header.is_string() ? header.get<std::string>() : header.dump());
    }
    return headers;
}

void listTemplates(CompileContext &context)
{
    forEachOf(member(context.scenario, "templates"), "/templates", [&](const Json &entry, const Path &path) {
        const std::string name = textOf(entry, "name");
        if (name.empty())
            context.error(path, Tr::tr("this template has no name"));
        else if (std::ranges::count(context.plan.templates, name, &Template::name) > 0)
            context.error(childPath(path, "name"), Tr::tr("two templates are named %1").arg(quote(name)));
        std::string engine = context.options.engine.empty() ? textOf(entry, "engine") : context.options.engine;
        if (engine.empty())
            engine = textOf(member(context.scenario, "settings"), "engine");
        const auto known = std::ranges::find(engineNames, engine);
        context.plan.templates.push_back(
            {name, {}, known == engineNames.end() ? Engine::Auto : Engine(known - engineNames.begin())});
        context.plan.templates.back().headerRows =
            compileHeaderRows(context, textOf(entry, "header-rows"), childPath(path, "header-rows"));
    });
}

} // namespace

std::optional<std::string> CompileContext::expand(std::string_view term, const Path &path)
{
    Result<std::string> iri = terms.expand(term);
    if (iri || iri.error().reason != Terms::unknownPrefix)
        return checked(std::move(iri), path);
    error(path, iri.error().message, Problem::Kind::UnknownPrefix, trimmed(term.substr(0, term.find(':'))));
    return {};
}

std::vector<std::string> CompileContext::iris(const Json &object, std::string_view key, const Path &path)
{
    std::vector<std::string> result;
    forEachOf(member(object, key), childPath(path, key), [&](const Json &term, const Path &at) {
        if (!term.is_string() || term == "")
            return;
        if (auto expanded = expand(term.get<std::string>(), at))
            result.push_back(std::move(*expanded));
    });
    return result;
}

std::string CompileContext::iri(const Json &object, std::string_view key, const Path &path)
{
    const std::vector<std::string> all = iris(object, key, path);
    return all.empty() ? std::string() : all.front();
}

bool CompileContext::usesRemembered(std::string_view text) const
{
    return std::ranges::any_of(plan.remembering.values,
                               [&](const auto &entry) { return text.find(markOfVariable(entry.first)) != text.npos; });
}

std::string CompileContext::languageTag(std::string_view tag, const Path &path)
{
    const auto spelled = languageTagOf(trimmed(tag));
    if (!spelled)
        error(path, Tr::tr("%1 is no language tag; write it like cs or en-GB").arg(quote(tag)));
    return spelled.value_or("");
}

void CompileContext::checkLocale(const std::string &name, const Path &path)
{
    if (!name.empty() && !Locale::isKnown(name))
        error(path, Tr::tr("unknown locale %1; write it like cs or en-GB").arg(quote(name)));
}

Compilation compile(const Json &scenario, const CompileOptions &options)
{
    CompileContext context{
        scenario, options, Terms(scenario),
        Variables(options.variables, valueAt(scenario, "/settings/variables"), options.mayLackVariables),
        checkShapes(scenario)};
    context.plan.name = textOf(scenario, "name");
    const QFileInfo file(options.scenarioFile.isEmpty() ? QStringLiteral("untitled") : options.scenarioFile);
    context.plan.location = QUrl::fromLocalFile(file.absoluteFilePath()).toEncoded().toStdString();
    compileOntology(context);
    listRemembered(context, scenario);
    compileSettings(context);
    compileLookUps(context);
    compileShapes(context);
    listTemplates(context);
    compileSteps(context);
    traceCalls(context);
    const std::string text = scenario.dump(-1, ' ', false, Json::error_handler_t::replace);
    context.plan.source = digestOf(text);
    context.plan.identity = digestOf(text, context.variables.digest(), context.plan.location, options.startUrl,
                                     options.engine, uint64_t(options.patternTime.count()));
    for (const auto &lookUp : context.plan.lookUps) {
        Digest &identity = context.plan.identity;
        const LookUpTable *decisions = lookUp->decisions.get();
        if (lookUp->table)
            identity =
                digestOf(identity, lookUp->table->entries.digest(), decisions ? decisions->entries.digest() : Digest());
        else // A run adds the service's answers, and must be able to resume.
            identity = digestOf(identity, decisions ? decisions->usersPart : Digest());
    }
    context.plan.secrets = context.variables.secrets();
    context.plan.addressSecrets = context.variables.addressSecrets();
    completeHarvesting(context);
    for (Problem &problem : context.problems)
        problem.message = masked(problem.message, context.plan.secrets);
    return {std::make_shared<const Plan>(std::move(context.plan)), std::move(context.problems),
            context.variables.lacking()};
}

Result<Selector> compileSelector(const Json &selector)
{
    const std::string type = selector.contains("type") ? textOf(selector, "type") : "css";
    Selector compiled;
    if (type == "chained") {
        for (const Json &link : member(selector, "value")) {
            auto part = compileSelector(link);
            if (!part)
                return part;
            compiled.chain(*part);
        }
        return compiled;
    }
    if (const std::vector<std::string> headers = headersOfColumn(selector); !headers.empty())
        return Selector::ofColumn(headers);
    const std::string text = selector.is_string() ? selector.get<std::string>() : textOf(selector, "value");
    if (trimmed(text).empty() || !contains(selectorTypes(), type))
        return compiled;
    auto result = Selector::compile(type, text);
    if (!result)
        return Error{Tr::tr("the selector %1 is wrong: %2").arg(quote(text), result.error().message)};
    return result;
}

QString describeSelector(const Json &selector)
{
    const std::string type = textOf(selector, "type");
    if (type == "chained")
        return transformed<QStringList>(member(selector, "value"), describeSelector).join(QStringLiteral(" → "));
    if (const std::vector<std::string> headers = headersOfColumn(selector); !headers.empty())
        return toQt(type) + u' ' + transformed<QStringList>(headers, [](const std::string &one) {
                                       return quote(one);
                                   }).join(QStringLiteral(" › "));
    const std::string text = selector.is_string() ? selector.get<std::string>() : textOf(selector, "value");
    return type == "column" || type == "label" ? toQt(type) + u' ' + quote(text) : toQt(text);
}

} // namespace sowl
