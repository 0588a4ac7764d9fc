// The campaign's files, and the desktop build's account of them.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DESKTOP_GAME = process.env.WINDLASS ?? join(ROOT, "target/debug/windlass");

/** Every stored route, the first level's first. */
export const routes = readdirSync(join(ROOT, "levels/routes"))
  .sort()
  .map((file) => ({
    file,
    level: file.split(".")[0],
    text: readFileSync(join(ROOT, "levels/routes", file), "utf8"),
  }));

/** The campaign's levels, the first level first. Only they have a fastest route. */
export const campaign = routes.filter(({ file }) => file.endsWith(".fast.toml")).map(({ level }) => level);

/**
 * What a command prints, run where no designer's config can be found.
 * @param {string[]} words
 */
const onDesktop = (...words) =>
  execFileSync(DESKTOP_GAME, words, { cwd: join(ROOT, "web"), encoding: "utf8", maxBuffer: 1 << 28 });

/** @type {(level: string, replayPath: string) => string} */
export const traceOnDesktop = (level, replayPath) => onDesktop("trace", level, replayPath);

/** @param {string[]} words */
export const shareOnDesktop = (...words) => onDesktop("share", ...words).trim();

/** @param {string} file */
export const routePath = (file) => join(ROOT, "levels/routes", file);

/**
 * A replay's lines: so many ticks, with these words held.
 * @param {string} text
 */
export function stretches(text) {
  const inputs = /inputs\s*=\s*'''([^]*?)'''/.exec(text)?.[1] ?? "";
  const lines = inputs.split("\n").map((line) => line.split("#")[0].trim());
  return lines
    .filter(Boolean)
    .map((line) => line.split(/\s+/))
    .map(([ticks, ...words]) => ({ ticks: Number(ticks), words }));
}
