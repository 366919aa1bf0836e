#include <sstream>

#include "engine/control/runner.hpp"
#include "engine/state/snapshot.hpp"
#include "fuzz/inputs.hpp"
#include "fuzz/random_scenario.hpp"
#include "play/games.hpp"

// What a replay's keyframes and commands can do to the rules, without the cost of reading a header
// each time. The input picks a moment of a busy match, spoils it, and plays on:
//
//     SCENARIO MOMENT
//     set TABLE ROW FIELD VALUE
//     add TABLE ROW            a copy of a row that the table has at some moment
//     drop TABLE ROW
//     order STEP KIND VALUE...

namespace fuzz {

using namespace ringfall;

namespace {

constexpr Tick ticks_played_on = 30;

struct Scene {
    GamePtr game;
    std::vector<Snapshot> moments;
    Snapshot all_rows;
};

const std::vector<Scene>& scenes() {
    static const std::vector<Scene> all = [] {
        std::vector<Scene> list;
        for (Json scenario : busy_scenarios()) {
            scenario["time_limit"] = 20;
            Scene& scene = list.emplace_back(Scene{build_game({"busy", scenario})});
            scene.all_rows.resize(scene.game->scenario.schema.tables.size());
            const auto keep = [&](const Match& match, std::span<const Command>) {
                if (match.tick() % 10 != 0 || match.over()) return;
                const Snapshot& state = scene.moments.emplace_back(snapshot_of(match));
                for (std::size_t i = 0; i < state.size(); ++i)
                    scene.all_rows[i].insert(scene.all_rows[i].end(), state[i].begin(),
                                             state[i].end());
            };
            play(scene.game->scenario, *scene.game->bot_config->make_bots(), 1, keep);
        }
        return list;
    }();
    return all;
}

template <class Value>
Value next_word(std::istream& words) {
    Value value{};
    if (!(words >> value)) fail("a line is cut short");
    return value;
}

template <class Named>
std::size_t next_name(std::istream& words, const std::vector<Named>& list) {
    const auto index = index_named(list, next_word<std::string>(words));
    if (!index) fail("an unknown name");
    return *index;
}

const Scene& next_scene(std::istream& words) {
    return scenes()[next_word<std::size_t>(words) % scenes().size()];
}

void spoil(Snapshot& state, const Scene& scene, std::string_view verb, std::istream& words) {
    const std::size_t table = next_name(words, scene.game->scenario.schema.tables);
    const std::vector<Field>& fields = scene.game->scenario.schema.tables[table].fields;
    const auto width = std::ssize(fields);
    TableData& cells = state[table];
    const TableData& source = verb == "add" ? scene.all_rows[table] : cells;
    if (source.empty()) fail("the table has no row");
    const auto at = next_word<std::uint32_t>(words) % (std::ssize(source) / width) * width;
    if (verb == "add") {
        const Id id = cells.empty() ? 0 : narrow(cells.end()[-width] + std::int64_t{1});
        cells.insert(cells.end(), source.begin() + at, source.begin() + at + width);
        cells.end()[-width] = id;
    } else if (verb == "drop") {
        cells.erase(cells.begin() + at, cells.begin() + at + width);
    } else {
        const std::size_t field = next_name(words, fields);
        cells[at + field] = next_word<std::int32_t>(words);
    }
}

void run_state(std::string_view input) {
    std::istringstream words{std::string(input)};
    const Scene& scene = next_scene(words);
    const Scenario& scenario = scene.game->scenario;
    Snapshot state = scene.moments[next_word<std::size_t>(words) % scene.moments.size()];
    std::vector<std::vector<Command>> steps(ticks_played_on);
    bool spoiled = false;
    for (std::string verb; words >> verb;) {
        if (verb != "order") {
            spoil(state, scene, verb, words);
            spoiled = true;
            continue;
        }
        Command& command = steps[next_word<std::size_t>(words) % steps.size()].emplace_back();
        command.kind =
            narrow(static_cast<std::int64_t>(next_name(words, scenario.schema.commands)));
        for (std::size_t i = 0; i < scenario.schema.commands[command.kind].fields.size(); ++i)
            command.values[i] = next_word<std::int32_t>(words);
    }
    const std::unique_ptr<Match> match = start_match(scenario, 1);
    restore(*match, state);
    for (std::size_t step = 0; step < steps.size() && !match->over(); ++step) {
        match->step(steps[step]);
        const auto broken = spoiled ? std::nullopt : match->broken_invariant();
        expect(!broken, broken.value_or(""));
    }
    result_of(*match, 1, 0);
}

std::vector<std::string> state_seeds() {
    std::vector<std::string> seeds;
    for (std::size_t scene = 0; scene < scenes().size(); ++scene) {
        for (const int moment : {0, 3, 7, 12})
            seeds.push_back(fmt::format("{} {}\n", scene, moment));
    }
    return seeds;
}

std::string drawn_line(const Schema& schema, Random& random) {
    const int way = random.below(8);
    const int place = random.below(way < 3 ? 8 : 64);
    if (way < 3) {
        const Layout& kind = schema.commands[random.below(schema.commands.size())];
        std::string line = fmt::format("order {} {} {}", place, kind.name, random.between(-1, 8));
        for (std::size_t i = 1; i < kind.fields.size(); ++i)
            line += fmt::format(" {}", awkward_number(0, random));
        return line;
    }
    const Layout& table = schema.tables[random.below(schema.tables.size())];
    if (way == 3)
        return fmt::format("{} {} {}", random.chance(percent(70)) ? "add" : "drop", table.name,
                           place);
    const Field& field = table.fields[random.below(table.fields.size())];
    return fmt::format("set {} {} {} {}", table.name, place, field.name, awkward_number(0, random));
}

void mutate_state(std::string& input, Random& random) {
    std::istringstream words(input);
    input += '\n' + drawn_line(next_scene(words).game->scenario.schema, random);
}

}  // namespace

Target state_target() {
    return {"state", run_state, state_seeds, mutate_state};
}

}  // namespace fuzz
