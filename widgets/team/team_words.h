#pragma once

#include "core/results/team/cycle.h"
#include "widgets/common/theme.h"

namespace covey {

QString lifeStateName(team::LifeState state);
Tone lifeStateTone(team::LifeState state);

/// A word or two: "Offer", "Fault history?".
QString actName(const team::Event& event);
Tone actTone(team::Act act);
/// Why it happened, or else what it is about.
QString reasonOf(const team::Event& event);
/// Several lines, with what moved the willingness behind a decision.
QString descriptionOf(const team::Cycle& cycle, const team::Event& event);

QString sliderName(std::size_t slider);

} // namespace covey
