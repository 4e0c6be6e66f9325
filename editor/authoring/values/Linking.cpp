#include "editor/authoring/values/Linking.h"

#include "crawler/base/Url.h"
#include "crawler/lookup/Reconciler.h"
#include "crawler/lookup/SheetFile.h"
#include "editor/authoring/scenario/Addresses.h"
#include "editor/authoring/scenario/Edits.h"
#include "editor/authoring/scenario/Shortened.h"
#include "editor/authoring/values/NearMatches.h"
#include "ontology/Iri.h"
#include "ontology/Ranges.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <set>

namespace sowl {
namespace {

std::string plainName(const QString &words)
{
    static const QRegularExpression others(QStringLiteral(R"([^\w]+)"), QRegularExpression::UseUnicodePropertiesOption);
    constexpr qsizetype longest = 30;
    const QString name = words.toLower().split(others, Qt::SkipEmptyParts).join(u'-').left(longest);
    return name.isEmpty() ? "links" : name.toStdString();
}

/// Its keys are the columns that hold the values. Its value is a column of IRIs, else the fullest of the others.
Result<NewLookUp> lookUpInSheet(const QString &fileName, const std::vector<std::string> &values)
{
    struct Column
    {
        std::string name;
        std::set<std::string> found;
        size_t filled = 0;
        size_t iris = 0;
    };
    const Result<SheetFile> sheet = SheetFile::read(fileName);
    if (!sheet)
        return sheet.error();
    const auto wanted = transformed<std::set<std::string>>(values, lookUpKeyOf);
    auto columns =
        transformed<std::vector<Column>>(sheet->columns(), [](const std::string &name) { return Column{name}; });
    sheet->forEachRow(sheet->columns(), [&](const SheetFile::Row &row) {
        for (size_t index = 0; index < row.size(); ++index) {
            columns[index].filled += row[index].empty() ? 0 : 1;
            columns[index].iris += isFullIri(row[index]) ? 1 : 0;
            if (std::string key = lookUpKeyOf(row[index]); wanted.contains(key))
                columns[index].found.insert(std::move(key));
        }
    });
    std::ranges::stable_sort(columns, std::greater(), [](const Column &column) { return column.found.size(); });
    if (columns.size() < 2)
        return Error{Tr::tr("it needs a column of keys and one of values, each under a header")};
    if (columns.front().found.empty())
        return Error{Tr::tr("none of its columns holds a value that this step finds on the open page")};
    const auto givesIris = [](const Column &column) { return 2 * column.iris > column.filled; };
    const Column &result = *std::ranges::max_element(columns.begin() + 1, columns.end(), {}, [&](const Column &column) {
        return std::tuple(givesIris(column), column.found.empty(), column.filled);
    });
    Json keys = Json::array();
    std::set<std::string> covered;
    for (const Column &column : columns) {
        const size_t before = covered.size();
        covered.insert(column.found.begin(), column.found.end());
        if (&column != &result && covered.size() > before)
            keys.push_back(column.name);
    }
    return NewLookUp{{}, {{"key", keys.size() == 1 ? keys.front() : keys}, {"value", result.name}}, givesIris(result)};
}

/// Namesakes differ only in the other cells of their rows.
void describeCandidates(const QString &fileName, std::vector<LinkRow> &rows)
{
    constexpr qsizetype longest = 80;
    std::multimap<std::string, LinkCandidate *> candidates;
    for (LinkRow &row : rows) {
        for (LinkCandidate &candidate : row.candidates)
            candidates.emplace(candidate.link, &candidate);
    }
    const Result<SheetFile> sheet = SheetFile::read(fileName);
    if (!sheet)
        return;
    sheet->forEachRow(sheet->columns(), [&](const SheetFile::Row &cells) {
        for (const std::string &cell : cells) {
            for (auto [entry, end] = candidates.equal_range(cell); entry != end; ++entry) {
                LinkCandidate &candidate = *entry->second;
                auto others = transformed<QStringList>(cells, toQt);
                if (others.removeAll(toQt(candidate.name)) == 0)
                    continue;
                others.removeIf([&](const QString &text) { return text.isEmpty() || text == toQt(cell); });
                candidate.description = shortened(others.join(", "), longest).toStdString();
            }
        }
    });
}

void askService(const LookUp &lookUp, LinkReview &review, const ReconciliationService::Fetch &fetch)
{
    Reconciler reconciler(fetch);
    for (const LinkRow &row : review.rows) {
        if (row.isOpen())
            reconciler.expect(lookUp, {row.value});
    }
    for (LinkRow &row : review.rows) {
        Result<LinkCandidates> candidates =
            row.isOpen() ? reconciler.candidatesFor(lookUp, row.value) : LinkCandidates();
        if (!candidates) {
            review.failure = Error{Tr::tr("the service failed: %1").arg(candidates.error().message)};
            continue;
        }
        row.candidates = std::move(*candidates);
        if (const std::vector<std::string_view> sure = sureLinksOf(row.candidates); !sure.empty()) {
            row.state = sure.size() == 1 ? LinkRow::State::Linked : LinkRow::State::Tied;
            row.link = sure.size() == 1 ? sure.front() : "";
        }
    }
    if (Failure failure = reconciler.record())
        review.failure = std::move(failure);
}

} // namespace

Result<NewLookUp> lookUpAt(const QUrl &url, const std::vector<std::string> &values, const QString &scenarioFile,
                           const ReconciliationService::Fetch &fetch)
{
    if (!url.isLocalFile()) {
        const std::string address = url.toEncoded(QUrl::RemoveUserInfo | QUrl::RemoveFragment).toStdString();
        const Result<ReconciliationService> service = ReconciliationService::open(address, fetch);
        if (!service)
            return Error{Tr::tr("%1. If it is a table or a code list, download it and drop the file")
                             .arg(service.error().message)};
        return NewLookUp{plainName(service->name.empty() ? url.host() : toQt(service->name)), {{"service", address}}};
    }
    const QString file = url.toLocalFile();
    const bool isSheet = isSheetFile(file);
    if (const Result<LookUpTable> table = isSheet ? LookUpTable() : tableOfRdf(file, {}); !table)
        return table.error();
    const Result<NewLookUp> columns = isSheet ? lookUpInSheet(file, values) : NewLookUp{{}, Json::object()};
    if (!columns)
        return columns.error();
    NewLookUp made{
        plainName(QFileInfo(file).baseName()), {{"location", locationOfUrl(url, scenarioFile)}}, columns->givesIris};
    made.entry.update(columns->entry);
    return made;
}

void addDecisions(Json &scenario, const std::string &lookUp, const QString &scenarioFile)
{
    Json &entry = editable(scenario, childPath("/lookups", lookUp));
    if (!entry.contains("decisions") && !scenarioFile.isEmpty())
        entry["decisions"] =
            QFileInfo(scenarioFile).completeBaseName().toStdString() + '-' + plainName(toQt(lookUp)) + ".decisions.csv";
}

void linkStep(Json &scenario, const Path &step, const NewLookUp &lookUp, const QString &scenarioFile)
{
    const auto isTaken = [&](const std::string &name) {
        Json present = member(member(scenario, "lookups"), name);
        if (present.is_object())
            present.erase("decisions");
        return !present.is_null() && present != lookUp.entry;
    };
    std::string name = lookUp.name;
    for (int number = 2; isTaken(name); ++number)
        name = lookUp.name + '-' + std::to_string(number);
    if (Json &entry = editable(scenario, childPath("/lookups", name)); entry.is_null())
        entry = lookUp.entry;
    addDecisions(scenario, name, scenarioFile);
    const StepEditor editor(scenario, step);
    editor.set(key::lookUp, name);
    editor.setType(lookUp.givesIris ? "iri" : "");
}

void LinkRow::settle(const LookUp &lookUp)
{
    const std::vector<std::string_view> found = lookUp.find(value);
    link = found.size() == 1 ? found.front() : "";
    if (found.size() != 1)
        state = found.empty() ? State::Missed : State::Tied;
    else if (link.empty())
        state = State::LeftOut;
    else
        state = lookUp.decisions && !lookUp.decisions->entries.find(value).empty() ? State::Chosen : State::Linked;
}

LinkReview reviewLinks(const LookUp &lookUp, const std::map<std::string, size_t> &counts,
                       const ReconciliationService::Fetch &fetch, const std::atomic<bool> &stop)
{
    LinkReview review;
    std::map<std::string, size_t> places;
    for (const auto &[value, count] : counts) {
        const auto [place, isNew] = places.try_emplace(lookUpKeyOf(value), review.rows.size());
        if (isNew)
            review.rows.emplace_back(LinkRow{value}).settle(lookUp);
        review.rows[place->second].count += count;
    }
    if (lookUp.table) {
        std::vector<LinkCandidates> near = nearMatchesIn(
            lookUp.table->entries, transformed<std::vector<std::string>>(review.rows, &LinkRow::value), stop);
        for (size_t index = 0; index < near.size(); ++index)
            review.rows[index].candidates = std::move(near[index]);
        if (!lookUp.givesIris)
            describeCandidates(lookUp.file, review.rows);
    } else {
        askService(lookUp, review, fetch);
    }
    std::ranges::stable_sort(review.rows, std::greater(),
                             [](const LinkRow &row) { return std::pair(row.isOpen(), row.count); });
    return review;
}

} // namespace sowl
