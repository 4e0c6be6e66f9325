#pragma once

#include "crawler/base/Reason.h"
#include "ontology/Result.h"

namespace sowl {

inline Error unreadableWorkbook(const QString &cause)
{
    return {Tr::tr("the workbook cannot be read: %1").arg(cause), 0, reason::unreadable};
}

inline Error damagedWorkbook()
{
    return unreadableWorkbook(Tr::tr("it is damaged, or is not XLSX, XLS or ODS"));
}

inline Error damagedWorkbookPart(std::string_view part)
{
    return unreadableWorkbook(Tr::tr("its part %1 is missing or damaged").arg(toQt(part.substr(0, 200))));
}

inline Error overfullWorkbook()
{
    return {Tr::tr("the workbook holds too much for a file of its size"), 0, reason::unreadable};
}

} // namespace sowl
