#include "editor/authoring/suggest/Draft.h"

#include "crawler/base/Strings.h"
#include "crawler/document/CsvParser.h"
#include "editor/authoring/drops/LinkPicking.h"
#include "editor/authoring/repair/Fingerprints.h"
#include "editor/authoring/suggest/MappingSteps.h"
#include "ontology/Ascii.h"
#include "ontology/Utf8.h"

namespace sowl {
namespace {

constexpr size_t mostExamples = 50;
constexpr size_t mostExampleFields = 100;

void addSteps(Drop &drop, const Path &templatePath, Mapping mapping, QStringList &remarks)
{
    if (!drop.sisters.empty())
        confirmMapping(drop, mapping);
    remarks += remarksOn(drop, mapping);
    applyMapping(drop, templatePath, mapping);
    addFingerprints(drop.scenario, templatePath, drop.tree->page(), drop.sisters);
}

Texts detailAddressesOf(const Drop &drop, const Mapping &mapping)
{
    Texts addresses;
    for (const std::string &link : mapping.detailAddresses) {
        if (const std::optional<std::string> address = drop.tree->page().resolve(link))
            addresses.push_back(*address);
    }
    return addresses;
}

} // namespace

Result<Draft> draftScenario(const DraftRequest &request, const std::shared_ptr<Page> &page)
{
    const Path start = "/templates/0";
    if (page->kind() == DocumentKind::Other)
        return Error{Tr::tr("this document has no parts to make steps of")};
    if (request.examples && page->kind() != DocumentKind::Html)
        return Error{Tr::tr("examples are for web pages; the fields of a sheet, JSON or XML are found by their names")};
    Drop drop{request.scenario, request.vocabulary, {}, PageTree(page)};
    setKey(drop.scenario, start, "engine", "static");
    Draft draft{.pages = {{start, page}}};
    Mapping mapping;
    if (request.examples) {
        const Result<Lesson> lesson = learnFromExamples(Survey(drop.tree->page()), *request.examples);
        if (!lesson)
            return lesson.error();
        mapping = mappingOfLesson(drop, *lesson);
        draft.unexplained = lesson->unexplained;
        if (const Texts &texts = lesson->leftOut; !texts.empty())
            draft.remarks += Tr::tr("Left out, since they lack the examples' texts: %n item(s), such as %1.", nullptr,
                                    int(texts.size()))
                                 .arg(quote(texts.back()));
    } else {
        mapping = suggestMapping(drop, start, readingsOfPage(drop, start).front());
    }
    const std::optional<std::string> next = destinationOf(drop, mapping.nextLink);
    mapping.turnsPages = next.has_value();
    if (next && request.load)
        drop.sisters = readSome({*next}, request.load);
    if (std::ranges::none_of(mapping.rows, &Mapping::Row::isWanted))
        return Error{Tr::tr("no values were found on the page; if its scripts make them, use the editor")};

    SisterPages details = request.load ? readSome(detailAddressesOf(drop, mapping), request.load) : SisterPages();
    mapping.followsLink = !details.empty();
    addSteps(drop, start, mapping, draft.remarks);
    if (mapping.followsLink) {
        const Path detail = childrenOf(drop.scenario, {}).back();
        setKey(drop.scenario, detail, "engine", "static");
        drop.tree = PageTree(details.front());
        draft.pages[detail] = details.front();
        drop.sisters = {details.begin() + 1, details.end()};
        addSteps(drop, detail, suggestMapping(drop, detail, std::nullopt), draft.remarks);
    }
    draft.scenario = std::move(drop.scenario);
    return draft;
}

Result<ExampleTable> readExamples(const QByteArray &bytes)
{
    const Result<std::string> text = decodeTextFile(bytes);
    const Result<Sheet> sheet = text ? parseCsv(*text, "text/csv") : text.error();
    if (!sheet)
        return sheet.error();
    if (sheet->rows.size() < 2)
        return Error{Tr::tr("it needs a row with the names of the properties, and a row for each example")};
    if (sheet->rows.size() > mostExamples + 1 || sheet->rows.front().cells.size() > mostExampleFields)
        return Error{
            Tr::tr("it may have at most %1 examples of %2 properties").arg(mostExamples).arg(mostExampleFields)};
    ExampleTable table;
    std::map<uint32_t, size_t> fieldOfColumn;
    for (const Sheet::Cell &cell : sheet->rows.front().cells) {
        if (contains(table.names, simplified(cell.text)))
            return Error{Tr::tr("two columns are named %1").arg(quote(cell.text)), int(sheet->rows.front().number)};
        fieldOfColumn[cell.column] = table.names.size();
        table.names.push_back(simplified(cell.text));
    }
    std::vector<bool> isGiven(table.names.size());
    for (const Sheet::Row &row : std::span(sheet->rows).subspan(1)) {
        Texts values(table.names.size());
        for (const Sheet::Cell &cell : row.cells) {
            const auto field = fieldOfColumn.find(cell.column);
            if (field == fieldOfColumn.end())
                return Error{Tr::tr("%1 stands under no name; the first row must have the names, and a value with a "
                                    "comma needs quotes")
                                 .arg(quote(cell.text)),
                             int(row.number)};
            values[field->second] = trimmed(cell.text);
            isGiven[field->second] = true;
        }
        table.rows.push_back(std::move(values));
    }
    if (const auto lacking = std::ranges::find(isGiven, false); lacking != isGiven.end())
        return Error{Tr::tr("no row has an example of %1").arg(quote(table.names[size_t(lacking - isGiven.begin())]))};
    return table;
}

} // namespace sowl
