// Lifting your own cards, which is the Look move. It costs the blind price, so only a clear gesture counts:
// a short tap that doesn't wander, or a swipe upward, by one finger, begun on cards that could then be lifted.

const WANDER_PX = 12;
const SWIPE_PX = 32;
const LONGEST_TAP_MS = 600;

/** @type {{cards: HTMLElement, x: number, y: number, at: number} | null} */
let press = null;
let meant = false;

addEventListener("pointerdown", ({ target, isPrimary, button, clientX, clientY, timeStamp }) => {
  const cards = isPrimary && button === 0 && target instanceof Element && target.closest(".liftable");
  press = cards instanceof HTMLElement ? { cards, x: clientX, y: clientY, at: timeStamp } : null;
  meant = false;
});

addEventListener("pointerup", ({ clientX, clientY, timeStamp }) => {
  if (!press) return;
  const [across, up] = [Math.abs(clientX - press.x), press.y - clientY];
  const swiped = up >= SWIPE_PX && up > 2 * across;
  meant = swiped || (Math.hypot(across, up) <= WANDER_PX && timeStamp - press.at <= LONGEST_TAP_MS);
  // As a click, a swipe passes the same guard against double taps as any other.
  if (swiped) press.cards.click();
  press = null;
});

/**
 * The props that let cards be lifted.
 * @param {() => unknown} look
 */
export function liftable(look) {
  const onclick = () => {
    const wanted = meant;
    meant = false;
    return wanted && look();
  };
  return { class: "held liftable", "data-tap": true, onclick };
}
