#include "editor/authoring/drops/RecordPicking.h"

#include "crawler/base/Url.h"
#include "crawler/document/Text.h"
#include "crawler/extract/Functions.h"
#include "crawler/scenario/Terms.h"
#include "editor/authoring/drops/DataPicking.h"
#include "editor/authoring/drops/Members.h"
#include "editor/authoring/drops/Sources.h"
#include "editor/authoring/drops/Splitting.h"
#include "editor/authoring/drops/ValuePicking.h"
#include "editor/authoring/learner/PointedRecords.h"
#include "editor/authoring/learner/RecordSelector.h"
#include "editor/authoring/scenario/Renaming.h"
#include "editor/authoring/scenario/Shortened.h"
#include "editor/authoring/scenario/Tracing.h"
#include "editor/authoring/selectors/DataNodes.h"
#include "editor/authoring/selectors/DataPaths.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

#include <set>

namespace sowl {
namespace {

constexpr qsizetype longestSample = 40;

std::optional<Records> chooseRecords(Drop &drop, NodeId node, const Item &context)
{
    const RecordChoice choice = recordsAround(drop.tree->page(), node, context);
    QStringList options;
    for (const Records &level : choice.levels)
        options.append(describeRecords(drop.document(), level, context));
    const auto chosen = drop.dialogue.choose(Tr::tr("Which records?"), options, choice.likely);
    return chosen ? std::optional(choice.levels[*chosen]) : std::nullopt;
}

bool leadsToAPage(const Document &document, NodeId link)
{
    return link != noNode && !isScriptLink(attributeOf(document, Item{link}, "href"));
}

/// The property by which the step's class gives names.
std::string namingProperty(const Drop &drop, const Path &step)
{
    const auto own = drop.step(step).iris(key::classes);
    const auto classes = drop.vocabulary.withAncestors({own.begin(), own.end()}, TermKind::Class);
    for (const std::string &iri : own) {
        for (const char *name : {"name", "prefLabel"}) {
            const std::string property = std::string(namespaceOf(iri)) + name;
            if (drop.vocabulary.find(property)
                && (drop.vocabulary.domainsOf(property).empty() || drop.vocabulary.fits(property, classes)))
                return property;
        }
    }
    return rdfs("label");
}

/// The start of the IRIs that are made from values for this step's individuals.
std::string folderOf(const Drop &drop, const Path &step)
{
    for (const StepKey key : {key::classes, key::rel}) {
        for (const std::string &iri : drop.step(step).iris(key))
            return toQt(localName(iri)).toLower().toStdString() + '/';
    }
    return "item/";
}

/// By the slug of the name, unless that would make one of two, as of `C` and `C++`.
std::string patternOfName(const Drop &drop, const Path &step, const std::string &property)
{
    std::set<std::string> names;
    std::set<std::string> slugs;
    const SelectorFinder individuals = drop.finderUnder(step);
    for (const Item &individual : individuals.contexts()) {
        const std::string name = drop.attribute.empty() ? textOf(drop.document(), individual)
                                                        : attributeOf(drop.document(), individual, drop.attribute);
        names.insert(folded(name));
        slugs.insert(slugOf(name));
    }
    return folderOf(drop, step) + '{' + property + std::string(names.size() == slugs.size() ? slugMark : "") + '}';
}

/// Whether names repeat, and the same name always has the same link, and no other name has it.
bool linksGoWithNames(const SelectorFinder &individuals, const Document &document, const Json &selector)
{
    std::set<std::string> names;
    std::set<std::string> links;
    std::set<std::pair<std::string, std::string>> pairs;
    const auto matches = individuals.matchesOf(selector);
    for (size_t index = 0; index < matches.size(); ++index) {
        if (matches[index].size() != 1)
            return false;
        const std::string name = textOf(document, individuals.contexts()[index]);
        const std::string link = attributeOf(document, matches[index].front(), "href");
        names.insert(name);
        links.insert(link);
        pairs.insert({name, link});
    }
    return pairs.size() < matches.size() && pairs.size() == names.size() && pairs.size() == links.size();
}

/// Turns a nested `onto-elem` that has nothing but its property into the `value-of` of that property.
bool makeValue(Drop &drop, const Path &step, NodeId node)
{
    editable(drop.scenario, step) = newStep(commands::valueOf(), {{key::property, drop.step(step)[key::rel]}});
    return pickValue(drop, drop.finderUnder(ownerOf(step)), step, node);
}

/// Names of the ontology's own individuals must not make new ones.
bool takeAsMembers(Drop &drop, const Path &step)
{
    const std::vector<std::string> relations = drop.step(step).iris(key::rel);
    const ValueRule rule{drop.step(step)[key::selector], drop.attribute};
    const Texts texts = valuesOf(columnOf(drop.finderUnder(ownerOf(step)), rule));
    if (relations.size() != 1 || !childrenOf(drop.scenario, step).empty() || drop.step(step).has(key::about)
        || !nameMembers(drop.vocabulary, relations.front(), texts))
        return false;
    Json value = newStep(commands::valueOf(), {{key::property, drop.step(step)[key::rel]}});
    rule.writeTo(value);
    editable(drop.scenario, step) = std::move(value);
    return mapToMembers(drop, step, relations.front(), texts);
}

/// An address in a spreadsheet, JSON or XML is the individual's own.
bool identifyByAddress(Drop &drop, const Path &step, const Item &address)
{
    const std::string attribute = attributeNameOf(drop.document(), address);
    drop.step(step).set(key::about, newStep(commands::valueOf(),
                                            {{key::selector, "."}, {key::type, "iri"}, {key::attribute, attribute}}));
    // An empty cell must not make an individual.
    const Json filled{{"type", "xpath"},
                      {"value", "self::*[normalize-space(" + (attribute.empty() ? "" : '@' + attribute) + ")]"}};
    drop.setSelector(step, chainOf(drop.step(step)[key::selector], filled));
    return true;
}

/// Whether the link stands for the record that `step` lies in, and so not for the name at `node`.
bool isLinkOfRecord(const Drop &drop, const Path &step, NodeId link, NodeId node)
{
    const Document &document = drop.document();
    const Item record = drop.finderUnder(ownerOf(step)).contextOf(node);
    if (covers(document, {link}, record.node) || (link < node && isCompound(document, link)))
        return true;
    const std::optional<Path> owner = individualOf(drop.scenario, ownerOf(step));
    const std::optional<std::string> address = drop.tree->page().resolve(attributeOf(document, Item{link}, "href"));
    if (!owner || !address)
        return false;
    const auto leadsThere = [&](const Item &match) {
        return covers(document, record, match.node) && match.isNode()
               && drop.tree->page().resolve(attributeOf(document, match, "href")) == address;
    };
    Trace trace = traceOnPage(compileForEditing(drop.scenario), step, drop.tree->page()).steps;
    const auto follows = [&](const Path &child) {
        return commandAt(drop.scenario, child).reads == Command::Reads::Links
               && std::ranges::any_of(trace[child].matches, leadsThere);
    };
    const auto namesRecord = [&](const auto &name) {
        return covers(document, name.first, node) && name.second == escapeIri(*address);
    };
    // The record's title leads to the record's own page.
    const NodeId heading = document.closest(link, {"h1", "h2", "h3", "h4", "h5", "h6"});
    return std::ranges::any_of(trace[*owner].names, namesRecord) || withoutFragment(*address) == drop.tree->page().url()
           || std::ranges::any_of(childrenOf(drop.scenario, *owner), follows)
           || (heading != noNode && record.node != 0 && covers(document, record, heading));
}

/// A name on the page stands for an individual, who must be the same one wherever the name appears.
bool identifyByName(Drop &drop, const Path &step, NodeId node)
{
    const Document &document = drop.document();
    const SelectorFinder individuals = drop.finderUnder(step);
    const bool isFresh = childrenOf(drop.scenario, step).empty();
    if (individuals.contexts().empty() || drop.step(step).has(key::about))
        return true;
    if (const auto address = drop.isOnData() ? addressAt(drop.tree->page(), node, drop.attribute) : std::nullopt)
        return identifyByAddress(drop, step, *address);
    if (drop.step(step).has(key::split)) {
        nameByOwnText(drop, step);
        return true;
    }
    const std::string property = Terms(drop.scenario).compact(namingProperty(drop, step));
    const auto finish = [&](const Json &about) {
        drop.step(step).set(key::about, about);
        if (isFresh && (drop.isOnData() || !textAt(document, node).empty())) {
            const Json name =
                newStep(commands::valueOf(),
                        {{key::property, property}, {key::selector, "."}, {key::attribute, drop.attribute}});
            leaveOutFootnotes(drop, individuals, insertStep(drop.scenario, {step}, name));
        }
        return true;
    };
    const Json byText = isFresh ? Json(patternOfName(drop, step, property)) : Json();
    const auto byLink = [&](NodeId link) {
        const Json command = newStep(
            commands::valueOf(),
            {{key::selector, individuals.find(link, {link}).selector}, {key::attribute, "href"}, {key::type, "iri"}});
        const auto hasNone = [](const Items &found) { return found.empty(); };
        const bool someLackIt = std::ranges::any_of(individuals.matchesOf(command["selector"]), hasNone);
        return someLackIt && isFresh ? Json::array({command, byText}) : command;
    };
    // The link around a picture leads to what it shows, not to the picture.
    if (document.is(node, "img") && document.attribute(node, "src"))
        return finish(newStep(commands::valueOf(), {{key::attribute, "src"}, {key::type, "iri"}}));
    if (const NodeId link = linkOf(document, node);
        leadsToAPage(document, link) && !isLinkOfRecord(drop, step, link, node))
        return finish(byLink(link));

    Choices<bool> choices;
    if (const NodeId next = document.nextElement(node); next != noNode && document.is(next, "a")
                                                        && leadsToAPage(document, next)
                                                        && !isLinkOfRecord(drop, step, next, node)) {
        const Json about = byLink(next);
        if (about.is_object() && linksGoWithNames(individuals, document, about["selector"]))
            return finish(about);
        const QString address = shortened(toQt(attributeOf(document, Item{next}, "href")), longestSample);
        choices.add(Tr::tr("One for each link beside it: %1").arg(address), [=] { return finish(about); });
    }
    if (isFresh)
        choices.add(
            Tr::tr("One for each different text"), [&] { return finish(byText); }, true);
    choices.add(Tr::tr("A new one each time"), [&] { return finish({}); });
    if (isFresh && drop.step(step).has(key::rel))
        choices.add(
            Tr::tr("None: take the text as the value"), [&] { return makeValue(drop, step, node); },
            !drop.step(step).has(key::classes));
    return choices.ask(drop.dialogue, Tr::tr("Which individuals does this make?"));
}

bool pickDataRecords(Drop &drop, const SelectorFinder &finder, const Path &step, NodeId node, bool isNested)
{
    Page &page = finder.page();
    const Item &context = finder.contextOf(node);
    // A cell stands for its row, unless the row is the enclosing individual already.
    const bool standsForRow = page.kind() == DocumentKind::Sheets && drop.attribute.empty()
                              && page.document().closest(context.node, {"row"}) == noNode;
    if (isNested && givesValues(drop, node) && !standsForRow
        && (!hasParts(drop, node) || page.shownBytesIn(node) != 0)) {
        const NodeId name = drop.attribute.empty() ? firstItemOf(page, node) : node;
        const auto selector = name == node ? pickField(drop, finder, name) : selectorOfDataRecords(drop, finder, name);
        return selector && pickIndividuals(drop, step, name, *selector);
    }
    const auto records =
        covers(page.document(), context, node) ? chooseRecords(drop, node, context) : Records{node, {node}};
    if (!records || !selectorOfDataRecords(drop, finder, records->node))
        return false;
    setRecords(drop, finder, step, *records);
    return true;
}

} // namespace

QString describeRecords(const Document &document, const Records &records, const Item &context)
{
    const Items items = records.itemsIn(document, context);
    const auto own = std::ranges::find(items, records.node, &Item::node);
    const QString sample = shortened(toQt(textOf(document, own == items.end() ? items.front() : *own)), longestSample);
    return items.size() == 1 ? Tr::tr("Only this one: %1").arg(sample)
                             : Tr::tr("All %n like: %1", nullptr, int(items.size())).arg(sample);
}

void setRecords(Drop &drop, const SelectorFinder &finder, const Path &step, const Records &records)
{
    drop.setSelector(step, selectorOfRecords(finder, records, records.parts.empty() ? Nodes{records.node} : Nodes()));
    drop.step(step).set(key::span, records.spans ? Json(true) : Json());
    drop.examples = {records.parts.empty() ? Nodes{records.node} : Nodes()};
}

bool pickIndividuals(Drop &drop, const Path &step, NodeId node, const Json &selector)
{
    drop.setSelector(step, selector);
    if (takeAsMembers(drop, step))
        return true;
    const bool isFresh = childrenOf(drop.scenario, step).empty() && !drop.step(step).has(key::about);
    return (!isFresh || offerToSplitNames(drop, step, node)) && identifyByName(drop, step, node);
}

bool namesOwner(const Drop &drop, const Path &step)
{
    const StepRef owner = drop.step(ownerOf(step));
    return kindOfNode(ownerOf(step)) == NodeKind::Step && owner.command().makesIndividuals()
           && owner.hasAny({key::rel, key::rev}) && owner.has(key::selector) && owner[key::selector] != "."
           && drop.step(step).command() == commands::valueOf() && drop.step(step)[key::selector] == "."
           && !drop.step(step).hasAny({key::attribute, key::regexp, key::line});
}

void nameByOwnText(Drop &drop, const Path &step)
{
    const std::vector<Path> children = childrenOf(drop.scenario, step);
    const auto naming = std::ranges::find_if(children, [&](const Path &child) { return namesOwner(drop, child); });
    const std::string property = naming != children.end() ? drop.step(*naming).text(key::property)
                                                          : Terms(drop.scenario).compact(namingProperty(drop, step));
    if (naming == children.end())
        insertStep(drop.scenario, {step},
                   newStep(commands::valueOf(), {{key::property, property}, {key::selector, "."}}));
    // A part of a text has no link of its own.
    if (!drop.step(step)[key::about].is_string())
        drop.step(step).set(key::about, patternOfName(drop, step, property));
}

bool pickRecords(Drop &drop, const Path &step, NodeId node)
{
    const Document &document = drop.document();
    const SelectorFinder finder = drop.finderUnder(ownerOf(step));
    const bool isNested =
        commandAt(drop.scenario, step).makesIndividuals() && drop.step(step).hasAny({key::rel, key::rev});
    if (drop.isOnData())
        return pickDataRecords(drop, finder, step, node, isNested);
    const Item &context = finder.contextOf(node);
    Page &page = drop.tree->page();
    const NodeId element = document.isElement(node) ? node : document.parent(node);

    // A cell stands for its row, unless the row is the enclosing individual already.
    const NodeId cell = document.closest(element, {"td", "th"});
    const bool standsForRow = cell != noNode && isInColumn(page, cell) && covers(document, context, cell)
                              && document.parent(cell) >= context.contentBegin();
    if (isNested && !isCompound(document, node) && !standsForRow) {
        const NodeId holder = holderOfText(page, node, context);
        const auto selector = pickField(drop, finder, holder);
        return selector && pickIndividuals(drop, step, holder, *selector);
    }

    const auto records =
        covers(document, context, element) ? chooseRecords(drop, element, context) : Records{element, {element}};
    if (!records)
        return false;
    // A lone title stands for what the whole page is about.
    const bool isPage =
        !isNested && context.node == 0 && records->likes.size() == 1 && !isCompound(document, records->node);
    if (isPage)
        drop.setSelector(step, ".");
    else
        setRecords(drop, finder, step, *records);
    return true;
}

void forgetIdentityBy(Drop &drop, const Path &step)
{
    const StepEditor owner = drop.step(ownerOf(step));
    if (!drop.step(step).has(key::property)
        || !patternNames(owner.text(key::about), drop.step(step).text(key::property)))
        return;
    owner.remove({key::about});
    drop.dialogue.tell(
        Tr::tr("The records' IRIs were made of this value, and are made up now. Choose another identity."));
}

bool identifyBy(Drop &drop, const Path &step, NodeId node)
{
    const Path command = childPath(step, "about");
    const bool hasLink = !drop.isOnData() && leadsToAPage(drop.document(), linkOf(drop.document(), node));
    const SelectorFinder finder = drop.finderUnder(step);
    drop.step(step).set(key::about,
                        hasLink ? newStep(commands::valueOf(), {{key::type, "iri"}}) : newStep(commands::valueOf()));
    if (!pickValue(drop, finder, command, node))
        return false;
    if (drop.step(command).givesIris())
        return true;
    // Equal texts in two classes, such as the number 7, are two things.
    const Json encoded =
        newStep(commands::function(), {{key::name, "urlEncode"}, {key::params, Json::array({drop.at(command)})}});
    editable(drop.scenario, command) = newStep(
        commands::function(), {{key::name, "conc"}, {key::params, Json::array({folderOf(drop, step), encoded})}});
    return true;
}

} // namespace sowl
