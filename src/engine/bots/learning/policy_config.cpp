#include "engine/bots/learning/policy_config.hpp"

namespace ringfall {

Slot PolicyConfig::extend(std::size_t group, const Slot& own) {
    if (group >= choices_.size()) choices_.resize(group + 1);
    const auto& object = std::get<ObjectSlot>(own.target);
    return {ObjectSlot{
        [this, group, own_keys = object.keys] { return keys_of_choice(group, own_keys()); },
        object.selector}};
}

Keys PolicyConfig::keys_of_choice(std::size_t group, Keys own) {
    auto& name = std::get<ChoiceSlot>(own.front().slot.target);
    const ChoiceSlot own_name = name;
    const std::size_t own_count = own_name.names.size();
    const std::size_t idle = std::ranges::find(own_name.names, "idle") - own_name.names.begin();
    if (names_.empty()) {
        names_.assign(own_name.names.begin(), own_name.names.end());
        names_.insert(names_.end(), {"policy", "learned"});
    }
    Choice& choice = choices_[group];
    name.names = names_;
    name.get = [=, &choice] {
        return choice.kind == Kind::other ? own_name.get()
                                          : own_count + static_cast<std::size_t>(choice.kind);
    };
    name.set = [=, &choice](std::size_t index) {
        choice.kind = index < own_count ? Kind::other : static_cast<Kind>(index - own_count);
        own_name.set(index < own_count ? index : idle);
    };
    if (choice.kind == Kind::other) return own;

    Keys both{own.front(), key("label", "What reports call this bot", choice.label),
              key("hash", "Of the policy; filled in when it is loaded", choice.hash)};
    if (choice.kind == Kind::learned) return both;
    return both + Keys{key("file", "The file of a trained policy", choice.file),
                       key("network", "The contents of such a file, instead", choice.written)};
}

Policy PolicyConfig::policy_for(Choice& choice, std::string_view role, const std::string& path,
                                const PolicySource& source) const {
    if (choice.kind == Kind::learned) {
        const std::string& mode = encoder_->spaces().mode;
        const std::string name = role.empty() ? mode : fmt::format("{}-{}", mode, role);
        if (std::optional<Policy> shipped = source.find_shipped(name)) return std::move(*shipped);
        reject(path,
               fmt::format("\"learned\", but no policy is shipped for {}",
                           role.empty() ? "the mode " + mode : fmt::format("the role {}", role)),
               R"(another bot, or {"name": "policy", "file": FILE} with one that you trained)");
    }
    if (choice.file) {
        try {
            choice.written = source.read(*std::exchange(choice.file, std::nullopt));
        } catch (const Error& error) {
            throw KeyError(path + ".file", error.what());
        }
    }
    if (!choice.written)
        throw KeyError(path + ".file", "this key is missing. This bot needs a trained policy");
    check_layers(*choice.written, path + ".network.");
    choice.written->description.reset();  // a store would take a new one for another scenario
    return *choice.written;
}

void PolicyConfig::load(const Scenario& scenario, const Level& level, EncoderFactory make_encoder,
                        const PolicySource& source) {
    scenario_ = &scenario;
    for (AgentId agent = 0; agent < scenario.agent_count(); ++agent) {
        const std::size_t group = scenario.roster[agent].group;
        Choice& choice = choices_[group];
        if (choice.kind == Kind::other || choice.network) continue;
        if (!encoder_) encoder_ = make_encoder(scenario, level);

        const std::string path = fmt::format("agents.{}.bot", group);
        const std::string culprit = path + (choice.file ? ".file" : ".network");
        const std::string_view role = encoder_->role_of(scenario, agent);
        const Policy& policy =
            choice.network
                .emplace(policy_for(choice, role, path, source), encoder_->spaces(), culprit)
                .policy();
        if (policy.role && *policy.role != role) {
            reject(culprit, fmt::format("a policy for the role \"{}\"", *policy.role),
                   role.empty() ? "one with no role" : fmt::format("one for the role {}", role));
        }
        choice.hash = to_hex(hash_of(policy));
    }
}

const Network* PolicyConfig::network_of(AgentId agent) const {
    if (!encoder_) return nullptr;
    const std::optional<Network>& network = choices_[scenario_->roster[agent].group].network;
    return network ? &*network : nullptr;
}

std::string PolicyConfig::describe(AgentId agent) const {
    const Choice& choice = choices_[scenario_->roster[agent].group];
    return choice.label.value_or(choice.kind == Kind::learned ? "learned" : "policy");
}

}  // namespace ringfall
