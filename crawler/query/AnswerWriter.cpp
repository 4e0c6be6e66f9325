#include "crawler/query/AnswerWriter.h"

#include "crawler/base/FormulaGuard.h"
#include "ontology/Ranges.h"
#include "ontology/jsonld/Value.h"

namespace sowl {
namespace {

using jsonld::jsonString;

std::string csvCell(const Term &term)
{
    const std::string text = term.isBlank() ? "_:" + term.text : guardedAgainstFormulas(toQt(term.text)).toStdString();
    if (text.find_first_of(",;\"\t\r\n") == std::string::npos)
        return text;
    return '"' + QByteArray::fromStdString(text).replace('"', "\"\"").toStdString() + '"';
}

/// As in Turtle, whose escapes include JSON's.
std::string tsvCell(const Term &term)
{
    if (!term.isLiteral())
        return term.isIri() ? '<' + term.text + '>' : "_:" + term.text;
    if (!term.language.empty())
        return jsonString(term.text) + '@' + term.language;
    return jsonString(term.text) + (term.datatype.empty() ? "" : "^^<" + term.datatype + '>');
}

std::string jsonCell(const Term &term)
{
    const std::string typeOfNode = term.isIri() ? "uri" : "bnode";
    const std::string type = term.isLiteral() ? "literal" : typeOfNode;
    std::string out = R"({"type": ")" + type + R"(", "value": )" + jsonString(term.text);
    if (!term.language.empty())
        out += R"(, "xml:lang": )" + jsonString(term.language);
    if (!term.datatype.empty())
        out += R"(, "datatype": )" + jsonString(term.datatype);
    return out + '}';
}

using Texts = std::vector<std::string>;

std::string joined(const std::vector<std::string> &parts, std::string_view separator)
{
    std::string out;
    for (const std::string &part : parts)
        out.append(&part == parts.data() ? "" : separator).append(part);
    return out;
}

Failure writeJson(const QueryAnswer &answer, const QStringList &variables, OutputFile &file)
{
    const auto names =
        transformed<Texts>(variables, [](const QString &name) { return jsonString(name.toStdString()); });
    std::string out = R"({"head": {"vars": [)" + joined(names, ", ") + R"(]}, "results": {"bindings": [)";
    for (const char *separator = "\n"; const QueryAnswer::Row &row : answer.rows) {
        std::vector<std::string> cells;
        for (size_t column = 0; column < row.size(); ++column) {
            if (row[column])
                cells.push_back(names[column] + ": " + jsonCell(*row[column]));
        }
        out += std::exchange(separator, ",\n") + ("  {" + joined(cells, ", ") + '}');
        if (Failure failure = file.drain(out))
            return failure;
    }
    return file.commit(out + "\n]}}\n");
}

Failure writeTable(const QueryAnswer &answer, const QStringList &variables, bool isCsv, OutputFile &file)
{
    const auto cellOf = isCsv ? csvCell : tsvCell;
    const auto lineOf = [isCsv](const std::vector<std::string> &cells) {
        return isCsv ? joined(cells, ",") + "\r\n" : joined(cells, "\t") + '\n';
    };
    const auto titleOf = [=](const QString &variable) { return (isCsv ? "" : "?") + variable.toStdString(); };
    std::string out = lineOf(transformed<Texts>(variables, titleOf));
    for (const QueryAnswer::Row &row : answer.rows) {
        out += lineOf(transformed<Texts>(row, [&](const auto &term) { return term ? cellOf(*term) : ""; }));
        if (Failure failure = file.drain(out))
            return failure;
    }
    return file.commit(out);
}

} // namespace

std::optional<AnswerFormat> answerFormatNamed(const QString &name)
{
    const qsizetype index = QStringList{"csv", "tsv", "json"}.indexOf(name); // In the order of the enumeration.
    return index < 0 ? std::nullopt : std::optional(AnswerFormat(index));
}

Failure writeAnswer(const QueryAnswer &answer, AnswerFormat format, OutputFile &file)
{
    const bool isJson = format == AnswerFormat::Json;
    if (answer.kind == QueryAnswer::Kind::Truth) {
        const std::string truth = answer.isTrue ? "true" : "false";
        return file.commit(isJson ? R"({"head": {}, "boolean": )" + truth + "}\n" : truth + '\n');
    }

    const bool areTriples = answer.kind == QueryAnswer::Kind::Triples;
    const QStringList variables = areTriples ? QStringList{"subject", "predicate", "object"} : answer.variables;
    return isJson ? writeJson(answer, variables, file)
                  : writeTable(answer, variables, format == AnswerFormat::Csv, file);
}

} // namespace sowl
