#include "editor/authoring/suggest/Mapping.h"

#include "crawler/fingerprint/Look.h"
#include "crawler/scenario/Terms.h"
#include "editor/authoring/drops/LinkPicking.h"
#include "editor/authoring/drops/RecordPicking.h"
#include "editor/authoring/drops/TermDrops.h"
#include "editor/authoring/drops/ValueFitting.h"
#include "editor/authoring/drops/ValuePicking.h"
#include "editor/authoring/scenario/Tracing.h"
#include "editor/authoring/selectors/Pagers.h"
#include "editor/authoring/selectors/Proposals.h"
#include "editor/authoring/suggest/DataFields.h"
#include "editor/authoring/suggest/Lists.h"
#include "ontology/Ascii.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

namespace sowl {
namespace {

constexpr size_t mostLists = 6;

using Hints = std::vector<FoundField::Hint>;

/// What the markup, a table's first header and the page's heading call the records, the most telling first.
Hints classHintsOf(Page &page, const Mapping &mapping)
{
    if (page.kind() != DocumentKind::Html)
        return classHintsOfData(page, mapping.records);
    const Document &document = page.document();
    Hints hints;
    const auto addWords = [&](const std::string &text, double weight) {
        for (const std::string &word : phraseOf(text)) {
            if (word.size() > 2
                && !isOneOf(word,
                            {"item",    "list",   "row",    "card",  "result", "entry", "view",  "table",     "content",
                             "page",    "main",   "name",   "title", "grid",   "all",   "col",   "container", "wrapper",
                             "listing", "detail", "search", "body",  "index",  "jmeno", "nazev", "seznam"}))
                hints.push_back({{word}, weight});
        }
    };
    const auto title = std::ranges::find_if(mapping.rows, [](const Mapping::Row &row) { return row.field.isTitle; });
    NodeId node = title == mapping.rows.end() ? 0 : title->field.node;
    if (mapping.records)
        node = mapping.records->node;
    for (double weight = 0.9; node != 0 && weight > 0.6; node = document.parent(node), weight -= 0.07) {
        for (const char *attribute : {"itemtype", "typeof"}) {
            if (const auto type = document.attribute(node, attribute))
                hints.push_back({phraseOf(std::string(type->substr(type->find_last_of("/:#") + 1))), 3});
        }
        for (const std::string &word : namesOf(document, node))
            addWords(word, weight);
    }
    if (title != mapping.rows.end() && title->field.hasCaption)
        addWords(title->field.name, 0.9);
    NodeId heading = mapping.records ? mapping.records->node - 1 : 0;
    while (
        heading != 0
        && ((!isHeading(document, heading) && !document.is(heading, "caption")) || isInFrameOfPage(document, heading)))
        --heading;
    for (NodeId named = 1; named <= heading; ++named) {
        // The page's title tells of its first list only.
        if (named == heading || (document.is(named, "title") && document.is(heading, "h1")))
            addWords(textAt(document, named), 0.8);
    }
    std::ranges::stable_sort(hints, std::greater(), &FoundField::Hint::weight);
    return hints;
}

/// The `onto-elem` that has these records already, or nothing.
Path stepOfRecords(const Drop &drop, const Path &templatePath, const Items &records)
{
    for (const auto &[path, trace] :
         traceOnPage(compileForEditing(drop.scenario), templatePath, drop.tree->page()).steps) {
        const bool isOfPage =
            records == Items{Item{}} && trace.contexts == records && drop.step(path).text(key::selector) == ".";
        if (commandAt(drop.scenario, path).makesIndividuals() && (isOfPage || trace.matches == records))
            return path;
    }
    return {};
}

std::vector<FoundField> fieldsOf(const Mapping &mapping)
{
    std::vector<FoundField> fields;
    std::ranges::transform(mapping.rows, std::back_inserter(fields), &Mapping::Row::field);
    return fields;
}

bool isCode(const FoundField &field)
{
    return std::ranges::any_of(field.hints, [](const FoundField::Hint &hint) {
        return std::ranges::any_of(hint.phrase, [](const std::string &word) {
            return isOneOf(word, {"id", "code", "kod", "cislo", "isbn", "upc", "sku", "ico", "zip", "psc", "phone",
                                  "telefon", "tel", "version", "verze", "room", "no", "ref"});
        });
    });
}

/// Words of a language, and not names, codes or addresses.
bool isProse(const FoundField &field)
{
    static const QRegularExpression words(R"((^|\s)\p{Ll}{2,}(\s|$|[.,]))");
    const auto hasWords = [](const std::string &sample) { return toQt(sample).contains(words); };
    return field.attribute != "class"
           && 2 * size_t(std::ranges::count_if(field.samples, hasWords)) > field.samples.size();
}

void declare(Drop &drop, const std::string &term, Json entry)
{
    const Json &resources = valueAt(drop.scenario, "/ontology/resources");
    const Terms terms(drop.scenario);
    const auto isIt = [&](const Json &other) { return terms.iriOf(textOf(other, "uri")) == terms.iriOf(term); };
    if (std::none_of(resources.begin(), resources.end(), isIt)) {
        entry["uri"] = term;
        editable(drop.scenario, "/ontology/resources").push_back(std::move(entry));
    }
}

/// `Author: Ann`, all in one text, gives `Ann`.
void dropPrefix(Drop &drop, const Path &step, const FoundField &field)
{
    const auto hasIt = [&](const std::string &sample) { return sample.starts_with(field.name + ':'); };
    if (field.hasCaption && std::ranges::all_of(field.samples, hasIt))
        drop.step(step).set(key::regexp, R"(^[^:]*:\s*(.+))");
}

Path addValue(Drop &drop, const SelectorFinder &finder, const Path &owner, const Mapping::Row &row,
              const std::string &type, const std::string &language)
{
    const FoundField &field = row.field;
    const std::string iri = Terms(drop.scenario).iriOf(row.term);
    const Definition *definition = drop.vocabulary.find(iri);
    const Range range = drop.vocabulary.rangeOf(iri);
    if (definition && !field.isAddress() && range.datatypes.empty()) {
        // The ontology wants an individual or a link, which a drop knows how to make of a name.
        const Path step = dropTerm(drop, {iri, TermKind::Property}, owner).value();
        const QScopedValueRollback picked(drop.attribute, drop.isOnData() ? field.attribute : std::string());
        if (commandAt(drop.scenario, step).makesIndividuals())
            pickIndividuals(drop, step, field.node, field.selector);
        else
            pickValue(drop, finder, step, field.node);
        return step;
    }
    Json value =
        newStep(commands::valueOf(),
                {{key::property, row.term}, {key::selector, field.selector}, {key::attribute, field.attribute}});
    const Path step = insertStep(drop.scenario, {owner}, std::move(value));
    if (field.isAddress()) {
        drop.step(step).set(key::type, "iri");
    } else {
        if (field.attribute.empty()) {
            leaveOutFootnotes(drop, finder, step);
            offerFoldedText(drop, finder, step, Dialogue());
        }
        dropPrefix(drop, step, field);
        if (field.attribute == "class" && !drop.isOnData())
            drop.step(step).set(key::type, "xsd:integer");
        else if (definition && range.datatypes != std::vector<std::string>{""})
            setTypeByRange(drop, step);
        if (drop.step(step).has(key::type) || (definition && !definition->ranges.empty()))
            fitValues(drop, step);
        else
            guessDatatype(drop, step, isCode(field));
        const bool takesLanguage =
            !drop.step(step).has(key::type) && !(definition && definition->ranges.contains(xsd("string")));
        if (takesLanguage && isProse(field) && !drop.at("/settings").contains("lang"))
            drop.step(step).set(key::lang, language.empty() ? Json() : Json(language));
    }
    if (isNewTerm(drop, row.term)) {
        Json label = row.term;
        if (row.term == termNameOf(field.name, false))
            label = field.hasCaption && !language.empty() ? Json{{language, field.name}} : Json(field.name);
        declare(drop, row.term,
                {{"kind", field.isAddress() ? "object-property" : "data-property"},
                 {"label", label},
                 {"domain", type},
                 {"range", field.isAddress() ? Json() : drop.step(step)[key::type]}});
    }
    return step;
}

} // namespace

bool isNewTerm(const Drop &drop, const std::string &term)
{
    const std::string iri = Terms(drop.scenario).iriOf(term);
    return !iri.empty() && iri.starts_with(Terms(drop.scenario).base()) && !drop.vocabulary.find(iri);
}

std::vector<std::optional<Records>> readingsOfPage(const Drop &drop, const Path &templatePath)
{
    // A page that a record links to describes that record.
    const bool isCalled = individualOf(drop.scenario, templatePath).has_value();
    if (drop.isOnData())
        return readingsOfData(drop.tree->page(), isCalled);
    const std::vector<FoundList> lists = findLists(drop.tree->page(), {});
    std::vector<std::optional<Records>> readings;
    for (size_t index = 0; index < std::min(lists.size(), mostLists); ++index)
        readings.emplace_back(lists[index].records);
    const bool isOneThing = lists.empty() || isCalled || isAboutOneThing(drop.tree->page(), lists.front());
    readings.emplace_back();
    if (isOneThing)
        std::rotate(readings.begin(), readings.end() - 1, readings.end());
    return readings;
}

Mapping suggestMapping(const Drop &drop, const Path &templatePath, const std::optional<Records> &records)
{
    Page &page = drop.tree->page();
    Mapping mapping{records};
    const SelectorFinder finder(page, records ? records->itemsIn(page.document(), {}) : Items{Item{}});
    const std::vector<FoundField> fields = drop.isOnData() ? findDataFields(finder) : findFields(finder);
    for (const FoundField &field : fields)
        mapping.rows.push_back({field});
    mapping.owner = stepOfRecords(drop, templatePath, finder.contexts());
    if (records && mapping.owner.empty()) {
        mapping.detailLink = drop.isOnData() ? findDataDetailLink(page, fields) : findDetailLink(finder, fields);
        mapping.nextLink = drop.isOnData() ? findDataNextLink(finder) : findNextLink(page);
    }

    std::optional<Path> caller = records ? std::nullopt : individualOf(drop.scenario, templatePath);
    if (!mapping.owner.empty())
        caller = mapping.owner;
    if (caller) {
        const auto classes = drop.step(*caller).iris(key::classes);
        mapping.callerClasses.emplace(classes.begin(), classes.end());
        mapping.type = classes.empty() ? std::string() : Terms(drop.scenario).compact(classes.front());
    } else {
        const Hints hints = classHintsOf(page, mapping);
        const std::string known = TermMatcher(drop.vocabulary, fields).bestClass(hints);
        const std::string word = hints.empty() || hints.front().phrase.empty() ? "" : hints.front().phrase.back();
        mapping.type = known.empty() ? termNameOf(word, true) : Terms(drop.scenario).compact(known);
    }
    matchProperties(drop, mapping);

    // Of a page's loose texts, only the first of each kind is likely to be about its one thing.
    for (Mapping::Row &row : mapping.rows) {
        const auto isNamedSo = [&](const Mapping::Row &other) { return other.field.name == row.field.name; };
        const bool isFirst = &*std::ranges::find_if(mapping.rows, isNamedSo) == &row;
        row.isWanted = !row.field.isOfPart && (records || row.field.hasCaption || (isFirst && !row.field.name.empty()));
    }
    // What has a step already, here or in the list that leads here, is not taken twice.
    for (const Path &owner : caller ? std::vector{*caller, templatePath} : std::vector<Path>()) {
        for (const Path &step : childrenOf(drop.scenario, owner)) {
            const Json &made = drop.at(step);
            for (Mapping::Row &row : mapping.rows)
                row.isWanted &= textOf(made, "property") != row.term && textOf(made, "rel") != row.term
                                && (member(made, "selector") != row.field.selector
                                    || (drop.isOnData() && textOf(made, "attribute") != row.field.attribute));
        }
    }
    return mapping;
}

void matchProperties(const Drop &drop, Mapping &mapping)
{
    const auto properties =
        TermMatcher(drop.vocabulary, fieldsOf(mapping))
            .propertiesFor(mapping.callerClasses.value_or(Definition::Iris{Terms(drop.scenario).iriOf(mapping.type)}));
    std::map<std::string, int> uses;
    for (size_t index = 0; index < properties.size(); ++index) {
        Mapping::Row &row = mapping.rows[index];
        if (row.isChosen)
            continue;
        row.term = properties[index].empty() ? termNameOf(row.field.name, false)
                                             : Terms(drop.scenario).compact(properties[index]);
        if (const int use = ++uses[row.term]; use > 1)
            row.term += std::to_string(use);
    }
}

MappingSteps applyMapping(Drop &drop, const Path &templatePath, const Mapping &mapping)
{
    Path owner = mapping.owner.empty() ? templatePath : mapping.owner;
    if (mapping.nextLink != noNode && mapping.turnsPages)
        owner = turnPages(drop, templatePath, mapping.nextLink).value_or(owner);
    if (!mapping.callerClasses) {
        owner = insertStep(drop.scenario, {owner},
                           newStep(commands::ontoElem(), {{key::classes, mapping.type}, {key::selector, "."}}));
        if (mapping.records)
            setRecords(drop, SelectorFinder(drop.tree->page(), {Item{}}), owner, *mapping.records);
        if (isNewTerm(drop, mapping.type))
            declare(drop, mapping.type, {{"kind", "class"}, {"label", mapping.type}});
    }

    const SelectorFinder finder = drop.finderUnder(owner);
    MappingSteps steps{owner};
    if (finder.contexts().empty())
        return steps;
    const std::string language = languageOf(drop.document());
    for (const Mapping::Row &row : mapping.rows)
        steps.ofRows.push_back(row.isWanted ? addValue(drop, finder, owner, row, mapping.type, language) : Path());
    if (mapping.detailLink == noNode)
        return steps;
    const auto row = std::ranges::find_if(mapping.rows, [&](const Mapping::Row &one) {
        return one.field.node == mapping.detailLink && one.field.holdsAddress;
    });
    const bool isValue = row != mapping.rows.end();
    const std::string attribute = isValue ? row->field.attribute : "href";
    const Json link = isValue ? row->field.selector
                              : selectorFor(newStep(commands::callTemplate()),
                                            finder.find(mapping.detailLink, {mapping.detailLink}).selector);
    drop.step(owner).set(key::about, newStep(commands::valueOf(),
                                             {{key::selector, link}, {key::type, "iri"}, {key::attribute, attribute}}));
    if (mapping.followsLink) {
        steps.selection = addDetailTemplate(drop, mapping.detailLink);
        const Path call = insertStep(drop.scenario, {owner}, newCall(drop.scenario, steps.selection));
        drop.step(call).set(key::selector, link);
        drop.step(call).set(key::attribute, isValue ? attribute : "");
    }
    return steps;
}

} // namespace sowl
