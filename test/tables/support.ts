import { games } from "../../src/games/index.js";
import { SYSTEM } from "../../src/tables/action.js";
import { decide } from "../../src/tables/decide.js";

export const member = (id, isModerator = false) => ({ kind: "member", id, isModerator });
export const [ANA, BEN, CLEO] = ["ana", "ben", "cleo"].map((id) => member(id));
export const PLACE = { key: "1", guildId: "1" };

/** One place, run by the rules alone. `act` gives the change, or the refusal's reason. */
export class Sitting {
  table = undefined;
  now = 1e12;
  private drawn = 0;

  act(by, action) {
    const whole = { by, ...(typeof action === "string" ? { kind: action } : action) };
    const decided = decide(this.table, whole, { now: this.now, id: `t${++this.drawn}`, seed: this.drawn });
    if (!decided.ok) return decided.reason;
    const before = this.table;
    this.table = decided.value.table;
    return { place: PLACE, action: whole, before, after: this.table, ended: decided.value.ended };
  }

  start(invitation = {}, by = ANA, more = {}) {
    const host = { place: PLACE, memberId: by.id, language: "en", idleMinutes: 10 };
    const setup = { game: games["tic-tac-toe"], options: {} };
    return this.act(by, { kind: "start", host, invitation: { setup, rival: BEN, ...invitation }, ...more });
  }

  /** A match between Ana and Ben. It is rated, unless the invitation says otherwise. */
  duel(invitation = {}, moves = "") {
    this.start(invitation);
    this.act(BEN, { kind: "accept", idleMinutes: 10 });
    for (const text of moves.split(" ").filter(Boolean)) this.move(text);
    return this;
  }

  get mover() {
    const { setup, match } = this.table;
    return match.seats[setup.game.sides.indexOf(match.position.turn)];
  }

  get waiter() {
    return this.table.match.seats.find((seat) => seat !== this.mover);
  }

  move(text, timing = {}) {
    return this.act(this.mover, { kind: "move", text, ...timing });
  }

  /** Lets time pass, and rings the alarm. */
  pass(milliseconds) {
    this.now += milliseconds;
    return this.act(SYSTEM, "alarm");
  }
}
