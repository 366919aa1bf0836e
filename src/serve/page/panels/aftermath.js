import { find, make } from "/viewer/dom.js";
import { clock } from "/viewer/numbers.js";
import { DeathCamPlayer } from "../draw/death_cam_player.js";
import { counted, element, fill, say } from "./elements.js";
import { meansOf } from "./kill_feed.js";
/** @import { World } from "../model/world.js" */
/** @import { DeathCam, Out, Result } from "../net/protocol.js" */

/** The bar of one who is dead or only watches: the death cam, whom to watch, and the way out. */
export class Aftermath {
  /** @type {DeathCamPlayer | undefined} */
  #deathCam;
  /** @type {Out | undefined} */
  out;
  #skipped = false;
  /** Metres to the killer. */
  #range = 0;

  /**
   * @param {World} world
   * @param {(message: object) => void} send
   */
  constructor(world, send) {
    this.world = world;
    element("skip-cam").onclick = () => (this.#deathCam = undefined);
    for (const [id, step] of Object.entries({ previous: -1, next: 1 })) {
      element(id).onclick = () => {
        const names = this.#watchable();
        const index = names.indexOf(world.state.subject ?? "") + step;
        if (names.length > 0) send({ type: "spectate", agent: names.at(index % names.length) });
      };
    }
    element("skip").onclick = () => {
      this.#skipped = true;
      send({ type: "skip" });
    };
  }

  /** Nothing once it has ended, or the player has come back. */
  get deathCam() {
    if (this.#deathCam?.over) this.#deathCam = undefined;
    return this.#deathCam;
  }

  /** @param {DeathCam} message */
  playDeathCam(message) {
    if (message.frames.length > 0) this.#deathCam = new DeathCamPlayer(this.world, message);
    this.#range = this.#deathCam?.range ?? 0;
  }

  show() {
    const { world, deathCam, out } = this;
    const { match, state } = world;
    element("aftermath").hidden = !world.started || (world.self !== undefined && !deathCam);
    element("hud").classList.toggle("death-cam", Boolean(deathCam));
    const death = world.news.findLast(
      ({ kind, victim }) => kind === "kill" && victim === match.agent,
    );
    const range = this.#range ? `, ${Math.round(this.#range)} m` : "";
    const deed = death?.by && death.by !== match.agent ? `${death.by} killed you` : "You died";
    say("fate", death ? `${deed} (${meansOf(death)}${range})` : "");
    say(
      "place",
      out
        ? `Place ${out.place} of ${out.teams} · ${counted(out.kills, "kill")} · ${clock(out.survived)}`
        : "",
    );
    const delay = match.spectator_delay > 0 ? `, ${match.spectator_delay} s late` : "";
    const watching =
      state.subject && state.subject !== match.agent ? `Watching ${state.subject}${delay}` : "";
    say("watching", deathCam ? "Death cam" : watching);
    element("skip-cam").hidden = !deathCam;
    element("previous").hidden = element("next").hidden =
      Boolean(deathCam) || this.#watchable().length < 2;
    element("skip").hidden = !out || this.#skipped;
    say("skipped", this.#skipped ? "The result comes when nobody plays or watches any more." : "");
  }

  /** One's own team while it is in play, and after that anyone who lives. */
  #watchable() {
    const { match, state, news } = this.world;
    const present = [...state.mates, ...state.players]
      .map(({ id }) => id)
      .filter((name) => name !== match.agent);
    if (match.agent && !this.out)
      return this.world.teamOf(match.agent).filter((name) => present.includes(name));
    const dead = new Set(news.filter(({ kind }) => kind === "kill").map(({ victim }) => victim));
    return match.roster
      .map(({ name }) => name)
      .filter((name) => !dead.has(name) || present.includes(name));
  }
}

/**
 * @param {Result} result
 * @param {string | null} agent
 * @param {URL} server
 */
export function showResult({ winners, players, duration, replay, viewer }, agent, server) {
  const own = players.find(({ name }) => name === agent);
  const won = `${winners.join(", ")} ${winners.length > 1 ? "win" : "wins"}`;
  say(
    "verdict",
    winners.includes(agent ?? "") ? "You win!" : winners.length > 0 ? won : "Nobody wins",
  );
  const placing = own ? `You took place ${own.place} with ${counted(own.kills, "kill")}. ` : "";
  say("summary", `${placing}The match lasted ${clock(duration)}.`);
  fill("finishers", players, ({ name, person, place, kills, survived }) => {
    const cells = [`${place}`, person ? name : `${name} (bot)`, `${kills}`, clock(survived)];
    return make(
      "tr",
      name === agent ? "own" : person ? "" : "faint",
      ...cells.map((text) => make("td", "", text)),
    );
  });
  for (const [id, path] of Object.entries({ "viewer-link": viewer, "replay-link": replay })) {
    Object.assign(find(id, HTMLAnchorElement), {
      hidden: !path,
      href: new URL(path ?? "", server).href,
    });
  }
  element("result").hidden = false;
  document.querySelector("#finishers .own")?.scrollIntoView({ block: "nearest" });
}
