#include "core/engine/explore/mutation.h"

namespace covey {

void Mutation::beginEpisode()
{
    Mutant mutant;
    m_tried.reset();
    if (std::optional<OperandSolver::Solution> solution = std::exchange(m_solution, std::nullopt)) {
        m_tried = std::move(solution->gene);
        mutant.rest = std::move(solution->test);
        m_firstWatched = mutant.rest.steps.size();
        mutant.rest.steps.resize(mutant.rest.steps.size() + random().below(4));
    } else {
        mutant = context().corpus.next(mutator(random()), random());
        m_firstWatched = mutant.start.steps;
    }
    if (m_solver != nullptr) {
        // Putting hooks into a running program takes a moment, which a very short run is spared.
        constexpr std::uint64_t stepsBeforeSwitching = 1000;
        context().wantsProbes = coverage().counts().steps >= stepsBeforeSwitching;
        m_firstWatched = random().chance(0.5) ? m_firstWatched : SIZE_MAX;
        m_solver->advance(context().recorder, m_firstWatched == 0);
    }
    m_findsAtEnd = context().corpus.finds();
    play(std::move(mutant));
}

void Mutation::afterSteps(std::size_t steps)
{
    // This is the one time that going on from a find does not cost the way there.
    if (stepsLeft() == 0 && steps < longestTest
        && std::exchange(m_findsAtEnd, context().corpus.finds()) < context().corpus.finds()) {
        goOn(1);
    }
    // Matching costs more than a step, and the later steps of a long tail are like the earlier.
    constexpr std::size_t mostWatched = 24;
    if (m_solver != nullptr && steps + 1 >= m_firstWatched) {
        m_solver->advance(context().recorder, steps + 1 - m_firstWatched < mostWatched);
    }
}

void Mutation::endEpisode(std::uint64_t effort)
{
    Corpus& corpus = context().corpus;
    corpus.noteEpisode(context().recorder);
    corpus.charge(effort);
    if (m_tried && corpus.hasEpisodeFound()) {
        context().values.suggest(m_tried->draw, m_tried->value);
    }
    m_solution = m_solver != nullptr ? m_solver->take(context().recorder) : std::nullopt;
}

void Mutation::loseTrack()
{
    GenomePlayer::loseTrack();
    if (m_solver != nullptr) {
        m_solver->take(context().recorder);
    }
}

Message Mutation::aim() const
{
    return m_tried ? message("Drawing a value that the target compared with") : context().corpus.aim();
}

} // namespace covey
