#include "core/engine/explore/held_keys.h"

#include "core/model/step/trace_chooser.h"

#include <algorithm>

namespace covey {
namespace {

/// So many of the newest are looked through.
constexpr std::ptrdiff_t mostSearched = 64;
constexpr int mostRedraws = 4;

} // namespace

void HeldKeys::clear()
{
    m_keys.clear();
    m_order = Order::Any;
    m_wanted.reset();
    m_drawn.reset();
    m_place.reset();
}

void HeldKeys::shuffleOrder()
{
    m_order = static_cast<Order>(m_random.below(3));
    if (m_order != Order::Any && m_random.chance(0.5)) {
        std::ranges::stable_sort(m_keys, [](const Value& a, const Value& b) {
            return a.kind() != b.kind() ? a.kind() < b.kind() : compare(a, b) < 0;
        });
    }
}

std::optional<Value> HeldKeys::heldKey(const Draw& draw)
{
    std::size_t place = m_order == Order::First ? 0 : m_keys.size() - 1;
    if (m_order == Order::Any) {
        place = m_random.below(m_keys.size());
    }
    if (fitChoice(draw, {draw.kind, m_keys[place]}) != m_keys[place]) {
        return std::nullopt;
    }
    m_place = place;
    return m_keys[place];
}

Value HeldKeys::choose(const Draw& draw, ValueSource& values)
{
    const std::optional<Wanted> wanted = std::exchange(m_wanted, std::nullopt);
    if (!wanted || draw.kind == DrawKind::Bool || draw.kind >= DrawKind::Length) {
        return values.chooseAtRandom(draw);
    }
    m_isRemoving = wanted == Wanted::Removed;
    m_drawn = (wanted == Wanted::Held || m_isRemoving) && !m_keys.empty() ? heldKey(draw) : std::nullopt;
    if (m_drawn) {
        values.remember(draw, *m_drawn);
        return *m_drawn;
    }
    const auto newest = m_keys.end() - std::min(mostSearched, std::ssize(m_keys));
    m_drawn = values.chooseAtRandom(draw);
    for (int left = wanted == Wanted::Fresh ? mostRedraws : 0;
         left > 0 && std::find(newest, m_keys.end(), *m_drawn) != m_keys.end(); --left) {
        m_drawn = values.chooseAtRandom(draw);
    }
    return *m_drawn;
}

void HeldKeys::endStep(std::int64_t growth, bool isEmpty)
{
    const std::optional<std::size_t> place = std::exchange(m_place, std::nullopt);
    std::optional<Value> drawn = std::exchange(m_drawn, std::nullopt);
    if (isEmpty) {
        m_keys.clear();
    } else if (place && (growth < 0 || m_isRemoving)) {
        // Only those at the ends are kept in order.
        if (*place == 0) {
            m_keys.pop_front();
        } else {
            std::swap(m_keys[*place], m_keys.back());
            m_keys.pop_back();
        }
    } else if (drawn && growth > 0) {
        m_keys.push_back(std::move(*drawn));
    }
}

} // namespace covey
