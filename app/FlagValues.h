#pragma once

#include "app/Settings.h"

// The kinds of value that flags take. Each is bound to the setting that it fills.
namespace sowl {

struct FlagValue
{
    const char *name = nullptr; ///< For the help, such as `FILE`. Null for a switch.
    std::function<Failure(const QString &flag, const QString &text)> read;
    QString usual;        ///< The default, if the help is to give it.
    QStringList choices;  ///< For the help and the shell's completion.
    bool isInput = false; ///< A file, which the run must not overwrite.
};

namespace takes {

FlagValue nothing(bool &target, bool whenGiven = true);
FlagValue ignored(const char *name);
FlagValue text(const char *name, QString &target, QStringList choices = {});
FlagValue text(const char *name, std::string &target);
FlagValue oneOf(const char *name, std::string &target, const QStringList &choices);
/// With commas or spaces between them. A repeated flag adds more.
FlagValue words(const char *name, std::vector<std::string> &target, QStringList choices = {});
FlagValue webAddress(std::string &target);
FlagValue inputFile(QString &target);
FlagValue inputFiles(QStringList &target);

FlagValue number(const char *name, double usual, double least, double most, std::function<void(double)> set);
/// A fraction is allowed only if `least` is one. `unit` is what 1 stands for, in the unit of `target`.
template<typename Number>
FlagValue number(const char *name, Number &target, double least, double most, double unit = 1)
{
    const auto count = target / Number(1);
    return number(name, double(count) / unit, least, most,
                  [&target, unit](double value) { target = Number(int64_t(value * unit)); });
}

/// Data has a higher limit than pages only until one is given.
FlagValue bodyLimit(Limits &target);
FlagValue startAddress(std::string &target);
FlagValue variable(Variables::Given &target);
FlagValue extractors(CompileOptions &target);
FlagValue state(QString &target);
FlagValue contact(std::string &target);
/// Without a password after a colon, it is taken from the environment's `passwordVariable`, if that is given.
FlagValue user(std::optional<Credentials> &target, const char *passwordVariable = nullptr);
FlagValue cookies(std::shared_ptr<CookieJar> &target);
FlagValue proxy(std::vector<std::string> &target);
FlagValue proxyList(std::vector<std::string> &target);
FlagValue authorities(std::string &target);
FlagValue hostAddress(QHostAddress &target);
FlagValue subnet(std::vector<ping::Subnet> &target);

} // namespace takes

} // namespace sowl
