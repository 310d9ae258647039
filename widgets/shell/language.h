#pragma once

#include <QString>

#include <vector>

namespace covey {

struct Language {
    /// "de"
    QString code;
    /// In itself, with who translated it: "Deutsch (von einem Modell übersetzt)".
    QString name;
};

/// English, and each that has a catalogue.
std::vector<Language> availableLanguages();

/// The code in the settings; empty to follow the system.
QString chosenLanguage();
void setChosenLanguage(const QString& code);
/// Sets the words and the locale of all windows that are made from now on.
void applyChosenLanguage();

} // namespace covey
