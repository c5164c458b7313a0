// Written by `npm run bank`; format.ts reads it.
export const DAILY_PARS: string = ``;
