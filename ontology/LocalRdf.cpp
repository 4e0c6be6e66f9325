#include "ontology/LocalRdf.h"

#include <QFileInfo>
#include <QUrl>

namespace sowl {

Result<RdfDocument> readRdfFile(const QString &fileName)
{
    QFile file(fileName);
    if (!file.open(QIODevice::ReadOnly))
        return Error{file.errorString()};
    return readRdf(file.readAll(), QUrl::fromLocalFile(QFileInfo(file).absoluteFilePath()).toEncoded().toStdString());
}

} // namespace sowl
