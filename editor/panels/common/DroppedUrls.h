#pragma once

#include "crawler/base/Url.h"
#include "editor/authoring/drops/Dragged.h"

#include <QDropEvent>
#include <QMimeData>
#include <QUrl>

namespace sowl {

/// The files and addresses in a drag. An address may come as selected text.
inline QList<QUrl> droppedUrls(const QMimeData &data)
{
    const QUrl written(data.text().trimmed(), QUrl::StrictMode);
    return data.hasUrls() || !written.isValid() || !isWebUrl(written) ? data.urls() : QList{written};
}

/// Not if it is a term or an element, whose text may be an address too.
inline bool bringsUrls(const QDropEvent &event)
{
    const QMimeData &data = *event.mimeData();
    return !data.hasFormat(termMimeType) && !data.hasFormat(elementMimeType) && !droppedUrls(data).isEmpty();
}

/// A file manager deletes a file that was taken as a move.
inline void acceptAsCopy(QDropEvent &event)
{
    event.setDropAction(Qt::CopyAction);
    event.accept();
}

} // namespace sowl
