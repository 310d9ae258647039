#include "core/base/target_launcher.h"

namespace covey {
namespace {

thread_local const TargetLauncher* presentLauncher = nullptr;

} // namespace

TargetLauncher::TargetLauncher(std::function<Result<pid_t>(const Start&)> launch)
    : m_launch(std::move(launch))
    , m_outer(std::exchange(presentLauncher, this))
{
}

TargetLauncher::~TargetLauncher()
{
    presentLauncher = m_outer;
}

Result<pid_t> TargetLauncher::start(const Launch& launch, std::span<const int> descriptors)
{
    const auto plainly = [&] { return spawn(launch, descriptors); };
    return presentLauncher != nullptr ? presentLauncher->m_launch(plainly) : plainly();
}

} // namespace covey
