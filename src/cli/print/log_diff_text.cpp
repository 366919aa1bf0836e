#include "cli/print/log_diff_text.hpp"

#include "cli/output.hpp"
#include "io/text.hpp"

namespace ringfall::cli {
namespace {

constexpr std::size_t most_context_fields = 12;

// A, B and so on, and numbers once the letters run out.
std::string log_letter(std::size_t log) {
    return log < 26 ? std::string(1, static_cast<char>('A' + log)) : fmt::format("#{}", log + 1);
}

std::string log_value_text(const logs::Value& value) {
    if (value.type == logs::Value::Type::absent) return "nothing";
    return value.type == logs::Value::Type::text ? '"' + value.text + '"' : value.text;
}

std::string ulps_text(const logs::Difference& difference) {
    const auto ulps = logs::ulps_between(difference.values[0], difference.values[1]);
    if (!ulps) return "";
    const auto count = [](std::uint64_t n) {
        return fmt::format("{} ulp{}", n, n == 1 ? "" : "s");
    };
    if (!ulps->as_floats) return fmt::format(" ({} apart)", count(ulps->as_doubles));
    return fmt::format(" ({} apart as 32-bit floats, {} as doubles)", count(*ulps->as_floats),
                       ulps->as_doubles);
}

void print_log_difference(const logs::Difference& difference, const logs::Parting& parting,
                          const logs::Columns& columns) {
    const std::string entity = logs::entity_name(difference.table, difference.id);
    if (!difference.column) {
        const std::size_t side = difference.lines[0] != 0 ? 0 : 1;
        return say("  {}: only in {}, at line {}", entity.empty() ? "the row" : entity,
                   log_letter(parting.pair[side]), difference.lines[side]);
    }
    say("  {}{}{}: {} in {}, {} in {}{}", entity, entity.empty() ? "" : " ",
        columns.name(*difference.column), log_value_text(difference.values[0]),
        log_letter(parting.pair[0]), log_value_text(difference.values[1]),
        log_letter(parting.pair[1]), ulps_text(difference));
}

// The field that differs is shown however many come before it.
void print_log_context(const logs::Parting& parting, const logs::Columns& columns) {
    const logs::Difference& first = parting.differences.listed[0];
    if (first.column) {
        say("The first is at line {} of {} and line {} of {}.", first.lines[0],
            log_letter(parting.pair[0]), first.lines[1], log_letter(parting.pair[1]));
    }
    const std::string entity = logs::entity_name(first.table, first.id);
    if (!parting.context.empty())
        say("Before they part{}:", entity.empty() ? "" : ", " + entity + " had");
    for (const logs::TickRows& rows : parting.context) {
        std::string fields;
        std::size_t count = 0;
        for (const logs::Cell& cell : rows.cells) {
            if (++count > most_context_fields && cell.column != first.column) continue;
            fields += ' ' + columns.name(cell.column) + '=' +
                      log_value_text(rows.value_of(rows.rows[0], cell));
        }
        say("  tick {} {}{}", rows.tick, fields, count > most_context_fields ? " ..." : "");
    }
}

void print_groups(const logs::Parting& parting) {
    std::string groups;
    for (std::size_t group = 0; group < parting.groups.size(); ++group) {
        std::vector<std::string> letters;
        for (std::size_t log = 0; log < parting.groups.size(); ++log) {
            if (parting.groups[log] == group) letters.push_back(log_letter(log));
        }
        if (!letters.empty()) groups += (groups.empty() ? "" : " against ") + joined(letters);
    }
    say("No single log is the odd one out: it is {}.", groups);
}

void explain_tick(const logs::LogComparison& comparison) {
    const logs::Parting& parting = *comparison.parting;
    if (!parting.exact_tick && parting.last_same_tick) {
        say("They agree at tick {}, and may have parted at any tick since.",
            *parting.last_same_tick);
    } else if (!parting.exact_tick) {
        say("That is the first tick that both have, so they may have parted earlier.");
    }
    for (const std::size_t side : {0, 1}) {
        const std::size_t log = parting.pair[side];
        const std::vector<logs::Difference>& listed = parting.differences.listed;
        if (parting.lacks_tick[side]) {
            say("{} has no row at that tick. If it logs only some ticks, --overlap compares those.",
                log_letter(log));
        } else if (comparison.logs[log].last_tick == parting.tick && !listed.empty() &&
                   listed[0].lines[side] == 0) {
            say("That is the last tick of {}, which may have been cut.", log_letter(log));
        }
    }
    if (comparison.logs[parting.pair[0]].has_entities) return;
    say("These logs have one row a tick. To find the entity and its field, log a row for each "
        "entity around tick {}.",
        parting.tick);
}

void print_parting(const logs::LogComparison& comparison, const logs::Columns& columns) {
    const logs::Parting& parting = *comparison.parting;
    const std::vector<logs::Difference>& listed = parting.differences.listed;
    say("The state first differs at tick {}.", parting.tick);
    for (const logs::Difference& difference : listed)
        print_log_difference(difference, parting, columns);
    if (const std::int64_t more = parting.differences.count - std::ssize(listed); more > 0)
        say("  and {} more; --limit lists more", more);
    if (!listed.empty()) print_log_context(parting, columns);
    explain_tick(comparison);
    if (comparison.meets_again) {
        say("The states meet again at tick {}, and {}.", *comparison.meets_again,
            comparison.stays_met ? "stay the same" : "part again later");
    } else if (comparison.never_meets) {
        say("The states never meet again.");
    }
    if (!comparison.odd_one_out && comparison.logs.size() > 2) print_groups(parting);
}

void print_extents(const logs::LogComparison& comparison) {
    const logs::LogSummary* earliest = comparison.logs.data();
    const logs::LogSummary* longest = earliest;
    for (const logs::LogSummary& log : comparison.logs) {
        if (log.first_tick < earliest->first_tick) earliest = &log;
        if (log.last_tick > longest->last_tick) longest = &log;
    }
    const auto letter = [&](const logs::LogSummary* log) {
        return log_letter(log - comparison.logs.data());
    };
    for (const logs::LogSummary& log : comparison.logs) {
        if (log.first_tick > earliest->first_tick) {
            say("{} starts at tick {}, and {} at tick {} already.", letter(&log), log.first_tick,
                letter(earliest), earliest->first_tick);
        }
        if (log.last_tick < longest->last_tick) {
            say("{} ends at tick {}, and {} goes on to tick {}.", letter(&log), log.last_tick,
                letter(longest), longest->last_tick);
        }
        if (log.cut_line != 0) say("{} is cut short at line {}.", letter(&log), log.cut_line);
    }
    for (const logs::CutTick& cut : comparison.cut_ticks) {
        say("The last tick of {} lacks {}, which is taken for a cut and not for a difference.",
            log_letter(cut.log), cut.lacking);
    }
}

}  // namespace

void print_log_diff(const logs::LogComparison& comparison, const logs::Columns& columns) {
    for (std::size_t i = 0; i < comparison.logs.size(); ++i) {
        const logs::LogSummary& log = comparison.logs[i];
        say("{}  {}: ticks {} to {}, {}", log_letter(i), log.name, log.first_tick, log.last_tick,
            counted(log.rows, "row"));
    }
    print_extents(comparison);
    if (comparison.parting) {
        print_parting(comparison, columns);
    } else if (comparison.compared_ticks == 0) {
        say("The logs have no tick in common, so nothing was compared.");
    } else if (comparison.identical) {
        say("No difference in {}.", counted(comparison.compared_ticks, "tick"));
    } else {
        say("The state is the same in the {} that they share; with --overlap that is enough.",
            counted(comparison.compared_ticks, "tick"));
    }
    if (const auto odd = comparison.odd_one_out)
        say("The odd one out is {}, {}: the others agree.", log_letter(*odd),
            comparison.logs[*odd].name);
}

}  // namespace ringfall::cli
