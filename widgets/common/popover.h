#pragma once

#include <QFrame>

namespace covey {

/// A card that floats over a page, beside what it is about. Escape, or a click elsewhere, closes it.
class Popover final : public QFrame {
public:
    explicit Popover(QWidget* page);

    /// Takes `content`, in place of what it showed. `anchor` is within `widget`.
    void open(QWidget* content, const QWidget& widget, QRect anchor);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void hideEvent(QHideEvent* event) override;
};

} // namespace covey
