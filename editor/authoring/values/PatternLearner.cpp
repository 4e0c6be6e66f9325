#include "editor/authoring/values/PatternLearner.h"

#include "crawler/value/Pattern.h"
#include "editor/authoring/values/Recipes.h"

#include <QHash>

namespace sowl {
namespace {

// Each is what a pattern pays if it does so on all rows. A wrong part is worse than none.
constexpr double costOfMisses = 5;
constexpr double costOfOddParts = 9;
/// For a pattern that fits the marked rows and none of several others.
constexpr double costOfRote = 1.5;
/// A pattern this close to the best is another fair reading of the marks.
constexpr double rivalMargin = 0.6;
constexpr double mostCostOfLead = 0.45;
constexpr double leastShareOfLead = 0.2;
constexpr size_t mostRivals = 4;
constexpr size_t mostSamples = 120;
constexpr qsizetype mostSampledCharacters = 20'000;
constexpr size_t mostTrials = 4000;

using Stretch = std::pair<int, int>;

/// Empty without a match, and for a search that takes too long.
Stretch placeIn(const Pattern &pattern, const QString &text)
{
    const auto place = pattern.locate(text);
    return place && *place && (*place)->first != (*place)->second ? **place : Stretch();
}

struct Sample
{
    QString text;
    double weight = 0; ///< The share of the rows that it stands for.
};

/// Texts of as many different builds as may be, so that a rare kind of row is heard too.
std::vector<Sample> samplesOf(const QStringList &texts)
{
    QHash<QString, size_t> indexOfBuild;
    std::vector<QStringList> groups;
    for (const QString &text : texts) {
        QString build;
        for (const QChar character : QStringView(text).left(200)) {
            QChar kind = character.isDigit() ? u'0' : character;
            if (character.isLetter())
                kind = u'a';
            if (!build.endsWith(kind))
                build += kind;
        }
        if (!indexOfBuild.contains(build)) {
            indexOfBuild[build] = groups.size();
            groups.emplace_back();
        }
        groups[indexOfBuild[build]].append(text);
    }
    std::ranges::stable_sort(groups, std::greater(), &QStringList::size);
    const auto each = qsizetype(std::max<size_t>(1, mostSamples / std::max<size_t>(1, groups.size())));
    std::vector<Sample> samples;
    qsizetype characters = 0;
    double total = 0;
    for (const QStringList &group : groups) {
        const qsizetype taken = std::min(each, group.size());
        for (qsizetype index = 0; index < taken && samples.size() < mostSamples; ++index) {
            const QString &text = group[index * group.size() / taken];
            if (characters + text.size() > mostSampledCharacters)
                continue;
            characters += text.size();
            samples.push_back({text, double(group.size()) / double(taken)});
            total += samples.back().weight;
        }
    }
    for (Sample &sample : samples)
        sample.weight /= total;
    return samples;
}

/// What a part is made of, and how it sits in its text.
struct Traits
{
    bool hasLetters = false;
    bool hasDigits = false;
    bool cutsToken = false;
    bool cutsNumber = false; ///< Between digits that a sign joins, as in 1,022 or 10–15.
    bool hasSeparator = false;
    bool hasHyphen = false;
    bool isProse = false; ///< It is so long that others like it may have any sign.

    explicit Traits(const Marking &marking)
    {
        constexpr qsizetype mostWordsOfName = 8;
        isProse = marking.part().count(u' ') >= mostWordsOfName;
        for (const QChar character : marking.part()) {
            hasLetters |= character.isLetter();
            hasDigits |= character.isDigit();
            hasHyphen |= character == u'-';
            hasSeparator |= QStringView(u";|()[]•·").contains(character);
        }
        const auto at = [&](qsizetype index) {
            return index >= 0 && index < marking.text.size() ? marking.text[index] : QChar(u' ');
        };
        for (const auto &[inner, step] : {std::pair(marking.begin, -1), std::pair(marking.end - 1, 1)}) {
            const QChar outer = at(inner + step);
            cutsToken |= (at(inner).isDigit() && outer.isDigit()) || (at(inner).isLetter() && outer.isLetter());
            cutsNumber |=
                at(inner).isDigit() && QStringView(u".,-–/:").contains(outer) && at(inner + 2 * step).isDigit();
        }
    }

    /// From 0, for a part like the marked one, to 1.
    double distanceFrom(const Traits &marked, bool isYear) const
    {
        // A code such as an ISBN may have a letter among its digits.
        if (marked.hasHyphen && marked.hasDigits && hasDigits && !cutsToken && !cutsNumber)
            return hasLetters && !marked.hasLetters ? 0.1 : 0;
        const bool isOtherKind = marked.hasLetters ? !hasLetters && !marked.hasDigits : hasLetters;
        if (isOtherKind || (cutsToken && !marked.cutsToken) || (marked.hasDigits && !marked.hasLetters && !hasDigits))
            return 1;
        if (cutsNumber && !marked.cutsNumber && !isYear)
            return 0.7;
        return hasSeparator && !marked.hasSeparator && !marked.isProse ? 0.4 : 0;
    }
};

class Learner
{
public:
    Learner(const QStringList &texts, const Markings &markings, std::stop_token stop)
        : m_texts(texts), m_stop(std::move(stop))
    {
        for (const Marking &marking : markings) {
            (marking.wantsNothing() ? m_unwanted : m_wanted).push_back(marking);
            if (!marking.wantsNothing())
                m_traits.emplace_back(marking);
        }
        QStringList others = texts;
        others.removeIf([this](const QString &text) { return isMarked(text); });
        m_samples = samplesOf(others);
        // A few rows prove little.
        m_trust = double(others.size()) / double(others.size() + 1);
        const auto hasLines = [](const QString &text) { return text.contains(u'\n') || text.contains(u'\r'); };
        m_flags = std::ranges::any_of(texts, hasLines) ? "(?s)" : "";
    }

    Result<LearntPattern> run()
    {
        search({});
        if (const QString refusal = refusalOfUnwanted(); m_found.empty() && !refusal.isEmpty())
            search(refusal);
        if (m_found.empty() && m_wanted.size() + m_unwanted.size() == 1)
            return Error{
                Tr::tr("Nothing tells this part from others like it. Pick a smaller element, or split the value.")};
        if (m_found.empty())
            return Error{Tr::tr("No one pattern fits all the marks. Forget a mark, or mark it anew.")};
        std::ranges::stable_sort(m_found, {}, &Candidate::cost);
        std::vector<Pattern> rivals = m_otherOccurrences;
        for (const Candidate *rival : rivalsOfBest())
            rivals.push_back(rival->pattern);
        LearntPattern learnt{m_found[0].text};
        for (qsizetype index = 0; index < m_texts.size() && !m_stop.stop_requested(); ++index)
            learnt.readings.push_back(read(m_texts[index], rivals));
        return learnt;
    }

private:
    struct Candidate
    {
        QString text;
        Pattern pattern;
        /// If it chooses among several places in every marked row: what matches a row that has only one.
        std::shared_ptr<const Pattern> sole;
        double cost = 0;
        std::vector<Stretch> places; ///< In the samples.
    };

    bool isMarked(const QString &text) const
    {
        return std::ranges::count(m_wanted, text, &Marking::text) + std::ranges::count(m_unwanted, text, &Marking::text)
               > 0;
    }

    void search(const QString &refusal)
    {
        QStringList texts;
        for (const Sample &sample : m_samples)
            texts.append(sample.text);
        for (const Marking &marking : m_wanted)
            texts.append(marking.text);
        const auto forms = formsOf(m_wanted);
        const auto befores = landmarksOf(Flank::Before, m_wanted, texts);
        const auto afters = landmarksOf(Flank::After, m_wanted, texts);
        findLead(befores);
        double best = std::numeric_limits<double>::infinity();
        size_t trials = 0;
        for (const Recipe &recipe : recipesOf(forms, befores, afters)) {
            // The rows only add to a recipe's cost, so no later one can do better.
            if (recipe.cost > best + rivalMargin || ++trials > mostTrials || m_stop.stop_requested())
                break;
            if (auto candidate = firstThatFits(recipe, refusal)) {
                weigh(*candidate);
                best = std::min(best, candidate->cost);
                m_found.push_back(std::move(*candidate));
            }
        }
    }

    /// Any words look like a name. So if a word such as "by" leads to it on several rows, a row without that has none.
    void findLead(const std::vector<TextLandmark> &befores)
    {
        const auto lead = std::ranges::find_if(befores, [](const TextLandmark &one) { return !one.pattern.isEmpty(); });
        if (lead == befores.end() || lead->cost > mostCostOfLead || std::ranges::any_of(m_traits, &Traits::hasDigits))
            return;
        const auto pattern = Pattern::compile((u'(' + lead->pattern + u')').toStdString());
        const auto isLed = [&](const auto &row) { return pattern && placeIn(*pattern, row.text) != Stretch(); };
        double share = 0;
        for (const Sample &sample : m_samples)
            share += isLed(sample) ? sample.weight : 0;
        if (share >= leastShareOfLead && std::ranges::all_of(m_wanted, isLed))
            m_lead = *pattern;
    }

    std::optional<Candidate> firstThatFits(const Recipe &recipe, const QString &refusal)
    {
        std::optional<Candidate> first;
        std::shared_ptr<const Pattern> sole;
        for (const RecipeSpelling &spelling : spellingsOf(recipe)) {
            const QString text = m_flags + refusal + spelling.pattern;
            const auto pattern = Pattern::compile(text.toStdString());
            if (!pattern)
                continue;
            const auto gives = [&](const Marking &marking) {
                return placeIn(*pattern, marking.text) == Stretch(int(marking.begin), int(marking.end));
            };
            if (!std::ranges::all_of(m_wanted, gives) || !std::ranges::all_of(m_unwanted, gives)) {
                if (spelling.cost == 0 && std::ranges::none_of(m_wanted, gives))
                    sole = std::make_shared<Pattern>(*pattern);
            } else if (first) {
                m_otherOccurrences.push_back(*pattern);
            } else {
                first = Candidate{text, *pattern, sole, recipe.cost + spelling.cost};
                if (!m_found.empty())
                    break;
            }
        }
        return first;
    }

    /// For unwanted rows that look like the wanted ones: a test for a word that only they have.
    QString refusalOfUnwanted() const
    {
        QStringList words;
        for (const Marking &unwanted : m_unwanted) {
            QStringList own = tokensOf(unwanted.text);
            own.removeIf([&](const QString &token) {
                const auto holdsIt = [&](const Marking &wanted) { return tokensOf(wanted.text).contains(token); };
                return token[0].isSpace() || token[0].isDigit() || std::ranges::any_of(m_wanted, holdsIt);
            });
            if (own.isEmpty())
                return {};
            const auto rowsWith = [this](const QString &token) {
                return std::ranges::count_if(
                    m_samples, [&](const Sample &sample) { return tokensOf(sample.text).contains(token); });
            };
            own = own.mid(0, 20);
            const QString word = *std::ranges::max_element(own, {}, rowsWith);
            words.append(word[0].isLetter() ? R"((?<!\p{L}))" + word + R"((?!\p{L}))" : literalPattern(word));
        }
        words.removeDuplicates();
        return words.isEmpty() ? QString() : "^(?!.*(?:" + words.join(u'|') + ")).*?";
    }

    double oddnessOf(const Marking &found, const Candidate &candidate) const
    {
        const Traits traits(found);
        const auto isYear = [](const Marking &marking) {
            const int year = marking.part().toInt();
            return year >= 1000 && year < 2100;
        };
        double least = 1;
        for (size_t index = 0; index < m_wanted.size(); ++index) {
            // A year is still one at the end of a date, but not as one end of a range.
            const bool endsDate = isYear(found) && isYear(m_wanted[index]) && found.begin > 0
                                  && QStringView(u"./").contains(found.text[found.begin - 1]);
            least = std::min(least, traits.distanceFrom(m_traits[index], endsDate));
        }
        const bool lacksLead = m_lead && placeIn(*m_lead, found.text) == Stretch();
        const bool lacksChoice = candidate.sole && placeIn(*candidate.sole, found.text) != Stretch();
        return std::max(least, lacksLead || lacksChoice ? 0.6 : 0);
    }

    void weigh(Candidate &candidate) const
    {
        bool matchesAnother = false;
        for (const Sample &sample : m_samples) {
            const Stretch place = placeIn(candidate.pattern, sample.text);
            candidate.places.push_back(place);
            matchesAnother |= place != Stretch();
            candidate.cost += m_trust * sample.weight
                              * (place == Stretch()
                                     ? costOfMisses
                                     : costOfOddParts * oddnessOf({sample.text, place.first, place.second}, candidate));
        }
        if (!matchesAnother && m_samples.size() >= 3)
            candidate.cost += costOfRote;
    }

    std::vector<const Candidate *> rivalsOfBest() const
    {
        std::vector<const Candidate *> rivals;
        for (const Candidate &candidate : m_found) {
            if (candidate.cost > m_found[0].cost + rivalMargin || rivals.size() == mostRivals)
                break;
            const auto agrees = [](const Stretch &own, const Stretch &best) {
                return own == best || own == Stretch() || best == Stretch();
            };
            const auto isSame = [&](const Candidate *rival) { return rival->places == candidate.places; };
            if (!std::ranges::equal(candidate.places, m_found[0].places, agrees)
                && std::ranges::none_of(rivals, isSame))
                rivals.push_back(&candidate);
        }
        return rivals;
    }

    LearntPattern::Match read(const QString &text, const std::vector<Pattern> &rivals) const
    {
        const Stretch place = placeIn(m_found[0].pattern, text);
        LearntPattern::Match reading{place.first, place.second};
        if (place == Stretch())
            return reading;
        if (oddnessOf({text, place.first, place.second}, m_found[0]) > 0)
            reading.doubt = Tr::tr("This is unlike what you marked.");
        for (const Pattern &rival : rivals) {
            if (const Stretch other = placeIn(rival, text); other != place && other != Stretch()) {
                reading.doubt =
                    Tr::tr("You may also mean “%1”.").arg(text.mid(other.first, other.second - other.first));
                break;
            }
        }
        return reading;
    }

    const QStringList &m_texts;
    std::stop_token m_stop;
    Markings m_wanted;
    Markings m_unwanted;
    std::vector<Traits> m_traits;
    std::vector<Sample> m_samples;
    double m_trust = 0;
    QString m_flags;
    std::optional<Pattern> m_lead;
    std::vector<Candidate> m_found;
    /// The likeliest recipe, for the rows in which it fits several places.
    std::vector<Pattern> m_otherOccurrences;
};

} // namespace

Result<LearntPattern> learnPattern(const QStringList &texts, const Markings &markings, const std::stop_token &stop)
{
    if (std::ranges::all_of(markings, &Marking::wantsNothing))
        return Error{Tr::tr("Select the part that you want in one of the texts.")};
    if (std::ranges::any_of(markings, [](const Marking &marking) { return marking.text.size() > longestMarkedText; }))
        return Error{
            Tr::tr("A marked text may have at most %L1 characters. Pick a smaller element.").arg(longestMarkedText)};
    return Learner(texts, markings, stop).run();
}

} // namespace sowl
