// Where the seats go round the table. All lengths are pixels, and a place is the centre of what stands there.

/** @typedef {{x: number, y: number}} Place */
/** @typedef {{width: number, height: number}} Size */
/** @typedef {Place & Size} Box */

/**
 * @typedef {object} Ring
 * @property {number} text the size of the seats' text
 * @property {number} face
 * @property {Size} seat
 * @property {Array<Place & {lines: number}>} places clockwise from the nearest, each with the lines of chat that fit
 * @property {Box} middle
 */

/** In units of the text's size. */
const FACES = [4.2, 3.8, 3.4, 3, 2.6];
const PLATE = 2.7;
const USUAL_SEAT = 8.2;
const NARROWEST_SEAT = 7.3;
/** Any narrower, and the face would hide the cards behind it. */
const NARROWEST_IN_FACES = 2.2;
/** How round the ring's corners are, and how unevenly its seats may be spaced, from the best look to the tightest. */
const SHAPES = [
  { round: 1, uneven: 0.2 },
  { round: 0.6, uneven: 0.2 },
  { round: 0.3, uneven: 0.2 },
  { round: 0, uneven: 0.6 },
];
const GAP = 2;

/**
 * The largest, roundest ring in which nothing overlaps, or null if none fits without shrinking the text.
 * @param {Size & {text: number}} felt `text` is the smallest that the reader allows
 * @param {number} count seats, the nearest included
 * @param {boolean} open whether the nearest seat is your hand, which lies beyond the felt's edge
 * @param {number} middleLines the height of the pot and what is under it, less its chips, in units of the text
 * @returns {Ring | null}
 */
export function ringFor(felt, count, open, middleLines) {
  const largest = Math.max(felt.text, Math.min(felt.width / 26, felt.height / 27));
  for (let text = largest; ; text = Math.max(felt.text, text * 0.92)) {
    // Large text leaves no room for three abreast, and then the pot lies between two rows of seats.
    const widest = Math.max(felt.width / 3 - GAP, NARROWEST_SEAT * text);
    if (widest > felt.width / 2 - 2 * GAP) return null;
    for (const face of (text > felt.text ? FACES.slice(0, 2) : FACES).map((units) => units * text)) {
      if (NARROWEST_IN_FACES * face > widest) continue;
      const width = Math.min(Math.max(USUAL_SEAT * text, 2.5 * face), widest);
      const seat = { width, height: face + PLATE * text };
      const middle = { width, height: middleLines * text + 0.7 * face };
      for (const shape of SHAPES) {
        const found = arrange(felt, seat, middle, count, open, shape);
        if (!found) continue;
        const all = [found.middle, ...found.seats.slice(open ? 1 : 0)];
        const lines = (/** @type {Box} */ box) => 1 + Math.floor(roomBelow(box, all, felt) / (1.25 * text));
        const places = found.seats.map((box) => ({ x: box.x, y: box.y, lines: Math.max(1, Math.min(4, lines(box))) }));
        return { text, face, seat, places, middle: found.middle };
      }
    }
    if (text === felt.text) return null;
  }
}

/**
 * @param {Size} felt
 * @param {Size} seat
 * @param {Size} middle
 * @param {number} count
 * @param {boolean} open
 * @param {{round: number, uneven: number}} shape
 */
function arrange(felt, seat, middle, count, open, { round, uneven }) {
  const [top, bottom] = [seat.height / 2 + GAP, felt.height - seat.height / 2 - GAP];
  const nearest = { ...seat, x: felt.width / 2, y: open ? bottom + seat.height : bottom };
  const track = rightHalf(nearest.x, (felt.width - seat.width) / 2 - GAP, top, nearest.y, round);
  for (let spread = 1; spread >= 1 - uneven; spread -= 0.04) {
    const right = walk(track, seat, count, (spread * 2 * track.length) / count);
    if (!right || right.some((box) => box.y > bottom)) continue;
    const left = right.slice(count % 2 ? 0 : 1).map((box) => ({ ...box, x: felt.width - box.x }));
    const seats = [nearest, ...left.reverse(), ...right];
    const drawn = seats.slice(open ? 1 : 0);
    if (drawn.some((box, at) => drawn.slice(0, at).some((other) => overlap(box, other)))) continue;
    const place = placeMiddle(felt, middle, drawn, (felt.height + (open ? 0.8 * seat.height : 0)) / 2);
    if (place) return { seats, middle: place };
  }
  return null;
}

/**
 * The right half of a rounded rectangle: its length, and the place at each distance along it from the top.
 * @param {number} centre
 * @param {number} reach half its width
 * @param {number} top
 * @param {number} bottom
 * @param {number} round
 */
function rightHalf(centre, reach, top, bottom, round) {
  const radius = Math.max(0, round * Math.min(reach, (bottom - top) / 2));
  const [flat, corner, side] = [reach - radius, (radius * Math.PI) / 2, bottom - top - 2 * radius];
  const length = 2 * (flat + corner) + side;
  /** @type {(along: number) => Place} */
  const upper = (along) => {
    const angle = radius && Math.max(0, Math.min(along - flat, corner)) / radius;
    const x = centre + Math.min(along, flat) + radius * Math.sin(angle);
    return { x, y: top + radius * (1 - Math.cos(angle)) + Math.max(0, along - flat - corner) };
  };
  /** @type {(along: number) => Place} */
  const at = (along) => {
    if (along <= length / 2) return upper(along);
    const { x, y } = upper(length - along);
    return { x, y: top + bottom - y };
  };
  return { centre, length, at };
}

/**
 * Seats from the far side down, `step` apart, or further where they would touch. Null if the track runs out.
 * @param {ReturnType<typeof rightHalf>} track
 * @param {Size} seat
 * @param {number} count
 * @param {number} step
 */
function walk({ centre, length, at }, seat, count, step) {
  /** @type {Box[]} */
  const boxes = [];
  // An odd number leaves nobody opposite you, so the two farthest mirror each other.
  let along = count % 2 ? step / 2 : 0;
  while (boxes.length < Math.floor(count / 2)) {
    if (along > length) return null;
    const box = { ...seat, ...at(along) };
    const before = boxes.at(-1) ?? (count % 2 ? { ...box, x: 2 * centre - box.x } : null);
    const free = !before || !overlap(box, before);
    if (free) boxes.push(box);
    along += free ? step : GAP;
  }
  return boxes;
}

/**
 * The free place on the centre line that is nearest to `best`.
 * @param {Size} felt
 * @param {Size} middle
 * @param {Box[]} seats
 * @param {number} best
 */
function placeMiddle(felt, middle, seats, best) {
  for (let away = 0; away < felt.height / 4; away += GAP)
    for (const y of [best + away, best - away]) {
      const box = { ...middle, x: felt.width / 2, y };
      const inside = Math.abs(y - felt.height / 2) <= (felt.height - middle.height) / 2;
      if (inside && !seats.some((seat) => overlap(seat, box))) return box;
    }
  return null;
}

/** @type {(a: Box, b: Box) => boolean} */
const sharesColumn = (a, b) => Math.abs(a.x - b.x) < (a.width + b.width) / 2;

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) => sharesColumn(a, b) && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

/**
 * @param {Box} box
 * @param {Box[]} all
 * @param {Size} felt
 */
function roomBelow(box, all, felt) {
  const below = all.filter((other) => other.y > box.y && sharesColumn(box, other));
  return Math.min(felt.height, ...below.map((other) => other.y - other.height / 2)) - box.y - box.height / 2;
}
