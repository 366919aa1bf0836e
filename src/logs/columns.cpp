#include "logs/columns.hpp"

#include "core/error.hpp"
#include "io/text.hpp"

namespace ringfall::logs {
namespace {

// "position" covers "position.x" too.
bool covers(const std::string& pattern, const std::string& name) {
    return (name + '.').starts_with(pattern + '.') || matches_pattern(name, pattern);
}

}  // namespace

Role Columns::role_of(const std::string& name) const {
    for (std::size_t role = 0; role < role_names.size(); ++role) {
        for (const std::string& given : format_.names[role]) {
            if (given == name) return static_cast<Role>(role);
        }
    }
    for (std::size_t role = 0; role < role_names.size(); ++role) {
        if (format_.names[role].empty() && lower_case(name) == role_names[role])
            return static_cast<Role>(role);
    }
    for (const std::string& pattern : format_.ignored) {
        if (covers(pattern, name)) return Role::ignored;
    }
    return Role::field;
}

ColumnId Columns::id_of(const std::string& name, std::size_t alike) {
    std::size_t& place = ids_[name];
    if (place == 0 && alike != 0 && roles_[alike - 1] == role_of(name)) place = alike;
    if (place == 0) {
        if (size() == max_columns) fail("found more than the {} fields allowed", max_columns);
        names_.push_back(name);
        roles_.push_back(role_of(name));
        place = in_any_case_[lower_case(name)] = size();
    }
    return static_cast<ColumnId>(place - 1);
}

std::vector<ColumnId> Columns::ids_of_header(const std::vector<std::string>& names) {
    std::map<std::string, std::size_t> spellings;
    for (const std::string& name : names) ++spellings[lower_case(name)];
    std::vector<ColumnId> ids;
    for (const std::string& name : names) {
        const std::string lower = lower_case(name);
        const std::size_t alike = spellings[lower] == 1 ? in_any_case_[lower] : 0;
        ids.push_back(id_of(name, alike));
        if (spellings[lower] == 1) headers_in_any_case_[lower] = ids.back() + 1;
    }
    return ids;
}

ColumnId Columns::id_of_key(const std::string& name) {
    return id_of(name, headers_in_any_case_[lower_case(name)]);
}

std::string Columns::wanted(Role role) const {
    const std::string_view own = role_names[static_cast<int>(role)];
    const std::vector<std::string>& given = format_.names[static_cast<int>(role)];
    return fmt::format("column \"{}\" (--column {}=NAME names another)",
                       given.empty() ? std::string(own) : joined(given), own);
}

std::vector<std::string> Columns::warnings() const {
    std::vector<std::string> lines;
    for (const std::string& pattern : format_.ignored) {
        bool used = false;
        for (ColumnId column = 0; column < size(); ++column)
            used = used || (role(column) == Role::ignored && covers(pattern, name(column)));
        if (used) continue;
        lines.push_back(
            fmt::format("--ignore {} matches no field{}", pattern, did_you_mean(pattern, names_)));
    }
    return lines;
}

}  // namespace ringfall::logs
