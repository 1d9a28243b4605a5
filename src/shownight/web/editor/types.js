// What the editor's routes send, mirroring packs/editing. Only the type checker reads this file.

/** @import { Media, Message, Scene, Words } from "../shared/types.js" */

/**
 * @typedef {{text: string, category?: string | null, kids?: boolean, credit?: string | null}} Common
 * @typedef {Common & {options: string[], answer: number, difficulty?: string | null,
 *   explanation?: string | null, media?: Media | null}} Question `answer` is -1 until one is chosen.
 * @typedef {Common & {clue?: string | null}} Phrase
 * @typedef {Question | Phrase} Entry
 * @typedef {"questions" | "phrases"} Kind
 * @typedef {{id: number, entry: Entry}} Row Never changed in place. The id lasts as long as the page.
 * @typedef {Record<Kind, Row[]>} Lists
 *
 * @typedef {{faults: Message[], doubts: Message[]}} Remarks
 * @typedef {{title: Words, colour: string, lack: string | null}} Use
 * @typedef {Record<Kind, Record<number, Remarks>> & {shows: Use[]}} Review
 * @typedef {{pack: {name: string, revision: string | null, manuscript: Record<Kind, Entry[]>},
 *   review: Review}} Opened
 *
 * @typedef {{sheet: string, header_row: number, headings: string[], roles: string[],
 *   first_rows: string[][]}} Table
 * @typedef {{encoding?: string, format?: string, separator?: string, sheet?: string,
 *   header_row?: number, columns?: string[], answers?: string, skip_pictures?: boolean}} Hints
 * @typedef {{format: string, playable: boolean, mendable: number, assumed: string[],
 *   tables: Table[], shows: Use[],
 *   questions: {count: number, first: Question[]}, phrases: {count: number, first: Phrase[]},
 *   skipped: {count: number, first: {where: string, reason: string, text: string}[]}}} Reading
 *
 * @typedef {object} About
 * @property {Scene[]} backdrops
 * @property {string[]} exports
 * @property {string[]} levels
 * @property {string[]} roles
 * @property {string[]} answer_styles
 * @property {string[]} formats
 * @property {Record<"name" | "board" | "file_bytes" | "fewest_options" | "most_options", number>} limits
 */

export {};
