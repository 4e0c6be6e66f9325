#pragma once

#include <QString>

namespace sowl {

/// How a form presents one key of the scenario language.
struct KeyText
{
    QString label;
    QString help;
    bool isAlwaysShown = false;
};

KeyText textOfKey(std::string_view shape, std::string_view key);

} // namespace sowl
