#include "editor/authoring/suggest/Mapping.h"

#include "crawler/base/Problem.h"
#include "crawler/extract/ScrolledRows.h"
#include "crawler/scenario/Terms.h"
#include "editor/authoring/drops/Members.h"
#include "editor/authoring/learner/Fields.h"
#include "editor/authoring/learner/Readings.h"
#include "editor/authoring/learner/RecordSelector.h"
#include "editor/authoring/learner/SisterPages.h"
#include "editor/authoring/scenario/Shortened.h"
#include "editor/authoring/scenario/Tracing.h"
#include "editor/authoring/selectors/ApiPagers.h"
#include "editor/authoring/selectors/Pagers.h"
#include "editor/authoring/suggest/ClassHints.h"
#include "editor/authoring/suggest/DataFields.h"
#include "editor/authoring/suggest/DetailLink.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

#include <QRegularExpression>

namespace sowl {
namespace {

constexpr size_t mostLists = 6;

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

void chooseClass(const Drop &drop, Mapping &mapping, const std::vector<FoundField::Hint> &hints)
{
    const std::string known = TermMatcher(drop.vocabulary, fieldsOf(mapping)).bestClass(hints);
    const auto naming = std::ranges::find_if(hints, &FoundField::Hint::namesThing);
    const std::string word = naming == hints.end() || naming->phrase.empty() ? "" : naming->phrase.back();
    mapping.type = known.empty() ? termNameOf(word, true) : Terms(drop.scenario).compact(known);
}

/// The link of a name that becomes an individual is that individual's IRI.
void dropLinksOfIndividuals(const Drop &drop, Mapping &mapping)
{
    Nodes links;
    for (const Mapping::Row &row : mapping.rows) {
        const std::string iri = Terms(drop.scenario).iriOf(row.term);
        if (!row.field.isAddress() && drop.vocabulary.find(iri) && drop.vocabulary.rangeOf(iri).datatypes.empty())
            links.push_back(linkOf(drop.document(), row.field.node));
    }
    std::erase_if(mapping.rows, [&](const Mapping::Row &row) {
        return row.field.attribute == "href" && contains(links, row.field.node);
    });
}

/// The name itself if it is a term, else the ontologies' property of that name, else a new one.
std::string termOfName(const Drop &drop, const std::string &name)
{
    const Terms terms(drop.scenario);
    static const QRegularExpression plain(R"(^[\w-]+$)", QRegularExpression::UseUnicodePropertiesOption);
    if (contains(name, ':') && !contains(name, ' ') && terms.expand(name))
        return name;
    std::string term = toQt(name).contains(plain) ? name : termNameOf(name, false);
    for (const Definition *property : drop.vocabulary.terms(TermKind::Property)) {
        if (localName(property->iri) == term)
            return terms.compact(property->iri);
    }
    return term;
}

} // namespace

Mapping mappingOfLesson(const Drop &drop, const Lesson &lesson)
{
    Mapping mapping{lesson.records, lesson.selector};
    std::vector<FoundField> fields = lesson.fields;
    for (FoundField &field : fields) {
        field.hasCaption = true;
        field.hints.push_back({phraseOf(field.name), 1});
    }
    addRoles(drop.document(), fields);
    for (size_t index = 0; index < fields.size(); ++index)
        mapping.rows.push_back({.field = fields[index],
                                .term = termOfName(drop, lesson.fields[index].name),
                                .isChosen = true,
                                .isExample = true});
    chooseClass(drop, mapping, classHintsOf(Survey(drop.tree->page()), lesson.records, fields));
    if (lesson.records)
        mapping.nextLink = findNextLink(drop.tree->page());
    return mapping;
}

FoundField fieldOfExample(const Drop &drop, const SelectorFinder &records, const LearntRule &rule)
{
    FoundField field{rule.keys(), rule.node, valuesOf(rule.column)};
    const Survey survey(drop.tree->page());
    if (const ValueKind kind = survey.kinds().shapeOf(toQt(field.samples.front())).kind; !field.isAddress())
        field.kind = kind;
    nameField(survey, records, field);
    return field;
}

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
    const Survey survey(drop.tree->page());
    std::vector<PageReading> ranked = rankReadings(survey, findRepeats(survey, {}));
    keepDistinct(drop.document(), ranked, mostLists);
    std::vector<std::optional<Records>> readings;
    std::ranges::transform(ranked, std::back_inserter(readings), &PageReading::records);
    if (isCalled)
        std::ranges::stable_partition(readings, [](const auto &records) { return !records; });
    return readings;
}

Mapping suggestMapping(const Drop &drop, const Path &templatePath, const std::optional<Records> &records)
{
    Page &page = drop.tree->page();
    const SelectorFinder whole(page, {Item{}});
    Mapping mapping{records, records ? selectorOfRecords(whole, *records) : Json(".")};
    const SelectorFinder finder(page, recordsFoundBy(whole, mapping.selector, records && records->spans));
    if (finder.contexts().empty())
        return mapping;
    const std::optional<Survey> survey = drop.isOnData() ? std::nullopt : std::optional<Survey>(std::in_place, page);
    std::vector<FoundField> fields = survey ? findFields(*survey, finder) : findDataFields(finder);
    for (const FoundField &field : fields)
        mapping.rows.push_back({.field = field, .isWanted = !field.isOfPart});
    mapping.owner = stepOfRecords(drop, templatePath, finder.contexts());
    if (records && mapping.owner.empty()) {
        mapping.detailLink = drop.isOnData() ? findDataDetailLink(page, fields) : findDetailLink(finder, fields);
        mapping.nextLink = drop.isOnData() ? findDataNextLink(finder) : findNextLink(page);
        mapping.pager = mapping.nextLink == noNode ? pagerOfService(finder, {page.url()}) : Json();
        mapping.total = mapping.nextLink != noNode || !mapping.pager.is_null() ? statedTotalOf(finder) : Json();
        mapping.scrolls = drop.tree->isRendered() && mayDropRows(drop.document(), finder.contexts());
    }

    std::optional<Path> caller = records ? std::nullopt : individualOf(drop.scenario, templatePath);
    if (!mapping.owner.empty())
        caller = mapping.owner;
    if (caller) {
        const auto classes = drop.step(*caller).iris(key::classes);
        mapping.callerClasses.emplace(classes.begin(), classes.end());
        mapping.type = classes.empty() ? std::string() : Terms(drop.scenario).compact(classes.front());
    } else {
        chooseClass(drop, mapping, survey ? classHintsOf(*survey, records, fields) : classHintsOfData(page, records));
    }
    const auto isDetailLink = [&](const Mapping::Row &row) {
        return row.field.node == mapping.detailLink && row.field.attribute == "href";
    };
    if (const auto link = std::ranges::find_if(mapping.rows, isDetailLink); survey && link != mapping.rows.end()) {
        mapping.detailSelector = link->field.selector;
        mapping.detailAddresses = link->field.samples;
        mapping.rows.erase(link);
    }
    matchProperties(drop, mapping);
    if (survey)
        dropLinksOfIndividuals(drop, mapping);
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

void confirmMapping(const Drop &drop, Mapping &mapping)
{
    const bool spans = mapping.records && mapping.records->spans;
    const SelectorFinder finder(drop.tree->page(),
                                recordsFoundBy({drop.tree->page(), {Item{}}}, mapping.selector, spans));
    std::vector<FoundField> fields = fieldsOf(mapping);
    const std::vector<bool> areConstant = confirmOnPages(fields, finder, mapping.selector, spans, drop.sisters);
    for (size_t index = 0; index < fields.size(); ++index) {
        Mapping::Row &row = mapping.rows[index];
        row.field = std::move(fields[index]);
        row.isConstant = areConstant[index] && row.isWanted && !row.isChosen
                         && !nameMembers(drop.vocabulary, Terms(drop.scenario).iriOf(row.term), row.field.samples);
        row.isWanted &= !row.isConstant;
    }
    // The site's own text may have taken the best property.
    matchProperties(drop, mapping);
}

Definition::Iris classesOf(const Drop &drop, const Mapping &mapping)
{
    return mapping.callerClasses.value_or(Definition::Iris{Terms(drop.scenario).iriOf(mapping.type)});
}

QStringList remarksOn(const Drop &drop, const Mapping &mapping)
{
    constexpr qsizetype longestSample = 50;
    QStringList remarks;
    QStringList own;
    QStringList constants;
    for (const Mapping::Row &row : mapping.rows) {
        if (row.isWanted && !row.isChosen && isNewTerm(drop, row.term))
            own.append(toQt(row.term));
        if (row.isConstant && !row.isWanted)
            constants.append(quote(shortened(toQt(row.field.samples.front()), longestSample).toStdString()));
    }
    if (!constants.isEmpty())
        remarks += Tr::tr("Left out, since every record that was read has it: %1.").arg(constants.join(", "));
    QStringList lacking;
    // Where a page adds to a record, others may have given the rest.
    for (const std::string &iri :
         mapping.callerClasses ? Definition::Iris() : drop.vocabulary.requiredOf(classesOf(drop, mapping))) {
        const auto givesIt = [&](const Mapping::Row &row) {
            return row.isWanted && Terms(drop.scenario).iriOf(row.term) == iri;
        };
        if (std::ranges::none_of(mapping.rows, givesIt))
            lacking.append(toQt(Terms(drop.scenario).compact(iri)));
    }
    if (!lacking.isEmpty())
        remarks += Tr::tr("The shapes require more than was found on this page: %1.").arg(lacking.join(", "));
    const auto isOwn = [&](const Definition *type) { return type->iri.starts_with(Terms(drop.scenario).base()); };
    if (std::ranges::all_of(drop.vocabulary.terms(TermKind::Class), isOwn))
        return remarks;
    if (!mapping.callerClasses && isNewTerm(drop, mapping.type))
        remarks += Tr::tr("Nothing on the page speaks for a class of the ontology, so %1 is your own.")
                       .arg(toQt(mapping.type));
    if (!own.isEmpty())
        remarks +=
            Tr::tr("Nothing speaks for a property of the ontology, so these are your own: %1.").arg(own.join(", "));
    return remarks;
}

void matchProperties(const Drop &drop, Mapping &mapping)
{
    std::vector<FoundField> fields = fieldsOf(mapping);
    for (size_t index = 0; index < fields.size(); ++index) {
        if (mapping.rows[index].isConstant)
            fields[index].hints.clear();
    }
    const auto properties = TermMatcher(drop.vocabulary, fields).propertiesFor(classesOf(drop, mapping));
    std::map<std::string, int> uses;
    for (size_t index = 0; index < properties.size(); ++index) {
        Mapping::Row &row = mapping.rows[index];
        if (row.isChosen)
            continue;
        const auto &[iri, isNamed] = properties[index];
        row.term = iri.empty() ? termNameOf(row.field.name, false) : Terms(drop.scenario).compact(iri);
        row.isGuess = iri.empty() ? !row.field.hasCaption && !row.field.isEmbedded : !isNamed;
        if (const int use = ++uses[row.term]; use > 1)
            row.term += std::to_string(use);
    }
}

} // namespace sowl
