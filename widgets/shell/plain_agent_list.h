#pragma once

#include "widgets/common/workbench_context.h"

class QWidget;

namespace covey {

/// The workspace's agents, each with its last verdict.
QWidget* makePlainAgentList(WorkbenchContext& context);

} // namespace covey
