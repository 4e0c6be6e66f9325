#include "crawler/fingerprint/Phrases.h"

#include "crawler/base/Accents.h"
#include "crawler/fingerprint/Names.h"
#include "ontology/Ascii.h"
#include "ontology/Result.h"

#include <unordered_map>

namespace sowl {
namespace {

constexpr size_t shortestStem = 5;

std::string plainLettersOf(const std::string &text)
{
    QString plain = withoutAccents(toQt(text).normalized(QString::NormalizationForm_KD));
    for (QChar &c : plain)
        c = c.isLetterOrNumber() ? c : u' ';
    return plain.toStdString();
}

std::string singularOf(std::string word)
{
    if (word.size() > 4 && word.ends_with("ies"))
        return word.substr(0, word.size() - 3) + 'y';
    if (word.size() > 3 && word.ends_with('s') && !word.ends_with("ss") && !word.ends_with("us")
        && !word.ends_with("is"))
        word.pop_back();
    return word;
}

/// The number of the word's group of synonyms, or -1. Fingerprints keep its hash, so a new group goes last.
int meaningOf(const std::string &word)
{
    static const auto meanings = [] {
        const char *const groups[] = {
            "name title label nazev jmeno headline titul titulek heading",
            "author creator writer autor autori byline",
            "description summary abstract excerpt popis perex anotace note desc teaser snippet",
            "image picture photo depiction img thumbnail cover obrazek foto",
            "price cost cena",
            "date datum day",
            "published issued released release posted vydano vyveseno zverejneno vydani",
            "modified updated zmeneno aktualizovano",
            "year rok",
            "birth born narozeni narozen",
            "death died umrti zemrel",
            "start begin zacatek zahajeni od",
            "end konec ukonceni do",
            "page strana stran",
            "email mbox mail",
            "phone telephone tel telefon",
            "keyword tag stitky",
            "subject topic tema",
            "url homepage website web link odkaz",
            "address adresa",
            "location place venue misto lokalita",
            "city town obec mesto locality",
            "identifier id code number cislo kod reference ref sku signatura docket",
            "category genre kategorie zanr",
            "type kind typ druh",
            "publisher vydavatel nakladatel",
            "availability stock dostupnost",
            "rating score hodnoceni star",
            "language jazyk",
            "status state stav",
            "department unit odbor oddeleni",
            "role position funkce pozice",
            "person people staff member employee osoba zamestnanec",
            "book kniha knihy",
            "movie film",
            "event concert meeting session hearing akce udalost schuze zasedani",
            "quote quotation citat",
            "product zbozi produkt",
            "article post clanek"};
        std::unordered_map<std::string, int> all;
        for (size_t group = 0; group < std::size(groups); ++group) {
            for (std::string &member : wordsOfName(groups[group]))
                all.emplace(std::move(member), int(group));
        }
        return all;
    }();
    const auto found = meanings.find(word);
    return found == meanings.end() ? -1 : found->second;
}

double likenessOfWords(const std::string &one, const std::string &other)
{
    if (one == other)
        return 1;
    if (const int meaning = meaningOf(one); meaning >= 0 && meaning == meaningOf(other))
        return 0.85;
    // `directed` and `director`, or two cases of a Czech noun.
    const auto shared = size_t(std::ranges::mismatch(one, other).in1 - one.begin());
    return shared >= shortestStem && shared + 2 >= std::max(one.size(), other.size()) ? 0.75 : 0;
}

} // namespace

Phrase phraseOf(const std::string &text)
{
    Phrase phrase;
    for (const std::string &word : wordsOfName(plainLettersOf(text))) {
        if (word.size() > 1
            && !isOneOf(word, {"has", "is", "of", "the", "in", "at", "by", "on", "to", "an", "ma", "je"}))
            phrase.push_back(singularOf(isAscii(word[0]) ? word : toQt(word).toLower().toStdString()));
    }
    return phrase;
}

double likenessOf(const Phrase &one, const Phrase &other)
{
    if (one.empty() || other.empty())
        return 0;
    double shared = 0;
    for (const auto &[words, others] : {std::tie(one, other), std::tie(other, one)}) {
        for (const std::string &word : words) {
            double best = 0;
            for (const std::string &candidate : others)
                best = std::max(best, likenessOfWords(word, candidate));
            shared += best;
        }
    }
    return shared / double(one.size() + other.size());
}

std::string senseOf(const std::string &word)
{
    const int meaning = meaningOf(word);
    return meaning >= 0 ? std::to_string(meaning) : word.substr(0, shortestStem);
}

bool hasKnownSense(const std::string &word)
{
    return meaningOf(word) >= 0;
}

bool isFieldWord(const std::string &word)
{
    return isOneOf(word, {"author",     "byline",       "description", "summary",      "abstract", "lead",     "price",
                          "date",       "time",         "email",       "phone",        "address",  "location", "venue",
                          "place",      "city",         "sku",         "code",         "isbn",     "category", "genre",
                          "brand",      "manufacturer", "publisher",   "availability", "stock",    "rating",   "status",
                          "department", "role",         "subtitle",    "organizer",    "tags"});
}

std::string termNameOf(const std::string &label, bool isClass)
{
    constexpr size_t mostWords = 4;
    std::vector<std::string> words = wordsOfName(plainLettersOf(label));
    words.resize(std::min(words.size(), mostWords));
    QString name;
    for (const std::string &word : words) {
        const QString lower = toQt(isClass && &word == &words.back() ? singularOf(word) : word).toLower();
        name += name.isEmpty() && !isClass ? lower : lower.left(1).toUpper() + lower.mid(1);
    }
    if (name.isEmpty())
        return isClass ? "Record" : "value";
    return name.toStdString();
}

} // namespace sowl
