#pragma once

#include "crawler/base/Download.h"

#include <functional>

namespace sowl {

class ScriptedPage;

/// Gets null if the browser kept no copy. It is not called if the page is left first.
using TakeAnswer = std::function<void(const DownloadPtr &)>;

/// Reads the bytes of the page's document, whose address is `url`, from the browser's cache.
void readCachedAnswer(ScriptedPage &page, const std::string &url, const TakeAnswer &done);

} // namespace sowl
