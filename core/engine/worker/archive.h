#pragma once

#include "core/base/byte_lists.h"
#include "core/model/value/value_bytes.h"

#include <optional>
#include <tuple>
#include <variant>

namespace covey {

// Turns plain structs into bytes and back, for messages between two processes of the same build.

/// Ties all the members of an aggregate, which has as many as it takes initialisers. Overload it for any other class.
template <typename T> auto fieldsOf(T& value)
{
    if constexpr (requires { T{{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}}; }) {
        auto& [a, b, c, d, e, f, g, h, i, j, k, l, m] = value;
        return std::tie(a, b, c, d, e, f, g, h, i, j, k, l, m);
    } else if constexpr (requires { T{{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}}; }) {
        auto& [a, b, c, d, e, f, g, h, i, j, k, l] = value;
        return std::tie(a, b, c, d, e, f, g, h, i, j, k, l);
    } else if constexpr (requires { T{{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}}; }) {
        auto& [a, b, c, d, e, f, g, h, i, j, k] = value;
        return std::tie(a, b, c, d, e, f, g, h, i, j, k);
    } else if constexpr (requires { T{{}, {}, {}, {}, {}, {}, {}, {}, {}, {}}; }) {
        auto& [a, b, c, d, e, f, g, h, i, j] = value;
        return std::tie(a, b, c, d, e, f, g, h, i, j);
    } else if constexpr (requires { T{{}, {}, {}, {}, {}, {}, {}, {}, {}}; }) {
        auto& [a, b, c, d, e, f, g, h, i] = value;
        return std::tie(a, b, c, d, e, f, g, h, i);
    } else if constexpr (requires { T{{}, {}, {}, {}, {}, {}, {}, {}}; }) {
        auto& [a, b, c, d, e, f, g, h] = value;
        return std::tie(a, b, c, d, e, f, g, h);
    } else if constexpr (requires { T{{}, {}, {}, {}, {}, {}, {}}; }) {
        auto& [a, b, c, d, e, f, g] = value;
        return std::tie(a, b, c, d, e, f, g);
    } else if constexpr (requires { T{{}, {}, {}, {}, {}, {}}; }) {
        auto& [a, b, c, d, e, f] = value;
        return std::tie(a, b, c, d, e, f);
    } else if constexpr (requires { T{{}, {}, {}, {}, {}}; }) {
        auto& [a, b, c, d, e] = value;
        return std::tie(a, b, c, d, e);
    } else if constexpr (requires { T{{}, {}, {}, {}}; }) {
        auto& [a, b, c, d] = value;
        return std::tie(a, b, c, d);
    } else if constexpr (requires { T{{}, {}, {}}; }) {
        auto& [a, b, c] = value;
        return std::tie(a, b, c);
    } else if constexpr (requires { T{{}, {}}; }) {
        auto& [a, b] = value;
        return std::tie(a, b);
    } else if constexpr (requires { T{{}}; }) {
        auto& [a] = value;
        return std::tie(a);
    } else {
        static_assert(std::is_empty_v<T>);
        return std::tuple();
    }
}

template <typename T, template <typename...> typename Template> inline constexpr bool isA = false;
template <template <typename...> typename Template, typename... Arguments>
inline constexpr bool isA<Template<Arguments...>, Template> = true;

template <typename T> void archive(ByteWriter& out, const T& value)
{
    if constexpr (std::is_same_v<T, Value>) {
        writeValue(out, value);
    } else if constexpr (std::is_same_v<T, std::string>) {
        out.text(value);
    } else if constexpr (std::is_same_v<T, double>) {
        out.number(std::bit_cast<std::uint64_t>(value));
    } else if constexpr (std::is_scalar_v<T>) {
        out.number(static_cast<std::uint64_t>(value));
    } else if constexpr (isA<T, std::optional>) {
        out.byte(value ? 1 : 0);
        if (value) {
            archive(out, *value);
        }
    } else if constexpr (isA<T, std::vector>) {
        writeList(out, value, [&](const typename T::value_type& item) { archive(out, item); });
    } else if constexpr (isA<T, std::variant>) {
        out.number(value.index());
        std::visit([&](const auto& held) { archive(out, held); }, value);
    } else {
        std::apply([&](const auto&... fields) { (archive(out, fields), ...); }, fieldsOf(const_cast<T&>(value)));
    }
}

template <typename T> T unarchive(ByteReader& in);

template <typename Variant, std::size_t index = 0> Variant unarchiveHeld(ByteReader& in, std::size_t wanted)
{
    if constexpr (index + 1 < std::variant_size_v<Variant>) {
        if (wanted != index) {
            return unarchiveHeld<Variant, index + 1>(in, wanted);
        }
    }
    return unarchive<std::variant_alternative_t<index, Variant>>(in);
}

template <typename T> T unarchive(ByteReader& in)
{
    if constexpr (std::is_same_v<T, Value>) {
        return readValue(in);
    } else if constexpr (std::is_same_v<T, std::string>) {
        return std::string(in.text());
    } else if constexpr (std::is_same_v<T, double>) {
        return std::bit_cast<double>(in.number());
    } else if constexpr (std::is_scalar_v<T>) {
        return static_cast<T>(in.number());
    } else if constexpr (isA<T, std::optional>) {
        return in.byte() != 0 ? T(unarchive<typename T::value_type>(in)) : std::nullopt;
    } else if constexpr (isA<T, std::vector>) {
        T items;
        for (std::size_t left = in.count(); left > 0; --left) {
            items.push_back(unarchive<typename T::value_type>(in));
        }
        return items;
    } else if constexpr (isA<T, std::variant>) {
        return unarchiveHeld<T>(in, in.number());
    } else {
        T value{};
        std::apply([&]<typename... Fields>(Fields&... fields) { ((fields = unarchive<Fields>(in)), ...); },
                   fieldsOf(value));
        return value;
    }
}

} // namespace covey
