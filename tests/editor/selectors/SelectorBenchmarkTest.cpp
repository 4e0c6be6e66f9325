#include "tests/editor/selectors/Trainee.h"

#include <QTest>

using namespace sowl;
using namespace layouts;

namespace {

/// What became of fields on other pages than the one that they were picked on.
struct Score
{
    int fields = 0;
    int exact = 0;
    int repaired = 0;
    int silentlyWrong = 0;
    int falseAlarms = 0;

    double percentOf(int count) const { return 100.0 * count / std::max(fields, 1); }
};

struct Scores
{
    Score ours;
    Score baseline;
};

bool isVerbose()
{
    return qEnvironmentVariableIsSet("SOWL_BENCHMARK_DETAILS");
}

/// The held-out layouts are only for measuring. Once they decide a change, they say nothing of other sites.
bool scoresUnseen()
{
    return qEnvironmentVariableIsSet("SOWL_BENCHMARK_UNSEEN");
}

void scoreOn(const ExtractorInput &input, const Layout &layout, const Json &scenario, bool mayRepair,
             const std::vector<Score *> &scores, const QString &title)
{
    const Reading reading = read(scenario, layout, input);
    const Json mended = mayRepair ? repaired(scenario, input) : scenario;
    const Reading after = mended == scenario ? reading : read(mended, layout, input);
    for (const Field &field : layout.fields) {
        const FieldReading &own = reading.at(field.name);
        // A repair that spoils a sound field counts against it.
        const bool isRight = after.at(field.name).isExact;
        const bool isSilent = own.hasWrongValues && !own.isWarnedOf;
        for (Score *score : scores) {
            ++score->fields;
            score->exact += own.isExact && isRight;
            score->repaired += !own.isExact && isRight;
            score->silentlyWrong += isSilent;
            score->falseAlarms += own.isExact && own.isWarnedOf;
        }
        if (isVerbose() && !title.isEmpty() && (!isRight || isSilent || (!mayRepair && own.isWarnedOf)))
            qInfo("%s %s%s %s: %s => %s; %s", qPrintable(title), isSilent ? "SILENT " : "",
                  own.isExact ? "exact" : "inexact", field.name.c_str(), qPrintable(selectorsOf(scenario, field)),
                  qPrintable(selectorsOf(mended, field)),
                  qPrintable(isSilent || isRight ? own.detail : after.at(field.name).detail));
    }
}

void print(const QString &title, const Scores &scores)
{
    const auto &[ours, baseline] = scores;
    qInfo("%-12s %5d | %5.1f %5.1f %5.1f %5.1f | %5.1f %5.1f", qPrintable(title), ours.fields,
          ours.percentOf(ours.exact), ours.percentOf(ours.exact + ours.repaired), ours.percentOf(ours.silentlyWrong),
          ours.percentOf(ours.falseAlarms), baseline.percentOf(baseline.exact),
          baseline.percentOf(baseline.silentlyWrong));
}

} // namespace

/// docs/internals/accuracy.md describes the method.
class SelectorBenchmarkTest : public QObject
{
    Q_OBJECT

private slots:
    void selectorsLast()
    {
        Scores second;
        Scores redesigned;
        std::map<std::string, Scores> byRedesign;
        int pagers = 0;
        int soundPagers = 0;
        for (const Layout &layout : all()) {
            if (layout.isUnseen != scoresUnseen())
                continue;
            const ExtractorInput first = render(layout, 1);
            const Json ours = pickAsAUser(layout, first);
            const Json baseline = absolutePaths(layout, first);
            const QString name = toQt(layout.name);
            const ExtractorInput next = render(layout, 2);
            scoreOn(next, layout, ours, false, {&second.ours}, name);
            scoreOn(next, layout, baseline, false, {&second.baseline}, {});
            if (first.nextLink != noNode) {
                ++pagers;
                soundPagers += pagerHolds(first, next);
            }
            for (const std::string &redesign : redesignNames()) {
                const ExtractorInput changed = render(layout, 2, redesign);
                if (!changed.isChanged)
                    continue;
                scoreOn(changed, layout, ours, true, {&redesigned.ours, &byRedesign[redesign].ours},
                        name + u'/' + toQt(redesign));
                scoreOn(changed, layout, baseline, false, {&redesigned.baseline, &byRedesign[redesign].baseline}, {});
            }
        }
        qInfo("%% of fields  count | exact +mend wrong alarm | absolute paths: exact, wrong");
        print("page 2", second);
        print("redesigned", redesigned);
        for (const auto &[redesign, scores] : byRedesign)
            print(u' ' + toQt(redesign), scores);
        qInfo("pagers that hold on page 2: %d of %d", soundPagers, pagers);

        if (scoresUnseen())
            QSKIP("The targets are not checked on the held-out layouts.");
        QVERIFY(second.ours.percentOf(second.ours.exact) >= 95);
        QVERIFY(second.ours.percentOf(second.ours.falseAlarms) < 3);
        QVERIFY(redesigned.ours.percentOf(redesigned.ours.exact + redesigned.ours.repaired) >= 90);
        QVERIFY(redesigned.ours.percentOf(redesigned.ours.silentlyWrong) < 1);
        QCOMPARE(soundPagers, pagers);
    }

    void suggestFindsTheRecords()
    {
        Suggested total;
        QStringList missed;
        for (const Layout &layout : all()) {
            if (layout.isUnseen != scoresUnseen())
                continue;
            const Suggested own = suggestOn(layout, render(layout, 1));
            if (isVerbose() && !own.detail.isEmpty())
                qInfo("%s: %s", layout.name.c_str(), qPrintable(own.detail));
            if (own.records.right == 0)
                missed.append(toQt(layout.name));
            for (const auto part : {&Suggested::records, &Suggested::fields, &Suggested::links, &Suggested::pagers}) {
                (total.*part).right += (own.*part).right;
                (total.*part).all += (own.*part).all;
            }
        }
        qInfo("records %d of %d, fields %d of %d, detail links %d of %d, pagers %d of %d", total.records.right,
              total.records.all, total.fields.right, total.fields.all, total.links.right, total.links.all,
              total.pagers.right, total.pagers.all);
        if (scoresUnseen())
            QSKIP("The targets are not checked on the held-out layouts.");
        QVERIFY2(10 * total.records.right >= 9 * total.records.all, qPrintable(missed.join(u' ')));
        for (const Suggested::Count &count : {total.fields, total.links, total.pagers})
            QVERIFY(4 * count.right >= 3 * count.all);
    }
};

QTEST_GUILESS_MAIN(SelectorBenchmarkTest)
#include "SelectorBenchmarkTest.moc"
