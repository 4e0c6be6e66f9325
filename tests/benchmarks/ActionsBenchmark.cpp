// Plays a user who knows the right values and works by mouse alone, and counts her actions on saved pages.
// Usage: CASES="FOLDER..." [SAVED=FOLDER] ActionsBenchmark    A case is a folder with page.html and truth.json.
// An action is a press of a mouse button. She scrolls for free, and sees which entry of a list is the right one.

#include "crawler/base/Url.h"
#include "editor/authoring/learner/Occurrences.h"
#include "ontology/Ascii.h"
#include "tests/editor/Editor.h"

#include <QMenu>
#include <QSignalSpy>
#include <QToolBar>
#include <QWebEngineScript>

using namespace sowl;

namespace {

constexpr int mostActions = 40;
/// As the scorer of those cases has it.
constexpr double enoughShare = 0.98;

struct TrueValue
{
    std::string text;
    std::string iso;
    bool isLink = false;
};

using TrueRecord = std::map<std::string, TrueValue>;

struct Truth
{
    std::vector<TrueRecord> records;
    Texts fields;
    bool isPartial = false;

    explicit Truth(const QString &folder)
    {
        QFile file(folder + "/truth.json");
        if (!file.open(QIODevice::ReadOnly))
            qFatal("cannot read %s", qPrintable(file.fileName()));
        const Json truth = Json::parse(file.readAll().toStdString());
        isPartial = flagOf(truth, "partial");
        for (const auto &entry : truth["records"][0].items())
            fields.push_back(entry.key());
        for (const Json &row : truth["records"]) {
            const Json &iso = valueAt(truth, "/iso/" + std::to_string(records.size()));
            TrueRecord &record = records.emplace_back();
            for (const std::string &field : fields) {
                if (const std::string text = textOf(row, field); !text.empty())
                    record[field] = {text, textOf(iso, field),
                                     std::count(truth["links"].begin(), truth["links"].end(), field) > 0};
            }
        }
    }
};

bool isSame(const TrueValue &value, const Term &term, Page &page)
{
    const auto plain = [](const std::string &address) {
        return QUrl::fromPercentEncoding(QByteArray::fromStdString(address))
            .toLower()
            .remove(QRegularExpression("/+$"));
    };
    if (value.isLink)
        return plain(page.resolve(value.text).value_or("")) == plain(page.resolve(term.text).value_or(term.text));
    if (!term.isLiteral() || simplified(term.text) == value.text)
        return term.isLiteral();
    if (term.datatype.empty() || value.iso.empty())
        return false;
    bool isNumber = false;
    const double number = toQt(value.iso).toDouble(&isNumber);
    return isNumber ? toQt(term.text).toDouble() == number
                    : term.text.find(value.iso.substr(0, contains(value.iso, '-') ? 10 : 5)) != std::string::npos;
}

/// How a table stands to the truth.
struct Grade
{
    struct Field
    {
        size_t column = 0;
        size_t right = 0;
        size_t wanted = 0;
        std::vector<size_t> wrong; ///< True records.

        bool isRight() const { return double(right) >= enoughShare * double(wanted); }
    };

    std::map<size_t, size_t> rows; ///< By true record.
    std::vector<size_t> strays;
    std::map<std::string, Field> fields;

    Grade(const Truth &truth, const RecordTable &table, Page &page)
    {
        const auto termsAt = [&](size_t row, size_t column) {
            std::vector<const Term *> terms;
            for (const uint32_t triple :
                 column < table.columns.size() ? table.cell(row, column) : RecordTable::Triples())
                terms.push_back(&table.result->triples[triple].object);
            return column < table.columns.size() ? terms : std::vector{&table.subjectOf(row)};
        };
        pair(truth, table, page);
        for (const std::string &name : truth.fields) {
            for (size_t column = 0; column <= table.columns.size(); ++column) {
                Field field{column};
                for (size_t index = 0; index < truth.records.size(); ++index) {
                    const auto value = truth.records[index].find(name);
                    if (value == truth.records[index].end())
                        continue;
                    ++field.wanted;
                    const auto terms =
                        rows.contains(index) ? termsAt(rows[index], column) : std::vector<const Term *>();
                    if (!terms.empty() && std::ranges::all_of(terms, [&](const Term *term) {
                            return isSame(value->second, *term, page);
                        }))
                        ++field.right;
                    else if (rows.contains(index))
                        field.wrong.push_back(index);
                }
                if (column == 0 || field.right > fields[name].right)
                    fields[name] = field;
            }
        }
    }

    /// By the text and the links of the rows' elements, the best pairs first. Rare values count most.
    void pair(const Truth &truth, const RecordTable &table, Page &page)
    {
        const Occurrences occurrences(page);
        std::map<std::pair<size_t, size_t>, double> merits;
        for (size_t index = 0; index < truth.records.size(); ++index) {
            for (const auto &[name, value] : truth.records[index]) {
                const std::vector<PointedValue> places = occurrences.of(value.text);
                std::vector<size_t> holders;
                for (size_t row = 0; row < table.rows.size(); ++row) {
                    const Item record = table.recordOf(row).value_or(Spot()).item();
                    if (std::ranges::any_of(places, [&](const PointedValue &place) {
                            return covers(page.document(), record, place.node);
                        }))
                        holders.push_back(row);
                }
                for (const size_t row : holders)
                    merits[{index, row}] += 1 / double(holders.size());
            }
        }
        std::vector<std::pair<std::pair<size_t, size_t>, double>> ranked(merits.begin(), merits.end());
        std::ranges::stable_sort(ranked, std::greater(), [](const auto &entry) { return entry.second; });
        std::set<size_t> taken;
        for (const auto &[both, merit] : ranked) {
            if (!rows.contains(both.first) && taken.insert(both.second).second)
                rows.insert(both);
        }
        for (size_t row = 0; row < table.rows.size() && !truth.isPartial; ++row) {
            if (!taken.contains(row))
                strays.push_back(row);
        }
    }
};

class User : public QObject
{
public:
    explicit User(const QString &folder) : m_truth(folder)
    {
        qApp->installEventFilter(this);
        const QUrl url = QUrl::fromLocalFile(folder + "/page.html");
        editor.dragFile(url, editor.centreOf(editor.window.centralWidget()));
        editor.awaitPage(url.toString(QUrl::FullyEncoded));
    }

    Editor editor;
    int actions = 0;
    QStringList done;

    /// Gives the fields that did not come out right.
    QStringList work()
    {
        editor.suggest();
        chooseRecords();
        editor.addSuggestedSteps();
        std::map<std::string, int> tries;
        for (bool hasActed = true; hasActed && actions < mostActions && table();) {
            const Grade now = grade();
            hasActed = (!hasRightRecords(now) && tries["records"]++ < 5 && mendRecords(now, tries["records"]))
                       || std::ranges::any_of(m_truth.fields, [&](const std::string &name) {
                              return !now.fields.at(name).isRight() && tries[name]++ < 5 && mendField(now, name);
                          });
        }
        if (!table())
            return {"all"};
        const Grade last = grade();
        QStringList wrong = hasRightRecords(last) ? QStringList()
                                                  : QStringList{QString("records %1+%2/%3")
                                                                    .arg(last.rows.size())
                                                                    .arg(last.strays.size())
                                                                    .arg(m_truth.records.size())};
        for (const auto &[name, field] : last.fields) {
            if (!field.isRight())
                wrong += QString("%1 %2/%3").arg(toQt(name)).arg(field.right).arg(field.wanted);
        }
        return wrong;
    }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        actions += watched->isWindowType() && event->type() == QEvent::MouseButtonPress;
        return false;
    }

private:
    RecordsView &view() const { return *editor.part<RecordsView>("table"); }
    const PageTree &tree() { return *editor.window.page().treeFor("/templates/0"); }
    const RecordTable *table()
    {
        editor.records();
        return view().records().table();
    }
    Grade grade() { return {m_truth, *table(), tree().page()}; }

    bool hasRightRecords(const Grade &grade) const
    {
        const auto count = double(m_truth.records.size());
        return double(grade.rows.size()) >= enoughShare * count
               && double(grade.strays.size()) <= (1 - enoughShare) * count;
    }

    void chooseRecords()
    {
        auto *readings = editor.part<QComboBox>("readings");
        const auto flawsOf = [&](int index) {
            if (index != readings->currentIndex()) {
                readings->setCurrentIndex(index);
                emit readings->activated(index);
                editor.awaitSuggestion();
            }
            if (!table())
                return SIZE_MAX;
            const Grade now = grade();
            return hasRightRecords(now) ? 0 : 2 * (m_truth.records.size() - now.rows.size()) + now.strays.size();
        };
        std::vector<size_t> flaws{flawsOf(0)};
        while (flaws.back() > 0 && int(flaws.size()) < readings->count())
            flaws.push_back(flawsOf(int(flaws.size())));
        const auto best = int(std::ranges::min_element(flaws) - flaws.begin());
        flawsOf(best);
        // The list is opened, and an entry is clicked.
        actions += best > 0 ? 2 : 0;
        if (best > 0)
            done += "other records";
    }

    void chooseCell(size_t row, size_t column)
    {
        const QModelIndex cell = view().records().indexOf(row, int(column));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        view().scrollTo(cell);
        const QRect area = view().visualRect(cell) & view().viewport()->rect();
        // Two quick clicks on one cell would be a double click.
        if (cell != view().currentIndex())
            editor.click(view().viewport()->mapTo(&editor.window, area.center()));
        editor.records();
    }

    /// Scrolls to the value, and gives where it begins and ends; nothing if the page does not show it there.
    QList<QPoint> endsOf(const PointedValue &place)
    {
        static const QString script = R"(((node, wanted) => {
            const spots = [];
            const texts = document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
            for (let text = node; text; text = texts.nextNode())
                for (let at = 0; text.nodeType == 3 && at < text.length; ++at)
                    if (!/[\s\p{Cf}]/u.test(text.data[at])) spots.push([text, at]);
            const letters = wanted.replace(/[\s\p{Cf}]/gu, '');
            const first = wanted ? spots.map(([text, at]) => text.data[at]).join('').indexOf(letters) : 0;
            const boxOf = (index) => {
                if (!spots[index]) return node.getBoundingClientRect();
                const range = new Range;
                range.setStart(...spots[index]);
                range.setEnd(spots[index][0], spots[index][1] + 1);
                return range.getBoundingClientRect();
            };
            (spots[first]?.[0].parentElement ?? node).scrollIntoView({block: 'center', inline: 'nearest', behavior: 'instant'});
            scrollBy({top: boxOf(first).top - innerHeight / 3, behavior: 'instant'});
            const [from, to] = [boxOf(first), boxOf(wanted ? first + letters.length - 1 : first)];
            const points = [from.left + 1, from.top + from.height / 2, to.right - 1, to.top + to.height / 2];
            const top = document.elementFromPoint(points[0], points[1]);
            const isShown = first >= 0 && from.width > 0 && to.bottom < innerHeight && top && (node.contains(top) || top.contains(node));
            return isShown ? points : [];
        })(sowl.nodeOf(%1), %2))";
        PageView &page = editor.window.page().view();
        std::optional<QVariantList> points;
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        page.page()->runJavaScript(
            script.arg(tree().liveOf(place.node)).arg(toQt(Json(place.attribute.empty() ? place.text : "").dump())),
            QWebEngineScript::ApplicationWorld, [&](const QVariant &answer) { points = answer.toList(); });
        QList<QPoint> ends;
        for (qsizetype at = 0; QTest::qWaitFor([&] { return points.has_value(); }, 30'000) && at < points->size();
             at += 2)
            ends +=
                page.mapTo(&editor.window, QPointF(points->at(at).toDouble(), points->at(at + 1).toDouble()).toPoint());
        return ends;
    }

    /// Where the page shows the value for that row: in its element, else nearest before it.
    std::optional<PointedValue> placeOf(const TrueValue &value, const Item &record)
    {
        std::vector<PointedValue> places = Occurrences(tree().page()).of(value.text);
        std::erase_if(places, [&](const PointedValue &place) { return place.attribute.empty() == value.isLink; });
        std::ranges::stable_sort(places, {}, [&](const PointedValue &place) {
            const bool isInside = covers(tree().document(), record, place.node);
            return std::tuple(!isInside,
                              isInside ? textAt(tree().document(), place.node) != place.text : place.node > record.node,
                              isInside ? 0 : record.node - place.node);
        });
        places.resize(std::min<size_t>(places.size(), record.node == 0 ? 20 : 3));
        const auto shown =
            std::ranges::find_if(places, [this](const PointedValue &place) { return !endsOf(place).isEmpty(); });
        return shown == places.end() ? std::nullopt : std::optional(*shown);
    }

    /// Does `start`, and answers each question with the entry that shows `wanted`, else with the preselected one.
    void perform(Gesture start, const QString &wanted)
    {
        const QSignalSpy finished(&editor.window.author(), &Author::finished);
        const auto menu = [] { return qobject_cast<QMenu *>(QApplication::activePopupWidget()); };
        for (int question = 0; question < 4; ++question) {
            start.then(
                "a question or the end", [&] { return menu() || !finished.isEmpty(); },
                [&] {
                    if (!menu())
                        return;
                    const QList<QAction *> options = menu()->actions();
                    const auto shows = [&](const QAction *option) {
                        return option->text().endsWith(": " + wanted) || option->text().startsWith(wanted.left(9));
                    };
                    const auto found = std::ranges::find_if(options, shows);
                    ++actions;
                    QTest::mouseClick(
                        menu(), Qt::LeftButton, {},
                        menu()->actionGeometry(found == options.end() ? menu()->defaultAction() : *found).center());
                });
        }
        editor.perform(start);
        if (QApplication::activeModalWidget())
            editor.takeMessage();
        editor.records();
        if (qEnvironmentVariableIsSet("VERBOSE"))
            qInfo("  %s: %s: %s", qPrintable(done.last()), qPrintable(wanted), qPrintable(editor.status()));
    }

    void point(const PointedValue &place, bool mayClick)
    {
        // The page has got lower by the bar that asks for this.
        QTest::qWait(200);
        const QList<QPoint> ends = endsOf(place);
        if (ends.isEmpty())
            return editor.window.page().view().setPicking(false);
        const PageView &page = editor.window.page().view();
        const bool endsOutOfSight = !page.rect().contains(page.mapFrom(&editor.window, ends.last()));
        const bool clicks = mayClick || endsOutOfSight || !place.attribute.empty();
        const QPoint to = clicks ? ends.first() + QPoint(2, 0) : ends.last();
        const QPoint from = clicks ? to : ends.first();
        QWindow *handle = editor.window.windowHandle();
        Gesture gesture;
        gesture.then([=] { QTest::mouseMove(handle, from); }).then([=] {
            QTest::mousePress(handle, Qt::LeftButton, {}, from);
        });
        gesture.then([=] { QTest::mouseMove(handle, to); }).then([=] {
            QTest::mouseRelease(handle, Qt::LeftButton, {}, to);
        });
        perform(gesture, place.attribute.empty() ? toQt(place.text) : "Its link:");
    }

    bool mendRecords(const Grade &now, int attempt)
    {
        for (size_t index = 0; index < m_truth.records.size() && (now.strays.empty() || attempt % 2 == 0); ++index) {
            for (const auto &[name, value] : now.rows.contains(index) ? TrueRecord() : m_truth.records[index]) {
                const auto places = Occurrences(tree().page()).of(value.text);
                if (places.size() != 1 || endsOf(places.front()).isEmpty())
                    continue;
                done += "add a record";
                editor.pressRecordTool("Record");
                point(places.front(), true);
                return true;
            }
        }
        if (now.strays.empty())
            return false;
        done += "no record";
        chooseCell(now.strays.front(), 0);
        perform(Gesture().then([this] { editor.pressRecordTool("No Record"); }), "-");
        return true;
    }

    bool mendField(const Grade &now, const std::string &name)
    {
        const Grade::Field &field = now.fields.at(name);
        const bool hasColumn = field.column < table()->columns.size() && field.right > 0
                               && (m_added.contains(name) || 2 * field.right >= field.wanted);
        for (const size_t index : field.wrong) {
            const size_t row = now.rows.at(index);
            const auto place =
                m_pointed.contains({name, index})
                    ? std::nullopt
                    : placeOf(m_truth.records[index].at(name), table()->recordOf(row).value_or(Spot()).item());
            if (!place)
                continue;
            m_pointed.insert({name, index});
            m_added.insert(name);
            done += (hasColumn ? "correct " : "add ") + toQt(name);
            if (hasColumn)
                chooseCell(row, field.column);
            editor.pressRecordTool(hasColumn ? "Correct" : "Column");
            point(*place, place->text.size() < 2);
            return true;
        }
        return false;
    }

    const Truth m_truth;
    std::set<std::string> m_added;
    std::set<std::pair<std::string, size_t>> m_pointed;
};

} // namespace

class ActionsBenchmark : public QObject
{
    Q_OBJECT

private slots:
    void savedPages_data()
    {
        QTest::addColumn<QString>("folder");
        for (const QString &folder : qEnvironmentVariable("CASES").simplified().split(u' ', Qt::SkipEmptyParts))
            QTest::newRow(qPrintable(QFileInfo(folder).fileName())) << QFileInfo(folder).absoluteFilePath();
    }
    void savedPages()
    {
        QFETCH(QString, folder);
        User user(folder);
        const QStringList wrong = user.work();
        std::printf("%-40s %2d  %-8s %s%s\n", QTest::currentDataTag(), user.actions,
                    wrong.isEmpty() ? "right" : "WRONG", qPrintable(wrong.join(", ") + (wrong.isEmpty() ? "" : "; ")),
                    qPrintable(user.done.join(", ")));
        if (const QString saved = qEnvironmentVariable("SAVED"); !saved.isEmpty()) {
            user.editor.window.grab().save(saved + u'/' + QTest::currentDataTag() + ".png");
            QVERIFY(!user.editor.window.document().saveAs(saved + u'/' + QTest::currentDataTag() + ".sowl"));
        }
    }
};

EDITOR_TEST_MAIN(ActionsBenchmark)
#include "ActionsBenchmark.moc"
