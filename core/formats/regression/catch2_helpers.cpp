#include "core/formats/regression/dialects.h"

namespace covey {

std::span<const Helper> catch2Helpers()
{
    static constexpr Helper helpers[] = {
        {"Data", R"cpp(
/// Null, a number, a text, a list, a map or an object, compared by value.
struct Data {
    enum Kind : uint32_t { Null, Bool, Int, Uint, Real, Text, Bytes, List, Map, Object } kind = Null;
    long double number = 0;
    std::string text;
    /// A map's keys and values take turns.
    std::vector<Data> items;
    void* object = nullptr;
    void* owner = nullptr;
    uint32_t type = 0;

    Data(std::nullptr_t = nullptr) {}
    template <typename T, typename = std::enable_if_t<std::is_arithmetic_v<T> || std::is_enum_v<T>>>
    Data(T value) : kind(std::is_same_v<T, bool> ? Bool : std::is_floating_point_v<T> ? Real : Int), number(value) {}
    Data(std::string value, Kind as = Text) : kind(as), text(std::move(value)) {}
    Data(const char* value) : kind(value ? Text : Null), text(value ? value : "") {}
    Data(const void* value) : kind(value ? Object : Null), object(const_cast<void*>(value)) {}
    Data(Kind as, std::vector<Data> contents) : kind(as), items(std::move(contents)) {}
    template <typename T> static Data of(const T* first, size_t count)
    {
        if constexpr (std::is_same_v<T, char>) return std::string(first, strnlen(first, count));
        else if constexpr (std::is_same_v<T, unsigned char>) return Data(std::string(first, first + count), Bytes);
        else return Data(List, {first, first + count});
    }

    bool isNumber() const { return kind >= Int && kind <= Real; }
    const Data* find(const Data& key) const
    {
        for (size_t at = 0; at < items.size(); at += kind == Map ? 2 : 1)
            if (items[at] == key) return &items[kind == Map ? at + 1 : at];
        return nullptr;
    }
    Data at(const Data& key) const
    {
        if (kind != Map) return items.at(size_t(key.number));
        return find(key) ? *find(key) : throw std::out_of_range("no such key");
    }
    long long size() const
    {
        if (kind == Text) return std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
        return kind == Bytes ? text.size() : items.size() / (kind == Map ? 2 : 1);
    }
    friend bool operator==(const Data& a, const Data& b)
    {
        if (a.kind != Map || b.kind != Map)
            return (a.kind == b.kind || (a.isNumber() && b.isNumber()) || (!a.text.empty() && !b.text.empty()))
                && a.number == b.number && a.text == b.text && a.items == b.items && a.object == b.object;
        for (size_t at = 0; at < a.items.size(); at += 2)
            if (!b.find(a.items[at]) || *b.find(a.items[at]) != a.items[at + 1]) return false;
        return a.size() == b.size();
    }
    friend bool operator!=(const Data& a, const Data& b) { return !(a == b); }
    friend std::ostream& operator<<(std::ostream& out, const Data& data)
    {
        if (data.kind == Null || data.kind == Object) return out << data.object;
        if (data.kind < List) return data.kind < Text ? out << data.number : out << '"' << data.text << '"';
        out << '[';
        for (const Data& item : data.items) out << (&item == &data.items[0] ? "" : ", ") << item;
        return out << ']';
    }
};
)cpp"},
        {"make<", R"cpp(
/// Zeroed memory that lasts to the end, since the library may keep the pointer.
template <typename T> T* make(size_t count = 1, std::initializer_list<T> items = {})
{
    static std::vector<std::unique_ptr<T[]>> kept;
    kept.emplace_back(new T[count]());
    std::copy(items.begin(), items.end(), kept.back().get());
    return kept.back().get();
}
)cpp"},
        {"copyOf(", R"cpp(
char* copyOf(const Data& data)
{
    static std::deque<std::string> kept;
    return data.kind == Data::Null ? nullptr : kept.emplace_back(data.text).data();
}
)cpp"},
        {"call(", R"cpp(
// The library's COVEY_TARGET binding, as it is laid out.
struct Wire {
    Data::Kind kind;
    uint32_t type;
    union { int64_t integer; double real; const char* text; const Wire* items; void* object; };
    union { size_t size; void* owner; };
};
struct Outcome { Wire value; const char *type, *message; int32_t argument; };
enum Role : uint32_t { Function, Method, Getter, Setter, Constant };
struct Member { const char* name; uint32_t type; Role role; uint32_t arity; uint32_t (*call)(void*, const Wire*, Outcome*); void* context; };
struct Table { const Member* members; size_t count; uint32_t types; const char* (*typeName)(uint32_t); };
extern "C" const Table* covey_target_v1();

struct Thrown : std::runtime_error {
    Thrown(const std::string& name, const std::string& words) : runtime_error(name + ": " + words), type(name), message(words) {}
    std::string type, message;
};

Wire toWire(const Data& data, std::deque<std::vector<Wire>>& lists)
{
    Wire wire{data.kind == Data::Int && data.number > INT64_MAX ? Data::Uint : data.kind, data.type, {}, {}};
    std::vector<Wire>& items = lists.emplace_back();
    for (const Data& item : data.items) items.push_back(toWire(item, lists));
    if (data.kind == Data::Real) wire.real = double(data.number);
    else if (data.kind < Data::Real) wire.integer = data.number < 0 ? int64_t(data.number) : int64_t(uint64_t(data.number));
    else if (data.kind < Data::List) wire.text = data.text.data(), wire.size = data.text.size();
    else if (data.kind < Data::Object) wire.items = items.data(), wire.size = items.size();
    else wire.object = data.object, wire.owner = data.owner;
    return wire;
}

Data fromWire(const Wire& wire)
{
    Data data(wire.kind, {});
    if (wire.kind == Data::Real) data.number = wire.real;
    else if (wire.kind == Data::Uint) data.number = uint64_t(wire.integer);
    else if (wire.kind < Data::Real) data.number = wire.integer;
    else if (wire.kind < Data::List) data.text.assign(wire.text, wire.size);
    else if (wire.kind < Data::Object) std::transform(wire.items, wire.items + wire.size, back_inserter(data.items), fromWire);
    else data.object = wire.object, data.owner = wire.owner, data.type = wire.type;
    return data;
}

/// `owner` is a class's name, or empty. A method takes its object first.
Data call(Role role, const std::string& owner, const std::string& name, const std::vector<Data>& arguments = {})
{
    const Table& table = *covey_target_v1();
    std::deque<std::vector<Wire>> lists;
    const Data list(Data::List, arguments);
    const Wire* values = toWire(list, lists).items;
    Data fields(Data::Map, {});
    for (const Member* member = table.members; member != table.members + table.count; ++member) {
        const bool isOwn = role != Function && role != Constant ? member->type == arguments[0].type
                                                                : owner == (member->type == UINT32_MAX ? "" : table.typeName(member->type));
        if (isOwn && name == "data()" && member->role == Getter)
            fields.items.insert(fields.items.end(), {member->name, call(Getter, "", member->name, arguments)});
        if (!isOwn || member->role != role || member->name != name || member->arity != arguments.size()) continue;
        Outcome outcome{};
        const uint32_t status = member->call(member->context, values, &outcome);
        if (status == 0) return fromWire(outcome.value);
        if (status == 1) throw Thrown(outcome.type, outcome.message);
    }
    return name == "data()" ? fields : throw std::logic_error("no '" + name + "' takes these arguments");
}
)cpp"},
        {"attempt(", R"cpp(
template <typename Call> Data attempt(Call body)
{
    try {
        return Data(Data::Map, {"ok", true, "value", body(), "error", nullptr, "message", nullptr});
    } catch (const std::exception& error) {
        const char* type = abi::__cxa_demangle(typeid(error).name(), nullptr, nullptr, nullptr);
        const std::string words = error.what();
        // A binding has already put its exception into words.
        const size_t end = type == std::string("Thrown") ? words.find(": ") : 0;
        return Data(Data::Map, {"ok", false, "value", nullptr, "error", end ? words.substr(0, end) : type, "message", words.substr(end ? end + 2 : 0)});
    }
}
)cpp"},
        {"finishes(", R"cpp(
/// The fault ends or blocks the process, so the steps run in another.
bool finishes(void (*steps)(), unsigned seconds)
{
    constexpr int finished = 77;
    std::fflush(nullptr);
    const pid_t child = fork();
    if (child == 0) {
        for (const int number : {SIGABRT, SIGFPE, SIGILL, SIGSEGV}) std::signal(number, SIG_DFL);
        alarm(seconds);
        try {
            steps();
        } catch (...) {
            std::fflush(nullptr);
            _exit(1);
        }
        _exit(finished);
    }
    int status = 0;
    return waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == finished;
}
)cpp"},
    };
    return helpers;
}

} // namespace covey
