#pragma once

#include "scenario/game.hpp"

namespace ringfall::lab {

// A player of a tournament.
struct Contestant {
    std::string name;
    Json bot;  // as the key "bot" of a scenario; null stands for the scenario's own bots
    std::array<std::vector<AgentId>, 2> seats;  // those that it takes on each side
};

// "dodger", "NAME=BOT", or a BOT alone, which is a name or a JSON object.
Contestant parse_contestant(const std::string& text);

// A scenario whose teams are dealt into two sides, and in which players can be seated.
class Arena {
public:
    struct Side {
        std::string name;
        std::vector<AgentId> agents;
        std::vector<AgentId> open_seats;  // the rest keep the scenario's bots
    };

    // `seats` names the agents, entries and teams that are open to players; all if it is empty. The
    // document's external bots may be players, or keep seats of the scenario.
    Arena(Document document, std::span<const Contestant> players,
          std::span<const std::string> seats);

    const Game& base() const { return *base_; }  // with no player seated
    const Scenario& scenario() const { return base_->scenario; }
    const std::array<Side, 2>& sides() const { return sides_; }

    // Gives a player the open seats that its bot can play, as a hen's bot cannot play an eagle.
    // Fails if there is none.
    void find_seats(Contestant& player) const;

    GamePtr game(const Contestant& first, const Contestant& second) const;

private:
    using BotsByAgent = std::map<AgentId, Json>;

    std::vector<AgentId> open_seats(std::span<const std::string> names) const;
    void deal_sides(std::span<const AgentId> open);
    GamePtr game_with(const BotsByAgent& bots, const std::string& origin) const;

    Document document_;
    ExternalBotFactories programs_;  // those that are players
    GamePtr base_;
    std::array<Side, 2> sides_;
};

}  // namespace ringfall::lab
