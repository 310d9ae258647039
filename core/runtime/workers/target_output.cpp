#include "core/runtime/workers/target_output.h"

#include "core/base/text.h"

#include <algorithm>

namespace covey {

void TargetOutput::add(std::uint64_t step, bool isError, std::string_view bytes)
{
    constexpr std::size_t keptBytes = 64 << 10;
    if (m_pieces.empty() || m_pieces.back().step != step || m_pieces.back().isError != isError) {
        m_pieces.push_back({step, isError});
    }
    m_pieces.back().text += bytes;
    std::size_t& held = m_bytes[isError ? 1 : 0];
    for (held += bytes.size(); held > keptBytes;) {
        const auto oldest = std::ranges::find(m_pieces, isError, &OutputPiece::isError);
        const std::size_t dropped = std::min(held - keptBytes, oldest->text.size());
        held -= dropped;
        m_lastDroppedStep = oldest->step;
        if (oldest->text.erase(0, dropped).empty()) {
            m_pieces.erase(oldest);
        }
    }
}

void TargetOutput::hideSecrets(std::span<TargetOutput> outputs, const Secrets& secrets)
{
    for (const bool isError : {false, true}) {
        std::deque<std::string> gaps;
        std::vector<std::string*> stream;
        for (TargetOutput& output : outputs) {
            if (output.hasDropped()) {
                stream.push_back(&gaps.emplace_back("…"));
            }
            for (OutputPiece& piece : output.m_pieces) {
                if (piece.isError == isError) {
                    stream.push_back(&piece.text);
                }
            }
        }
        secrets.hideAcross(stream);
    }
}

std::vector<std::string> TargetOutput::textsOf(std::vector<TargetOutput> outputs, const Secrets& secrets)
{
    hideSecrets(outputs, secrets);
    std::vector<std::string> texts(outputs.size());
    std::ranges::transform(outputs, texts.begin(), [](const TargetOutput& output) { return output.text({}); });
    return texts;
}

std::vector<OutputPiece> TargetOutput::pieces(const Secrets& secrets, std::uint64_t firstStep) const
{
    TargetOutput shown = *this;
    hideSecrets({&shown, 1}, secrets);
    std::vector<OutputPiece> kept;
    for (const OutputPiece& piece : shown.m_pieces) {
        // A line stays in one piece, so that no character is cut in two.
        if (!kept.empty() && kept.back().isError == piece.isError && !kept.back().text.ends_with('\n')) {
            kept.back().text += piece.text;
        } else if (piece.step >= firstStep && !piece.text.empty()) {
            kept.push_back(piece);
        }
    }
    for (OutputPiece& piece : kept) {
        piece.text = toValidUtf8(piece.text);
    }
    return kept;
}

std::string TargetOutput::text(const Secrets& secrets) const
{
    std::string all = hasDropped() ? message("[earlier output was dropped]").text() + "\n" : "";
    for (const OutputPiece& piece : pieces(secrets)) {
        all += piece.text;
    }
    return all;
}

} // namespace covey
