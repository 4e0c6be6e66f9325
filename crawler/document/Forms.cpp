#include "crawler/document/Forms.h"

#include "crawler/document/Text.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

#include <QRegularExpression>

#include <cmath>

namespace sowl {
namespace {

struct PostBack
{
    std::string target;
    std::string argument;
};

std::string attribute(const Document &document, NodeId node, std::string_view name)
{
    return std::string(document.attribute(node, name).value_or(""));
}

std::string typeOf(const Document &document, NodeId node)
{
    return toLower(attribute(document, node, "type"));
}

/// ASP.NET's two calls. In a timer's string their quotes are escaped.
std::optional<PostBack> postBackIn(const std::string &script)
{
    static const QRegularExpression call(
        QStringLiteral(R"((?:__doPostBack|WebForm_PostBackOptions)\s*\(\s*(\\?['"])(.*?)\1\s*,\s*(\\?['"])(.*?)\3)"));
    const QRegularExpressionMatch match = call.match(toQt(script));
    return match.hasMatch() ? std::optional(PostBack{match.captured(2).toStdString(), match.captured(4).toStdString()})
                            : std::nullopt;
}

std::optional<PostBack> postBackOf(const Document &document, NodeId node)
{
    if (document.is(node, "option")) {
        const NodeId list = document.closest(node, {"select"});
        return list == noNode ? std::nullopt : postBackIn(attribute(document, list, "onchange"));
    }
    // On a submit button, the call with options only validates.
    const std::string onClick = attribute(document, node, "onclick");
    if (isSubmitButton(document, node) && !holds(onClick, "__doPostBack"))
        return {};
    return postBackIn(percentDecode(attribute(document, node, "href")) + ';' + onClick);
}

/// Where ASP.NET's call with options posts to, if that is another page.
std::string otherPageOf(const Document &document, NodeId node)
{
    static const QRegularExpression call(
        QStringLiteral(R"re(WebForm_PostBackOptions\s*\((?:\s*(?:"[^"]*"|\w+)\s*,){4}\s*"([^"]*)")re"));
    const std::string script =
        percentDecode(attribute(document, node, "href")) + ';' + attribute(document, node, "onclick");
    return call.match(toQt(script)).captured(1).toStdString();
}

/// Those that a link of JavaServer Faces adds to its form.
std::vector<FormField> fieldsOfLink(const Document &document, NodeId node)
{
    static const QRegularExpression call(
        QStringLiteral(R"((?:jsfcljs|mojarra\.cljs|addSubmitParam)\s*\([^{]*\{([^}]*)\})"));
    static const QRegularExpression pair(QStringLiteral(R"((\\?['"])(.*?)\1\s*:\s*(\\?['"])(.*?)\3)"));
    std::vector<FormField> fields;
    const QString object = call.match(toQt(attribute(document, node, "onclick"))).captured(1);
    for (const QRegularExpressionMatch &match : pair.globalMatch(object))
        fields.push_back({match.captured(2).toStdString(), match.captured(4).toStdString()});
    return fields;
}

/// A rendered page has no source. There, a form that stood between a table's rows is empty, and its fields follow it.
NodeId looseFormBefore(const Document &document, NodeId node)
{
    const std::vector<NodeId> forms = document.elementsNamed("form");
    const auto after = std::ranges::lower_bound(forms, node);
    const NodeId form = after == forms.begin() ? noNode : *std::prev(after);
    const bool isLoose =
        form != noNode && isOneOf(document.name(document.parent(form)), {"table", "tbody", "thead", "tr"});
    const NodeId table = isLoose ? document.closest(form, {"table"}) : noNode;
    return table != noNode && node < document.end(table) ? form : noNode;
}

void addOptions(const Document &document, NodeId list, NodeId chosen, std::vector<std::string> &values)
{
    const bool takesSeveral = document.attribute(list, "multiple").has_value();
    const bool hasChosen = list < chosen && chosen < document.end(list) && document.is(chosen, "option");
    std::vector<NodeId> selected;
    NodeId first = noNode;
    for (NodeId option = list; option < document.end(list); ++option) {
        if (!document.is(option, "option"))
            continue;
        if (first == noNode && !isDisabledControl(document, option))
            first = option;
        if (hasChosen ? option == chosen : document.attribute(option, "selected").has_value())
            selected.push_back(option);
    }
    if (!takesSeveral && !selected.empty())
        selected = {selected.back()};
    else if (!takesSeveral && first != noNode && toQt(attribute(document, list, "size")).toInt() <= 1)
        selected = {first};
    for (const NodeId option : selected) {
        if (!isDisabledControl(document, option))
            values.push_back(valueOfOption(document, option));
    }
}

class FieldReader
{
public:
    FieldReader(const Document &document, NodeId chosen, Submission &submission)
        : m_document(document), m_chosen(chosen), m_submission(submission)
    {
    }

    void add(NodeId control)
    {
        const std::string name = attribute(m_document, control, "name");
        const std::string type = m_document.is(control, "input") ? typeOf(m_document, control) : "";
        std::vector<FormField> &fields = m_submission.fields;
        if (type == "image" && control == m_chosen) {
            for (const char *axis : {"x", "y"})
                fields.push_back({name.empty() ? axis : name + '.' + axis, "0"});
        } else if (type == "radio" && !name.empty()) {
            addRadio(control, name);
        } else if (!name.empty()) {
            for (std::string &value : valuesOf(control, type))
                fields.push_back({name, std::move(value), type == "hidden", type == "file"});
        }
    }

private:
    std::string tickedValueOf(NodeId control) const
    {
        return std::string(m_document.attribute(control, "value").value_or("on"));
    }

    void addRadio(NodeId control, const std::string &name)
    {
        const bool isGroupChosen =
            isInputOfType(m_document, m_chosen, "radio") && m_document.attribute(m_chosen, "name") == name;
        if (isGroupChosen ? control == m_chosen : m_document.attribute(control, "checked").has_value())
            m_submission.set({name, tickedValueOf(control)});
    }

    std::vector<std::string> valuesOf(NodeId control, const std::string &type) const
    {
        std::vector<std::string> values;
        if (m_document.is(control, "select")) {
            addOptions(m_document, control, m_chosen, values);
        } else if (m_document.is(control, "textarea")) {
            values.emplace_back(m_document.end(control) > control + 1 ? m_document.data(control + 1) : "");
        } else if (type == "checkbox") {
            if (control == m_chosen || m_document.attribute(control, "checked"))
                values.push_back(tickedValueOf(control));
        } else if (m_document.is(control, "button") || isOneOf(type, {"submit", "image", "button", "reset"})) {
            if (control == m_chosen && isSubmitButton(m_document, control))
                values.emplace_back(m_document.attribute(control, "value").value_or(type == "submit" ? "Submit" : ""));
        } else if (type == "range" && !m_document.attribute(control, "value")) {
            const auto bound = [&](const char *name, const char *usual) {
                return toQt(m_document.attribute(control, name).value_or(usual)).toDouble();
            };
            const double middle = (bound("min", "0") + bound("max", "100")) / 2;
            values.push_back(
                QString::number(m_document.attribute(control, "step") ? middle : std::round(middle), 'g', 15)
                    .toStdString());
        } else {
            values.push_back(type == "file" ? "" : attribute(m_document, control, "value"));
            if (type != "hidden")
                std::erase(values.back(), '\n');
        }
        return values;
    }

    const Document &m_document;
    const NodeId m_chosen;
    Submission &m_submission;
};

} // namespace

void Submission::set(FormField field)
{
    const auto isNamesake = [name = field.name](const FormField &other) { return other.name == name; };
    const auto first = std::ranges::find_if(fields, isNamesake);
    if (first == fields.end())
        return fields.push_back(std::move(field));
    *first = std::move(field);
    fields.erase(std::remove_if(first + 1, fields.end(), isNamesake), fields.end());
}

NodeId formOf(const Document &document, NodeId node)
{
    const NodeId control = document.closest(node, {"input", "select", "textarea", "button"});
    if (const auto id = control == noNode ? std::nullopt : document.attribute(control, "form")) {
        for (const NodeId form : document.elementsNamed("form")) {
            if (document.attribute(form, "id") == id)
                return form;
        }
        return noNode;
    }
    const NodeId around = document.closest(node, {"form"});
    if (const NodeId form = around == noNode && document.isElement(node) ? document.formInSource(node) : noNode;
        form != noNode)
        return form;
    return around != noNode ? around : looseFormBefore(document, node);
}

bool isSubmitButton(const Document &document, NodeId node)
{
    if (document.is(node, "button"))
        return !isOneOf(typeOf(document, node), {"button", "reset"});
    return isInputOfType(document, node, "submit") || isInputOfType(document, node, "image");
}

NodeId senderAt(const Document &document, NodeId node)
{
    const std::initializer_list<std::string_view> tags{"a", "button", "input"};
    NodeId sender = document.closest(node, tags);
    for (NodeId inner = node + 1; sender != node && inner < document.end(node); ++inner) {
        if (document.isElement(inner) && isOneOf(document.name(inner), tags) && std::exchange(sender, inner) != noNode)
            return noNode;
    }
    sender = sender == noNode ? node : sender;
    if (!document.isElement(sender) || formOf(document, sender) == noNode)
        return noNode;
    const std::string onClick = attribute(document, sender, "onclick");
    const bool isPlainButton = isSubmitButton(document, sender) && (onClick.empty() || postBackIn(onClick));
    return isPlainButton || postBackOf(document, sender) || !fieldsOfLink(document, sender).empty() ? sender : noNode;
}

bool isDisabledControl(const Document &document, NodeId node)
{
    const std::string_view group = document.is(node, "option") ? "optgroup" : "fieldset";
    while (node != noNode && !document.attribute(node, "disabled"))
        node = document.closest(document.parent(node), {group});
    return node != noNode;
}

std::string valueOfOption(const Document &document, NodeId option)
{
    if (const auto value = document.attribute(option, "value"))
        return std::string(*value);
    // Unlike the text that is read, it keeps its no-break spaces.
    QByteArray text;
    for (NodeId node = option; node < document.end(option); ++node)
        text += document.kind(node) == Document::Kind::Text ? QByteArrayView(document.data(node)) : "";
    return text.simplified().toStdString();
}

std::optional<Submission> submissionOf(const Document &document, NodeId node)
{
    if (const NodeId around = document.closest(node, {"a", "button"}); around != noNode)
        node = around;
    const NodeId form = formOf(document, node);
    if (form == noNode)
        return {};
    const auto setting = [&](const std::string &name) {
        const auto own = isSubmitButton(document, node) ? document.attribute(node, "form" + name) : std::nullopt;
        return own ? std::string(*own) : attribute(document, form, name);
    };
    using enum Submission::Method;
    const bool isMultipart = equalIgnoringCase(setting("enctype"), "multipart/form-data");
    Submission submission{equalIgnoringCase(setting("method"), "post") ? (isMultipart ? Multipart : Post) : Get,
                          setting("action"), attribute(document, form, "accept-charset")};
    const std::optional<PostBack> postBack = postBackOf(document, node);
    FieldReader reader(document, postBack && isSubmitButton(document, node) ? form : node, submission);
    for (NodeId control = 1; control < document.size(); ++control) {
        if (document.isElement(control) && isOneOf(document.name(control), {"input", "select", "textarea", "button"})
            && formOf(document, control) == form && !isDisabledControl(document, control))
            reader.add(control);
    }
    if (postBack) {
        submission.set({"__EVENTTARGET", postBack->target});
        submission.set({"__EVENTARGUMENT", postBack->argument});
    }
    if (std::string other = otherPageOf(document, node); !other.empty())
        submission.action = std::move(other);
    const std::vector<FormField> added = fieldsOfLink(document, node);
    for (const FormField &field : added)
        submission.set(field);
    // What any other script would add is unknown.
    const bool hasScript =
        document.attribute(node, "onclick") || toLower(attribute(document, node, "href")).starts_with("javascript:");
    if (document.is(node, "a") && hasScript && !postBack && added.empty())
        submission.action = "javascript:";
    return submission;
}

} // namespace sowl
