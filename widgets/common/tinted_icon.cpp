#include "widgets/common/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace covey {
namespace {

class TintedIcon final : public QIconEngine {
public:
    TintedIcon(QString name, QColor Colors::* color)
        : m_name(std::move(name))
        , m_color(color)
    {
    }

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_color); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QColor color = state == QIcon::On && m_color == &Colors::muted ? colors().accentText : colors().*m_color;
        if (mode == QIcon::Disabled) {
            color = blend(colors().faint, colors().surface, 0.25);
        }
        const QString key = QString("%1 %2 %3x%4").arg(m_name, color.name()).arg(size.width()).arg(size.height());
        QPixmap result;
        if (size.isEmpty() || QPixmapCache::find(key, &result)) {
            return result;
        }
        QFile file(":/icons/" + m_name + ".svg");
        file.open(QIODevice::ReadOnly);
        result = QPixmap(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        const int side = std::min(size.width(), size.height());
        QSvgRenderer(file.readAll().replace("currentColor", color.name().toLatin1()))
            .render(&painter, QRect(0, 0, side, side));
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QString m_name;
    QColor Colors::* m_color;
};

} // namespace

QIcon icon(const QString& name, QColor Colors::* color)
{
    return QIcon(new TintedIcon(name, color));
}

QIcon icon(const QString& name, Tone tone)
{
    constexpr std::array members{&Colors::muted, &Colors::accentText, &Colors::good, &Colors::warning, &Colors::bad};
    return icon(name, members.at(static_cast<std::size_t>(tone)));
}

} // namespace covey
