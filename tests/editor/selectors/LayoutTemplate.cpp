#include "LayoutTemplate.h"

#include <QDate>
#include <QLocale>

#include <fstream>
#include <random>
#include <stdexcept>

namespace layouts {
namespace {

using Row = std::map<std::string, std::string>;
using Rows = std::vector<Row>;
using Lines = std::vector<std::string>;

constexpr size_t firstPageRows = 6;

std::string flag(bool isSet)
{
    return isSet ? "1" : "";
}

bool hasOption(const Layout &layout, std::string_view option)
{
    return std::ranges::find(layout.options, option) != layout.options.end();
}

std::string slugOf(std::string_view text)
{
    std::string slug;
    for (const char c : sowl::toQt(text).normalized(QString::NormalizationForm_D).toLower().toStdString()) {
        if (c == ' ')
            slug += '-';
        else if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9'))
            slug += c;
    }
    return slug;
}

std::string generatedName(std::string_view style, const std::string &seed)
{
    static const std::map<std::string_view, std::pair<std::string_view, size_t>> styles{
        {"module", {"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_", 5}},
        {"styled", {"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", 6}},
        {"emotion", {"abcdefghijklmnopqrstuvwxyz0123456789", 7}},
        {"hex", {"0123456789abcdef", 8}},
        {"abc", {"abcdefghijklmnopqrstuvwxyz", 3}},
        {"number", {"123456789", 3}},
    };
    const auto &[alphabet, length] = styles.at(style);
    std::mt19937 random(hashOf(seed));
    std::string name;
    while (name.size() < length)
        name += alphabet[random() % alphabet.size()];
    return name;
}

Rows readDataSet(const Layout &layout)
{
    const Lines lines = readLines("data/" + layout.dataSet + ".txt");
    const Lines columns = split(lines.at(0), '|');
    Rows rows;
    for (size_t line = 1; line < lines.size(); ++line) {
        const Lines cells = split(lines[line], '|');
        if (cells.size() != columns.size())
            throw std::runtime_error(layout.dataSet + ": wrong number of cells in " + lines[line]);
        Row &row = rows.emplace_back();
        for (size_t column = 0; column < columns.size(); ++column)
            row[columns[column]] = cells[column];
        row["id"] = std::to_string(1000 + hashOf(layout.name + cells[0]) % 9000);
        row["slug"] = slugOf(cells[0]);
        row["url"] = "/" + layout.dataSet + "/" + row["id"] + "-" + row["slug"];
        row["image"] = "/media/" + generatedName("hex", cells[0]) + ".jpg";
        row["extra"] = "R-" + generatedName("number", cells[0]) + "/" + std::to_string(line + 10);
    }
    return rows;
}

/// The field that a `?name` or `!name` line shows, else nothing.
std::string partName(const std::string &line)
{
    return line.starts_with('?') || line.starts_with('!') ? line.substr(1, line.find(' ') - 1) : "";
}

/// The fields that a site can do without: those with a line of their own, the record's name aside.
Lines dispensableFields(const Layout &layout)
{
    Lines names;
    for (const Field &field : layout.fields) {
        const auto showsIt = [&](const std::string &line) { return partName(line) == field.name; };
        if (field.name != "title" && field.name != "name" && std::ranges::any_of(layout.lines, showsIt))
            names.push_back(field.name);
    }
    return names;
}

Rows rowsOfPage(const Layout &layout, const Rows &data, int pageNumber)
{
    const uint32_t chance = hashOf(layout.name + " rows");
    const auto border = data.begin() + firstPageRows;
    Rows rows = pageNumber == 1 ? Rows(data.begin(), border) : Rows(border, data.end());
    std::rotate(rows.begin(), rows.begin() + ptrdiff_t(chance % rows.size()), rows.end());
    if (layout.isList) {
        rows.resize(rows.size() - (chance >> (8 + pageNumber)) % 2);
        return rows;
    }
    // The sample shows every field, and the second page lacks one if the data allow it.
    const auto suits = [&](const Row &row) {
        const auto isMissing = [&](const Field &field) { return row.at(field.name).empty(); };
        return std::ranges::count_if(layout.fields, isMissing) == pageNumber - 1;
    };
    const auto found = std::ranges::find_if(rows, suits);
    return {found == rows.end() ? rows.front() : *found};
}

/// Runs of equal length are permuted alike, which keeps headers over their columns.
void reorderParts(Lines &lines, uint32_t chance)
{
    const auto isPart = [](const std::string &line) { return !partName(line).empty() || line.starts_with("+ "); };
    for (auto first = lines.begin(); first != lines.end();) {
        first = std::find_if(first, lines.end(), isPart);
        const auto end = std::find_if_not(first, lines.end(), isPart);
        const auto count = end - first;
        if (count == 2)
            std::iter_swap(first, first + 1);
        else if (count > 2 && chance % 3 == 0)
            std::reverse(first + 1, end);
        else if (count > 2 && chance % 3 == 1)
            std::rotate(first + 1, end - 1, end);
        else if (count > 2)
            std::rotate(first, first + 1, first + 3);
        first = end;
    }
}

std::string joinTemplate(const Layout &layout, const Lines &lines)
{
    std::string text = hasOption(layout, "quirks") ? "" : "<!DOCTYPE html>";
    text += hasOption(layout, "cs") ? "<html lang=cs>" : "<html lang=en>";
    text += "<meta charset=utf-8>";
    const std::string lineEnd = hasOption(layout, "minified") ? "" : "\n";
    for (const std::string &line : lines) {
        if (line.starts_with('?'))
            text += "{?" + partName(line) + "}" + line.substr(line.find(' ') + 1) + lineEnd + "{/}";
        else if (line.starts_with('!') || line.starts_with("+ "))
            text += line.substr(line.find(' ') + 1) + lineEnd;
        else
            text += line + lineEnd;
    }
    return text;
}

class Filler
{
public:
    Filler(std::string build, int pageNumber, Rows others)
        : m_build(std::move(build)), m_pageNumber(pageNumber), m_others(std::move(others))
    {
    }

    /// `rows` is what `{#rows}` goes through: the page's records, or one group of them.
    std::string fill(std::string_view text, const Row &scope, const Rows &rows) const
    {
        std::string html;
        for (size_t open = text.find('{'); open != text.npos; open = text.find('{')) {
            html += text.substr(0, open);
            const size_t close = text.find('}', open);
            const std::string tag(text.substr(open + 1, close - open - 1));
            text.remove_prefix(close + 1);
            if (opensSection(tag.at(0))) {
                const size_t end = sectionEnd(text);
                html += section(tag, text.substr(0, end), scope, rows);
                text.remove_prefix(end + 3);
            } else {
                html += value(tag, scope);
            }
        }
        return html.append(text);
    }

private:
    static bool opensSection(char c) { return c == '#' || c == '?' || c == '^'; }

    static size_t sectionEnd(std::string_view text)
    {
        int depth = 1;
        for (size_t at = text.find('{'); at != text.npos; at = text.find('{', at + 1)) {
            depth += opensSection(text.at(at + 1)) ? 1 : text[at + 1] == '/' ? -1 : 0;
            if (depth == 0)
                return at;
        }
        throw std::runtime_error("a section is not closed");
    }

    static const std::string &lookUp(const Row &scope, const std::string &name)
    {
        const auto found = scope.find(name);
        if (found == scope.end())
            throw std::runtime_error("unknown name " + name);
        return found->second;
    }

    std::string value(const std::string &tag, const Row &scope) const
    {
        const Lines words = split(tag, ':');
        if (tag.starts_with('~'))
            return generatedName(words[0].substr(1), m_build + tag);
        const std::string &raw = lookUp(scope, words[0]);
        const std::string filter = words.size() > 1 ? words[1] : "";
        QString text = sowl::toQt(raw);
        if (filter == "slug")
            return slugOf(raw);
        if (!filter.empty())
            text = QLocale::c().toString(QDate::fromString(text, Qt::ISODate), sowl::toQt(filter));
        return text.replace(u';', QLatin1String(", ")).toHtmlEscaped().toStdString();
    }

    std::string section(const std::string &tag, std::string_view body, const Row &scope, const Rows &rows) const
    {
        const std::string name = tag.substr(1);
        if (tag[0] != '#')
            return lookUp(scope, name).empty() == (tag[0] == '^') ? fill(body, scope, rows) : "";
        if (name.starts_with("rows/") || name.starts_with("rows:"))
            return groups(name, body, scope, rows);

        const Rows items = name == "rows" ? rows : name == "others" ? m_others : itemsOf(name, scope);
        std::string html;
        for (size_t index = 0; index < items.size(); ++index) {
            Row inner = items[index];
            inner.insert({{"i", std::to_string(index)},
                          {"n", std::to_string(index + 1)},
                          {"first", flag(index == 0)},
                          {"more", flag(index + 1 < items.size())},
                          {"even", flag(index % 2 == 1)},
                          {"active", flag(int(index) + 1 == m_pageNumber)},
                          {"isNext", flag(int(index) == m_pageNumber)}});
            inner.insert(scope.begin(), scope.end());
            html += fill(body, inner, rows);
        }
        return html;
    }

    static Rows itemsOf(const std::string &name, const Row &scope)
    {
        Rows items;
        for (const std::string &item :
             name.starts_with('=') ? split(name.substr(1), '|') : split(lookUp(scope, name), ';'))
            items.push_back({{".", item}});
        return items;
    }

    std::string groups(const std::string &name, std::string_view body, Row scope, const Rows &rows) const
    {
        const std::string argument = name.substr(5);
        std::map<std::string, Rows> groups;
        for (size_t index = 0; index < rows.size(); ++index)
            groups[name[4] == ':' ? lookUp(rows[index], argument) : std::to_string(index / std::stoul(argument))]
                .push_back(rows[index]);
        std::string html;
        for (const auto &[key, members] : groups) {
            scope["group"] = key;
            scope["size"] = std::to_string(members.size());
            html += fill(body, scope, members);
        }
        return html;
    }

    std::string m_build;
    int m_pageNumber;
    Rows m_others;
};

void dropFields(const Layout &layout, Lines &lines, Rows &rows)
{
    Lines names = dispensableFields(layout);
    if (names.empty())
        return;
    std::rotate(names.begin(), names.begin() + ptrdiff_t(hashOf(layout.name + " gone") % names.size()), names.end());
    std::erase_if(lines, [&](const std::string &line) { return partName(line) == names[0]; });
    for (size_t row = 0; row < rows.size(); ++row) {
        rows[row][names[0]].clear();
        if (row % 2 == 0 && names.size() > 1)
            rows[row][names[1 + row / 2 % (names.size() - 1)]].clear();
    }
}

} // namespace

std::string fillTemplate(const Layout &layout, int pageNumber, const TemplateChanges &changes)
{
    const Rows data = readDataSet(layout);
    Rows rows = rowsOfPage(layout, data, pageNumber);
    for (size_t index = 0; index < rows.size(); ++index)
        rows[index]["rank"] = std::to_string(index + 1 + (pageNumber == 1 ? 0 : rowsOfPage(layout, data, 1).size()));

    Lines lines = layout.lines;
    if (!changes.hasNewField)
        std::erase_if(lines, [](const std::string &line) { return line.starts_with("+ "); });
    if (changes.isReordered)
        reorderParts(lines, hashOf(layout.name + " order"));
    if (changes.lacksFields)
        dropFields(layout, lines, rows);

    Row scope = layout.isList ? Row() : rows.front();
    scope.insert({{"page", std::to_string(pageNumber)},
                  {"nextPage", std::to_string(pageNumber + 1)},
                  {"p2", flag(pageNumber == 2)},
                  {"pages", "1;2;3;4"},
                  {"token", generatedName("hex", layout.name + std::to_string(pageNumber))}});
    const Rows others = pageNumber == 1 ? Rows(data.end() - 3, data.end()) : Rows(data.begin(), data.begin() + 4);
    const Filler filler(layout.name + (changes.isRebuilt ? " rebuilt" : ""), pageNumber, others);
    return filler.fill(joinTemplate(layout, lines), scope, rows);
}

uint32_t hashOf(std::string_view text)
{
    uint32_t hash = 2166136261U;
    for (const char c : text)
        hash = (hash ^ static_cast<unsigned char>(c)) * 16777619U;
    return hash ^ (hash >> 15);
}

std::vector<std::string> split(std::string_view text, char separator)
{
    std::vector<std::string> pieces;
    for (size_t start = 0; !text.empty() && start <= text.size();) {
        const size_t end = std::min(text.find(separator, start), text.size());
        pieces.emplace_back(text.substr(start, end - start));
        start = end + 1;
    }
    return pieces;
}

std::vector<std::string> readLines(const std::string &path)
{
    std::ifstream file(FIXTURES "/layouts/" + path);
    if (!file)
        throw std::runtime_error("cannot read " + path);
    std::vector<std::string> lines;
    for (std::string line; std::getline(file, line);)
        lines.push_back(line);
    return lines;
}

} // namespace layouts
