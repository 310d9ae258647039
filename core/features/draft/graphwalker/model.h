#pragma once

#include "core/base/problem.h"

#include <optional>

namespace covey::graphwalker {

/// What vertices and edges have in common. Guards and actions are JavaScript.
struct Element {
    std::string id;
    std::string name;
    std::string description;
    std::vector<std::string> actions;
    std::vector<std::string> requirements;
    bool blocked = false;
    Span place;
};

struct Vertex : Element {
    std::string sharedState;
    std::optional<std::pair<double, double>> position;
};

struct Edge : Element {
    /// Empty for a start edge.
    std::string source;
    std::string target;
    std::string guard;
    /// A probability; 0 takes a share of what the other edges of its vertex leave.
    double weight = 0;
    double dependency = 0;
};

struct Model {
    std::string name;
    std::string generator;
    std::string startId;
    std::vector<std::string> actions;
    std::vector<Vertex> vertices;
    std::vector<Edge> edges;
    Span place;
};

/// The JSON may hold comments.
Result<std::vector<Model>> readJsonModels(std::string_view text);
/// yEd's GraphML, with all of an element in its label.
Result<std::vector<Model>> readGraphml(std::string_view text);

} // namespace covey::graphwalker
