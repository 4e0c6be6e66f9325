#pragma once

#include "editor/authoring/learner/Field.h"

namespace sowl {

/// A value of one record: an attribute of `node`, or all or a part of its text.
struct PointedValue
{
    NodeId node = noNode;
    std::string text;
    std::string attribute;
};

struct LearntRule : ValueRule
{
    NodeId node = noNode; ///< What the selector finds for the first example.
    Column column;
    double cost = 0;
    double merit = 0; ///< The evidence of the other records, less the cost.
    bool isFrail = false;
};

enum class Patterns { None, Usual, AlsoLearnt };

/// The rule that gives each example in its own record, and the most values like them in the others. It tries the
/// elements around the examples, their lines, and patterns. Nothing if none gives them all.
std::optional<LearntRule> learnRule(const SelectorFinder &records, const ValueKinds &kinds,
                                    const std::vector<PointedValue> &examples, Patterns patterns);

/// Where `part` first stands in `text` without cutting a word or a number, or -1.
qsizetype wordsIn(const QString &text, const QString &part);
/// The text before the colon that `text` begins with, or nothing.
QString labelOf(const QString &text);
std::string patternAfterLabel(const QString &label);

} // namespace sowl
