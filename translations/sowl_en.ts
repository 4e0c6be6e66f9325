<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>sowl</name>
    <message numerus="yes">
        <source>%n more warning(s) of this step not shown</source>
        <translation>
            <numerusform>%n more warning of this step not shown</numerusform>
            <numerusform>%n more warnings of this step not shown</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes at least %n parameter(s)</source>
        <translation>
            <numerusform>%1 takes at least %n parameter</numerusform>
            <numerusform>%1 takes at least %n parameters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n parameter(s)</source>
        <translation>
            <numerusform>%1 takes %n parameter</numerusform>
            <numerusform>%1 takes %n parameters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %n like it</source>
        <translation>
            <numerusform>All %n like it</numerusform>
            <numerusform>All %n like it</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %n like: %1</source>
        <translation>
            <numerusform>All %n like: %1</numerusform>
            <numerusform>All %n like: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n triple(s)</source>
        <translation>
            <numerusform>%n triple</numerusform>
            <numerusform>%n triples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>--max-pages left out %n page(s), and whatever they link to</source>
        <translation>
            <numerusform>--max-pages left out %n page, and whatever it links to</numerusform>
            <numerusform>--max-pages left out %n pages, and whatever they link to</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowl::Runner</name>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n triple(s)</source>
        <translation>
            <numerusform>%n triple</numerusform>
            <numerusform>%n triples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Crawl the first %n page(s)</source>
        <translation>
            <numerusform>Crawl the first %n page</numerusform>
            <numerusform>Crawl the first %n pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Crawling: %1, %n waiting</source>
        <translation>
            <numerusform>Crawling: %1, %n waiting</numerusform>
            <numerusform>Crawling: %1, %n waiting</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %n triple(s) are shown.</source>
        <translation>
            <numerusform>The first %n triple is shown.</numerusform>
            <numerusform>The first %n triples are shown.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s).</source>
        <translation>
            <numerusform>%n error.</numerusform>
            <numerusform>%n errors.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowl::ScriptTrust</name>
    <message numerus="yes">
        <source>This scenario came with %n script(s). Scripts can read and change the pages that the run visits, also where you are logged in. Run them?</source>
        <translation>
            <numerusform>This scenario came with a script. Scripts can read and change the pages that the run visits, also where you are logged in. Run it?</numerusform>
            <numerusform>This scenario came with %n scripts. Scripts can read and change the pages that the run visits, also where you are logged in. Run them?</numerusform>
        </translation>
    </message>
</context>
</TS>
