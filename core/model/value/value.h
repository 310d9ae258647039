#pragma once

#include <sys/single_threaded.h>

#include <atomic>
#include <bit>
#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace covey {

enum class Kind : std::uint8_t {
    Null,
    Bool,
    Int,
    Uint,
    Double,
    Timestamp,
    Duration,
    Type,
    /// Stands for what a search of the model leaves out. It never occurs in a run.
    Unknown,
    String,
    Bytes,
    List,
    Map,
    Handle,
};

/// CEL's name for the type.
std::string_view kindName(Kind kind);

/// The reference-counted part of a value. Counting is atomic only once the process has a second thread.
class Shared {
public:
    Shared() = default;
    Shared(const Shared&) {}
    Shared& operator=(const Shared&) = delete;
    virtual ~Shared() = default;

private:
    friend class Value;
    std::uint32_t add(std::uint32_t change)
    {
        if (__libc_single_threaded) {
            const std::uint32_t owners = m_owners.load(std::memory_order_relaxed) + change;
            m_owners.store(owners, std::memory_order_relaxed);
            return owners;
        }
        return m_owners.fetch_add(change, std::memory_order_acq_rel) + change;
    }
    std::atomic<std::uint32_t> m_owners = 1;
};

/// A reference to an object inside the target. Drivers derive from it, and release the object in their destructor.
class Handle : public Shared {
public:
    /// Journals hold these numbers.
    enum class Nature : std::uint8_t {
        Object, ///< Equal only to itself
        Value, ///< The target knows how it compares, and answers Operation::Compare
        Integer, ///< A Value that is a whole number
    };

    /// Its type in the target's own words, such as "deque" or "sqlite3*". Asked for at every recorded result.
    virtual std::string_view label() const = 0;
    /// The same for two handles of one thing.
    virtual std::uint64_t identity() const = 0;
    virtual Nature nature() const { return Nature::Object; }
};

class List;
class Map;

/// Seconds and nanoseconds, the latter from 0 to 999,999,999.
struct Time {
    std::int64_t seconds = 0;
    std::int32_t nanoseconds = 0;
    auto operator<=>(const Time&) const = default;
};

/// A CEL value in two words. Numbers and short strings do not allocate; containers are copied on write.
class Value {
public:
    Value() = default;
    Value(const Value& other)
        : m_payload(other.m_payload)
        , m_tag(other.m_tag)
    {
        if (isShared()) {
            shared()->add(1);
        }
    }
    Value(Value&& other) noexcept
        : m_payload(other.m_payload)
        , m_tag(std::exchange(other.m_tag, 0))
    {
    }
    Value& operator=(Value other) noexcept
    {
        std::swap(m_payload, other.m_payload);
        std::swap(m_tag, other.m_tag);
        return *this;
    }
    ~Value()
    {
        if (isShared()) {
            release(shared());
        }
    }

    static Value boolean(bool value) { return {Kind::Bool, value ? 1U : 0U}; }
    static Value integer(std::int64_t value) { return {Kind::Int, static_cast<std::uint64_t>(value)}; }
    static Value unsignedInteger(std::uint64_t value) { return {Kind::Uint, value}; }
    static Value real(double value) { return {Kind::Double, std::bit_cast<std::uint64_t>(value)}; }
    static Value timestamp(Time time) { return ofTime(Kind::Timestamp, time); }
    static Value duration(Time time) { return ofTime(Kind::Duration, time); }
    static Value type(Kind kind) { return {Kind::Type, static_cast<std::uint64_t>(kind)}; }
    static Value unknown(std::uint64_t origin) { return {Kind::Unknown, origin}; }
    /// `text` is valid UTF-8.
    static Value string(std::string_view text) { return ofText(Kind::String, text); }
    static Value bytes(std::string_view data) { return ofText(Kind::Bytes, data); }
    static Value list(std::vector<Value> items = {});
    static Value map();
    /// A map with string keys.
    static Value record(std::initializer_list<std::pair<std::string_view, Value>> fields);
    template <typename T, typename... Arguments> static Value makeHandle(Arguments&&... arguments)
    {
        return {Kind::Handle, new T(std::forward<Arguments>(arguments)...)};
    }
    /// A handle as it was recorded: it can be shown and compared, and reaches no target.
    static Value recordedHandle(std::string_view label, std::uint64_t identity,
                                Handle::Nature nature = Handle::Nature::Object);

    Kind kind() const { return static_cast<Kind>(m_tag >> kindShift); }
    bool is(Kind wanted) const { return kind() == wanted; }
    bool isNull() const { return is(Kind::Null); }
    bool isNumber() const { return kind() >= Kind::Int && kind() <= Kind::Double; }
    bool isText() const { return is(Kind::String) || is(Kind::Bytes); }
    /// A handle of something that the target compares by value.
    bool isValueHandle() const { return is(Kind::Handle) && asHandle().nature() != Handle::Nature::Object; }

    // Each of these is for its own kind alone.
    bool asBool() const { return m_payload != 0; }
    std::int64_t asInt() const { return static_cast<std::int64_t>(m_payload); }
    std::uint64_t asUint() const { return m_payload; }
    double asDouble() const { return std::bit_cast<double>(m_payload); }
    Time asTime() const { return {asInt(), static_cast<std::int32_t>(m_tag)}; }
    Kind asType() const { return static_cast<Kind>(m_payload); }
    /// A string or bytes. Valid until this Value is moved or destroyed; not terminated by a zero.
    std::string_view asText() const;
    const List& asList() const;
    const Map& asMap() const;
    Handle& asHandle() const { return *static_cast<Handle*>(shared()); }
    /// Any number, rounded if need be.
    double toDouble() const;

    /// For changing in place; they copy first if the container is shared.
    List& editList();
    Map& editMap();
    bool isSoleOwner() const { return shared()->m_owners.load(std::memory_order_acquire) == 1; }

    /// Whether the target gave this value, in which case an operation that fails on it is the target's failure.
    bool isFromTarget() const { return (m_tag & fromTargetBit) != 0; }
    void markFromTarget(bool fromTarget = true) { m_tag |= fromTarget ? fromTargetBit : 0; }
    /// Whether an int came from a JavaScript bigint, or a list from a Python tuple, so that it goes back as one.
    /// Editing a list clears the mark.
    bool isAlternate() const { return (m_tag & alternateBit) != 0; }
    void markAlternate(bool alternate = true) { m_tag |= alternate ? alternateBit : 0; }
    /// Gives an int the marks of the two operands that it was computed from.
    void inheritMarks(const Value& a, const Value& b) { m_tag |= (a.m_tag | b.m_tag) & (fromTargetBit | alternateBit); }

    /// CEL's equality: numbers compare across types, maps in any order, and NaN equals nothing.
    bool operator==(const Value& other) const
    {
        if (is(Kind::Int) && other.is(Kind::Int)) {
            return m_payload == other.m_payload;
        }
        if (is(Kind::String) && other.is(Kind::String) && !isShared()) {
            return m_payload == other.m_payload && ((m_tag ^ other.m_tag) & ~fromTargetBit) == 0;
        }
        return equalsSlowly(other);
    }
    /// The same for equal values.
    std::uint64_t hash() const;

private:
    // The tag's top byte is the kind. The next holds three flags and the length of an inline text,
    // which takes up the payload and the rest of the tag.
    static_assert(std::endian::native == std::endian::little);
    static constexpr int kindShift = 56;
    static constexpr int lengthShift = 48;
    static constexpr std::uint64_t sharedBit = std::uint64_t{1} << 55;
    static constexpr std::uint64_t fromTargetBit = std::uint64_t{1} << 54;
    static constexpr std::uint64_t alternateBit = std::uint64_t{1} << 53;
    static constexpr std::size_t inlineCapacity = 14;

    struct Text;

    Value(Kind kind, std::uint64_t payload)
        : m_payload(payload)
        , m_tag(static_cast<std::uint64_t>(kind) << kindShift)
    {
    }
    Value(Kind kind, Shared* owned)
        : Value(kind, reinterpret_cast<std::uint64_t>(owned))
    {
        m_tag |= sharedBit;
    }
    static Value ofText(Kind kind, std::string_view text);
    static Value ofTime(Kind kind, Time time);
    static void release(Shared* shared);
    bool isShared() const { return (m_tag & sharedBit) != 0; }
    Shared* shared() const { return reinterpret_cast<Shared*>(m_payload); }
    bool equalsSlowly(const Value& other) const;
    void detach();

    std::uint64_t m_payload = 0;
    std::uint64_t m_tag = 0;
};

/// Thrown where a result would depend on an Unknown. The search of the model catches it.
struct UnknownNeeded {
    std::uint64_t origin;
};

/// Orders numbers of any types exactly, and two strings, bytes, bools, timestamps or durations. All else is unordered.
std::partial_ordering compare(const Value& a, const Value& b);

struct Value::Text final : Shared {
    explicit Text(std::string_view text)
        : bytes(text)
    {
    }
    std::string bytes;
};

/// Both ends change in constant time, amortised.
class List final : public Shared {
public:
    explicit List(std::vector<Value> items)
        : m_items(std::move(items))
    {
    }
    List(const List& other)
        : Shared(other)
        , m_items(other.begin(), other.end())
    {
    }

    const Value* begin() const { return m_items.data() + m_first; }
    const Value* end() const { return m_items.data() + m_items.size(); }
    std::size_t size() const { return m_items.size() - m_first; }
    bool empty() const { return size() == 0; }
    const Value& operator[](std::size_t index) const { return m_items[m_first + index]; }
    Value& operator[](std::size_t index) { return m_items[m_first + index]; }
    std::span<Value> items() { return {m_items.data() + m_first, size()}; }

    void append(Value item) { m_items.push_back(std::move(item)); }
    void prepend(Value item);
    /// Keeps the items from `from` up to but not including `to`.
    void keep(std::size_t from, std::size_t to);

private:
    std::vector<Value> m_items;
    std::size_t m_first = 0;
};

/// Iterates in insertion order.
class Map final : public Shared {
public:
    struct Entry {
        Value key;
        Value value;
    };

    const Entry* begin() const { return m_entries.data(); }
    const Entry* end() const { return m_entries.data() + m_entries.size(); }
    std::size_t size() const { return m_entries.size(); }
    bool empty() const { return m_entries.empty(); }

    const Value* find(const Value& key) const;
    Value* find(const Value& key) { return const_cast<Value*>(std::as_const(*this).find(key)); }
    const Value* find(std::string_view key) const { return find(Value::string(key)); }
    /// Whether the key is new.
    bool set(Value key, Value value);
    void erase(const Value& key);
    void reserve(std::size_t entries) { m_entries.reserve(entries); }

private:
    static constexpr std::size_t scanLimit = 12;
    std::size_t position(const Value& key) const;
    void index(std::size_t entry);
    void rebuildIndex();

    std::vector<Entry> m_entries;
    /// Open addressing, holding a position plus one. Empty while a scan is as quick.
    std::vector<std::uint32_t> m_index;
};

inline std::string_view Value::asText() const
{
    return isShared() ? std::string_view(static_cast<const Text*>(shared())->bytes)
                      : std::string_view(reinterpret_cast<const char*>(this), m_tag >> lengthShift & 0xF);
}

inline const List& Value::asList() const
{
    return *static_cast<const List*>(shared());
}
inline const Map& Value::asMap() const
{
    return *static_cast<const Map*>(shared());
}

inline List& Value::editList()
{
    if (!isSoleOwner()) {
        detach();
    }
    m_tag &= ~alternateBit;
    return *static_cast<List*>(shared());
}

inline Map& Value::editMap()
{
    if (!isSoleOwner()) {
        detach();
    }
    return *static_cast<Map*>(shared());
}

struct NamedValue {
    std::string name;
    Value value;
};

} // namespace covey
