#include "modes/cells/bots/choice.hpp"

namespace ringfall::cells {

Keys Choice::parameters() {
    if (name != Name::greedy && name != Name::hunter) return {};
    const Keys both{key("reaction", "Between its decisions", reaction, Range{0, seconds(10), "s"})};
    if (name == Name::hunter) {
        return both +
               Keys{
                   key("splits", "Whether it splits to kill", skills.splits),
                   key("minds_viruses", "Whether it avoids them near enemies, and else seeks them",
                       skills.minds_viruses),
                   key("flanks", "Whether it cuts off the prey of its team", skills.flanks),
               };
    }
    constexpr Range any_score = whole_numbers(-100'000, 100'000);
    return both +
           Keys{
               key("radii_ahead", "How far off it scores each direction", greed.radii_ahead,
                   Range{0, 20 * one, ""}),
               key("food", "The score of a pellet, over its distance plus 1", greed.food,
                   any_score),
               key("prey", "Likewise, of a cell that it can eat", greed.prey, any_score),
               key("predator", "Likewise, of one that can eat it", greed.predator, any_score),
               key("off_map", "The score of leaving the map", greed.off_map, any_score),
           };
}

}  // namespace ringfall::cells
