#include "crawler/scenario/ExtractorLoading.h"

#include "crawler/harvest/ShippedExtractors.h"
#include "crawler/harvest/own/ExtractorSettings.h"
#include "crawler/harvest/own/Program.h"
#include "crawler/lookup/LookUp.h"
#include "crawler/scenario/Compiler.h"
#include "crawler/scenario/ScenarioFile.h"
#include "ontology/Ascii.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace sowl {
namespace {

/// Turns checked settings into extractors.
class Assembly
{
public:
    explicit Assembly(const ExtractorSettings &settings)
        : m_settings(settings), m_folder(QFileInfo(settings.fileName()).absoluteDir())
    {
    }

    Result<std::shared_ptr<const Extractors>> run()
    {
        m_all.warnings = m_settings.warnings();
        for (const Json &entry : m_settings.entries()) {
            if (const Failure failure = add(withDefaults(entry)))
                return *failure;
        }
        m_all.identity = m_identity.digest();
        return std::make_shared<const Extractors>(std::move(m_all));
    }

private:
    Failure add(const Json &entry)
    {
        const std::string name = textOf(entry, "name");
        Extractor extractor{.name = name, .isEnabled = flagOf(entry, "enabled"), .isLast = flagOf(entry, "last")};
        const ShippedExtractor *shipped = shippedExtractorNamed(name);
        if (!extractor.isEnabled && !shipped)
            return {};
        if (shipped && shipped->run) {
            extractor.isBuiltIn = true;
            extractor.run = shipped->run;
            extractor.traits = shipped->traits;
        }
        for (const QString &type : textsOf(entry, "types"))
            extractor.mediaTypes.push_back(toLower(type.toStdString()));
        if (const std::string url = textOf(entry, "url"); !url.empty())
            extractor.url = *Pattern::compile(url);
        if (extractor.isEnabled && !extractor.isBuiltIn) {
            if (Failure failure =
                    entry.contains("program") ? setProgram(extractor, entry) : setScenario(extractor, entry))
                return failure;
        }
        m_identity << entry.dump(-1, ' ', false, Json::error_handler_t::replace);
        m_all.inOrder.push_back(std::move(extractor));
        return {};
    }

    QString pathOf(const QString &name) const
    {
        return name.startsWith(u"~/") ? QDir::homePath() + name.mid(1) : m_folder.absoluteFilePath(name);
    }

    Failure setProgram(Extractor &extractor, const Json &entry)
    {
        QStringList words = textsOf(entry, "program");
        const QString name = words.takeFirst();
        Program program{.file = QStandardPaths::findExecutable(name.contains(u'/') ? pathOf(name) : name),
                        .arguments = words,
                        .folder = m_folder.path(),
                        .limits = {.time = std::chrono::milliseconds(qint64(entry["timeout"].get<double>() * 1000)),
                                   .output = qint64(entry["max-output"].get<double>() * (1 << 20))}};
        if (program.file.isEmpty())
            return m_settings.errorAt(extractor.name, "program", whyMissing(name));
        // An argument may be the script that the program runs.
        for (const QString &word : words << program.file) {
            if (const QFileInfo file(m_folder, word); file.isFile())
                m_identity << uint64_t(file.size()) << uint64_t(file.lastModified().toMSecsSinceEpoch());
        }
        if (const ShippedExtractor *shipped = shippedExtractorNamed(extractor.name))
            extractor.run = std::bind_front(shipped->runProgram, program);
        else
            extractor.run = std::bind_front(extractByProgram, program);
        return {};
    }

    QString whyMissing(const QString &program) const
    {
        const QString name = quote(program.toStdString());
        if (QFileInfo(pathOf(program)).isFile())
            return program.contains(u'/') ? Tr::tr("the file %1 is not executable").arg(name)
                                          : Tr::tr("write \"./%1\" for a program beside the settings").arg(program);
        if (program.contains(u' '))
            return Tr::tr("there is no program %1; give it and each argument as a text of its own").arg(name);
        return Tr::tr("the program %1 is not installed; install it, or switch this extractor off").arg(name);
    }

    Failure setScenario(Extractor &extractor, const Json &entry)
    {
        const QString file = pathOf(toQt(textOf(entry, "scenario")));
        const auto refuse = [&](const Error &error) {
            return m_settings.errorAt(extractor.name, "scenario", error.in(file));
        };
        const auto scenario = readScenario(file);
        if (!scenario)
            return refuse(scenario.error());
        CompileOptions options{
            .scenarioFile = file, .startsWithIndividual = flagOf(entry, "second-pass"), .isExtractor = true};
        const Compilation compiled = compile(scenario->root, options);
        for (const Problem &problem : compiled.problems) {
            const Error error{problem.message, scenario->lines.of(problem.path)};
            if (problem.isError())
                return refuse(error);
            if (problem.severity == Problem::Severity::Warning)
                m_all.warnings += error.in(file);
        }
        const Plan &plan = *compiled.plan;
        if (plan.hasScripts || std::ranges::count(plan.templates, Engine::Browser, &Template::engine) > 0)
            return refuse({Tr::tr("this scenario needs the browser, for its engine, an event or a script; an extractor "
                                  "gets only the downloaded page")});
        if (std::ranges::any_of(plan.lookUps, &LookUp::asksService))
            return refuse({Tr::tr("this scenario has a look-up in a service, which an extractor cannot ask")});
        options.engine = "static";
        extractor.scenario = compile(scenario->root, options).plan;
        m_identity << extractor.scenario->identity;
        if (const std::string address = textOf(entry, "address"); options.startsWithIndividual)
            extractor.secondPassAddress = address.empty() ? "$0" : address;
        return {};
    }

    const ExtractorSettings &m_settings;
    QDir m_folder;
    Extractors m_all;
    Hasher m_identity;
};

} // namespace

std::shared_ptr<const Extractors> shippedExtractors()
{
    static const std::shared_ptr<const Extractors> all = *extractorsOf(ExtractorSettings());
    return all;
}

Result<std::shared_ptr<const Extractors>> loadExtractors(const QString &settingsFile)
{
    const auto settings = ExtractorSettings::read(settingsFile);
    return settings ? extractorsOf(*settings) : settings.error();
}

Result<std::shared_ptr<const Extractors>> extractorsOf(const ExtractorSettings &settings)
{
    return Assembly(settings).run();
}

} // namespace sowl
