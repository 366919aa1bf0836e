#include "cli/harness.hpp"

TEST_CASE("an unknown command is bad usage, and the nearest is suggested") {
    const testing::Finished finished = testing::Cli().run({"rnu"});
    CHECK(finished.exit == 2);
    CHECK(finished.out.empty());
    CHECK_THAT(finished.err, mentions("did you mean \"run\""));
}
