#pragma once

#include "ontology/Result.h"

#include <QMap>

#include <functional>

namespace sowl::ping {

inline constexpr const char *xmlDeclaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

/// Fit for the text and the quoted attributes of XML and HTML. What XML cannot hold becomes U+FFFD.
std::string escaped(QString text);
std::string escaped(std::string_view utf8);

struct Element
{
    QString path; ///< As `/root/child`.
    QMap<std::string, QString> attributes;
    QString text; ///< Its own, without that of its children.
};

/// Gives each element as it ends. A document type declaration is refused, and so are entities.
Failure readElements(std::string_view bytes, std::string_view root,
                     const std::function<void(const Element &)> &onElement);

} // namespace sowl::ping
