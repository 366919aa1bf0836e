// The messages of docs/server-protocol.md, as far as this page reads them.

/** @import { MapData } from "/viewer/clip/types.js" */

/** @typedef {number[]} Spot East and south in metres, and perhaps height. */
/** @typedef {{kind: string} & Record<string, unknown>} Command */
/** @typedef {"run" | "sprint" | "crouch"} Gait */

/** @typedef {{type: "error", code: string, message: string}} ErrorMessage */
/** @typedef {{type: "welcome", session: string, title: string}} Welcome */
/** @typedef {{type: "seat", server: string, token: string, agent?: string | null}} Seat The page adds `agent`. */

/**
 * @typedef {object} Lobby
 * @property {"lobby"} type
 * @property {string} name
 * @property {{code: string, queue: string, members: Member[]}} party
 * @property {Queue[]} queues
 * @property {number} needed
 * @property {number} free_rooms
 * @property {{id: string, queue: string, people: number, alive: number, time: number}[]} matches
 */
/** @typedef {{name: string, ready: boolean, you: boolean, connected: boolean}} Member */
/** @typedef {{name: string, team_size: number, seats: number, waiting: number, countdown: number | null}} Queue */
/** @typedef {Welcome | Lobby | Seat | ErrorMessage} LobbyMessage */

/** @typedef {MapData & {costs: string, heights: string}} ServedMap */

/**
 * The keys of any kind of item. Which it has depends on its section of the scenario.
 * @typedef {object} ItemKeys
 * @property {string} rarity
 * @property {number} weight
 * @property {number} [damage]
 * @property {number} [interval]
 * @property {number} [muzzle_speed]
 * @property {number} [range]
 * @property {number} [reload]
 * @property {string} [ammunition]
 * @property {string} [covers]
 * @property {number} [reduction]
 * @property {number} [durability]
 * @property {number} [capacity]
 * @property {string} [mount]
 * @property {number} [time]
 * @property {number} [heal]
 * @property {number} [up_to]
 * @property {number} [over]
 * @property {string} [effect]
 * @property {number} [speed]
 * @property {number} [radius]
 */

/**
 * @typedef {"weapons" | "ammunition" | "armour" | "body_shields" | "backpacks" | "attachments"
 *   | "medicine" | "batteries" | "throwables"} Section
 * @typedef {{radius: number, top_speed: number, durability: number, fuel: number, medium: string}} VehicleType
 */

/**
 * @typedef {object} Mechanics
 * @property {{capacity: number, reach: number}} handling
 * @property {{sight: number}} perception
 * @property {{interval: number}} [melee]
 * @property {{capacity: number}} [shields]
 * @property {{types: Record<string, VehicleType>}} [vehicles]
 * @typedef {Mechanics & Partial<Record<Section, Record<string, ItemKeys>>>} Rules
 */

/**
 * @typedef {object} Match
 * @property {"match"} type
 * @property {string} token
 * @property {string | null} agent
 * @property {number} tick_rate
 * @property {{name: string, team: number, person: boolean}[]} roster
 * @property {Rules} scenario
 * @property {Record<Gait | "crawl" | "radius" | "health", number>} walking
 * @property {number} interpolation
 * @property {number} spectator_delay
 */

/**
 * @typedef {object} Self
 * @property {string} id
 * @property {string} status
 * @property {Spot} position
 * @property {Spot} eye
 * @property {number} health
 * @property {number} shield_gap
 * @property {number} altitude
 * @property {boolean} moving
 * @property {Gait} gait
 * @property {number} recoil
 * @property {number} cooldown
 * @property {string | null} weapon
 * @property {string} task
 * @property {number} task_ticks
 * @property {number} bleed_ticks
 * @property {number} seat
 * @property {Spot | null} marker
 * @property {number} kills
 */

/** @typedef {{id: string, status: string, position: Spot, height: number, velocity: Spot, yaw: number, own: boolean}} Body */
/** @typedef {{id: string, status: string, position: Spot, marker: Spot | null, health: number}} Mate */
/** @typedef {{kind: string, count: number, loaded: number, wear: number}} Stack */
/** @typedef {Stack & {id: number, position: Spot}} Item */
/** @typedef {{id: number, type: string, position: Spot, heading: number, speed: number, fuel: number, durability: number, driver: string | null}} Vehicle */
/** @typedef {{id: number, kind: string, position: Spot}} Thrown */
/** @typedef {{id: number, stage: string, position: Spot, landing: Spot}} Crate */
/** @typedef {{id: number, type: string, from: Spot, to: Spot, one_way: boolean}} Lift */
/** @typedef {{phase: number, center: Spot, radius: number, to_center: Spot, to_radius: number, shrink_tick: number, end_tick: number}} Zone */

/**
 * @typedef {object} State
 * @property {number} tick
 * @property {number} played
 * @property {string | null} subject
 * @property {Self | null} self
 * @property {Stack[]} kit
 * @property {Vehicle | null} ride
 * @property {{from: Spot, to: Spot} | null} plane
 * @property {Zone | null} zone
 * @property {{center: Spot, radius: number} | null} revealed
 * @property {Mate[]} mates
 * @property {Body[]} players
 * @property {{id: string, position: Spot}[]} parachutes
 * @property {Item[]} items
 * @property {Vehicle[]} vehicles
 * @property {Thrown[]} grenades
 * @property {Thrown[]} clouds
 * @property {Crate[]} crates
 * @property {Lift[]} lifts
 * @property {{id: number, position: Spot, spent: boolean}[]} beacons
 * @property {{id: string}[]} fallen
 * @property {{alive: number, teams: number}} standing
 */

/** @typedef {{source: string, direction: number, distance: number}} Sound */

/**
 * A piece of news, or an event. Which keys it has depends on its kind.
 * @typedef {object} Happening
 * @property {string} kind
 * @property {number} tick
 * @property {string} [agent]
 * @property {string} [victim]
 * @property {string | null} [by]
 * @property {string | null} [attacker]
 * @property {string} [cause]
 * @property {string | null} [weapon]
 * @property {string} [item]
 * @property {boolean} [headshot]
 * @property {string} [stage]
 * @property {number} [phase]
 * @property {number} [damage]
 * @property {number} [yaw]
 * @property {Spot} [position]
 */

/** @typedef {{type: "state", sounds?: Sound[], news?: Happening[], events?: Happening[]} & Partial<State>} Update */
/** @typedef {{tick: number, victim: Spot, killer: Spot | null, killer_yaw: number}} DeathFrame */
/** @typedef {{type: "death_cam", killer: string | null, frames: DeathFrame[]}} DeathCam */
/** @typedef {{type: "out", place: number, teams: number, kills: number, survived: number}} Out */
/** @typedef {{name: string, person: boolean, place: number, kills: number, survived: number}} Finisher */
/** @typedef {{type: "result", outcome: string, winners: string[], duration: number, players: Finisher[], replay: string | null, viewer: string | null}} Result */
/** @typedef {Match | Update | DeathCam | Out | Result | ErrorMessage} GameMessage */

export const protocol = 1;
