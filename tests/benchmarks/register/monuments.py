"""Generates a register of monuments, a scenario for it, and the triples that a crawl must give.

A list page has 25 rows, each with a link to a record's page of about 26 KB. fields.tsv says where the 16 fields are.
"""

import json
import random
from html import escape
from pathlib import Path

FIELDS = Path(__file__).with_name("fields.tsv")
BASE = "http://example.org/monuments/"
ROWS = 25
WORDS = ("kaple věž průčelí zámek mlýn kříž střecha klenba nádvoří brána oltář štít sýpka hřbitov most zeď "
         "barokní gotický dřevěný zděný původní obnova přestavba listed facade survey roof a s ze u od při").split()
TOWNS = ["Telč", "Kutná Hora", "Třebíč", "Český Krumlov", "Kroměříž", "Žatec", "Nové Město nad Metují"]


class Writer:
    """Makes the pages of one site; the same every time."""

    def __init__(self) -> None:
        self.random = random.Random(2014)
        rules = "".join(f"nav .group-{n} li:hover {{ margin: {n}px; color: #{n * 7919:06x} }}\n" for n in range(24))
        code = "".join(f'if (depth < {n} && open[{n}]) trail.push("<b>{self.words(2)}<\\/b>");\n' for n in range(30))
        groups = "".join(f'<section class="group group-{n}"><h3>{self.words(2)}</h3>\n{self.menu(12)}</section>\n'
                         for n in range(9))
        self.head = (f"<style>\n{rules}</style>\n<script>\nlet depth = 50, open = [], trail = [];\n{code}</script>\n"
                     '<body>\n<!-- banner -->\n<header><svg viewBox="0 0 8 8"><circle cx="4" cy="4" r="3"/></svg>\n'
                     f"<form action=/find><input name=text><button>Najít&hellip;</button></form></header>\n"
                     f"<nav>\n{groups}</nav>\n<main>\n")
        self.foot = f"</main>\n<footer>{self.menu(30)}<p>&copy;&nbsp;{self.words(40)}</footer>\n"

    def words(self, count: int) -> str:
        return " ".join(self.random.choices(WORDS, k=count))

    def menu(self, count: int) -> str:
        items = (f'  <li class="menu-entry"><a href="/theme/{self.random.randrange(1000)}.html" '
                 f'title="{self.words(2)}"><span>{self.words(2)}</span></a>\n' for _ in range(count))
        return f"<ul>\n{''.join(items)}</ul>"

    def page(self, title: str, content: str) -> str:
        start = f"<!doctype html>\n<html lang=cs><meta charset=utf-8><title>{title}</title>\n"
        return start + self.head + content + self.foot

    def markup(self, value: str) -> str:
        """Spells a value with references, inline tags and loose white space."""
        words = escape(value).split()
        if self.random.random() < 0.3:
            words = [word.replace("í", "&iacute;").replace("ž", "&#382;").replace("ě", "&#x11b;") for word in words]
        if len(words) > 2:
            words[1] = f"<i>{words[1]}</i>"
        return "\n  " + self.random.choice([" ", "   ", "\n\t"]).join(words) + "\n"

    def values(self, number: int) -> dict[str, str]:
        pick, between = self.random.choice, self.random.randint
        return {
            "title": f"{self.words(2)} & {self.words(1)}",
            "town": pick(TOWNS),
            "protection": pick(["chráněno", "v řízení", "zrušeno"]),
            "catalogue": f"{number * 13}/{between(1, 8)}",
            "kind": self.words(1),
            "listed": f"{between(1958, 2020)}-{between(1, 12):02}-{between(1, 28):02}",
            "area": f"{between(10, 9000)} m²",
            "age": pick(["< 100", "100–300", "> 300"]),
            "street": f"{self.words(1)} {between(1, 300)}",
            "parcel": f"st. {between(1, 4000)}",
            "region": f"okres {pick(TOWNS)}",
            "keeper": f"Mgr. {self.words(2).title()}",
            "mail": f"keeper{number}@example.org",
            "archive": f"http://example.org/archive?item={number}&view=all",
            "use": self.words(6),
            "remark": f'{self.words(16)} "{self.words(2)}" {self.words(14)}',
        }

    def record_page(self, number: int, values: dict[str, str]) -> str:
        shown = {name: self.markup(value) for name, value in values.items()}
        summary = "".join(f'<tr><th>{name}<td class="{name}">{shown[name]}'
                          for name in ("catalogue", "kind", "listed", "area", "age"))
        repairs = "".join(f'<tr><td>{year}<td>{self.words(7)}<td><a href="/scan/{year}.pdf">sken&nbsp;&rarr;</a>\n'
                          for year in range(self.random.randint(1990, 2002), 2020))
        story = "".join(f"<p><b>{self.words(3)}</b> {self.words(42)}\n" for _ in range(8))
        return self.page(f"Památka {number}", f"""<h1>{shown["title"]}</h1>
<table id="summary">{summary}</table>
<div class="place"><span class="street">{shown["street"]}</span>, <span class="parcel">{shown["parcel"]}</span><br>
<span data-part="region">{shown["region"]}</span></div>
<ol id="keepers"><li>{shown["keeper"]}<li><a class="mail" href="#">{shown["mail"]}</a>
<li><a rel="archives" href="{escape(values["archive"])}">archiv</a></ol>
<article id="account"><h2>Využití</h2><p>{shown["use"]}<p class="remark">{shown["remark"]}</article>
<table class="repairs">{repairs}</table>
<aside>{story}</aside>
""")

    def list_page(self, index: int, count: int, records: dict[int, dict[str, str]]) -> str:
        rows = "".join(f'<tr class="monument"><td class="title"><a href="../record/{number}.html">'
                       f'{self.markup(values["title"])}</a><td class="town">{self.markup(values["town"])}'
                       f'<td class="protection">{self.markup(values["protection"])}'
                       for number, values in records.items())
        near = "".join(f'<a href="{n}.html">{n + 1}</a> ' for n in range(index - 5, index + 6) if 0 <= n < count)
        return self.page("Památky", f'<table id="monuments"><tr><th>Název<th>Obec<th>Ochrana\n{rows}</table>\n'
                                    f'<p class="pages">{near}\n')


def triples(number: int, values: dict[str, str]) -> str:
    objects = {f"{BASE}{name}": json.dumps(value, ensure_ascii=False) for name, value in values.items()}
    objects["http://www.w3.org/1999/02/22-rdf-syntax-ns#type"] = f"<{BASE}Monument>"
    return "".join(f"<{BASE}record/{number}> <{predicate}> {term} .\n" for predicate, term in objects.items())


def scenario() -> str:
    steps: dict[str, list[dict[str, str]]] = {"list": [], "record": []}
    for line in FIELDS.read_text().splitlines():
        page, name, selector, source = line.split("\t")
        step = {"command": "value-of", "property": name, "selector": selector}
        steps[page].append(step if source == "text" else step | {"attribute": source})
    about = {"command": "value-of", "selector": "td.title a", "attribute": "href", "regexp": r"record/\d+"}
    rows = {"command": "onto-elem", "typeof": "Monument", "selector": "#monuments tr.monument", "about": about,
            "steps": [*steps["list"], {"command": "call-template", "name": "record", "selector": "td.title a"}]}
    return json.dumps({
        "ontology": {"base": BASE},
        "settings": {"engine": "static"},
        "call-template": {"name": "list", "url": "list/0.html"},
        "templates": [
            {"name": "list", "steps": [rows, {"command": "call-template", "name": "list", "selector": "p.pages a"}]},
            {"name": "record", "steps": steps["record"]},
        ],
    }, indent=2)


def write_site(folder: Path, records: int) -> None:
    """Writes list/0.html and the pages that it leads to, scenario.sowl and expected.nt."""
    for part in ("list", "record"):
        (folder / part).mkdir(parents=True, exist_ok=True)
    (folder / "scenario.sowl").write_text(scenario())
    writer = Writer()
    starts = range(0, records, ROWS)
    with (folder / "expected.nt").open("w", encoding="utf-8") as expected:
        for index, start in enumerate(starts):
            rows = {number: writer.values(number) for number in range(start, min(start + ROWS, records))}
            (folder / "list" / f"{index}.html").write_text(writer.list_page(index, len(starts), rows), "utf-8")
            for number, values in rows.items():
                (folder / "record" / f"{number}.html").write_text(writer.record_page(number, values), "utf-8")
                expected.write(triples(number, values))


def write_linked(folder: Path, records: int) -> None:
    """Writes linked.sowl, which looks each catalogue number up in a table that gives it back."""
    with (folder / "numbers.csv").open("w") as table:
        table.write("Key,Number\n")
        for number in range(max(125_000, 13 * records)):
            table.writelines(f"{number} / {part},{number}/{part}\n" for part in range(1, 9))
    linked = json.loads(scenario().replace('"property": "catalogue"', '"property": "catalogue", "lookup": "numbers"'))
    linked["lookups"] = {"numbers": {"location": "numbers.csv", "key": "Key", "value": "Number"}}
    (folder / "linked.sowl").write_text(json.dumps(linked))


def write_checked(folder: Path) -> None:
    """Writes checked.sowl, whose shapes want one text in each field."""
    names = [line.split("\t")[1] for line in FIELDS.read_text().splitlines()]
    rules = ", ".join(f"[sh:path <{BASE}{name}>; sh:minCount 1; sh:maxCount 1; sh:minLength 1]" for name in names)
    (folder / "shapes.ttl").write_text(
        f"@prefix sh: <http://www.w3.org/ns/shacl#> . [] sh:targetClass <{BASE}Monument>; sh:property {rules} .")
    checked = json.loads(scenario())
    checked["settings"]["shapes"] = "shapes.ttl"
    (folder / "checked.sowl").write_text(json.dumps(checked))


def write_marked_up(folder: Path, address: str, records: int) -> None:
    """Writes record pages that also hold JSON-LD, addresses.txt, and the expected.nt of their harvest at `address`."""
    folder.mkdir(parents=True, exist_ok=True)
    writer = Writer()
    urls = [f"{address}/{number}.html" for number in range(records)]
    (folder / "addresses.txt").write_text("\n".join(urls))
    with (folder / "expected.nt").open("w", encoding="utf-8") as expected:
        for number, url in enumerate(urls):
            values = writer.values(number)
            data = {"@context": ["https://schema.org", {"m": BASE}], "@id": f"{BASE}record/{number}",
                    "@type": "m:Monument", **{f"m:{name}": value for name, value in values.items()}}
            block = json.dumps(data, ensure_ascii=False, indent=2).replace("<", "\\u003c")
            page = writer.record_page(number, values) + f'<script type="application/ld+json">{block}</script>\n'
            (folder / f"{number}.html").write_text(page, "utf-8")
            expected.write(triples(number, values))
            expected.write(f'<{url}> <http://purl.org/dc/terms/title> "Památka {number}"@cs .\n')
