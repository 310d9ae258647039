#include "core/engine/data/metamodel.h"
#include "core/features/metamodel/read_metamodel.h"
#include "core/model/language/compiler.h"
#include "tests/support/support.h"

#include <rapidcheck.h>
#include <rapidcheck/catch.h>

namespace covey::test {
namespace {

std::shared_ptr<const InstanceSpace> spaceOf(const Value& metamodel)
{
    const auto opened = openMetamodel(metamodel, {}, readMetamodelFile);
    REQUIRE(opened);
    return opened->space;
}

std::vector<std::string> sampleMetamodels()
{
    std::vector<std::string> paths{std::string(sourceRoot()) + "/resources/examples/cleaning-robot/airport.ecore",
                                   std::string(sourceRoot()) + "/resources/schema/agent.schema.json"};
    for (const char* name : {"ecore/railway.ecore", "ecore/yakindu.ecore", "ecore/fam.ecore", "ecore/families.ecore"}) {
        if (const std::optional<std::string> path = sharedPath(std::string("data/") + name)) {
            paths.push_back(*path);
        }
    }
    return paths;
}

} // namespace

TEST_CASE("transforming, crossing and simplifying keep an instance well formed, and it survives being plain data")
{
    for (const std::string& path : sampleMetamodels()) {
        const auto space = spaceOf(Value::string(path));
        rc::prop(path, [&](std::uint64_t seed) {
            Random random(seed);
            Instance instance = *space->create(random, 12);
            for (int step = 0; step < 6; ++step) {
                instance = (step == 3 ? space->cross(instance, *space->create(random, 12), 0.5, random)
                                      : space->transform(instance, random, {}))
                               .value_or(instance);
                RC_ASSERT(space->isWellFormed(instance));
            }
            const std::optional<Instance> again = space->fromData(space->toData(instance));
            RC_ASSERT(again && space->toData(*again) == space->toData(instance));
            space->simplify(instance, [&](const Instance& simpler) {
                RC_ASSERT(space->isWellFormed(simpler));
                return random.chance(0.1);
            });
        });
    }
}

TEST_CASE("a predicate is at distance 0 from true or from false exactly when CEL says that it is so")
{
    const auto space = spaceOf(*evaluateExpression("{'type': 'array', 'items': {'enum': [0, 1, 2, 3, 'x']}}"));
    const std::string source = GENERATE(
        "self.exists(n, n > 1 && n != 3)", "self.all(n, n < 2 || !(n == 3))", "size(self.filter(n, n >= 1)) == 2",
        "self.exists_one(n, n == 2) ? size(self) > 2 : self[0] <= 1", "3 < size(self) || 'x' in self");
    const Result<Predicate> predicate = Predicate::compile("it", source, *space);
    REQUIRE(predicate);
    rc::prop(source, [&](std::uint64_t seed) {
        Random random(seed);
        const Instance instance = *space->create(random, 8);
        const Result<Value> truth = evaluateExpression(source, std::vector<NamedValue>{{"self", instance.document}});
        for (const bool wanted : {false, true}) {
            RC_ASSERT((predicate->measure(*space->hostFor(instance), wanted).distance == 0)
                      == (truth && truth->asBool() == wanted));
        }
    });
}

} // namespace covey::test
