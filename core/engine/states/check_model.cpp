// States are expanded in rounds. While threads expand a round's batches, nothing that they share changes; then one
// thread takes the batches into the store, in order. So there are no locks, and the states get the same numbers, and
// failures the same counterexamples, on any number of threads.
#include "core/engine/states/check_model.h"

#include "core/engine/states/state_space.h"

#include <sched.h>

#include <deque>
#include <thread>

namespace covey {
namespace {

using SteadyClock = std::chrono::steady_clock;

constexpr std::size_t batchesPerThread = 16;
constexpr std::size_t mostStatesPerBatch = 512;
/// Fewer are not worth starting threads for, unless each has many steps.
constexpr std::uint64_t leastSharedTransitions = 4096;
constexpr std::chrono::milliseconds progressInterval(100);

unsigned availableCores()
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

class BreadthFirst {
public:
    BreadthFirst(StateSpace& space, const CheckOptions& options, SteadyClock::time_point start)
        : m_space(space)
        , m_store(space.store)
        , m_options(options)
        , m_start(start)
        , m_threads(options.threads > 0 ? options.threads : availableCores())
        , m_batches(batchesPerThread * m_threads)
        , m_reached(space.agent().goals.size(), noState)
    {
        // An eighth of the memory is set aside for what the threads hold.
        const std::size_t share = options.scope.memoryBytes / 16;
        constexpr std::size_t megabyte = 1 << 20;
        const Expander::Limits limits{
            std::min(share / m_batches.size(), megabyte), std::min(share / m_threads, 16 * megabyte),
            [this](bool metWideDraw) { return interruption() != Bound::None || givesWay(metWideDraw); }};
        while (m_expanders.size() < m_threads) {
            m_expanders.emplace_back(space.agent(), space.layout, space.rules, m_store, limits);
        }
    }

    void run(ModelCheck& result)
    {
        try {
            search();
        } catch (const SearchInterrupted&) {
            const Bound bound = interruption();
            m_statistics.gaveWay = bound == Bound::None;
            m_statistics.hit(m_statistics.gaveWay ? Bound::Time : bound);
        } catch (const std::bad_alloc&) {
            m_statistics.hit(Bound::Memory);
        }
        // A state is checked when its turn comes, so a level that was cut short is not known to be sound.
        if (m_statistics.bound >= Bound::Memory && m_statistics.depth > 0) {
            --m_statistics.depth;
        }
        conclude(result);
    }

private:
    bool hasTaken(std::optional<double> seconds) const
    {
        return seconds && std::chrono::duration<double>(SteadyClock::now() - m_start).count() >= *seconds;
    }
    bool givesWay(bool metWideDraw) const
    {
        return metWideDraw && !endsAtFailure() && hasTaken(m_options.scope.patience);
    }
    bool hasMetWideDraw()
    {
        return std::ranges::any_of(m_expanders, [](Expander& each) { return each.draws().hasMetWideDraw(); });
    }

    Bound interruption() const
    {
        if (m_options.isStopped && m_options.isStopped()) {
            return Bound::Stopped;
        }
        return hasTaken(m_options.scope.seconds) ? Bound::Time : Bound::None;
    }

    void search()
    {
        m_expanders[0].start(m_batches[0]);
        takeIn(m_batches[0], m_store.width());
        m_starts = m_store.size();
        StateNumber next = 0;
        for (std::uint64_t level = 0; next < m_store.size() && !endsAtFailure(); ++level) {
            const StateNumber levelEnd = m_store.size();
            m_statistics.beginLevel(level, levelEnd - next);
            m_goesOn = level < m_options.scope.depth.value_or(UINT64_MAX);
            while (next < levelEnd && !hasShortestFailure()) {
                next = expandRound(next, levelEnd);
                reportProgress();
            }
        }
    }

    bool endsAtFailure() const { return !m_failures.empty() && !m_options.scope.keepGoing; }
    /// A step that fails is one longer than a state of the same level that fails, so the level must be searched on.
    bool hasShortestFailure() const
    {
        return endsAtFailure()
            && std::ranges::any_of(m_failures, [](const FailureMark& mark) { return !mark.command; });
    }

    /// Gives the first state that it did not get to.
    StateNumber expandRound(StateNumber next, StateNumber levelEnd)
    {
        const std::size_t waiting = levelEnd - next;
        const bool shares = m_threads > 1 && waiting > 1
            && waiting * (m_statistics.transitions / (next + 1) + 1) >= leastSharedTransitions;
        const std::size_t each = shares ? std::min(m_statesPerBatch, waiting / m_batches.size() + 1) : m_statesPerBatch;
        const std::size_t count = shares ? std::min(m_batches.size(), (waiting + each - 1) / each) : 1;
        for (std::size_t index = 0; index < count; ++index) {
            m_batches[index].restart(next + index * each, std::min<std::size_t>(next + (index + 1) * each, levelEnd));
        }
        const bool goesOn = m_goesOn && !endsAtFailure();
        if (shares) {
            expandOnThreads(count, goesOn);
        } else {
            m_expanders[0].expand(m_batches[0], m_starts, goesOn);
        }

        const std::size_t width = m_store.width();
        m_statesPerBatch = std::min(m_statesPerBatch + m_statesPerBatch / 4 + 1, mostStatesPerBatch);
        // After a batch that was cut short there is a gap, and the later ones have to be made again.
        for (std::size_t index = 0; index < count && m_batches[index].begin == next; ++index) {
            const Batch& batch = m_batches[index];
            takeIn(batch, width);
            next = batch.end;
            if (batch.end < std::min<std::size_t>(batch.begin + each, levelEnd)) {
                m_statesPerBatch = (batch.end - batch.begin + 1) / 2;
            }
        }
        return next;
    }

    void expandOnThreads(std::size_t count, bool goesOn)
    {
        std::atomic<std::size_t> taken = 0;
        std::vector<std::exception_ptr> errors(m_threads);
        const auto work = [&](unsigned thread) {
            try {
                for (std::size_t index = taken++; index < count; index = taken++) {
                    m_expanders[thread].expand(m_batches[index], m_starts, goesOn);
                }
            } catch (...) {
                errors[thread] = std::current_exception();
                taken = count;
            }
        };
        {
            std::vector<std::jthread> helpers(std::min<std::size_t>(m_threads, count) - 1);
            for (unsigned thread = 1; std::jthread & helper : helpers) {
                helper = std::jthread(work, thread++);
            }
            work(0);
        }
        if (const auto error = std::ranges::find_if(errors, [](const auto& each) { return each != nullptr; });
            error != errors.end()) {
            std::rethrow_exception(*error);
        }
    }

    void takeIn(const Batch& batch, std::size_t width)
    {
        m_statistics.transitions += batch.transitions;
        m_statistics.deadEnds += batch.deadEnds;
        m_firstDeadEnd = std::min(m_firstDeadEnd, batch.firstDeadEnd);
        if (batch.anyEnabled && !m_goesOn) {
            m_statistics.hit(Bound::Depth);
        }
        for (const auto& [goal, state] : batch.reached) {
            m_reached[goal] = std::min(m_reached[goal], state);
        }
        for (const FailureMark& mark : batch.failures) {
            addIfNew(m_failures, mark);
        }
        if (!endsAtFailure()) {
            storeSuccessors(batch, width);
        }
    }

    /// The batch's states are `width` words wide.
    void storeSuccessors(const Batch& batch, std::size_t width)
    {
        CellLayout& layout = m_space.layout;
        const std::size_t count = batch.successors.size();
        const auto requireRoom = [&](std::size_t moreBytes) {
            if (m_store.size() > m_options.mostStates || m_statistics.transitions > m_options.mostTransitions
                || m_store.bytes(count, layout.width()) + layout.bytes() + moreBytes
                    > m_options.scope.memoryBytes / 8 * 7) {
                throw std::bad_alloc();
            }
        };
        requireRoom(batch.newValues.size());
        m_newValues.clear();
        for (ByteReader in(batch.newValues.view()); !in.atEnd();) {
            const CellId cell = in.number();
            m_newValues.emplace_back(cell, layout.intern(cell, in.text()));
        }
        if (layout.width() > m_store.width()) {
            requireRoom(0);
            m_store.widen(layout.width());
        }
        const std::size_t wide = m_store.width();
        m_words.assign(count * wide, 0);
        m_hashes.resize(count);
        auto newValue = m_newValues.begin();
        for (std::size_t index = 0; index < count; ++index) {
            Word* state = &m_words[index * wide];
            for (std::size_t word = 0; word < width; ++word) {
                state[word] = batch.words[index * width + word];
            }
            for (std::uint32_t left = batch.successors[index].newCount; left > 0; --left, ++newValue) {
                layout.cells()[newValue->first].flip(state, newValue->second);
            }
            m_hashes[index] = m_store.hashOf(state);
        }
        constexpr std::size_t lookAhead = 16;
        for (std::size_t index = 0; index < count; ++index) {
            m_store.prefetchSlot(m_hashes[std::min(index + lookAhead, count - 1)]);
            m_store.insert(&m_words[index * wide], m_hashes[index], batch.successors[index].parent);
        }
    }

    void takeCount()
    {
        m_statistics.states = m_store.size();
        m_statistics.bytes = m_store.bytes(0, m_store.width()) + m_space.layout.bytes();
    }

    void reportProgress()
    {
        if (const SteadyClock::time_point now = SteadyClock::now(); now >= m_nextReport) {
            m_nextReport = now + progressInterval;
            if (interruption() != Bound::None || givesWay(hasMetWideDraw())) {
                throw SearchInterrupted();
            }
            if (takeCount(); m_options.onProgress) {
                m_options.onProgress(m_statistics);
            }
        }
    }

    void conclude(ModelCheck& result)
    {
        takeCount();
        m_statistics.everEnabled.resize(m_space.agent().commands.size());
        for (Expander& expander : m_expanders) {
            m_statistics.hit(expander.draws().hasSampled() ? Bound::Draws : Bound::None);
            for (CommandId command = 0; command < m_statistics.everEnabled.size(); ++command) {
                m_statistics.everEnabled[command]
                    = m_statistics.everEnabled[command] || expander.everEnabled()[command] != 0;
            }
        }
        m_statistics.metWideDraw = hasMetWideDraw();
        m_statistics.hit(endsAtFailure() ? Bound::Failure : Bound::None);
        const auto wayTo = [this](StateNumber state) {
            return state == noState ? std::nullopt : std::optional(m_space.wayTo(state));
        };
        std::ranges::transform(m_reached, std::back_inserter(m_statistics.witnesses), wayTo);
        m_statistics.wayToDeadEnd = wayTo(m_firstDeadEnd);
        result.statistics = std::move(m_statistics);
        std::ranges::transform(m_failures, std::back_inserter(result.counterexamples),
                               [this](const FailureMark& mark) { return m_space.wayTo(mark); });
        std::ranges::stable_sort(result.counterexamples, {}, [](const Trace& trace) { return trace.steps.size(); });
        result.counterexamples.resize(m_options.scope.keepGoing ? m_failures.size()
                                                                : std::min<std::size_t>(m_failures.size(), 1));
    }

    StateSpace& m_space;
    PackedStates& m_store;
    const CheckOptions& m_options;
    SteadyClock::time_point m_start;
    SteadyClock::time_point m_nextReport = m_start + progressInterval;
    unsigned m_threads;
    std::deque<Expander> m_expanders;
    std::vector<Batch> m_batches;
    std::size_t m_statesPerBatch = 1;
    std::size_t m_starts = 0;
    /// The present level is short of the depth limit.
    bool m_goesOn = true;

    SearchStatistics m_statistics;
    std::vector<FailureMark> m_failures;
    std::vector<StateNumber> m_reached;
    StateNumber m_firstDeadEnd = noState;

    std::vector<std::pair<CellId, std::uint32_t>> m_newValues;
    std::vector<Word> m_words;
    std::vector<std::uint64_t> m_hashes;
};

} // namespace

ModelCheck checkModel(const Agent& agent, const CheckOptions& options)
{
    const SteadyClock::time_point start = SteadyClock::now();
    for (std::vector<Shape> shapes = firstShapes(agent);;) {
        ModelCheck result{.space = std::make_shared<StateSpace>(agent, std::move(shapes), drawLimitOf(options.scope))};
        try {
            BreadthFirst(*result.space, options, start).run(result);
            return result;
        } catch (const ShapeChanged& changed) {
            shapes = std::move(result.space->layout).shapesWithout(changed.shape);
        }
    }
}

} // namespace covey
