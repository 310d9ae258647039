#include "app/header_reader/c_offers.h"

#include "app/header_reader/c_api.h"
#include "app/header_reader/call_plan.h"
#include "app/header_reader/common/names.h"
#include "app/header_reader/library_words.h"
#include "core/features/draft/c_calls/c_parts.h"
#include "core/model/value/json_values.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>

namespace covey {
namespace {

/// A pointer to text or to void that has a name of its own, and that one function returns and another ends, points to
/// more than it says.
std::vector<HeaderFunction> withHandles(std::vector<HeaderFunction> functions)
{
    std::set<std::string> returned;
    std::set<std::string> ended;
    for (const HeaderFunction& function : functions) {
        returned.insert(function.result.alias);
        if (function.parameters.size() == 1 && soundsLikeDestroyer(function.name)) {
            ended.insert(function.parameters[0].type.alias);
        }
    }
    const auto convert = [&](HeaderType& type) {
        if (!type.alias.empty() && returned.contains(type.alias) && ended.contains(type.alias)) {
            type = {.base = HeaderType::Base::Record,
                    .name = type.alias,
                    .pointers = type.pointers,
                    .isConst = type.isAliasConst};
        }
    };
    for (HeaderFunction& function : functions) {
        convert(function.result);
        std::ranges::for_each(function.parameters, convert, &CParameter::type);
    }
    return functions;
}

/// One that the library hands out may have more behind it than the header shows, unless a function sets one up.
std::vector<std::string> allocatedStructs(const std::vector<HeaderFunction>& functions, const std::vector<CCall>& calls)
{
    std::set<std::string> names;
    for (const HeaderFunction& function : functions) {
        if (function.result.base == HeaderType::Base::Record && function.result.pointers == 1
            && !function.result.isConst) {
            names.insert(function.result.name);
        }
    }
    for (const CCall& call : calls) {
        names.erase(call.initialises ? call.objects[0].type : "");
    }
    return {names.begin(), names.end()};
}

/// Where one function hands out room of a given length, another that takes only a length says how much was filled.
void markCommits(const std::vector<HeaderFunction>& functions, std::vector<CCall>& calls)
{
    const auto takesOnlyLength = [](const HeaderFunction& one) {
        return one.parameters.size() > 1 && one.parameters[0].type.base == HeaderType::Base::Record
            && one.parameters[1].type.isInteger() && isLengthName(one.parameters[1].name);
    };
    for (const HeaderFunction& giver : functions) {
        for (std::size_t index = 0;
             takesOnlyLength(giver) && giver.result.isBytes() && !giver.result.isConst && index < calls.size();
             ++index) {
            const HeaderFunction& other = functions[index];
            if (takesOnlyLength(other) && other.result.pointers == 0 && calls[index].caution.empty()
                && other.parameters[0].type.name == giver.parameters[0].type.name) {
                calls[index].caution = "its length may have to be that of the memory from " + giver.name;
            }
        }
    }
}

/// What can be ended has to be made somewhere, whatever the functions are called.
void guessMakers(std::vector<CCall>& calls)
{
    std::set<std::string> ended;
    for (const CCall& call : calls) {
        if (call.destroys) {
            ended.insert(call.objects[0].type);
        }
    }
    const auto mayMake = [&](const CCall& call) {
        return ended.contains(call.gives) && !call.givesConst && !call.soundsLikeGetter && !call.takes(call.gives);
    };
    for (CCall& call : calls) {
        call.givesAway |= call.objects.empty() && mayMake(call);
    }
    for (CCall& call : calls) {
        const auto makesIt = [&](const CCall& one) { return one.givesAway && one.gives == call.gives && mayMake(one); };
        if (mayMake(call) && std::ranges::none_of(calls, makesIt)) {
            call.givesAway = call.soundsLikeMaker = true;
            std::ranges::for_each(call.objects, [](CObject& one) { one.fate = CObject::Fate::Needed; });
        }
    }
}

/// A header with so many functions of its own is no mere list of others, and what it includes serves itself.
void markIncluded(const std::vector<HeaderFunction>& functions, std::vector<CCall>& calls)
{
    constexpr std::ptrdiff_t many = 20;
    const bool isWhole = std::ranges::count(functions, true, &HeaderFunction::isOwn) >= many;
    for (std::size_t index = 0; isWhole && index < calls.size(); ++index) {
        if (!functions[index].isOwn && calls[index].caution.empty()) {
            calls[index].caution = "another header declares it";
        }
    }
}

/// An array of objects that comes with its length goes back to the function that frees such arrays.
void pairReleases(const std::vector<HeaderFunction>& functions, std::vector<CCall>& calls)
{
    for (std::size_t index = 0; index < calls.size(); ++index) {
        const HeaderFunction& giver = functions[index];
        const auto releaser = std::ranges::find_if(functions, [&](const HeaderFunction& one) {
            return one.linkage != HeaderFunction::Linkage::Missing && one.name.find("free") != std::string::npos
                && one.parameters.size() == 2 && one.parameters[0].type.pointers == 2
                && one.parameters[0].type.name == giver.result.name && one.parameters[1].type.isInteger();
        });
        const CParameter* count = giver.parameters.empty() ? nullptr : &giver.parameters.back();
        if (giver.result.pointers == 2 && releaser != functions.end() && count != nullptr && count->type.pointers == 1
            && count->type.base == HeaderType::Base::Integer && hasWord(count->name, "n|count|num|argc|len")) {
            calls[index].release
                = fmt::format("if r.result != null: sut.{}(r.result, r.{})", releaser->name, count->name);
            calls[index].releaser
                = fmt::format("void {}(void* items, {} count)", releaser->name, releaser->parameters[1].type.name);
        }
    }
}

/// Where there are objects, one that takes none and sets something changes all later episodes too.
void markSettings(std::vector<CCall>& calls)
{
    const bool hasObjects = std::ranges::any_of(calls, &CCall::destroys);
    for (CCall& call : calls) {
        if (hasObjects && call.objects.empty() && call.gives.empty() && call.caution.empty()
            && hasWord(call.name, "set|limit|config|configure|register|enable|disable|end|cleanup|deinit|reset|seed")) {
            call.caution = "it changes what all episodes share";
        }
    }
}

/// Gives whether there was one.
bool leaveOutContexts(std::vector<HeaderFunction>& functions, const CLibrary& planned)
{
    const auto isMade = [&](const std::string& type) {
        return std::ranges::any_of(planned.calls, [&](const CCall& call) {
            return call.isHarmless()
                && ((call.gives == type && !call.takes(type))
                    || (call.takes(type) && !call.objects[0].definition.empty()));
        });
    };
    bool hasLeftOut = false;
    for (HeaderFunction& function : functions) {
        const bool gives = function.result.base == HeaderType::Base::Record;
        for (CParameter& one : function.parameters) {
            one.isNull = one.type.base == HeaderType::Base::Record && one.type.pointers == 1 && !isMade(one.type.name)
                && (gives || &one != function.parameters.data()) && function.result.name != one.type.name
                && hasWord(one.name.empty() ? one.type.name : one.name,
                           R"(\w?context|ctx|opts|options|config|allocator)");
            hasLeftOut |= one.isNull;
        }
    }
    return hasLeftOut;
}

CLibrary planCalls(const std::vector<HeaderFunction>& written, const HeaderRequest& request)
{
    std::vector<HeaderFunction> functions = withHandles(written);
    const std::string file = fileOfLibrary(request.library);
    CLibrary planned{.words = wordsOf(request.library, request.sources),
                     .isInstalled = file.starts_with("/usr/lib") || file.starts_with("/lib")};
    const auto plan = [&] {
        planned.calls.clear();
        std::ranges::transform(functions, std::back_inserter(planned.calls), planCall);
        markCommits(functions, planned.calls);
        markIncluded(functions, planned.calls);
        markSettings(planned.calls);
        pairReleases(functions, planned.calls);
        planned.allocated = allocatedStructs(functions, planned.calls);
        guessMakers(planned.calls);
    };
    plan();
    if (leaveOutContexts(functions, planned)) {
        plan();
    }
    return planned;
}

/// Empty if the library has all that can be called.
std::string cBindingText(const HeaderRequest& request, const std::vector<HeaderFunction>& functions)
{
    std::string exports;
    for (const HeaderFunction& function : functions) {
        if (function.linkage >= HeaderFunction::Linkage::Defined) {
            exports += fmt::format("COVEY_{}({})\n",
                                   function.linkage == HeaderFunction::Linkage::Static ? "EXPORT_STATIC" : "EXPORT",
                                   function.name);
        }
    }
    constexpr const char* pattern
        = R"(/* Written by 'covey new', to export the functions that the header defines itself. Covey never replaces it. */
#include <covey/exports.h>

#include "{}"

{})";
    return exports.empty() && request.cBinding != HeaderRequest::CBinding::Always
        ? ""
        : fmt::format(pattern, request.include, exports);
}

Value offersFor(const CLibrary& library)
{
    const CPartWriter writer(library);
    return jsonList(library.calls, [&](const CCall& call) {
        Value offer = Value::record({{"name", jsonText(call.name)},
                                     {"signature", jsonText(call.signature)},
                                     {"summary", jsonText(call.comment)}});
        setJsonLines(offer, "group", {call.givesAway || call.objects.empty() ? call.gives : call.objects[0].type});
        const std::string obstacle = writer.whyUncallable(call);
        setJsonLines(offer, "remark", {obstacle.empty() ? writer.whyOnRequest(call) : obstacle});
        if (obstacle.empty()) {
            setJsonField(offer, "part", writer.partOf(call));
        }
        return offer;
    });
}

} // namespace

Result<Value> describeCFunctions(const HeaderRequest& request)
{
    return readCApi(request).map([&](const std::vector<HeaderFunction>& functions) {
        const std::string name = std::filesystem::path(request.header).stem();
        const Value purpose
            = Value::record({{"summary", jsonText("No order of calls makes " + name + " crash, hang or leak.")},
                             {"goals", Value::list({Value::record({{"cover", jsonText("pairs")}})})}});
        const Value target = Value::record(
            {{"driver", jsonText("native")}, {"leaks", jsonText("lost")}, {"functions", Value::list()}});
        const CLibrary calls = planCalls(functions, request);
        return Value::record(
            {{"agent", Value::record({{"name", jsonText(name)}, {"purpose", purpose}, {"target", target}})},
             {"offers", offersFor(calls)},
             {"c_library", describeCLibrary(calls)},
             {"binding", jsonText(cBindingText(request, functions))}});
    });
}

} // namespace covey
