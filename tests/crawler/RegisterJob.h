#pragma once

#include "crawler/base/Json.h"
#include "tests/crawler/Crowler.h"
#include "tests/crawler/Register.h"

namespace sowl {

/// The program on a register.
struct RegisterJob : Crowler
{
    RegisterJob(int lists, int perList)
    {
        pages.fill(lists, perList);
        write("s.sowl",
              QString(
                  "{name: 'register', ontology: {base: 'http://test.example/', imports: [{prefix: 'ex', uri: "
                  "'http://vocab.example/'}]}, settings: {engine: 'static'}, call-template: {name: 'init', url: '%1'}, "
                  "templates: [{name: 'init', steps: [%2]}, %3]}")
                  .arg(site.url(), Register::listSteps, Register::detailTemplate)
                  .toUtf8());
    }

    QStringList sortedLines(const QString &name) const
    {
        QStringList lines =
            QString(read(name)).remove("http://test.example/").remove(site.url("")).split(u'\n', Qt::SkipEmptyParts);
        lines.sort();
        return lines;
    }

    QString reported(const char *path) const
    {
        return toQt(valueAt(Json::parse(read("r.json").toStdString()), path).dump());
    }

    Register pages{site};
};

} // namespace sowl
