// The bright inks of blocks.css, taken in turn wherever things stand in a row.

const INKS = ["red", "gold", "green", "blue", "lilac"];
const ANSWER_INKS = ["lilac", "green", "blue", "gold", "red", "tan"];

/** @param {number} index */
export const ink = (index) => `var(--art-${INKS[index % INKS.length]})`;

/** The bright partner of an answer's colour. @param {number} option */
export const answerInk = (option) => `var(--art-${ANSWER_INKS[option]})`;

/**
 * A fixed scatter from 0 to 1, so that stars and confetti keep their places between drawings.
 * @param {number} index @param {number} axis
 */
export const scatter = (index, axis) => Math.abs(Math.sin(index * 12.9 + axis * 78.2) * 4375.8) % 1;
