#include "editor/authoring/suggest/DataSteps.h"

#include "crawler/document/JsonTree.h"
#include "editor/authoring/learner/Field.h"
#include "editor/authoring/scenario/Edits.h"
#include "editor/authoring/scenario/StepTexts.h"
#include "editor/authoring/selectors/DataPaths.h"

namespace sowl {
namespace {

constexpr size_t mostFields = 200;
constexpr size_t sampledRecords = 20;

struct Field
{
    Json selector;
    std::string sample;
};

std::vector<Field> fieldsOf(const DataList &list)
{
    const Document &document = list.json.document();
    std::vector<Field> fields;
    NodeId record = list.firstRecord;
    for (size_t count = 0; record != noNode && count < sampledRecords; record = document.nextElement(record), ++count) {
        for (NodeId node = record; node < document.end(record) && fields.size() < mostFields; ++node) {
            if (!document.isElement(node) || isJsonContainer(document, node))
                continue;
            for (const Reach reach : {Reach::One, Reach::All}) {
                const Json selector = selectorInData(list.json, node, {record}, reach);
                if (std::ranges::count(fields, selector, &Field::selector) == 0)
                    fields.push_back({selector, std::string(scalarOf(document, node))});
            }
        }
    }
    return fields;
}

std::string asReplacement(const std::string &text)
{
    return toQt(text).replace(u'$', QLatin1String("\\$")).replace(u'{', QLatin1String("\\{")).toStdString();
}

/// The ways in which a field may give what the command gave, the plainest first.
enum class Way { AsItIs, WithoutCleaning, AsMarkup, InText };

/// Null if the way does not apply.
Json commandReading(Json command, const Field &field, Way way, const std::string &firstValue)
{
    const StepEditor step(command);
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the key is removed next.
    const Json attribute = step[key::attribute];
    step.remove({key::fingerprint, key::attribute, key::except, key::content, key::line});
    step.set(key::selector, field.selector);
    if (way == Way::AsMarkup) {
        const bool readsLink = !attribute.is_null() || step.command() == commands::callTemplate();
        step.set(key::selector, chainOf(field.selector, "> *"));
        step.set(key::attribute, attribute);
        return contains(field.sample, '<') && (readsLink || step.command() == commands::valueOf()) ? command : Json();
    }
    if (way == Way::AsItIs)
        return command;
    step.remove({key::split, key::regexp, key::replace, key::map, key::locale, key::exec, key::range});
    if (way == Way::WithoutCleaning)
        return command;
    // A page often builds an address of an id.
    const size_t at = field.sample.empty() ? std::string::npos : firstValue.rfind(field.sample);
    if (at == std::string::npos)
        return {};
    const Json built{{"regexp", "(.+)"},
                     {"replace", asReplacement(firstValue.substr(0, at)) + "{0}"
                                     + asReplacement(firstValue.substr(at + field.sample.size()))}};
    if (step.command() == commands::valueOf()) {
        command.update(built);
        return command;
    }
    Json address = newStep(commands::valueOf(), {{key::selector, field.selector}});
    address.update(built);
    step.remove({key::selector});
    step.set(key::value, address);
    return command;
}

class Rewriter
{
public:
    Rewriter(const Json &scenario, const Trace &shown, const DataList &list)
        : m_scenario(scenario), m_shown(shown), m_list(list), m_fields(fieldsOf(list))
    {
    }

    Json selectorOfRecords() const { return selectorInData(m_list.json, m_list.firstRecord, {}, Reach::All); }

    /// Of any part of a step's JSON, which stood at `path`.
    Failure rewrite(Json &part, const Path &path) const
    {
        const StepRef step(part);
        if (!part.is_structured() || step.flag(key::disabled))
            return {};
        const Command &command = step.command();
        const bool readsValue = command == commands::valueOf() && !step.isConstant() && !step.has(key::value);
        if (readsValue || (command == commands::callTemplate() && step.hasAny({key::selector, key::attribute})))
            return giveField(part, path);
        if (command.reads == Command::Reads::Records) {
            part.erase("fingerprint");
            part.erase("span");
            part["selector"] = ".";
        }
        for (auto &entry : part.items()) {
            if (Failure failure = rewrite(entry.value(), childPath(path, entry.key())))
                return failure;
        }
        return {};
    }

private:
    /// The values of each command, on all records.
    std::vector<Texts> valuesOf(Json commands) const
    {
        const Path holder = "/templates/0/steps/0";
        Json scenario = m_scenario;
        Json &templates = scenario["templates"];
        const Json records =
            newStep(commands::ontoElem(), {{key::selector, selectorOfRecords()}, {key::steps, commands}});
        templates.insert(templates.begin(), Json{{"name", "trial of fields"}, {"steps", Json::array({records})}});
        Trace trace = traceOnPage(compileForEditing(std::move(scenario)), holder, m_list.json).steps;
        std::vector<Texts> values;
        for (size_t index = 0; index < commands.size(); ++index)
            values.push_back(std::move(trace[childPath(holder + "/steps", index)].values));
        return values;
    }

    Failure giveField(Json &command, const Path &path) const
    {
        const Texts wanted = m_shown.contains(path) ? m_shown.at(path).values : Texts();
        const QString title = titleOfNode(m_scenario, nodeAround(m_scenario, path));
        if (wanted.empty())
            return Error{Tr::tr("“%1” has no value on this page to find its field by").arg(title)};
        for (const Way way : {Way::AsItIs, Way::WithoutCleaning, Way::AsMarkup, Way::InText}) {
            Json tried = Json::array();
            for (const Field &field : m_fields) {
                if (Json one = commandReading(command, field, way, wanted.front()); !one.is_null())
                    tried.push_back(std::move(one));
            }
            const std::vector<Texts> values = valuesOf(tried);
            // A page may show only some of the records, and sort them.
            const auto hasAll = [&](const Texts &found) {
                const std::set all(found.begin(), found.end());
                return std::ranges::all_of(wanted, [&](const std::string &value) { return all.contains(value); });
            };
            auto best = std::ranges::find_if(
                values, [&](const Texts &found) { return std::ranges::mismatch(wanted, found).in1 == wanted.end(); });
            if (best = best == values.end() ? std::ranges::find_if(values, hasAll) : best; best != values.end()) {
                command = tried[size_t(best - values.begin())];
                return {};
            }
        }
        return Error{Tr::tr("no field of it gives the values of “%1”").arg(title)};
    }

    const Json &m_scenario;
    const Trace &m_shown;
    const DataList &m_list;
    const std::vector<Field> m_fields;
};

} // namespace

Result<Json> stepsOnData(const Json &scenario, const Path &records, const Trace &shown, const DataList &list)
{
    const Rewriter rewriter(scenario, shown, list);
    Json step = valueAt(scenario, records);
    if (const Failure failure = rewriter.rewrite(step, records))
        return *failure;
    step["selector"] = rewriter.selectorOfRecords();
    return step;
}

} // namespace sowl
