/** The arithmetic of the picked digits, shown as they are picked. The server judges the move. */

import { t } from "../common/texts.js";

/** @import { Game, Mode } from "../protocol.js" */
/** @typedef {Pick<Game, "mode" | "step">} Variant */

/** @param {Mode} mode */
export function fewestCells(mode) {
  return mode === "sum10" ? 4 : 3;
}

/** @param {Mode} mode */
export function mostCells(mode) {
  return mode === "sum10" ? 4 : Infinity;
}

/**
 * What to look for, in a sentence.
 * @param {Variant} game
 */
export function ruleOf({ mode, step }) {
  return step === null ? t(`rule-${mode}`) : t("rule-fixed-step", { fixed: step });
}

/**
 * Whether these digits make a move, if their cells make a line.
 * @param {Variant} game
 * @param {number[]} digits
 */
export function fits({ mode, step }, digits) {
  if (digits.length < fewestCells(mode)) return false;
  if (mode === "progression") {
    const [rise, other] = rises(digits);
    return other === undefined && rise === (step ?? rise);
  }
  const tens = digits.length === 4 && sum(digits) % 10 === 0;
  if (mode === "sum10") return tens;
  const different = new Set(digits).size;
  const fives = digits.filter((digit) => digit === 5).length;
  return different === 1 || (tens && (different === 2 || fives === 2));
}

/**
 * The sum or the progression so far.
 * @param {Variant} game
 * @param {number[]} digits
 */
export function working({ mode, step: fixed }, digits) {
  if (digits.length === 1) return `${digits[0]}`;
  if (mode === "progression") {
    const [step, other] = rises(digits);
    const run = sorted(digits).join(" → ");
    if (other !== undefined) return run;
    if (fixed !== null && step !== fixed) return t("step-other", { digits: run, step, fixed });
    return t("web-progression", { digits: run, step });
  }
  if (mode === "twins" && new Set(digits).size === 1) return digits.join(" = ");
  return `${digits.join(" + ")} = ${sum(digits)}`;
}

/** @param {number[]} digits */
function sum(digits) {
  return digits.reduce((total, digit) => total + digit, 0);
}

/** @param {number[]} digits */
function sorted(digits) {
  return [...digits].sort((a, b) => a - b);
}

/** @param {number[]} digits */
function rises(digits) {
  const run = sorted(digits);
  return new Set(run.slice(1).map((digit, at) => digit - run[at]));
}
