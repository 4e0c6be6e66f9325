<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="cs">
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>Disk</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Složka</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Neznámý</translation>
    </message>
</context>
<context>
    <name>QCommandLineParser</name>
    <message>
        <source>Displays help on commandline options.</source>
        <translation>Zobrazí nápovědu k volbám příkazového řádku.</translation>
    </message>
    <message>
        <source>Displays help including Qt specific options.</source>
        <translation>Zobrazí nápovědu včetně voleb knihovny Qt.</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Hledat v:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>Soubory &amp;typu:</translation>
    </message>
</context>
<context>
    <name>QUndoStack</name>
    <message>
        <source>Undo %1</source>
        <translation>Zpět: %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>Znovu: %1</translation>
    </message>
</context>
<context>
    <name>QWebEnginePage</name>
    <message>
        <source>Are you sure you want to leave this page? Changes that you made may not be saved.</source>
        <translation>Opravdu chcete tuto stránku opustit? Provedené změny se nemusí uložit.</translation>
    </message>
</context>
<context>
    <name>RenderViewContextMenuQt</name>
    <message>
        <source>Back</source>
        <translation>Zpět</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vpřed</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Načíst znovu</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Vyjmout</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopírovat</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Vložit</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zpět</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Znovu</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Vybrat vše</translation>
    </message>
    <message>
        <source>Paste and match style</source>
        <translation>Vložit bez formátování</translation>
    </message>
    <message>
        <source>Open link in new window</source>
        <translation>Otevřít odkaz v novém okně</translation>
    </message>
    <message>
        <source>Open link in new tab</source>
        <translation>Otevřít odkaz na nové kartě</translation>
    </message>
    <message>
        <source>Copy link address</source>
        <translation>Kopírovat adresu odkazu</translation>
    </message>
    <message>
        <source>Save link</source>
        <translation>Uložit odkaz</translation>
    </message>
    <message>
        <source>Copy image</source>
        <translation>Kopírovat obrázek</translation>
    </message>
    <message>
        <source>Copy image address</source>
        <translation>Kopírovat adresu obrázku</translation>
    </message>
    <message>
        <source>Save image</source>
        <translation>Uložit obrázek</translation>
    </message>
    <message>
        <source>Copy media address</source>
        <translation>Kopírovat adresu média</translation>
    </message>
    <message>
        <source>Show controls</source>
        <translation>Zobrazit ovládací prvky</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Opakovat</translation>
    </message>
    <message>
        <source>Save media</source>
        <translation>Uložit médium</translation>
    </message>
    <message>
        <source>Save page</source>
        <translation>Uložit stránku</translation>
    </message>
    <message>
        <source>View page source</source>
        <translation>Zobrazit zdrojový kód stránky</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>a text has no closing %1 on its line</source>
        <translation>textu chybí na jeho řádku koncový znak %1</translation>
    </message>
    <message>
        <source>\%1 is no escape in JSON; write a backslash twice, as \\%1</source>
        <translation>\%1 není v JSON řídicí sekvence; zpětné lomítko pište dvakrát, jako \\%1</translation>
    </message>
    <message>
        <source>the text %1 holds a broken \u escape or a control character</source>
        <translation>text %1 obsahuje poškozenou sekvenci \u nebo řídicí znak</translation>
    </message>
    <message>
        <source>%1 must be a full IRI such as http://example.org/, not %2</source>
        <translation>%1 musí být úplné IRI, například http://example.org/, ne %2</translation>
    </message>
    <message>
        <source>This is unlike what you marked.</source>
        <translation>Toto se nepodobá tomu, co jste označili.</translation>
    </message>
    <message>
        <source>You may also mean “%1”.</source>
        <translation>Možná máte na mysli také „%1“.</translation>
    </message>
    <message>
        <source>a document from the web may not read a file</source>
        <translation>dokument z webu nesmí číst soubor</translation>
    </message>
    <message>
        <source>“%1” is not a valid IRI, so its triples are left out</source>
        <translation>„%1“ není platné IRI, a tak jsou jeho trojice vynechány</translation>
    </message>
    <message>
        <source>Recently changed</source>
        <translation>Nedávno změněné</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>Updated (UTC)</source>
        <translation>Změněno (UTC)</translation>
    </message>
    <message>
        <source>Serialization</source>
        <translation>Serializace</translation>
    </message>
    <message>
        <source>Namespaces of its classes</source>
        <translation>Jmenné prostory jeho tříd</translation>
    </message>
    <message>
        <source>All documents, as XML</source>
        <translation>Všechny dokumenty jako XML</translation>
    </message>
    <message>
        <source>a text holds a line break or an unknown escape; write a backslash twice</source>
        <translation>text obsahuje konec řádku nebo neznámou řídicí sekvenci; zpětné lomítko pište dvakrát</translation>
    </message>
    <message>
        <source>This lies outside the sheet that the step reads. Give that sheet records of its own.</source>
        <translation>Toto leží mimo list, který krok čte. Dejte tomu listu vlastní záznamy.</translation>
    </message>
    <message>
        <source>There are no rows.</source>
        <translation>Nejsou tu žádné řádky.</translation>
    </message>
    <message>
        <source>Rows shown: the first %L1 of %L2. Steps and their counts cover them all.</source>
        <translation>Zobrazené řádky: prvních %L1 z %L2. Kroky a jejich počty zahrnují všechny.</translation>
    </message>
    <message>
        <source>Columns shown: the first %L1 of %L2.</source>
        <translation>Zobrazené sloupce: prvních %L1 z %L2.</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>sloupec %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>řádek %1</translation>
    </message>
    <message>
        <source>sheet %1</source>
        <translation>list %1</translation>
    </message>
    <message>
        <source>the sheet&apos;s name</source>
        <translation>název listu</translation>
    </message>
    <message>
        <source>Sheets shown: the first %L1 of %L2.</source>
        <translation>Zobrazené listy: prvních %L1 z %L2.</translation>
    </message>
    <message>
        <source>Only the first part of long lists is shown. Steps and their counts cover it all.</source>
        <translation>Z dlouhých seznamů je zobrazen jen začátek. Kroky a jejich počty zahrnují vše.</translation>
    </message>
    <message>
        <source>document</source>
        <translation>dokument</translation>
    </message>
    <message>
        <source>list of %L1</source>
        <translation>seznam, položek: %L1</translation>
    </message>
    <message>
        <source>Only its beginning is shown.</source>
        <translation>Zobrazen je jen jeho začátek.</translation>
    </message>
    <message>
        <source>This is RDF (%1). A harvest step takes it as it is.</source>
        <translation>Toto je RDF (%1). Krok sběru je převezme tak, jak je.</translation>
    </message>
    <message>
        <source>This is a document of type %1. It has no parts to pick.</source>
        <translation>Toto je dokument typu %1. Nemá části, které by šlo vybrat.</translation>
    </message>
    <message>
        <source>The crawler reads what it gets here as a web page, with these elements.</source>
        <translation>Crawler čte to, co odtud dostane, jako webovou stránku s těmito prvky.</translation>
    </message>
    <message>
        <source>Some letters do not fit the encoding %1. Name the right one in the scenario&apos;s Settings.</source>
        <translation>Některá písmena neodpovídají kódování %1. Uveďte správné v Nastavení scénáře.</translation>
    </message>
    <message>
        <source>more than %1 packed files lie one in the other</source>
        <translation>více než %1 zabalené soubory leží jeden v druhém</translation>
    </message>
    <message>
        <source>the look-up %1 has no entry for %2</source>
        <translation>číselník %1 nemá položku pro %2</translation>
    </message>
    <message>
        <source>the look-up %1 has no sure match for %2</source>
        <translation>číselník %1 nemá jistou shodu pro %2</translation>
    </message>
    <message>
        <source>the look-up %1 has several entries for %2, such as %3 and %4</source>
        <translation>číselník %1 má pro %2 více položek, například %3 a %4</translation>
    </message>
    <message>
        <source>its answer is no object of JSON</source>
        <translation>její odpověď není objekt JSON</translation>
    </message>
</context>
<context>
    <name>sowl</name>
    <message>
        <source>the prefix of “%1” is not declared</source>
        <translation>prefix v „%1“ není deklarován</translation>
    </message>
    <message>
        <source>elements are nested too deeply</source>
        <translation>prvky jsou vnořeny příliš hluboko</translation>
    </message>
    <message>
        <source>“%1” has neither an IRI nor an abbreviatedIRI</source>
        <translation>„%1“ nemá IRI ani abbreviatedIRI</translation>
    </message>
    <message>
        <source>this is %1, which cannot be read; use the ontology&apos;s Turtle or RDF/XML file</source>
        <translation>toto je %1, kterou nelze přečíst; použijte soubor ontologie ve formátu Turtle nebo RDF/XML</translation>
    </message>
    <message>
        <source>this is %1, which cannot be read. To convert it, open it in Protégé, choose File &gt; Save as and then Turtle Syntax; or run “robot convert --input FILE --output ontology.ttl”</source>
        <translation>toto je %1, kterou nelze přečíst. Soubor převedete tak, že jej otevřete v programu Protégé a zvolíte File &gt; Save as a potom Turtle Syntax; nebo spusťte „robot convert --input FILE --output ontology.ttl“</translation>
    </message>
    <message>
        <source>a web page</source>
        <translation>webová stránka</translation>
    </message>
    <message>
        <source>OWL&apos;s functional syntax</source>
        <translation>funkcionální syntaxe OWL</translation>
    </message>
    <message>
        <source>OWL&apos;s Manchester syntax</source>
        <translation>manchesterská syntaxe OWL</translation>
    </message>
    <message>
        <source>the value of &lt;%1&gt; on &lt;%2&gt; cannot be written</source>
        <translation>hodnotu vlastnosti &lt;%1&gt; u &lt;%2&gt; nelze zapsat</translation>
    </message>
    <message>
        <source>RDF/XML cannot hold the property &lt;%1&gt;; write Turtle instead</source>
        <translation>RDF/XML nedokáže vyjádřit vlastnost &lt;%1&gt;; použijte Turtle</translation>
    </message>
    <message>
        <source>RDF/XML cannot hold a control character in the value of &lt;%1&gt; on &lt;%2&gt;; write Turtle instead</source>
        <translation>RDF/XML nedokáže vyjádřit řídicí znak v hodnotě vlastnosti &lt;%1&gt; u &lt;%2&gt;; použijte Turtle</translation>
    </message>
    <message>
        <source>this is not Turtle, N-Triples, N-Quads, TriG or RDF/XML</source>
        <translation>toto není Turtle, N-Triples, N-Quads, TriG ani RDF/XML</translation>
    </message>
    <message>
        <source>brackets are nested too deeply</source>
        <translation>závorky jsou vnořeny příliš hluboko</translation>
    </message>
    <message>
        <source>the file is not UTF-8 text; save it as UTF-8</source>
        <translation>soubor není text v UTF-8; uložte jej v UTF-8</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>soubor je prázdný</translation>
    </message>
    <message>
        <source>this is not a plain file</source>
        <translation>toto není obyčejný soubor</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>takový soubor neexistuje</translation>
    </message>
    <message>
        <source>HTTP status %1</source>
        <translation>stav HTTP %1</translation>
    </message>
    <message>
        <source>it redirects to something that is no address</source>
        <translation>přesměrovává na něco, co není adresa</translation>
    </message>
    <message>
        <source>the page&apos;s encoding &quot;%1&quot; cannot be read; name another in the setting &quot;encoding&quot;</source>
        <translation>kódování stránky „%1“ nelze přečíst; uveďte jiné v nastavení „encoding“</translation>
    </message>
    <message>
        <source>on %1: %2</source>
        <translation>na %1: %2</translation>
    </message>
    <message>
        <source>the start page failed: %1</source>
        <translation>počáteční stránka selhala: %1</translation>
    </message>
    <message>
        <source>%1; reached by %2 from %3</source>
        <translation>%1; přivedl sem krok %2 ze stránky %3</translation>
    </message>
    <message>
        <source>%1 is no date of the format %2</source>
        <translation>%1 není datum ve formátu %2</translation>
    </message>
    <message>
        <source>no onto-elem encloses this call of the template, so %1 is not written</source>
        <translation>toto volání šablony neleží v žádném onto-elem, takže se %1 nezapíše</translation>
    </message>
    <message>
        <source>%1: &quot;about&quot; gave no value, so the IRI is minted</source>
        <translation>%1: „about“ nedalo žádnou hodnotu, takže se IRI vygeneruje</translation>
    </message>
    <message>
        <source>%1: this step is required, and found nothing</source>
        <translation>%1: tento krok je povinný a nic nenašel</translation>
    </message>
    <message>
        <source>%1 is left out, since its bytes do not fit %2; name the page&apos;s encoding in the setting &quot;encoding&quot;</source>
        <translation>hodnota %1 je vynechána, protože její bajty neodpovídají kódování %2; uveďte kódování stránky v nastavení „encoding“</translation>
    </message>
    <message>
        <source>a script wrote U+FFFD, which may stand for bytes that it could not decode</source>
        <translation>skript zapsal znak U+FFFD, který může zastupovat bajty, jež nedokázal dekódovat</translation>
    </message>
    <message>
        <source>some graphs do not name their page, since its address holds a secret or is no valid IRI</source>
        <translation>některé grafy neuvádějí svou stránku, protože její adresa obsahuje tajný údaj nebo není platné IRI</translation>
    </message>
    <message>
        <source>the bytes of the address &quot;%1&quot; do not fit the sitemap&apos;s encoding</source>
        <translation>bajty adresy „%1“ neodpovídají kódování mapy webu</translation>
    </message>
    <message>
        <source>the address %1 holds a secret outside its parameters, so it is not written</source>
        <translation>adresa %1 obsahuje tajný údaj mimo své parametry, a proto se nezapisuje</translation>
    </message>
    <message>
        <source>%1 is no valid IRI, so it is not written</source>
        <translation>%1 není platné IRI, a proto se nezapisuje</translation>
    </message>
    <message>
        <source>%1 is no valid IRI; check its host and port</source>
        <translation>%1 není platné IRI; zkontrolujte hostitele a port</translation>
    </message>
    <message>
        <source>some bytes do not fit %1; name the page&apos;s encoding in the setting &quot;encoding&quot;</source>
        <translation>některé bajty neodpovídají kódování %1; uveďte kódování stránky v nastavení „encoding“</translation>
    </message>
    <message>
        <source>the template is already running here, so it is not called again</source>
        <translation>šablona zde už běží, takže se znovu nevolá</translation>
    </message>
    <message>
        <source>steps are nested %1 deep, so the template is not called again</source>
        <translation>kroky jsou vnořeny do hloubky %1, takže se šablona znovu nevolá</translation>
    </message>
    <message>
        <source>templates were called more than %1 times on this page</source>
        <translation>šablony byly na této stránce volány více než %1krát</translation>
    </message>
    <message>
        <source>%1 is no address</source>
        <translation>%1 není adresa</translation>
    </message>
    <message>
        <source>refused: a page from the network may not lead to a file</source>
        <translation>odmítnuto: stránka ze sítě nesmí vést na soubor</translation>
    </message>
    <message>
        <source>the next page needs a click, and so the browser engine</source>
        <translation>další stránka vyžaduje kliknutí, a tedy režim browser</translation>
    </message>
    <message>
        <source>the script failed: %1</source>
        <translation>skript selhal: %1</translation>
    </message>
    <message>
        <source>the pattern does not match %1</source>
        <translation>vzoru neodpovídá %1</translation>
    </message>
    <message>
        <source>the map has no entry for %1</source>
        <translation>převodní tabulka nemá položku pro %1</translation>
    </message>
    <message>
        <source>unknown prefix %1 in %2, which is written as a full IRI</source>
        <translation>neznámý prefix %1 v hodnotě %2, která se zapíše jako úplné IRI</translation>
    </message>
    <message>
        <source>%1 does not fit %2, and is kept as text; no locale applies to it</source>
        <translation>%1 neodpovídá typu %2 a zůstává textem; místní formát se na hodnotu nevztahuje</translation>
    </message>
    <message>
        <source>%1 does not fit %2 in the locale %3, and is kept as text</source>
        <translation>%1 neodpovídá typu %2 v místním formátu %3 a zůstává textem</translation>
    </message>
    <message>
        <source>the map has no entry for %1, so it makes no IRI</source>
        <translation>převodní tabulka nemá položku pro %1, takže IRI nevznikne</translation>
    </message>
    <message>
        <source>%1 has a part that the picked values did not have</source>
        <translation>%1 má část, kterou vybrané hodnoty neměly</translation>
    </message>
    <message>
        <source>the record %1 is not built like the others</source>
        <translation>záznam %1 má jinou stavbu než ostatní</translation>
    </message>
    <message>
        <source>%1 is in another kind of element</source>
        <translation>%1 je v prvku jiného druhu</translation>
    </message>
    <message>
        <source>%1 is another kind of value</source>
        <translation>%1 je hodnota jiného druhu</translation>
    </message>
    <message>
        <source>it finds nothing, and found something in every row</source>
        <translation>krok nic nenachází, ačkoli dříve našel něco v každém řádku</translation>
    </message>
    <message>
        <source>it finds several elements where it found one</source>
        <translation>krok nachází několik prvků tam, kde dříve našel jeden</translation>
    </message>
    <message>
        <source>the page may have been redesigned: %1</source>
        <translation>stránka možná změnila podobu: %1</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>nelze zapisovat (%1): %2</translation>
    </message>
    <message>
        <source>the standard output</source>
        <translation>standardní výstup</translation>
    </message>
    <message>
        <source>nothing matched %1 in time</source>
        <translation>selektoru %1 v časovém limitu nic neodpovídalo</translation>
    </message>
    <message>
        <source>the page could not be reached again: %1</source>
        <translation>na stránku se nepodařilo vrátit: %1</translation>
    </message>
    <message>
        <source>repeating the same events led to other rows</source>
        <translation>opakování týchž událostí vedlo k jiným řádkům</translation>
    </message>
    <message>
        <source>the element is no longer on the page</source>
        <translation>prvek už na stránce není</translation>
    </message>
    <message>
        <source>the scenario names no page to start on</source>
        <translation>scénář neuvádí počáteční stránku</translation>
    </message>
    <message numerus="yes">
        <source>%n more warning(s) of this step not shown</source>
        <translation>
            <numerusform>%n další varování tohoto kroku se nezobrazuje</numerusform>
            <numerusform>%n další varování tohoto kroku se nezobrazují</numerusform>
            <numerusform>%n dalších varování tohoto kroku se nezobrazuje</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: this step matched nothing in the whole run</source>
        <translation>%1: tento krok za celý běh nic nenašel</translation>
    </message>
    <message>
        <source>%1 (redirected to %2)</source>
        <translation>%1 (přesměrováno na %2)</translation>
    </message>
    <message>
        <source>the template %1 goes on without scripts, since the browser failed: %2</source>
        <translation>šablona %1 pokračuje bez skriptů, protože prohlížeč selhal: %2</translation>
    </message>
    <message>
        <source>there is no browser</source>
        <translation>prohlížeč není k dispozici</translation>
    </message>
    <message>
        <source>this needs the browser, and the engine of the template %1 is static</source>
        <translation>toto vyžaduje prohlížeč, ale šablona %1 má režim static</translation>
    </message>
    <message>
        <source>the template %1 is never called</source>
        <translation>šablona %1 se nikde nevolá</translation>
    </message>
    <message>
        <source>%1 has no individual to belong to: no onto-elem encloses this step</source>
        <translation>%1 nemá jedince, kterému by patřilo: tento krok neleží v žádném onto-elem</translation>
    </message>
    <message>
        <source>%1 cannot be a header&apos;s name</source>
        <translation>%1 nemůže být názvem hlavičky</translation>
    </message>
    <message>
        <source>the header %1 holds a line break</source>
        <translation>hlavička %1 obsahuje konec řádku</translation>
    </message>
    <message>
        <source>unknown encoding %1</source>
        <translation>neznámé kódování %1</translation>
    </message>
    <message>
        <source>unknown locale %1; write it like cs or en-GB</source>
        <translation>neznámý místní formát %1; zapište jej třeba jako cs nebo en-GB</translation>
    </message>
    <message>
        <source>this template has no name</source>
        <translation>tato šablona nemá název</translation>
    </message>
    <message>
        <source>two templates are named %1</source>
        <translation>dvě šablony se jmenují %1</translation>
    </message>
    <message>
        <source>%1 is no language tag; write it like cs or en-GB</source>
        <translation>%1 není kód jazyka; zapište jej třeba jako cs nebo en-GB</translation>
    </message>
    <message>
        <source>the selector %1 is wrong: %2</source>
        <translation>selektor %1 je chybný: %2</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>konec souboru</translation>
    </message>
    <message>
        <source>the file ends where %1 should be</source>
        <translation>soubor končí tam, kde má být %1</translation>
    </message>
    <message>
        <source>a typographic quotation mark stands where %1 should be; use &quot; instead</source>
        <translation>tam, kde má být %1, stojí typografická uvozovka; použijte místo ní &quot;</translation>
    </message>
    <message>
        <source>%1 is missing before %2</source>
        <translation>chybí %1; místo toho následuje %2</translation>
    </message>
    <message>
        <source>a comment is not closed</source>
        <translation>komentář není uzavřen</translation>
    </message>
    <message>
        <source>a key or }</source>
        <translation>klíč nebo }</translation>
    </message>
    <message>
        <source>the key %1 is given twice</source>
        <translation>klíč %1 je uveden dvakrát</translation>
    </message>
    <message>
        <source>a colon</source>
        <translation>dvojtečka</translation>
    </message>
    <message>
        <source>a comma or }</source>
        <translation>čárka nebo }</translation>
    </message>
    <message>
        <source>a comma or ]</source>
        <translation>čárka nebo ]</translation>
    </message>
    <message>
        <source>values are nested more than %1 deep</source>
        <translation>hodnoty jsou vnořeny do hloubky větší než %1</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>hodnota</translation>
    </message>
    <message>
        <source>%1 needs quotation marks</source>
        <translation>%1 musí být v uvozovkách</translation>
    </message>
    <message>
        <source>the prefix %1 stands for two namespaces</source>
        <translation>prefix %1 zastupuje dva jmenné prostory</translation>
    </message>
    <message>
        <source>a resource needs a &quot;uri&quot; and a &quot;kind&quot;</source>
        <translation>zdroj musí mít „uri“ a „kind“</translation>
    </message>
    <message>
        <source>the scenario has no &quot;base&quot;, so IRIs are made under %1</source>
        <translation>scénář nemá „base“, takže se IRI tvoří pod %1</translation>
    </message>
    <message>
        <source>the base does not end in / or #, so names are joined to it like %1</source>
        <translation>základ nekončí znakem / ani #, takže se k němu názvy připojují takto: %1</translation>
    </message>
    <message>
        <source>; did you mean %1?</source>
        <translation>; nemysleli jste %1?</translation>
    </message>
    <message>
        <source>a scenario may have at most %1 MB</source>
        <translation>scénář smí mít nejvýše %1 MB</translation>
    </message>
    <message>
        <source>this is not a scenario: it has no &quot;templates&quot;</source>
        <translation>toto není scénář: nemá „templates“</translation>
    </message>
    <message>
        <source>the scenario has version %1, and this program reads up to version %2; update it</source>
        <translation>scénář má verzi %1, ale tento program čte nejvýše verzi %2; aktualizujte jej</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>objekt v { }</translation>
    </message>
    <message>
        <source>unknown key %1</source>
        <translation>neznámý klíč %1</translation>
    </message>
    <message>
        <source>each entry of %1 must be %2</source>
        <translation>každá položka v %1 musí být %2</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1 musí být %2</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>text</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1 není mezi možnostmi %2</translation>
    </message>
    <message>
        <source>a command in { }</source>
        <translation>příkaz v { }</translation>
    </message>
    <message>
        <source>this step has no &quot;command&quot;</source>
        <translation>tento krok nemá „command“</translation>
    </message>
    <message>
        <source>unknown command %1</source>
        <translation>neznámý příkaz %1</translation>
    </message>
    <message>
        <source>%1 gives no value; use value-of, function or condition here</source>
        <translation>%1 nedává hodnotu; použijte zde value-of, function nebo condition</translation>
    </message>
    <message>
        <source>a text or an object in { }</source>
        <translation>text nebo objekt v { }</translation>
    </message>
    <message>
        <source>a list of selectors</source>
        <translation>seznam selektorů</translation>
    </message>
    <message>
        <source>a text or {&quot;iri&quot;: …}</source>
        <translation>text nebo {&quot;iri&quot;: …}</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true nebo false</translation>
    </message>
    <message>
        <source>a whole number from 1</source>
        <translation>celé číslo od 1</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>seznam v [ ]</translation>
    </message>
    <message>
        <source>the scenario has no &quot;call-template&quot; to start with</source>
        <translation>scénář nemá „call-template“, kterým by začal</translation>
    </message>
    <message>
        <source>the scenario has no start address: its &quot;call-template&quot; needs a &quot;url&quot;</source>
        <translation>scénář nemá počáteční adresu: jeho „call-template“ musí mít „url“</translation>
    </message>
    <message>
        <source>a { in the IRI pattern is not closed</source>
        <translation>ve vzoru IRI není uzavřena závorka {</translation>
    </message>
    <message>
        <source>the IRI pattern names %1, which no step directly under this one assigns</source>
        <translation>vzor IRI uvádí vlastnost %1, kterou nepřiřazuje žádný krok přímo pod tímto</translation>
    </message>
    <message>
        <source>unknown template %1</source>
        <translation>neznámá šablona %1</translation>
    </message>
    <message>
        <source>a &quot;form&quot; needs an address to be posted to</source>
        <translation>„form“ musí mít adresu, na kterou se odešle</translation>
    </message>
    <message>
        <source>user-event needs a &quot;value&quot;, such as &quot;click&quot;</source>
        <translation>user-event musí mít „value“, například „click“</translation>
    </message>
    <message>
        <source>&quot;select&quot; needs the &quot;text&quot; of an option</source>
        <translation>„select“ musí mít „text“ některé položky</translation>
    </message>
    <message>
        <source>the scenario holds a script (&quot;exec&quot;), and scripts are not allowed</source>
        <translation>scénář obsahuje skript („exec“), ale skripty nejsou povoleny</translation>
    </message>
    <message>
        <source>a script cannot give the start address</source>
        <translation>počáteční adresu nemůže určit skript</translation>
    </message>
    <message>
        <source>a term is empty</source>
        <translation>pojem je prázdný</translation>
    </message>
    <message>
        <source>unknown prefix %1 in %2</source>
        <translation>neznámý prefix %1 v %2</translation>
    </message>
    <message>
        <source>%1 in &quot;replace&quot; names a group that the pattern does not have</source>
        <translation>%1 v „replace“ odkazuje na skupinu, kterou vzor nemá</translation>
    </message>
    <message>
        <source>&quot;property&quot; has no effect on a command that is another&apos;s argument</source>
        <translation>„property“ nemá vliv na příkaz, který je argumentem jiného</translation>
    </message>
    <message>
        <source>this step has no &quot;property&quot;, so its values go nowhere</source>
        <translation>tento krok nemá „property“, takže se jeho hodnoty nikam nezapíší</translation>
    </message>
    <message>
        <source>unknown datatype %1</source>
        <translation>neznámý datový typ %1</translation>
    </message>
    <message>
        <source>%1 is a datatype under the base; did you mean &quot;xsd:%2&quot;?</source>
        <translation>%1 je datový typ pod základem scénáře; nemysleli jste „xsd:%2“?</translation>
    </message>
    <message>
        <source>a value has either a &quot;lang&quot; or a &quot;type&quot;, not both</source>
        <translation>hodnota má buď „lang“, nebo „type“, ne obojí</translation>
    </message>
    <message>
        <source>this step is a constant, so %1 has no effect; give it the selector &quot;.&quot; to read the element</source>
        <translation>tento krok je konstanta, takže %1 nemá vliv; má-li číst prvek, dejte mu selektor „.“</translation>
    </message>
    <message>
        <source>&quot;value&quot; and &quot;attribute&quot; are two sources; keep one</source>
        <translation>„value“ a „attribute“ jsou dva různé zdroje; ponechte jeden</translation>
    </message>
    <message>
        <source>&quot;replace&quot; needs a &quot;regexp&quot;</source>
        <translation>„replace“ vyžaduje „regexp“</translation>
    </message>
    <message>
        <source>this function has no &quot;name&quot;</source>
        <translation>tato funkce nemá „name“</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes at least %n parameter(s)</source>
        <translation>
            <numerusform>%1 vyžaduje alespoň %n parametr</numerusform>
            <numerusform>%1 vyžaduje alespoň %n parametry</numerusform>
            <numerusform>%1 vyžaduje alespoň %n parametrů</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n parameter(s)</source>
        <translation>
            <numerusform>%1 vyžaduje %n parametr</numerusform>
            <numerusform>%1 vyžaduje %n parametry</numerusform>
            <numerusform>%1 vyžaduje %n parametrů</numerusform>
        </translation>
    </message>
    <message>
        <source>a condition needs a &quot;value&quot; and a &quot;condition&quot;</source>
        <translation>podmínka musí mít „value“ a „condition“</translation>
    </message>
    <message>
        <source>the variable %1 has no value; give it one in the settings, with --set %2=…, or as SOWL_%2</source>
        <translation>proměnná %1 nemá hodnotu; zadejte ji v nastavení, pomocí --set %2=… nebo jako SOWL_%2</translation>
    </message>
    <message>
        <source>%1 stands for more than %2 addresses</source>
        <translation>%1 zastupuje více než %2 adres</translation>
    </message>
    <message>
        <source>“%1” is missing at the end</source>
        <translation>na konci chybí „%1“</translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation>končí předčasně</translation>
    </message>
    <message>
        <source>“%1” is not expected there</source>
        <translation>„%1“ na toto místo nepatří</translation>
    </message>
    <message>
        <source>it nests too deeply</source>
        <translation>je příliš hluboko vnořen</translation>
    </message>
    <message>
        <source>“%1” needs something before it</source>
        <translation>před „%1“ musí něco být</translation>
    </message>
    <message>
        <source>it is too long</source>
        <translation>je příliš dlouhý</translation>
    </message>
    <message>
        <source>the date format &quot;%1&quot; needs y for the year, M for the month and d for the day, in that case</source>
        <translation>formát data „%1“ musí mít y pro rok, M pro měsíc a d pro den, s touto velikostí písmen</translation>
    </message>
    <message>
        <source>its parentheses do not pair up</source>
        <translation>jeho závorky nejsou spárovány</translation>
    </message>
    <message>
        <source>a [ is not closed</source>
        <translation>závorka [ není uzavřena</translation>
    </message>
    <message>
        <source>a { is not a count such as {2,4}; write \{ for the character</source>
        <translation>{ neuvádí počet jako {2,4}; samotný znak zapište jako \{</translation>
    </message>
    <message>
        <source>a look-behind needs a bounded length</source>
        <translation>ohlédnutí zpět (look-behind) musí mít omezenou délku</translation>
    </message>
    <message>
        <source>the pattern holds a backspace; in a scenario file, write a word boundary as \\b</source>
        <translation>vzor obsahuje znak backspace; v souboru scénáře pište hranici slova jako \\b</translation>
    </message>
    <message>
        <source>the pattern &quot;%1&quot; is wrong near character %2: %3</source>
        <translation>vzor „%1“ je chybný poblíž znaku %2: %3</translation>
    </message>
    <message>
        <source>this is no field to type in</source>
        <translation>toto není pole, do kterého lze psát</translation>
    </message>
    <message>
        <source>this is no list to choose from</source>
        <translation>toto není seznam, ze kterého lze vybírat</translation>
    </message>
    <message>
        <source>the list has no option &quot;%1&quot;</source>
        <translation>seznam nemá položku „%1“</translation>
    </message>
    <message>
        <source>this is in no form</source>
        <translation>toto není v žádném formuláři</translation>
    </message>
    <message>
        <source>the browser&apos;s page crashed</source>
        <translation>stránka v prohlížeči havarovala</translation>
    </message>
    <message>
        <source>the page was not ready in the browser after %1 s</source>
        <translation>stránka nebyla v prohlížeči připravena ani po %1 s</translation>
    </message>
    <message>
        <source>the element keeps leaving the page</source>
        <translation>prvek ze stránky opakovaně mizí</translation>
    </message>
    <message>
        <source>an event also opened %1 in a new window, which was not read</source>
        <translation>událost navíc otevřela %1 v novém okně, které nebylo přečteno</translation>
    </message>
    <message>
        <source>the page&apos;s request for %1 failed: %2</source>
        <translation>požadavek stránky na %1 selhal: %2</translation>
    </message>
    <message>
        <source>the page&apos;s request for %1 did not end in time</source>
        <translation>požadavek stránky na %1 neskončil včas</translation>
    </message>
    <message>
        <source>the page did not come to rest, and was read as it stood</source>
        <translation>stránka se neustálila a byla přečtena tak, jak právě vypadala</translation>
    </message>
    <message>
        <source>it did not end within %1 s</source>
        <translation>neskončil do %1 s</translation>
    </message>
    <message>
        <source>it gave no answer</source>
        <translation>nevrátil odpověď</translation>
    </message>
    <message numerus="yes">
        <source>The query was stopped at its limit of %n second(s).</source>
        <translation>
            <numerusform>Dotaz byl zastaven po dosažení limitu %n sekundy.</numerusform>
            <numerusform>Dotaz byl zastaven po dosažení limitu %n sekund.</numerusform>
            <numerusform>Dotaz byl zastaven po dosažení limitu %n sekund.</numerusform>
        </translation>
    </message>
    <message>
        <source>The query needs more memory than the engine has.</source>
        <translation>Dotaz potřebuje více paměti, než má dotazovací modul k dispozici.</translation>
    </message>
    <message numerus="yes">
        <source>A query may have %Ln character(s) at most.</source>
        <translation>
            <numerusform>Dotaz smí mít nejvýše %Ln znak.</numerusform>
            <numerusform>Dotaz smí mít nejvýše %Ln znaky.</numerusform>
            <numerusform>Dotaz smí mít nejvýše %Ln znaků.</numerusform>
        </translation>
    </message>
    <message>
        <source>A query begins with SELECT, ASK, CONSTRUCT or DESCRIBE.</source>
        <translation>Dotaz začíná slovem SELECT, ASK, CONSTRUCT nebo DESCRIBE.</translation>
    </message>
    <message>
        <source>%1 would change the result, which queries only read.</source>
        <translation>Příkaz %1 by změnil výsledek, který dotazy smějí jen číst.</translation>
    </message>
    <message>
        <source>%1 names another source, but queries read only the result.</source>
        <translation>%1 uvádí jiný zdroj, ale dotazy čtou jen výsledek.</translation>
    </message>
    <message>
        <source>A text lacks its closing quotation mark.</source>
        <translation>Textu chybí koncová uvozovka.</translation>
    </message>
    <message>
        <source>“%1” closes nothing.</source>
        <translation>„%1“ nic neuzavírá.</translation>
    </message>
    <message>
        <source>“%1” is not closed.</source>
        <translation>„%1“ není uzavřeno.</translation>
    </message>
    <message>
        <source>A selected variable is neither in GROUP BY nor inside an aggregate.</source>
        <translation>Vybraná proměnná není v GROUP BY ani uvnitř agregační funkce.</translation>
    </message>
    <message>
        <source>The query ends too early.</source>
        <translation>Dotaz končí předčasně.</translation>
    </message>
    <message>
        <source>The query cannot be read at “%1”.</source>
        <translation>Dotaz nelze přečíst v místě „%1“.</translation>
    </message>
    <message>
        <source>Set the Type to %1</source>
        <translation>Nastavit typ na %1</translation>
    </message>
    <message>
        <source>%1 takes a literal, but gets a link or an individual</source>
        <translation>%1 očekává literál, ale dostává odkaz nebo jedince</translation>
    </message>
    <message>
        <source>%1 takes a literal (%2), but gets a link or an individual</source>
        <translation>%1 očekává literál (%2), ale dostává odkaz nebo jedince</translation>
    </message>
    <message>
        <source>%1 takes a link or an individual, but gets a literal</source>
        <translation>%1 očekává odkaz nebo jedince, ale dostává literál</translation>
    </message>
    <message>
        <source>%1 takes a link or an individual (%2), but gets a literal</source>
        <translation>%1 očekává odkaz nebo jedince (%2), ale dostává literál</translation>
    </message>
    <message>
        <source>%1 takes %2, but gets %3</source>
        <translation>%1 očekává %2, ale dostává %3</translation>
    </message>
    <message>
        <source>%1 takes text with a language, but gets it without one</source>
        <translation>%1 očekává text s jazykem, ale dostává jej bez jazyka</translation>
    </message>
    <message>
        <source>%1 takes %2, but gets plain text</source>
        <translation>%1 očekává %2, ale dostává prostý text</translation>
    </message>
    <message>
        <source>%1 leads to %2, not to %3</source>
        <translation>%1 vede na %2, ne na %3</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Použít %1</translation>
    </message>
    <message>
        <source>%1 is a class, but is used as a property</source>
        <translation>%1 je třída, ale používá se jako vlastnost</translation>
    </message>
    <message>
        <source>%1 is an individual, but is used as a property</source>
        <translation>%1 je jedinec, ale používá se jako vlastnost</translation>
    </message>
    <message>
        <source>%1 is a property, but is used as a class</source>
        <translation>%1 je vlastnost, ale používá se jako třída</translation>
    </message>
    <message>
        <source>%1 is an individual, but is used as a class</source>
        <translation>%1 je jedinec, ale používá se jako třída</translation>
    </message>
    <message>
        <source>%1 is not in its vocabulary</source>
        <translation>%1 není ve svém slovníku</translation>
    </message>
    <message>
        <source>%1 is not among your own terms</source>
        <translation>%1 není mezi vašimi vlastními pojmy</translation>
    </message>
    <message>
        <source>%1 is not in its vocabulary; did you mean %2?</source>
        <translation>%1 není ve svém slovníku; nemysleli jste %2?</translation>
    </message>
    <message>
        <source>%1 is not among your own terms; did you mean %2?</source>
        <translation>%1 není mezi vašimi vlastními pojmy; nemysleli jste %2?</translation>
    </message>
    <message>
        <source>%1 is deprecated</source>
        <translation>pojem %1 je zastaralý</translation>
    </message>
    <message>
        <source>%1 is deprecated; use %2</source>
        <translation>pojem %1 je zastaralý; použijte %2</translation>
    </message>
    <message>
        <source>%1 is meant for %2, not for %3</source>
        <translation>vlastnost %1 je určena pro %2, ne pro %3</translation>
    </message>
    <message>
        <source>Add the Prefix %1 for %2</source>
        <translation>Přidat prefix %1 pro %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 or %n other(s)</source>
        <translation>
            <numerusform>%1 nebo %n další</numerusform>
            <numerusform>%1 nebo %n další</numerusform>
            <numerusform>%1 nebo %n dalších</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 nebo %2</translation>
    </message>
    <message>
        <source>its folder cannot be written to</source>
        <translation>do její složky nelze zapisovat</translation>
    </message>
    <message>
        <source>A new value</source>
        <translation>Nová hodnota</translation>
    </message>
    <message>
        <source>New records</source>
        <translation>Nové záznamy</translation>
    </message>
    <message>
        <source>New records, each opened by a click</source>
        <translation>Nové záznamy, každý otevíraný kliknutím</translation>
    </message>
    <message>
        <source>Identifies it</source>
        <translation>Určuje identitu záznamu</translation>
    </message>
    <message>
        <source>This step&apos;s records, in place of the present ones</source>
        <translation>Záznamy tohoto kroku, místo dosavadních</translation>
    </message>
    <message>
        <source>What is this element?</source>
        <translation>Co je tento prvek?</translation>
    </message>
    <message>
        <source>Whose property is it?</source>
        <translation>Čí je to vlastnost?</translation>
    </message>
    <message>
        <source>This step takes no element.</source>
        <translation>Tento krok žádný prvek nepřijímá.</translation>
    </message>
    <message>
        <source>This element is no link to a page.</source>
        <translation>Tento prvek není odkaz na stránku.</translation>
    </message>
    <message>
        <source>Which links?</source>
        <translation>Které odkazy?</translation>
    </message>
    <message numerus="yes">
        <source>All %n like it</source>
        <translation>
            <numerusform>Jen %n takový</numerusform>
            <numerusform>Všechny %n podobné</numerusform>
            <numerusform>Všech %n podobných</numerusform>
        </translation>
    </message>
    <message>
        <source>Only this one</source>
        <translation>Jen tento</translation>
    </message>
    <message>
        <source>This is no link, so the browser will click it.</source>
        <translation>Toto není odkaz, takže na prvek klikne prohlížeč.</translation>
    </message>
    <message>
        <source>Click it, and read what opens</source>
        <translation>Kliknout a přečíst, co se otevře</translation>
    </message>
    <message>
        <source>The next page</source>
        <translation>Další stránka</translation>
    </message>
    <message>
        <source>Follow it with a new template</source>
        <translation>Přejít na odkaz s novou šablonou</translation>
    </message>
    <message>
        <source>Follow it with “%1”</source>
        <translation>Přejít na odkaz se šablonou „%1“</translation>
    </message>
    <message>
        <source>Which records?</source>
        <translation>Které záznamy?</translation>
    </message>
    <message>
        <source>One for each link beside it: %1</source>
        <translation>Jeden pro každý sousední odkaz: %1</translation>
    </message>
    <message>
        <source>One for each different text</source>
        <translation>Jeden pro každý odlišný text</translation>
    </message>
    <message>
        <source>A new one each time</source>
        <translation>Pokaždé nový</translation>
    </message>
    <message>
        <source>None: take the text as the value</source>
        <translation>Žádný: hodnotou bude text</translation>
    </message>
    <message>
        <source>Which individuals does this make?</source>
        <translation>Kteří jedinci tím vzniknou?</translation>
    </message>
    <message>
        <source>Only this one: %1</source>
        <translation>Jen tento: %1</translation>
    </message>
    <message numerus="yes">
        <source>All %n like: %1</source>
        <translation>
            <numerusform>Jen %n jako: %1</numerusform>
            <numerusform>Všechny %n jako: %1</numerusform>
            <numerusform>Všech %n jako: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>No selector keeps to all these examples. Click an element to start again.</source>
        <translation>Všem těmto příkladům nevyhovuje žádný selektor. Kliknutím na prvek začnete znovu.</translation>
    </message>
    <message numerus="yes">
        <source>The step had %1 and now has %n match(es).</source>
        <translation>
            <numerusform>Krok má nyní %n shodu (dříve %1).</numerusform>
            <numerusform>Krok má nyní %n shody (dříve %1).</numerusform>
            <numerusform>Krok má nyní %n shod (dříve %1).</numerusform>
        </translation>
    </message>
    <message>
        <source>by id or marking</source>
        <translation>podle id nebo označení</translation>
    </message>
    <message>
        <source>by column header</source>
        <translation>podle záhlaví sloupce</translation>
    </message>
    <message>
        <source>by label</source>
        <translation>podle popisku</translation>
    </message>
    <message>
        <source>by class</source>
        <translation>podle třídy CSS</translation>
    </message>
    <message>
        <source>by its words</source>
        <translation>podle slov</translation>
    </message>
    <message>
        <source>by where it links</source>
        <translation>podle cíle odkazu</translation>
    </message>
    <message>
        <source>by tags</source>
        <translation>podle značek</translation>
    </message>
    <message>
        <source>by its style</source>
        <translation>podle stylu</translation>
    </message>
    <message>
        <source>by a generated name, which may change</source>
        <translation>podle generovaného názvu, který se může změnit</translation>
    </message>
    <message>
        <source>by position, which may slip</source>
        <translation>podle pořadí, které se může posunout</translation>
    </message>
    <message>
        <source>The steps around this one find nothing on this page, so it has nowhere to start.</source>
        <translation>Nadřízené kroky na této stránce nic nenacházejí, takže tento krok nemá kde začít.</translation>
    </message>
    <message>
        <source>The step finds this already.</source>
        <translation>Toto už krok nachází.</translation>
    </message>
    <message>
        <source>This element does not have what the step reads.</source>
        <translation>Tento prvek nemá to, co krok čte.</translation>
    </message>
    <message>
        <source>Select a step, then Alt-click one of its matches, or a part of its value.</source>
        <translation>Vyberte krok a pak s klávesou Alt klikněte na některou jeho shodu nebo na část jeho hodnoty.</translation>
    </message>
    <message>
        <source>This is the step&apos;s only match. Click the element that you want in its place.</source>
        <translation>Toto je jediná shoda kroku. Klikněte na prvek, který chcete místo ní.</translation>
    </message>
    <message>
        <source>Open the step&apos;s page first.</source>
        <translation>Nejprve otevřete stránku tohoto kroku.</translation>
    </message>
    <message>
        <source>The step finds nothing on this page, so there is nothing to find in another way.</source>
        <translation>Krok na této stránce nic nenachází, takže není co hledat jiným způsobem.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es), %1:  %2</source>
        <translation>
            <numerusform>%n shoda, %1:  %2</numerusform>
            <numerusform>%n shody, %1:  %2</numerusform>
            <numerusform>%n shod, %1:  %2</numerusform>
        </translation>
    </message>
    <message>
        <source>as it is now</source>
        <translation>jako dosud</translation>
    </message>
    <message>
        <source>No other selector finds these elements.</source>
        <translation>Tyto prvky žádný jiný selektor nenachází.</translation>
    </message>
    <message>
        <source>Which selector?</source>
        <translation>Který selektor?</translation>
    </message>
    <message>
        <source>A class goes on a template, or on a step that holds steps.</source>
        <translation>Třída patří na šablonu nebo na krok, který obsahuje další kroky.</translation>
    </message>
    <message>
        <source>An individual goes on a value&apos;s step, which then always gives it.</source>
        <translation>Jedinec patří na krok s hodnotou; ten jej pak dává pokaždé.</translation>
    </message>
    <message>
        <source>What is %1 here?</source>
        <translation>Co je zde %1?</translation>
    </message>
    <message>
        <source>A value</source>
        <translation>Hodnota</translation>
    </message>
    <message>
        <source>A link</source>
        <translation>Odkaz</translation>
    </message>
    <message>
        <source>A property needs something to describe: drop a class first, then this on it.</source>
        <translation>Vlastnost musí něco popisovat: přetáhněte nejprve třídu a pak na ni tuto vlastnost.</translation>
    </message>
    <message>
        <source>What leads to this step&apos;s individuals</source>
        <translation>Vztah, který vede k jedincům tohoto kroku</translation>
    </message>
    <message>
        <source>An individual</source>
        <translation>Jedinec</translation>
    </message>
    <message>
        <source>An individual of %1</source>
        <translation>Jedinec třídy %1</translation>
    </message>
    <message>
        <source>Only the number in %1 is taken.</source>
        <translation>Z textu %1 se bere jen číslo.</translation>
    </message>
    <message>
        <source>Its text</source>
        <translation>Text prvku</translation>
    </message>
    <message>
        <source>Its link</source>
        <translation>Odkaz prvku</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Which value?</source>
        <translation>Která hodnota?</translation>
    </message>
    <message>
        <source>This is no link, so %1 gets it as text.</source>
        <translation>Toto není odkaz, takže %1 dostane text.</translation>
    </message>
    <message>
        <source>How many?</source>
        <translation>Kolik?</translation>
    </message>
    <message>
        <source>Footnote marks are left out.</source>
        <translation>Značky poznámek pod čarou se vynechávají.</translation>
    </message>
    <message>
        <source>Select a value&apos;s step, then Alt-click a part inside what it outlines.</source>
        <translation>Vyberte krok s hodnotou a pak s klávesou Alt klikněte na část uvnitř jeho rámečku.</translation>
    </message>
    <message>
        <source>This part cannot be added to what the step leaves out already.</source>
        <translation>Tuto část nelze přidat k tomu, co už krok vynechává.</translation>
    </message>
    <message>
        <source>Press Preview or Run so that the crawl reads this page as it is now, and export it then.</source>
        <translation>Stiskněte Náhled nebo Spustit, aby se stránka přečetla v nynější podobě, a potom ji exportujte.</translation>
    </message>
    <message>
        <source>The crawler cannot get this page: %1</source>
        <translation>Crawler nemůže tuto stránku získat: %1</translation>
    </message>
    <message>
        <source>The scenario has errors; see Problems.</source>
        <translation>Scénář obsahuje chyby; viz panel Problémy.</translation>
    </message>
    <message>
        <source>The steps on this page use scripts, events or variables.</source>
        <translation>Kroky na této stránce používají skripty, události nebo proměnné.</translation>
    </message>
    <message>
        <source>The scenario reaches this page by a form or a click.</source>
        <translation>Scénář se na tuto stránku dostává formulářem nebo kliknutím.</translation>
    </message>
    <message>
        <source>This page describes an individual that is made on the page which links to it.</source>
        <translation>Tato stránka popisuje jedince, který vzniká na stránce, jež na ni odkazuje.</translation>
    </message>
    <message>
        <source>No page is open.</source>
        <translation>Není otevřena žádná stránka.</translation>
    </message>
    <message>
        <source>The steps on this page use scripts or events, and the page has changed since they ran.</source>
        <translation>Kroky na této stránce používají skripty nebo události a stránka se od jejich běhu změnila.</translation>
    </message>
    <message>
        <source>This is not an HTML page.</source>
        <translation>Toto není stránka HTML.</translation>
    </message>
    <message>
        <source>The page&apos;s scripts have built something that HTML cannot hold.</source>
        <translation>Skripty stránky vytvořily něco, co nelze zapsat v HTML.</translation>
    </message>
    <message>
        <source>A text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>becomes</source>
        <translation>se změní na</translation>
    </message>
    <message>
        <source>is dropped</source>
        <translation>se vynechá</translation>
    </message>
    <message>
        <source>text</source>
        <translation>text</translation>
    </message>
    <message>
        <source>IRI</source>
        <translation>IRI</translation>
    </message>
    <message>
        <source>property</source>
        <translation>vlastnost</translation>
    </message>
    <message>
        <source>language</source>
        <translation>jazyk</translation>
    </message>
    <message>
        <source>label</source>
        <translation>popisek</translation>
    </message>
    <message>
        <source>name</source>
        <translation>název</translation>
    </message>
    <message>
        <source>value</source>
        <translation>hodnota</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Přidat</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Odebrat</translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation>položka %1</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>druh</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>bez omezení</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Název</translation>
    </message>
    <message>
        <source>Also the name of the file that --rdfDir writes.</source>
        <translation>Zároveň název souboru, který zapisuje --rdfDir.</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Vytvořeno</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Začátek</translation>
    </message>
    <message>
        <source>Where a run begins.</source>
        <translation>Kde běh začíná.</translation>
    </message>
    <message>
        <source>Ontology</source>
        <translation>Ontologie</translation>
    </message>
    <message>
        <source>Reading pages</source>
        <translation>Čtení stránek</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Základ IRI</translation>
    </message>
    <message>
        <source>New individuals and your own terms get IRIs under it.</source>
        <translation>Noví jedinci a vaše vlastní pojmy dostávají IRI pod tímto základem.</translation>
    </message>
    <message>
        <source>Prefixes</source>
        <translation>Prefixy</translation>
    </message>
    <message>
        <source>The vocabularies in use.</source>
        <translation>Používané slovníky.</translation>
    </message>
    <message>
        <source>Own terms</source>
        <translation>Vlastní pojmy</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadata</translation>
    </message>
    <message>
        <source>What the output says of itself, such as rdfs:label.</source>
        <translation>Co výstup uvádí sám o sobě, například rdfs:label.</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>Prefix</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Jmenný prostor</translation>
    </message>
    <message>
        <source>Ontology IRI</source>
        <translation>IRI ontologie</translation>
    </message>
    <message>
        <source>The IRI to import, if it is not the namespace.</source>
        <translation>IRI k importu, liší-li se od jmenného prostoru.</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Umístění</translation>
    </message>
    <message>
        <source>The file or address that the editor loads it from.</source>
        <translation>Soubor nebo adresa, odkud ji editor načítá.</translation>
    </message>
    <message>
        <source>A bare name lies under the scenario&apos;s base.</source>
        <translation>Název bez prefixu leží pod základem scénáře.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Druh</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Popisky</translation>
    </message>
    <message>
        <source>One for each language.</source>
        <translation>Pro každý jazyk jeden.</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Nadřazený pojem</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Definiční obor</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Obor hodnot</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Třída</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Režim</translation>
    </message>
    <message>
        <source>Whether pages are only downloaded, or rendered in a browser.</source>
        <translation>Zda se stránky jen stahují, nebo vykreslují v prohlížeči.</translation>
    </message>
    <message>
        <source>Locale</source>
        <translation>Místní formát</translation>
    </message>
    <message>
        <source>How numbers and dates are written, such as cs or en-GB.</source>
        <translation>Jak se píší čísla a data, například cs nebo en-GB.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Jazyk</translation>
    </message>
    <message>
        <source>The tag of all text that has none of its own.</source>
        <translation>Kód jazyka pro všechen text, který nemá vlastní.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kódování</translation>
    </message>
    <message>
        <source>For pages that declare a wrong one, or none.</source>
        <translation>Pro stránky, které uvádějí chybné nebo žádné.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Proměnné</translation>
    </message>
    <message>
        <source>Values for ${name}. They are saved, so keep passwords in the environment, as SOWL_name.</source>
        <translation>Hodnoty pro ${název}. Ukládají se, proto hesla mějte v proměnných prostředí jako SOWL_název.</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Hlavičky</translation>
    </message>
    <message>
        <source>Sent to the start page&apos;s site only.</source>
        <translation>Posílají se jen na web počáteční stránky.</translation>
    </message>
    <message>
        <source>Calls follow when it changes.</source>
        <translation>Při změně se upraví i volání.</translation>
    </message>
    <message>
        <source>Sample page</source>
        <translation>Ukázková stránka</translation>
    </message>
    <message>
        <source>The editor opens it when you turn to this template.</source>
        <translation>Editor ji otevře, když přejdete na tuto šablonu.</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Vlastnost</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Atribut</translation>
    </message>
    <message>
        <source>Leave it empty for the element&apos;s text.</source>
        <translation>Chcete-li text prvku, nechte pole prázdné.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Hodnota</translation>
    </message>
    <message>
        <source>A command to take it from, in place of the selector.</source>
        <translation>Příkaz, ze kterého se bere místo selektoru.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Vynechat</translation>
    </message>
    <message>
        <source>Parts of the element to skip. Alt-click them in the page.</source>
        <translation>Části prvku, které se přeskočí. Klikněte na ně ve stránce s klávesou Alt.</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Obsah</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Split at</source>
        <translation>Rozdělit podle</translation>
    </message>
    <message>
        <source>A pattern that cuts the value into several.</source>
        <translation>Vzor, který hodnotu rozdělí na několik.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Vzor</translation>
    </message>
    <message>
        <source>Keeps the first group, else the whole match.</source>
        <translation>Ponechá první skupinu, jinak celou shodu.</translation>
    </message>
    <message>
        <source>Replacement</source>
        <translation>Náhrada</translation>
    </message>
    <message>
        <source>$1 stands for the pattern&apos;s first group.</source>
        <translation>$1 zastupuje první skupinu vzoru.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Převod</translation>
    </message>
    <message>
        <source>Turns values into others; * catches the rest.</source>
        <translation>Převádí hodnoty na jiné; * zachytí všechny ostatní.</translation>
    </message>
    <message>
        <source>Constant or default</source>
        <translation>Konstanta či výchozí</translation>
    </message>
    <message>
        <source>The value when the page gives none.</source>
        <translation>Hodnota pro případ, že stránka žádnou nedá.</translation>
    </message>
    <message>
        <source>Datatype</source>
        <translation>Datový typ</translation>
    </message>
    <message>
        <source>Such as xsd:decimal; iri makes a resource.</source>
        <translation>Například xsd:decimal; iri vytvoří zdroj.</translation>
    </message>
    <message>
        <source>A tag such as en. It excludes a datatype.</source>
        <translation>Kód jako cs. Vylučuje se s datovým typem.</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funkce</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parametry</translation>
    </message>
    <message>
        <source>Tested value</source>
        <translation>Testovaná hodnota</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Porovnat s</translation>
    </message>
    <message>
        <source>Value if true</source>
        <translation>Hodnota při splnění</translation>
    </message>
    <message>
        <source>Value if false</source>
        <translation>Hodnota při nesplnění</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>Selektor</translation>
    </message>
    <message>
        <source>Set it by picking an element of the page.</source>
        <translation>Nastavíte jej výběrem prvku na stránce.</translation>
    </message>
    <message>
        <source>Spaces separate several.</source>
        <translation>Více položek oddělte mezerami.</translation>
    </message>
    <message>
        <source>Span siblings</source>
        <translation>Včetně sousedů</translation>
    </message>
    <message>
        <source>Each match takes in its siblings, up to the next match.</source>
        <translation>Každá shoda zahrne i následující sousední prvky až po další shodu.</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Vztah</translation>
    </message>
    <message>
        <source>The property from the enclosing individual to this one.</source>
        <translation>Vlastnost vedoucí od nadřízeného jedince k tomuto.</translation>
    </message>
    <message>
        <source>Reverse relation</source>
        <translation>Opačný vztah</translation>
    </message>
    <message>
        <source>The property from this individual to the enclosing one.</source>
        <translation>Vlastnost vedoucí od tohoto jedince k nadřízenému.</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identita</translation>
    </message>
    <message>
        <source>Its IRI: a value, or a text such as person/{foaf:name}.</source>
        <translation>IRI jedince: hodnota, nebo text jako osoba/{foaf:name}.</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Šablona</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Hodnoty</translation>
    </message>
    <message>
        <source>Commands that give addresses.</source>
        <translation>Příkazy, které dávají adresy.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresa</translation>
    </message>
    <message>
        <source>{1..40} stands for each of those numbers.</source>
        <translation>{1..40} zastupuje každé z těchto čísel.</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formulář</translation>
    </message>
    <message>
        <source>Fields to post.</source>
        <translation>Pole k odeslání.</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Ihned</translation>
    </message>
    <message>
        <source>Runs before the next step, every time, as a log-in must.</source>
        <translation>Proběhne pokaždé před dalším krokem, jak to vyžaduje přihlášení.</translation>
    </message>
    <message>
        <source>Most pages</source>
        <translation>Nejvýše stránek</translation>
    </message>
    <message>
        <source>By scrolling</source>
        <translation>Posouváním</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Událost</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Wait for</source>
        <translation>Čekat na</translation>
    </message>
    <message>
        <source>Only from</source>
        <translation>Jen z</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Povinný</translation>
    </message>
    <message>
        <source>The run fails if this step finds nothing on a page.</source>
        <translation>Běh selže, pokud tento krok na některé stránce nic nenajde.</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Vypnutý</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Komentář</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Další</translation>
    </message>
    <message numerus="yes">
        <source>%n entries; “Map…” shows them.</source>
        <translation>
            <numerusform>%n položka; zobrazí ji „Převod…“.</numerusform>
            <numerusform>%n položky; zobrazí je „Převod…“.</numerusform>
            <numerusform>%n položek; zobrazí je „Převod…“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove the unknown key “%1”</source>
        <translation>Odebrat neznámý klíč „%1“</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Bez třídy</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln class(es) are drawn.</source>
        <translation>
            <numerusform>Zobrazeno %L1 z %Ln třídy.</numerusform>
            <numerusform>Zobrazeno %L1 z %Ln tříd.</numerusform>
            <numerusform>Zobrazeno %L1 z %Ln tříd.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln neighbour(s) are drawn.</source>
        <translation>
            <numerusform>Zobrazeno %L1 z %Ln souseda.</numerusform>
            <numerusform>Zobrazeno %L1 z %Ln sousedů.</numerusform>
            <numerusform>Zobrazeno %L1 z %Ln sousedů.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>a %Ln další</numerusform>
            <numerusform>a %Ln další</numerusform>
            <numerusform>a %Ln dalších</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln arrow(s) are drawn.</source>
        <translation>
            <numerusform>Zobrazeno %L1 z %Ln šipky.</numerusform>
            <numerusform>Zobrazeno %L1 z %Ln šipek.</numerusform>
            <numerusform>Zobrazeno %L1 z %Ln šipek.</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 to %2: %3</source>
        <translation>Z %1 do %2: %3</translation>
    </message>
    <message>
        <source>Drawing needs the program “dot” of Graphviz. Install the package “graphviz”, on Debian or Ubuntu with: sudo apt install graphviz</source>
        <translation>Ke kreslení je potřeba program „dot“ z Graphvizu. Nainstalujte balíček „graphviz“, v Debianu nebo Ubuntu příkazem: sudo apt install graphviz</translation>
    </message>
    <message>
        <source>Graphviz could not lay this out: %1</source>
        <translation>Graphviz nedokázal graf rozvrhnout: %1</translation>
    </message>
    <message numerus="yes">
        <source>Graphviz did not lay this out within %n second(s).</source>
        <translation>
            <numerusform>Graphviz nestihl graf rozvrhnout za %n sekundu.</numerusform>
            <numerusform>Graphviz nestihl graf rozvrhnout za %n sekundy.</numerusform>
            <numerusform>Graphviz nestihl graf rozvrhnout za %n sekund.</numerusform>
        </translation>
    </message>
    <message>
        <source>SVG picture (*.svg)</source>
        <translation>Obrázek SVG (*.svg)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Obrázek PNG (*.png)</translation>
    </message>
    <message>
        <source>Export the Picture</source>
        <translation>Exportovat obrázek</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graf</translation>
    </message>
    <message>
        <source>There is not enough memory for the picture.</source>
        <translation>Na obrázek není dost paměti.</translation>
    </message>
    <message>
        <source>Graphviz gave an answer that cannot be read.</source>
        <translation>Odpověď Graphvizu nelze přečíst.</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln individual(s) are drawn.</source>
        <translation>
            <numerusform>Zobrazeno %L1 z %Ln jedince.</numerusform>
            <numerusform>Zobrazeno %L1 z %Ln jedinců.</numerusform>
            <numerusform>Zobrazeno %L1 z %Ln jedinců.</numerusform>
        </translation>
    </message>
    <message>
        <source>an ontology from the web may not import a file of this computer</source>
        <translation>ontologie z webu nesmí importovat soubor z tohoto počítače</translation>
    </message>
    <message>
        <source>it is not an address; load its file yourself</source>
        <translation>není to adresa; načtěte její soubor ručně</translation>
    </message>
    <message>
        <source>the server did not answer in time</source>
        <translation>server neodpověděl včas</translation>
    </message>
    <message>
        <source>the server answered with status %1</source>
        <translation>server odpověděl stavem %1</translation>
    </message>
    <message>
        <source>it is larger than %1 MB</source>
        <translation>má více než %1 MB</translation>
    </message>
    <message>
        <source>it is not an http or https address</source>
        <translation>není to adresa http ani https</translation>
    </message>
    <message>
        <source>it redirects to the less safe address %1</source>
        <translation>přesměrovává na méně bezpečnou adresu %1</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %L1 of the run’s %Ln triple(s) are used.</source>
        <translation>
            <numerusform>Použije se jen prvních %L1 z %Ln získané trojice.</numerusform>
            <numerusform>Použije se jen prvních %L1 z %Ln získaných trojic.</numerusform>
            <numerusform>Použije se jen prvních %L1 z %Ln získaných trojic.</numerusform>
        </translation>
    </message>
    <message>
        <source>The run was stopped before its end.</source>
        <translation>Běh byl předčasně zastaven.</translation>
    </message>
    <message>
        <source>The run had errors, so data may be missing.</source>
        <translation>Při běhu došlo k chybám, takže mohou chybět data.</translation>
    </message>
    <message>
        <source>A preview holds only the first pages.</source>
        <translation>Náhled obsahuje jen první stránky.</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>Všichni jedinci třídy %1</translation>
    </message>
    <message>
        <source>All Triples</source>
        <translation>Všechny trojice</translation>
    </message>
    <message>
        <source>Individuals of Each Class</source>
        <translation>Jedinci jednotlivých tříd</translation>
    </message>
    <message>
        <source>Uses of Each Property</source>
        <translation>Použití jednotlivých vlastností</translation>
    </message>
    <message>
        <source>it finds nothing on this page</source>
        <translation>krok na této stránce nic nenachází</translation>
    </message>
    <message>
        <source>another element is more like what was picked</source>
        <translation>se původnímu výběru více podobá jiný prvek</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Nastavení</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>jinak</translation>
    </message>
    <message>
        <source>An individual for each record</source>
        <translation>Jedinec pro každý záznam</translation>
    </message>
    <message>
        <source>A value from the page</source>
        <translation>Hodnota ze stránky</translation>
    </message>
    <message>
        <source>A computed value</source>
        <translation>Vypočtená hodnota</translation>
    </message>
    <message>
        <source>A test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Steps within a part of the page</source>
        <translation>Kroky uvnitř části stránky</translation>
    </message>
    <message>
        <source>A link to follow</source>
        <translation>Odkaz, na který se přejde</translation>
    </message>
    <message>
        <source>Steps on each page of a list</source>
        <translation>Kroky na každé stránce seznamu</translation>
    </message>
    <message>
        <source>A click or typing</source>
        <translation>Kliknutí nebo psaní</translation>
    </message>
    <message>
        <source>The RDF that the page holds</source>
        <translation>RDF obsažené ve stránce</translation>
    </message>
    <message>
        <source>‹individual %1›</source>
        <translation>‹jedinec %1›</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Řádek</translation>
    </message>
    <message>
        <source>none</source>
        <translation>žádné</translation>
    </message>
    <message>
        <source>This row gets no IRI from its identity, so one is made up.</source>
        <translation>Tento řádek ze své identity žádné IRI nezíská, takže se mu vygeneruje.</translation>
    </message>
    <message>
        <source>A different row gets the same IRI: %1</source>
        <translation>Stejné IRI dostane i jiný řádek: %1</translation>
    </message>
    <message>
        <source>Nothing tells this part from others like it. Pick a smaller element, or split the value.</source>
        <translation>Tuto část nic neodlišuje od podobných. Vyberte menší prvek, nebo hodnotu rozdělte.</translation>
    </message>
    <message>
        <source>No one pattern fits all the marks. Forget a mark, or mark it anew.</source>
        <translation>Všem označením nevyhovuje žádný vzor. Některé označení zapomeňte, nebo je proveďte znovu.</translation>
    </message>
    <message>
        <source>Select the part that you want in one of the texts.</source>
        <translation>Označte požadovanou část v některém z textů.</translation>
    </message>
    <message>
        <source>A marked text may have at most %L1 characters. Pick a smaller element.</source>
        <translation>Označovaný text smí mít nejvýše %L1 znaků. Vyberte menší prvek.</translation>
    </message>
    <message>
        <source>The step finds nothing in this row.</source>
        <translation>V tomto řádku krok nic nenachází.</translation>
    </message>
    <message numerus="yes">
        <source>The pattern takes nothing from %n value(s).</source>
        <translation>
            <numerusform>Z %n hodnoty vzor nic nevybere.</numerusform>
            <numerusform>Z %n hodnot vzor nic nevybere.</numerusform>
            <numerusform>Z %n hodnot vzor nic nevybere.</numerusform>
        </translation>
    </message>
    <message>
        <source>The map has no entry for “%1”.</source>
        <translation>Převodní tabulka nemá položku pro „%1“.</translation>
    </message>
    <message>
        <source>This value makes no IRI.</source>
        <translation>Z této hodnoty IRI nevznikne.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Zdroj</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Rozdělení</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Výchozí</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Identifiers, versions and status; used by DCAT-AP</source>
        <translation>Identifikátory, verze a stav; používá DCAT-AP</translation>
    </message>
    <message>
        <source>Library catalogues</source>
        <translation>Knihovní katalogy</translation>
    </message>
    <message>
        <source>Books, articles and citations</source>
        <translation>Knihy, články a citace</translation>
    </message>
    <message>
        <source>Births, marriages, deaths and other events of a life</source>
        <translation>Narození, sňatky, úmrtí a další životní události</translation>
    </message>
    <message>
        <source>Licences and attribution</source>
        <translation>Licence a uvádění autorství</translation>
    </message>
    <message>
        <source>Museums and cultural heritage</source>
        <translation>Muzea a kulturní dědictví</translation>
    </message>
    <message>
        <source>Tables and their columns</source>
        <translation>Tabulky a jejich sloupce</translation>
    </message>
    <message>
        <source>Title, creator and date, as plain text</source>
        <translation>Název, tvůrce a datum jako prostý text</translation>
    </message>
    <message>
        <source>Open data sets and their distributions; used by DCAT-AP</source>
        <translation>Otevřené datové sady a jejich distribuce; používá DCAT-AP</translation>
    </message>
    <message>
        <source>The European additions to DCAT</source>
        <translation>Evropská rozšíření DCAT</translation>
    </message>
    <message>
        <source>Kinds of resource, such as text, image and sound</source>
        <translation>Druhy zdrojů, například text, obraz a zvuk</translation>
    </message>
    <message>
        <source>Title, creator, date and licence of anything; used by DCAT-AP</source>
        <translation>Název, tvůrce, datum a licence čehokoli; používá DCAT-AP</translation>
    </message>
    <message>
        <source>Software projects</source>
        <translation>Softwarové projekty</translation>
    </message>
    <message>
        <source>Objects of libraries, archives and museums</source>
        <translation>Objekty knihoven, archivů a muzeí</translation>
    </message>
    <message>
        <source>Laws and regulations; used by DCAT-AP</source>
        <translation>Zákony a předpisy; používá DCAT-AP</translation>
    </message>
    <message>
        <source>Events with a time, a place and participants</source>
        <translation>Události s časem, místem a účastníky</translation>
    </message>
    <message>
        <source>Scholarly publications</source>
        <translation>Odborné publikace</translation>
    </message>
    <message>
        <source>People, organizations and their pages; used by DCAT-AP</source>
        <translation>Lidé, organizace a jejich stránky; používá DCAT-AP</translation>
    </message>
    <message>
        <source>Latitude and longitude</source>
        <translation>Zeměpisná šířka a délka</translation>
    </message>
    <message>
        <source>Place names and administrative divisions</source>
        <translation>Zeměpisná jména a správní členění</translation>
    </message>
    <message>
        <source>Products, offers, prices and opening hours</source>
        <translation>Výrobky, nabídky, ceny a otevírací doba</translation>
    </message>
    <message>
        <source>Geometries; used by DCAT-AP</source>
        <translation>Geometrie; používá DCAT-AP</translation>
    </message>
    <message>
        <source>Addresses and places; used by DCAT-AP</source>
        <translation>Adresy a místa; používá DCAT-AP</translation>
    </message>
    <message>
        <source>Public bodies, services and events</source>
        <translation>Veřejné instituce, služby a události</translation>
    </message>
    <message>
        <source>Artists, recordings and performances</source>
        <translation>Umělci, nahrávky a vystoupení</translation>
    </message>
    <message>
        <source>Notes on documents</source>
        <translation>Poznámky k dokumentům</translation>
    </message>
    <message>
        <source>Permissions and duties; used by DCAT-AP</source>
        <translation>Oprávnění a povinnosti; používá DCAT-AP</translation>
    </message>
    <message>
        <source>Digital objects made of several files</source>
        <translation>Digitální objekty složené z více souborů</translation>
    </message>
    <message>
        <source>Organizations, departments, posts and members</source>
        <translation>Organizace, útvary, funkce a členové</translation>
    </message>
    <message>
        <source>Public contracts and tenders</source>
        <translation>Veřejné zakázky a výběrová řízení</translation>
    </message>
    <message>
        <source>People in public registers</source>
        <translation>Osoby ve veřejných rejstřících</translation>
    </message>
    <message>
        <source>Digital preservation</source>
        <translation>Dlouhodobé uchovávání digitálních dat</translation>
    </message>
    <message>
        <source>Where data came from; used by DCAT-AP</source>
        <translation>Původ dat; používá DCAT-AP</translation>
    </message>
    <message>
        <source>Terms of use of Czech open data; used by DCAT-AP-CZ</source>
        <translation>Podmínky užití českých otevřených dat; používá DCAT-AP-CZ</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistika</translation>
    </message>
    <message>
        <source>Archives, their records and their creators</source>
        <translation>Archivy, archiválie a jejich původci</translation>
    </message>
    <message>
        <source>Companies in a business register</source>
        <translation>Společnosti v obchodním rejstříku</translation>
    </message>
    <message>
        <source>Nearly anything: people, places, events, products and works</source>
        <translation>Téměř cokoli: lidé, místa, události, výrobky a díla</translation>
    </message>
    <message>
        <source>Forums, blogs and posts</source>
        <translation>Fóra, blogy a příspěvky</translation>
    </message>
    <message>
        <source>Thesauri and code lists; used by DCAT-AP</source>
        <translation>Tezaury a číselníky; používá DCAT-AP</translation>
    </message>
    <message>
        <source>Labels that have data of their own</source>
        <translation>Popisky, které mají vlastní údaje</translation>
    </message>
    <message>
        <source>Sensors and observations</source>
        <translation>Senzory a pozorování</translation>
    </message>
    <message>
        <source>Checksums and licences; used by DCAT-AP</source>
        <translation>Kontrolní součty a licence; používá DCAT-AP</translation>
    </message>
    <message>
        <source>Instants and intervals; used by DCAT-AP</source>
        <translation>Okamžiky a intervaly; používá DCAT-AP</translation>
    </message>
    <message>
        <source>Contacts and postal addresses; used by DCAT-AP</source>
        <translation>Kontakty a poštovní adresy; používá DCAT-AP</translation>
    </message>
    <message>
        <source>Linked data sets</source>
        <translation>Sady propojených dat</translation>
    </message>
    <message>
        <source>the answer is not one of Linked Open Vocabularies; check the service&apos;s address</source>
        <translation>odpověď nepochází z Linked Open Vocabularies; zkontrolujte adresu služby</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>chyba: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>varování: %1</translation>
    </message>
    <message>
        <source>%1, %2, %3 in %4 s</source>
        <translation>%1, %2, %3 za %4 s</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n stránka</numerusform>
            <numerusform>%n stránky</numerusform>
            <numerusform>%n stránek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n triple(s)</source>
        <translation>
            <numerusform>%n trojice</numerusform>
            <numerusform>%n trojice</numerusform>
            <numerusform>%n trojic</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n chyba</numerusform>
            <numerusform>%n chyby</numerusform>
            <numerusform>%n chyb</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; %2 waiting</source>
        <translation>%1; ve frontě: %2</translation>
    </message>
    <message>
        <source>Stopped; an earlier result is untouched.</source>
        <translation>Zastaveno; dřívější výsledek zůstal beze změny.</translation>
    </message>
    <message numerus="yes">
        <source>--max-pages left out %n page(s), and whatever they link to</source>
        <translation>
            <numerusform>volba --max-pages vynechala %n stránku a vše, na co odkazuje</numerusform>
            <numerusform>volba --max-pages vynechala %n stránky a vše, na co odkazují</numerusform>
            <numerusform>volba --max-pages vynechala %n stránek a vše, na co odkazují</numerusform>
        </translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Zobrazí tuto nápovědu.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Zobrazí verzi.</translation>
    </message>
    <message>
        <source>The scenario to run.</source>
        <translation>Scénář, který se má spustit.</translation>
    </message>
    <message>
        <source>Write to this file, and not to standard output. It is replaced when the run has finished.</source>
        <translation>Zapisuje do tohoto souboru místo na standardní výstup. Soubor se nahradí až po dokončení běhu.</translation>
    </message>
    <message>
        <source>Write RDF/XML to DIR/&lt;the scenario&apos;s name&gt;.rdf.</source>
        <translation>Zapíše RDF/XML do DIR/&lt;název scénáře&gt;.rdf.</translation>
    </message>
    <message>
        <source>Give a variable its value. May be repeated.</source>
        <translation>Nastaví hodnotu proměnné. Lze opakovat.</translation>
    </message>
    <message>
        <source>static downloads and parses, browser also runs scripts, and auto chooses for each template.</source>
        <translation>static stránky stahuje a čte, browser navíc spouští skripty a auto volí pro každou šablonu zvlášť.</translation>
    </message>
    <message>
        <source>Refuse a scenario that holds scripts.</source>
        <translation>Odmítne scénář, který obsahuje skripty.</translation>
    </message>
    <message>
        <source>Load no more pages than this.</source>
        <translation>Načte nejvýše tolik stránek.</translation>
    </message>
    <message>
        <source>Write only the data, without the ontology and its terms.</source>
        <translation>Zapíše jen data, bez ontologie a jejích pojmů.</translation>
    </message>
    <message>
        <source>Ignored.</source>
        <translation>Nemá žádný účinek.</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not &quot;%4&quot;</source>
        <translation>--%1 přijímá číslo od %2 do %3, ne „%4“</translation>
    </message>
    <message>
        <source>--rdfDir writes RDF/XML; use -o for another format</source>
        <translation>--rdfDir zapisuje RDF/XML; pro jiný formát použijte -o</translation>
    </message>
    <message>
        <source>--scenario FILE is missing</source>
        <translation>chybí --scenario FILE</translation>
    </message>
    <message>
        <source>--set takes NAME=VALUE</source>
        <translation>--set se zadává ve tvaru NAME=VALUE</translation>
    </message>
    <message>
        <source>an argument belongs to no option; name the scenario with --scenario FILE, and quote values with spaces</source>
        <translation>argument nepatří k žádné volbě; scénář zadejte pomocí --scenario FILE a hodnoty s mezerami dejte do uvozovek</translation>
    </message>
    <message>
        <source>the option &quot;%1&quot; has an empty value</source>
        <translation>volba „%1“ má prázdnou hodnotu</translation>
    </message>
    <message>
        <source>The editor that turns web sites into linked data.</source>
        <translation>Editor, který převádí weby na propojená data.</translation>
    </message>
    <message>
        <source>A scenario, pages or ontologies to open.</source>
        <translation>Scénář, stránky nebo ontologie, které se mají otevřít.</translation>
    </message>
    <message>
        <source>Only this one in each record</source>
        <translation>Jen tento v každém záznamu</translation>
    </message>
    <message>
        <source>refused: a page from the network may not lead to a mailbox</source>
        <translation>odmítnuto: stránka ze sítě nesmí vést do poštovní schránky</translation>
    </message>
    <message>
        <source>refused: a public page may not lead to a private address (--allow-private)</source>
        <translation>odmítnuto: veřejná stránka nesmí vést na soukromou adresu (--allow-private)</translation>
    </message>
    <message>
        <source>this is JSON; export the cookies in the Netscape format (cookies.txt)</source>
        <translation>toto je JSON; exportujte cookies ve formátu Netscape (cookies.txt)</translation>
    </message>
    <message>
        <source>a line of a Netscape cookie file has, between tabs: domain, TRUE or FALSE, path, TRUE or FALSE, expiry in seconds, name, value</source>
        <translation>řádek souboru cookies ve formátu Netscape má mezi tabulátory: doménu, TRUE nebo FALSE, cestu, TRUE nebo FALSE, konec platnosti v sekundách, název, hodnotu</translation>
    </message>
    <message>
        <source>it holds no cookie</source>
        <translation>neobsahuje žádnou cookie</translation>
    </message>
    <message>
        <source>all its cookies have expired; export them again</source>
        <translation>platnost všech jeho cookies vypršela; exportujte je znovu</translation>
    </message>
    <message>
        <source>a file on another machine cannot be read</source>
        <translation>soubor na jiném počítači nelze číst</translation>
    </message>
    <message>
        <source>the document is larger than %1 MB (--max-body)</source>
        <translation>dokument je větší než %1 MB (--max-body)</translation>
    </message>
    <message>
        <source>more than %1 redirects (--max-redirects)</source>
        <translation>více než %1 přesměrování (--max-redirects)</translation>
    </message>
    <message>
        <source>the address is longer than %1 characters (--max-url-length)</source>
        <translation>adresa je delší než %1 znaků (--max-url-length)</translation>
    </message>
    <message>
        <source>robots.txt asks for %1 s between requests</source>
        <translation>robots.txt žádá mezi požadavky %1 s</translation>
    </message>
    <message>
        <source>%1; to wait that long, give it as --delay</source>
        <translation>%1; chcete-li čekat tak dlouho, zadejte to v --delay</translation>
    </message>
    <message>
        <source>%1, so the run will be slow</source>
        <translation>%1, takže běh bude pomalý</translation>
    </message>
    <message>
        <source>not requested, because %1 keeps failing</source>
        <translation>nevyžádáno, protože %1 trvale selhává</translation>
    </message>
    <message>
        <source>a proxy is written as [SCHEME://][USER:PASSWORD@]HOST:PORT, with any / ? # or % of the password percent-encoded</source>
        <translation>proxy se zapisuje jako [SCHÉMA://][UŽIVATEL:HESLO@]SERVER:PORT; znaky / ? # a % v hesle se kódují procentem</translation>
    </message>
    <message>
        <source>a proxy&apos;s scheme is http, https, socks4, socks4a, socks5 or socks5h</source>
        <translation>schéma proxy je http, https, socks4, socks4a, socks5 nebo socks5h</translation>
    </message>
    <message>
        <source>it lists no proxy</source>
        <translation>neuvádí žádnou proxy</translation>
    </message>
    <message>
        <source>left out, since robots.txt disallows it (--ignore-robots is for a site of your own)</source>
        <translation>vynecháno, protože to zakazuje robots.txt (--ignore-robots je pro váš vlastní web)</translation>
    </message>
    <message>
        <source>%1 (on asking for robots.txt)</source>
        <translation>%1 (při žádosti o robots.txt)</translation>
    </message>
    <message>
        <source>HTTP status %1, and the server asks to wait for %2 s</source>
        <translation>stav HTTP %1 a server žádá počkat %2 s</translation>
    </message>
    <message>
        <source>the proxy wants a user and password that it knows</source>
        <translation>proxy vyžaduje platné jméno a heslo</translation>
    </message>
    <message>
        <source>unknown Content-Encoding &quot;%1&quot;</source>
        <translation>neznámé Content-Encoding „%1“</translation>
    </message>
    <message>
        <source>the compressed answer is damaged</source>
        <translation>komprimovaná odpověď je poškozená</translation>
    </message>
    <message>
        <source>the answer was cut off</source>
        <translation>odpověď byla useknuta</translation>
    </message>
    <message>
        <source>at the proxy %1: %2</source>
        <translation>na proxy %1: %2</translation>
    </message>
    <message>
        <source>the server&apos;s certificate is not trusted (--ca-file): %1</source>
        <translation>certifikát serveru není důvěryhodný (--ca-file): %1</translation>
    </message>
    <message>
        <source>HTTP status 401: the user and password were not accepted</source>
        <translation>stav HTTP 401: jméno a heslo nebyly přijaty</translation>
    </message>
    <message>
        <source>HTTP status 401: the server wants credentials (--user, for the start page&apos;s origin)</source>
        <translation>stav HTTP 401: server vyžaduje přihlašovací údaje (--user, pro server úvodní stránky)</translation>
    </message>
    <message>
        <source>the page nests more than %1 elements (--max-nesting)</source>
        <translation>stránka do sebe vnořuje více než %1 prvků (--max-nesting)</translation>
    </message>
    <message>
        <source>the page&apos;s badly nested tags multiply without bound</source>
        <translation>špatně vnořené značky stránky se bez omezení množí</translation>
    </message>
    <message>
        <source>the page&apos;s tags take too long to parse (--max-nesting)</source>
        <translation>zpracování značek stránky trvá příliš dlouho (--max-nesting)</translation>
    </message>
    <message>
        <source>the page&apos;s tables cover millions of places, or hold one another too deeply</source>
        <translation>tabulky stránky pokrývají miliony míst, nebo jsou do sebe příliš hluboko vnořené</translation>
    </message>
    <message>
        <source>the sitemap cannot be read: %1</source>
        <translation>mapu webu nelze přečíst: %1</translation>
    </message>
    <message>
        <source>the sitemap nests more than %1 elements (--max-nesting)</source>
        <translation>mapa webu vnořuje více než %1 prvků (--max-nesting)</translation>
    </message>
    <message>
        <source>refused: a message may not lead to other mail</source>
        <translation>odmítnuto: zpráva nesmí vést k jiné poště</translation>
    </message>
    <message>
        <source>a run can log in to a mail server as only one user</source>
        <translation>jeden běh se může k poštovnímu serveru přihlásit jen jako jeden uživatel</translation>
    </message>
    <message>
        <source>a mailbox needs a user name and a password</source>
        <translation>schránka vyžaduje uživatelské jméno a heslo</translation>
    </message>
    <message>
        <source>the user name or the password holds a control character</source>
        <translation>uživatelské jméno nebo heslo obsahuje řídicí znak</translation>
    </message>
    <message>
        <source>refused: only a mail server that the run starts on is read</source>
        <translation>odmítnuto: čte se jen poštovní server, na kterém běh začíná</translation>
    </message>
    <message>
        <source>the mailbox has been numbered anew since this address was made</source>
        <translation>schránka byla od vzniku této adresy přečíslována</translation>
    </message>
    <message>
        <source>there is no such mailbox</source>
        <translation>taková schránka neexistuje</translation>
    </message>
    <message>
        <source>the mail server&apos;s answer is malformed</source>
        <translation>odpověď poštovního serveru má chybný tvar</translation>
    </message>
    <message>
        <source>the mailbox changed while it was read</source>
        <translation>schránka se během čtení změnila</translation>
    </message>
    <message>
        <source>there is no such message</source>
        <translation>taková zpráva neexistuje</translation>
    </message>
    <message>
        <source>the mail server did not answer in time (--timeout)</source>
        <translation>poštovní server neodpověděl včas (--timeout)</translation>
    </message>
    <message>
        <source>the connection to the mail server broke</source>
        <translation>spojení s poštovním serverem se přerušilo</translation>
    </message>
    <message>
        <source>the mail server did not accept the user name and password</source>
        <translation>poštovní server nepřijal uživatelské jméno a heslo</translation>
    </message>
    <message>
        <source>the mail server offers no encryption, so the password was not sent; try imaps://</source>
        <translation>poštovní server nenabízí šifrování, a proto heslo nebylo odesláno; zkuste imaps://</translation>
    </message>
    <message>
        <source>the mail server&apos;s certificate is not trusted: %1</source>
        <translation>certifikát poštovního serveru není důvěryhodný: %1</translation>
    </message>
    <message>
        <source>the mail server says: %1</source>
        <translation>poštovní server hlásí: %1</translation>
    </message>
    <message>
        <source>this is no address of mail; write it like imaps://host/INBOX or imaps://host/INBOX/;UID=1</source>
        <translation>toto není adresa pošty; napište ji jako imaps://host/INBOX nebo imaps://host/INBOX/;UID=1</translation>
    </message>
    <message>
        <source>a mailbox&apos;s name or a search cannot hold control characters, nor a search end in a brace</source>
        <translation>název schránky ani hledání nesmí obsahovat řídicí znaky a hledání nesmí končit složenou závorkou</translation>
    </message>
    <message>
        <source>the message has no such part</source>
        <translation>zpráva takovou část nemá</translation>
    </message>
    <message>
        <source>the message does not begin with headers</source>
        <translation>zpráva nezačíná hlavičkami</translation>
    </message>
    <message>
        <source>%1 answers no queries, so Virtuoso cannot replace the graph in one step</source>
        <translation>%1 neodpovídá na dotazy, takže Virtuoso nemůže nahradit graf naráz</translation>
    </message>
    <message>
        <source>the graph &lt;%1&gt; may stay in the store until the next run</source>
        <translation>graf &lt;%1&gt; může v úložišti zůstat do příštího běhu</translation>
    </message>
    <message>
        <source>it has no repository &quot;%1&quot;</source>
        <translation>nemá repozitář „%1“</translation>
    </message>
    <message>
        <source>it began no transaction, so it is no RDF4J server</source>
        <translation>nezahájilo transakci, takže to není server RDF4J</translation>
    </message>
    <message>
        <source>in the store&apos;s address, write @ as %40, # as %23, and / in a password as %2F</source>
        <translation>v adrese úložiště pište @ jako %40, # jako %23 a / v hesle jako %2F</translation>
    </message>
    <message>
        <source>the store&apos;s address must be a valid one that starts with http:// or https://</source>
        <translation>adresa úložiště musí být platná a začínat http:// nebo https://</translation>
    </message>
    <message>
        <source>the address of an RDF4J server has no query</source>
        <translation>adresa serveru RDF4J nemá část za otazníkem</translation>
    </message>
    <message>
        <source>the store&apos;s address must not name a graph; give the graph on its own</source>
        <translation>adresa úložiště nesmí určovat graf; zadejte jej zvlášť</translation>
    </message>
    <message>
        <source>the graph &quot;%1&quot; is not a full IRI, such as http://example.org/staff</source>
        <translation>graf „%1“ není úplné IRI, jako je http://example.org/staff</translation>
    </message>
    <message>
        <source>the store&apos;s user is named twice; leave it out of the address</source>
        <translation>uživatel úložiště je uveden dvakrát; vynechte jej z adresy</translation>
    </message>
    <message>
        <source>the repository&apos;s ID is missing</source>
        <translation>chybí ID repozitáře</translation>
    </message>
    <message>
        <source>the run was stopped</source>
        <translation>běh byl zastaven</translation>
    </message>
    <message>
        <source>it does not accept the user and password</source>
        <translation>nepřijímá uživatele a heslo</translation>
    </message>
    <message>
        <source>it wants a user and a password</source>
        <translation>vyžaduje uživatele a heslo</translation>
    </message>
    <message>
        <source>it redirects to %1</source>
        <translation>přesměrovává na %1</translation>
    </message>
    <message>
        <source>%1 does not answer as a store should (%2), so writing to it may fail at the end</source>
        <translation>%1 neodpovídá jako úložiště (%2), takže zápis může na konci selhat</translation>
    </message>
    <message>
        <source>%1; the graph &lt;%2&gt; is as it was</source>
        <translation>%1; graf &lt;%2&gt; zůstal beze změny</translation>
    </message>
    <message>
        <source>%1; the graph &lt;%2&gt; is whole, but may be the old one or the new</source>
        <translation>%1; graf &lt;%2&gt; je celý, ale může být starý i nový</translation>
    </message>
    <message>
        <source>%1; check the graph &lt;%2&gt;, since the store may have begun to change it</source>
        <translation>%1; zkontrolujte graf &lt;%2&gt;, protože jej úložiště mohlo začít měnit</translation>
    </message>
    <message>
        <source>cannot write to the store %1: %2</source>
        <translation>nelze zapsat do úložiště %1: %2</translation>
    </message>
    <message>
        <source>cannot keep the triples for the store in %1: %2</source>
        <translation>trojice pro úložiště nelze odložit do %1: %2</translation>
    </message>
    <message>
        <source>no start page could be read</source>
        <translation>nepodařilo se přečíst žádnou výchozí stránku</translation>
    </message>
    <message>
        <source>a sitemap index lists this, but it is no sitemap</source>
        <translation>index map webu tuto adresu uvádí, ale mapa webu to není</translation>
    </message>
    <message>
        <source>the sitemap lists nothing</source>
        <translation>mapa webu nic neuvádí</translation>
    </message>
    <message>
        <source>%1: this step finds far less than in the last run (matches: %2, before: %3; tries: %4, before: %5); has the site changed?</source>
        <translation>%1: tento krok nachází mnohem méně než v minulém běhu (shod: %2, dříve: %3; pokusů: %4, dříve: %5); nezměnil se web?</translation>
    </message>
    <message>
        <source>cannot use the state in %1: %2</source>
        <translation>stav v %1 nelze použít: %2</translation>
    </message>
    <message>
        <source>another run is using it</source>
        <translation>používá ho jiný běh</translation>
    </message>
    <message>
        <source>state.sqlite belongs to another program</source>
        <translation>state.sqlite patří jinému programu</translation>
    </message>
    <message>
        <source>its format is version %1, and this crowler reads up to %2; use a newer one</source>
        <translation>jeho formát má verzi %1 a tento crowler čte nejvýše verzi %2; použijte novější</translation>
    </message>
    <message>
        <source>it is damaged; delete the folder to crawl afresh</source>
        <translation>je poškozený; smažte složku a procházení začne znovu</translation>
    </message>
    <message>
        <source>the state has this page only for other values of the variables</source>
        <translation>stav má tuto stránku jen pro jiné hodnoty proměnných</translation>
    </message>
    <message>
        <source>the state does not have this page</source>
        <translation>stav tuto stránku nemá</translation>
    </message>
    <message>
        <source>the pattern &quot;%1&quot; needs too much memory for this text</source>
        <translation>vzor „%1“ potřebuje pro tento text příliš mnoho paměti</translation>
    </message>
    <message>
        <source>the pattern &quot;%1&quot; passed its time limit (--max-pattern-time)</source>
        <translation>vzor „%1“ překročil časový limit (--max-pattern-time)</translation>
    </message>
    <message>
        <source>--contact takes a web or e-mail address in ASCII, without parentheses</source>
        <translation>--contact přijímá webovou nebo e-mailovou adresu v ASCII, bez závorek</translation>
    </message>
    <message>
        <source>the file is larger than %1 MB</source>
        <translation>soubor je větší než %1 MB</translation>
    </message>
    <message>
        <source>it holds no certificate in PEM, which is ASCII text from a line -----BEGIN CERTIFICATE-----; &quot;openssl x509 -inform der&quot; converts a binary one</source>
        <translation>neobsahuje žádný certifikát ve formátu PEM, tedy text v ASCII od řádku -----BEGIN CERTIFICATE-----; binární převede „openssl x509 -inform der“</translation>
    </message>
    <message>
        <source>Your web or e-mail address, which sites see in the user agent.</source>
        <translation>Vaše webová nebo e-mailová adresa, kterou weby uvidí v hlavičce User-Agent.</translation>
    </message>
    <message>
        <source>Log in to the start address. The password is in CROWLER_PASSWORD, or follows a colon.</source>
        <translation>Přihlásit se k úvodní adrese. Heslo je v CROWLER_PASSWORD, nebo následuje za dvojtečkou.</translation>
    </message>
    <message>
        <source>Start with the cookies of this file, in the Netscape format.</source>
        <translation>Začít s cookies z tohoto souboru ve formátu Netscape.</translation>
    </message>
    <message>
        <source>Go through this proxy. If it is repeated, they take turns.</source>
        <translation>Připojovat se přes tuto proxy. Je-li jich více, střídají se.</translation>
    </message>
    <message>
        <source>Go through the proxies that this file lists, in turn.</source>
        <translation>Připojovat se střídavě přes proxy uvedené v tomto souboru.</translation>
    </message>
    <message>
        <source>Trust the authorities in this PEM file, beside the system&apos;s.</source>
        <translation>Důvěřovat vedle systémových i autoritám v tomto souboru PEM.</translation>
    </message>
    <message>
        <source>Do not read robots.txt. For a site of your own.</source>
        <translation>Nečíst robots.txt. Pro vlastní web.</translation>
    </message>
    <message>
        <source>Let public pages lead to private and loopback addresses.</source>
        <translation>Dovolit veřejným stránkám vést na soukromé a místní adresy.</translation>
    </message>
    <message>
        <source>a run will need a value for the variable %1</source>
        <translation>běh bude potřebovat hodnotu proměnné %1</translation>
    </message>
    <message>
        <source>%1: no errors</source>
        <translation>%1: bez chyb</translation>
    </message>
    <message>
        <source>The same command resumes the run.</source>
        <translation>Tentýž příkaz na běh naváže.</translation>
    </message>
    <message>
        <source>--provenance writes named graphs, and so needs a file in N-Quads, TriG or JSON-LD</source>
        <translation>--provenance zapisuje pojmenované grafy, a proto potřebuje soubor v N-Quads, TriG nebo JSON-LD</translation>
    </message>
    <message>
        <source>--%1 needs a store: --sesameUrl or --graph-store</source>
        <translation>--%1 vyžaduje úložiště: --sesameUrl nebo --graph-store</translation>
    </message>
    <message>
        <source>--%1 is given twice, and a run writes one graph of one store</source>
        <translation>--%1 je zadáno dvakrát, ale běh zapisuje jeden graf jednoho úložiště</translation>
    </message>
    <message>
        <source>--%1 and --%2 are two destinations; keep one</source>
        <translation>--%1 a --%2 jsou dva cíle; ponechte jeden</translation>
    </message>
    <message>
        <source>the store&apos;s user needs a password: set %1</source>
        <translation>uživatel úložiště potřebuje heslo: nastavte %1</translation>
    </message>
    <message>
        <source>Replace a graph on this RDF4J server, in one transaction.</source>
        <translation>Nahradit graf na tomto serveru RDF4J, v jedné transakci.</translation>
    </message>
    <message>
        <source>The repository on the RDF4J server.</source>
        <translation>Repozitář na serveru RDF4J.</translation>
    </message>
    <message>
        <source>Replace a graph at this endpoint of the SPARQL Graph Store protocol.</source>
        <translation>Nahradit graf na této adrese protokolem SPARQL Graph Store.</translation>
    </message>
    <message>
        <source>The store&apos;s graph to replace (default the scenario&apos;s base).</source>
        <translation>Graf úložiště, který se nahradí (výchozí je base scénáře).</translation>
    </message>
    <message>
        <source>Log in to the store. The password is in %1.</source>
        <translation>Přihlásit se k úložišti. Heslo je v %1.</translation>
    </message>
    <message>
        <source>Write what was added and removed since the state&apos;s last run, as RDF Patch.</source>
        <translation>Zapsat jako RDF Patch, co od posledního běhu s tímto stavem přibylo a ubylo.</translation>
    </message>
    <message>
        <source>Read the pages from the state, and request none.</source>
        <translation>Číst stránky ze stavu a žádné nestahovat.</translation>
    </message>
    <message>
        <source>Put each page&apos;s triples in a named graph, with its source and time.</source>
        <translation>Dát trojice každé stránky do pojmenovaného grafu, se zdrojem a časem.</translation>
    </message>
    <message>
        <source>Write a report in JSON: pages, failures, and matches per step.</source>
        <translation>Zapsat zprávu v JSON: stránky, selhání a shody jednotlivých kroků.</translation>
    </message>
    <message>
        <source>--offline needs the state of an earlier run, and there is no folder %1</source>
        <translation>--offline potřebuje stav dřívějšího běhu a složka %1 neexistuje</translation>
    </message>
    <message>
        <source>--changes and --report take a file; for standard output, name /dev/stdout</source>
        <translation>--changes a --report očekávají soubor; pro standardní výstup uveďte /dev/stdout</translation>
    </message>
    <message>
        <source>if this step logs in, the pages after it lack data; the run counts as partial</source>
        <translation>pokud se tento krok přihlašuje, na dalších stránkách chybějí data; běh se považuje za neúplný</translation>
    </message>
    <message>
        <source>more than %1 contexts apply at once (context overflow)</source>
        <translation>najednou platí více než %1 kontextů (context overflow)</translation>
    </message>
    <message>
        <source>the context %1 cannot be loaded: %2 (loading remote context failed)</source>
        <translation>kontext %1 nelze načíst: %2 (loading remote context failed)</translation>
    </message>
    <message>
        <source>contexts or their terms depend on each other too deeply (context overflow)</source>
        <translation>kontexty nebo jejich pojmy na sobě závisejí příliš hluboko (context overflow)</translation>
    </message>
    <message>
        <source>a context sets “@vocab” after schema.org&apos;s, so plain names are no longer read as schema.org&apos;s terms</source>
        <translation>kontext nastavuje „@vocab“ až po kontextu schema.org, takže prostá jména se už nečtou jako pojmy schema.org</translation>
    </message>
    <message>
        <source>the document needs more than %1 other contexts (context overflow)</source>
        <translation>dokument potřebuje více než %1 dalších kontextů (context overflow)</translation>
    </message>
    <message>
        <source>only schema.org&apos;s is known here</source>
        <translation>zde je znám jen kontext schema.org</translation>
    </message>
    <message>
        <source>“%1” is left out, since no context says what it means</source>
        <translation>„%1“ je vynecháno, protože žádný kontext neříká, co znamená</translation>
    </message>
    <message>
        <source>“%1” stands twice in one object, and only its last value is used</source>
        <translation>„%1“ je v jednom objektu dvakrát a použije se jen poslední hodnota</translation>
    </message>
    <message>
        <source>JSON-LD must be an object or an array</source>
        <translation>JSON-LD musí být objekt nebo pole</translation>
    </message>
    <message>
        <source>texts in the language “%1” are left out, since that is not a language tag</source>
        <translation>texty v jazyce „%1“ jsou vynechány, protože to není značka jazyka</translation>
    </message>
    <message>
        <source>“%1” breaks the rules of JSON-LD (%2)</source>
        <translation>„%1“ porušuje pravidla JSON-LD (%2)</translation>
    </message>
    <message>
        <source>more is left out than is listed here</source>
        <translation>vynecháno je více, než je zde uvedeno</translation>
    </message>
    <message>
        <source>the JSON-LD grows to more than %1 times its size as it is read</source>
        <translation>JSON-LD při čtení naroste na více než %1násobek své velikosti</translation>
    </message>
    <message>
        <source>in the context of “%1”, %2 (%3)</source>
        <translation>v kontextu pojmu „%1“: %2 (%3)</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>toto není platný JSON: %1</translation>
    </message>
    <message>
        <source>this is JSON without a “@context”, and so not JSON-LD</source>
        <translation>toto je JSON bez „@context“, a tedy ne JSON-LD</translation>
    </message>
    <message>
        <source>text follows a closing quote; write a quote within a quoted value twice</source>
        <translation>za uzavírací uvozovkou následuje text; uvozovku uvnitř hodnoty v uvozovkách pište dvakrát</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>uvozovka není uzavřena</translation>
    </message>
    <message>
        <source>the CSV is malformed on line %1: %2</source>
        <translation>CSV je chybné na řádku %1: %2</translation>
    </message>
    <message>
        <source>this is not text in the encoding that it was read in; name the right one in the setting &quot;encoding&quot;</source>
        <translation>toto není text v kódování, ve kterém byl přečten; uveďte správné v nastavení &quot;encoding&quot;</translation>
    </message>
    <message>
        <source>the JSON ends too early, on line %1</source>
        <translation>JSON končí předčasně, na řádku %1</translation>
    </message>
    <message>
        <source>the JSON is malformed on line %1, at “%2”</source>
        <translation>JSON je chybný na řádku %1, u „%2“</translation>
    </message>
    <message>
        <source>this is a document of type %1, which selectors cannot read</source>
        <translation>toto je dokument typu %1, který selektory číst neumějí</translation>
    </message>
    <message>
        <source>line %1 has more cells than the header on line %2 (such lines: %3); a value that holds the delimiter needs quotes</source>
        <translation>řádek %1 má více buněk než záhlaví na řádku %2 (takových řádků: %3); hodnota, která obsahuje oddělovač, patří do uvozovek</translation>
    </message>
    <message>
        <source>the header of the sheet &quot;%1&quot; seems to go on in row %2, which is read as data</source>
        <translation>záhlaví listu &quot;%1&quot; zřejmě pokračuje na řádku %2, který se čte jako data</translation>
    </message>
    <message>
        <source>row %2 of the sheet &quot;%1&quot; looks like a total or a note, and is a row like the others</source>
        <translation>řádek %2 listu &quot;%1&quot; vypadá jako součet nebo poznámka, ale čte se jako ostatní řádky</translation>
    </message>
    <message>
        <source>the sheets cover too many cells; split the file, or remove cells far from the table</source>
        <translation>listy pokrývají příliš mnoho buněk; rozdělte soubor, nebo odstraňte buňky daleko od tabulky</translation>
    </message>
    <message>
        <source>the workbook cannot be read: %1</source>
        <translation>sešit nelze přečíst: %1</translation>
    </message>
    <message>
        <source>the program ssconvert is missing; install Gnumeric</source>
        <translation>chybí program ssconvert; nainstalujte Gnumeric</translation>
    </message>
    <message>
        <source>a temporary file could not be written: %1</source>
        <translation>nepodařilo se zapsat dočasný soubor: %1</translation>
    </message>
    <message>
        <source>ssconvert crashed on it, or needed more than %1 s or %2 GB</source>
        <translation>ssconvert na něm spadl, nebo potřeboval více než %1 s či %2 GB</translation>
    </message>
    <message>
        <source>the workbook holds too much for a file of its size</source>
        <translation>sešit toho na soubor své velikosti obsahuje příliš mnoho</translation>
    </message>
    <message>
        <source>the XML cannot be read on line %1: %2</source>
        <translation>XML nelze přečíst na řádku %1: %2</translation>
    </message>
    <message>
        <source>its entities or default attributes expand too far</source>
        <translation>jeho entity nebo výchozí atributy se rozvíjejí příliš</translation>
    </message>
    <message>
        <source>the entity &amp;%1; is not defined in the document itself</source>
        <translation>entita &amp;%1; není definována v samotném dokumentu</translation>
    </message>
    <message>
        <source>an element has more than %1 attributes</source>
        <translation>prvek má více než %1 atributů</translation>
    </message>
    <message>
        <source>this is an object of JSON, which has no text; select one of its members</source>
        <translation>toto je objekt JSON, který nemá text; vyberte některý z jeho členů</translation>
    </message>
    <message>
        <source>the prefix &quot;%1&quot; is not declared, so what it names is left out</source>
        <translation>prefix &quot;%1&quot; není deklarován, a tak je to, co označuje, vynecháno</translation>
    </message>
    <message>
        <source>the prefix &quot;%1&quot; is not declared, so it is taken for the scheme of an IRI</source>
        <translation>prefix &quot;%1&quot; není deklarován, a tak se bere jako schéma IRI</translation>
    </message>
    <message>
        <source>content of the type %1 is left out</source>
        <translation>obsah typu %1 je vynechán</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no date of RFC 822 or RFC 3339, and stays a string</source>
        <translation>&quot;%1&quot; není datum podle RFC 822 ani RFC 3339 a zůstává řetězcem</translation>
    </message>
    <message>
        <source>feed</source>
        <translation>kanál</translation>
    </message>
    <message>
        <source>what a &quot;%1&quot; element holds is not well-formed XML, and is left out</source>
        <translation>obsah prvku &quot;%1&quot; není správně utvořené XML a je vynechán</translation>
    </message>
    <message>
        <source>Dublin Core has no term &quot;%1&quot;, so it is left out</source>
        <translation>Dublin Core nemá pojem &quot;%1&quot;, a tak je vynechán</translation>
    </message>
    <message>
        <source>metadata</source>
        <translation>metadata</translation>
    </message>
    <message>
        <source>an item in a &quot;%1&quot; element holds itself by itemref, and is left out</source>
        <translation>položka v prvku &quot;%1&quot; obsahuje přes itemref sama sebe a je vynechána</translation>
    </message>
    <message>
        <source>itemref names &quot;%1&quot;, which is the id of no element</source>
        <translation>itemref uvádí &quot;%1&quot;, což není id žádného prvku</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no full IRI, and is left out</source>
        <translation>&quot;%1&quot; není úplné IRI a je vynecháno</translation>
    </message>
    <message>
        <source>microdata</source>
        <translation>mikrodata</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no language tag, so its texts have no language</source>
        <translation>&quot;%1&quot; není značka jazyka, takže příslušné texty jsou bez jazyka</translation>
    </message>
    <message>
        <source>%1: the markup repeats its data so often that reading it passes the limit of %2 MiB</source>
        <translation>%1: značkování opakuje svá data tak často, že čtení překročí limit %2 MiB</translation>
    </message>
    <message>
        <source>the file %1 is not executable</source>
        <translation>soubor %1 není spustitelný</translation>
    </message>
    <message>
        <source>write &quot;./%1&quot; for a program beside the settings</source>
        <translation>pro program vedle nastavení napište &quot;./%1&quot;</translation>
    </message>
    <message>
        <source>there is no program %1; give it and each argument as a text of its own</source>
        <translation>program %1 neexistuje; uveďte jej i každý argument jako samostatný text</translation>
    </message>
    <message>
        <source>the program %1 is not installed; install it, or switch this extractor off</source>
        <translation>program %1 není nainstalován; nainstalujte jej, nebo tento extraktor vypněte</translation>
    </message>
    <message>
        <source>this scenario needs the browser, for its engine, an event or a script; an extractor gets only the downloaded page</source>
        <translation>tento scénář potřebuje prohlížeč kvůli svému režimu, události nebo skriptu; extraktor dostane jen staženou stránku</translation>
    </message>
    <message>
        <source>%1 is no language tag, so its texts have none</source>
        <translation>%1 není značka jazyka, takže příslušné texty žádný nemají</translation>
    </message>
    <message>
        <source>no extractor found anything in this document of type %1</source>
        <translation>žádný extraktor v tomto dokumentu typu %1 nic nenašel</translation>
    </message>
    <message>
        <source>asked for RDF alone, the page failed: %1; to stop asking, leave &quot;rdf&quot; out of &quot;from&quot;</source>
        <translation>při žádosti o samotné RDF stránka selhala: %1; nemá-li se o ně žádat, vynechte &quot;rdf&quot; z &quot;from&quot;</translation>
    </message>
    <message>
        <source>in the extractor %1: %2</source>
        <translation>v extraktoru %1: %2</translation>
    </message>
    <message>
        <source>cannot follow %1: give the property&apos;s full IRI, or a well-known prefix as in foaf:knows</source>
        <translation>nelze sledovat %1: uveďte úplné IRI vlastnosti, nebo známý prefix jako ve foaf:knows</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>řádek %1: %2</translation>
    </message>
    <message>
        <source>the page needs more than %1 contexts</source>
        <translation>stránka potřebuje více než %1 kontextů</translation>
    </message>
    <message>
        <source>a text holds half a character, which is replaced by U+FFFD</source>
        <translation>text obsahuje polovinu znaku, která je nahrazena znakem U+FFFD</translation>
    </message>
    <message>
        <source>the page&apos;s JSON-LD grows to more than %1 MB as it is read</source>
        <translation>JSON-LD stránky při čtení naroste na více než %1 MB</translation>
    </message>
    <message>
        <source>block %1 is left out: %2</source>
        <translation>blok %1 je vynechán: %2</translation>
    </message>
    <message>
        <source>block %1: %2</source>
        <translation>blok %1: %2</translation>
    </message>
    <message>
        <source>a document from the web may not read a file</source>
        <translation>dokument z webu nesmí číst soubor</translation>
    </message>
    <message>
        <source>ExifTool saw only a ZIP archive; for Office files it needs the package libarchive-zip-perl</source>
        <translation>ExifTool viděl jen archiv ZIP; pro soubory Office potřebuje balíček libarchive-zip-perl</translation>
    </message>
    <message>
        <source>the settings must have the form {&quot;extractors&quot;: [ … ]}</source>
        <translation>nastavení musí mít tvar {&quot;extractors&quot;: [ … ]}</translation>
    </message>
    <message>
        <source>a list of texts</source>
        <translation>seznam textů</translation>
    </message>
    <message>
        <source>a number above 0, and at most %1</source>
        <translation>číslo větší než 0 a nejvýše %1</translation>
    </message>
    <message>
        <source>each extractor needs a name, as in {&quot;name&quot;: &quot;exiftool&quot;, &quot;enabled&quot;: true}</source>
        <translation>každý extraktor potřebuje název, jako v {&quot;name&quot;: &quot;exiftool&quot;, &quot;enabled&quot;: true}</translation>
    </message>
    <message>
        <source>two extractors are named %1</source>
        <translation>dva extraktory se jmenují %1</translation>
    </message>
    <message>
        <source>an extractor has either a &quot;scenario&quot; or a &quot;program&quot;</source>
        <translation>extraktor má buď &quot;scenario&quot;, nebo &quot;program&quot;</translation>
    </message>
    <message>
        <source>%1 is the name of a shipped extractor; give yours another</source>
        <translation>%1 je název dodávaného extraktoru; dejte svému jiný</translation>
    </message>
    <message>
        <source>%1 is not shipped, and has no &quot;scenario&quot; or &quot;program&quot;</source>
        <translation>%1 není mezi dodávanými a nemá &quot;scenario&quot; ani &quot;program&quot;</translation>
    </message>
    <message>
        <source>the second pass needs a &quot;scenario&quot; and a &quot;url&quot; pattern</source>
        <translation>druhý průchod potřebuje &quot;scenario&quot; a vzor &quot;url&quot;</translation>
    </message>
    <message>
        <source>&quot;address&quot; is only for the second pass</source>
        <translation>&quot;address&quot; je jen pro druhý průchod</translation>
    </message>
    <message>
        <source>%1 is no media type; write it like application/pdf or image/*</source>
        <translation>%1 není typ média; pište jej jako application/pdf nebo image/*</translation>
    </message>
    <message>
        <source>the pattern %1 is wrong: %2</source>
        <translation>vzor %1 je chybný: %2</translation>
    </message>
    <message>
        <source>the &quot;url&quot; pattern has no group for %1</source>
        <translation>vzor &quot;url&quot; nemá skupinu pro %1</translation>
    </message>
    <message>
        <source>&quot;program&quot; names no program</source>
        <translation>&quot;program&quot; neuvádí žádný program</translation>
    </message>
    <message>
        <source>{url} must be a whole argument, so that an address cannot be taken for a command; a script finds it in the variable DOCUMENT_URL</source>
        <translation>{url} musí být celý argument, aby adresa nemohla být pokládána za příkaz; skript ji najde v proměnné DOCUMENT_URL</translation>
    </message>
    <message>
        <source>the settings may have at most %1 MB</source>
        <translation>nastavení smí mít nejvýše %1 MB</translation>
    </message>
    <message>
        <source>the document</source>
        <translation>dokument</translation>
    </message>
    <message>
        <source>it could not be started: %1</source>
        <translation>nepodařilo se jej spustit: %1</translation>
    </message>
    <message>
        <source>it wrote more than %1 MB, which is its &quot;max-output&quot;</source>
        <translation>zapsal více než %1 MB, což je jeho &quot;max-output&quot;</translation>
    </message>
    <message>
        <source>it took more than %1 s, which is its &quot;timeout&quot;</source>
        <translation>běžel déle než %1 s, což je jeho &quot;timeout&quot;</translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation>byl zastaven</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>spadl</translation>
    </message>
    <message>
        <source>it ended with status %1</source>
        <translation>skončil se stavem %1</translation>
    </message>
    <message>
        <source>the document has no absolute address</source>
        <translation>dokument nemá absolutní adresu</translation>
    </message>
    <message>
        <source>it wrote invalid RDF: %1</source>
        <translation>zapsal neplatné RDF: %1</translation>
    </message>
    <message>
        <source>output</source>
        <translation>výstup</translation>
    </message>
    <message>
        <source>%1; it said: %2</source>
        <translation>%1; vypsal: %2</translation>
    </message>
    <message>
        <source>it did not run, since the document is empty or is a page in the browser</source>
        <translation>neběžel, protože dokument je prázdný nebo je to stránka v prohlížeči</translation>
    </message>
    <message>
        <source>a stylesheet may not call %1</source>
        <translation>stylový předpis nesmí volat %1</translation>
    </message>
    <message>
        <source>a stylesheet may not write files</source>
        <translation>stylový předpis nesmí zapisovat soubory</translation>
    </message>
    <message>
        <source>a stylesheet is not loaded from there</source>
        <translation>odtud se stylový předpis nenačítá</translation>
    </message>
    <message>
        <source>a document may use at most %1 stylesheets</source>
        <translation>dokument smí použít nejvýše %1 stylových předpisů</translation>
    </message>
    <message>
        <source>the limit on pages was reached</source>
        <translation>bylo dosaženo limitu stránek</translation>
    </message>
    <message>
        <source>this is not valid RDF; line %1: %2</source>
        <translation>toto není platné RDF; řádek %1: %2</translation>
    </message>
    <message>
        <source>this is not valid RDF: %1</source>
        <translation>toto není platné RDF: %1</translation>
    </message>
    <message>
        <source>the link to RDF &quot;%1&quot; is no address</source>
        <translation>odkaz na RDF &quot;%1&quot; není adresa</translation>
    </message>
    <message>
        <source>it leads to more than %1 further pages</source>
        <translation>vede na více než %1 dalších stránek</translation>
    </message>
    <message>
        <source>the filter %1 takes one of these: %2</source>
        <translation>filtr %1 přijímá jednu z těchto hodnot: %2</translation>
    </message>
    <message>
        <source>the filter domain takes a host&apos;s name, such as example.org</source>
        <translation>filtr domain přijímá název serveru, například example.org</translation>
    </message>
    <message>
        <source>the filter ns takes one whole namespace, such as http://xmlns.com/foaf/0.1/</source>
        <translation>filtr ns přijímá jeden celý jmenný prostor, například http://xmlns.com/foaf/0.1/</translation>
    </message>
    <message>
        <source>there is no filter &quot;%1&quot;; there are type, serialization, ns, domain, timeframe and nbresults</source>
        <translation>filtr &quot;%1&quot; neexistuje; jsou tu type, serialization, ns, domain, timeframe a nbresults</translation>
    </message>
    <message>
        <source>the filter nbresults takes a whole number, or 0 for all</source>
        <translation>filtr nbresults přijímá celé číslo, nebo 0 pro vše</translation>
    </message>
    <message>
        <source>the filter %1 is given twice</source>
        <translation>filtr %1 je uveden dvakrát</translation>
    </message>
    <message>
        <source>a registry&apos;s address must start with http:// or https://</source>
        <translation>adresa registru musí začínat http:// nebo https://</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>zastaveno</translation>
    </message>
    <message>
        <source>the registry %1: %2</source>
        <translation>registr %1: %2</translation>
    </message>
    <message>
        <source>its answer is not that of a registry (%1)</source>
        <translation>jeho odpověď není odpovědí registru (%1)</translation>
    </message>
    <message>
        <source>it refused the ping: %1</source>
        <translation>odmítl ohlášení: %1</translation>
    </message>
    <message>
        <source>its export is only for registered addresses</source>
        <translation>jeho export je jen pro registrované adresy</translation>
    </message>
    <message>
        <source>the address must be a whole one that starts with http:// or https://</source>
        <translation>adresa musí být úplná a začínat http:// nebo https://</translation>
    </message>
    <message>
        <source>an address with a user or a password is not accepted</source>
        <translation>adresa s uživatelem nebo heslem se nepřijímá</translation>
    </message>
    <message>
        <source>it has no &lt;flerror&gt;</source>
        <translation>nemá &lt;flerror&gt;</translation>
    </message>
    <message>
        <source>This is no XML-RPC call: %1</source>
        <translation>Toto není volání XML-RPC: %1</translation>
    </message>
    <message>
        <source>The methods are weblogUpdates.ping and weblogUpdates.extendedPing.</source>
        <translation>Metody jsou weblogUpdates.ping a weblogUpdates.extendedPing.</translation>
    </message>
    <message>
        <source>A ping takes two strings: a title and an address.</source>
        <translation>Ohlášení přijímá dva řetězce: název a adresu.</translation>
    </message>
    <message>
        <source>Only the first %1 links to RDF were followed.</source>
        <translation>Sledováno bylo jen prvních %1 odkazů na RDF.</translation>
    </message>
    <message>
        <source>more than %1 contexts for one ping</source>
        <translation>více než %1 kontextů na jedno ohlášení</translation>
    </message>
    <message>
        <source>it holds no triples</source>
        <translation>neobsahuje žádné trojice</translation>
    </message>
    <message>
        <source>it is %1, and no RDF document</source>
        <translation>je to %1, a ne dokument RDF</translation>
    </message>
    <message>
        <source>Listed: %1</source>
        <translation>Zapsáno: %1</translation>
    </message>
    <message>
        <source>Listed, and unchanged: %1</source>
        <translation>Zapsáno, beze změny: %1</translation>
    </message>
    <message>
        <source>Not reached: %1 (%2)</source>
        <translation>Nedostupné: %1 (%2)</translation>
    </message>
    <message>
        <source>Not listed: %1 (%2)</source>
        <translation>Nezapsáno: %1 (%2)</translation>
    </message>
    <message>
        <source>The request is too large.</source>
        <translation>Požadavek je příliš velký.</translation>
    </message>
    <message>
        <source>The request was not understood.</source>
        <translation>Požadavku nebylo porozuměno.</translation>
    </message>
    <message>
        <source>The registry cannot use its data just now.</source>
        <translation>Registr teď nemůže použít svá data.</translation>
    </message>
    <message>
        <source>The ping is queued, and will be listed if it is RDF.</source>
        <translation>Ohlášení čeká ve frontě a bude zapsáno, pokud jde o RDF.</translation>
    </message>
    <message>
        <source>Too many pings are waiting. Try again later.</source>
        <translation>Čeká příliš mnoho ohlášení. Zkuste to později.</translation>
    </message>
    <message>
        <source>cannot use the registry in %1: %2</source>
        <translation>registr v %1 nelze použít: %2</translation>
    </message>
    <message>
        <source>another server is using it</source>
        <translation>používá jej jiný server</translation>
    </message>
    <message>
        <source>the file is a database of another kind</source>
        <translation>soubor je databáze jiného druhu</translation>
    </message>
    <message>
        <source>Too many requests. Try again in %1 s.</source>
        <translation>Příliš mnoho požadavků. Zkuste to znovu za %1 s.</translation>
    </message>
    <message>
        <source>There are /rest/?url=, /xmlrpc, /export/ and the status page at /.</source>
        <translation>K dispozici je /rest/?url=, /xmlrpc, /export/ a stavová stránka na /.</translation>
    </message>
    <message>
        <source>An XML-RPC call is sent by POST.</source>
        <translation>Volání XML-RPC se posílá metodou POST.</translation>
    </message>
    <message>
        <source>A ping names one address, as /rest/?url=ADDRESS.</source>
        <translation>Ohlášení uvádí jednu adresu, jako /rest/?url=ADRESA.</translation>
    </message>
    <message>
        <source>The export is only for registered addresses.</source>
        <translation>Export je jen pro registrované adresy.</translation>
    </message>
    <message>
        <source>Registry of RDF documents</source>
        <translation>Registr dokumentů RDF</translation>
    </message>
    <message>
        <source>Documents listed: %1. Pings waiting: %2.</source>
        <translation>Zapsaných dokumentů: %1. Čekajících ohlášení: %2.</translation>
    </message>
    <message>
        <source>Address of a changed document</source>
        <translation>Adresa změněného dokumentu</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>Ohlásit</translation>
    </message>
    <message>
        <source>a document type declaration and entities are not accepted</source>
        <translation>deklarace typu dokumentu ani entity se nepřijímají</translation>
    </message>
    <message>
        <source>its root element is not &lt;%1&gt;</source>
        <translation>jeho kořenový prvek není &lt;%1&gt;</translation>
    </message>
    <message>
        <source>its elements are nested too deeply</source>
        <translation>jeho prvky jsou vnořeny příliš hluboko</translation>
    </message>
    <message>
        <source>it is not well-formed XML: %1</source>
        <translation>není to správně utvořené XML: %1</translation>
    </message>
    <message>
        <source>the browser was led to a document of type %1; read such a one by its address, or with the static engine</source>
        <translation>prohlížeč byl zaveden k dokumentu typu %1; takový čtěte podle jeho adresy, nebo ve statickém režimu</translation>
    </message>
    <message>
        <source>the extractor %1 is switched off in your settings</source>
        <translation>extraktor %1 je ve vašem nastavení vypnutý</translation>
    </message>
    <message>
        <source>an extractor has no session of its own, so it cannot call inline</source>
        <translation>extraktor nemá vlastní relaci, a tak nemůže volat s inline</translation>
    </message>
    <message>
        <source>“:%1” is not a known pseudo-class; write a name with a prefix as prefix|%1</source>
        <translation>„:%1“ není známá pseudotřída; jméno s prefixem pište jako prefix|%1</translation>
    </message>
    <message>
        <source>a &quot;jsonpath&quot; selector finds nothing here, since neither the document nor the text that it is applied to is JSON</source>
        <translation>selektor &quot;jsonpath&quot; zde nic nenajde, protože dokument ani text, na který se používá, není JSON</translation>
    </message>
    <message>
        <source>a JSONPath takes too long on this document</source>
        <translation>JSONPath trvá na tomto dokumentu příliš dlouho</translation>
    </message>
    <message>
        <source>“=~” is not JSONPath; write search(@.name, &apos;pattern&apos;)</source>
        <translation>„=~“ není JSONPath; napište search(@.name, &apos;vzor&apos;)</translation>
    </message>
    <message>
        <source>“%1” is not expected there; compare with ==</source>
        <translation>„%1“ se tam nečeká; porovnávejte pomocí ==</translation>
    </message>
    <message>
        <source>“%1” is not expected there; write a text in quotes, and an unusual name as [&apos;name&apos;]</source>
        <translation>„%1“ se tam nečeká; text pište do uvozovek a neobvyklé jméno jako [&apos;jméno&apos;]</translation>
    </message>
    <message>
        <source>“%1” is no index</source>
        <translation>„%1“ není index</translation>
    </message>
    <message>
        <source>a value is no test; compare it with another</source>
        <translation>hodnota není test; porovnejte ji s jinou</translation>
    </message>
    <message>
        <source>a path that may find several values is used as one; put it in value() or count(), or filter it</source>
        <translation>cesta, která může najít více hodnot, je použita jako jedna; vložte ji do value() nebo count(), nebo ji filtrujte</translation>
    </message>
    <message>
        <source>a test is used as a value</source>
        <translation>test je použit jako hodnota</translation>
    </message>
    <message>
        <source>“%1” is none of the functions length, count, value, match and search</source>
        <translation>„%1“ není žádná z funkcí length, count, value, match a search</translation>
    </message>
    <message>
        <source>%1() takes a path</source>
        <translation>%1() přijímá cestu</translation>
    </message>
    <message>
        <source>it looks like JSONPath, which needs &quot;type&quot;: &quot;jsonpath&quot;</source>
        <translation>vypadá to jako JSONPath, který potřebuje &quot;type&quot;: &quot;jsonpath&quot;</translation>
    </message>
    <message>
        <source>The prefix “%1” is neither known nor declared.</source>
        <translation>Prefix „%1“ není známý ani deklarovaný.</translation>
    </message>
    <message>
        <source>This holds several values. Pick one of them.</source>
        <translation>Toto obsahuje více hodnot. Vyberte jednu z nich.</translation>
    </message>
    <message>
        <source>All of its list</source>
        <translation>Celý jeho seznam</translation>
    </message>
    <message>
        <source>With no tick, all extractors run, your own too.</source>
        <translation>Není-li nic zaškrtnuto, běží všechny extraktory, i vaše vlastní.</translation>
    </message>
    <message>
        <source>RDF document</source>
        <translation>Dokument RDF</translation>
    </message>
    <message>
        <source>Linked RDF</source>
        <translation>Odkazované RDF</translation>
    </message>
    <message>
        <source>Microdata</source>
        <translation>Mikrodata</translation>
    </message>
    <message>
        <source>Page metadata</source>
        <translation>Metadata stránky</translation>
    </message>
    <message>
        <source>RSS or Atom</source>
        <translation>RSS nebo Atom</translation>
    </message>
    <message>
        <source>GRDDL, by xsltproc</source>
        <translation>GRDDL, pomocí xsltproc</translation>
    </message>
    <message>
        <source>Tags in files, by ExifTool</source>
        <translation>Značky v souborech, pomocí ExifToolu</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>nečitelné</translation>
    </message>
    <message numerus="yes">
        <source>links to %n RDF document(s)</source>
        <translation>
            <numerusform>odkaz na %n dokument RDF</numerusform>
            <numerusform>odkazy na %n dokumenty RDF</numerusform>
            <numerusform>odkazy na %n dokumentů RDF</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>only a run requests this</source>
        <translation>o toto žádá až běh</translation>
    </message>
    <message>
        <source>… and %L1 more</source>
        <translation>… a dalších: %L1</translation>
    </message>
    <message>
        <source>its key</source>
        <translation>jeho klíč</translation>
    </message>
    <message>
        <source>all data</source>
        <translation>všechna data</translation>
    </message>
    <message>
        <source>the registry lists nothing</source>
        <translation>registr nic neuvádí</translation>
    </message>
    <message>
        <source>Announce the result to this registry, once it is written.</source>
        <translation>Po zapsání ohlásit výsledek tomuto registru.</translation>
    </message>
    <message>
        <source>The address to announce (default the scenario&apos;s base).</source>
        <translation>Adresa, která se ohlásí (výchozí je základ scénáře).</translation>
    </message>
    <message>
        <source>Harvest the documents that this registry lists.</source>
        <translation>Sebrat dokumenty, které uvádí tento registr.</translation>
    </message>
    <message>
        <source>a harvest has no base to name its graph, so a store needs --graph IRI</source>
        <translation>sběr nemá základ, který by pojmenoval jeho graf, takže úložiště potřebuje --graph IRI</translation>
    </message>
    <message>
        <source>a harvest has no base to announce, so --ping needs --published-at URL</source>
        <translation>sběr nemá základ, který by ohlásil, takže --ping potřebuje --published-at URL</translation>
    </message>
    <message>
        <source>--offline requests nothing, so it cannot read a registry</source>
        <translation>--offline o nic nežádá, a tak nemůže číst registr</translation>
    </message>
    <message>
        <source>there is nothing to harvest: name addresses or files, or a --registry</source>
        <translation>není co sbírat: uveďte adresy nebo soubory, nebo --registry</translation>
    </message>
    <message>
        <source>--%1 takes an http or https address</source>
        <translation>--%1 přijímá adresu http nebo https</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a file nor an address such as https://example.org/</source>
        <translation>&quot;%1&quot; není soubor ani adresa jako https://example.org/</translation>
    </message>
    <message>
        <source>The property to follow (default rdfs:seeAlso and owl:sameAs). May be repeated.</source>
        <translation>Vlastnost, která se sleduje (výchozí rdfs:seeAlso a owl:sameAs). Lze opakovat.</translation>
    </message>
    <message>
        <source>Take the extractors from this file, and not from your settings.</source>
        <translation>Vzít extraktory z tohoto souboru, a ne z vašeho nastavení.</translation>
    </message>
    <message>
        <source>the result is written, but %1 is not announced: %2</source>
        <translation>výsledek je zapsán, ale %1 není ohlášeno: %2</translation>
    </message>
    <message>
        <source>Give the export only to this address or CIDR block. May be repeated.</source>
        <translation>Dávat export jen této adrese nebo bloku CIDR. Lze opakovat.</translation>
    </message>
    <message>
        <source>--listen takes an IP address without a port, not &quot;%1&quot;</source>
        <translation>--listen přijímá adresu IP bez portu, ne &quot;%1&quot;</translation>
    </message>
    <message>
        <source>--export-to takes an IP address or a block such as 192.0.2.0/24, not &quot;%1&quot;</source>
        <translation>--export-to přijímá adresu IP nebo blok jako 192.0.2.0/24, ne &quot;%1&quot;</translation>
    </message>
    <message>
        <source>an argument belongs to no option</source>
        <translation>argument nepatří k žádné volbě</translation>
    </message>
    <message>
        <source>cannot listen at %1: %2</source>
        <translation>nelze naslouchat na %1: %2</translation>
    </message>
    <message>
        <source>Listening at %1</source>
        <translation>Naslouchá se na %1</translation>
    </message>
    <message>
        <source>only CONSTRUCT and DESCRIBE give RDF; use --format csv, tsv or json</source>
        <translation>RDF dávají jen CONSTRUCT a DESCRIBE; použijte --format csv, tsv nebo json</translation>
    </message>
    <message>
        <source>The query.</source>
        <translation>Dotaz.</translation>
    </message>
    <message>
        <source>Read the query from this file.</source>
        <translation>Přečíst dotaz z tohoto souboru.</translation>
    </message>
    <message>
        <source>give only one query</source>
        <translation>uveďte jen jeden dotaz</translation>
    </message>
    <message>
        <source>the query is missing: give it first, or with --query TEXT or --query-file FILE</source>
        <translation>chybí dotaz: uveďte jej jako první, nebo pomocí --query TEXT či --query-file SOUBOR</translation>
    </message>
    <message>
        <source>there is nothing to query: name addresses or files after the query</source>
        <translation>není se na co ptát: za dotazem uveďte adresy nebo soubory</translation>
    </message>
    <message>
        <source>the queue is damaged; run the crawl again</source>
        <translation>fronta je poškozená; spusťte procházení znovu</translation>
    </message>
    <message>
        <source>the run that this worker had joined is gone</source>
        <translation>běh, ke kterému se tento pracovník připojil, zanikl</translation>
    </message>
    <message>
        <source>its form is gone</source>
        <translation>její formulář zmizel</translation>
    </message>
    <message>
        <source>a page that may log in cannot be read again: %1</source>
        <translation>stránku, která možná přihlašuje, nelze znovu načíst: %1</translation>
    </message>
    <message>
        <source>there is none</source>
        <translation>žádný tam není</translation>
    </message>
    <message>
        <source>the state&apos;s address is not of the form postgresql://USER@HOST:PORT/DATABASE#NAME. A name has letters, digits, -, _ and dots; a password belongs in PGPASSWORD or ~/.pgpass</source>
        <translation>adresa stavu nemá tvar postgresql://UŽIVATEL@SERVER:PORT/DATABÁZE#NÁZEV. Název obsahuje písmena, číslice, -, _ a tečky; heslo patří do PGPASSWORD nebo ~/.pgpass</translation>
    </message>
    <message>
        <source>it needs PostgreSQL 14 or later</source>
        <translation>vyžaduje PostgreSQL 14 nebo novější</translation>
    </message>
    <message>
        <source>waiting for the state in %1: %2</source>
        <translation>čeká se na stav v %1: %2</translation>
    </message>
    <message>
        <source>it is damaged; drop its schema to crawl afresh</source>
        <translation>je poškozený; odstraňte jeho schéma a procházejte od začátku</translation>
    </message>
    <message>
        <source>its schema holds the tables of another program; name another after a #</source>
        <translation>jeho schéma obsahuje tabulky jiného programu; uveďte za # jiné</translation>
    </message>
    <message>
        <source>another run has taken it over</source>
        <translation>převzal ho jiný běh</translation>
    </message>
    <message>
        <source>Try %1 --help.</source>
        <translation>Zkuste %1 --help.</translation>
    </message>
    <message>
        <source>name one state, with --state</source>
        <translation>uveďte jeden stav, volbou --state</translation>
    </message>
    <message>
        <source>Keep pages and results in this folder, to resume an interrupted run and to fetch only what changed. With postgresql://HOST/DATABASE, workers can join the run.</source>
        <translation>Uchovávat stránky a výsledky v této složce, aby šlo navázat na přerušený běh a stahovat jen změny. S postgresql://SERVER/DATABÁZE se k běhu mohou připojit pracovníci.</translation>
    </message>
    <message>
        <source>--state takes a folder, or an address that starts with postgresql://</source>
        <translation>--state přijímá složku, nebo adresu začínající postgresql://</translation>
    </message>
    <message>
        <source>Scenario: %1, since %2</source>
        <translation>Scénář: %1, od %2</translation>
    </message>
    <message>
        <source>Visits: %1 made (%2 a second), %3 waiting, %4 with errors</source>
        <translation>Návštěvy: hotovo %1 (%2 za sekundu), čeká %3, s chybami %4</translation>
    </message>
    <message>
        <source>Triples, with repeats: %1</source>
        <translation>Trojice, včetně opakování: %1</translation>
    </message>
    <message>
        <source>Leader %1: %2 made</source>
        <translation>Vedoucí %1: hotovo %2</translation>
    </message>
    <message>
        <source>Worker %1: %2 made</source>
        <translation>Pracovník %1: hotovo %2</translation>
    </message>
    <message>
        <source>%1 leased</source>
        <translation>převzato %1</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>odešel</translation>
    </message>
    <message>
        <source>Run %1 is under way.</source>
        <translation>Běh %1 probíhá.</translation>
    </message>
    <message>
        <source>Run %1 was interrupted; the same command resumes it.</source>
        <translation>Běh %1 byl přerušen; stejný příkaz na něj naváže.</translation>
    </message>
    <message>
        <source>Run %1 is over.</source>
        <translation>Běh %1 skončil.</translation>
    </message>
    <message>
        <source>No run has begun.</source>
        <translation>Žádný běh nezačal.</translation>
    </message>
    <message>
        <source>Pages: %1 of this run, %2 stored</source>
        <translation>Stránky: z tohoto běhu %1, uloženo %2</translation>
    </message>
    <message>
        <source>A folder, or postgresql://HOST/DATABASE.</source>
        <translation>Složka, nebo postgresql://SERVER/DATABÁZE.</translation>
    </message>
    <message>
        <source>Write it as JSON.</source>
        <translation>Vypsat jako JSON.</translation>
    </message>
    <message>
        <source>The run&apos;s state, as postgresql://HOST/DATABASE.</source>
        <translation>Stav běhu, jako postgresql://SERVER/DATABÁZE.</translation>
    </message>
    <message>
        <source>Join each run that comes, until stopped.</source>
        <translation>Připojit se ke každému dalšímu běhu, až do zastavení.</translation>
    </message>
    <message>
        <source>workers need a state in PostgreSQL, as in --state postgresql://HOST/DATABASE</source>
        <translation>pracovníci potřebují stav v PostgreSQL, například --state postgresql://SERVER/DATABÁZE</translation>
    </message>
    <message>
        <source>the run goes through a proxy, so this worker needs --proxy or --proxy-list too</source>
        <translation>běh jde přes proxy, takže i tento pracovník potřebuje --proxy nebo --proxy-list</translation>
    </message>
    <message>
        <source>the run decides these, so they are ignored: %1</source>
        <translation>o těchto volbách rozhoduje běh, a proto se ignorují: %1</translation>
    </message>
    <message>
        <source>There is no run to join.</source>
        <translation>Není žádný běh, ke kterému se připojit.</translation>
    </message>
    <message>
        <source>the answer states different lengths (Content-Length)</source>
        <translation>odpověď uvádí různé délky (Content-Length)</translation>
    </message>
    <message>
        <source>it answers with a log-in page</source>
        <translation>odpovídá přihlašovací stránkou</translation>
    </message>
    <message>
        <source>it answers with a web page</source>
        <translation>odpovídá webovou stránkou</translation>
    </message>
    <message>
        <source>%1 stands under another caption, %2</source>
        <translation>%1 stojí pod jiným popiskem, %2</translation>
    </message>
    <message>
        <source>the scenario %1</source>
        <translation>scénář %1</translation>
    </message>
    <message>
        <source>the scenario&apos;s ontology %1</source>
        <translation>ontologie scénáře %1</translation>
    </message>
    <message>
        <source>the scenario&apos;s address %1</source>
        <translation>adresa ve scénáři %1</translation>
    </message>
    <message>
        <source>the source %1</source>
        <translation>zdroj %1</translation>
    </message>
    <message>
        <source>the extractors&apos; file %1</source>
        <translation>soubor extraktorů %1</translation>
    </message>
    <message>
        <source>the state&apos;s %1</source>
        <translation>soubor stavu %1</translation>
    </message>
    <message>
        <source>%1 and %2 name the same file</source>
        <translation>%1 a %2 jsou tentýž soubor</translation>
    </message>
    <message>
        <source>the partial result %1</source>
        <translation>částečný výsledek %1</translation>
    </message>
    <message>
        <source>the output %1</source>
        <translation>výstup %1</translation>
    </message>
    <message>
        <source>“%1” cannot stand here</source>
        <translation>„%1“ zde nemůže stát</translation>
    </message>
    <message>
        <source>“%1” has no namespace</source>
        <translation>„%1“ nemá jmenný prostor</translation>
    </message>
    <message>
        <source>a property has both a text and a node</source>
        <translation>vlastnost má zároveň text i uzel</translation>
    </message>
    <message>
        <source>“%1” is no XML name</source>
        <translation>„%1“ není jméno podle XML</translation>
    </message>
    <message>
        <source>a property has more than one node</source>
        <translation>vlastnost má více než jeden uzel</translation>
    </message>
    <message>
        <source>the rdf:ID “%1” is given twice</source>
        <translation>rdf:ID „%1“ je uvedeno dvakrát</translation>
    </message>
    <message>
        <source>The query was stopped.</source>
        <translation>Dotaz byl zastaven.</translation>
    </message>
    <message>
        <source>The function “%1” is not known.</source>
        <translation>Funkce „%1“ není známa.</translation>
    </message>
    <message>
        <source>“%1” does not take these arguments.</source>
        <translation>„%1“ tyto argumenty nepřijímá.</translation>
    </message>
    <message>
        <source>The pattern “%1” or its flags are wrong.</source>
        <translation>Vzor „%1“ nebo jeho příznaky jsou chybné.</translation>
    </message>
    <message>
        <source>%1 may stand only in SELECT, HAVING and ORDER BY, and in no other aggregate.</source>
        <translation>%1 smí stát jen v SELECT, HAVING a ORDER BY, a ne v jiné agregaci.</translation>
    </message>
    <message numerus="yes">
        <source>A number has more than %Ln digit(s).</source>
        <translation>
            <numerusform>Číslo má více než %Ln číslici.</numerusform>
            <numerusform>Číslo má více než %Ln číslice.</numerusform>
            <numerusform>Číslo má více než %Ln číslic.</numerusform>
        </translation>
    </message>
    <message>
        <source>?%1 has a value already, so AS needs another name.</source>
        <translation>?%1 už má hodnotu, takže AS potřebuje jiné jméno.</translation>
    </message>
    <message>
        <source>The query is nested too deeply.</source>
        <translation>Dotaz je vnořen příliš hluboko.</translation>
    </message>
    <message>
        <source>%1 stands in two patterns. Use a variable.</source>
        <translation>%1 stojí ve dvou vzorech. Použijte proměnnou.</translation>
    </message>
    <message numerus="yes">
        <source>A query may have %Ln pattern(s) at most.</source>
        <translation>
            <numerusform>Dotaz smí mít nejvýše %Ln vzor.</numerusform>
            <numerusform>Dotaz smí mít nejvýše %Ln vzory.</numerusform>
            <numerusform>Dotaz smí mít nejvýše %Ln vzorů.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is no escape. Write a backslash as two.</source>
        <translation>„%1“ není řídicí sekvence. Zpětné lomítko pište dvakrát.</translation>
    </message>
    <message>
        <source>more than %1 pages lead one to the next, so the list may be endless (--max-chain)</source>
        <translation>více než %1 stránek vede jedna na druhou, takže seznam je možná nekonečný (--max-chain)</translation>
    </message>
    <message>
        <source>this next page is redirected to %1, which was read already</source>
        <translation>tato další stránka je přesměrována na %1, která už byla přečtena</translation>
    </message>
    <message>
        <source>this is a web page, and its address promises %1</source>
        <translation>toto je webová stránka, ale její adresa slibuje %1</translation>
    </message>
    <message>
        <source>&quot;total&quot; gave no number here, so a list that ends early may go unnoticed</source>
        <translation>„total“ zde nedal žádné číslo, takže předčasný konec seznamu může uniknout pozornosti</translation>
    </message>
    <message>
        <source>the list ends after %1 of the %2 rows that the site states</source>
        <translation>seznam končí po %1 z %2 řádků, které web uvádí</translation>
    </message>
    <message>
        <source>the store is NOT updated</source>
        <translation>úložiště NENÍ aktualizováno</translation>
    </message>
    <message>
        <source>no patch is written</source>
        <translation>soubor změn se nezapíše</translation>
    </message>
    <message>
        <source>pages were left out, so %1</source>
        <translation>některé stránky byly vynechány, takže %1</translation>
    </message>
    <message>
        <source>the run is partial (%1), so %2</source>
        <translation>běh je neúplný (%1), takže %2</translation>
    </message>
    <message>
        <source>%1; --allow-partial, or a switch in the editor&apos;s Run, publishes it</source>
        <translation>%1; zveřejní ho --allow-partial nebo přepínač v okně Spustit v editoru</translation>
    </message>
    <message>
        <source>no data was found, so nothing is written; --allow-partial, or a switch in the editor&apos;s Run, publishes an empty result</source>
        <translation>nebyla nalezena žádná data, takže se nic nezapíše; prázdný výsledek zveřejní --allow-partial nebo přepínač v okně Spustit v editoru</translation>
    </message>
    <message>
        <source>this page keeps the triples that it gave on %1</source>
        <translation>této stránce zůstávají trojice, které dala %1</translation>
    </message>
    <message>
        <source>this page keeps the triples that it gave in an earlier run</source>
        <translation>této stránce zůstávají trojice, které dala v dřívějším běhu</translation>
    </message>
    <message>
        <source>pages or steps failed</source>
        <translation>selhaly stránky nebo kroky</translation>
    </message>
    <message>
        <source>a list has a gap</source>
        <translation>v seznamu je mezera</translation>
    </message>
    <message>
        <source>most of a template&apos;s pages are dead links or wrong</source>
        <translation>většina stránek šablony jsou mrtvé odkazy nebo nesprávné stránky</translation>
    </message>
    <message>
        <source>a step finds far less than in the last run</source>
        <translation>krok nachází mnohem méně než v minulém běhu</translation>
    </message>
    <message>
        <source>most of a template&apos;s pages newly differ from a fingerprint</source>
        <translation>většina stránek šablony se nově liší od otisku</translation>
    </message>
    <message>
        <source>this page is blank, and gave data in the last run</source>
        <translation>tato stránka je prázdná, ale v minulém běhu dala data</translation>
    </message>
    <message>
        <source>this is a web page, and its address gave data in the last run</source>
        <translation>toto je webová stránka, ale její adresa dala v minulém běhu data</translation>
    </message>
    <message>
        <source>this page newly asks for a password</source>
        <translation>tato stránka nově žádá heslo</translation>
    </message>
    <message>
        <source>this page is not built like those of the last run; if the site is redesigned, --allow-partial accepts that</source>
        <translation>tato stránka není postavena jako ty z minulého běhu; pokud má web novou podobu, přijme ji --allow-partial</translation>
    </message>
    <message>
        <source>this next page is blank</source>
        <translation>tato další stránka je prázdná</translation>
    </message>
    <message>
        <source>this is a log-in form; has the session expired, or is the password wrong?</source>
        <translation>toto je přihlašovací formulář; nevypršela relace nebo není heslo chybné?</translation>
    </message>
    <message>
        <source>several addresses lead to this one page, which is unlike the template&apos;s others</source>
        <translation>na tuto jedinou stránku vede několik adres a nepodobá se ostatním stránkám šablony</translation>
    </message>
    <message>
        <source>the steps find nothing on this page, and it is not built like the template&apos;s others</source>
        <translation>kroky na této stránce nic nenacházejí a není postavena jako ostatní stránky šablony</translation>
    </message>
    <message>
        <source>several records&apos; pages say the same, and are not built like the template&apos;s others</source>
        <translation>stránky několika záznamů říkají totéž a nejsou postaveny jako ostatní stránky šablony</translation>
    </message>
    <message>
        <source>this address gave a wrong page</source>
        <translation>tato adresa dala nesprávnou stránku</translation>
    </message>
    <message>
        <source>the state holds the graph of a scenario with the base %1, and this one has %2; give each scenario a state of its own</source>
        <translation>stav obsahuje graf scénáře se základem %1, ale tento má %2; dejte každému scénáři vlastní stav</translation>
    </message>
    <message>
        <source>Stated total</source>
        <translation>Uvedený počet</translation>
    </message>
    <message>
        <source>Reads how many rows the site says there are. With fewer, the run is partial.</source>
        <translation>Přečte, kolik řádků web uvádí. Je-li jich méně, běh je neúplný.</translation>
    </message>
    <message>
        <source>Replace an earlier result even with a partial or empty one.</source>
        <translation>Nahradit dřívější výsledek i neúplným nebo prázdným.</translation>
    </message>
    <message>
        <source>this page breaks off before the footer that it had in the last run</source>
        <translation>tato stránka končí před patičkou, kterou v minulém běhu měla</translation>
    </message>
    <message>
        <source>the next run would harvest %1 and the rest of the folder %2; write it elsewhere</source>
        <translation>příští běh by sebral %1 spolu se zbytkem složky %2; zapište ho jinam</translation>
    </message>
    <message>
        <source>the log-in is answered with its own form again; is the password wrong?</source>
        <translation>odpovědí na přihlášení je znovu jeho formulář; není heslo chybné?</translation>
    </message>
    <message>
        <source>%1; the request has %2 bytes of cookies, which may be too many</source>
        <translation>%1; požadavek nese cookies o velikosti %2 B, což může být příliš</translation>
    </message>
    <message>
        <source>the workbook asks to be calculated, and the cell %1 of the sheet &quot;%2&quot; now has another result than the saved one (such cells: %3)</source>
        <translation>sešit žádá o přepočet a buňka %1 listu „%2“ má teď jiný výsledek, než jaký je uložen (takových buněk: %3)</translation>
    </message>
    <message>
        <source>Gnumeric could not calculate the address of the link in the cell %1 of the sheet &quot;%2&quot; (such cells: %3)</source>
        <translation>Gnumeric nedokázal vypočítat adresu odkazu v buňce %1 listu „%2“ (takových buněk: %3)</translation>
    </message>
    <message>
        <source>row %2 of the sheet &quot;%1&quot; is taken for the header, and the rows above it for notes, which are not read</source>
        <translation>řádek %2 listu „%1“ se považuje za záhlaví a řádky nad ním za poznámky, které se nečtou</translation>
    </message>
    <message>
        <source>the cell %1 of the sheet &quot;%2&quot; holds the error %3, and so no value</source>
        <translation>buňka %1 listu „%2“ obsahuje chybu %3, a tedy žádnou hodnotu</translation>
    </message>
    <message>
        <source>%1 (such cells: %2)</source>
        <translation>%1 (takových buněk: %2)</translation>
    </message>
    <message>
        <source>it is damaged, or is not XLSX, XLS or ODS</source>
        <translation>je poškozený, nebo není ve formátu XLSX, XLS ani ODS</translation>
    </message>
    <message>
        <source>its part %1 is missing or damaged</source>
        <translation>jeho část %1 chybí nebo je poškozená</translation>
    </message>
    <message>
        <source>it is protected by a password; save a copy without one</source>
        <translation>je chráněn heslem; uložte kopii bez hesla</translation>
    </message>
    <message>
        <source>it is in Excel&apos;s binary format XLSB; save it as XLSX</source>
        <translation>je v binárním formátu Excelu XLSB; uložte ho jako XLSX</translation>
    </message>
    <message>
        <source>a match has only hidden text, which &quot;content&quot;: &quot;all&quot; would read</source>
        <translation>nalezený prvek má jen skrytý text, který by přečetlo &quot;content&quot;: &quot;all&quot;</translation>
    </message>
    <message>
        <source>the page shows its digits as two numbers; select one of them, or leave the other out with &quot;except&quot;</source>
        <translation>stránka jeho číslice ukazuje jako dvě čísla; vyberte jedno z nich, nebo druhé vynechte pomocí &quot;except&quot;</translation>
    </message>
    <message>
        <source>a table&apos;s header seems to go on in the row &quot;%1&quot;, which is read as data; if it is none, leave it out of the rows&apos; selector</source>
        <translation>záhlaví tabulky zřejmě pokračuje v řádku „%1“, který se čte jako data; pokud daty není, vynechte ho ze selektoru řádků</translation>
    </message>
    <message>
        <source>it counts thousands or millions; &quot;exec&quot; can multiply it out</source>
        <translation>udává tisíce nebo miliony; vynásobit ho může &quot;exec&quot;</translation>
    </message>
    <message>
        <source>if these are the marks of another locale, name that in &quot;locale&quot;</source>
        <translation>jde-li o oddělovače jiného národního prostředí, uveďte ho v &quot;locale&quot;</translation>
    </message>
    <message>
        <source>brackets make only an amount of money negative; a &quot;regexp&quot; can say what they mean here</source>
        <translation>závorky znamenají zápornou hodnotu jen u peněžní částky; co znamenají zde, může určit &quot;regexp&quot;</translation>
    </message>
    <message>
        <source>a Hijri date differs by a day from place to place; the locale ar-SA reads it by the Umm al-Qura calendar</source>
        <translation>datum podle hidžry se místo od místa liší o den; národní prostředí ar-SA ho čte podle kalendáře Umm al-Kurá</translation>
    </message>
    <message>
        <source>the date format &quot;%1&quot; needs m for the minutes and s for the seconds, in that case</source>
        <translation>formát data „%1“ potřebuje m pro minuty a s pro sekundy, a to malými písmeny</translation>
    </message>
    <message>
        <source>a year of two digits may be of any century; the function parseDate reads it by a format such as dd/MM/yy</source>
        <translation>dvouciferný rok může patřit do kteréhokoli století; funkce parseDate ho přečte podle formátu, například dd/MM/yy</translation>
    </message>
    <message>
        <source>the day or the month may come first; name a region in &quot;locale&quot;, such as en-GB or en-US, or give the function parseDate a format</source>
        <translation>první může být den i měsíc; uveďte v &quot;locale&quot; oblast, například en-GB nebo en-US, nebo zadejte formát funkci parseDate</translation>
    </message>
    <message>
        <source>the months and years of its calendar lie across two Gregorian ones</source>
        <translation>měsíce a roky jeho kalendáře zasahují do dvou gregoriánských</translation>
    </message>
    <message>
        <source>its weekday is not that of its date</source>
        <translation>den v týdnu neodpovídá datu</translation>
    </message>
    <message>
        <source>several time zones have this name; name a region in &quot;locale&quot;, as in en-IN</source>
        <translation>tento název má více časových pásem; uveďte v &quot;locale&quot; oblast, například en-IN</translation>
    </message>
    <message>
        <source>the zone&apos;s name does not tell whether this is summer time; an offset would</source>
        <translation>z názvu pásma není poznat, zda jde o letní čas; určil by to posun</translation>
    </message>
    <message>
        <source>A part of the text is folded away. Which to read?</source>
        <translation>Část textu je sbalená. Co se má číst?</translation>
    </message>
    <message>
        <source>The whole text, with: %1</source>
        <translation>Celý text, včetně: %1</translation>
    </message>
    <message>
        <source>Only what is shown</source>
        <translation>Jen to, co je vidět</translation>
    </message>
    <message>
        <source>The text that is shown, all text with its hidden parts, one value for each line, or the markup.</source>
        <translation>Zobrazený text, celý text i se skrytými částmi, jedna hodnota pro každý řádek, nebo kód HTML.</translation>
    </message>
    <message>
        <source>row %2 of the sheet &quot;%1&quot; is taken for the header, though it looks like a record</source>
        <translation>řádek %2 listu „%1“ se považuje za záhlaví, ačkoli vypadá jako záznam</translation>
    </message>
    <message>
        <source>%1 is not one address; &quot;split&quot; or &quot;regexp&quot; can take out those that it holds</source>
        <translation>%1 není jedna adresa; adresy, které obsahuje, z něj vybere &quot;split&quot; nebo &quot;regexp&quot;</translation>
    </message>
    <message>
        <source>its mark may be a decimal one or one of thousands; if the page&apos;s &quot;locale&quot; does not settle that, &quot;regexp&quot; and &quot;replace&quot; can write the number plainly</source>
        <translation>jeho oddělovač může být desetinný i tisícový; pokud to nerozhodne &quot;locale&quot; stránky, lze číslo přepsat pomocí &quot;regexp&quot; a &quot;replace&quot;</translation>
    </message>
    <message>
        <source>it has a time; use xsd:dateTime, or take the date with a &quot;regexp&quot;</source>
        <translation>obsahuje čas; použijte xsd:dateTime, nebo datum vyberte pomocí &quot;regexp&quot;</translation>
    </message>
    <message>
        <source>it may be a span of two years</source>
        <translation>může jít o rozmezí dvou let</translation>
    </message>
    <message>
        <source>the Nepali calendar cannot be read</source>
        <translation>nepálský kalendář nelze přečíst</translation>
    </message>
    <message>
        <source>only %1 and %2 addresses can be loaded</source>
        <translation>načíst lze jen adresy %1 a %2</translation>
    </message>
    <message>
        <source>its XML is cut off or malformed: %1</source>
        <translation>jeho XML je useknuté nebo chybné: %1</translation>
    </message>
    <message>
        <source>a harvest cannot take %1; it knows %2</source>
        <translation>sběr nemůže brát %1; zná %2</translation>
    </message>
    <message>
        <source>it redirects more than %1 times</source>
        <translation>přesměrovává více než %1krát</translation>
    </message>
    <message>
        <source>a scenario</source>
        <translation>scénář</translation>
    </message>
    <message>
        <source>--%1 is not for %2, but for %3</source>
        <translation>--%1 není pro %2, ale pro %3</translation>
    </message>
    <message>
        <source>--%1 needs --%2</source>
        <translation>--%1 vyžaduje --%2</translation>
    </message>
    <message>
        <source>Exit status: 0 complete; 1 something failed, and if the run is partial, nothing is replaced; 2 wrong arguments or scenario; 3 the start page or the destination failed, or no data was found.</source>
        <translation>Návratový kód: 0 hotovo; 1 něco selhalo, a je-li běh neúplný, nic se nenahradí; 2 chybné argumenty nebo scénář; 3 selhala počáteční stránka nebo cíl, nebo se nenašla žádná data.</translation>
    </message>
    <message>
        <source>Run a SOWL scenario, and write the RDF that it makes of the pages.</source>
        <translation>Spustit scénář SOWL a zapsat RDF, které ze stránek vytvoří.</translation>
    </message>
    <message>
        <source>Exit status: 0 no errors; 2 wrong arguments or scenario.</source>
        <translation>Návratový kód: 0 bez chyb; 2 chybné argumenty nebo scénář.</translation>
    </message>
    <message>
        <source>Write the RDF that addresses or files hold or point to, with no scenario.</source>
        <translation>Zapsat RDF, které adresy nebo soubory obsahují nebo na které odkazují, bez scénáře.</translation>
    </message>
    <message>
        <source>A SOURCE is an address, a file or a folder. @FILE lists them.</source>
        <translation>SOURCE je adresa, soubor nebo složka. @FILE je jejich seznam.</translation>
    </message>
    <message>
        <source>Harvest addresses or files, and answer a SPARQL query about them.</source>
        <translation>Sebrat data z adres nebo souborů a odpovědět na dotaz SPARQL o nich.</translation>
    </message>
    <message>
        <source>Exit status: 0 complete; 1 some sources failed, and the answer is about the rest; 2 wrong arguments or query; 3 there is no answer.</source>
        <translation>Návratový kód: 0 hotovo; 1 některé zdroje selhaly a odpověď se týká ostatních; 2 chybné argumenty nebo dotaz; 3 odpověď není.</translation>
    </message>
    <message>
        <source>Join a run whose state is in PostgreSQL, and make visits for it.</source>
        <translation>Připojit se k běhu, který má stav v PostgreSQL, a vyřizovat pro něj návštěvy.</translation>
    </message>
    <message>
        <source>It gets the scenario, the pace and the limits from that run, but no variables and no passwords.

Exit status: 0 the run is over, or none came; 2 wrong arguments; 3 it cannot take part.</source>
        <translation>Od běhu dostane scénář, tempo a limity, ale žádné proměnné ani hesla.

Návratový kód: 0 běh skončil, nebo žádný nezačal; 2 chybné argumenty; 3 nemůže se zúčastnit.</translation>
    </message>
    <message>
        <source>Show how far the present or last run of a state is.</source>
        <translation>Ukázat, jak daleko je současný nebo poslední běh daného stavu.</translation>
    </message>
    <message>
        <source>Exit status: 0 shown; 2 wrong arguments; 3 the state cannot be read.</source>
        <translation>Návratový kód: 0 zobrazeno; 2 chybné argumenty; 3 stav nelze přečíst.</translation>
    </message>
    <message>
        <source>Keep a registry of recently changed RDF documents.</source>
        <translation>Vést registr nedávno změněných dokumentů RDF.</translation>
    </message>
    <message>
        <source>It serves the clients of Ping the Semantic Web: it takes pings at /rest/?url=ADDRESS and by XML-RPC at /xmlrpc, and lists documents at /export/.

Exit status: 0 ended by a signal; 2 wrong arguments; 3 the port or the database failed.</source>
        <translation>Slouží klientům služby Ping the Semantic Web: ohlášení přijímá na /rest/?url=ADDRESS a přes XML-RPC na /xmlrpc, dokumenty vypisuje na /export/.

Návratový kód: 0 ukončen signálem; 2 chybné argumenty; 3 selhal port nebo databáze.</translation>
    </message>
    <message>
        <source>unknown format &quot;%1&quot;; use one of %2</source>
        <translation>neznámý formát „%1“; použijte jeden z těchto: %2</translation>
    </message>
    <message>
        <source>the name %1 does not tell the format; end it in one of %2, or add --format</source>
        <translation>z názvu %1 není poznat formát; ukončete jej jednou z přípon %2, nebo přidejte --format</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scénář</translation>
    </message>
    <message>
        <source>Start at this address or file, and not at the scenario&apos;s. A worker needs it only if it holds a password.</source>
        <translation>Začít na této adrese nebo souboru, a ne tam, kde scénář. Pracovník ji potřebuje, jen když obsahuje heslo.</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Dotaz</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>The registry&apos;s file.</source>
        <translation>Soubor registru.</translation>
    </message>
    <message>
        <source>The IP address to listen on; 0.0.0.0 is all.</source>
        <translation>IP adresa, na které naslouchat; 0.0.0.0 jsou všechny.</translation>
    </message>
    <message>
        <source>The port; 0 picks a free one.</source>
        <translation>Port; 0 vybere volný.</translation>
    </message>
    <message>
        <source>Requests a minute from one client.</source>
        <translation>Počet požadavků za minutu od jednoho klienta.</translation>
    </message>
    <message>
        <source>Time for a verdict, before a ping is answered as queued.</source>
        <translation>Čas na výsledek, než se na ohlášení odpoví, že čeká ve frontě.</translation>
    </message>
    <message>
        <source>Pings that may wait, a tenth of them for one site.</source>
        <translation>Počet ohlášení, která smějí čekat, z toho desetina pro jeden web.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Sběr</translation>
    </message>
    <message>
        <source>Harvest only these, with commas between.</source>
        <translation>Sbírat jen tyto, oddělené čárkami.</translation>
    </message>
    <message>
        <source>Follow links in the harvested data this many steps far, breadth first.</source>
        <translation>Sledovat odkazy v sebraných datech do této vzdálenosti, do šířky.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Výstup</translation>
    </message>
    <message>
        <source>By default the file&apos;s extension decides.</source>
        <translation>Bez něj rozhoduje přípona souboru.</translation>
    </message>
    <message>
        <source>By default the file&apos;s extension decides; else csv, or turtle for CONSTRUCT and DESCRIBE.</source>
        <translation>Bez něj rozhoduje přípona souboru; jinak csv, pro CONSTRUCT a DESCRIBE turtle.</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Úložiště</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stav</translation>
    </message>
    <message>
        <source>How long to wait for a run to begin.</source>
        <translation>Jak dlouho čekat na začátek běhu.</translation>
    </message>
    <message>
        <source>Registries</source>
        <translation>Registry</translation>
    </message>
    <message>
        <source>Pace and rules</source>
        <translation>Tempo a pravidla</translation>
    </message>
    <message>
        <source>Time between requests to one host.</source>
        <translation>Prodleva mezi požadavky na jeden server.</translation>
    </message>
    <message>
        <source>Requests at one time to one host.</source>
        <translation>Počet současných požadavků na jeden server.</translation>
    </message>
    <message>
        <source>Attempts at a request that fails in passing.</source>
        <translation>Počet pokusů o požadavek, který přechodně selže.</translation>
    </message>
    <message>
        <source>Time for one request, or for a page in the browser.</source>
        <translation>Časový limit jednoho požadavku nebo stránky v prohlížeči.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limity</translation>
    </message>
    <message>
        <source>The largest document, unpacked.</source>
        <translation>Největší dokument po rozbalení.</translation>
    </message>
    <message>
        <source>The most pages that lead one to the next.</source>
        <translation>Nejvyšší počet stránek, které vedou jedna na druhou.</translation>
    </message>
    <message>
        <source>The most elements inside one another.</source>
        <translation>Nejvíce prvků vnořených do sebe.</translation>
    </message>
    <message>
        <source>The most redirects for one page.</source>
        <translation>Nejvíce přesměrování jedné stránky.</translation>
    </message>
    <message>
        <source>The most characters in an address.</source>
        <translation>Nejvíce znaků v adrese.</translation>
    </message>
    <message>
        <source>The longest search for one pattern, roughly.</source>
        <translation>Nejdelší hledání jednoho vzoru, přibližně.</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Tento počítač</translation>
    </message>
    <message>
        <source>Requests at one time; also to one host, unless --per-host is given.</source>
        <translation>Počet současných požadavků; i na jeden server, není-li zadáno --per-host.</translation>
    </message>
    <message>
        <source>Requests at one time (default the run&apos;s).</source>
        <translation>Počet současných požadavků (výchozí je ten z běhu).</translation>
    </message>
    <message>
        <source>Pings that are looked at together.</source>
        <translation>Počet ohlášení, která se zkoumají současně.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &quot;%3&quot;</source>
        <translation>--%1 přijímá jednu z hodnot %2, ne „%3“</translation>
    </message>
    <message>
        <source>--%1 needs a password: set %2, or write NAME:PASSWORD</source>
        <translation>--%1 potřebuje heslo: nastavte %2, nebo napište NAME:PASSWORD</translation>
    </message>
    <message>
        <source>Values: %1.</source>
        <translation>Hodnoty: %1.</translation>
    </message>
    <message>
        <source>Default: %1.</source>
        <translation>Výchozí: %1.</translation>
    </message>
    <message>
        <source>Usage: %1 [options] %2</source>
        <translation>Použití: %1 [přepínače] %2</translation>
    </message>
    <message>
        <source>Other commands, each with its own --help</source>
        <translation>Další příkazy, každý s vlastním --help</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Nápověda</translation>
    </message>
    <message>
        <source>unknown format &quot;%1&quot;; use csv, tsv, json, or a format of RDF such as turtle</source>
        <translation>neznámý formát „%1“; použijte csv, tsv, json nebo formát RDF, například turtle</translation>
    </message>
    <message>
        <source>the run has another build of crowler (version %1; this is %2); install the same package here</source>
        <translation>běh má jiné sestavení programu crowler (verze %1; zde je %2); nainstalujte sem stejný balíček</translation>
    </message>
    <message>
        <source>what the run has left for its workers is damaged</source>
        <translation>to, co běh zanechal svým pracovníkům, je poškozené</translation>
    </message>
    <message>
        <source>no match</source>
        <translation>žádná shoda</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nic</translation>
    </message>
    <message>
        <source>%1 lacks the part that the step takes</source>
        <translation>v %1 chybí část, kterou krok bere</translation>
    </message>
    <message>
        <source>&quot;line&quot; takes a line of the text that is shown, and this step reads something else</source>
        <translation>&quot;line&quot; bere řádek zobrazeného textu, a tento krok čte něco jiného</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Řádek</translation>
    </message>
    <message>
        <source>Reads only the line with this number. Empty lines do not count.</source>
        <translation>Přečte jen řádek s tímto číslem. Prázdné řádky se nepočítají.</translation>
    </message>
    <message>
        <source>the parts are &quot;lines&quot; or &quot;paragraphs&quot;</source>
        <translation>části jsou &quot;lines&quot; nebo &quot;paragraphs&quot;</translation>
    </message>
    <message>
        <source>The step around this one finds nothing here, so the value would go to another record. Pick it in a record where that step finds something.</source>
        <translation>Nadřazený krok tu nic nenachází, takže by hodnota připadla jinému záznamu. Vyberte ji v záznamu, kde ten krok něco nachází.</translation>
    </message>
    <message>
        <source>the examples are on the page, but not in records that are built alike</source>
        <translation>příklady na stránce jsou, ale ne ve stejně stavěných záznamech</translation>
    </message>
    <message>
        <source>no one step gives all the examples of %1, each in its own record</source>
        <translation>žádný krok nedá všechny příklady pro %1, každý v jeho záznamu</translation>
    </message>
    <message>
        <source>the example %1 of %2 is not on the page; give it as the page writes it</source>
        <translation>příklad %1 pro %2 na stránce není; uveďte ho tak, jak ho stránka píše</translation>
    </message>
    <message>
        <source>it defines no terms under %1</source>
        <translation>nedefinuje žádné pojmy pod %1</translation>
    </message>
    <message>
        <source>it defines no classes, properties or individuals</source>
        <translation>nedefinuje žádné třídy, vlastnosti ani jedince</translation>
    </message>
    <message>
        <source>no copy of it is kept on this computer; open the scenario in the editor once</source>
        <translation>v tomto počítači není její kopie; otevřete scénář jednou v editoru</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>není to soubor</translation>
    </message>
    <message>
        <source>the copy of %1 is used, since it cannot be loaded now: %2</source>
        <translation>používá se kopie z %1, protože ontologii nyní nelze načíst: %2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, řádek %2</translation>
    </message>
    <message>
        <source>%1, a part of its text</source>
        <translation>%1, část textu</translation>
    </message>
    <message>
        <source>this document has no parts to make steps of</source>
        <translation>tento dokument nemá části, z nichž by šly udělat kroky</translation>
    </message>
    <message>
        <source>examples are for web pages; the fields of a sheet, JSON or XML are found by their names</source>
        <translation>příklady jsou pro webové stránky; pole listu, JSON nebo XML se najdou podle názvů</translation>
    </message>
    <message numerus="yes">
        <source>Left out, since they lack the examples&apos; texts: %n item(s), such as %1.</source>
        <translation>
            <numerusform>Vynecháno, protože nemá texty jako příklady: %n položka, totiž %1.</numerusform>
            <numerusform>Vynecháno, protože nemají texty jako příklady: %n položky, například %1.</numerusform>
            <numerusform>Vynecháno, protože nemají texty jako příklady: %n položek, například %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>no values were found on the page; if its scripts make them, use the editor</source>
        <translation>na stránce se nenašly žádné hodnoty; pokud je vytvářejí její skripty, použijte editor</translation>
    </message>
    <message>
        <source>it needs a row with the names of the properties, and a row for each example</source>
        <translation>potřebuje řádek s názvy vlastností a řádek pro každý příklad</translation>
    </message>
    <message>
        <source>it may have at most %1 examples of %2 properties</source>
        <translation>smí mít nejvýše %1 příkladů a %2 vlastností</translation>
    </message>
    <message>
        <source>two columns are named %1</source>
        <translation>dva sloupce se jmenují %1</translation>
    </message>
    <message>
        <source>no row has an example of %1</source>
        <translation>žádný řádek nemá příklad pro %1</translation>
    </message>
    <message>
        <source>Left out, since every record that was read has it: %1.</source>
        <translation>Vynecháno, protože to má každý přečtený záznam: %1.</translation>
    </message>
    <message>
        <source>Nothing on the page speaks for a class of the ontology, so %1 is your own.</source>
        <translation>Nic na stránce nesvědčí pro žádnou třídu ontologie, takže %1 je vaše vlastní.</translation>
    </message>
    <message>
        <source>Nothing speaks for a property of the ontology, so these are your own: %1.</source>
        <translation>Nic nesvědčí pro vlastnost z ontologie, takže tyto jsou vaše vlastní: %1.</translation>
    </message>
    <message>
        <source>Check a scenario, its terms and the flags of its run, without any request.</source>
        <translation>Zkontroluje scénář, jeho pojmy a přepínače běhu, bez jediného požadavku.</translation>
    </message>
    <message>
        <source>Write a scenario for an address or a file.</source>
        <translation>Napíše scénář pro adresu nebo soubor.</translation>
    </message>
    <message>
        <source>On a site it also reads the next page and a few records&apos; pages. For a file it requests nothing.

Exit status: 0 written; 1 written without a property of the examples; 2 wrong arguments or examples; 3 the page failed, or has no values.</source>
        <translation>Na webu přečte také další stránku a stránky několika záznamů. U souboru nic nestahuje.

Návratový kód: 0 zapsáno; 1 zapsáno bez některé vlastnosti z příkladů; 2 chybné argumenty nebo příklady; 3 stránka selhala nebo nemá hodnoty.</translation>
    </message>
    <message>
        <source>Mend the steps that no longer find what they did, and show each change.</source>
        <translation>Opraví kroky, které už nenacházejí, co dřív, a ukáže každou změnu.</translation>
    </message>
    <message>
        <source>Exit status: 0 all steps are sound or mended; 1 some could not be mended; 2 wrong arguments or scenario; 3 the page failed.</source>
        <translation>Návratový kód: 0 všechny kroky jsou v pořádku nebo opravené; 1 některé opravit nešly; 2 chybné argumenty nebo scénář; 3 stránka selhala.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n record(s)</source>
        <translation>
            <numerusform>%1: %n záznam</numerusform>
            <numerusform>%1: %n záznamy</numerusform>
            <numerusform>%1: %n záznamů</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n value(s), such as %2</source>
        <translation>
            <numerusform>%1: %n hodnota, totiž %2</numerusform>
            <numerusform>%1: %n hodnoty, například %2</numerusform>
            <numerusform>%1: %n hodnot, například %2</numerusform>
        </translation>
    </message>
    <message>
        <source>name one page, and the scenario to write with -o FILE</source>
        <translation>uveďte jednu stránku a pomocí -o SOUBOR scénář, který se má zapsat</translation>
    </message>
    <message>
        <source>the page is no file, and no address that begins with http:// or https://</source>
        <translation>stránka není soubor ani adresa začínající na http:// nebo https://</translation>
    </message>
    <message>
        <source>Drafts and repairs</source>
        <translation>Návrhy a opravy</translation>
    </message>
    <message>
        <source>A CSV file with one or more records of the page, under the names of their properties.</source>
        <translation>Soubor CSV s jedním nebo více záznamy stránky, pod názvy jejich vlastností.</translation>
    </message>
    <message>
        <source>Take classes and properties from this ontology, a file or an address. May be repeated.</source>
        <translation>Vezme třídy a vlastnosti z této ontologie, souboru nebo adresy. Lze opakovat.</translation>
    </message>
    <message>
        <source>The template that reads that page, if it is not the one that a run begins with.</source>
        <translation>Šablona, která tu stránku čte, pokud jí běh nezačíná.</translation>
    </message>
    <message>
        <source>Repair on this address or file, and not on the scenario&apos;s pages.</source>
        <translation>Opravuje na této adrese nebo v tomto souboru, a ne na stránkách scénáře.</translation>
    </message>
    <message>
        <source>Write the scenario to this file.</source>
        <translation>Zapíše scénář do tohoto souboru.</translation>
    </message>
    <message>
        <source>the template %1 needs a browser, so repair it in the editor</source>
        <translation>šablona %1 potřebuje prohlížeč, proto ji opravte v editoru</translation>
    </message>
    <message>
        <source>the template %1 is not checked, since none of its pages came</source>
        <translation>šablona %1 není zkontrolována, protože nepřišla žádná její stránka</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) mended.</source>
        <translation>
            <numerusform>Opraven %n krok.</numerusform>
            <numerusform>Opraveny %n kroky.</numerusform>
            <numerusform>Opraveno %n kroků.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2, and nothing there is like what it found</source>
        <translation>%1: %2, a nic tam není podobné tomu, co nacházel</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es), such as %1</source>
        <translation>
            <numerusform>%n shoda, totiž %1</numerusform>
            <numerusform>%n shody, například %1</numerusform>
            <numerusform>%n shod, například %1</numerusform>
        </translation>
    </message>
    <message>
        <source>name one scenario, and the file to write with -o FILE</source>
        <translation>uveďte jeden scénář a pomocí -o SOUBOR soubor, který se má zapsat</translation>
    </message>
    <message>
        <source>no step has a fingerprint, so it is not known what they found before</source>
        <translation>žádný krok nemá otisk, takže není známo, co kroky nacházely dřív</translation>
    </message>
    <message>
        <source>the scenario has no start address; name a page with --url</source>
        <translation>scénář nemá počáteční adresu; uveďte stránku pomocí --url</translation>
    </message>
    <message>
        <source>the scenario has no template %1</source>
        <translation>scénář nemá šablonu %1</translation>
    </message>
    <message>
        <source>its records are built in another way</source>
        <translation>jeho záznamy jsou stavěné jinak</translation>
    </message>
    <message>
        <source>%1 has several values that fit, and the step takes the first</source>
        <translation>%1 má několik vyhovujících hodnot a krok bere první</translation>
    </message>
    <message>
        <source>%1 stands under no name; the first row must have the names, and a value with a comma needs quotes</source>
        <translation>%1 nestojí pod žádným názvem; v prvním řádku musí být názvy a hodnota s čárkou patří do uvozovek</translation>
    </message>
    <message>
        <source>%1: different rows share the IRI %2, and become one individual</source>
        <translation>%1: různé řádky mají stejné IRI %2 a stanou se jedním jedincem</translation>
    </message>
    <message>
        <source>it is a range, and &quot;range&quot; can take its start or its end</source>
        <translation>je to rozsah a „range“ z něj může vzít začátek nebo konec</translation>
    </message>
    <message>
        <source>A pattern that cuts the text into parts. Each is an individual.</source>
        <translation>Vzor, který rozdělí text na části. Každá je jedinec.</translation>
    </message>
    <message>
        <source>&quot;range&quot; needs the &quot;type&quot; of a number, a date or a time</source>
        <translation>„range“ vyžaduje „type“ čísla, data nebo času</translation>
    </message>
    <message>
        <source>End of a range</source>
        <translation>Konec rozsahu</translation>
    </message>
    <message>
        <source>Takes the start or the end of a range such as 3–5 May 2024.</source>
        <translation>Vezme začátek nebo konec rozsahu, například 3.–5. května 2024.</translation>
    </message>
    <message>
        <source>it is not clear whether the range ends by day or by night</source>
        <translation>není jasné, zda rozsah končí ve dne, nebo v noci</translation>
    </message>
    <message>
        <source>it can be read as more than one range</source>
        <translation>lze to číst jako více různých rozsahů</translation>
    </message>
    <message>
        <source>as a range, it would end before it starts</source>
        <translation>jako rozsah by to končilo dřív, než začíná</translation>
    </message>
    <message>
        <source>its minus may be meant for one end of the range or for both</source>
        <translation>minus může patřit k jednomu konci rozsahu, nebo k oběma</translation>
    </message>
    <message>
        <source>it may be a year before Christ, or a range without a start</source>
        <translation>může to být rok před Kristem, nebo rozsah bez začátku</translation>
    </message>
    <message>
        <source>Linked page</source>
        <translation>Odkazovaná stránka</translation>
    </message>
    <message>
        <source>%1&apos;s page</source>
        <translation>Stránka: %1</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Úvodní stránka</translation>
    </message>
    <message>
        <source>List page</source>
        <translation>Stránka se seznamem</translation>
    </message>
    <message>
        <source>is %1 of</source>
        <translation>je %1 pro</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Záznamy</translation>
    </message>
    <message>
        <source>Steps of %1</source>
        <translation>Kroky šablony %1</translation>
    </message>
    <message>
        <source>Follow to %1</source>
        <translation>Přejít: %1</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Jen když</translation>
    </message>
    <message>
        <source>Every page</source>
        <translation>Každá stránka</translation>
    </message>
    <message>
        <source>Within a part</source>
        <translation>V části stránky</translation>
    </message>
    <message>
        <source>The page&apos;s own data</source>
        <translation>Vlastní data stránky</translation>
    </message>
    <message>
        <source>Saying that two things are the same, and writing ontologies</source>
        <translation>Totožnost dvou věcí a psaní ontologií</translation>
    </message>
    <message>
        <source>Labels, comments and links for anything</source>
        <translation>Názvy, komentáře a odkazy pro cokoli</translation>
    </message>
    <message>
        <source>Data property</source>
        <translation>Datová vlastnost</translation>
    </message>
    <message>
        <source>Object property</source>
        <translation>Objektová vlastnost</translation>
    </message>
    <message>
        <source>Property for a value or an individual</source>
        <translation>Vlastnost pro hodnotu nebo jedince</translation>
    </message>
    <message>
        <source>Individual</source>
        <translation>Jedinec</translation>
    </message>
    <message>
        <source>If the link is dead on the site too, there is nothing to do. Otherwise pick the right link.</source>
        <translation>Je-li odkaz nefunkční i na webu, nedá se nic dělat. Jinak vyberte správný odkaz.</translation>
    </message>
    <message>
        <source>Try again later. If it stays, see whether the page opens, and set a longer delay in Run.</source>
        <translation>Zkuste to později. Pokud to trvá, ověřte, že se stránka otevře, a před spuštěním nastavte delší prodlevu.</translation>
    </message>
    <message>
        <source>Choose this row to see the page. If the site wants you to log in, do so there, and try again.</source>
        <translation>Zvolte tento řádek a stránka se otevře. Chce-li web přihlášení, přihlaste se na ní a zkuste to znovu.</translation>
    </message>
    <message>
        <source>Ask the site&apos;s owner. If that is you, turn on Ignore robots.txt on My Own Site.</source>
        <translation>Požádejte vlastníka webu. Jste-li to vy, zapněte ignorování robots.txt na vlastním webu.</translation>
    </message>
    <message>
        <source>Name the page&apos;s encoding in Settings.</source>
        <translation>Uveďte kódování stránky v Nastavení.</translation>
    </message>
    <message>
        <source>Choose this row to see the last page that was read, and pick its link to the next one.</source>
        <translation>Zvolte tento řádek, otevře se poslední přečtená stránka; vyberte na ní odkaz na další.</translation>
    </message>
    <message>
        <source>Correct the step&apos;s script.</source>
        <translation>Opravte skript kroku.</translation>
    </message>
    <message>
        <source>Make the step&apos;s pattern simpler.</source>
        <translation>Zjednodušte vzor kroku.</translation>
    </message>
    <message>
        <source>Choose this row to see the page. If the value has moved, pick it again.</source>
        <translation>Zvolte tento řádek a stránka se otevře. Pokud se hodnota přesunula, vyberte ji znovu.</translation>
    </message>
    <message>
        <source>Choose this row to see the page. If it is not needed, keep the step from leading there.</source>
        <translation>Zvolte tento řádek a stránka se otevře. Není-li potřeba, ať na ni krok nevede.</translation>
    </message>
    <message>
        <source>Open the page to start from.</source>
        <translation>Otevřete stránku, kterou se má začít.</translation>
    </message>
    <message>
        <source>Select the step, turn on Pick, and click its element in the page.</source>
        <translation>Označte krok, zapněte výběr a klepněte na jeho prvek ve stránce.</translation>
    </message>
    <message>
        <source>Add the prefix, or load the ontology that it stands for.</source>
        <translation>Přidejte prefix, nebo načtěte ontologii, kterou zastupuje.</translation>
    </message>
    <message>
        <source>See whether the step still gives the right values. If not, repair it.</source>
        <translation>Ověřte, zda krok stále dává správné hodnoty. Pokud ne, opravte jej.</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>Opravit…</translation>
    </message>
    <message>
        <source>Add the value to the step&apos;s map.</source>
        <translation>Přidejte hodnotu do převodní tabulky kroku.</translation>
    </message>
    <message>
        <source>Map the Values…</source>
        <translation>Převést hodnoty…</translation>
    </message>
    <message>
        <source>Pick the right element, take a part of its text, or choose another datatype.</source>
        <translation>Vyberte správný prvek, vezměte část jeho textu, nebo zvolte jiný datový typ.</translation>
    </message>
    <message>
        <source>Such a text gives no value. If it has one, mark that as one more example.</source>
        <translation>Takový text nedá hodnotu. Pokud ji obsahuje, označte ji jako další příklad.</translation>
    </message>
    <message>
        <source>Take a Part…</source>
        <translation>Vzít část…</translation>
    </message>
    <message>
        <source>Such a match gives no value. If the hidden text is the value, read it too.</source>
        <translation>Taková shoda nedá hodnotu. Je-li hodnotou skrytý text, čtěte i ten.</translation>
    </message>
    <message>
        <source>Read Hidden Text</source>
        <translation>Číst skrytý text</translation>
    </message>
    <message>
        <source>Put the cause right, and try again.</source>
        <translation>Odstraňte příčinu a zkuste to znovu.</translation>
    </message>
    <message>
        <source>Choose this row, and correct it in the form.</source>
        <translation>Zvolte tento řádek a opravte to ve formuláři.</translation>
    </message>
    <message>
        <source>Choose this row to see the step on its page, and check what it gives there.</source>
        <translation>Zvolte tento řádek, uvidíte krok na jeho stránce; zkontrolujte, co tam dává.</translation>
    </message>
    <message>
        <source>Select the step, turn on Pick, and click what it should find.</source>
        <translation>Označte krok, zapněte výběr a klepněte na to, co má najít.</translation>
    </message>
    <message>
        <source>If the page has changed, repair the step. Otherwise pick its element again.</source>
        <translation>Pokud se stránka změnila, krok opravte. Jinak vyberte jeho prvek znovu.</translation>
    </message>
    <message>
        <source>this step found nothing in the whole run</source>
        <translation>tento krok za celý běh nic nenašel</translation>
    </message>
    <message>
        <source>Build the Identity…</source>
        <translation>Sestavit identitu…</translation>
    </message>
    <message>
        <source>the IRIs are made up, and change with any edit of a row</source>
        <translation>IRI jsou uměle vytvořená a změní se s každou úpravou řádku</translation>
    </message>
    <message>
        <source>the IRIs are random, and change with each run</source>
        <translation>IRI jsou náhodná a změní se s každým během</translation>
    </message>
    <message>
        <source>the IRIs count the rows, and change when one is added</source>
        <translation>IRI číslují řádky a změní se, když nějaký přibude</translation>
    </message>
    <message>
        <source>A saved page links to your disk. Start from the page&apos;s address on the web.</source>
        <translation>Uložená stránka odkazuje na váš disk. Začněte adresou stránky na webu.</translation>
    </message>
    <message>
        <source>%1 is a file on this computer</source>
        <translation>%1 je soubor v tomto počítači</translation>
    </message>
    <message>
        <source>That is harmless if the page&apos;s address is meant to name the thing.</source>
        <translation>Nevadí to, pokud má adresa stránky sloužit jako jméno věci.</translation>
    </message>
    <message>
        <source>It has the IRI of the record around it. Give it an identity of its own.</source>
        <translation>Má IRI záznamu, v němž leží. Dejte mu vlastní identitu.</translation>
    </message>
    <message>
        <source>The step reads the link that names the record. Pick another link, or delete the step.</source>
        <translation>Krok čte odkaz, který záznam pojmenovává. Vyberte jiný odkaz, nebo krok smažte.</translation>
    </message>
    <message>
        <source>%1 links to itself</source>
        <translation>%1 odkazuje sám na sebe</translation>
    </message>
    <message>
        <source>different rows share the IRI %1: “%2” and “%3”</source>
        <translation>různé řádky mají totéž IRI %1: „%2“ a „%3“</translation>
    </message>
    <message>
        <source>Make the identity from a value, or start from the page&apos;s address on the web.</source>
        <translation>Sestavte identitu z hodnoty, nebo začněte adresou stránky na webu.</translation>
    </message>
    <message>
        <source>Make the identity from a value that every row has.</source>
        <translation>Sestavte identitu z hodnoty, kterou má každý řádek.</translation>
    </message>
    <message>
        <source>Unless they are one thing, add what tells them apart to the identity.</source>
        <translation>Nejde-li o tutéž věc, přidejte do identity to, čím se liší.</translation>
    </message>
    <message>
        <source>the identity gives a row no IRI, so one is made up that changes with any edit</source>
        <translation>identita nedává řádku IRI, a tak dostane umělé, které se změní s každou úpravou</translation>
    </message>
    <message>
        <source>Make the identity from a value that lasts, so that links hold.</source>
        <translation>Sestavte identitu z hodnoty, která se nemění, aby odkazy platily.</translation>
    </message>
    <message>
        <source>To publish, put your IRIs under an address that you control.</source>
        <translation>Pro zveřejnění dejte svá IRI pod adresu, kterou spravujete.</translation>
    </message>
    <message>
        <source>Set the Base…</source>
        <translation>Nastavit základ IRI…</translation>
    </message>
    <message>
        <source>the base %1 is a file on this computer</source>
        <translation>základ %1 je soubor v tomto počítači</translation>
    </message>
    <message>
        <source>the base %1 is only an example</source>
        <translation>základ %1 je jen ukázkový</translation>
    </message>
    <message>
        <source>Read a text in this step, or choose a property that takes links.</source>
        <translation>Čtěte v tomto kroku text, nebo zvolte vlastnost, která přijímá odkazy.</translation>
    </message>
    <message>
        <source>Drop the property on the records to make individuals of these values, or map the values to individuals.</source>
        <translation>Přetáhněte vlastnost na záznamy a z hodnot vzniknou jedinci, nebo hodnoty na jedince převeďte.</translation>
    </message>
    <message>
        <source>Give the step the datatype or the language that the property takes.</source>
        <translation>Dejte kroku datový typ nebo jazyk, který vlastnost očekává.</translation>
    </message>
    <message>
        <source>Choose another class for these records, or another property.</source>
        <translation>Zvolte pro tyto záznamy jinou třídu, nebo jinou vlastnost.</translation>
    </message>
    <message>
        <source>this step finds nothing on the open page</source>
        <translation>tento krok na otevřené stránce nic nenachází</translation>
    </message>
    <message>
        <source>this step finds its elements on the open page, but no value in them</source>
        <translation>tento krok na otevřené stránce nachází své prvky, ale žádnou hodnotu v nich</translation>
    </message>
    <message>
        <source>Preview Again</source>
        <translation>Nový náhled</translation>
    </message>
    <message>
        <source>Correct the ontology or its location in Settings, and reload the ontologies.</source>
        <translation>Opravte ontologii nebo její umístění v Nastavení a načtěte ontologie znovu.</translation>
    </message>
    <message>
        <source>Find the right term in the Ontology panel, and drop it on the step.</source>
        <translation>Najděte správný pojem v panelu Ontologie a přetáhněte jej na krok.</translation>
    </message>
    <message>
        <source>%1 takes one value, but a record has several, such as “%2” and “%3”</source>
        <translation>%1 má mít jednu hodnotu, ale záznam jich má více, například „%2“ a „%3“</translation>
    </message>
    <message>
        <source>In pick mode, Alt-click the value that does not belong, or choose another property.</source>
        <translation>V režimu výběru klepněte s Alt na hodnotu, která sem nepatří, nebo zvolte jinou vlastnost.</translation>
    </message>
    <message>
        <source>Take its start or its end. For both, duplicate the step and give the copy another property.</source>
        <translation>Vezměte jeho začátek, nebo konec. Chcete-li oba, krok zdvojte a kopii dejte jinou vlastnost.</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>žádná hodnota</translation>
    </message>
    <message>
        <source>Take One End</source>
        <translation>Vzít jeden konec</translation>
    </message>
    <message>
        <source>Take the Start: %1</source>
        <translation>Vzít začátek: %1</translation>
    </message>
    <message>
        <source>Take the End: %1</source>
        <translation>Vzít konec: %1</translation>
    </message>
    <message>
        <source>Read as %1: “%2” is %3</source>
        <translation>Číst jako %1: „%2“ je %3</translation>
    </message>
    <message>
        <source>Keep All as Text</source>
        <translation>Ponechat vše jako text</translation>
    </message>
    <message>
        <source>Choose a Remedy</source>
        <translation>Vybrat nápravu</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Číst jako %1</translation>
    </message>
    <message>
        <source>Give the step the page&apos;s locale. Then “%1” is %2.</source>
        <translation>Dejte kroku místní formát stránky. Pak „%1“ znamená %2.</translation>
    </message>
    <message>
        <source>Choose the locale that the page is written in. It holds for all values of the step.</source>
        <translation>Zvolte místní formát, v němž je stránka psána. Platí pro všechny hodnoty kroku.</translation>
    </message>
    <message>
        <source>Give the step the datatype that its values have.</source>
        <translation>Dejte kroku datový typ, který jeho hodnoty mají.</translation>
    </message>
    <message>
        <source>If this says that there is no value, leave it out.</source>
        <translation>Znamená-li to, že hodnota chybí, vynechte to.</translation>
    </message>
    <message>
        <source>Leave Out “%1”</source>
        <translation>Vynechat „%1“</translation>
    </message>
    <message>
        <source>”, “</source>
        <translation>“, „</translation>
    </message>
    <message>
        <source>The page shows its digits as two numbers. In pick mode, Alt-click the one that does not belong.</source>
        <translation>Stránka ukazuje číslice jako dvě čísla. V režimu výběru klepněte s Alt na to, které sem nepatří.</translation>
    </message>
    <message>
        <source>Mark the part that is the value, or choose another datatype.</source>
        <translation>Označte část, která je hodnotou, nebo zvolte jiný datový typ.</translation>
    </message>
    <message>
        <source>“%1” is a range, not one %2, and stays text</source>
        <translation>„%1“ je rozsah, ne jedna hodnota typu %2, a zůstává textem</translation>
    </message>
    <message>
        <source>“%1” does not fit %2, and stays text</source>
        <translation>„%1“ neodpovídá typu %2 a zůstává textem</translation>
    </message>
    <message>
        <source>No selector finds this element together with your earlier examples.</source>
        <translation>Žádný selektor nenajde tento prvek spolu s vašimi dřívějšími příklady.</translation>
    </message>
    <message>
        <source>A record without this value now takes it from the one above.</source>
        <translation>Záznam bez této hodnoty ji nyní přebírá od záznamu nad sebou.</translation>
    </message>
    <message>
        <source>That record has this value already.</source>
        <translation>Ten záznam už tuto hodnotu má.</translation>
    </message>
    <message>
        <source>No rule gives just this part of the text. Try to mark whole words.</source>
        <translation>Žádné pravidlo nedává právě tuto část textu. Zkuste označit celá slova.</translation>
    </message>
    <message>
        <source>This value is not read from one element. Change it in the step&apos;s form.</source>
        <translation>Tato hodnota se nečte z jednoho prvku. Změňte ji ve formuláři kroku.</translation>
    </message>
    <message>
        <source>Nothing tells this element from those of the other records. To leave out a text wherever it stands, use Map.</source>
        <translation>Tento prvek se ničím neliší od prvků ostatních záznamů. Chcete-li text vynechat všude, použijte převodní tabulku.</translation>
    </message>
    <message>
        <source>This record does not have %1. Type the value as the page writes it; to replace a text by another, use Map.</source>
        <translation>Tento záznam neobsahuje %1. Napište hodnotu tak, jak ji píše stránka; text nahradíte jiným v převodní tabulce.</translation>
    </message>
    <message>
        <source>This is a range. Which end?</source>
        <translation>Toto je rozsah. Který konec?</translation>
    </message>
    <message>
        <source>Its start: %1</source>
        <translation>Jeho začátek: %1</translation>
    </message>
    <message>
        <source>Its end: %1</source>
        <translation>Jeho konec: %1</translation>
    </message>
    <message>
        <source>Of a range, the start is taken.</source>
        <translation>Z rozsahu se bere začátek.</translation>
    </message>
    <message>
        <source>Of a range, the end is taken.</source>
        <translation>Z rozsahu se bere konec.</translation>
    </message>
    <message>
        <source>Such records write the value in another way, so a second step reads it.</source>
        <translation>Takové záznamy píší hodnotu jinak, proto ji čte druhý krok.</translation>
    </message>
    <message>
        <source>No one rule gives both this value and those that you showed before, so it follows this one.</source>
        <translation>Žádné pravidlo nedává tuto hodnotu i ty, které jste ukázali dříve, proto se řídí touto.</translation>
    </message>
    <message>
        <source>Individuals</source>
        <translation>Jedinci</translation>
    </message>
    <message>
        <source>Individuals of %1</source>
        <translation>Jedinci třídy %1</translation>
    </message>
    <message>
        <source>What are the parts?</source>
        <translation>Čím jsou ty části?</translation>
    </message>
    <message>
        <source>This step reads no text that could be split.</source>
        <translation>Tento krok nečte text, který by šel rozdělit.</translation>
    </message>
    <message>
        <source>The record&apos;s text does not have these parts.</source>
        <translation>Text záznamu tyto části nemá.</translation>
    </message>
    <message>
        <source>No sign divides these texts. Type the parts into a cell, with | between them.</source>
        <translation>Tyto texty nedělí žádný znak. Napište části do buňky a oddělte je znakem |.</translation>
    </message>
    <message>
        <source>Which parts are right?</source>
        <translation>Které části jsou správně?</translation>
    </message>
    <message>
        <source>One: %1</source>
        <translation>Jednoho: %1</translation>
    </message>
    <message>
        <source>Several: %1</source>
        <translation>Několik: %1</translation>
    </message>
    <message>
        <source>How many does this text name?</source>
        <translation>Kolik jich tento text jmenuje?</translation>
    </message>
    <message>
        <source>Its text: %1</source>
        <translation>Jeho text: %1</translation>
    </message>
    <message>
        <source>The date: %1</source>
        <translation>Datum: %1</translation>
    </message>
    <message>
        <source>The time: %1</source>
        <translation>Čas: %1</translation>
    </message>
    <message>
        <source>The price: %1</source>
        <translation>Cena: %1</translation>
    </message>
    <message>
        <source>Its link: %1</source>
        <translation>Jeho odkaz: %1</translation>
    </message>
    <message>
        <source>The class and each ticked field need a term: one word, such as schema:name or myTerm.</source>
        <translation>Třída i každé zaškrtnuté pole potřebují pojem: jedno slovo, například schema:name nebo mujPojem.</translation>
    </message>
    <message>
        <source>Its ontology has no %1. For a term of your own, leave the prefix out.</source>
        <translation>Ontologie pojem %1 nemá. Chcete-li vlastní pojem, vynechte prefix.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message numerus="yes">
        <source>There were %n record(s), and are %1 now.</source>
        <translation>
            <numerusform>Byl %n záznam, nyní je jich %1.</numerusform>
            <numerusform>Byly %n záznamy, nyní je jich %1.</numerusform>
            <numerusform>Bylo %n záznamů, nyní je jich %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has changed in %n row(s): %2.</source>
        <translation>
            <numerusform>„%1“ se změnilo v %n řádku: %2.</numerusform>
            <numerusform>„%1“ se změnilo v %n řádcích: %2.</numerusform>
            <numerusform>„%1“ se změnilo v %n řádcích: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>this step has no element, so it takes all the text of its record</source>
        <translation>tento krok nemá prvek, a tak bere celý text svého záznamu</translation>
    </message>
    <message>
        <source>Take All the Text</source>
        <translation>Vzít celý text</translation>
    </message>
    <message>
        <source>The records&apos; IRIs were made of this value, and are made up now. Choose another identity.</source>
        <translation>IRI záznamů se tvořila z této hodnoty a nyní jsou vymyšlená. Zvolte jinou identitu.</translation>
    </message>
    <message>
        <source>To rename it, drop a property on it or right-click it.</source>
        <translation>Přejmenujete ho přetažením vlastnosti na něj nebo pravým tlačítkem.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has a value in %2 of %n row(s).</source>
        <translation>
            <numerusform>„%1“ má hodnotu v %2 z %n řádku.</numerusform>
            <numerusform>„%1“ má hodnotu v %2 z %n řádků.</numerusform>
            <numerusform>„%1“ má hodnotu v %2 z %n řádků.</numerusform>
        </translation>
    </message>
    <message>
        <source>No selector leaves out this record and keeps the others.</source>
        <translation>Žádný selektor nevynechá tento záznam a nezachová přitom ostatní.</translation>
    </message>
    <message>
        <source>link</source>
        <translation>odkaz</translation>
    </message>
    <message>
        <source>whole number</source>
        <translation>celé číslo</translation>
    </message>
    <message>
        <source>decimal number</source>
        <translation>desetinné číslo</translation>
    </message>
    <message>
        <source>date</source>
        <translation>datum</translation>
    </message>
    <message>
        <source>date and time</source>
        <translation>datum a čas</translation>
    </message>
    <message>
        <source>time</source>
        <translation>čas</translation>
    </message>
    <message>
        <source>year</source>
        <translation>rok</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>doba trvání</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>ano, nebo ne</translation>
    </message>
    <message>
        <source>Its individuals are of the class %1 now.</source>
        <translation>Jeho jedinci jsou nyní třídy %1.</translation>
    </message>
    <message>
        <source>Press Preview to see what this does on the other pages.</source>
        <translation>Co to udělá na ostatních stránkách, ukáže náhled.</translation>
    </message>
    <message>
        <source>this list shows more rows as it is scrolled; put the step into a paginate that scrolls</source>
        <translation>tento seznam ukazuje při posouvání další řádky; vložte krok do kroku paginate, který posouvá</translation>
    </message>
    <message>
        <source>the next page did not come, so rows are missing: %1</source>
        <translation>další stránka nepřišla, takže chybějí řádky: %1</translation>
    </message>
    <message>
        <source>the page keeps growing without new rows, so it is scrolled no further</source>
        <translation>stránka stále roste bez nových řádků, a tak se dál neposouvá</translation>
    </message>
    <message>
        <source>the page failed while its timers were waited for: %1</source>
        <translation>stránka selhala při čekání na její časovače: %1</translation>
    </message>
    <message>
        <source>it did not outlast its timers</source>
        <translation>nepřečkala své časovače</translation>
    </message>
    <message>
        <source>a saved page may not load that</source>
        <translation>uložená stránka to nesmí načíst</translation>
    </message>
    <message>
        <source>the answer to a form was not kept</source>
        <translation>odpověď na formulář nebyla uchována</translation>
    </message>
    <message>
        <source>the stream of events at %1 goes on, and only its beginning was read</source>
        <translation>proud událostí na %1 pokračuje a přečten byl jen jeho začátek</translation>
    </message>
    <message>
        <source>a script of the page failed: %1</source>
        <translation>skript stránky selhal: %1</translation>
    </message>
    <message>
        <source>the state does not keep WebSockets</source>
        <translation>stav neuchovává WebSockety</translation>
    </message>
    <message>
        <source>the steps found no rows, and %1</source>
        <translation>kroky nenašly žádné řádky a %1</translation>
    </message>
    <message>
        <source>values may be missing, since others like it are answered, but %1</source>
        <translation>mohou chybět hodnoty, protože na podobné požadavky odpověď přichází, ale %1</translation>
    </message>
    <message>
        <source>Chromium cannot start its sandbox here; install the package chromium-sandbox</source>
        <translation>Chromium zde nemůže spustit svůj sandbox; nainstalujte balíček chromium-sandbox</translation>
    </message>
    <message>
        <source>Chromium did not start: %1</source>
        <translation>Chromium se nespustilo: %1</translation>
    </message>
    <message>
        <source>this needs Chromium; install the package chromium-headless-shell, or name its program in %1</source>
        <translation>k tomu je třeba Chromium; nainstalujte balíček chromium-headless-shell, nebo uveďte jeho program v %1</translation>
    </message>
    <message>
        <source>the page took more than %1 MB of memory (--max-page-memory)</source>
        <translation>stránka zabrala více než %1 MB paměti (--max-page-memory)</translation>
    </message>
    <message>
        <source>the list does not stay at its start, so its first rows may be missing</source>
        <translation>seznam nezůstává na svém začátku, takže jeho první řádky mohou chybět</translation>
    </message>
    <message>
        <source>the address gave nothing, and no page</source>
        <translation>adresa nevrátila nic, ani stránku</translation>
    </message>
    <message>
        <source>the browser did not show the page: %1</source>
        <translation>prohlížeč stránku nezobrazil: %1</translation>
    </message>
    <message>
        <source>its server does not let this site read it</source>
        <translation>jeho server tomuto webu čtení nedovoluje</translation>
    </message>
    <message>
        <source>The most memory for one page in the browser.</source>
        <translation>Nejvíce paměti pro jednu stránku v prohlížeči.</translation>
    </message>
    <message>
        <source>the document cannot be kept in %1 (TMPDIR): %2</source>
        <translation>dokument nelze uložit do %1 (TMPDIR): %2</translation>
    </message>
    <message>
        <source>the file changed while it was read</source>
        <translation>soubor se během čtení změnil</translation>
    </message>
    <message>
        <source>the page is larger than 1 GB</source>
        <translation>stránka je větší než 1 GB</translation>
    </message>
    <message>
        <source>this XHTML is read as HTML, since %1</source>
        <translation>toto XHTML se čte jako HTML, protože %1</translation>
    </message>
    <message>
        <source>it is not strict JSON</source>
        <translation>nejde o přísný JSON</translation>
    </message>
    <message>
        <source>its lines are selected by their index</source>
        <translation>jeho řádky se vybírají podle pořadí</translation>
    </message>
    <message>
        <source>one of its records is larger than %1 MB</source>
        <translation>jeden z jeho záznamů je větší než %1 MB</translation>
    </message>
    <message>
        <source>it is no XLSX file</source>
        <translation>nejde o soubor XLSX</translation>
    </message>
    <message>
        <source>its formulas must be calculated, or make links</source>
        <translation>jeho vzorce je třeba spočítat, nebo tvoří odkazy</translation>
    </message>
    <message>
        <source>its rows are not in order</source>
        <translation>jeho řádky nejdou po sobě</translation>
    </message>
    <message>
        <source>the step %1 needs more than one record at a time</source>
        <translation>krok %1 potřebuje více než jeden záznam najednou</translation>
    </message>
    <message>
        <source>the template %1 finds no records</source>
        <translation>šablona %1 nehledá žádné záznamy</translation>
    </message>
    <message>
        <source>only the Turtle family and RDF/XML are read in pieces, and not in UTF-16</source>
        <translation>po částech se čte jen rodina Turtle a RDF/XML, a to ne v UTF-16</translation>
    </message>
    <message>
        <source>read whole, this document of %1 MB would take about %2 MB of memory, which is too much here</source>
        <translation>načtený vcelku by tento dokument o %1 MB zabral asi %2 MB paměti, což je zde příliš</translation>
    </message>
    <message>
        <source>%1; it is not read in pieces, since %2</source>
        <translation>%1; po částech se nečte, protože %2</translation>
    </message>
    <message>
        <source>it is a feed or a sitemap</source>
        <translation>jde o kanál nebo mapu webu</translation>
    </message>
    <message>
        <source>it is of type %1</source>
        <translation>je typu %1</translation>
    </message>
    <message>
        <source>the archive has no such file</source>
        <translation>takový soubor v archivu není</translation>
    </message>
    <message>
        <source>the archive came from a form, and is no longer at hand</source>
        <translation>archiv přišel z formuláře a už není k dispozici</translation>
    </message>
    <message>
        <source>it is no archive</source>
        <translation>není to archiv</translation>
    </message>
    <message>
        <source>its archive cannot be read: %1</source>
        <translation>jeho archiv nelze přečíst: %1</translation>
    </message>
    <message>
        <source>a remembered value is not sent to another site</source>
        <translation>zapamatovaná hodnota se na jiný web neposílá</translation>
    </message>
    <message>
        <source>HTTP status 401: the log-in or its token was not accepted</source>
        <translation>Stav HTTP 401: přihlášení nebo jeho token nebyly přijaty</translation>
    </message>
    <message>
        <source>the packed file is cut off or damaged (%1)</source>
        <translation>zabalený soubor je useknutý nebo poškozený (%1)</translation>
    </message>
    <message>
        <source>the packed file grows to more than %1 times its size</source>
        <translation>zabalený soubor narůstá na více než %1násobek své velikosti</translation>
    </message>
    <message>
        <source>the archive has more than %1 entries</source>
        <translation>archiv má více než %1 položek</translation>
    </message>
    <message>
        <source>the archive is protected by a password</source>
        <translation>archiv je chráněn heslem</translation>
    </message>
    <message>
        <source>the sheet &quot;%1&quot; has nothing in the rows that &quot;header-rows&quot; names</source>
        <translation>list &quot;%1&quot; nemá nic v řádcích, které uvádí &quot;header-rows&quot;</translation>
    </message>
    <message>
        <source>the Link header names a next page, which is not read; put the steps into a paginate</source>
        <translation>hlavička Link uvádí další stránku, která se nečte; vložte kroky do paginate</translation>
    </message>
    <message>
        <source>a script sends this form, so it needs a user-event</source>
        <translation>tento formulář odesílá skript, a je tedy třeba user-event</translation>
    </message>
    <message>
        <source>the parameter %1 is %2, which cannot be counted up</source>
        <translation>parametr %1 je %2, k čemuž nelze přičítat</translation>
    </message>
    <message>
        <source>the second page repeats the first; if the list has more, the site ignores what turns its pages</source>
        <translation>druhá stránka opakuje první; má-li jich seznam více, web nedbá na to, čím se stránkuje</translation>
    </message>
    <message>
        <source>%1 is no place in the JSON that this page was asked for with</source>
        <translation>%1 není místo v JSONu, kterým byla tato stránka vyžádána</translation>
    </message>
    <message>
        <source>a value with a line break or a control character is not remembered</source>
        <translation>hodnotu s koncem řádku nebo řídicím znakem si nelze zapamatovat</translation>
    </message>
    <message>
        <source>no step has remembered the variable %1 yet</source>
        <translation>proměnnou %1 si zatím žádný krok nezapamatoval</translation>
    </message>
    <message>
        <source>the value holds the remembered variable %1, which is a secret, so it is not written</source>
        <translation>hodnota obsahuje zapamatovanou proměnnou %1, která je tajná, a proto se nezapíše</translation>
    </message>
    <message>
        <source>the list does not begin again after its pager was tried; set the template&apos;s engine</source>
        <translation>po vyzkoušení stránkování seznam nezačíná znovu; nastavte šabloně engine</translation>
    </message>
    <message>
        <source>%1 names no rows of a header; write it like 3 or 2-3, or 0 for none</source>
        <translation>%1 neoznačuje řádky záhlaví; pište třeba 3 nebo 2-3, případně 0, pokud žádné není</translation>
    </message>
    <message>
        <source>&quot;json&quot; needs an address to be posted to</source>
        <translation>&quot;json&quot; potřebuje adresu, na kterou se odešle</translation>
    </message>
    <message>
        <source>a call posts either a &quot;form&quot; or &quot;json&quot;</source>
        <translation>volání odesílá buď &quot;form&quot;, nebo &quot;json&quot;</translation>
    </message>
    <message>
        <source>&quot;submit&quot; takes its address and its body from the form, so it needs only a &quot;selector&quot;</source>
        <translation>&quot;submit&quot; bere adresu i tělo z formuláře, a potřebuje tedy jen &quot;selector&quot;</translation>
    </message>
    <message>
        <source>&quot;step&quot; counts up a &quot;param&quot;, in place of a &quot;selector&quot;</source>
        <translation>&quot;step&quot; se přičítá k &quot;param&quot;, a to namísto klíče &quot;selector&quot;</translation>
    </message>
    <message>
        <source>&quot;param&quot; needs a &quot;selector&quot; for its value, or a &quot;step&quot; to count by</source>
        <translation>&quot;param&quot; potřebuje &quot;selector&quot; pro svou hodnotu, nebo &quot;step&quot; k přičítání</translation>
    </message>
    <message>
        <source>a remembered variable goes only into requests</source>
        <translation>zapamatovanou proměnnou lze použít jen v požadavcích</translation>
    </message>
    <message>
        <source>Send its form</source>
        <translation>Odeslat formulář</translation>
    </message>
    <message>
        <source>Each match sends its form: an option is chosen, and a button is pressed.</source>
        <translation>Každý nález odešle svůj formulář: možnost se vybere a tlačítko stiskne.</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>A body to post. A command in it stands for its value.</source>
        <translation>Tělo k odeslání. Příkaz v něm zastupuje svou hodnotu.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parametr</translation>
    </message>
    <message>
        <source>Count by</source>
        <translation>Přičítat</translation>
    </message>
    <message>
        <source>Adds this to the parameter, in place of a selector.</source>
        <translation>Přičte se k parametru, namísto selektoru.</translation>
    </message>
    <message>
        <source>Header rows</source>
        <translation>Řádky záhlaví</translation>
    </message>
    <message>
        <source>Of a sheet, such as 2-3; 0 if it has no header.</source>
        <translation>V listu, například 2-3; 0, pokud záhlaví nemá.</translation>
    </message>
    <message>
        <source>an object in { } or a list in [ ]</source>
        <translation>objekt v { } nebo seznam v [ ]</translation>
    </message>
    <message>
        <source>only a step can &quot;remember&quot;, and this is another command&apos;s argument</source>
        <translation>&quot;remember&quot; může mít jen krok, a toto je argument jiného příkazu</translation>
    </message>
    <message>
        <source>the name of a remembered variable has only the letters a to z, digits and -._</source>
        <translation>název zapamatované proměnné smí mít jen písmena a až z, číslice a -._</translation>
    </message>
    <message>
        <source>a remembered value is a secret, so it cannot have a &quot;property&quot;</source>
        <translation>zapamatovaná hodnota je tajná, a nemůže tedy mít &quot;property&quot;</translation>
    </message>
    <message>
        <source>Remember as</source>
        <translation>Zapamatovat jako</translation>
    </message>
    <message>
        <source>A variable that keeps the first value, such as a token, for later requests.</source>
        <translation>Proměnná, která uchová první hodnotu, například token, pro další požadavky.</translation>
    </message>
    <message>
        <source>Send the form once, to pick from its results.</source>
        <translation>Jednou formulář odešlete, abyste mohli vybírat z jeho výsledků.</translation>
    </message>
    <message>
        <source>Send its form for each option</source>
        <translation>Odeslat formulář pro každou možnost</translation>
    </message>
    <message>
        <source>Send the form, and read its results</source>
        <translation>Odeslat formulář a číst jeho výsledky</translation>
    </message>
    <message>
        <source>This row is too far down for a header.</source>
        <translation>Tento řádek je na záhlaví příliš nízko.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Řádek %1</translation>
    </message>
    <message>
        <source>Rows %1</source>
        <translation>Řádky %1</translation>
    </message>
    <message>
        <source>Which rows are the header?</source>
        <translation>Které řádky tvoří záhlaví?</translation>
    </message>
    <message>
        <source>The header ends with this row</source>
        <translation>Tímto řádkem končí záhlaví</translation>
    </message>
    <message>
        <source>Send the form to %1</source>
        <translation>Odeslat formulář a přejít na %1</translation>
    </message>
    <message>
        <source>Remember %1</source>
        <translation>Zapamatovat %1</translation>
    </message>
    <message>
        <source>it cannot be downloaded without the page: %1</source>
        <translation>bez stránky jej nelze stáhnout: %1</translation>
    </message>
    <message>
        <source>it does not give the same records as the first two pages</source>
        <translation>nedává stejné záznamy jako první dvě stránky</translation>
    </message>
    <message>
        <source>Open the page of a template that reads records in the browser.</source>
        <translation>Otevřete stránku šablony, která čte záznamy v prohlížeči.</translation>
    </message>
    <message>
        <source>The steps find no records on this page.</source>
        <translation>Kroky na této stránce nenacházejí žádné záznamy.</translation>
    </message>
    <message>
        <source>a script in the page</source>
        <translation>skript ve stránce</translation>
    </message>
    <message numerus="yes">
        <source>%1 gives the same values for %n individual(s), and needs no browser.</source>
        <translation>
            <numerusform>%1 dává stejné hodnoty pro %n jedince a nepotřebuje prohlížeč.</numerusform>
            <numerusform>%1 dává stejné hodnoty pro %n jedince a nepotřebuje prohlížeč.</numerusform>
            <numerusform>%1 dává stejné hodnoty pro %n jedinců a nepotřebuje prohlížeč.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read that instead</source>
        <translation>Číst místo toho tato data</translation>
    </message>
    <message>
        <source>Keep the browser</source>
        <translation>Ponechat prohlížeč</translation>
    </message>
    <message>
        <source>Minted IRIs change with the address; give the records an identity to keep them.</source>
        <translation>Vytvářená IRI se mění s adresou; chcete-li je zachovat, dejte záznamům identitu.</translation>
    </message>
    <message>
        <source>No request or script of this page holds its records as JSON.</source>
        <translation>Žádný požadavek ani skript této stránky neobsahuje její záznamy jako JSON.</translation>
    </message>
    <message>
        <source>The page has JSON, but %1.</source>
        <translation>Stránka má JSON, ale %1.</translation>
    </message>
    <message>
        <source>“%1” has no value on this page to find its field by</source>
        <translation>krok „%1“ nemá na této stránce hodnotu, podle níž by se našlo jeho pole</translation>
    </message>
    <message>
        <source>no field of it gives the values of “%1”</source>
        <translation>žádné jeho pole nedává hodnoty kroku „%1“</translation>
    </message>
    <message>
        <source>the path of this page has no part like %1</source>
        <translation>cesta této stránky nemá žádnou část jako %1</translation>
    </message>
    <message>
        <source>It takes the selector&apos;s value. page-{}.json names a part of the path, and /a/b a place in the posted JSON.</source>
        <translation>Dostane hodnotu selektoru. page-{}.json označuje část cesty a /a/b místo v odesílaném JSONu.</translation>
    </message>
    <message>
        <source>%1 pages in a row had no rows, though each named a next one; the list ends here, and may have more</source>
        <translation>%1 stránek za sebou nemělo žádné řádky, ač každá uváděla další; seznam zde končí a může mít více řádků</translation>
    </message>
    <message>
        <source>a script also assigns data that is no JSON, which a &quot;jsonpath&quot; selector cannot search</source>
        <translation>skript přiřazuje i data, která nejsou JSON, a v nich selektor „jsonpath“ hledat neumí</translation>
    </message>
    <message>
        <source>it is not of the class %1</source>
        <translation>nepatří do třídy %1</translation>
    </message>
    <message>
        <source>it is not a valid %1</source>
        <translation>není to platná hodnota typu %1</translation>
    </message>
    <message>
        <source>it is not of the kind %1</source>
        <translation>není druhu %1</translation>
    </message>
    <message>
        <source>it is not more than %1</source>
        <translation>není větší než %1</translation>
    </message>
    <message>
        <source>it is not at least %1</source>
        <translation>není alespoň %1</translation>
    </message>
    <message>
        <source>it is not less than %1</source>
        <translation>není menší než %1</translation>
    </message>
    <message>
        <source>it is not at most %1</source>
        <translation>není nejvýše %1</translation>
    </message>
    <message>
        <source>its length must be at least %1</source>
        <translation>její délka musí být alespoň %1</translation>
    </message>
    <message>
        <source>its length must be at most %1</source>
        <translation>její délka smí být nejvýše %1</translation>
    </message>
    <message>
        <source>it does not match %1</source>
        <translation>neodpovídá vzoru %1</translation>
    </message>
    <message>
        <source>its language is none of %1</source>
        <translation>její jazyk není mezi %1</translation>
    </message>
    <message>
        <source>it is none of %1</source>
        <translation>není mezi %1</translation>
    </message>
    <message>
        <source>it fits the shape %1, and must not</source>
        <translation>odpovídá tvaru %1, a to nesmí</translation>
    </message>
    <message>
        <source>it does not fit all the shapes of sh:and</source>
        <translation>neodpovídá všem tvarům v sh:and</translation>
    </message>
    <message>
        <source>it fits none of the shapes of sh:or</source>
        <translation>neodpovídá žádnému z tvarů v sh:or</translation>
    </message>
    <message>
        <source>it does not fit exactly one of the shapes of sh:xone</source>
        <translation>neodpovídá právě jednomu z tvarů v sh:xone</translation>
    </message>
    <message>
        <source>it does not fit the shape %1</source>
        <translation>neodpovídá tvaru %1</translation>
    </message>
    <message>
        <source>a value is required</source>
        <translation>hodnota je povinná</translation>
    </message>
    <message>
        <source>the number of values must be at least %1</source>
        <translation>počet hodnot musí být alespoň %1</translation>
    </message>
    <message>
        <source>the number of values must be at most %1</source>
        <translation>počet hodnot smí být nejvýše %1</translation>
    </message>
    <message>
        <source>two values have the same language</source>
        <translation>dvě hodnoty mají stejný jazyk</translation>
    </message>
    <message>
        <source>the values differ from those of %1</source>
        <translation>hodnoty se liší od hodnot %1</translation>
    </message>
    <message>
        <source>it is also a value of %1</source>
        <translation>je také hodnotou %1</translation>
    </message>
    <message>
        <source>the number of values that fit its shape must be at least %1</source>
        <translation>počet hodnot, které odpovídají jejímu tvaru, musí být alespoň %1</translation>
    </message>
    <message>
        <source>the number of values that fit its shape must be at most %1</source>
        <translation>počet hodnot, které odpovídají jejímu tvaru, smí být nejvýše %1</translation>
    </message>
    <message>
        <source>the shape does not allow this property</source>
        <translation>tvar tuto vlastnost nepovoluje</translation>
    </message>
    <message>
        <source>the value %1 is required</source>
        <translation>hodnota %1 je povinná</translation>
    </message>
    <message>
        <source>the shape for %1: %2</source>
        <translation>tvar pro %1: %2</translation>
    </message>
    <message>
        <source>the shape %1: %2</source>
        <translation>tvar %1: %2</translation>
    </message>
    <message>
        <source>sh:%1 cannot be %2</source>
        <translation>sh:%1 nemůže být %2</translation>
    </message>
    <message>
        <source>sh:%1 is given more than once</source>
        <translation>sh:%1 je uvedeno vícekrát</translation>
    </message>
    <message>
        <source>sh:%1 needs a list, as in ( a b )</source>
        <translation>sh:%1 vyžaduje seznam, například ( a b )</translation>
    </message>
    <message>
        <source>its path holds itself, or has more than %1 parts</source>
        <translation>jeho cesta obsahuje samu sebe nebo má více než %1 částí</translation>
    </message>
    <message>
        <source>its property shape %1 has no sh:path</source>
        <translation>jeho tvar vlastnosti %1 nemá sh:path</translation>
    </message>
    <message>
        <source>sh:%1 is not of SHACL Core, and is not checked</source>
        <translation>sh:%1 nepatří do SHACL Core a nekontroluje se</translation>
    </message>
    <message>
        <source>the shapes import %1, which is not read</source>
        <translation>tvary importují %1, což se nečte</translation>
    </message>
    <message>
        <source>the shapes lead more than %1 nodes deep into the data</source>
        <translation>tvary vedou v datech do hloubky více než %1 uzlů</translation>
    </message>
    <message>
        <source>Check files of RDF against SHACL shapes, and write the standard report.</source>
        <translation>Zkontroluje soubory RDF podle tvarů SHACL a zapíše standardní zprávu.</translation>
    </message>
    <message>
        <source>Exit status: 0 no violation; 1 a violation; 2 wrong arguments or shapes; 3 the data or the report failed.</source>
        <translation>Návratový kód: 0 žádné porušení; 1 porušení; 2 chybné argumenty nebo tvary; 3 selhala data nebo zpráva.</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validace</translation>
    </message>
    <message>
        <source>A file of SHACL shapes. May be repeated.</source>
        <translation>Soubor s tvary SHACL. Lze opakovat.</translation>
    </message>
    <message>
        <source>Write the report to this file, and not to standard output.</source>
        <translation>Zapíše zprávu do tohoto souboru, nikoli na standardní výstup.</translation>
    </message>
    <message>
        <source>The others are only in the report.</source>
        <translation>Ostatní jsou jen ve zprávě.</translation>
    </message>
    <message>
        <source>the report&apos;s format is unknown; name one with --format, such as turtle</source>
        <translation>formát zprávy není znám; uveďte jej pomocí --format, například turtle</translation>
    </message>
    <message>
        <source>name a file of RDF, and its shapes with --shapes FILE</source>
        <translation>uveďte soubor RDF a jeho tvary pomocí --shapes FILE</translation>
    </message>
    <message>
        <source>no shape has a target in the data, so nothing was checked</source>
        <translation>žádný tvar nemá v datech cíl, takže se nic nezkontrolovalo</translation>
    </message>
    <message>
        <source>Nodes checked: %1. Violations: %2. Warnings: %3.</source>
        <translation>Zkontrolováno uzlů: %1. Porušení: %2. Varování: %3.</translation>
    </message>
    <message>
        <source>its search could not be sent again: %1</source>
        <translation>její hledání nešlo odeslat znovu: %1</translation>
    </message>
    <message>
        <source>the service has not settled %1 yet</source>
        <translation>služba o %1 zatím nerozhodla</translation>
    </message>
    <message>
        <source>links are missing, since the service of the look-up %1 failed: %2</source>
        <translation>chybějí odkazy, protože služba číselníku %1 selhala: %2</translation>
    </message>
    <message>
        <source>the look-up %1 has %2 for %3, which is no IRI</source>
        <translation>číselník %1 má pro %3 hodnotu %2, která není IRI</translation>
    </message>
    <message>
        <source>the name of a decisions file ends in .csv</source>
        <translation>název souboru s rozhodnutími končí na .csv</translation>
    </message>
    <message>
        <source>its first line must name the columns &quot;value&quot; and &quot;link&quot;</source>
        <translation>jeho první řádek musí uvádět sloupce &quot;value&quot; a &quot;link&quot;</translation>
    </message>
    <message>
        <source>a line has a cell in a column without a name; a value that holds the delimiter needs quotes</source>
        <translation>některý řádek má buňku ve sloupci bez názvu; hodnota s oddělovačem potřebuje uvozovky</translation>
    </message>
    <message>
        <source>another program is writing it</source>
        <translation>zapisuje do něj jiný program</translation>
    </message>
    <message>
        <source>an offline run asks no service, and there are no &quot;decisions&quot;</source>
        <translation>běh offline se služeb neptá a &quot;decisions&quot; chybí</translation>
    </message>
    <message>
        <source>the decisions cannot be recorded in %1: %2</source>
        <translation>rozhodnutí nelze zapsat do %1: %2</translation>
    </message>
    <message>
        <source>it is no reconciliation service, since it names no &quot;identifierSpace&quot;</source>
        <translation>není to párovací služba, protože neuvádí &quot;identifierSpace&quot;</translation>
    </message>
    <message>
        <source>it gives a candidate without an &quot;id&quot;</source>
        <translation>dává kandidáta bez &quot;id&quot;</translation>
    </message>
    <message>
        <source>its manifest does not tell the IRI of %1</source>
        <translation>z jejího manifestu nelze určit IRI pro %1</translation>
    </message>
    <message>
        <source>its answer has no result for %1</source>
        <translation>její odpověď nemá výsledek pro %1</translation>
    </message>
    <message>
        <source>a table may have at most %1 MB</source>
        <translation>tabulka smí mít nejvýše %1 MB</translation>
    </message>
    <message>
        <source>its encoding is unclear; save it as UTF-8</source>
        <translation>jeho kódování není jasné; uložte jej v UTF-8</translation>
    </message>
    <message>
        <source>it has no entry with a key and a value</source>
        <translation>nemá žádnou položku s klíčem a hodnotou</translation>
    </message>
    <message>
        <source>it has no column %1, but %2</source>
        <translation>nemá sloupec %1, jen %2</translation>
    </message>
    <message>
        <source>its IRIs are relative, and would name a file of this computer; give it a base</source>
        <translation>jeho IRI jsou relativní a mířila by na soubor v tomto počítači; doplňte mu základ</translation>
    </message>
    <message>
        <source>the look-up&apos;s file %1</source>
        <translation>soubor číselníku %1</translation>
    </message>
    <message>
        <source>the shapes&apos; file %1</source>
        <translation>soubor s tvary %1</translation>
    </message>
    <message>
        <source>%1 lies in the site&apos;s folder %2, which is replaced whole</source>
        <translation>%1 leží ve složce webu %2, která se nahrazuje celá</translation>
    </message>
    <message>
        <source>the store IS updated</source>
        <translation>úložiště JE aktualizováno</translation>
    </message>
    <message>
        <source>the file IS written</source>
        <translation>soubor JE zapsán</translation>
    </message>
    <message>
        <source>the store and the site are NOT updated</source>
        <translation>úložiště ani web NEJSOU aktualizovány</translation>
    </message>
    <message>
        <source>the earlier file is untouched</source>
        <translation>dřívější soubor je nedotčen</translation>
    </message>
    <message>
        <source>%1, and what was found is in %2</source>
        <translation>%1 a nalezená data jsou v %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 (and %n more like it)</source>
        <translation>
            <numerusform>%1 (a %n další podobné)</numerusform>
            <numerusform>%1 (a %n další podobná)</numerusform>
            <numerusform>%1 (a %n dalších podobných)</numerusform>
        </translation>
    </message>
    <message>
        <source>the data violates its shapes</source>
        <translation>data porušují své tvary</translation>
    </message>
    <message>
        <source>it is no file</source>
        <translation>není to soubor</translation>
    </message>
    <message>
        <source>%1 is no file; download it, and name the copy</source>
        <translation>%1 není soubor; stáhněte jej a uveďte kopii</translation>
    </message>
    <message>
        <source>a look-up in a sheet needs the columns of its &quot;key&quot; and its &quot;value&quot;</source>
        <translation>číselník v tabulce potřebuje sloupce &quot;key&quot; a &quot;value&quot;</translation>
    </message>
    <message>
        <source>a service has an address that begins with https:// or http://</source>
        <translation>adresa služby začíná https:// nebo http://</translation>
    </message>
    <message>
        <source>a look-up has either a &quot;location&quot; or a &quot;service&quot;</source>
        <translation>číselník má buď &quot;location&quot;, nebo &quot;service&quot;</translation>
    </message>
    <message>
        <source>Look-ups</source>
        <translation>Číselníky</translation>
    </message>
    <message>
        <source>Tables, code lists and services that values are linked by.</source>
        <translation>Tabulky, seznamy kódů a služby, podle nichž se hodnoty propojují.</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Tvary</translation>
    </message>
    <message>
        <source>A SHACL file. A result that violates it replaces nothing.</source>
        <translation>Soubor SHACL. Výsledek, který jej poruší, nic nenahradí.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Soubor</translation>
    </message>
    <message>
        <source>A sheet or RDF, named from the scenario&apos;s folder.</source>
        <translation>Tabulka nebo RDF, s cestou od složky scénáře.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klíče</translation>
    </message>
    <message>
        <source>The columns to try, or the properties of RDF.</source>
        <translation>Sloupce, které se zkoušejí, nebo vlastnosti RDF.</translation>
    </message>
    <message>
        <source>The column that gives the result.</source>
        <translation>Sloupec, který dává výsledek.</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Služba</translation>
    </message>
    <message>
        <source>The address of a reconciliation service.</source>
        <translation>Adresa párovací služby.</translation>
    </message>
    <message>
        <source>The service&apos;s name for the kind of thing to look for.</source>
        <translation>Jak služba nazývá druh hledaných věcí.</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Rozhodnutí</translation>
    </message>
    <message>
        <source>A CSV file that is asked first, and keeps what is settled.</source>
        <translation>Soubor CSV, který má přednost a uchovává, co je rozhodnuto.</translation>
    </message>
    <message>
        <source>there is no look-up %1</source>
        <translation>číselník %1 neexistuje</translation>
    </message>
    <message>
        <source>Look up in</source>
        <translation>Vyhledat v</translation>
    </message>
    <message>
        <source>Drop a table, a code list or a service&apos;s address on the step.</source>
        <translation>Přetáhněte na krok tabulku, seznam kódů nebo adresu služby.</translation>
    </message>
    <message>
        <source>no shape in it has a target, so it would check nothing</source>
        <translation>žádný tvar v něm nemá cíl, takže by nic nekontroloval</translation>
    </message>
    <message>
        <source>the site %1 cannot be written: %2</source>
        <translation>web %1 nelze zapsat: %2</translation>
    </message>
    <message>
        <source>another run is writing it</source>
        <translation>zapisuje jej jiný běh</translation>
    </message>
    <message>
        <source>the folder around it cannot be written to</source>
        <translation>do nadřazené složky nelze zapisovat</translation>
    </message>
    <message>
        <source>the folder is replaced whole, and holds %1, which is no part of an earlier site</source>
        <translation>složka se nahrazuje celá a obsahuje %1, což k dřívějšímu webu nepatří</translation>
    </message>
    <message>
        <source>its file system cannot swap two folders; write to a local one, and copy that</source>
        <translation>jeho souborový systém neumí prohodit dvě složky; zapište web na místní disk a zkopírujte jej</translation>
    </message>
    <message>
        <source>a site needs a base like https://data.example.org/, at which it will be served</source>
        <translation>web potřebuje základ jako https://data.example.org/, na němž bude vystaven</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The language in which the words of a published site are.</extracomment>
        <translation>cs</translation>
    </message>
    <message>
        <source>%1 to %2 of %3</source>
        <translation>%1 až %2 z %3</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Předchozí stránka</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Další stránka</translation>
    </message>
    <message>
        <source>Linked from</source>
        <translation>Odkazují sem</translation>
    </message>
    <message>
        <source>All %1…</source>
        <translation>Všechny (%1)…</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>Aktualizováno</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Trojice</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Ke stažení</translation>
    </message>
    <message>
        <source>All data, as N-Triples</source>
        <translation>Všechna data v N-Triples</translation>
    </message>
    <message>
        <source>Its description, in DCAT and VoID</source>
        <translation>Jejich popis v DCAT a VoID</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Třídy</translation>
    </message>
    <message>
        <source>Links to other data</source>
        <translation>Odkazy na jiná data</translation>
    </message>
    <message>
        <source>This page as Turtle</source>
        <translation>Tato stránka v Turtle</translation>
    </message>
    <message numerus="yes">
        <source>%n IRI(s), such as %1, cannot be the name of a folder; the site links to their pages, but they do not lead there</source>
        <translation>
            <numerusform>%n IRI, %1, nemůže být názvem složky; web na jeho stránku odkazuje, ale samo na ni nevede</numerusform>
            <numerusform>%n IRI, například %1, nemohou být názvem složky; web na jejich stránky odkazuje, ale sama na ně nevedou</numerusform>
            <numerusform>%n IRI, například %1, nemůže být názvem složky; web na jejich stránky odkazuje, ale sama na ně nevedou</numerusform>
        </translation>
    </message>
    <message>
        <source>the site is NOT updated</source>
        <translation>web NENÍ aktualizován</translation>
    </message>
    <message>
        <source>Try again later. If it stays, check the service&apos;s address in Settings.</source>
        <translation>Zkuste to později. Pokud to trvá, zkontrolujte adresu služby v Nastavení.</translation>
    </message>
    <message>
        <source>Such a value gives no triple. Choose what it links to, or that it has no link.</source>
        <translation>Taková hodnota nedává trojici. Zvolte, kam odkazuje, nebo že odkaz nemá.</translation>
    </message>
    <message>
        <source>Review the Links…</source>
        <translation>Projít odkazy…</translation>
    </message>
    <message>
        <source>Choose this row to see the record. Correct its step, or the shape.</source>
        <translation>Výběrem řádku zobrazíte záznam. Opravte jeho krok, nebo tvar.</translation>
    </message>
    <message>
        <source>The shapes require more than was found on this page: %1.</source>
        <translation>Tvary vyžadují víc, než se na této stránce našlo: %1.</translation>
    </message>
    <message>
        <source>it needs a column of keys and one of values, each under a header</source>
        <translation>potřebuje sloupec klíčů a sloupec hodnot, oba se záhlavím</translation>
    </message>
    <message>
        <source>none of its columns holds a value that this step finds on the open page</source>
        <translation>žádný jeho sloupec neobsahuje hodnotu, kterou tento krok nachází na otevřené stránce</translation>
    </message>
    <message>
        <source>the service failed: %1</source>
        <translation>služba selhala: %1</translation>
    </message>
    <message>
        <source>%1. If it is a table or a code list, download it and drop the file</source>
        <translation>%1. Jde-li o tabulku nebo seznam kódů, stáhněte soubor a přetáhněte jej</translation>
    </message>
    <message>
        <source>Look-up</source>
        <translation>Číselník</translation>
    </message>
    <message numerus="yes">
        <source>The look-up gives nothing for %n value(s).</source>
        <translation>
            <numerusform>Číselník nedává nic pro %n hodnotu.</numerusform>
            <numerusform>Číselník nedává nic pro %n hodnoty.</numerusform>
            <numerusform>Číselník nedává nic pro %n hodnot.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write a static site with a page for each IRI. The folder is replaced when the run has finished.</source>
        <translation>Zapíše statický web se stránkou pro každé IRI. Složka se nahradí, až běh skončí.</translation>
    </message>
    <message>
        <source>--format is for files, and not for a store or a site</source>
        <translation>--format je pro soubory, ne pro úložiště nebo web</translation>
    </message>
    <message>
        <source>--provenance writes named graphs, and a run replaces one graph of a store</source>
        <translation>--provenance zapisuje pojmenované grafy, ale běh nahrazuje jediný graf úložiště</translation>
    </message>
    <message>
        <source>this scenario has a look-up in a service, which an extractor cannot ask</source>
        <translation>tento scénář má číselník ve službě, které se extraktor ptát nemůže</translation>
    </message>
    <message>
        <source>its run has other variables, credentials, cookies, extractors or look-ups; give a worker the same --set, --user, --url, --cookies, --extractors, SOWL_ variables and files</source>
        <translation>jeho běh má jiné proměnné, přihlašovací údaje, cookies, extraktory nebo číselníky; dejte pracovníkovi stejné --set, --user, --url, --cookies, --extractors, proměnné SOWL_ a soubory</translation>
    </message>
    <message>
        <source>%1 is empty, so it names no file</source>
        <translation>%1 je prázdné, takže neoznačuje žádný soubor</translation>
    </message>
</context>
<context>
    <name>sowl::AnswerTable</name>
    <message>
        <source>Subject</source>
        <translation>Subjekt</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Vlastnost</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Hodnota</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Odpověď</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopírovat</translation>
    </message>
    <message>
        <source>Copy &amp;All</source>
        <translation>Kopírovat &amp;vše</translation>
    </message>
</context>
<context>
    <name>sowl::AppearanceMenu</name>
    <message>
        <source>Appearan&amp;ce</source>
        <translation>&amp;Vzhled</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Podle &amp;systému</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>S&amp;větlý</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Tmavý</translation>
    </message>
</context>
<context>
    <name>sowl::Assistant</name>
    <message>
        <source>A&amp;lternatives…</source>
        <translation>&amp;Alternativy…</translation>
    </message>
    <message>
        <source>Repai&amp;r…</source>
        <translation>&amp;Opravit…</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>Navrhnout</translation>
    </message>
    <message>
        <source>Find this page&apos;s records and fields, and propose steps for them (F4)</source>
        <translation>Najít záznamy a pole této stránky a navrhnout pro ně kroky (F4)</translation>
    </message>
    <message>
        <source>Choose among other selectors for what this step finds</source>
        <translation>Zvolit jiný selektor pro to, co tento krok nachází</translation>
    </message>
    <message>
        <source>Some steps no longer find what was picked. See what could replace their selectors (F7)</source>
        <translation>Některé kroky už nenacházejí, co bylo vybráno. Podívejte se, čím lze jejich selektory nahradit (F7)</translation>
    </message>
    <message>
        <source>Choose a Selector</source>
        <translation>Zvolit selektor</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Oprava</translation>
    </message>
    <message>
        <source>No step needs a repair on this page.</source>
        <translation>Na této stránce žádný krok opravu nepotřebuje.</translation>
    </message>
    <message>
        <source>Su&amp;ggest a Mapping</source>
        <translation>&amp;Navrhnout mapování</translation>
    </message>
    <message>
        <source>Find the JSON that this page&apos;s records come from, and read that without a browser</source>
        <translation>Najít JSON, z něhož pocházejí záznamy této stránky, a číst jej bez prohlížeče</translation>
    </message>
    <message>
        <source>The scenario has scripts, which only Preview and Run may start.</source>
        <translation>Scénář má skripty, které smí spustit jen Náhled a Spustit.</translation>
    </message>
    <message>
        <source>Read the Data Behind the Page</source>
        <translation>Číst zdrojová data stránky</translation>
    </message>
    <message>
        <source>Read the Data Behind…</source>
        <translation>Číst zdrojová data…</translation>
    </message>
</context>
<context>
    <name>sowl::Author</name>
    <message>
        <source>Leave Out</source>
        <translation>Vynechat</translation>
    </message>
    <message>
        <source>Add an Example</source>
        <translation>Přidat příklad</translation>
    </message>
    <message>
        <source>Drop a Term on the Page</source>
        <translation>Přetáhnout pojem na stránku</translation>
    </message>
    <message>
        <source>Drop a Term</source>
        <translation>Přetáhnout pojem</translation>
    </message>
    <message>
        <source>Pick an Element</source>
        <translation>Vybrat prvek</translation>
    </message>
    <message>
        <source>Note What the Steps Find</source>
        <translation>Zapamatovat si, co kroky nacházejí</translation>
    </message>
    <message>
        <source>Add a template first.</source>
        <translation>Nejprve přidejte šablonu.</translation>
    </message>
    <message>
        <source>Open a page first.</source>
        <translation>Nejprve otevřete stránku.</translation>
    </message>
    <message>
        <source>That element is no longer on the page.</source>
        <translation>Tento prvek už na stránce není.</translation>
    </message>
    <message>
        <source>The page&apos;s scripts make this data: the downloaded page does not have it.</source>
        <translation>Tato data vytvářejí skripty stránky: ve stažené stránce nejsou.</translation>
    </message>
    <message>
        <source>The crawler cannot download this page: %1</source>
        <translation>Crawler nemůže tuto stránku stáhnout: %1</translation>
    </message>
    <message>
        <source>The template&apos;s engine is now “browser”.</source>
        <translation>Šablona má nyní režim „browser“.</translation>
    </message>
    <message>
        <source>Give to the selected step:</source>
        <translation>Předat vybranému kroku:</translation>
    </message>
    <message>
        <source>This document has no parts to pick.</source>
        <translation>Tento dokument nemá části, které by šlo vybrat.</translation>
    </message>
    <message>
        <source>The page has come while you did something else. Try again.</source>
        <translation>Stránka dorazila, když jste dělali něco jiného. Zkuste to znovu.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Zrušeno.</translation>
    </message>
    <message>
        <source>The steps were changed meanwhile, so nothing was done. Try again.</source>
        <translation>Kroky se mezitím změnily, proto se nic neprovedlo. Zkuste to znovu.</translation>
    </message>
    <message>
        <source>The page has changed. Try again.</source>
        <translation>Stránka se změnila. Zkuste to znovu.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Pracuji na tom…</translation>
    </message>
    <message>
        <source>Another element was picked before this one&apos;s turn came. Try again.</source>
        <translation>Než na tento prvek přišla řada, byl vybrán jiný. Zkuste to znovu.</translation>
    </message>
</context>
<context>
    <name>sowl::BaseDialog</name>
    <message>
        <source>Set the Base</source>
        <translation>Nastavení základu IRI</translation>
    </message>
    <message>
        <source>https://data.your-site.org/register/</source>
        <translation>https://data.vas-web.cz/rejstrik/</translation>
    </message>
    <message>
        <source>The &amp;address that your IRIs begin with:</source>
        <translation>&amp;Adresa, kterou začínají vaše IRI:</translation>
    </message>
    <message>
        <source>An individual will have an IRI such as %1person/ada.</source>
        <translation>Jedinec bude mít IRI jako %1person/ada.</translation>
    </message>
    <message>
        <source>Others cannot tell that this address is yours.</source>
        <translation>Ostatní nepoznají, že tato adresa je vaše.</translation>
    </message>
    <message>
        <source>Type a whole address under a domain that you control. No page needs to be there yet.</source>
        <translation>Napište celou adresu v doméně, kterou spravujete. Žádná stránka na ní zatím být nemusí.</translation>
    </message>
</context>
<context>
    <name>sowl::Corrections</name>
    <message>
        <source>Correct</source>
        <translation>Opravit</translation>
    </message>
    <message>
        <source>Point at this record&apos;s right value on the page (F8)</source>
        <translation>Ukázat na stránce správnou hodnotu tohoto záznamu (F8)</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Type this record&apos;s right value, as the page has it</source>
        <translation>Napsat správnou hodnotu tohoto záznamu tak, jak je na stránce</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Prázdné</translation>
    </message>
    <message>
        <source>This record has no such value</source>
        <translation>Tento záznam takovou hodnotu nemá</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Rozdělení</translation>
    </message>
    <message>
        <source>Make several values, or individuals, of this text</source>
        <translation>Udělat z tohoto textu několik hodnot nebo jedinců</translation>
    </message>
    <message>
        <source>No Record</source>
        <translation>Vynechat</translation>
    </message>
    <message>
        <source>Leave out this row, and those like it</source>
        <translation>Vynechat tento řádek a jemu podobné</translation>
    </message>
    <message>
        <source>Record</source>
        <comment>a thing to add</comment>
        <translation>Záznam</translation>
    </message>
    <message>
        <source>Point at a record that the table lacks</source>
        <translation>Ukázat na záznam, který v tabulce chybí</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Sloupec</translation>
    </message>
    <message>
        <source>Point at a value that the table lacks (F9)</source>
        <translation>Ukázat na hodnotu, která v tabulce chybí (F9)</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Přejmenovat</translation>
    </message>
    <message>
        <source>Give this column another property</source>
        <translation>Dát tomuto sloupci jinou vlastnost</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Odebrat</translation>
    </message>
    <message>
        <source>Remove the steps of this column</source>
        <translation>Odebrat kroky tohoto sloupce</translation>
    </message>
    <message>
        <source>Click the right “%1” of this record, or drag across it if it is part of a text.</source>
        <translation>Klikněte na správnou hodnotu „%1“ tohoto záznamu; je-li částí textu, přetáhněte přes ni.</translation>
    </message>
    <message>
        <source>Correct a Value</source>
        <translation>Opravit hodnotu</translation>
    </message>
    <message>
        <source>Click a record that the table lacks.</source>
        <translation>Klikněte na záznam, který v tabulce chybí.</translation>
    </message>
    <message>
        <source>Add an Example</source>
        <translation>Přidat příklad</translation>
    </message>
    <message>
        <source>Click the new value in one record, or drag across it if it is part of a text.</source>
        <translation>Klikněte na novou hodnotu v jednom záznamu; je-li částí textu, přetáhněte přes ni.</translation>
    </message>
    <message>
        <source>Add a Column</source>
        <translation>Přidat sloupec</translation>
    </message>
    <message>
        <source>Split a Text</source>
        <translation>Rozdělit text</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>Vynechat</translation>
    </message>
    <message>
        <source>Rename the Column</source>
        <translation>Přejmenovat sloupec</translation>
    </message>
    <message>
        <source>A name of your own, or a term such as schema:name:</source>
        <translation>Vlastní název, nebo pojem jako schema:name:</translation>
    </message>
    <message>
        <source>Remove a Column</source>
        <translation>Odebrat sloupec</translation>
    </message>
    <message>
        <source>Correct by Pointing</source>
        <translation>Opravit ukázáním</translation>
    </message>
    <message>
        <source>Correct by &amp;Typing</source>
        <translation>Opravit na&amp;psáním</translation>
    </message>
    <message>
        <source>Has No Such &amp;Value</source>
        <translation>Tuto &amp;hodnotu nemá</translation>
    </message>
    <message>
        <source>&amp;Split the Text…</source>
        <translation>Roz&amp;dělit text…</translation>
    </message>
    <message>
        <source>&amp;Not a Record</source>
        <translation>&amp;Není záznam</translation>
    </message>
    <message>
        <source>Add a Missing &amp;Record</source>
        <translation>Přidat chybějící &amp;záznam</translation>
    </message>
    <message>
        <source>Rena&amp;me the Column…</source>
        <translation>Pře&amp;jmenovat sloupec…</translation>
    </message>
    <message>
        <source>Remove the &amp;Column</source>
        <translation>Odebrat &amp;sloupec</translation>
    </message>
    <message>
        <source>Change the Datatype</source>
        <translation>Změnit datový typ</translation>
    </message>
    <message>
        <source>Read the Column As</source>
        <translation>Číst sloupec jako</translation>
    </message>
    <message>
        <source>Drop a Term</source>
        <translation>Přetáhnout pojem</translation>
    </message>
</context>
<context>
    <name>sowl::CrawlerRendering</name>
    <message>
        <source>it is the answer to a form, which is not sent again</source>
        <translation>je to odpověď na formulář, který se znovu neodesílá</translation>
    </message>
    <message>
        <source>it is no web page</source>
        <translation>není to webová stránka</translation>
    </message>
</context>
<context>
    <name>sowl::DataBar</name>
    <message>
        <source>Sho&amp;w the Page&apos;s Data…</source>
        <translation>Zobrazit data stránk&amp;y…</translation>
    </message>
    <message>
        <source>&amp;Harvest the Page&apos;s Data</source>
        <translation>Sebrat data na strán&amp;ce</translation>
    </message>
    <message>
        <source>E&amp;xtractors…</source>
        <translation>E&amp;xtraktory…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zobrazit</translation>
    </message>
    <message>
        <source>Harvest It</source>
        <translation>Sebrat</translation>
    </message>
    <message>
        <source>Add a step that takes this data to the current template</source>
        <translation>Přidat do aktuální šablony krok, který tato data převezme</translation>
    </message>
    <message>
        <source>This page holds data: %1</source>
        <translation>Tato stránka obsahuje data: %1</translation>
    </message>
    <message>
        <source>Add a template first.</source>
        <translation>Nejprve přidejte šablonu.</translation>
    </message>
    <message>
        <source>Harvest the Page&apos;s Data</source>
        <translation>Sebrat data stránky</translation>
    </message>
    <message>
        <source>The page&apos;s scripts make this data, so the template&apos;s engine is now “browser”.</source>
        <translation>Tato data vytvářejí skripty stránky, a tak je režim šablony nyní „browser“.</translation>
    </message>
    <message>
        <source>This step harvests the page. Press Preview to see the result.</source>
        <translation>Tento krok sbírá data stránky. Výsledek uvidíte po stisku Náhledu.</translation>
    </message>
    <message>
        <source>Mend the extractors&apos; settings in a text editor first.</source>
        <translation>Nejprve opravte nastavení extraktorů v textovém editoru.</translation>
    </message>
</context>
<context>
    <name>sowl::DataDialog</name>
    <message>
        <source>A harvest would fail this page: %1</source>
        <translation>Sběr by na této stránce selhal: %1</translation>
    </message>
    <message>
        <source>A harvest also loads these documents:</source>
        <translation>Sběr načte také tyto dokumenty:</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Poznámky</translation>
    </message>
    <message>
        <source>Data in This Page</source>
        <translation>Data na této stránce</translation>
    </message>
    <message>
        <source>The page&apos;s scripts make some of this, so a harvest needs the browser.</source>
        <translation>Část z toho vytvářejí skripty stránky, takže sběr potřebuje prohlížeč.</translation>
    </message>
    <message>
        <source>Extractors</source>
        <translation>Extraktory</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Harvest It</source>
        <translation>&amp;Sebrat</translation>
    </message>
</context>
<context>
    <name>sowl::EntryDialog</name>
    <message>
        <source>Extractor</source>
        <translation>Extraktor</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Název</translation>
    </message>
    <message>
        <source>&amp;URL pattern</source>
        <translation>&amp;Vzor adresy</translation>
    </message>
    <message>
        <source>any address, or such as %1</source>
        <translation>jakákoli adresa, nebo třeba %1</translation>
    </message>
    <message>
        <source>Once it has found something, &amp;later ones do not run</source>
        <translation>Jakmile něco najde, &amp;další už neběží</translation>
    </message>
    <message>
        <source>A scenario</source>
        <translation>Scénář</translation>
    </message>
    <message>
        <source>A program that prints RDF</source>
        <translation>Program, který vypisuje RDF</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>D&amp;ruh</translation>
    </message>
    <message>
        <source>&amp;Scenario</source>
        <translation>S&amp;cénář</translation>
    </message>
    <message>
        <source>Choose a Scenario</source>
        <translation>Vyberte scénář</translation>
    </message>
    <message>
        <source>Scenarios (*.sowl *.json)</source>
        <translation>Scénáře (*.sowl *.json)</translation>
    </message>
    <message>
        <source>Second &amp;pass: run it for each harvested IRI that fits the pattern</source>
        <translation>Dru&amp;hý průchod: spustit pro každé sebrané IRI, které odpovídá vzoru</translation>
    </message>
    <message>
        <source>Page to &amp;read</source>
        <translation>Stránka k&amp;e čtení</translation>
    </message>
    <message>
        <source>$0 is the IRI; $1 is the pattern&apos;s first group</source>
        <translation>$0 je IRI; $1 je první skupina vzoru</translation>
    </message>
    <message>
        <source>One to a line. {url} is the address. {file} is the document, which otherwise comes on standard input.</source>
        <translation>Jeden na řádek. {url} je adresa. {file} je dokument, který jinak přijde na standardní vstup.</translation>
    </message>
    <message>
        <source>&amp;Program</source>
        <translation>&amp;Program</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>&amp;Argumenty</translation>
    </message>
    <message>
        <source>&amp;Time limit in seconds</source>
        <translation>Časový &amp;limit v sekundách</translation>
    </message>
    <message>
        <source>any type, or such as %1</source>
        <translation>jakýkoli typ, nebo třeba %1</translation>
    </message>
    <message>
        <source>&amp;Media types</source>
        <translation>Typy &amp;médií</translation>
    </message>
    <message>
        <source>it needs a name</source>
        <translation>potřebuje název</translation>
    </message>
    <message>
        <source>This cannot run yet: %1</source>
        <translation>Toto zatím nemůže běžet: %1</translation>
    </message>
</context>
<context>
    <name>sowl::Exports</name>
    <message>
        <source>The crawl was stopped before its end.</source>
        <translation>Procházení bylo předčasně zastaveno.</translation>
    </message>
    <message numerus="yes">
        <source>Preview read only the first %n page(s).</source>
        <translation>
            <numerusform>Náhled přečetl jen %n stránku.</numerusform>
            <numerusform>Náhled přečetl jen první %n stránky.</numerusform>
            <numerusform>Náhled přečetl jen prvních %n stránek.</numerusform>
        </translation>
    </message>
    <message>
        <source>The crawl had errors; see Problems.</source>
        <translation>Při procházení došlo k chybám; viz panel Problémy.</translation>
    </message>
    <message>
        <source>The editor keeps only the first %L1 of the crawl&apos;s %L2 triples; Run writes them all to a file.</source>
        <translation>Editor uchovává jen prvních %L1 z %L2 získaných trojic; příkaz Spustit zapíše do souboru všechny.</translation>
    </message>
    <message>
        <source>Export Result as &amp;JSON-LD…</source>
        <translation>Exportovat výsledek jako &amp;JSON-LD…</translation>
    </message>
    <message>
        <source>Export Result as RD&amp;F…</source>
        <translation>Exportovat výsledek jako RD&amp;F…</translation>
    </message>
    <message>
        <source>Export Table as &amp;CSV…</source>
        <translation>Exportovat tabulku jako &amp;CSV…</translation>
    </message>
    <message>
        <source>Export Page &amp;with RDFa…</source>
        <translation>Exportovat stránku s &amp;RDFa…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>The scenario has changed since it gave this result.</source>
        <translation>Scénář se od vzniku tohoto výsledku změnil.</translation>
    </message>
    <message>
        <source>Export this result all the same?</source>
        <translation>Přesto tento výsledek exportovat?</translation>
    </message>
    <message>
        <source>result</source>
        <translation>výsledek</translation>
    </message>
    <message>
        <source>Export Result</source>
        <translation>Exportovat výsledek</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>CSV with semicolons and decimal commas (*.csv)</source>
        <translation>CSV se středníky a desetinnými čárkami (*.csv)</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>Exportovat tabulku</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) are longer than Excel can hold.</source>
        <translation>
            <numerusform>%n buňka je delší, než Excel pojme.</numerusform>
            <numerusform>%n buňky jsou delší, než Excel pojme.</numerusform>
            <numerusform>%n buněk je delších, než Excel pojme.</numerusform>
        </translation>
    </message>
    <message>
        <source>The page was not exported.</source>
        <translation>Stránka nebyla exportována.</translation>
    </message>
    <message>
        <source>The scenario gives no triples on this page.</source>
        <translation>Scénář na této stránce nedává žádné trojice.</translation>
    </message>
    <message numerus="yes">
        <source>RDFa cannot hold %n value(s), such as those of the type rdf:HTML. Export the page without them?</source>
        <translation>
            <numerusform>RDFa nedokáže vyjádřit %n hodnotu, například typu rdf:HTML. Exportovat stránku bez ní?</numerusform>
            <numerusform>RDFa nedokáže vyjádřit %n hodnoty, například typu rdf:HTML. Exportovat stránku bez nich?</numerusform>
            <numerusform>RDFa nedokáže vyjádřit %n hodnot, například typu rdf:HTML. Exportovat stránku bez nich?</numerusform>
        </translation>
    </message>
    <message>
        <source>Export Page with RDFa</source>
        <translation>Exportovat stránku s RDFa</translation>
    </message>
    <message>
        <source>HTML (*.html)</source>
        <translation>HTML (*.html)</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Zapisuje se %1…</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Exportováno: %1.</translation>
    </message>
    <message>
        <source>%1 was not written.</source>
        <translation>Soubor %1 nebyl zapsán.</translation>
    </message>
    <message>
        <source>the open page</source>
        <translation>otevřená stránka</translation>
    </message>
</context>
<context>
    <name>sowl::ExtractorsDialog</name>
    <message>
        <source>%1, in the second pass</source>
        <translation>%1, ve druhém průchodu</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ano</translation>
    </message>
    <message>
        <source>any document</source>
        <translation>jakýkoli dokument</translation>
    </message>
    <message>
        <source>Extractors</source>
        <translation>Extraktory</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Název</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Co</translation>
    </message>
    <message>
        <source>Stops later ones</source>
        <translation>Zastaví další</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>Běží na</translation>
    </message>
    <message>
        <source>A harvest runs the ticked ones from the top, in every scenario and in crowler too. They are kept in %1.</source>
        <translation>Sběr spouští zaškrtnuté odshora, v každém scénáři i v programu crowler. Ukládají se do %1.</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Přidat…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>Up&amp;ravit…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>O&amp;debrat</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Nahoru</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>Do&amp;lů</translation>
    </message>
    <message>
        <source>Not saved: %1</source>
        <translation>Neuloženo: %1</translation>
    </message>
</context>
<context>
    <name>sowl::FindBar</name>
    <message>
        <source>Previous match (Shift+Enter)</source>
        <translation>Předchozí výskyt (Shift+Enter)</translation>
    </message>
    <message>
        <source>Next match (Enter)</source>
        <translation>Další výskyt (Enter)</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Zavřít (Esc)</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 z %L2</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nenalezeno</translation>
    </message>
    <message>
        <source>Find in the page</source>
        <translation>Najít na stránce</translation>
    </message>
</context>
<context>
    <name>sowl::GraphCanvas</name>
    <message>
        <source>Graph</source>
        <translation>Graf</translation>
    </message>
    <message>
        <source>Space goes to the next node, and Enter draws what is around it.</source>
        <translation>Mezerník přejde na další uzel a Enter nakreslí jeho okolí.</translation>
    </message>
</context>
<context>
    <name>sowl::GraphView</name>
    <message>
        <source>What to draw</source>
        <translation>Co nakreslit</translation>
    </message>
    <message>
        <source>The result’s individuals</source>
        <translation>Jedinci ve výsledku</translation>
    </message>
    <message>
        <source>The scenario’s classes</source>
        <translation>Třídy ve scénáři</translation>
    </message>
    <message>
        <source>A class in the ontology</source>
        <translation>Třída v ontologii</translation>
    </message>
    <message>
        <source>Back (Backspace)</source>
        <translation>Zpět (Backspace)</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>Oddálit (−)</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>Přiblížit (+)</translation>
    </message>
    <message>
        <source>Show the whole picture (0)</source>
        <translation>Zobrazit celý obrázek (0)</translation>
    </message>
    <message>
        <source>Export as SVG or PNG</source>
        <translation>Exportovat jako SVG nebo PNG</translation>
    </message>
    <message>
        <source>Make the panel taller, or back</source>
        <translation>Zvětšit panel na výšku, nebo jej vrátit</translation>
    </message>
    <message>
        <source>Find an individual</source>
        <translation>Najít jedince</translation>
    </message>
    <message>
        <source>Find a class</source>
        <translation>Najít třídu</translation>
    </message>
    <message>
        <source>Press Preview to see the individuals and their links.</source>
        <translation>Stiskněte Náhled a uvidíte jedince a jejich vazby.</translation>
    </message>
    <message>
        <source>Drop a class on the scenario to see it here.</source>
        <translation>Přetáhněte třídu do scénáře a uvidíte ji zde.</translation>
    </message>
    <message>
        <source>Load an ontology, and find one of its classes on the left.</source>
        <translation>Načtěte ontologii a vlevo vyhledejte některou její třídu.</translation>
    </message>
    <message>
        <source>Laying out…</source>
        <translation>Rozvrhuje se…</translation>
    </message>
    <message>
        <source>Double-click a box to see what is around it.</source>
        <translation>Dvojklikem na rámeček zobrazíte jeho okolí.</translation>
    </message>
    <message>
        <source>The picture was not exported.</source>
        <translation>Obrázek nebyl exportován.</translation>
    </message>
    <message>
        <source>The picture was exported to %1.</source>
        <translation>Obrázek byl exportován do %1.</translation>
    </message>
</context>
<context>
    <name>sowl::GuideBar</name>
    <message>
        <source>Close</source>
        <translation>Zavřít</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has changed, and now finds %n match(es).</source>
        <translation>
            <numerusform>Krok „%1“ se změnil a nyní nachází %n shodu.</numerusform>
            <numerusform>Krok „%1“ se změnil a nyní nachází %n shody.</numerusform>
            <numerusform>Krok „%1“ se změnil a nyní nachází %n shod.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zpět</translation>
    </message>
    <message>
        <source>Take this change back</source>
        <translation>Vzít tuto změnu zpět</translation>
    </message>
</context>
<context>
    <name>sowl::IdentityDialog</name>
    <message>
        <source>The pattern cannot be used: %1.</source>
        <translation>Vzor nelze použít: %1.</translation>
    </message>
    <message>
        <source>This step finds no row on the open page, so the pattern is not tried.</source>
        <translation>Tento krok na otevřené stránce nenachází žádný řádek, takže vzor nelze vyzkoušet.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) would share an IRI with a different row, and become one individual with it. Add a property that tells them apart.</source>
        <translation>
            <numerusform>%n řádek by měl stejné IRI jako jiný řádek a splynul by s ním v jednoho jedince. Přidejte vlastnost, která je odliší.</numerusform>
            <numerusform>%n řádky by měly stejné IRI jako jiný řádek a splynuly by s ním v jednoho jedince. Přidejte vlastnost, která je odliší.</numerusform>
            <numerusform>%n řádků by mělo stejné IRI jako jiný řádek a splynulo by s ním v jednoho jedince. Přidejte vlastnost, která je odliší.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) would get no IRI from the pattern, and a made-up one instead.</source>
        <translation>
            <numerusform>%n řádek by ze vzoru nezískal IRI a dostal by vygenerované.</numerusform>
            <numerusform>%n řádky by ze vzoru nezískaly IRI a dostaly by vygenerované.</numerusform>
            <numerusform>%n řádků by ze vzoru nezískalo IRI a dostalo by vygenerované.</numerusform>
        </translation>
    </message>
    <message>
        <source>Different rows of this page get different IRIs.</source>
        <translation>Různé řádky této stránky dostanou různá IRI.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) repeat an earlier one, and name the same individual.</source>
        <translation>
            <numerusform>%n řádek opakuje některý dřívější a označuje téhož jedince.</numerusform>
            <numerusform>%n řádky opakují některý dřívější a označují téhož jedince.</numerusform>
            <numerusform>%n řádků opakuje některý dřívější a označuje téhož jedince.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows and their IRIs</source>
        <translation>Řádky a jejich IRI</translation>
    </message>
    <message>
        <source>Build the Identity</source>
        <translation>Sestavit identitu</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Vzor</translation>
    </message>
    <message>
        <source>&amp;Pattern, in place of the present identity. Type fixed text, and add parts:</source>
        <translation>&amp;Vzor, který nahradí dosavadní identitu. Napište pevný text a přidejte části:</translation>
    </message>
    <message>
        <source>&amp;Pattern. Type fixed text, and add parts:</source>
        <translation>&amp;Vzor. Napište pevný text a přidejte části:</translation>
    </message>
    <message>
        <source>Click a part to &amp;add it, or press Space on it:</source>
        <translation>Část &amp;přidáte kliknutím nebo mezerníkem:</translation>
    </message>
    <message>
        <source>Parts to add</source>
        <translation>Části k přidání</translation>
    </message>
    <message>
        <source>{..} the enclosing individual</source>
        <translation>{..} nadřízený jedinec</translation>
    </message>
    <message>
        <source>Drop properties on this step first.</source>
        <translation>Nejprve na tento krok přetáhněte vlastnosti.</translation>
    </message>
</context>
<context>
    <name>sowl::KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Klávesy</translation>
    </message>
    <message>
        <source>To do this</source>
        <translation>Chcete-li</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Stiskněte</translation>
    </message>
    <message>
        <source>While picking</source>
        <translation>Při vybírání</translation>
    </message>
    <message>
        <source>Give the element to the selected step</source>
        <translation>Předat prvek vybranému kroku</translation>
    </message>
    <message>
        <source>Click, or Enter</source>
        <translation>Kliknutí nebo Enter</translation>
    </message>
    <message>
        <source>Add a match</source>
        <translation>Přidat shodu</translation>
    </message>
    <message>
        <source>Shift and a click</source>
        <translation>Shift a kliknutí</translation>
    </message>
    <message>
        <source>Leave a match out</source>
        <translation>Vynechat shodu</translation>
    </message>
    <message>
        <source>Alt and a click</source>
        <translation>Alt a kliknutí</translation>
    </message>
    <message>
        <source>Widen to the parent, and narrow back</source>
        <translation>Rozšířit na rodiče a zase zúžit</translation>
    </message>
    <message>
        <source>Go through the page&apos;s texts and pictures</source>
        <translation>Procházet texty a obrázky stránky</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Nahoru, Dolů</translation>
    </message>
    <message>
        <source>Stop picking</source>
        <translation>Ukončit vybírání</translation>
    </message>
    <message>
        <source>On a term</source>
        <translation>Na pojmu</translation>
    </message>
</context>
<context>
    <name>sowl::LanguageMenu</name>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Jazyk</translation>
    </message>
    <message>
        <source>The language changes when SOWL starts again.</source>
        <translation>Jazyk se změní při příštím spuštění programu SOWL.</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Podle &amp;systému</translation>
    </message>
</context>
<context>
    <name>sowl::LinkWindow</name>
    <message>
        <source>Value</source>
        <translation>Hodnota</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Počet</translation>
    </message>
    <message>
        <source>Links to</source>
        <translation>Odkazuje na</translation>
    </message>
    <message>
        <source>No link, as decided</source>
        <translation>Bez odkazu, podle rozhodnutí</translation>
    </message>
    <message>
        <source>Several match</source>
        <translation>Více shod</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Žádná shoda</translation>
    </message>
    <message>
        <source>Perhaps %1</source>
        <translation>Možná %1</translation>
    </message>
    <message>
        <source>Values and their links</source>
        <translation>Hodnoty a jejich odkazy</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Kandidáti</translation>
    </message>
    <message>
        <source>Looking the values up…</source>
        <translation>Hodnoty se vyhledávají…</translation>
    </message>
    <message>
        <source>Links by %1</source>
        <translation>Odkazy podle %1</translation>
    </message>
    <message>
        <source>the look-up cannot be read; see Problems</source>
        <translation>číselník nelze přečíst; viz Problémy</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>on the keyboard</comment>
        <translation>Klávesa</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidát</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Shoda</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Odkaz</translation>
    </message>
    <message>
        <source>Paste it, and press Enter</source>
        <translation>Vložte jej a stiskněte Enter</translation>
    </message>
    <message>
        <source>&amp;No Link</source>
        <translation>&amp;Bez odkazu</translation>
    </message>
    <message>
        <source>&amp;Undecide</source>
        <translation>Z&amp;rušit rozhodnutí</translation>
    </message>
    <message>
        <source>Click a candidate, or press its number. 0 is for no link, and Delete takes a decision back.</source>
        <translation>Klikněte na kandidáta nebo stiskněte jeho číslo. 0 znamená bez odkazu a Delete rozhodnutí zruší.</translation>
    </message>
    <message>
        <source>&amp;Another link:</source>
        <translation>&amp;Jiný odkaz:</translation>
    </message>
    <message>
        <source>Not all is shown: %1.</source>
        <translation>Není zobrazeno vše: %1.</translation>
    </message>
    <message>
        <source>Values of the open page, and those that the last Preview or Run left open: %1. Still to settle: %2.</source>
        <translation>Hodnoty otevřené stránky a ty, které poslední náhled nebo běh nerozhodl: %1. Zbývá rozhodnout: %2.</translation>
    </message>
    <message>
        <source>Save the scenario first. Decisions are kept in a file beside it.</source>
        <translation>Nejprve scénář uložte. Rozhodnutí se uchovávají v souboru vedle něj.</translation>
    </message>
    <message>
        <source>Keep Decisions</source>
        <translation>Uchovávat rozhodnutí</translation>
    </message>
    <message>
        <source>The decision is not kept: %1.</source>
        <translation>Rozhodnutí není uloženo: %1.</translation>
    </message>
</context>
<context>
    <name>sowl::Linker</name>
    <message>
        <source>Link…</source>
        <translation>Propojit…</translation>
    </message>
    <message>
        <source>Look the values up in a table, a code list or a service. You can also drop one on the step.</source>
        <translation>Vyhledá hodnoty v tabulce, seznamu kódů nebo službě. Můžete je také přetáhnout na krok.</translation>
    </message>
    <message>
        <source>Links…</source>
        <translation>Odkazy…</translation>
    </message>
    <message>
        <source>See what each value links to, and settle those that are open.</source>
        <translation>Ukáže, kam která hodnota odkazuje, a nechá vás rozhodnout zbylé.</translation>
    </message>
    <message>
        <source>By a &amp;Table or Code List…</source>
        <translation>Podle &amp;tabulky nebo seznamu kódů…</translation>
    </message>
    <message>
        <source>By a Reconciliation &amp;Service…</source>
        <translation>Podle párovací &amp;služby…</translation>
    </message>
    <message>
        <source>Link by a Table or Code List</source>
        <translation>Propojit podle tabulky nebo seznamu kódů</translation>
    </message>
    <message>
        <source>Link by a Service</source>
        <translation>Propojit podle služby</translation>
    </message>
    <message>
        <source>The address of the reconciliation service:</source>
        <translation>Adresa párovací služby:</translation>
    </message>
    <message>
        <source>Save the scenario first.</source>
        <translation>Nejprve scénář uložte.</translation>
    </message>
    <message>
        <source>What a service settles is kept in a file beside it.</source>
        <translation>Co služba rozhodne, uchovává se v souboru vedle něj.</translation>
    </message>
    <message>
        <source>The values are not linked.</source>
        <translation>Hodnoty nejsou propojeny.</translation>
    </message>
    <message>
        <source>The step has changed meanwhile, so its values are not linked.</source>
        <translation>Krok se mezitím změnil, a tak jeho hodnoty nejsou propojeny.</translation>
    </message>
    <message>
        <source>Link the Values</source>
        <translation>Propojit hodnoty</translation>
    </message>
    <message>
        <source>Link the Values…</source>
        <translation>Propojit hodnoty…</translation>
    </message>
    <message>
        <source>Review the Links…</source>
        <translation>Projít odkazy…</translation>
    </message>
</context>
<context>
    <name>sowl::MainWindow</name>
    <message>
        <source>Selected Step</source>
        <translation>Vybraný krok</translation>
    </message>
    <message>
        <source>Ontology</source>
        <translation>Ontologie</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Trojice</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graf</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Dotaz</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problémy</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Problémy (%1)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Soubor</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nový</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Otevřít…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Otevřít n&amp;edávný</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>&amp;Příklady</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Uložit</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Uložit jako…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>U&amp;končit</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Zobrazení</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Stránka</translation>
    </message>
    <message>
        <source>Reset the &amp;Layout</source>
        <translation>Obnovit &amp;rozložení</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Úp&amp;ravy</translation>
    </message>
    <message>
        <source>&amp;Edit the Step</source>
        <translation>&amp;Upravit krok</translation>
    </message>
    <message>
        <source>&amp;Find a Term</source>
        <translation>&amp;Najít pojem</translation>
    </message>
    <message>
        <source>&amp;Scenario</source>
        <translation>S&amp;cénář</translation>
    </message>
    <message>
        <source>S&amp;ettings</source>
        <translation>Nastav&amp;ení</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Nápověda</translation>
    </message>
    <message>
        <source>&amp;About SOWL</source>
        <translation>&amp;O programu SOWL</translation>
    </message>
    <message>
        <source>About SOWL</source>
        <translation>O programu SOWL</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Nástroje</translation>
    </message>
    <message>
        <source>%1[*] – SOWL</source>
        <translation>%1[*] – SOWL</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Bez názvu</translation>
    </message>
    <message>
        <source>F&amp;ind Here</source>
        <translation>Najít zd&amp;e</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Příručka</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Výukový postup</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation>&amp;Klávesy…</translation>
    </message>
    <message>
        <source>SOWL %1 turns web sites into linked data.</source>
        <translation>SOWL %1 mění weby v propojená data.</translation>
    </message>
    <message>
        <source>Suggested Steps</source>
        <translation>Navržené kroky</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Kroky</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Záznamy</translation>
    </message>
</context>
<context>
    <name>sowl::ManualWindow</name>
    <message>
        <source>The manual is not installed.</source>
        <translation>Příručka není nainstalována.</translation>
    </message>
    <message>
        <source>SOWL Manual</source>
        <translation>Příručka SOWL</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zpět</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Hledat v příručce</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Obsah</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Příručka</translation>
    </message>
</context>
<context>
    <name>sowl::MapModel</name>
    <message>
        <source>Without an entry, this value makes no IRI.</source>
        <translation>Bez položky v převodní tabulce z této hodnoty IRI nevznikne.</translation>
    </message>
    <message>
        <source>This is no individual, so it would be read as a link on the page.</source>
        <translation>Toto není jedinec, takže by se text četl jako odkaz na stránce.</translation>
    </message>
    <message>
        <source>Map to Individuals</source>
        <translation>Převést na jedince</translation>
    </message>
    <message>
        <source>Change the Map</source>
        <translation>Změnit převodní tabulku</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Hodnota</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Nalezeno</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Změní se na</translation>
    </message>
    <message>
        <source>any other value</source>
        <translation>jakákoli jiná hodnota</translation>
    </message>
    <message>
        <source>suggested: %1</source>
        <translation>návrh: %1</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>vynechá se</translation>
    </message>
    <message>
        <source>This step gives individuals, and “%1” names none. Choose one from the list, or make it with Scenario &gt; New Term.</source>
        <translation>Tento krok dává jedince a „%1“ žádného neoznačuje. Zvolte některého ze seznamu, nebo jej vytvořte příkazem Scénář &gt; Nový pojem.</translation>
    </message>
</context>
<context>
    <name>sowl::MapWindow</name>
    <message>
        <source>What the value becomes</source>
        <translation>Na co se hodnota změní</translation>
    </message>
    <message>
        <source>Values and what they become</source>
        <translation>Hodnoty a na co se změní</translation>
    </message>
    <message>
        <source>Select a value&apos;s step to see its map.</source>
        <translation>Vyberte krok s hodnotou a uvidíte jeho převodní tabulku.</translation>
    </message>
    <message>
        <source>&amp;Leave Out</source>
        <translation>&amp;Vynechat</translation>
    </message>
    <message>
        <source>Clea&amp;r</source>
        <translation>Vy&amp;mazat</translation>
    </message>
    <message>
        <source>Map of %1</source>
        <translation>Převodní tabulka pro %1</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Převod</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Accept %n Suggestion(s)</source>
        <translation>
            <numerusform>&amp;Přijmout %n návrh</numerusform>
            <numerusform>&amp;Přijmout %n návrhy</numerusform>
            <numerusform>&amp;Přijmout %n návrhů</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag an individual from the Ontology panel onto a value, or press Enter on the value and type. Only the rows that you fill in are saved.</source>
        <translation>Přetáhněte jedince z panelu Ontologie na hodnotu, nebo na hodnotě stiskněte Enter a pište. Uloží se jen řádky, které vyplníte.</translation>
    </message>
</context>
<context>
    <name>sowl::MissingFileBar</name>
    <message>
        <source>Locate…</source>
        <translation>Dohledat…</translation>
    </message>
    <message>
        <source>Choose where the missing file is now</source>
        <translation>Zvolit, kde je chybějící soubor nyní</translation>
    </message>
    <message>
        <source>The file “%1” is missing.</source>
        <translation>Soubor „%1“ chybí.</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>Dohledat %1</translation>
    </message>
    <message>
        <source>Locate a File</source>
        <translation>Dohledat soubor</translation>
    </message>
</context>
<context>
    <name>sowl::NewTermDialog</name>
    <message>
        <source>New Term</source>
        <translation>Nový pojem</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Třída</translation>
    </message>
    <message>
        <source>Data property</source>
        <translation>Datová vlastnost</translation>
    </message>
    <message>
        <source>Object property</source>
        <translation>Objektová vlastnost</translation>
    </message>
    <message>
        <source>Individual</source>
        <translation>Jedinec</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Druh</translation>
    </message>
    <message>
        <source>A name has no spaces; they belong in its label.</source>
        <translation>Název nesmí obsahovat mezery; ty patří do popisku.</translation>
    </message>
    <message>
        <source>There is such a term already.</source>
        <translation>Takový pojem už existuje.</translation>
    </message>
</context>
<context>
    <name>sowl::NodeFinder</name>
    <message>
        <source>Matches</source>
        <translation>Shody</translation>
    </message>
</context>
<context>
    <name>sowl::OntologyActions</name>
    <message>
        <source>&amp;Load Ontology…</source>
        <translation>Načíst on&amp;tologii…</translation>
    </message>
    <message>
        <source>Load Ontology from &amp;Address…</source>
        <translation>Načíst ontologii z &amp;adresy…</translation>
    </message>
    <message>
        <source>Find &amp;Vocabularies…</source>
        <translation>Najít slo&amp;vníky…</translation>
    </message>
    <message>
        <source>Load &amp;Imported Ontologies</source>
        <translation>Načíst &amp;importované ontologie</translation>
    </message>
    <message>
        <source>Reloa&amp;d Ontologies</source>
        <translation>&amp;Znovu načíst ontologie</translation>
    </message>
    <message>
        <source>New Ter&amp;m…</source>
        <translation>Nový po&amp;jem…</translation>
    </message>
    <message>
        <source>&amp;Export Own Terms…</source>
        <translation>Exportovat v&amp;lastní pojmy…</translation>
    </message>
    <message>
        <source>The ontology was not loaded.</source>
        <translation>Ontologie nebyla načtena.</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>A %n další.</numerusform>
            <numerusform>A %n další.</numerusform>
            <numerusform>A %n dalších.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all imported ontologies were loaded.</source>
        <translation>Některé importované ontologie nebyly načteny.</translation>
    </message>
    <message>
        <source>Load Ontology</source>
        <translation>Načíst ontologii</translation>
    </message>
    <message>
        <source>The ontology&apos;s address:</source>
        <translation>Adresa ontologie:</translation>
    </message>
    <message>
        <source>Make a Term</source>
        <translation>Vytvořit pojem</translation>
    </message>
    <message>
        <source>Export Own Terms</source>
        <translation>Exportovat vlastní pojmy</translation>
    </message>
    <message>
        <source>The terms were not exported.</source>
        <translation>Pojmy nebyly exportovány.</translation>
    </message>
    <message>
        <source>Ontologies (*.ttl *.rdf *.owl *.owx *.nt *.nq *.trig *.jsonld *.n3 *.rdfs *.xml);;All files (*)</source>
        <translation>Ontologie (*.ttl *.rdf *.owl *.owx *.nt *.nq *.trig *.jsonld *.n3 *.rdfs *.xml);;Všechny soubory (*)</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>Ze souboru…</translation>
    </message>
    <message>
        <source>From an Address…</source>
        <translation>Z adresy…</translation>
    </message>
    <message>
        <source>Find One…</source>
        <translation>Najít…</translation>
    </message>
    <message>
        <source>Load a &amp;Built-in Vocabulary</source>
        <translation>Načíst za&amp;budovaný slovník</translation>
    </message>
</context>
<context>
    <name>sowl::OntologyOffer</name>
    <message>
        <source>Drop your ontology here, or add it:</source>
        <translation>Přetáhněte sem svou ontologii, nebo ji přidejte:</translation>
    </message>
    <message>
        <source>These need no file and no network:</source>
        <translation>Tyto nepotřebují soubor ani síť:</translation>
    </message>
</context>
<context>
    <name>sowl::OntologyPanel</name>
    <message>
        <source>Search names, labels and comments</source>
        <translation>Hledat v názvech, popiscích a komentářích</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Načíst</translation>
    </message>
    <message>
        <source>Make a class, property or individual</source>
        <translation>Vytvořit třídu, vlastnost nebo jedince</translation>
    </message>
    <message>
        <source>Load Imported Ontologies (%1)</source>
        <translation>Načíst importované ontologie (%1)</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Pojmy</translation>
    </message>
    <message>
        <source>Give to the Selected Step</source>
        <translation>Předat vybranému kroku</translation>
    </message>
    <message>
        <source>Go to Its Step</source>
        <translation>Přejít na jeho krok</translation>
    </message>
    <message>
        <source>Draw Its Neighbourhood</source>
        <translation>Nakreslit okolí</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Načítá se…</translation>
    </message>
    <message>
        <source>No loaded term matches. Load &gt; Find Vocabularies looks further.</source>
        <translation>Žádný načtený pojem neodpovídá. Dál hledá Načíst &gt; Najít slovníky.</translation>
    </message>
    <message>
        <source>Load an ontology</source>
        <translation>Načíst ontologii</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nový</translation>
    </message>
</context>
<context>
    <name>sowl::OntologyStore</name>
    <message>
        <source>Load an Ontology</source>
        <translation>Načíst ontologii</translation>
    </message>
    <message>
        <source>Load Imported Ontologies</source>
        <translation>Načíst importované ontologie</translation>
    </message>
    <message>
        <source>At most %1 are loaded at a time. Ask again for the rest.</source>
        <translation>Najednou se jich načte nejvýše %1. Pro zbytek příkaz zopakujte.</translation>
    </message>
    <message>
        <source>Load Shapes</source>
        <translation>Načíst tvary</translation>
    </message>
</context>
<context>
    <name>sowl::OpenPage</name>
    <message>
        <source>line %1: %2</source>
        <translation>řádek %1: %2</translation>
    </message>
    <message>
        <source>This document cannot be read: %1</source>
        <translation>Tento dokument nelze přečíst: %1</translation>
    </message>
    <message>
        <source>Reading the document…</source>
        <translation>Dokument se čte…</translation>
    </message>
    <message>
        <source>it is the answer to a form, which is not sent again</source>
        <translation>je to odpověď na formulář, který se znovu neodesílá</translation>
    </message>
    <message>
        <source>The browser kept no copy of this document. Press Pick to request it again.</source>
        <translation>Prohlížeč si tento dokument neuchoval. Stisknutím Vybírat si jej vyžádáte znovu.</translation>
    </message>
</context>
<context>
    <name>sowl::PageFollower</name>
    <message>
        <source>This value came from the answer to a form. Send the form to have its element pointed out.</source>
        <translation>Tato hodnota pochází z odpovědi na formulář. Odešlete formulář a její prvek se zvýrazní.</translation>
    </message>
    <message>
        <source>This value appeared after a click or another event. Repeat that to have its element pointed out.</source>
        <translation>Tato hodnota se objevila po kliknutí nebo jiné události. Zopakujte ji a prvek hodnoty se zvýrazní.</translation>
    </message>
    <message>
        <source>The page is no longer as the crawl saw it, so the value&apos;s element cannot be pointed out.</source>
        <translation>Stránka už není taková jako při procházení, takže prvek hodnoty nelze zvýraznit.</translation>
    </message>
    <message>
        <source>This value comes from the scenario or the page as a whole, not from one element.</source>
        <translation>Tato hodnota pochází ze scénáře nebo z celé stránky, ne z jednoho prvku.</translation>
    </message>
    <message>
        <source>Opening the value&apos;s page…</source>
        <translation>Otevírá se stránka s hodnotou…</translation>
    </message>
    <message>
        <source>Value %1 of %2; Enter shows the next.</source>
        <translation>Hodnota %1 z %2; Enter ukáže další.</translation>
    </message>
    <message>
        <source>The page does not display the value&apos;s element.</source>
        <translation>Stránka prvek této hodnoty nezobrazuje.</translation>
    </message>
    <message>
        <source>Its step is no longer in the scenario.</source>
        <translation>Její krok už ve scénáři není.</translation>
    </message>
    <message>
        <source>Set the Start Address</source>
        <translation>Nastavit počáteční adresu</translation>
    </message>
</context>
<context>
    <name>sowl::PagePanel</name>
    <message>
        <source>Pic&amp;k</source>
        <translation>&amp;Vybírat</translation>
    </message>
    <message>
        <source>Go to &amp;Address</source>
        <translation>Přejít na &amp;adresu</translation>
    </message>
    <message>
        <source>Open Saved &amp;Page…</source>
        <translation>Otevřít uloženou &amp;stránku…</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Stránka</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresa</translation>
    </message>
    <message>
        <source>Pick elements of the page (F2)</source>
        <translation>Vybírat prvky stránky (F2)</translation>
    </message>
    <message>
        <source>Drag an element to a step, or click it for the selected one. Up and Down move, Enter picks, W widens, N narrows, Esc leaves.</source>
        <translation>Přetáhněte prvek na krok, nebo jej kliknutím předejte vybranému. Šipky ↑↓ posouvají, Enter vybere, W rozšíří, N zúží, Esc ukončí.</translation>
    </message>
    <message>
        <source>The page did not load: %1</source>
        <translation>Stránka se nenačetla: %1</translation>
    </message>
    <message>
        <source>Open Saved Page</source>
        <translation>Otevřít uloženou stránku</translation>
    </message>
    <message>
        <source>Pages and data (*.html *.htm *.xhtml *.csv *.tsv *.xlsx *.xls *.ods *.xml *.json);;All files (*)</source>
        <translation>Stránky a data (*.html *.htm *.xhtml *.csv *.tsv *.xlsx *.xls *.ods *.xml *.json);;Všechny soubory (*)</translation>
    </message>
    <message>
        <source>This page is the answer to a form. To get it anew, go back and send the form.</source>
        <translation>Tato stránka je odpovědí na formulář. Chcete-li ji získat znovu, vraťte se a formulář odešlete.</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Otevřít soubor…</translation>
    </message>
    <message>
        <source>Type or paste the address of a page, and press Enter</source>
        <translation>Napište nebo vložte adresu stránky a stiskněte Enter</translation>
    </message>
    <message>
        <source>Type an Address</source>
        <translation>Napsat adresu</translation>
    </message>
    <message>
        <source>Find in the Pa&amp;ge</source>
        <translation>Najít na s&amp;tránce</translation>
    </message>
</context>
<context>
    <name>sowl::PageZoom</name>
    <message>
        <source>Show the page in its actual size</source>
        <translation>Zobrazit stránku ve skutečné velikosti</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zvětš&amp;it</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Z&amp;menšit</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>&amp;Skutečná velikost</translation>
    </message>
</context>
<context>
    <name>sowl::PanelMenu</name>
    <message>
        <source>Go &amp;To</source>
        <translation>&amp;Přejít na panel</translation>
    </message>
    <message>
        <source>&amp;Next Panel</source>
        <translation>&amp;Další panel</translation>
    </message>
    <message>
        <source>&amp;Previous Panel</source>
        <translation>&amp;Předchozí panel</translation>
    </message>
</context>
<context>
    <name>sowl::PatternDialog</name>
    <message>
        <source>Values and their parts</source>
        <translation>Hodnoty a jejich části</translation>
    </message>
    <message>
        <source>Take a Part of the Value</source>
        <translation>Vzít část hodnoty</translation>
    </message>
    <message>
        <source>&amp;Select the part that you want, with the mouse or with Shift and the arrows:</source>
        <translation>Označ&amp;te požadovanou část myší nebo šipkami s klávesou Shift:</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Ukázka</translation>
    </message>
    <message>
        <source>This Row Has &amp;None</source>
        <translation>Tento řádek ji &amp;nemá</translation>
    </message>
    <message>
        <source>&amp;Forget This Mark</source>
        <translation>Z&amp;apomenout toto označení</translation>
    </message>
    <message>
        <source>If a &amp;row is wrong, choose it and mark it too:</source>
        <translation>Je-li některý řá&amp;dek chybně, zvolte jej a také v něm část označte:</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Vzor</translation>
    </message>
    <message>
        <source>&amp;Pattern:</source>
        <translation>&amp;Vzor:</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Hodnota</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Část</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Poznámka</translation>
    </message>
    <message>
        <source>You said that it has none.</source>
        <translation>Uvedli jste, že ji nemá.</translation>
    </message>
    <message>
        <source>You marked it.</source>
        <translation>Vaše označení.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nic</translation>
    </message>
    <message>
        <source>The pattern takes nothing here.</source>
        <translation>Zde vzor nic nevybere.</translation>
    </message>
    <message numerus="yes">
        <source>A part is found in %1 of %n different value(s).</source>
        <translation>
            <numerusform>Část byla nalezena v %1 z %n hodnoty.</numerusform>
            <numerusform>Část byla nalezena v %1 z %n různých hodnot.</numerusform>
            <numerusform>Část byla nalezena v %1 z %n různých hodnot.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) may be wrong.</source>
        <translation>
            <numerusform>%n část může být chybná.</numerusform>
            <numerusform>%n části mohou být chybné.</numerusform>
            <numerusform>%n částí může být chybných.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowl::ProblemTree</name>
    <message>
        <source>Apply the Remedy</source>
        <translation>Použít nápravu</translation>
    </message>
    <message>
        <source>From a run before your last edit, so it may no longer hold.</source>
        <translation>Pochází z běhu před poslední úpravou, takže už nemusí platit.</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <translation>
            <numerusform>%nkrát</numerusform>
            <numerusform>%nkrát</numerusform>
            <numerusform>%nkrát</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (Alt+Enter on the row)</source>
        <translation>%1 (Alt+Enter na řádku)</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>a %n další</numerusform>
            <numerusform>a %n další</numerusform>
            <numerusform>a %n dalších</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowl::ProblemsView</name>
    <message>
        <source>Problems</source>
        <translation>Problémy</translation>
    </message>
    <message>
        <source>No problems found. The checks cannot tell whether a value is the right one, so look through the records too.</source>
        <translation>Žádné problémy se nenašly. Kontroly nepoznají, zda je hodnota ta pravá, projděte proto i záznamy.</translation>
    </message>
    <message>
        <source>The open page gives this remedy nothing to work on. Open a page that has the problem.</source>
        <translation>Na otevřené stránce nemá tato náprava s čím pracovat. Otevřete stránku, která problém má.</translation>
    </message>
    <message>
        <source>Set the Base</source>
        <translation>Nastavení základu IRI</translation>
    </message>
</context>
<context>
    <name>sowl::QueryEditor</name>
    <message>
        <source>SPARQL query</source>
        <translation>Dotaz SPARQL</translation>
    </message>
    <message>
        <source>Type a SPARQL query, or choose one of the examples.</source>
        <translation>Napište dotaz SPARQL, nebo zvolte některý z příkladů.</translation>
    </message>
</context>
<context>
    <name>sowl::QueryView</name>
    <message>
        <source>Run Query</source>
        <translation>Spustit dotaz</translation>
    </message>
    <message>
        <source>Run the query (Ctrl+Enter)</source>
        <translation>Spustit dotaz (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Zastavit</translation>
    </message>
    <message>
        <source>Stop the query (Esc)</source>
        <translation>Zastavit dotaz (Esc)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopírovat</translation>
    </message>
    <message>
        <source>Copy the whole answer</source>
        <translation>Kopírovat celou odpověď</translation>
    </message>
    <message>
        <source>The answer was copied.</source>
        <translation>Odpověď byla zkopírována.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Příklady</translation>
    </message>
    <message>
        <source>Begin from an example</source>
        <translation>Začít od příkladu</translation>
    </message>
    <message>
        <source>Press Preview, and then run a query on its result.</source>
        <translation>Stiskněte Náhled a potom nad jeho výsledkem spusťte dotaz.</translation>
    </message>
    <message>
        <source>Press Ctrl+Enter to run the query.</source>
        <translation>Dotaz spustíte klávesami Ctrl+Enter.</translation>
    </message>
    <message>
        <source>There is no result to query yet. Press Preview first.</source>
        <translation>Zatím není výsledek, na který by se šlo dotazovat. Nejprve stiskněte Náhled.</translation>
    </message>
    <message>
        <source>The query is running…</source>
        <translation>Dotaz běží…</translation>
    </message>
    <message>
        <source>The query was stopped.</source>
        <translation>Dotaz byl zastaven.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Dotazu nic neodpovídá.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln triple(s)</source>
        <translation>
            <numerusform>%Ln trojice</numerusform>
            <numerusform>%Ln trojice</numerusform>
            <numerusform>%Ln trojic</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln řádek</numerusform>
            <numerusform>%Ln řádky</numerusform>
            <numerusform>%Ln řádků</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The answer has more rows than these %Ln.</source>
        <translation>
            <numerusform>Odpověď má více řádků než tento %Ln.</numerusform>
            <numerusform>Odpověď má více řádků než tyto %Ln.</numerusform>
            <numerusform>Odpověď má více řádků než těchto %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Řádek %1: %2</translation>
    </message>
</context>
<context>
    <name>sowl::RecordCard</name>
    <message>
        <source>The chosen record</source>
        <translation>Vybraný záznam</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>žádná hodnota</translation>
    </message>
</context>
<context>
    <name>sowl::Recorder</name>
    <message>
        <source>Rec&amp;ord</source>
        <translation>Na&amp;hrávat</translation>
    </message>
    <message>
        <source>Turn your clicks, typing and choices into steps (F3)</source>
        <translation>Převádět vaše klikání, psaní a volby na kroky (F3)</translation>
    </message>
    <message>
        <source>Use the page as you would: each click, text and choice becomes a step.</source>
        <translation>Používejte stránku jako obvykle: každé kliknutí, text a volba se stanou krokem.</translation>
    </message>
    <message>
        <source>The password is not saved. For crowler, put it into the environment as SOWL_%1.</source>
        <translation>Heslo se neukládá. Programu crowler je předejte v proměnné prostředí SOWL_%1.</translation>
    </message>
    <message>
        <source>That element cannot be told from others, so it was not recorded.</source>
        <translation>Tento prvek nelze odlišit od ostatních, proto nebyl nahrán.</translation>
    </message>
    <message>
        <source>Record a Step</source>
        <translation>Nahrát krok</translation>
    </message>
</context>
<context>
    <name>sowl::RecordsModel</name>
    <message>
        <source>that of the record which links here</source>
        <translation>stejné jako u záznamu, který sem odkazuje</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>It does not fit the datatype, and is kept as text.</source>
        <translation>Neodpovídá datovému typu a zůstává textem.</translation>
    </message>
    <message>
        <source>It was empty before the last edit.</source>
        <translation>Před poslední úpravou byla prázdná.</translation>
    </message>
    <message>
        <source>Before the last edit: %1</source>
        <translation>Před poslední úpravou: %1</translation>
    </message>
    <message>
        <source>IRI</source>
        <translation>IRI</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 z %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln do(es) not fit</source>
        <translation>
            <numerusform>%Ln nevyhovuje</numerusform>
            <numerusform>%Ln nevyhovují</numerusform>
            <numerusform>%Ln nevyhovuje</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowl::RecordsPanel</name>
    <message>
        <source>This page</source>
        <translation>Tato stránka</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtr</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>Opravy</translation>
    </message>
    <message>
        <source>Earlier steps</source>
        <translation>Dřívější kroky</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln stránka</numerusform>
            <numerusform>%Ln stránky</numerusform>
            <numerusform>%Ln stránek</numerusform>
        </translation>
    </message>
    <message>
        <source>The steps have changed since this result. Press Preview again.</source>
        <translation>Kroky se od tohoto výsledku změnily. Spusťte náhled znovu.</translation>
    </message>
    <message>
        <source>The result of the last Preview or Run</source>
        <translation>Výsledek posledního náhledu nebo běhu</translation>
    </message>
    <message>
        <source>Without a class</source>
        <translation>Bez třídy</translation>
    </message>
    <message>
        <source>The run found no records.</source>
        <translation>Běh nenašel žádné záznamy.</translation>
    </message>
    <message>
        <source>Open a page. Its records will be listed here.</source>
        <translation>Otevřete stránku. Její záznamy se vypíší zde.</translation>
    </message>
    <message>
        <source>The steps find no records on this page yet. Press Suggest, or drop a class on a record of the page.</source>
        <translation>Kroky na této stránce zatím nenacházejí záznamy. Stiskněte Navrhnout, nebo přetáhněte třídu na záznam na stránce.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Třídy</translation>
    </message>
    <message>
        <source>Records of</source>
        <translation>Původ záznamů</translation>
    </message>
    <message>
        <source>Filter the records</source>
        <translation>Filtrovat záznamy</translation>
    </message>
    <message>
        <source>The open page does not have this cell. Click the cell to open its page, and then press Correct.</source>
        <translation>Otevřená stránka tuto buňku nemá. Kliknutím na buňku otevřete její stránku a pak stiskněte Opravit.</translation>
    </message>
</context>
<context>
    <name>sowl::RecordsView</name>
    <message>
        <source>Records</source>
        <translation>Záznamy</translation>
    </message>
    <message>
        <source>Type into a cell to correct it. Enter shows where its next value came from.</source>
        <translation>Buňku opravíte tak, že do ní píšete. Enter ukáže, odkud pochází její další hodnota.</translation>
    </message>
</context>
<context>
    <name>sowl::RenderingBar</name>
    <message>
        <source>Pick from a picture of the page as the crawler&apos;s browser draws it</source>
        <translation>Vybírat z obrázku stránky, jak ji kreslí prohlížeč crawleru</translation>
    </message>
    <message>
        <source>Show the Live Page</source>
        <translation>Zobrazit živou stránku</translation>
    </message>
    <message>
        <source>Show the Crawler&apos;s Rendering</source>
        <translation>Zobrazit vykreslení crawlerem</translation>
    </message>
    <message>
        <source>The editor&apos;s browser cannot run or draw all of this page as the crawler&apos;s does.</source>
        <translation>Prohlížeč editoru neumí celou tuto stránku spustit nebo vykreslit tak jako prohlížeč crawleru.</translation>
    </message>
    <message>
        <source>The crawler&apos;s browser is drawing the page…</source>
        <translation>Prohlížeč crawleru kreslí stránku…</translation>
    </message>
    <message>
        <source>The editor&apos;s browser cannot show all of this page, so this is the crawler&apos;s rendering.</source>
        <translation>Prohlížeč editoru neumí zobrazit celou tuto stránku, proto ji vidíte vykreslenou crawlerem.</translation>
    </message>
    <message>
        <source>This is the crawler&apos;s rendering. Pick and click in it as usual.</source>
        <translation>Stránku vykreslil crawler. Vybírejte a klikejte v ní jako obvykle.</translation>
    </message>
    <message>
        <source>The crawler&apos;s rendering of this page cannot be shown: %1</source>
        <translation>Vykreslení této stránky crawlerem nelze zobrazit: %1</translation>
    </message>
    <message>
        <source>Cra&amp;wler&apos;s Rendering</source>
        <translation>Vykreslení cra&amp;wlerem</translation>
    </message>
</context>
<context>
    <name>sowl::RepairDialog</name>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Nothing on this page is like it. Pick it again, or leave it if this page just lacks it.</source>
        <translation>Na této stránce nic podobného není. Vyberte prvek znovu, nebo krok ponechte, pokud tu prvek prostě chybí.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es): keep the selector, and note how they look now</source>
        <translation>
            <numerusform>%n shoda: ponechat selektor a zapamatovat si, jak nyní vypadá</numerusform>
            <numerusform>%n shody: ponechat selektor a zapamatovat si, jak nyní vypadají</numerusform>
            <numerusform>%n shod: ponechat selektor a zapamatovat si, jak nyní vypadají</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n shoda</numerusform>
            <numerusform>%n shody</numerusform>
            <numerusform>%n shod</numerusform>
        </translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Oprava</translation>
    </message>
    <message>
        <source>Proposed repairs</source>
        <translation>Navržené opravy</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Krok</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Před opravou</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Po opravě</translation>
    </message>
    <message>
        <source>IRI of %1</source>
        <translation>IRI pro %1</translation>
    </message>
    <message>
        <source>Now %1</source>
        <translation>Nyní %1</translation>
    </message>
    <message>
        <source>&amp;Repair the Ticked Steps</source>
        <translation>O&amp;pravit zaškrtnuté kroky</translation>
    </message>
    <message numerus="yes">
        <source>Figures, about %n character(s)</source>
        <translation>
            <numerusform>Čísla, asi %n znak</numerusform>
            <numerusform>Čísla, asi %n znaky</numerusform>
            <numerusform>Čísla, asi %n znaků</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Text, about %n character(s)</source>
        <translation>
            <numerusform>Text, asi %n znak</numerusform>
            <numerusform>Text, asi %n znaky</numerusform>
            <numerusform>Text, asi %n znaků</numerusform>
        </translation>
    </message>
    <message>
        <source>Check that the values on the right are those that each step is meant to read.</source>
        <translation>Ověřte, že hodnoty vpravo jsou ty, které má každý krok číst.</translation>
    </message>
</context>
<context>
    <name>sowl::RequestNotice</name>
    <message>
        <source>Cancel</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Requesting the page as the crawler does…</source>
        <translation>Stránka se stahuje tak jako v crawleru…</translation>
    </message>
</context>
<context>
    <name>sowl::RowTable</name>
    <message numerus="yes">
        <source>Only the %n row(s) to check</source>
        <translation>
            <numerusform>Jen %n řádek ke kontrole</numerusform>
            <numerusform>Jen %n řádky ke kontrole</numerusform>
            <numerusform>Jen %n řádků ke kontrole</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowl::RunDialog</name>
    <message>
        <source>&amp;Ignore robots.txt, since the site is my own</source>
        <translation>&amp;Ignorovat robots.txt, protože web je můj</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Spustit</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Soubor</translation>
    </message>
    <message>
        <source>An RDF4J repository</source>
        <translation>Repozitář RDF4J</translation>
    </message>
    <message>
        <source>A SPARQL Graph Store, such as Virtuoso</source>
        <translation>SPARQL Graph Store, například Virtuoso</translation>
    </message>
    <message>
        <source>&amp;Write to:</source>
        <translation>&amp;Cíl:</translation>
    </message>
    <message>
        <source>&amp;Address:</source>
        <translation>&amp;Adresa:</translation>
    </message>
    <message>
        <source>R&amp;epository:</source>
        <translation>R&amp;epozitář:</translation>
    </message>
    <message>
        <source>&amp;Graph:</source>
        <translation>&amp;Graf:</translation>
    </message>
    <message>
        <source>&amp;User:</source>
        <translation>&amp;Uživatel:</translation>
    </message>
    <message>
        <source>&amp;Password:</source>
        <translation>&amp;Heslo:</translation>
    </message>
    <message>
        <source>It is not saved</source>
        <translation>Neukládá se</translation>
    </message>
    <message>
        <source>the password needs a user</source>
        <translation>k heslu chybí uživatel</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Spustit</translation>
    </message>
    <message>
        <source>Choose the Fi&amp;le…</source>
        <translation>&amp;Vybrat soubor…</translation>
    </message>
    <message>
        <source>Type the store&apos;s address.</source>
        <translation>Zadejte adresu úložiště.</translation>
    </message>
    <message>
        <source>It cannot run yet: %1.</source>
        <translation>Zatím nelze spustit: %1.</translation>
    </message>
    <message>
        <source>When the run has finished, it replaces all of the graph &lt;%1&gt;.</source>
        <translation>Až běh skončí, nahradí celý graf &lt;%1&gt;.</translation>
    </message>
    <message>
        <source>Replace the earlier result even if pages &amp;fail</source>
        <translation>&amp;Nahradit dřívější výsledek, i když některé stránky selžou</translation>
    </message>
    <message>
        <source>The file is replaced when the run has finished. A partial run writes a file beside it.</source>
        <translation>Soubor se nahradí, až běh skončí. Neúplný běh zapíše soubor vedle něj.</translation>
    </message>
    <message>
        <source>&amp;State:</source>
        <translation>S&amp;tav:</translation>
    </message>
    <message>
        <source>A folder, to fetch only what changed</source>
        <translation>Složka, aby se stahovaly jen změny</translation>
    </message>
    <message>
        <source>Pro&amp;xy:</source>
        <translation>Pro&amp;xy:</translation>
    </message>
    <message>
        <source>For downloads, not for the browser</source>
        <translation>Pro stahování, ne pro prohlížeč</translation>
    </message>
    <message>
        <source>&amp;Delay between requests:</source>
        <translation>Pro&amp;dleva mezi požadavky:</translation>
    </message>
    <message>
        <source>Requests at one &amp;time:</source>
        <translation>Současných &amp;požadavků:</translation>
    </message>
    <message>
        <source>The state is a folder here. One in a database is for crowler.</source>
        <translation>Stav je zde složka. Stav v databázi je pro crowler.</translation>
    </message>
    <message numerus="yes">
        <source>The Problems panel has %n warning(s) of values or terms.</source>
        <translation>
            <numerusform>V panelu Problémy je %n varování k hodnotám nebo pojmům.</numerusform>
            <numerusform>V panelu Problémy jsou %n varování k hodnotám nebo pojmům.</numerusform>
            <numerusform>V panelu Problémy je %n varování k hodnotám nebo pojmům.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can run it, but the result is not yet fit to publish:</source>
        <translation>Spustit to lze, ale výsledek se zatím nehodí ke zveřejnění:</translation>
    </message>
    <message>
        <source>What is unfit to publish</source>
        <translation>Co brání zveřejnění</translation>
    </message>
    <message>
        <source>A folder, to publish a page for each record too</source>
        <translation>Složka, do níž se zveřejní stránka každého záznamu</translation>
    </message>
    <message>
        <source>The site&apos;s folder is replaced whole. Serve it at %1.</source>
        <translation>Složka webu se nahradí celá. Vystavte ji na %1.</translation>
    </message>
    <message>
        <source>Write a file t&amp;oo</source>
        <translation>&amp;Zapsat také soubor</translation>
    </message>
    <message>
        <source>Web site i&amp;n:</source>
        <translation>&amp;Web ve složce:</translation>
    </message>
</context>
<context>
    <name>sowl::Runner</name>
    <message>
        <source>%1, %2</source>
        <comment>pages and triples</comment>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n stránka</numerusform>
            <numerusform>%n stránky</numerusform>
            <numerusform>%n stránek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n triple(s)</source>
        <translation>
            <numerusform>%n trojice</numerusform>
            <numerusform>%n trojice</numerusform>
            <numerusform>%n trojic</numerusform>
        </translation>
    </message>
    <message>
        <source>Pre&amp;view</source>
        <translation>Náh&amp;led</translation>
    </message>
    <message>
        <source>Ru&amp;n…</source>
        <translation>Spus&amp;tit…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>Zastav&amp;it</translation>
    </message>
    <message numerus="yes">
        <source>Crawl the first %n page(s)</source>
        <translation>
            <numerusform>Projít %n stránku</numerusform>
            <numerusform>Projít první %n stránky</numerusform>
            <numerusform>Projít prvních %n stránek</numerusform>
        </translation>
    </message>
    <message>
        <source>A Run Is Going On</source>
        <translation>Běh ještě neskončil</translation>
    </message>
    <message>
        <source>Stop the run? Its file will not be written.</source>
        <translation>Zastavit běh? Jeho soubor se nezapíše.</translation>
    </message>
    <message>
        <source>The value of “%1”, which is not saved:</source>
        <translation>Hodnota proměnné „%1“ (neukládá se):</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Proměnná</translation>
    </message>
    <message>
        <source>The scenario has errors, so it did not run.</source>
        <translation>Scénář obsahuje chyby, proto nebyl spuštěn.</translation>
    </message>
    <message>
        <source>Run to a File</source>
        <translation>Spustit a zapsat do souboru</translation>
    </message>
    <message numerus="yes">
        <source>Crawling: %1, %n waiting</source>
        <translation>
            <numerusform>Procházení: %1, %n čeká</numerusform>
            <numerusform>Procházení: %1, %n čekají</numerusform>
            <numerusform>Procházení: %1, %n čeká</numerusform>
        </translation>
    </message>
    <message>
        <source>The run failed; see Problems.</source>
        <translation>Běh selhal; viz panel Problémy.</translation>
    </message>
    <message>
        <source>Stopped after %1; no file was written.</source>
        <translation>Zastaveno (%1); žádný soubor nebyl zapsán.</translation>
    </message>
    <message>
        <source>Stopped after %1.</source>
        <translation>Zastaveno (%1).</translation>
    </message>
    <message>
        <source>%1, written to %2.</source>
        <translation>%1, zapsáno do %2.</translation>
    </message>
    <message>
        <source>Preview: %1.</source>
        <translation>Náhled: %1.</translation>
    </message>
    <message>
        <source>Run gets the other pages.</source>
        <translation>Ostatní stránky získá příkaz Spustit.</translation>
    </message>
    <message numerus="yes">
        <source>The first %n triple(s) are shown.</source>
        <translation>
            <numerusform>Zobrazena je %n trojice.</numerusform>
            <numerusform>Zobrazeny jsou první %n trojice.</numerusform>
            <numerusform>Zobrazeno je prvních %n trojic.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s).</source>
        <translation>
            <numerusform>%n chyba.</numerusform>
            <numerusform>%n chyby.</numerusform>
            <numerusform>%n chyb.</numerusform>
        </translation>
    </message>
    <message>
        <source>Preview A&amp;fresh</source>
        <translation>Náhled &amp;čerstvých stránek</translation>
    </message>
    <message>
        <source>Ignore ro&amp;bots.txt on My Own Site</source>
        <translation>Ignorovat &amp;robots.txt na vlastním webu</translation>
    </message>
    <message>
        <source>Stop the run before it has written to the store?</source>
        <translation>Zastavit běh dříve, než zapíše do úložiště?</translation>
    </message>
    <message>
        <source>Stopped after %1; the store is as it was.</source>
        <translation>Zastaveno (%1); úložiště zůstalo beze změny.</translation>
    </message>
    <message numerus="yes">
        <source>robots.txt forbids %n page(s).</source>
        <translation>
            <numerusform>robots.txt zakazuje %n stránku.</numerusform>
            <numerusform>robots.txt zakazuje %n stránky.</numerusform>
            <numerusform>robots.txt zakazuje %n stránek.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pages were reused; Ctrl+F5 loads them afresh.</source>
        <translation>Použity uchované stránky; Ctrl+F5 je načte znovu.</translation>
    </message>
    <message>
        <source>Nothing ran, because of the extractors&apos; settings.</source>
        <translation>Kvůli nastavení extraktorů nic neběželo.</translation>
    </message>
    <message>
        <source>Nothing ran. Choose another file.</source>
        <translation>Nic se nespustilo. Zvolte jiný soubor.</translation>
    </message>
    <message>
        <source>Crawl everything into a file, a store or a site</source>
        <translation>Projde vše a zapíše soubor, úložiště nebo web</translation>
    </message>
    <message>
        <source>the graph %1</source>
        <translation>graf %1</translation>
    </message>
    <message>
        <source>the site in %1</source>
        <translation>web ve složce %1</translation>
    </message>
    <message>
        <source>%1; the run is partial, so it has left %2 alone.</source>
        <translation>%1; běh je neúplný, takže beze změny zůstává: %2.</translation>
    </message>
    <message>
        <source>%1, written to %2; the run is partial, so it has left %3 alone.</source>
        <translation>%1, zapsáno do %2; běh je neúplný, takže beze změny zůstává: %3.</translation>
    </message>
</context>
<context>
    <name>sowl::ScenarioDocument</name>
    <message>
        <source>This part of the scenario has the wrong form; Problems says what to mend.</source>
        <translation>Tato část scénáře má chybný tvar; co opravit, uvádí panel Problémy.</translation>
    </message>
    <message>
        <source>Move the Scenario</source>
        <translation>Přesunout scénář</translation>
    </message>
    <message>
        <source>Note What the Steps Find</source>
        <translation>Zapamatovat si, co kroky nacházejí</translation>
    </message>
</context>
<context>
    <name>sowl::ScenarioFiles</name>
    <message>
        <source>Scenarios (*.sowl *.json);;All files (*)</source>
        <translation>Scénáře (*.sowl *.json);;Všechny soubory (*)</translation>
    </message>
    <message>
        <source>SOWL ended before an untitled scenario was saved. It was last changed on %1.</source>
        <translation>SOWL skončil dříve, než byl uložen scénář bez názvu. Poslední změna: %1.</translation>
    </message>
    <message>
        <source>SOWL ended before your changes to %1 were saved. The last was made on %2.</source>
        <translation>SOWL skončil dříve, než byly uloženy vaše změny v souboru %1. Poslední změna: %2.</translation>
    </message>
    <message>
        <source>The file has changed since then. To keep both, recover and then use Save As.</source>
        <translation>Soubor se od té doby změnil. Chcete-li zachovat obě verze, obnovte práci a použijte Uložit jako.</translation>
    </message>
    <message>
        <source>Unsaved changes would not survive a crash, so save often.</source>
        <translation>Neuložené změny by se při pádu programu ztratily, proto často ukládejte.</translation>
    </message>
    <message>
        <source>SOWL kept some unsaved work, but cannot read it.</source>
        <translation>SOWL uchoval neuloženou práci, ale nedokáže ji přečíst.</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Neuložená práce</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>Za&amp;hodit</translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation>Zeptat se &amp;příště</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>O&amp;bnovit</translation>
    </message>
    <message>
        <source>Open Scenario</source>
        <translation>Otevřít scénář</translation>
    </message>
    <message>
        <source>The scenario cannot be opened.</source>
        <translation>Scénář nelze otevřít.</translation>
    </message>
    <message>
        <source>Save Scenario</source>
        <translation>Uložit scénář</translation>
    </message>
    <message>
        <source>The scenario was not saved.</source>
        <translation>Scénář nebyl uložen.</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Neuložené změny</translation>
    </message>
    <message>
        <source>The scenario has changes that are not saved.</source>
        <translation>Scénář obsahuje neuložené změny.</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Zatím žádné</translation>
    </message>
    <message>
        <source>&amp;People, with Detail Pages</source>
        <translation>&amp;Lidé, se stránkami podrobností</translation>
    </message>
    <message>
        <source>&amp;Monuments, Opened by a Click</source>
        <translation>&amp;Památky, otevírané kliknutím</translation>
    </message>
    <message>
        <source>&amp;Accidents, with Enumerations</source>
        <translation>&amp;Nehody, s číselníky</translation>
    </message>
    <message>
        <source>&amp;Reports, Paged by a Script</source>
        <translation>&amp;Zprávy, stránkované skriptem</translation>
    </message>
    <message>
        <source>&amp;Linked, Checked and Published</source>
        <translation>P&amp;ropojeno, zkontrolováno a zveřejněno</translation>
    </message>
</context>
<context>
    <name>sowl::ScriptTrust</name>
    <message>
        <source>Scripts</source>
        <translation>Skripty</translation>
    </message>
    <message numerus="yes">
        <source>This scenario came with %n script(s). Scripts can read and change the pages that the run visits, also where you are logged in. Run them?</source>
        <translation>
            <numerusform>Tento scénář obsahuje %n skript. Skripty mohou číst a měnit stránky, které běh navštíví, i tam, kde jste přihlášeni. Spustit jej?</numerusform>
            <numerusform>Tento scénář obsahuje %n skripty. Skripty mohou číst a měnit stránky, které běh navštíví, i tam, kde jste přihlášeni. Spustit je?</numerusform>
            <numerusform>Tento scénář obsahuje %n skriptů. Skripty mohou číst a měnit stránky, které běh navštíví, i tam, kde jste přihlášeni. Spustit je?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowl::StaleResults</name>
    <message>
        <source>The steps have changed since this result.</source>
        <translation>Kroky se od tohoto výsledku změnily.</translation>
    </message>
</context>
<context>
    <name>sowl::StartView</name>
    <message>
        <source>Read the Tutorial</source>
        <translation>Přečíst výukový postup</translation>
    </message>
    <message>
        <source>Turn a web site into linked data</source>
        <translation>Proměňte web v propojená data</translation>
    </message>
    <message>
        <source>Open a page</source>
        <translation>Otevřete stránku</translation>
    </message>
    <message>
        <source>One that lists what you want. A saved page, a spreadsheet, JSON or XML will do too.</source>
        <translation>Takovou, kde je seznam toho, co chcete. Poslouží i uložená stránka, sešit, JSON nebo XML.</translation>
    </message>
    <message>
        <source>Press Suggest</source>
        <translation>Stiskněte Navrhnout</translation>
    </message>
    <message>
        <source>SOWL finds the records and their fields. Add your ontology first, in the Ontology panel, and it uses your terms.</source>
        <translation>SOWL najde záznamy a jejich pole. Když nejdřív v panelu Ontologie přidáte tu svou, použije vaše pojmy.</translation>
    </message>
    <message>
        <source>Check the Records table, and point at the right value where one is wrong. Run then writes the whole site as RDF.</source>
        <translation>Projděte tabulku Záznamy, a kde je hodnota chybná, ukažte na správnou. Spustit pak zapíše celý web jako RDF.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Příklady</translation>
    </message>
    <message>
        <source>Recent scenarios</source>
        <translation>Nedávné scénáře</translation>
    </message>
    <message>
        <source>Those that you save or open will be listed here.</source>
        <translation>Zde budou ty, které uložíte nebo otevřete.</translation>
    </message>
    <message>
        <source>Check, then run</source>
        <translation>Ověřte a spusťte</translation>
    </message>
</context>
<context>
    <name>sowl::StepActions</name>
    <message>
        <source>Add a Step</source>
        <translation>Přidat krok</translation>
    </message>
    <message>
        <source>Add a Template</source>
        <translation>Přidat šablonu</translation>
    </message>
    <message>
        <source>Append a &amp;Child</source>
        <translation>Přidat &amp;podřízený krok</translation>
    </message>
    <message>
        <source>&amp;Append a Sibling</source>
        <translation>Přidat krok &amp;za tento</translation>
    </message>
    <message>
        <source>Insert a &amp;Parent</source>
        <translation>Vložit na&amp;dřízený krok</translation>
    </message>
    <message>
        <source>&amp;Insert a Sibling Before</source>
        <translation>Vložit &amp;krok před tento</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>Posunout nahor&amp;u</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>Po&amp;sunout dolů</translation>
    </message>
    <message>
        <source>New &amp;Template</source>
        <translation>Nová ša&amp;blona</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplikovat</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Vyj&amp;mout</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopírovat</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Vložit</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplikovat</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Smazat</translation>
    </message>
    <message>
        <source>Move a Step</source>
        <translation>Přesunout krok</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Vložit</translation>
    </message>
    <message>
        <source>The clipboard holds no step and no template.</source>
        <translation>Ve schránce není žádný krok ani šablona.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Smazat</translation>
    </message>
</context>
<context>
    <name>sowl::StepForm</name>
    <message>
        <source>Form of the selected step</source>
        <translation>Formulář vybraného kroku</translation>
    </message>
    <message>
        <source>The steps under this row run when the test fails.</source>
        <translation>Kroky pod tímto řádkem proběhnou, když test není splněn.</translation>
    </message>
    <message>
        <source>This step&apos;s command is unknown. Delete it, or mend the file.</source>
        <translation>Příkaz tohoto kroku není znám. Smažte krok, nebo opravte soubor.</translation>
    </message>
    <message>
        <source>A template needs a name of its own, so it keeps “%1”.</source>
        <translation>Šablona musí mít jedinečný název, proto jí zůstává „%1“.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Změnit pole %1</translation>
    </message>
</context>
<context>
    <name>sowl::StepModel</name>
    <message>
        <source>drop an element</source>
        <translation>přetáhněte prvek</translation>
    </message>
    <message>
        <source>It finds nothing on this page.</source>
        <translation>Na této stránce nic nenachází.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Krok</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>Selektor</translation>
    </message>
    <message>
        <source>#</source>
        <comment>the number of matches</comment>
        <translation>#</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Ukázka</translation>
    </message>
    <message>
        <source>Move a Step</source>
        <translation>Přesunout krok</translation>
    </message>
    <message>
        <source>It finds nothing in this page itself. Preview also tries linked RDF and your own extractors.</source>
        <translation>V této stránce samotné nic nenachází. Náhled zkusí i odkazované RDF a vaše vlastní extraktory.</translation>
    </message>
    <message>
        <source>%1, by “%2”</source>
        <translation>%1, přes „%2“</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1 „%2“</translation>
    </message>
</context>
<context>
    <name>sowl::StepPanel</name>
    <message>
        <source>Tools for the step</source>
        <translation>Nástroje pro krok</translation>
    </message>
</context>
<context>
    <name>sowl::StepTree</name>
    <message>
        <source>Steps</source>
        <translation>Kroky</translation>
    </message>
    <message>
        <source>Press Suggest. Or drop a class on a record of the page, and properties on its values.</source>
        <translation>Stiskněte Navrhnout. Nebo přetáhněte třídu na záznam na stránce a vlastnosti na jeho hodnoty.</translation>
    </message>
    <message>
        <source>Show the selectors, and the scenario&apos;s own words</source>
        <translation>Zobrazit selektory a vlastní slova scénáře</translation>
    </message>
    <message>
        <source>Show Selectors</source>
        <translation>Zobrazit selektory</translation>
    </message>
</context>
<context>
    <name>sowl::SuggestJob</name>
    <message>
        <source>text</source>
        <translation>text</translation>
    </message>
    <message>
        <source>link</source>
        <translation>odkaz</translation>
    </message>
    <message>
        <source>individual</source>
        <translation>jedinec</translation>
    </message>
    <message>
        <source>individual of the ontology</source>
        <translation>jedinec z ontologie</translation>
    </message>
    <message>
        <source>text in “%1”</source>
        <translation>text v jazyce „%1“</translation>
    </message>
    <message>
        <source>%1, unfolded</source>
        <translation>%1, rozbaleno</translation>
    </message>
    <message>
        <source>Field %1</source>
        <translation>Pole %1</translation>
    </message>
    <message>
        <source>The page is about one thing</source>
        <translation>Stránka popisuje jedinou věc</translation>
    </message>
</context>
<context>
    <name>sowl::SuggestPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Záznamy</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Třída</translation>
    </message>
    <message>
        <source>Suggest a Mapping</source>
        <translation>Navrhnout mapování</translation>
    </message>
    <message>
        <source>The page&apos;s scripts make this data, so a run will use the browser.</source>
        <translation>Tato data vytvářejí skripty stránky, proto běh použije prohlížeč.</translation>
    </message>
    <message>
        <source>Terms in italics are guesses: click one to change it, or drop a term on it.</source>
        <translation>Pojmy v kurzívě jsou odhady: změníte je kliknutím nebo přetažením pojmu.</translation>
    </message>
    <message>
        <source>No values were found here. Choose other records, or add these and point at their values.</source>
        <translation>Nenašly se tu žádné hodnoty. Zvolte jiné záznamy, nebo přidejte tyto a na jejich hodnoty ukažte.</translation>
    </message>
    <message>
        <source>Reading a few more pages…</source>
        <translation>Čtu několik dalších stránek…</translation>
    </message>
    <message>
        <source>Looking at the page…</source>
        <translation>Prohlížím stránku…</translation>
    </message>
    <message>
        <source>This is the first record&apos;s page. Press Suggest again for its values.</source>
        <translation>Toto je stránka prvního záznamu. Pro její hodnoty stiskněte znovu Navrhnout.</translation>
    </message>
    <message>
        <source>Check the Records table. To correct a cell, choose it and press Correct.</source>
        <translation>Zkontrolujte tabulku Záznamy. Buňku opravíte tak, že ji vyberete a stisknete Opravit.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Zastavit</translation>
    </message>
    <message>
        <source>Add the Steps</source>
        <translation>Přidat kroky</translation>
    </message>
    <message>
        <source>The ontologies have changed, so the steps are suggested anew.</source>
        <translation>Ontologie se změnily, proto se kroky navrhují znovu.</translation>
    </message>
</context>
<context>
    <name>sowl::SuggestedFields</name>
    <message>
        <source>Property</source>
        <translation>Vlastnost</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Číst jako</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Pole</translation>
    </message>
    <message>
        <source>Space ticks a field. Enter changes its property, and Shift+Enter its datatype.</source>
        <translation>Mezerník pole zaškrtne. Enter změní jeho vlastnost a Shift+Enter datový typ.</translation>
    </message>
    <message>
        <source>On the page</source>
        <translation>Na stránce</translation>
    </message>
    <message>
        <source>#</source>
        <comment>the number of matches</comment>
        <translation>#</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Hodnoty</translation>
    </message>
    <message>
        <source>A term of your own, named as on the page.</source>
        <translation>Váš vlastní pojem, pojmenovaný podle stránky.</translation>
    </message>
    <message>
        <source>The page has a word for this term.</source>
        <translation>Stránka má pro tento pojem slovo.</translation>
    </message>
    <message>
        <source>A guess from what the values look like. Click it to choose another term.</source>
        <translation>Odhad podle podoby hodnot. Kliknutím zvolíte jiný pojem.</translation>
    </message>
    <message numerus="yes">
        <source>%n do(es) not fit</source>
        <translation>
            <numerusform>%n nevyhovuje</numerusform>
            <numerusform>%n nevyhovují</numerusform>
            <numerusform>%n nevyhovuje</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow each record&apos;s link, such as %1</source>
        <translation>Následovat odkaz každého záznamu, například %1</translation>
    </message>
    <message>
        <source>Every page, by “%1”</source>
        <translation>Každá stránka, přes „%1“</translation>
    </message>
</context>
<context>
    <name>sowl::TermDetails</name>
    <message>
        <source>The chosen term</source>
        <translation>Zvolený pojem</translation>
    </message>
    <message>
        <source>Choose a term to read its definition.

Drag a class onto a record of the page, and then properties onto its fields.</source>
        <translation>Zvolte pojem a přečtěte si jeho definici.

Přetáhněte třídu na záznam ve stránce a potom vlastnosti na jeho pole.</translation>
    </message>
    <message>
        <source>%1, deprecated</source>
        <translation>%1, zastaralý pojem</translation>
    </message>
    <message>
        <source>Use instead:</source>
        <translation>Použijte raději:</translation>
    </message>
    <message>
        <source>Domain:</source>
        <translation>Definiční obor:</translation>
    </message>
    <message>
        <source>Range:</source>
        <translation>Obor hodnot:</translation>
    </message>
    <message>
        <source>Subclass of:</source>
        <translation>Podtřída třídy:</translation>
    </message>
    <message>
        <source>Class:</source>
        <translation>Třída:</translation>
    </message>
    <message>
        <source>Required:</source>
        <translation>Povinné:</translation>
    </message>
</context>
<context>
    <name>sowl::TermModel</name>
    <message>
        <source>For %1</source>
        <translation>Pro %1</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Třídy</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Vlastnosti</translation>
    </message>
    <message>
        <source>Individuals</source>
        <translation>Jedinci</translation>
    </message>
    <message>
        <source>In Comments</source>
        <translation>V komentářích</translation>
    </message>
    <message>
        <source>From Other Vocabularies</source>
        <translation>Z jiných slovníků</translation>
    </message>
    <message>
        <source>Required for %1</source>
        <translation>Povinné pro %1</translation>
    </message>
</context>
<context>
    <name>sowl::TriplesView</name>
    <message>
        <source>Triples</source>
        <translation>Trojice</translation>
    </message>
    <message>
        <source>Press Preview to see the result as Turtle.</source>
        <translation>Stiskněte Náhled a uvidíte výsledek ve formátu Turtle.</translation>
    </message>
</context>
<context>
    <name>sowl::ValueTools</name>
    <message>
        <source>Results on all rows</source>
        <translation>Výsledky na všech řádcích</translation>
    </message>
    <message>
        <source>Take a Part of the Value…</source>
        <translation>Vzít část hodnoty…</translation>
    </message>
    <message>
        <source>Take a Part…</source>
        <translation>Vzít část…</translation>
    </message>
    <message>
        <source>Mark the part that you want in a sample, and get the pattern.</source>
        <translation>Označte v ukázce požadovanou část a získáte vzor.</translation>
    </message>
    <message>
        <source>Map the Values…</source>
        <translation>Převést hodnoty…</translation>
    </message>
    <message>
        <source>Map…</source>
        <translation>Převod…</translation>
    </message>
    <message>
        <source>Turn the values of this page into individuals, or into other texts.</source>
        <translation>Převede hodnoty z této stránky na jedince nebo na jiné texty.</translation>
    </message>
    <message>
        <source>Build the Identity…</source>
        <translation>Sestavit identitu…</translation>
    </message>
    <message>
        <source>Identity…</source>
        <translation>Identita…</translation>
    </message>
    <message>
        <source>Make the IRIs of these individuals from their properties.</source>
        <translation>Sestaví IRI těchto jedinců z jejich vlastností.</translation>
    </message>
    <message>
        <source>Show the Results on All Rows</source>
        <translation>Zobrazit výsledky na všech řádcích</translation>
    </message>
    <message>
        <source>Show what each stage of the step gives on this page.</source>
        <translation>Ukáže, co na této stránce dává každá fáze kroku.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Zdroj</translation>
    </message>
    <message>
        <source>Open a page that this step runs on.</source>
        <translation>Otevřete stránku, na které tento krok běží.</translation>
    </message>
    <message>
        <source>This step finds no value on the open page, so there is no sample to mark.</source>
        <translation>Tento krok na otevřené stránce nenachází žádnou hodnotu, takže není v čem označovat.</translation>
    </message>
    <message>
        <source>Take a Part of the Value</source>
        <translation>Vzít část hodnoty</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Fáze</translation>
    </message>
</context>
<context>
    <name>sowl::VocabulariesDialog</name>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Hledat</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>&amp;Další</translation>
    </message>
    <message>
        <source>&amp;Load the Vocabulary</source>
        <translation>&amp;Načíst slovník</translation>
    </message>
    <message>
        <source>Add Only Its &amp;Prefix</source>
        <translation>Přidat jen jeho &amp;prefix</translation>
    </message>
    <message>
        <source>Find Vocabularies</source>
        <translation>Najít slovníky</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Kde hledat</translation>
    </message>
    <message>
        <source>C&amp;ommon Vocabularies</source>
        <translation>&amp;Běžné slovníky</translation>
    </message>
    <message>
        <source>Linked Open &amp;Vocabularies</source>
        <translation>Linked Open &amp;Vocabularies</translation>
    </message>
    <message>
        <source>Filter by prefix, name or subject</source>
        <translation>Filtrovat podle prefixu, názvu nebo tématu</translation>
    </message>
    <message>
        <source>Load from</source>
        <translation>Načíst z</translation>
    </message>
    <message>
        <source>Its publisher&apos;s address. You may give another address, or a file.</source>
        <translation>Adresa vydavatele. Můžete zadat jinou adresu nebo soubor.</translation>
    </message>
    <message>
        <source>Common vocabularies</source>
        <translation>Běžné slovníky</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>Prefix</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Název</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Určení</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stav</translation>
    </message>
    <message>
        <source>None of these matches. Try Linked Open Vocabularies.</source>
        <translation>Žádný z nich neodpovídá. Zkuste Linked Open Vocabularies.</translation>
    </message>
    <message>
        <source>Load &amp;from</source>
        <translation>N&amp;ačíst z</translation>
    </message>
    <message>
        <source>Words to search for</source>
        <translation>Hledaná slova</translation>
    </message>
    <message>
        <source>Kind of term</source>
        <translation>Druh pojmu</translation>
    </message>
    <message>
        <source>All terms</source>
        <translation>Všechny pojmy</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Třídy</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Vlastnosti</translation>
    </message>
    <message>
        <source>Terms found</source>
        <translation>Nalezené pojmy</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Pojem</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Druh</translation>
    </message>
    <message>
        <source>Found in</source>
        <translation>Nalezeno v</translation>
    </message>
    <message>
        <source>Data sets</source>
        <translation>Datové sady</translation>
    </message>
    <message>
        <source>Search sends your words to the service below, and lists the terms that it knows.</source>
        <translation>Hledání odešle vaše slova službě uvedené níže a vypíše pojmy, které služba zná.</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Služba</translation>
    </message>
    <message>
        <source>S&amp;ervice</source>
        <translation>&amp;Služba</translation>
    </message>
    <message>
        <source>Needs no network. You can then type its terms, but they are not listed or checked.</source>
        <translation>Nepotřebuje síť. Pojmy slovníku pak můžete psát, ale nevypisují se ani nekontrolují.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Hledá se…</translation>
    </message>
    <message>
        <source>The search failed: %1</source>
        <translation>Hledání selhalo: %1</translation>
    </message>
    <message>
        <source>class</source>
        <translation>třída</translation>
    </message>
    <message>
        <source>property</source>
        <translation>vlastnost</translation>
    </message>
    <message>
        <source>datatype</source>
        <translation>datový typ</translation>
    </message>
    <message>
        <source>individual</source>
        <translation>jedinec</translation>
    </message>
    <message>
        <source>No term was found.</source>
        <translation>Nebyl nalezen žádný pojem.</translation>
    </message>
    <message>
        <source>Terms shown: %L1 of %L2.</source>
        <translation>Zobrazené pojmy: %L1 z %L2.</translation>
    </message>
    <message>
        <source>Add a Prefix</source>
        <translation>Přidat prefix</translation>
    </message>
    <message>
        <source>“%1:” now stands for %2</source>
        <translation>„%1:“ nyní zastupuje %2</translation>
    </message>
    <message>
        <source>Loading %1…</source>
        <translation>Načítá se %1…</translation>
    </message>
    <message>
        <source>%1 was not loaded. You can still add its prefix.
%2</source>
        <translation>Slovník %1 nebyl načten. Jeho prefix přesto můžete přidat.
%2</translation>
    </message>
    <message>
        <source>%1 is loaded, and its terms are in the Ontology panel.</source>
        <translation>Slovník %1 je načten a jeho pojmy jsou v panelu Ontologie.</translation>
    </message>
    <message>
        <source>The service knows no web address for it.</source>
        <translation>Služba pro něj nezná žádnou webovou adresu.</translation>
    </message>
    <message>
        <source>loaded</source>
        <translation>načten</translation>
    </message>
    <message>
        <source>prefix only</source>
        <translation>jen prefix</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>zabudovaný</translation>
    </message>
</context>
</TS>
