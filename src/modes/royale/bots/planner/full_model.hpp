#pragma once

#include "modes/royale/bots/planner/planner.hpp"

namespace ringfall::royale {

void make_full_plan(const BotContext& context, Router& router, const PlanRequest& request,
                    Plan& plan);

}  // namespace ringfall::royale
