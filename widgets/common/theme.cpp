#include "widgets/common/theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QPointer>
#include <QRegularExpression>

#include <array>

static void loadLookResources()
{
    Q_INIT_RESOURCE(look);
}

namespace covey {
namespace {

struct Swatch {
    const char* name;
    QColor Colors::* member;
    QRgb light;
    QRgb dark;
};

constexpr std::array swatches{
    Swatch{"window", &Colors::window, 0xF4F5F9, 0x0D0F15},
    Swatch{"chrome", &Colors::chrome, 0xFBFBFD, 0x11131B},
    Swatch{"surface", &Colors::surface, 0xFFFFFF, 0x161923},
    Swatch{"raised", &Colors::raised, 0xFFFFFF, 0x202432},
    Swatch{"sunken", &Colors::sunken, 0xF1F2F7, 0x10121A},
    Swatch{"field", &Colors::field, 0xFFFFFF, 0x10121A},
    Swatch{"hover", &Colors::hover, 0xECEEF4, 0x252A3A},
    Swatch{"selection", &Colors::selection, 0xD8DAFC, 0x353A73},
    Swatch{"border", &Colors::border, 0xE3E5ED, 0x232736},
    Swatch{"strongBorder", &Colors::strongBorder, 0xD0D4E0, 0x333949},
    Swatch{"text", &Colors::text, 0x191C28, 0xE7E9F1},
    Swatch{"muted", &Colors::muted, 0x5F677E, 0x99A0B5},
    Swatch{"faint", &Colors::faint, 0x979EB2, 0x626A82},
    Swatch{"accent", &Colors::accent, 0x5352E3, 0x6563F0},
    Swatch{"accentHover", &Colors::accentHover, 0x4443CC, 0x7876F7},
    Swatch{"accentText", &Colors::accentText, 0x4A48D6, 0xA3A4FF},
    Swatch{"onAccent", &Colors::onAccent, 0xFFFFFF, 0xFFFFFF},
    Swatch{"good", &Colors::good, 0x0A7D5C, 0x45D0A1},
    Swatch{"warning", &Colors::warning, 0x9E5D00, 0xF2B352},
    Swatch{"bad", &Colors::bad, 0xCC2B45, 0xFF7A8A},
    Swatch{"accentSoft", &Colors::accentSoft, 0xECECFE, 0x24264A},
    Swatch{"goodSoft", &Colors::goodSoft, 0xE1F6EE, 0x14302C},
    Swatch{"warningSoft", &Colors::warningSoft, 0xFDF1DC, 0x352A19},
    Swatch{"badSoft", &Colors::badSoft, 0xFDEAED, 0x381D28},
    Swatch{"keyword", &Colors::keyword, 0x8B35C9, 0xCB9DFF},
    Swatch{"string", &Colors::string, 0x0B7A55, 0x83DBAE},
    Swatch{"number", &Colors::number, 0xB4530A, 0xF7B677},
    Swatch{"function", &Colors::function, 0x2459D1, 0x85B4FF},
    Swatch{"variable", &Colors::variable, 0x08738A, 0x70D3E4},
};

struct Look {
    Appearance appearance = Appearance::Light;
    Colors colors;
    std::vector<std::pair<QPointer<QObject>, std::function<void()>>> listeners;
};

Look& currentLook()
{
    static Look look;
    return look;
}

QPalette paletteOf(const Colors& c)
{
    QPalette palette(c.text, c.raised, c.raised, c.strongBorder, c.border, c.text, c.onAccent, c.surface, c.window);
    palette.setColor(QPalette::AlternateBase, c.sunken);
    palette.setColor(QPalette::Highlight, c.selection);
    palette.setColor(QPalette::HighlightedText, c.text);
    palette.setColor(QPalette::PlaceholderText, c.faint);
    palette.setColor(QPalette::Link, c.accentText);
    palette.setColor(QPalette::ToolTipBase, c.raised);
    palette.setColor(QPalette::ToolTipText, c.text);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, c.faint);
    }
    return palette;
}

QString styleSheetOf(const Colors& c)
{
    QFile file(":/themes/workbench.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    for (const Swatch& swatch : swatches) {
        sheet.replace(QRegularExpression(QString("@%1\\b").arg(swatch.name)), (c.*swatch.member).name());
    }
    return sheet;
}

QFont fontOf(const QString& family, QFont::StyleHint hint, int pixels, QFont::Weight weight)
{
    QFont font(family);
    font.setStyleHint(hint);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace

const Colors& colors()
{
    return currentLook().colors;
}

Appearance appearance()
{
    return currentLook().appearance;
}

void setAppearance(Appearance wanted)
{
    Look& look = currentLook();
    if (!look.colors.text.isValid()) {
        loadLookResources();
        QApplication::setStyle("Fusion");
        QApplication::setFont(textFont());
    }
    look.appearance = wanted;
    for (const Swatch& swatch : swatches) {
        look.colors.*swatch.member = QColor(wanted == Appearance::Dark ? swatch.dark : swatch.light);
    }
    QApplication::setPalette(paletteOf(look.colors));
    qApp->setStyleSheet(styleSheetOf(look.colors));
    std::erase_if(look.listeners, [](const auto& listener) { return listener.first.isNull(); });
    for (const auto& [owner, update] : std::vector(look.listeners)) {
        if (owner) {
            update();
        }
    }
}

void onAppearanceChanged(QObject* owner, std::function<void()> update)
{
    auto& listeners = currentLook().listeners;
    std::erase_if(listeners, [](const auto& listener) { return listener.first.isNull(); });
    listeners.emplace_back(owner, std::move(update));
}

QColor toneColor(Tone tone)
{
    constexpr std::array members{&Colors::muted, &Colors::accentText, &Colors::good, &Colors::warning, &Colors::bad};
    return colors().*members.at(static_cast<std::size_t>(tone));
}

QColor softToneColor(Tone tone)
{
    constexpr std::array members{&Colors::hover, &Colors::accentSoft, &Colors::goodSoft, &Colors::warningSoft,
                                 &Colors::badSoft};
    return colors().*members.at(static_cast<std::size_t>(tone));
}

QColor seriesColor(int index)
{
    constexpr std::array<QRgb, 6> light{0x5352E3, 0xD97A06, 0x0A9A84, 0xC8508F, 0x2C96D6, 0x6B7288};
    constexpr std::array<QRgb, 6> dark{0x8B8AFF, 0xF2A93B, 0x3CCDB0, 0xEE86BC, 0x6CC4F5, 0xA5ABBE};
    return (appearance() == Appearance::Dark ? dark : light).at(index % light.size());
}

QColor heatColor(double share)
{
    constexpr std::array<QRgb, 4> light{0xD5E6FB, 0x93B0F5, 0x5F63E3, 0x37288F};
    constexpr std::array<QRgb, 4> dark{0x2B2F6B, 0x514FD0, 0x7C9BF5, 0xB5E6F7};
    const auto& stops = appearance() == Appearance::Dark ? dark : light;
    const double position = std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t low = std::min<std::size_t>(position, stops.size() - 2);
    return blend(stops.at(low), stops.at(low + 1), position - low);
}

QColor inkOn(const QColor& background)
{
    return qGray(background.rgb()) > 140 ? QColor(0x141724) : QColor(Qt::white);
}

QColor blend(const QColor& from, const QColor& to, double share)
{
    const auto between = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue())};
}

QColor withAlpha(QColor color, double alpha)
{
    color.setAlphaF(std::clamp(alpha, 0.0, 1.0));
    return color;
}

QFont textFont(int pixels, QFont::Weight weight)
{
    return fontOf("Inter", QFont::SansSerif, pixels, weight);
}

QFont codeFont(int pixels, QFont::Weight weight)
{
    QFont font = fontOf("JetBrains Mono", QFont::Monospace, pixels, weight);
    // Ligatures would show `!=` as something that cannot be typed.
    font.setStyleStrategy(QFont::StyleStrategy(font.styleStrategy() | QFont::PreferNoShaping));
    return font;
}

} // namespace covey
