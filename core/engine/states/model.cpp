#include "core/engine/states/model.h"

#include "core/base/random.h"
#include "core/model/value/value_bytes.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

// Origins of unknown values: the target; then each variable and its contents; then each draw.
constexpr std::uint64_t targetOrigin = 0;
std::uint64_t variableOrigin(Slot slot)
{
    return 1 + 2 * std::uint64_t{slot};
}
std::uint64_t contentsOrigin(Slot slot)
{
    return variableOrigin(slot) + 1;
}

// In units of work, of which one is a few nanoseconds.
constexpr std::uint64_t costOfLine = 4;
constexpr std::uint64_t costOfOutcome = 20;
constexpr std::uint64_t costOfThrow = 1000;

std::size_t itemCount(const Value& value)
{
    return value.is(Kind::List) ? value.asList().size() : value.is(Kind::Map) ? value.asMap().size() : 0;
}

/// A list's size, a map's keys, or else the whole value.
void writeShape(ByteWriter& out, const Value& value)
{
    if (!value.is(Kind::List) && !value.is(Kind::Map)) {
        writeValue(out, value);
        return;
    }
    out.byte(static_cast<std::uint8_t>(value.kind()));
    out.number(itemCount(value));
    if (value.is(Kind::Map)) {
        std::ranges::for_each(value.asMap(), [&](const Value& key) { writeValue(out, key); }, &Map::Entry::key);
    }
}

Value readShape(ByteReader& in, const Value& content)
{
    const auto kind = static_cast<Kind>(in.peek());
    if (kind != Kind::List && kind != Kind::Map) {
        return readValue(in);
    }
    in.byte();
    if (kind == Kind::List) {
        return Value::list(std::vector(in.number(), content));
    }
    Value map = Value::map();
    for (std::size_t left = in.count(); left > 0; --left) {
        map.editMap().set(readValue(in), content);
    }
    return map;
}

/// The next value of a range that is too wide to go through.
std::int64_t nextBoundary(std::int64_t value, std::int64_t low, std::int64_t high)
{
    std::int64_t next = high;
    for (const std::int64_t candidate :
         {low + 1, std::int64_t{-1}, std::int64_t{0}, std::int64_t{1}, low / 2 + high / 2, high - 1}) {
        next = candidate > value ? std::min(next, candidate) : next;
    }
    return next;
}

} // namespace

std::uint64_t abstractKey(ModeId mode, std::span<const CommandId> enabled)
{
    std::uint64_t key = mix(mode + 1);
    for (const CommandId command : enabled) {
        key = (std::rotl(key, 23) ^ command) * 0x9E3779B97F4A7C15;
    }
    return key;
}

std::uint64_t withView(std::uint64_t key, const Value& view)
{
    return mix(key) + view.hash();
}

Model::Model(const Agent& agent)
    : m_agent(agent)
    , m_fromTarget(Value::unknown(targetOrigin))
    , m_tracking(agent.state.size())
    , m_enumerated(agent.drawSites.size())
    , m_slots(agent.slots)
    , m_frame{.slots = m_slots.data(), .host = this, .lastComparison = &m_comparison}
{
    slice();
}

std::uint64_t Model::siteOrigin(std::uint32_t site) const
{
    return variableOrigin(m_agent.modeSlot()) + site;
}

void Model::trackEverything()
{
    std::ranges::fill(m_tracking, Tracking::Everything);
    m_enumerated.assign(m_enumerated.size(), true);
    slice();
}

void Model::refine(std::uint64_t origin)
{
    if (origin == targetOrigin || !m_refines) {
        return;
    }
    if (origin >= siteOrigin(0)) {
        m_enumerated[origin - siteOrigin(0)] = true;
    } else {
        Tracking& tracking = m_tracking[(origin - 1) / 2];
        tracking = origin % 2 == 1 && tracking == Tracking::Nothing ? Tracking::Shape : Tracking::Everything;
    }
    slice();
    throw ModelRefined();
}

void Model::slice()
{
    m_tracked.clear();
    for (Slot slot = 0; slot < m_tracking.size(); ++slot) {
        m_slots[slot] = Value::unknown(variableOrigin(slot));
        if (m_tracking[slot] != Tracking::Nothing) {
            m_tracked.push_back(slot);
        }
    }
    m_slices.clear();
    for (const Command& command : m_agent.commands) {
        m_slices.push_back(linesThatMatter({&command.arrange, &command.act, &command.assertions, &command.adapt}));
    }
    m_slices.push_back(linesThatMatter({&m_agent.reset.code}));
    m_work += costOfOutcome * m_slices.size();
    m_loadedFrom.clear();
    m_sampled = false;
}

/// Those that assign a tracked variable, or a local that such a line reads.
std::vector<const Line*> Model::linesThatMatter(std::initializer_list<const Code*> codes) const
{
    std::vector<const Line*> lines;
    std::vector<bool> needed(m_slots.size());
    std::ranges::for_each(m_tracked, [&](Slot slot) { needed[slot] = true; });
    for (auto code = std::rbegin(codes); code != std::rend(codes); ++code) {
        for (auto line = (*code)->rbegin(); line != (*code)->rend(); ++line) {
            if (line->assigns && needed[*line->assigns]) {
                lines.push_back(&*line);
                std::ranges::for_each(line->uses.slots,
                                      [&](Slot slot) { needed[slot] = needed[slot] || slot > m_agent.modeSlot(); });
            }
        }
    }
    std::ranges::reverse(lines);
    return lines;
}

void Model::setMode(ModeId mode)
{
    if (!m_agent.modes.empty() && (mode != m_mode || m_slots[m_agent.modeSlot()].isNull())) {
        m_slots[m_agent.modeSlot()] = Value::string(m_agent.modes[mode].name);
    }
    m_mode = mode;
}

std::string_view Model::pack()
{
    m_packed.truncate();
    m_packed.number(m_mode);
    for (const Slot slot : m_tracked) {
        (m_tracking[slot] == Tracking::Shape ? writeShape : writeValue)(m_packed, m_slots[slot]);
        m_work += 1 + 2 * itemCount(m_slots[slot]);
    }
    std::ranges::for_each(m_clocks, [this](std::int64_t clock) { m_packed.number(clock); });
    m_work += m_packed.size() / 2;
    return m_packed.view();
}

void Model::load(std::string_view packed)
{
    if (packed != m_loadedFrom) {
        m_loadedFrom = packed;
        ByteReader in(packed);
        m_loaded.mode = in.number();
        m_loaded.variables.clear();
        for (const Slot slot : m_tracked) {
            m_loaded.variables.push_back(m_tracking[slot] == Tracking::Shape
                                             ? readShape(in, Value::unknown(contentsOrigin(slot)))
                                             : readValue(in));
        }
        m_loaded.clocks.resize(m_clocks.size());
        std::ranges::generate(m_loaded.clocks, [&] { return in.number(); });
        // Only a value that is nested without end cannot be read back.
        m_work = in.ok() ? m_work : m_workLimit;
    }
    for (std::size_t index = 0; index < m_tracked.size(); ++index) {
        m_slots[m_tracked[index]] = m_loaded.variables[index];
    }
    std::ranges::copy(m_loaded.clocks, m_clocks.begin());
    setMode(m_loaded.mode);
}

void Model::settle()
{
    for (const Slot slot : m_tracked) {
        if (m_tracking[slot] == Tracking::Shape && itemCount(m_slots[slot]) > 0) {
            m_packed.truncate();
            writeShape(m_packed, m_slots[slot]);
            ByteReader in(m_packed.view());
            m_slots[slot] = readShape(in, Value::unknown(contentsOrigin(slot)));
        }
    }
}

bool Model::run(const Command* command, std::string_view from)
{
    m_work += costOfOutcome;
    m_drawn = 0;
    if (command != nullptr) {
        load(from);
    } else {
        std::ranges::for_each(m_tracked, [this](Slot slot) { m_slots[slot] = m_agent.state[slot].value; });
        std::ranges::fill(m_clocks, 0);
        setMode(0);
    }
    std::fill_n(m_slots.begin() + m_agent.firstLocal(),
                (command != nullptr ? command->locals : m_agent.reset.locals).size(), Value());
    if (!execute(command != nullptr ? m_slices[command - m_agent.commands.data()] : m_slices.back())) {
        return false;
    }
    if (command != nullptr && command->to) {
        setMode(*command->to);
    }
    if (!m_clocks.empty()) {
        settle();
        advanceClocks();
    }
    return true;
}

/// False where a run would stop with an error.
bool Model::execute(std::span<const Line* const> lines)
{
    for (const Line* line : lines) {
        try {
            line->test(m_frame);
            m_work += costOfLine + (operationLimit - m_frame.fuel);
        } catch (const UnknownNeeded& unknown) {
            m_work += costOfThrow;
            m_slots[*line->assigns] = Value::unknown(unknown.origin);
        } catch (const EvaluationError&) {
            m_work += costOfThrow;
            return false;
        } catch (const RequestFailed&) {
            m_work += costOfThrow + (operationLimit - m_frame.fuel);
            return false;
        }
    }
    return true;
}

void Model::stepFromAnywhere(ModeId mode, CommandId command)
{
    m_refines = false;
    m_enumerated.assign(m_enumerated.size(), false);
    std::fill_n(m_slots.begin(), m_agent.modeSlot(), m_fromTarget);
    std::fill(m_slots.begin() + m_agent.firstLocal(), m_slots.end(), Value());
    setMode(mode);
    if (!execute(m_slices[command])) {
        std::fill_n(m_slots.begin(), m_agent.modeSlot(), m_fromTarget);
    }
    setMode(m_agent.commands[command].to.value_or(mode));
}

Value Model::draw(const Draw& draw)
{
    if (draw.kind == DrawKind::Double || draw.kind == DrawKind::String || draw.kind == DrawKind::Bytes
        || draw.kind == DrawKind::Instance) {
        return m_fromTarget;
    }
    if (!m_enumerated[draw.site]) {
        return Value::unknown(siteOrigin(draw.site));
    }
    if (m_drawn == m_draws.size()) {
        m_draws.push_back({draw.site, draw.low});
        m_dials.push_back({draw.low, draw.high});
    }
    const std::int64_t value = m_draws[m_drawn++].value;
    return draw.kind == DrawKind::Bool ? Value::boolean(value != 0) : Value::integer(value);
}

bool Model::advanceDraws()
{
    for (; !m_draws.empty(); m_draws.pop_back(), m_dials.pop_back()) {
        std::int64_t& value = m_draws.back().value;
        if (const auto [low, high] = m_dials.back(); value < high) {
            const bool wide = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) >= m_widestDraw;
            m_sampled = m_sampled || wide;
            value = wide ? nextBoundary(value, low, high) : value + 1;
            return true;
        }
    }
    return false;
}

void Model::advanceClocks()
{
    for (std::size_t index = 0; index < m_clocks.size(); ++index) {
        const Commitment& commitment = m_agent.commitments[index];
        const bool open = (m_clocks[index] > 0 || holds(commitment.when) == Truth::True)
            && holds(commitment.then) == Truth::False
            && (commitment.unless.empty() || holds(commitment.unless) == Truth::False);
        m_clocks[index] = open ? m_clocks[index] + 1 : 0;
    }
}

bool Model::owes() const
{
    return std::ranges::any_of(m_clocks, [](std::int64_t clock) { return clock > 0; });
}

bool Model::isOverdue() const
{
    return !std::ranges::equal(m_clocks, std::span(m_agent.commitments).first(m_clocks.size()), std::less_equal(), {},
                               &Commitment::within);
}

template <typename Evaluate> Truth Model::tryTo(const Evaluate& evaluate)
{
    try {
        const bool result = evaluate();
        m_work += costOfLine + (operationLimit - m_frame.fuel);
        return result ? Truth::True : Truth::False;
    } catch (const UnknownNeeded& unknown) {
        m_work += costOfThrow;
        refine(unknown.origin);
        return Truth::Maybe;
    } catch (const EvaluationError&) {
        m_work += costOfThrow;
    } catch (const RequestFailed&) {
        m_work += costOfThrow + (operationLimit - m_frame.fuel);
    }
    return Truth::False;
}

Truth Model::holds(const Line& line)
{
    m_comparison.instead = nullptr;
    return tryTo([&] { return line.test(m_frame); });
}

Truth Model::holds(const Code& code)
{
    Truth all = Truth::True;
    for (const Line& line : code) {
        const Truth truth = holds(line);
        if (truth == Truth::False) {
            return truth;
        }
        all = std::max(all, truth);
    }
    return all;
}

Truth Model::isEnabled(CommandId command)
{
    const Command& candidate = m_agent.commands[command];
    ++m_work;
    return candidate.from.empty() || std::ranges::count(candidate.from, m_mode) > 0 ? holds(candidate.condition)
                                                                                    : Truth::False;
}

std::optional<double> Model::distance() const
{
    const auto& [left, right, instead] = m_comparison;
    if (instead == nullptr || !left.isNumber() || !right.isNumber() || std::isnan(left.toDouble() - right.toDouble())) {
        return std::nullopt;
    }
    return std::abs(left.toDouble() - right.toDouble());
}

std::optional<Value> Model::valueOf(const Line& line)
{
    Value value;
    // Hashing finds any unknown part.
    const Truth known = tryTo([&] { return (value = line.evaluate(m_frame)).hash(), true; });
    return known == Truth::True ? std::optional(std::move(value)) : std::nullopt;
}

} // namespace covey
