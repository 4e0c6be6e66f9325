#pragma once

#include <QStringList>

/// The triples of an RDF document, sorted, in a spelling that ignores its syntax.
QStringList triplesOf(const QByteArray &document);

/// One sorted line for each individual that no other points to, by local names: `Book name=Emma count=3^integer`.
/// An individual that is pointed to stands in brackets, after the end of its IRI unless that was minted.
QStringList recordsOf(const QByteArray &document);
