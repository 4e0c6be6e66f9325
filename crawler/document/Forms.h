#pragma once

#include "crawler/document/Document.h"

namespace sowl {

struct FormField
{
    std::string name;
    std::string value;
    bool isHidden = false;
    bool isFile = false;
    std::optional<std::string> spelling; ///< What names it in place of its value, which may be a secret.
};

/// What a browser sends for a form (HTML, 4.10.21).
struct Submission
{
    enum class Method { Get, Post, Multipart };

    Method method = Method::Post;
    std::string action;  ///< As it is spelled.
    std::string charset; ///< Empty for the page's own.
    std::vector<FormField> fields;

    /// In place of all with its name.
    void set(FormField field);
};

/// The form that `node` is or belongs to, or `noNode`.
NodeId formOf(const Document &document, NodeId node);
bool isSubmitButton(const Document &document, NodeId node);
/// The button or post-back link that `node` is, lies in or is the frame of, if a click on that does nothing but send a
/// form. Else `noNode`.
NodeId senderAt(const Document &document, NodeId node);
bool isDisabledControl(const Document &document, NodeId node);
std::string valueOfOption(const Document &document, NodeId option);
/// With `node` chosen or pressed. Nothing if it has no form.
std::optional<Submission> submissionOf(const Document &document, NodeId node);

} // namespace sowl
