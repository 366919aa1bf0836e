#include "platform/child_process.hpp"

#include <vector>

#include "support/catch.hpp"

using namespace ringfall::platform;
using namespace std::chrono_literals;

TEST_CASE("a child is written to and read from at once, so that neither pipe fills up") {
    ChildProcess child("cat");
    const std::string sent(1 << 20, 'x');
    std::string_view unsent = sent;
    std::string received;
    while (received.size() < sent.size())
        REQUIRE(child.exchange(unsent, received, 1s) == ChildProcess::Pipes::open);
    CHECK(received == sent);
    CHECK_FALSE(child.wait(10ms));
    child.close_input();
    CHECK(child.wait(60s).value().exit_code == 0);
}

TEST_CASE("a child's ending is told as a shell tells it") {
    const auto ending_of = [](const std::vector<std::string>& words) {
        return ChildProcess(words, ChildProcess::Errors::hidden).wait(60s).value();
    };
    CHECK(ending_of({"sh", "-c", "exit $#", "sh", "a b", "", "'"}).exit_code == 3);
    CHECK(ending_of({"./no such program"}).exit_code == 127);
    const Ending killed = ending_of({"sh", "-c", "kill -s KILL $$"});
    CHECK(killed.signal == 9);
    CHECK(killed.exit_code == 137);
}
