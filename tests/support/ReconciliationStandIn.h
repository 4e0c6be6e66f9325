#pragma once

#include "tests/support/TestServer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <atomic>

namespace sowl {

/// A service of the W3C Reconciliation API 0.2 at `/reconcile`, which refuses all that the specification does not
/// allow. A query finds the entities whose names hold it, and is sure of those that are called just so.
class ReconciliationStandIn
{
public:
    struct Entity
    {
        QString id;
        QString name;
        QString type = "town";
    };

    explicit ReconciliationStandIn(QList<Entity> entities, QJsonObject manifest = {{"batchSize", 20}},
                                   int mostQueries = 20)
        : m_entities(std::move(entities)), m_mostQueries(mostQueries)
    {
        for (const auto &[key, value] : {std::pair<QString, QJsonValue>("versions", QJsonArray{"0.2"}),
                                         {"name", "Towns"},
                                         {"identifierSpace", "http://towns.example/"},
                                         {"schemaSpace", "http://towns.example/Town"},
                                         {"defaultTypes", QJsonArray()}}) {
            if (!manifest.contains(key))
                manifest[key] = value;
        }
        server.route("/reconcile", [this, manifest](const TestServer::Request &request) {
            if (request.method == "GET")
                return json(manifest);
            return failure == 0 ? answer(request) : TestServer::Reply{"{}", failure};
        });
    }

    QString address() const { return server.url("/reconcile"); }
    /// The texts of each batch so far, sorted.
    QList<QStringList> batches() const
    {
        QList<QStringList> all;
        for (const TestServer::Request &request : server.requests()) {
            QStringList texts;
            for (const auto &query : queriesOf(request))
                texts += query.toObject()["query"].toString();
            texts.sort();
            if (request.method == "POST")
                all += texts;
        }
        return all;
    }

    std::atomic<int> failure = 0; ///< If set, batches get this status, and no results.

private:
    static TestServer::Reply json(const QJsonObject &body)
    {
        return {QJsonDocument(body).toJson(), 200, {{"Content-Type", "application/json"}}};
    }

    static QJsonObject queriesOf(const TestServer::Request &request)
    {
        const bool isForm = request.headers["content-type"] == "application/x-www-form-urlencoded"
                            && request.body.startsWith("queries=") && !request.body.contains('&');
        return QJsonDocument::fromJson(isForm ? QByteArray::fromPercentEncoding(request.body.mid(8).replace('+', ' '))
                                              : "")
            .object();
    }

    static bool isValid(const QJsonObject &query)
    {
        const QStringList known{"query", "type", "limit", "properties", "type_strict"};
        return !query["query"].toString().isEmpty() && query["limit"].toInt(1) > 0
               && (!query.contains("type") || query["type"].isString() || query["type"].isArray())
               && std::ranges::all_of(query.keys(), [&](const QString &key) { return known.contains(key); });
    }

    TestServer::Reply answer(const TestServer::Request &request) const
    {
        const QJsonObject queries = queriesOf(request);
        if (queries.isEmpty() || queries.size() > m_mostQueries)
            return {{}, queries.isEmpty() ? 400 : 413};
        QJsonObject results;
        for (const QString &key : queries.keys()) {
            const QJsonObject query = queries[key].toObject();
            if (!isValid(query))
                return {{}, 400};
            const QString text = query["query"].toString();
            QJsonArray found;
            for (const Entity &entity : m_entities) {
                if (entity.name.contains(text, Qt::CaseInsensitive)
                    && query["type"].toString(entity.type) == entity.type && found.size() < query["limit"].toInt(3))
                    found += QJsonObject{{"id", entity.id},
                                         {"name", entity.name},
                                         {"score", 100 * text.size() / entity.name.size()},
                                         {"match", entity.name.size() == text.size()}};
            }
            results[key] = QJsonObject{{"result", found}};
        }
        return json(results);
    }

    const QList<Entity> m_entities;
    const int m_mostQueries;

public:
    TestServer server; ///< Last, so that it ends before what its handler uses.
};

} // namespace sowl
