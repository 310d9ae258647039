#include "core/engine/feedback/mutator.h"

#include "core/engine/feedback/gene_changes.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace covey {
namespace {

/// By site, in order. The n-th genes of the sites in a list's item are that list's n-th item.
std::map<std::uint32_t, std::vector<std::size_t>> genesBySite(const std::vector<Gene>& genes)
{
    std::map<std::uint32_t, std::vector<std::size_t>> places;
    for (std::size_t index = 0; index < genes.size(); ++index) {
        places[genes[index].draw.site].push_back(index);
    }
    return places;
}

/// Gives an item of a list the values of another, so that things can come to cluster.
void copyItem(std::vector<Gene>& genes, std::size_t chosen, Random& random)
{
    const auto places = genesBySite(genes);
    const std::vector<std::size_t>& own = places.at(genes[chosen].draw.site);
    const std::size_t to = std::ranges::find(own, chosen) - own.begin();
    const std::size_t from = random.below(own.size());
    for (const auto& [site, others] : places) {
        const bool isInterleaved
            = others.size() == own.size() && others.front() < own.back() && own.front() < others.back();
        if (isInterleaved) {
            genes[others[to]].value = genes[others[from]].value;
        }
    }
}

void mutateGenes(std::vector<Gene>& genes, Random& random)
{
    std::size_t chosen = random.below(genes.size());
    if (random.chance(0.25)) {
        copyItem(genes, chosen, random);
    }
    // Neighbours often belong together, as coordinates do.
    do {
        nudge(genes[chosen], random);
    } while (++chosen < genes.size() && random.chance(0.3));
}

/// Moves a number part of the way. Anything else is taken whole, or not at all.
void blend(Gene& gene, const Gene& other, double share, Random& random)
{
    if (gene.draw.kind == DrawKind::Double && random.chance(0.5)) {
        gene.value = Value::real(std::lerp(gene.value.asDouble(), other.value.asDouble(), share));
    } else if (const double gap = gene.draw.kind == DrawKind::Int ? other.value.toDouble() - gene.value.toDouble() : 0;
               std::abs(gap) > 1 && std::abs(gap) < 0x1p52 && random.chance(0.5)) {
        gene.value = Value::integer(gene.value.asInt() + std::llround(gap * share));
    } else if (random.chance(share)) {
        gene.value = other.value;
    }
}

/// A stretch of each list comes from the other, with its items whole.
void crossGenes(std::vector<Gene>& genes, const std::vector<Gene>& others, double share, Random& random)
{
    const double start = random.unit();
    auto theirs = genesBySite(others);
    for (const auto& [site, own] : genesBySite(genes)) {
        const std::vector<std::size_t>& their = theirs[site];
        for (std::size_t index = 0; index < their.size(); ++index) {
            if (index >= own.size()) {
                genes.push_back(others[their[index]]);
            } else if (own.size() == 1) {
                blend(genes[own[0]], others[their[0]], share, random);
            } else if (std::fmod(start + static_cast<double>(index) / own.size(), 1) < share) {
                genes[own[index]] = others[their[index]];
            }
        }
    }
}

void mutateSequence(std::vector<TestGenome::Step>& steps, std::size_t commands, Random& random)
{
    const auto at = steps.begin() + static_cast<std::ptrdiff_t>(random.below(steps.size()));
    const auto end = at + static_cast<std::ptrdiff_t>(random.chance(0.5) ? 1 : anyMagnitude(steps.end() - at, random));
    const TestGenome::Step other = random.chance(0.5)
        ? steps[random.below(steps.size())]
        : TestGenome::Step{static_cast<CommandId>(random.below(commands))};
    switch (random.below(7)) {
    case 0: steps.erase(at, end); break;
    case 1: std::fill(at, end, other); break;
    case 2: steps.insert(at, end - at, other); break;
    case 3:
        steps.insert(steps.end(), anyMagnitude(steps.size() + 3, random),
                     random.chance(0.5) ? other : TestGenome::Step());
        break;
    case 4: std::iter_swap(at, steps.begin() + static_cast<std::ptrdiff_t>(random.below(steps.size()))); break;
    case 5:
        std::erase_if(steps, [unwanted = at->command](const auto& step) { return step.command == unwanted; });
        break;
    default: {
        const std::vector stretch(at, end);
        steps.insert(end, stretch.begin(), stretch.end());
    }
    }
}

} // namespace

TestGenome Mutator::blank() const
{
    constexpr std::size_t longestBlank = 100;
    return {.steps = std::vector<TestGenome::Step>(1 + random.below(std::min(mostSteps, longestBlank)))};
}

void Mutator::mutate(TestGenome& test) const
{
    std::vector<std::vector<Gene>*> drawing;
    std::size_t stepGenes = 0;
    for (TestGenome::Step& step : test.steps) {
        stepGenes += step.genes.size();
        if (!step.genes.empty()) {
            drawing.push_back(&step.genes);
        }
    }
    // By the roots of their sizes, so that a small part is not starved by a large one.
    const double ofReset = std::sqrt(test.reset.size());
    const double ofValues = std::sqrt(stepGenes);
    const double roll = random.unit() * (ofReset + ofValues + std::sqrt(test.steps.size()));
    if (roll < ofReset) {
        mutateGenes(test.reset, random);
    } else if (roll < ofReset + ofValues) {
        mutateGenes(*drawing[random.below(drawing.size())], random);
    } else if (!test.steps.empty()) {
        mutateSequence(test.steps, commands, random);
    }
    test.steps.resize(std::clamp<std::size_t>(test.steps.size(), 1, mostSteps));
}

TestGenome Mutator::varyEnd(const Prefix& parent, std::size_t lastSteps) const
{
    const TestGenome& test = *parent.test;
    constexpr std::size_t longestPrefix = 512;
    constexpr std::size_t mostVariations = 16;
    const std::size_t at = parent.steps - 1 - random.below(std::min(lastSteps, parent.steps));
    // Most of the steps before a find have nothing to do with it, so mostly only the last few are repeated.
    const std::size_t wanted = random.chance(0.25) ? longestPrefix : (1U << random.below(5)) - 1;
    const auto focus = test.steps.begin() + static_cast<std::ptrdiff_t>(at);
    TestGenome child{test.reset, {focus - static_cast<std::ptrdiff_t>(std::min({wanted, at, mostSteps - 1})), focus}};
    if (random.chance(0.25)) {
        varyOneGene(child.reset, random);
    }
    // The next find may need this step as it was, and then another.
    const bool goesFurther = focus->genes.empty() || random.chance(0.4);
    if (goesFurther) {
        child.steps.push_back(*focus);
    }
    for (std::size_t left = 1 + random.below(mostVariations); left > 0 && child.steps.size() < mostSteps; --left) {
        if (goesFurther && random.chance(0.5)) {
            child.steps.emplace_back();
        } else {
            varyOneGene(child.steps.emplace_back(*focus).genes, random);
        }
    }
    return child;
}

void Mutator::cross(TestGenome& test, const TestGenome& other, double share) const
{
    crossGenes(test.reset, other.reset, share, random);
    std::vector<TestGenome::Step>& steps = test.steps;
    const double start = random.unit();
    const double length = std::lerp(static_cast<double>(steps.size()), static_cast<double>(other.steps.size()), share);
    steps.resize(std::clamp<std::size_t>(static_cast<std::size_t>(length + random.unit()), 1, mostSteps));
    for (std::size_t index = 0; index < std::min(steps.size(), other.steps.size()); ++index) {
        TestGenome::Step& step = steps[index];
        if (step.command == TestGenome::anyCommand
            || std::fmod(start + static_cast<double>(index) / steps.size(), 1) < share) {
            step = other.steps[index];
        } else if (steps.size() == 1 && step.command == other.steps[index].command) {
            crossGenes(step.genes, other.steps[index].genes, share, random);
        }
    }
}

} // namespace covey
