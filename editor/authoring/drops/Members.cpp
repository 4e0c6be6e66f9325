#include "editor/authoring/drops/Members.h"

#include "crawler/scenario/Terms.h"
#include "ontology/Iri.h"

namespace sowl {
namespace {

/// A longer list is no enumeration but a register, of which the map takes only what the page has.
constexpr size_t mostMembers = 40;

/// By each of their names, in lower case and with spaces between the words. One that two share names neither.
using Members = std::map<QString, std::string>;

QString wordsOf(const QString &name)
{
    static const QRegularExpression hump(R"((?<=\p{Ll})(?=\p{Lu})|_)");
    return QString(name).replace(hump, " ").simplified().toLower();
}

Members membersOf(const Vocabulary &vocabulary, const std::string &property)
{
    const std::vector<std::string> range = vocabulary.rangeOf(property).classes;
    Members members;
    for (const Definition *member :
         range.empty() ? std::vector<const Definition *>() : vocabulary.terms(TermKind::Individual)) {
        if (std::ranges::find_first_of(member->types, range) == member->types.end())
            continue;
        for (const QString &name : member->labels.values() + QStringList{toQt(localName(member->iri))}) {
            std::string &iri = members.try_emplace(wordsOf(name), member->iri).first->second;
            iri = iri == member->iri ? iri : std::string();
        }
    }
    std::erase_if(members, [](const auto &entry) { return entry.second.empty(); });
    return members;
}

/// What a remark in brackets leaves, and of an address its last part.
const QString &namePattern()
{
    static const QString pattern = R"(^(?:https?://\S*[/#])?([^(]*[^(\s.!]))";
    return pattern;
}

QString nameIn(const std::string &text)
{
    static const QRegularExpression pattern(namePattern());
    return pattern.match(toQt(text)).captured(1);
}

bool mostlyName(const Members &members, const Texts &texts)
{
    const auto names = [&](const std::string &text) { return members.contains(wordsOf(nameIn(text))); };
    return 2 * size_t(std::ranges::count_if(texts, names)) > texts.size();
}

/// As `model` is written: `In stock`, `In Stock`, `IN STOCK` or `InStock`.
QString spelledLike(const QString &model, const QString &words)
{
    if (model.isLower() || model.isUpper())
        return model.isLower() ? words : words.toUpper();
    const bool hasCapitals = !model.mid(1).isLower();
    QStringList parts = words.split(u' ');
    for (qsizetype index = 0; index < (hasCapitals ? parts.size() : 1); ++index)
        parts[index] = parts[index].left(1).toUpper() + parts[index].mid(1);
    return parts.join(hasCapitals && !model.contains(u' ') ? "" : " ");
}

} // namespace

bool nameMembers(const Vocabulary &vocabulary, const std::string &property, const Texts &texts)
{
    return mostlyName(membersOf(vocabulary, property), texts);
}

bool mapToMembers(Drop &drop, const Path &step, const std::string &property, const Texts &texts)
{
    const Members members = membersOf(drop.vocabulary, property);
    const bool needsCut =
        std::ranges::any_of(texts, [](const std::string &text) { return nameIn(text) != toQt(text); });
    if (!mostlyName(members, texts) || drop.step(step).hasAny({key::map, key::lookUp})
        || (needsCut && drop.step(step).has(key::regexp)))
        return false;
    const Terms terms(drop.scenario);
    Json map = Json::object();
    for (const std::string &text : texts) {
        const QString name = nameIn(text);
        for (const auto &[words, iri] : members) {
            if (words == wordsOf(name))
                map[name.toStdString()] = terms.prefixes().compact(iri);
            else if (members.size() <= mostMembers && members.contains(wordsOf(name)))
                map[spelledLike(name, words).toStdString()] = terms.prefixes().compact(iri);
        }
    }
    if (needsCut)
        drop.step(step).set(key::regexp, namePattern().toStdString());
    drop.step(step).set(key::map, map);
    drop.step(step).setType("iri");
    return true;
}

} // namespace sowl
