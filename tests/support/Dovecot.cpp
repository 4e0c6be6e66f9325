#include "tests/support/Dovecot.h"

#include "tests/support/OrdinaryUser.h"

#include <QDir>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>
#include <QVersionNumber>

#include <grp.h>
#include <pwd.h>

#include <csignal>

namespace sowl {
namespace {

using ordinary::handOver;

/// The settings that Dovecot 2.4 has renamed. Neither version reads those of the other.
struct Dialect
{
    const char *settings;
    const char *encryption;
};

constexpr Dialect before24{R"(
disable_plaintext_auth = no
mail_location = maildir:%1/mail:LAYOUT=fs:INBOX=%1/mail/INBOX
passdb {
  driver = passwd-file
  args = %1/users
}
userdb {
  driver = static
  args = home=%1 uid=%2 gid=%3
})",
                           "ssl_cert = <%1\nssl_key = <%2\n"};

constexpr Dialect since24{R"(
dovecot_config_version = 2.4.0
dovecot_storage_version = 2.4.0
auth_allow_cleartext = yes
mail_driver = maildir
mail_path = %1/mail
mail_inbox_path = %1/mail/INBOX
mailbox_list_layout = fs
passdb passwd-file {
  passwd_file_path = %1/users
}
userdb static {
  fields {
    home = %1
    uid = %2
    gid = %3
  }
})",
                          "ssl_server_cert_file = %1\nssl_server_key_file = %2\n"};

const char *const program = "/usr/sbin/dovecot";

const Dialect &installedDialect()
{
    QProcess dovecot;
    dovecot.start(program, {"--version"});
    dovecot.waitForFinished(-1);
    return QVersionNumber::fromString(QString(dovecot.readAll())) < QVersionNumber(2, 4) ? before24 : since24;
}

const char *const commonSettings = R"(
base_dir = %1/run
state_dir = %1/run
log_path = %1/log
protocols = imap
listen = 127.0.0.1
default_internal_user = %2
default_login_user = %2
default_internal_group = %3
first_valid_uid = 1
auth_failure_delay = 0
auth_verbose = yes
mail_fsync = never
service anvil {
  chroot =
  unix_listener anvil-auth-penalty {
    mode = 0
  }
}
service imap-login {
  chroot =
  inet_listener imap {
    port = %4
  }
  inet_listener imaps {
    port = %5
  }
}
)";

} // namespace

Dovecot::Dovecot(bool encrypts)
{
    handOver(m_folder.path());
    {
        QTcpServer plain;
        QTcpServer secure;
        plain.listen(QHostAddress::LocalHost);
        secure.listen(QHostAddress::LocalHost);
        m_port = plain.serverPort();
        m_securePort = encrypts ? secure.serverPort() : 0;
    }
    const Dialect &dialect = installedDialect();
    QString text =
        (QString(dialect.settings) + commonSettings)
            .arg(m_folder.path(), getpwuid(ordinary::user().first)->pw_name, getgrgid(ordinary::user().second)->gr_name,
                 QString::number(m_port), QString::number(m_securePort));
    if (encrypts) {
        const QString key = m_folder.filePath("key.pem");
        const QString certificate = QString::fromStdString(certificateFile());
        QProcess::execute("openssl", {"req", "-x509", "-newkey", "ed25519", "-noenc", "-subj", "/CN=test", "-addext",
                                      "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate});
        handOver(key);
        handOver(certificate);
        text += QString(dialect.encryption).arg(certificate, key);
    } else {
        text += "ssl = no\n";
    }
    write("dovecot.conf", text.toUtf8());
    write("users", QByteArray(user) + ":{PLAIN}" + password + '\n');

    m_process.setProcessChannelMode(QProcess::ForwardedChannels);
    ordinary::becomeUser(m_process, SIGTERM);
    start();
}

Dovecot::~Dovecot()
{
    m_process.terminate();
    m_process.waitForFinished();
}

void Dovecot::start()
{
    m_process.start(program, {"-F", "-c", m_folder.filePath("dovecot.conf")});
    const auto greets = [this] {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, m_port);
        return socket.waitForConnected() && socket.waitForReadyRead();
    };
    if (!m_process.waitForStarted() || !QTest::qWaitFor(greets, 60'000))
        qFatal("Dovecot (Debian's dovecot-imapd) did not start: %s", log().constData());
}

QString Dovecot::deliver(const QString &mailbox, const QByteArray &message, const QString &flags)
{
    const QString folder = "mail/" + mailbox;
    if (!QFile::exists(m_folder.filePath(folder + "/cur"))) {
        for (const char *inner : {"/cur", "/new", "/tmp"}) {
            QDir(m_folder.path()).mkpath(folder + inner);
            for (QString path = folder + inner; !path.isEmpty(); path = path.section(u'/', 0, -2))
                handOver(m_folder.filePath(path));
        }
        write(folder + "/dovecot-uidlist", "3 V" + QByteArray::number(validity) + " N1\n");
    }
    // Dovecot numbers new messages in the order of their names.
    const QString name = QString("%1/cur/%2.test:2,%3").arg(folder).arg(1'000'000 + ++m_messageCount).arg(flags);
    write("message", message);
    QFile::rename(m_folder.filePath("message"), m_folder.filePath(name));
    return m_folder.filePath(name);
}

std::string Dovecot::origin(const std::string &scheme, const std::string &host) const
{
    return scheme + "://" + host + ':' + std::to_string(scheme == "imaps" ? m_securePort : m_port);
}

QByteArray Dovecot::log() const
{
    QFile file(m_folder.filePath("log"));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

qsizetype Dovecot::logInCount() const
{
    return QString(log()).count(QRegularExpression("Login:|Logged in:"));
}

void Dovecot::write(const QString &name, const QByteArray &bytes) const
{
    QFile file(m_folder.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(file.fileName()));
    handOver(file.fileName());
}

} // namespace sowl
