#include "core/engine/explore/test_genome.h"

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

/// Replaces, adds or removes a character.
Value editedText(const Gene& gene, Random& random)
{
    const std::string_view text = gene.value.asText();
    const bool isBytes = gene.draw.kind == DrawKind::Bytes;
    std::u32string points = isBytes ? std::u32string(text.begin(), text.end()) : toCodePoints(text);
    const std::u32string alphabet = gene.alphabet.isNull() ? U"" : toCodePoints(gene.alphabet.asText());
    const char32_t point = !alphabet.empty() ? alphabet[random.below(alphabet.size())]
        : isBytes                            ? random.between(0, UINT8_MAX)
                                             : random.between(U' ', U'~');
    const std::uint64_t roll = points.empty() ? 0 : random.below(4);
    points.replace(random.below(points.size() + (roll == 0 ? 1 : 0)), roll == 0 ? 0 : 1, roll == 1 ? 0 : 1, point);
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

TestGenome TestGenome::blank(std::size_t mostSteps, Random& random)
{
    constexpr std::size_t longestBlank = 100;
    return {.steps = std::vector<Step>(1 + random.below(std::min(mostSteps, longestBlank)))};
}

void TestGenome::mutate(std::size_t commands, std::size_t mostSteps, Random& random)
{
    std::vector<std::vector<Gene>*> drawing;
    std::size_t stepGenes = 0;
    for (Step& step : steps) {
        stepGenes += step.genes.size();
        if (!step.genes.empty()) {
            drawing.push_back(&step.genes);
        }
    }
    // By the roots of their sizes, so that a small part is not starved by a large one.
    const double ofEnvironment = std::sqrt(environment.size());
    const double ofValues = std::sqrt(stepGenes);
    const double roll = random.unit() * (ofEnvironment + ofValues + std::sqrt(steps.size()));
    if (roll < ofEnvironment) {
        mutateGenes(environment, random);
    } else if (roll < ofEnvironment + ofValues) {
        mutateGenes(*drawing[random.below(drawing.size())], random);
    } else if (!steps.empty()) {
        mutateSequence(steps, commands, random);
    }
    steps.resize(std::clamp<std::size_t>(steps.size(), 1, mostSteps));
}

void TestGenome::cross(const TestGenome& other, double share, Random& random)
{
    crossGenes(environment, other.environment, share, random);
    const double start = random.unit();
    const double length = std::lerp(static_cast<double>(steps.size()), static_cast<double>(other.steps.size()), share);
    steps.resize(std::max<std::size_t>(1, static_cast<std::size_t>(length + random.unit())));
    for (std::size_t index = 0; index < std::min(steps.size(), other.steps.size()); ++index) {
        Step& step = steps[index];
        if (step.command == anyCommand || std::fmod(start + static_cast<double>(index) / steps.size(), 1) < share) {
            step = other.steps[index];
        } else if (steps.size() == 1 && step.command == other.steps[index].command) {
            crossGenes(step.genes, other.steps[index].genes, share, random);
        }
    }
}

std::uint64_t TestGenome::fingerprint() const
{
    std::uint64_t hash = 0;
    const auto add = [&](const Gene& gene) { hash = mix(hash + 1) + gene.value.hash(); };
    std::ranges::for_each(environment, add);
    for (const Step& step : steps) {
        hash = mix(hash + 1) + step.command;
        std::ranges::for_each(step.genes, add);
    }
    return hash;
}

} // namespace covey
