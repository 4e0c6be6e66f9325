#include "crawler/state/SecretMask.h"

#include "crawler/document/Item.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"
#include "ontology/Result.h"

#include <QMessageAuthenticationCode>
#include <QPasswordDigestor>
#include <QtEndian>

namespace sowl {
namespace {

/// Two bytes follow it: the number of a spelling, `enciphered` or `itself`.
constexpr char mark = '\xFF';
constexpr uint16_t enciphered = 0xFFFE;
constexpr uint16_t itself = 0xFFFF;
constexpr size_t markLength = 3;
constexpr size_t countLength = 4;
constexpr size_t nonceLength = 16;
/// Spellings are padded to whole blocks, so that their length says little.
constexpr size_t blockLength = 32;
constexpr char endOfSpelling = '\1';
constexpr int stretchingRounds = 100'000;

void appendMark(std::string &text, uint16_t number)
{
    text += {mark, char(number >> 8), char(number)};
}

/// The most common spellings, which are stored by their numbers. Stored states depend on this very list.
std::vector<std::string> numberedSpellingsOf(const std::vector<std::string> &secrets)
{
    std::vector<std::string> spellings;
    for (const std::string &secret : secrets) {
        const std::string encoded = percentEncode(secret);
        const QString markup = toQt(secret).toHtmlEscaped();
        spellings.insert(spellings.end(), {secret, encoded, toQt(encoded).replace("%20", "+").toStdString(),
                                           markup.toStdString(), QString(markup).replace("'", "&#39;").toStdString(),
                                           QString(markup).replace("'", "&#039;").toStdString(),
                                           QString(markup).replace("'", "&#x27;").toStdString()});
    }
    std::erase(spellings, "");
    sortUnique(spellings);
    // A short one may be part of a long one.
    std::ranges::stable_sort(spellings, std::greater(), &std::string::size);
    return spellings;
}

/// Enciphers, and deciphers again. One round of PBKDF2 is HMAC with a counter.
std::string withKeyStream(std::string_view text, const Digest &key, const QByteArray &nonce)
{
    const QByteArray stream = QPasswordDigestor::deriveKeyPbkdf2(
        QCryptographicHash::Sha256, QByteArray::fromStdString("stream " + key.hex()), nonce, 1, text.size());
    std::string result(text);
    std::ranges::transform(result, stream, result.begin(), [](char a, char b) { return char(a ^ b); });
    return result;
}

/// The nonce comes from the spelling, so that equal pages stay equal.
void appendEnciphered(std::string &text, std::string spelling, const Digest &key)
{
    spelling += endOfSpelling;
    spelling.resize((spelling.size() + blockLength - 1) / blockLength * blockLength);
    const QByteArray nonce =
        QMessageAuthenticationCode::hash(QByteArray::fromStdString(spelling),
                                         QByteArray::fromStdString("nonce " + key.hex()), QCryptographicHash::Sha256)
            .left(nonceLength);
    std::array<char, countLength> count{};
    qToBigEndian(uint32_t(spelling.size()), count.data());
    appendMark(text, enciphered);
    text.append(count.data(), count.size()).append(nonce.toStdString()).append(withKeyStream(spelling, key, nonce));
}

/// Takes what `appendEnciphered` put behind its mark.
std::string takeEnciphered(std::string_view &text, const Digest &key)
{
    if (text.size() < countLength + nonceLength)
        return {};
    const QByteArray nonce(text.data() + countLength, nonceLength);
    const std::string_view cipher = text.substr(countLength + nonceLength, qFromBigEndian<uint32_t>(text.data()));
    text.remove_prefix(countLength + nonceLength + cipher.size());
    const std::string padded = withKeyStream(cipher, key, nonce);
    return padded.substr(0, padded.rfind(endOfSpelling));
}

} // namespace

SecretMask::SecretMask(const std::vector<std::string> &secrets, std::string_view salt)
    : m_secrets(secrets), m_spellings(numberedSpellingsOf(secrets))
{
    std::erase(m_secrets, "");
    if (isEmpty())
        return;
    Hasher all;
    for (const std::string &spelling : m_spellings)
        all << spelling;
    const QByteArray key =
        QPasswordDigestor::deriveKeyPbkdf2(QCryptographicHash::Sha256, QByteArray::fromStdString(all.digest().hex()),
                                           QByteArray(salt.data(), qsizetype(salt.size())), stretchingRounds, 24);
    m_seal = qFromBigEndian<int64_t>(key.data()) | 1;
    m_pepper = {qFromBigEndian<uint64_t>(key.data() + 8), qFromBigEndian<uint64_t>(key.data() + 16)};
}

bool SecretMask::holdsNumbered(std::string_view text) const
{
    return std::ranges::any_of(m_spellings,
                               [&](const std::string &spelling) { return text.find(spelling) != text.npos; });
}

bool SecretMask::holdsSecret(std::string_view text) const
{
    return holdsNumbered(text) || !findSpellings(text, m_secrets).empty();
}

std::string SecretMask::hidden(std::string_view text) const
{
    std::string result;
    size_t done = 0;
    for (const TextSpan &span : findSpellings(text, m_secrets)) {
        const std::string_view spelling = text.substr(span.start, span.end - span.start);
        if (contains(m_spellings, spelling))
            continue;
        result += numbered(text.substr(done, span.start - done));
        appendEnciphered(result, std::string(spelling), m_pepper);
        done = span.end;
    }
    return result + numbered(text.substr(done));
}

std::string SecretMask::numbered(std::string_view text) const
{
    if (isEmpty())
        return std::string(text);
    std::vector<size_t> next; // Where each spelling stands next.
    for (const std::string &spelling : m_spellings)
        next.push_back(text.find(spelling));
    std::string result;
    for (size_t done = 0;;) {
        const auto first = size_t(std::ranges::min_element(next) - next.begin());
        for (const char byte : text.substr(done, next[first] - done)) {
            if (byte == mark)
                appendMark(result, itself);
            else
                result += byte;
        }
        if (next[first] == text.npos)
            return result;
        appendMark(result, uint16_t(first));
        done = next[first] + m_spellings[first].size();
        for (size_t index = 0; index < next.size(); ++index) {
            if (next[index] < done)
                next[index] = text.find(m_spellings[index], done);
        }
    }
}

std::string SecretMask::revealed(std::string_view text) const
{
    if (isEmpty())
        return std::string(text);
    std::string result;
    for (size_t at = 0; (at = text.find(mark)) != text.npos && at + markLength <= text.size();) {
        const auto number = qFromBigEndian<uint16_t>(text.data() + at + 1);
        result += text.substr(0, at);
        text.remove_prefix(at + markLength);
        if (number == enciphered)
            result += takeEnciphered(text, m_pepper);
        else
            result += number < m_spellings.size() ? std::string_view(m_spellings[number]) : std::string_view(&mark, 1);
    }
    return result.append(text);
}

std::string SecretMask::blanked(std::string_view text) const
{
    if (isEmpty())
        return std::string(text);
    std::string result = numbered(withSpansReplaced(text, findSpellings(text, m_secrets), m_spellings.front()));
    for (size_t at = 0; (at = result.find(mark, at)) != result.npos; at += markLength)
        result.replace(at + 1, markLength - 1, markLength - 1, '*');
    return result;
}

Digest SecretMask::digest(std::string_view text) const
{
    return holdsNumbered(text) ? digestOf(numbered(text), m_pepper) : digestOf(text);
}

Digest SecretMask::digestOfContent(std::string_view text) const
{
    return holdsSecret(text) ? digestOf(hidden(text), m_pepper) : digestOf(text);
}

} // namespace sowl
