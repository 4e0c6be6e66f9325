#pragma once

#include "crawler/access/Loader.h"
#include "editor/authoring/suggest/Suggestion.h"
#include "editor/model/common/BackgroundJobs.h"
#include "editor/model/page/PageTrial.h"

namespace sowl {

/// A suggestion as the panel shows it.
struct SuggestionView
{
    struct Row
    {
        QString name; ///< What the page calls it.
        QString term;
        bool isWanted = true;
        bool isGuess = false;
        bool isOwnTerm = false;
        Path step;
        QString kind;
        QString datatype; ///< As the step spells it.
        size_t count = 0;
        size_t misfits = 0;
        QStringList samples;
    };

    QStringList readings;
    int reading = 0;
    QString type;
    bool hasOwnClass = true;
    std::vector<Row> rows;
    std::vector<Row> detailRows;
    QString detailLink; ///< An example of it, if there is one.
    QString nextLink;
    bool followsLink = false;
    bool turnsPages = false;
    QString fault;
    QStringList remarks;
    QStringList knownClasses;
    QStringList knownProperties;
    std::shared_ptr<const PageTrial> trial; ///< Null if there is a fault.
};

/// Works out a suggestion, and the user's changes to it, off the GUI thread.
class SuggestJob : public QObject
{
    Q_OBJECT

public:
    /// `tree` must be for this job alone.
    SuggestJob(Json scenario, const std::shared_ptr<const Vocabulary> &vocabulary, const PageTree &tree,
               const Path &templatePath, const HttpOptions &http);
    ~SuggestJob() override;

    void chooseReading(int index);
    void change(const std::function<void(Suggestion &)> &work);
    /// `done` gets nothing if there is a fault.
    void finish(const std::function<void(const std::optional<Suggestion::Outcome> &)> &done);
    /// It falls silent, and deletes itself once its thread is free, so that nobody waits for that.
    void abandon();

    bool isWorking() const { return m_pending > 0; }
    bool isReading() const { return m_stopReading != nullptr; }
    /// Goes on without the other pages.
    void stopReading();

signals:
    /// Only after the last change that was asked for.
    void viewChanged(const sowl::SuggestionView &view);
    void activityChanged();

private:
    struct State;

    void run(const std::function<void(State &)> &work);
    void readOtherPages(const Suggestion::Reader &read);

    const std::shared_ptr<State> m_state;
    const HttpOptions m_http;
    const std::string m_address;
    int m_pending = 0;
    int m_choices = 0;
    std::shared_ptr<std::atomic<bool>> m_stopReading;
    BackgroundJobs m_readers;
    QThreadPool m_thread; ///< The only one that uses the state.
};

} // namespace sowl
