#include "widgets/replay/step_pages.h"

namespace covey {
namespace {

constexpr std::size_t stepsInPage = 128;
constexpr std::size_t pagesHeld = 16;

} // namespace

StepPages::StepPages(std::shared_ptr<const Recording> recording, std::function<void()> arrived)
    : m_recording(std::move(recording))
    , m_arrived(std::move(arrived))
{
}

std::shared_ptr<const StepDetail> StepPages::at(std::size_t index)
{
    const auto page = m_pages.find(index / stepsInPage);
    if (page != m_pages.end()) {
        const Steps& steps = page->second;
        return index % stepsInPage < steps->size()
            ? std::shared_ptr<const StepDetail>(steps, &(*steps)[index % stepsInPage])
            : nullptr;
    }
    // Whatever is still in view will be asked for again when this page arrives.
    if (!m_job.isBusy()) {
        read(index / stepsInPage);
    }
    return nullptr;
}

void StepPages::read(std::size_t page)
{
    const PositionRange range{m_recording->positionAt(page * stepsInPage),
                              m_recording->positionAt((page + 1) * stepsInPage - 1)};
    m_job.start([recording = m_recording, range] { return recording->entries(range); },
                [this, page](Result<std::vector<StepDetail>> steps) {
                    // Damage is reported when a step is opened; here its rows stay blank.
                    m_pages[page] = std::make_shared<std::vector<StepDetail>>(
                        std::move(steps).value_or(std::vector<StepDetail>()));
                    if (m_pages.size() > pagesHeld) {
                        const bool firstIsFarther = page - m_pages.begin()->first > m_pages.rbegin()->first - page;
                        m_pages.erase(firstIsFarther ? m_pages.begin() : std::prev(m_pages.end()));
                    }
                    m_arrived();
                });
}

} // namespace covey
