#pragma once

#include <QWidget>

namespace sowl {

class OntologyActions;

/// What the Ontology panel shows while it has no terms: a button for each way to get some.
class OntologyOffer : public QWidget
{
    Q_OBJECT

public:
    explicit OntologyOffer(const OntologyActions &actions);
};

} // namespace sowl
