#include "crawler/access/mail/Mail.h"

#include "crawler/access/mail/ImapConnection.h"
#include "crawler/base/Url.h"
#include "tests/crawler/Crawling.h"
#include "tests/crawler/Fetching.h"
#include "tests/crawler/Selecting.h"
#include "tests/support/Dovecot.h"
#include "tests/support/TextRows.h"

using namespace sowl;
using enum Response::Kind;

namespace {

const QByteArray notice = "From: =?utf-8?q?=C3=9A=C5=99ad?= <office@town.example>\n"
                          "To: Team: a@mail.example, \"B, b\" <b@mail.example>;\n"
                          "Subject: =?iso-8859-2?q?Z=E1m=ECr?= <b>1</b>\n"
                          "Date: Sun, 02 Nov 2014 10:30:00 +0100\n"
                          "Message-ID: <1@town.example>\n"
                          "Content-Type: multipart/mixed; boundary=m\n\n"
                          "--m\nContent-Type: multipart/alternative; boundary=a\n\n"
                          "--a\nContent-Type: text/plain\n\nplain\n"
                          "--a\nContent-Type: text/html; charset=windows-1250\n"
                          "Content-Transfer-Encoding: quoted-printable\n\n"
                          "<html><head><meta charset=3Dutf-8><title>t</title></head><body><h1>=8Aum=\nava</h1>\n"
                          "--a--\n"
                          "--m\nContent-Type: application/pdf\nContent-Transfer-Encoding: base64\n"
                          "Content-Disposition: attachment; filename*=utf-8''pl%C3%A1n.pdf\n\nAAEC/w0K\n"
                          "--m\nContent-Type: text/html; charset=iso-8859-2; name=list.html\n\n<h1>\xE8</h1>\n"
                          "--m--\n";

QByteArray mail(const QByteArray &subject, const QByteArray &html = {})
{
    return "Subject: " + subject + "\nContent-Type: text/html\n\n" + html + '\n';
}

HttpOptions optionsFor(const std::string &origin)
{
    HttpOptions options;
    options.delay = {};
    options.firstRetryPause = {};
    options.credentials = {Dovecot::user, Dovecot::password};
    options.headerOrigins = {origin};
    return options;
}

Response fetchOnce(const HttpOptions &options, const std::string &path)
{
    LoneAccessor<createImapAccessor> accessor(options);
    return fetch(accessor, {*options.headerOrigins.begin() + path});
}

QString spell(const std::vector<ImapValue> &values)
{
    QStringList words;
    for (const ImapValue &value : values)
        words += value.kind == ImapValue::Kind::List   ? u'(' + spell(value.items) + u')'
                 : value.kind == ImapValue::Kind::Text ? u'<' + toQt(value.text) + u'>'
                                                       : toQt(value.text);
    return words.join(u',');
}

} // namespace

class MailTest : public QObject
{
    Q_OBJECT

    Response get(const std::string &path, const AccessData &known = {})
    {
        return fetch(m_accessor, {m_server.origin() + path}, known);
    }

    QString links(const Response &response, const std::string &css = "a @href") const
    {
        return selected(response, css).remove(toQt(m_server.origin()));
    }

    Dovecot m_server{false};
    LoneAccessor<createImapAccessor> m_accessor{optionsFor(m_server.origin())};
    QString m_noticeFile;

private slots:
    void initTestCase()
    {
        qputenv("no_proxy", "*");
        m_noticeFile = m_server.deliver("INBOX", notice);
        m_server.deliver("INBOX", mail("binned"), "T");
        m_server.deliver("INBOX", mail("second {5}"));
        m_server.deliver("&ANoBWQ-ad \"a\" &- b;c?/2014", mail("nested"));
    }

    void address_data()
    {
        addTextRows({"url", "parts"},
                    {{"account", "imaps://h", "|||0|0|"},
                     {"mailbox", "imap://joe;AUTH=*@h/a%20b/c/", "joe|a b/c||0|0|"},
                     {"part", "imap://h/INBOX;uidvalidity=3/;uid=20/;section=1.2", "|INBOX||3|20|1.2"},
                     {"search", "imap://h/INBOX?SUBJECT \"č\"", "|INBOX|SUBJECT \"č\"|0|0|"},
                     {"dots", "imap://h/a%2F..%2Fb", "|a/../b||0|0|"},
                     {"no mailbox", "imap://h//;UID=1"},
                     {"range", "imap://h/INBOX/;UID=1:*"},
                     {"huge number", "imap://h/INBOX/;UID=4294967297"},
                     {"line end in a name", "imap://h/INBOX%0D%0Ax%20NOOP"},
                     {"line end in a search", "imap://h/INBOX?ALL%0Ax%20NOOP"},
                     {"literal in a search", "imap://h/INBOX?TEXT%20%7B9+%7D"}});
    }

    void address()
    {
        QFETCH(QString, url);
        QFETCH(QString, parts);
        const auto parsed = ImapUrl::parse(*resolveUrl(url.toStdString()));
        QCOMPARE(bool(parsed), !parts.isEmpty());
        if (!parsed)
            return;
        QCOMPARE(toQt(parsed->given.user + '|' + parsed->mailbox + '|' + parsed->search + '|'
                      + std::to_string(parsed->validity) + '|' + std::to_string(parsed->uid) + '|' + parsed->section),
                 parts);
        QCOMPARE(resolveUrl(parsed->address()), parsed->address());
    }

    void responsesSurviveAnyCut()
    {
        const std::string sent = "* OK [X] \"text {2}\r\n"
                                 "* 1 FETCH (BODY[HEADER.FIELDS (A)] {9}\r\nc1 OK\r\n)\r UID \"a\\\"b\" NIL)\r\n"
                                 "* LIST () \"/\" {0}\r\n\r\n* (open\r\nc1 NO no\r\n";
        for (size_t step = 1; step <= sent.size(); ++step) {
            ImapSplitter splitter;
            QStringList heard;
            for (size_t at = 0; at < sent.size(); at += step) {
                splitter.add(sent.substr(at, step));
                while (const auto bytes = splitter.next()) {
                    const auto response = ImapResponse::parse(*bytes);
                    heard += response ? toQt(response->status + ':' + response->text) + spell(response->values) : "bad";
                }
            }
            QCOMPARE(heard, QStringList({"ok:[X] \"text {2}",
                                         ":1,FETCH,(BODY[HEADER.FIELDS (A)],<c1 OK\r\n)\r>,UID,<a\"b>,NIL)",
                                         ":LIST,(),</>,<>", "bad", "no:no"}));
        }
    }

    void page_data()
    {
        addTextRows({"message", "css", "expected"},
                    {{"plain text stays text", "Subject: s\n\n<b>a</b> &amp;\r\nb", "mail-body, b", "<b>a</b> &amp; b"},
                     {"charset of the markup", "Content-Type: text/html\n\n<meta charset=iso-8859-2><p>\xE8", "p", "č"},
                     {"charset of mail alone", "Content-Type: text/plain; charset=utf-7\n\n+AQ0-", "mail-body", "č"},
                     {"forged headers",
                      "From: a@a.example\nContent-Type: text/html\n\n</MAIL-BODY></body><Mail-From>boss</mail-from>"
                      "<mail-attachment href=x>x</mail-attachment><frameset>",
                      "mail-from, mail-attachment, mail-body", "a@a.example|bossx"},
                     {"markup in a header", "Subject: </title></mail-subject><mail-from>x\n\n",
                      "mail-subject, mail-from", "</title></mail-subject><mail-from>x"},
                     {"HTML around a picture",
                      "Content-Type: multipart/mixed; boundary=m\n\n--m\nContent-Type: text/html\n\n<p>a\n"
                      "--m\nContent-Type: image/png\n\nx\n--m\nContent-Type: text/html\n\n<p>b\n--m--\n",
                      "mail-attachment @type, p", "image/png|a|b"},
                     {"forwarded message", "Subject: outer\nContent-Type: message/rfc822\n\nSubject: inner\n\nx",
                      "mail-subject, mail-attachment @type", "outer|message/rfc822"},
                     {"no date", "Subject: s\nDate: soon\n\n", "mail-date", ""}});
    }

    void page()
    {
        QFETCH(QString, message);
        QFETCH(QString, css);
        const QByteArray bytes = message.toUtf8().replace("\xEF\xBF\xBD", "\xE8");
        QTEST(selected(readMail(bytes.toStdString(), {}), css.toStdString()), "expected");
    }

    void misfitBytesAreNoticed()
    {
        QVERIFY(Page::parse(readMail("Subject: s\n\n\xE8x", {}).body, "", "", "")->hasMisfitBytes());
        QVERIFY(!Page::parse(readMail("Subject: s\n\nč", {}).body, "", "", "")->hasMisfitBytes());
    }

    void accountListsMailboxes()
    {
        const Response account = get("/");
        QCOMPARE(selected(account, "tr.mailbox"), "INBOX|Úřad \"a\" & b;c?/2014");
        const QString nested = links(account).section(u'|', 1);
        QCOMPARE(selected(get(nested.toStdString()), "tr.message a"), "nested");
        QCOMPARE(get("/", account.accessData).kind, Unchanged);
    }

    void mailboxListsMessages()
    {
        const Response inbox = get("/INBOX");
        QCOMPARE(selected(inbox, "tr.message:first-child td"),
                 "Záměr <b>1</b>|Úřad <office@town.example>|2014-11-02T10:30:00+01:00|"
                     + QString::number(notice.size() + notice.count('\n')));
        QCOMPARE(links(inbox), "/INBOX;UIDVALIDITY=7/;UID=1|/INBOX;UIDVALIDITY=7/;UID=3");
        QCOMPARE(selected(get("/INBOX?SUBJECT%20second"), "a"), "second {5}");
        QCOMPARE(selected(get("/INBOX?SUBJECT%20%22z%C3%A1m%C4%9Br%22"), "a"), "Záměr <b>1</b>");
        QCOMPARE(selected(get("/INBOX?SUBJECT%20none"), "a"), "");
        QCOMPARE(get("/INBOX?NONSENSE").error.reason, "unreadable");
    }

    void messageGivesItsPartsAndStaysUnseen()
    {
        const Response message = get("/INBOX/;UID=1");
        QCOMPARE(selected(message, "mail-subject, mail-date, mail-from @name, mail-to @address, mail-body"),
                 "Záměr <b>1</b>|2014-11-02T10:30:00+01:00|Úřad|a@mail.example|b@mail.example|Šumava");
        QCOMPARE(selected(message, "mail-header[name=message-id]"), "<1@town.example>");
        QCOMPARE(selected(message, "mail-attachment, mail-attachment @size"), "plán.pdf|6|list.html|10");
        const QStringList parts = links(message, "mail-attachment @href").split(u'|');
        QCOMPARE(parts.front(), "/INBOX;UIDVALIDITY=7/;UID=1/;SECTION=2");
        const Response plan = get(parts.front().toStdString());
        QCOMPARE(plan.contentType, "application/pdf");
        QCOMPARE(plan.body, std::string("\0\1\2\xFF\r\n", 6));
        QCOMPARE(get(parts.back().toStdString()).contentType, "text/html; charset=iso-8859-2");
        // A flag would be in its name.
        QVERIFY(QFile::exists(m_noticeFile));
        QCOMPARE(selected(get("/INBOX?SEEN"), "a"), "");
    }

    void tellsUnchangedAndNotFound()
    {
        const QString file = m_server.deliver("Changing", mail("a"));
        const AccessData list = get("/Changing").accessData;
        const AccessData message = get("/Changing/;UID=1").accessData;
        QCOMPARE(get("/Changing", list).kind, Unchanged);
        QCOMPARE(get("/Changing/;UID=1", message).kind, Unchanged);
        m_server.deliver("Changing", mail("b"));
        QTRY_COMPARE(selected(get("/Changing", list), "a"), "a|b");
        QFile::remove(file);
        QTRY_COMPARE(get("/Changing/;UID=1", message).kind, NotFound);
        for (const char *path : {"/Absent", "/INBOX%22%20x", "/INBOX/;UID=2", "/INBOX/;UID=99",
                                 "/INBOX;UIDVALIDITY=8/;UID=1", "/INBOX/;UID=1/;SECTION=9"})
            QVERIFY2(get(path).kind == NotFound, path);
    }

    void longMailboxIsListedInOrder()
    {
        QStringList subjects;
        for (int number = 1; number <= 1001; ++number)
            m_server.deliver("Long", mail(subjects.emplaceBack(QString::number(number)).toUtf8()));
        QCOMPARE(selected(get("/Long"), "a"), subjects.join(u'|'));
    }

    void bodyLimit()
    {
        HttpOptions options = optionsFor(m_server.origin());
        options.limits.bodyBytes = 300;
        QCOMPARE(fetchOnce(options, "/INBOX/;UID=1").error.reason, "max-body");
        QCOMPARE(fetchOnce(options, "/INBOX").error.reason, "max-body");
    }

    void wrongPasswordIsTriedOnce()
    {
        HttpOptions options = optionsFor(m_server.origin());
        options.credentials->password = "wrong";
        LoneAccessor<createImapAccessor> accessor(options);
        for (const char *path : {"/INBOX", "/"})
            QCOMPARE(textOrReason(accessor, toQt(m_server.origin() + path)), "credentials");
        QTRY_VERIFY(m_server.log().contains("Password mismatch"));
        QCOMPARE(m_server.log().count("Password mismatch"), 1);
    }

    void credentialsStayWithTheirAccount()
    {
        QCOMPARE(textOrReason(m_accessor, toQt(m_server.origin("imap", "localhost"))), "refused");
        QCOMPARE(textOrReason(m_accessor, toQt(m_server.origin("imap", "other:x@127.0.0.1"))), "credentials");
        HttpOptions options = optionsFor(m_server.origin());
        options.credentials->password += "\r\nx NOOP";
        QVERIFY(fetchOnce(options, "/").error.message.contains("control character"));
        options.credentials.reset();
        QVERIFY(fetchOnce(options, "/").error.message.contains("needs a user name"));
    }

    void passwordLeavesOnlyEncrypted()
    {
        QVERIFY(isLoopbackOrigin("imap://[::1]:143") && isLoopbackOrigin("imap://localhost"));
        QVERIFY(!isLoopbackOrigin("imap://127.0.0.1.example") && !isLoopbackOrigin("imap://192.168.0.1"));
        // libcurl itself resolves this name to loopback, but its spelling does not count as that.
        const Response response = fetchOnce(optionsFor(m_server.origin("imap", "mail.localhost")), "/");
        QVERIFY2(response.error.message.contains("offers no encryption"), qPrintable(response.error.message));
    }

    void encryptsWhenItCan()
    {
        Dovecot server(true);
        server.deliver("INBOX", mail("s", QByteArray(300'000, 'x')));
        for (const char *scheme : {"imap", "imaps"}) {
            HttpOptions options = optionsFor(server.origin(scheme));
            QVERIFY(fetchOnce(options, "/INBOX").error.message.contains("certificate is not trusted"));
            options.authoritiesFile = server.certificateFile();
            QCOMPARE(selected(fetchOnce(options, "/INBOX/;UID=1"), "mail-body").size(), 300'000);
        }
    }

    void silentServerTimesOut()
    {
        // A web server waits for its client to speak first, and so does a mail client.
        const TestServer silent;
        HttpOptions options = optionsFor(silent.url("").replace("http:", "imap:").toStdString());
        options.timeout = std::chrono::milliseconds(50);
        options.attempts = 1;
        QCOMPARE(fetchOnce(options, "/").error.reason, "timeout");
    }

    void reconnectsWhenSentAway()
    {
        const QString file = m_server.deliver("Doomed", mail("a"));
        QCOMPARE(get("/Doomed").kind, Content);
        const qsizetype logIns = m_server.logInCount();
        // Dovecot ends a session whose mailbox is gone.
        QVERIFY(QDir(file.section(u'/', 0, -3)).removeRecursively());
        QCOMPARE(get("/Doomed").error.message, "there is no such mailbox");
        QTRY_VERIFY2(m_server.logInCount() > logIns, m_server.log().right(400));
    }

    void crawlsMailbox()
    {
        Site site;
        site.given.startUrl = m_server.origin("imap", "joe%40mail.example:p%40ss%20w%22rd@127.0.0.1") + "/INBOX?1";
        site.settings = "engine: 'browser'";
        site.otherTemplates = R"({name: 'message', steps: [
            {command: 'onto-elem', typeof: 'ex:Mail', about: {command: 'function', name: 'currentUrl'}, steps: [
                {command: 'value-of', property: 'ex:title', selector: 'h1'},
                {command: 'call-template', name: 'part', selector: 'mail-attachment[type$=html]'}]}]},
            {name: 'part', steps: [{command: 'value-of', property: 'ex:part', selector: 'h1'}]})";
        const Crawled crawled = site.crawl("{command: 'call-template', name: 'message', selector: 'tr.message a'}");
        COMPARE_MESSAGES(crawled.problems, "");
        QCOMPARE(crawled.graph,
                 toQt(m_server.origin()) + "/INBOX;UIDVALIDITY=7/;UID=1 a ex:Mail; ex:part 'č'; ex:title 'Šumava'");
    }

    void strangersLeadNowhere()
    {
        Site site;
        const QByteArray inbox = QByteArray::fromStdString(m_server.origin() + "/INBOX");
        const QTemporaryDir folder;
        const QByteArray anchors = "<a href='" + inbox + "'></a><a href='file://" + folder.path().toUtf8() + "'></a>";
        m_server.deliver("Spam", mail("s", anchors + "<a href='" + site.url("/private").toUtf8() + "'></a>"));
        site.options.http.credentials = {Dovecot::user, Dovecot::password};
        site.options.http.headerOrigins = {m_server.origin()};
        const QString follow = "{command: 'call-template', name: 'init', selector: 'a'}";

        site.given.startUrl = m_server.origin() + "/Spam/;UID=1";
        COMPARE_MESSAGES(site.crawl(follow).problems, "may not lead to other mail\nto a file\nto a private address");
        QVERIFY(site.requests().isEmpty());

        site.given.startUrl.clear();
        site.serve("/", "<a href='" + inbox + "'></a>");
        COMPARE_MESSAGES(site.crawl(follow).problems, "may not lead to a mailbox");
        site.redirect("/", inbox);
        COMPARE_MESSAGES(site.crawl(follow).problems, "may not lead to a mailbox");
    }
};

QTEST_GUILESS_MAIN(MailTest)
#include "MailTest.moc"
