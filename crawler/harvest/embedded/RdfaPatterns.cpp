#include "crawler/harvest/embedded/Curies.h"
#include "crawler/harvest/embedded/Rdfa.h"

#include <set>

namespace sowl::embedded {
namespace {

using Key = std::pair<Term::Kind, std::string_view>;

Key keyOf(const Term &term)
{
    return {term.kind, term.text};
}

bool isCopy(const Triple &triple)
{
    return rdfa.nameOf(triple.predicate) == "copy";
}

bool marksPattern(const Triple &triple)
{
    return rdf.nameOf(triple.predicate) == "type" && triple.object.isIri()
           && rdfa.nameOf(triple.object.text) == "Pattern";
}

struct RdfaPattern
{
    std::vector<const Triple *> triples;
    bool isUsed = false;
};

} // namespace

void copyPatterns(MarkupPass &pass)
{
    if (std::ranges::none_of(pass.triples(), isCopy))
        return;
    const std::vector<Triple> stated = std::exchange(pass.triples(), {});
    std::map<Key, RdfaPattern> patterns;
    const auto patternOf = [&](const Term &term) {
        const auto found = patterns.find(keyOf(term));
        return found == patterns.end() ? nullptr : &found->second;
    };
    const auto copiedBy = [&](const Triple &triple) { return isCopy(triple) ? patternOf(triple.object) : nullptr; };

    for (const Triple &triple : stated) {
        if (marksPattern(triple))
            patterns.try_emplace(keyOf(triple.subject));
    }
    for (const Triple &triple : stated) {
        if (RdfaPattern *pattern = patternOf(triple.subject); pattern && !marksPattern(triple))
            pattern->triples.push_back(&triple);
        if (RdfaPattern *pattern = copiedBy(triple))
            pattern->isUsed = true;
    }

    for (const Triple &triple : stated) {
        if (const RdfaPattern *own = patternOf(triple.subject); own && own->isUsed)
            continue;
        if (!copiedBy(triple)) {
            pass.triples().push_back(triple);
            continue;
        }
        // Patterns may copy one another, in a circle too.
        std::set<const RdfaPattern *> seen;
        for (std::vector<const Triple *> due{&triple}; !due.empty() && !pass.isSpent();) {
            const Triple &next = *due.back();
            due.pop_back();
            const RdfaPattern *pattern = copiedBy(next);
            if (!pattern)
                pass.add(triple.subject, next.predicate, next.object);
            else if (pass.spend(sizeof(Term) + next.object.text.size()) && seen.insert(pattern).second)
                due.insert(due.end(), pattern->triples.rbegin(), pattern->triples.rend());
        }
    }
}

} // namespace sowl::embedded
