#include "cli/options/bot_options.hpp"

#include "core/decimal.hpp"
#include "core/hash.hpp"
#include "external/bot_files.hpp"
#include "external/program_bot.hpp"
#include "io/file_guard.hpp"
#include "io/input_file.hpp"
#include "platform/shell.hpp"

namespace ringfall::cli {

void BotOptions::declare(Arguments& arguments) {
    arguments.option(
        "--bot", bots,
        "NAME=COMMAND runs a program in place of the bot, agent or team called NAME; repeatable");
    arguments.option("--bot-timeout", timeout,
                     "Seconds that such a program has for each answer; 10 if absent");
}

ExternalBotFactories BotOptions::external_bots() const {
    const std::optional<std::int64_t> time = parse_decimal(timeout.value_or("10"));
    if (!time || *time < milliseconds(1) || *time > any_time.high)
        fail("--bot-timeout: found \"{}\"; allowed: 0.001 to 86400 seconds", *timeout);
    const std::chrono::milliseconds patience(*time / milliseconds(1));

    ExternalBotFactories external_bots;
    for (const std::string& bot : bots) {
        const std::size_t sign = bot.find('=');
        if (sign == 0 || sign == std::string::npos || sign + 1 == bot.size()) {
            fail("--bot: found \"{}\"; allowed: NAME=COMMAND, as in --bot 'ada=python3 bot.py'",
                 bot);
        }
        const std::string name = bot.substr(0, sign);
        if (external_bots.contains(name)) fail("--bot: found \"{}\" twice", name);
        external_bots[name] = external::program_bot_factory(bot.substr(sign + 1), patience);
        for (const external::CommandWord& word : external::words_of_command(bot.substr(sign + 1))) {
            if (!word.file.empty()) note_input(word.file);
        }
    }
    return external_bots;
}

lab::Programs BotOptions::programs() const {
    lab::Programs programs;
    for (const std::string& bot : bots) {
        const std::size_t sign = bot.find('=');
        for (const external::CommandWord& word : external::words_of_command(bot.substr(sign + 1))) {
            const std::optional<Hash> hash = hash_of_file(word.file);
            programs[bot.substr(0, sign)].push_back({word.text, hash ? to_hex(*hash) : ""});
        }
    }
    return programs;
}

std::string BotOptions::as_typed() const {
    std::string words;
    for (const std::string& bot : bots) words += " --bot " + platform::shell_word(bot);
    return words;
}

}  // namespace ringfall::cli
