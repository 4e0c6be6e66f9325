#include "editor/model/ontology/Lov.h"

#include "crawler/base/Url.h"
#include "editor/authoring/ontology/WebRequest.h"
#include "ontology/Iri.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace sowl {
namespace {

constexpr qint64 mostAnswerBytes = 8 << 20;

/// Older servers give `"a.b": [value]` where newer ones give `"a": {"b": value}`.
QJsonValue fieldOf(const QJsonObject &result, const QString &name)
{
    const QJsonValue value =
        result.contains(name) ? result[name] : result[name.section(u'.', 0, 0)][name.section(u'.', 1)];
    return value.isArray() ? value[0] : value;
}

/// The longest passage that matched, since the shorter ones repeat the name.
QString excerptOf(const QJsonObject &highlight)
{
    static const QRegularExpression marks("</?(b|em)>");
    QString longest;
    for (const QString &key : highlight.keys()) {
        const QString passage = fieldOf(highlight, key).toString().remove(marks).simplified();
        if (!key.startsWith(u"vocabulary") && passage.size() > longest.size())
            longest = passage;
    }
    return longest;
}

LovTerm termOfResult(const QJsonObject &result)
{
    LovTerm term{
        fieldOf(result, "uri").toString().toStdString(), fieldOf(result, "vocabulary.prefix").toString().toStdString(),
        fieldOf(result, "prefixedName").toString(),      fieldOf(result, "type").toString(),
        excerptOf(result["highlight"].toObject()),       fieldOf(result, "metrics.reusedByDatasets").toInteger()};
    if (term.prefix.empty())
        term.prefix = term.name.section(u':', 0, 0).toStdString();
    if (term.name.isEmpty())
        term.name = toQt(term.iri);
    return term;
}

Error notLov()
{
    return {Tr::tr("the answer is not one of Linked Open Vocabularies; check the service's address")};
}

QString newestFileOf(const QJsonArray &versions)
{
    std::pair<QString, QString> newest;
    for (const QJsonValue version : versions) {
        if (const QString file = version["fileURL"].toString(); !file.isEmpty())
            newest = std::max(newest, std::pair(version["issued"].toString(), file));
    }
    return newest.second;
}

} // namespace

std::string LovTerm::space() const
{
    const std::string local = name.section(u':', 1).toStdString();
    const bool isPrefixed = !local.empty() && !local.starts_with("//") && iri.ends_with(local);
    return isPrefixed ? iri.substr(0, iri.size() - local.size()) : std::string(namespaceOf(iri));
}

QStringList Lov::usualAddresses()
{
    return {"https://lov.linkeddata.es/dataset/api/v2/", "https://lov.linkeddata.es/dataset/lov/api/v2/"};
}

void Lov::setAddress(const QString &typed)
{
    static const QRegularExpression ending("(/term/search)?/*$");
    m_address = QUrl::fromUserInput(typed.trimmed()).adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment);
    m_address.setPath(m_address.path().remove(ending) + u'/');
}

void Lov::get(const QString &function, const Parameters &parameters,
              const std::function<void(const Result<QJsonObject> &)> &done)
{
    // QUrlQuery would leave a `+`, which servers read as a space.
    QStringList pairs;
    for (const auto &[name, value] : parameters) {
        if (!value.isEmpty())
            pairs.append(name + u'=' + QUrl::toPercentEncoding(value));
    }
    QUrl url = m_address.resolved(QUrl(function));
    const QString place = url.toDisplayString();
    url.setQuery(pairs.join(u'&'));
    const WebRequest request{url, {"Accept: application/json"}, mostAnswerBytes};
    m_jobs.start(std::bind_front(getFromWeb, request), [done, place](const Result<WebAnswer> &answer) {
        if (!answer)
            return done(Error{answer.error().in(place)});
        const QJsonDocument json = QJsonDocument::fromJson(answer->body);
        done(json.isObject() ? Result<QJsonObject>(json.object()) : notLov());
    });
}

void Lov::search(const QString &words, const QString &kind, int page,
                 const std::function<void(const Result<LovPage> &)> &done)
{
    const Parameters parameters{
        {"q", words}, {"type", kind}, {"page_size", QString::number(pageSize)}, {"page", QString::number(page)}};
    get("term/search", parameters, [done](const Result<QJsonObject> &answer) {
        if (!answer || !answer->value("results").isArray())
            return done(answer ? notLov() : answer.error());
        LovPage found{.total = answer->value("total_results").toInteger()};
        for (const QJsonValue result : answer->value("results").toArray()) {
            if (LovTerm term = termOfResult(result.toObject()); isFullIri(term.iri) && found.terms.size() < pageSize)
                found.terms.push_back(std::move(term));
        }
        done(std::move(found));
    });
}

void Lov::locate(const LovTerm &term, const std::function<void(const WantedVocabulary &)> &done)
{
    get("vocabulary/info", {{"vocab", toQt(term.prefix)}}, [term, done](const Result<QJsonObject> &answer) {
        const QJsonObject info = answer ? *answer : QJsonObject();
        WantedVocabulary wanted{term.prefix, term.space()};
        for (const QString &address :
             {newestFileOf(info["versions"].toArray()), info["uri"].toString(), toQt(wanted.space)}) {
            const QUrl url = QUrl(address).adjusted(QUrl::RemoveFragment);
            if (isWebUrl(url) && !wanted.locations.contains(url))
                wanted.locations.append(url);
        }
        done(wanted);
    });
}

} // namespace sowl
