#include "app/AccessFlags.h"

#include "app/NumberFlags.h"
#include "crawler/access/CookieFile.h"
#include "crawler/access/Proxies.h"

#include <QFile>
#include <QSslCertificate>
#include <QTextStream>

namespace sowl {
namespace {

constexpr double megabyte = 1 << 20;
constexpr size_t politePerHost = 2;
constexpr qint64 largestFile = 8 << 20;

void readPace(const QCommandLineParser &parser, NumberFlags &numbers, HttpOptions &options)
{
    using std::chrono::milliseconds;
    options.delay = milliseconds(qint64(numbers.read("delay", 0, 86'400'000, double(options.delay.count()))));
    const auto perHost = size_t(numbers.read("per-host", 1, 256, politePerHost));
    options.concurrency = size_t(numbers.read("concurrency", 1, 256, double(std::max(options.concurrency, perHost))));
    options.perHost = parser.isSet("concurrency") && !parser.isSet("per-host") ? SIZE_MAX : perHost;
    options.timeout =
        milliseconds(qint64(1000 * numbers.read("timeout", 0.01, 86'400, double(options.timeout.count()) / 1000)));
    options.attempts = int(numbers.read("attempts", 1, 1000, options.attempts));
}

void readLimits(NumberFlags &numbers, Limits &limits)
{
    limits.bodyBytes = size_t(megabyte * numbers.read("max-body", 0.001, 2000, double(limits.bodyBytes) / megabyte));
    limits.nesting = size_t(numbers.read("max-nesting", 8, 1e6, double(limits.nesting)));
    limits.chain = size_t(numbers.read("max-chain", 1, 1e9, double(limits.chain)));
    limits.redirects = size_t(numbers.read("max-redirects", 0, 1000, double(limits.redirects)));
    limits.urlLength = size_t(numbers.read("max-url-length", 16, 1e6, double(limits.urlLength)));
}

Failure readContact(const QString &contact, HttpOptions &options)
{
    if (std::ranges::any_of(contact, [](QChar c) { return c < u' ' || c > u'~' || c == u'(' || c == u')'; }))
        return Error{Tr::tr("--contact takes a web or e-mail address in ASCII, without parentheses")};
    options.contact = contact.trimmed().toStdString();
    return {};
}

Failure readUser(const QString &user, HttpOptions &options)
{
    if (user.contains(u':'))
        options.credentials = {user.section(u':', 0, 0).toStdString(), user.section(u':', 1).toStdString()};
    else if (qEnvironmentVariableIsSet("CROWLER_PASSWORD"))
        options.credentials = {user.toStdString(), qgetenv("CROWLER_PASSWORD").toStdString()};
    else
        return Error{Tr::tr("--user needs a password: set CROWLER_PASSWORD, or write NAME:PASSWORD")};
    return {};
}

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

Failure readProxy(const QString &text, HttpOptions &options)
{
    const Result<std::string> proxy = parseProxy(text.trimmed());
    if (!proxy)
        return Error{proxy.error().in("--proxy")};
    options.proxies.push_back(*proxy);
    return {};
}

Failure readProxyList(const QString &path, HttpOptions &options)
{
    const Result<QString> text = readText(path);
    const auto proxies = text ? parseProxyList(*text) : text.error();
    if (!proxies)
        return Error{proxies.error().in(path)};
    options.proxies.insert(options.proxies.end(), proxies->begin(), proxies->end());
    return {};
}

Failure readCookies(const QString &path, HttpOptions &options)
{
    const Result<QString> text = readText(path);
    const auto cookies = text ? parseCookieFile(*text) : text.error();
    if (!cookies)
        return Error{cookies.error().in(path)};
    if (!options.cookies)
        options.cookies = std::make_shared<CookieJar>();
    for (const Cookie &cookie : *cookies)
        options.cookies->put(cookie);
    return {};
}

Failure readAuthorities(const QString &path, HttpOptions &options)
{
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        return Error{Error{file.errorString()}.in(path)};
    if (QSslCertificate::fromData(file.read(largestFile)).isEmpty())
        return Error{Error{Tr::tr("it holds no certificate in PEM, which is ASCII text from a line "
                                  "-----BEGIN CERTIFICATE-----; \"openssl x509 -inform der\" converts a binary one")}
                         .in(path)};
    options.authoritiesFile = QFile::encodeName(path).toStdString();
    return {};
}

} // namespace

QList<QCommandLineOption> ruleFlags()
{
    const HttpOptions defaults;
    const Limits &limits = defaults.limits;
    return {
        {"delay", Tr::tr("Time between requests to one host (default %1).").arg(defaults.delay.count()), "MS"},
        {"per-host",
         Tr::tr("Requests at one time to one host (default %1, or --concurrency if that is given).").arg(politePerHost),
         "N"},
        {"attempts", Tr::tr("Attempts at a request that fails in passing (default %1).").arg(defaults.attempts), "N"},
        {"timeout",
         Tr::tr("Time for one request, or for a page in the browser (default %1).")
             .arg(defaults.timeout.count() / 1000),
         "SECONDS"},
        {"contact", Tr::tr("Your web or e-mail address, which sites see in the user agent."), "ADDRESS"},
        {"ignore-robots", Tr::tr("Do not read robots.txt. For a site of your own.")},
        {"allow-private", Tr::tr("Let public pages lead to private and loopback addresses.")},
        {"max-body", Tr::tr("The largest document, unpacked (default %1).").arg(limits.bodyBytes >> 20), "MB"},
        {"max-nesting", Tr::tr("The most elements inside one another (default %1).").arg(limits.nesting), "N"},
        {"max-chain", Tr::tr("The most pages that lead one to the next (default %1).").arg(limits.chain), "N"},
        {"max-redirects", Tr::tr("The most redirects for one page (default %1).").arg(limits.redirects), "N"},
        {"max-url-length", Tr::tr("The most characters in an address (default %1).").arg(limits.urlLength), "N"},
    };
}

QList<QCommandLineOption> machineFlags()
{
    return {
        {"concurrency", Tr::tr("Requests at one time (default %1).").arg(HttpOptions().concurrency), "N"},
        {"user", Tr::tr("Log in to the start address. The password is in CROWLER_PASSWORD, or follows a colon."),
         "NAME"},
        {"cookies", Tr::tr("Start with the cookies of this file, in the Netscape format."), "FILE"},
        {"proxy", Tr::tr("Go through this proxy. If it is repeated, they take turns."), "URL"},
        {"proxy-list", Tr::tr("Go through the proxies that this file lists, in turn."), "FILE"},
        {"ca-file", Tr::tr("Trust the authorities in this PEM file, beside the system's."), "FILE"},
    };
}

void addAccessFlags(QCommandLineParser &parser)
{
    parser.addOptions(machineFlags() + ruleFlags());
}

Failure readAccessFlags(const QCommandLineParser &parser, HttpOptions &options)
{
    NumberFlags numbers(parser);
    readPace(parser, numbers, options);
    options.obeysRobots = !parser.isSet("ignore-robots");
    options.allowsPrivate = parser.isSet("allow-private");
    readLimits(numbers, options.limits);
    for (const auto &[name, read] : {std::pair{"contact", &readContact},
                                     {"user", &readUser},
                                     {"cookies", &readCookies},
                                     {"proxy", &readProxy},
                                     {"proxy-list", &readProxyList},
                                     {"ca-file", &readAuthorities}}) {
        for (const QString &value : parser.values(name)) {
            if (Failure failure = read(value, options))
                return failure;
        }
    }
    return numbers.failure();
}

} // namespace sowl
