#include "crawler/document/CompoundFile.h"
#include "crawler/document/Gnumeric.h"
#include "ontology/Ascii.h"

#include <QtEndian>

#include <algorithm>
#include <set>
#include <span>
#include <vector>

namespace sowl {
namespace {

using namespace std::string_view_literals;

// The layouts are those of Microsoft's [MS-XLS] and [MS-OSHARED]. Records refer to each other by their offsets, so
// each keeps its size.

constexpr uint16_t formulaKind = 0x0006;
constexpr uint16_t passwordKind = 0x002F;
constexpr uint16_t countryKind = 0x008C;
constexpr uint16_t styleKind = 0x00E0;
constexpr uint16_t linkKind = 0x01B8;
constexpr uint16_t formatKind = 0x041E;
constexpr uint16_t sharedFormulaKind = 0x04BC;

constexpr size_t placeOfResult = 6;
constexpr size_t placeOfFlags = 14;
/// Tokens begin with their size.
constexpr size_t placeOfTokens = 20;
constexpr size_t placeOfSharedTokens = 8;
constexpr char calculateAlways = 1;
constexpr char calculateOnLoad = 2;

struct Record
{
    uint16_t kind = 0;
    std::span<char> bytes;

    /// Shorter if the record ends before.
    std::string_view at(size_t place, size_t size) const
    {
        return std::string_view(bytes.data(), bytes.size()).substr(std::min(place, bytes.size()), size);
    }

    /// 0 if the record ends before.
    template<typename T>
    T numberAt(size_t place) const
    {
        return at(place, sizeof(T)).size() == sizeof(T) ? qFromLittleEndian<T>(&bytes[place]) : 0;
    }

    bool isFormula() const { return kind == formulaKind && bytes.size() > placeOfTokens; }
};

/// None if they are encrypted or cut off.
std::vector<Record> recordsOf(std::span<char> stream)
{
    std::vector<Record> records;
    while (stream.size() >= 4) {
        const auto kind = qFromLittleEndian<uint16_t>(stream.data());
        const size_t size = qFromLittleEndian<uint16_t>(&stream[2]);
        if (kind == passwordKind || 4 + size > stream.size())
            return {};
        if (size > 0)
            records.push_back({kind, stream.subspan(4, size)});
        stream = stream.subspan(4 + size);
    }
    return records;
}

/// Libraries that cannot calculate save 0 or an empty text.
bool hasSavedResult(const Record &formula)
{
    return !isOneOf(formula.at(placeOfResult, 8), {"\0\0\0\0\0\0\0\0"sv, "\x03\0\0\0\0\0\xFF\xFF"sv});
}

/// Only its formula tells the address of such a link.
bool callsHyperlink(std::string_view tokens)
{
    return tokens.find("\x01\x67\x01") != tokens.npos || tokens.find("\x02\x67\x01") != tokens.npos;
}

/// Gnumeric calculates many formulas anew, such as those that depend on the clock or on other workbooks. A constant
/// gives it no reason to. `owner` holds the tokens of the cell `formula`. False if they must stay.
bool replaceByConstant(const Record &formula, const Record &owner, size_t place)
{
    constexpr std::string_view constant = "\x03\0\x1E\0\0"sv;
    constexpr char partOfArray = 0x01, partOfTable = 0x02, attribute = 0x19;
    const std::string_view tokens = owner.at(place, owner.bytes.size());
    if (tokens.size() < constant.size() || tokens[2] == partOfArray || tokens[2] == partOfTable
        || callsHyperlink(tokens))
        return false;
    const bool isVolatile = tokens[2] == attribute && (tokens[3] & 1) != 0;
    const bool asksForCalculation = (formula.bytes[placeOfFlags] & calculateOnLoad) != 0;
    if (isVolatile ? !hasSavedResult(formula) : asksForCalculation)
        return false;
    std::ranges::copy(constant, &owner.bytes[place]);
    return true;
}

void keepSavedResults(std::span<const Record> records)
{
    // A shared formula follows its first cell. The tokens of each of its cells only name that one.
    constexpr size_t bytesOfReference = 7;
    std::set<std::string_view> constants;
    for (size_t index = 0; index < records.size(); ++index) {
        const Record &formula = records[index];
        if (!formula.isFormula())
            continue;
        const std::string_view reference = formula.at(placeOfTokens, bytesOfReference);
        if (index + 1 < records.size() && records[index + 1].kind == sharedFormulaKind) {
            constants.erase(reference);
            if (replaceByConstant(formula, records[index + 1], placeOfSharedTokens))
                constants.insert(reference);
        }
        if (constants.contains(reference) || replaceByConstant(formula, formula, placeOfTokens))
            formula.bytes[placeOfFlags] &= ~(calculateAlways | calculateOnLoad);
    }
}

/// A writer that has saved no result at all has calculated nothing.
void askForMissingResults(std::span<const Record> records)
{
    if (std::ranges::any_of(records, [](const Record &one) { return one.isFormula() && hasSavedResult(one); }))
        return;
    for (const Record &record : records) {
        if (record.isFormula())
            record.bytes[placeOfFlags] |= calculateOnLoad;
    }
}

/// Gnumeric knows neither the East Asian nor the Thai built-in formats.
void replaceRegionalFormats(std::span<const Record> records)
{
    std::set<uint16_t> ownFormats;
    uint16_t country = 0;
    for (const Record &record : records) {
        if (record.kind == formatKind)
            ownFormats.insert(record.numberAt<uint16_t>(0));
        else if (record.kind == countryKind)
            country = record.numberAt<uint16_t>(2);
    }
    for (const Record &record : records) {
        const auto format = record.numberAt<uint16_t>(2);
        if (record.kind == styleKind && format != 0 && !ownFormats.contains(format))
            qToLittleEndian(CellFormat::commonBuiltInFor(format, country), &record.bytes[2]);
    }
}

/// Gnumeric takes a link that stores a fragment beside its address for one to another cell.
void joinAddressAndFragment(const Record &link)
{
    constexpr size_t placeOfLinkFlags = 28;
    constexpr size_t hasAddress = 0x01, hasFragment = 0x08, hasLabel = 0x10, hasFrame = 0x80;
    constexpr std::string_view webAddressId = "\xE0\xC9\xEA\x79\xF9\xBA\xCE\x11\x8C\x82\x00\xAA\x00\x4B\xA9\x0B"sv;
    const size_t flags = link.numberAt<uint32_t>(placeOfLinkFlags);
    size_t place = placeOfLinkFlags + 4;
    for (const size_t text : {hasLabel, hasFrame})
        place += (flags & text) != 0 ? 4 + size_t(2) * link.numberAt<uint32_t>(place) : 0;
    if ((flags & hasAddress) == 0 || (flags & hasFragment) == 0 || link.at(place, 16) != webAddressId)
        return;
    // Both are UTF-16 and end in a null. The address counts its bytes, with more after the null.
    const size_t addressSize = link.numberAt<uint32_t>(place + 16);
    const size_t addressStart = place + 20;
    const size_t fragmentStart = addressStart + addressSize + 4;
    const std::string_view fragment = link.at(fragmentStart, size_t(2) * link.numberAt<uint32_t>(fragmentStart - 4));
    if (fragment.empty())
        return;
    size_t length = 0;
    while (length < addressSize && link.at(addressStart + length, 2) != "\0\0"sv)
        length += 2;
    const std::string end = std::string("#\0"sv).append(fragment);
    std::ranges::copy(end, &link.bytes[addressStart + length]);
    qToLittleEndian(quint32(length + end.size()), &link.bytes[place + 16]);
    link.bytes[placeOfLinkFlags] &= ~char(hasFragment);
}

} // namespace

std::string xlsCopyForGnumeric(std::string_view xls)
{
    const std::string original = streamOfCompoundFile(xls, "Workbook").value_or("");
    std::string copy = original;
    const std::vector<Record> records = recordsOf(copy);
    askForMissingResults(records);
    keepSavedResults(records);
    replaceRegionalFormats(records);
    for (const Record &record : records) {
        if (record.kind == linkKind)
            joinAddressAndFragment(record);
    }
    return copy == original ? std::string() : copy;
}

} // namespace sowl
