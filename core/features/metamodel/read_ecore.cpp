#include "core/features/metamodel/read_ecore.h"

#include "core/features/metamodel/ecore_types.h"
#include "core/model/value/json_values.h"
#include "core/model/value/value_text.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace covey {
namespace {

bool isXmlName(const std::string& name)
{
    static const QRegularExpression shape(R"(^[\p{L}_][\p{L}\p{N}_.-]*\z)");
    return shape.match(QString::fromStdString(name)).hasMatch();
}

class EcoreReader {
public:
    Value read(const std::string& path, std::string_view text)
    {
        m_files.add(QDir::cleanPath(QString::fromStdString(path)).toStdString(), text);
        // Reading a class may lead into more files, and so to more packages.
        for (std::size_t index = 0; index < m_files.packages().size(); ++index) {
            readPackage(*m_files.packages()[index]);
        }
        if (m_classes.empty()) {
            m_files.packages()[0]->refuse(message("the metamodel has no classes"));
        }
        const Value classes = jsonList(m_classes, [this](const FoundClass& each) { return describeClass(each); });
        const Value features = jsonList(m_features, [this](const FoundFeature& each) { return describeFeature(each); });
        return Value::record({{"packages", Value::list(m_packages)},
                              {"classes", classes},
                              {"features", features},
                              {"types", Value::string(toJson(Value::record({{"prefixItems", Value::list(m_types)}})))},
                              {"constraints", Value::list(m_constraints)}});
    }

private:
    struct FoundClass {
        const EcoreElement* element = nullptr;
        std::int64_t package = 0;
        std::vector<const EcoreElement*> supers;
    };
    struct FoundFeature {
        const EcoreElement* element = nullptr;
        const EcoreElement* type = nullptr;
        const EcoreElement* opposite = nullptr;
        EcoreValues values;
    };

    static const std::string& nameOf(const EcoreElement& element)
    {
        if (!isXmlName(element["name"])) {
            element.refuse(message("'%1' cannot be a name in XMI", element["name"]));
        }
        return element["name"];
    }

    static std::int64_t boundOf(const EcoreElement& feature, const char* name, std::int64_t absent)
    {
        bool isNumber = true;
        const std::int64_t bound
            = feature[name].empty() ? absent : QString::fromStdString(feature[name]).toInt(&isNumber);
        if (!isNumber) {
            feature.refuse(message("'%1' takes %2", name, message("a number")));
        }
        return bound;
    }

    static bool isStored(const EcoreElement& feature) { return !feature.flag("derived") && !feature.flag("transient"); }

    /// Whether it is plain or generic.
    std::vector<const EcoreElement*> typesOf(const EcoreElement& element, const char* plain, const char* generic)
    {
        std::vector<const EcoreElement*> types = m_files.resolve(element, plain);
        for (const EcoreElement* use :
             types.empty() ? element.childrenNamed(generic) : std::vector<const EcoreElement*>()) {
            std::ranges::copy(m_files.resolve(*use, "eClassifier"), std::back_inserter(types));
        }
        return types;
    }

    std::int64_t packageNumber(const EcoreElement& package)
    {
        const EcoreElement* named = &package;
        while ((*named)["nsURI"].empty() && named->tag == "eSubpackages") {
            named = named->parent;
        }
        const std::string& uri = (*named)["nsURI"];
        const auto [entry, isNew] = m_packageNumbers.emplace(uri, m_packages.size());
        if (isNew) {
            std::string prefix = (*named)[isXmlName((*named)["nsPrefix"]) ? "nsPrefix" : "name"];
            prefix = isXmlName(prefix) ? prefix : "model";
            while (!m_prefixes.insert(prefix).second) {
                prefix += '_';
            }
            m_packages.push_back(
                Value::record({{"prefix", Value::string(uri.empty() ? "" : prefix)}, {"uri", Value::string(uri)}}));
        }
        return entry->second;
    }

    void readPackage(const EcoreElement& package)
    {
        for (const EcoreElement* element : package.childrenNamed("eClassifiers")) {
            if (element->type != "EClass") {
                continue;
            }
            if (m_classes.size() == ecoreClassLimit) {
                element->refuse(message("the metamodel has more than the limit of %1 classes", ecoreClassLimit));
            }
            m_numbers[element] = std::ssize(m_classes);
            ++m_nameUses[nameOf(*element)];
            m_classes.push_back(
                {element, packageNumber(package), typesOf(*element, "eSuperTypes", "eGenericSuperTypes")});
            std::ranges::for_each(element->childrenNamed("eStructuralFeatures"),
                                  [this](const EcoreElement* feature) { readFeature(*feature); });
            for (const EcoreElement* annotation : element->childrenNamed("eAnnotations")) {
                for (const EcoreElement* detail : annotation->childrenNamed("details")) {
                    if ((*detail)["key"] == "constraints") {
                        m_constraints.push_back(Value::string((*element)["name"] + ": " + (*detail)["value"]));
                    }
                }
            }
        }
    }

    void readFeature(const EcoreElement& element)
    {
        if (element.flag("derived")) {
            return;
        }
        const std::vector<const EcoreElement*> opposites = m_files.resolve(element, "eOpposite");
        FoundFeature feature{.element = &element, .opposite = opposites.empty() ? nullptr : opposites[0]};
        if (!isStored(element)
            && (feature.opposite == nullptr || !isStored(*feature.opposite) || element.flag("containment"))) {
            return;
        }
        const std::vector<const EcoreElement*> types = typesOf(element, "eType", "eGenericType");
        const std::string name = (*element.parent)["name"] + "." + nameOf(element);
        feature.type = types.empty() ? nullptr : types[0];
        const bool isReference = element.type == "EReference";
        if (feature.type != nullptr && feature.type->type != EcoreFiles::builtIn
            && isReference != (feature.type->type == "EClass")) {
            element.refuse(isReference ? message("the type of the reference '%1' is no class", name)
                                       : message("the type of the attribute '%1' is a class", name));
        }
        if (feature.type != nullptr && !isReference) {
            feature.values = valuesOf(element, *feature.type);
        }
        const bool isWritable = isReference
            ? feature.type != nullptr && (feature.type->type == "EClass" || (*feature.type)["name"] == "EObject")
            : !feature.values.schema.isNull();
        if (!isWritable && boundOf(element, "lowerBound", 0) > 0) {
            // As an attribute that can have no value, it rules out its class and no more.
            feature = {&element, feature.type != nullptr ? feature.type : &element, nullptr, {Value::boolean(false)}};
        } else if (!isWritable) {
            return;
        }
        m_numbers[&element] = std::ssize(m_features);
        m_features.push_back(std::move(feature));
    }

    std::int64_t numberOf(const EcoreElement* element) const
    {
        const auto found = m_numbers.find(element);
        return found != m_numbers.end() ? found->second : -1;
    }

    Value describeClass(const FoundClass& found)
    {
        const EcoreElement& element = *found.element;
        std::vector<Value> supers;
        for (const EcoreElement* super : found.supers) {
            if (super->type == "EClass") {
                supers.push_back(Value::integer(numberOf(super)));
            } else if (super->type != EcoreFiles::builtIn) {
                element.refuse(
                    message("'%1' inherits from '%2', which is no class", element["name"], (*super)["name"]));
            }
        }
        const std::string& name = element["name"];
        const std::string unique = m_nameUses[name] > 1 ? (*element.parent)["name"] + "_" + name : name;
        if (!m_uniqueNames.insert(unique).second) {
            element.refuse(message("there are two classes named '%1'", name));
        }
        return Value::record({{"name", Value::string(unique)},
                              {"xmlName", Value::string(name)},
                              {"package", Value::integer(found.package)},
                              {"abstract", Value::boolean(element.flag("abstract") || element.flag("interface"))},
                              {"supers", Value::list(supers)},
                              {"file", Value::string(*element.file)},
                              {"line", Value::integer(element.line)},
                              {"column", Value::integer(element.column)}});
    }

    /// An opposite that only one end names holds for both.
    std::int64_t oppositeOf(const FoundFeature& feature) const
    {
        const auto naming = std::ranges::find(m_features, feature.element, &FoundFeature::opposite);
        const std::int64_t number
            = numberOf(feature.opposite == nullptr && naming != m_features.end() ? naming->element : feature.opposite);
        const FoundFeature* other = number >= 0 ? &m_features[number] : nullptr;
        if (other != nullptr
            && (!other->values.schema.isNull() || !feature.values.schema.isNull()
                || (other->opposite != nullptr && other->opposite != feature.element)
                || (naming != m_features.end() && &*naming != other)
                || (other->element->flag("containment") && feature.element->flag("containment")))) {
            feature.element->refuse(
                message("'%1' and '%2' cannot be opposites", (*feature.element)["name"], (*other->element)["name"]));
        }
        return number;
    }

    Value describeFeature(const FoundFeature& feature)
    {
        const EcoreElement& element = *feature.element;
        const bool isAttribute = !feature.values.schema.isNull();
        if (feature.opposite != nullptr && feature.opposite->tag != "eStructuralFeatures") {
            element.refuse(message("'%1' and '%2' cannot be opposites", element["name"], (*feature.opposite)["name"]));
        }
        const auto [type, isNew] = m_typeNumbers.emplace(toJson(feature.values.schema), m_types.size());
        if (isNew) {
            m_types.push_back(isAttribute ? feature.values.schema : Value::boolean(false));
        }
        const std::int64_t upper = boundOf(element, "upperBound", 1);
        const Value fallback = upper == 1 && !element.flag("unsettable") ? feature.values.fallback : Value();
        return Value::record({{"name", Value::string(element["name"])},
                              {"owner", Value::integer(numberOf(element.parent))},
                              {"lower", Value::integer(std::max<std::int64_t>(boundOf(element, "lowerBound", 0), 0))},
                              {"upper", Value::integer(upper)},
                              {"containment", Value::boolean(element.flag("containment"))},
                              {"unique", Value::boolean(element["unique"] != "false")},
                              {"written", Value::boolean(isStored(element))},
                              {"id", Value::boolean(isAttribute && element.flag("iD"))},
                              {"typeName", Value::string((*feature.type)["name"])},
                              {"type", Value::integer(isAttribute ? -1 : numberOf(feature.type))},
                              {"opposite", Value::integer(oppositeOf(feature))},
                              {"values", isAttribute ? Value::integer(type->second) : Value()},
                              {"literals", feature.values.literals},
                              {"fallback", fallback}});
    }

    EcoreFiles m_files;
    std::vector<FoundClass> m_classes;
    std::vector<FoundFeature> m_features;
    std::map<const EcoreElement*, std::int64_t> m_numbers;
    std::map<std::string, int> m_nameUses;
    std::set<std::string> m_uniqueNames;
    std::map<std::string, std::int64_t> m_packageNumbers;
    std::set<std::string> m_prefixes{"xmi", "xsi", "xml", "xmlns"};
    std::map<std::string, std::int64_t> m_typeNumbers;
    std::vector<Value> m_packages;
    std::vector<Value> m_types;
    std::vector<Value> m_constraints;
};

} // namespace

Result<Value> readEcore(const std::string& path, std::string_view text)
{
    try {
        return EcoreReader().read(path, text);
    } catch (const Problem& problem) {
        return fail(problem);
    }
}

} // namespace covey
