#pragma once

#include "crawler/fingerprint/Fingerprint.h"

namespace sowl {

/// Compares what one step matches on one page with its fingerprint. It only tells; the matches stay as they are.
class Drift
{
public:
    explicit Drift(const Fingerprint &fingerprint) : m_print(fingerprint) {}

    void note(Page &page, const Item &context, const Items &matches);
    /// How the matches differ; empty if they do not.
    QString verdict() const;

private:
    /// What the step keeps of them, if it keeps only a part. Only the first rows are asked.
    std::string partIn(Page &page, const Items &matches);
    /// What can be seen quickly enough to ask it of every value.
    QString intrusionAt(Page &page, const Item &match);
    void noteRecord(Page &page, const Item &match);
    QString oddityOfValue(const Look &look) const;
    QString oddityOfAll() const;

    const Fingerprint &m_print;
    int m_rows = 0;
    int m_filled = 0;
    int m_crowded = 0; ///< Contexts with several matches.
    int m_looks = 0;
    int m_cut = 0;
    int m_uncut = 0; ///< Of those, the ones that lack the part.
    std::string m_uncutSample;
    int m_doubled = 0; ///< Of those, the ones with two values for the pattern.
    std::string m_doubledSample;
    int m_oddRecords = 0;
    QString m_oddRecord;
    int m_withoutDigits = 0;
    int m_withWords = 0;
    int m_inForm = 0;
    std::vector<int> m_lengths;
    std::optional<std::string> m_classes; ///< Those of the match before.
    std::string m_sample;
    QString m_oddity;
};

} // namespace sowl
