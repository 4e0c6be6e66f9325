#include "editor/panels/results/ScriptTrust.h"

#include "editor/model/document/ScenarioDocument.h"

#include <QCryptographicHash>
#include <QMessageBox>
#include <QSettings>

namespace sowl {
namespace {

QStringList scriptsIn(const Json &part)
{
    QStringList scripts;
    if (const std::string body = textOf(part, "exec"); !body.empty())
        scripts.append(toQt(body));
    for (const Json &inner : part) {
        if (part.is_structured())
            scripts += scriptsIn(inner);
    }
    return scripts;
}

QString settingFor(const QString &script)
{
    return "trustedScripts/" + QCryptographicHash::hash(script.toUtf8(), QCryptographicHash::Sha256).toHex();
}

} // namespace

ScriptTrust::ScriptTrust(const ScenarioDocument &document) : m_document(document)
{
    connect(&document, &ScenarioDocument::replaced, this, [this] {
        const QSettings settings;
        const auto isKnown = [&](const QString &script) { return settings.contains(settingFor(script)); };
        m_isForeign = !std::ranges::all_of(scriptsIn(m_document.scenario()), isKnown);
    });
    connect(&document, &ScenarioDocument::saved, this, &ScriptTrust::remember);
}

void ScriptTrust::remember() const
{
    QSettings settings;
    for (const QString &script : m_isForeign ? QStringList() : scriptsIn(m_document.scenario()))
        settings.setValue(settingFor(script), true);
}

bool ScriptTrust::mayRunScripts(QWidget *window)
{
    const QStringList scripts = scriptsIn(m_document.scenario());
    if (!m_isForeign || scripts.isEmpty())
        return true;
    QMessageBox question(QMessageBox::Warning, tr("Scripts"),
                         tr("This scenario came with %n script(s). Scripts can read and change the pages that the run "
                            "visits, also where you are logged in. Run them?",
                            nullptr, int(scripts.size())),
                         QMessageBox::Yes | QMessageBox::Cancel, window);
    question.setDefaultButton(QMessageBox::Cancel);
    question.setDetailedText(scripts.join("\n\n"));
    m_isForeign = question.exec() != QMessageBox::Yes;
    remember();
    return !m_isForeign;
}

} // namespace sowl
