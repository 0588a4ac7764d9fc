// What stands in front of the canvas: the loading bar, or a message.

/** Something that the visitor can be given advice about. */
export class Failure extends Error {}

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const hasFailed = () => !element("failure").hidden;

/** @param {number} share */
export function showProgress(share) {
  element("progress").setAttribute("value", String(share));
}

export function uncover() {
  element("cover").hidden = !hasFailed();
}

/**
 * The first failure stays, because later ones follow from it.
 * @param {unknown} error
 */
export function showFailure(error) {
  if (hasFailed()) return;
  const known = error instanceof Failure;
  element("advice").textContent = known
    ? error.message
    : "Sorry, the game has stopped. Saved progress is safe.";
  element("detail").textContent = String((known ? error.cause : error) ?? "");
  element("progress").hidden = true;
  element("failure").hidden = element("cover").hidden = false;
}
