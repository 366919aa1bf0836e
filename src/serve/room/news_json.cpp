#include "serve/room/news_json.hpp"

#include "replay/describe.hpp"

namespace ringfall::serve {
namespace {

using royale::Events;

constexpr Length blast_sight = metres(60);

Json label_json(const Scenario& scenario, const char* labels, std::int32_t value) {
    return value_json(value, {"", Unit::label, labels}, scenario.schema);
}

// Whether the subject witnessed an event.
struct Witness {
    const royale::World& world;
    AgentId subject;
    const net::ClientSnapshot* snapshot;

    bool sees(AgentId agent) const {
        return agent == subject || (snapshot != nullptr && snapshot->find<net::Player>(agent));
    }

    bool operator()(const royale::Hit& hit) const {
        return hit.victim == subject || hit.attacker == subject;
    }
    bool operator()(const royale::Shot& shot) const { return sees(shot.agent); }
    bool operator()(const royale::Thrown& thrown) const { return sees(thrown.agent); }
    bool operator()(const royale::Exploded& blast) const {
        const Vec2 position =
            world.alive(subject) ? world.position(subject) : world.agents[subject].death_position;
        return within(blast.position, position, blast_sight);
    }
    bool operator()(const royale::PickedUp& event) const { return event.agent == subject; }
    bool operator()(const royale::Dropped& event) const {
        return event.agent == subject && world.alive(subject);
    }
    bool operator()(const royale::Healed& event) const { return event.agent == subject; }
    bool operator()(const auto& /*event*/) const { return false; }
};

}  // namespace

Json agent_json(const Scenario& scenario, AgentId agent) {
    return label_json(scenario, "agent", agent);
}

Json news_json(const net::News& news, const Scenario& scenario) {
    Json json{{"tick", news.tick}, {"kind", scenario.schema.events[news.event].name}};
    if (news.event == Events::kind<royale::PhaseAnnounced>) {
        json["phase"] = news.subject;
    } else if (news.event == Events::kind<royale::Airdropped>) {
        json["crate"] = news.subject;
        json["stage"] = label_json(scenario, "stage", news.detail);
    } else if (news.event == Events::kind<royale::Revived>) {
        json["agent"] = agent_json(scenario, news.subject);
        json["by"] = agent_json(scenario, news.by);
    } else {
        json["victim"] = agent_json(scenario, news.subject);
        json["by"] = agent_json(scenario, news.by);
        json["cause"] = label_json(scenario, "cause", news.detail);
        json["weapon"] = label_json(scenario, "item", news.weapon);
        json["headshot"] = news.headshot != 0;
    }
    return json;
}

Json death_cam_json(std::span<const net::CamFrame> frames, const Scenario& scenario) {
    Json list = Json::array();
    for (const net::CamFrame& frame : frames) {
        const Angle yaw = frame.killer_yaw * net::Player::angle_step;
        list.push_back(
            {{"tick", frame.tick},
             {"victim", point_json(unpack_point(frame.victim))},
             {"killer", frame.killer_id == none ? Json() : point_json(unpack_point(frame.killer))},
             {"killer_yaw", value_json(yaw, {"", Unit::angle}, scenario.schema)}});
    }
    return {{"type", "death_cam"},
            {"killer", agent_json(scenario, frames.back().killer_id)},
            {"frames", list}};
}

void add_witnessed(Json& events, const royale::World& world, AgentId subject,
                   const net::ClientSnapshot* snapshot) {
    const Schema& schema = world.scenario.schema;
    const Witness witness{world, subject, snapshot};
    for (const Event& event : world.events) {
        bool witnessed = false;
        Events::visit(event, [&](const auto& typed) { witnessed = witness(typed); });
        if (!witnessed) continue;
        Json& json = events.emplace_back(
            record_json(world.tick(), world.tick_rate(), event, schema.events[event.kind], schema));
        const auto hit = Events::as<royale::Hit>(event);
        if (hit && world.are_enemies(subject, hit->victim)) json.erase("health");
        if (event.kind == Events::kind<royale::Exploded>) json["agent"] = nullptr;
    }
}

}  // namespace ringfall::serve
