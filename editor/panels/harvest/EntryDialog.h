#pragma once

#include "crawler/base/Json.h"
#include "editor/panels/common/Controls.h"

#include <QDir>
#include <QFormLayout>
#include <QLineEdit>

namespace sowl {

/// Leaves the key out if the value is its default.
void setEntryKey(Json &entry, const std::string &key, const Json &value);

/// The form of one extractor. Keys that it does not show stay as they are.
class EntryDialog : public QDialog
{
    Q_OBJECT

public:
    using Check = std::function<Failure(const Json &entry)>;

    EntryDialog(Json entry, const QString &settingsFile, Check check, QWidget *parent);

    /// Without the keys of the kind that is not chosen.
    Json entry() const;
    void accept() override;

private:
    QLineEdit *addLine(const QString &label, const std::string &key, const QString &example = {});
    QWidget *addFlag(const QString &text, const std::string &key);
    void addKind();
    void addScenarioFields();
    void addProgramFields();
    void showKind();

    Json m_entry;
    QDir m_folder;
    Check m_check;
    bool m_isProgram;
    QFormLayout *m_form = new QFormLayout(this);
    QLabel *m_message = makeParagraph("message");
    QWidgetList m_scenarioFields;
    QWidgetList m_programFields;
};

} // namespace sowl
