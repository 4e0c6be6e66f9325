#include "editor/panels/form/Fields.h"

#include "crawler/harvest/ShippedExtractors.h"
#include "crawler/scenario/ExtractorLoading.h"
#include "crawler/scenario/StepRef.h"
#include "crawler/scenario/Terms.h"
#include "crawler/value/Datatypes.h"
#include "editor/authoring/scenario/Edits.h"
#include "editor/panels/common/PlainText.h"
#include "editor/panels/form/InputOrder.h"
#include "editor/panels/form/ObjectForm.h"
#include "ontology/Ascii.h"
#include "ontology/Ranges.h"

#include <QGridLayout>
#include <QLineEdit>

namespace sowl {
namespace {

using enum Key::Kind;

constexpr QStringView betweenHeaders = u" › ";

InputMaker textMaker(const QString &placeholder = {}, const QStringList &completions = {})
{
    return [=](const Json &value, const Setter &set) {
        QLineEdit *line = makeTextInput(value, set, completions);
        line->setPlaceholderText(placeholder);
        namePart(line, placeholder);
        return line;
    };
}

InputMaker objectMaker(const Shape &shape, const Completions &completions, ObjectForm::Role role)
{
    return [&shape, completions, role](const Json &value, const Setter &set) {
        const auto state = std::make_shared<Json>(value.is_object() ? value : Json::object());
        if (shape.find("command"))
            (*state)["command"] = shape.name;
        const auto setOne = [state, set](const std::string &key, const Json &changed) {
            setTypedKey(*state, {}, key, changed);
            set(state->empty() ? Json() : *state);
        };
        return new ObjectForm(shape, *state, setOne, completions, role);
    };
}

Json textOfSelector(const Json &selector)
{
    const Json &value = selector.is_object() ? member(selector, "value") : selector;
    if (value.is_array() && textOf(selector, "type") == "column")
        return transformed<QStringList>(value, shownText).join(betweenHeaders).toStdString();
    return value.is_array() ? textOfSelector(value.empty() ? Json() : value.back())
                            : Json(shownText(value).toStdString());
}

QWidget *makeSelectorInput(const Json &value, const Setter &set)
{
    std::vector<Variant> variants;
    int current = 0;
    for (const std::string_view type : selectorTypes()) {
        if (type == (value.is_object() ? textOf(value, "type") : "css"))
            current = int(variants.size());
        const auto spell = [type](const Json &content) {
            if (const QStringList headers = shownText(content).split(betweenHeaders.toString());
                type == "column" && headers.size() > 1)
                return Json{{"type", type},
                            {"value", transformed<std::vector<std::string>>(headers, &QString::toStdString)}};
            return type == "css" ? content : Json{{"type", type}, {"value", content}};
        };
        const bool isChain = type == "chained";
        const auto convert = [=](const Json &before) {
            return spell(isChain ? Json::array({before.is_null() ? Json("") : before}) : textOfSelector(before));
        };
        const auto makeInput = [=](const Json &selector, const Setter &setSelector) -> QWidget * {
            const auto setContent = [=](const Json &content) { setSelector(spell(content)); };
            if (isChain)
                return makeListInput(member(selector, "value"), setContent, "", makeSelectorInput);
            return makeTextInput(textOfSelector(selector), setContent);
        };
        variants.push_back({toQt(type), convert, makeInput, isChain});
    }
    return makeVariantInput(value, set, std::move(variants), current);
}

InputMaker commandMaker(const Completions &completions)
{
    return [completions](const Json &value, const Setter &set) {
        std::vector<Variant> variants{{Tr::tr("A text"), [](const Json &) { return Json(""); }, textMaker()}};
        int current = 0;
        for (const Command *command : commands::all()) {
            if (!command->givesValues())
                continue;
            if (*command == commandOf(value))
                current = int(variants.size());
            variants.push_back({command->purpose, [command](const Json &) { return newStep(*command); },
                                objectMaker(*command, completions, ObjectForm::Role::Argument), true});
        }
        return makeVariantInput(value, set, std::move(variants), current);
    };
}

/// Shows an object as rows of key and value. `add` puts one row into the object.
QWidget *makeMapInput(const Json &rows, const Setter &set, const InputMaker &makeKey, const InputMaker &makeValue,
                      const std::function<void(Json &, const std::string &, const Json &)> &add)
{
    const auto setRows = [set, add](const Json &pairs) {
        Json object;
        for (const Json &pair : pairs)
            add(object, pair[0].get<std::string>(), pair[1]);
        set(object);
    };
    return makeListInput(rows, setRows, Json::array({"", ""}), [=](const Json &pair, const Setter &setPair) {
        return makePairInput(pair, setPair, makeKey, makeValue);
    });
}

/// A key that holds a list has a row for each entry.
Json rowsOf(const Json &object)
{
    Json rows = Json::array();
    for (const auto &entry : object.items()) {
        for (const Json &value : entry.value().is_array() ? entry.value() : Json::array({entry.value()}))
            rows.push_back(Json::array({entry.key(), value}));
    }
    return rows;
}

void addNamed(Json &object, const std::string &key, const Json &value)
{
    if (!key.empty())
        object[key] = value;
}

QWidget *makeMappedValueInput(const Json &value, const Setter &set)
{
    const auto nothing = [](const Json &, const Setter &) { return new QWidget; };
    return makeVariantInput(value, set,
                            {{Tr::tr("becomes"), [](const Json &) { return Json(""); }, textMaker()},
                             {Tr::tr("is dropped"), [](const Json &) { return Json(); }, nothing}},
                            value.is_null());
}

QWidget *makeMetadataValueInput(const Json &value, const Setter &set)
{
    const auto makeIri = [](const Json &iri, const Setter &setIri) {
        return makeTextInput(member(iri, "iri"), [setIri](const Json &text) { setIri(Json{{"iri", text}}); });
    };
    return makeVariantInput(value, set,
                            {{Tr::tr("text"), [](const Json &iri) { return Json(textOf(iri, "iri")); }, textMaker()},
                             {Tr::tr("IRI"),
                              [](const Json &text) {
                                  return Json{{"iri", text}};
                              },
                              makeIri}},
                            value.is_object());
}

QWidget *makeMetadataInput(const Json &value, const Setter &set, const QStringList &properties)
{
    const auto add = [](Json &object, const std::string &key, const Json &entry) {
        if (!object.contains(key))
            return addNamed(object, key, entry);
        if (!object[key].is_array())
            object[key] = Json::array({object[key]});
        object[key].push_back(entry);
    };
    return makeMapInput(rowsOf(value), set, textMaker(Tr::tr("property"), properties), makeMetadataValueInput, add);
}

QWidget *makeLabelsInput(const Json &value, const Setter &set)
{
    const auto setLabels = [set](const Json &labels) {
        set(labels.size() == 1 && labels.contains("") ? labels[""] : labels);
    };
    const auto add = [](Json &object, const std::string &language, const Json &label) {
        if (label != "")
            object[language] = label;
    };
    return makeMapInput(rowsOf(value), setLabels, textMaker(Tr::tr("language")), textMaker(Tr::tr("label")), add);
}

/// A name that is unknown has a tick too, so that it can be taken off.
QWidget *makeSourcesInput(const Json &value, const Setter &set)
{
    constexpr int columns = 3;
    std::vector<Json> offered;
    for (const Extractor &extractor : shippedExtractors()->inOrder) {
        if (extractor.isBuiltIn)
            offered.emplace_back(extractor.name);
    }
    const auto ticked = std::make_shared<Json::array_t>();
    forEachOf(value, {}, [&](const Json &name, const Path &) {
        if (name == "")
            return;
        ticked->push_back(name);
        if (!contains(offered, name))
            offered.push_back(name);
    });
    auto *input = new QWidget;
    auto *grid = new QGridLayout(input);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    for (const Json &name : offered) {
        const auto setTick = [ticked, name, set](const Json &isOn) {
            std::erase(*ticked, name);
            if (isOn == true)
                ticked->push_back(name);
            set(*ticked);
        };
        const QString title = titleOfExtractor(shownText(name).toStdString());
        QWidget *box = makeFlagInput(contains(*ticked, name), setTick, menuText(title));
        box->setObjectName(shownText(name));
        namePart(box, title);
        grid->addWidget(box, grid->count() / columns, grid->count() % columns);
    }
    return input;
}

} // namespace

QStringList completionsOf(std::string_view shape, std::string_view key, const Json &scenario,
                          const Vocabulary &vocabulary)
{
    QStringList known;
    const auto addAll = [&](const auto &names, const char *prefix = "") {
        for (const auto &name : names)
            known.append(prefix + toQt(name));
    };
    const auto addTerms = [&](TermKind kind) {
        const sowl::Terms terms(scenario);
        for (const Definition *definition : vocabulary.terms(kind))
            known.append(toQt(terms.compact(definition->iri)));
    };

    const Key *described = shapeNamed(shape).find(key);
    if (described)
        addAll(described->choices);
    // A step's `range` has only the name of a property's.
    if (described && described->kind == Key::Kind::Choice)
        return known;
    if (described && described->kind == Key::Kind::TemplateName)
        addAll(templateNames(scenario));
    for (const auto &entry : member(scenario, key == key::lookUp ? "lookups" : "").items())
        known.append(toQt(entry.key()));
    if (shape == "lookups")
        return known;
    if (isOneOf(key, {"typeof", "domain", "range", "parent"}))
        addTerms(TermKind::Class);
    if (isOneOf(key, {"property", "rel", "rev", "parent"}))
        addTerms(TermKind::Property);
    if (isOneOf(key, {"property", "rel"}))
        known.append({"rdfs:label", "rdfs:comment", "rdfs:seeAlso", "owl:sameAs"});
    if (key == "type")
        known << "iri";
    if (key == "type" || key == "range")
        addAll(xsdNames(), "xsd:");
    known.removeDuplicates();
    return known;
}

QWidget *makeField(const Shape &shape, const Key &key, const Json &value, const Setter &set,
                   const Completions &completions)
{
    const QStringList known = completions(shape.name, key.name);
    const auto setOneOrList = [set](const Json &list) { set(entryOrList(list)); };
    const auto setList = [set](const Json &list) { set(list.empty() ? Json() : list); };
    if (key.name == "from")
        return makeSourcesInput(value, setList);
    switch (key.kind) {
    case Script: return makeScriptInput(value, set);
    case Body: {
        // What is no JSON yet stays a text, which Problems then names.
        const auto setBody = [set](const Json &text) {
            const Result<ParsedJson> parsed = parseLooseJson(text.get<std::string>());
            set(parsed ? parsed->root : text);
        };
        return makeScriptInput(value.is_structured() ? Json(value.dump(2)) : value, setBody);
    }
    case Texts: return makeListInput(value, setOneOrList, "", textMaker({}, known));
    case Choice:
    case TemplateName: return makeChoiceInput(value, set, known);
    case Key::Kind::Terms: return makeWordsInput(value, set, known);
    case Flag: return makeFlagInput(value, set);
    case Count: return makeCountInput(value, set);
    case Selector: return makeSelectorInput(value, set);
    case Value: return commandMaker(completions)(value, set);
    case Values:
        return makeListInput(value, key.name == "about" ? Setter(setOneOrList) : setList, "",
                             commandMaker(completions));
    case TextMap:
        return makeMapInput(rowsOf(value), set, textMaker(Tr::tr("name")), textMaker(Tr::tr("value")), addNamed);
    case ValueMap: return makeMapInput(rowsOf(value), set, textMaker(Tr::tr("value")), makeMappedValueInput, addNamed);
    case Form: return makeMapInput(rowsOf(value), set, textMaker(Tr::tr("name")), commandMaker(completions), addNamed);
    case Labels: return makeLabelsInput(value, set);
    case Metadata: return makeMetadataInput(value, set, completions(shape.name, "property"));
    case Object: return objectMaker(shapeNamed(key.name), completions, ObjectForm::Role::Part)(value, set);
    case NamedObjects:
        return makeMapInput(rowsOf(value), set, textMaker(Tr::tr("name")),
                            objectMaker(shapeNamed(key.name), completions, ObjectForm::Role::Part), addNamed);
    case Objects: {
        const auto setObjects = [setList](Json list) {
            std::erase_if(list.get_ref<Json::array_t &>(), [](const Json &entry) { return entry.empty(); });
            setList(list);
        };
        return makeListInput(value, setObjects, Json::object(),
                             objectMaker(shapeNamed(key.name), completions, ObjectForm::Role::Part));
    }
    default: return makeTextInput(value, set, known);
    }
}

void setTypedKey(Json &root, const Path &object, const std::string &key, const Json &value)
{
    if (isOneOf(key, {"selector", "span", "attribute"}) && member(valueAt(root, object), key) != value)
        setKey(root, object, "fingerprint", {});
    setKey(root, object, key, value);
}

bool isWideField(const Key &key, const Json &value)
{
    const auto kinds = {Script, Body,   Value,    Values, TextMap, ValueMap,
                        Form,   Labels, Metadata, Object, Objects, NamedObjects};
    return std::ranges::count(kinds, key.kind) > 0 || (key.kind == Selector && textOf(value, "type") == "chained");
}

} // namespace sowl
