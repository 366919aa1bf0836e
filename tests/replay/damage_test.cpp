#include "play/games.hpp"
#include "replay/diff/diff.hpp"
#include "replay/matches.hpp"
#include "replay/verify.hpp"

using namespace ringfall;

namespace {

std::string tiny_replay() {
    return record_bytes(*testing::small_game({"time_limit=3", "agents.1.count=0"}), 1,
                        testing::dense);
}

}  // namespace

TEST_CASE("a replay cut at any offset is incomplete") {
    const std::string whole = tiny_replay();
    Verifier verifier;
    REQUIRE(verifier.verify(whole).ok());
    for (std::size_t size = 0; size < whole.size(); ++size) {
        CAPTURE(size);
        REQUIRE(verifier.verify(whole.substr(0, size)).fault == Fault::incomplete);
    }
    CHECK(verifier.verify(whole + '\0').fault == Fault::corrupt);
}

TEST_CASE("a replay with any byte flipped is corrupt") {
    const std::string whole = tiny_replay();
    Verifier verifier;
    for (std::size_t at = 0; at < whole.size(); ++at) {
        std::string flipped = whole;
        flipped[at] = static_cast<char>(flipped[at] ^ (1 << at % 8));
        CAPTURE(at);
        REQUIRE(verifier.verify(flipped).fault == Fault::corrupt);
    }
}

TEST_CASE("every complete chunk of a cut replay is recovered, and verifies") {
    const RecordOptions options{.trace = {30, 33}, .keyframe_ticks = 40, .block_ticks = 25};
    const std::string whole = record_bytes(*testing::small_game(), 1, options);
    Tick written = none;
    for (const Chunk& chunk : scan_chunks(whole).chunks) {
        if (written != none) {
            const Replay cut(whole.substr(0, chunk.offset + 5), Replay::IfDamaged::salvage);
            std::string repaired;
            cut.write_to([&repaired](std::string_view part) { repaired += part; });
            const Verdict verdict = Verifier().verify(repaired);
            CAPTURE(chunk.offset, verdict.message);
            CHECK(verdict.ok());
            CHECK(verdict.ticks == written);
            CHECK(verdict.partial == (written < Replay(whole).ticks()));
            CHECK_FALSE(Verifier().verify(cut).ok());
        }
        if (chunk.kind == ChunkKind::ticks) written = chunk.last;
    }
    CHECK(written > 100);
}

TEST_CASE("nonsense under right checksums is an error, never a crash") {
    const std::string whole = tiny_replay();
    const Replay sound(whole);
    const std::vector<Chunk> chunks = scan_chunks(whole).chunks;
    Random random{1};
    Verifier verifier;
    int refused = 0;
    for (int trial = 0; trial < 60; ++trial) {
        const std::size_t target = chunks[random.below(chunks.size())].offset;
        const auto spoil = [&](const Chunk& chunk, std::string& content) {
            if (chunk.offset != target) return;
            const bool text = chunk.kind == ChunkKind::header || chunk.kind == ChunkKind::result;
            std::size_t at = random.below(content.size());
            if (text) at = std::min(content.find_first_of("0123456789", at), content.size() - 1);
            content[at] = static_cast<char>(text ? '0' + random.below(10) : random.below(256));
        };
        const std::string spoiled = testing::with_chunks_edited(whole, spoil);
        refused += verifier.verify(spoiled).ok() ? 0 : 1;
        try {
            const Replay replay(spoiled);
            compare_replays(sound, replay);
            StateFinder(replay).at(std::min(45, replay.ticks()));
        } catch (const Error& error) {
            CHECK_FALSE(std::string_view(error.what()).empty());
        }
    }
    CHECK(refused > 30);
}

TEST_CASE("a chunk that claims to be huge is refused before it is unpacked") {
    const Chunk chunk{.content_bytes = max_chunk_bytes + 1};
    CHECK_THROWS_WITH(content_of(chunk, tiny_replay()), mentions("allowed: up to 67108864"));

    const auto claim_rows = [](const Chunk& at, std::string& content) {
        if (at.kind == ChunkKind::keyframe) content = "\xFF\xFF\xFF\xFF\x0F";
    };
    CHECK_THROWS_WITH(Replay(testing::with_chunks_edited(tiny_replay(), claim_rows)),
                      mentions("longer than its chunk"));
}

TEST_CASE("what a later build wrote is refused by name") {
    const auto verdict_with = [](const std::string& pointer, const Json& value) {
        const Verdict verdict = Verifier().verify(testing::with_header_edited(
            tiny_replay(), [&](Json& header) { header[Json::json_pointer(pointer)] = value; }));
        CHECK(verdict.fault == Fault::too_new);
        return verdict.message;
    };
    CHECK_THAT(verdict_with("/format", 2), mentions("replay format 2"));
    CHECK_THAT(verdict_with("/rules_revision", 99), mentions("revision 99"));
    CHECK_THAT(verdict_with("/scenario/mode", "chess"), mentions("chess"));
    CHECK_THAT(verdict_with("/scenario/weather", 1), mentions("weather"));
    CHECK_THAT(verdict_with("/schema/tables/0/fields/4/name", "luck"), mentions("match.luck"));
}

TEST_CASE("a replay cannot make its reader open another file") {
    const auto fault_with = [](const Json& patch) {
        const auto edit = [&patch](Json& header) { header["scenario"].merge_patch(patch); };
        return Verifier().verify(testing::with_header_edited(tiny_replay(), edit)).fault;
    };
    CHECK(fault_with({{"extends", "other.json"}}) == Fault::corrupt);
    CHECK(fault_with({{"map", {{"file", "other.map"}}}}) == Fault::corrupt);
}
