#pragma once

#include "ontology/Prefixes.h"

#include <QDialog>

namespace sowl {

struct PageData;

/// Shows a page's data, with a tab for each extractor. Accepting it asks for the `harvest` step.
class DataDialog : public QDialog
{
    Q_OBJECT

public:
    /// `prefixes` win over those of the catalogue.
    DataDialog(const PageData &data, const Prefixes &prefixes, QWidget *parent);
};

} // namespace sowl
