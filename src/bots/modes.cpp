#include "bots/modes.hpp"

#include "bots/cells/lineup.hpp"
#include "bots/royale/lineup.hpp"
#include "sim/cells/rules.hpp"
#include "sim/royale/rules.hpp"

namespace ringfall {

std::span<const Mode> modes() {
    static constexpr std::array all{
        Mode{"royale", 1, 1, royale::make_rules, royale::make_lineup},
        Mode{"cells", 1, 1, cells::make_rules, cells::make_lineup},
    };
    return all;
}

}  // namespace ringfall
