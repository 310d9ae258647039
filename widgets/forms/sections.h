#pragma once

#include "widgets/common/controls.h"
#include "widgets/forms/field.h"

namespace covey {

/// The parts of the Design page that are plain forms.
QWidget* makePurposeSection(AgentDocument& document);
/// `trial` goes under the settings.
QWidget* makeTargetSection(AgentDocument& document, QWidget* trial);
QWidget* makeStateSection(AgentDocument& document);
QWidget* makeChecksSection(AgentDocument& document);
/// `others` gives the names of the agents that it could report to.
QWidget* makeWillingnessSection(AgentDocument& document, std::function<QStringList()> others);

/// All of a command but its name.
QWidget* makeCommandForm(AgentDocument& document, std::size_t index, bool narrow);
QWidget* makeModeForm(AgentDocument& document, std::size_t index);
Field* makeCommandNameField(AgentDocument& document, std::size_t index);

/// A titled card with room around its content.
QWidget* makeGroup(const QString& title, const QString& caption, QWidget* content);
/// Cards one under another, scrolling.
QWidget* stackGroups(LayoutParts groups);

} // namespace covey
