#pragma once

#include <bit>

#include "modes/royale/settings/settings.hpp"

namespace ringfall::royale {

// What one agent carries, by kind: an index over the items table. An agent has at most one stack
// of each kind.
struct Kit {
    struct Holding {
        Id item = none;
        std::int32_t count = 0;
        std::int32_t loaded = 0;
        Health wear = 0;
    };

    std::uint64_t kinds = 0;  // a bit for each kind held
    std::array<KindId, 2> guns{none, none};
    std::array<KindId, socket_count> worn{none, none, none, none, none,
                                          none, none, none, none, none};
    std::int64_t weight = 0;
    std::array<Holding, max_kinds> holdings;

    const Holding& operator[](KindId kind) const { return holdings[kind]; }
    bool has(KindId kind) const {
        return kind >= 0 && kind < max_kinds && ((kinds >> kind) & 1) != 0;
    }
    KindId in(Socket socket) const { return worn[static_cast<int>(socket)]; }

    // Visits the kinds that are held at the call, in their order.
    template <class Visit>
    void for_each(Visit&& visit) const {
        for (std::uint64_t left = kinds; left != 0; left &= left - 1)
            visit(KindId{std::countr_zero(left)});
    }
};

// A holding with a count of 0 removes the kind.
void hold(Kit& kit, KindId kind, const Kit::Holding& holding, const Gear& gear);

// The weight that the kit can hold, given the capacity without a backpack.
std::int64_t capacity_of(const Kit& kit, const Gear& gear, Fixed base_capacity);

// That of the shield which everyone has, and of the one that is worn.
Health shield_capacity(const Kit& kit, const Settings& settings);

// How many more of a loose kind fit, given the capacity without a backpack.
std::int32_t room_for(const Kit& kit, KindId kind, const Gear& gear, Fixed base_capacity);

// A weapon's figure (such as spread or recoil) as the kit's attachments change it.
std::int32_t with_attachments(std::int32_t value, Ratio Attachment::* factor, KindId weapon,
                              const Kit& kit, const Gear& gear);

std::int32_t magazine_size(KindId weapon, const Kit& kit, const Gear& gear);

// Rounds that the weapon could still load.
std::int32_t spare_rounds(KindId weapon, const Kit& kit, const Gear& gear);

}  // namespace ringfall::royale
