#include "editor/authoring/learner/Occurrences.h"

#include "crawler/base/Strings.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

constexpr size_t mostOccurrences = 2000;

bool isSeen(QChar c)
{
    return !c.isSpace() && c.category() != QChar::Other_Format;
}

QString lettersOf(std::string_view text)
{
    return toQt(text).removeIf(std::not_fn(isSeen));
}

/// The first stretch of `text` that has just these letters and cuts no word, or nothing.
QString stretchWith(const QString &text, const QString &letters)
{
    QString seen;
    std::vector<qsizetype> places;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (isSeen(text[at])) {
            seen += text[at];
            places.push_back(at);
        }
    }
    for (qsizetype at = seen.indexOf(letters); at >= 0; at = seen.indexOf(letters, at + 1)) {
        const qsizetype begin = places[size_t(at)];
        QString stretch = text.sliced(begin, places[size_t(at + letters.size() - 1)] + 1 - begin);
        if (wordsIn(text, stretch) >= 0)
            return stretch;
    }
    return {};
}

} // namespace

Occurrences::Occurrences(Page &page, const Item &within)
    : m_page(page), m_document(page.document()), m_begin(within.node), m_end(within.contentEnd(m_document))
{
    for (NodeId node = m_begin; node < m_end; ++node) {
        if (!m_document.isElement(node) && node != 0 && page.textBytesIn(node) > 0
            && !m_document.is(m_document.parent(node), "option")) {
            m_starts.emplace_back(m_letters.size(), node);
            m_letters += lettersOf(m_document.data(node));
        }
    }
}

std::vector<PointedValue> Occurrences::inTexts(const QString &letters) const
{
    const auto nodeAt = [this](qsizetype at) {
        return (std::ranges::upper_bound(m_starts, at, {}, &std::pair<qsizetype, NodeId>::first) - 1)->second;
    };
    std::vector<PointedValue> found;
    for (qsizetype at = m_letters.indexOf(letters); at >= 0 && found.size() < mostOccurrences;
         at = m_letters.indexOf(letters, at + 1)) {
        NodeId holder = nodeAt(at);
        while (!covers(m_document, {holder}, nodeAt(at + letters.size() - 1))
               && holder != nodeAt(at + letters.size() - 1))
            holder = m_document.parent(holder);
        if (!found.empty() && found.back().node == holder)
            continue;
        if (const QString stretch = stretchWith(toQt(textAt(m_document, holder)), letters); !stretch.isEmpty())
            found.push_back({holder, stretch.toStdString()});
    }
    return found;
}

std::vector<PointedValue> Occurrences::inAttributes(const std::string &value) const
{
    const QString letters = lettersOf(value);
    const std::string_view end = std::string_view(value).substr(value.find_last_of("/=") + 1);
    std::vector<PointedValue> found;
    for (NodeId node = m_begin; node < m_end; ++node) {
        for (uint32_t index = 0; index < m_document.attributeCount(node); ++index) {
            const std::string_view name = m_document.attributeName(node, index);
            if (!isAddressAttribute(name) && !isOneOf(name, {"content", "datetime", "title", "alt", "value"})
                && !name.starts_with("data-"))
                continue;
            const std::string_view own = trimmed(m_document.attributeValue(node, index));
            // A link that is copied from a browser is whole.
            const bool isSameLink =
                isAddressAttribute(name) && own.ends_with(end) && !own.empty() && m_page.resolve(own) == value;
            if (own == value || isSameLink
                || (own.size() >= size_t(letters.size()) && own.size() < 2 * value.size() + 8
                    && lettersOf(own) == letters))
                found.push_back({node, std::string(own), std::string(name)});
        }
    }
    return found;
}

std::vector<PointedValue> Occurrences::of(const std::string &value) const
{
    const QString letters = lettersOf(value);
    if (letters.isEmpty())
        return {};
    std::vector<PointedValue> found = inAttributes(value);
    // A link's address is what is meant, though its text may spell it too.
    if (std::ranges::none_of(found, isAddressAttribute, &PointedValue::attribute))
        std::ranges::move(inTexts(letters), std::back_inserter(found));
    // An accent may be typed as a part of its letter or after it.
    for (const auto form : {QString::NormalizationForm_C, QString::NormalizationForm_D}) {
        if (const QString other = letters.normalized(form); found.empty() && other != letters)
            found = inTexts(other);
    }
    std::ranges::stable_sort(found, {}, &PointedValue::node);
    return found;
}

} // namespace sowl
