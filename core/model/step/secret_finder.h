#pragma once

#include <bitset>
#include <cstdint>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

namespace covey {

struct FoundSecret {
    std::size_t begin = 0;
    std::size_t end = 0;
    const std::string* mask = nullptr;
    bool isWhole = false;
};

/// Finds secrets in text, in time that grows with the text and not with their number. Encodings such as base64 are
/// looked for as spellings of their own. Escapes can be mixed and nested at will, so those are undone in the text.
class SecretFinder {
public:
    void add(const std::string& secret, const std::string& mask);

    /// Null unless the text is nothing but a secret.
    const std::string* maskOfExactly(std::string_view text) const;
    /// In order, and apart. Also what eliding has left of one, and any long run of one that is no path or URL.
    /// One of under four bytes is not found: that would garble every report.
    std::vector<FoundSecret> find(std::string_view text) const;

private:
    struct Spelling {
        std::string text;
        const std::string* mask = nullptr;
        /// How much of it counts beside an ellipsis, and how much anywhere.
        std::size_t shortestCut = 0;
        std::size_t shortestRun = 0;
    };
    struct Place {
        std::uint32_t spelling = 0;
        std::uint32_t offset = 0;
    };

    void addSpelling(const Spelling& spelling, int layers);
    void findAsWritten(std::string_view text, std::vector<FoundSecret>& found) const;
    std::vector<FoundSecret> findInLayers(std::string_view text, int layers) const;

    std::map<std::string, std::string, std::less<>> m_masks;
    std::vector<Spelling> m_spellings;
    /// Where each four bytes occur in the spellings, and a filter that spares most looking up.
    std::unordered_map<std::uint32_t, std::vector<Place>> m_places;
    std::bitset<1 << 16> m_filter;
};

} // namespace covey
