#include "crawler/query/sparql/TokenReader.h"

#include "ontology/IriReference.h"

namespace sowl::sparql {

TokenReader::TokenReader(QString text, Prefixes prefixes, std::string base)
    : m_text(std::move(text)), m_tokens(sparqlTokensOf(m_text)), m_prefixes(std::move(prefixes)),
      m_base(std::move(base))
{
    std::erase_if(m_tokens, [](const SparqlToken &token) { return token.kind == Kind::Comment; });
    m_end.start = m_tokens.empty() ? -1 : m_tokens.back().start;
}

const SparqlToken &TokenReader::peek(size_t ahead) const
{
    return m_next + ahead < m_tokens.size() ? m_tokens[m_next + ahead] : m_end;
}

const SparqlToken &TokenReader::take()
{
    if (isAtEnd())
        failAtNext();
    return m_tokens[m_next++];
}

bool TokenReader::accept(const char *spelling)
{
    const bool isThere = peek().is(spelling);
    m_next += isThere ? 1 : 0;
    return isThere;
}

void TokenReader::expect(const char *spelling)
{
    if (!accept(spelling))
        failAtNext();
}

void TokenReader::fail(const SparqlToken &culprit, const QString &message) const
{
    throw Error{message, culprit.start < 0 ? 0 : int(QStringView(m_text).left(culprit.start).count(u'\n')) + 1};
}

void TokenReader::failAtNext() const
{
    if (isAtEnd())
        fail(m_end, Tr::tr("The query ends too early."));
    if (peek().isOneOf({"SERVICE", "FROM"}))
        fail(peek(), Tr::tr("%1 names another source, but queries read only the result.").arg(peek().text));
    constexpr qsizetype longestExcerpt = 40;
    const QString excerpt = m_text.mid(peek().start, longestExcerpt).section(u'\n', 0, 0).trimmed();
    fail(peek(), Tr::tr("The query cannot be read at “%1”.").arg(excerpt));
}

void TokenReader::checkBrackets() const
{
    const QString opening = "({[";
    const QString closing = ")}]";
    std::vector<const SparqlToken *> open;
    for (const SparqlToken &token : m_tokens) {
        if (token.isOneOf({"\"", "'"}))
            fail(token, Tr::tr("A text lacks its closing quotation mark."));
        if (token.isOneOf({"(", "{", "["}))
            open.push_back(&token);
        if (!token.isOneOf({")", "}", "]"}))
            continue;
        const QChar partner = opening[closing.indexOf(token.text)];
        if (std::none_of(open.rbegin(), open.rend(), [&](const SparqlToken *one) { return one->text == partner; }))
            fail(token, Tr::tr("“%1” closes nothing.").arg(token.text));
        if (open.back()->text != partner)
            break;
        open.pop_back();
    }
    if (!open.empty())
        fail(*open.back(), Tr::tr("“%1” is not closed.").arg(open.back()->text));
}

void TokenReader::readPrologue()
{
    while (peek().isOneOf({"BASE", "PREFIX"})) {
        const bool isBase = take().is("BASE");
        QString prefix;
        if (!isBase) {
            if (!isAtIri() || peek().text.indexOf(u':') != peek().text.size() - 1)
                failAtNext();
            prefix = take().text.chopped(1);
        }
        if (peek().kind != Kind::Iri)
            failAtNext();
        if (isBase)
            m_base = readIri();
        else
            m_prefixes.set(prefix.toStdString(), readIri());
    }
}

bool TokenReader::isAtBlankLabel() const
{
    return peek().kind == Kind::Name && peek().text.startsWith("_:") && peek().text.lastIndexOf(u':') == 1
           && peek().text.size() > 2;
}

bool TokenReader::isAtNumber() const
{
    const bool hasSign = peek().isOneOf({"+", "-"}) && peek().end() == peek(1).start;
    return peek(hasSign ? 1 : 0).kind == Kind::Number;
}

std::string TokenReader::readIri()
{
    if (!isAtIri())
        failAtNext();
    const SparqlToken &token = take();
    if (token.kind == Kind::Iri)
        return resolveIri(unescaped(token, 1), m_base);
    const QString prefix = token.text.section(u':', 0, 0);
    const std::optional<std::string> space = m_prefixes.expand(prefix.toStdString() + ':');
    if (!space)
        fail(token, Tr::tr("The prefix “%1” is neither known nor declared.").arg(prefix));
    return *space + token.text.mid(prefix.size() + 1).remove(u'\\').toStdString();
}

std::string TokenReader::readText()
{
    if (peek().kind != Kind::Text)
        failAtNext();
    const SparqlToken &token = take();
    return unescaped(token, token.text.startsWith(QString(3, token.text.front())) ? 3 : 1);
}

std::string TokenReader::unescaped(const SparqlToken &token, qsizetype delimiterSize) const
{
    const QStringView text = QStringView(token.text).mid(delimiterSize).chopped(delimiterSize);
    QString result;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at] != u'\\') {
            result += text[at];
            continue;
        }
        const QStringView escape = text.mid(at, 2);
        qsizetype digitCount = 0;
        if (escape == u"\\u" || escape == u"\\U")
            digitCount = escape.back().isLower() ? 4 : 8;
        const QStringView digits = text.mid(at + 2, digitCount);
        bool isNumber = false;
        const char32_t code = digits.toUInt(&isNumber, 16);
        const qsizetype letter = token.kind == Kind::Text ? QStringView(u"tbnrf\"'\\").indexOf(escape.back()) : -1;
        if (isNumber && digits.size() == digitCount && code <= QChar::LastValidCodePoint)
            result += QStringView(QChar::fromUcs4(code));
        else if (letter >= 0)
            result += QStringView(u"\t\b\n\r\f\"'\\")[letter];
        else
            fail(token, Tr::tr("“%1” is no escape. Write a backslash as two.").arg(escape));
        at += 1 + digitCount;
    }
    return result.toStdString();
}

Term TokenReader::readNumber()
{
    QString text = take().text;
    if (text == u'+' || text == u'-')
        text += take().text;
    const char *exactType = text.contains(u'.') ? "decimal" : "integer";
    return Term::literal(text.toStdString(), xsd(text.contains(u'e', Qt::CaseInsensitive) ? "double" : exactType));
}

Term TokenReader::readConstant()
{
    if (isAtIri())
        return Term::iri(readIri());
    if (isAtNumber())
        return readNumber();
    if (peek().isOneOf({"true", "false"}))
        return Term::literal(take().text.toLower().toStdString(), xsd("boolean"));
    Term literal = Term::literal(readText());
    if (peek().kind == Kind::Language)
        literal.language = take().text.mid(1).toStdString();
    else if (accept("^^"))
        literal.datatype = readIri();
    if (xsd.nameOf(literal.datatype) == "string")
        literal.datatype.clear();
    return literal;
}

} // namespace sowl::sparql
