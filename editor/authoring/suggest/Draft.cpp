#include "editor/authoring/suggest/Draft.h"

#include "crawler/base/Strings.h"
#include "crawler/document/CsvParser.h"
#include "crawler/document/Forms.h"
#include "editor/authoring/drops/LinkPicking.h"
#include "editor/authoring/suggest/Suggestion.h"
#include "ontology/Ascii.h"
#include "ontology/Utf8.h"

namespace sowl {
namespace {

constexpr size_t mostExamples = 50;
constexpr size_t mostExampleFields = 100;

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
    if (std::ranges::none_of(mapping.rows, &Mapping::Row::isWanted))
        return Error{Tr::tr("no values were found on the page; if its scripts make them, use the editor")};
    mapping.turnsPages = mapping.nextLink == noNode || destinationOf(drop, mapping.nextLink)
                         || senderAt(drop.document(), mapping.nextLink) != noNode;
    Suggestion suggestion(std::move(drop), start, std::move(mapping));
    if (const Suggestion::Reader read = suggestion.readerOfOtherPages(); read && request.load)
        suggestion.takeOtherPages(read(request.load));
    suggestion.mapping.followsLink = suggestion.detail.has_value();
    Suggestion::Outcome outcome = suggestion.outcome(true);
    if (!outcome.detailTemplate.empty())
        draft.pages[outcome.detailTemplate] = suggestion.detailPage();
    draft.remarks += outcome.remarks;
    draft.scenario = std::move(outcome.scenario);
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
