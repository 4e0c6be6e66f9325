#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sowl {

struct TextSpan
{
    size_t start = 0;
    size_t end = 0;
};

/// Where any of `values` stands in `text`, in order and without overlaps. Each character may be in either case, and may
/// be escaped as in an address, a script or markup, also several times over. A value of fewer than `leastInWord` bytes
/// counts only as a whole word: otherwise `--set page=4` would be found in every "404".
std::vector<TextSpan> findSpellings(std::string_view text, const std::vector<std::string> &values,
                                    size_t leastInWord = 4);

std::string withSpansReplaced(std::string_view text, const std::vector<TextSpan> &spans, std::string_view by);

/// With `***` for every spelling of a secret.
std::string withSecretsMasked(std::string_view text, const std::vector<std::string> &secrets);

} // namespace sowl
