#include "widgets/code/problem_line.h"

#include "widgets/common/controls.h"
#include "widgets/common/words.h"

#include <QKeyEvent>

namespace covey {
namespace {

class UndoPasser final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*field*/, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
            return false;
        }
        const auto& key = static_cast<const QKeyEvent&>(*event);
        return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
    }
};

} // namespace

QString sentenceOf(const Message& message)
{
    const QString words = translated(message);
    return message.pattern.starts_with('%') ? words : words.left(1).toUpper() + words.mid(1);
}

void leaveUndoToDocument(QWidget* field)
{
    field->installEventFilter(new UndoPasser(field));
}

ProblemLine::ProblemLine()
{
    setTextFormat(Qt::PlainText);
    setRole(this, "caption");
    setWordWrap(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setContentsMargins(2, 0, 0, 0);
    hide();
}

void ProblemLine::showProblems(std::span<const Problem> problems, QWidget* field, const QString& otherwise)
{
    QStringList lines;
    for (const Problem& problem : problems.first(std::min<std::size_t>(problems.size(), 3))) {
        lines << sentenceOf(problem.message);
    }
    const Tone worst = hasErrors(problems) ? Tone::Bad : Tone::Warning;
    const Tone tone = problems.empty() ? Tone::Neutral : worst;
    setText(lines.isEmpty() ? otherwise : lines.join('\n'));
    setTone(this, tone);
    if (isHidden() != text().isEmpty() && parentWidget() != nullptr) {
        setHidden(text().isEmpty());
    }
    if (field != nullptr) {
        setTone(field, tone == Tone::Bad ? tone : Tone::Neutral);
        field->setAccessibleDescription(text());
    }
}

void ProblemLine::showResult(const Result<>& result, QWidget* field)
{
    showProblems(result ? std::span<const Problem>() : std::span(&result.error(), 1), field);
}

} // namespace covey
