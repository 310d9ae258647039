#pragma once

#include "widgets/shell/shell.h"

namespace covey {

/// The window with all of its pages, not yet shown, and with no workspace.
std::unique_ptr<Shell> makeWorkbench();
/// When the user picks a language, replaces the window by one in that language, at the same place.
void followLanguage(std::unique_ptr<Shell>& shell);

/// Does all that the program does once it has its arguments. With no `path`, it opens where it was last.
int runWorkbench(const QString& path);

} // namespace covey
