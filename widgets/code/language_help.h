#pragma once

class QString;
class QWidget;

namespace covey {

/// Opens the manual's page on the language beside `owner`'s window, at the built-in that `word` names, if any.
void showLanguageHelp(QWidget* owner, const QString& word);

} // namespace covey
