// Patterns for the parts of a text that people most often want. Others are learnt from marks.
#pragma once

#include <string>

namespace sowl::cut {

/// A file number, a code or the like, which has a digit in it.
inline const std::string code = R"((?=[\w/:.-]*\d)\w+(?:[-/:.]\w+)*)";
/// Several may be joined, as in `17-7037 & 17-7038`.
inline const std::string leadingCode = R"(^\W*()" + code + R"((?:(?: ?& ?| and | \w/\w |, ?(?=\w+-\d)))" + code + ")*)";
/// The words after the numbers and dates that a text begins with, each of which may follow a short word such as `No.`
inline const std::string afterLeadingCode =
    R"(^\W*(?:\p{L}+,? (?=\d\d?, ))?(?:(?:[\p{L}/]{1,4}\.? )?)" + code + R"([\s,.:&•|–—-]+)+(?!(?:No\. )?\S*\d)(\S.*))";
inline const std::string markedCode = R"((?i)(?:\b(?:nos?|nr|č)\b\.?|[#№]) ?:? ?()" + code + ')';
inline const std::string firstCode = R"((?<![\w./:-])()" + code + ')';
inline const std::string amount = R"((?i)((?<![\w.,])\d+(?:[.,]\d+| \d{3}\b)*))";
inline const std::string trimmed = R"(^[\s,.;:|•·*–—-]*(.*?)[\s,;:|•·*–—-]*$)";

} // namespace sowl::cut
