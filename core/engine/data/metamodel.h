#pragma once

#include "core/engine/data/space/specification.h"
#include "core/model/value/instance_source.h"

namespace covey {

/// A metamodel with what the engineer asks of its instances, ready to draw from.
struct Metamodel {
    std::shared_ptr<const InstanceSpace> space;
    /// Of Ecore, and not a JSON Schema.
    bool hasClasses = false;
    Specification specification;
    /// From the specification's file.
    std::optional<std::size_t> objects;
    std::vector<Message> warnings;
};

/// Gives a file: as text, or if it is Ecore as readEcore() describes it. Problems are located.
using FileSource = std::function<Result<Value>(const std::string& path)>;

/// `metamodel` is a path, which may end in `#` and a root class or a JSON Pointer, or else a JSON Schema itself.
/// `specification` is a path, the same as a map, or null. Fails, with a located problem, if no instance can be found.
Result<Metamodel> openMetamodel(const Value& metamodel, const Value& specification, const FileSource& files);

/// For `any.instance`.
std::shared_ptr<const InstanceSource> makeInstanceSource(Metamodel metamodel);

} // namespace covey
