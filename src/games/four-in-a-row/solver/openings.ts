export const OPENINGS = "";
