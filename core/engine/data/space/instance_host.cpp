#include "core/engine/data/space/instance_host.h"

#include "core/base/text.h"
#include "core/engine/data/schema/picking.h"
#include "core/engine/data/schema/scalars.h"
#include "core/model/language/call.h"

#include <algorithm>
#include <cmath>

namespace covey {

Reply InstanceHost::perform(const Request& /*request*/)
{
    return misuse(message("this cannot be done to an instance"));
}

Value InstanceHost::draw(const Draw& draw)
{
    Random& random = *m_random;
    const std::int64_t number = random.between(draw.low, draw.high);
    switch (draw.kind) {
    case DrawKind::Double: return Value::real(std::lerp(draw.lowReal, draw.highReal, random.unit()));
    case DrawKind::Bool: return Value::boolean(number != 0);
    case DrawKind::String: break;
    case DrawKind::Bytes:
    case DrawKind::Instance: halt(message("this cannot be done to an instance"), {});
    default: return Value::integer(number);
    }
    if (draw.options == nullptr) {
        return Value::string(drawWord(random, number));
    }
    const std::u32string alphabet = toCodePoints(draw.options->asText());
    std::u32string text(number, U' ');
    std::ranges::generate(text, [&] { return pickFrom(alphabet, random); });
    return Value::string(toUtf8(text));
}

} // namespace covey
