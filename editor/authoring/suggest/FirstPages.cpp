#include "editor/authoring/suggest/FirstPages.h"

#include "crawler/access/PageRequest.h"
#include "crawler/base/Stop.h"
#include "crawler/document/JsonTree.h"
#include "crawler/run/RunParts.h"
#include "editor/authoring/scenario/PageTree.h"
#include "ontology/Ranges.h"

#include <QRegularExpression>

namespace sowl {
namespace {

class DataRecorder : public AnswerStore
{
public:
    bool isOffline() const override { return false; }
    AccessData validatorsOf(const Request &, const Occasion &) override { return {}; }
    Response recall(const Request &, const Occasion &) override { return {}; }
    void keep(const Request &request, const Occasion &, const Response &response) override
    {
        constexpr size_t mostRequests = 100;
        const PageRequest &own = *request.ofPage;
        if (own.isDocument || response.kind != Response::Kind::Content || !isOneOf(own.method, {"GET", "POST"})
            || !isJson(response.body))
            return;
        const bool postsJson = request.form && isJson(*request.form);
        const std::scoped_lock lock(m_mutex);
        if (m_requests.size() < mostRequests)
            m_requests.push_back(
                {{.url = request.url, .form = request.form, .formType = postsJson ? std::string(jsonType) : ""},
                 response.body});
    }

    std::vector<DataRequest> take()
    {
        const std::scoped_lock lock(m_mutex);
        return std::move(m_requests);
    }

private:
    std::mutex m_mutex;
    std::vector<DataRequest> m_requests;
};

void addRecords(const Extraction &extraction, const std::string &caller, std::vector<std::string> &records)
{
    static const QRegularExpression hash(QStringLiteral("-[0-9a-f]{32}"));
    const auto withoutHash = [](const std::string &iri) { return toQt(iri).remove(hash).toStdString(); };
    std::map<std::string, std::set<std::string>> said;
    for (const auto &[subject, predicate, object] : extraction.triples)
        said[subject.text].insert(predicate + ' ' + (object.isIri() ? withoutHash(object.text) : object.text) + ' '
                                  + object.datatype + object.language);
    for (const Visit &next : extraction.visits) {
        if (!next.paging)
            said[next.individual].insert(next.request.url);
    }
    for (const auto &[subject, lines] : said) {
        if (subject == caller) {
            records.insert(records.end(), lines.begin(), lines.end());
            continue;
        }
        std::string &record = records.emplace_back(withoutHash(subject));
        for (const std::string &line : lines)
            record.append("\n").append(line);
    }
}

} // namespace

Result<FirstPages> readFirstPages(const Plan &plan, size_t templateIndex, const Request &request,
                                  const CrawlOptions &options)
{
    const std::string caller = callerOf(plan);
    const Visit first{.templateIndex = templateIndex, .request = request, .individual = caller};
    DataRecorder recorder;
    RunParts parts(plan, options, {first}, {[](const Problem &) {}});
    std::optional<Visit> visit = first;
    parts.visitor.keepAnswersIn(recorder);
    const std::jthread stopper([&](const std::stop_token &end) {
        while (!end.stop_requested() && !(parts.stop = options.isStopped()))
            std::this_thread::sleep_for(stopInterval);
    });
    const auto load = [&](const Visit &wanted) { return parts.loader.loadAgain(wanted.request, parts.stop); };
    FirstPages read;
    for (int count = 0; count < 2 && visit; ++count) {
        const DownloadPtr download = parts.engines.engineOf(*visit) == Engine::Browser ? nullptr : load(*visit);
        const Visitor::Opened opened = parts.stop ? Visitor::Opened() : parts.visitor.open(*visit, download);
        if (!opened || !*opened)
            return opened ? opened->error() : runWasStopped();
        const Extraction extraction = parts.visitor.run(*visit, **opened, load, {});
        addRecords(extraction, caller, read.records);
        if (!read.first)
            read.first = std::make_shared<Page>(copyOf(*(**opened).page));
        const Visit *next = findIf(extraction.visits, [](const Visit &one) { return one.paging != nullptr; });
        visit = next ? std::optional(*next) : std::nullopt;
    }
    read.goesOn = visit.has_value();
    read.requests = recorder.take();
    return read;
}

} // namespace sowl
