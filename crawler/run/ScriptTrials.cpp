#include "crawler/run/ScriptTrials.h"

#include "crawler/base/Digest.h"
#include "crawler/base/Url.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

constexpr int mostTrials = 8;
constexpr size_t mostLetters = 40;

/// The letters before the first of `ends`, since what follows is often the page's data.
uint64_t nameOf(std::string_view code, std::string_view ends)
{
    std::string letters;
    for (const auto *at = code.begin(); at != code.end() && !contains(ends, *at) && letters.size() < mostLetters;
         ++at) {
        if (isLetter(*at))
            letters += *at;
    }
    return digestOf(letters).low;
}

std::set<uint64_t> scriptsOf(const Document &document)
{
    constexpr std::string_view endsOfCode = "\"'`0123456789";
    std::set<uint64_t> scripts;
    for (const NodeId node : document.elementsNamed("script")) {
        const std::string type = toLower(document.attribute(node, "type").value_or(""));
        if (!type.empty() && type != "module" && !type.ends_with("script"))
            continue;
        if (const auto source = document.attribute(node, "src")) {
            const std::string_view path = withoutQuery(*source);
            scripts.insert(nameOf(path.substr(path.size() - std::min(path.size(), mostLetters)), {}));
        } else {
            scripts.insert(nameOf(node + 1 < document.end(node) ? document.data(node + 1) : "", endsOfCode));
        }
    }
    for (const NodeId node : document.elementsNamed("body")) {
        if (const auto code = document.attribute(node, "onload"))
            scripts.insert(nameOf(*code, endsOfCode));
    }
    return scripts;
}

} // namespace

ScriptTrials::Trial::Trial(ScriptTrials &trials, size_t templateIndex, std::set<uint64_t> scripts)
    : m_trials(trials), m_templateIndex(templateIndex), m_scripts(std::move(scripts))
{
}

ScriptTrials::Trial::~Trial()
{
    const std::scoped_lock lock(m_trials.m_mutex);
    Tried &tried = m_trials.m_templates[m_templateIndex];
    tried.scripts.merge(m_scripts);
    ++tried.count;
    tried.isUnderWay = false;
    m_trials.m_ended.notify_all();
}

std::unique_ptr<ScriptTrials::Trial> ScriptTrials::begin(size_t templateIndex, const Document &document)
{
    std::set<uint64_t> scripts = scriptsOf(document);
    std::unique_lock lock(m_mutex);
    Tried &tried = m_templates[templateIndex];
    const auto needsNone = [&] { return tried.count >= mostTrials || std::ranges::includes(tried.scripts, scripts); };
    m_ended.wait(lock, [&] { return needsNone() || !tried.isUnderWay; });
    if (needsNone())
        return {};
    tried.isUnderWay = true;
    return std::make_unique<Trial>(*this, templateIndex, std::move(scripts));
}

} // namespace sowl
