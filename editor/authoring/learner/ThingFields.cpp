#include "crawler/base/Strings.h"
#include "crawler/fingerprint/Look.h"
#include "editor/authoring/learner/EmbeddedThing.h"
#include "editor/authoring/learner/FieldSet.h"
#include "editor/authoring/learner/Fields.h"
#include "editor/authoring/learner/ValueWalk.h"
#include "ontology/Ascii.h"
#include "ontology/TextScan.h"

#include <set>

namespace sowl {
namespace {

constexpr size_t mostFields = 30;
constexpr size_t mostDocuments = 4;
constexpr size_t mostCaptionWords = 4;
constexpr uint32_t shortText = 160;
constexpr uint32_t shortestLead = 80;
/// In texts from the title on.
constexpr uint32_t nearTitle = 6;
constexpr uint32_t withinReach = 80;

bool asksForText(const Document &document, NodeId form)
{
    NodeId node = form;
    while (node < document.end(form) && !document.is(node, "textarea")
           && document.attribute(node, "type") != "password")
        ++node;
    return node < document.end(form);
}

NodeId narrowestWith(const Document &document, const PointedValue &value)
{
    for (NodeId child = document.firstElement(value.node); child != noNode; child = document.nextElement(child)) {
        if (holds(textAt(document, child), value.text))
            return narrowestWith(document, {child, value.text});
    }
    return value.node;
}

bool isIcon(const Document &document, const PointedValue &picture)
{
    constexpr int widestIcon = 64;
    static const QRegularExpression signs(R"((?i)\.(svg|gif)\b|^data:|icon|logo|spinner|button|blank|spacer)");
    const int width = toQt(document.attribute(picture.node, "width").value_or("")).toInt();
    return (width > 0 && width <= widestIcon)
           || toQt(picture.text + std::string(document.attribute(picture.node, "class").value_or(""))).contains(signs);
}

class ThingWalk : public ValueWalk
{
public:
    ThingWalk(const Survey &survey, const SelectorFinder &page)
        : ValueWalk(survey), m_finder(page), m_fields(survey, page), m_thing(findEmbeddedThing(m_page)),
          m_title(survey.title())
    {
    }

    std::vector<FoundField> find()
    {
        if (m_title != noNode) {
            const PointedValue title{m_title, textAt(m_document, m_title)};
            if (FoundField *field = offer(title))
                field->isTitle = true;
        }
        if (m_thing && !m_thing->isArticle())
            takeEmbedded();
        // What stands before the title is more often the site's, so what follows it gets the first choice.
        for (const bool isAfter : {true, false}) {
            m_isAfterTitle = isAfter;
            walk({m_survey.content()});
        }
        if (m_thing && m_thing->isArticle())
            takeEmbedded();
        return m_fields.take();
    }

private:
    void takeEmbedded()
    {
        for (const EmbeddedThing::Value &value : m_thing->values) {
            LearntRule rule{{value.selector}, m_thing->node};
            rule.column = columnOf(m_finder, rule);
            if (FoundField *field = m_fields.size() < mostFields ? m_fields.add(rule) : nullptr) {
                field->name = value.name;
                field->isEmbedded = true;
                field->holdsAddress = field->samples.front().starts_with("http");
            }
        }
    }

    FoundField *offer(const PointedValue &value, ValueKind kind = ValueKind::Text)
    {
        if (m_fields.size() >= mostFields || m_fields.isExplained(value))
            return nullptr;
        std::optional<LearntRule> rule = m_fields.learn(value);
        if (!rule)
            return nullptr;
        if (const Nodes list = m_fields.listOf(*rule); list.size() > 1 && value.attribute.empty()) {
            rule->selector = m_finder.find(rule->node, list).selector;
            rule->column = columnOf(m_finder, *rule);
        }
        return kind == ValueKind::Text && value.attribute.empty() && value.node != m_title ? m_fields.addText(*rule)
                                                                                           : m_fields.add(*rule, kind);
    }

    bool isInTurn(NodeId node) const { return (m_title == noNode || node >= m_title) == m_isAfterTitle; }
    uint32_t distanceOf(NodeId node) const
    {
        return m_title == noNode ? 0 : m_survey.tallyBetween(std::min(node, m_title), std::max(node, m_title)).pieces;
    }

    /// The first element with each name that says what it holds.
    bool hasNewName(NodeId element)
    {
        if (const auto property = m_document.attribute(element, "itemprop")) {
            NodeId scope = m_document.parent(element);
            while (scope != 0 && !m_document.attribute(scope, "itemscope"))
                scope = m_document.parent(scope);
            const std::string_view type = m_document.attribute(scope, "itemtype").value_or("");
            return !type.ends_with("ListItem") && !type.ends_with("Breadcrumb")
                   && m_names.insert(std::string(type) + std::string(*property)).second;
        }
        std::string senses;
        for (const std::string &word : namesOf(m_document, element))
            senses += isFieldWord(word) ? senseOf(word) + ' ' : "";
        return !senses.empty() && distanceOf(element) < withinReach && m_names.insert(senses).second;
    }

    bool enter(NodeId element) override
    {
        // A page's documents may stand beside its text.
        const bool holdsTitle = m_title != noNode && covers(m_document, {element}, m_title);
        const bool isAside = m_survey.isAside(element)
                             && (m_survey.tallyOf({element}).documents == 0 || distanceOf(element) > withinReach);
        if ((m_survey.isInFrame(element) || (isAside && m_survey.tallyOf({element}).labels == 0)) && !holdsTitle)
            return false;
        if (m_title != noNode && (m_isAfterTitle ? m_document.end(element) <= m_title : element >= m_title))
            return false;
        const Survey::Tally tally = m_survey.tallyOf({element});
        if (m_document.is(element, "form") && asksForText(m_document, element) && !holdsTitle)
            return false;
        // The lines of an address are one value.
        if (isInTurn(element) && tally.pieces > 1 && tally.bytes < shortText && !m_fields.has(ValueKind::Address)) {
            for (const auto &[part, kind] : m_fields.kindsIn({element, textAt(m_document, element)})) {
                if (kind == ValueKind::Address && distanceOf(element) < withinReach)
                    offer({narrowestWith(m_document, part), part.text}, kind);
            }
        }
        // An address is wanted whole, however its parts are marked.
        const bool isAddress = contains(namesOf(m_document, element), "address") || m_document.is(element, "address");
        if (isAddress && isInTurn(element) && tally.pieces > 1 && tally.bytes < shortText
            && tally.labels + tally.links == 0)
            offer({element, textAt(m_document, element)});
        return tally.bytes == 0 || element == m_title || !isLabel(m_page, element, {});
    }

    bool standsAlone(NodeId element) override
    {
        return m_document.is(element, "a") || m_document.is(element, "time") || !namesOf(m_document, element).empty()
               || isLabel(m_page, element, {})
               || m_page.shownBytesIn(element) == m_page.shownBytesIn(m_document.parent(element))
               || !captionOf(m_page, element, {m_document.parent(element)}).empty();
    }

    bool hasNewCaption(const PointedValue &value)
    {
        const QString ownLabel = labelOf(toQt(value.text));
        if (!ownLabel.isEmpty() && value.text.size() < shortText && size_t(ownLabel.count(u' ')) < mostCaptionWords)
            return m_names.insert(ownLabel.toStdString()).second;
        for (const Caption &caption : captionsOf(m_page, value.node, {})) {
            const bool isTerm = size_t(std::ranges::count(caption.text, ' ')) < mostCaptionWords
                                && std::ranges::none_of(caption.text, isDigit) && !caption.text.ends_with('.');
            const bool isSure = caption.kind != Caption::Kind::Guess && caption.kind != Caption::Kind::Likely;
            const bool isTight = m_page.shownBytesIn(caption.holder) < shortText + value.text.size();
            if (isTerm && (isSure || (caption.kind == Caption::Kind::Likely && isTight)))
                return m_names.insert(caption.text).second;
        }
        return false;
    }

    bool isNamed(NodeId node)
    {
        for (const NodeId wrapper : wrappersOf(m_document, node, {})) {
            if (m_document.isElement(wrapper) && hasNewName(wrapper))
                return true;
        }
        // A name may stand on the lines of a venue, of which this is the first.
        const NodeId parent = m_document.parent(node);
        return !m_document.isElement(node) && m_page.shownBytesIn(parent) < shortText && hasNewName(parent);
    }

    void takeText(const PointedValue &value) override
    {
        if (!isInTurn(value.node) || (value.text.ends_with(':') && value.text.size() < shortestLead / 4))
            return;
        const uint32_t distance = distanceOf(value.node);
        const bool isCaptioned = hasNewCaption(value);
        const bool isMarked = isNamed(value.node) || isCaptioned;
        const auto kinds = m_fields.kindsIn(value);
        for (const auto &[part, kind] : kinds) {
            const bool isFirst = !m_fields.has(kind) && distance < withinReach;
            const bool endsLast = kind == ValueKind::Time && m_fields.has(kind) && !m_fields.has(ValueKind::EndTime)
                                  && distance < m_timeDistance + 3;
            if (isFirst && kind == ValueKind::Time)
                m_timeDistance = distance;
            if (isFirst || endsLast || (isMarked && value.text.size() < shortText))
                offer(part, endsLast ? ValueKind::EndTime : kind);
        }
        QString rest = m_survey.kinds().restOf(toQt(value.text));
        if (const QString label = labelOf(toQt(value.text)); !label.isEmpty())
            rest.remove(0, label.size());
        if (!kinds.empty() && std::ranges::count_if(rest, [](QChar c) { return c.isLetter(); }) < 4)
            return;
        const bool isLead = m_isAfterTitle && value.text.size() > shortestLead && distance < withinReach
                            && m_names.insert("#lead").second;
        const bool isNear = m_isAfterTitle && distance <= nearTitle && linkOf(m_document, value.node) == noNode
                            && value.text.size() > 2;
        // An old page has bold text for a heading.
        const auto isBold = [this](NodeId node) { return m_document.is(node, "b") || m_document.is(node, "strong"); };
        const bool standsOut =
            value.text.size() > shortestLead / 4 && m_document.isElement(value.node) && distance < withinReach
            && std::ranges::any_of(wrappersOf(m_document, value.node, {}), isBold) && m_names.insert("#bold").second;
        if (isMarked || isLead || isNear || standsOut)
            offer(value);
    }

    void takeAttribute(const PointedValue &value) override
    {
        if (!isInTurn(value.node))
            return;
        if (value.attribute == "href") {
            const bool isDocument =
                isDocumentLink(m_document, value.node) && !m_fields.isExplained(value) && m_documents++ < mostDocuments;
            const bool isAddress = value.text.starts_with("mailto:")
                                   || (!captionOf(m_page, value.node, {}).empty() && value.text.starts_with("http"));
            if (isDocument
                || (isAddress && distanceOf(value.node) < withinReach
                    && m_names.insert('@' + captionOf(m_page, value.node, {})).second))
                offer(value);
            // A file's number is often all that its link says.
            const std::string text = textAt(m_document, value.node);
            if (isDocument && text.size() < shortestLead / 2 && std::ranges::any_of(text, isDigit)
                && m_survey.tallyOf({value.node}).dates == 0)
                offer({value.node, text});
        } else if (isAddressAttribute(value.attribute)) {
            if (distanceOf(value.node) <= nearTitle && m_document.closest(value.node, {"header"}) == noNode
                && !isIcon(m_document, value) && m_names.insert("#picture").second)
                offer(value);
        } else if (isNamed(value.node) || hasNewCaption(value) || distanceOf(value.node) < 2 * nearTitle) {
            offer(value);
        }
    }

    const SelectorFinder &m_finder;
    FieldSet m_fields;
    const std::optional<EmbeddedThing> m_thing;
    const NodeId m_title;
    bool m_isAfterTitle = true;
    std::set<std::string> m_names; ///< Those that have a field.
    size_t m_documents = 0;
    uint32_t m_timeDistance = 0;
};

} // namespace

std::vector<FoundField> findFieldsOfThing(const Survey &survey, const SelectorFinder &page)
{
    return ThingWalk(survey, page).find();
}

} // namespace sowl
