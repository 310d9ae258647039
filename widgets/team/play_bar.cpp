#include "widgets/team/play_bar.h"

#include "widgets/common/controls.h"
#include "widgets/common/words.h"
#include "widgets/team/playhead.h"

#include <QAction>
#include <QComboBox>
#include <QSlider>
#include <QToolButton>

namespace covey {

PlayBar::PlayBar(Playhead& playhead)
{
    const auto goTo = [&playhead](std::size_t position) {
        playhead.setPlaying(false);
        playhead.seek(position);
    };
    QAction* first = makeAction(this, tr("First Step"), "first", QKeySequence("Ctrl+Home"), [goTo] { goTo(0); });
    QAction* back = makeAction(this, tr("Step Back"), "step-back", QKeySequence("F9"),
                               [goTo, &playhead] { goTo(playhead.position() - 1); });
    QAction* play
        = makeAction(this, {}, {}, QKeySequence("F8"), [&playhead] { playhead.setPlaying(!playhead.isPlaying()); });
    QAction* forward
        = makeAction(this, tr("Step Forward"), "step", QKeySequence("F10"), [&playhead] { playhead.stepForward(); });
    QAction* last = makeAction(this, tr("Last Step"), "last", QKeySequence("Ctrl+End"), [goTo] { goTo(SIZE_MAX); });
    m_actions = {first, back, play, forward, last};

    auto* speed = new QComboBox;
    for (const int events : {1, 4, 20, 100, 1000}) {
        speed->addItem(tr("%1/s").arg(compactNumber(events)), events);
    }
    speed->setCurrentIndex(1);
    speed->setAccessibleName(tr("Steps a second"));
    speed->setToolTip(speed->accessibleName());
    speed->setProperty("compact", true);
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(tr("Step number"));
    QLabel* place = makeLabel({}, "muted");
    place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    place->setMinimumWidth(130);

    setRole(this, "panel");
    QHBoxLayout* row = makeRow(this, 0, 2);
    row->setContentsMargins(space::small, space::tiny, space::medium, space::tiny);
    for (QAction* action : std::as_const(m_actions)) {
        row->addWidget(makeToolButton(action));
    }
    row->addSpacing(space::small);
    row->addWidget(speed);
    row->addSpacing(space::medium);
    row->addWidget(slider, 1);
    row->addWidget(place);

    const auto update = [=, &playhead] {
        const std::size_t position = playhead.position();
        const std::size_t total = playhead.cycle().events.size();
        const QSignalBlocker quiet(slider);
        slider->setMaximum(static_cast<int>(total));
        slider->setValue(static_cast<int>(position));
        place->setText(tr("%1 of %2").arg(groupedNumber(position), groupedNumber(total)) + " · "
                       + decimalNumber(position > 0 ? playhead.current()->time : 0, 2) + " s");
        first->setEnabled(position > 0);
        back->setEnabled(position > 0);
        forward->setEnabled(position < total);
        last->setEnabled(position < total);
    };
    const auto showPlaying = [play, &playhead] {
        play->setText(playhead.isPlaying() ? tr("Pause") : tr("Play"));
        play->setIcon(icon(playhead.isPlaying() ? "pause" : "play", Tone::Accent));
    };
    connect(&playhead, &Playhead::positionChanged, this, update);
    connect(&playhead, &Playhead::playingChanged, this, showPlaying);
    connect(slider, &QSlider::valueChanged, this, goTo);
    connect(speed, &QComboBox::currentIndexChanged, this,
            [speed, &playhead] { playhead.setSpeed(speed->currentData().toDouble()); });
    update();
    showPlaying();
}

} // namespace covey
