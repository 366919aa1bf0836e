#include "modes/modes.hpp"

#include "modes/cells/bots/lineup.hpp"
#include "modes/cells/mode.hpp"
#include "modes/cells/perception/lookout.hpp"
#include "modes/pursuit/bots/lineup.hpp"
#include "modes/pursuit/lookout.hpp"
#include "modes/pursuit/mode.hpp"
#include "modes/royale/bots/lineup.hpp"
#include "modes/royale/mode.hpp"
#include "modes/royale/perception/lookout.hpp"
#include "modes/tanks/bots/lineup.hpp"
#include "modes/tanks/lookout.hpp"
#include "modes/tanks/mode.hpp"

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
