#include "core/features/against/second_target.h"

#include "core/base/install_folder.h"
#include "core/base/text.h"
#include "core/features/against/other_agent.h"

namespace covey {

namespace fs = std::filesystem;

Result<std::unique_ptr<SecondTarget>> SecondTarget::prepare(const std::shared_ptr<const Agent>& agent,
                                                            const std::optional<std::string>& name, RunControl& control)
{
    if (!name) {
        return nullptr;
    }
    Result<Other> found = findOther(*agent, *name);
    if (!found) {
        return fail(found.error());
    }
    auto second = std::make_unique<SecondTarget>();
    const Other& other = second->m_other = std::move(*found);
    const bool isRevision = other.sort == Other::Sort::Revision;
    OtherTarget& target = second->m_target;
    target = {.setup = {*name}, .ourEnvironment = commonEnvironment(*agent)};
    // The twin has an export of its own, so that the two share no file that they write.
    std::array<fs::path, 2> places{other.value, other.value};
    for (std::size_t index = 0; index < places.size(); ++index) {
        const Result<fs::path> place = isRevision ? second->exportRevision(*agent, control) : places[index];
        Result<OtherTarget::Copy> copy = place ? copyOfOther(*agent, other, *place) : fail(place.error());
        if (!copy) {
            return fail({.message = message("cannot set up '%1': %2", *name, copy.error().message),
                         .file = agent->source.file});
        }
        places[index] = *place;
        target.copies[index] = std::move(*copy);
    }
    const fs::path ours = isRevision      ? other.repository->root()
        : other.sort == Other::Sort::Code ? other.ours.path
                                          : fs::path(agent->source.folder);
    if (!ours.empty() && places[0].is_absolute()) {
        target.setup.paths.push_back({ours, places[0], places[1]});
    }
    second->m_isSameCode = isRevision ? other.repository->isAsIn(other.value) : ours == places[0];
    if (other.sort != Other::Sort::Code) {
        second->m_ourRoot = ours;
        second->m_theirRoot = places[0];
        second->m_watch = std::make_unique<AccessWatch>(places[0]);
        const auto watching = second->m_watch->watchLaunches();
        target.copies[0].spawner = keeperSpawner;
    }
    return second;
}

Result<fs::path> SecondTarget::exportRevision(const Agent& agent, RunControl& control)
{
    Result<std::unique_ptr<TemporaryFolder>> made = TemporaryFolder::make();
    if (!made) {
        return fail(made.error());
    }
    std::error_code ignored;
    const fs::path scratch = fs::weakly_canonical(m_folders.emplace_back(std::move(*made))->path(), ignored);
    const Repository& repository = *m_other.repository;
    // Under its own name, since the root may be a package.
    fs::path root = scratch / "revision" / repository.root().filename();
    return repository.exportCommit(m_other.value, root, scratch, [&] { return control.isStopped(); })
        .and_then([&] { return repository.linkDependencies(root, agent.source.folder); })
        .map([&] {
            create_directories(root / fs::path(agent.source.folder).lexically_relative(repository.root()), ignored);
            return root;
        });
}

void SecondTarget::conclude(RunReport& report)
{
    const std::string& name = m_target.setup.name;
    report.instruments.insert(mirrorInstrument);
    if (!m_target.varied.empty()) {
        constexpr std::size_t shownPlaces = 8;
        std::vector<std::string> places;
        places.reserve(m_target.varied.size());
        for (const std::string& place : m_target.varied) {
            places.push_back(places.size() < shownPlaces ? elide(place, 120) : "…");
        }
        places.resize(std::min(places.size(), shownPlaces + 1));
        report.warnings.push_back(
            message("what varies from run to run of the same code was not compared with '%1', in %n place(s): %2",
                    m_target.varied.size(), name, join(places, "; ")));
    }
    if (report.verdict != Verdict::Passed) {
        return;
    }
    report.why = m_watch ? whyItWasNotTheOther() : Message();
    if (report.why.empty() && m_target.comparedCalls == 0) {
        report.why = message("no answer could be compared with '%1': no call was made, or each answer varies", name);
    }
    if (m_isSameCode) {
        report.warnings.push_back(message("'%1' is the same code as the target", name));
    }
    settleVerdict(report);
}

/// An absolute path, an install or the PATH may have led it to our own code, or past its own.
Message SecondTarget::whyItWasNotTheOther()
{
    const std::string& name = m_target.setup.name;
    const std::shared_ptr<const Accesses> accesses = m_watch->accesses();
    m_watch->renew();
    bool hasReadItsOwn = false;
    for (const auto& [spelt, use] : accesses->paths) {
        std::error_code ignored;
        const fs::path path = use.isOpened ? fs::canonical(spelt, ignored) : fs::path();
        if (path.empty() || !is_regular_file(path, ignored)) {
            continue;
        }
        const bool isCoveys
            = liesIn(path, installFolder() + "/lib/covey") || liesIn(path, installFolder() + "/include/covey");
        const bool isMetadata = path.parent_path().extension() == ".egg-info";
        if (liesIn(path, m_theirRoot)) {
            hasReadItsOwn = true;
        } else if (liesIn(path, m_ourRoot) && !isCoveys && !isMetadata
                   && !(m_other.repository && m_other.repository->isInstalled(path))) {
            return message("'%1' read %2 from the working copy, so the code may have been compared with itself; reach "
                           "that file by a relative path, or name its folder in the target's PYTHONPATH or PATH",
                           name, path.string());
        }
    }
    if (accesses->paths.empty() && !m_other.ours.exists) {
        return message("this system does not let Covey see whether the program ran the files of '%1', and not those "
                       "of the working copy",
                       name);
    }
    if (!accesses->paths.empty() && !hasReadItsOwn) {
        return message("the target read no file of '%1', so it was compared with itself; start it from the "
                       "repository's files, and not from an install",
                       name);
    }
    return {};
}

} // namespace covey
