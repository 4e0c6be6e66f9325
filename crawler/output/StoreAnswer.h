#pragma once

#include <QString>

#include <string_view>

// What the body of a store's answer says, where its status misleads.
namespace sowl {

/// Who gave an answer whose status is a success.
enum class AnswerSource { Store, LogInPage, OtherPage };

AnswerSource sourceOfAnswer(std::string_view contentType, const QString &body);
/// Whether an error's text blames the triples, so that they would fail again.
bool blamesData(const QString &body);
/// The gist of an error or a page, as one line.
QString excerptOf(QString body);

} // namespace sowl
