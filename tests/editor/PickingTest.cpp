#include "tests/editor/Editor.h"
#include "tests/support/TextRows.h"

/// Terms are dropped on one page; the scenario must then be right on another with other data.
class PickingTest : public QObject
{
    Q_OBJECT

private slots:
    void selectorsHoldOnAnotherPage_data();
    void selectorsHoldOnAnotherPage()
    {
        QFETCH(QString, page);
        QFETCH(QString, drops);
        QFETCH(QString, otherPage);
        QFETCH(QString, records);
        Editor editor;
        editor.begin(page.toUtf8());
        for (const QString &drop : drops.split(u';')) {
            const QStringList parts = drop.trimmed().split(u'|');
            editor.dragTermToPage("ex:" + parts[0], parts[1], parts.mid(2));
        }
        if (!otherPage.isEmpty())
            editor.site.serve("/", "<!DOCTYPE html><meta charset=utf-8>" + otherPage.toUtf8());
        const QString found = recordsOf(editor.preview()).join("; ");
        QVERIFY2(found == records, qPrintable(found + u'\n' + editor.spelled("/templates/0")));
    }
};

// A drop is `term|element|answer|answer…`.
void PickingTest::selectorsHoldOnAnotherPage_data()
{
    sowl::addTextRows(
        {"page", "drops", "otherPage", "records"},
        {
            {"columns that move",
             "<table><tr><th>Title<th>Pages<tr class=odd><td>Emma<td>474<tr class=even><td>Kim<td>368</table>",
             "Book|=Kim; name|=Emma; count|=368",
             "<table><tr><th>No.<th>Pages<th>Title<tr><td>1<td>1,225<td>Ulysses</table>",
             "Book count=1225^integer name=Ulysses"},
            {"columns below titles, beside hidden cells and sort keys",
             "<table><tr><td colspan=2>Our books<tr><td colspan=2><hr><tr><th>Ti&shy;tle<i hidden>sorted</i><th>Pages"
             "<tr><td>Emma<td hidden>17<td><span style=display:none>1</span>474"
             "<tr><td>Kim<td hidden>18<td><span style=display:none>2</span>368</table>",
             "Book|=Kim; name|=Emma; count|=368", "<table><tr><th>Pages<th>Title<tr><td>1,225<td>Ulysses</table>",
             "Book count=1225^integer name=Ulysses"},
            {"a label before a hidden key",
             "<h1>Emma</h1><p><b>Shelf:</b> B2<br><b>Pa&shy;ges:&lrm;</b><span hidden>000474</span> 474<br></p>",
             "Book|=Emma; count|= 474", "<h1>Kim</h1><p><b>Pages:</b> 12<br><b>Shelf:</b> 7</p>",
             "Book count=12^integer"},
            {"a table beside others",
             "<table><tr><th>Day<th>Open<tr><td>Mon<td>9</table><table><tr><th>Title<th>Pages<tr><td>Emma<td>474"
             "<tr><td>Kim<td>368</table>",
             "Book|=Kim; name|=Emma",
             "<table><tr><th>Title<th>Pages<tr><td>Ada<td>5</table><table><tr><th>Day<th>Open<tr><td>Mon<td>9</table>",
             "Book name=Ada"},
            {"row headings, some without links, and footnotes",
             "<table class=films><thead><tr><th>Film<th>Year</thead>"
             "<tr><th><i><a href=/a title='Alien (film)'>Alien</a></i><td>1979"
             "<tr><th><i>Brazil</i><sup class=reference><a href=#n1>[1]</a></sup><td>1985<sup>[a]</sup>"
             "<tr><th><i><a href=/c class=redirect>Cube</a></i> m<sup>3</sup><td>1997</table>",
             "Book|=Alien; name|=Alien|*; year|=1979", "",
             "Book name=Alien year=1979^gYear; Book name=Brazil year=1985^gYear; Book name=Cube m3 year=1997^gYear"},
            {"cards with cut-off titles and prices",
             "<ul class=menu><li><a href=/m>Menu</a><li><a href=/n>News</a></ul><ol class=row>"
             "<li class=col-3><article class=pod><h3><a href=/1 title='A Long Title'>A Long ...</a></h3><p "
             "class=cost>£51.70</p></article>"
             "<li class=col-3><article class=pod><h3><a href=/2 title=Kim>Kim</a></h3><p "
             "class=cost>£1,003.00</p></article></ol>",
             "Book|=Kim; name|=Kim|*; price|=£51; link|=Kim", "",
             "Book link=</1> name=A Long Title price=51.7^decimal; Book link=</2> name=Kim price=1003^decimal"},
            {"an optional field is not taken from its neighbour",
             "<div class=item><b>Emma</b> <span class=old>9</span> <span class=now>7</span></div>"
             "<div class=item><b>Kim</b> <span class=now>5</span></div><div class=ad><b>Buy!</b></div>",
             "Book|=Emma; name|=Emma; count|=9", "", "Book count=9^integer name=Emma; Book name=Kim"},
            {"labels in any order",
             "<h1>Emma</h1><table><tr><th>Pages<td>474<tr><th>Price (net)<td>€3<tr><th>Price<td>€4</table>"
             "<dl><dt>Shelf<dd>B2<dt>Issued<dd>2 May 2014</dl>",
             "Book|=Emma; name|=Emma; count|=474; price|=€4; issued|=May",
             "<h1>Kim</h1><table><tr><th>Price<td>€8<tr><th>Pages<td>12</table><dl><dt>Issued<dd>1 June 1901</dl>",
             "Book count=12^integer issued=1901-06-01^date name=Kim price=8^decimal"},
            {"a page about one thing",
             "<header>Shop</header><main><ul class=breadcrumb><li>Home<li>Novels<li>Emma</ul><h1>Emma</h1>"
             "<p class=cost>€4</main>",
             "Book|h1; price|=€4; note|=Novels|*",
             "<header>Sale!</header><main><ul class=breadcrumb><li>Home<li>Plays<li>Lear</ul><h1>Lear</h1><p>New"
             "<p class=cost>€8</main>",
             "Book note=Plays price=8^decimal"},
            {"text between tags",
             "<div class=entry><h2>Emma</h2><b>Pages:</b> 474<br><b>Note:</b> worn<br></div>"
             "<div class=entry><h2>Kim</h2><b>Note:</b> new<br></div>",
             "Book|=Emma; count|=474; note|=worn", "", "Book count=474^integer note=worn; Book note=new"},
            {"one individual for each author, by the link beside the name",
             "<div class=q><q>One</q> <span>by <small class=who>Ann</small> <a href=/ann>(about)</a></span></div>"
             "<div class=q><q>Two</q> <span>by <small class=who>Bo</small> <a href=/bo>(about)</a></span></div>"
             "<div class=q><q>Three</q> <span>by <small class=who>Ann</small> <a href=/ann>(about)</a></span></div>",
             "Book|=Two; note|=One; author|=Bo", "",
             "Book author=[</ann> Person name=Ann] note=One; Book author=[</ann> Person name=Ann] note=Three; "
             "Book author=[</bo> Person name=Bo] note=Two"},
            {"several authors in a cell, by their links",
             "<table><tr><th>Title<th>By<tr><td>Emma<td><a href=/ann>Ann</a><tr><td>Kim<td><a href=/bo>Bo</a> and "
             "<a href=/ann>Ann</a></table>",
             "Book|=Emma; author|=Ann", "",
             "Book author=[</ann> Person name=Ann]; Book author=[</ann> Person name=Ann] author=[</bo> Person "
             "name=Bo]"},
            {"authors by their names", "<table><tr><th>Title<th>By<tr><td>Emma<td>Ann B/C<tr><td>Kim<td>Bo</table>",
             "Book|=Emma; author|=Bo|*", "",
             "Book author=[<person/ann-b-c> Person name=Ann B/C]; Book author=[<person/bo> Person name=Bo]"},
            {"a picture is known by its own address",
             "<p class=b><b>Emma</b><a href=/1><img src=/1.png width=30 height=30></a>"
             "<p class=b><b>Kim</b><a href=/2><img src=/2.png width=30 height=30></a>",
             "Book|=Emma; colour|img", "", "Book colour=[</1.png> Colour]; Book colour=[</2.png> Colour]"},
            {"tags of any number",
             "<div class=b><h2>Emma</h2>Tags: <i class=tag>love</i> <i class=tag>old</i></div>"
             "<div class=b><h2>Kim</h2>Tags: <i class=tag>love</i> <i class=tag>spy</i> <i class=tag>road</i></div>",
             "Book|=Emma; note|=old", "", "Book note=love note=old; Book note=love note=road note=spy"},
            {"the heading above each group, and that of the page",
             "<h1>Shelf 4</h1><h2>Novels</h2><ul><li>Emma<li>Kim</ul><h2>Plays</h2><ul><li>Lear</ul>",
             "Book|=Kim; name|=Kim; note|=Plays; count|=Shelf", "",
             "Book count=4^integer name=Emma note=Novels; Book count=4^integer name=Kim note=Novels; "
             "Book count=4^integer name=Lear note=Plays"},
            {"a value after its record", "<dl><dt>Emma<dd>worn<dt>Kim<dt>Lear<dd>new</dl>",
             "Book|=Emma; name|=Emma; note|=worn", "",
             "Book name=Emma note=worn; Book name=Kim; Book name=Lear note=new"},
            {"a title is not the label of what follows it",
             "<div class=c><h2>Emma</h2><p><i class=m1>Letter</i> · <i class=m2>1851</i></div><div "
             "class=c><h2>Kim</h2><p><i class=m1>Map</i> · <i class=m2>1901</i></div>"
             "<div class=c><h2>Ada</h2><p><i class=m1>Deed</i> · <i class=m2>1969</i></div>",
             "Book|=Emma; note|=Letter|*", "", "Book note=Deed; Book note=Letter; Book note=Map"},
            {"terms with their definitions", "<dl><dt>Emma<dd><i>worn</i> <b>4</b><dt>Kim<dd><i>new</i> <b>5</b></dl>",
             "Book|=worn; name|=Emma; note|=worn; count|=5", "<dl><dt>Lear<dd><b>6</b><dt>Ada<dd><i>torn</i></dl>",
             "Book count=6^integer name=Lear; Book name=Ada note=torn"},
            {"records on two rows",
             "<table><tr><td>1.<td><a href=/e>Emma</a><tr><td colspan=2><small>worn</small>"
             "<tr><td>2.<td><a href=/k>Kim</a><tr><td colspan=2><small>new</small></table>",
             "Book|=new; name|=Kim|*; note|=worn", "", "Book name=Emma note=worn; Book name=Kim note=new"},
            {"a heading and what follows",
             "<h1>Shelf</h1><p>Our books.<h2>Emma</h2><p>Pages: <b>4</b><p class=n>worn<h2>Kim</h2><p class=n>new",
             "Book|=Kim; name|=Kim; note|=worn; count|=4", "",
             "Book count=4^integer name=Emma note=worn; Book name=Kim note=new"},
            {"classes that a build generates",
             "<div class=Card_root__x9Fq2><p class=Card_title__a1B2c>Emma<p class=Card_note__Zz81k>worn</div>"
             "<div class=Card_root__x9Fq2><p class=Card_title__a1B2c>Kim<p class=Card_note__Zz81k>new</div>",
             "Book|=Kim; name|=Kim; note|=worn",
             "<div class=Card_root__77abQ><p class=Card_note__0p0Lm>torn<p class=Card_title__k3k3J>Lear</div>",
             "Book name=Lear note=torn"},
            {"the page's language, and machine dates",
             "<html lang=cs><p class=b><b>1 234,50 Kč</b> <time datetime=2014-11-02>včera</time>"
             "<p class=b><b>7 Kč</b> <time datetime=2015-01-03>dnes</time>",
             "Book|=Kč; price|=Kč; issued|=dnes|*", "",
             "Book issued=2014-11-02^date price=1234.5^decimal; Book issued=2015-01-03^date price=7^decimal"},
            {"codes keep their zeros", "<ul><li>007<li>120</ul>", "Book|=120; price|=120", "",
             "Book price=007; Book price=120"},
            {"a rating drawn by a class",
             "<style>.stars{height:20px}</style><div class=b><b>Emma</b><p class='stars Three'></p></div>"
             "<div class=b><b>Kim</b><p class='stars One'></p></div>",
             "Book|=Emma; count|.stars", "", "Book count=1^integer; Book count=3^integer"},
            {"classes and rows that scripts add",
             "<ul><li><b>Emma</b> <i>4</i><li><b>Kim</b> <i>5</i></ul><script>"
             "document.querySelectorAll('li, b').forEach(e => e.className = 'fancy-' + e.localName);"
             "document.querySelector('ul').insertAdjacentHTML('afterbegin', '<li class=tools>Sort</li>')</script>",
             "Book|=Kim; name|=Kim", "", "Book name=Emma; Book name=Kim"},
            {"ids that number the records",
             "<div id=post-1 class='post post-1'><h2 id=t1>Emma</h2><p>a</div><div id=post-2 class='post post-2'><h2 "
             "id=t2>Kim</h2><p>b</div>",
             "Book|=Kim; name|=Kim", "<div id=post-9 class='post post-9'><h2 id=t9>Lear</h2><p>c</div>",
             "Book name=Lear"},
        });
}

EDITOR_TEST_MAIN(PickingTest)
#include "PickingTest.moc"
