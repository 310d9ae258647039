#include "core/base/text.h"
#include "core/engine/data/metamodel.h"
#include "core/features/metamodel/read_ecore.h"
#include "tests/support/support.h"

namespace covey::test {
namespace {

/// A line for each box and each arrow.
std::vector<std::string> linesOf(const DataDiagram& diagram)
{
    constexpr std::array verbs{" contains ", " refers to ", " specialises "};
    std::vector<std::string> lines;
    lines.reserve(diagram.boxes.size() + diagram.arrows.size());
    for (const DataDiagram::Box& box : diagram.boxes) {
        lines.push_back(box.title + " {" + join(box.lines, "; ") + "}");
    }
    for (const DataDiagram::Arrow& arrow : diagram.arrows) {
        lines.push_back(diagram.boxes[arrow.from].title + verbs[static_cast<int>(arrow.type)]
                        + diagram.boxes[arrow.to].title + " " + arrow.label);
    }
    return lines;
}

std::shared_ptr<const InstanceSpace> spaceOfFile(const Value& contents)
{
    return openMetamodel(Value::string("it"), {}, [&](const std::string&) { return contents; }).value().space;
}

} // namespace

TEST_CASE("a schema and a document are drawn with a box for each object")
{
    const auto space = spaceOfFile(Value::bytes(R"({"type": "object", "required": ["id"],
        "properties": {"id": {"type": ["integer", "string"]}, "tags": {"items": {"enum": ["a", "b"]}},
                       "lines": {"items": {"$ref": "#/$defs/line"}}},
        "patternProperties": {"^x-": {"type": "number"}},
        "$defs": {"line": {"oneOf": [{"type": "null"}, {"properties": {"kind": {"const": 1}}}]}}})"));
    CHECK(linesOf(space->diagram())
          == std::vector<std::string>{"self {id: integer | string; tags?: enum[]; /^x-/: number}", "line {| null}",
                                      "line 1 {kind?: 1}", "self contains line lines? *", "line 1 specialises line "});
    const Value line = Value::record({{"kind", Value::integer(1)}});
    CHECK(linesOf(space->diagramOf({Value::record({{"id", Value::integer(7)}, {"lines", Value::list({line})}})}))
          == std::vector<std::string>{"self {id = 7}", "lines {}", "[0] {kind = 1}", "self contains lines ",
                                      "lines contains [0] "});
    const DataDiagram large = space->diagramOf({Value::list(std::vector(100, line))});
    CHECK(std::pair(large.boxes.size(), large.leftOut)
          == std::pair(DataDiagram::mostBoxes, 101 - DataDiagram::mostBoxes));
}

TEST_CASE("a metamodel and a model are drawn with their containments, links and superclasses")
{
    const auto space = spaceOfFile(readEcore("it.ecore", R"(
        <ecore:EPackage xmlns:ecore="http://www.eclipse.org/emf/2002/Ecore" name="it" nsURI="urn:it"
            xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
          <eClassifiers xsi:type="ecore:EClass" name="Car">
            <eStructuralFeatures xsi:type="ecore:EReference" name="parts" eType="#//Part" containment="true"
                lowerBound="1" upperBound="-1"/>
            <eStructuralFeatures xsi:type="ecore:EReference" name="spare" eType="#//Wheel"/>
          </eClassifiers>
          <eClassifiers xsi:type="ecore:EClass" name="Part" abstract="true"/>
          <eClassifiers xsi:type="ecore:EClass" name="Wheel" eSuperTypes="#//Part">
            <eStructuralFeatures xsi:type="ecore:EAttribute" name="size"
                eType="http://www.eclipse.org/emf/2002/Ecore#//EInt"/>
          </eClassifiers>
        </ecore:EPackage>)")
                                       .value());
    CHECK(linesOf(space->diagram())
          == std::vector<std::string>{"Car {}", "Part {}", "Wheel {size: EInt [0..1]}", "Wheel specialises Part ",
                                      "Car contains Part parts 1..*", "Car refers to Wheel spare 0..1"});
    const Value wheel
        = Value::record({{"_type", Value::string("Wheel")}, {"_id", Value::string("w")}, {"size", Value::integer(17)}});
    const Value car = Value::record(
        {{"_type", Value::string("Car")}, {"parts", Value::list({wheel})}, {"spare", Value::string("w")}});
    CHECK(linesOf(space->diagramOf(space->fromData(car).value()))
          == std::vector<std::string>{"Car_1 {}", "Wheel_1 {size = 17}", "Car_1 contains Wheel_1 parts",
                                      "Car_1 refers to Wheel_1 spare"});
}

} // namespace covey::test
