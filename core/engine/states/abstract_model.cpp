#include "core/engine/states/abstract_model.h"

#include "core/base/random.h"
#include "core/engine/states/state_text.h"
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

AbstractModel::AbstractModel(const Agent& agent, DrawLimit drawLimit)
    : m_agent(agent)
    , m_drawLimit(drawLimit)
    , m_host(Value::unknown(targetOrigin), *this)
    , m_frame(agent, m_host)
    , m_tracking(agent.state.size())
    , m_enumerated(agent.drawSites.size())
{
    m_frame.setInterceptor(this);
    m_frame.keepComparisons();
    slice();
}

std::uint64_t AbstractModel::siteOrigin(std::uint32_t site) const
{
    return variableOrigin(m_agent.modeSlot()) + site;
}

void AbstractModel::trackEverything()
{
    std::ranges::fill(m_tracking, Tracking::Everything);
    m_enumerated.assign(m_enumerated.size(), true);
    slice();
}

void AbstractModel::refine(std::uint64_t origin)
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

void AbstractModel::slice()
{
    m_tracked.clear();
    for (Slot slot = 0; slot < m_tracking.size(); ++slot) {
        if (m_tracking[slot] != Tracking::Nothing) {
            m_tracked.push_back(slot);
        }
    }
    const auto assignsTracked = [this](const Code& /*code*/, const Line& line) {
        return line.assigns && *line.assigns < m_tracking.size() && m_tracking[*line.assigns] != Tracking::Nothing;
    };
    m_slices.clear();
    for (const Command& command : m_agent.commands) {
        m_slices.push_back(sliceOfStep(m_agent, {&command.arrange, &command.act, &command.assertions, &command.adapt},
                                       assignsTracked));
    }
    m_slices.push_back(sliceOfStep(m_agent, {&m_agent.reset.code}, assignsTracked));
    m_work += costOfOutcome * m_slices.size();
    m_loadedFrom.clear();
    m_draws = DrawEnumerator(m_drawLimit);
}

std::string_view AbstractModel::pack()
{
    m_packed.truncate();
    m_packed.number(mode());
    for (const Slot slot : m_tracked) {
        (m_tracking[slot] == Tracking::Shape ? writeShape : writeValue)(m_packed, m_frame.variables()[slot]);
        m_work += 1 + 2 * itemCount(m_frame.variables()[slot]);
    }
    std::ranges::for_each(m_frame.clocks().first(m_clockCount), [this](std::int64_t clock) { m_packed.number(clock); });
    m_work += m_packed.size() / 2;
    return m_packed.view();
}

void AbstractModel::load(std::string_view packed)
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
        m_loaded.clocks.resize(m_clockCount);
        std::ranges::generate(m_loaded.clocks, [&] { return in.number(); });
        // Only a value that is nested without end cannot be read back.
        m_work = in.ok() ? m_work : m_workLimit;
    }
    for (std::size_t index = 0; index < m_tracked.size(); ++index) {
        m_frame.variables()[m_tracked[index]] = m_loaded.variables[index];
    }
    std::ranges::copy(m_loaded.clocks, m_frame.clocks().begin());
    m_frame.setMode(m_loaded.mode);
}

/// Forgets what pack() leaves out.
void AbstractModel::forgetUntracked()
{
    for (const Slot slot : m_tracked) {
        if (m_tracking[slot] == Tracking::Shape && itemCount(m_frame.variables()[slot]) > 0) {
            m_packed.truncate();
            writeShape(m_packed, m_frame.variables()[slot]);
            ByteReader in(m_packed.view());
            m_frame.variables()[slot] = readShape(in, Value::unknown(contentsOrigin(slot)));
        }
    }
}

/// From a packed state, or with no command, the reset. False where a run would stop with an error.
bool AbstractModel::run(const Command* command, std::string_view from)
{
    m_work += costOfOutcome;
    if (command != nullptr) {
        load(from);
    } else {
        m_frame.beginEpisode();
        // No slice assigns these, so they stay unknown until the model is refined and starts again.
        for (Slot slot = 0; slot < m_tracking.size(); ++slot) {
            if (m_tracking[slot] == Tracking::Nothing) {
                m_frame.variables()[slot] = Value::unknown(variableOrigin(slot));
            }
        }
    }
    if (!runSlice(command)) {
        return false;
    }
    if (m_clockCount > 0) {
        forgetUntracked();
        m_frame.advanceClocks([this](const Code& code) { return holds(code); });
    }
    return true;
}

bool AbstractModel::runSlice(const Command* command)
{
    m_linesLeft = command != nullptr ? m_slices[command - m_agent.commands.data()] : m_slices.back();
    try {
        if (command != nullptr) {
            m_frame.step(*command);
        } else {
            m_frame.reset();
        }
        return true;
    } catch (const EvaluationError&) {
        m_work += costOfThrow;
    } catch (const RequestFailed&) {
        m_work += costOfThrow + (operationLimit - m_frame.frameFor(m_frame.line()).fuel);
    }
    return false;
}

Value AbstractModel::evaluate(const Line& line, Frame& frame)
{
    if (!m_linesLeft.empty() && m_linesLeft.front() == &line) {
        m_linesLeft = m_linesLeft.subspan(1);
        try {
            line.test(frame);
            m_work += costOfLine + (operationLimit - frame.fuel);
        } catch (const UnknownNeeded& unknown) {
            m_work += costOfThrow;
            frame.slots[*line.assigns] = Value::unknown(unknown.origin);
        }
    }
    return Value::boolean(true);
}

void AbstractModel::stepFromAnywhere(ModeId mode, CommandId command)
{
    m_refines = false;
    m_enumerated.assign(m_enumerated.size(), false);
    std::ranges::fill(m_frame.variables(), m_host.sut());
    m_frame.setMode(mode);
    if (const Command& first = m_agent.commands[command]; !runSlice(&first)) {
        std::ranges::fill(m_frame.variables(), m_host.sut());
        m_frame.setMode(first.to.value_or(mode));
    }
}

Value AbstractModel::choose(const Draw& draw)
{
    if (!isWholeNumber(draw.kind)) {
        return m_host.sut();
    }
    return m_enumerated[draw.site] ? m_draws.choose(draw) : Value::unknown(siteOrigin(draw.site));
}

bool AbstractModel::breaksCommitment(bool anyEnabled) const
{
    for (std::size_t commitment = 0; commitment < m_clockCount; ++commitment) {
        if (m_frame.isBroken(commitment, anyEnabled)) {
            return true;
        }
    }
    return false;
}

/// `test` evaluates the line in the Frame that it is given. If that needs a value that is left out, the model is
/// refined.
template <typename Test> Truth AbstractModel::judge(const Line& line, const Test& test)
{
    Frame& frame = m_frame.frameFor(line);
    try {
        const bool result = test(frame);
        m_work += costOfLine + (operationLimit - frame.fuel);
        return result ? Truth::True : Truth::False;
    } catch (const UnknownNeeded& unknown) {
        m_work += costOfThrow;
        refine(unknown.origin);
        return Truth::Maybe;
    } catch (const EvaluationError&) {
        m_work += costOfThrow;
    } catch (const RequestFailed&) {
        m_work += costOfThrow + (operationLimit - frame.fuel);
    }
    return Truth::False;
}

Truth AbstractModel::holds(const Line& line)
{
    m_frame.comparison().instead = nullptr;
    return judge(line, [&](Frame& frame) { return line.test(frame); });
}

Truth AbstractModel::holds(const Code& code)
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

Truth AbstractModel::isEnabled(CommandId command)
{
    const Command& candidate = m_agent.commands[command];
    ++m_work;
    return mayRunIn(candidate, mode()) ? holds(candidate.condition) : Truth::False;
}

double AbstractModel::distance()
{
    const auto& [left, right, instead] = m_frame.comparison();
    const double gap
        = instead != nullptr && left.isNumber() && right.isNumber() ? left.toDouble() - right.toDouble() : 1;
    return 1 + (std::isnan(gap) ? 1 : std::abs(gap));
}

std::optional<Value> AbstractModel::valueOf(const Line& line)
{
    Value value;
    const Truth known = judge(line, [&](Frame& frame) {
        value = line.evaluate(frame);
        // Hashing finds any unknown part.
        static_cast<void>(value.hash());
        return true;
    });
    return known == Truth::True ? std::optional(std::move(value)) : std::nullopt;
}

} // namespace covey
