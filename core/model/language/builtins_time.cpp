#include "core/model/language/builtins.h"
#include "core/model/value/value_text.h"

#include <cctz/time_zone.h>
#include <re2/re2.h>

#include <map>

namespace covey {
namespace {

__extension__ using Nanoseconds = __int128;

constexpr std::int64_t nanosecondsPerSecond = 1'000'000'000;
constexpr std::int64_t firstSecond = -62'135'596'800; // The year 1
constexpr std::int64_t lastSecond = 253'402'300'799; // The year 9999

Nanoseconds nanosecondsOf(const Value& time)
{
    return Nanoseconds{time.asTime().seconds} * nanosecondsPerSecond + time.asTime().nanoseconds;
}

Value makeTime(const Call& call, Kind kind, Nanoseconds total)
{
    const Nanoseconds rest = (total % nanosecondsPerSecond + nanosecondsPerSecond) % nanosecondsPerSecond;
    const Nanoseconds seconds = (total - rest) / nanosecondsPerSecond;
    if (kind == Kind::Timestamp ? seconds < firstSecond || seconds > lastSecond
                                : total < INT64_MIN || total > INT64_MAX) {
        call.fail(message("out of range: timestamps are in the years 1 to 9999, and durations within 292 years"));
    }
    const Time time{static_cast<std::int64_t>(seconds), static_cast<std::int32_t>(rest)};
    return kind == Kind::Timestamp ? Value::timestamp(time) : Value::duration(time);
}

/// The digits after a point, in billionths.
std::int64_t billionths(const std::string& digits)
{
    return std::stoll((digits + "000000000").substr(0, 9));
}

Value convertToTimestamp(const Call& call)
{
    if (call[0].is(Kind::Timestamp)) {
        return call[0];
    }
    if (call[0].is(Kind::Int)) {
        return makeTime(call, Kind::Timestamp, Nanoseconds{call.integer(0)} * nanosecondsPerSecond);
    }
    static const RE2 shape(R"((\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.(\d+))?(Z|[+-]\d\d:\d\d))");
    std::string civil;
    std::string fraction;
    std::string offset;
    cctz::time_point<cctz::seconds> moment;
    if (!RE2::FullMatch(std::string(call.string(0)), shape, &civil, &fraction, &offset)
        || !cctz::parse("%Y-%m-%dT%H:%M:%S%Ez", civil + offset, cctz::utc_time_zone(), &moment)) {
        call.fail(message("%1 is not a timestamp such as '2009-02-13T23:31:30Z'", toDisplay(call[0], 40)));
    }
    return makeTime(call, Kind::Timestamp,
                    Nanoseconds{moment.time_since_epoch().count()} * nanosecondsPerSecond + billionths(fraction));
}

std::int64_t unitLength(std::string_view unit)
{
    static const std::map<std::string_view, std::int64_t> nanoseconds{{"h", 3600 * nanosecondsPerSecond},
                                                                      {"m", 60 * nanosecondsPerSecond},
                                                                      {"s", nanosecondsPerSecond},
                                                                      {"ms", 1'000'000},
                                                                      {"us", 1000},
                                                                      {"µs", 1000},
                                                                      {"ns", 1}};
    return nanoseconds.at(unit);
}

Value convertToDuration(const Call& call)
{
    if (call[0].is(Kind::Duration)) {
        return call[0];
    }
    static const RE2 part(R"((\d{0,18})(?:\.(\d*))?(h|ms|m|s|us|µs|ns))");
    const std::string_view text = call.string(0);
    re2::StringPiece rest(text.data(), text.size());
    rest.remove_prefix(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
    Nanoseconds total = 0;
    for (bool more = rest != "0"; more; more = !rest.empty() && total <= UINT64_MAX) {
        std::string whole;
        std::string fraction;
        std::string unit;
        if (!RE2::Consume(&rest, part, &whole, &fraction, &unit) || (whole + fraction).empty()) {
            call.fail(message("%1 is not a duration such as '1h30m' or '0.5s'", toDisplay(call[0], 40)));
        }
        total += Nanoseconds{std::stoll("0" + whole)} * unitLength(unit)
            + Nanoseconds{billionths(fraction)} * unitLength(unit) / nanosecondsPerSecond;
    }
    return makeTime(call, Kind::Duration, text.starts_with('-') ? -total : total);
}

cctz::civil_second civilTime(const Call& call)
{
    static const RE2 offset(R"(([+-]?)([01]?\d|2[0-3]):([0-5]\d))");
    static const RE2 place(R"([A-Za-z][\w+/-]*)");
    cctz::time_zone zone = cctz::utc_time_zone();
    if (call.size() > 1) {
        const std::string name(call.string(1));
        std::string sign;
        int hours = 0;
        int minutes = 0;
        if (RE2::FullMatch(name, offset, &sign, &hours, &minutes)) {
            zone = cctz::fixed_time_zone(cctz::seconds((sign == "-" ? -60 : 60) * (60 * hours + minutes)));
        } else if (!RE2::FullMatch(name, place) || !cctz::load_time_zone(name, &zone)) {
            call.fail(message("unknown time zone %1", toDisplay(call[1], 40)));
        }
    }
    return cctz::convert(
        cctz::time_point<cctz::seconds>(cctz::seconds(call.expect(0, Kind::Timestamp).asTime().seconds)), zone);
}

/// Of a duration, its length in the unit; of a timestamp, that part of its time of day.
template <std::int64_t unit, std::int64_t perNextUnit> Value clockPart(const Call& call)
{
    if (call[0].is(Kind::Duration) && call.size() == 1) {
        return Value::integer(static_cast<std::int64_t>(nanosecondsOf(call[0]) / unit));
    }
    const cctz::civil_second time = civilTime(call);
    const std::int64_t ofDay
        = (time - cctz::civil_second(cctz::civil_day(time))) * nanosecondsPerSecond + call[0].asTime().nanoseconds;
    return Value::integer(ofDay / unit % perNextUnit);
}

Value dayOfWeek(const Call& call)
{
    return Value::integer((static_cast<int>(cctz::get_weekday(cctz::civil_day(civilTime(call)))) + 1) % 7);
}

constexpr Builtin times[] = {
    {"timestamp", "timestamp(value)", "From RFC 3339 text, or from seconds since 1970.", convertToTimestamp},
    {"duration", "duration(string)", "From text such as '1h30m'.", convertToDuration},
    {".getFullYear", "time.getFullYear(zone?)", "The year.",
     [](const Call& call) { return Value::integer(civilTime(call).year()); }},
    {".getMonth", "time.getMonth(zone?)", "The month, from 0.",
     [](const Call& call) { return Value::integer(civilTime(call).month() - 1); }},
    {".getDate", "time.getDate(zone?)", "The day of the month, from 1.",
     [](const Call& call) { return Value::integer(civilTime(call).day()); }},
    {".getDayOfMonth", "time.getDayOfMonth(zone?)", "The day of the month, from 0.",
     [](const Call& call) { return Value::integer(civilTime(call).day() - 1); }},
    {".getDayOfYear", "time.getDayOfYear(zone?)", "The day of the year, from 0.",
     [](const Call& call) { return Value::integer(cctz::get_yearday(cctz::civil_day(civilTime(call))) - 1); }},
    {".getDayOfWeek", "time.getDayOfWeek(zone?)", "The day of the week; Sunday is 0.", dayOfWeek},
    {".getHours", "time.getHours(zone?)", "The hour, or a duration in hours.",
     clockPart<3600 * nanosecondsPerSecond, 24>},
    {".getMinutes", "time.getMinutes(zone?)", "The minute, or a duration in minutes.",
     clockPart<60 * nanosecondsPerSecond, 60>},
    {".getSeconds", "time.getSeconds(zone?)", "The second, or a duration in seconds.",
     clockPart<nanosecondsPerSecond, 60>},
    {".getMilliseconds", "time.getMilliseconds(zone?)", "The millisecond, or a duration in milliseconds.",
     clockPart<1'000'000, 1000>},
};

} // namespace

Value addTimes(const Call& call, int sign)
{
    const int timestamps = (call[0].is(Kind::Timestamp) ? 1 : 0) + (call[1].is(Kind::Timestamp) ? sign : 0);
    if (timestamps != 0 && timestamps != 1) {
        call.mismatch();
    }
    return makeTime(call, timestamps == 1 ? Kind::Timestamp : Kind::Duration,
                    nanosecondsOf(call[0]) + sign * nanosecondsOf(call[1]));
}

BuiltinGroup timeBuiltins()
{
    return {"Times", times};
}

} // namespace covey
