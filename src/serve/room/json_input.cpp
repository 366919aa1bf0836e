#include "serve/room/json_input.hpp"

#include "external/answers.hpp"
#include "io/json_text.hpp"
#include "modes/royale/mode.hpp"

namespace ringfall::serve {
namespace {

constexpr std::size_t most_commands = 16;  // of a message, and of the other kinds in a frame
constexpr int longest_hold = 3;            // frames

}  // namespace

JsonInput read_input(const Json& message, AgentId agent, const Schema& schema) {
    JsonInput input;
    if (has(message, "frame")) input.frame = narrow(number_at(message, "frame", 0, INT32_MAX));
    if (has(message, "seen")) input.seen = narrow(number_at(message, "seen", none, INT32_MAX));
    if (has(message, "view")) {
        const Json& view = message["view"];
        if (!view.is_number()) fail("view: found {}; allowed: a number of ticks", describe(view));
        const double ticks = std::clamp<double>(view.get<double>(), 0, max_ticks);
        input.view = static_cast<net::Moment>(ticks * royale::delay_steps);
    }
    if (!has(message, "commands")) return input;
    for (Json command : list_at(message, "commands", most_commands)) {
        // The server works the delay out from `view`.
        if (has(command, "kind") && command["kind"] == "fire") command["view_delay"] = 0;
        input.commands.push_back(external::read_command(command, agent, schema));
    }
    return input;
}

void InputPacer::add(const Command& command, net::Moment view) {
    if (const auto fire = royale::Commands::as<royale::Fire>(command)) {
        if (fire->shots > 0) pull_ = {*fire, view};
        release_ = fire->shots > 0 ? std::nullopt : fire;
    } else if (net::is_input(command.kind) &&
               command.kind != royale::Commands::kind<royale::Throw>) {
        move_ = command;
    } else if (others_.size() < most_commands) {
        others_.push_back(command);
    }
}

bool InputPacer::gun_has_cycled(const net::Client& client) const {
    const royale::KindId weapon = client.self() ? client.self()->weapon : none;
    return weapon == none || weapon != pulled_with_ ||
           net::has_cycled(*royale::settings_of(scenario_).gear[weapon].weapon,
                           client.frame() - pulled_in_, scenario_.tick_rate);
}

void InputPacer::play(net::Client& client) {
    if (move_) client.order(*std::exchange(move_, std::nullopt));
    if (pull_ && gun_has_cycled(client)) {
        client.order(royale::Commands::pack(pull_->fire), pull_->view);
        pulled_in_ = client.frame();
        pulled_with_ = client.self() ? client.self()->weapon : none;
        pull_.reset();
    } else if (pull_ && ++pull_->frames_held <= longest_hold) {
        pull_->view += royale::delay_steps;
    } else {
        pull_.reset();
        if (release_) client.order(royale::Commands::pack(*release_));
        release_.reset();
    }
    for (const Command& command : std::exchange(others_, {})) client.order(command);
}

}  // namespace ringfall::serve
