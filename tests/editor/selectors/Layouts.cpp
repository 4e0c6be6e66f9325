#include "Layouts.h"

#include "LayoutTemplate.h"
#include "Redesigns.h"

#include <QDir>
#include <QRegularExpression>

#include <set>
#include <stdexcept>

namespace layouts {
namespace {

Layout readLayout(const QFileInfo &file, bool isUnseen)
{
    Layout layout{file.completeBaseName().toStdString(), false, isUnseen};
    layout.lines = readLines((isUnseen ? "unseen/" : "") + file.fileName().toStdString());
    layout.options = split(layout.lines.at(0), ' ');
    layout.dataSet = layout.options.at(0);
    layout.lines.erase(layout.lines.begin());
    layout.options.erase(layout.options.begin());

    static const QRegularExpression marker(QStringLiteral(" %=([\\w@*,-]+)"));
    std::set<std::string> names;
    for (const std::string &line : layout.lines) {
        layout.isList |= line.find(" %row") != line.npos || line.find(" %run") != line.npos;
        for (auto matches = marker.globalMatch(sowl::toQt(line)); matches.hasNext();) {
            for (const Field &field : fieldsIn(matches.next().captured(1).toStdString())) {
                if (names.insert(field.name).second)
                    layout.fields.push_back(field);
            }
        }
    }
    return layout;
}

std::set<std::string_view> stepsOf(const Layout &layout, std::string_view redesign)
{
    if (!redesign.empty() && std::ranges::find(redesignNames(), redesign) == redesignNames().end())
        throw std::runtime_error("unknown redesign");
    if (redesign != "whole")
        return {redesign};
    static constexpr std::array extras{"new-field", "tags", "reworded"};
    return {"wrappers", "rebuild", "theme", "reordered", "banners", extras[hashOf(layout.name) % extras.size()]};
}

ExtractorInput build(const Layout &layout, int pageNumber, std::string_view redesign)
{
    const auto steps = stepsOf(layout, redesign);
    const std::string marked = fillTemplate(layout, pageNumber,
                                            {.isRebuilt = steps.contains("rebuild"),
                                             .isReordered = steps.contains("reordered"),
                                             .lacksFields = steps.contains("missing"),
                                             .hasNewField = steps.contains("new-field")});
    Node html = parseTree(marked);
    Node &body = html.children.back();
    if (steps.contains("reworded"))
        rewordLabels(body);
    if (steps.contains("tags"))
        changeTags(body, layout.name);
    if (steps.contains("wrappers"))
        addWrappers(body, layout.name);
    if (steps.contains("theme"))
        renameClassesAndIds(body, layout.name);
    if (steps.contains("banners"))
        insertBanners(body, layout.name);

    const std::string place = (layout.isList ? "list?page=" : "item/") + std::to_string(pageNumber);
    return specimenOf(html, layout, marked.starts_with("<!DOCTYPE"), "https://site.example/" + place);
}

} // namespace

std::vector<Layout> all()
{
    std::vector<Layout> layouts;
    for (const bool isUnseen : {false, true}) {
        const QDir folder(QString::fromUtf8(isUnseen ? FIXTURES "/layouts/unseen" : FIXTURES "/layouts"));
        for (const QFileInfo &file : folder.entryInfoList({QStringLiteral("*.layout")}, QDir::Files, QDir::Name))
            layouts.push_back(readLayout(file, isUnseen));
    }
    return layouts;
}

const std::vector<std::string> &redesignNames()
{
    static const std::vector<std::string> names{"wrappers", "rebuild",   "theme", "reordered", "banners",
                                                "missing",  "new-field", "tags",  "reworded",  "whole"};
    return names;
}

ExtractorInput render(const Layout &layout, int pageNumber, std::string_view redesign)
try {
    ExtractorInput input = build(layout, pageNumber, redesign);
    input.isChanged = redesign.empty() || input.html != build(layout, pageNumber, {}).html;
    return input;
} catch (const std::exception &error) {
    throw std::runtime_error(layout.name + ", page " + std::to_string(pageNumber) + " " + std::string(redesign) + ": "
                             + error.what());
}

} // namespace layouts
