#include "core/model/language/builtins.h"
#include "core/model/language/operators.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace covey {
namespace {

template <bool greatest> Value extremeOf(const Call& call)
{
    const bool ofList = call.size() == 1 && call[0].is(Kind::List);
    const std::size_t count = ofList ? call.list(0).size() : call.size();
    if (count == 0) {
        call.fail(message("'%1' needs at least one number", call.name));
    }
    call.spend(count);
    const Value* best = nullptr;
    for (std::size_t index = 0; index < count; ++index) {
        const Value& number = ofList ? call.list(0)[index] : call[index];
        if (!number.isNumber()) {
            call.mismatch();
        }
        if (best == nullptr || (greatest ? order(call, number, *best) > 0 : order(call, number, *best) < 0)) {
            best = &number;
        }
    }
    return *best;
}

double realArgument(const Call& call)
{
    return call.expect(0, Kind::Double).asDouble();
}

Value absoluteValue(const Call& call)
{
    if (call[0].is(Kind::Double)) {
        return Value::real(std::abs(call.number(0)));
    }
    return call.number(0) < 0 ? negate(call) : call[0];
}

Value sameKindAs(const Value& model, std::uint64_t bits)
{
    Value number = model.is(Kind::Int) ? Value::integer(static_cast<std::int64_t>(bits)) : Value::unsignedInteger(bits);
    number.markAlternate(model.isAlternate());
    return number;
}

Value signOf(const Call& call)
{
    const int sign = int{call.number(0) > 0} - int{call.number(0) < 0};
    if (call[0].is(Kind::Double)) {
        return Value::real(std::isnan(call.number(0)) ? call.number(0) : sign);
    }
    return sameKindAs(call[0], static_cast<std::uint64_t>(std::int64_t{sign}));
}

std::uint64_t bitsArgument(const Call& call, std::size_t index)
{
    return call.expect(index, call[0].is(Kind::Uint) ? Kind::Uint : Kind::Int).asUint();
}

template <typename Combine> Value combineBits(const Call& call)
{
    return sameKindAs(call[0], Combine()(bitsArgument(call, 0), bitsArgument(call, 1)));
}

template <bool left> Value shiftBits(const Call& call)
{
    const std::uint64_t bits = bitsArgument(call, 0);
    const std::int64_t places = call.integer(1);
    if (places < 0) {
        call.fail(message("cannot shift by %1 bits", places));
    }
    if (places > 63) {
        return sameKindAs(call[0], 0);
    }
    return sameKindAs(call[0], left ? bits << places : bits >> places);
}

std::vector<double> sampleArgument(const Call& call)
{
    call.spend(call.list(0).size());
    std::vector<double> sample;
    for (const Value& item : call.list(0)) {
        if (!item.isNumber() || std::isnan(item.toDouble())) {
            call.mismatch();
        }
        sample.push_back(item.toDouble());
    }
    if (sample.empty()) {
        call.fail(message("'%1' needs at least one number", call.name));
    }
    return sample;
}

double meanOf(const std::vector<double>& sample)
{
    return std::accumulate(sample.begin(), sample.end(), 0.0) / static_cast<double>(sample.size());
}

Value standardDeviation(const Call& call)
{
    const std::vector<double> sample = sampleArgument(call);
    const double mean = meanOf(sample);
    double squares = 0;
    for (const double number : sample) {
        squares += (number - mean) * (number - mean);
    }
    return Value::real(std::sqrt(squares / std::max(1.0, static_cast<double>(sample.size()) - 1)));
}

Value percentileOf(const Call& call)
{
    std::vector<double> sample = sampleArgument(call);
    const double percent = call.number(1);
    if (!(percent >= 0 && percent <= 100)) {
        call.fail(message("a percentile is from 0 to 100, not %1", percent));
    }
    std::ranges::sort(sample);
    const double place = percent / 100 * static_cast<double>(sample.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return Value::real(
        std::lerp(sample[below], sample[std::min(below + 1, sample.size() - 1)], place - std::floor(place)));
}

constexpr Builtin mathematics[] = {
    {"math.greatest", "math.greatest(number...)", "The greatest of some numbers, or of a list.", extremeOf<true>},
    {"math.least", "math.least(number...)", "The least of some numbers, or of a list.", extremeOf<false>},
    {"math.abs", "math.abs(number)", "Without its sign.", absoluteValue},
    {"math.sign", "math.sign(number)", "-1, 0 or 1.", signOf},
    {"math.sqrt", "math.sqrt(number)", "The square root, as a double.",
     [](const Call& call) { return Value::real(std::sqrt(call.number(0))); }},
    {"math.ceil", "math.ceil(double)", "Rounded up.",
     [](const Call& call) { return Value::real(std::ceil(realArgument(call))); }},
    {"math.floor", "math.floor(double)", "Rounded down.",
     [](const Call& call) { return Value::real(std::floor(realArgument(call))); }},
    {"math.round", "math.round(double)", "Rounded, halves away from zero.",
     [](const Call& call) { return Value::real(std::round(realArgument(call))); }},
    {"math.trunc", "math.trunc(double)", "Rounded toward zero.",
     [](const Call& call) { return Value::real(std::trunc(realArgument(call))); }},
    {"math.isNaN", "math.isNaN(double)", "Whether it is not a number.",
     [](const Call& call) { return Value::boolean(std::isnan(realArgument(call))); }},
    {"math.isInf", "math.isInf(double)", "Whether it is infinite.",
     [](const Call& call) { return Value::boolean(std::isinf(realArgument(call))); }},
    {"math.isFinite", "math.isFinite(double)", "Whether it is neither infinite nor NaN.",
     [](const Call& call) { return Value::boolean(std::isfinite(realArgument(call))); }},
    {"math.bitAnd", "math.bitAnd(a, b)", "The bits in both.", combineBits<std::bit_and<>>},
    {"math.bitOr", "math.bitOr(a, b)", "The bits in either.", combineBits<std::bit_or<>>},
    {"math.bitXor", "math.bitXor(a, b)", "The bits in just one.", combineBits<std::bit_xor<>>},
    {"math.bitNot", "math.bitNot(a)", "Every bit flipped.",
     [](const Call& call) { return sameKindAs(call[0], ~bitsArgument(call, 0)); }},
    {"math.bitShiftLeft", "math.bitShiftLeft(a, places)", "The bits moved up.", shiftBits<true>},
    {"math.bitShiftRight", "math.bitShiftRight(a, places)", "The bits moved down; zeros come in.", shiftBits<false>},
    {"mean", "mean(list)", "The average.", [](const Call& call) { return Value::real(meanOf(sampleArgument(call))); }},
    {"stddev", "stddev(list)", "The standard deviation of a sample.", standardDeviation},
    {"percentile", "percentile(list, percent)", "The value below which so many percent lie, interpolated.",
     percentileOf},
};

} // namespace

BuiltinGroup mathBuiltins()
{
    return {"Numbers", mathematics};
}

} // namespace covey
