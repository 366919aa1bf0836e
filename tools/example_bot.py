#!/usr/bin/env python3
"""A royale bot to start from: it drops on a town, finds a gun, keeps to the zone and shoots.

    ringfall run royale --bot 'bot-0=python3 tools/example_bot.py' --out mine.rfr

It answers each line of its input with one line; docs/external-bots.md has the protocol.
"""

import json
import math
import random
import sys
from dataclasses import dataclass, field
from typing import Any, Optional, Sequence, TypedDict

Point = Sequence[float]
Command = dict[str, Any]


class Self(TypedDict):
    status: str
    position: Point
    eye: Point
    weapon: Optional[str]
    task: str
    moving: bool
    cooldown: int  # 0 when the hands are free


class Carried(TypedDict):
    kind: str
    loaded: int


class Item(TypedDict):
    id: int
    kind: str
    position: Point


class Enemy(TypedDict):
    position: Point  # of its feet, with their height
    height: float
    velocity: Point
    own: bool  # seen by oneself, not by a mate


class Zone(TypedDict):
    to_center: Point
    to_radius: float


class Observation(TypedDict):
    """The part of it that this bot reads."""

    time: float
    self: Self
    kit: list[Carried]
    items: list[Item]
    enemies: list[Enemy]
    zone: Optional[Zone]


@dataclass
class Game:
    """What does not change from match to match."""

    weapons: dict[str, dict[str, Any]]
    spots: list[Point]  # where loot may lie


@dataclass
class Bot:
    """One agent in one match. Seeded dice keep its matches repeatable."""

    game: Game
    dice: random.Random
    give_up: float = 0  # the time at which to choose another goal
    tried: set[int] = field(default_factory=set)
    approached: dict[int, float] = field(default_factory=dict)  # when it set out for each item

    def think(self, view: Observation) -> tuple[list[Command], float]:
        """Returns its commands, and the seconds to sleep unless something wakes it."""
        if view["self"]["status"] in ("aboard", "falling"):
            return self.drop(view), 1
        for behaviour in (self.fight, self.arm, self.loot):
            if commands := behaviour(view):
                return commands, 0.25
        return self.roam(view), 1

    def drop(self, view: Observation) -> list[Command]:
        here = view["self"]["position"]
        if view["self"]["status"] == "aboard":
            near_loot = any(math.dist(here, spot) < 200 for spot in self.game.spots)
            return [{"kind": "jump"}] if near_loot and self.dice.random() < 0.15 else []
        return [move(min(self.game.spots, key=lambda spot: math.dist(here, spot)))]

    def fight(self, view: Observation) -> list[Command]:
        weapon = view["self"]["weapon"]
        seen = [enemy for enemy in view["enemies"] if enemy["own"]]
        if weapon is None or not seen or rounds_in(view, weapon) == 0:
            return []
        eye, enemy, gun = view["self"]["eye"], seen[0], self.game.weapons[weapon]
        distance = math.dist(eye, enemy["position"])
        if distance > min(gun["range"], 150):
            return []
        lead = distance / gun.get("muzzle_speed", math.inf)
        dx, dy = (enemy["position"][i] + enemy["velocity"][i] * lead - eye[i] for i in (0, 1))
        dz = enemy["position"][2] + 0.7 * enemy["height"] - eye[2]
        yaw = math.degrees(math.atan2(dy, dx))
        pitch = math.degrees(math.atan2(dz, math.hypot(dx, dy)))
        self.give_up = 0
        return [
            {"kind": "halt", "gait": "run"},
            {"kind": "fire", "yaw": yaw, "pitch": pitch, "shots": 1, "view_delay": 0},
        ]

    def arm(self, view: Observation) -> list[Command]:
        carried = {each["kind"] for each in view["kit"]}
        for name, gun in self.game.weapons.items():
            if name not in carried or gun["damage"] == 0:
                continue
            if rounds_in(view, name) == 0 and gun.get("ammunition") not in carried:
                continue
            if view["self"]["weapon"] != name:
                return [{"kind": "equip", "weapon": name}]
            if rounds_in(view, name) == 0 and view["self"]["task"] == "idle":
                return [{"kind": "reload"}]
            break
        return []

    def loot(self, view: Observation) -> list[Command]:
        carried = {each["kind"] for each in view["kit"]}
        guns = [name for name in self.game.weapons if name in carried]
        wanted = {self.game.weapons[name].get("ammunition") for name in guns}
        if len(guns) < 2:
            wanted |= set(self.game.weapons) - carried
        for item in view["items"]:
            if item["kind"] not in wanted or item["id"] in self.tried:
                continue
            if math.dist(view["self"]["position"], item["position"]) > 1.5:
                # It walks straight, so a wall can keep it from an item for ever.
                if view["time"] - self.approached.setdefault(item["id"], view["time"]) > 8:
                    continue
                return [move(item["position"])]
            if view["self"]["cooldown"] > 0:
                return [{"kind": "halt", "gait": "run"}]
            self.tried.add(item["id"])
            return [{"kind": "take", "item": item["id"]}]
        return []

    def roam(self, view: Observation) -> list[Command]:
        """Goes straight, without a path: from spot to spot, and always toward the zone."""
        if view["self"]["moving"] and view["time"] < self.give_up:
            return []
        here, zone, spots = view["self"]["position"], view["zone"], self.game.spots
        if zone is not None:
            center, radius = zone["to_center"], zone["to_radius"]
            spots = [spot for spot in spots if math.dist(spot, center) < 0.8 * radius] or [center]
        goal = self.dice.choice(sorted(spots, key=lambda spot: math.dist(here, spot))[:8])
        self.give_up = view["time"] + 15
        return [move(goal)]


def move(target: Point) -> Command:
    return {"kind": "move", "target": target, "gait": "sprint"}


def rounds_in(view: Observation, weapon: str) -> int:
    return sum(each["loaded"] for each in view["kit"] if each["kind"] == weapon)


def read_game(hello: dict[str, Any]) -> Game:
    if hello["scenario"]["mode"] != "royale":
        sys.exit("example_bot.py plays only the royale mode")
    middle = [side / 2 for side in hello["map"]["size"]]
    return Game(hello["scenario"].get("weapons", {}), hello["map"]["loot_points"] or [middle])


def main() -> None:
    bots: dict[str, Bot] = {}
    for line in sys.stdin:
        message = json.loads(line)
        answer: dict[str, Any] = {}
        if message["type"] == "hello":
            game, agents = read_game(message), message["agents"]
        elif message["type"] == "start":
            bots = {name: Bot(game, random.Random(message["seed"] + name)) for name in agents}
        elif message["type"] == "observation":
            answer["commands"], answer["sleep"] = bots[message["agent"]].think(message)
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
