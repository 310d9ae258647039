#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

#include <functional>

class QObject;

namespace covey {

/// The one spacing scale, in pixels.
namespace space {
inline constexpr int tiny = 4;
inline constexpr int small = 8;
inline constexpr int medium = 12;
inline constexpr int large = 16;
inline constexpr int huge = 32;
} // namespace space

enum class Appearance : std::uint8_t { Light, Dark };
enum class Tone : std::uint8_t { Neutral, Accent, Good, Warning, Bad };

struct Colors {
    /// Backgrounds: behind panels; rail, menus and status bar; a panel; a button or popup; a well; an input.
    QColor window, chrome, surface, raised, sunken, field, hover, selection;
    QColor border, strongBorder;
    QColor text, muted, faint;
    /// `accent` fills, with `onAccent` over it; `accentText` writes.
    QColor accent, accentHover, accentText, onAccent;
    QColor good, warning, bad;
    QColor accentSoft, goodSoft, warningSoft, badSoft;
    /// For highlighting code.
    QColor keyword, string, number, function, variable;
};

/// Read these while painting, and keep no copy: they change with the appearance.
const Colors& colors();
Appearance appearance();
/// Styles the whole application.
void setAppearance(Appearance wanted);
/// For what holds a colour and so cannot simply repaint. Ends with `owner`.
void onAppearanceChanged(QObject* owner, std::function<void()> update);

/// Neutral is the muted text colour.
QColor toneColor(Tone tone);
QColor softToneColor(Tone tone);
/// Series that colour-blind readers can tell apart; the first is the accent.
QColor seriesColor(int index);
/// From 0 to 1, monotonic in lightness.
QColor heatColor(double share);
/// Black or white, whichever reads on `background`.
QColor inkOn(const QColor& background);
QColor blend(const QColor& from, const QColor& to, double share);
QColor withAlpha(QColor color, double alpha);

QFont textFont(int pixels = 13, QFont::Weight weight = QFont::Normal);
QFont codeFont(int pixels = 12, QFont::Weight weight = QFont::Normal);

/// resources/icons/NAME.svg, tinted when painted, so it follows the appearance. A checked one takes the accent.
QIcon icon(const QString& name, Tone tone = Tone::Neutral);
QIcon icon(const QString& name, QColor Colors::* color);

} // namespace covey
