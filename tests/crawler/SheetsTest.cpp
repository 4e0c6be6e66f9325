#include "tests/crawler/Documents.h"
#include "tests/support/TextRows.h"

using namespace sowl;

class SheetsTest : public QObject
{
    Q_OBJECT

private slots:
    void readsCsv_data()
    {
        addTextRows(
            {"bytes", "rows", "encoding"},
            {
                {"quotes", "a,b\r\n\"1,\"\"x\"\"\", \"y\r\nz\"\r\n5\" disk,", "a=1,\"x\",b=y z|a=5\" disk,b="},
                {"titles and empty rows", "Towns;\n\nof 2014\n;\na;b\n;\n1;2\n", "a=1,b=2"},
                {"a comma in the title", "Towns, 2014\na;b\n1;2", "a=1,b=2"},
                {"commas in each row", "a, m;b\r1,5;2\r2,5;3", "a, m=1,5,b=2|a, m=2,5,b=3"},
                {"named delimiter", "sep=:\na;x:b\n1;y:2", "a;x=1;y,b=2"},
                {"tabs without quoting", "a\tb\n\"x\" y\t2", "a=\"x\" y,b=2"},
                {"UTF-16", "^FF^FEa^00\t^00b^00\n^00^0D^01\t^002^00", "a=č,b=2"},
                {"the setting", "a|b\n^E8|2", "a=č,b=2", "windows-1250"},
                {"one column", "a\nb, c\nd\ne", "=a|=b, c|=d|=e"},
                {"one column of decimals", "a\n1,5\n2,25", "=a|=1,5|=2,25"},
                {"repeated and empty names", ",a,a\n1,2,3", "=1,a=2,a=3"},
                {"repeated header", "a,b\n1,2\na,b\n3,4", "a=1,b=2|a=3,b=4"},
                {"short row", "a,b\n1\n2,3", "a=1,b=|a=2,b=3"},
                {"total", "a,b\n1,2\nTotal:,2",
                 "a=1,b=2|a=Total:,b=2|row 3 of the sheet \"a\" looks like a total or a note, and is a row like the "
                 "others"},
                {"note", "a,b\n1,2\nn",
                 "a=1,b=2|a=n,b=|row 3 of the sheet \"a\" looks like a total or a note, and is a row like the others"},
                {"long row", "a,b\n\n1,2,3",
                 "a=1,b=2,=3|line 3 has more cells than the header on line 1 (such lines: 1); a value that holds the "
                 "delimiter needs quotes"},
                {"open quote", "a,b\n1,2\n\"3,4\n5,6", "the CSV is malformed on line 3: a quote is never closed"},
                {"empty", "", ""},
            });
    }

    void readsCsv()
    {
        QFETCH(QString, bytes);
        QFETCH(QString, encoding);
        QTEST(rowsOf(bytesOf(bytes), "a.csv", qPrintable(encoding)), "rows");
    }

    void findsTheHeader_data()
    {
        addTextRows(
            {"bytes", "rows", "remarks"},
            {
                {"labelled notes", "Holder:,Choir\nPeriod:,2020-01\n\na,b,c\nx,y,1", "a=x,b=y,c=1"},
                {"notes without a gap", "Konto;Chor;;\nZeit;Januar;;\na;b;c;d\nx;y;1,5;2", "a=x,b=y,c=1,5,d=2",
                 "row 3 of the sheet"},
                {"notes above words", "Source,Census\n\na,b,c\nx,y,z", "a=x,b=y,c=z"},
                {"notes of two widths", "Name,Choir\nAccount,12,EUR\n\na,b,c,d,e\nv,w,x,y,1", "a=v,b=w,c=x,d=y,e=1"},
                {"notes above years", "Source,Bank\n\nUpdated,2024-06-28\n\na,2019,2020\nx,1,2", "a=x,2019=1,2020=2"},
                {"notes as wide as the table", "期間：,一月\na,b\nx,1", "a=x,b=1"},
                {"pairs above two columns", "Holder,Choir\n\na,b\nx,1\ny,2", "a=x,b=1|a=y,b=2", "row 3 of the sheet"},
                {"a short note above words", "Members,March\na,b,c\nx,y,z\nu,v,w", "a=x,b=y,c=z|a=u,b=v,c=w",
                 "row 2 of the sheet"},
                {"a word among numbers after a gap", "a,b\nu,1\nv,2\n\nw,absent\nx,3",
                 "a=u,b=1|a=v,b=2|a=w,b=absent|a=x,b=3"},
                {"comments", "# Stations, all\n# Jan 3, 2024\na,b\nx,1", "a=x,b=1"},
                {"a header as a comment", "# a,b\n1,2", "# a=1,b=2"},
                {"an unnamed first of two columns", ",n\nx,3\ny,4", "=x,n=3|=y,n=4"},
                {"no header", "x,3\ny,4", "x=y,3=4", "looks like a record"},
                {"later records with more cells", "a,b,,\nx,m,,\ny,m,p,q\nz,m,1,2\nw,m,3,4",
                 "a=x,b=m|a=y,b=m,=p,=q|a=z,b=m,=1,=2|a=w,b=m,=3,=4"},
                {"a first record under an unnamed column", "a,,c\nx,y,\nu,v,4", "a=x,=y,c=|a=u,=v,c=4",
                 "seems to go on"},
                {"years under names", "a,b,c\n,2020,2021\nx,61,62", "a=,b=2020,c=2021|a=x,b=61,c=62", "seems to go on"},
                {"notes above no records", "Holder:,Choir\n\na,b,c", ""},
                {"a title with a comma", "Towns, by size\na,b,c\nx,y,1", "a=x,b=y,c=1"},
                {"notes or a header", "Holder,Choir\na,b,c,d\nw,x,y,z", "a=w,b=x,c=y,d=z", "row 2 of the sheet"},
                {"notes or a table", "k,n\nx,1\ny,2\n\na,b,c\nx,y,1", "a=x,b=y,c=1", "row 5 of the sheet"},
                {"notes above numbered columns", "Unit:,t\na,1,2\nx,5,6", "a=x,1=5,2=6"},
                {"a header with colons", "a:,b:\nx,y\nz,w", "a:=x,b:=y|a:=z,b:=w"},
                {"a gap below the header", "a,b\n\nx,y\nz,w", "a=x,b=y|a=z,b=w"},
                {"an unnamed first column", ",a,b\nx,y,z\nu,v,w", "=x,a=y,b=z|=u,a=v,b=w"},
                {"an unnamed last column", "a,b,\nx,y,z\nu,v,w", "a=x,b=y,=z|a=u,b=v,=w"},
                {"a missing first value", "a,b\nx,n/a\ny,1", "a=x,b=n/a|a=y,b=1"},
                {"groups", "a,Size,,d\n,b,c,\nx,1,2,y", "a=x,Size/b=1,Size/c=2,d=y"},
                {"groups above all names", ",2019,,2020,\na,m,f,m,f\nx,1,2,3,4",
                 "a=x,2019/m=1,2019/f=2,2020/m=3,2020/f=4"},
                {"years in groups", "a,People,\n,2019,2020\nx,1,2", "a=x,People/2019=1,People/2020=2"},
                {"groups of words", "Name,,Home,\na,b,c,d\nw,x,y,z", "Name/a=w,Name/b=x,Home/c=y,Home/d=z"},
                {"groups below notes", "Unit:,m\n\na,Size,\n,b,c\nx,1,2", "a=x,Size/b=1,Size/c=2"},
                {"units", "a,b,c\n,km²,%\nx,1,2", "a=x,b=1,c=2"},
                {"units in brackets", "a,b\n[s],[m]\n1,2", "a=1,b=2"},
                {"units for each column", "a,b\ns,m\n1,2", "a=1,b=2"},
                {"dashes for units", "a,b,c\n,-,kg\nx,1,2", "a=x,b=1,c=2"},
                {"a record with a gap", "a,b,,d\nw,x,y,\ns,t,u,v", "a=w,b=x,=y,d=|a=s,b=t,=u,d=v", "seems to go on"},
                {"both rows repeated", "a,b\n,m\nx,1\na,b\n,m\ny,2", "a=x,b=1|a=y,b=2"},
                {"a second language", "a,b\nc,d\nx,1", "a=c,b=d|a=x,b=1", "seems to go on in row 2"},
                {"unseen marks", "Ein\u00ADwohner,\"\u200Fa\u200B\nb\"\n1,2", "Einwohner=1,a b=2"},
            });
    }

    void findsTheHeader()
    {
        QFETCH(QString, bytes);
        QFETCH(QString, remarks);
        const auto page = Page::parse(bytes.toStdString(), "", "file:///a.csv", "");
        QVERIFY(page);
        COMPARE_MESSAGES(page->remarks(), remarks);
        QTEST(rowsOf(bytes.toUtf8(), "a.csv").remove(u'|' + page->remarks().value(0, "|")), "rows");
    }
};

QTEST_GUILESS_MAIN(SheetsTest)
#include "SheetsTest.moc"
