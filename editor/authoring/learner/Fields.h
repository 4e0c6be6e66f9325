#pragma once

#include "editor/authoring/learner/Field.h"
#include "editor/authoring/learner/Survey.h"

namespace sowl {

/// The values that several of the finder's contexts have, and the headings of their groups.
std::vector<FoundField> findFieldsOfList(const Survey &survey, const SelectorFinder &records);
/// What a page says of the one thing that it describes. Most of its text is the site's, so a value needs a sign: a
/// place in embedded data, a caption, a name, or its kind.
std::vector<FoundField> findFieldsOfThing(const Survey &survey, const SelectorFinder &page);

/// Either, by the contexts, with their names and hints.
std::vector<FoundField> findFields(const Survey &survey, const SelectorFinder &records);
void nameField(const Survey &survey, const SelectorFinder &records, FoundField &field);
/// Whether it is a word that markup has for any part of a page, such as `item` or `wrapper`.
bool isWordOfLayout(const std::string &word);
/// Whether it names a common kind of record, such as `book` or `meeting`.
bool isThingWord(const std::string &word);
/// Adds what the values look like to each field's hints, and notes the one that names the record.
void addRoles(const Document &document, std::vector<FoundField> &fields);

} // namespace sowl
