#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace sowl {

/// Debian's IMAP server on loopback, with one account, and all its files in a temporary folder.
class Dovecot
{
public:
    static constexpr char user[] = "joe@mail.example";
    static constexpr char password[] = "p@ss w\"rd";
    static constexpr int validity = 7;

    /// With encryption it offers STARTTLS, and listens for `imaps` too.
    explicit Dovecot(bool encrypts);
    ~Dovecot();
    Q_DISABLE_COPY_MOVE(Dovecot)

    /// Makes the mailbox if need be; its name is in modified UTF-7. Gives the file, whose name ends in the flags.
    QString deliver(const QString &mailbox, const QByteArray &message, const QString &flags = {});
    std::string origin(const std::string &scheme = "imap", const std::string &host = "127.0.0.1") const;
    std::string certificateFile() const { return m_folder.filePath("certificate.pem").toStdString(); }
    QByteArray log() const;
    qsizetype logInCount() const;

private:
    void start();
    void write(const QString &name, const QByteArray &bytes) const;

    QTemporaryDir m_folder;
    quint16 m_port = 0;
    quint16 m_securePort = 0;
    int m_messageCount = 0;
    QProcess m_process;
};

} // namespace sowl
