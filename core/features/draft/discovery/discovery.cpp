#include "core/features/draft/discovery/discovery.h"

#include "core/base/text.h"
#include "core/features/author/agent_layout.h"
#include "core/model/agent/agent.h"

#include <algorithm>
#include <filesystem>

namespace covey {

void mergeInto(Value& whole, const Value& part)
{
    if (whole.is(Kind::Map) && part.is(Kind::Map)) {
        for (const auto& [key, value] : part.asMap()) {
            if (Value* present = whole.editMap().find(key)) {
                mergeInto(*present, value);
            } else {
                whole.editMap().set(key, value);
            }
        }
    } else if (whole.is(Kind::List) && part.is(Kind::List)) {
        for (const Value& item : part.asList()) {
            if (std::ranges::find(whole.asList(), item) == whole.asList().end()) {
                whole.editList().append(item);
            }
        }
    }
}

std::string DiscoveryRequest::input(const std::string& name) const
{
    const auto found = inputs.find(name);
    return found != inputs.end() ? found->second : std::string();
}

std::vector<std::string> DiscoveryRequest::inputList(const std::string& name) const
{
    const std::string all = input(name);
    std::vector<std::string> items;
    for (const std::string_view item : split(all, '\n')) {
        items.emplace_back(trimmed(item));
    }
    std::erase(items, "");
    return items;
}

std::string DiscoveryRequest::absoluteFolder() const
{
    std::error_code ignored;
    return std::filesystem::absolute(folder.empty() ? "." : folder, ignored).lexically_normal();
}

DiscoveryRequest DiscoveryRequest::until(const std::atomic<bool>& flag) const
{
    DiscoveryRequest request = *this;
    request.cancelled = &flag;
    return request;
}

std::string DiscoveryRequest::absolute(const std::string& path) const
{
    std::error_code ignored;
    // Links are not followed: a virtual environment's interpreter is one.
    return std::filesystem::absolute(std::filesystem::path(origin.empty() ? "." : origin) / path, ignored)
        .lexically_normal();
}

std::string DiscoveryRequest::fromAgent(const std::string& path) const
{
    namespace fs = std::filesystem;
    std::error_code ignored;
    const fs::path whole = absolute(path);
    const fs::path base = absoluteFolder();
    const std::string relative = whole.lexically_relative(base);
    const bool sharesOnlyTheRoot
        = std::distance(whole.begin(), std::mismatch(whole.begin(), whole.end(), base.begin(), base.end()).first) < 2;
    // From a folder that is a link, ".." leads elsewhere.
    const bool isMisled = fs::exists(whole, ignored) && !fs::equivalent(base / relative, whole, ignored);
    if (sharesOnlyTheRoot || isMisled) {
        return whole.string();
    }
    return relative.starts_with("../") ? relative : "./" + relative;
}

std::string draftAgent(const Discovery& discovery, std::span<const Offer> chosen, const std::string& name)
{
    Value agent = Value::record({{"covey", Value::integer(agentFormatVersion)}, {"commands", Value::list()}});
    if (!name.empty()) {
        agent.editMap().set(Value::string("name"), Value::string(name));
    }
    mergeInto(agent, discovery.agent);
    for (const Offer& offer : chosen) {
        mergeInto(agent, offer.part);
    }
    return layOut(agent) + "\n";
}

} // namespace covey
