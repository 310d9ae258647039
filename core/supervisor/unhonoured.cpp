#include "core/supervisor/unhonoured.h"

#include <algorithm>

namespace covey {

std::vector<Message> unhonouredFields(const Agent& agent)
{
    std::vector<Message> warnings;
    for (const Goal::Type type : {Goal::Type::Maximize, Goal::Type::Minimize}) {
        if (std::ranges::count(agent.goals, type, &Goal::type) > 0) {
            warnings.push_back(message("this run does not honour the goal '%1'", goalTypeName(type)));
        }
    }
    return warnings;
}

} // namespace covey
