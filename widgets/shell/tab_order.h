#pragma once

class QWidget;

namespace covey {

/// Moves the focus as the window reads. Qt's own order is that in which the widgets were made, and pages are made late.
bool focusNextInReadingOrder(QWidget& window, bool forward);

} // namespace covey
