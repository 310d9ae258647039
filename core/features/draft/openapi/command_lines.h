#pragma once

#include "core/model/value/value.h"

namespace covey {

/// The lines of a command. An entry of a resource's list is `{'id', 'path'}`, and the one in use is `item`.
struct CommandLines {
    std::vector<std::string> conditions;
    std::vector<std::string> arrange;
    std::vector<std::string> act;
    std::vector<std::string> assertions;
    std::vector<std::string> adapt;

    Value toValue(const std::string& name, const std::string& description) const;
};

/// The definitions that these commands call.
Value definitionsFor(const Value& commands);

/// `holder.id`, or `holder['a']['b']`.
std::string withKeys(std::string holder, const std::vector<std::string>& keys);

} // namespace covey
