#pragma once

#include "crawler/output/OutputFile.h"
#include "crawler/query/sparql/QueryAnswer.h"

namespace sowl {

/// The result formats of SPARQL 1.1.
enum class AnswerFormat { Csv, Tsv, Json };

std::optional<AnswerFormat> answerFormatNamed(const QString &name);

/// Writes and commits. Triples are a table of three columns; in CSV, no text can be taken for a formula.
Failure writeAnswer(const QueryAnswer &answer, AnswerFormat format, OutputFile &file);

} // namespace sowl
