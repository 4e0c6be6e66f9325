#include "crawler/scenario/StepRef.h"

#include "crawler/base/Strings.h"
#include "crawler/scenario/Terms.h"
#include "ontology/Ascii.h"

namespace sowl {

bool StepRef::hasAny(std::initializer_list<StepKey> keys) const
{
    return std::ranges::any_of(keys, [this](StepKey key) { return has(key); });
}

std::vector<std::string> StepRef::iris(StepKey key) const
{
    return Terms(m_root).irisOf((*this)[key]);
}

bool StepRef::givesIris() const
{
    return equalIgnoringCase(trimmed(text(key::type)), "iri");
}

bool StepRef::isConstant() const
{
    return has(key::text) && !hasAny({key::selector, key::attribute, key::value, key::exec});
}

bool StepRef::isLocalCall() const
{
    return command() == commands::callTemplate() && !flag(key::submit)
           && !hasAny({key::selector, key::attribute, key::value, key::values, key::url});
}

} // namespace sowl
