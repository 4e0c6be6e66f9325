#pragma once

#include "crawler/output/Store.h"

class QIODevice;

namespace sowl {

struct StoreRequest
{
    enum class Kind {
        Question, ///< It changes nothing, and is answered within the time-out.
        Work,     ///< The store may be silent for long.
        CleanUp,  ///< It is sent even when the run was stopped, and not waited for long.
    };

    const char *method;
    std::string url;
    Kind kind = Kind::Work;
    const char *contentType = nullptr;
    QIODevice *body = nullptr; ///< It is read from its start, perhaps more than once.
};

/// Who gave an answer whose status is a success.
enum class AnswerSource { Store, LogInPage, OtherPage };

struct StoreReply
{
    long status = 0; ///< 0 if no whole answer came.
    std::string contentType;
    std::string location;
    QString text;         ///< The start of the body.
    QString cause;        ///< Why it is no success, for a message.
    bool wasSent = false; ///< The store may have got the request.
    bool mayPass = false; ///< Another attempt is worth making.
    std::chrono::seconds retryAfter{};
    AnswerSource source = AnswerSource::Store;

    bool isSuccess() const { return status / 100 == 2 && source == AnswerSource::Store; }
    bool refusesUser() const { return status == 401 || status == 403 || source == AnswerSource::LogInPage; }
    /// Whether it is sure that the store did not begin what it was asked.
    bool wasTurnedAway() const;
    /// Whether the store may still be doing it: there was no answer, or only a gateway's.
    bool mayBeAtWork() const { return (wasSent && status == 0) || status == 502 || status == 504 || status >= 520; }
    /// Whether a transaction may have been committed. A server's error may come after that, or from a gateway.
    bool leavesDoubt() const { return !wasTurnedAway() && status / 100 != 4; }
};

/// Makes one request at a time, and waits for it. It follows no redirect, so credentials stay with the store.
class StoreClient
{
public:
    /// `stop` may be null.
    StoreClient(std::optional<Credentials> credentials, HttpOptions options, const std::atomic<bool> *stop);

    StoreReply send(const StoreRequest &request);
    /// Waits before another attempt. False if there is to be none.
    bool pausesAfter(const StoreReply &reply, int attempt) const;
    bool isStopped() const { return m_stop; }

private:
    class Exchange;

    std::optional<Credentials> m_credentials;
    HttpOptions m_options;
    const std::atomic<bool> &m_stop;
    bool m_wantsBasic = false; ///< The store has said so, and need not be asked again.
};

} // namespace sowl
