#include <cstdlib>
#include <iostream>
#include <set>

#include "core/error.hpp"
#include "core/hash.hpp"
#include "fuzz/targets.hpp"
#include "io/output_file.hpp"

// Joins one target to libFuzzer; tools/fuzz runs it. FUZZ_TARGET names the target and FUZZ_FOLDER
// holds its corpus/ and findings/. Undefined behaviour and stray exceptions are saved once for each
// place and do not end the run, so that one run finds many.

namespace {

fuzz::Target target;
std::filesystem::path folder;
std::string_view current_input;

void save(const std::filesystem::path& subfolder, std::string_view input) {
    const std::span bytes(reinterpret_cast<const std::uint8_t*>(input.data()), input.size());
    const auto path = folder / subfolder / ringfall::to_hex(ringfall::hash_of(bytes));
    ringfall::write_file(path, input);
    if (subfolder == "findings") std::cerr << "finding: " << path.string() << '\n';
}

void report(std::string message) {
    static std::set<std::string> known;
    const std::string whole = message;
    std::erase_if(message, [](char letter) { return letter >= '0' && letter <= '9'; });
    if (!known.insert(message).second) return;
    std::cerr << "exception: " << whole << '\n';
    save("findings", current_input);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

void __ubsan_on_report() {
    save("findings", current_input);
}

int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const char* const name = std::getenv("FUZZ_TARGET");
    const char* const path = std::getenv("FUZZ_FOLDER");
    for (const fuzz::Target& known : fuzz::all_targets()) {
        if (name != nullptr && known.name == name) target = known;
    }
    if (target.run == nullptr || path == nullptr) {
        std::cerr << "FUZZ_TARGET must name a target, and FUZZ_FOLDER a folder\n";
        std::exit(2);
    }
    folder = path;
    for (const std::string& seed : target.seeds()) save("corpus", seed);
    return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    current_input = {reinterpret_cast<const char*>(data), size};
    try {
        target.run(current_input);
    } catch (const ringfall::Error&) {
        return 0;
    } catch (const std::exception& error) {
        report(error.what());
    }
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                    unsigned seed) {
    ringfall::Random random{seed};
    if (random.chance(ringfall::percent(25))) return LLVMFuzzerMutate(data, size, room);
    std::string input(data, data + size);
    try {
        target.mutate(input, random);
    } catch (const std::exception&) {
        return LLVMFuzzerMutate(data, size, room);
    }
    input.resize(std::min(input.size(), room));
    std::ranges::copy(input, data);
    return input.size();
}
}
// NOLINTEND(readability-identifier-naming)
