#pragma once

#include "crawler/ping/server/Service.h"
#include "crawler/run/Job.h"

namespace sowl {

constexpr const char *storePasswordVariable = "CROWLER_STORE_PASSWORD";

/// All that the command line of `crowler` says. The table in Flags.cpp fills it.
struct Settings
{
    QStringList words;                        ///< The arguments that are no flags, without the command.
    QList<std::pair<QString, QString>> flags; ///< As they were given, each with its value.
    RunFiles inputs;                          ///< The files that they read.

    CompileOptions scenario;
    std::vector<std::string> from; ///< The extractors of a harvest.
    JobOptions job;
    QString output;
    QString rdfDirectory;
    QString format;
    Store store;
    std::string registry; ///< It lists more to harvest.
    std::string pingServer;
    std::string publishedAt; ///< Without it, the scenario's base.

    QString examplesFile;
    QStringList ontologyFiles;
    std::string templateName;
    QString query;
    QString queryFile;
    QStringList shapeFiles;
    std::chrono::milliseconds waitForRun{60'000};
    bool stays = false;
    bool writesJson = false;

    struct Server
    {
        QString fileName = QStringLiteral("pings.sqlite");
        QHostAddress address{QHostAddress::LocalHost};
        int port = 8642;
        ping::Queue::Options queue;
        ping::Service::Options service;
    } server;

    auto count(const char *flag) const { return std::ranges::count(flags, flag, &std::pair<QString, QString>::first); }
    bool has(const char *flag) const { return count(flag) > 0; }
};

} // namespace sowl
