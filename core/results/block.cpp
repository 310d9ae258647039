#include "core/results/block.h"

#include <zstd.h>

#include <memory>

namespace covey {

std::string packEvents(std::string_view events)
{
    thread_local const std::unique_ptr<ZSTD_CCtx, std::size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(),
                                                                                       ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::string packed(ZSTD_compressBound(events.size()), '\0');
    packed.resize(ZSTD_compress2(context.get(), packed.data(), packed.size(), events.data(), events.size()));
    packed.shrink_to_fit();
    return packed;
}

Result<std::string> unpackEvents(std::string_view packed)
{
    constexpr unsigned long long largestBlock = 1ULL << 32;
    if (const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size()); size <= largestBlock) {
        std::string events(size, '\0');
        if (ZSTD_decompress(events.data(), events.size(), packed.data(), packed.size()) == size) {
            return events;
        }
    }
    return fail(message("the recorded steps are damaged"));
}

} // namespace covey
