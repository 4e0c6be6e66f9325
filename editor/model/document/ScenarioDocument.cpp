#include "editor/model/document/ScenarioDocument.h"

#include "crawler/base/Url.h"
#include "crawler/fingerprint/Fingerprint.h"
#include "crawler/scenario/ScenarioFile.h"
#include "editor/authoring/scenario/Renaming.h"
#include "editor/authoring/scenario/Tracing.h"

#include <QFileInfo>
#include <QUrl>

namespace sowl {
namespace {

/// The innermost part that holds all differences between two unequal values.
Path narrowestDifference(const Json &before, const Json &after, const Path &path = {})
{
    if (!before.is_structured() || before.type() != after.type() || before.size() != after.size())
        return path;
    std::optional<std::pair<Json::const_iterator, Json::const_iterator>> differing;
    for (auto old = before.begin(), now = after.begin(); old != before.end(); ++old, ++now) {
        if (before.is_object() && old.key() != now.key())
            return path;
        if (*old != *now && std::exchange(differing, std::pair(old, now)))
            return path;
    }
    const auto [old, now] = differing.value();
    return narrowestDifference(*old, *now,
                               before.is_object() ? childPath(path, old.key()) : childPath(path, old - before.begin()));
}

Json::json_pointer relative(const Path &path, const Path &ancestor)
{
    return Json::json_pointer(path.substr(ancestor.size()));
}

} // namespace

/// Keeps only the part that changed, so that a long history of a large scenario stays small.
class ScenarioDocument::Replacement : public QUndoCommand
{
public:
    struct State
    {
        Json value;
        Path selection;
    };

    Replacement(ScenarioDocument &document, const Json &after, const Path &selection, std::string series)
        : m_document(document), m_path(narrowestDifference(document.m_scenario, after)),
          m_before{valueAt(document.m_scenario, m_path), document.m_selection}, m_after{valueAt(after, m_path),
                                                                                        selection},
          m_series(std::move(series))
    {
    }

    void undo() override { m_document.put(m_path, m_before.value, m_before.selection); }
    void redo() override { m_document.put(m_path, m_after.value, m_after.selection); }
    int id() const override { return m_series.empty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand *command) override
    {
        const auto &later = static_cast<const Replacement &>(*command);
        if (later.m_series != m_series)
            return false;
        if (isWithin(later.m_path, m_path)) {
            m_after.value[relative(later.m_path, m_path)] = later.m_after.value;
        } else if (isWithin(m_path, later.m_path)) {
            Json before = later.m_before.value;
            before[relative(m_path, later.m_path)] = m_before.value;
            m_before.value = std::move(before);
            m_after.value = later.m_after.value;
            m_path = later.m_path;
        } else {
            return false;
        }
        m_after.selection = later.m_after.selection;
        setObsolete(m_before.value == m_after.value);
        return true;
    }

private:
    ScenarioDocument &m_document;
    Path m_path;
    State m_before;
    State m_after;
    std::string m_series;
};

const CompiledScenario &ScenarioDocument::compiled() const
{
    if (!m_compiled)
        m_compiled = std::make_shared<const CompiledScenario>(compileForEditing(m_scenario, m_fileName));
    return *m_compiled;
}

std::string ScenarioDocument::pageOfTemplate(const Path &path) const
{
    const std::string page = textOf(valueAt(m_scenario, path), "page");
    if (!page.empty())
        return resolveUrl(page, QUrl::fromLocalFile(m_fileName).toEncoded().toStdString()).value_or("");
    if (path != startTemplate(m_scenario))
        return {};
    const auto visits = extractStart(*compiled().plan).visits;
    return visits.empty() || visits.front().request.form ? std::string() : visits.front().request.url;
}

void ScenarioDocument::select(const Path &path)
{
    const Path node = nodeAround(m_scenario, path);
    if (std::exchange(m_selection, node) != node)
        emit selectionChanged();
}

void ScenarioDocument::edit(const QString &title, const Change &change, const std::string &series)
{
    Json after = m_scenario;
    Path selection;
    std::shared_ptr<const CompiledScenario> compiled;
    try {
        selection = change(after);
        after = normalised(after);
        if (series.empty() || series != m_series.first)
            m_series = {series, m_scenario};
        followPropertiesInPatterns(m_series.second, m_scenario, after);
        if (after != m_scenario) {
            compiled = std::make_shared<const CompiledScenario>(compileForEditing(after, m_fileName));
            fitEngines(after, *compiled->plan);
        }
    } catch (const Json::exception &) {
        emit editFailed(wrongFormMessage());
        return;
    }
    if (after == m_scenario)
        return select(selection);
    m_compiled = std::move(compiled);
    auto replacement = std::make_unique<Replacement>(*this, after, selection, series);
    replacement->setText(title);
    m_history.push(replacement.release());
}

void ScenarioDocument::amend(const QString &title, const std::function<void(Json &)> &change)
{
    edit(title, [&](Json &scenario) {
        change(scenario);
        return m_selection;
    });
}

void ScenarioDocument::compileAgain()
{
    m_compiled.reset();
    emit changed();
}

QString ScenarioDocument::wrongFormMessage()
{
    return tr("This part of the scenario has the wrong form; Problems says what to mend.");
}

void ScenarioDocument::put(const Path &path, const Json &value, const Path &selection)
{
    editable(m_scenario, path) = value;
    if (m_compiled && m_compiled->json != m_scenario)
        m_compiled.reset();
    const Path before = std::exchange(m_selection, nodeAround(m_scenario, selection));
    emit changed();
    if (before != m_selection)
        emit selectionChanged();
}

void ScenarioDocument::replace(Json scenario, const QString &fileName)
{
    m_history.clear();
    m_scenario = std::move(scenario);
    m_fileName = fileName;
    m_compiled.reset();
    m_selection = startTemplate(m_scenario).value_or(Path());
    emit fileNameChanged();
    emit changed();
    emit selectionChanged();
    emit replaced();
}

Failure ScenarioDocument::open(const QString &fileName)
{
    auto file = readScenario(fileName);
    if (!file)
        return file.error();
    replace(normalised(file->root), QFileInfo(fileName).absoluteFilePath());
    return {};
}

void ScenarioDocument::restore(Json scenario, const QString &fileName)
{
    replace(std::move(scenario), fileName);
    m_history.resetClean();
}

Failure ScenarioDocument::saveAs(const QString &fileName)
{
    const QString target = QFileInfo(fileName).absoluteFilePath();
    Json moved = m_scenario;
    relocate(moved, m_fileName, target);
    hashFingerprints(moved);
    if (auto failure = saveScenario(moved, target))
        return failure;
    const bool hasMoved = std::exchange(m_fileName, target) != target;
    m_compiled.reset();
    amend(hasMoved ? tr("Move the Scenario") : tr("Note What the Steps Find"),
          [&](Json &scenario) { scenario = moved; });
    m_history.setClean();
    emit fileNameChanged();
    emit saved();
    return {};
}

} // namespace sowl
