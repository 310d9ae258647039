#include "core/engine/feedback/gene_changes.h"

#include "core/base/text.h"
#include "core/model/value/instance_source.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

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

} // namespace

std::uint64_t anyMagnitude(std::uint64_t most, Random& random)
{
    const std::uint64_t least = std::uint64_t{1} << random.below(std::bit_width(most));
    return least + random.below(std::min(least, most - least + 1));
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

void varyOneGene(std::vector<Gene>& genes, Random& random)
{
    if (genes.empty()) {
        return;
    }
    Gene& gene = genes[random.below(genes.size())];
    if (gene.value.isNull()) {
        return;
    }
    if (!gene.value.isText() && random.chance(0.3)) {
        // Null does not fit the draw, which is then made afresh.
        gene.value = Value();
    } else if (gene.draw.kind == DrawKind::Int && random.chance(0.6)) {
        gene.value = Value::integer(withBitsChanged(gene.value.asInt(), gene.draw.low, gene.draw.high, random));
    } else {
        nudge(gene, random);
    }
}

} // namespace covey
