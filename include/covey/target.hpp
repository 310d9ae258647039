// Exposes C++ classes and functions to Covey's `native` driver. Needs C++17, and links nothing.
//
//     COVEY_TARGET(target)
//     {
//         target.type<Stack>("Stack").constructor<int>().method("push", &Stack::push).method("pop", &Stack::pop);
//         target.function("parse", parse);
//     }
//
// An agent then says `s = sut.Stack.new(8)` and `s.push(1)`. MIT licence, so it can be copied into any project.
#pragma once

#include <cxxabi.h>

#include <cstdint>
#include <cstdlib>
#include <deque>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <typeinfo>
#include <variant>
#include <vector>

#pragma GCC visibility push(hidden)

/// What crosses between a binding and Covey. This layout is fixed for the symbol `covey_target_v1`.
namespace covey::wire {

enum class Kind : std::uint32_t { Null, Bool, Int, Uint, Real, String, Bytes, List, Map, Object };

struct Value {
    Kind kind = Kind::Null;
    /// Of an object.
    std::uint32_t type = 0;
    union {
        std::int64_t integer = 0;
        double real;
        const char* text;
        /// A map's keys and values take turns.
        const Value* items;
        void* object;
    };
    union {
        std::size_t size = 0;
        /// Keeps an object alive until Table::release. Null if it is only lent.
        void* owner;
    };
};

enum class Role : std::uint32_t { Function, Method, Getter, Setter, Constant };
enum class Status : std::uint32_t { Returned, Threw, Mismatch };
inline constexpr std::uint32_t noType = UINT32_MAX;

/// Valid until the next call.
struct Outcome {
    Value value;
    /// The exception's type and message; for a mismatch, the C++ type that `argument` does not fit.
    const char* type = nullptr;
    const char* message = nullptr;
    std::int32_t argument = -1;
};

struct Member {
    const char* name;
    std::uint32_t type;
    Role role;
    /// The receiver counts.
    std::uint32_t arity;
    Status (*call)(void* context, const Value* arguments, Outcome* outcome);
    void* context;
};

struct Table {
    const Member* members;
    std::size_t memberCount;
    std::uint32_t typeCount;
    const char* (*typeName)(std::uint32_t type);
    void (*release)(void* owner);
};

} // namespace covey::wire

namespace covey {

/// Handles are compared with their class's `==` and `<`. Specialise this as false for a class that declares one that
/// does not compile or link.
template <typename T> inline constexpr bool usesOperators = true;

} // namespace covey

namespace covey::binding {

using wire::Kind;
using Owner = std::shared_ptr<void>;

using Comparer = wire::Status (*)(const wire::Value* operands, wire::Outcome* outcome);

struct Registry {
    struct Type {
        std::string name;
        std::vector<std::pair<std::uint32_t, void* (*)(void*)>> bases;
        /// Null if the class lacks the operator.
        Comparer equal;
        Comparer less;
    };
    std::deque<Type> types;
    std::vector<wire::Member> members;
    std::vector<Owner> kept;
    /// What the latest outcome points to.
    std::deque<std::string> texts;
    std::deque<std::vector<wire::Value>> lists;

    const char* hold(std::string_view text) { return texts.emplace_back(text).c_str(); }
};

inline Registry registry;
template <typename T> inline std::uint32_t typeIndex = wire::noType;

inline std::string readableName(const std::type_info& type)
{
    int status = 0;
    const std::unique_ptr<char, void (*)(void*)> name(abi::__cxa_demangle(type.name(), nullptr, nullptr, &status),
                                                      std::free);
    return name ? name.get() : type.name();
}

/// Stands for a type in typeid(), which would not link for a class of a library that was built with -fno-rtti.
template <typename> struct Tag {};

inline std::string nameInTag(const std::type_info& tag)
{
    const std::string name = readableName(tag);
    const std::size_t start = name.find('<') + 1;
    return name.substr(start, name.find_last_not_of(' ', name.size() - 2) + 1 - start);
}

template <typename T, typename Operator> Comparer comparerOf();

/// A class that was never exposed still gets a handle, which can be passed back.
template <typename T> std::uint32_t indexOf()
{
    if (typeIndex<T> == wire::noType) {
        typeIndex<T> = static_cast<std::uint32_t>(registry.types.size());
        registry.types.push_back(
            {nameInTag(typeid(Tag<T>)), {}, comparerOf<T, std::equal_to<>>(), comparerOf<T, std::less<>>()});
    }
    return typeIndex<T>;
}

template <typename T> using Bare = std::remove_cv_t<std::remove_reference_t<T>>;
template <typename, template <typename> class Expression, typename T> inline constexpr bool detected = false;
template <template <typename> class Expression, typename T>
inline constexpr bool detected<std::void_t<Expression<T>>, Expression, T> = true;
template <template <typename> class Expression, typename T> inline constexpr bool has = detected<void, Expression, T>;
template <typename T> using Iteration = decltype(*std::begin(std::declval<T&>()), std::end(std::declval<T&>()));
template <typename T> using Mapped = typename T::mapped_type;
template <typename T> using Size = decltype(std::size_t(std::declval<T&>().size()));
template <typename T> using TupleSize = decltype(std::tuple_size<T>::value);
template <typename T>
using Insertion = decltype(T().insert(std::declval<T&>().end(), std::declval<typename T::value_type>()));
template <typename T, template <typename...> class Template> inline constexpr bool isA = false;
template <template <typename...> class Template, typename... Ts>
inline constexpr bool isA<Template<Ts...>, Template> = true;
template <typename T>
inline constexpr bool isText = std::is_same_v<T, std::string> || std::is_same_v<T, std::string_view>;
/// A class that is only ever a handle.
template <typename T>
inline constexpr bool isOpaque = std::is_class_v<T> && !isText<T> && !has<Insertion, T> && !has<TupleSize, T>
    && !isA<T, std::optional> && !isA<T, std::shared_ptr>;

template <typename T> wire::Value toWire(T&& value);

inline wire::Value listToWire(std::vector<wire::Value> items, Kind kind = Kind::List)
{
    wire::Value list;
    list.kind = kind;
    list.size = items.size();
    list.items = registry.lists.emplace_back(std::move(items)).data();
    return list;
}

/// Items are copied where they can be, since the container may be gone before their handles are.
template <typename Item> wire::Value itemToWire(Item& item)
{
    if constexpr (std::is_same_v<Bare<Item>, std::vector<bool>::reference>) {
        return toWire(bool(item));
    } else if constexpr (std::is_copy_constructible_v<Bare<Item>> && isOpaque<Bare<Item>>) {
        return toWire(Bare<Item>(item));
    } else {
        return toWire(item);
    }
}

template <typename T> wire::Value rangeToWire(T& range)
{
    constexpr std::size_t limit = std::size_t{1} << 22;
    std::vector<wire::Value> items;
    for (auto&& item : range) {
        if constexpr (has<Mapped, Bare<T>>) {
            items.push_back(itemToWire(item.first));
            items.push_back(itemToWire(item.second));
        } else {
            items.push_back(itemToWire(item));
        }
        if (items.size() > limit) {
            break; // Already more than Covey takes, and it may never end.
        }
    }
    return listToWire(std::move(items), has<Mapped, Bare<T>> ? Kind::Map : Kind::List);
}

template <typename T> wire::Value objectToWire(const T* object, Owner owner = {})
{
    wire::Value handle;
    if (object != nullptr) {
        handle.kind = Kind::Object;
        handle.type = indexOf<T>();
        handle.object = const_cast<T*>(object);
        handle.owner = owner ? new Owner(std::move(owner)) : nullptr;
    }
    return handle;
}

template <typename T> wire::Value toWire(T&& value)
{
    using V = std::decay_t<T>;
    wire::Value out;
    if constexpr (std::is_same_v<V, bool>) {
        out.kind = Kind::Bool;
        out.integer = value;
    } else if constexpr (std::is_enum_v<V>) {
        return toWire(static_cast<std::underlying_type_t<V>>(value));
    } else if constexpr (std::is_integral_v<V>) {
        out.integer = static_cast<std::int64_t>(+value);
        out.kind = std::is_unsigned_v<V> && out.integer < 0 ? Kind::Uint : Kind::Int;
    } else if constexpr (std::is_floating_point_v<V>) {
        out.kind = Kind::Real;
        out.real = static_cast<double>(value);
    } else if constexpr (std::is_same_v<V, const char*> || std::is_same_v<V, char*>) {
        const char* text = value;
        return text != nullptr ? toWire(std::string_view(text)) : out;
    } else if constexpr (isText<V>) {
        out.kind = Kind::String;
        out.text = registry.hold(value);
        out.size = value.size();
    } else if constexpr (std::is_same_v<V, std::monostate> || std::is_null_pointer_v<V>) {
        return out;
    } else if constexpr (isA<V, std::optional>) {
        return value ? toWire(*std::forward<T>(value)) : out;
    } else if constexpr (isA<V, std::variant>) {
        return std::visit([](auto& held) { return itemToWire(held); }, value);
    } else if constexpr (isA<V, std::shared_ptr>) {
        return objectToWire(value.get(), std::const_pointer_cast<std::remove_const_t<typename V::element_type>>(value));
    } else if constexpr (isA<V, std::unique_ptr> && !std::is_lvalue_reference_v<T>) {
        return toWire(std::shared_ptr<typename V::element_type>(std::forward<T>(value)));
    } else if constexpr (isA<V, std::unique_ptr>) {
        return toWire(value.get());
    } else if constexpr (std::is_array_v<Bare<T>>) {
        return rangeToWire(value);
    } else if constexpr (std::is_pointer_v<V> && std::is_class_v<std::remove_pointer_t<V>>) {
        return objectToWire(value);
    } else if constexpr (std::is_pointer_v<V>) {
        return value != nullptr ? toWire(*value) : out;
    } else {
        if constexpr (has<Iteration, V>) {
            if (typeIndex<V> == wire::noType) {
                return rangeToWire(value);
            }
        } else if constexpr (has<TupleSize, V>) {
            return std::apply([](auto&... items) { return listToWire({itemToWire(items)...}); }, value);
        }
        if constexpr (std::is_lvalue_reference_v<T>) {
            return objectToWire(std::addressof(value));
        } else {
            return toWire(std::make_shared<V>(std::forward<T>(value)));
        }
    }
    return out;
}

struct Mismatch {
    const std::type_info& wanted;
    std::int32_t argument = -1;
};

inline void* castTo(std::uint32_t wanted, std::uint32_t type, void* object)
{
    if (type == wanted) {
        return object;
    }
    for (const auto& [base, cast] : registry.types[type].bases) {
        if (void* found = castTo(wanted, base, cast(object))) {
            return found;
        }
    }
    return nullptr;
}

template <typename T> T& objectFromWire(const wire::Value& value)
{
    void* object = value.kind == Kind::Object ? castTo(typeIndex<Bare<T>>, value.type, value.object) : nullptr;
    return object != nullptr ? *static_cast<T*>(object) : throw Mismatch{typeid(Tag<T>)};
}

template <typename T> T fromWire(const wire::Value& value);

template <typename T, std::size_t... Index> T tupleFromWire(const wire::Value* items, std::index_sequence<Index...>)
{
    return T{fromWire<std::remove_const_t<std::tuple_element_t<Index, T>>>(items[Index])...};
}

template <typename T> T fromWire(const wire::Value& value)
{
    const Kind kind = value.kind;
    const auto require = [](bool fits) { return fits ? 0 : throw Mismatch{typeid(Tag<T>)}; };
    if constexpr (std::is_same_v<T, bool>) {
        require(kind == Kind::Bool);
        return value.integer != 0;
    } else if constexpr (std::is_enum_v<T>) {
        return static_cast<T>(fromWire<std::underlying_type_t<T>>(value));
    } else if constexpr (std::is_integral_v<T>) {
        if (std::is_same_v<T, char> && kind == Kind::String && value.size == 1) {
            return static_cast<T>(*value.text);
        }
        require(kind == Kind::Int && value.integer < 0
                    ? value.integer >= static_cast<std::int64_t>(std::numeric_limits<T>::min())
                    : (kind == Kind::Int || kind == Kind::Uint)
                        && static_cast<std::uint64_t>(value.integer)
                            <= static_cast<std::uint64_t>(std::numeric_limits<T>::max()));
        return static_cast<T>(value.integer);
    } else if constexpr (std::is_floating_point_v<T>) {
        require(kind == Kind::Real || kind == Kind::Int);
        return kind == Kind::Real ? static_cast<T>(value.real) : static_cast<T>(value.integer);
    } else if constexpr (isText<T>) {
        require(kind == Kind::String || kind == Kind::Bytes);
        return T(value.text, value.size);
    } else if constexpr (std::is_same_v<T, const char*>) {
        return kind == Kind::Null ? nullptr : registry.hold(fromWire<std::string_view>(value));
    } else if constexpr (std::is_pointer_v<T>) {
        return kind == Kind::Null ? nullptr : std::addressof(objectFromWire<std::remove_pointer_t<T>>(value));
    } else if constexpr (isA<T, std::optional>) {
        return kind == Kind::Null ? T() : T(fromWire<typename T::value_type>(value));
    } else if constexpr (isA<T, std::shared_ptr>) {
        auto* object = fromWire<typename T::element_type*>(value);
        return T(object != nullptr && value.owner != nullptr ? *static_cast<Owner*>(value.owner) : Owner(), object);
    } else if constexpr (has<TupleSize, T>) {
        require(kind == Kind::List && value.size == std::tuple_size_v<T>);
        return tupleFromWire<T>(value.items, std::make_index_sequence<std::tuple_size_v<T>>());
    } else if constexpr (has<Insertion, T>) {
        if (kind == Kind::Object) {
            return objectFromWire<T>(value);
        }
        using Item = typename T::value_type;
        T container;
        if constexpr (sizeof(Item) == 1 && (std::is_integral_v<Item> || std::is_enum_v<Item>)) {
            if (kind == Kind::Bytes) {
                for (const char byte : std::string_view(value.text, value.size)) {
                    container.insert(container.end(), static_cast<Item>(byte));
                }
                return container;
            }
        }
        require(kind == (has<Mapped, T> ? Kind::Map : Kind::List));
        for (std::size_t index = 0; index < value.size; index += has<Mapped, T> ? 2 : 1) {
            if constexpr (has<Mapped, T>) {
                container.insert(container.end(),
                                 tupleFromWire<Item>(value.items + index, std::make_index_sequence<2>()));
            } else {
                container.insert(container.end(), fromWire<Item>(value.items[index]));
            }
        }
        return container;
    } else {
        return objectFromWire<T>(value);
    }
}

/// What a parameter of type P is given: the very object behind a handle, or a value made from plain data.
template <typename P> class Argument {
    using T = Bare<P>;

public:
    Argument(const wire::Value* values, std::int32_t index)
    {
        try {
            if constexpr (std::is_class_v<T> && !isA<T, std::optional> && !isA<T, std::shared_ptr>) {
                if (isOpaque<T> || values[index].kind == Kind::Object) {
                    m_lent = std::addressof(objectFromWire<T>(values[index]));
                    return;
                }
            }
            if constexpr (!isOpaque<T>) {
                m_made.emplace(fromWire<T>(values[index]));
            }
        } catch (Mismatch& mismatch) {
            mismatch.argument = index;
            throw;
        }
    }

    P get()
    {
        if constexpr (isOpaque<T>) {
            return static_cast<P>(*m_lent);
        } else if constexpr (std::is_reference_v<P>) {
            return static_cast<P>(m_made ? *m_made : *m_lent);
        } else {
            return m_made ? std::move(*m_made) : *m_lent;
        }
    }

private:
    T* m_lent = nullptr;
    std::optional<std::conditional_t<isOpaque<T>, bool, T>> m_made;
};

template <typename F, typename... Ps, std::size_t... Index>
wire::Value invoke(F& function, [[maybe_unused]] const wire::Value* values, std::index_sequence<Index...>)
{
    [[maybe_unused]] std::tuple<Argument<Ps>...> arguments{Argument<Ps>(values, Index)...};
    if constexpr (std::is_void_v<std::invoke_result_t<F&, Ps...>>) {
        std::invoke(function, std::get<Index>(arguments).get()...);
        return {};
    } else {
        return toWire(std::invoke(function, std::get<Index>(arguments).get()...));
    }
}

template <typename F, typename... Ps>
wire::Status call(void* function, const wire::Value* values, wire::Outcome* outcome)
{
    if (!registry.texts.empty() || !registry.lists.empty()) {
        registry.texts.clear();
        registry.lists.clear();
    }
    try {
        outcome->value = invoke<F, Ps...>(*static_cast<F*>(function), values, std::index_sequence_for<Ps...>());
        return wire::Status::Returned;
    } catch (const Mismatch& mismatch) {
        outcome->type
            = registry.hold(mismatch.wanted == typeid(Tag<std::string>) ? "std::string" : nameInTag(mismatch.wanted));
        outcome->argument = mismatch.argument;
        return wire::Status::Mismatch;
    } catch (const std::exception& error) {
        outcome->type = registry.hold(readableName(typeid(error)));
        outcome->message = registry.hold(error.what());
    } catch (...) {
        outcome->type = registry.hold(readableName(*abi::__cxa_current_exception_type()));
        outcome->message = "";
    }
    return wire::Status::Threw;
}

template <typename T> using ItemOf = typename T::value_type;
template <typename T> using MemberEquality = decltype(std::declval<T&>().operator==(std::declval<T&>()));
template <typename T> using FreeEquality = decltype(operator==(std::declval<T&>(), std::declval<T&>()));

template <typename T, typename Operator> constexpr bool canApply();

template <typename T, typename Operator, std::size_t... Index>
constexpr bool canApplyToEach(std::index_sequence<Index...>)
{
    return (canApply<Bare<std::tuple_element_t<Index, T>>, Operator>() && ...);
}

template <typename Operator, typename... Ts> constexpr bool canApplyToEach(const std::variant<Ts...>* /*variant*/)
{
    return (canApply<Bare<Ts>, Operator>() && ...);
}

/// Standard containers declare their operators for any items, so those are asked too.
template <typename T, typename Operator> constexpr bool canApply()
{
    if constexpr (!usesOperators<T> || !std::is_invocable_r_v<bool, Operator, T&, T&>) {
        return false;
    } else if constexpr (std::is_class_v<T> && std::is_convertible_v<T&, bool>) {
        // Without an operator of its own, C++ would compare what it converts to.
        return has<MemberEquality, T> || has<FreeEquality, T>;
    } else if constexpr (isA<T, std::variant>) {
        return canApplyToEach<Operator>(static_cast<T*>(nullptr));
    } else if constexpr (has<TupleSize, T>) {
        return canApplyToEach<T, Operator>(std::make_index_sequence<std::tuple_size_v<T>>());
    } else if constexpr (has<ItemOf, T>) {
        if constexpr (std::is_same_v<Bare<ItemOf<T>>, T> || std::is_void_v<ItemOf<T>>) {
            return true;
        } else {
            return canApply<Bare<ItemOf<T>>, Operator>();
        }
    } else {
        return true;
    }
}

template <typename T, typename Operator> Comparer comparerOf()
{
    if constexpr (canApply<T, Operator>()) {
        return [](const wire::Value* operands, wire::Outcome* outcome) {
            auto apply = [](T* a, T* b) -> bool { return Operator()(*a, *b); };
            return call<decltype(apply), T*, T*>(&apply, operands, outcome);
        };
    } else {
        return nullptr;
    }
}

/// Serves every class, also one that was never exposed.
template <Comparer Registry::Type::* Operator>
wire::Status compare(void* /*context*/, const wire::Value* operands, wire::Outcome* outcome)
{
    const Comparer comparer = registry.types[operands[0].type].*Operator;
    if (comparer != nullptr && operands[1].kind == Kind::Object) {
        return comparer(operands, outcome);
    }
    outcome->type = "";
    outcome->argument = 1;
    return wire::Status::Mismatch;
}

template <typename... Ps, typename F>
void addWith(std::uint32_t type, wire::Role role, std::string_view name, F function)
{
    const auto kept = std::make_shared<std::pair<std::string, F>>(name, std::move(function));
    registry.kept.push_back(kept);
    registry.members.push_back({kept->first.c_str(), type, role, sizeof...(Ps), call<F, Ps...>, &kept->second});
}

template <typename... Receiver, typename R, typename... Ps, typename F>
void addLike(const std::function<R(Ps...)>* /*signature*/, std::uint32_t type, wire::Role role, std::string_view name,
             F function)
{
    addWith<Receiver..., Ps...>(type, role, name, std::move(function));
}

/// Finds a member function's parameters by the deduction that std::function has for a call operator.
template <typename Signature> struct Callable;
template <typename R, typename... Ps, bool Safe> struct Callable<R(Ps...) noexcept(Safe)> {
    R operator()(Ps...);
};
template <typename R, typename... Ps, bool Safe> struct Callable<R(Ps...) const noexcept(Safe)> : Callable<R(Ps...)> {};
template <typename R, typename... Ps, bool Safe> struct Callable<R(Ps...) & noexcept(Safe)> : Callable<R(Ps...)> {};
template <typename R, typename... Ps, bool Safe>
struct Callable<R(Ps...) const & noexcept(Safe)> : Callable<R(Ps...)> {};
template <typename F> using SignatureOf = decltype(std::function(std::declval<F>()))*;

template <typename F> void add(std::uint32_t type, wire::Role role, std::string_view name, F function)
{
    addLike(SignatureOf<F>(), type, role, name, std::move(function));
}

} // namespace covey::binding

namespace covey {

/// The members of one exposed class. A name may be given several times; the first that fits the arguments is called.
template <typename T> class BoundType {
public:
    /// `sut.NAME.new(arguments)`
    template <typename... Ps> BoundType& constructor()
    {
        binding::addWith<Ps...>(index(), wire::Role::Function, "new", [](Ps... arguments) {
            if constexpr (std::is_constructible_v<T, Ps...>) {
                return std::make_shared<T>(std::forward<Ps>(arguments)...);
            } else {
                return std::make_shared<T>(T{std::forward<Ps>(arguments)...});
            }
        });
        return *this;
    }
    /// The names "[]", "[]=", "in" and "()" serve `h[k]`, `h[k] = v`, `k in h` and `h(arguments)`.
    /// "==", "<", "<=", ">" and ">=" serve those comparisons, ahead of the class's own operators.
    template <typename Signature, typename Class> BoundType& method(std::string_view name, Signature Class::* member)
    {
        binding::addLike<T&>(binding::SignatureOf<binding::Callable<Signature>>(), index(), wire::Role::Method, name,
                             member);
        return *this;
    }
    /// A function or a lambda that takes the object first: the way to pick an overload or to use default arguments.
    template <typename F> BoundType& method(std::string_view name, F function)
    {
        binding::add(index(), wire::Role::Method, name, std::move(function));
        return *this;
    }
    /// `sut.NAME.name(arguments)`
    template <typename F> BoundType& function(std::string_view name, F function)
    {
        binding::add(index(), wire::Role::Function, name, std::move(function));
        return *this;
    }
    template <typename V, typename Class> BoundType& field(std::string_view name, V Class::* member)
    {
        binding::addWith<T&>(index(), wire::Role::Getter, name, member);
        if constexpr (std::is_copy_assignable_v<V> && !std::is_same_v<V, const char*>
                      && !std::is_same_v<V, std::string_view>) {
            binding::addWith<T&, V>(index(), wire::Role::Setter, name,
                                    [member](T& object, V value) { object.*member = std::move(value); });
        }
        return *this;
    }
    /// Gives it the members that `Base` has so far, and lets it be passed for one.
    template <typename Base> BoundType& base()
    {
        const std::uint32_t base = binding::indexOf<Base>();
        binding::registry.types[index()].bases.emplace_back(
            base, [](void* object) -> void* { return static_cast<Base*>(static_cast<T*>(object)); });
        for (wire::Member member : std::vector(binding::registry.members)) {
            if (member.type == base && member.role != wire::Role::Function) {
                member.type = index();
                binding::registry.members.push_back(member);
            }
        }
        return *this;
    }

private:
    static std::uint32_t index() { return binding::typeIndex<T>; }
};

/// What an agent's `sut` has.
class BoundTarget {
public:
    /// `size(h)` and `data(h)` work by themselves for a class with size(), and with begin() and end().
    template <typename T> BoundType<T> type(std::string_view name)
    {
        const std::uint32_t index = binding::indexOf<T>();
        binding::registry.types[index].name = name;
        if constexpr (binding::has<binding::Size, T>) {
            binding::add(index, wire::Role::Method, "size()", [](T& object) { return std::size_t(object.size()); });
        }
        if constexpr (binding::has<binding::Iteration, T>) {
            binding::add(index, wire::Role::Method, "data()", [](T& object) { return Range<T>{object}; });
        }
        return {};
    }
    template <typename F> BoundTarget& function(std::string_view name, F function)
    {
        binding::add(wire::noType, wire::Role::Function, name, std::move(function));
        return *this;
    }
    template <typename V> BoundTarget& constant(std::string_view name, V value)
    {
        binding::add(wire::noType, wire::Role::Constant, name, [value] { return value; });
        return *this;
    }

    static const wire::Table* table(void (*describe)(BoundTarget&))
    {
        BoundTarget target;
        describe(target);
        using Type = binding::Registry::Type;
        binding::registry.members.insert(
            binding::registry.members.end(),
            {{"==()", wire::noType, wire::Role::Method, 2, binding::compare<&Type::equal>, nullptr},
             {"<()", wire::noType, wire::Role::Method, 2, binding::compare<&Type::less>, nullptr}});
        static const wire::Table table = {binding::registry.members.data(), binding::registry.members.size(),
                                          static_cast<std::uint32_t>(binding::registry.types.size()),
                                          [](std::uint32_t type) { return binding::registry.types[type].name.c_str(); },
                                          [](void* owner) { delete static_cast<binding::Owner*>(owner); }};
        return &table;
    }

private:
    template <typename T, bool = binding::has<binding::Mapped, T>> struct RangeTraits {};
    template <typename T> struct RangeTraits<T, true> {
        using mapped_type = typename T::mapped_type;
    };
    /// An exposed container, seen as one that is not, so that it crosses by value.
    template <typename T> struct Range : RangeTraits<T> {
        explicit Range(T& container)
            : object(&container)
        {
        }
        auto begin() const { return std::begin(*object); }
        auto end() const { return std::end(*object); }
        T* object;
    };
};

} // namespace covey

#pragma GCC visibility pop

/// Opens the one function of a library that says what it exposes.
#define COVEY_TARGET(target)                                                                                           \
    static void coveyDescribeTarget(covey::BoundTarget&);                                                              \
    extern "C" __attribute__((visibility("default"))) const void* covey_target_v1()                                    \
    {                                                                                                                  \
        static const void* table = covey::BoundTarget::table(coveyDescribeTarget);                                     \
        return table;                                                                                                  \
    }                                                                                                                  \
    static void coveyDescribeTarget(covey::BoundTarget&(target))
