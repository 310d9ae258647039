#pragma once

#include "core/features/verify/verification.h"
#include "widgets/common/controls.h"

class QProgressBar;

namespace covey {

struct VerdictLook {
    QString title;
    QString iconName;
    Tone tone = Tone::Neutral;
};

VerdictLook lookOf(Verdict verdict);

/// What a search has come to, in a word and a sentence, beside its figures.
class VerdictCard final : public QFrame {
public:
    VerdictCard();

    void say(const VerdictLook& look, const QString& sentence, bool busy = false);
    /// Names and values.
    void setFigures(const QList<std::pair<QString, QString>>& figures);

private:
    QHBoxLayout* m_icon;
    QString m_iconName;
    QLabel* m_title;
    QLabel* m_sentence;
    QProgressBar* m_progress;
    QHBoxLayout* m_figures;
    QList<std::pair<QLabel*, QLabel*>> m_labels;
};

} // namespace covey
