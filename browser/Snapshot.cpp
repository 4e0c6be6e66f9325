#include "browser/Snapshot.h"

namespace sowl {

std::optional<Snapshot> Snapshot::read(const Json &answer)
{
    const Json &tokens = member(answer, "tokens");
    if (!tokens.is_array())
        return {};
    const auto text = [](const Json &token) -> const std::string & { return token.get_ref<const std::string &>(); };
    DocumentBuilder builder;
    for (const Json &token : tokens) {
        if (token.is_string()) {
            builder.addText(text(token));
        } else if (token.is_array()) {
            builder.openElement(text(token[0]), token[1] == true);
            for (size_t at = 2; at + 1 < token.size(); at += 2)
                builder.addAttribute(text(token[at]), text(token[at + 1]));
        } else if (token == 0) {
            builder.closeElement();
        } else {
            builder.addComment({});
        }
    }
    return Snapshot{answer.value("generation", 0),
                    Page(builder.finish(flagOf(answer, "quirks")), textOf(answer, "url"))};
}

} // namespace sowl
