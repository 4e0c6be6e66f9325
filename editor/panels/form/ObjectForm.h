#pragma once

#include "editor/panels/form/Fields.h"

#include <QFrame>

class QFormLayout;

namespace sowl {

/// The fields of one object of a scenario: the usual keys and those in use, with the rest behind a button.
class ObjectForm : public QFrame
{
public:
    enum class Role {
        Whole,
        Part,     ///< An object within another.
        Argument, ///< A command that gives another its value, and so assigns nothing.
    };
    using KeySetter = std::function<void(const std::string &key, const Json &value)>;

    ObjectForm(const sowl::Shape &shape, const Json &object, KeySetter set, Completions completions, Role role);

private:
    bool isShownAtFirst(const Key &key, const Json &object) const;
    QWidget *addField(const Key &key, const Json &value);
    void addUnknownKey(const std::string &key, const Json &value);

    const sowl::Shape &m_shape;
    KeySetter m_set;
    Completions m_completions;
    Role m_role;
    QFormLayout *m_layout;
};

} // namespace sowl
