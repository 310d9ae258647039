#pragma once

#include <QFrame>

namespace covey {

/// The card at the top of the Welcome page, with a picture of a walk through a state machine at its right.
class Hero final : public QFrame {
protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace covey
