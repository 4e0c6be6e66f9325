#pragma once

#include "crawler/base/Json.h"
#include "tests/crawler/Crowler.h"

#include <QRegularExpression>

#include <mutex>

namespace sowl {

/// A register in a site's frame, with lists of ten and a page for each record, and the program that crawls it weekly.
/// A graph is a set of lines such as `7 name Name 7`, with a record's number in place of its IRI.
struct TownRegister : Crowler
{
    using Reply = TestServer::Reply;
    using Trouble = std::function<std::optional<Reply>(const QByteArray &target)>;
    using Graph = QSet<QString>;

    struct Record
    {
        int number = 0;
        QByteArray name;
        QByteArray town = "Brno";
        int year = 0; ///< 0 if it has none.
        bool hasPage = true;
    };

    static Reply framed(const QByteArray &title, const QByteArray &content)
    {
        return {"<!doctype html><meta charset=utf-8><title>" + title
                + "</title><header><a href=/list>Register</a><nav><a href=/about>About</a></nav></header><main><h1>"
                + title + "</h1>" + content + "</main><footer><p>Town hall</footer>"};
    }
    static Reply maintenance() { return {"<title>Maintenance</title><h1>Down for maintenance</h1><p>Back soon"}; }
    static Reply notice() { return framed("Try again later", "<div class=alert>The database is busy</div>"); }
    static QByteArray logInBox() { return "<form method=post><input name=user><input name=pw type=password></form>"; }
    static Reply logIn() { return framed("Please log in", logInBox()); }
    static Reply redirectTo(const QByteArray &target) { return {.status = 302, .headers = {{"Location", target}}}; }
    static Reply robots(const QByteArray &path)
    {
        return {"User-agent: *\nDisallow: " + path + '\n', 200, {{"Content-Type", "text/plain"}}};
    }
    /// Answers the targets that `pattern` is found in.
    static Trouble at(const QString &pattern, const Reply &reply)
    {
        return [pattern = QRegularExpression(pattern), reply](const QByteArray &target) {
            return pattern.match(QString(target)).hasMatch() ? std::optional(reply) : std::nullopt;
        };
    }

    explicit TownRegister(int count = 50)
    {
        QFile::remove(folder.filePath("out.nt"));
        for (int number = 0; number < count; ++number)
            records.push_back(recordNumbered(number));
        for (const char *path : {"/list", "/record", "/robots.txt", "/login", "/down"})
            site.route(path, [this](const TestServer::Request &request) { return answer(request); });
        writeScenario();
    }

    /// Waits for an answer to a crawl that was killed.
    ~TownRegister() { const std::scoped_lock lock(mutex); }

    static Record recordNumbered(int number)
    {
        return {.number = number, .name = "Name " + QByteArray::number(number), .year = 1900 + number};
    }

    void writeScenario() const
    {
        const QString rows = QString("{command: 'onto-elem', typeof: 'Record', selector: 'li', %1 steps: ["
                                     "{command: 'value-of', property: 'number', selector: 'a'},"
                                     "{command: 'value-of', property: 'town', selector: 'i'},"
                                     "{command: 'call-template', name: 'detail', selector: 'a', inline: %2}]}")
                                 .arg(mints ? "" : "about: 'r/{number}',", callsInline ? "true" : "false");
        const QString list = callsItself ? rows + ", {command: 'call-template', name: 'list', selector: 'a.next'}"
                                         : "{command: 'paginate', selector: 'a.next', steps: [" + rows + "]}";
        write("s.sowl", QString("{name: 'register', ontology: {base: '%1'}, settings: {engine: 'static'},"
                                "call-template: {name: 'list', url: '%2'}, templates: [{name: 'list', steps: [%3]},"
                                "{name: 'detail', steps: [{command: 'value-of', property: 'name', selector: 'h1'},"
                                "{command: 'value-of', property: 'year', selector: '.year'}]}]}")
                            .arg(base, site.url("/list"), list)
                            .toUtf8());
    }

    /// The site as it is without trouble.
    Reply page(const QByteArray &target) const
    {
        const int number = target.mid(target.indexOf('=') + 1).toInt();
        if (target.startsWith("/list")) {
            QByteArray html = "<ul>";
            for (const Record &record : records.mid(10 * number, 10)) {
                const QByteArray id = QByteArray::number(record.number);
                html += "<li><a href=/record?n=" + id + '>' + id + "</a> <i>" + record.town + "</i>";
            }
            const QByteArray next = "<a class=next href=/list?p=" + QByteArray::number(number + 1) + ">Next</a>";
            return framed("Records", html + "</ul>" + (10 * number + 10 < records.size() ? next : ""));
        }
        const auto record = std::ranges::find(records, number, &Record::number);
        if (target.startsWith("/record") && record != records.end() && record->hasPage)
            return framed(record->name, record->year ? "<p class=year>" + QByteArray::number(record->year) : "");
        return target.startsWith("/login") ? logIn() : target == "/down" ? maintenance() : Reply{.status = 404};
    }

    Reply answer(const TestServer::Request &request)
    {
        const std::scoped_lock lock(mutex);
        const bool isNotice = request.target.startsWith("/login") || request.target == "/down";
        Reply reply = (trouble && !isNotice ? trouble(request.target) : std::nullopt).value_or(page(request.target));
        const QByteArray tag = '"' + QByteArray::number(quint64(qHash(reply.body))) + '"';
        if (reply.status == 200 && reply.fault == TestServer::Fault::None && request.headers["if-none-match"] == tag)
            return {.status = 304};
        reply.headers["ETag"] = tag;
        return reply;
    }

    void setTrouble(Trouble next)
    {
        const std::scoped_lock lock(mutex);
        trouble = std::move(next);
    }

    Graph truth() const
    {
        Graph graph;
        for (const Record &record : records) {
            const QString id = QString::number(record.number);
            graph << id + " type Record" << id + " number " + id << id + " town " + record.town;
            if (record.hasPage)
                graph << id + " name " + record.name;
            if (record.hasPage && record.year)
                graph << id + " year " + QString::number(record.year);
        }
        return graph;
    }

    QSet<QByteArray> linesOf(const QString &name) const
    {
        const QByteArrayList lines = read(name).split('\n');
        return QSet<QByteArray>(lines.begin(), lines.end()) - QSet<QByteArray>{""};
    }

    /// A subject without a number keeps its IRI.
    Graph graphIn(const QString &name = "out.nt") const
    {
        static const QRegularExpression triple(R"(^<(.+?)> <[^>]*[/#](\w+)> (?:.(.*)\x22|<.*/(\w+)>) \.$)");
        QList<QRegularExpressionMatch> triples;
        QMap<QString, QString> numbers;
        for (const QByteArray &line : linesOf(name)) {
            triples += triple.match(QString(line));
            if (triples.back().captured(2) == u"number")
                numbers[triples.back().captured(1)] = triples.back().captured(3);
        }
        Graph graph;
        for (const QRegularExpressionMatch &one : triples)
            graph << numbers.value(one.captured(1), one.captured(1)) + u' ' + one.captured(2) + u' ' + one.captured(3)
                         + one.captured(4);
        return graph;
    }

    /// Applies the patch to the copy, if there is one, and leaves the file where it is.
    void takePatch()
    {
        for (const QByteArray &line : read("week.rdfp").split('\n')) {
            if (line.startsWith("A "))
                copy << line.mid(2);
            else if (line.startsWith("D "))
                copy.remove(line.mid(2));
        }
    }

    QString arguments() const { return "-o out.nt --no-declarations --attempts 1 --report r.json " + flags; }
    int crawl(const QString &more = {}) { return run(arguments() + u' ' + more); }
    QString reported(const char *path) const
    {
        return toQt(valueAt(Json::parse(read("r.json").toStdString()), path).dump()).remove(u'"');
    }

    QList<Record> records;
    QString base = "http://test.example/";
    bool mints = false;
    bool callsItself = false;
    bool callsInline = false;
    QString flags;
    QSet<QByteArray> copy;

    std::mutex mutex;
    Trouble trouble;
};

/// The lines that only one of them has, as `-lost +added`.
inline QString differenceOf(const QSet<QString> &now, const QSet<QString> &wanted)
{
    QStringList lines;
    for (const QString &line : wanted - now)
        lines += u'-' + line;
    for (const QString &line : now - wanted)
        lines += u'+' + line;
    lines.sort();
    return lines.mid(0, 12).join("; ");
}

} // namespace sowl
