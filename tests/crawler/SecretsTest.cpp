#include "crawler/plan/Secrets.h"
#include "tests/crawler/Crawling.h"
#include "tests/support/TextRows.h"

#include <QRegularExpression>

using namespace sowl;

class SecretsTest : public QObject
{
    Q_OBJECT

    static Plan planWith(const std::string &secret)
    {
        Plan plan;
        plan.base = "http://base.example/data/";
        plan.addressSecrets = {secret};
        return plan;
    }

    /// Runs `steps` on the page at `address`, which has `${key}` and `${year}` in it.
    static Crawled crawlAt(Site &site, const QString &address, const QString &steps,
                           const std::string &key = "hunter/2")
    {
        site.serve("/", "");
        site.given.variables = {{"key", key}, {"year", "2024"}};
        site.otherTemplates += QString("{name: 'page', steps: [%1]}").arg(steps);
        return site.crawl(QString("{command: 'call-template', name: 'page', url: '%1'}").arg(address));
    }

private slots:
    void whatIsSecret_data()
    {
        addTextRows({"name", "value", "secret"},
                    {{"underscore", "api_key", "x1", "x1"},
                     {"camel case", "accessToken", "x1", "x1"},
                     {"capitals", "API-KEY", "x1", "x1"},
                     {"capitals before a word", "APIKey", "x1", "x1"},
                     {"one word", "APIKEY", "x1", "x1"},
                     {"numbered", "password2", "a b", "a b"},
                     {"part of a word", "author", "x1"},
                     {"end of a word", "monkey", "x1"},
                     {"sixteen", "k", "abcdefgh12345678", "abcdefgh12345678"},
                     {"fifteen", "k", "abcdefgh1234567"},
                     {"with dashes", "k", "sk-live-abcdefg123", "sk-live-abcdefg123"},
                     {"with dots", "k", "eyJhbGci1.eyJzdWIi2.x/y", "eyJhbGci1.eyJzdWIi2.x/y"},
                     {"only letters", "town", "Llanfairpwllgwyngyll"},
                     {"only digits", "id", "12345678901234567890"},
                     {"with a space", "q", "abcdefgh12345678 x"},
                     {"words and a year", "part", "annual-report-2024-final"},
                     {"time", "since", "2024-01-01T00:00:00Z"},
                     {"path", "part", "register/list2024/towns.html"},
                     {"address", "start", "https://www2.register.example/list2024?page=1"},
                     {"address with a key", "start", "https://register.example/?page=1&api_key=a%2Fb", "a/b"}});
    }

    void whatIsSecret()
    {
        QFETCH(QString, name);
        QFETCH(QString, value);
        QStringList secrets;
        for (const std::string &secret : secretsIn(name.toStdString(), value.toStdString()))
            secrets += toQt(secret);
        QTEST(secrets.join(u' '), "secret");
    }

    void addresses_data()
    {
        addTextRows({"address", "expected"},
                    {{"only parameter", "http://h/?k=@", "http://h/"},
                     {"first", "http://h/?k=@&a=1#f", "http://h/?a=1#f"},
                     {"middle", "http://h/?a=1&k=@&b=2", "http://h/?a=1&b=2"},
                     {"last", "http://h/?a=1&k=@#f", "http://h/?a=1#f"},
                     {"twice", "http://h/?k=@&l=@", "http://h/"},
                     {"twice in one", "http://h/?a=1&k=@,@", "http://h/?a=1"},
                     {"semicolons", "http://h/?a=1;k=@;b=2", "http://h/?a=1;b=2"},
                     {"no name", "http://h/?@&a=1", "http://h/?a=1"},
                     {"part of a value", "http://h/?k=Bearer%20@&a=1", "http://h/?a=1"},
                     {"in another address", "http://h/?a=1&next=%2Fl%3Fk%3D@", "http://h/?a=1"},
                     {"as a name", "http://h/?@=1", "http://h/?***=1"},
                     {"path", "http://h/@/a?k=@", "http://h/***/a"},
                     {"fragment", "http://h/#/a?k=@", "http://h/#/a?k=***"},
                     {"credentials", "http://me:pw@h/", "http://h/"}});
    }

    void addresses()
    {
        QFETCH(QString, address);
        for (const auto &[secret, spelled] :
             {std::pair("hunter2", "hunter2"), {"a/b&č 123456", "a%2fb%26%C4%8D+123456"}}) {
            const QString url = QString(address).replace(QRegularExpression("@(?!h/)"), spelled);
            QTEST(toQt(addressWithoutSecrets(url.toStdString(), planWith(secret))), "expected");
        }
    }

    void commonWordAsPasswordSparesOtherAddresses()
    {
        for (const char *url : {"http://h/database?q=metadata", "http://data.example/", "http://base.example/data/1"})
            QCOMPARE(addressWithoutSecrets(url, planWith("data")), url);
    }

    void stepsWriteNoSecret_data()
    {
        addTextRows({"keys", "value", "warning"},
                    {{"link", "command: 'value-of', selector: 'a @href', type: 'iri'", "/r?id=1"},
                     {"link to the page", "command: 'value-of', text: '#it', type: 'iri'", "/in?y=2024#it"},
                     {"link as text", "command: 'value-of', selector: 'a @href'", "'r?id=1'"},
                     {"markup", "command: 'value-of', selector: 'p', content: 'html'", "'<a href=\"r?id=1\">r</a>'"},
                     {"currentUrl", "command: 'function', name: 'currentUrl'", "'/in?y=2024'"},
                     {"currentUrl with more",
                      "command: 'function', name: 'conc', params: [{command: 'function', name: 'currentUrl'}, '-x']",
                      "'/in?y=2024-x'"},
                     {"slug", "command: 'function', name: 'slug', params: [{command: 'value-of', selector: 'a @href'}]",
                      "'r-id-1'"},
                     {"path", "command: 'value-of', selector: 'img @src', type: 'iri'", "", "/***/i\" holds a secret"},
                     {"path as text", "command: 'value-of', selector: 'img @src'", "", "/***/i\" holds a secret"},
                     {"another part of that path", "command: 'value-of', selector: 'img @src', regexp: '.$'", "'i'"}});
    }

    void stepsWriteNoSecret()
    {
        QFETCH(QString, keys);
        QFETCH(QString, warning);
        Site site;
        site.serve("/in", "<p><a href='r?id=1&amp;k=hunter%2f2'>r</a></p><img src=/hunter/2/i>");
        const Crawled run =
            crawlAt(site, "in?k=${key}&y=${year}",
                    QString("{command: 'onto-elem', about: 's', steps: [{property: 'p', %1}]}").arg(keys));
        COMPARE_MESSAGES(run.problems, warning);
        QTEST(run.triples.join(u' ').remove("s p "), "value");
    }

    void aboutLosesTheParameterOrGivesWay()
    {
        Site site;
        site.serve("/in", "<a href='http://h.example/r?k=hunter/2&id=1'>a</a><a href=http://h.example/hunter/2>b</a>");
        const Crawled run = crawlAt(site, "in", R"({command: 'onto-elem', selector: 'a', typeof: 'T',
            about: [{command: 'value-of', attribute: 'href'}, {command: 'value-of'}]})");
        QCOMPARE(run.graph, "b a T\nhttp://h.example/r?id=1 a T");
        COMPARE_MESSAGES(run.problems, "holds a secret");
    }

    void requestsKeepTheSecret()
    {
        Site site;
        site.serve("/in", "<a href='/r?k=hunter2'></a>");
        site.serve("/r", "");
        site.otherTemplates = "{name: 'none', steps: []}, ";
        const Crawled run = crawlAt(site, "in?k=${key}", R"({command: 'call-template', name: 'none', values: [
            {command: 'value-of', selector: 'a @href', type: 'iri'},
            {command: 'function', name: 'conc', params: [{command: 'function', name: 'currentUrl'}, '&p=2']}]})",
                                    "hunter2");
        COMPARE_MESSAGES(run.problems, "");
        QCOMPARE(site.requestCount("/r?k=hunter2"), 1);
        QCOMPARE(site.requestCount("/in?k=hunter2&p=2"), 1);
    }

    void harvestIsTheSameUnderAnySecret()
    {
        Site site;
        site.serve("/in", "<> <#p> [ <#q> \"1\"^^<#type> ] .", "text/turtle");
        const QString harvest = "{command: 'harvest', from: ['rdf']}";
        const Crawled run = crawlAt(site, "in?y=${year}&k=${key}", harvest);
        QCOMPARE(run.graph, "/in?y=2024 /in?y=2024#p _1\n_1 /in?y=2024#q '1'^^/in?y=2024#type");
        site.otherTemplates.clear();
        QCOMPARE(crawlAt(site, "in?y=${year}&k=${key}", harvest, "other").triples, run.triples);
    }

    void harvestLeavesOutWhatHasASecretInItsPath()
    {
        Site site;
        site.serve("/hunter/2/in", "<> <http://vocab.example/p> 1 . </s> <http://vocab.example/p> \"kept\" .",
                   "text/turtle");
        const Crawled run = crawlAt(site, "${key}/in", "{command: 'harvest', from: ['rdf']}");
        QCOMPARE(run.graph, "/s ex:p 'kept'");
        COMPARE_MESSAGES(run.problems, "holds a secret");
    }

    void spellings_data()
    {
        addTextRows({"spelling"}, {{"plain", "a/b+č \"&😀\\z"},
                                   {"other case", "A/B+Č \"&😀\\Z"},
                                   {"address", "a%2fb%2B%C4%8d+%22%26%F0%9F%98%80%5Cz"},
                                   {"letters too", "%61%2F%62+č \"&😀\\%7a"},
                                   {"address twice", "a%252Fb%252B%25C4%258D%2B%2522%2526😀%255Cz"},
                                   {"all of it twice", "a%25%32%46b+č \"&😀\\z"},
                                   {"JSON", "a\\/b\\u002B\\u010d \\\"\\u0026\\ud83d\\ude00\\\\z"},
                                   {"JSON twice", "a\\\\\\/b\\\\u002B\\\\u010d \\\\\\\"&😀\\\\\\\\z"},
                                   {"script", "a\\x2fb+%u010D \"&😀\\z"},
                                   {"markup", "a&#47;b&#x2B;&ccaron;&#032;&quot;&amp;&#128512;&bsol;z"},
                                   {"markup twice", "a&amp;#x2F;b+č &amp;quot;&amp;amp;😀\\z"},
                                   {"markup in JSON", "a\\u0026#47;b+č \\u0026quot;&😀\\z"},
                                   {"JSON in an address", "a%5C%2Fb+%5Cu010d \"&😀%5C%5Cz"},
                                   {"JSON in markup", "a\\/b+č \\&quot;&amp;😀\\\\z"},
                                   {"markup in an address", "a%26%2347%3Bb+č \"&😀\\z"},
                                   {"older encoding", "a/b+%E8 \"&😀\\z"}});
    }

    void spellings()
    {
        QFETCH(QString, spelling);
        const std::vector<std::string> secrets{"a/b+č \"&😀\\z"};
        QCOMPARE(masked("100% &" + spelling + "\\", secrets), "100% &***\\");
        const QString other = spelling.chopped(1) + u'y';
        QCOMPARE(masked(other, secrets), other);
    }

    void secretThatIsCutShortIsMasked() { QCOMPARE(masked("?k=hunter2x…", {"hunter2xyz"}), "?k=***…"); }
};

QTEST_GUILESS_MAIN(SecretsTest)
#include "SecretsTest.moc"
