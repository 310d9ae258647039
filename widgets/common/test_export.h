#pragma once

#include "core/model/trace/trace_file.h"
#include "widgets/common/theme.h"

#include <functional>
#include <memory>

class QWidget;

namespace covey {

struct Agent;

/// Asks for a path, and on another thread exports the trace as a test there, in the format that fits the agent. `say`
/// is told that it has begun, and how it ended. Destroying `owner` stops it.
void exportTestFrom(QWidget& owner, std::shared_ptr<const Agent> agent, std::function<Result<TraceFile>()> trace,
                    std::function<void(Tone, const QString&)> say);

} // namespace covey
