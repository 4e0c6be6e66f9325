#include "app/Console.h"

#include <unistd.h>

#include <csignal>
#include <cstdio>

namespace sowl {
namespace {

constexpr const char *eraseLine = "\r\x1B[K";

std::atomic<int> signalNumber = 0;
std::atomic<bool> isCaught = false;

} // namespace

const std::atomic<bool> &catchSignals()
{
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        const auto note = [](int caught) {
            signalNumber = caught;
            isCaught = true;
            std::signal(caught, SIG_DFL); // A second one ends even a blocked write.
        };
        if (std::signal(number, note) == SIG_IGN && number == SIGHUP)
            std::signal(number, SIG_IGN);
    }
    // These then fail a write, which is reported.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    return isCaught;
}

int caughtSignal()
{
    return signalNumber;
}

QByteArray printable(QString text)
{
    for (QChar &c : text) {
        if (c.category() == QChar::Other_Control)
            c = u' ';
    }
    return text.toUtf8();
}

Console::Console() : m_isTerminal(isatty(STDERR_FILENO) != 0)
{
    m_clock.start();
}

void Console::say(const QString &message)
{
    const std::scoped_lock lock(m_mutex);
    std::fprintf(stderr, "%s%s\n", std::exchange(m_showsProgress, false) ? eraseLine : "",
                 printable(message).constData());
}

void Console::failIn(const QString &fileName, const Error &cause)
{
    say(Error{Tr::tr("error: %1").arg(cause.message), cause.line}.in(fileName));
}

void Console::setScenario(const QString &fileName, const Lines &lines)
{
    m_scenarioFile = fileName;
    m_lines = lines;
}

void Console::report(const Problem &problem)
{
    if (problem.severity == Problem::Severity::Note)
        return;
    const QString text =
        problem.address.empty() ? problem.message : toQt(problem.address) + QLatin1String(": ") + problem.message;
    const Error line{(problem.isError() ? Tr::tr("error: %1") : Tr::tr("warning: %1")).arg(text),
                     m_lines.of(problem.path)};
    say(problem.path.empty() || m_scenarioFile.isEmpty() ? line.message : line.in(m_scenarioFile));
}

bool Console::accepts(const Compilation &compilation)
{
    Problems problems = compilation.problems;
    std::ranges::stable_sort(problems, {}, [this](const Problem &problem) { return m_lines.of(problem.path); });
    for (const Problem &problem : problems)
        report(problem);
    return !hasErrors(problems);
}

CrawlObserver Console::observer()
{
    return {std::bind_front(&Console::report, this), std::bind_front(&Console::showProgress, this)};
}

QString Console::progressText() const
{
    return Tr::tr("%1, %2, %3 in %4 s")
        .arg(Tr::tr("%n page(s)", nullptr, int(m_progress.pages)),
             Tr::tr("%n triple(s)", nullptr, int(m_progress.triples)),
             Tr::tr("%n error(s)", nullptr, int(m_progress.errors)),
             QString::number(double(m_clock.elapsed()) / 1000, 'f', 1));
}

void Console::showProgress(const Progress &progress)
{
    const std::scoped_lock lock(m_mutex);
    m_progress = progress;
    if (!m_isTerminal || m_clock.elapsed() - m_shownAt < 200)
        return;
    m_shownAt = m_clock.elapsed();
    m_showsProgress = true;
    std::fprintf(stderr, "%s%s", eraseLine,
                 printable(Tr::tr("%1; %2 waiting").arg(progressText()).arg(progress.waiting)).constData());
}

void Console::summarise()
{
    if (m_progress.leftOut > 0)
        warn(Tr::tr("--max-pages left out %n page(s), and whatever they link to", nullptr, int(m_progress.leftOut)));
    if (m_isTerminal)
        say(progressText());
}

} // namespace sowl
