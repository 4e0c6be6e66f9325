#pragma once

#include "editor/model/common/Delay.h"
#include "editor/panels/common/Controls.h"
#include "editor/panels/harvest/PageData.h"

#include <QThreadPool>

namespace sowl {

class OpenPage;
class ScenarioDocument;

/// Says when the open page holds data, shows it, and adds the step that harvests it.
class DataBar : public QFrame
{
    Q_OBJECT

public:
    DataBar(ScenarioDocument &document, OpenPage &page);
    ~DataBar() override;

    QAction *const showData = makeAction(tr("Sho&w the Page's Data…"), this, &DataBar::openData);
    QAction *const harvest = makeAction(tr("&Harvest the Page's Data"), this, &DataBar::harvestOnceDownloaded);
    QAction *const editExtractors = makeAction(tr("E&xtractors…"), this, &DataBar::openExtractors);

signals:
    void noticed(const QString &message);

private:
    void follow();
    void forget();
    void look();
    void setData(std::shared_ptr<const PageData> data);
    void openData();
    void harvestOnceDownloaded();
    void addStep();
    void openExtractors();

    ScenarioDocument &m_document;
    OpenPage &m_page;
    QLabel *m_text = makeParagraph("dataSummary");
    std::shared_ptr<const Download> m_download;
    std::shared_ptr<DataSurvey> m_survey;
    std::shared_ptr<const PageData> m_data;
    bool m_hasLooked = false;
    bool m_isStepDue = false; ///< Its engine depends on what the download holds.
    /// A page that keeps changing is looked at no more often.
    Delay m_soon{std::chrono::milliseconds(250), [this] { look(); }};
    QThreadPool m_worker; ///< Last, so that its thread ends first.
};

} // namespace sowl
