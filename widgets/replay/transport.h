#pragma once

#include "core/results/recording/recording.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QAction;
class QComboBox;
class QLabel;
class QLineEdit;

namespace covey {

/// Plays, pauses and steps through a recording, and goes to a step by its number.
class Transport final : public QWidget {
    Q_OBJECT
public:
    Transport();

    void setRecording(std::shared_ptr<const Recording> recording);
    void setCurrent(std::size_t index);
    void setPlaying(bool playing);
    bool isPlaying() const { return m_frames.isActive(); }
    QList<QAction*> menuActions() const { return {m_play, m_forward, m_back, m_first, m_last, m_goTo}; }

Q_SIGNALS:
    void chosen(std::size_t index);

private:
    void moveTo(std::size_t index);
    void advance();
    void goToTypedStep();

    std::shared_ptr<const Recording> m_recording;
    std::size_t m_size = 0;
    std::size_t m_current = 0;
    /// The part of a step that playing has not yet taken.
    double m_owed = 0;
    QAction* m_first;
    QAction* m_back;
    QAction* m_play;
    QAction* m_forward;
    QAction* m_last;
    QAction* m_goTo;
    QComboBox* m_speed;
    QLineEdit* m_step;
    QLabel* m_total;
    QTimer m_frames;
    QElapsedTimer m_clock;
};

} // namespace covey
