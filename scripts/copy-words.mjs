// The compiler copies no data, so this puts the Fluent files and the weights beside the code that it has built.
import { cpSync, statSync } from "node:fs";
import { join } from "node:path";

const [target = "dist"] = process.argv.slice(2);
const filter = (path) => /\.(ftl|bin)$/.test(path) || statSync(path).isDirectory();
for (const folder of ["src", "commands"]) cpSync(folder, join(target, folder), { recursive: true, filter });
