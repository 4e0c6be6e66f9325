#include "editor/authoring/drops/FormPicking.h"

#include "crawler/document/Forms.h"
#include "editor/authoring/selectors/DataPaths.h"
#include "editor/authoring/selectors/Handles.h"
#include "editor/authoring/selectors/Pagers.h"

#include <QRegularExpression>

namespace sowl {
namespace {

/// The first one after `field`, since a page may be one form with a search box at its top.
NodeId buttonFor(const Document &document, NodeId form, NodeId field)
{
    NodeId first = noNode;
    for (NodeId node = 1; node < document.size(); ++node) {
        if (!isSubmitButton(document, node) || formOf(document, node) != form || isDisabledControl(document, node))
            continue;
        if (node > field)
            return node;
        first = std::min(first, node);
    }
    return first;
}

/// As "All regions" and "-- choose --" do, which would only repeat a part of the others' results.
bool standsForNoChoice(const Document &document, NodeId option)
{
    static const QRegularExpression words(
        QStringLiteral(
            R"(\A(?:\W{2}|\W*\z|(?:all|any|choose|select|please|vše\w*|vyberte|zvolte|alle|bitte|tous|toutes|todos|todas)\b))"),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression value(QStringLiteral(R"(\A(?:0|-\d*|\*|%|all|any|none)?\z)"),
                                          QRegularExpression::CaseInsensitiveOption);
    const QString text = toQt(textAt(document, option));
    const std::string own = valueOfOption(document, option);
    return own.empty() || (text.contains(words) && (toQt(own).contains(value) || !document.attribute(option, "value")));
}

Json selectorOfOptions(const Document &document, const SelectorFinder &finder, NodeId list)
{
    std::string options = "option";
    const Nodes all = document.elementsNamed("option");
    if (const auto first = std::ranges::upper_bound(all, list);
        first != all.end() && standsForNoChoice(document, *first)) {
        const auto value = document.attribute(*first, "value");
        options += value ? ":not([value=" + cssString(*value) + "])" : ":not(select > :first-child)";
    }
    const Json own = finder.find(list, {list}).selector;
    return own.is_string() && own != "." ? Json(own.get<std::string>() + ' ' + options) : chainOf(own, options);
}

/// Adds the call, and a template for the answer, which the page then shows.
Dropped addSending(Drop &drop, const Path &owner, const Json &selector, const Json &fields, NodeId button)
{
    const Path added = addTemplate(drop.scenario, {{"name", "results"}, {"steps", Json::array()}});
    const StepEditor call = drop.step(insertStep(drop.scenario, {owner}, newCall(drop.scenario, added)));
    call.set(key::selector, selector);
    call.set(key::submit, true);
    call.set(key::form, fields);
    if (const NodeId live = button == noNode ? noNode : drop.tree->liveOf(button); live != noNode && drop.click)
        drop.click(live);
    else
        drop.dialogue.tell(Tr::tr("Send the form once, to pick from its results."));
    return added;
}

Dropped sendForEachOption(Drop &drop, const SelectorFinder &finder, const Path &owner, NodeId list)
{
    const Document &document = drop.document();
    const NodeId button = buttonFor(document, formOf(document, list), list);
    // Many servers search only if they hear that the button was pressed.
    Json fields;
    if (const auto name = button == noNode ? std::nullopt : document.attribute(button, "name")) {
        const Submission pressed = submissionOf(document, button).value();
        for (const FormField &field : pressed.fields) {
            if (field.name == *name || field.name.starts_with(std::string(*name) + '.'))
                fields[field.name] = field.value;
        }
    }
    return addSending(drop, owner, selectorOfOptions(document, finder, list), fields, button);
}

} // namespace

void offerFormUses(Choices<Dropped> &choices, Drop &drop, const SelectorFinder &finder, const Path &owner, NodeId node)
{
    const Document &document = drop.document();
    if (drop.isOnData() || formOf(document, node) == noNode)
        return;
    if (const NodeId list = document.closest(node, {"select"}); list != noNode) {
        choices.add(
            Tr::tr("Send its form for each option"),
            [&drop, &finder, owner, list] { return sendForEachOption(drop, finder, owner, list); }, true);
        return;
    }
    const NodeId button = document.is(node, "form") ? buttonFor(document, node, node) : senderAt(document, node);
    if (button == noNode && !document.is(node, "form"))
        return;
    const auto send = [&drop, &finder, owner, button, sender = button == noNode ? node : button] {
        return addSending(drop, owner, finder.find(sender, {sender}).selector, {}, button);
    };
    const bool isMeant = button == noNode || document.is(node, "form")
                         || (covers(document, {button}, node) && !looksLikeNext(document, button));
    choices.add(Tr::tr("Send the form, and read its results"), send, isMeant);
}

} // namespace sowl
