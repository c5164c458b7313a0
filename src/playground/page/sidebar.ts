import type { Person, Place, Snapshot } from "../shared/protocol.js";
import { byId, element, redraw } from "./dom.js";
import { drawAvatar } from "./message.js";
import { type Session, vocabularyOf } from "./session.js";

export function titleOf({ kind, name }: Place): string {
  return kind === "channel" ? `#${name}` : name;
}

function drawPerson(person: Person, { memberId, people }: Snapshot, session: Session): HTMLElement {
  const { id, name, role, locale } = person;
  const onclick = (): void => session.look({ memberId: id });
  return element(
    "button",
    { type: "button", id: `person-${id}`, ariaPressed: `${id === memberId}`, onclick },
    drawAvatar(id, people),
    element("strong", {}, name),
    element("small", {}, role === "moderator" ? `moderator · ${locale}` : locale),
  );
}

function drawPlaces({ places, channelId }: Snapshot, session: Session): HTMLElement[] {
  return places.flatMap((place, index) => {
    const { id, kind, group } = place;
    const onclick = (): void => session.look({ channelId: id });
    const properties = { id: `place-${id}`, className: kind, ariaCurrent: `${id === channelId}`, onclick };
    const button = element("button", { type: "button", ...properties }, titleOf(place));
    return group === places[index - 1]?.group ? [button] : [element("h2", {}, group), button];
  });
}

/** Who the tab is, in which language, and where. */
export function showSidebar(snapshot: Snapshot, session: Session): void {
  const { people, places, memberId, channelId } = snapshot;
  redraw(byId("people", HTMLElement), [people, memberId], () =>
    people.filter(({ role }) => role !== "bot").map((person) => drawPerson(person, snapshot, session)),
  );
  redraw(byId("places", HTMLElement), [places, channelId], () => drawPlaces(snapshot, session));
  const language = byId("language", HTMLSelectElement);
  language.value = vocabularyOf(snapshot).locale;
  language.onchange = () => session.act({ kind: "language", locale: language.value });
}
