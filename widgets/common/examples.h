#pragma once

#include "core/base/problem.h"

#include <QString>

namespace covey {

struct Example {
    /// Within the folder of examples.
    QString file;
    QString name;
    QString summary;
    QString driver;
    int commands = 0;
};

/// It has a fault to find, and so is the one to see first.
inline constexpr QLatin1String firstExample("stack/stack.agent.json");

/// Those that came with Covey.
std::vector<Example> findExamples();

/// The user's own copy of the examples, to run and to edit.
QString examplesWorkspace();
/// Brings that copy up to date. A file that the user has changed or deleted stays so, unless it is `needed`.
Result<> copyExamples(const QString& needed = {});
/// For a path among the examples of an installed Covey, its twin in the user's copy; else the path itself.
Result<QString> editableTwin(const QString& path);

} // namespace covey
