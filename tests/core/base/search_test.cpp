#include "core/base/search/pareto.h"
#include "tests/support/support.h"

#include <algorithm>
#include <bit>

namespace covey::test {
namespace {

/// A genome is 64 bits. With one objective all should be set; a second wants the low half clear.
struct Bits final : Landscape {
    static std::uint64_t of(const Genome& genome) { return std::any_cast<std::uint64_t>(genome); }

    Genome create(Random& random) override { return random.bits(); }
    Genome mutate(const Genome& genome, Random& random) override
    {
        return of(genome) ^ std::uint64_t{1} << random.below(64);
    }
    Genome cross(const Genome& genome, const Genome& other, double share, Random& random) override
    {
        std::uint64_t taken = 0;
        for (int bit = 0; bit < 64; ++bit) {
            taken = taken << 1 | (random.chance(share) ? 1 : 0);
        }
        return (of(genome) & ~taken) | (of(other) & taken);
    }
    std::optional<Costs> evaluate(Genome& genome) override
    {
        ++evaluated;
        Costs costs{static_cast<double>(std::popcount(~of(genome))),
                    static_cast<double>(std::popcount(of(genome) << 56))};
        costs.resize(objectives);
        addToFront(front, {genome, costs}, 100);
        return costs;
    }
    std::uint64_t fingerprint(const Genome& genome) override { return of(genome); }

    std::size_t objectives = 1;
    std::uint64_t evaluated = 0;
    std::vector<Candidate> front;
};

} // namespace

TEST_CASE("every method but random search finds the one best of 2^64 genomes, and a seed repeats it")
{
    const auto method = static_cast<SearchMethod>(GENERATE(range(0, 8)));
    CAPTURE(searchMethodName(method));
    Bits bits;
    const SearchOptions options{.method = method, .seed = 5, .evaluations = 8000, .goodEnough = 0};
    const SearchResult result = search(bits, options);
    CHECK(result.reachedGoal == (method != SearchMethod::Random));
    CHECK(result.evaluations == bits.evaluated);
    CHECK(search(bits, options).best->evaluation == result.best->evaluation);
    CHECK(findSearchMethod(searchMethodName(method)) == method);
}

TEST_CASE("a search keeps to its budget, and ends at once when it is cancelled")
{
    const auto method = static_cast<SearchMethod>(GENERATE(range(0, 8)));
    Bits bits;
    CHECK(search(bits, {.method = method, .evaluations = 7}).evaluations == 7);
    CHECK(search(bits, {.method = method, .cancelled = [&] { return bits.evaluated == 50; }}).evaluations == 43);
    CHECK(bits.evaluated == 50);
}

TEST_CASE("NSGA-II finds the whole front of two objectives that conflict")
{
    Bits bits;
    bits.objectives = 2;
    search(bits, {.method = SearchMethod::Nsga2, .evaluations = 12'000});
    std::ranges::sort(bits.front, {}, &Candidate::costs);
    REQUIRE(bits.front.size() == 9);
    for (std::size_t place = 0; place < bits.front.size(); ++place) {
        CHECK(bits.front[place].costs == Costs{static_cast<double>(place), static_cast<double>(8 - place)});
    }
}

} // namespace covey::test
