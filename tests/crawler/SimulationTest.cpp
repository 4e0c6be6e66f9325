#include <QtGlobal> // moc cannot read <compare> before it.

#include "tests/crawler/StatePlace.h"
#include "tests/crawler/TownRegister.h"

#include <QRandomGenerator>

#include <csignal>

using namespace sowl;

namespace {

using Reply = TestServer::Reply;
using Fault = TestServer::Fault;

/// A register that changes and fails by chance, and what has been true of it.
class Simulation : public TownRegister
{
public:
    explicit Simulation(quint32 seed) : m_random(seed)
    {
        flags = "--changes week.rdfp --state " + m_place.name();
        m_stated = truth();
    }

    void change()
    {
        const std::scoped_lock lock(mutex);
        const auto any = [this] { return pick(int(records.size())); };
        for (int count = records.size() > 40 ? pick(4) : 0; count > 0; --count)
            records.removeAt(any());
        for (int count = records.size() < 65 ? pick(4) : 0; count > 0; --count)
            records.insert(any(), recordNumbered(m_nextNumber++));
        for (int count = pick(3); count > 0; --count)
            records[any()].name = "Renamed " + QByteArray(1, char('A' + pick(26))) + QByteArray::number(pick(100));
        for (int count = pick(3); count > 0; --count)
            records[any()].town = "Town " + QByteArray::number(pick(100));
        if (pick(2) == 0)
            records[any()].year = pick(3) == 0 ? 0 : 2000 + pick(25);
        if (pick(3) == 0)
            records[any()].hasPage = pick(3) != 0;
        m_stated += truth();
    }

    /// With its name.
    std::pair<QString, Trouble> anyTrouble()
    {
        const QString next = QString("/list.p=%1").arg(1 + pick(3));
        const QString some = QString("/record.n=\\d*[%1%2]$").arg(pick(10)).arg(pick(10));
        const QString all = "/list|/record";
        const QList<std::pair<QString, Trouble>> kinds{
            {"maintenance", at(all, maintenance())},
            {"no content", at(all, {.status = 204})},
            {"redirect to maintenance", at(all, redirectTo("/down"))},
            {"notice everywhere", at(all, notice())},
            {"redesigned list", at("/list", framed("Records", "<table><tr><td><a href=/record?n=1>1</a></table>"))},
            {"next page 404", at(next, {.status = 404})},
            {"next page 500", at(next, {.status = 500})},
            {"next page blank", at(next, {})},
            {"next page in maintenance", at(next, maintenance())},
            {"next page a notice", at(next, notice())},
            {"next page a log-in form", at(next, redirectTo("/login"))},
            {"next page redirects to the first", at(next, redirectTo("/list"))},
            {"next page redirects to the first's alias", at(next, redirectTo("/list?p=0"))},
            {"robots.txt hides the pager", at("robots", robots("/list?p="))},
            {"robots.txt hides the records", at("robots", robots("/record"))},
            {"robots.txt 500", at("robots", {.status = 500})},
            {"all records 404", at("/record", {.status = 404})},
            {"all records in maintenance", at("/record", maintenance())},
            {"all records ask to log in", at("/record", redirectTo("/login"))},
            {"some records 500", at(some, {.status = 500})},
            {"some records 403", at(some, {.status = 403})},
            {"some records hang up", at(some, {.fault = Fault::HangUp})},
            {"some records are cut short", at(some, {.body = notice().body, .fault = Fault::Truncate})},
            {"some records are blank", at(some, {})},
            {"some records in maintenance", at(some, maintenance())},
            {"some records redirect to maintenance", at(some, redirectTo("/down"))},
            {"some records a notice", at(some, notice())},
            {"session expires", at(some, redirectTo("/login"))},
            {"log-in form in place", at(some, logIn())},
            {"undecodable names", at(some, framed("Nam\xE9", "<p class=year>1900"))},
        };
        auto kind = kinds[pick(int(kinds.size()))];
        if (kind.first != u"undecodable names")
            return kind;
        kind.second = [this, isHit = kind.second](const QByteArray &target) -> std::optional<Reply> {
            Reply reply = page(target);
            reply.body.replace("<h1>", "<h1>\xE9");
            return isHit(target) ? std::optional(reply) : std::nullopt;
        };
        return kind;
    }

    /// Kills a run at one of its requests, or else at its ping, which comes after all its commits.
    void crawlAndKill(const Trouble &meanwhile)
    {
        const bool isLate = pick(3) == 0;
        const auto victim = std::make_shared<std::atomic<pid_t>>(0);
        const auto killNow = [victim] {
            victim->wait(0);
            if (const pid_t process = victim->exchange(-1); process > 0)
                kill(process, SIGKILL);
        };
        site.route("/ping/rest/", [killNow](const auto &) {
            killNow();
            return Reply{.fault = Fault::Stall};
        });
        setTrouble([=, left = isLate ? INT_MAX : 1 + pick(50)](const QByteArray &target) mutable {
            if (--left == 0)
                killNow();
            return meanwhile ? meanwhile(target) : std::nullopt;
        });
        // Slow enough for some of its work to be saved.
        start(arguments() + (isLate ? "" : " --delay 15") + " --ping " + site.url("/ping"));
        QVERIFY(process.waitForStarted());
        *victim = pid_t(process.processId());
        victim->notify_all();
        if (const int status = finish(); status == 0 || status == 1)
            takePatch();
        *victim = -1;
    }

    /// What is wrong with the published graph, if anything.
    QString fault()
    {
        const Graph now = graphIn();
        const Graph owed = m_published & truth();
        m_published = now;
        return differenceOf((now - m_stated) + (now & owed), owed);
    }

    int pick(int count) { return m_random.bounded(count); }

private:
    StatePlace m_place;
    QRandomGenerator m_random;
    int m_nextNumber = 50;
    Graph m_stated;
    Graph m_published;
};

} // namespace

class SimulationTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("LANGUAGE", "en"); }
    void cleanupTestCase() { StatePlace::server(true); }

    void noWeekDamagesTheGraph_data()
    {
        QTest::addColumn<int>("weeks");
        QTest::addColumn<bool>("mints");
        QTest::addColumn<bool>("callsInline");
        QTest::newRow("named records") << 200 << false << false;
        QTest::newRow("minted records") << 60 << true << false;
        QTest::newRow("inline calls") << 60 << false << true;
    }

    void noWeekDamagesTheGraph()
    {
        QFETCH(int, weeks);
        QFETCH(bool, mints);
        QFETCH(bool, callsInline);
        Simulation simulation(quint32(weeks + callsInline + qEnvironmentVariableIntValue("TEST_SEED")));
        simulation.mints = simulation.callsItself = mints;
        simulation.callsInline = callsInline;
        simulation.writeScenario();
        QMap<QString, int> verdicts;
        for (int week = 0; week < weeks; ++week) {
            simulation.change();
            auto [name, trouble] = simulation.anyTrouble();
            QString story = QString("week %1").arg(week);
            if (week > 0 && simulation.pick(6) == 0) {
                const bool isDown = simulation.pick(2) == 0;
                story += ", killed" + (isDown ? " during " + name : "");
                simulation.crawlAndKill(isDown ? trouble : nullptr);
                const QString fault = simulation.fault();
                QVERIFY2(fault.isEmpty(), qPrintable(story + ": " + fault));
                ++verdicts["killed"];
            }
            const bool isSound = week == 0 || simulation.pick(2) == 0;
            simulation.setTrouble(isSound ? nullptr : trouble);
            story += isSound ? ", sound: " : ", " + name + ": ";
            const int status = simulation.crawl();
            const QString verdict = simulation.reported("/verdict");
            ++verdicts[verdict];
            story += simulation.messages.mid(0, 3).join("; ") + ": ";

            const QString fault = simulation.fault();
            QVERIFY2(fault.isEmpty(), qPrintable(story + fault));
            if (verdict == u"whole") {
                simulation.takePatch();
                QVERIFY2(simulation.copy == simulation.linesOf("out.nt"), qPrintable(story + "the copy differs"));
            }
            if (isSound) {
                const QString difference = differenceOf(simulation.graphIn(), simulation.truth());
                QVERIFY2(verdict == u"whole" && difference.isEmpty(), qPrintable(story + difference));
            }
            QVERIFY2(verdict == u"whole" ? status == 0 || status == 1 : status == (verdict == u"partial" ? 1 : 3),
                     qPrintable(story));
        }
        qInfo() << verdicts;
        for (const char *verdict : {"whole", "partial", "failed", "killed"})
            QVERIFY(verdicts[verdict] > 0);
    }
};

QTEST_GUILESS_MAIN(SimulationTest)
#include "SimulationTest.moc"
