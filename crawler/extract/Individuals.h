#pragma once

#include "crawler/extract/Values.h"

#include <deque>

namespace sowl {

/// What IRIs are minted from on the page at `url`, where the visit led. Rows move between the pages of a list, so there
/// it is the list and not the page.
Digest mintingPlaceOf(const Plan &plan, const Visit &visit, std::string_view url);
/// The same, also for a page that an event led to.
Digest mintingPlaceOf(const PageRun &run);
Digest digestOfLink(const Plan &plan, const Visit &visit);
/// Gives the next pages the counts of what this page and those before it have minted, so that equal rows are numbered
/// on. To be called once for a visit, before the visits of `extraction` are made.
void passOnMintedCounts(const Visit &visit, Extraction &extraction);

/// The individuals of one visit. A minted IRI depends on what the steps yield, so all wait here until the page is done.
class Individuals
{
public:
    using Index = size_t;
    /// The individual that the visit came with.
    static constexpr Index given = 0;

    Individuals(const Plan &plan, const Visit &visit, const Piece *piece);

    Index open(const Step &step, Index enclosing, const Place &place, bool isOnlyMatch);
    /// Ends the individual's steps, and names it by its `about`.
    void close(Index index, const Place &place, bool stepsReadPage);
    void assign(Index index, const Step &step, Value &&value, PageRun &run);
    void noteLink(Index index, const Digest &link, const PageRun &run);
    /// For an element that led to another page, which may hold all that is said of the individual.
    void noteClick(Index index, const Digest &element, const PageRun &run);
    /// Queues a visit. A link is noted as well, but the address of a next page says nothing of the individual.
    void continueWith(Index index, Visit visit);
    /// How many values and links have come from pages so far.
    size_t yield() const { return m_yield; }

    std::shared_ptr<const SeenPage> seenPageOf(const PageRun &run);
    /// Whether the page has several records that do not just describe the individual that the visit came with.
    bool listsRecords() const;

    void writeTo(Extraction &extraction);
    /// Notes what was minted, for the next pages among the visits.
    void continueMinting(Extraction &extraction) const;

private:
    struct Assignment
    {
        const Step *step = nullptr;
        Term term;
        bool isNumber = false; ///< Of JSON or a sheet.
        bool unmapped = false;
        bool isContent = false; ///< A minted IRI is made of it.
        uint32_t address = 0;   ///< Its index in `m_addresses`.
    };
    struct Individual
    {
        const Step *step = nullptr;
        Index enclosing = given;
        uint32_t page = 0; ///< `PageRun::document`.
        uint32_t address = 0;
        Digest document;
        bool dependsOnEnclosing = true;
        bool isOnlyMatch = false;

        std::vector<Assignment> assignments;
        Origin origin;               ///< It has no page unless origins are asked for.
        std::vector<Origin> origins; ///< Of the assignments.
        std::vector<Visit> visits;
        std::vector<Index> nested;
        std::vector<Digest> content; ///< What its minted IRI is made of, beside assignments.
        bool hasOwnData = false;
        bool hasPageData = false; ///< Its own, or a nested individual's.
        bool isWritten = true;

        std::string iri;
        bool isMinted = false;
        bool hasSlug = false;
        std::optional<std::string> suffix; ///< From `{..}`.

        Digest digestOfContent() const;
    };

    uint32_t addressOf(const PageRun &run);
    bool nameByAbout(Individual &individual, const Place &place);
    std::optional<std::string> fill(const OntoElem::About &about, const Individual &individual, PageRun &run) const;
    std::string iriFrom(std::string_view text, const Step &step, PageRun &run) const;
    uint64_t takeNumber(const Digest &key);
    void mint(const std::vector<Index> &generation);
    void write(Individual &individual, Extraction &extraction);
    void warnOfSharedSlugs(Extraction &extraction) const;

    const Plan &m_plan;
    std::deque<Individual> m_all;
    const Visit &m_visit;
    const Piece *const m_piece;
    MintedCounts m_mintedCounts;                ///< Of this visit alone.
    std::pair<uint32_t, Digest> m_mintingPlace; ///< Of the `PageRun::document` that was last asked about.
    size_t m_yield = 0;
    std::vector<std::string> m_addresses; ///< Of the pages that were read, once for each time that the page changed.
    std::map<std::weak_ptr<Page>, std::shared_ptr<const SeenPage>, std::owner_less<>> m_seenPages;
};

} // namespace sowl
