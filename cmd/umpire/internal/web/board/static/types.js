// @ts-check
// What the judge answers. adjudicator/view/board.go says what each field means.

/** @typedef {[number, number]} Point */
/** @typedef {{name: string, label: string, at: Point}} Location */
/** @typedef {Location & {ready?: number, ordered?: number, arriving?: number}} Spot */
/** @typedef {{label: string, kind?: string, path?: Point[], odds?: string, order?: string, note?: string, chosen?: boolean, draft: string}} Choice */
/** @typedef {Location & {choices: Choice[], question?: string}} Target */
/** @typedef {{id: string, label: string, note?: string, count: number, picked: number, ordered?: boolean}} Group */
/** @typedef {{heading?: string, label: string, note?: string, stepper?: {value: number, less?: Choice, more?: Choice}, options?: Choice[]}} Control */
/** @typedef {Location & {groups?: Group[], targets?: Target[], controls?: Control[], note?: string}} Selection */
/** @typedef {{id: string, title: string, note?: string, controls?: Control[]}} Panel */
/** @typedef {{order?: string, refused?: boolean, rule?: string, text?: string}} Verdict */
/** @typedef {{text: string, verdicts?: Verdict[], unread?: boolean, without: string}} Line */
/** @typedef {{kind: string, path: Point[]}} Arrow */

/** @typedef {{seat?: string, ahead?: boolean, draft?: string, place?: string, picked?: Record<string, number>, panel?: string, quick?: boolean}} Request */

/**
 * @typedef {object} Board
 * @property {number} phase
 * @property {string} stage
 * @property {string} seat
 * @property {{seat: string, title: string, acting?: boolean, stand_in?: boolean}[]} seats
 * @property {string} task
 * @property {boolean} [ahead]
 * @property {boolean} [final]
 * @property {boolean} [fogged]
 * @property {string} draft
 * @property {Line[]} [lines]
 * @property {string} mail
 * @property {string} final_mail
 * @property {string} [doubt]
 * @property {string[]} [defaults]
 * @property {{text: string, remedy?: Choice, panel?: string}[]} [warnings]
 * @property {string} [sequel]
 * @property {Spot[]} [spots]
 * @property {Selection} [selection]
 * @property {Panel[]} [panels]
 * @property {boolean} [partial]
 * @property {string} position
 * @property {Arrow[]} [arrows]
 * @property {Point} [battle]
 * @property {string} [player]
 * @property {string} mail_to
 * @property {boolean} [has_key]
 * @property {string} subject
 */

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {Box & {at: Point}} Stack */
/** @typedef {{name: string, ring: Point[], under?: boolean, owned?: boolean}} Shape */
/**
 * The page finds the names' boxes in the SVG.
 * @typedef {{svg: string, width: number, height: number, step: number, lap: number, stacks: Stack[], shapes: Shape[], names: Box[]}} Picture
 */

export {};
