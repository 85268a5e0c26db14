// Keeping the screen on during play. Browsers allow it only on https and localhost.

/** A table that everyone has walked away from shouldn't drain their batteries. */
const IDLE_MS = 15 * 60_000;

let wanted = false;
let asking = false;
let idle = 0;
/** @type {WakeLockSentinel | undefined} */
let lock;

/**
 * @param {{phase: string} | null} view null once the table is gone
 * @param {boolean} tv which also stays on in the lobby, where it shows how to join
 */
export function stayAwake(view, tv) {
  clearTimeout(idle);
  wanted = view !== null && view.phase !== "over" && (tv || view.phase !== "lobby");
  if (wanted && !tv) idle = setTimeout(() => stayAwake(null, tv), IDLE_MS);
  settle();
}

async function settle() {
  const held = lock && !lock.released;
  if (held && !wanted) lock?.release();
  if (held || !wanted || asking || document.hidden || !navigator.wakeLock) return;
  asking = true;
  // A phone that is saving its battery refuses.
  lock = await navigator.wakeLock.request("screen").catch(() => undefined);
  asking = false;
  if (!wanted) lock?.release();
}

// The browser lets go when the page is hidden, and Safari may grant it only inside a tap.
document.addEventListener("visibilitychange", settle);
addEventListener("click", settle);
