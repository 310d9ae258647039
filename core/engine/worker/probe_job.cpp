#include "core/base/stopwatch.h"
#include "core/base/text.h"
#include "core/engine/explore/swarm_walk.h"
#include "core/engine/explore/value_source.h"
#include "core/engine/worker/jobs.h"
#include "core/model/agent/read_agent.h"
#include "core/model/language/guarded_node.h"
#include "core/model/value/json_values.h"

#include <map>
#include <unordered_map>

namespace covey {
namespace {

/// Drivers cache by Request::nameId, which each agent counts from 0. These stay the same while the worker lives.
std::uint32_t lastingIdOf(std::string_view name)
{
    static std::map<std::string, std::uint32_t, std::less<>> ids;
    const auto found = ids.find(name);
    return found != ids.end() ? found->second : ids.emplace(name, ids.size()).first->second;
}

/// Takes a probe's agent through episodes. Nothing is journalled, and no check fails.
class ProbeRunner final : private Host, private LineInterceptor {
public:
    ProbeRunner(const WorkerContext& context, const Agent& agent, const protocol::Probe& job)
        : m_context(context)
        , m_agent(agent)
        , m_job(job)
        , m_sut(context.driver->root())
        , m_frame(agent, *this)
    {
        m_frame.setInterceptor(this);
    }

    protocol::Probed runEpisode(std::uint32_t planIndex, std::uint64_t number)
    {
        const protocol::ProbePlan& plan = m_job.plans[planIndex];
        m_random = Random(mix(m_job.seed) + number);
        m_values.beginEpisode();
        m_values.setPattern(m_job.isRehearsal ? anyPattern(m_random) : ValueSource::Pattern::Mixed);
        m_steps.clear();
        const Stopwatch spent;
        bool goesOn = m_context.driver->beginEpisode() && take(std::nullopt);
        for (std::uint32_t left = plan.steps; goesOn && left > 0; --left) {
            const std::optional<CommandId> command = pickEnabled(plan.commands);
            goesOn = command && take(command);
        }
        countCall();
        m_frame.endEpisode();
        m_context.driver->runDueWork();
        countCall();
        m_context.driver->endEpisode();
        return {number, planIndex, std::move(m_steps), std::exchange(m_wasEndless, false), spent.seconds()};
    }

private:
    struct Check {
        explicit Check(const Line& line)
            : guarded(dynamic_cast<const GuardedNode*>(line.node.get()))
            , isGuess(line.source.ends_with(protocol::guessMark))
        {
        }
        const GuardedNode* guarded;
        bool isGuess;
        int errors = 0;
        int answers = 0;
    };

    std::optional<CommandId> pickEnabled(std::span<const CommandId> commands)
    {
        constexpr int tries = 20;
        for (int left = commands.empty() ? 0 : tries; left > 0; --left) {
            const CommandId command = commands[m_random.below(commands.size())];
            if (unlessInError([&] { return m_frame.isEnabled(m_agent.commands[command]); }).value_or(false)) {
                return command;
            }
        }
        return std::nullopt;
    }

    /// A step, or the reset. Gives whether the episode can go on.
    bool take(std::optional<CommandId> command)
    {
        m_context.link.shared().steps.store(command ? *command + 1 : 0, std::memory_order_relaxed);
        protocol::ProbedStep& step = m_steps.emplace_back(protocol::ProbedStep{.command = command});
        try {
            if (command) {
                m_frame.step(m_agent.commands[*command]);
            } else {
                m_frame.beginEpisode();
                m_frame.reset();
            }
            // The invariants use the locals' slots for their own work.
            keepSlots();
            m_frame.checkInvariants(m_agent.invariants);
        } catch (const EvaluationError& error) {
            step.error = ": " + error.message.text();
            keepSlots();
        } catch (const RequestFailed& failed) {
            step.error = failed.fault.type + ": " + toValidUtf8(failed.fault.message.text());
            keepSlots();
        }
        const bool fails = std::exchange(m_hasFailed, false) || !step.error.empty();
        if (fails || !m_job.isRehearsal) {
            step.values = namedValues(command ? m_agent.commands[*command].locals : m_agent.reset.locals);
        }
        m_slots.clear();
        return !fails;
    }

    void keepSlots() { m_slots.assign(m_frame.slots().begin(), m_frame.slots().end()); }

    Value namedValues(const std::vector<std::string>& locals) const
    {
        Value values = Value::map();
        for (std::size_t slot = 0; slot < m_agent.state.size(); ++slot) {
            setJsonField(values, m_agent.state[slot].name, m_slots[slot]);
        }
        for (std::size_t local = 0; local < locals.size(); ++local) {
            setJsonField(values, locals[local], m_slots[m_agent.firstLocal() + local]);
        }
        return values;
    }

    Value evaluate(const Line& line, Frame& frame) override
    {
        if (line.assigns || (m_frame.phase() != Phase::Assert && m_frame.phase() != Phase::Invariant)) {
            return line.evaluate(frame);
        }
        Check& check = m_checks.try_emplace(&line, line).first->second;
        // An error costs as much as a hundred checks, and one that nearly always comes shows the check not to fit.
        const bool isHopeless = !m_job.isRehearsal && check.errors >= 4 + 3 * check.answers;
        bool applies = true;
        const std::optional<bool> holds = isHopeless ? std::nullopt : unlessInError([&] {
            frame.fuel = operationLimit;
            if (check.guarded != nullptr) {
                applies = check.guarded->guard.test(frame);
                return !applies || check.guarded->body.test(frame);
            }
            if (m_frame.phase() == Phase::Assert) {
                return line.test(frame);
            }
            const Value verdict = line.evaluate(frame);
            applies = !verdict.isNull();
            return verdict != Value::boolean(false);
        });
        ++(holds ? check.answers : check.errors);
        const char outcome = holds ? static_cast<char>('0' + *holds) : 'e';
        m_steps.back().checks += applies ? outcome : '-';
        m_hasFailed |= m_job.isRehearsal && holds != true && !check.isGuess;
        return Value::boolean(true);
    }

    const Value& sut() override { return m_sut; }
    Value draw(const Draw& draw) override { return m_values.choose(draw); }
    void observe(std::string_view /*name*/, double /*number*/) override {}

    Reply perform(const Request& asked) override
    {
        if (asked.operation >= Operation::Environment) {
            return Value();
        }
        Request request = asked;
        request.nameId = lastingIdOf(request.name);
        countCall();
        Reply reply = m_context.driver->perform(request);
        countCall();
        m_wasEndless |= !reply && reply.error().cause == Fault::Cause::Misbehaved
            && reply.error().message.pattern.find("no end") != std::string::npos;
        return reply;
    }

    void countCall() const { m_context.link.shared().calls[0].fetch_add(1, std::memory_order_relaxed); }

    const WorkerContext& m_context;
    const Agent& m_agent;
    const protocol::Probe& m_job;
    Value m_sut;
    Random m_random{0};
    ValueSource m_values{m_random, m_agent.drawSites.size()};
    StepFrame m_frame;
    std::vector<Value> m_slots;
    std::unordered_map<const Line*, Check> m_checks;
    bool m_hasFailed = false;
    std::vector<protocol::ProbedStep> m_steps;
    bool m_wasEndless = false;
};

} // namespace

protocol::Done probeJob(const WorkerContext& context, const protocol::Probe& job)
{
    const auto agent = readAgent({.text = job.agentText}).result();
    if (!agent || context.driver == nullptr) {
        return {.divergence = agent ? message("there is no target to probe") : agent.error().message};
    }
    ProbeRunner runner(context, **agent, job);
    std::uint64_t first = 0;
    int endless = 0;
    const Stopwatch inAll;
    for (std::uint32_t index = 0; index < job.plans.size() && inAll.seconds() < job.secondsInAll;
         first += job.plans[index++].episodes) {
        const protocol::ProbePlan& plan = job.plans[index];
        const Stopwatch spent;
        for (std::uint64_t number = std::max(first, job.firstEpisode);
             number < first + plan.episodes && spent.seconds() < job.secondsPerPlan; ++number) {
            context.link.shared().episode.store(number, std::memory_order_relaxed);
            protocol::Probed probed = runner.runEpisode(index, number);
            const bool wasEndless = probed.wasEndless;
            context.link.send(std::move(probed));
            if (wasEndless && job.isRehearsal && ++endless == 2) {
                return {};
            }
            if (wasEndless) {
                break;
            }
        }
    }
    return {};
}

} // namespace covey
