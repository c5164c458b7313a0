import type { Feature } from "../../src/discord/feature.js";
import { parseChoice } from "./choice.js";
import { Menu, type MenuNeeds } from "./menu.js";

/** `/play`, a private menu that starts any match by taps. */
export const play: Feature<MenuNeeds> = {
  name: "play",
  words: new URL("./words/", import.meta.url),
  define: (define) => [define.command("play")],

  serve(needs) {
    const menu = new Menu(needs);
    return {
      commands: { play: (request) => menu.showGames(request, "private") },
      buttons: {
        async play(request, [step = "", ...fields]) {
          if (step !== "start" && step !== "now") request.reply.plan("update");
          if (step === "games") return menu.showGames(request, "update");
          const choice = parseChoice(fields.join(":"), needs.games);
          if (!choice) return { reason: "outdated" };
          if (step === "game") return menu.showGame(request, choice.game);
          if (step === "now") return menu.startAgainstGato(request, choice.game);
          return step === "start" ? menu.start(request, choice) : menu.change(request, choice, step);
        },
      },
    };
  },
};
