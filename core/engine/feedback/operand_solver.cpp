#include "core/engine/feedback/operand_solver.h"

#include "core/base/text.h"
#include "core/engine/feedback/real_places.h"
#include "core/model/step/trace_chooser.h"
#include "core/model/value/value_text.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

/// Of one step. Past these, comparisons and draws are sampled.
constexpr double mostComparisons = 32;
constexpr std::size_t mostSuspects = 8;

/// Small numbers are often equal by chance.
double weightOfMatch(std::uint64_t number)
{
    if (number < 2) {
        return 2;
    }
    return number < 256 ? 8 : 64;
}

/// The lowest first.
std::string bytesOf(std::uint64_t number, std::size_t count)
{
    std::string bytes(count, '\0');
    for (std::size_t index = 0; index < count; ++index) {
        bytes[index] = static_cast<char>(number >> 8 * index);
    }
    return bytes;
}

std::uint64_t withBytesReversed(std::uint64_t number, std::size_t count)
{
    return __builtin_bswap64(number) >> (64 - 8 * count);
}

/// The bits under the mask, read as unsigned or else as signed, whichever the draw allows.
Value intFor(const Draw& draw, std::uint64_t bits, std::uint64_t mask)
{
    const auto number = static_cast<std::int64_t>(bits & mask);
    return Value::integer(number >= draw.low && number <= draw.high ? number : static_cast<std::int64_t>(bits | ~mask));
}

/// Of an odd number, modulo 2 to the 64, by Newton's method.
std::uint64_t inverseOf(std::uint64_t odd)
{
    std::uint64_t inverse = odd;
    for (int round = 0; round < 5; ++round) {
        inverse *= 2 - odd * inverse;
    }
    return inverse;
}

Value textFor(const Gene& gene, const std::string& text)
{
    if (gene.draw.kind == DrawKind::Bytes) {
        return Value::bytes(text);
    }
    return text.find('\0') == std::string::npos && toValidUtf8(text) == text ? Value::string(text) : Value();
}

bool isAllowed(const Gene& gene, const Value& value)
{
    Draw draw = gene.draw;
    draw.options = gene.alphabet.isNull() ? nullptr : &gene.alphabet;
    return value != gene.value && fitChoice(draw, {draw.kind, value}) == value;
}

} // namespace

/// A comparison that has been passed before is matched with the step's own draws alone.
template <typename Match>
void OperandSolver::forSuspects(const TestRecorder& recorder, std::uint16_t site, const Match& match)
{
    const bool isOpen = !m_probes.isPassed(site);
    const auto among = [&](std::size_t first, std::size_t count, double weight) {
        for (std::size_t index = 0; index < std::min(count, mostSuspects); ++index) {
            m_place = {recorder.steps(), first + (count > mostSuspects ? m_random.below(count) : index), site};
            m_gene = &recorder.genes()[m_place.gene];
            m_placeWeight = weight / (1 + m_tries[site]);
            match();
        }
    };
    const std::size_t own = recorder.firstOfLastStep();
    among(own, recorder.genes().size() - own, isOpen ? 16 : 1);
    if (isOpen) {
        const std::size_t recent = std::min(own, mostSuspects);
        among(own - recent, recent, 8);
        among(0, own - recent, 8);
    }
}

template <typename Make> void OperandSolver::offer(double weight, const Make& make)
{
    weight *= m_placeWeight;
    if (m_random.unit() * (m_weights + weight) < weight) {
        const Value value = make();
        if (!isAllowed(*m_gene, value) || (!m_secrets.empty() && m_secrets.hide(value) != value)) {
            return;
        }
        m_chosen = m_place;
        m_chosen->value = value;
        m_chosen->compared = presentOperands();
    }
    m_weights += weight;
}

void OperandSolver::advance(const TestRecorder& recorder, bool watchesNext)
{
    const double share = mostComparisons / static_cast<double>(m_probes.comparisons.size() + 1);
    for (const CodeProbes::Comparison& one : m_probes.comparisons) {
        if (m_random.chance(m_probes.isPassed(one.site) ? share / 2 : 2 * share)) {
            m_numbers = &one;
            m_texts = nullptr;
            forSuspects(recorder, one.site, [&] {
                matchNumbers({one.left, one.right, one.bytes});
                if (!one.isRightConstant) {
                    matchNumbers({one.right, one.left, one.bytes, true});
                }
            });
        }
    }
    for (const CodeProbes::TextComparison& one : m_probes.textComparisons) {
        const std::string_view left(one.texts[0].data(), one.sizes[0]);
        const std::string_view right(one.texts[1].data(), one.sizes[1]);
        // Part of a secret would not be known for one, so none of it may be taken.
        if (m_secrets.empty()) {
            m_texts = &one;
            forSuspects(recorder, one.site, [&] {
                matchText(left, right, 64);
                matchText(right, left, 64);
            });
        }
    }
    m_probes.comparisons.count = m_probes.textComparisons.count = 0;
    m_probes.isLogging = watchesNext;
}

std::optional<OperandSolver::Solution> OperandSolver::take(const TestRecorder& recorder)
{
    advance(recorder, false);
    m_weights = 0;
    const std::optional<Guess> guess = std::exchange(m_chosen, std::nullopt);
    if (!guess || guess->steps > recorder.steps() || guess->gene >= recorder.genes().size()
        || namesRealPlace(guess->value, m_agentFolder)) {
        return std::nullopt;
    }
    ++m_tries[guess->site];
    m_compared[guess->site] = guess->compared;
    Solution solution{recorder.test(guess->steps)};
    std::vector<Gene>* genes = &solution.test.reset;
    std::size_t index = guess->gene;
    for (std::size_t step = 0; index >= genes->size() && step < guess->steps; ++step) {
        index -= std::exchange(genes, &solution.test.steps[step].genes)->size();
    }
    if (index >= genes->size()) {
        return std::nullopt;
    }
    (*genes)[index].value = guess->value;
    solution.gene = (*genes)[index];
    return solution;
}

std::array<Value, 2> OperandSolver::presentOperands() const
{
    const auto side = [this](std::size_t index) {
        if (m_texts != nullptr) {
            return Value::string(toValidUtf8({m_texts->texts[index].data(), m_texts->sizes[index]}));
        }
        const std::uint64_t bits = index == 0 ? m_numbers->left : m_numbers->right;
        return m_numbers->bytes == 0 ? Value::real(std::bit_cast<double>(bits))
                                     : Value::integer(static_cast<std::int64_t>(bits));
    };
    return {side(0), side(1)};
}

std::optional<OperandSolver::Obstacle> OperandSolver::obstacle() const
{
    // A few guesses go astray at any comparison.
    constexpr std::uint64_t fewestTries = 16;
    constexpr std::size_t longestShown = 40;
    std::optional<Obstacle> worst;
    for (const auto& [site, operands] : m_compared) {
        if (!m_probes.isPassed(site) && m_tries[site] >= (worst ? worst->tries + 1 : fewestTries)) {
            worst = {m_probes.places[site], toDisplay(m_secrets.hide(operands[0]), longestShown),
                     toDisplay(m_secrets.hide(operands[1]), longestShown), m_tries[site]};
        }
    }
    return worst;
}

void OperandSolver::matchNumbers(const Operands& operands)
{
    const DrawKind kind = m_gene->draw.kind;
    if (operands.bytes == 0) {
        matchReal(std::bit_cast<double>(operands.seen), std::bit_cast<double>(operands.wanted));
    } else if (kind == DrawKind::Int || kind == DrawKind::Length) {
        matchInt(operands);
    } else if (m_gene->value.isText()) {
        matchInText(operands);
    }
}

void OperandSolver::matchInt(const Operands& operands)
{
    const auto [seen, wanted, bytes, isRight] = operands;
    const std::uint64_t drawn = m_gene->value.asUint();
    if ((drawn & operands.mask()) == seen) {
        // The hook does not say whether it was `==` or `<`.
        offer(weightOfMatch(seen), [&] {
            return intFor(m_gene->draw, operands.wanted + (m_random.chance(0.2) ? m_random.between(-1, 1) : 0),
                          operands.mask());
        });
        return;
    }
    for (const std::size_t width : {1, 2, 4}) {
        const std::uint64_t field = UINT64_MAX >> (64 - 8 * width);
        for (std::size_t shift = 0; (seen | wanted) <= field && shift + 8 * width <= 64 && drawn >> shift != 0;
             shift += 8) {
            const std::uint64_t part = drawn >> shift & field;
            if (part == seen || withBytesReversed(part, width) == seen) {
                const std::uint64_t put = part == seen ? wanted : withBytesReversed(wanted, width);
                offer(weightOfMatch(seen) / 4,
                      [&] { return intFor(m_gene->draw, drawn ^ (part ^ put) << shift, UINT64_MAX); });
            }
        }
    }
    if (!m_probes.isPassed(m_place.site)) {
        guessLinear(operands);
    }
}

/// The operand may be the draw plus, minus, times or exclusive-or something else.
void OperandSolver::guessLinear(const Operands& operands)
{
    const std::uint64_t drawn = m_gene->value.asUint();
    const std::uint64_t gap = operands.wanted - operands.seen;
    const auto [place, isFirst] = m_sightings.try_emplace(std::uint64_t{m_gene->draw.site} << 17 | m_place.site << 1
                                                          | (operands.isRight ? 1 : 0));
    const Sighting before = std::exchange(place->second, {drawn, operands.seen});
    const std::uint64_t run = drawn - before.drawn;
    const std::uint64_t slope
        = isFirst || run % 2 == 0 ? 0 : (operands.seen - before.seen) * inverseOf(run) & operands.mask();
    offer(1, [&] {
        const std::array guesses{drawn + gap, drawn - gap, drawn ^ operands.seen ^ operands.wanted};
        return intFor(m_gene->draw, guesses[m_random.below(guesses.size())], operands.mask());
    });
    if (const int twos = std::countr_zero(slope); slope != 0 && std::countr_zero(gap) >= twos) {
        offer(1, [&] {
            return intFor(m_gene->draw, drawn + (gap >> twos) * inverseOf(slope >> twos), operands.mask() >> twos);
        });
    }
}

void OperandSolver::matchReal(double seen, double wanted)
{
    if (m_gene->draw.kind != DrawKind::Double || !std::isfinite(seen) || !std::isfinite(wanted)) {
        return;
    }
    const double drawn = m_gene->value.asDouble();
    const bool isItself = static_cast<float>(drawn) == static_cast<float>(seen);
    offer(isItself ? 64 : 1, [&] {
        const double equal = isItself ? wanted : drawn + (wanted - seen);
        const double beyond = equal + std::copysign(std::abs(equal) * 1e-6 + 1e-9, wanted - seen);
        return Value::real(m_random.chance(0.5) ? equal : beyond);
    });
}

/// The number may be a text's size, its bytes in either order, or its digits.
void OperandSolver::matchInText(const Operands& operands)
{
    const std::string_view text = m_gene->value.asText();
    if (text.size() == operands.seen && operands.wanted < static_cast<std::uint64_t>(m_gene->draw.high) + 1) {
        offer(4, [&] {
            std::string resized(text);
            resized.resize(operands.wanted + m_random.below(2), text.empty() ? 'a' : text.back());
            return textFor(*m_gene, resized);
        });
    }
    const std::uint64_t both = operands.seen | operands.wanted;
    // A char is widened with its sign.
    const auto isChar = [&](std::uint64_t one) { return one < 256 || (one | 0x7F) == operands.mask(); };
    const std::size_t width
        = isChar(operands.seen) && isChar(operands.wanted) ? 1 : std::bit_ceil((std::bit_width(both) + 7U) / 8);
    matchText(bytesOf(operands.seen, width), bytesOf(operands.wanted, width), width == 1 ? 8 : 64);
    if (width > 1) {
        matchText(bytesOf(withBytesReversed(operands.seen, width), width),
                  bytesOf(withBytesReversed(operands.wanted, width), width), 64);
    }
    if (!m_probes.isPassed(m_place.site) && operands.wanted > 9) {
        // Text that is no number reads as 0.
        matchText(operands.seen == 0 ? text : std::to_string(operands.seen), std::to_string(operands.wanted), 4);
    }
    if (operands.seen == 0 && width == 1 && m_gene->draw.kind == DrawKind::String) {
        // The zero at its end.
        offer(4, [&] { return textFor(*m_gene, std::string(text) + bytesOf(operands.wanted, 1)); });
    }
}

void OperandSolver::matchText(std::string_view seen, std::string_view wanted, double weight)
{
    if (!m_gene->value.isText()) {
        return;
    }
    const std::string_view text = m_gene->value.asText();
    const std::size_t first = seen.empty() ? text.size() : text.find(seen);
    if (first == std::string_view::npos) {
        return;
    }
    offer(seen.empty() && !text.empty() ? weight / 16 : weight, [&] {
        const std::size_t later = seen.empty() ? first : text.find(seen, m_random.below(text.size()));
        return textFor(*m_gene,
                       std::string(text).replace(later != std::string_view::npos ? later : first, seen.size(), wanted));
    });
}

} // namespace covey
