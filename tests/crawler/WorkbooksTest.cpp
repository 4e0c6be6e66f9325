#include "crawler/document/Zip.h"
#include "tests/crawler/Documents.h"
#include "tests/support/TextRows.h"

#include <QScopeGuard>
#include <QStringEncoder>

using namespace sowl;

namespace {

QByteArray workbook(const QString &name)
{
    QFile file(FIXTURES "/workbooks/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void addFilesNamed(const QString &name)
{
    QTest::addColumn<QString>("file");
    for (const char *form : {"%1.xlsx", "libreoffice/%1.xlsx", "libreoffice/%1.xls", "libreoffice/%1.ods"})
        QTest::newRow(form) << QString(form).arg(name);
}

/// The content of each, by its name.
using Parts = std::map<std::string, QString>;

QByteArray archiveOf(const Parts &parts)
{
    std::vector<ZipFile> files;
    for (const auto &[name, content] : parts)
        files.push_back({name, content.toStdString()});
    return QByteArray::fromStdString(zipOf(files));
}

QString relation(const char *id, const char *kind, const char *target)
{
    return QString(
               "<Relationship Id='%1' Type='http://purl.oclc.org/ooxml/officeDocument/relationships/%2' Target='%3'/>")
        .arg(id, kind, target);
}

QString relations(const QString &list)
{
    return "<Relationships>" + list + "</Relationships>";
}

/// A workbook of one sheet. Style 1 has the format `code`, which may be a built-in one's number.
Parts xlsxParts(const QString &sheet, const QString &settings = {}, const QString &code = "d.m.yyyy")
{
    const QString id = code.toUInt() > 0 ? code : "164";
    return {
        {"xl/workbook.xml",
         "<workbook xmlns:r='urn:r'>" + settings + "<sheets><sheet name='S' r:id='s'/></sheets></workbook>"},
        {"xl/_rels/workbook.xml.rels", relations(relation("s", "worksheet", "sheet.xml"))},
        {"xl/sheet.xml", "<worksheet xmlns:r='urn:r'>" + sheet + "</worksheet>"},
        {"xl/_rels/sheet.xml.rels", relations(relation("h", "hyperlink", "a.html?b=1&amp;c"))},
        {"xl/styles.xml",
         "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='" + code
             + "'/></numFmts><cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs><xf/><xf numFmtId='" + id
             + "'/></cellXfs><dxfs><dxf><numFmt numFmtId='164' formatCode='0'/></dxf></dxfs></styleSheet>"},
        {"xl/sharedStrings.xml", "<sst><si><t>東京</t><rPh><t>トウキョウ</t></rPh></si><si/>"
                                 "<si><r><t>a </t></r> <r><rPr><b/></rPr><t>b</t></r></si></sst>"},
    };
}

/// One cell to a row, so that there is no header. `|` ends a row.
QString column(QString cells)
{
    return "<sheetData><row>" + cells.replace(u'|', "</row><row>") + "</row></sheetData>";
}

QByteArray odsOf(const QString &rows)
{
    QString spaces = " xmlns:xlink='http://www.w3.org/1999/xlink'";
    for (const char *name : {"office", "table", "text"})
        spaces += QString(" xmlns:%1='urn:oasis:names:tc:opendocument:xmlns:%1:1.0'").arg(name);
    return archiveOf(
        {{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
         {"content.xml", "<office:document-content" + spaces
                             + "><office:body><office:spreadsheet><table:table table:name='S'>" + rows
                             + "</table:table></office:spreadsheet></office:body></office:document-content>"}});
}

} // namespace

class WorkbooksTest : public QObject
{
    Q_OBJECT

private slots:
    void oneTableGivesOneGraph_data()
    {
        QTest::addColumn<QString>("file");
        for (const char *file : {"libreoffice/towns.xlsx", "libreoffice/towns.xls", "libreoffice/towns.ods",
                                 "libreoffice/towns.csv", "towns.xlsx", "towns-1904.xlsx", "towns-zip64.xlsx"})
            QTest::newRow(file) << file;
    }

    void oneTableGivesOneGraph()
    {
        QFETCH(QString, file);
        const Crawled run = crawlDocument(
            workbook(file), "application/octet-stream",
            "{command: 'onto-elem', selector: 'row', about: {command: 'value-of', selector: column(Code)}, steps: ["
            "{of selector: column(Name)}, {of selector: column(Note), content: 'lines'},"
            "{of selector: '[column=Founded], [column^=Next]', type: 'xsd:date'},"
            "{of selector: column(Counted), type: 'xsd:dateTime'}, {of selector: column(Opens), type: 'xsd:time'},"
            "{of selector: '[column=Area], [column=Twice]', type: 'xsd:decimal'},"
            "{of selector: column(Large), type: 'xsd:boolean'}]}",
            {});
        QCOMPARE(run.problems, QStringList());
        QCOMPARE(run.triples.join(u' ').remove(" p").remove("^^xsd"),
                 "007 '0.3':decimal 007 '0.6':decimal 007 '08:30:00':time 007 '1989-11-17':date 007 '1989-11-18':date "
                 "007 '2014-11-02T13:45:10':dateTime 007 'A \"new\"' 007 'false':boolean 007 'line' 007 'Žďár; město' "
                 "1.500 '1055.125':decimal 1.500 '2020-01-31T00:00:00':dateTime 1.500 '2024-02-28':date "
                 "1.500 '2024-02-29':date 1.500 '2110.25':decimal 1.500 '23:59:59':time 1.500 'Aš!' 1.500 'Aš' "
                 "1.500 'true':boolean");
    }

    void onlyTextCellsTakeTheLocale()
    {
        const Crawled run = crawlDocument(
            workbook("towns.xlsx"), "application/zip",
            "{command: 'onto-elem', selector: 'row:eq(1)', about: 's', steps: ["
            "{of selector: '[column=Code], [column=Area]', type: 'xsd:decimal'},"
            "{of selector: column(Counted), type: 'xsd:date'},"
            "{command: 'function', name: 'parseDate', property: 'p', params: ['d.M.yyyy', {command: 'value-of', "
            "selector: column(Founded)}]}]}",
            "locale: 'de'");
        QCOMPARE(run.triples.join(u' ').remove("s p "),
                 "'1055.125'^^xsd:decimal '1500'^^xsd:decimal '2020-01-31'^^xsd:date '2024-02-28'^^xsd:date");
    }

    void cellsKeepTheirMeaning_data() { addFilesNamed("kinds"); }

    void cellsKeepTheirMeaning()
    {
        QFETCH(QString, file);
        QCOMPARE(rowsOf(workbook(file), "a").remove("Kind=").remove(",Value"),
                 "share=#0.125|price=#-1234.5|postcode=#00501|long=#123456789012345|small=#0.00000015|"
                 "large=#1000000000000000000000|old=#1848-03-15|span=#PT30H5M0S|lap=#00:01:02.5|error=|"
                 "link=home<http://example.org/home>|Region=West,Size=#1,Size=#2|Region=West,Size=#3,Size=#4|"
                 "the cell B11 of the sheet \"Kinds\" holds the error #DIV/0!, and so no value (such cells: 1)");
    }

    void keepsColumnFormatsLinksAndResults_data() { addFilesNamed("boats"); }

    void keepsColumnFormatsLinksAndResults()
    {
        QFETCH(QString, file);
        const QString rows = rowsOf(workbook(file), "a");
        QCOMPARE(QString(rows).remove(QRegularExpression(",Drawn=(#0\\.\\d+),Copy=\\1")),
                 "Boat=Heron,Launched=#2018-05-07,Page=written<http://example.org/heron>|"
                 "Boat=Tern,Launched=#2021-01-02,Page=calculated<http://example.org/tern>|"
                 "Boat=Gull,Launched=#2022-03-04,Page=attached<http://example.org/gull?a=1&b=2#top>");
        // LibreOffice has saved the random numbers, and openpyxl has not.
        QCOMPARE(rowsOf(workbook(file), "a") == rows, file.startsWith("libreoffice"));
    }

    void keepsSheetsAndLinks()
    {
        const Crawled run =
            crawlDocument(workbook("libreoffice/kinds.ods"), "",
                          "{command: 'onto-elem', about: 's', steps: [{of selector: 'sheet @name, cell @href'}]}", {});
        QCOMPARE(run.triples.join(u' ').remove("s p "), "'Empty' 'Kinds' 'Merged' 'http://example.org/home'");
    }

    void formulasSeeNoEnvironmentAndFormatsMakeNoCells()
    {
        QVERIFY(rowsOf(workbook("far.xlsx"), "a").startsWith("Home=,Sum=#2|the cell A2"));
    }

    void refusesADamagedWorkbook()
    {
        for (const char *name : {"libreoffice/towns.xlsx", "libreoffice/towns.ods", "libreoffice/towns.xls"})
            COMPARE_MESSAGES(rowsOf(workbook(name).chopped(2000), name), "cannot be read");
        QByteArray bytes = workbook("towns.xlsx");
        bytes.replace(bytes.indexOf("xl/worksheets/sheet1.xml") + 600, 20, QByteArray(20, '\xFF'));
        COMPARE_MESSAGES(rowsOf(bytes, "a.xlsx"), "damaged");
    }

    void needsGnumericOnlyToConvertAndCalculate()
    {
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", FIXTURES);
        COMPARE_MESSAGES(rowsOf(workbook("libreoffice/towns.xls"), "a"), "install Gnumeric");
        COMPARE_MESSAGES(rowsOf(workbook("towns.xlsx"), "a"), "install Gnumeric");
        COMPARE_MESSAGES(rowsOf(workbook("libreoffice/towns.xlsx"), "a"), "Area=#0.3,");
        COMPARE_MESSAGES(rowsOf(workbook("libreoffice/boats.xlsx"), "a"), "address of the link in the cell C3");
    }

    void readsFormats_data()
    {
        addTextRows({"code", "number", "text"}, {
                                                    {"Japanese era", "27", "43227", "2018-05-07"},
                                                    {"Korean date", "31", "43227.5", "2018-05-07"},
                                                    {"Chinese time", "33", "0.5", "12:00:00"},
                                                    {"55 in Japanese", "55", "43227", "2018-05-07"},
                                                    {"55 in Chinese", "55", "0.25", "06:00:00"},
                                                    {"Thai number", "61", "43227", "43227"},
                                                    {"Thai date", "71", "43227", "2018-05-07"},
                                                    {"Thai date and time", "77", "43227.5", "2018-05-07T12:00:00"},
                                                    {"Thai elapsed time", "79", "1.5", "PT36H0M0S"},
                                                    {"year of an era", "[$-411]ggge\"年\"", "43227", "2018-05-07"},
                                                    {"Thai letters", "ว/ด/ปปปป", "43227", "2018-05-07"},
                                                    {"general", "General\" m\"", "43227", "43227"},
                                                    {"general in Japanese", "G/標準", "43227", "43227"},
                                                    {"exponent", "0.0E+00", "+1.5E3", "1500"},
                                                    {"currency", "[$SEK-41D] #,##0", "7", "7"},
                                                });
    }

    void readsFormats()
    {
        QFETCH(QString, code);
        QFETCH(QString, number);
        QFETCH(QString, text);
        QCOMPARE(rowsOf(archiveOf(xlsxParts(column("<c s='1'><v>" + number + "</v></c>"), {}, code)), "a"),
                 "=#" + text);
    }

    void readsIsoDates_data()
    {
        addTextRows({"code", "stored", "text"},
                    {
                        {"date", "14", "2021-01-02T00:00:00", "2021-01-02"},
                        {"early date", "14", "1899-12-31", "1899-12-31"},
                        {"date and time", "22", "2021-01-02T08:29:59.99999Z", "2021-01-02T08:30:00"},
                        {"zone", "22", "2021-01-02T08:30+02:00", "2021-01-02T08:30:00+02:00"},
                        {"time", "21", "1899-12-31T08:30:00", "08:30:00"},
                        {"elapsed time", "46", "1900-01-01T06:05:00", "PT30H5M0S"},
                        {"date without a format", "General", "2021-01-02", "2021-01-02"},
                        {"time without a format", "General", "08:30:00", "08:30:00"},
                    });
    }

    void readsIsoDates()
    {
        QFETCH(QString, code);
        QFETCH(QString, stored);
        QFETCH(QString, text);
        const QString sheet = column("<c s='1' t='d'><v>" + stored + "</v></c>");
        QCOMPARE(rowsOf(archiveOf(xlsxParts(sheet, {}, code)), "a"), "=#" + text);
    }

    void readsCells_data()
    {
        const char *asks = "<calcPr fullCalcOnLoad='1'/>";
        addTextRows(
            {"cells", "rows", "settings"},
            {
                {"shared strings", "<c t='s'><v>0</v></c>|<c t='s'><v>1</v></c>|<c t='s'><v>2</v></c>", "=東京|=a b"},
                {"inline string", "<c t='inlineStr'><is><r><t>0</t></r><r><t>7</t></r><rPh><t>x</t></rPh></is></c>",
                 "=07"},
                {"escapes", "<c t='str'><v>a_x000D_b_x005F_x000D__xD83D__xDE00_</v></c>", "=a b_x000D_😀"},
                {"truth values", "<c t='b'><v>0</v></c>|<c t='b'><v>true</v></c>", "=#false|=#true"},
                {"text without a type", "<c><v>1,5</v></c>", "=1,5"},
                {"some places", "<c/><c><v>1</v></c>|<c r='c2'/><c><v>2</v></c>", "=,=#1|=,=,=,=#2"},
                {"out of order", "<c r='A3'><v>3</v></c>|<c r='A1'><v>0</v></c><c r='A1'><v>1</v></c>", "=#1|=#3"},
                {"1904", "<c s='1'><v>1</v></c>", "=#1904-01-02", "<workbookPr date1904='true'/>"},
                {"saved results", "<c s='1'><f>TODAY()</f><v>43227</v></c>|<c><f>NEW()</f><v>0</v></c>",
                 "=#2018-05-07|=#0"},
                {"no result", "<c s='1' t='d'><v>2018-05-07</v></c>|<c s='1'><f>A1+1</f></c>|<c><f>\"\"</f><v/></c>",
                 "=#2018-05-07|=#2018-05-08"},
                {"result from a saved one", "<c><f>NEW()</f><v>2</v></c>|<c><f>A1*Rate</f></c>", "=#2|=#6",
                 "<definedNames><definedName name='Rate'>3</definedName></definedNames>"},
                {"result from texts",
                 "<c t='str'><v>007</v></c>|<c t='b'><v>1</v></c>|<c><f>IF(A2,A1&amp;\"&lt;\")</f></c>",
                 "=007|=#true|=007<"},
                {"shared formula",
                 "<c><v>1</v></c>|<c><f t='shared' ref='A2:A3' si='0'>A1*2</f></c>|<c><f t='shared' si='0'/></c>",
                 "=#1|=#2|=#4"},
                {"array formula", "<c><f t='array' ref='A1:A3'>{1;2;3}*2</f><v>0</v></c>|<c><v>0</v></c>",
                 "=#2|=#4|=#6", asks},
                {"unknown function", "<c><f>NEW()</f></c>",
                 "the cell A1 of the sheet \"S\" holds the error #NAME?, and so no value (such cells: 1)"},
                {"results that stand",
                 "<c s='1'><f>TODAY()</f><v>43227</v></c>|<c><f>A1-43220</f><v>0</v></c>|<c><f>NEW()</f><v>2</v></c>",
                 "=#2018-05-07|=#7|=#2", asks},
                {"stale result", "<c><f>1+1</f><v>3</v></c>",
                 "=#2|the workbook asks to be calculated, and the cell A1 of the sheet \"S\" now has another result "
                 "than "
                 "the saved one (such cells: 1)",
                 asks},
                {"chosen link",
                 "<c t='str'><f t='shared' ref='A1:A2' "
                 "si='0'>IF(ROW()=2,HYPERLINK(\"p\"&amp;ROW(),\"a\"),\"b\")</f><v>b</v></c>|"
                 "<c t='str'><f t='shared' si='0'/><v>a</v></c>",
                 "=b|=a<p2>"},
                {"link to a cell", "<c t='str'><f>HYPERLINK(\"#S!A1\",\"a\")</f><v>a</v></c>", "=a"},
            });
    }

    void readsCells()
    {
        QFETCH(QString, cells);
        QFETCH(QString, settings);
        QTEST(rowsOf(archiveOf(xlsxParts(column(cells), settings)), "a"), "rows");
    }

    void cellsInheritStylesUntilExcelNamesOne()
    {
        const QString sheet = "<cols><col min='2' max='3' style='1'/></cols><sheetData>"
                              "<row><c><v>1</v></c></row><row><c r='B2'><v>43227</v></c></row>"
                              "<row><c r='B3' s='0'><v>2</v></c></row>"
                              "<row s='1' customFormat='1'><c><v>43228</v></c></row></sheetData>";
        QCOMPARE(rowsOf(archiveOf(xlsxParts(sheet)), "a"), "=#1|=,=#2018-05-07|=,=#2|=#2018-05-08");
        QCOMPARE(rowsOf(archiveOf(xlsxParts(sheet, "<fileVersion appName='xl'/>")), "a"),
                 "=#1|=,=#2018-05-07|=,=#2|=#43228");
    }

    void readsAMergedHeaderAndLinks()
    {
        QString sheet =
            column("[Town][Size]|<c/>[m][f]|[x][y][z]")
            + "<mergeCells><mergeCell ref='A1:A2'/><mergeCell ref='B1:C1'/></mergeCells><hyperlinks>"
              "<hyperlink ref='A3:B3' r:id='h' location='d'/><hyperlink ref='C3' location='S!A1'/></hyperlinks>";
        sheet.replace(u'[', "<c t='str'><v>").replace(u']', "</v></c>");
        QCOMPARE(rowsOf(archiveOf(xlsxParts(sheet)), "a"), "Town=x<a.html?b=1&c#d>,Size/m=y<a.html?b=1&c#d>,Size/f=z");
    }

    void findsPartsByTheirRelations()
    {
        const Parts parts{
            {"[Content_Types].xml",
             "<Override ContentType='application/vnd.ms-excel.template.macroEnabled.main+xml'/>"},
            {"_rels/.rels", relations(relation("a", "officeDocument", "/Book/Main.xml"))},
            {"book/main.xml", "<x:workbook xmlns:x='urn:x' xmlns:q='urn:q'><x:sheets><x:sheet name='Chart' q:id='c'/>"
                              "<x:sheet name='S' q:id='s'/></x:sheets></x:workbook>"},
            {"book/_rels/main.xml.rels",
             relations(relation("c", "chartsheet", "chart.xml") + relation("s", "worksheet", "..\\List%20Jedna.xml")
                       + relation("t", "sharedStrings", "./texts.xml"))},
            {"LIST JEDNA.xml", "<x:worksheet xmlns:x='urn:x'><x:sheetData><x:row><x:c t='s'><x:v>0</x:v></x:c></x:row>"
                               "</x:sheetData></x:worksheet>"},
            {"book/texts.xml", "<sst><si><t>a</t></si></sst>"},
        };
        QCOMPARE(rowsOf(archiveOf(parts), "a"), "=a");
    }

    void readsOdsCells_data()
    {
        addTextRows(
            {"attributes", "text", "rows"},
            {
                {"date", "office:value-type='date' office:date-value='2018-05-07'", "x", "=#2018-05-07"},
                {"date and time", "office:value-type='date' office:date-value='2018-05-07T10:20:30'", "x",
                 "=#2018-05-07T10:20:30"},
                {"time", "office:value-type='time' office:time-value='PT8H30M'", "x", "=#08:30:00"},
                {"duration", "office:value-type='time' office:time-value='P1DT2H'", "x", "=#PT26H0M0S"},
                {"no type", "", "x", "=x"},
                {"saved result", "table:formula='of:=NEW()' office:value-type='float' office:value='2'", "x", "=#2"},
                {"relative link", "office:value-type='string'", "<text:a xlink:href='../a.html'>x</text:a>",
                 "=x<a.html>"},
            });
    }

    void readsOdsCells()
    {
        QFETCH(QString, attributes);
        QFETCH(QString, text);
        QFETCH(QString, rows);
        const QString table = "<table:table-row table:number-rows-repeated='3'><table:table-cell/></table:table-row>"
                              "<table:table-row><table:table-cell table:number-columns-repeated='2'/>"
                              "<table:table-cell %1><text:p>%2</text:p></table:table-cell></table:table-row>";
        QCOMPARE(rowsOf(odsOf(table.arg(attributes, text)), "a"), "=,=," + rows);
    }

    void calculatesAnXlsWithoutResults() { QCOMPARE(rowsOf(workbook("uncalculated.xls"), "a"), "Size=#2,Twice=#4"); }

    void readsRegionalFormatsOfXls()
    {
        // Each style's record, with the built-in format 57 or 56 in place of the file's own, General.
        for (const char *id : {"^39^00", "^38^00"}) {
            QByteArray bytes = workbook("uncalculated.xls");
            bytes.replace(bytesOf("^E0^00^14^00^07^00^A4^00"), bytesOf(QString("^E0^00^14^00^07^00") + id));
            QCOMPARE(rowsOf(bytes, "a"), "Size=#1900-01-02,Twice=#1900-01-04");
        }
    }

    void namesWhatIsWrong()
    {
        const auto withPart = [](const char *name, const QString &content) {
            Parts parts = xlsxParts(column("<c t='s'><v>0</v></c>"));
            parts[name] = content;
            return rowsOf(archiveOf(parts), "a.xlsx");
        };
        const char *sheet = "xl/sheet.xml";
        for (const QString &content : {QString("<worksheet><sheetData>"), column("<c t='s'><v>3</v></c>"),
                                       column("<c r='1A'/>"), QString("<!DOCTYPE a [<!ENTITY b 'c'>]><a/>")})
            COMPARE_MESSAGES(withPart(sheet, content), "part xl/sheet.xml is missing or damaged");
        COMPARE_MESSAGES(withPart("xl/styles.xml", "<"), "part xl/styles.xml");
        COMPARE_MESSAGES(withPart("xl/_rels/workbook.xml.rels", relations(relation("s", "worksheet", "gone.xml"))),
                         "part xl/gone.xml");
        COMPARE_MESSAGES(rowsOf(archiveOf({{"xl/workbook.bin", "x"}}), "a.xlsx"), "XLSB");
        // A locked XLSX file is a stream of this name in the container of XLS.
        const QByteArray stream = QStringEncoder(QStringEncoder::Utf16LE)(u"EncryptedPackage");
        COMPARE_MESSAGES(rowsOf(bytesOf("^D0^CF^11^E0") + stream, "a.xlsx"), "protected by a password");
        COMPARE_MESSAGES(rowsOf(workbook("libreoffice/locked.xls"), "a.xls"), "protected by a password");
        COMPARE_MESSAGES(rowsOf(workbook("libreoffice/locked.ods"), "a.ods"), "protected by a password");
    }

    void refusesWhatGrowsWithoutBounds()
    {
        Parts parts = xlsxParts(column(QString("<c t='s'><v>0</v></c>").repeated(200)));
        parts["xl/sharedStrings.xml"] = "<sst><si><t>" + QString(1 << 20, u'a') + "</t></si></sst>";
        COMPARE_MESSAGES(rowsOf(archiveOf(parts), "a"), "holds too much");
        QString attributes;
        for (int index = 0; index < 100'000; ++index)
            attributes += QString(" a%1=''").arg(index);
        COMPARE_MESSAGES(rowsOf(archiveOf(xlsxParts("<a" + attributes + "/>")), "a"), "damaged");
        COMPARE_MESSAGES(
            rowsOf(archiveOf(xlsxParts(QString("<a>").repeated(1000) + QString("</a>").repeated(1000))), "a"),
            "damaged");
    }
};

QTEST_GUILESS_MAIN(WorkbooksTest)
#include "WorkbooksTest.moc"
