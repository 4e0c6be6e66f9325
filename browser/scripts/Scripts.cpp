#include "browser/scripts/Scripts.h"

#include <QFile>

// A static library's resources are linked only if something names them, outside any namespace.
static void linkScripts()
{
    Q_INIT_RESOURCE(scripts);
}

namespace sowl {

QString sourceOfScripts(std::initializer_list<const char *> names)
{
    linkScripts();
    QByteArray source;
    for (const char *name : names) {
        QFile file(QStringLiteral(":/%1.js").arg(QLatin1String(name)));
        if (file.open(QIODevice::ReadOnly))
            source += file.readAll() + '\n';
    }
    return QString::fromUtf8(source);
}

QString spellCall(std::string_view function, const Json &parameters)
{
    const std::string arguments =
        Json::array({function, parameters}).dump(-1, ' ', true, Json::error_handler_t::replace);
    return toQt("globalThis.sowl?.answer?.(..." + arguments + ")");
}

Json parseAnswer(const QString &answer)
{
    Json parsed = Json::parse(answer.toStdString(), nullptr, false);
    return parsed.is_discarded() ? Json() : std::move(parsed);
}

} // namespace sowl
