#pragma once

class QWidget;

namespace covey {

class WorkbenchContext;

/// The workspace's agents, each with its last verdict: search, new, duplicate, rename and delete.
QWidget* makeAgentList(WorkbenchContext& context);

} // namespace covey
