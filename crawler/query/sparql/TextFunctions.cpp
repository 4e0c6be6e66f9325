#include "crawler/query/sparql/Functions.h"
#include "crawler/query/sparql/Numeric.h"
#include "ontology/Iri.h"
#include "ontology/Utf8.h"

#include <QCryptographicHash>

namespace sowl::sparql {
namespace {

Term inLanguageOf(const Term &model, std::string text)
{
    return Term::literal(std::move(text), {}, model.language);
}

MaybeTerm ofOneText(const Call &call)
{
    if (!isText(call[0]))
        return {};
    if (call.name == "ENCODE_FOR_URI")
        return Term::literal(percentEncode(call[0].text));
    const QString text = toQt(call[0].text);
    if (call.name == "STRLEN")
        return integerTerm(text.toUcs4().size());
    return inLanguageOf(call[0], (call.name == "UCASE" ? text.toUpper() : text.toLower()).toStdString());
}

MaybeTerm substring(const Call &call)
{
    const auto countAt = [&](size_t index) -> std::optional<double> {
        const std::optional<Numeric> number = numericOf(call[index]);
        if (!number)
            return {};
        return converted(rounded(*number, Rounding::HalfUp), Numeric::Type::Double)->approximate;
    };
    const std::optional<double> first = countAt(1);
    const std::optional<double> length = call.size() > 2 ? countAt(2) : std::numeric_limits<double>::infinity();
    if (!isText(call[0]) || !first || !length)
        return {};
    const std::string &text = call[0].text;
    std::string part;
    for (size_t at = 0, place = 1; at < text.size(); ++place) {
        const size_t start = at;
        nextCodePoint(text, at);
        if (double(place) >= *first && double(place) < *first + *length)
            part.append(text, start, at - start);
    }
    return inLanguageOf(call[0], std::move(part));
}

MaybeTerm search(const Call &call)
{
    // 17.4.3.1.2
    if (!isText(call[0]) || !isText(call[1])
        || (!call[1].language.empty() && !equalIgnoringCase(call[0].language, call[1].language)))
        return {};
    const std::string &text = call[0].text;
    const std::string &part = call[1].text;
    if (call.name == "STRSTARTS")
        return booleanTerm(text.starts_with(part));
    if (call.name == "STRENDS")
        return booleanTerm(text.ends_with(part));
    const size_t place = text.find(part);
    if (call.name == "CONTAINS")
        return booleanTerm(place != text.npos);
    if (place == text.npos)
        return Term::literal("");
    return inLanguageOf(call[0], call.name == "STRBEFORE" ? text.substr(0, place) : text.substr(place + part.size()));
}

MaybeTerm concatenation(const Call &call)
{
    Term whole = Term::literal("", {}, call.size() > 0 ? call[0].language : "");
    for (const Term &part : call.arguments) {
        if (!isText(part))
            return {};
        whole.text += part.text;
        if (!equalIgnoringCase(whole.language, part.language))
            whole.language.clear();
    }
    return whole;
}

MaybeTerm matchLanguage(const Call &call)
{
    if (!isPlainText(call[0]) || !isPlainText(call[1]))
        return {};
    if (call[1].text == "*")
        return booleanTerm(!call[0].text.empty());
    return booleanTerm(toLower(call[0].text + '-').starts_with(toLower(call[1].text + '-')));
}

const Regex *regexOf(const Call &call, size_t placeOfFlags)
{
    if (!isText(call[0]) || !std::ranges::all_of(call.arguments.subspan(1), isPlainText))
        return nullptr;
    auto &known = call.context.regexes;
    const std::pair key(call[1].text, call.size() > placeOfFlags ? call[placeOfFlags].text : "");
    if (constexpr size_t mostKept = 1000; known.size() > mostKept)
        known.clear();
    const auto [found, isNew] = known.try_emplace(key);
    if (isNew)
        found->second = Regex::compile(key.first, key.second);
    return found->second ? &*found->second : nullptr;
}

MaybeTerm matchRegex(const Call &call)
{
    const Regex *regex = regexOf(call, 2);
    return regex ? booleanTerm(regex->matches(call[0].text, call.context.budget)) : std::nullopt;
}

MaybeTerm replaceRegex(const Call &call)
{
    const Regex *regex = regexOf(call, 3);
    auto text = regex ? regex->replace(call[0].text, call[2].text, call.context.budget) : std::nullopt;
    return text ? MaybeTerm(inLanguageOf(call[0], std::move(*text))) : std::nullopt;
}

template<QCryptographicHash::Algorithm algorithm>
MaybeTerm hash(const Call &call)
{
    if (!isPlainText(call[0]))
        return {};
    return Term::literal(QCryptographicHash::hash(QByteArrayView(call[0].text), algorithm).toHex().toStdString());
}

} // namespace

std::vector<Function> textFunctions()
{
    return {
        {"STRLEN", 1, 1, ofOneText},
        {"UCASE", 1, 1, ofOneText},
        {"LCASE", 1, 1, ofOneText},
        {"ENCODE_FOR_URI", 1, 1, ofOneText},
        {"SUBSTR", 2, 3, substring},
        {"STRSTARTS", 2, 2, search},
        {"STRENDS", 2, 2, search},
        {"CONTAINS", 2, 2, search},
        {"STRBEFORE", 2, 2, search},
        {"STRAFTER", 2, 2, search},
        {"CONCAT", 0, SIZE_MAX, concatenation},
        {"LANGMATCHES", 2, 2, matchLanguage},
        {"REGEX", 2, 3, matchRegex},
        {"REPLACE", 3, 4, replaceRegex},
        {"MD5", 1, 1, hash<QCryptographicHash::Md5>},
        {"SHA1", 1, 1, hash<QCryptographicHash::Sha1>},
        {"SHA256", 1, 1, hash<QCryptographicHash::Sha256>},
        {"SHA384", 1, 1, hash<QCryptographicHash::Sha384>},
        {"SHA512", 1, 1, hash<QCryptographicHash::Sha512>},
    };
}

} // namespace sowl::sparql
