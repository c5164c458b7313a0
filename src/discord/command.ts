import {
  type APIApplicationCommandOptionChoice,
  type APIApplicationCommandStringOption,
  ApplicationCommandOptionType,
  type LocalizationMap,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import { MAX_TEXT_LENGTH } from "../engine/notation.js";
import { GAME_IDS } from "../games/index.js";
import { type Catalogue, catalogues } from "../locales/index.js";
import type { Handled, Request } from "./request.js";

export interface Command {
  readonly definition: RESTPostAPIChatInputApplicationCommandsJSONBody;
  run(request: Request): Handled;
  autocomplete?(request: Request): Promise<APIApplicationCommandOptionChoice[]>;
}

interface Named {
  readonly name: string;
  readonly description: string;
}

interface Localised extends Named {
  readonly name_localizations: LocalizationMap;
  readonly description_localizations: LocalizationMap;
}

function translations(pick: (words: Catalogue) => string): LocalizationMap {
  const { es, pt } = catalogues;
  return { "es-ES": pick(es), "es-419": pick(es), "pt-BR": pick(pt) };
}

/** A command's or option's name and description in every language. Interactions always carry the English name. */
export function localised(pick: (words: Catalogue) => Named): Localised {
  const { name, description } = pick(catalogues.en);
  return {
    name,
    description,
    name_localizations: translations((words) => pick(words).name),
    description_localizations: translations((words) => pick(words).description),
  };
}

export function choiceOption<Value extends string>(
  pick: (words: Catalogue) => Named,
  values: readonly Value[],
  label: (words: Catalogue, value: Value) => string,
): APIApplicationCommandStringOption {
  return {
    ...localised(pick),
    type: ApplicationCommandOptionType.String,
    choices: values.map((value) => ({
      value,
      name: label(catalogues.en, value),
      name_localizations: translations((words) => label(words, value)),
    })),
  };
}

export function gameOption(pick: (words: Catalogue) => Named): APIApplicationCommandStringOption {
  return choiceOption(pick, GAME_IDS, (words, id) => words.games[id].name);
}

export function textOption(
  pick: (words: Catalogue) => Named,
): Localised & { readonly type: ApplicationCommandOptionType.String; readonly max_length: number } {
  return { ...localised(pick), type: ApplicationCommandOptionType.String, max_length: MAX_TEXT_LENGTH };
}
