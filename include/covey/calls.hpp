// What the bindings that `covey new --class` writes have in common. Needs C++17, and links nothing.
//
// An agent says where an iterator points by counting from the beginning, and is told so, since the next call may
// invalidate it. MIT licence, so it can be copied into any project.
#pragma once

#include <ftw.h>

#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <iterator>
#include <memory>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace covey {

/// Thrown in place of a call whose behaviour would be undefined. The agent is at fault, and not the class.
struct UnmetPrecondition : std::logic_error {
    using std::logic_error::logic_error;
};

inline void needs(bool isMet, const char* what)
{
    if (!isMet) {
        throw UnmetPrecondition(std::string("the call needs ") + what);
    }
}

namespace containers {

template <typename T, typename = void> inline constexpr bool hasMaxSize = false;
template <typename T>
inline constexpr bool hasMaxSize<T, std::void_t<decltype(std::declval<T&>().max_size() - std::declval<T&>().size())>>
    = true;
template <typename T, typename = void> inline constexpr bool isEntry = false;
template <typename T> inline constexpr bool isEntry<T, std::void_t<decltype(std::declval<T&>().second)>> = true;

/// A copy, without the constness or the references that a map's entry may have.
template <typename Container, typename Iterator> auto itemAt(Iterator& iterator)
{
    using Item = typename Container::value_type;
    if constexpr (isEntry<Item>) {
        return std::make_pair((*iterator).first, (*iterator).second);
    } else {
        return Item(*iterator);
    }
}

/// Reaches the agent as a list, even where a vector is a bound class and would be a handle.
template <typename Item> struct List : std::vector<Item> {};

} // namespace containers

/// A container of a fixed capacity must not be given more.
template <typename Container> void needsRoom(Container& container, std::size_t count)
{
    if constexpr (containers::hasMaxSize<Container>) {
        needs(count <= std::size_t(container.max_size() - container.size()), "room");
    }
}

/// The iterator after so many entries, which may be the end.
template <typename Container> auto placeAt(Container& container, std::size_t index)
{
    auto iterator = container.begin();
    for (; index > 0; --index, ++iterator) {
        needs(iterator != container.end(), "an index up to the size");
    }
    return iterator;
}

/// The same, for an iterator that has to point to an entry.
template <typename Container> auto entryAt(Container& container, std::size_t index)
{
    auto iterator = placeAt(container, index);
    needs(iterator != container.end(), "an index below the size");
    return iterator;
}

/// -1 if the iterator is none of the container's.
template <typename Container, typename Iterator> std::ptrdiff_t indexOf(Container& container, Iterator wanted)
{
    std::ptrdiff_t index = 0;
    for (auto iterator = container.begin(); iterator != wanted; ++iterator, ++index) {
        if (iterator == container.end()) {
            return -1;
        }
    }
    return index;
}

/// Nothing for the end.
template <typename Container, typename Iterator> auto entryOf(Container& container, Iterator iterator)
{
    using Entry = std::optional<decltype(containers::itemAt<Container>(iterator))>;
    return iterator != container.end() ? Entry(containers::itemAt<Container>(iterator)) : Entry();
}

template <typename Container, typename Iterator> auto entriesBetween(Iterator first, Iterator last)
{
    // More than Covey takes, for a range that never ends.
    constexpr std::size_t most = std::size_t{1} << 22;
    containers::List<decltype(containers::itemAt<Container>(first))> entries;
    for (; first != last && entries.size() <= most; ++first) {
        entries.push_back(containers::itemAt<Container>(first));
    }
    return entries;
}

/// For an adaptor, whose pop() does not give the entry that goes.
template <typename Adaptor, typename Item> Item popped(Adaptor& adaptor, Item next)
{
    adaptor.pop();
    return next;
}

/// An iterator that is kept over a call, to see that it stays valid.
template <typename Container> struct Held {
    decltype(std::declval<Container&>().begin()) iterator;
};

template <typename Items, typename Convert> auto eachOf(const Items& items, Convert convert)
{
    containers::List<decltype(convert(*items.begin()))> converted;
    for (const auto& item : items) {
        converted.push_back(convert(item));
    }
    return converted;
}

template <typename Text> Text textFor(const std::string& text)
{
    if constexpr (std::is_constructible_v<Text, const std::string&>) {
        return Text(text);
    } else {
        return Text(text.c_str());
    }
}

template <typename Result, typename... Parameters> auto doingNothing(std::function<Result(Parameters...)>* /*type*/)
{
    return [](Parameters... /*arguments*/) { return Result(); };
}

/// For a pointer that the agent is not given, and that may be its to free: that is no leak of the target's.
inline void remember(const volatile void* pointer)
{
    static std::set<const volatile void*> pointers;
    pointers.insert(pointer);
}

/// A path at which nothing is yet. What is put there goes with it.
class Scratch {
public:
    Scratch()
    {
        const char* temporary = std::getenv("TMPDIR");
        std::string folder = std::string(temporary != nullptr ? temporary : "/tmp") + "/object-XXXXXX";
        needs(mkdtemp(folder.data()) != nullptr, "a temporary folder");
        path = folder + "/data";
    }
    Scratch(Scratch&& other) noexcept
        : path(std::exchange(other.path, {}))
    {
    }
    ~Scratch()
    {
        const auto erase = [](const char* file, const struct stat*, int, FTW*) { return std::remove(file); };
        if (!path.empty()) {
            path[path.rfind('/')] = 0;
            nftw(path.c_str(), erase, 16, FTW_DEPTH | FTW_PHYS);
        }
    }

    std::string path;
};

/// The object, whose files stay until it has ended.
template <typename T> std::shared_ptr<T> keptWith(std::shared_ptr<T> object, Scratch scratch)
{
    T* address = object.get();
    return {std::make_shared<std::pair<Scratch, std::shared_ptr<T>>>(std::move(scratch), std::move(object)), address};
}

template <typename T> auto keptWith(std::unique_ptr<T> object, Scratch scratch)
{
    return keptWith(std::shared_ptr<T>(std::move(object)), std::move(scratch));
}

template <typename T> auto keptWith(T object, Scratch scratch)
{
    return keptWith(std::make_shared<T>(std::move(object)), std::move(scratch));
}

/// For a constructor that is given a view of text, which the object may keep.
inline const std::string& lasting(const std::string& text)
{
    static std::set<std::string> texts;
    return *texts.insert(text).first;
}

} // namespace covey
