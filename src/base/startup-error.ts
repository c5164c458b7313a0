/** Something that the person running Gato must fix. Its message is one line with the cause and the cure. */
export class StartupError extends Error {}
