#pragma once

#include "modes/royale/bots/config.hpp"
#include "modes/royale/bots/routers.hpp"
#include "modes/royale/perception/hearing.hpp"
#include "net/cheat.hpp"
#include "net/client/client.hpp"

namespace ringfall::net {

// Working memory that the client bots of one thread share. It carries nothing from one to another.
struct BotScratch {
    explicit BotScratch(const royale::RoyaleBotConfig& its_config) : bot_config(its_config) {}

    // One thought about `view`, which fills `commands`.
    royale::Attention think(AgentId agent, royale::Mind& mind);

    const royale::RoyaleBotConfig& bot_config;
    royale::Routers routers;
    royale::Plan plan;
    royale::Observation view;
    royale::Kit kit;
    std::vector<Command> commands;
};

// The bot at a client. It has no access to the match: it wakes and sees by the client's snapshot.
class ClientBot {
public:
    ClientBot(BotScratch& scratch, AgentId agent, Seed seed, std::optional<Cheat> cheat);

    // Once a frame.
    void play(Client& client);

    AgentId target() const { return target_; }  // of its last shots
    std::optional<Cheat> cheat() const { return cheat_; }
    bool has_cheated() const { return cheat_ == Cheat::speed || (cheat_ && last_pull_); }

private:
    // What wakes a bot by changing.
    struct Signs {
        std::int32_t epoch = 0;
        Tick woken = none;

        friend bool operator==(const Signs&, const Signs&) = default;
    };
    struct Pull {
        std::int32_t frame = 0;
        royale::Fire fire;
    };

    Moment view_of(const Client& client) const;
    void listen(const Client& client);
    bool sees_someone_new(const Client& client);
    void think(Client& client);
    void pull_trigger(Client& client, royale::Fire fire);
    void follow_the_killer(Client& client);

    BotScratch& scratch_;
    const Scenario& scenario_;
    AgentId agent_;
    std::optional<Cheat> cheat_;
    bool watchful_;
    royale::Mind mind_;

    royale::Attention attention_;
    bool roused_ = false;
    Signs signs_;
    bool under_way_ = false;
    std::int32_t awaited_frame_ = 0;  // it does not think until the server has played this one
    std::vector<royale::Sighting> enemies_;
    royale::RecentSounds sounds_;
    AgentId target_ = none;
    std::optional<Pull> last_pull_;
    std::size_t news_read_ = 0;
    AgentId followed_;
};

}  // namespace ringfall::net
