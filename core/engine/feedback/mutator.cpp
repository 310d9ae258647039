#include "core/engine/feedback/mutator.h"

#include "core/base/text.h"
#include "core/model/value/instance_source.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace covey {
namespace {

/// From 1 to `most`, with every magnitude as likely.
std::uint64_t anyMagnitude(std::uint64_t most, Random& random)
{
    const std::uint64_t least = std::uint64_t{1} << random.below(std::bit_width(most));
    return least + random.below(std::min(least, most - least + 1));
}

std::int64_t nudgedInt(std::int64_t value, std::int64_t low, std::int64_t high, Random& random)
{
    const std::uint64_t below = static_cast<std::uint64_t>(value) - static_cast<std::uint64_t>(low);
    const std::uint64_t above = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(value);
    if (low == high) {
        return value;
    }
    const std::uint64_t distance = anyMagnitude(below + above, random);
    const bool rises = below == 0 || (above > 0 && random.chance(0.5));
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(value)
                                     + (rises ? std::min(distance, above) : 0 - std::min(distance, below)));
}

double nudgedDouble(double value, double low, double high, Random& random)
{
    constexpr double finestOctave = 20;
    const double octaves = finestOctave * random.unit() * random.unit();
    return std::clamp(value + (high / 2 - low / 2) * (2 * random.unit() - 1) * std::exp2(-octaves), low, high);
}

/// Flips a bit or replaces a byte, which is how flags and packed fields differ.
std::int64_t withBitsChanged(std::int64_t value, std::int64_t low, std::int64_t high, Random& random)
{
    const auto widest = static_cast<std::uint64_t>(std::max({high, ~low, std::int64_t{1}}));
    const std::uint64_t place = random.below(std::bit_width(widest));
    const std::uint64_t mask = random.chance(0.3) ? std::uint64_t{1} << place : random.below(256) << place / 8 * 8;
    const auto changed = static_cast<std::int64_t>(static_cast<std::uint64_t>(value) ^ mask);
    return changed >= low && changed <= high ? changed : random.between(low, high);
}

char32_t anyCharacter(const Gene& gene, Random& random)
{
    if (!gene.alphabet.isNull()) {
        const std::u32string alphabet = toCodePoints(gene.alphabet.asText());
        return alphabet[random.below(alphabet.size())];
    }
    return gene.draw.kind == DrawKind::Bytes ? random.between(0, UINT8_MAX) : random.between(U' ', U'~');
}

/// Adds, removes or replaces a character.
Value editedText(const Gene& gene, Random& random)
{
    const std::string_view text = gene.value.asText();
    const bool isBytes = gene.draw.kind == DrawKind::Bytes;
    std::u32string points = isBytes ? std::u32string(text.begin(), text.end()) : toCodePoints(text);
    if (points.empty() || random.chance(0.3)) {
        const std::size_t at = random.chance(0.5) ? points.size() : random.below(points.size() + 1);
        points.insert(at, 1, anyCharacter(gene, random));
    } else if (random.chance(0.2)) {
        points.erase(random.below(points.size()), 1);
    } else {
        const std::size_t at = random.below(points.size());
        points[at] = anyCharacter(gene, random);
    }
    return isBytes ? Value::bytes(std::string(points.begin(), points.end())) : Value::string(toUtf8(points));
}

void nudge(Gene& gene, Random& random)
{
    const Draw& draw = gene.draw;
    switch (draw.kind) {
    case DrawKind::Bool: gene.value = Value::boolean(!gene.value.asBool()); break;
    case DrawKind::Double:
        gene.value = Value::real(nudgedDouble(gene.value.asDouble(), draw.lowReal, draw.highReal, random));
        break;
    case DrawKind::String:
    case DrawKind::Bytes: gene.value = editedText(gene, random); break;
    case DrawKind::Instance: gene.value = draw.instances->vary(gene.value, random); break;
    default:
        gene.value = Value::integer(
            nudgedInt(std::clamp(gene.value.asInt(), draw.low, draw.high), draw.low, draw.high, random));
    }
}

/// Unlike mutateGenes(), it also leaps: a branch gives no hint of how near a number came.
void varyOneGene(std::vector<Gene>& genes, Random& random)
{
    if (genes.empty()) {
        return;
    }
    Gene& gene = genes[random.below(genes.size())];
    if (!gene.value.isText() && random.chance(0.3)) {
        // Null does not fit the draw, which is then made afresh.
        gene.value = Value();
    } else if (gene.draw.kind == DrawKind::Int && random.chance(0.6)) {
        gene.value = Value::integer(withBitsChanged(gene.value.asInt(), gene.draw.low, gene.draw.high, random));
    } else {
        nudge(gene, random);
    }
}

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

TestGenome Mutator::varyEnd(const TestGenome& test, std::size_t lastSteps) const
{
    constexpr std::size_t longestPrefix = 512;
    constexpr std::size_t mostVariations = 16;
    const std::size_t at = test.steps.size() - 1 - random.below(std::min(lastSteps, test.steps.size()));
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
