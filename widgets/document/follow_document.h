#pragma once

#include <functional>

class QWidget;

namespace covey {

class AgentDocument;

/// Calls `refresh` now and after each change of the document; for a hidden widget, once it is shown again.
/// So a keystroke costs only what is on the screen.
void followDocument(QWidget* widget, AgentDocument& document, std::function<void()> refresh);

} // namespace covey
