#include "app/FlagValues.h"

#include "crawler/access/CookieFile.h"
#include "crawler/access/Proxies.h"
#include "crawler/base/Url.h"
#include "crawler/scenario/ExtractorLoading.h"
#include "crawler/state/postgres/Address.h"

#include <QDir>
#include <QSslCertificate>
#include <QTextStream>
#include <QUrl>

#include <cmath>

namespace sowl {
namespace {

constexpr qint64 largestFile = 8 << 20;

Result<QString> readText(const QString &path)
{
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        return Error{file.errorString()};
    const QByteArray bytes = file.read(largestFile + 1);
    if (bytes.size() > largestFile)
        return Error{Tr::tr("the file is larger than %1 MB").arg(largestFile >> 20)};
    return QTextStream(bytes).readAll();
}

/// For a value that cannot be wrong.
FlagValue anyText(const char *name, std::function<void(const QString &)> take)
{
    return {name, [take = std::move(take)](const QString &, const QString &text) {
                take(text);
                return Failure();
            }};
}

FlagValue fileOf(std::function<Failure(const QString &path, const QString &text)> take)
{
    const auto read = [take = std::move(take)](const QString &, const QString &path) -> Failure {
        const Result<QString> text = readText(path);
        if (const Failure failure = text ? take(path, *text) : text.error())
            return Error{failure->in(path)};
        return {};
    };
    return {.name = "FILE", .read = read, .isInput = true};
}

} // namespace

FlagValue takes::nothing(bool &target, bool whenGiven)
{
    return anyText(nullptr, [&target, whenGiven](const QString &) { target = whenGiven; });
}

FlagValue takes::ignored(const char *name)
{
    return anyText(name, [](const QString &) {});
}

FlagValue takes::text(const char *name, QString &target, QStringList choices)
{
    return {name, anyText(name, [&target](const QString &text) { target = text; }).read, target, std::move(choices)};
}

FlagValue takes::text(const char *name, std::string &target)
{
    return anyText(name, [&target](const QString &text) { target = text.toStdString(); });
}

FlagValue takes::oneOf(const char *name, std::string &target, const QStringList &choices)
{
    const auto read = [&target, choices](const QString &flag, const QString &text) -> Failure {
        if (!choices.contains(text))
            return Error{Tr::tr("--%1 takes one of %2, not \"%3\"").arg(flag, choices.join(", "), text)};
        target = text.toStdString();
        return {};
    };
    return {name, read, {}, choices};
}

FlagValue takes::words(const char *name, std::vector<std::string> &target, QStringList choices)
{
    const auto add = [&target](const QString &text) {
        for (const QString &word : QString(text).replace(u',', u' ').split(u' ', Qt::SkipEmptyParts))
            target.push_back(word.toStdString());
    };
    return {name, anyText(name, add).read, {}, std::move(choices)};
}

FlagValue takes::webAddress(std::string &target)
{
    return {"URL", [&target](const QString &flag, const QString &text) -> Failure {
                target = resolveUrl(text.toStdString()).value_or("");
                if (!isWebUrl(target))
                    return Error{Tr::tr("--%1 takes an http or https address").arg(flag)};
                return {};
            }};
}

FlagValue takes::inputFile(QString &target)
{
    return {.name = "FILE", .read = text("FILE", target).read, .isInput = true};
}

FlagValue takes::inputFiles(QStringList &target)
{
    FlagValue value = anyText("FILE", [&target](const QString &name) { target += name; });
    value.isInput = true;
    return value;
}

FlagValue takes::number(const char *name, double usual, double least, double most, std::function<void(double)> set)
{
    const auto read = [least, most, set = std::move(set)](const QString &flag, const QString &text) -> Failure {
        bool isNumber = false;
        const double value = text.toDouble(&isNumber);
        const bool isWholeEnough = value == std::floor(value) || least != std::floor(least);
        const bool isInRange = value >= least && value <= most;
        if (!isNumber || !isWholeEnough || !isInRange)
            return Error{Tr::tr("--%1 takes a number from %2 to %3, not \"%4\"")
                             .arg(flag, QString::number(least), QString::number(qint64(most)), text)};
        set(value);
        return {};
    };
    return {name, read, usual <= most ? QString::number(usual) : QString()};
}

FlagValue takes::bodyLimit(Limits &target)
{
    constexpr double megabyte = 1 << 20;
    static constexpr double mostInMemory = 2000;
    return number("MB", double(target.bodyBytes) / megabyte, 0.001, 1e6, [&target](double megabytes) {
        target.dataBytes = decltype(target.dataBytes)(megabytes * megabyte);
        target.bodyBytes = decltype(target.bodyBytes)(std::min(megabytes, mostInMemory) * megabyte);
    });
}

FlagValue takes::startAddress(std::string &target)
{
    return anyText("START", [&target](const QString &start) {
        const QByteArray asFile = QUrl::fromLocalFile(QDir().absoluteFilePath(start)).toEncoded();
        target = QFileInfo::exists(start) ? asFile.toStdString() : start.toStdString();
    });
}

FlagValue takes::variable(Variables::Given &target)
{
    return {"NAME=VALUE", [&target](const QString &, const QString &text) -> Failure {
                if (text.indexOf(u'=') < 1)
                    return Error{Tr::tr("--set takes NAME=VALUE")};
                target[text.section(u'=', 0, 0).toStdString()] = text.section(u'=', 1).toStdString();
                return {};
            }};
}

FlagValue takes::extractors(CompileOptions &target)
{
    const auto take = [&target](const QString &file) { target.extractors = [file] { return loadExtractors(file); }; };
    return {.name = "FILE", .read = anyText("FILE", take).read, .isInput = true};
}

FlagValue takes::state(QString &target)
{
    return {"DIR", [&target](const QString &, const QString &place) -> Failure {
                target = place;
                if (CrawlState::isDatabase(place)) {
                    const auto address = postgres::Address::parse(place);
                    return address ? Failure() : address.error();
                }
                if (place.contains(u"://"))
                    return Error{Tr::tr("--state takes a folder, or an address that starts with postgresql://")};
                return {};
            }};
}

FlagValue takes::contact(std::string &target)
{
    return {
        "ADDRESS", [&target](const QString &, const QString &contact) -> Failure {
            if (std::ranges::any_of(contact, [](QChar c) { return c < u' ' || c > u'~' || c == u'(' || c == u')'; }))
                return Error{Tr::tr("--contact takes a web or e-mail address in ASCII, without parentheses")};
            target = contact.trimmed().toStdString();
            return {};
        }};
}

FlagValue takes::user(std::optional<Credentials> &target, const char *passwordVariable)
{
    return {"NAME", [&target, passwordVariable](const QString &flag, const QString &user) -> Failure {
                target = {user.section(u':', 0, 0).toStdString(), user.section(u':', 1).toStdString()};
                if (user.contains(u':') || !passwordVariable)
                    return {};
                if (!qEnvironmentVariableIsSet(passwordVariable))
                    return Error{
                        Tr::tr("--%1 needs a password: set %2, or write NAME:PASSWORD").arg(flag, passwordVariable)};
                target->password = qgetenv(passwordVariable).toStdString();
                return {};
            }};
}

FlagValue takes::cookies(std::shared_ptr<CookieJar> &target)
{
    return fileOf([&target](const QString &, const QString &text) -> Failure {
        const auto cookies = parseCookieFile(text);
        if (!cookies)
            return cookies.error();
        if (!target)
            target = std::make_shared<CookieJar>();
        for (const Cookie &cookie : *cookies)
            target->put(cookie);
        return {};
    });
}

FlagValue takes::proxy(std::vector<std::string> &target)
{
    return {"URL", [&target](const QString &flag, const QString &text) -> Failure {
                const Result<std::string> proxy = parseProxy(text.trimmed());
                if (!proxy)
                    return Error{proxy.error().in("--" + flag)};
                target.push_back(*proxy);
                return {};
            }};
}

FlagValue takes::proxyList(std::vector<std::string> &target)
{
    return fileOf([&target](const QString &, const QString &text) -> Failure {
        const auto proxies = parseProxyList(text);
        if (!proxies)
            return proxies.error();
        target.insert(target.end(), proxies->begin(), proxies->end());
        return {};
    });
}

FlagValue takes::authorities(std::string &target)
{
    return fileOf([&target](const QString &path, const QString &) -> Failure {
        // The file's own bytes count, since libcurl decodes nothing.
        if (QFile file(path); !file.open(QFile::ReadOnly) || QSslCertificate::fromDevice(&file).isEmpty())
            return Error{Tr::tr("it holds no certificate in PEM, which is ASCII text from a line "
                                "-----BEGIN CERTIFICATE-----; \"openssl x509 -inform der\" converts a binary one")};
        target = QFile::encodeName(path).toStdString();
        return {};
    });
}

FlagValue takes::hostAddress(QHostAddress &target)
{
    const auto read = [&target](const QString &, const QString &address) -> Failure {
        if (address != u"localhost" && !target.setAddress(address))
            return Error{Tr::tr("--listen takes an IP address without a port, not \"%1\"").arg(address)};
        return {};
    };
    return {"ADDRESS", read, target.toString()};
}

FlagValue takes::subnet(std::vector<ping::Subnet> &target)
{
    return {
        "ADDRESS", [&target](const QString &, const QString &text) -> Failure {
            const std::optional<ping::Subnet> subnet = ping::readSubnet(text);
            if (!subnet)
                return Error{
                    Tr::tr("--export-to takes an IP address or a block such as 192.0.2.0/24, not \"%1\"").arg(text)};
            target.push_back(*subnet);
            return {};
        }};
}

} // namespace sowl
