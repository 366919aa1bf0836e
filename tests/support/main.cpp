#if __has_include(<catch2/catch_session.hpp>)
#include <catch2/catch_session.hpp>
#else
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
#endif

#include <cstdlib>

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): from within Catch2
    // Properties are seeded, so a failure repeats. Set RC_PARAMS to try other seeds.
    setenv("RC_PARAMS", "seed=1", 0);
    return Catch::Session().run(argc, argv);
}
