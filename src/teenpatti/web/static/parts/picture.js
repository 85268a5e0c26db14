// The standings as a picture to pass round. Plain http has no Web Share or clipboard, so it is shown and saved.

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { botName, signed, t } from "../lib/language.js";
import { openPanel, toast } from "../lib/panels.js";
import { download } from "./download.js";
import { ranked } from "./sheet.js";
import { colourOf, outcome, progress } from "./standings.js";

/** @import {Sheet} from "../lib/types.js" */

const [WIDTH, MARGIN, ROW, CHART] = [1080, 80, 92, 260];
const [PAGE, INK, SOFT, ACCENT, GAIN, LOSS] = ["#fdf6ea", "#2d1b2e", "#66525f", "#a3134f", "#0b6b45", "#b3261e"];

/**
 * @param {string} code the table's
 * @param {Sheet} sheet
 * @param {boolean} over
 * @param {string} caption
 */
export async function openPicture(code, sheet, over, caption) {
  const headline = over ? outcome(sheet.players) : t("The scores so far");
  const canvas = await paint(sheet, headline, caption);
  const blob = await new Promise((done) => canvas.toBlob(done));
  const files = [new File([blob], "teenpatti-scores.png", { type: "image/png" })];
  const src = canvas.toDataURL();
  const save = () => download(`${code}/${files[0].name}`, { body: blob }).catch(toast);
  openPanel(t("A picture to share"), () => [
    h("img", { class: "score-picture", src, alt: headline, width: canvas.width, height: canvas.height }),
    h("small", {}, t("Press and hold the picture to send it, or save it first.")),
    h(
      "div",
      { class: "buttons" },
      button([icon("download"), t("Save the picture")], save, { look: "primary" }),
      navigator.canShare?.({ files }) &&
        button([icon("share"), t("Share")], () => navigator.share({ files }).catch(() => {})),
    ),
  ]);
}

/** @param {string} name */
async function art(name) {
  const image = h("img", { src: `/static/art/${name}.svg` });
  await image.decode();
  return image;
}

/**
 * @param {Sheet} sheet
 * @param {string} headline
 * @param {string} caption
 */
async function paint(sheet, headline, caption) {
  const [toran, diya] = await Promise.all([art("toran"), art("diya")]);
  const chartTop = 470 + sheet.players.length * ROW;
  const canvas = h("canvas", { width: WIDTH, height: chartTop + CHART + 130 });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const style = getComputedStyle(document.body);
  const [plain, display] = [style.fontFamily, style.getPropertyValue("--display")];

  /** @type {(text: string, x: number, y: number, look: {size: number, colour?: string, align?: CanvasTextAlign, room?: number, face?: string}) => void} */
  const write = (text, x, y, { size, colour = INK, align = "center", room = WIDTH - 2 * MARGIN, face = plain }) => {
    Object.assign(pen, { font: `600 ${size}px ${face}`, fillStyle: colour, textAlign: align, textBaseline: "middle" });
    const fits = Math.min(1, room / pen.measureText(text).width);
    pen.font = `600 ${size * Math.max(fits, 0.6)}px ${face}`;
    pen.fillText(text, x, y, room);
  };

  pen.fillStyle = PAGE;
  pen.fillRect(0, 0, WIDTH, canvas.height);
  for (let x = 0; x < WIDTH; x += 216) pen.drawImage(toran, x, 0, 216, 99);
  pen.drawImage(diya, WIDTH / 2 - 75, 110, 150, 150);
  write(headline, WIDTH / 2, 312, { size: 64, colour: ACCENT, face: display });
  write(caption, WIDTH / 2, 380, { size: 32, colour: SOFT });
  ranked(sheet).forEach((player, index) => {
    const y = 480 + index * ROW;
    pen.fillStyle = player.place === 1 ? "#fde3ac" : "#fffdf9";
    pen.fillRect(MARGIN, y - 40, WIDTH - 2 * MARGIN, 80);
    pen.fillStyle = colourOf(sheet, player);
    pen.fillRect(MARGIN, y - 40, 12, 80);
    write(String(player.place), MARGIN + 60, y, { size: 38, colour: SOFT });
    write(botName(player.name), MARGIN + 110, y, { size: 42, align: "left", room: 590 });
    const colour = player.net < 0 ? LOSS : GAIN;
    write(signed(player.net), WIDTH - MARGIN - 28, y, { size: 44, colour, align: "right", room: 170 });
  });
  paintChart(pen, sheet, chartTop);
  write(t("Teen Patti, played for points"), WIDTH / 2, canvas.height - 60, { size: 30, colour: SOFT });
  return canvas;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Sheet} sheet
 * @param {number} top
 */
function paintChart(pen, sheet, top) {
  const { series, least, most } = progress(sheet);
  const x = (/** @type {number} */ round) => MARGIN + (round / sheet.played) * (WIDTH - 2 * MARGIN);
  const y = (/** @type {number} */ net) => top + ((most - net) / (most - least)) * CHART;
  pen.fillStyle = "#e2d2ba";
  pen.fillRect(MARGIN, y(0) - 1, WIDTH - 2 * MARGIN, 2);
  sheet.players.forEach((player, column) => {
    const lineWidth = player.place === 1 ? 7 : 4;
    Object.assign(pen, { strokeStyle: colourOf(sheet, player), lineWidth, lineJoin: "round", lineCap: "round" });
    pen.beginPath();
    for (const [round, net] of series[column].entries()) pen.lineTo(x(round), y(net));
    pen.stroke();
  });
}
