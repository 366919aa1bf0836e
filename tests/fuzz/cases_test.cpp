#include "core/error.hpp"
#include "fuzz/targets.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace {

void take_or_refuse(const fuzz::Target& target, const std::string& input) {
    try {
        target.run(input);
    } catch (const ringfall::Error& error) {
        CHECK_FALSE(std::string_view(error.what()).empty());
    }
}

}  // namespace

// A fuzzer whose seeds are refused would never get past the first check.
TEST_CASE("each target takes its seeds") {
    for (const fuzz::Target& target : fuzz::all_targets()) {
        CAPTURE(target.name);
        const std::vector<std::string> seeds = target.seeds();
        CHECK_FALSE(seeds.empty());
        for (const std::string& seed : seeds) CHECK_NOTHROW(target.run(seed));
    }
}

TEST_CASE("each target takes or refuses the cases that once broke it") {
    namespace fs = std::filesystem;
    const auto& targets = fuzz::all_targets();
    for (const auto& folder : fs::directory_iterator(testing::source_path("tests/fuzz/cases"))) {
        const std::string name = folder.path().filename().string();
        const auto target = std::ranges::find(targets, name, &fuzz::Target::name);
        REQUIRE(target != targets.end());
        for (const auto& file : fs::directory_iterator(folder)) {
            CAPTURE(file.path());
            CHECK_NOTHROW(take_or_refuse(*target, testing::read_all(file.path())));
        }
    }
}
