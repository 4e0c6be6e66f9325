#include "crawler/access/mail/Mail.h"
#include "crawler/document/Page.h"
#include "tests/fuzz/Fuzz.h"

void sowl::fuzz(std::string_view input)
{
    summaryOfMail(input);
    readMail(input, {.section = "2"});
    const auto page = Page::parse(readMail(input, {}).body, "text/html", "imap://mail.example/INBOX/;UID=1", "");
    bool isInBody = false;
    for (NodeId node = 0; page && node < page->document().size(); ++node) {
        const Document &document = page->document();
        if (document.isElement(node) && document.name(node).starts_with("mail-")) {
            require(!isInBody, "a mail's markup cannot forge our elements");
            isInBody = document.is(node, "mail-body");
        }
    }
}
