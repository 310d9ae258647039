#include "core/engine/feedback/code_guide.h"

#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

constexpr std::size_t longestLead = 512;
constexpr std::size_t mostLeads = 512;
constexpr std::uint64_t mostVariations = 16;

} // namespace

void CodeGuide::keep(std::vector<TraceStep> steps, std::size_t suspects)
{
    steps.erase(steps.begin(), steps.end() - std::min(std::ssize(steps), std::ptrdiff_t{longestLead}));
    if (steps.empty()) {
        return;
    }
    if (m_leads.size() == mostLeads) {
        m_leads.erase(std::ranges::max_element(m_leads, {}, &Lead::spent));
    }
    suspects = std::clamp<std::size_t>(suspects, 1, steps.size());
    m_leads.push_back({std::move(steps), suspects});
}

std::vector<TraceStep> CodeGuide::propose()
{
    // New code opens the way to more, so the newest lead and those least tried have most of the turns.
    Lead& lead = m_random.chance(0.4) ? m_leads.back()
        : m_random.chance(0.5)        ? *std::ranges::min_element(m_leads, {}, &Lead::spent)
                                      : m_leads[m_random.below(m_leads.size())];
    const auto focus = lead.steps.end() - 1 - static_cast<std::ptrdiff_t>(m_random.below(lead.suspects));
    // Most of a way is idle, so mostly only its end is taken.
    const std::ptrdiff_t whole = focus - lead.steps.begin();
    const std::ptrdiff_t before = m_random.chance(0.25) ? whole : std::min(whole, (1L << m_random.below(5)) - 1);
    std::vector<TraceStep> plan(focus - before, focus);
    const bool goesFurther = focus->draws.empty() || m_random.chance(0.4);
    if (goesFurther) {
        plan.push_back(*focus);
    }
    for (std::uint64_t left = 1 + m_random.below(mostVariations); left > 0; --left) {
        if (goesFurther && m_random.chance(0.5)) {
            plan.emplace_back();
        } else {
            vary(plan.emplace_back(*focus).draws);
        }
    }
    lead.spent += plan.size();
    return plan;
}

/// What falls out of a draw's range is brought back by the chooser.
void CodeGuide::vary(std::vector<Choice>& draws)
{
    if (draws.empty()) {
        return;
    }
    Choice& choice = draws[m_random.below(draws.size())];
    Value& value = choice.value;
    choice.item.reset();
    if (value.is(Kind::String)) {
        value = Value::string(toUtf8(varied(toCodePoints(value.asText()), U' ', U'~')));
    } else if (value.is(Kind::Bytes)) {
        std::u32string wide(value.asText().begin(), value.asText().end());
        wide = varied(std::move(wide), 0, 0xFF);
        value = Value::bytes(std::string(wide.begin(), wide.end()));
    } else if (m_random.chance(0.4)) {
        // No draw takes null, so this one is made afresh.
        value = Value();
    } else if (value.is(Kind::Bool)) {
        value = Value::boolean(!value.asBool());
    } else if (value.is(Kind::Int)) {
        value = Value::integer(varied(value.asInt()));
    } else if (value.is(Kind::Double)) {
        value = Value::real(value.asDouble()
                            + std::ldexp(m_random.unit() - 0.5, static_cast<int>(m_random.between(-8, 16))));
    }
}

std::int64_t CodeGuide::varied(std::int64_t number)
{
    const auto bits = static_cast<std::uint64_t>(number);
    // In about as many places as it has.
    const std::uint64_t place = m_random.below(std::min<int>(std::bit_width(number < 0 ? ~bits : bits) + 1, 57));
    switch (m_random.below(3)) {
    case 0: return static_cast<std::int64_t>(bits + m_random.between(-16, 16));
    case 1: return static_cast<std::int64_t>(bits ^ std::uint64_t{1} << place);
    default: return static_cast<std::int64_t>(bits ^ m_random.below(256) << place / 8 * 8);
    }
}

std::u32string CodeGuide::varied(std::u32string text, char32_t lowest, char32_t highest)
{
    const char32_t character = !text.empty() && m_random.chance(0.1)
        ? text[m_random.below(text.size())]
        : static_cast<char32_t>(m_random.between(lowest, highest));
    if (text.empty() || m_random.chance(0.3)) {
        text.insert(m_random.chance(0.5) ? text.size() : m_random.below(text.size() + 1), 1, character);
    } else if (m_random.chance(0.15)) {
        text.erase(m_random.below(text.size()), 1);
    } else {
        text[m_random.below(text.size())] = character;
    }
    return text;
}

} // namespace covey
