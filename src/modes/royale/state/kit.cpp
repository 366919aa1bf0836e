#include "modes/royale/state/kit.hpp"

#include <algorithm>

namespace ringfall::royale {
namespace {

constexpr std::int32_t endless = 1'000'000;

}  // namespace

void hold(Kit& kit, KindId kind, const Kit::Holding& holding, const Gear& gear) {
    const bool had = kit.has(kind);
    if (gear[kind].socket == Socket::loose) {
        kit.weight += std::int64_t{gear[kind].weight} * (holding.count - kit[kind].count);
    }
    kit.holdings[kind] = holding.count > 0 ? holding : Kit::Holding{};
    if (had == (holding.count > 0)) return;

    kit.kinds ^= std::uint64_t{1} << kind;
    kit.guns.fill(none);
    kit.worn.fill(none);
    kit.for_each([&](KindId held) {
        const Socket socket = gear[held].socket;
        if (socket == Socket::gun) kit.guns[kit.guns[0] == none ? 0 : 1] = held;
        if (socket != Socket::gun && socket != Socket::loose)
            kit.worn[static_cast<int>(socket)] = held;
    });
}

std::int64_t capacity_of(const Kit& kit, const Gear& gear, Fixed base_capacity) {
    const KindId backpack = kit.in(Socket::backpack);
    return base_capacity + (backpack == none ? 0 : gear[backpack].backpack->capacity);
}

Health shield_capacity(const Kit& kit, const Settings& settings) {
    const Health own = settings.shields ? settings.shields->capacity : 0;
    const KindId worn = kit.in(Socket::shield);
    return worn == none ? own
                        : std::min(own + settings.gear[worn].shield->capacity, any_health.high);
}

std::int32_t room_for(const Kit& kit, KindId kind, const Gear& gear, Fixed base_capacity) {
    if (gear[kind].weight == 0) return endless;
    const std::int64_t capacity = capacity_of(kit, gear, base_capacity);
    return narrow(
        std::clamp<std::int64_t>((capacity - kit.weight) / gear[kind].weight, 0, endless));
}

std::int32_t with_attachments(std::int32_t value, Ratio Attachment::* factor, KindId weapon,
                              const Kit& kit, const Gear& gear) {
    for (const Socket socket : {Socket::scope, Socket::grip, Socket::muzzle, Socket::magazine}) {
        const KindId kind = kit.in(socket);
        if (kind == none || ((gear[kind].fits >> weapon) & 1) == 0) continue;
        value = times(value, gear[kind].attachment->*factor);
    }
    return value;
}

std::int32_t magazine_size(KindId weapon, const Kit& kit, const Gear& gear) {
    return std::max(1, with_attachments(gear[weapon].weapon->magazine, &Attachment::magazine,
                                        weapon, kit, gear));
}

std::int32_t spare_rounds(KindId weapon, const Kit& kit, const Gear& gear) {
    const KindId ammunition = gear[weapon].ammunition;
    return ammunition == none ? endless : kit[ammunition].count;
}

}  // namespace ringfall::royale
