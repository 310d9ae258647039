#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace covey {

/// What a node or an edge shows. Whatever characters a text holds, Graphviz shows them and obeys none.
class DotLabel {
public:
    /// No label.
    DotLabel() = default;
    static DotLabel plain(std::string_view text);
    /// A bold title over smaller text.
    static DotLabel titled(std::string_view title, std::string_view text);
    /// Keeps so many points free, for a label that someone else draws.
    static DotLabel blank(int width, int height);

    const std::string& source() const { return m_source; }

private:
    explicit DotLabel(std::string source)
        : m_source(std::move(source))
    {
    }

    std::string m_source;
};

/// Writes a directed graph in DOT. `settings` and `attributes` are DOT themselves, so they must hold no user's text.
class DotGraph {
public:
    /// Node 7 is named "s7", and this one "start".
    static constexpr std::size_t start = SIZE_MAX;

    DotGraph(std::string_view name, std::string_view settings);

    void addNode(std::size_t node, const DotLabel& label, std::string_view attributes = {});
    void addEdge(std::size_t from, std::size_t to, const DotLabel& label, std::string_view attributes = {});
    std::string text() const { return m_text + "}\n"; }

private:
    void addStatement(const std::string& subject, const DotLabel& label, std::string_view attributes);

    std::string m_text;
};

} // namespace covey
