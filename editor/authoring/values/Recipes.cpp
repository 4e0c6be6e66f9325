#include "editor/authoring/values/Recipes.h"

namespace sowl {

constexpr int mostOccurrences = 8;

/// Any text needs a landmark on both sides. Another form needs one at best, and a second only narrows it.
std::vector<Recipe> recipesOf(const std::vector<PartForm> &forms, const std::vector<TextLandmark> &befores,
                              const std::vector<TextLandmark> &afters)
{
    std::vector<Recipe> recipes;
    for (const PartForm &form : forms) {
        for (const TextLandmark &before : befores) {
            for (const TextLandmark &after : afters) {
                const int sides = int(!before.pattern.isEmpty()) + int(!after.pattern.isEmpty());
                double cost = before.cost + after.cost;
                if (form.pattern.isEmpty() && sides < 2)
                    continue;
                if (!form.pattern.isEmpty() && sides == 2)
                    cost += 0.2 - std::max(before.cost, after.cost) / 2;
                if (!form.pattern.isEmpty() && (before.isLoose || after.isLoose))
                    cost += 0.5;
                recipes.push_back({&form, &before, &after, form.cost + (sides == 0 ? form.costAlone : cost)});
            }
        }
    }
    std::ranges::stable_sort(recipes, {}, &Recipe::cost);
    return recipes;
}

std::vector<RecipeSpelling> spellingsOf(const Recipe &recipe)
{
    const PartForm &form = *recipe.form;
    const QString before = recipe.before->pattern.isEmpty() ? form.guardBefore : recipe.before->pattern;
    const QString after = recipe.after->pattern.isEmpty() ? form.guardAfter : recipe.after->pattern;
    const bool isAnyText = form.pattern.isEmpty();
    const QString stop = recipe.after->stop.isEmpty() ? QString() : u'\\' + recipe.after->stop;
    const QString anyText = stop.isEmpty() ? R"(\S.*?)" : QString(R"([^\s%1][^%1]*?)").arg(stop);
    const QString body = isAnyText ? anyText : form.pattern;
    const QString whole = before + u'(' + body + u')' + after;
    const bool startsAnchored = recipe.before->isAnchored;
    if (isAnyText ? startsAnchored && recipe.after->isAnchored : startsAnchored || recipe.after->isAnchored)
        return {{whole}};
    if (isAnyText && startsAnchored)
        return {{"(?>" + whole + ")(?!.*" + after + u')'}, {whole, 0.3}, {whole + "(?!.*" + after + u')', 0.6}};

    // Any text is known by what leads to it, and another form by all of it.
    const QString head = isAnyText ? before : whole;
    const QString tail = isAnyText ? whole.mid(before.size()) : QString();
    const QString exact = isAnyText ? before : before + form.pattern + after;
    const QString key = form.brief.isEmpty() ? exact : recipe.before->pattern + form.brief + recipe.after->pattern;
    std::vector<RecipeSpelling> spellings{{"^(?>.*?" + head + ")(?!.*" + key + u')' + tail},
                                          {"^(?>.*?" + head + u')' + tail, 0.8},
                                          {head + "(?!.*" + key + u')' + tail, 1}};
    for (int skipped = 1; skipped < mostOccurrences && !isAnyText && recipe.before->pattern.isEmpty(); ++skipped)
        spellings.push_back(
            {"^(?>.*?" + exact + "){" + QString::number(skipped) + "}.*?" + whole, 1.3 + 0.2 * skipped});
    return spellings;
}

} // namespace sowl
