#include "serve/room/json_player.hpp"

#include "net/client/observe.hpp"
#include "net/wire/noise.hpp"
#include "replay/describe.hpp"
#include "serve/room/news_json.hpp"

namespace ringfall::serve {
namespace {

// Older updates count as seen, since the server remembers when it sent only the last 64.
constexpr std::size_t most_unseen = 40;

Standing standing_of(const royale::World& world) {
    std::vector<bool> lives(world.scenario.teams.size());
    for (const AgentId id : world.bodies.id) lives[world.team_of(id)] = true;
    return {world.bodies.size(), narrow(std::ranges::count(lives, true))};
}

}  // namespace

JsonPlayer::JsonPlayer(const Scenario& scenario, int peer, const net::NetConfig& config,
                       net::NetMetrics& metrics, bool wants_hashes)
    : scenario_(scenario),
      peer_(peer),
      wants_hashes_(wants_hashes),
      client_(scenario, peer, config, metrics),
      pacer_(scenario) {}

void JsonPlayer::take(const JsonInput& input, Micros now) {
    played_ = input.frame.value_or(played_);
    if (input.seen) {
        seen_ = seen_.value_or(0);
        const auto sent = std::ranges::find(unseen_, *input.seen, &Sent::tick);
        if (sent != unseen_.end()) {
            seen_ = sent->sequence;
            unseen_.erase(unseen_.begin(), sent + 1);
        }
    }
    if (seen_) heard_ = now;
    const net::Moment newest = net::Moment{newest_.tick} * royale::delay_steps;
    for (const Command& command : input.commands) pacer_.add(command, input.view.value_or(newest));
}

void JsonPlayer::halt_if_silent(Micros now) {
    if (!heard_ || now - *heard_ <= net::longest_silence) return;
    heard_.reset();
    const std::optional<net::Self>& self = client_.self();
    if (!self) return;
    pacer_.add(royale::Commands::pack(royale::Halt{peer_}), 0);
    pacer_.add(royale::Commands::pack(royale::Fire{peer_, self->yaw, self->pitch}), 0);
}

void JsonPlayer::report(Micros now, net::Outbox& outbox) {
    for (; unseen_.size() > most_unseen; unseen_.pop_front()) {
        if (seen_) seen_ = unseen_.front().sequence;
    }
    if (seen_) client_.acknowledge_up_to(*seen_);
    client_.begin_frame(now);
    halt_if_silent(now);
    pacer_.play(client_);
    client_.end_frame(now, outbox);
}

void JsonPlayer::receive(net::ByteView datagram, Micros now) {
    static const Layout sound_layout = layout_of<royale::Sound>();
    client_.receive(datagram, now, [this](const net::Update& update, auto) {
        newest_ = unseen_.emplace_back(Sent{update.sequence, update.tick});
        fresh_ = true;
        for (const net::Noise noise : update.noises) {
            const auto cells = std::bit_cast<std::array<std::int32_t, 3>>(sound_of(noise));
            sounds_.push_back(row_json(cells, sound_layout, scenario_.schema));
        }
    });
}

// It goes by the subject before the step, so that the hit that kills is told too.
void JsonPlayer::witness(const royale::World& shown) {
    if (watched_subject_ != none && watched_->tick() != watched_tick_) {
        const bool current = fresh_ && watched_ == &shown && watched_subject_ == client_.subject();
        add_witnessed(events_, *watched_, watched_subject_,
                      current ? &client_.snapshot() : nullptr);
    }
    watched_ = &shown;
    watched_tick_ = shown.tick();
    watched_subject_ = client_.subject();
}

void JsonPlayer::fill_state(const royale::World& shown) {
    const Map& map = *scenario_.map;
    state_.plays = client_.subject() == peer_;
    unpack_snapshot(client_.snapshot(), map, newest_.tick, state_.view);
    state_.players.clear();
    client_.snapshot().for_each<net::Player>([&](const net::Player& player) {
        const Vec2 position = map.clamp(unpack_point(player.place));
        ShownPlayer row{sighting_of(player, position, scale(player.velocity, player.speed_step, 1)),
                        player.yaw * player.angle_step, centimetres(player.altitude)};
        row.foot.z += map.ground_height(position);
        state_.players.push_back(row);
    });
    state_.standing = standing_of(shown);
}

Json JsonPlayer::state_message() {
    Json message{{"type", "state"},
                 {"tick", newest_.tick},
                 {"played", played_},
                 {"subject", agent_json(scenario_, client_.subject())}};
    ObservationRows rows = rows_of(state_);
    write_parts(message, rows, written_, scenario_.schema);
    written_ = std::move(rows);
    if (wants_hashes_) message["hash"] = to_hex(hash_of_rows(written_));
    if (!sounds_.empty()) message["sounds"] = std::exchange(sounds_, {});
    for (; news_written_ < client_.news().size(); ++news_written_)
        message["news"].push_back(news_json(client_.news()[news_written_], scenario_));
    if (!events_.empty()) message["events"] = std::exchange(events_, {});
    return message;
}

std::vector<std::string> JsonPlayer::write(const royale::World& shown) {
    witness(shown);
    if (!std::exchange(fresh_, false)) return {};
    fill_state(shown);
    std::vector<std::string> messages{to_line(state_message())};
    const std::span<const net::CamFrame> cam = client_.death_cam();
    if (!cam.empty() && cam.back().last != 0 &&
        std::exchange(death_cam_written_, cam.back().tick) != cam.back().tick)
        messages.push_back(to_line(death_cam_json(cam, scenario_)));
    return messages;
}

}  // namespace ringfall::serve
