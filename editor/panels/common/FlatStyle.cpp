#include "editor/panels/common/FlatStyle.h"

#include "editor/panels/common/Colours.h"
#include "editor/panels/common/Icons.h"

#include <QAbstractItemView>
#include <QDockWidget>
#include <QPainter>
#include <QStyleOption>

namespace sowl {
namespace {

constexpr float hoverShare = 0.07F;
constexpr float lineShare = 0.14F;
constexpr float borderShare = 0.27F;

/// The window's colour, moved towards that of its text.
QColor shade(const QStyleOption &option, float share)
{
    return mixed(option.palette.color(QPalette::Window), option.palette.color(QPalette::Active, QPalette::WindowText),
                 share);
}

QColor accent(const QStyleOption &option)
{
    return option.palette.color(QPalette::Active, QPalette::Highlight);
}

bool has(const QStyleOption &option, QStyle::State flags)
{
    return (option.state & flags) == flags;
}

void drawBox(QPainter &painter, const QRect &rect, const QColor &fill, const QColor &border, qreal radius = 4)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

QRect bottomOf(const QRect &rect, int height = 1)
{
    return {rect.left(), rect.bottom() + 1 - height, rect.width(), height};
}

bool isDefaultButton(const QStyleOption &option)
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(&option);
    return button && button->features.testFlag(QStyleOptionButton::DefaultButton) && has(option, QStyle::State_Enabled);
}

bool hasIconBesideText(const QStyleOption &option)
{
    const auto *button = qstyleoption_cast<const QStyleOptionToolButton *>(&option);
    return button && button->toolButtonStyle == Qt::ToolButtonTextBesideIcon && !button->icon.isNull();
}

void drawButton(const QStyleOption &option, QPainter &painter)
{
    const bool isHovered = has(option, QStyle::State_MouseOver | QStyle::State_Enabled);
    QColor fill = option.palette.color(QPalette::Button);
    QColor border = shade(option, has(option, QStyle::State_Enabled) ? borderShare : lineShare);
    if (isDefaultButton(option)) {
        fill = border = accent(option);
    } else if (has(option, QStyle::State_On)) {
        fill = mixed(fill, accent(option), 0.22F);
        border = accent(option);
    } else if (has(option, QStyle::State_AutoRaise)) {
        fill = option.palette.color(QPalette::Window);
        border = Qt::transparent;
    }
    if (has(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange))
        border = accent(option);
    if (isHovered || has(option, QStyle::State_Sunken))
        fill = mixed(fill, option.palette.color(QPalette::Text),
                     has(option, QStyle::State_Sunken) ? lineShare : hoverShare);
    drawBox(painter, option.rect, fill, border);
}

void drawChoice(const QStyleOption &option, QPainter &painter, bool isRound)
{
    const bool isSet = option.state.testAnyFlags(QStyle::State_On | QStyle::State_NoChange);
    const QColor ink = has(option, QStyle::State_Enabled) ? accent(option) : shade(option, borderShare);
    const QColor mark = option.palette.color(QPalette::Active, QPalette::HighlightedText);
    drawBox(painter, option.rect, isSet ? ink : option.palette.color(QPalette::Base), shade(option, 0.5F),
            isRound ? option.rect.height() / 2.0 : 3);
    if (isSet && isRound)
        drawBox(painter, option.rect.adjusted(4, 4, -4, -4), mark, mark, option.rect.height() / 2.0);
    else if (isSet)
        iconNamed(has(option, QStyle::State_On) ? "check" : "minus", mark)
            .paint(&painter, option.rect.adjusted(1, 1, -1, -1));
}

void drawBranch(const QStyleOption &option, QPainter &painter)
{
    if (!has(option, QStyle::State_Children))
        return;
    QRect place(0, 0, 12, 12);
    place.moveCenter(option.rect.center());
    iconNamed(has(option, QStyle::State_Open) ? "chevron-down" : "chevron-right")
        .paint(&painter, place, Qt::AlignCenter, has(option, QStyle::State_Selected) ? QIcon::Selected : QIcon::Normal);
}

/// A line through the middle, along the longer side.
void drawDivider(const QStyleOption &option, QPainter &painter, int inset = 0)
{
    const QRect &rect = option.rect;
    const QRect across(rect.left() + inset, rect.center().y(), rect.width() - 2 * inset, 1);
    const QRect down(rect.center().x(), rect.top() + inset, 1, rect.height() - 2 * inset);
    painter.fillRect(rect.width() > rect.height() ? across : down, shade(option, lineShare));
}

void drawTab(const QStyleOption &option, QPainter &painter)
{
    if (has(option, QStyle::State_MouseOver | QStyle::State_Enabled))
        painter.fillRect(option.rect, shade(option, hoverShare));
    painter.fillRect(bottomOf(option.rect), shade(option, lineShare));
    if (has(option, QStyle::State_Selected))
        painter.fillRect(bottomOf(option.rect, 3), accent(option));
}

void drawHeader(const QStyleOption &option, QPainter &painter, bool isSection)
{
    const QRect &rect = option.rect;
    painter.fillRect(rect, option.palette.window());
    painter.fillRect(bottomOf(rect), shade(option, lineShare));
    if (isSection)
        painter.fillRect(QRect(rect.right(), rect.top() + 3, 1, rect.height() - 6), shade(option, lineShare));
}

/// The lines between docks already frame it.
bool isListInDock(const QWidget *widget)
{
    if (!qobject_cast<const QAbstractItemView *>(widget))
        return false;
    while (widget && !widget->isWindow() && !qobject_cast<const QDockWidget *>(widget))
        widget = widget->parentWidget();
    return qobject_cast<const QDockWidget *>(widget) != nullptr;
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    switch (element) {
    case PE_PanelButtonCommand: return drawButton(*option, *painter);
    case PE_PanelButtonTool:
    case PE_IndicatorButtonDropDown:
        if (!has(*option, State_AutoRaise) || option->state.testAnyFlags(State_On | State_Sunken | State_Raised))
            drawButton(*option, *painter);
        return;
    case PE_IndicatorCheckBox: return drawChoice(*option, *painter, false);
    case PE_IndicatorRadioButton: return drawChoice(*option, *painter, true);
    case PE_IndicatorBranch: return drawBranch(*option, *painter);
    case PE_FrameLineEdit:
        return drawBox(*painter, option->rect, Qt::transparent,
                       has(*option, State_HasFocus) ? accent(*option) : shade(*option, borderShare), 3);
    case PE_Frame:
        if (isListInDock(widget))
            return painter->fillRect(option->rect, option->palette.base());
        return drawBox(*painter, option->rect, Qt::transparent, shade(*option, lineShare), 0);
    case PE_PanelMenu:
        return drawBox(*painter, option->rect, option->palette.color(QPalette::Button), shade(*option, borderShare), 0);
    case PE_FrameMenu: return drawBox(*painter, option->rect, Qt::transparent, shade(*option, borderShare), 0);
    case PE_FrameTabWidget:
        return painter->fillRect(QRect(option->rect.topLeft() + QPoint(0, 1), QSize(option->rect.width(), 1)),
                                 shade(*option, lineShare));
    case PE_FrameTabBarBase: return painter->fillRect(bottomOf(option->rect), shade(*option, lineShare));
    case PE_IndicatorDockWidgetResizeHandle: return drawDivider(*option, *painter);
    case PE_IndicatorToolBarSeparator: return drawDivider(*option, *painter, 5);
    case PE_PanelStatusBar:
        return painter->fillRect(QRect(option->rect.topLeft(), QSize(option->rect.width(), 1)),
                                 shade(*option, lineShare));
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    switch (element) {
    case CE_ToolBar: return painter->fillRect(bottomOf(option->rect), shade(*option, lineShare));
    case CE_Splitter: return drawDivider(*option, *painter);
    case CE_TabBarTabShape: return drawTab(*option, *painter);
    case CE_HeaderSection: return drawHeader(*option, *painter, true);
    case CE_HeaderEmptyArea: return drawHeader(*option, *painter, false);
    case CE_DockWidgetTitle: {
        QFont bold = painter->font();
        bold.setBold(true);
        painter->save();
        painter->setFont(bold);
        QProxyStyle::drawControl(element, option, painter, widget);
        return painter->restore();
    }
    case CE_ToolButtonLabel:
        if (hasIconBesideText(*option)) {
            QStyleOptionToolButton spaced = *qstyleoption_cast<const QStyleOptionToolButton *>(option);
            spaced.rect.adjust(2, 0, 0, 0);
            spaced.text.prepend(u' ');
            return QProxyStyle::drawControl(element, &spaced, painter, widget);
        }
        break;
    case CE_PushButtonLabel:
        if (isDefaultButton(*option)) {
            QStyleOptionButton onAccent = *qstyleoption_cast<const QStyleOptionButton *>(option);
            onAccent.palette.setBrush(QPalette::ButtonText, option->palette.highlightedText());
            return QProxyStyle::drawControl(element, &onAccent, painter, widget);
        }
        break;
    default: break;
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                                   const QWidget *widget) const
{
    if (control != CC_ScrollBar) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        // Fusion's own outline is lost on a dark ground.
        if (const auto *spin = qstyleoption_cast<const QStyleOptionSpinBox *>(option); spin && spin->frame)
            drawPrimitive(PE_FrameLineEdit, option, painter, widget);
        return;
    }
    const QColor thumb = shade(*option, option->state.testAnyFlags(State_MouseOver | State_Sunken) ? 0.5F : 0.3F);
    painter->fillRect(option->rect, option->palette.base());
    drawBox(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3), thumb, thumb,
            3);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                                  const QWidget *widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (type == CT_PushButton)
        return usual + QSize(8, 2);
    if (type == CT_ItemViewItem)
        return {usual.width() + 6, std::max(usual.height(), option->fontMetrics.height() + 5)};
    return type == CT_ToolButton ? usual + QSize(hasIconBesideText(*option) ? 8 : 4, 0) : usual;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_DockWidgetSeparatorExtent:
    case PM_SplitterWidth: return 5;
    case PM_ScrollBarExtent: return 12;
    case PM_ToolBarItemSpacing: return 2;
    case PM_ToolBarSeparatorExtent: return 11;
    case PM_MessageBoxIconSize: return 32;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *answer) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_DockWidget_ButtonsHaveFrame:
    case SH_EtchDisabledText: return 0;
    case SH_Table_GridLineColor: return option ? int(shade(*option, hoverShare).rgba()) : 0;
    default: return QProxyStyle::styleHint(hint, option, widget, answer);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const
{
    switch (icon) {
    case SP_MessageBoxCritical: return iconNamed("circle-x", alertRed);
    case SP_MessageBoxWarning: return iconNamed("triangle-alert", warningAmber);
    case SP_MessageBoxInformation: return iconNamed("info", accentBlue);
    case SP_MessageBoxQuestion: return iconNamed("circle-help", accentBlue);
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
    case SP_LineEditClearButton: return iconNamed("x", quietGrey);
    case SP_TitleBarNormalButton: return iconNamed("picture-in-picture-2", quietGrey);
    case SP_ToolBarHorizontalExtensionButton: return iconNamed("chevrons-right");
    case SP_ArrowBack: return iconNamed("arrow-left");
    case SP_ArrowForward: return iconNamed("arrow-right");
    case SP_FileDialogToParent: return iconNamed("arrow-up");
    case SP_FileDialogNewFolder: return iconNamed("folder-plus");
    case SP_FileDialogListView: return iconNamed("layout-grid");
    case SP_FileDialogDetailedView: return iconNamed("list");
    case SP_DirOpenIcon: return iconNamed("folder-open");
    default: return QProxyStyle::standardIcon(icon, option, widget);
    }
}

} // namespace sowl
