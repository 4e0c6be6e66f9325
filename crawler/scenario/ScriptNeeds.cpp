#include "crawler/scenario/ScriptNeeds.h"

#include "ontology/Result.h"

#include <QRegularExpression>

namespace sowl {
namespace {

QStringList capturesOf(const QRegularExpression &pattern, const QString &text)
{
    QStringList captures;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text))
        captures.append(match.captured(match.lastCapturedIndex()));
    return captures;
}

/// Without comments, strings and patterns, but with what template strings compute.
QString codeOf(const QString &body)
{
    static const QRegularExpression literal(
        R"((?s)//[^\n]*|/\*.*?\*/|(["'`])(?:\\.|(?!\1).)*+\1)"
        R"(|(?:[(,=:!&|?{};]|return)\s*\K/(?![/*])(?:\\.|\[(?:\\.|[^]])*+\]|[^/\n])++/\w*)");
    static const QRegularExpression hole(R"(\$\{([^}]*)\})");
    QString code;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : literal.globalMatch(body)) {
        code += body.mid(done, match.capturedStart() - done) + " 0 ";
        if (match.captured(1) == u'`')
            code += codeOf(capturesOf(hole, match.captured()).join(u';')) + u';';
        done = match.capturedEnd();
    }
    return code + body.mid(done);
}

} // namespace

ScriptNeeds needsOfScript(const std::string &body)
{
    constexpr const char *builtInWords =
        "value break case catch const continue default delete do else false finally for function if in instanceof let "
        "new null of return switch throw true try typeof undefined var void while Array BigInt Boolean Date Error "
        "Infinity Intl JSON Map Math NaN Number Object RangeError RegExp Set String TextDecoder TextEncoder TypeError "
        "URL URLSearchParams atob btoa console decodeURI decodeURIComponent encodeURI encodeURIComponent escape "
        "isFinite isNaN parseFloat parseInt unescape";
    static const QStringList builtIn = QString(builtInWords).split(u' ');
    static const QStringList ofPage{"elem", "elems", "document", "window", "location", "getComputedStyle"};
    // Neither a property, nor a key of an object.
    static const QRegularExpression name(R"([{,]\s*[\w$]+\s*:(*SKIP)(*FAIL)|(?<![\w$])(?<![^.]\.)([A-Za-z_$][\w$]*))");
    static const QRegularExpression declaration(
        R"(\b(?:var|let|const)\b\s*([\w$]+|[[{][^]}]*)|\b(?:function|catch)\b([^)]*)|(\([^()]*\)|[\w$]+)\s*=>)"
        R"(|(?<![\w$.])([\w$]+)\s*=(?![=>]))");

    const QString code = codeOf(toQt(body));
    const QStringList declared = capturesOf(name, capturesOf(declaration, code).join(u';'));
    ScriptNeeds needs = ScriptNeeds::Value;
    for (const QString &used : capturesOf(name, code)) {
        if (ofPage.contains(used) && (!declared.contains(used) || used.startsWith(u"elem")))
            return ScriptNeeds::Page;
        if (!builtIn.contains(used) && !declared.contains(used))
            needs = ScriptNeeds::MaybePage;
    }
    return needs;
}

} // namespace sowl
