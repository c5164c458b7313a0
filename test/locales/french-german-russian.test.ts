import { describe, expect, test } from "vitest";
import { features } from "../../commands/index.js";
import { games } from "../../src/games/index.js";
import { typedMove, typedOption, typedPosition } from "../../src/kit/typed.js";
import { Catalogue } from "../../src/locales/catalogue.js";
import { pictureOf, textOf } from "../../src/playground/stand-in/index.js";
import { positionOf } from "../games/explore.js";
import { useLiveBot } from "../support/live-bot.js";
import { labelsOf, mention, Room } from "../support/room.js";

const catalogue = new Catalogue({ phrasebooks: features.map(({ words }) => words) });
const { atrapados, morris, "cat-and-mice": catAndMice, "trap-the-cat": trap } = games;

describe("plurals", () => {
  const russian = catalogue.forLocale("ru");

  test.each([
    [0, "0 побед, 0 ничьих, 0 поражений"],
    [1, "1 победа, 1 ничья, 1 поражение"],
    [2, "2 победы, 2 ничьи, 2 поражения"],
    [5, "5 побед, 5 ничьих, 5 поражений"],
    [11, "11 побед, 11 ничьих, 11 поражений"],
    [21, "21 победа, 21 ничья, 21 поражение"],
    [1022, "1\u00a0022 победы, 1\u00a0022 ничьи, 1\u00a0022 поражения"],
  ])("Russian counts %i", (count, tally) => {
    expect(russian.say("stats-tally", { wins: count, draws: count, losses: count })).toBe(tally);
  });

  test.each([
    [13, 10, "Осталось 13 мышей. Коту нужно съесть ещё 10."],
    [4, 1, "Остались 4 мыши. Коту нужно съесть ещё 1."],
    [1, 0, "Осталась 1 мышь."],
  ])("a Russian verb agrees with %i mice", (left, needed, sentence) => {
    expect(russian.of(catAndMice).say("mice-left", { left, needed })).toBe(sentence);
  });

  test.each([
    ["fr", "0 victoire, 1 nulle, 2 défaites"],
    ["de", "0 Siege, 1 Remis, 2 Niederlagen"],
  ])("zero in %s is as in %j", (locale, tally) => {
    expect(catalogue.forLocale(locale).say("stats-tally", { wins: 0, draws: 1, losses: 2 })).toBe(tally);
  });
});

describe("typed words", () => {
  const languagesOf = (game, locale) => catalogue.everyLanguage(game, catalogue.forLocale(locale));
  const cat = positionOf(trap, "...../...../..c../...../..... cat");

  function read(game, position, locale, text) {
    const move = game.parseMove(position, typedMove(game, position, text, languagesOf(game, locale)));
    return move.ok ? move.value : move.reason;
  }

  test.each([
    ["fr", "no", "b2"],
    ["de", "no", "c2"],
    ["fr", "o", "b3"],
    ["de", "o", "d3"],
    ["fr", "so", "b4"],
    ["de", "so", "c4"],
    ["en-US", "no", "unreadable-move"],
    ["fr", "à l’ouest", "b3"],
    ["fr", "vers le sud-est", "c4"],
    ["fr", "en haut à droite", "c2"],
    ["fr", "en haut", "no-such-direction"],
    ["de", "nach Südwesten", "b4"],
    ["de", "Suedost", "c4"],
    ["de", "oben links", "b2"],
    ["ru", "СЗ", "b2"],
    ["ru", "в", "d3"],
    ["ru", "на юго-восток", "c4"],
    ["ru", "вверх", "no-such-direction"],
  ])("in %s the cat's %j is %s", (locale, text, cell) => expect(read(trap, cat, locale, text)).toBe(cell));

  test.each([
    ["fr", "de c1 à c2"],
    ["de", "von c1 nach c2"],
    ["ru", "с c1 на c2"],
    // Every letter here is Cyrillic.
    ["ru", "с с1 на с2"],
  ])("in %s %j is a slide", (locale, text) => {
    expect(read(morris, positionOf(morris, "xox/.o./ox. x"), locale, text)).toBe("c1-c2");
  });

  test.each([
    ["fr", "le chasseur", "2 et 4"],
    ["de", "Fänger", "2 und 4"],
    ["ru", "ловец", "2 и 4"],
  ])("in %s a side may be %j, and gaps %j", (locale, side, gaps) => {
    const position = typedPosition(trap, `${cat.rows.join("/")} ${side}`, languagesOf(trap, locale));
    expect(trap.parsePosition(position).value.turn).toBe("trapper");
    const options = atrapados.parseOptions({ gaps: typedOption(gaps, languagesOf(atrapados, locale)) });
    expect(options.value.gaps).toEqual([2, 4]);
  });
});

describe("the whole bot", () => {
  const live = useLiveBot();

  test("plays a match in Russian, from the challenge to the result", async () => {
    const room = new Room(live, { locale: "ru" });
    const [ana, ben] = [room.ana, room.ben].map(mention);
    const challenge = await room.command(room.ana, "start tic-tac-toe", { opponent: room.ben, rated: false });
    expect(textOf(challenge)).toContain(`${ben}, ${ana} бросает тебе вызов: **Крестики-нолики**.`);

    const first = await room.press(room.ben, challenge, "Принять");
    expect(textOf(first)).toContain(`**Ходит X**: ${ana} · Ход 1`);
    expect(textOf(first)).toMatch(/введи <\/move:\d+> `b2`/);
    await room.expectRefusal(
      () => room.move(room.ben, "b2"),
      `Сейчас не твой ход. Подожди, пока сходит ${ana}.`,
    );

    // The columns are typed in Cyrillic.
    const last = await room.alternate("а1 а2 В1 б2 с1");
    expect(textOf(last)).toContain(`**Побеждает X**: ${ana} · Три в ряд. · 5 ходов`);
    expect(pictureOf(last).alt).toContain("X: a1, b1 и c1. O: a2 и b2. Свободные: c2, a3, b3 и c3.");
    expect(labelsOf(last)).toEqual(["Ещё раз", "Разбор"]);
  });
});
