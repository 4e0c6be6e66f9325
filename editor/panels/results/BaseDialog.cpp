#include "editor/panels/results/BaseDialog.h"

#include "crawler/base/Url.h"
#include "editor/authoring/checks/Publishing.h"
#include "ontology/Iri.h"

#include <QPushButton>

namespace sowl {

BaseDialog::BaseDialog(QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("Set the Base"));
    m_base->setPlaceholderText(tr("https://data.your-site.org/register/"));
    m_note->setAlignment(Qt::AlignTop);
    m_note->setMinimumSize(fontMetrics().averageCharWidth() * 70, fontMetrics().lineSpacing() * 2);
    auto *buttons = makeDialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    filled(new QVBoxLayout(this),
           {makeCaption(tr("The &address that your IRIs begin with:"), m_base), m_base, {m_note, 1}, buttons});
    connect(m_base, &QLineEdit::textChanged, this, &BaseDialog::check);
    check();
}

std::string BaseDialog::base() const
{
    const std::string text = m_base->text().trimmed().toStdString();
    return text.ends_with('/') || text.ends_with('#') || text.ends_with(':') ? text : text + '/';
}

void BaseDialog::check()
{
    const std::string iri = base();
    const bool isIri = isFullIri(iri) && escapeIri(iri) == iri && isWellFormedIri(iri + "thing")
                       && withoutCredentials(iri) == iri && (!isWebUrl(iri) || isWebUrl(QUrl(toQt(iri))));
    const bool isOwn = isIri && !isExampleIri(iri) && !isFileUrl(iri);
    m_accept->setEnabled(isOwn);
    if (isOwn)
        m_note->setText(tr("An individual will have an IRI such as %1person/ada.").arg(toQt(iri)));
    else if (isIri)
        m_note->setText(tr("Others cannot tell that this address is yours."));
    else
        m_note->setText(tr("Type a whole address under a domain that you control. No page needs to be there yet."));
}

} // namespace sowl
