#include "modes/royale/settings/gear.hpp"

namespace ringfall::royale {
namespace {

Kind& add_kind(Gear& gear, std::string_view section, const std::string& name,
               const Carried& carried, Socket socket = Socket::loose) {
    const std::string path = fmt::format("{}.{}", section, name);
    if (std::ssize(gear.kinds) == max_kinds) {
        reject(path, "one kind of item too many", fmt::format("up to {} in all", max_kinds));
    }
    for (const Kind& kind : gear.kinds) {
        if (kind.name == name) reject(path, "a name that another item has", "a new name");
    }
    if (socket != Socket::loose && carried.stack != 1) {
        reject(path + ".stack", std::to_string(carried.stack), "1, since it is worn");
    }
    return gear.kinds.emplace_back(Kind{carried, name, socket});
}

void list_kinds(Gear& gear) {
    for (const auto& [name, weapon] : gear.weapons) {
        add_kind(gear, "weapons", name, weapon, Socket::gun).weapon = &weapon;
    }
    for (const auto& [name, rounds] : gear.ammunition) add_kind(gear, "ammunition", name, rounds);
    for (const auto& [name, armour] : gear.armour) {
        const Socket socket = armour.covers == Armour::Covers::head ? Socket::helmet : Socket::vest;
        add_kind(gear, "armour", name, armour, socket).armour = &armour;
    }
    for (const auto& [name, backpack] : gear.backpacks) {
        add_kind(gear, "backpacks", name, backpack, Socket::backpack).backpack = &backpack;
    }
    for (const auto& [name, attachment] : gear.attachments) {
        constexpr std::array sockets{Socket::scope, Socket::grip, Socket::muzzle, Socket::magazine};
        const Socket socket = sockets[static_cast<int>(attachment.mount)];
        add_kind(gear, "attachments", name, attachment, socket).attachment = &attachment;
    }
    for (const auto& [name, medicine] : gear.medicine) {
        add_kind(gear, "medicine", name, medicine).medicine = &medicine;
    }
    for (const auto& [name, throwable] : gear.throwables) {
        add_kind(gear, "throwables", name, throwable).throwable = &throwable;
    }
    for (const auto& [name, shield] : gear.body_shields) {
        add_kind(gear, "body_shields", name, shield, Socket::shield).shield = &shield;
    }
    for (const auto& [name, battery] : gear.batteries) {
        add_kind(gear, "batteries", name, battery).battery = &battery;
    }
}

void link_weapon(Kind& kind, const Gear& gear) {
    const std::string path = "weapons." + kind.name;
    if (const auto& name = kind.weapon->ammunition) {
        if (!gear.ammunition.contains(*name)) {
            reject(path + ".ammunition", fmt::format("\"{}\"", *name), "a name in \"ammunition\"");
        }
        kind.ammunition = gear.find(*name, path);
    }
    Length before = -1;
    for (const Vec2 point : kind.weapon->falloff) {
        if (point.x <= before || point.y > one) {
            reject(path + ".falloff", "a pair out of order or range",
                   "rising distances, and shares up to 1");
        }
        before = point.x;
    }
}

void link_attachment(Kind& kind, const Gear& gear) {
    kind.fits = kind.attachment->fits.empty() ? ~std::uint64_t{0} : 0;
    for (const std::string& name : kind.attachment->fits) {
        kind.fits |= std::uint64_t{1} << gear.find(name, "attachments." + kind.name + ".fits");
    }
}

}  // namespace

KindId Gear::find(const std::string& name, const std::string& path) const {
    std::string known;
    for (KindId kind = 0; has(kind); ++kind) {
        if (kinds[kind].name == name) return kind;
        known += (kind == 0 ? "" : ", ") + kinds[kind].name;
    }
    reject(path, fmt::format("the unknown item \"{}\"", name),
           known.empty() ? "nothing, as the scenario defines no items" : known);
}

void resolve(Gear& gear) {
    list_kinds(gear);
    gear.medicine_kinds = 0;
    for (KindId kind = 0; gear.has(kind); ++kind)
        gear.medicine_kinds |= std::uint64_t{gear[kind].medicine != nullptr} << kind;
    for (Kind& kind : gear.kinds) {
        if (kind.weapon != nullptr) link_weapon(kind, gear);
        if (kind.attachment != nullptr) link_attachment(kind, gear);
    }
}

Ratio falloff_at(const Weapon& weapon, Length distance) {
    Vec2 before{0, one};
    for (const Vec2 point : weapon.falloff) {
        if (distance < point.x) {
            return before.y + scale(point.y - before.y, distance - before.x, point.x - before.x);
        }
        before = point;
    }
    return before.y;
}

}  // namespace ringfall::royale
