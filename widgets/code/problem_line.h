#pragma once

#include "core/base/problem.h"

#include <QLabel>

namespace covey {

/// The words under a field: its problems, or else a hint. It takes no room while it has nothing to say.
class ProblemLine final : public QLabel {
public:
    ProblemLine();

    /// Also marks `field`, if given, while there is an error.
    void showProblems(std::span<const Problem> problems, QWidget* field = nullptr, const QString& otherwise = {});
    void showResult(const Result<>& result, QWidget* field = nullptr);
};

/// A problem's words with a capital letter, to stand alone.
QString sentenceOf(const Message& message);

/// Lets Undo and Redo pass through a text field to the document's own stack.
void leaveUndoToDocument(QWidget* field);

} // namespace covey
