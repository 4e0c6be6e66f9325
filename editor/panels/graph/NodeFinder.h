#pragma once

#include <QLineEdit>

class QStringListModel;

namespace sowl {

/// Finds a class or an individual by any part of its caption.
class NodeFinder : public QLineEdit
{
    Q_OBJECT

public:
    NodeFinder();

    void add(const QString &caption, const std::string &iri) { m_choices.push_back({caption, iri}); }
    /// It asks for its choices again when it next needs them.
    void forget() { m_choices.clear(); }

signals:
    /// Answer at once, with `add`.
    void choicesNeeded();
    void chosen(const std::string &iri);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void offer();

    struct Choice
    {
        QString caption;
        std::string iri;
    };

    std::vector<Choice> m_choices;
    std::vector<Choice> m_offered;
    QStringListModel *m_captions;
    QCompleter *m_list;
};

} // namespace sowl
