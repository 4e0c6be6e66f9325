#include "crawler/lookup/Reconciler.h"

#include "crawler/document/Item.h"
#include "ontology/Ranges.h"

namespace sowl {

std::vector<std::string_view> sureLinksOf(const LinkCandidates &candidates)
{
    std::vector<std::string_view> links;
    for (const LinkCandidate &candidate : candidates) {
        if (candidate.isSure)
            links.push_back(candidate.link);
    }
    sortUnique(links);
    return links;
}

bool Reconciler::knows(const LookUp &lookUp, std::string_view text)
{
    const std::scoped_lock lock(m_mutex);
    const Line &line = m_lines[&lookUp];
    return line.failure || line.answers.contains(lookUpKeyOf(text));
}

void Reconciler::expect(const LookUp &lookUp, const std::vector<std::string> &texts)
{
    const std::scoped_lock lock(m_mutex);
    Line &line = m_lines[&lookUp];
    for (const std::string &text : texts) {
        if (!line.failure && line.answers.try_emplace(lookUpKeyOf(text)).second)
            line.waiting.push_back(text);
    }
}

Result<LinkCandidates> Reconciler::candidatesFor(const LookUp &lookUp, const std::string &text)
{
    // The decisions hold all that an earlier run was sure of.
    if (!m_fetch)
        return lookUp.decisionsFile.isEmpty() ? Result<LinkCandidates>(
                   Error{Tr::tr("an offline run asks no service, and there are no \"decisions\"")})
                                              : LinkCandidates();
    expect(lookUp, {text});
    const std::string key = lookUpKeyOf(text);
    std::unique_lock lock(m_mutex);
    Line &line = m_lines[&lookUp];
    for (std::unique_lock asking(line.asking, std::defer_lock);;) {
        if (const auto found = line.answers.find(key); found != line.answers.end() && found->second)
            return *found->second;
        if (line.failure)
            return *line.failure;
        lock.unlock();
        Failure failure;
        // Whoever was asking may have got this answer too.
        if (asking)
            failure = askBatch(lookUp, line);
        else
            asking.lock();
        lock.lock();
        if (failure)
            line.failure = std::move(failure);
    }
}

Failure Reconciler::askBatch(const LookUp &lookUp, Line &line)
{
    if (!line.service) {
        Result<ReconciliationService> service = ReconciliationService::open(lookUp.service, m_fetch);
        if (!service)
            return service.error();
        line.service = std::move(*service);
    }
    std::unique_lock lock(m_mutex);
    const auto count = ptrdiff_t(std::min(line.waiting.size(), line.service->batchSize()));
    const std::vector texts(line.waiting.begin(), line.waiting.begin() + count);
    lock.unlock();
    Result<std::vector<LinkCandidates>> answers = line.service->ask(texts, lookUp.type);
    if (!answers)
        return answers.error();
    lock.lock();
    for (LinkCandidates &candidates : *answers) {
        const std::string &text = line.waiting.front();
        if (!lookUp.decisionsFile.isEmpty() && sureLinksOf(candidates).size() == 1) {
            const LinkCandidate &match = *std::ranges::find(candidates, true, &LinkCandidate::isSure);
            line.unrecorded.push_back({text, match.link, match.name, Decision::By::Service});
        }
        line.answers[lookUpKeyOf(text)] = std::move(candidates);
        line.waiting.pop_front();
    }
    const bool isDue = m_nextRecording.hasExpired();
    lock.unlock();
    // So that a kill loses little. What fails now is tried again, and told, at the end.
    if (isDue)
        std::ignore = record();
    return {};
}

Failure Reconciler::record()
{
    const std::scoped_lock lock(m_mutex);
    Failure first;
    for (auto &[lookUp, line] : m_lines) {
        const Failure failure =
            line.unrecorded.empty() ? Failure() : recordDecisions(lookUp->decisionsFile, line.unrecorded);
        if (!failure)
            line.unrecorded.clear();
        else if (!first)
            first = Error{
                Tr::tr("the decisions cannot be recorded in %1: %2").arg(lookUp->decisionsFile, failure->message)};
    }
    m_nextRecording.setRemainingTime(std::chrono::seconds(10));
    return first;
}

} // namespace sowl
