#include "crawler/access/mail/ImapResponse.h"
#include "crawler/access/mail/ImapUrl.h"
#include "crawler/base/Url.h"
#include "tests/fuzz/Fuzz.h"

namespace {

std::vector<std::string> responsesIn(std::string_view bytes, size_t step)
{
    sowl::ImapSplitter splitter;
    std::vector<std::string> responses;
    for (size_t at = 0; at < bytes.size(); at += step) {
        splitter.add(bytes.substr(at, step));
        while (const auto response = splitter.next())
            responses.emplace_back(*response);
    }
    return responses;
}

} // namespace

/// The input is an address, and what a server sends.
void sowl::fuzz(std::string_view input)
{
    if (const auto url =
            ImapUrl::parse(withoutFragment(resolveUrl(toQt(takeLine(input)).toStdString()).value_or("")))) {
        require(!hasControls(quotedMailbox(url->mailbox) + url->search), "an address cannot end a command");
        const auto again = ImapUrl::parse(resolveUrl(url->address()).value_or(""));
        require(again && again->mailbox == url->mailbox && again->search == url->search && again->uid == url->uid,
                "an address leads to what it was made for");
    }
    const std::vector<std::string> responses = responsesIn(input, input.size());
    require(responses == responsesIn(input, 3), "responses do not depend on how their bytes arrive");
    for (const std::string &bytes : responses) {
        if (const auto response = ImapResponse::parse(bytes); response && !response->values.empty()) {
            decodedMailbox(response->values.back().text);
            response->values.back().valueOf("BODY[");
        }
    }
}
