#pragma once

#include "editor/panels/graph/Diagram.h"

#include <QObject>

class QProcess;

namespace sowl {

/// Runs Graphviz's `dot` in the background, for one diagram at a time.
class DotLayout : public QObject
{
public:
    using Done = std::function<void(Result<Drawing>)>;

    explicit DotLayout(std::chrono::seconds timeLimit = std::chrono::seconds(20)) : m_timeLimit(timeLimit) {}
    ~DotLayout() override { cancel(); }

    /// Cancels the diagram before. The drawing is shaped to `room`.
    void start(const Diagram &diagram, QSizeF room, const Done &done);
    /// Its `done` is not called.
    void cancel();

private:
    std::chrono::seconds m_timeLimit;
    QProcess *m_process = nullptr;
};

} // namespace sowl
