#pragma once

#include <QIcon>
#include <QPalette>

namespace sowl {

/// `ground` with a `share` of `colour`, from 0 to 1.
inline QColor mixed(const QColor &ground, const QColor &colour, float share)
{
    const auto mix = [share](float from, float to) { return from + (to - from) * share; };
    return QColor::fromRgbF(mix(ground.redF(), colour.redF()), mix(ground.greenF(), colour.greenF()),
                            mix(ground.blueF(), colour.blueF()));
}

// For icons, on a light ground or a dark one.
inline constexpr QColor quietGrey(0x84, 0x8c, 0x98);
inline constexpr QColor accentBlue(0x2f, 0x7d, 0xe9);
inline constexpr QColor warningAmber(0xc9, 0x82, 0x00);
inline constexpr QColor alertRed(0xe0, 0x44, 0x44);
inline constexpr QColor approvingGreen(0x1a, 0x9a, 0x62);

/// A small filled square. That of an invalid colour is blank, and keeps texts in line.
QIcon swatchOf(const QColor &colour);

} // namespace sowl
