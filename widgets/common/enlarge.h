#pragma once

class QWidget;

namespace covey {

class Panel;

/// Gives the panel a button that lets it fill `within`, by hiding the other parts of the splitters there.
void addEnlargeButton(Panel& panel, QWidget& within);

} // namespace covey
