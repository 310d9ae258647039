#include "core/runtime/inputs/input_check.h"

#include "core/model/code/code_scope.h"

#include <algorithm>

namespace covey {

std::optional<Exposure> InputCheck::exposureOf(const std::vector<team::Input>& inputs, const team::InputIds& ids,
                                               const AgentSource& agent)
{
    using enum team::Input::Kind;
    std::optional<Exposure> doubt;
    const team::Input* rebuilt = nullptr;
    for (const std::uint32_t id : ids) {
        const team::Input& input = inputs[id];
        if (input.kind == Caps && !m_caps.isWithin(input.digest)) {
            doubt = {message("It last ran with lower caps, and may now reach more.")};
        }
        if (input.kind == team::Input::Kind::Agent && input.digest != digestOfAgent(agent)) {
            return Exposure{message("It or its target has been edited."), true};
        }
        if (input.kind == Caps || input.kind == team::Input::Kind::Agent || input.kind > Binary) {
            continue;
        }
        const Comparison now = compare(input);
        if (now.isNamed || (now.differs && input.kind != Binary && input.kind != Listing)) {
            return Exposure{message("A file that it uses has changed: %1.", input.path), true};
        }
        if (now.differs && input.kind == Listing) {
            doubt = {message("Files have come or gone in a folder that it lists: %1.", input.path)};
        }
        rebuilt = now.differs && input.kind == Binary ? &input : rebuilt;
    }
    if (rebuilt != nullptr && !differsOnlyInIdleCode(inputs, ids)) {
        return Exposure{message("%1 has been rebuilt, and may differ in what it uses.", rebuilt->path)};
    }
    return doubt;
}

bool InputCheck::areCurrent(const std::vector<team::Input>& inputs, const team::InputIds& ids, const AgentSource& agent)
{
    return std::ranges::all_of(ids, [&](std::uint32_t id) {
        const team::Input& input = inputs[id];
        switch (input.kind) {
        case team::Input::Kind::Caps: return m_caps.isWithin(input.digest);
        case team::Input::Kind::Agent: return input.digest == digestOfAgent(agent);
        default: return !compare(input).differs;
        }
    });
}

InputCheck::Comparison InputCheck::compare(const team::Input& input)
{
    const auto [known, isNew] = m_compared.try_emplace(&input);
    if (isNew) {
        const std::string path = m_digests.pathOf(input.path);
        const bool isRead = input.kind == team::Input::Kind::File || input.kind == team::Input::Kind::Binary;
        known->second = {.differs = m_digests.digestOf(input.kind, path) != input.digest,
                         .isNamed = isRead && std::ranges::any_of(m_changedFiles, [&](const std::string& file) {
                                        return isSameSource(path, file)
                                            || (path.starts_with(file + "/") && input.digest != "missing");
                                    })};
    }
    return known->second;
}

/// Something in the bodies of functions that never ran has changed, and nothing else that a build may read.
bool InputCheck::differsOnlyInIdleCode(const std::vector<team::Input>& inputs, const team::InputIds& ids)
{
    bool isExplained = false;
    std::vector<std::string> idle;
    for (const std::uint32_t id : ids) {
        const team::Input& input = inputs[id];
        if (input.kind == team::Input::Kind::IdleSource) {
            idle.push_back(m_digests.pathOf(input.path));
            isExplained |= compare(input).differs;
        } else if (input.kind > team::Input::Kind::Binary && compare(input).differs) {
            return false;
        }
    }
    return isExplained && std::ranges::all_of(m_changedFiles, [&](const std::string& file) {
               return isNeverBuiltFrom(file)
                   || std::ranges::any_of(idle, [&](const std::string& source) { return isSameSource(source, file); });
           });
}

} // namespace covey
