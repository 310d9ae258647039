#include "core/model/language/builtins.h"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace covey {
namespace {

constexpr Builtin macros[] = {
    {"has", "has(map.field)", "Whether the field is there."},
    {".all", "list.all(v, test)", "Whether the test holds for every item, or every key of a map."},
    {".exists", "list.exists(v, test)", "Whether the test holds for some item."},
    {".exists_one", "list.exists_one(v, test)", "Whether the test holds for exactly one item."},
    {".filter", "list.filter(v, test)", "The items for which the test holds."},
    {".map", "list.map(v, test?, value)", "A value for each item, or for each that passes the test."},
    {".sortBy", "list.sortBy(v, key)", "The items in the order of their keys."},
    {".fold", "list.fold(acc, start, v, next)", "Starts acc at start, and sets it to next for each item."},
    {".transformMap", "map.transformMap(k, v, test?, value)", "The same keys with new values."},
    {"cel.bind", "cel.bind(name, value, body)", "The body, in which the name stands for the value."},
};

constexpr Builtin draws[] = {
    {"any.int", "any.int(low, high)", "An int from low to high, both included."},
    {"any.double", "any.double(low, high)", "A double from low to high."},
    {"any.bool", "any.bool()", "True or false."},
    {"any.of", "any.of(list)", "One of the items."},
    {"any.string", "any.string(min, max, alphabet?)", "A string of min to max characters."},
    {"any.bytes", "any.bytes(min, max)", "From min to max bytes."},
    {"any.list", "any.list(min, max, item)", "A list of min to max items, each evaluated anew."},
    {"any.instance", "any.instance(file, specification?)", "Data that fits a JSON Schema or an Ecore metamodel."},
};

constexpr Builtin targetFunctions[] = {
    {"attempt", "attempt(call)", "Catches what the target throws: gives ok, value, error and message."},
    {"data", "data(handle)", "Copies a handle out as plain data."},
    {"ref", "ref(value)", "A handle of plain data, so that changes in place can be seen."},
    {"global", "global(name)", "A built-in of the target's language."},
    {"callback", "callback(source)", "A function, written in the target's language."},
    {"recorder", "recorder()", "A function that notes its arguments in .calls."},
    {"kwargs", "kwargs(map)", "As the last argument of a Python call: keyword arguments."},
    {"buffer", "buffer(size_or_bytes)", "Memory to pass to C; data() reads it back."},
    {"require", "require(test)", "Puts the agent out of order unless the test holds."},
    {"observe", "observe(name, number)", "Notes a number for the assertions in afterwards."},
    {"env", "env(name)", "An environment variable, or null. Its value is hidden in all that is stored."},
    {"sleep", "sleep(ms)", "Waits for so many milliseconds."},
    {"millis", "millis(command)", "In afterwards: the times of a command's steps."},
    {"observed", "observed(name)", "In afterwards: the numbers given to observe()."},
    {"count", "count(command)", "In afterwards: how often a command ran."},
};

std::array<BuiltinGroup, 8> builtinGroups()
{
    return {{{"Draws", draws},
             {"The target", targetFunctions},
             collectionBuiltins(),
             {"Macros", macros},
             stringBuiltins(),
             mathBuiltins(),
             conversionBuiltins(),
             timeBuiltins()}};
}

} // namespace

bool Builtin::takes(std::size_t arguments) const
{
    const std::size_t most = signature.ends_with("()") ? 0 : std::ranges::count(signature, ',') + 1;
    return arguments + std::ranges::count(signature, '?') >= most && (arguments <= most || signature.ends_with("...)"));
}

const Builtin* findBuiltin(std::string_view name)
{
    static const auto byName = [] {
        std::unordered_map<std::string_view, const Builtin*> table;
        for (const BuiltinGroup& group : builtinGroups()) {
            for (const Builtin& builtin : group.builtins) {
                table.emplace(builtin.name, &builtin);
            }
        }
        return table;
    }();
    const auto found = byName.find(name);
    return found == byName.end() ? nullptr : found->second;
}

std::span<const BuiltinHelp> builtinHelp()
{
    static const auto help = [] {
        std::vector<BuiltinHelp> entries;
        for (const BuiltinGroup& group : builtinGroups()) {
            for (const Builtin& builtin : group.builtins) {
                entries.push_back({group.title, builtin.name, builtin.signature, builtin.summary});
            }
        }
        return entries;
    }();
    return help;
}

} // namespace covey
