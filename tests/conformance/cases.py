"""What both runners share: terms and graphs, and the talk with ConformanceDriver."""

import json
import re
import subprocess
from pathlib import Path
from typing import Any

import rdflib

# Or "01" would pass for "1".
rdflib.NORMALIZE_LITERALS = False

DRIVER = Path(__file__).resolve().parents[2] / "build/tests/bin/ConformanceDriver"
XSD_STRING = str(rdflib.XSD.string)
NQUADS_TERM = re.compile(r'<([^>]*)>|_:(\S+)|"((?:[^"\\]|\\.)*)"(?:\^\^<([^>]*)>|@([\w-]+))?')

Term = tuple[str, str, str, str]  # Kind, text, datatype and language.
Quad = tuple[Term, ...]  # Three terms in the default graph.


def term(kind: str, text: str, datatype: str = "", language: str = "") -> Term:
    return kind, text, "" if datatype == XSD_STRING else datatype, language.lower()


def unescape(text: str) -> str:
    return text.encode("latin-1", "backslashreplace").decode("unicode-escape")


def nquads_term(match: re.Match[str]) -> Term:
    iri, label, text, datatype, language = match.groups()
    if text is not None:
        return term("literal", unescape(text), datatype or "", language or "")
    return term("blank", label) if label else term("iri", unescape(iri))


def read_nquads(path: Path) -> set[Quad]:
    """rdflib's own reader refuses the blank predicates that some tests expect."""
    lines = [line for line in path.read_text("utf-8").split("\n") if line.strip() and not line.startswith("#")]
    return {tuple(map(nquads_term, NQUADS_TERM.finditer(line))) for line in lines}


def rdflib_term(node: rdflib.term.Node) -> Term:
    if isinstance(node, rdflib.Literal):
        return term("literal", str(node), str(node.datatype or ""), node.language or "")
    return term("blank" if isinstance(node, rdflib.BNode) else "iri", str(node))


def read_turtle(path: Path, base: str) -> set[Quad]:
    graph = rdflib.Graph().parse(data=path.read_bytes(), format="turtle", publicID=base)
    return {tuple(map(rdflib_term, triple)) for triple in graph}


def as_graph(quads: set[Quad]) -> rdflib.Graph:
    """A node for each quad, so that graphs are isomorphic just if datasets are. Other terms compare as plain text."""
    graph = rdflib.Graph()
    for quad in quads:
        statement = rdflib.BNode()
        shape = json.dumps([None if part[0] == "blank" else part for part in quad])
        graph.add((statement, rdflib.RDF.value, rdflib.Literal(shape)))
        for place, part in enumerate(quad):
            if part[0] == "blank":
                graph.add((statement, rdflib.URIRef(f"urn:place:{place}"), rdflib.BNode(part[1])))
    return graph


def spelled(quad: Quad) -> str:
    def one(kind: str, text: str, datatype: str, language: str) -> str:
        if kind == "literal":
            return json.dumps(text) + (f"@{language}" if language else f"^^<{datatype}>" if datatype else "")
        return "[]" if kind == "blank" else f"<{text}>"

    return " ".join(one(*part) for part in quad)


def answers_to(requests: list[dict[str, Any]], driver: Path) -> list[dict[str, Any]]:
    """A crash fails its own case, and the driver starts again with the next."""
    answers: list[dict[str, Any]] = []
    while len(answers) < len(requests):
        lines = "".join(json.dumps(request) + "\n" for request in requests[len(answers):])
        done = subprocess.run([driver], input=lines.encode(), stdout=subprocess.PIPE, timeout=300, check=False)
        answers += map(json.loads, done.stdout.splitlines())
        if len(answers) < len(requests):
            answers.append({"crash": f"the driver ended with status {done.returncode}"})
    return answers
