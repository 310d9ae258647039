#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace covey {

/// A metamodel or an instance, as boxes and arrows.
struct DataDiagram {
    static constexpr std::size_t mostBoxes = 60;

    struct Box {
        std::string title;
        std::vector<std::string> lines;
        bool isAbstract = false;
        /// The names of the aspects that are about it start with this.
        std::string subject;
    };
    struct Arrow {
        enum class Type : std::uint8_t { Contains, Refers, Specialises };
        std::size_t from = 0;
        std::size_t to = 0;
        Type type = Type::Contains;
        std::string label;
    };
    std::vector<Box> boxes;
    std::vector<Arrow> arrows;
    /// Boxes beyond the limit.
    std::size_t leftOut = 0;
};

} // namespace covey
