#include "crawler/selector/Css.h"

#include "crawler/document/NameKey.h"
#include "crawler/document/Page.h"
#include "ontology/TextScan.h"

#include <QRegularExpression>

#include <map>

namespace sowl::css {
namespace {

using Kind = Test::Kind;

constexpr int deepestNesting = 32;
constexpr size_t mostCompounds = 256;

uint64_t marksOf(const std::vector<Test> &tests)
{
    uint64_t marks = 0;
    for (const Test &test : tests) {
        switch (test.kind) {
        case Kind::Tag: marks |= Document::markOf(Document::Feature::Tag, test.name); break;
        case Kind::Id: marks |= Document::markOf(Document::Feature::Id, test.name); break;
        case Kind::Class: marks |= Document::markOf(Document::Feature::Class, test.name); break;
        case Kind::Attribute: marks |= Document::markOf(Document::Feature::Attribute, test.name); break;
        default: break;
        }
    }
    return marks;
}

class Parser
{
public:
    explicit Parser(std::string_view text) : m_rest(text) {}

    Result<List> parseAll()
    {
        List result = list(Place::Top);
        if (!atEnd())
            failHere();
        if (m_failure)
            return *m_failure;
        return result;
    }

private:
    enum class Place { Top, InHas, Nested };

    bool atEnd() const { return m_rest.empty(); }
    char peek(size_t ahead = 0) const { return ahead < m_rest.size() ? m_rest[ahead] : '\0'; }
    bool take(char c) { return skipPrefix(m_rest, {&c, 1}); }
    void skipSpace() { takeWhile(m_rest, isSpace); }

    void expect(char c)
    {
        skipSpace();
        if (atEnd())
            fail(Tr::tr("“%1” is missing at the end").arg(QLatin1Char(c)));
        else if (!take(c))
            failHere();
    }

    /// Keeps the first failure, and ends the parse.
    void fail(const QString &message)
    {
        if (!m_failure)
            m_failure = Error{message};
        m_rest = {};
    }

    void failHere()
    {
        fail(atEnd() ? Tr::tr("it ends too early") : Tr::tr("“%1” is not expected there").arg(toQt(m_rest).left(20)));
    }

    List list(Place place)
    {
        if (++m_depth > deepestNesting)
            fail(Tr::tr("it nests too deeply"));
        List result;
        do
            result.push_back(complex(place));
        while (take(','));
        --m_depth;
        return result;
    }

    char combinator()
    {
        skipSpace();
        const char c = peek();
        if (!take('>') && !take('+') && !take('~'))
            return ' ';
        skipSpace();
        return c;
    }

    Complex complex(Place place)
    {
        Complex result;
        const int scopesBefore = m_scopeCount;
        char joint = combinator();
        result.relative = place == Place::InHas || joint != ' ';
        if (place == Place::Nested && result.relative)
            fail(Tr::tr("“%1” needs something before it").arg(QLatin1Char(joint)));
        while (joint != ' ' || (!atEnd() && peek() != ',' && peek() != ')' && peek() != '@')) {
            Compound &added = result.compounds.emplace_back(Compound{joint, compound()});
            added.marks = marksOf(added.tests);
            if (result.compounds.size() > mostCompounds)
                fail(Tr::tr("it is too long"));
            if (!atEnd() && !isSpace(peek()) && !contains(std::string_view(">+~,)@"), peek()))
                failHere();
            joint = combinator();
        }
        for (Compound &compound : result.compounds)
            compound.id = compound.combinator == '~' && m_scopeCount == scopesBefore ? Page::newQuestion() : 0;
        if (place == Place::Top && take('@')) {
            result.attribute = attributeName();
            skipSpace();
        } else if (result.compounds.empty()) {
            failHere();
        }
        if (result.compounds.empty()) {
            result.relative = true;
        } else if (const auto &first = result.compounds.front().tests;
                   place == Place::Top && !result.relative && first.size() == 1 && first[0].kind == Kind::Scope) {
            result.compounds.erase(result.compounds.begin());
            for (Compound &compound : result.compounds)
                compound.id = compound.combinator == '~' && m_scopeCount == scopesBefore + 1 ? Page::newQuestion() : 0;
            result.relative = result.explicitScope = true;
        }
        return result;
    }

    std::vector<Test> compound()
    {
        std::vector<Test> tests;
        const size_t sizeBefore = m_rest.size();
        if (!take('*') && startsName())
            tests.push_back(tagTest());
        for (;;) {
            if (take('#'))
                tests.push_back({Kind::Id, name()});
            else if (take('.'))
                tests.push_back({Kind::Class, name()});
            else if (take('['))
                tests.push_back(attributeTest());
            else if (take(':'))
                pseudoClass(tests);
            else
                break;
        }
        if (m_rest.size() == sizeBefore)
            failHere();
        return tests;
    }

    /// `dc|title` stands for the name `dc:title`, as the document spells it.
    Test tagTest()
    {
        std::string written = name();
        if (take('|'))
            written += ':' + name();
        return {.kind = Kind::Tag, .name = toLower(written), .value = written, .id = Page::newQuestion()};
    }

    static bool isNameCharacter(char c) { return isLetter(c) || isDigit(c) || c == '-' || c == '_' || !isAscii(c); }
    bool startsName() const { return (isNameCharacter(peek()) && !isDigit(peek())) || peek() == '\\'; }

    /// Unlike CSS and like jsoup, it lets a class or id start with a digit.
    std::string name()
    {
        std::string result;
        while (isNameCharacter(peek()) || peek() == '\\')
            appendCharacter(result);
        if (result.empty())
            failHere();
        return result;
    }

    std::string attributeName()
    {
        std::string result = name();
        while (take(':') || (peek(1) != '=' && take('|')))
            result += ':' + name();
        return result;
    }

    void appendCharacter(std::string &out)
    {
        if (take('\\') && isHexDigit(peek()))
            return appendHexEscape(out);
        if (atEnd())
            return failHere();
        out += peek();
        m_rest.remove_prefix(1);
    }

    void appendHexEscape(std::string &out)
    {
        std::string_view head = m_rest.substr(0, 6);
        const std::string_view digits = takeWhile(head, isHexDigit);
        char32_t code = toQt(digits).toUInt(nullptr, 16);
        if (code == 0 || code > QChar::LastValidCodePoint || QChar::isSurrogate(code))
            code = QChar::ReplacementCharacter;
        out += QString::fromUcs4(&code, 1).toStdString();
        m_rest.remove_prefix(digits.size() + (isSpace(peek(digits.size())) ? 1 : 0));
    }

    bool startsString() const { return peek() == '"' || peek() == '\''; }

    std::string string()
    {
        const char quote = peek();
        take(quote);
        std::string result;
        while (!atEnd() && peek() != quote)
            appendCharacter(result);
        expect(quote);
        return result;
    }

    Test attributeTest()
    {
        skipSpace();
        Test test{Kind::Attribute, attributeName()};
        skipSpace();
        if (take('=')) {
            test.relation = '=';
        } else if (peek(1) == '=' && contains(std::string_view("~|^$*"), peek())) {
            test.relation = peek();
            m_rest.remove_prefix(2);
        }
        if (test.relation) {
            skipSpace();
            if (startsString()) {
                test.value = string();
            } else {
                // jsoup takes `[href$=.pdf]` without quotes.
                while (!atEnd() && !isSpace(peek()) && peek() != ']')
                    appendCharacter(test.value);
            }
            skipSpace();
            if (const char flag = toLower(peek()); flag == 'i' || flag == 's') {
                test.ignoreCase = flag == 'i';
                m_rest.remove_prefix(1);
            }
        }
        expect(']');
        return test;
    }

    void pseudoClass(std::vector<Test> &tests)
    {
        static const std::map<std::string, Kind> plain{
            {"scope", Kind::Scope},       {"root", Kind::Root},       {"empty", Kind::Empty},
            {"link", Kind::Link},         {"any-link", Kind::Link},   {"checked", Kind::Checked},
            {"disabled", Kind::Disabled}, {"enabled", Kind::Enabled}, {"required", Kind::Required},
            {"optional", Kind::Optional}, {"hover", Kind::Never},     {"focus", Kind::Never},
            {"active", Kind::Never},      {"visited", Kind::Never},   {"target", Kind::Never}};
        const std::string word = toLower(name());
        const Kind ranked = word.ends_with("-child") ? Kind::NthChild : Kind::NthOfType;
        if (take('(')) {
            skipSpace();
            tests.push_back(function(word, ranked));
            expect(')');
        } else if (const auto found = plain.find(word); found != plain.end()) {
            tests.push_back({found->second});
            m_scopeCount += found->second == Kind::Scope ? 1 : 0;
        } else if (isOneOf(word, {"first-child", "last-child", "only-child", "first-of-type", "last-of-type",
                                  "only-of-type"})) {
            if (!word.starts_with("last"))
                tests.push_back({.kind = ranked, .offset = 1});
            if (!word.starts_with("first"))
                tests.push_back({.kind = ranked, .offset = 1, .fromEnd = true});
        } else {
            failUnknown(word);
        }
    }

    void failUnknown(const std::string &word)
    {
        fail(Tr::tr("“:%1” is not a known pseudo-class; write a name with a prefix as prefix|%1").arg(toQt(word)));
    }

    Test function(const std::string &word, Kind ranked)
    {
        if (isOneOf(word, {"is", "where", "not"}))
            return {.kind = word == "not" ? Kind::Not : Kind::Is, .list = list(Place::Nested)};
        if (word == "has") {
            const int scopesBefore = m_scopeCount;
            List inner = list(Place::InHas);
            return {.kind = Kind::Has,
                    .list = std::move(inner),
                    .id = m_scopeCount == scopesBefore ? Page::newQuestion() : 0};
        }
        if (word == "lang")
            return {Kind::Lang, toLower(startsString() ? string() : name())};
        if (word == "contains")
            return {.kind = Kind::Contains,
                    .value = nameKey(startsString() ? string() : balancedText()),
                    .id = Page::newQuestion()};
        if (isOneOf(word, {"eq", "lt", "gt"})) {
            const int index = positions(false).offset;
            if (word == "eq")
                return {.kind = Kind::NthChild, .offset = index + 1};
            return {.kind = Kind::NthChild, .step = word == "lt" ? -1 : 1, .offset = word == "lt" ? index : index + 2};
        }
        if (!isOneOf(word, {"nth-child", "nth-last-child", "nth-of-type", "nth-last-of-type"})) {
            failUnknown(word);
            return {Kind::Never};
        }
        Test test = positions(true);
        test.kind = ranked;
        test.fromEnd = word.starts_with("nth-last");
        skipSpace();
        const int scopesBefore = m_scopeCount;
        if (ranked == Kind::NthChild && take('o') && take('f'))
            test.list = list(Place::Nested);
        test.id = m_scopeCount == scopesBefore ? Page::newQuestion() : 0;
        return test;
    }

    std::string balancedText()
    {
        std::string result;
        for (int depth = 0; !atEnd() && (depth > 0 || peek() != ')'); appendCharacter(result))
            depth += int(peek() == '(') - int(peek() == ')');
        return result;
    }

    /// `An+B`, or only an index from 0.
    Test positions(bool isFormula)
    {
        static const QRegularExpression formula(
            R"(^(?:(odd)|(even)|([+-]?)(\d{0,9})n(?:\s*([+-])\s*(\d{1,9}))?|([+-]?\d{1,9})))",
            QRegularExpression::CaseInsensitiveOption);
        const auto match = formula.match(toQt(m_rest));
        Test test{Kind::NthChild};
        if (!match.hasMatch() || (!isFormula && (!match.hasCaptured(7) || !isDigit(peek())))) {
            failHere();
            return test;
        }
        m_rest.remove_prefix(size_t(match.capturedLength()));
        if (match.hasCaptured(7)) {
            test.offset = match.captured(7).toInt();
        } else if (match.hasCaptured(1) || match.hasCaptured(2)) {
            test.step = 2;
            test.offset = match.hasCaptured(1) ? 1 : 0;
        } else {
            test.step =
                (match.captured(3) + (match.capturedLength(4) ? match.captured(4) : QStringLiteral("1"))).toInt();
            test.offset = (match.captured(5) + match.captured(6)).toInt();
        }
        return test;
    }

    std::string_view m_rest;
    int m_depth = 0;
    int m_scopeCount = 0;
    Failure m_failure;
};

} // namespace

Result<List> parse(std::string_view text)
{
    return Parser(text).parseAll();
}

} // namespace sowl::css
