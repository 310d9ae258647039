#pragma once

#include "core/engine/data/schema/schema.h"

namespace covey {

using ClassId = std::uint32_t;
using FeatureId = std::uint32_t;
inline constexpr std::uint32_t noId = UINT32_MAX;

/// Objects nest no deeper than this.
inline constexpr std::uint32_t containmentLimit = 100;

struct Feature {
    enum class Role : std::uint8_t { Attribute, Containment, Container, Link };

    std::string name;
    ClassId owner = 0;
    Role role = Role::Attribute;
    CountRange count;
    bool isUnique = true;
    /// A transient end of a reference is kept in step with its opposite, and left out of files.
    bool isWritten = true;
    std::string typeName;

    /// Of a reference: its declared class, or noId for any object.
    ClassId type = noId;
    FeatureId opposite = noId;
    /// The classes that can occur and that it can hold; the classes that can occur and have it.
    std::vector<ClassId> targets;
    std::vector<ClassId> holders;

    /// Of an attribute.
    const SchemaNode* values = nullptr;
    /// From an enum's names to what files hold; or null.
    Value literals;
    /// What it reads as when it is not set; or null.
    Value fallback;
    bool isId = false;

    bool isMany() const { return count.high > 1; }
    /// As code and plain data see those values: a list, or else the one value or the fallback.
    Value asOneValue(std::vector<Value> held) const;
};

struct MetaClass {
    /// Unique; `xmlName` is so only in its package.
    std::string name;
    std::string xmlName;
    std::size_t package = 0;
    bool isAbstract = false;
    std::vector<ClassId> supers;
    /// Itself and its ancestors; its own features and theirs. Both are sorted.
    std::vector<ClassId> kinds;
    std::vector<FeatureId> features;
    std::string file;
    int line = 0;
    int column = 0;

    /// The containments that may hold it.
    std::vector<FeatureId> homes;
    /// Its objects may stand at the top, since nothing below the other roots contains them.
    bool isRoot = false;
    /// How deep its required parts go.
    std::uint32_t height = 0;
    /// Why it can have no objects, if it is concrete and cannot.
    Message obstacle;

    bool canOccur() const { return !isAbstract && obstacle.empty(); }
    bool isA(ClassId kind) const;
    /// The feature's place among an object's slots, or noId.
    std::uint32_t slotOf(FeatureId feature) const;
};

/// A metamodel of classes, as Ecore has them.
struct ClassModel {
    struct Package {
        std::string prefix;
        std::string uri;
    };

    std::vector<Package> packages;
    std::vector<MetaClass> classes;
    std::vector<Feature> features;
    ClassId root = 0;
    /// Holds the attributes' types.
    std::shared_ptr<Schema> types;
    /// Those that it states in OCL or in code, and that Covey does not evaluate.
    std::vector<std::string> constraints;

    ClassId findClass(std::string_view name) const;
    FeatureId findFeature(ClassId type, std::string_view name) const;
    bool admits(const Feature& feature, ClassId type) const;
    /// Those that can occur, among `kind` and its subclasses if one is given.
    std::vector<ClassId> occurringClasses(ClassId kind = noId) const;
    /// The features by which an object of the class must have a container.
    std::vector<FeatureId> requiredContainers(const MetaClass& type) const;
    /// "Room.doors"
    std::string nameOf(FeatureId feature) const;
    Problem problemAt(ClassId type, Message why) const;
};

/// From what readEcore() makes of a file. With no `root` named, it is the class that can contain the most.
Result<std::shared_ptr<const ClassModel>> compileClassModel(const Value& description, const std::string& root = {});

/// Finds the roots, and which classes can occur and where. Fails if the root cannot.
Result<> analyseViability(ClassModel& model, const std::string& root);

} // namespace covey
