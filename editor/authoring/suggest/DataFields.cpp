#include "editor/authoring/suggest/DataFields.h"

#include "crawler/base/Url.h"
#include "crawler/document/Text.h"
#include "editor/authoring/learner/Fields.h"
#include "editor/authoring/selectors/DataNodes.h"
#include "editor/authoring/selectors/DataPaths.h"
#include "ontology/Ascii.h"

#include <QFileInfo>
#include <QUrl>

#include <set>

namespace sowl {
namespace {

constexpr size_t mostLists = 20;
constexpr size_t mostFields = 200;
constexpr size_t mostRecords = 200;
constexpr size_t mostSiblings = 300;
constexpr size_t mostDepth = 8;

/// Calls `visit` on the elements under `parent`, and goes into those for which it says so.
void walk(const Document &document, NodeId parent, const std::function<bool(NodeId)> &visit, size_t depth = 0)
{
    std::map<std::string_view, size_t> counts;
    for (NodeId child = document.firstElement(parent); child != noNode; child = document.nextElement(child)) {
        if (++counts[document.name(child)] <= mostSiblings && visit(child) && depth < mostDepth)
            walk(document, child, visit, depth + 1);
    }
}

/// The values that an element has by itself.
Items valuesOf(const Page &page, NodeId element)
{
    const Document &document = page.document();
    Items values;
    for (uint32_t index = 0; page.kind() == DocumentKind::Xml && index < document.attributeCount(element); ++index) {
        const std::string_view name = document.attributeName(element, index);
        if (!isNamespaceDeclaration(name) && !name.starts_with("xsi:") && !name.starts_with("xml:"))
            values.push_back(Item::attribute(element, index));
    }
    if (isSingleValue(page, element))
        values.push_back({element});
    return values;
}

bool isThing(const Page &page, NodeId element)
{
    return !isSingleValue(page, element)
           || (page.document().firstChild(element) == noNode && valuesOf(page, element).size() > 2);
}

class FieldFinder
{
public:
    explicit FieldFinder(const SelectorFinder &records)
        : m_page(records.page()), m_document(m_page.document()), m_finder(m_page, sampleOf(records.contexts()))
    {
    }

    std::vector<FoundField> find()
    {
        const NodeId first = m_finder.contexts().front().node;
        if (m_page.kind() == DocumentKind::Sheets) {
            for (const SheetColumn &column : columnsOf(m_document, m_document.parent(first)))
                add({column.sample}, {m_document.parent(column.sample)});
        }
        for (const Item &context : m_page.kind() == DocumentKind::Sheets ? Items() : m_finder.contexts()) {
            if (m_page.kind() == DocumentKind::Json && isKeyedList(m_document, m_document.parent(first)) && first != 0)
                add(itemAt(m_document, context.node, "key"), context);
            const auto visit = [&](NodeId element) {
                for (const Item &value : valuesOf(m_page, element))
                    add(value, context);
                return !isSingleValue(m_page, element);
            };
            if (context.node == 0 || visit(context.node))
                walk(m_document, context.node, visit);
        }
        addRoles(m_document, m_fields);
        return std::move(m_fields);
    }

private:
    static Items sampleOf(const Items &contexts)
    {
        return {contexts.begin(), contexts.begin() + ptrdiff_t(std::min(contexts.size(), mostRecords))};
    }

    void add(const Item &value, const Item &context)
    {
        if (m_fields.size() == mostFields || textOf(m_document, value).empty())
            return;
        FoundField field{{.attribute = attributeNameOf(m_document, value)}, value.node};
        std::vector<std::string> names{nameOfData(m_page, value)};
        Reach reach = Reach::All;
        for (NodeId up = value.node; up != context.node && m_document.parent(up) != 0; up = m_document.parent(up)) {
            const bool isItem = isListed(m_page, up);
            const NodeId list = m_document.parent(up);
            const bool isOfPoint = m_document.is(up, "number") && m_document.attribute(list, "key") == "coordinates";
            const bool isOfTuple = m_document.is(list, "array") && (list == context.node || isOfPoint);
            const auto name = isItem && isNamedField(m_page, up, {}) ? nameAmongSiblings(m_page, up) : std::nullopt;
            if (name == value)
                return;
            if (name)
                names.push_back(textOf(m_document, *name));
            else if (isOfTuple)
                names.push_back(std::to_string(m_document.elementIndex(up) + 1));
            if (name || isOfTuple)
                reach = Reach::One;
            else
                field.isOfPart |= isItem && isThing(m_page, up);
            if (std::string own = nameOfData(m_page, {up}); !name && !contains(names, own))
                names.push_back(std::move(own));
        }
        field.selector = selectorInData(m_page, value.node, context, reach);
        if (!m_seen.insert(field.selector.dump() + field.attribute).second)
            return;
        readSamples(field, value);
        nameField(field, names);
        m_fields.push_back(std::move(field));
    }

    void readSamples(FoundField &field, const Item &model)
    {
        field.holdsAddress = isAddress(m_page, model);
        for (const Item &match : m_finder.allMatchesOf(field.selector)) {
            const Item value = itemAt(m_document, match.node, field.attribute);
            std::string text = value.kind == model.kind ? textOf(m_document, value) : std::string();
            if (text.empty() || field.samples.size() == mostRecords)
                continue;
            field.holdsAddress = field.holdsAddress && isAddress(m_page, value);
            field.samples.push_back(std::move(text));
        }
        if (field.samples.empty())
            field.samples.push_back(textOf(m_document, model));
    }

    /// `names` go from the value outwards.
    static void nameField(FoundField &field, std::vector<std::string> names)
    {
        std::erase(names, "");
        if (names.size() > 1)
            std::erase_if(names, [](const std::string &name) { return isOneOf(name, {"value", "field"}); });
        for (const std::string &name : names)
            field.name = field.name.empty() ? name : name + ' ' + field.name;
        field.hasCaption = !field.name.empty();
        if (field.hasCaption)
            field.hints.push_back({phraseOf(field.name), 1});
        // The name of a book's author is the author, and not the book's name.
        if (names.size() == 2 && isOneOf(toLower(names.front()), {"name", "title", "label", "href", "url"}))
            field.hints = {{phraseOf(names.back()), 0.9}};
    }

    Page &m_page;
    const Document &m_document;
    const SelectorFinder m_finder;
    std::set<std::string> m_seen;
    std::vector<FoundField> m_fields;
};

} // namespace

std::vector<std::optional<Records>> readingsOfData(Page &page, bool isCalled)
{
    const Document &document = page.document();
    std::set<std::string> seen;
    std::vector<std::pair<size_t, Records>> lists;
    walk(document, 0, [&](NodeId element) {
        if (lists.size() < mostLists && isThing(page, element) && isListed(page, element)
            && seen.insert(selectorInData(page, element, {}, Reach::All).dump()).second) {
            Records records{element, likesInData(page, element, {})};
            size_t size = 0;
            for (const NodeId like : records.likes)
                size += document.end(like) - like + document.attributeCount(like);
            // JSON:API sends along what the records refer to.
            const bool isAside = document.attribute(document.parent(element), "key") == "included";
            lists.emplace_back(isAside ? 0 : size, std::move(records));
        }
        return !isSingleValue(page, element) && (page.kind() != DocumentKind::Sheets || !document.is(element, "row"));
    });
    // A workbook's first sheet is its main one, however small.
    if (page.kind() != DocumentKind::Sheets)
        std::ranges::stable_sort(lists, std::greater(), &std::pair<size_t, Records>::first);
    const bool isOneThing = lists.empty() || 2 * lists.front().first < document.size()
                            || (isCalled && !isList(document, document.firstElement(0)));
    std::vector<std::optional<Records>> readings;
    for (auto &list : lists)
        readings.emplace_back(std::move(list.second));
    if (page.kind() != DocumentKind::Sheets || readings.empty())
        readings.insert(isOneThing && findDataNextLink({page, {}}) == noNode ? readings.begin() : readings.end(),
                        std::nullopt);
    return readings;
}

std::vector<FoundField> findDataFields(const SelectorFinder &records)
{
    const bool hasNoRows = records.page().kind() == DocumentKind::Sheets && records.contexts().front().node == 0;
    return hasNoRows ? std::vector<FoundField>() : FieldFinder(records).find();
}

std::vector<FoundField::Hint> classHintsOfData(const Page &page, const std::optional<Records> &records)
{
    const NodeId node = records ? records->node : page.document().firstElement(0);
    std::vector<FoundField::Hint> hints;
    for (const std::string &name : {node == noNode ? std::string() : nameOfData(page, {node}),
                                    QFileInfo(QUrl(toQt(page.url())).path()).baseName().toStdString()}) {
        Phrase phrase = phraseOf(name);
        std::erase_if(phrase, [](const std::string &word) {
            return std::ranges::any_of(word, isDigit)
                   || isOneOf(word, {"item", "data", "result", "row", "record", "entry", "sheet", "list", "value",
                                     "export", "index", "page", "api", "csv", "tsv"});
        });
        if (!phrase.empty())
            hints.push_back({std::move(phrase), hints.empty() ? 0.9 : 0.8});
    }
    return hints;
}

NodeId findDataDetailLink(Page &page, const std::vector<FoundField> &fields)
{
    for (const FoundField &field : fields) {
        const auto address = field.holdsAddress ? addressAt(page, field.node) : std::nullopt;
        if (!address || attributeNameOf(page.document(), *address) != field.attribute || field.isOfPart)
            continue;
        const Phrase name = phraseOf(field.name);
        const bool isOwn = !name.empty() && std::ranges::all_of(name, [](const std::string &word) {
            return isOneOf(word, {"url", "uri", "href", "link", "self", "detail", "id", "odkaz"});
        });
        const auto url = page.resolve(textOf(page.document(), *address));
        if (isOwn && url && originOf(*url) == originOf(page.url())
            && std::set(field.samples.begin(), field.samples.end()).size() == field.samples.size())
            return field.node;
    }
    return noNode;
}

NodeId findDataNextLink(const SelectorFinder &records)
{
    const Page &page = records.page();
    NodeId link = noNode;
    walk(page.document(), 0, [&](NodeId element) {
        if (link != noNode || page.kind() == DocumentKind::Sheets
            || std::ranges::binary_search(records.contexts(), Item{element}))
            return false;
        if (const auto address = addressAt(page, element); address && leadsToNextPage(page, *address))
            link = element;
        return true;
    });
    return link;
}

} // namespace sowl
