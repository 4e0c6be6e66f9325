#include "editor/panels/help/ManualPage.h"

#include "crawler/base/Url.h"
#include "editor/panels/common/Colours.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace sowl {
namespace {

constexpr int widestPicture = 640;

/// The fragment by which Markdown's links name a heading.
QString anchorOf(const QString &heading)
{
    static const QRegularExpression punctuation("[^\\w\\- ]", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

void formatBlock(const QTextBlock &block, const QPalette &palette)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(block.position() == 0 ? 0 : 22);
        format.setBottomMargin(8);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOf(block.text())});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setBackground(palette.alternateBase());
        format.setNonBreakableLines(false);
    } else if (!cursor.currentTable()) {
        format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
    }
    cursor.setBlockFormat(format);
}

void formatTable(QTextTable &table, const QPalette &palette)
{
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(mixed(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.2F));
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table.setFormat(format);
}

} // namespace

ManualPage::ManualPage()
{
    setFrameShape(NoFrame);
    setOpenLinks(false);
    QFont larger = font();
    larger.setPointSizeF(larger.pointSizeF() + 1);
    setFont(larger);
    document()->setDocumentMargin(20);
    connect(this, &QTextBrowser::anchorClicked, this, &ManualPage::follow);
    connect(this, &QTextBrowser::sourceChanged, this, &ManualPage::format);
}

QVariant ManualPage::loadResource(int type, const QUrl &name)
{
    // Qt would lay the page out anew after each cell of a table that it reads.
    if (type == QTextDocument::MarkdownResource)
        document()->setLayoutEnabled(false);
    QVariant loaded = QTextBrowser::loadResource(type, name);
    QImage picture = type == QTextDocument::ImageResource ? QImage::fromData(loaded.toByteArray()) : QImage();
    if (picture.width() <= widestPicture)
        return loaded;
    picture = picture.scaledToWidth(qRound(widestPicture * devicePixelRatioF()), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatioF());
    return picture;
}

void ManualPage::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    // The colours of links and tables are part of the text.
    if (event->type() == QEvent::PaletteChange && !source().isEmpty())
        reload();
}

void ManualPage::follow(const QUrl &link)
{
    const QUrl url = source().resolved(link);
    if (isWebUrl(url))
        QDesktopServices::openUrl(url);
    else if (url.path().endsWith(u".md") && QFileInfo::exists(url.toLocalFile()))
        setSource(url);
}

void ManualPage::format(const QUrl &url)
{
    QTextCursor oneEdit(document());
    oneEdit.beginEditBlock();
    QTextFrameFormat page = document()->rootFrame()->frameFormat();
    page.setMargin(document()->documentMargin());
    document()->rootFrame()->setFrameFormat(page);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        formatBlock(block, palette());
    for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame))
            formatTable(*table, palette());
    }
    oneEdit.endEditBlock();
    document()->setLayoutEnabled(true);
    if (url.hasFragment())
        scrollToAnchor(url.fragment());
}

} // namespace sowl
