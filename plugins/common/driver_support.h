#pragma once

#include "core/engine/worker/worker.h"

namespace covey {

/// A string among the target's settings.
std::string settingText(const Agent& agent, std::string_view key, std::string_view otherwise = {});
std::vector<std::string> settingList(const Agent& agent, std::string_view key);
/// A target that does not start, with the setting to blame.
tl::unexpected<Problem> failAtSetting(const Agent& agent, std::string_view key, Message why);

tl::unexpected<Fault> faultOf(Fault::Cause cause, Message why);
tl::unexpected<Fault> thrown(std::string type, std::string_view text, std::string_view stack = {});
tl::unexpected<Fault> tooLarge();
tl::unexpected<Fault> tooDeep();
/// "`owner` has no `name`", with the nearest of the names that it has.
tl::unexpected<Fault> noSuchName(std::string_view owner, std::string_view name, std::span<const std::string> known);
/// For an operation that this kind of receiver, or of driver, does not have.
tl::unexpected<Fault> unsupported(const Request& request, std::string_view driver);

/// Seconds after which a driver gives up on a call by itself: just before the supervisor would, so that it can clean
/// up.
double callLimitSeconds(const Agent& agent);

/// How long Driver::awaitPendingWork() lets the target run at a time.
inline constexpr double momentMilliseconds = 2;

/// A string if it is UTF-8, and bytes otherwise.
Value textOrBytes(std::string_view data);
void writeCrashReport(std::string_view text);

/// A handle with nothing in it, for a `sut` that is the driver itself.
class NamedHandle final : public Handle {
public:
    explicit NamedHandle(std::string label)
        : m_label(std::move(label))
    {
    }
    std::string_view label() const override { return m_label; }
    std::uint64_t identity() const override { return reinterpret_cast<std::uint64_t>(this); }

private:
    std::string m_label;
};

/// The slot of a cache that is indexed by Request::nameId.
template <typename T> T& slotFor(std::vector<T>& cache, std::uint32_t nameId)
{
    if (nameId >= cache.size()) [[unlikely]] {
        cache.resize(nameId + 1);
    }
    return cache[nameId];
}

/// The setting `feedback`.
bool wantsFeedback(const Agent& agent);
/// For Driver::sourceLiterals(), from a list that the target's language gave. None if it is no list.
std::vector<Value> literalsOf(const Value& list);

} // namespace covey
