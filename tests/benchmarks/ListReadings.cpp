// What fit-lists needs of the learner. It requests nothing.
//
//     ListReadings PAGE.html          prints each way to read the page, with its features and its records
//     ListReadings                    does so for each layout that may be tuned on, with the true records
//     ListReadings PAGE.html N FILE   writes the scenario that a draft makes of reading N

#include "crawler/document/Text.h"
#include "crawler/scenario/ScenarioFile.h"
#include "editor/authoring/learner/Readings.h"
#include "editor/authoring/scenario/Edits.h"
#include "editor/authoring/suggest/MappingSteps.h"
#include "tests/editor/selectors/Layouts.h"

#include <QFile>
#include <QUrl>

#include <iostream>

using namespace sowl;

namespace {

std::vector<PageReading> readingsOf(Page &page)
{
    const Survey survey(page);
    return rankReadings(survey, findRepeats(survey, {}));
}

std::string textWithLinks(const Document &document, const Item &record)
{
    std::string content = textOf(document, record);
    for (NodeId node = record.node; node < record.contentEnd(document); ++node)
        content.append("\n").append(document.attribute(node, "href").value_or(""));
    return content;
}

void print(Page &page, Json described = {})
{
    for (const PageReading &reading : readingsOf(page)) {
        Json records = Json::array();
        for (const Item &record : reading.records ? reading.items : Items())
            records.push_back(textWithLinks(page.document(), record));
        described["readings"].push_back({{"features", reading.features}, {"records", records}});
    }
    std::cout << described.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
}

void printLayouts()
{
    for (const layouts::Layout &layout : layouts::all()) {
        if (layout.isUnseen)
            continue;
        const layouts::ExtractorInput input = layouts::render(layout, 1);
        Json records = Json::array();
        for (const layouts::Record &record : input.records) {
            Json &values = records.emplace_back(Json::object());
            for (const auto &[name, truths] : record.values) {
                if (!truths.empty())
                    values[name] = truths.back().value;
            }
        }
        print(*input.page, {{"name", layout.name}, {"kind", layout.isList ? "list" : "detail"}, {"records", records}});
    }
}

Failure writeDraft(const std::shared_ptr<Page> &page, size_t reading, const QString &fileName)
{
    const Path start = "/templates/0";
    const Vocabulary none;
    Drop drop{newScenario(), none, {}, PageTree(page)};
    suggestStart(drop.scenario, page->url());
    Mapping mapping = suggestMapping(drop, start, readingsOf(*page).at(reading).records);
    mapping.followsLink = mapping.turnsPages = false;
    applyMapping(drop, start, mapping);
    return saveScenario(drop.scenario, fileName);
}

Failure run(const QStringList &arguments)
{
    if (arguments.isEmpty()) {
        printLayouts();
        return {};
    }
    QFile file(arguments.front());
    if (!file.open(QIODevice::ReadOnly))
        return Error{file.errorString()};
    Result<Page> page = Page::parse(file.readAll().toStdString(), "text/html",
                                    QUrl::fromLocalFile(file.fileName()).toEncoded().toStdString(), {});
    if (!page)
        return page.error();
    if (arguments.size() == 3)
        return writeDraft(std::make_shared<Page>(std::move(*page)), arguments[1].toUInt(), arguments[2]);
    print(*page);
    return {};
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const Failure failure = run(QCoreApplication::arguments().mid(1));
    if (failure)
        std::cerr << failure->message.toStdString() << '\n';
    return failure ? 1 : 0;
}
