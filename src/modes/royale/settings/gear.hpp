#pragma once

#include "engine/scenario/keys.hpp"
#include "engine/state/ids.hpp"

namespace ringfall::royale {

// An index into Gear::kinds.
using KindId = std::int32_t;
inline constexpr int max_kinds = 64;
inline constexpr Health max_shot_damage = 1000 * one;

// Where an item is worn. An agent has two places for guns, one for each other socket, and room
// for `loose` items by weight.
enum class Socket { loose, gun, helmet, vest, backpack, scope, grip, muzzle, magazine, shield };
inline constexpr int socket_count = 10;

enum class Rarity { common, uncommon, rare, epic };

// What all items have.
struct Carried {
    Fixed weight = 0;
    Rarity rarity = Rarity::common;
    std::int32_t stack = 1;
};

struct Weapon : Carried {
    Health damage = 40 * one;
    Seconds interval = milliseconds(100);
    std::optional<Speed> muzzle_speed;
    Length range = metres(400);
    std::int32_t magazine = 30;
    Seconds reload = seconds(2);
    std::optional<std::string> ammunition;
    std::int32_t pellets = 1;
    Fixed spread = 0;  // degrees, as are the next three
    Fixed moving_spread = 0;
    Fixed recoil = 0;
    Fixed recoil_recovery = 10 * one;
    std::vector<Vec2> falloff;  // x: metres, y: the Ratio of the damage kept
    Ratio penetration = one;
    Ratio head = one;
    Ratio torso = one;
    Ratio limb = one;
    bool calls_airdrop = false;
};

struct Armour : Carried {
    enum class Covers { head, torso };

    Covers covers = Covers::torso;
    Ratio reduction = percent(30);
    Health durability = 200 * one;
};

struct Backpack : Carried {
    Fixed capacity = 150 * one;
};

struct Attachment : Carried {
    enum class Mount { scope, grip, muzzle, magazine };

    Mount mount = Mount::scope;
    std::vector<std::string> fits;
    Ratio spread = one;
    Ratio recoil = one;
    Ratio magazine = one;
    Ratio loudness = one;
    Ratio sight = one;
};

struct Medicine : Carried {
    Seconds time = seconds(5);
    Health heal = 10 * one;
    Ratio up_to = one;
    Seconds over = 0;
};

struct Throwable : Carried {
    enum class Effect { fragments, smoke, fire };

    Effect effect = Effect::fragments;
    Speed speed = metres(20);
    std::optional<Seconds> fuse;
    Length radius = metres(8);
    Health damage = 0;
    Seconds duration = 0;
};

struct BodyShield : Carried {
    Health capacity = 50 * one;
};

struct Battery : Carried {
    Seconds time = seconds(3);
    Health charge = 25 * one;
};

// One kind of item. At most one of the pointers is set; ammunition has none.
struct Kind : Carried {
    std::string name;
    Socket socket = Socket::loose;
    const Weapon* weapon = nullptr;
    const Armour* armour = nullptr;
    const Backpack* backpack = nullptr;
    const Attachment* attachment = nullptr;
    const Medicine* medicine = nullptr;
    const Throwable* throwable = nullptr;
    const BodyShield* shield = nullptr;
    const Battery* battery = nullptr;
    KindId ammunition = none;  // of a weapon; with none it reloads for ever
    std::uint64_t fits = 0;    // of an attachment: a bit for each kind of gun
};

struct Gear {
    std::map<std::string, Weapon> weapons;
    std::map<std::string, Carried> ammunition;
    std::map<std::string, Armour> armour;
    std::map<std::string, Backpack> backpacks;
    std::map<std::string, Attachment> attachments;
    std::map<std::string, Medicine> medicine;
    std::map<std::string, Throwable> throwables;
    std::map<std::string, BodyShield> body_shields;
    std::map<std::string, Battery> batteries;

    // Set by resolve(): section by section and by name, so the order of keys in a file is no
    // matter.
    std::vector<Kind> kinds;
    std::uint64_t medicine_kinds = 0;  // a bit for each

    const Kind& operator[](KindId kind) const { return kinds[kind]; }
    bool has(KindId kind) const { return kind >= 0 && kind < std::ssize(kinds); }

    // Rejects an unknown name as the fault of the key at `path`.
    KindId find(const std::string& name, const std::string& path) const;
};

Keys keys_of(Gear& gear);
void resolve(Gear& gear);

// The share of a weapon's damage that is left at a distance.
Ratio falloff_at(const Weapon& weapon, Length distance);

}  // namespace ringfall::royale
