#include "plugins/shell/shell_driver.h"

#include "core/base/descendants.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/model/value/value_text.h"
#include "plugins/common/options.h"

#include <poll.h>
#include <unistd.h>

#include <cstring>
#include <fstream>

namespace covey {
namespace {

bool hasZero(std::string_view text)
{
    return text.find('\0') != std::string_view::npos;
}

} // namespace

ShellDriver::ShellDriver(const Agent& agent)
    : m_agentFolder(agent.source.folder)
    , m_folder(std::filesystem::current_path())
    , m_isFixed(agent.target.settings.find("directory") != nullptr)
    , m_timeout(agent.target.timeoutSeconds)
    , m_callLimit(callLimitSeconds(agent))
{
}

tl::expected<void, Fault> ShellDriver::beginEpisode()
{
    std::error_code error;
    if (!m_isFixed) {
        m_folder = std::filesystem::temp_directory_path(error)
            / ("episode-" + std::to_string(getpid()) + "-" + std::to_string(++m_episodes));
        create_directory(m_folder, error);
    }
    if (error) {
        return misuse(message("cannot make a folder for the episode: %1", error.message()));
    }
    return {};
}

void ShellDriver::endEpisode()
{
    m_background.clear();
    endDescendants();
    if (std::error_code ignored; !m_isFixed && m_episodes > 0) {
        remove_all(m_folder, ignored);
    }
}

void ShellDriver::sleep(double milliseconds)
{
    for (const Deadline deadline = deadlineIn(milliseconds / 1000); millisecondsUntil(deadline) > 0;) {
        waitForOutput(nullptr, deadline);
    }
}

Reply ShellDriver::perform(const Request& request)
{
    if (request.operation == Operation::CallMethod && request.name == "run") {
        return run(request);
    }
    if (request.operation == Operation::CallMethod
        && (request.name == "read" || request.name == "write" || request.name == "exists")) {
        return useFile(request);
    }
    if (request.operation == Operation::GetField && (request.name == "folder" || request.name == "agent_folder")) {
        return textOrBytes((request.name == "folder" ? m_folder : m_agentFolder).native());
    }
    if (request.operation == Operation::CallMethod || request.operation == Operation::GetField) {
        return noSuchName("the shell", request.name,
                          std::vector<std::string>{"run", "read", "write", "exists", "folder", "agent_folder"});
    }
    return unsupported(request, "shell");
}

tl::expected<Launch, Fault> ShellDriver::setUp(const Value& command, const Map& options) const
{
    if (!command.is(Kind::List) || command.asList().empty()) {
        return misuse(message("sut.run takes a list such as ['sh', '-c', 'ls | wc'], not %1", toDisplay(command, 60)),
                      0);
    }
    Launch setup{.environment = {{"PWD", m_folder}}, .directory = m_folder};
    for (const Value& argument : command.asList()) {
        if ((!argument.isText() && !argument.isNumber())
            || hasZero(setup.arguments.emplace_back(plainText(argument)))) {
            return misuse(message("a program's argument is a number or text without a zero byte, not %1",
                                  toDisplay(argument, 60)),
                          0);
        }
    }
    // A program that the episode did not make is one beside the agent.
    if (std::error_code ignored;
        setup.arguments[0].find('/') != std::string::npos && !exists(m_folder / setup.arguments[0], ignored)) {
        setup.arguments[0] = (m_agentFolder / setup.arguments[0]).lexically_normal();
    }
    if (const Value* variables = options.find("env")) {
        if (!variables->is(Kind::Map)) {
            return misuse(message("'env' must be a map, not %1", toDisplay(*variables, 60)), 1);
        }
        for (const auto& [name, value] : variables->asMap()) {
            setup.environment.emplace_back(plainText(name), plainText(value));
        }
    }
    return setup;
}

Reply ShellDriver::run(const Request& request)
{
    static const std::vector<std::string> known = {"stdin", "env"};
    Reply options = optionsOf(request, 1, known, "sut.run(argv, {'stdin': text, 'env': map})");
    if (!options) {
        return options;
    }
    tl::expected<Launch, Fault> setup = setUp(request.arguments[0], options->asMap());
    if (!setup) {
        return tl::make_unexpected(setup.error());
    }
    const Value* given = options->asMap().find("stdin");
    const Descriptor input = Descriptor::holding(given != nullptr && !given->isNull() ? plainText(*given) : "");
    Channel output = makeOutputPipe();
    Channel errors = makeOutputPipe();
    Result<Process> child = startProgram(*setup, {input.get(), output.theirs.get(), errors.theirs.get()});
    if (!child) {
        return misuse(child.error().message, 0);
    }
    output.theirs = {};
    errors.theirs = {};
    Job job{std::move(*child), {std::move(output.ours), std::move(errors.ours)}};
    Reply reply = await(job, elide(toValidUtf8(join(setup->arguments, " ")), 80));
    m_background.remove_if([](Job& earlier) { return !earlier.child.hasSurvivors(); });
    if (reply && job.child.hasSurvivors()) {
        m_background.push_back(std::move(job));
    }
    return reply;
}

Reply ShellDriver::await(Job& job, const std::string& program)
{
    const Deadline deadline = deadlineIn(m_callLimit);
    std::array<std::string, 2> texts;
    std::optional<int> status;
    while (!status) {
        if (millisecondsUntil(deadline) == 0) {
            return faultOf(Fault::Cause::Hung, message("'%1' did not end within %2 s", program, m_timeout));
        }
        waitForOutput(&job, deadline);
        status = job.child.wait(0);
        for (const int stream : {0, 1}) {
            // What it wrote before it ended fits in the pipe; what comes after that is its children's.
            for (int blocks = status ? 16 : 1; blocks > 0 && job.streams[stream].readInto(texts[stream]); --blocks) {}
            if (texts[stream].size() > targetValueLimit) {
                return tooLarge();
            }
        }
    }
    return Value::record({{"code", Value::integer(exitCodeOf(*status))},
                          {"stdout", textOrBytes(texts[0])},
                          {"stderr", textOrBytes(texts[1])}});
}

void ShellDriver::waitForOutput(const Job* job, Deadline deadline)
{
    std::vector<pollfd> watched;
    if (job != nullptr) {
        watched
            = {{job->child.endDescriptor(), POLLIN}, {job->streams[0].get(), POLLIN}, {job->streams[1].get(), POLLIN}};
    }
    for (const Job& earlier : m_background) {
        watched.insert(watched.end(), {{earlier.streams[0].get(), POLLIN}, {earlier.streams[1].get(), POLLIN}});
    }
    poll(watched.data(), watched.size(), millisecondsUntil(deadline));
    for (Job& earlier : m_background) {
        for (const int stream : {0, 1}) {
            if (std::string text; earlier.streams[stream].readInto(text)) {
                [[maybe_unused]] const ssize_t written = write(STDOUT_FILENO + stream, text.data(), text.size());
            }
        }
    }
}

Reply ShellDriver::useFile(const Request& request)
{
    const bool writes = request.name == "write";
    if (Reply options = optionsOf(request, writes ? 2 : 1, {},
                                  "sut." + std::string(request.name) + (writes ? "(path, text)" : "(path)"));
        !options) {
        return options;
    }
    for (int index = 0; index < std::ssize(request.arguments); ++index) {
        if (const Value& argument = request.arguments[index];
            !argument.isText() || (index == 0 && hasZero(argument.asText()))) {
            return misuse(message("sut.%1 cannot take %2; it takes text", request.name, toDisplay(argument, 60)),
                          index);
        }
    }
    const std::string name = toValidUtf8(request.arguments[0].asText());
    const std::filesystem::path path = m_folder / request.arguments[0].asText();
    std::error_code error;
    if (request.name == "exists") {
        return Value::boolean(exists(path, error));
    }
    if (!writes) {
        if (const std::uintmax_t size = file_size(path, error); !error && size > targetValueLimit) {
            return tooLarge();
        }
        const Result<std::string> contents = readFile(path, targetValueLimit);
        return contents ? Reply(textOrBytes(*contents))
                        : thrown(exists(path, error) ? "OSError" : "FileNotFoundError",
                                 name + ": " + contents.error().message.text());
    }
    if (const auto inside = weakly_canonical(path, error).lexically_relative(weakly_canonical(m_folder, error));
        !error && *inside.begin() == "..") {
        return misuse(message("sut.write stays inside the episode's folder, and '%1' is outside", name), 0);
    }
    create_directories(path.parent_path(), error);
    std::ofstream file(path, std::ios::binary);
    file << request.arguments[1].asText() << std::flush;
    return file ? Reply() : thrown("OSError", name + ": " + std::strerror(errno));
}

} // namespace covey
