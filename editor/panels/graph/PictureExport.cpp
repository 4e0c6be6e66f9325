#include "editor/panels/graph/PictureExport.h"

#include "editor/panels/common/FileChoice.h"
#include "editor/panels/graph/DiagramPainting.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPalette>
#include <QSaveFile>
#include <QtSvg/QSvgGenerator>

#include <cmath>

namespace sowl {
namespace {

constexpr qreal margin = 12;
constexpr qreal finestZoom = 2;
constexpr qreal mostPixels = 50e6;
constexpr qreal longestSide = 32'000; ///< Qt paints no further.

QSizeF sizeOfPicture(const Drawing &drawing)
{
    const QString &note = drawing.diagram.note;
    const QSizeF below = note.isEmpty() ? QSizeF(0, 0) : sizeOfLabels({note}) + QSizeF(0, margin);
    return {std::max(drawing.size.width(), below.width()) + 2 * margin,
            drawing.size.height() + below.height() + 2 * margin};
}

void paintPicture(QPaintDevice &device, const Drawing &drawing, qreal zoom)
{
    const QRectF whole({}, sizeOfPicture(drawing));
    QPalette paper;
    paper.setColor(QPalette::Base, Qt::white);
    paper.setColor(QPalette::Text, Qt::black);
    QPainter painter(&device);
    painter.scale(zoom, zoom);
    painter.fillRect(whole.adjusted(0, 0, margin, margin), Qt::white);
    painter.translate(margin, margin);
    paintDrawing(painter, drawing, paper, whole);
    painter.setFont(diagramFont());
    painter.setPen(Qt::black);
    painter.drawText(QPointF(0, whole.height() - 2 * margin), drawing.diagram.note);
}

} // namespace

std::optional<PictureFile> choosePictureFile(QWidget *parent, const QString &scenarioFile)
{
    const QFileInfo scenario(scenarioFile);
    const std::vector<FileKind> kinds{{Tr::tr("SVG picture (*.svg)"), "svg"}, {Tr::tr("PNG picture (*.png)"), "png"}};
    const QString suggestedName = scenario.path() + u'/' + scenario.completeBaseName();
    const auto file = chooseFileToWrite(parent, Tr::tr("Export the Picture"), suggestedName, kinds);
    if (!file)
        return {};
    const QString suffix = QFileInfo(file->first).suffix().toLower();
    return PictureFile{file->first, suffix == "png" || (suffix != "svg" && kinds[file->second].suffix == "png")};
}

Failure savePicture(const Drawing &drawing, const PictureFile &target)
{
    const QSizeF size = sizeOfPicture(drawing);
    QBuffer picture;
    picture.open(QIODevice::WriteOnly);
    if (!target.isPng) {
        QSvgGenerator svg;
        svg.setOutputDevice(&picture);
        svg.setResolution(96); // A pixel of CSS.
        svg.setSize(size.toSize());
        svg.setViewBox(QRectF({}, size));
        svg.setTitle(Tr::tr("Graph"));
        svg.setDescription({});
        paintPicture(svg, drawing, 1);
        // Qt names a family such as "Sans Serif", which other programs do not know.
        const QFont font = diagramFont();
        const QString families = u'\'' + QFontInfo(font).family().toHtmlEscaped() + "', sans-serif";
        const auto attribute = [](const QString &value) { return ("font-family=\"" + value + u'"').toUtf8(); };
        picture.buffer().replace(attribute(font.family()), attribute(families));
    } else {
        const qreal zoom = std::min({finestZoom, std::sqrt(mostPixels / size.width() / size.height()),
                                     longestSide / std::max(size.width(), size.height())});
        QImage image((size * zoom).toSize(), QImage::Format_RGB32);
        paintPicture(image, drawing, zoom);
        if (!image.save(&picture, "PNG"))
            return Error{Tr::tr("There is not enough memory for the picture.")};
    }
    QSaveFile file(target.name);
    if (!file.open(QIODevice::WriteOnly) || file.write(picture.data()) < 0 || !file.commit())
        return Error{file.errorString()};
    return {};
}

} // namespace sowl
