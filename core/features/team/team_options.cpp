#include "core/features/team/team_options.h"

#include "core/features/ranking/budget_text.h"

namespace covey {

Result<> setBudget(TeamOptions& options, const std::string& text)
{
    return parseBudget(text).map([&](const TimeBudget& budget) {
        // At 100%, nobody is to be left out because the others took a little longer than usual.
        if (!budget.isShare || budget.amount < 1) {
            (budget.isShare ? options.budgetShare : options.budgetSeconds) = budget.amount;
        }
    });
}

} // namespace covey
