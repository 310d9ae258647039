#pragma once

#include "widgets/common/controls.h"
#include "widgets/common/run_words.h"

class QProgressBar;

namespace covey {

/// In the words of model checking: "Holds", "Violated".
StatusLook lookOf(Verdict verdict);

/// What a search has come to, in a word and a sentence, beside its figures.
class VerdictCard final : public QFrame {
public:
    VerdictCard();

    void say(const StatusLook& look, const QString& sentence, bool busy = false);
    /// Names and values.
    void setFigures(const QList<std::pair<QString, QString>>& figures);

private:
    IconLabel* m_icon;
    QLabel* m_title;
    QLabel* m_sentence;
    QProgressBar* m_progress;
    QHBoxLayout* m_figures;
    QList<std::pair<QLabel*, QLabel*>> m_labels;
};

} // namespace covey
