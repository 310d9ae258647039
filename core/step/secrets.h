#pragma once

#include "core/value/value.h"

#include <functional>

namespace covey {

/// The values that an agent read with `env()`. They are replaced by `${NAME}` in all that leaves the worker.
class Secrets {
public:
    /// Told of each new one.
    std::function<void(const std::string& name, const std::string& value)> onAdded;

    void add(const std::string& name, const std::string& value);
    bool empty() const { return m_entries.empty(); }
    std::string hide(std::string_view text) const;
    Value hide(const Value& value) const;

private:
    /// Masks, with the spellings that they replace; the longest spelling first.
    std::vector<std::pair<std::string, std::string>> m_entries;
};

} // namespace covey
