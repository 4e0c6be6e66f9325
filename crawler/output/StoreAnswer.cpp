#include "crawler/output/StoreAnswer.h"

#include "ontology/Ascii.h"

#include <QRegularExpression>

namespace sowl {
namespace {

constexpr qsizetype longestExcerpt = 300;
constexpr qsizetype longestReceipt = 2000;

QRegularExpression anyCase(const char *pattern)
{
    return QRegularExpression(QLatin1String(pattern), QRegularExpression::CaseInsensitiveOption);
}

bool isHtml(std::string_view contentType, const QString &body)
{
    static const QRegularExpression start = anyCase(R"(\A\x{FEFF}?\s*+<(!doctype\s+html|html|head|body|form)\b)");
    return toLower(contentType).find("html") != std::string::npos || body.contains(start);
}

/// Some stores confirm a write in a few lines of HTML. Those say that it worked, and offer nothing to do.
bool isReceipt(QString body)
{
    static const QRegularExpression control = anyCase(R"(<(form|input|button|script|i?frame)\b|=\W?refresh\b)");
    // A receipt may name a graph, whose IRI may hold any word.
    static const QRegularExpression tagOrIri = anyCase(R"(<[^<>]*+>|\b[a-z]++:[^\s<]++)");
    static const QRegularExpression success =
        anyCase(R"(\b(succe\w+|ok|done|created|updated|replaced|loaded|imported|inserted|deleted|mutationCount)\b)");
    static const QRegularExpression trouble =
        anyCase(R"(\b((log|sign)(ged|ed)?\W?(in|on|out)|not|error|fail\w*|denied|expired|maintenance|unavailable)\b)");
    if (body.size() > longestReceipt || body.contains(control))
        return false;
    body.replace(tagOrIri, " ");
    return body.contains(success) && !body.contains(trouble);
}

} // namespace

AnswerSource sourceOfAnswer(std::string_view contentType, const QString &body)
{
    static const QRegularExpression password = anyCase(R"(<input\b[^<>]*\btype\s*=\W*password\b)");
    if (body.trimmed().isEmpty() || !isHtml(contentType, body) || isReceipt(body))
        return AnswerSource::Store;
    return body.contains(password) ? AnswerSource::LogInPage : AnswerSource::OtherPage;
}

bool blamesData(const QString &body)
{
    // A full disk fails within the parser too.
    static const QRegularExpression javaFrame = anyCase(R"([\w.$]{1,200}+\(\w+\.java:\d+\))");
    // The last two are Virtuoso's: SQL states for bad data, and a bad geometry.
    static const QRegularExpression blame = anyCase(
        R"((?<!s)pars(e|ing)|syntax|malformed|not a valid|invalid (IRI|URI|literal|language)|(\[|\bat )line:? \d)"
        R"(|\bError (22\d{3}|37000)\b|\bRDFGE\b)");
    return QString(body).remove(javaFrame).contains(blame);
}

QString excerptOf(QString body)
{
    // Virtuoso puts the cause in `xmp`, and most other error pages in their title.
    static const QRegularExpression cause(QStringLiteral("<xmp>([^\\x00]*?)</xmp>"));
    static const QRegularExpression title(QStringLiteral("<title>([^<]*)</title>"));
    static const QRegularExpression controls(QStringLiteral(R"(\p{Cc})"));
    for (const QRegularExpression *part : {&cause, &title}) {
        if (const QRegularExpressionMatch match = part->match(body); match.hasMatch()) {
            body = match.captured(1);
            break;
        }
    }
    return body.replace(controls, " ").simplified().left(longestExcerpt);
}

} // namespace sowl
