#include "editor/panels/ontology/TermDetails.h"

#include "editor/authoring/scenario/Shortened.h"
#include "editor/panels/ontology/TermRoles.h"

#include <QLocale>

namespace sowl {
namespace {

constexpr qsizetype longestText = 4000;

/// A term's description, as HTML in which the ontology's texts stay text.
class Description
{
public:
    Description(const Vocabulary &vocabulary, const Terms &terms, const QPalette &palette)
        : m_vocabulary(vocabulary), m_terms(terms), m_quiet(palette.color(QPalette::PlaceholderText).name())
    {
    }

    const QString &html() const { return m_html; }

    void addTitle(const QString &text) { addLine("<b>" + escaped(text) + "</b>"); }
    void addNote(const QString &text, int gap = 0) { addLine(quiet(text), gap); }
    void addText(const QString &text) { addLine(escaped(text), 5); }

    void addTerms(const QString &caption, const Definition::Iris &iris)
    {
        QStringList links;
        for (const std::string &iri : iris) {
            const QString name = toQt(m_terms.compact(iri));
            const Definition *term = m_vocabulary.find(iri);
            const bool isListed =
                term && (term->is(TermKind::Class) || term->is(TermKind::Property) || term->is(TermKind::Individual));
            links.append(isListed ? "<a style='text-decoration: none' href='term:" + QUrl::toPercentEncoding(name)
                                        + "'>" + escaped(name) + "</a>"
                                  : escaped(name));
        }
        if (!links.isEmpty())
            addLine(quiet(caption) + u' ' + links.join(", "), 3);
    }

private:
    static QString escaped(const QString &text) { return shortened(text, longestText).toHtmlEscaped(); }
    QString quiet(const QString &text) const { return "<font color='" + m_quiet + "'>" + escaped(text) + "</font>"; }

    void addLine(const QString &html, int gap = 0)
    {
        if (!html.isEmpty())
            m_html += "<div style='margin-top: " + QString::number(gap) + "px'>" + html + "</div>";
    }

    const Vocabulary &m_vocabulary;
    const Terms &m_terms;
    QString m_quiet;
    QString m_html;
};

/// Its own, else those that it inherits.
Definition::Iris rangesOf(const Definition &property, const Vocabulary &vocabulary)
{
    if (!property.ranges.empty())
        return property.ranges;
    const Range range = vocabulary.rangeOf(property.iri);
    Definition::Iris iris(range.classes.begin(), range.classes.end());
    iris.insert(range.datatypes.begin(), range.datatypes.end());
    iris.erase("");
    return iris;
}

} // namespace

TermDetails::TermDetails()
{
    setObjectName("termDetails");
    setAccessibleName(tr("The chosen term"));
    setFrameShape(NoFrame);
    setOpenLinks(false);
    setAcceptDrops(false);
    setPlaceholderText(tr("Choose a term to read its definition.\n\nDrag a class onto a record of the page, and then "
                          "properties onto its fields."));
    document()->setDocumentMargin(6);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl &link) { emit termFollowed(link.path(QUrl::FullyDecoded)); });
}

void TermDetails::showTerm(const std::optional<DraggedTerm> &chosen, const Vocabulary &vocabulary, const Terms &terms)
{
    const Definition *term = chosen ? vocabulary.find(chosen->iri) : nullptr;
    if (!term)
        return clear();
    const QStringList languages = QLocale().uiLanguages();
    Description description(vocabulary, terms, palette());
    description.addTitle(term->label(languages));
    const QString role = nameOf(roleOf(vocabulary, *term, chosen->kind));
    description.addNote(term->isDeprecated ? tr("%1, deprecated").arg(role) : role);
    description.addTerms(tr("Use instead:"), term->replacements);
    // Schema.org marks the terms in its definitions so.
    description.addText(term->comment(languages).remove("[[").remove("]]"));
    if (chosen->kind == TermKind::Property) {
        description.addTerms(tr("Domain:"), vocabulary.domainsOf(term->iri));
        description.addTerms(tr("Range:"), rangesOf(*term, vocabulary));
    } else if (chosen->kind == TermKind::Class) {
        description.addTerms(tr("Subclass of:"), term->superClasses);
        description.addTerms(tr("Required:"), vocabulary.requiredOf({term->iri}));
    } else {
        Definition::Iris classes = term->types;
        classes.erase(owl("NamedIndividual"));
        description.addTerms(tr("Class:"), classes);
    }
    description.addNote(toQt(term->iri), 5);
    setHtml(description.html());
}

} // namespace sowl
