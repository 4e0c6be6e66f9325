#pragma once

#include <QDialog>

namespace sowl {

struct ToolContext;

/// The selected step's `map` as a table. It leaves the main window usable, since individuals are dragged from there,
/// and deletes itself when it is closed.
class MapWindow : public QDialog
{
    Q_OBJECT

public:
    MapWindow(const ToolContext &context, QWidget *parent);
};

} // namespace sowl
