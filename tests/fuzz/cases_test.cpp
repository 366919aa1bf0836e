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
TEST_CASE("each target takes its seeds, and takes or refuses the cases that once broke it") {
    for (const fuzz::Target& target : fuzz::all_targets()) {
        CAPTURE(target.name);
        for (const std::string& seed : target.seeds()) CHECK_NOTHROW(target.run(seed));
        const auto folder = testing::source_path("tests/fuzz/cases") / target.name;
        if (!std::filesystem::exists(folder)) continue;
        for (const auto& file : std::filesystem::directory_iterator(folder)) {
            CAPTURE(file.path());
            CHECK_NOTHROW(take_or_refuse(target, testing::read_all(file.path())));
        }
    }
}
