#include "bots/modes.hpp"

#include "bots/cells/lineup.hpp"
#include "bots/pursuit/lineup.hpp"
#include "bots/royale/lineup.hpp"
#include "bots/tanks/lineup.hpp"
#include "sim/cells/lookout.hpp"
#include "sim/cells/rules.hpp"
#include "sim/pursuit/lookout.hpp"
#include "sim/pursuit/rules.hpp"
#include "sim/royale/lookout.hpp"
#include "sim/royale/rules.hpp"
#include "sim/tanks/lookout.hpp"
#include "sim/tanks/rules.hpp"

namespace ringfall {

std::span<const Mode> modes() {
    static constexpr std::array all{
        Mode{"royale", 1, 1, royale::make_rules, royale::make_lineup, royale::make_lookout},
        Mode{"tanks", 1, 1, tanks::make_rules, tanks::make_lineup, tanks::make_lookout},
        Mode{"cells", 1, 1, cells::make_rules, cells::make_lineup, cells::make_lookout},
        Mode{"pursuit", 1, 1, pursuit::make_rules, pursuit::make_lineup, pursuit::make_lookout},
    };
    return all;
}

}  // namespace ringfall
