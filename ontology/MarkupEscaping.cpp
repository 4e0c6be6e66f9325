#include "ontology/MarkupEscaping.h"

namespace sowl {
namespace {

const char *referenceTo(char c)
{
    switch (c) {
    case '&': return "&amp;";
    case '<': return "&lt;";
    case '>': return "&gt;";
    case '"': return "&quot;";
    case '\t': return "&#x9;";
    case '\n': return "&#xA;";
    case '\r': return "&#xD;";
    default: return nullptr;
    }
}

} // namespace

void appendEscaped(std::string &markup, std::string_view text, std::string_view special)
{
    for (const char c : text) {
        if (const char *reference = referenceTo(c); reference && special.find(c) != special.npos)
            markup += reference;
        else
            markup += c;
    }
}

void appendAttribute(std::string &markup, std::string_view name, std::string_view value, std::string_view special)
{
    markup.append(" ").append(name).append("=\"");
    appendEscaped(markup, value, special);
    markup += '"';
}

std::string escapeHtml(std::string_view text)
{
    std::string html;
    appendEscaped(html, text, "&<>\"");
    return html;
}

} // namespace sowl
