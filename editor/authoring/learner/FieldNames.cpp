// What to call a field, and what its term may be called.
#include "crawler/fingerprint/Look.h"
#include "crawler/fingerprint/Names.h"
#include "editor/authoring/learner/Fields.h"
#include "ontology/Ascii.h"

#include <set>

namespace sowl {
namespace {

/// How far each source of a word is to be trusted.
namespace trust {
constexpr double caption = 1;
constexpr double embedded = 1;
constexpr double title = 0.95;
constexpr double markup = 0.9;
constexpr double kind = 0.8;
/// For another word that fits its kind, and for the last word of a name.
constexpr double second = 0.72;
constexpr double kindUnderCaption = 0.6;
} // namespace trust

constexpr size_t longText = 60;

bool holdsForMost(const Texts &samples, const std::function<bool(const QString &)> &test)
{
    return 2 * size_t(std::ranges::count_if(samples, test, toQt)) > samples.size();
}

/// What its values or its tag say of it, as a term would be called.
Texts rolesOf(const Document &document, const ValueKinds &kinds, const FoundField &field)
{
    const auto most = [&](const char *pattern) {
        const QRegularExpression expression(QString::fromUtf8(pattern));
        return holdsForMost(field.samples, [&](const QString &sample) { return sample.contains(expression); });
    };
    const auto isOfKind = [&](ValueKind kind) {
        return field.kind == kind || holdsForMost(field.samples, [&](const QString &sample) {
                   return kinds.shapeOf(sample).kind == kind;
               });
    };
    if (document.is(field.node, "img"))
        return {"image"};
    if (most(R"(^(mailto:)?\S+@\S+\.\w+$)"))
        return {"email"};
    if (field.isAddress())
        return isDocumentLink(document, field.node) ? Texts{"document", "url"} : Texts{"url"};
    if (field.kind == ValueKind::EndTime)
        return {"end time"};
    if (isOfKind(ValueKind::Time))
        return {"time", "start time"};
    if (field.kind == ValueKind::Address)
        return {"address", "location"};
    if (isOfKind(ValueKind::Price))
        return {document.closest(field.node, {"del", "s", "strike"}) == noNode ? "price" : "old price"};
    if (isOfKind(ValueKind::Date) || most(R"(^\d{4}-\d\d-\d\dT)"))
        return {"date", "date published", "start date"};
    if (most(R"(^(1[5-9]|20)\d\d$)"))
        return {"year"};
    if (most(R"(^\+\d[\d ()-]{7,}$)"))
        return {"phone"};
    if (field.kind == ValueKind::Code || (isOfKind(ValueKind::Code) && most(R"(\w[-/]\d|\p{L}\d\d)")))
        return {"identifier"};
    const auto isLong = [](const QString &sample) { return size_t(sample.size()) >= longText; };
    return holdsForMost(field.samples, isLong) ? Texts{"description"} : Texts();
}

bool isKindOfDocument(const std::string &word)
{
    return isOneOf(word, {"agenda", "minutes", "notice", "packet", "summary", "transcript", "report", "video", "audio",
                          "recording", "presentation", "opinion", "order", "decision"});
}

bool namesDate(const Phrase &phrase)
{
    constexpr double sameSense = 0.8;
    return std::ranges::any_of(phrase, [](const std::string &word) {
        const auto means = [&](const char *sense) { return likenessOf(Phrase{word}, {sense}) > sameSense; };
        return word.ends_with("ed") || std::ranges::any_of(std::array{"date", "start", "end", "birth", "death"}, means);
    });
}

/// The last words of a name in markup, if they are known to name values. With `takesPlainWord`, one unknown word will
/// do too. A site's prefixes and shortenings, as in `aa_e_img_bl`, name nothing to a reader.
std::string knownPartOf(const Phrase &phrase, bool takesPlainWord)
{
    constexpr size_t shortestPlainWord = 4;
    const auto isKnown = [](const std::string &word) { return isFieldWord(word) || hasKnownSense(word); };
    const std::string &last = phrase.back();
    if (!isKnown(last))
        return takesPlainWord && phrase.size() <= 2 && last.size() >= shortestPlainWord ? last : std::string();
    const std::string before = phrase.size() > 1 ? phrase[phrase.size() - 2] : std::string();
    const bool qualifies = isKnown(before) || (phrase.size() == 2 && before.size() >= shortestPlainWord);
    return qualifies ? before + ' ' + last : last;
}

class Namer
{
public:
    Namer(const Survey &survey, const SelectorFinder &records)
        : m_survey(survey), m_records(records), m_page(records.page()), m_document(m_page.document())
    {
        for (NodeId node = 0; node < m_document.size(); ++node) {
            for (const ClassName &name :
                 m_document.attribute(node, "class") ? classesOf(m_document, node) : std::vector<ClassName>())
                ++m_classCounts[name.text];
        }
    }

    void name(FoundField &field) const
    {
        if (field.isEmbedded)
            return field.hints.push_back({phraseOf(field.name), trust::embedded});
        const Item &record = m_records.contextOf(field.node);
        const Items matches = m_records.allMatchesOf(field.selector);
        const Texts roles = rolesOf(m_document, m_survey.kinds(), field);
        // A caption names a whole text, and not the time or the code in it.
        const NodeId cell = m_document.closest(field.node, {"td"});
        const bool isDateInCell =
            field.kind == ValueKind::Date && cell != noNode && cell > record.node && m_survey.tallyOf({cell}).dates > 1;
        const bool isCut = isDateInCell || (!field.regexp.empty() && field.kind != ValueKind::Text)
                           || (field.line > 0 && !field.hasCaption);
        const auto fits = [&](const Phrase &phrase) {
            return !isCut || (field.kind == ValueKind::Date && namesDate(phrase));
        };
        if (const std::string stamp = stampWordOf(field); !stamp.empty()) {
            field.name = stamp + (field.kind == ValueKind::Date ? "" : " time");
            field.hasCaption = true;
            return field.hints.push_back({phraseOf("date " + field.name), trust::kind});
        }
        if (field.name.empty()) {
            field.name = field.attribute == "href" ? wordsOfLinks(field, matches) : captionFor(field, matches, record);
            if (!fits(phraseOf(field.name)))
                field.name.clear();
            field.hasCaption = !field.name.empty();
        }
        if (const Phrase caption = phraseOf(field.name); field.hasCaption) {
            field.hints.push_back({caption, trust::caption});
            // `Meeting location` is a meeting's location.
            if (caption.size() == 2 && isThingWord(caption.front()))
                field.hints.push_back({{caption.back()}, trust::markup});
        }
        for (const Phrase &phrase :
             field.attribute == "href" ? std::vector<Phrase>() : markupNamesOf(field, matches, record)) {
            if (!fits(phrase))
                continue;
            field.hints.push_back({phrase, trust::markup});
            field.hints.push_back({{phrase.back()}, trust::kind});
            // What its values are says more than a name that nobody knows.
            if (field.name.empty())
                field.name = knownPartOf(phrase, roles.empty() || roles.front() == "description");
        }
        if (field.hasCaption && std::ranges::any_of(field.samples.front(), isDigit)
            && likenessOf(phraseOf(field.name), {"identifier"}) > trust::kind)
            field.hints.push_back({{"identifier"}, trust::title});
        // `Date` says no more than the values do.
        const bool isQualified =
            field.hasCaption && !std::ranges::all_of(phraseOf(field.name), [](const std::string &word) {
                return isOneOf(word, {"date", "time", "and", "when", "meeting", "event"});
            });
        for (const std::string &role : roles) {
            const double weight = role == roles.front() ? trust::kind : trust::second;
            field.hints.push_back({phraseOf(role), isQualified ? trust::kindUnderCaption : weight});
        }
        if (field.name.empty() && !roles.empty())
            field.name = roles.front();
    }

private:
    /// A date after `posted` or `updated` is that of the notice, and not of what it tells of.
    std::string stampWordOf(const FoundField &field) const
    {
        static const QRegularExpression lead(
            R"((?i)\b(posted|published|updated|modified|amended)(?: on| at)?:?[\s,@at-]*$)");
        if (field.regexp.empty() || (field.kind != ValueKind::Date && field.kind != ValueKind::Time))
            return {};
        const QString text = toQt(textAt(m_document, field.node));
        const Column own = columnOf(SelectorFinder(m_page, {m_records.contextOf(field.node)}), field);
        const qsizetype begin = filledCountOf(own) == 0 ? 0 : text.indexOf(toQt(own.front().front()));
        const QString before = text.left(std::max<qsizetype>(0, begin));
        return lead.match(field.kind == ValueKind::Time ? m_survey.kinds().restOf(before) : before)
            .captured(1)
            .toLower()
            .toStdString();
    }

    std::string captionFor(const FoundField &field, const Items &matches, const Item &record) const
    {
        const Json &last =
            textOf(field.selector, "type") == "chained" ? field.selector["value"].back() : field.selector;
        if (const std::string type = textOf(last, "type"); type == "label" || type == "column")
            return textOf(last, "value");
        std::string caption = covers(m_document, record, field.node) ? captionOf(m_page, field.node, record) : "";
        // A title may have a colon of its own, and a name may stand where a label would.
        const NodeId other = matches.empty() ? field.node : matches.back().node;
        const bool isShared = captionOf(m_page, other, m_records.contextOf(other)) == caption;
        return isShared && !field.isTitle && std::ranges::none_of(caption, isDigit) ? caption : std::string();
    }

    /// The word that most of the links have, such as `agenda`.
    std::string wordsOfLinks(const FoundField &field, const Items &matches) const
    {
        constexpr size_t shortestWord = 3;
        constexpr size_t mostWords = 2;
        std::map<std::string, size_t> counts;
        for (const Item &match : matches) {
            Words words = wordsOfName(toLower(textAt(m_document, match.node)));
            sortUnique(words);
            for (const std::string &word : words)
                ++counts[word];
        }
        const Words own =
            wordsOfName(toLower(m_survey.kinds().restOf(toQt(textAt(m_document, field.node))).toStdString()));
        Words usual;
        std::ranges::copy_if(own, std::back_inserter(usual), [&](const std::string &word) {
            const bool isOfAnyLink = isOneOf(word, {"view", "read", "more", "download", "click", "here", "the", "for",
                                                    "and", "open", "now", "meeting"});
            return word.size() >= shortestWord && !isOfAnyLink && 3 * counts[word] > 2 * matches.size();
        });
        if (const auto known = std::ranges::find_if(usual, isKindOfDocument); known != usual.end())
            return *known;
        // Other words name the link only if it has no more, and other records have the same.
        if (usual.empty() || usual.size() > mostWords || matches.size() < 3 || own.size() > usual.size() + 1)
            return matches.size() == 1 ? captionOf(m_page, field.node, m_records.contextOf(field.node)) : std::string();
        return usual.size() == mostWords ? usual[0] + ' ' + usual[1] : usual.front();
    }

    /// A class that other things have too, or that only this record has, does not name the field.
    Texts namesAt(NodeId element, size_t matchCount) const
    {
        Texts names;
        for (uint32_t index = 0; index < m_document.attributeCount(element); ++index) {
            const std::string_view name = m_document.attributeName(element, index);
            const std::string_view value = m_document.attributeValue(element, index);
            if (isNamingAttribute(name) && !isOneOf(name, {"itemtype", "typeof"}))
                names.emplace_back(value.substr(value.find_last_of("/:") + 1));
        }
        for (const auto &[name, kind] : classesOf(m_document, element)) {
            const size_t count = m_classCounts.at(name);
            const bool isOwn =
                3 * count >= 2 * matchCount && count <= 2 * std::max(matchCount, m_records.contexts().size());
            if (kind != NameKind::Style && kind != NameKind::Fleeting
                && (isOwn || std::ranges::any_of(wordsOfName(name), isFieldWord)))
                names.emplace_back(kind == NameKind::Meaningful ? name : stemOf(name));
        }
        if (const auto id = m_document.attribute(element, "id"); id && !hasIdOfText(m_document, element))
            names.emplace_back(kindOfName(*id) == NameKind::Meaningful ? *id : stemOf(*id));
        return names;
    }

    std::vector<Phrase> markupNamesOf(const FoundField &field, const Items &matches, const Item &record) const
    {
        std::vector<Phrase> phrases;
        const Words recordNames = namesOf(m_document, record.node);
        Nodes holders = wrappersOf(m_document, field.node, record);
        if (!m_document.isElement(field.node) && m_document.parent(field.node) >= record.contentBegin())
            holders.push_back(m_document.parent(field.node));
        for (const NodeId holder : holders) {
            for (const std::string &name : holder == record.node ? Texts() : namesAt(holder, matches.size())) {
                Phrase phrase = phraseOf(name);
                std::erase_if(phrase, isWordOfLayout);
                // `product-price` in a product is its price.
                if (phrase.size() > 1 && contains(recordNames, phrase.front()))
                    phrase.erase(phrase.begin());
                if (!phrase.empty())
                    phrases.push_back(std::move(phrase));
            }
        }
        return phrases;
    }

    const Survey &m_survey;
    const SelectorFinder &m_records;
    Page &m_page;
    const Document &m_document;
    std::unordered_map<std::string_view, size_t> m_classCounts;
};

/// Signs that it names the record, the weightiest first.
auto signsOfTitle(const Document &document, const ValueKinds &kinds, const FoundField &field)
{
    const Texts roles = rolesOf(document, kinds, field);
    const auto hasWords = [](const QString &sample) {
        return 2 * std::ranges::count_if(sample, [](QChar c) { return c.isLetter(); }) > sample.size();
    };
    const bool isHeaded = document.closest(field.node, {"h1", "h2", "h3", "h4", "h5", "h6", "dt"}) != noNode;
    const bool isLink = linkOf(document, field.node) != noNode;
    const bool isCalledSo = std::ranges::any_of(
        field.hints, [](const FoundField::Hint &hint) { return likenessOf(hint.phrase, {"name"}) > trust::kind; });
    const bool differs = 3 * std::set(field.samples.begin(), field.samples.end()).size() > 2 * field.samples.size();
    const bool isWords = !field.isAddress() && field.attribute != "class" && holdsForMost(field.samples, hasWords)
                         && field.name != "group"
                         && (roles.empty() || (roles.front() == "description" && (isHeaded || isLink || isCalledSo)));
    return std::tuple(field.isTitle, isWords && (differs || isHeaded || isCalledSo), isCalledSo, isHeaded, isLink,
                      !field.regexp.empty() && isLink);
}

void markTitle(const Document &document, const ValueKinds &kinds, std::vector<FoundField> &fields)
{
    const auto signs = [&](const FoundField &field) { return signsOfTitle(document, kinds, field); };
    const auto title = std::ranges::max_element(fields, {}, signs);
    if (title == fields.end() || !(title->isTitle || std::get<1>(signs(*title))))
        return;
    title->isTitle = true;
    std::erase_if(title->hints, [](const auto &hint) { return hint.phrase == Phrase{"description"}; });
    title->hints.push_back({{"name"}, trust::title});
    title->hints.push_back({{"title"}, trust::kind});
    if (!title->hasCaption)
        title->name = "name";
}

} // namespace

bool isThingWord(const std::string &word)
{
    const auto means = [&](const char *sense) { return senseOf(word) == senseOf(sense); };
    return std::ranges::any_of(std::array{"person", "book", "movie", "event", "quote", "product", "article", "recipe"},
                               means);
}

bool isWordOfLayout(const std::string &word)
{
    return isOneOf(word,
                   {"field",  "view",   "item",   "card",    "lbl",    "col",       "cell",   "value",      "content",
                    "entry",  "meta",   "list",   "result",  "link",   "color",     "amount", "attachment", "style",
                    "module", "info",   "row",    "wrapper", "body",   "container", "inner",  "main",       "table",
                    "page",   "grid",   "all",    "listing", "detail", "search",    "index",  "ctl",        "noprint",
                    "print",  "hidden", "left",   "right",   "top",    "bottom",    "center", "block",      "box",
                    "header", "footer", "column", "text",    "small",  "large",     "bold",   "normal",     "first",
                    "last",   "clear",  "wrap",   "section", "panel",  "button",    "btn",    "icon",       "toggle",
                    "data",   "tab"});
}

std::vector<FoundField> findFields(const Survey &survey, const SelectorFinder &records)
{
    const bool isThing = records.contexts().size() == 1 && records.contexts().front().node == 0;
    std::vector<FoundField> fields = isThing ? findFieldsOfThing(survey, records) : findFieldsOfList(survey, records);
    const Namer namer(survey, records);
    for (FoundField &field : fields)
        namer.name(field);
    markTitle(survey.page().document(), survey.kinds(), fields);
    return fields;
}

void nameField(const Survey &survey, const SelectorFinder &records, FoundField &field)
{
    Namer(survey, records).name(field);
}

void addRoles(const Document &document, std::vector<FoundField> &fields)
{
    const ValueKinds &kinds = ValueKinds::in(languageOf(document));
    for (FoundField &field : fields) {
        for (const std::string &role : rolesOf(document, kinds, field))
            field.hints.push_back({phraseOf(role), trust::kindUnderCaption});
    }
    markTitle(document, kinds, fields);
}

} // namespace sowl
