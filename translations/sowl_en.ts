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
    <message numerus="yes">
        <source>The query was stopped at its limit of %n second(s).</source>
        <translation>
            <numerusform>The query was stopped at its limit of %n second.</numerusform>
            <numerusform>The query was stopped at its limit of %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A query may have %Ln character(s) at most.</source>
        <translation>
            <numerusform>A query may have %Ln character at most.</numerusform>
            <numerusform>A query may have %Ln characters at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 or %n other(s)</source>
        <translation>
            <numerusform>%1 or %n other</numerusform>
            <numerusform>%1 or %n others</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The step had %1 and now has %n match(es).</source>
        <translation>
            <numerusform>The step had %1 and now has %n match.</numerusform>
            <numerusform>The step had %1 and now has %n matches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es), %1:  %2</source>
        <translation>
            <numerusform>%n match, %1:  %2</numerusform>
            <numerusform>%n matches, %1:  %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries; “Map…” shows them.</source>
        <translation>
            <numerusform>%n entry; “Map…” shows it.</numerusform>
            <numerusform>%n entries; “Map…” shows them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln class(es) are drawn.</source>
        <translation>
            <numerusform>%L1 of %Ln class is drawn.</numerusform>
            <numerusform>%L1 of %Ln classes are drawn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln neighbour(s) are drawn.</source>
        <translation>
            <numerusform>%L1 of %Ln neighbour is drawn.</numerusform>
            <numerusform>%L1 of %Ln neighbours are drawn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln arrow(s) are drawn.</source>
        <translation>
            <numerusform>%L1 of %Ln arrow is drawn.</numerusform>
            <numerusform>%L1 of %Ln arrows are drawn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Graphviz did not lay this out within %n second(s).</source>
        <translation>
            <numerusform>Graphviz did not lay this out within %n second.</numerusform>
            <numerusform>Graphviz did not lay this out within %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln individual(s) are drawn.</source>
        <translation>
            <numerusform>%L1 of %Ln individual is drawn.</numerusform>
            <numerusform>%L1 of %Ln individuals are drawn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only the first %L1 of the run’s %Ln triple(s) are used.</source>
        <translation>
            <numerusform>Only the first %L1 of the run’s %Ln triple are used.</numerusform>
            <numerusform>Only the first %L1 of the run’s %Ln triples are used.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pattern takes nothing from %n value(s).</source>
        <translation>
            <numerusform>The pattern takes nothing from %n value.</numerusform>
            <numerusform>The pattern takes nothing from %n values.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>links to %n RDF document(s)</source>
        <translation>
            <numerusform>links to %n RDF document</numerusform>
            <numerusform>links to %n RDF documents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A number has more than %Ln digit(s).</source>
        <translation>
            <numerusform>A number has more than %Ln digit.</numerusform>
            <numerusform>A number has more than %Ln digits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A query may have %Ln pattern(s) at most.</source>
        <translation>
            <numerusform>A query may have %Ln pattern at most.</numerusform>
            <numerusform>A query may have %Ln patterns at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out, since they lack the examples&apos; texts: %n item(s), such as %1.</source>
        <translation>
            <numerusform>Left out, since they lack the examples&apos; texts: %n item, such as %1.</numerusform>
            <numerusform>Left out, since they lack the examples&apos; texts: %n items, such as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n record(s)</source>
        <translation>
            <numerusform>%1: %n record</numerusform>
            <numerusform>%1: %n records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n value(s), such as %2</source>
        <translation>
            <numerusform>%1: %n value, such as %2</numerusform>
            <numerusform>%1: %n values, such as %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) mended.</source>
        <translation>
            <numerusform>%n step mended.</numerusform>
            <numerusform>%n steps mended.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es), such as %1</source>
        <translation>
            <numerusform>%n match, such as %1</numerusform>
            <numerusform>%n matches, such as %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There were %n record(s), and are %1 now.</source>
        <translation>
            <numerusform>There was %n record, and are %1 now.</numerusform>
            <numerusform>There were %n records, and are %1 now.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” has changed in %n row(s): %2.</source>
        <translation>
            <numerusform>“%1” has changed in %n row: %2.</numerusform>
            <numerusform>“%1” has changed in %n rows: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” has a value in %2 of %n row(s).</source>
        <translation>
            <numerusform>“%1” has a value in %2 of %n row.</numerusform>
            <numerusform>“%1” has a value in %2 of %n rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gives the same values for %n individual(s), and needs no browser.</source>
        <translation>
            <numerusform>%1 gives the same values for %n individual, and needs no browser.</numerusform>
            <numerusform>%1 gives the same values for %n individuals, and needs no browser.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (and %n more like it)</source>
        <translation>
            <numerusform>%1 (and %n more like it)</numerusform>
            <numerusform>%1 (and %n more like it)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n IRI(s), such as %1, cannot be the name of a folder; the site links to their pages, but they do not lead there</source>
        <translation>
            <numerusform>%n IRI, %1, cannot be the name of a folder; the site links to its page, but it does not lead there</numerusform>
            <numerusform>%n IRIs, such as %1, cannot be the names of folders; the site links to their pages, but they do not lead there</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The look-up gives nothing for %n value(s).</source>
        <translation>
            <numerusform>The look-up gives nothing for %n value.</numerusform>
            <numerusform>The look-up gives nothing for %n values.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowl::Exports</name>
    <message numerus="yes">
        <source>Preview read only the first %n page(s).</source>
        <translation>
            <numerusform>Preview read only the first %n page.</numerusform>
            <numerusform>Preview read only the first %n pages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) are longer than Excel can hold.</source>
        <translation>
            <numerusform>%n cell is longer than Excel can hold.</numerusform>
            <numerusform>%n cells are longer than Excel can hold.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>RDFa cannot hold %n value(s), such as those of the type rdf:HTML. Export the page without them?</source>
        <translation>
            <numerusform>RDFa cannot hold %n value, such as one of the type rdf:HTML. Export the page without it?</numerusform>
            <numerusform>RDFa cannot hold %n values, such as those of the type rdf:HTML. Export the page without them?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowl::GuideBar</name>
    <message numerus="yes">
        <source>“%1” has changed, and now finds %n match(es).</source>
        <translation>
            <numerusform>“%1” has changed, and now finds %n match.</numerusform>
            <numerusform>“%1” has changed, and now finds %n matches.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowl::IdentityDialog</name>
    <message numerus="yes">
        <source>%n row(s) would share an IRI with a different row, and become one individual with it. Add a property that tells them apart.</source>
        <translation>
            <numerusform>%n row would share an IRI with a different row, and become one individual with it. Add a property that tells them apart.</numerusform>
            <numerusform>%n rows would share an IRI with a different row, and become one individual with it. Add a property that tells them apart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) would get no IRI from the pattern, and a made-up one instead.</source>
        <translation>
            <numerusform>%n row would get no IRI from the pattern, and a made-up one instead.</numerusform>
            <numerusform>%n rows would get no IRI from the pattern, and a made-up one instead.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) repeat an earlier one, and name the same individual.</source>
        <translation>
            <numerusform>%n row repeats an earlier one, and names the same individual.</numerusform>
            <numerusform>%n rows repeat an earlier one, and name the same individual.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowl::MapWindow</name>
    <message numerus="yes">
        <source>&amp;Accept %n Suggestion(s)</source>
        <translation>
            <numerusform>&amp;Accept %n Suggestion</numerusform>
            <numerusform>&amp;Accept %n Suggestions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowl::OntologyActions</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowl::PatternDialog</name>
    <message numerus="yes">
        <source>A part is found in %1 of %n different value(s).</source>
        <translation>
            <numerusform>A part is found in %1 of %n different value.</numerusform>
            <numerusform>A part is found in %1 of %n different values.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) may be wrong.</source>
        <translation>
            <numerusform>%n part may be wrong.</numerusform>
            <numerusform>%n parts may be wrong.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowl::ProblemTree</name>
    <message numerus="yes">
        <source>%n time(s)</source>
        <translation>
            <numerusform>%n time</numerusform>
            <numerusform>%n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowl::QueryView</name>
    <message numerus="yes">
        <source>%Ln triple(s)</source>
        <translation>
            <numerusform>%Ln triple</numerusform>
            <numerusform>%Ln triples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The answer has more rows than these %Ln.</source>
        <translation>
            <numerusform>The answer has more rows than this %Ln.</numerusform>
            <numerusform>The answer has more rows than these %Ln.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowl::RecordsModel</name>
    <message numerus="yes">
        <source>%Ln do(es) not fit</source>
        <translation>
            <numerusform>%Ln does not fit</numerusform>
            <numerusform>%Ln do not fit</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowl::RecordsPanel</name>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln page</numerusform>
            <numerusform>%Ln pages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowl::RepairDialog</name>
    <message numerus="yes">
        <source>%n match(es): keep the selector, and note how they look now</source>
        <translation>
            <numerusform>%n match: keep the selector, and note how it looks now</numerusform>
            <numerusform>%n matches: keep the selector, and note how they look now</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Figures, about %n character(s)</source>
        <translation>
            <numerusform>Figures, about %n character</numerusform>
            <numerusform>Figures, about %n characters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Text, about %n character(s)</source>
        <translation>
            <numerusform>Text, about %n character</numerusform>
            <numerusform>Text, about %n characters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowl::RowTable</name>
    <message numerus="yes">
        <source>Only the %n row(s) to check</source>
        <translation>
            <numerusform>Only the %n row to check</numerusform>
            <numerusform>Only the %n rows to check</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowl::RunDialog</name>
    <message numerus="yes">
        <source>The Problems panel has %n warning(s) of values or terms.</source>
        <translation>
            <numerusform>The Problems panel has %n warning about values or terms.</numerusform>
            <numerusform>The Problems panel has %n warnings about values or terms.</numerusform>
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
    <message numerus="yes">
        <source>robots.txt forbids %n page(s).</source>
        <translation>
            <numerusform>robots.txt forbids %n page.</numerusform>
            <numerusform>robots.txt forbids %n pages.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowl::ScriptTrust</name>
    <message numerus="yes">
        <source>This scenario came with %n script(s). Scripts can read and change the pages that the run visits, also where you are logged in. Run them?</source>
        <translation>
            <numerusform>This scenario came with %n script. Scripts can read and change the pages that the run visits, also where you are logged in. Run it?</numerusform>
            <numerusform>This scenario came with %n scripts. Scripts can read and change the pages that the run visits, also where you are logged in. Run them?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowl::SuggestedFields</name>
    <message numerus="yes">
        <source>%n do(es) not fit</source>
        <translation>
            <numerusform>%n does not fit</numerusform>
            <numerusform>%n do not fit</numerusform>
        </translation>
    </message>
</context>
</TS>
