#include "core/engine/explore/stored_corpus.h"

namespace covey {

void StoredCorpus::beginEpisode()
{
    context().wantsProbes = true;
    context().recorder.start(true);
    context().values.delegateTo(&m_player.emplace(context().stepper, context().unplayed.front()).startReset());
}

std::optional<CommandId> StoredCorpus::pick(std::span<const CommandId> enabled)
{
    for (TracePlayer& player = m_player.value(); !player.isAtEnd(); player.skipStep()) {
        if (const std::optional<CommandId> command = player.nextCommand();
            command && std::ranges::binary_search(enabled, *command)) {
            context().values.delegateTo(&player.startStep());
            return command;
        }
    }
    context().values.delegateTo(nullptr);
    return std::nullopt;
}

void StoredCorpus::endEpisode(std::uint64_t /*effort*/)
{
    context().values.delegateTo(nullptr);
    context().unplayed.pop_front();
}

Message StoredCorpus::aim() const
{
    return message("Playing the corpus of earlier runs and other jobs; still to go: %1", context().unplayed.size());
}

} // namespace covey
