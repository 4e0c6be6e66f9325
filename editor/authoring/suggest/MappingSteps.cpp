#include "editor/authoring/suggest/MappingSteps.h"

#include "crawler/base/Url.h"
#include "crawler/scenario/Terms.h"
#include "editor/authoring/drops/LinkPicking.h"
#include "editor/authoring/drops/Members.h"
#include "editor/authoring/drops/RecordPicking.h"
#include "editor/authoring/drops/TermDrops.h"
#include "editor/authoring/drops/ValueFitting.h"
#include "editor/authoring/drops/ValuePicking.h"
#include "editor/authoring/selectors/Proposals.h"
#include "editor/authoring/values/Identities.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

#include <QScopedValueRollback>

namespace sowl {
namespace {

bool isCode(const FoundField &field)
{
    return std::ranges::any_of(field.hints, [](const FoundField::Hint &hint) {
        return std::ranges::any_of(hint.phrase, [](const std::string &word) {
            return isOneOf(word, {"id", "code", "kod", "cislo", "isbn", "upc", "sku", "ico", "zip", "psc", "phone",
                                  "telefon", "tel", "version", "verze", "room", "no", "ref", "docket"});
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

Path addValue(Drop &drop, const SelectorFinder &finder, const Path &owner, const Mapping::Row &row,
              const std::string &type, const std::string &language)
{
    const FoundField &field = row.field;
    const std::string iri = Terms(drop.scenario).iriOf(row.term);
    const Definition *definition = drop.vocabulary.find(iri);
    const Range range = drop.vocabulary.rangeOf(iri);
    const bool areMembers = nameMembers(drop.vocabulary, iri, field.samples);
    if (definition && !field.isAddress() && range.datatypes.empty() && field.isWholeElement() && !row.isExample
        && !areMembers && !row.datatype) {
        // The ontology wants an individual or a link, which a drop knows how to make of a name.
        const Path step = addProperty(drop, iri, owner).value();
        const QScopedValueRollback picked(drop.attribute, drop.isOnData() ? field.attribute : std::string());
        if (commandAt(drop.scenario, step).makesIndividuals())
            pickIndividuals(drop, step, field.node, field.selector);
        else
            pickValue(drop, finder, step, field.node);
        return step;
    }
    Json value = newStep(commands::valueOf(), {{key::property, row.term}});
    field.writeTo(value);
    const Path step = insertStep(drop.scenario, {owner}, std::move(value));
    if (areMembers && !row.datatype && mapToMembers(drop, step, iri, field.samples))
        return step;
    if (row.datatype) {
        readAsDatatype(drop, step, *row.datatype);
    } else if (field.isAddress()) {
        drop.step(step).set(key::type, "iri");
    } else {
        // An example says just what is wanted of a text.
        if (field.attribute.empty() && field.isWholeElement() && !row.isExample) {
            leaveOutFootnotes(drop, finder, step);
            offerFoldedText(drop, finder, step, Dialogue());
        }
        if (field.attribute == "class" && !drop.isOnData())
            drop.step(step).set(key::type, "xsd:integer");
        else if (definition && range.datatypes != std::vector<std::string>{""})
            setTypeByRange(drop, step);
        if (drop.step(step).has(key::type) || (definition && !definition->ranges.empty()))
            fitValues(drop, step);
        else
            guessDatatype(drop, step, field.kind == ValueKind::Code || isCode(field));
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

/// `owner`, or the individual under it that the ontology wants the property on.
Path subjectOf(Drop &drop, const Path &owner, const Mapping &mapping, const Mapping::Row &row)
{
    const Terms terms(drop.scenario);
    const std::optional<Holder> holder = holderOf(drop.vocabulary, classesOf(drop, mapping), terms.iriOf(row.term));
    if (!holder)
        return owner;
    for (const Path &step : childrenOf(drop.scenario, owner)) {
        if (contains(drop.step(step).iris(key::rel), holder->relation) && drop.step(step)[key::selector] == ".")
            return step;
    }
    return insertStep(drop.scenario, {owner},
                      newStep(commands::ontoElem(), {{key::rel, terms.compact(holder->relation)},
                                                     {key::classes, terms.compact(holder->type)},
                                                     {key::selector, "."}}));
}

void declareClass(Drop &drop, const std::string &type)
{
    Json entry{{"kind", "class"}, {"label", type}};
    if (const std::string top = topClassOf(drop.vocabulary); !top.empty())
        entry["parent"] = Terms(drop.scenario).compact(top);
    declare(drop, type, std::move(entry));
}

/// Only a code, a link or a title will go on telling records apart. A run warns of two on one page that share it, but
/// not of two on different pages, so a list with more pages needs more than a title.
bool identifyByField(Drop &drop, const Path &owner, const Mapping &mapping, const MappingSteps &steps)
{
    constexpr size_t fewestRecords = 3;
    std::vector<Path> candidates;
    for (size_t index = 0; index < mapping.rows.size(); ++index) {
        const Mapping::Row &row = mapping.rows[index];
        const FoundField &field = row.field;
        const bool isLasting = field.kind == ValueKind::Code || isCode(field) || field.attribute == "href"
                               || (field.isTitle && (mapping.nextLink == noNode || mapping.detailLink != noNode));
        const Path &step = steps.ofRows[index];
        const bool isOnDisk = field.isAddress() && isFileUrl(drop.tree->page().url());
        if (isLasting && !isOnDisk && !row.isExample && field.samples.size() >= fewestRecords && !step.empty()
            && ownerOf(step) == owner && drop.step(step).has(key::property))
            candidates.push_back(step);
    }
    if (!mapping.records || mapping.callerClasses || candidates.empty())
        return false;
    std::vector<Page *> pages{&drop.tree->page()};
    std::ranges::transform(drop.sisters, std::back_inserter(pages), &std::shared_ptr<Page>::get);
    const std::optional<QString> pattern = uniquePattern(compileForEditing(drop.scenario), owner, candidates, pages);
    if (pattern)
        drop.step(owner).set(key::about, pattern->toStdString());
    return pattern.has_value();
}

} // namespace

Path addValueOfRow(Drop &drop, const Path &owner, const Mapping &mapping, const Mapping::Row &row)
{
    return addValue(drop, drop.finderUnder(owner), owner, row, mapping.type, languageOf(drop.document()));
}

MappingSteps applyMapping(Drop &drop, const Path &templatePath, const Mapping &mapping)
{
    Path owner = mapping.owner.empty() ? templatePath : mapping.owner;
    if (mapping.nextLink != noNode && mapping.turnsPages) {
        const std::vector<Path> present = childrenOf(drop.scenario, templatePath);
        const auto pager = std::ranges::find_if(present, [&](const Path &step) {
            return drop.step(step).command() == commands::paginate() && drop.step(step).has(key::selector);
        });
        owner = pager != present.end() ? *pager : turnPages(drop, templatePath, mapping.nextLink).value_or(owner);
    }
    if (!mapping.pager.is_null() && mapping.turnsPages) {
        owner = pagerAround(drop, templatePath);
        editable(drop.scenario, owner).update(mapping.pager);
    }
    if (drop.step(owner).command() == commands::paginate() && !drop.step(owner).has(key::total))
        drop.step(owner).set(key::total, mapping.total);
    if (mapping.scrolls)
        owner = insertStep(drop.scenario, {owner}, newStep(commands::paginate(), {{key::scroll, true}}));
    if (!mapping.callerClasses) {
        owner = insertStep(drop.scenario, {owner},
                           newStep(commands::ontoElem(), {{key::classes, mapping.type}, {key::selector, "."}}));
        drop.setSelector(owner, mapping.selector);
        drop.step(owner).set(key::span, mapping.records && mapping.records->spans ? Json(true) : Json());
        if (mapping.records && mapping.records->parts.empty())
            drop.examples = {{mapping.records->node}};
        if (isNewTerm(drop, mapping.type))
            declareClass(drop, mapping.type);
    }

    const SelectorFinder finder = drop.finderUnder(owner);
    MappingSteps steps{owner, owner};
    if (finder.contexts().empty())
        return steps;
    const std::string language = languageOf(drop.document());
    for (const Mapping::Row &row : mapping.rows)
        steps.ofRows.push_back(
            row.isWanted ? addValue(drop, finder, subjectOf(drop, owner, mapping, row), row, mapping.type, language)
                         : Path());
    const bool isOnDisk = isFileUrl(drop.tree->page().url()) && mapping.followsLink;
    const bool isNamed = (mapping.detailLink == noNode || isOnDisk) && identifyByField(drop, owner, mapping, steps);
    if (mapping.detailLink == noNode)
        return steps;
    const auto row = std::ranges::find_if(mapping.rows, [&](const Mapping::Row &one) {
        return one.field.node == mapping.detailLink && one.field.holdsAddress;
    });
    const bool isValue = row != mapping.rows.end();
    const std::string attribute = isValue ? row->field.attribute : "href";
    const Json link =
        isValue ? row->field.selector : selectorFor(newStep(commands::callTemplate()), mapping.detailSelector);
    if (!isNamed)
        drop.step(owner).set(
            key::about,
            newStep(commands::valueOf(), {{key::selector, link}, {key::type, "iri"}, {key::attribute, attribute}}));
    if (mapping.followsLink) {
        steps.selection = addDetailTemplate(drop, mapping.detailLink);
        const Path call = insertStep(drop.scenario, {owner}, newCall(drop.scenario, steps.selection));
        drop.step(call).set(key::selector, link);
        drop.step(call).set(key::attribute, isValue ? attribute : "");
    }
    return steps;
}

} // namespace sowl
