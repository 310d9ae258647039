#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace covey {

/// What hooks in a target's code note while it runs, and the engine reads between steps. It starts as all zeros.
/// The target's threads write to it without a lock, so a count is only ever used modulo the size of its array.
struct CodeProbes {
    /// Edges and comparisons are known by a hash of their address. Collisions only hide a little.
    static constexpr std::size_t edgeSlots = 1 << 16;
    static constexpr std::size_t siteSlots = 1 << 14;
    static constexpr std::size_t longestText = 64;

    /// Of two numbers that differed.
    struct Comparison {
        std::uint64_t left;
        std::uint64_t right;
        std::uint16_t site;
        /// Of an integer; 0 for the bits of a double.
        std::uint8_t bytes;
        bool isRightConstant;
    };
    struct TextComparison {
        std::array<std::array<char, longestText>, 2> texts;
        std::array<std::uint8_t, 2> sizes;
        std::uint16_t site;
    };
    /// The last so many since `count` was 0.
    template <typename Item, std::size_t Size> struct Ring {
        std::array<Item, Size> items;
        std::size_t count;

        Item& add() { return items[count++ % Size]; }
        std::size_t size() const { return count < Size ? count : Size; }
        const Item* begin() const { return items.data(); }
        const Item* end() const { return items.data() + size(); }
    };

    /// Whether its operands were ever equal.
    bool isPassed(std::uint16_t site) const { return nearness[site] == UINT64_MAX; }

    // For the hooks.
    [[gnu::always_inline]] void enter(std::uint16_t block)
    {
        const std::uint16_t edge = block ^ previousBlock;
        previousBlock = block >> 1;
        const std::uint8_t before = hits[edge];
        if (before == UINT8_MAX) [[unlikely]] {
            ++work;
            return;
        }
        hits[edge] = before + 1;
        // Without a branch, which would be mispredicted at every other block.
        hitEdges.items[hitEdges.count % edgeSlots] = edge;
        hitEdges.count += before == 0 ? 1 : 0;
    }
    [[gnu::always_inline]] void approach(std::uint16_t site, std::uint64_t distance)
    {
        // To come nearer to a limit of gigabytes would only use up the memory.
        if (distance <= UINT16_MAX && ~distance > nearness[site]) [[unlikely]] {
            // A counter far from its limit would otherwise come nearer for ever.
            nearness[site] = ~(distance - distance / 32);
            nearerSites.add() = site;
        }
    }
    void pass(std::uint16_t site) { nearness[site] = UINT64_MAX; }
    void log(const Comparison& comparison, std::uintptr_t place)
    {
        if (comparison.left == comparison.right) {
            pass(comparison.site);
        } else {
            comparisons.add() = comparison;
            places[comparison.site] = place;
        }
    }
    /// To be filled in.
    TextComparison& logTexts(std::uint16_t site, std::uintptr_t place)
    {
        places[site] = place;
        TextComparison& logged = textComparisons.add();
        logged.site = site;
        return logged;
    }

    /// The hooks slow the target much, so they run only between calls of Driver::switchProbes().
    bool areSwitched;

    /// By edge, up to 255; and the edges that have any.
    std::array<std::uint8_t, edgeSlots> hits;
    Ring<std::uint16_t, edgeSlots> hitEdges;
    std::uint16_t previousBlock;
    /// The blocks that have run, but for those in `hits`; and one more for each 16 bytes that were allocated.
    std::uint64_t work;

    /// By site: the complement of the distance between its operands that has to be beaten; and where that was done.
    std::array<std::uint64_t, siteSlots> nearness;
    Ring<std::uint16_t, 256> nearerSites;

    /// Operands are kept only while this is set.
    bool isLogging;
    Ring<Comparison, 1024> comparisons;
    Ring<TextComparison, 64> textComparisons;
    /// By site, of those that were logged: where it is in the code, for Driver::lineOfProbe().
    std::array<std::uintptr_t, siteSlots> places;
};

} // namespace covey
