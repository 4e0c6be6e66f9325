#pragma once

#include "tests/support/TestServer.h"

#include <QUrl>
#include <QUrlQuery>

#include <mutex>

namespace sowl {

/// An API whose token comes from a log-in, and runs out after some requests. Its records name the token in their links.
class TokenService
{
public:
    TokenService(TestServer &site, int records, int perPage, int usesOfToken) : m_site(site)
    {
        site.serve("/", "<p>Welcome");
        site.route("/token", [this, usesOfToken](const TestServer::Request &request) {
            const std::scoped_lock lock(m_mutex);
            if (request.body != "secret=s3cr3t" || request.headers.contains("authorization"))
                return TestServer::Reply{{}, 400};
            const QByteArray token = "tk-" + QByteArray::number(++m_logIns * 7919) + "-a1b2c3d4e5f6";
            m_uses[token] = usesOfToken;
            return json(R"({"access_token": ")" + token
                        + R"(", "refresh_token": "rf-0123456789abcdef", "id": "eyJh.rf-0123456789abcdef.c"})");
        });
        site.route("/items", [=, this](const TestServer::Request &request) {
            std::unique_lock guard(m_mutex);
            const auto hear = m_onItems;
            guard.unlock();
            if (hear)
                hear(request);
            const QByteArray token = request.headers["authorization"].mid(7);
            const QUrlQuery query{QUrl(request.target)};
            if (const std::scoped_lock lock(m_mutex);
                m_uses[token]-- <= 0 || query.queryItemValue("key").isEmpty() || request.target.contains('~'))
                return TestServer::Reply{{}, 401};
            const int first = query.queryItemValue("from").toInt();
            QByteArrayList items;
            for (int id = first; id < std::min(first + perPage, records); ++id)
                items += R"({"id": )" + QByteArray::number(id) + R"(, "url": "/item?id=)" + QByteArray::number(id)
                         + "&key=" + token + "\"}";
            const QByteArray next = "\"/items?key=" + token + "&from=" + QByteArray::number(first + perPage) + '"';
            return json("{\"items\": [" + items.join(',')
                        + "], \"next\": " + (first + perPage < records ? next : "null") + '}');
        });
    }

    /// It needs the variable `secret`. `starts` is a range of addresses, such as `{0..9}00`.
    QByteArray scenario(const QString &starts = "0", int mostPages = 1'000'000) const
    {
        return QString(
                   R"({ontology: {base: 'http://test.example/'}, settings: {headers: {Authorization: 'Bearer ${token}'}},
            call-template: {name: 'start', url: '%1'}, templates: [
            {name: 'start', steps: [{command: 'call-template', name: 'in', url: '/token', form: {secret: '${secret}'}, inline: true},
                                    {command: 'call-template', name: 'list', url: '/items?key=${token}&from=%2'}]},
            {name: 'in', steps: [{command: 'value-of', selector: {type: 'jsonpath', value: '$.access_token'}, remember: 'token'}]},
            {name: 'list', steps: [{command: 'paginate', max: %3, selector: {type: 'jsonpath', value: '$.next'}, steps: [
                {command: 'onto-elem', selector: {type: 'jsonpath', value: '$.items[*]'}, steps: [
                    {command: 'value-of', property: 'link', type: 'iri', selector: {type: 'jsonpath', value: '$.url'}}]}]}]}]})")
            .arg(m_site.url(), starts, QString::number(mostPages))
            .toUtf8();
    }

    int logIns()
    {
        const std::scoped_lock lock(m_mutex);
        return m_logIns;
    }

    void onItems(std::function<void(const TestServer::Request &)> hear)
    {
        const std::scoped_lock lock(m_mutex);
        m_onItems = std::move(hear);
    }

private:
    static TestServer::Reply json(const QByteArray &body)
    {
        return {body, 200, {{"Content-Type", "application/json"}}};
    }

    TestServer &m_site;
    std::mutex m_mutex;
    QMap<QByteArray, int> m_uses;
    int m_logIns = 0;
    std::function<void(const TestServer::Request &)> m_onItems;
};

} // namespace sowl
