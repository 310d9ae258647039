#include "core/base/files.h"
#include "core/features/author/agent_edits.h"
#include "core/features/author/rename.h"
#include "tests/widgets/support/window_support.h"
#include "widgets/common/words.h"
#include "widgets/document/agent_document.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QProcess>
#include <QUndoStack>
#include <rapidcheck.h>

#include <filesystem>
#include <iostream>

namespace covey::test {
namespace {

const std::string lampText
    = "\xEF\xBB\xBF{\r\n \"covey\": 1,  \"name\": \"lamp\", \"state\": {\"n\": 0.50},\r\n"
      " \"modes\": [{\"name\": \"on\"}],\r\n\r\n \"commands\": [{\"name\": \"\\u00e9\", \"adapt\": \"n += 1.0\"}]}";

struct LampFile {
    Folder folder;
    QString path = toQt(folder.write("lamp.agent.json", lampText));

    std::string onDisk() const { return readFile(path.toStdString()).value(); }
    void writeOutside(const std::string& text) const
    {
        std::filesystem::rename(folder.write("new", text), path.toStdString());
    }
};

void setLampName(AgentDocument& document, const std::string& name)
{
    document.edit("Name", [&](JsonEditor& editor) { editor.set("name", Value::string(name)); });
}

void editAtRandom(AgentDocument& document)
{
    const auto below = [](std::size_t count) { return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, count)); };
    const std::string word = *rc::gen::element<std::string>("n", "on", "k", "é \"\\", "a\nb", "");
    const std::size_t commands = itemsOf(document.find("commands")).size();
    const std::size_t modes = itemsOf(document.find("modes")).size();
    const std::size_t kind = below(13);
    if (kind == 0) {
        const std::size_t offset = below(document.text().size());
        document.editText("Type", {offset, std::min(below(3), document.text().size() - offset), word}, "text");
    } else if (kind == 1) {
        below(2) == 0 ? document.undoStack().undo() : document.undoStack().redo();
    }
    const auto change = [&](JsonEditor& editor) {
        const std::size_t index = commands > 0 ? below(commands) : 0;
        switch (commands > 0 && modes > 0 ? kind : 2 + kind % 2) {
        case 2: addCommand(editor, "on", word); break;
        case 3: addMode(editor); break;
        case 4: duplicateCommand(editor, index); break;
        case 5: editor.move("commands", index, below(commands)); break;
        case 6: removeModesAndCommands(editor, {below(modes + 2)}, {index}); break;
        case 7: std::ignore = renameVariable(editor, "n", word); break;
        case 8: std::ignore = renameMode(editor, below(modes), word); break;
        case 9: setDriver(editor, word); break;
        case 10: editor.set(JsonPath("constants") / word, Value::list({Value::string(word)})); break;
        default: editor.setLines(JsonPath("commands") / index / "act", std::vector(below(3), word));
        }
        RC_ASSERT(parseJson(editor.text()).has_value());
    };
    if (kind > 1) {
        document.edit("Change", change, kind > 9 ? "typing" : "");
    }
}

} // namespace

TEST_CASE_METHOD(LampFile, "any sequence of edits, undone, gives back the same bytes")
{
    const bool holds = rc::check([&] {
        AgentDocument document(path);
        for (int edits = *rc::gen::inRange(1, 30); edits > 0; --edits) {
            editAtRandom(document);
        }
        const std::string last = document.text();
        const int depth = document.undoStack().index();
        document.undoStack().setIndex(0);
        RC_ASSERT(document.text() == lampText);
        document.undoStack().setIndex(depth);
        RC_ASSERT(document.text() == last);
        document.revert();
    });
    CHECK(holds);
}

TEST_CASE_METHOD(LampFile, "opening and saving an agent changes nothing in it")
{
    std::vector<std::string> texts{lampText, blankAgent("blank")};
    for (QDirIterator files(QString(buildRoot()) + "/share/covey", {"*.agent.json"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        texts.push_back(readFile(files.next().toStdString()).value());
    }
    REQUIRE(texts.size() >= 10);
    for (const std::string& text : texts) {
        INFO(text);
        writeOutside(text);
        AgentDocument document(path);
        setLampName(document, "other");
        REQUIRE(document.save());
        CHECK(onDisk() != text);
        document.undoStack().undo();
        REQUIRE(document.save());
        CHECK(onDisk() == text);
    }
}

TEST_CASE_METHOD(LampFile, "the forms leave a file that is no JSON object as it is")
{
    const std::string text = GENERATE(as<std::string>(), "", "[1]", R"({"name": "lamp",)", "{\"name\": \"l\xE4mp\"}");
    writeOutside(text);
    AgentDocument document(path);
    CHECK_FALSE(document.isStructured());
    setLampName(document, "other");
    REQUIRE(document.save());
    CHECK(onDisk() == text);
}

TEST_CASE_METHOD(LampFile, "checking only the edited command of a large agent finds what the whole check does")
{
    JsonEditor large(lampText);
    for (int copy = 0; copy < 40; ++copy) {
        duplicateCommand(large, 0);
    }
    large.set("invariants", Value::string("unknown"));
    writeOutside(large.text());
    AgentDocument document(path);
    const auto problems = [&] {
        std::vector<std::string> texts;
        std::ranges::transform(document.check().problems, std::back_inserter(texts), &Problem::text);
        return texts;
    };
    CHECK(rc::check([&] {
        const JsonPath field = JsonPath("commands") / *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, 41))
            / *rc::gen::element("act", "adapt");
        const auto line = *rc::gen::element<std::string>("n +", "m == 1", "n = 2.0", "size(n)", "y = 1");
        RC_PRE(stringOf(document.find(field)) != line);
        document.edit("Type", [&](JsonEditor& editor) { editor.setLines(field, {line}); });
        RC_ASSERT(document.isCheckedInPart());
        const auto inPart = problems();
        document.finishCheck();
        RC_ASSERT(inPart == problems());
    }));
}

TEST_CASE_METHOD(LampFile, "a file of a newer format is refused by name, and not rewritten")
{
    const std::string future = R"({"covey": 7, "name": "lamp", "commands": []})";
    writeOutside(future);
    AgentDocument document(path);
    CHECK_THAT(document.check().problems.at(0).text(),
               Catch::Contains("lamp.agent.json") && Catch::Contains("format 7"));
    setLampName(document, "other");
    document.editText("Type", {0, 1, "x"});
    std::ignore = document.save();
    CHECK(document.text() == future);
    CHECK(onDisk() == future);
}

TEST_CASE_METHOD(LampFile, "a change from outside is loaded, or with unsaved edits is a conflict")
{
    AgentDocument document(path);
    const std::string theirs = blankAgent("theirs");
    writeOutside(theirs);
    REQUIRE(waitUntil([&] { return document.text() == theirs; }));
    CHECK_FALSE(document.isModified());

    setLampName(document, "mine");
    writeOutside(lampText);
    CHECK_FALSE(document.save());
    CHECK(onDisk() == lampText);
    SECTION("keeping the edits")
    {
        document.keepOwnText();
        REQUIRE(document.save());
        CHECK(onDisk() == blankAgent("mine"));
    }
    SECTION("taking the file, which can be undone")
    {
        document.revert();
        CHECK(document.text() == lampText);
        document.undoStack().undo();
        CHECK(document.text() == blankAgent("mine"));
    }
}

TEST_CASE_METHOD(LampFile, "recovered edits do not silently replace a file that has changed since")
{
    setLampName(*std::make_unique<AgentDocument>(path), "unsaved");
    writeOutside(blankAgent("theirs"));
    AgentDocument document(path);
    CHECK(stringOf(document.find("name")) == "unsaved");
    CHECK_FALSE(document.save());
}

TEST_CASE("edits and saves until it is killed", "[.victim]")
{
    qputenv("XDG_DATA_HOME", qgetenv("VICTIM_DATA"));
    AgentDocument document(qEnvironmentVariable("VICTIM_FILE"));
    for (int round = 1; round < 100'000; ++round) {
        setLampName(document, std::to_string(round));
        std::cout << "edited " << round << '\n' << std::flush;
        if (qEnvironmentVariableIntValue("VICTIM_SAVES") != 0) {
            REQUIRE(document.save());
        }
    }
}

TEST_CASE_METHOD(LampFile, "kill -9 during a save, or with unsaved edits, loses nothing")
{
    const bool saves = GENERATE(true, false);
    const int delay = GENERATE(0, 1, 2, 3, 5, 8);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("VICTIM_DATA", qEnvironmentVariable("XDG_DATA_HOME"));
    environment.insert("VICTIM_FILE", path);
    environment.insert("VICTIM_SAVES", saves ? "1" : "0");
    environment.insert("TMPDIR", toQt(folder.path()));
    QProcess victim;
    victim.setProcessEnvironment(environment);
    victim.start(QCoreApplication::applicationFilePath(), {"[victim]"});
    QByteArray said;
    REQUIRE(waitUntil([&] { return (said += victim.readAll()).contains("edited 3\n"); }));
    QTest::qWait(delay);
    victim.kill();
    REQUIRE(victim.waitForFinished());
    said += victim.readAll();
    const int lastEdit = said.mid(said.lastIndexOf("edited ") + 7).trimmed().toInt();

    CHECK(parseJson(onDisk()));
    CHECK((onDisk() != lampText) == saves);
    const AgentDocument document(path);
    CHECK(std::stoi(stringOf(document.find("name"))) >= lastEdit);
    CHECK_FALSE(document.hasConflict());
}

} // namespace covey::test
