#include "support/files.hpp"
#include "io/input_file.hpp"
#include "io/output_file.hpp"
#include "support/catch.hpp"

using namespace ringfall;
using namespace testing;

TEST_CASE("read_file gives every byte, or says why not") {
    const Scratch scratch;
    const std::string bytes = std::string(100'000, '\0') + "\r\n\xFF";
    const auto path = scratch.write("data", bytes);
    CHECK(read_file(path, bytes.size()) == bytes);
    CHECK(read_file(scratch.write("empty", "")).empty());
    CHECK_THROWS_WITH(read_file(path, bytes.size() - 1), mentions("data: found 100003 bytes"));
    CHECK_THROWS_WITH(read_file("/dev/zero", 99), mentions("more than the 99 bytes allowed"));
    CHECK_THROWS_WITH(read_file(scratch / "gone"), mentions("gone: no such file"));
    CHECK_THROWS_WITH(read_file(scratch.path()), mentions("found a folder"));
    CHECK_THROWS_WITH(read_file(path / "inside"), mentions("cannot be read"));
}

TEST_CASE("an output file replaces the old one only once it is whole") {
    const Scratch scratch;
    const auto path = scratch.write("page", "old");
    OutputFile(path).write("abandoned");
    CHECK(read_all(path) == "old");
    CHECK_FALSE(std::filesystem::exists(scratch / "page.partial"));
    write_file(path, "new");
    CHECK(read_all(path) == "new");
    CHECK_THROWS_WITH(write_file(scratch / "gone/page", ""), mentions("gone/page: No such file"));
}
