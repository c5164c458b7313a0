import type { Feature } from "../../src/discord/feature.js";
import { chosenIn } from "../../src/discord/request.js";
import type { Parts } from "../parts.js";
import { parseChoice } from "./choice.js";
import { LastLevels } from "./levels.js";
import { Menu, type MenuNeeds } from "./menu.js";

/** `/play`, a private menu that starts any match by taps. */
export const play: Feature<MenuNeeds & Pick<Parts, "clock" | "documents" | "hall">> = {
  name: "play",
  words: new URL("./words/", import.meta.url),
  define: (define) => [define.command("play")],

  serve(needs) {
    const levels = new LastLevels(needs);
    const menu = new Menu(needs, levels);
    needs.hall.subscribe((change) => levels.note(change));
    return {
      forget: (memberId) => levels.forget(memberId),
      commands: { play: (request) => menu.showGames(request, "private") },
      buttons: {
        async play(request, [step = "", ...fields]) {
          if (step !== "start" && step !== "now") request.reply.plan("update");
          if (step === "games") return menu.showGames(request, "update");
          const choice = parseChoice(
            (step === "game" && chosenIn(request)?.[0]) || fields.join(":"),
            needs.games,
          );
          if (!choice) return { reason: "outdated" };
          if (step === "game") return menu.showGame(request, choice.game);
          if (step === "now") return menu.startAgainstGato(request, choice.game);
          return step === "start" ? menu.start(request, choice) : menu.change(request, choice, step);
        },
      },
    };
  },
};
