// Learns the `split` of a text that lists several things.
#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace sowl {

struct WayToSplit
{
    QString pattern;
    QStringList parts;   ///< Of the sample.
    bool isUsual = true; ///< A dash or a slash may as well stand inside one name.
};

/// Each gives other parts of `sample`, the likeliest first. `texts` are the values of all records, in `language`.
std::vector<WayToSplit> waysToSplit(const QStringList &texts, const QString &sample, const std::string &language);
/// The way that gives just those `parts` of `sample`, if it has them in that order.
std::optional<WayToSplit> wayToParts(const QStringList &texts, const QString &sample, const QStringList &parts,
                                     const std::string &language);

} // namespace sowl
