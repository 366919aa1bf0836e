// A program for Ringfall to start, built for both systems by wine_test.py.
//
//   child play             a bot for tanks, whose moves depend on all that it has read
//   child quit             exits with 3 at once
//   child hang             never answers, and stays for a minute after its input has closed
//   child echo FILE WORD…  writes each WORD as a line of FILE, and exits with 1

#include <chrono>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

namespace {

void play() {
    std::uint32_t sum = 0;
    for (std::string line; std::getline(std::cin, line);) {
        if (line.find(R"("type":"observation")") == std::string::npos) {
            sum = 0;
            std::cout << "{}\n" << std::flush;
            continue;
        }
        for (const unsigned char letter : line) sum = sum * 31 + letter;
        std::cout << (sum % 3 == 0 ? R"({"commands": [{"kind": "fire"}]})" : R"({"sleep": 0.2})")
                  << '\n'
                  << std::flush;
    }
}

}  // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> words(argv + 1, argv + argc);
    const std::string job = words.empty() ? "" : words[0];
    if (job == "play") {
        play();
        return 0;
    }
    if (job == "hang") std::this_thread::sleep_for(std::chrono::minutes(1));
    if (job != "echo") return 3;
    std::ofstream file(words.at(1), std::ios::binary);
    for (std::size_t i = 2; i < words.size(); ++i) file << words[i] << '\n';
    return 1;
}
