#pragma once

#include "crawler/base/Url.h"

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

/// A file manager deletes a file that was taken as a move.
inline void acceptAsCopy(QDropEvent &event)
{
    event.setDropAction(Qt::CopyAction);
    event.accept();
}

} // namespace sowl
