#include "core/engine/data/schema/string_formats.h"

#include <map>

namespace covey {
namespace {

std::map<std::string, StringFormat, std::less<>> makeStringFormats()
{
    std::map<std::string, StringFormat, std::less<>> formats;
    const auto add
        = [&](std::initializer_list<const char*> names, const std::string& drawn, const std::string& accepted) {
              const auto whole = [](const std::string& source) { return *TextPattern::parse("^(?:" + source + ")$"); };
              const StringFormat format{whole(drawn), whole(accepted.empty() ? drawn : accepted)};
              for (const char* name : names) {
                  formats.emplace(name, format);
              }
          };
    const std::string day = R"(-((0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31))";
    const std::string date = R"((19[7-9]|20[0-3])\d)" + day;
    const std::string anyDate = R"((?!0000)\d{4})" + day;
    const std::string time = R"(([01]\d|2[0-3]):[0-5]\d:[0-5]\d)";
    const std::string zone = R"((Z|[+-](0\d|1[01]):[03]0))";
    const std::string anyTime = time + R"((\.\d+)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d))";
    const std::string host = R"([a-z]{1,8}\.(example|invalid|test))";
    const std::string label = "[a-zA-Z0-9]([a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?";
    const std::string anyHost = "(?=.{1,253}$)(?!.*--)" + label + R"((\.)" + label + ")*";
    const std::string path = "(/[a-z0-9]{1,8}){0,3}";
    const std::string url = "https?://" + host + path + R"((\?[a-z]=\d)?)";
    const std::string tail = R"(([\w.~!$&'()*+,;=:@/?-]|%[0-9A-Fa-f]{2})*)";
    const std::string fragment = "(#" + tail + ")?";
    const std::string anyUrl = R"([a-zA-Z][a-zA-Z0-9+.-]*:(//[\w.~-]*(:\d+)?(?=$|[/?#])|(?!//)))" + tail + fragment;
    const std::string anyReference = anyUrl + "|(?!//)(?![^/]*:)" + tail + fragment;
    const std::string octet = R"((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))";
    const std::string pointer = "(/([^/~]|~[01])*)*";

    add({"date"}, date, anyDate);
    add({"time"}, time + zone, anyTime);
    add({"date-time"}, date + "T" + time + zone, anyDate + "T" + anyTime);
    add({"duration"}, R"(P(\d{1,2}[YMWD]|T\d{1,2}[HMS]|\dDT\dH))",
        R"(P(\d+W|(?=.)(\d+Y)?(\d+M)?(\d+D)?(T(?=.)(\d+H)?(\d+M)?(\d+S)?)?))");
    add({"email", "idn-email"}, R"([a-z]{1,8}([.+][a-z0-9]{1,4})?@)" + host, R"([\w+%-]+(\.[\w+%-]+)*@)" + anyHost);
    add({"hostname", "idn-hostname", "host-name"}, host, anyHost);
    add({"ipv4", "ip-address"}, R"((192\.0\.2|198\.51\.100|203\.0\.113)\.)" + octet, octet + R"((\.)" + octet + "){3}");
    add({"ipv6"}, "2001:db8(:(:[0-9a-f]{1,4}){1,4}|(:[0-9a-f]{1,4}){6})",
        R"([\da-fA-F]{1,4}(:[\da-fA-F]{1,4}){7}|([\da-fA-F]{1,4}(:[\da-fA-F]{1,4}){0,2})?:(:|(:[\da-fA-F]{1,4}){1,4}))");
    add({"uri", "iri", "url"}, url, anyUrl);
    add({"uri-reference", "iri-reference"}, url + "|[a-z]{1,8}" + path, anyReference);
    add({"uri-template"}, "https://" + host + path + R"((/\{[a-z]{1,6}\})?)", R"(([\w.~!$&()*+,;=:@/?#-]|\{\w+\})*)");
    add({"uuid"}, R"([\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12})",
        R"([\da-fA-F]{8}(-[\da-fA-F]{4}){3}-[\da-fA-F]{12})");
    add({"json-pointer"}, "(/[a-z0-9]{1,6}(~[01])?){0,3}", pointer);
    add({"relative-json-pointer"}, R"(\d(#|(/[a-z]{1,6}){0,2}))", R"((0|[1-9]\d*)(#|)" + pointer + ")");
    add({"regex"}, R"(\^?[a-z]{1,6}(\.\*|\[a-z\]\+)?\$?)", R"(\^?(([\w ./:@-]|\[a-z\])[*+?]?)*\$?)");
    add({"byte", "base64"}, "([A-Za-z0-9+/]{4})*([A-Za-z0-9+/][AQgw]==)?",
        "([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?");
    return formats;
}

} // namespace

const StringFormat* findStringFormat(std::string_view name)
{
    static const auto formats = makeStringFormats();
    const auto found = formats.find(name);
    return found != formats.end() ? &found->second : nullptr;
}

} // namespace covey
