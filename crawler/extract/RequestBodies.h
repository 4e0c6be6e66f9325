#pragma once

#include "crawler/document/Forms.h"
#include "crawler/extract/PageRun.h"

namespace sowl {

/// The place, for values that go into a request and are not written.
inline Place forRequest(Place place)
{
    place.isForRequest = true;
    return place;
}

/// Sets the fields that a call names.
void setFields(Submission &submission, const std::vector<Call::Field> &fields, const Place &place);
/// Makes the visit send the form. Its address is the form's action already.
void putForm(Visit &visit, const Submission &submission, const PageRun &run);
/// The same for the `json` of a call.
void putJson(Visit &visit, const Call &call, const Place &place);

// A parameter stands in the posted form or in the query. One with `{}`, as `page-{}.json`, is a part of the path.
// Any other that begins with `/` is a pointer into posted JSON.
std::optional<std::string> parameterOf(const Request &request, const std::string &name);
/// In JSON it is a string, unless it `isTyped` or takes the place of a number.
Failure setParameter(Request &request, const std::string &name, const std::string &value, bool isTyped);
/// `pagenumber` for `page[number]`, `pageNumber` and `/paging/page_number`.
std::string lettersOfKey(std::string_view name);
/// Whether a parameter is usually the number of rows to pass over.
bool namesOffset(const std::string &name);

} // namespace sowl
