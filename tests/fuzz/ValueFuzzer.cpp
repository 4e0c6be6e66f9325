#include "crawler/value/Datatypes.h"
#include "crawler/value/DateFormats.h"
#include "crawler/value/Dates.h"
#include "crawler/value/Locale.h"
#include "crawler/value/Ranges.h"
#include "ontology/Term.h"
#include "tests/fuzz/Fuzz.h"

/// The input is a date's format, and a value that is read as each type in several locales.
void sowl::fuzz(std::string_view input)
{
    const std::string format = toQt(takeLine(input)).toStdString();
    const std::string text = toQt(input).toStdString();
    for (const char *name : {"en", "cs", "hi-IN", "ar", "th", "ja"}) {
        const auto locale = Locale::named(name);
        for (const char *type :
             {"integer", "decimal", "double", "boolean", "date", "dateTime", "time", "gYear", "gYearMonth"}) {
            const auto canonical = readAs(xsd(type), text, *locale, false);
            const auto again = canonical ? readAs(xsd(type), *canonical, *locale, true) : canonical;
            require(!canonical || (again && *again == *canonical), "a canonical form reads as itself");
            if (const auto ends = hasRanges(xsd(type)) ? readRange(xsd(type), text, *locale, false) : Error())
                require(!ends->start.empty() || !ends->end.empty(), "a range has an end");
        }
    }
    const auto czech = Locale::named("cs");
    if (const auto moment = readDateByFormat(text, format, *czech))
        require(bool(readDate(moment->substr(0, moment->find('T')), *czech)), "a format gives a real date");
}
