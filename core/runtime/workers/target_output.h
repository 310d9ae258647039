#pragma once

#include "core/model/step/secrets.h"
#include "core/results/run_report.h"

#include <array>
#include <deque>

namespace covey {

/// The last 64 KB of each of a target's two streams.
class TargetOutput {
public:
    void add(std::uint64_t step, bool isError, std::string_view bytes);

    /// Those from that step on, as valid UTF-8.
    std::vector<OutputPiece> pieces(const Secrets& secrets, std::uint64_t firstStep = 0) const;
    std::string text(const Secrets& secrets) const;
    bool hasDropped(std::uint64_t firstStep = 0) const { return m_lastDroppedStep >= firstStep; }

    /// As text(), for what was written one after the other, so that a secret is found even if several hold a part.
    static std::vector<std::string> textsOf(std::vector<TargetOutput> outputs, const Secrets& secrets);

private:
    static void hideSecrets(std::span<TargetOutput> outputs, const Secrets& secrets);

    std::deque<OutputPiece> m_pieces;
    std::array<std::size_t, 2> m_bytes{};
    std::optional<std::uint64_t> m_lastDroppedStep;
};

} // namespace covey
