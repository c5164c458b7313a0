import type { Person, Place, Snapshot } from "../shared/protocol.js";
import { byId, element, redraw } from "./dom.js";
import { drawAvatar } from "./message.js";
import { type Session, vocabularyOf } from "./session.js";

export function titleOf({ kind, name }: Place): string {
  return kind === "channel" ? `#${name}` : name;
}

function drawPerson(person: Person, { memberId, people, roles }: Snapshot, session: Session): HTMLElement {
  const { id, name, role } = person;
  const held = roles.filter(({ holders }) => holders.includes(id));
  const onclick = (): void => session.look({ memberId: id });
  return element(
    "button",
    { type: "button", id: `person-${id}`, ariaPressed: `${id === memberId}`, onclick },
    drawAvatar(id, people),
    element("strong", {}, name),
    role !== "member" && element("small", {}, role === "moderator" ? "mod" : "extra"),
    held.length > 0 &&
      element("small", { className: "roles" }, held.map((each) => `@${each.name}`).join(" ")),
  );
}

function drawPlaces(snapshot: Snapshot, session: Session): HTMLElement[] {
  const { channelId } = snapshot;
  const places = snapshot.places.filter(({ id, isArchived }) => !isArchived || id === channelId);
  return places.flatMap((place, index) => {
    const { id, kind, group } = place;
    const onclick = (): void => session.look({ channelId: id });
    const properties = { id: `place-${id}`, className: kind, ariaCurrent: `${id === channelId}`, onclick };
    const button = element("button", { type: "button", ...properties }, titleOf(place));
    button.title = place.name;
    button.classList.toggle("pinged", session.memory.hasUnreadPing(snapshot, place));
    return group === places[index - 1]?.group ? [button] : [element("h2", {}, group), button];
  });
}

/** English, and every locale that the bot's commands are translated into, each under its own name. */
function drawLanguages({ commands }: Snapshot): HTMLElement[] {
  const translated = commands.flatMap((command) => Object.keys(command.description_localizations ?? {}));
  return [...new Set(["en-US", ...translated.sort()])].map((locale) =>
    element(
      "option",
      { value: locale, lang: locale },
      new Intl.DisplayNames(locale, { type: "language", languageDisplay: "standard" }).of(locale),
    ),
  );
}

/** Who the tab is, in which language, and where. */
export function showSidebar(snapshot: Snapshot, session: Session): void {
  const { people, roles, places, memberId, channelId } = snapshot;
  redraw(byId("people", HTMLElement), [people, roles, memberId], () =>
    people.filter(({ role }) => role !== "bot").map((person) => drawPerson(person, snapshot, session)),
  );
  redraw(byId("places", HTMLElement), [places, memberId, channelId], () => drawPlaces(snapshot, session));
  byId("menu", HTMLElement).classList.toggle(
    "pinged",
    places.some((place) => session.memory.hasUnreadPing(snapshot, place)),
  );
  const extras = byId("extras", HTMLInputElement);
  extras.checked = snapshot.areExtrasActive;
  extras.onchange = () => session.act({ kind: "extras", areActive: extras.checked });
  const language = byId("language", HTMLSelectElement);
  redraw(language, snapshot.isBotReady, () => drawLanguages(snapshot));
  language.value = language.lang = vocabularyOf(snapshot).locale;
  language.onchange = () => session.act({ kind: "language", locale: language.value });
}
