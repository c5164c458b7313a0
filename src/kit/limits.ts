/** Rows and columns. The position text and the alt text of a full board then still fit. */
export const MAX_BOARD_SIDE = 12;
/** What the buttons and selects of `/play` and `/help` can hold. */
export const MAX_GAMES = 90;
/** A button's id has 100 characters, and holds the match as well. */
export const MAX_MOVE_LENGTH = 40;
/** A stored match is replayed from its opening, and its GIF has a picture a move. */
export const MAX_MOVE_LIMIT = 1000;
export const MAX_OPTIONS = 4;
/** The options that `/start` has for every game. */
export const SHARED_OPTIONS = ["opponent", "open", "level", "side", "position", "pace", "rated", "games"];
export const MAX_SIDE_LENGTH = 16;
/** The id is the name of a subcommand. */
export const MAX_ID_LENGTH = 32;
export const BUTTON_ROWS = 5;
export const BUTTONS_IN_ROW = 5;
/** What `describe` may write. The game's name and a caption go before it in a picture's alt text. */
export const MAX_DESCRIPTION = 800;
