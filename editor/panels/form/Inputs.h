#pragma once

#include "crawler/base/Json.h"

class QLineEdit;
class QWidget;

// The widgets that forms are made of. Each starts from a value, and reports each change as the whole new value.
namespace sowl {

using Setter = std::function<void(const Json &)>;
using InputMaker = std::function<QWidget *(const Json &value, const Setter &set)>;

/// A value of the wrong type is shown as JSON.
QString shownText(const Json &value);
/// A list of one is spelled as its entry, and an empty one not at all.
Json entryOrList(const Json &list);

QLineEdit *makeTextInput(const Json &value, const Setter &set, const QStringList &completions = {});
/// Several words give a list.
QLineEdit *makeWordsInput(const Json &value, const Setter &set, const QStringList &completions);
QWidget *makeScriptInput(const Json &value, const Setter &set);
QWidget *makeChoiceInput(const Json &value, const Setter &set, QStringList choices);
QWidget *makeFlagInput(const Json &value, const Setter &set, const QString &text = {});
QWidget *makeCountInput(const Json &value, const Setter &set);

/// Takes a list or one value, and gives a list.
QWidget *makeListInput(const Json &value, const Setter &set, const Json &blank, const InputMaker &makeEntry);

/// Gives its inputs' values as a list of two.
QWidget *makePairInput(const Json &pair, const Setter &set, const InputMaker &makeFirst, const InputMaker &makeSecond);

struct Variant
{
    QString name;
    /// Makes its value from that of the variant before.
    std::function<Json(const Json &)> convert;
    InputMaker makeInput;
    bool isTall = false;
};

/// A box that chooses between several forms of one value.
QWidget *makeVariantInput(const Json &value, const Setter &set, std::vector<Variant> variants, int current);

} // namespace sowl
