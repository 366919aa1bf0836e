#include "modes/royale/bots/controller.hpp"
#include "modes/royale/perception/waking.hpp"
#include "net/client/observe.hpp"
#include "replay/describe.hpp"
#include "serve/room/state_json.hpp"
#include "serve/security/crypto.hpp"
#include "serve/swarm/player.hpp"

namespace ringfall::serve {
namespace {

// Plays as a browser would, on the JSON alone: it answers each state with an input.
class JsonBot final : public SwarmPlayer {
public:
    JsonBot(KnownMatch& match, AgentId agent, std::function<void(const Json&)> send,
            net::NetMetrics& metrics)
        : scenario_(match.game->scenario),
          scratch_(match.scratch),
          agent_(agent),
          send_(std::move(send)),
          metrics_(metrics) {
        begin_mind(mind_, scratch_.bot_config, agent, random_number());
        send_({{"type", "input"}});
    }

    void receive(const Json& message, std::size_t bytes) override {
        if (message["type"] != "state") return;
        metrics_.bytes_down += static_cast<std::int64_t>(bytes);
        const Signs before = signs();
        read_parts(message, state_, scenario_);
        state_.view.tick = narrow(number_at(message, "tick", 0, max_ticks));
        live_ = true;
        ++metrics_.updates_applied;
        ++metrics_.hashes_checked;
        if (text_at(message, "hash") != to_hex(hash_of_rows(rows_of(state_)))) ++metrics_.desyncs;

        Json input{{"type", "input"}, {"frame", ++frame_}, {"seen", state_.view.tick}};
        if (state_.plays) {
            roused_ = notices_something() || roused_ || signs() != before;
            const bool due = roused_ || state_.view.tick >= attention_.wake;
            if (due && number_at(message, "played", 0, INT32_MAX) >= awaited_frame_) think(input);
        }
        send_(input);
    }

    bool is_live() const override { return live_; }

private:
    // What wakes a bot by changing.
    using Signs = std::array<std::int32_t, 6>;

    Signs signs() const {
        const royale::Agent& self = state_.view.self;
        return {static_cast<int>(self.status),
                static_cast<int>(self.task),
                self.moving,
                self.shots > 0 ? 1 : 0,
                self.last_hit,
                state_.view.zone ? state_.view.zone->phase : 0};
    }

    bool notices_something() {
        const royale::SeenEnemies before(enemies_);
        enemies_.clear();
        for (const ShownPlayer& player : state_.players) {
            if (scenario_.roster[player.id].team != scenario_.roster[agent_].team)
                enemies_.push_back(static_cast<const royale::Sighting&>(player));
        }
        net::keep_nearest(enemies_, state_.view.position());
        bool alarmed = false;
        for (const royale::Sound& sound : state_.view.sounds) {
            sounds_.add(sound);
            alarmed = alarmed || is_alarming(sound, !enemies_.empty() && enemies_[0].own != 0);
        }
        return alarmed || before.lacks_one_of(enemies_);
    }

    void think(Json& input) {
        royale::Observation& view = scratch_.view = state_.view;
        if (!net::complete(view, scratch_.kit, scenario_, attention_)) return;
        view.enemies = enemies_;
        sounds_.move_to(view.sounds);
        roused_ = false;
        attention_ = scratch_.think(agent_, mind_);
        for (const Command& command : scratch_.commands) {
            const Layout& layout = scenario_.schema.commands[command.kind];
            Json& json =
                input["commands"].emplace_back(row_json(command.values, layout, scenario_.schema));
            json.erase("agent");
            json["kind"] = layout.name;
            // It predicts nothing, so it waits to see what came of it.
            awaited_frame_ = frame_;
            roused_ = roused_ || !net::is_input(command.kind);
        }
    }

    const Scenario& scenario_;
    net::BotScratch& scratch_;
    AgentId agent_;
    std::function<void(const Json&)> send_;
    net::NetMetrics& metrics_;

    ShownState state_;
    bool live_ = false;
    std::int32_t frame_ = 0;
    std::int32_t awaited_frame_ = 0;
    royale::Mind mind_;
    royale::Attention attention_;
    bool roused_ = false;
    std::vector<royale::Sighting> enemies_;
    royale::RecentSounds sounds_;
};

}  // namespace

std::unique_ptr<SwarmPlayer> make_json_player(KnownMatch& match, AgentId agent,
                                              std::function<void(const Json&)> send,
                                              net::NetMetrics& metrics) {
    return std::make_unique<JsonBot>(match, agent, std::move(send), metrics);
}

}  // namespace ringfall::serve
