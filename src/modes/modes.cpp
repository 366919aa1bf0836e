#include "modes/modes.hpp"

#include "modes/cells/mode.hpp"
#include "modes/cells/perception/perception.hpp"
#include "modes/cells/revision.hpp"
#include "modes/pursuit/mode.hpp"
#include "modes/pursuit/perception.hpp"
#include "modes/royale/mode.hpp"
#include "modes/royale/perception/perception.hpp"
#include "modes/royale/settings/revision.hpp"
#include "modes/tanks/mode.hpp"
#include "modes/tanks/perception.hpp"

namespace ringfall {

std::span<const Mode> modes() {
    static constexpr std::array all{
        Mode{"royale", royale::latest_revision, royale::make_rules, royale::make_perception},
        Mode{"tanks", 1, tanks::make_rules, tanks::make_perception},
        Mode{"cells", cells::latest_revision, cells::make_rules, cells::make_perception},
        Mode{"pursuit", 1, pursuit::make_rules, pursuit::make_perception},
    };
    return all;
}

}  // namespace ringfall
