// probe play MANIFEST FOLDER   records the golden matches there, and prints their hashes
// probe verify REPLAY...       verifies them

#include <bit>
#include <limits>

#include "io/output_file.hpp"
#include "play/golden.hpp"
#include "replay/verify.hpp"

namespace {

using namespace ringfall;

// On standard error, as proof that the builds are as unlike as they are meant to be.
void describe_build() {
#ifdef _LIBCPP_VERSION
    const std::string_view library = "libc++";
#else
    const std::string_view library = "libstdc++";
#endif
    fmt::print(stderr, "{}, {}, {}-endian, {} char\n", __VERSION__, library,
               std::endian::native == std::endian::big ? "big" : "little",
               std::numeric_limits<char>::is_signed ? "signed" : "unsigned");
}

void play_all(const std::filesystem::path& manifest, const std::filesystem::path& folder) {
    describe_build();
    for (const GoldenMatch& match : read_manifest(manifest)) {
        const Replay replay(play_afresh(match));
        write_file(folder / match.replay.filename(), replay.bytes());
        fmt::print("{}: {} ticks, hash of every tick's hash {}\n", match.replay.stem().string(),
                   replay.ticks(), to_hex(hash_of(replay.hashes())));
    }
}

void verify_all(std::span<const std::string> paths) {
    Verifier verifier;
    for (const std::string& path : paths) {
        const Verdict verdict = verifier.verify(read_replay(path));
        if (!verdict.ok()) fail("{}: tick {}: {}", path, verdict.tick, verdict.message);
    }
    fmt::print("{} replays verify\n", paths.size());
}

}  // namespace

int main(int argc, char** argv) {
    try {
        const std::vector<std::string> words(argv + 1, argv + argc);
        if (words.size() == 3 && words[0] == "play") {
            play_all(words[1], words[2]);
        } else if (words.size() > 1 && words[0] == "verify") {
            verify_all(std::span(words).subspan(1));
        } else {
            fail("usage: probe play MANIFEST FOLDER, or probe verify REPLAY...");
        }
    } catch (const std::exception& error) {
        std::fprintf(stderr, "probe: %s\n", error.what());
        return 1;
    }
}
