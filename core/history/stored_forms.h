#pragma once

#include "core/model/agent/agent.h"
#include "core/model/trace/trace.h"

namespace covey {

/// In hexadecimal.
std::string sha256Of(const std::string& bytes);

/// As a JSON object.
std::string overridesText(std::span<const NamedValue> overrides);
Result<std::vector<NamedValue>> overridesFromText(std::string_view text);

/// A trace file without marks, attachments and the worker, so that equal choices give equal text.
std::string storedTraceText(const std::string& agent, Trace trace);

/// The same for two sources with the same text and overrides.
std::string agentDigest(const AgentSource& source);

} // namespace covey
