#include "play/toy_mode.hpp"

#include "engine/state/match.hpp"
#include "engine/state/streams.hpp"

namespace testing {
namespace {

using namespace ringfall;

struct Walker {
    static constexpr std::string_view name = "walkers";
    AgentId id = 0;
    Length place = 0;

    void declare(Fields& f) const {
        f.agent("id", id);
        f.add("place", place, Unit::length);
    }
};

using ToyRecords = Kinds<Walker>;

class ToyMatch final : public Match {
public:
    ToyMatch(const Scenario& scenario, Seed seed, Leak leak, Id& shared_counter)
        : scenario_(&scenario), leak_(leak), streams_({}, scenario.roster.size(), seed) {
        for (AgentId id = 0; id < scenario.agent_count(); ++id) walkers_.push_back({id});
        if (leak == Leak::shared_counter) progress_->next_id = shared_counter++;
    }

    void step(std::span<const Command> commands) override {
        const Tick now = ++progress_->tick;
        if (leak_ == Leak::flag && now == 10) tired_ = true;
        if (leak_ == Leak::stale_cache && !pace_) pace_ = now;
        for (const Command& command : commands) {
            const Length wobble = streams_.of_agent(command.values[0]).below(100);
            walkers_[command.values[0]].place +=
                command.values[1] + wobble + pace_.value_or(0) - (tired_ ? 1 : 0);
        }
        if (leak_ == Leak::observer) pace_.reset();
        if (now == 40) progress_->outcome = Outcome::timeout;
    }

    AgentSummary summary(AgentId agent) const override {
        if (leak_ == Leak::observer) pace_ = 1;
        return {.position = {walkers_[agent].place, 0}};
    }

    std::optional<std::string> broken_invariant() const override {
        if (leak_ == Leak::bad_invariant && tick() == 7) return "a walker is off the line";
        return std::nullopt;
    }

    void load(std::span<const TableData> tables) override {
        progress_.load(tables[0]);
        streams_.load(tables[1]);
        walkers_.load(tables[2]);
    }

    const Scenario& scenario() const override { return *scenario_; }
    const Progress& progress() const override { return *progress_; }
    std::span<const Event> events() const override { return {}; }
    std::int32_t living() const override { return scenario_->agent_count(); }
    std::span<const Table* const> tables() const override { return tables_; }
    void rebuild_caches() override { pace_.reset(); }
    void reseed(Seed seed) override { streams_.reseed(seed); }

private:
    const Scenario* scenario_;
    Leak leak_;
    Single<Progress> progress_;
    Streams streams_;
    Rows<Walker> walkers_;
    std::array<const Table*, 3> tables_{&progress_, &streams_, &walkers_};
    bool tired_ = false;
    mutable std::optional<Length> pace_;
};

struct ToyRules final : Rules {
    Leak leak = Leak::nothing;
    mutable Id counter = 0;

    Keys keys() override { return {}; }
    Keys agent_keys(std::size_t /*group*/) override { return {}; }
    void resolve(const Scenario& /*scenario*/) override {}
    std::vector<PhasePlan> phases(const Scenario& /*scenario*/, Seed /*seed*/) const override {
        return {};
    }
    std::vector<Tally> tallies() const override { return {}; }
    Schema schema(const Scenario& /*scenario*/) const override {
        return {{layout_of<Progress>(), Streams({}, 0, 0).layout(), layout_of<Walker>()},
                ToyRecords::layouts()};
    }
    std::unique_ptr<Match> start(const Scenario& scenario, Seed seed) const override {
        return std::make_unique<ToyMatch>(scenario, seed, leak, counter);
    }
};

struct ToyBots final : Bots {
    std::unique_ptr<Bots> copy() const override { return std::make_unique<ToyBots>(*this); }
    Leak leak = Leak::nothing;
    Length stride = 0;

    void begin(const Match& /*match*/, Seed /*seed*/, Seats /*seats*/) override {
        if (leak != Leak::bot_memory) stride = 0;
    }
    void decide(const Match& match, std::vector<Command>& commands) override {
        for (AgentId id = 0; id < match.living(); ++id) {
            commands.push_back(ToyRecords::pack(Walker{id, ++stride + match.summary(id).radius}));
        }
    }
    void adopt(const Match& /*played*/, const BotConfig& /*bot_config*/,
               std::optional<Seed> /*seed*/, Seats /*seats*/) override {}
};

struct ToyBotConfig final : BotConfig {
    Leak leak = Leak::nothing;
    std::string name;

    Keys keys() override { return {}; }
    Slot bot_slot(std::size_t /*group*/) override { return slot_of(name); }
    void resolve(const Scenario& /*scenario*/, const Level& /*level*/) override {}
    std::string describe(AgentId /*agent*/, Seed /*seed*/) const override { return name; }
    std::unique_ptr<Bots> make_bots() const override {
        auto bots = std::make_unique<ToyBots>();
        bots->leak = leak;
        return bots;
    }
};

}  // namespace

std::unique_ptr<Rules> toy_rules(Leak leak) {
    auto rules = std::make_unique<ToyRules>();
    rules->leak = leak;
    return rules;
}

std::unique_ptr<BotConfig> toy_bot_config(Leak leak) {
    auto bot_config = std::make_unique<ToyBotConfig>();
    bot_config->leak = leak;
    return bot_config;
}

}  // namespace testing
