#pragma once

#include <QFrame>
#include <QThreadPool>
#include <QTimer>

#include <memory>

class QLabel;

namespace sowl {

class OpenPage;
class ScenarioDocument;
class Survey;
struct Download;
struct PageData;

/// Says when the open page holds data, shows it, and adds the step that harvests it.
class DataBar : public QFrame
{
    Q_OBJECT

public:
    DataBar(ScenarioDocument &document, OpenPage &page);
    ~DataBar() override;

    QAction *const showData;
    QAction *const harvest;
    QAction *const editExtractors;

signals:
    void noticed(const QString &message);

private:
    void addWidgets();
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
    QLabel *m_text;
    std::shared_ptr<const Download> m_download;
    std::shared_ptr<Survey> m_survey;
    std::shared_ptr<const PageData> m_data;
    bool m_hasLooked = false;
    bool m_isStepDue = false; ///< Its engine depends on what the download holds.
    QTimer m_soon;
    QThreadPool m_worker; ///< Last, so that its thread ends first.
};

} // namespace sowl
