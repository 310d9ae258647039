#include "core/features/draft/learn/prober.h"

#include "core/model/agent/read_agent.h"
#include "core/model/value/json_values.h"
#include "core/model/value/value_text.h"

namespace covey {
namespace {

/// A longer call blocks.
constexpr double probeTimeoutSeconds = 0.5;
/// A target that has stalled so often will do so again, and is waited for only briefly.
constexpr std::size_t stallsToTire = 2;
constexpr double tiredTimeoutSeconds = 0.08;
constexpr double secondsPerScript = 0.25;
constexpr double secondsPerPlan = 0.5;

/// Empties the commands that do not compile, as one may that holds the target's own names and literals.
/// Gives whether there was one.
bool emptyBrokenCommands(std::string& text)
{
    const Result<Json> json = parseJson(text);
    if (!json) {
        return false;
    }
    const std::vector<Problem> problems = readAgent({.text = text}).problems;
    Value agent = fromJson(*json);
    List& commands = agent.editMap().find(Value::string("commands"))->editList();
    bool hasEmptied = false;
    for (std::size_t index = 0; index < commands.size(); ++index) {
        const Span place = json->find("commands")->children[index].span;
        if (std::ranges::any_of(problems, [&](const Problem& problem) {
                return problem.severity == Severity::Error && problem.span.offset >= place.offset
                    && problem.span.offset < place.end();
            })) {
            commands[index]
                = Value::record({{"name", fieldOf(commands[index], "name")}, {"condition", Value::string("false")}});
            hasEmptied = true;
        }
    }
    text = toJson(agent);
    return hasEmptied;
}

} // namespace

const Value& fieldOf(const Value& map, std::string_view name)
{
    static const Value none;
    const Value* found = map.is(Kind::Map) ? map.asMap().find(name) : nullptr;
    return found != nullptr ? *found : none;
}

std::string typeOfError(std::string_view error)
{
    return std::string(error.substr(0, error.find(": ")));
}

const Value& Sample::operator[](std::string_view name) const
{
    return fieldOf(values, name);
}

const Value& Sample::result() const
{
    return fieldOf((*this)["r"], "value");
}

std::string Sample::thrown() const
{
    const Value& type = fieldOf((*this)["r"], "error");
    const Value& text = fieldOf((*this)["r"], "message");
    return type.isText() && text.isText() ? std::string(type.asText()).append(": ").append(text.asText()) : "";
}

class Prober::Job final : public WorkerJob {
public:
    Job(Prober& prober, protocol::Probe request)
        : m_prober(prober)
        , m_request(std::move(request))
    {
    }

    std::vector<ProbedEpisode> run() &&
    {

        while (!m_isDone && !m_prober.m_problem) {
            const bool isTired = m_prober.m_stalls >= stallsToTire;
            m_prober.m_pool.run(*this,
                                {.isReused = true, .timeout = isTired ? tiredTimeoutSeconds : probeTimeoutSeconds});
        }
        return std::move(m_episodes);
    }

private:
    void onReady(WorkerProcess& worker) override { worker.send(m_request); }

    bool onCompiling() override { return !noticesCancel(); }

    double onTick(WorkerProcess& worker) override
    {
        if (noticesCancel()) {
            worker.abandon();
        }
        return Process::forever;
    }

    bool noticesCancel()
    {
        if (m_prober.m_problem || m_prober.m_onSteps(m_prober.m_steps)) {
            return false;
        }
        m_prober.m_problem = Problem{message("cancelled")};
        return true;
    }

    void onMessage(protocol::FromWorker& message, WorkerProcess& /*worker*/) override
    {
        if (auto* probed = std::get_if<protocol::Probed>(&message)) {
            m_prober.m_steps += probed->steps.size() - std::min<std::size_t>(1, probed->steps.size());
            m_prober.m_stalls += probed->wasEndless ? 1 : 0;
            m_episodes.push_back({std::move(*probed)});
        } else if (const auto* done = std::get_if<protocol::Done>(&message)) {
            m_isDone = !done->divergence || !emptyBrokenCommands(m_request.agentText);
        }
    }

    void onDeath(const Death& death, WorkerProcess& worker) override
    {
        m_prober.m_stalls += death.failure.kind == FailureKind::Hang ? 1 : 0;
        const std::uint64_t episode = std::max<std::uint64_t>(worker.shared().episode, m_request.firstEpisode);
        std::uint32_t plan = 0;
        m_request.firstEpisode = m_request.plans[0].episodes;
        while (m_request.firstEpisode <= episode && plan + 1 < m_request.plans.size()) {
            m_request.firstEpisode += m_request.plans[++plan].episodes;
        }
        protocol::ProbedStep last;
        if (const std::uint64_t step = worker.shared().steps; step > 0) {
            last.command = step - 1;
        }
        m_episodes.push_back({{episode, plan, {last}}, true});
        m_isDone = plan + 1 == m_request.plans.size() || (m_request.isRehearsal && ++m_deaths == 2);
    }

    void onProblem(const Problem& problem) override { m_prober.m_problem = Problem{problem.message}; }

    Prober& m_prober;
    protocol::Probe m_request;
    std::vector<ProbedEpisode> m_episodes;
    int m_deaths = 0;
    bool m_isDone = m_request.plans.empty();
};

Prober::Prober(const Agent& emptyAgent, std::function<bool(std::uint64_t)> onSteps)
    : m_pool(emptyAgent, m_control)
    , m_onSteps(std::move(onSteps))
{
}

std::string Prober::textOf(Value agent) const
{
    Value definitions = Value::map();
    for (const auto& [head, body] : m_definitions) {
        setJsonField(definitions, head, jsonText(body));
    }
    setJsonField(agent, "covey", Value::integer(agentFormatVersion));
    setJsonField(agent, "name", Value::string("probe"));
    setJsonField(agent, "target", Value::record({{"driver", jsonText(m_pool.agent().target.driver)}}));
    setJsonField(agent, "definitions", definitions);
    return toJson(agent);
}

std::vector<Samples> Prober::sample(const std::vector<ProbeScript>& scripts, std::uint32_t times)
{
    std::vector<Samples> samples(scripts.size());
    for (std::size_t first = 0; first < scripts.size(); first += commandLimit) {
        Value commands = Value::list();
        std::vector<protocol::ProbePlan> plans;
        for (CommandId index = 0; index < std::min(commandLimit, scripts.size() - first); ++index) {
            commands.editList().append(Value::record({{"name", Value::string(std::to_string(index))},
                                                      {"act", jsonList(scripts[first + index].lines, jsonText)},
                                                      {"assert", jsonList(scripts[first + index].tests, jsonText)}}));
            plans.push_back({{index}, times * scripts[first + index].share, 1});
        }
        protocol::Probe request{.agentText = textOf(Value::record({{"commands", commands}})),
                                .plans = std::move(plans),
                                .seed = ++m_seed,
                                .secondsPerPlan = secondsPerScript};
        for (ProbedEpisode& episode : Job(*this, std::move(request)).run()) {
            Samples& ofScript = samples[first + episode.plan];
            ofScript.hasDied |= episode.hasDied || episode.wasEndless;
            ofScript.seconds += episode.seconds;
            if (episode.steps.size() > 1 && episode.steps[1].error != ": what the agent requires does not hold") {
                protocol::ProbedStep& step = episode.steps[1];
                ofScript.push_back({std::move(step.values), std::move(step.checks), std::move(step.error)});
            }
        }
    }
    return samples;
}

std::vector<ProbedEpisode> Prober::explore(Value agent, std::vector<protocol::ProbePlan> plans, bool isRehearsal,
                                           double seconds)
{
    return Job(*this,
               {.agentText = textOf(std::move(agent)),
                .plans = std::move(plans),
                .seed = ++m_seed,
                .isRehearsal = isRehearsal,
                .secondsPerPlan = std::min(secondsPerPlan, seconds / 4),
                .secondsInAll = seconds})
        .run();
}

} // namespace covey
