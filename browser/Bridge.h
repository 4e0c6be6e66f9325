#pragma once

#include <QObject>

namespace sowl {

/// All that the injected scripts can call.
class Bridge : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    Q_INVOKABLE void noteChange(bool isNewDocument) { emit changed(isNewDocument); }
    Q_INVOKABLE void noteGesture(const QString &gesture, const QString &detail) { emit gestured(gesture, detail); }

signals:
    void changed(bool isNewDocument);
    void gestured(const QString &gesture, const QString &detail);
};

} // namespace sowl
