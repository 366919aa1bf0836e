#include "cli/commands/commands.hpp"
#include "cli/options/map_options.hpp"
#include "cli/options/point_option.hpp"
#include "cli/output.hpp"
#include "map/import/moving_ai.hpp"
#include "nav/exact.hpp"
#include "nav/fast.hpp"

namespace ringfall::cli {
namespace {

Json cell_json(Cell cell) {
    return Json::array({cell.column, cell.row});
}

struct PathAction : Action {
    MapOptions source;
    std::optional<std::string> scen;
    std::optional<std::string> from;
    std::optional<std::string> to;
    std::string algorithm = "exact";

    void declare(Arguments& arguments) override {
        source.declare(arguments);
        arguments.option("--scen", scen, "A Moving AI file of queries");
        arguments.option("--from", from, "X,Y of the start, in cells");
        arguments.option("--to", to, "X,Y of the goal, in cells");
        arguments.choice("--algorithm", algorithm, {"exact", "fast"},
                         "The search; exact if absent, which is optimal. Bots use fast");
    }

    std::vector<PathQuery> queries(const Map& map) const {
        const auto cell_of = [&](std::string_view option, const std::string& text) {
            const Vec2 point =
                parse_point(option, text, {map.columns() * one - 1, map.rows() * one - 1});
            return Cell{point.x / one, point.y / one};
        };
        if (!scen) return {{cell_of("--from", *from), cell_of("--to", *to)}};
        std::vector<PathQuery> list = read_moving_ai_queries(*scen);
        for (std::size_t i = 0; i < list.size(); ++i) {
            const PathQuery& query = list[i];
            if (query.columns > 0 && (query.columns != map.columns() || query.rows != map.rows())) {
                fail("{}: query {} is for a map of {} x {} cells, but {} has {} x {}", *scen, i + 1,
                     query.columns, query.rows, source.name, map.columns(), map.rows());
            }
            if (map.contains(query.start) && map.contains(query.goal)) continue;
            fail("{}: query {} leaves the map of {} x {} cells", *scen, i + 1, map.columns(),
                 map.rows());
        }
        return list;
    }

    template <class Search>
    void answer(const std::vector<PathQuery>& list, Search search) const {
        Json answers = Json::array();
        Path path;
        for (const PathQuery& query : list) {
            const bool found = search.find(query.start, query.goal, path);
            if (!source.json) {
                say("{},{} to {},{}: {}", query.start.column, query.start.row, query.goal.column,
                    query.goal.row,
                    found ? fmt::format("cost {} in {} steps", to_decimal(path.cost),
                                        path.cells.size() - 1)
                          : "unreachable");
                continue;
            }
            Json entry{{"from", cell_json(query.start)},
                       {"to", cell_json(query.goal)},
                       {"cost", found ? decimal_json(path.cost) : Json()}};
            if (!scen) entry["cells"] = Json::array();
            for (std::size_t i = 0; !scen && i < path.cells.size(); ++i)
                entry["cells"].push_back(cell_json(path.cells[i]));
            answers.push_back(std::move(entry));
        }
        if (source.json) print_json({{"algorithm", algorithm}, {"queries", answers}});
    }

    Exit run() override {
        if (scen ? from || to : !from || !to)
            fail("give either --scen FILE, or both --from X,Y and --to X,Y");
        const auto level = source.load();
        const std::vector<PathQuery> list = queries(level->map());
        if (algorithm == "exact") {
            answer(list, ExactSearch(level->map()));
        } else {
            answer(list, FastSearch(nav_data_of(*level)));
        }
        return Exit::success;
    }
};

}  // namespace

Subcommand path_command() {
    return {"path", "Find paths on a map",
            "ringfall path royale --from 300,400 --to 700,550 --algorithm fast",
            std::make_shared<PathAction>()};
}

}  // namespace ringfall::cli
