#include "core/base/run_program.h"
#include "core/runtime/drivers/temporary_folder.h"
#include "tests/support/support.h"

#include <sys/wait.h>

#include <csignal>
#include <filesystem>

namespace covey {

TEST_CASE("a program gets its input, and gives its two streams and its status")
{
    const std::string input(300'000, 'x');
    const Launch launch{.arguments = {"sh", "-c", "cat; echo $WORD >&2; exit 3"}, .environment = {{"WORD", "oops"}}};
    const ProgramResult apart = runProgram(launch, {.input = input}).value();
    CHECK((apart.output == input));
    CHECK(apart.errors == "oops\n");
    CHECK(apart.status == W_EXITCODE(3, 0));
    CHECK(runProgram(launch, {.input = input, .mergesStreams = true, .keptBytes = 7}).value().output == "xxoops\n");
}

TEST_CASE("a program that cannot start is a problem, and one that is cut short has no status")
{
    CHECK(runProgram({.arguments = {"covey-no-such-program"}}).error().message.text()
          == "cannot start 'covey-no-such-program': No such file or directory");
    const Launch endless{.arguments = {"sleep", "600"}};
    CHECK(!runProgram(endless, {.seconds = 0.01}).value().status);
    CHECK(!runProgram(endless, {.isCancelled = [] { return true; }}).value().status);
}

TEST_CASE("a failure is seen even if whoever started us ignored SIGCHLD")
{
    std::signal(SIGCHLD, SIG_IGN);
    CHECK(runProgram({.arguments = {"sh", "-c", "exit 3"}}).value().status == W_EXITCODE(3, 0));
}

TEST_CASE("under a keeper, a daemon ends with the program that started it")
{
    const std::unique_ptr<TemporaryFolder> folder = TemporaryFolder::make().value();
    const ProgramResult ran
        = runProgram({.arguments = {"sh", "-c", "mkfifo id; setsid sh -c 'printf $$ > id; exec sleep 600' & cat id"},
                      .directory = folder->path(),
                      .keeperLease = folder->lease()})
              .value();
    REQUIRE(ran.status == 0);
    REQUIRE(!ran.output.empty());
    CHECK(!std::filesystem::exists("/proc/" + ran.output));
}

} // namespace covey
