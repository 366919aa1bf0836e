// The tanks' dodger: how many survivable bullet fields it survives, and what a decision costs.
// Usage: dodger [FIELDS], with FIELDS of each kind (1000).

#include <string>

#include "cpu_time.hpp"
#include "engine/control/runner.hpp"
#include "engine/state/match.hpp"
#include "modes/tanks/bots/dodging.hpp"
#include "modes/tanks/bots/fields.hpp"

using namespace ringfall;
using namespace ringfall::tanks;
using namespace testing;

namespace {

std::int64_t allocations = 0;

void report_survival(const FieldKind& kind, int fields) {
    const std::array<Json, 3> bots{"dodger", Json{{"name", "dodger"}, {"foresight", 0}}, "idle"};
    std::array<double, 3> survived{};
    int survivable = 0;
    for (int seed = 1; seed <= fields; ++seed) {
        if (!way_through(*bullet_field(kind, seed))) continue;
        ++survivable;
        for (std::size_t i = 0; i < bots.size(); ++i)
            survived[i] += bot_survives(*bullet_field(kind, seed, bots[i])) ? 100 : 0;
    }
    const std::string arrival =
        kind.seconds == 0 ? "at once" : fmt::format("over {} s", kind.seconds);
    fmt::print("{:4} {:10} {:8} {:10} {:6.1f}% {:15.1f}% {:5.1f}%\n", kind.bullets, arrival,
               kind.oblique ? "oblique" : "on axes", survivable, survived[0] / survivable,
               survived[1] / survivable, survived[2] / survivable);
}

// Each field's first moment, with all 200 bullets in the air, is decided again and again while the
// depth adapts.
void report_time(const FieldKind& kind, const Json& bot, std::string_view title, int fields) {
    std::vector<double> times;
    std::int64_t allocated = 0;
    std::vector<Command> commands;
    commands.reserve(2);
    for (int seed = 1; seed <= fields; ++seed) {
        const GamePtr field = bullet_field(kind, seed, bot);
        if (!way_through(*field)) continue;  // a hopeless search ends early
        const auto match = start_match(field->scenario, 1);
        const auto bots = field->bot_config->make_bots();
        bots->begin(*match, 1, all_seats(match->scenario()));
        for (int round = 0; round < 40; ++round) {
            commands.clear();
            const std::int64_t before = allocations;
            const double start = cpu_microseconds();
            bots->decide(*match, commands);
            const double time = cpu_microseconds() - start;
            allocated += allocations - before;
            if (round >= 20) times.push_back(time);
        }
    }
    std::ranges::sort(times);
    double sum = 0;
    for (const double time : times) sum += time;
    fmt::print("{:4} x {:3} {:9} {:6.1f} {:6.1f} {:6.1f} {:11}\n", kind.width, kind.height, title,
               sum / static_cast<double>(times.size()), times[times.size() / 2],
               times[times.size() * 99 / 100], allocated);
}

}  // namespace

void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(size)) return memory;
    throw std::bad_alloc();
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

int main(int argc, char** argv) try {
    const int fields = argc > 1 ? std::max(1, std::stoi(argv[1])) : 1000;
    fmt::print("bullets                  survivable  dodger  no virtual ones   idle\n");
    for (const bool oblique : {false, true}) {
        for (const FieldKind& kind : {FieldKind{100, 0, oblique}, FieldKind{200, 0, oblique},
                                      FieldKind{200, 10, oblique}}) {
            report_survival(kind, fields);
        }
    }

    fmt::print("\nA decision among 200 bullets, in microseconds\n");
    fmt::print("field      depth       mean median    p99 allocations\n");
    const Json fixed_depth{{"name", "dodger"}, {"min_depth", 32}};
    for (const FieldKind& kind : {FieldKind{200}, FieldKind{200, 0, false, 1200, 800}}) {
        report_time(kind, "dodger", "adapting", fields);
        report_time(kind, fixed_depth, "32", fields);
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
