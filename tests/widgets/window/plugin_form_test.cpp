#include "tests/widgets/window/designing.h"

#include <QScopeGuard>

#include <filesystem>

namespace covey::test {

TEST_CASE_METHOD(Designing, "a plugin that is dropped into the user's folder gets a form for its settings")
{
    const Folder data;
    const QByteArray before = qgetenv("XDG_DATA_HOME");
    const auto restorer = qScopeGuard([&] { qputenv("XDG_DATA_HOME", before); });
    qputenv("XDG_DATA_HOME", data.path().c_str());
    std::filesystem::create_directories(data / "covey/plugins");
    std::filesystem::copy(std::string(sourceRoot()) + "/docs/examples/plugin/sql", data / "covey/plugins/sql");
    folder.write("tables.sql", "CREATE TABLE t (x);");

    makeBlankAgent("tables");
    choose("Driver", "SQL schema");
    fill("Schema", "tables.sql");
    CHECK(named(*shell, "Enforce foreign keys").isVisible());
    click(*shell, "Try the target");
    CHECK(waitUntil([&] { return showsText(*shell, "The target started"); }));
    CHECK(stored(JsonPath("target") / "schema") == R"("tables.sql")");
    screenshot(*shell, "design-plugin");
}

} // namespace covey::test
