#pragma once

#include "core/base/random.h"
#include "core/engine/feedback/test_recorder.h"
#include "core/model/step/code_probes.h"
#include "core/model/step/secrets.h"

#include <unordered_map>

namespace covey {

/// Finds the draw that an operand of one of the target's comparisons came from, and the value that would make the
/// operands equal. Of all such guesses in an episode it keeps one, by chance and by how telling the match is.
class OperandSolver {
public:
    struct Solution {
        /// Up to the step that made the comparison, with the new value in its place.
        TestGenome test;
        Gene gene;
    };

    /// A comparison whose operands it has not been able to make equal.
    struct Obstacle {
        std::uintptr_t place = 0;
        std::string seen;
        std::string wanted;
        std::uint64_t tries = 0;
    };

    /// What the target compares with may be one of the `secrets`, and those never go into a draw.
    OperandSolver(CodeProbes& probes, Random& random, const Secrets& secrets, std::string agentFolder)
        : m_probes(probes)
        , m_random(random)
        , m_secrets(secrets)
        , m_agentFolder(std::move(agentFolder))
    {
    }

    /// Looks at the comparisons of the last reset or step, if they were watched.
    void advance(const TestRecorder& recorder, bool watchesNext);
    /// At the end of the episode.
    std::optional<Solution> take(const TestRecorder& recorder);
    /// The one that has taken the most guesses.
    std::optional<Obstacle> obstacle() const;

private:
    struct Guess {
        std::size_t steps = 0;
        std::size_t gene = 0;
        std::uint16_t site = 0;
        Value value;
        /// The operands.
        std::array<Value, 2> compared;
    };
    /// Two numbers of `bytes`: the one that may come of a draw, and the other.
    struct Operands {
        std::uint64_t seen = 0;
        std::uint64_t wanted = 0;
        std::uint8_t bytes = 0;
        bool isRight = false;

        std::uint64_t mask() const { return UINT64_MAX >> (64 - 8 * bytes); }
    };
    /// A drawn int, and the operand that came with it.
    struct Sighting {
        std::uint64_t drawn = 0;
        std::uint64_t seen = 0;
    };

    template <typename Match> void forSuspects(const TestRecorder& recorder, std::uint16_t site, const Match& match);
    template <typename Make> void offer(double weight, const Make& make);
    std::array<Value, 2> presentOperands() const;
    void matchNumbers(const Operands& operands);
    void matchInt(const Operands& operands);
    void guessLinear(const Operands& operands);
    void matchReal(double seen, double wanted);
    void matchInText(const Operands& operands);
    void matchText(std::string_view seen, std::string_view wanted, double weight);

    CodeProbes& m_probes;
    Random& m_random;
    const Secrets& m_secrets;
    std::string m_agentFolder;
    std::optional<Guess> m_chosen;
    double m_weights = 0;
    /// By site: how many guesses have been played.
    std::vector<std::uint32_t> m_tries = std::vector<std::uint32_t>(CodeProbes::siteSlots);
    /// By site: the operands at its last guess.
    std::unordered_map<std::uint16_t, std::array<Value, 2>> m_compared;
    /// By the sites of a comparison and a draw.
    std::unordered_map<std::uint64_t, Sighting> m_sightings;

    // What is being matched.
    Guess m_place;
    const CodeProbes::Comparison* m_numbers = nullptr;
    const CodeProbes::TextComparison* m_texts = nullptr;
    const Gene* m_gene = nullptr;
    double m_placeWeight = 0;
};

} // namespace covey
