#include "editor/authoring/values/PatternLearner.h"
#include "crawler/value/Pattern.h"

#include <QTest>

#include <random>

using namespace sowl;

namespace {

/// The wanted part stands in ‹ ›, and a text without them has none.
Marking markingOf(QString text)
{
    const qsizetype begin = text.indexOf(u'‹');
    const qsizetype end = text.indexOf(u'›') - 1;
    text.remove(u'‹').remove(u'›');
    return begin < 0 ? Marking{text} : Marking{text, begin, end};
}

Markings markingsOf(const QString &rows)
{
    Markings markings;
    for (const QString &row : rows.split(" ¦ ", Qt::SkipEmptyParts))
        markings.push_back(markingOf(row));
    return markings;
}

Result<LearntPattern> learn(const QString &marked, const QString &others)
{
    QStringList texts;
    for (const Marking &marking : markingsOf(marked + " ¦ " + others))
        texts.append(marking.text);
    return learnPattern(texts, markingsOf(marked));
}

/// As a run applies it.
QString valueOf(const QString &pattern, const QString &text)
{
    const auto groups = Pattern::compile(pattern.toStdString())->search(text.toStdString());
    return groups->empty() ? QString() : toQt(groups->at(1));
}

} // namespace

class PatternLearnerTest : public QObject
{
    Q_OBJECT

private slots:
    /// Each case has the rows that the user marks, the other rows of the page, and rows that the learner never sees.
    void generalises_data()
    {
        QTest::addColumn<QString>("marked");
        QTest::addColumn<QString>("others");
        QTest::addColumn<QString>("heldBack");
        QFile file(FIXTURES "/marked-values.txt");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QString cases = QString::fromUtf8(file.readAll()).replace(u'⍽', QChar::Nbsp).replace(u'␣', QChar(0x202F));
        for (const QString &block : cases.split("\n\n").mid(1)) {
            QMap<QChar, QStringList> rows;
            const QStringList lines = block.trimmed().split(u'\n');
            for (QString line : lines.mid(1))
                rows[line[0]].append(line.replace(u'⏎', u'\n').mid(2));
            QTest::newRow(qPrintable(lines[0]))
                << rows[u'*'].join(" ¦ ") << rows[u'-'].join(" ¦ ") << rows[u'?'].join(" ¦ ");
        }
    }

    void generalises()
    {
        QFETCH(QString, marked);
        QFETCH(QString, others);
        QFETCH(QString, heldBack);
        QVERIFY(!heldBack.isEmpty());
        const auto learnt = learn(marked, others);
        QVERIFY(learnt);
        for (const Marking &row : markingsOf(marked + " ¦ " + others + " ¦ " + heldBack)) {
            const QString value = valueOf(learnt->pattern, row.text);
            QVERIFY2(value == row.part(), qPrintable(row.text + " gives ‹" + value + "› by " + learnt->pattern));
        }
    }

    void anotherFairReadingIsShown()
    {
        const auto learnt = learn("‹120› Kč", "95 Kč ¦ 200 Kč 150 Kč ¦ 310 Kč 290 Kč ¦ 80 Kč");
        QVERIFY(learnt);
        QCOMPARE(learnt->readings[1].doubt, "");
        QVERIFY(learnt->readings[2].doubt.contains("may also mean"));
    }

    void marksThatContradictAreRefused()
    {
        QVERIFY(learn("‹12› kg ¦ 15 kg", "").error().message.contains("No one pattern"));
        const QString same = QString("a b, ").repeated(100);
        QVERIFY(learn(same + "a ‹b›, " + same, "").error().message.contains("Nothing tells"));
        QVERIFY(learn("12 kg", "15 kg").error().message.contains("Select the part"));
        QVERIFY(learn("‹a›" + QString(longestMarkedText, u'b'), "").error().message.contains("at most"));
    }

    void anyMarkIsGivenBackExactly()
    {
        const QStringList pieces{"a", "Žluť", "12", "1999", " ", " ", ",", ".", "(", ")", "[", "]",  "\\", "^",
                                 "$", "-",    "–",  "&",    "|", "*", "😀", ":", "/", "?", "{", "%1", "#",  "\n"};
        std::mt19937 random(4);
        const auto some = [&](unsigned most) {
            QString text;
            for (auto count = random() % (most + 1); count > 0; --count)
                text += pieces[qsizetype(random() % size_t(pieces.size()))];
            return text;
        };
        for (int round = 0; round < 300; ++round) {
            const QString part = some(3).trimmed();
            const QString row = (some(5) + u'‹' + part + u'›' + some(5)).trimmed();
            if (part.isEmpty())
                continue;
            const auto learnt = learn(row, "");
            QVERIFY2(learnt, qPrintable(row));
            QCOMPARE(valueOf(learnt->pattern, markingOf(row).text), part);
        }
    }

    void aRareKindOfRowCountsAmongThousands()
    {
        QStringList texts;
        for (int row = 0; row < 5000; ++row)
            texts.append(QString("Item %1 (%2)").arg(row).arg(1900 + row % 100));
        texts.append("Item 5000 (c. 1850)");
        const auto learnt = learnPattern(texts, {markingOf("Item 0 (‹1900›)")});
        QCOMPARE(qsizetype(learnt->readings.size()), texts.size());
        QCOMPARE(valueOf(learnt->pattern, texts[1950]), "1950");
        QCOMPARE(valueOf(learnt->pattern, texts.last()), "1850");
    }
};

QTEST_GUILESS_MAIN(PatternLearnerTest)
#include "PatternLearnerTest.moc"
