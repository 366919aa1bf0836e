#include "netsim/client_bot.hpp"

#include "modes/royale/bots/controller.hpp"
#include "modes/royale/bots/turn.hpp"
#include "modes/royale/perception/waking.hpp"
#include "net/client/observe.hpp"
#include "net/wire/noise.hpp"
#include "netsim/cheats.hpp"

namespace ringfall::net {
namespace {

constexpr int looks_a_second = 4;

// The client predicts these. The outcome of any other order has to be waited for.
bool is_predicted(std::int32_t kind) {
    return is_input(kind) && kind != royale::Commands::kind<royale::Throw> &&
           kind != royale::Commands::kind<royale::Drive>;
}

}  // namespace

royale::Attention BotScratch::think(AgentId agent, royale::Mind& mind) {
    commands.clear();
    royale::Turn turn{bot_config.context(),          view, mind,
                      routers.of(bot_config, agent), plan, commands};
    take_turn(turn, bot_config.choice_of(agent));
    return turn.attention;
}

ClientBot::ClientBot(BotScratch& scratch, AgentId agent, Seed seed, std::optional<Cheat> cheat)
    : scratch_(scratch),
      scenario_(scratch.bot_config.context().scenario),
      agent_(agent),
      cheat_(cheat),
      watchful_(scratch.bot_config.choice_of(agent).name == royale::BotChoice::Name::survivor),
      followed_(agent) {
    begin_mind(mind_, scratch.bot_config, agent, seed);
}

Moment ClientBot::view_of(const Client& client) const {
    const Micros lie = cheat_ == Cheat::timestamps ? backtrack : 0;
    return std::max<Moment>(0, client.view() - moment_of(lie, scenario_.tick_rate));
}

void ClientBot::listen(const Client& client) {
    for (const Noise noise : client.noises()) {
        const royale::Sound sound = sound_of(noise);
        sounds_.add(sound);
        roused_ = roused_ || is_alarming(sound, !enemies_.empty() && enemies_[0].own != 0);
    }
}

bool ClientBot::sees_someone_new(const Client& client) {
    const royale::SeenEnemies before(enemies_);
    list_enemies(client, scenario_, view_of(client), enemies_);
    return before.lacks_one_of(enemies_);
}

void ClientBot::play(Client& client) {
    if (!client.live()) return;
    follow_the_killer(client);
    if (!client.self()) return;

    const Signs signs{client.epoch(), client.snapshot().find<Woken>(agent_).value_or(Woken{}).tick};
    const bool arrived = std::exchange(under_way_, client.self()->moving != 0) && !under_way_;
    roused_ = std::exchange(signs_, signs) != signs || arrived || roused_;
    if (watchful_) listen(client);
    if (watchful_ &&
        (client.frame() + agent_) % divide_up(scenario_.tick_rate, looks_a_second) == 0) {
        roused_ = sees_someone_new(client) || roused_;
    }
    if ((roused_ || client.tick() >= attention_.wake) && client.played_frame() >= awaited_frame_)
        think(client);

    if (cheat_ != Cheat::fire_rate || !last_pull_) return;
    const Micros since = time_of(client.frame() - last_pull_->frame, scenario_.tick_rate);
    if (since > 0 && since <= rapid_fire_time)
        client.order(royale::Commands::pack(last_pull_->fire), client.view());
}

void ClientBot::think(Client& client) {
    royale::Observation& view = scratch_.view;
    if (!observe(client, scenario_, attention_, view, scratch_.kit)) return;
    if (watchful_) list_enemies(client, scenario_, view_of(client), enemies_);
    view.enemies = enemies_;
    sounds_.move_to(view.sounds);
    roused_ = false;

    attention_ = scratch_.think(agent_, mind_);
    for (const Command& command : scratch_.commands) {
        if (const auto fire = royale::Commands::as<royale::Fire>(command)) {
            pull_trigger(client, *fire);
            continue;
        }
        client.order(command);
        if (!is_predicted(command.kind)) awaited_frame_ = client.frame();
        // So that even a move that is over at once is seen to end.
        if (command.kind == royale::Commands::kind<royale::Move>) under_way_ = true;
        if (command.kind == royale::Commands::kind<royale::Halt>) under_way_ = false;
    }
}

// An honest client sends no pull of the trigger while its gun cycles.
void ClientBot::pull_trigger(Client& client, royale::Fire fire) {
    const royale::Observation& view = scratch_.view;
    target_ = none;
    if (view.self.weapon != none && fire.shots > 0) {
        const royale::Weapon& weapon =
            *scratch_.bot_config.context().rules.gear[view.self.weapon].weapon;
        const auto foe = std::ranges::find(view.enemies, mind_.duel.foe, &royale::Sighting::id);
        if (foe != view.enemies.end()) target_ = foe->id;
        const bool cycles = last_pull_ && !has_cycled(weapon, client.frame() - last_pull_->frame,
                                                      scenario_.tick_rate);
        if (cycles && cheat_ != Cheat::fire_rate) return;
        if (cheat_ == Cheat::aim && target_ != none) aim_at_head(fire, view, *foe, weapon);
        last_pull_ = {client.frame(), fire};
    }
    client.order(royale::Commands::pack(fire), view_of(client));
}

void ClientBot::follow_the_killer(Client& client) {
    for (; news_read_ < client.news().size(); ++news_read_) {
        const News& news = client.news()[news_read_];
        if (news.event != royale::Events::kind<royale::Killed> || news.by == none) continue;
        if (news.subject != agent_ && news.subject != followed_) continue;
        followed_ = news.by;
        client.spectate(followed_);
    }
}

}  // namespace ringfall::net
