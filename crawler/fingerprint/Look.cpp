#include "crawler/fingerprint/Look.h"

#include "crawler/document/Text.h"
#include "crawler/fingerprint/Captions.h"
#include "crawler/fingerprint/Names.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

constexpr size_t longestForm = 12;
constexpr NodeId mostNodes = 300;

std::string formOf(const QString &value)
{
    QString form;
    for (qsizetype index = 0; index < value.size() && size_t(form.size()) < longestForm; ++index) {
        const QChar c = value[index];
        const auto isDigitAt = [&](qsizetype at) { return at < value.size() && value[at].isDigit(); };
        const bool groupsThousands = form.endsWith(u'9') && (c == u',' || c.isSpace()) && isDigitAt(index + 1)
                                     && isDigitAt(index + 2) && isDigitAt(index + 3) && !isDigitAt(index + 4);
        // Raised cents are digits of their number, whether markup or their own characters raise them.
        const bool isRaised =
            c.digitValue() >= 0 && (form.endsWith(u'9') || form.endsWith(u"9.") || form.endsWith(u"9,"));
        const QChar otherMark = c.isLetter() || c.isMark() || c.isSurrogate() ? u'a' : c;
        const QChar mark = c.isDigit() || isRaised ? u'9' : otherMark;
        if (!c.isSpace() && !groupsThousands && !form.endsWith(mark))
            form += mark;
    }
    return form.toStdString();
}

/// `/author/ann` and `/book/emma` are both words.
std::string formOfAddress(std::string_view address)
{
    if (const size_t host = address.find("//"); host != address.npos)
        address.remove_prefix(std::min(address.find('/', host + 2), address.size()));
    address.remove_prefix(std::min(address.find_first_not_of("./"), address.size()));
    const size_t end = address.find_first_of("/?:#");
    const std::string_view first = address.substr(0, end == address.npos ? 0 : end + 1);
    return first.size() > 2 * longestForm || std::ranges::any_of(first, isDigit) ? "/" : '/' + std::string(first);
}

Look::Text kindOfText(const QString &value)
{
    const auto digits = std::ranges::count_if(value, [](QChar c) { return c.isDigit(); });
    const auto letters = std::ranges::count_if(value, [](QChar c) { return c.isLetter(); });
    if (digits == 0)
        return Look::Text::Words;
    return 2 * digits >= letters ? Look::Text::Figures : Look::Text::Mixed;
}

void addWords(Words &words, std::string_view name)
{
    std::ranges::move(wordsOfName(name), std::back_inserter(words));
}

} // namespace

size_t sharedCount(const Words &one, const Words &other)
{
    return size_t(
        std::ranges::count_if(one, [&](const auto &word) { return std::ranges::binary_search(other, word); }));
}

bool hasIdOfText(const Document &document, NodeId element)
{
    constexpr NodeId mostInner = 8;
    const std::optional<std::string_view> id = document.attribute(element, "id");
    if (!id || document.end(element) - element > mostInner)
        return false;
    const Words words = wordsOfName(toLower(*id));
    return (words.size() > 1 || isHeading(document, element))
           && words == wordsOfName(toLower(textOf(document, {element}, {}, HiddenParts::Keep)));
}

Words namesOf(const Document &document, NodeId element)
{
    Words words;
    std::vector<ClassName> names = classesOf(document, element);
    for (uint32_t index = 0; index < document.attributeCount(element); ++index) {
        const std::string_view attribute = document.attributeName(element, index);
        const std::string_view value = document.attributeValue(element, index);
        if (attribute == "id" ? !hasIdOfText(document, element) : isNamingAttribute(attribute))
            names.push_back({value.substr(value.rfind('/') + 1), kindOfName(value.substr(value.rfind('/') + 1))});
    }
    for (const auto &[name, kind] : names) {
        if (kind == NameKind::Meaningful)
            addWords(words, name);
        else if (kind == NameKind::Generated || (kind == NameKind::Varying && std::ranges::any_of(name, isDigit)))
            addWords(words, stemOf(name));
    }
    sortUnique(words);
    return words;
}

Words partsOf(const Document &document, const Item &record)
{
    Words parts;
    const NodeId end = std::min(record.contentEnd(document), record.node + mostNodes);
    for (NodeId node = record.contentBegin(); node < end; ++node) {
        if (!document.isElement(node))
            continue;
        const auto classes = classesOf(document, node);
        const auto named = std::ranges::find(classes, NameKind::Meaningful, &ClassName::kind);
        parts.push_back(named == classes.end() ? std::string(document.name(node)) : '.' + std::string(named->text));
    }
    sortUnique(parts);
    return parts;
}

Words marksIn(Page &page, const Item &value)
{
    const Document &document = page.document();
    Words marks;
    const NodeId end = value.isNode() ? std::min(document.end(value.node), value.node + mostNodes) : 0;
    for (NodeId node = value.node + 1; node < end; ++node) {
        const bool isMark =
            document.isElement(node) && !document.is(node, "a")
            && (document.attribute(node, "class") || isOneOf(document.name(node), {"sup", "mark", "small"}));
        const bool isOrdinal =
            document.is(node, "sup") && isOneOf(textOf(document, {node}), {"st", "nd", "rd", "th", "e", "er"});
        if (isMark && !isOrdinal && page.textBytesIn(node) > 0 && page.textBytesIn(node) < page.textBytesIn(value.node))
            marks.emplace_back(document.name(node));
    }
    sortUnique(marks);
    return marks;
}

size_t pieceCountOf(const Document &document, const Item &record, size_t most)
{
    size_t pieces = 0;
    for (NodeId node = record.contentBegin(); node < record.contentEnd(document) && pieces < most;) {
        const bool isText = document.kind(node) == Document::Kind::Text && !trimmed(document.data(node)).empty();
        pieces += isText || document.is(node, "img");
        node = document.isUnread(node) ? document.end(node) : node + 1;
    }
    return pieces;
}

Look::Look(Page &page, const Item &match, const Item &context, std::string_view attribute)
{
    const Document &document = page.document();
    const NodeId node = match.node;
    if (match.kind == Item::Kind::Attribute)
        attribute = document.attributeName(node, match.index);
    if (document.isElement(node)) {
        tag = document.name(node);
        names = namesOf(document, node);
        for (const auto &[name, kind] : classesOf(document, node)) {
            if (kind == NameKind::Style)
                styles.emplace_back(name);
        }
        sortUnique(styles);
    }
    for (NodeId up = document.parent(node); node != 0 && names.empty() && up != 0 && up >= context.contentBegin()
                                            && page.textBytesIn(up) == page.textBytesIn(node);
         up = document.parent(up))
        names = namesOf(document, up);
    if (node != 0)
        outerNames = namesOf(document, document.parent(node));
    if (node >= context.contentBegin() && node < context.contentEnd(document)) {
        const std::vector<Caption> captions = wholeCaptionsOf(page, node, context);
        const auto likely = std::ranges::find(captions, Caption::Kind::Likely, &Caption::kind);
        caption = surestOf(captions);
        hasLabel = !caption.empty() && std::ranges::none_of(captions, [&](const Caption &one) {
            return one.kind == Caption::Kind::Column && one.text == caption;
        });
        lead = caption.empty() && likely != captions.end() && likely - captions.begin() < 2 ? likely->text : caption;
    }

    setValue(attribute.empty() ? textOf(document, match, {}, HiddenParts::Keep)
                               : simplified(document.attribute(node, attribute).value_or("")));
    if (isOneOf(attribute, {"href", "src", "data-src"})) {
        form = formOfAddress(value);
        text = Text::Words;
        // A query may hold a session's key.
        value.resize(std::min(value.find_first_of("?;@"), value.size()));
    }
}

void Look::setValue(std::string part)
{
    value = std::move(part);
    const QString start = toQt(value.substr(0, 400));
    form = formOf(start);
    text = kindOfText(start);
}

} // namespace sowl
