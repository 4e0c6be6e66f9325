#include "tests/crawler/Crawling.h"
#include "tests/support/TextRows.h"

using namespace sowl;

/// `value-of`, `function` and `condition`. Each row has the keys of one step, and the values that it assigns.
class ValueStepsTest : public QObject
{
    Q_OBJECT

    static void addRows(std::initializer_list<std::initializer_list<QString>> rows)
    {
        addTextRows({"html", "keys", "values", "warnings", "settings"}, rows);
    }

    static void check(const QString &command)
    {
        QFETCH(QString, html);
        QFETCH(QString, keys);
        QFETCH(QString, warnings);
        QFETCH(QString, settings);
        Crawled run = crawlPage(
            html,
            QString("{command: 'onto-elem', about: 's', steps: [{command: '%1', property: 'p', %2}]}")
                .arg(command, keys.replace("{of ", "{command: 'value-of', ").replace("{fn ", "{command: 'function', ")),
            settings);
        COMPARE_MESSAGES(run.problems, warnings);
        QTEST(run.triples.join(u' ').remove("s p "), "values");
        QCOMPARE(run.outcome, Outcome::Complete);
    }

private slots:
    void valueOf_data()
    {
        addRows({
            {"every match, once, empty ones aside", "<p>a<p> <p>b<p>a", "selector: 'p'", "'a' 'b'"},
            {"attribute", "<p title=' a  b '><p>c", "selector: 'p', attribute: 'title'", "'a  b'"},
            {"no match", "<p>a", "selector: 'h1'", "", "(h1): this step matched nothing"},
            {"constant", "<p>a", "text: 'c'", "'c'"},
            {"constant with an empty selector", "<p>a", "selector: {type: 'css', value: ''}, text: 'c'", "'c'"},
            {"constant with stages", "<p>a", "regexp: 'a', text: 'c'", "'c'",
             "is a constant, so \"regexp\" has no effect"},
            {"default unused", "<p>a", "selector: 'p', text: 'c'", "'a'"},
            {"default after the stages", "<p>a", "selector: 'p', regexp: 'x', text: 'c'", "'c'", "matched nothing"},
            {"first value of a command", "<p>a1<p>b2", "value: {of selector: 'p'}, regexp: '[a-z]'", "'a'"},
            {"except", "<p>Aš<sup>[1]</sup> town", "selector: 'p', except: 'sup'", "'Aš town'"},
            {"lines", "<div>a<br>b <i>c</i><p>d</div>", "selector: 'div', content: 'lines'", "'a' 'b c' 'd'"},
            {"one line", "<div><br>a<br> <br>b <i>c</i><p>d</div><div>e</div>", "selector: 'div', line: 2", "'b c'"},
            {"html", "<p>a&lt;<b id=x>b</b><sup>1</sup><br>", "selector: 'p', content: 'html', except: 'sup'",
             "'a&lt;<b id=\"x\">b</b><br>'"},
            {"split", "<p>a , b;;c", "selector: 'p', split: '[,;]'", "'a' 'b' 'c'"},
            {"whole match", "<p>no. 12, 13", R"(selector: 'p', regexp: '\\d+')", "'12'"},
            {"first group", "<p>12 Žďár", R"(selector: 'p', regexp: ' (\\w+)')", "'Žďár'"},
            {"replace", "<p>a-b", "selector: 'p', regexp: '(.)-(.)(x)?', replace: '$2{0}$3$10'", "'baa0'"},
            {"order of stages", "<p>x1,y2,z", "selector: 'p', map: {1: 'one'}, regexp: '[0-9]', split: ','",
             "'2' 'one'"},
            {"map", "<p>a<p>b<p>c", "selector: 'p', map: {a: 'A', b: null, '*': 'rest'}", "'A' 'rest'"},
            {"map into an IRI", "<p>a<p>b", "selector: 'p', map: {a: 'ex:A'}, type: 'iri'", "ex:A",
             "no entry for \"b\""},
            {"map entry in the locale", "<p>a", "selector: 'p', map: {a: '1,500'}, type: 'xsd:decimal'",
             "'1.5'^^xsd:decimal", "", "locale: 'cs'"},
            {"map entry as programs write", "<p>a", "selector: 'p', map: {a: '0.5'}, type: 'xsd:decimal'",
             "'0.5'^^xsd:decimal", "", "locale: 'cs'"},
            {"link", "<base href=/b/><a href='x y#f'></a><a href=#></a>", "selector: 'a @href', type: 'iri'",
             "/b/x%20y#f"},
            {"link without its password", "<a href=http://u:pw@h.example/>", "selector: 'a @href', type: 'iri'",
             "http://h.example/"},
            {"constant IRI", "", "text: 'http://h.example/č', type: 'iri'", "http://h.example/č"},
            {"constant with an unknown prefix", "", "text: 'schema:New', type: 'iri'", "schema:New",
             "unknown prefix \"schema\""},
            {"step's locale", "<p>1,5", "selector: 'p', type: 'xsd:decimal', locale: 'de'", "'1.5'^^xsd:decimal", "",
             "locale: 'en'"},
            {"constant ignores the locale", "", "text: '1.500', type: 'xsd:decimal'", "'1.5'^^xsd:decimal", "",
             "locale: 'de'"},
            {"constant date too", "", "text: '3/4/2014', type: 'xsd:date'", "'3/4/2014'", "no locale applies",
             "locale: 'cs'"},
            {"XPath number too", "", "selector: {type: 'xpath', value: '3 div 2'}, type: 'xsd:decimal'",
             "'1.5'^^xsd:decimal", "", "locale: 'de'"},
            {"misfit", "<p>1,5", "selector: 'p', type: 'xsd:decimal'", "'1,5'",
             "/ value-of p (p): \"1,5\" does not fit xsd:decimal", "lang: 'cs'"},
            {"own datatype", "<p>a", "selector: 'p', type: 'ex:code'", "'a'^^ex:code"},
            {"scenario's language", "<p>a", "selector: 'p'", "'a'@cs", "", "lang: 'cs'"},
            {"step's language", "<p>a", "selector: 'p', lang: 'en-GB'", "'a'@en-GB", "", "lang: 'cs'"},
            {"string has neither", "<p>a", "selector: 'p', type: 'xsd:string'", "'a'", "", "lang: 'cs'"},
            {"variable", "<p>${v}", "text: 'a${v}'", "'a1'", "", "variables: {v: '1'}"},
            {"page text is no variable", "<p>${v}", "selector: 'p'", "'${v}'", "", "variables: {v: '1'}"},
            {"disabled", "<p>a", "selector: 'p[', disabled: true", ""},
        });
    }

    void valueOf() { check("value-of"); }

    void function_data()
    {
        addRows({
            {"conc", "<p>a<p>b", "name: 'conc', params: ['x', '', ' ', {of selector: 'p'}]", "'x a'"},
            {"conc lacks a part", "", "name: 'conc', params: ['x', {of selector: 'p'}]", "", "matched nothing"},
            {"join", "<p>a<p>b", "name: 'join', params: [', ', {of selector: 'p'}, 'c']", "'a, b, c'"},
            {"join with nothing", "<p>a<p>b", "name: 'join', params: ['', {of selector: 'p'}]", "'ab'"},
            {"parseDate", "<p>2. ledna 2014", "name: 'parseDate', params: ['d. MMMM yyyy', {of selector: 'p'}]",
             "'2014-01-02'^^xsd:date", "", "locale: 'cs', lang: 'cs'"},
            {"parseDate misfit", "<p>soon", "name: 'parseDate', params: ['d.M.yyyy', {of selector: 'p'}]", "",
             "\"soon\" is no date"},
            {"currentUrl", "", "name: 'currentUrl'", "'/'", "", "lang: 'cs'"},
            {"the add-on's currentUrl", "", "value: 'getCurrentUrl', type: 'iri'", "/"},
            {"lower", "", "name: 'lower', params: ['ŽÁK']", "'žák'"},
            {"upper", "", "name: 'upper', params: ['žák']", "'ŽÁK'"},
            {"slug", "", "name: 'slug', params: [' Letecká nehoda (Łódź)!']", "'letecka-nehoda-lodz'"},
            {"urlEncode", "", "name: 'urlEncode', params: ['č &/']", "'%C4%8D%20%26%2F'"},
            {"nested and typed", "<p>1",
             "name: 'conc', params: [{fn name: 'lower', params: [{of selector: 'p'}]}, '0'], type: 'xsd:integer'",
             "'10'^^xsd:integer"},
            {"unmapped part of an IRI", "<p>b",
             "name: 'conc', params: ['ex:', {of selector: 'p', map: {a: 'A'}}], type: 'iri'", "",
             "no entry for \"b\"\nmatched nothing"},
        });
    }

    void function() { check("function"); }

    void uuidIsNewEachTime()
    {
        const Crawled run = crawlPage("<p><p>", R"({command: 'onto-elem', selector: 'p', about: 's', steps: [
            {command: 'function', name: 'uuid', property: 'p'}]})");
        QCOMPARE(run.triples.filter(QRegularExpression("^s p '[-0-9a-f]{36}'$")).size(), 2);
    }

    void conditionAsValue_data()
    {
        addRows({
            {"tested value", "<p>5", "value: {of selector: 'p'}, condition: 'exists', type: 'xsd:integer'",
             "'5'^^xsd:integer"},
            {"none", "<p>5", "value: {of selector: 'p'}, condition: 'empty'", ""},
            {"ontrue", "<p>5<h1>t", "value: {of selector: 'p'}, condition: 'exists', ontrue: {of selector: 'h1'}",
             "'t'"},
            {"onfalse", "<p>5", "value: {of selector: 'p'}, condition: 'empty', onfalse: 'f', lang: 'en'", "'f'@en"},
        });
    }

    void conditionAsValue() { check("condition"); }

    void conditionAsStep_data()
    {
        addTextRows({"text", "test", "param", "branch"}, {
                                                             {"eq as numbers", "05,0", "eq", "5", "then"},
                                                             {"eq keeps case", "a", "eq", "A", "else"},
                                                             {"eq of one spelling", "1.500", "eq", "1.500", "then"},
                                                             {"ne", "a", "ne", "b", "then"},
                                                             {"lt as numbers", "9", "lt", "10", "then"},
                                                             {"lt below zero", "-10", "lt", "-9.5", "then"},
                                                             {"lt as text", "9a", "lt", "10a", "else"},
                                                             {"le", "5", "le", "5", "then"},
                                                             {"gt in the locale", "1.200,5", "gt", "999", "then"},
                                                             {"ge", "2014-01-02", "ge", "2014-10-01", "else"},
                                                             {"contains", "abc", "contains", "b", "then"},
                                                             {"matches", "abc", "matches", "^a.c$", "then"},
                                                             {"no value is empty text", "", "eq", "", "then"},
                                                             {"exists", "", "exists", "", "else"},
                                                             {"empty", "", "empty", "", "then"},
                                                         });
    }

    void conditionAsStep()
    {
        QFETCH(QString, text);
        QFETCH(QString, test);
        QFETCH(QString, param);
        const QString steps = R"({command: 'condition', value: {command: 'value-of'}, condition: '%1', param: '%2',
            steps: [{command: 'onto-elem', about: 'then', typeof: 'C'}],
            else: [{command: 'onto-elem', about: 'else', typeof: 'C'}]})";
        QTEST(crawlPage(text, steps.arg(test, param), "locale: 'de'").graph.remove(" a C"), "branch");
    }

    void endlessPatternFailsThePage()
    {
        const Crawled run = crawlPage(QString(60, u'a'), R"({command: 'onto-elem', typeof: 'C', steps: [
            {command: 'value-of', property: 'p', selector: 'body', regexp: '(a+)+b', text: 'default'}]})");
        COMPARE_MESSAGES(run.problems, "passed its time limit");
        QCOMPARE(run.graph, "");
        QCOMPARE(run.outcome, Outcome::Failed);
    }

    void slowSearchesFailThePageTogether()
    {
        Site site;
        site.given.patternTime = std::chrono::milliseconds(10);
        const auto crawlRows = [&](int count) {
            site.serve("/", ("<p>" + QString(15, u'a')).repeated(count).toUtf8());
            return site.crawl(R"({command: 'onto-elem', steps: [
                {command: 'value-of', property: 'p', selector: 'p', regexp: '(a+)+b|a'}]})");
        };
        QCOMPARE(crawlRows(10).outcome, Outcome::Complete);
        COMPARE_MESSAGES(crawlRows(1000).problems, "passed its time limit (--max-pattern-time)");
    }

    void repeatsAGroupOverALongText()
    {
        QCOMPARE(Pattern::compile("(a|b)*$")->search(std::string(300'000, 'a'))->front().size(), 300'000U);
    }
};

QTEST_GUILESS_MAIN(ValueStepsTest)
#include "ValueStepsTest.moc"
