// Follows docs/your-own-game.md as a reader would, with the files and the commands that are on that page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { DESKTOP_GAME, ROOT } from "./campaign.js";

/** The page as one shell script. A TOML block goes into the file that the sentence before it names last. */
function script() {
  const page = readFileSync(join(ROOT, "docs/your-own-game.md"), "utf8");
  const blocks = page.matchAll(/([^\n]*)\n\n```(\w+)\n([^]*?)```/g);
  const steps = Array.from(blocks, ([, sentence, language, text]) => {
    if (language === "sh") return text;
    const file = /.*`([^`]+\.toml)`/.exec(sentence)?.[1] ?? assert.fail(`no file is named in "${sentence}"`);
    return `cat >'${file}' <<'END_OF_FILE'\n${text}END_OF_FILE\n`;
  });
  assert.equal(steps.length * 2, page.split("```").length - 1, "every block is a step");
  return steps.join("");
}

/**
 * Runs commands with the desktop game on the path. One that fails or warns fails the test.
 * @param {string} folder
 * @param {string} commands
 */
export function shell(folder, commands) {
  const PATH = [dirname(resolve(DESKTOP_GAME)), process.env.PATH].join(delimiter);
  const options = { cwd: folder, env: { ...process.env, PATH } };
  const said = execFileSync("bash", ["-eu", "-c", `exec 2>&1\n${commands}`], options).toString();
  assert.doesNotMatch(said, /warning/);
}

/** Returns the folder that the reader started in, beside the source. */
export function followTutorial() {
  const desk = mkdtempSync(join(tmpdir(), "tutorial-"));
  symlinkSync(ROOT, join(desk, "windlass"));
  shell(desk, script());
  return desk;
}
