// Checks what a caller hands the module, who may not have had a compiler to do it.
import { NOTATIONS } from "../viewer/data";
import type {
  ConvertOptions,
  ExplainOptions,
  PageOptions,
  ReadOptions,
  RepairOptions,
  ReplayOptions,
  SpellingOptions,
  ViewOptions,
} from "./api";
import { argumentsOf, UNNAMED, type Argument, type LazyFile } from "./files";

/** What a value must be, in words and as a test. */
type Kind = [string, (value: unknown) => boolean];
type Kinds<Options> = Record<keyof Options, Kind>;

const text: Kind = [
  "a string",
  (value) => typeof value === "string" && !/\p{Surrogate}/u.test(value),
];
const texts: Kind = [
  "a list of strings",
  (value) => Array.isArray(value) && Array.from(value).every(text[1]),
];
const flag: Kind = ["true or false", (value) => typeof value === "boolean"];

function whole(least: number, most = 1_000_000_000): Kind {
  return [
    `a whole number from ${least} to ${most}`,
    (value) =>
      typeof value === "number" && Number.isInteger(value) && value >= least && value <= most,
  ];
}

function oneOf(...names: string[]): Kind {
  return [`one of ${names.join(", ")}`, (value) => names.some((name) => name === value)];
}

// The library checks the names that are only `text` here.
export const READ: Kinds<ReadOptions> = {
  from: text,
  encoding: text,
  inputNotation: oneOf(...NOTATIONS),
  rules: oneOf("wxf", "cxa", "cxa2020", "none"),
  repetitions: whole(2, 1000),
  moveLimit: whole(0),
  allow: texts,
  deny: texts,
  strict: flag,
  language: oneOf("en", "zh", "zh-Hant", "vi"),
};
const SPELLING: Kinds<SpellingOptions> = { ...READ, notation: oneOf(...NOTATIONS) };
const TREE: Kinds<ReplayOptions> = { ...SPELLING, variations: flag };
export const REPLAY: Kinds<ExplainOptions> = { ...TREE, explain: flag };
export const CONVERT: Kinds<ConvertOptions> = {
  ...TREE,
  to: text,
  outputEncoding: text,
  for: oneOf("xqwizard", "ccbridge", "xboard", "pychess", "excel"),
  onError: oneOf("skip", "truncate", "keep"),
  allLosses: flag,
};
export const REPAIR: Kinds<RepairOptions> = { ...CONVERT, guess: flag };
export const VIEW: Kinds<ViewOptions> = {
  ...SPELLING,
  style: oneOf("chinese", "chinese-simplified", "western"),
  flip: flag,
};
export const PAGE: Kinds<PageOptions> = { ...VIEW, title: text, handout: flag, ply: whole(0) };

export interface Call<Choices = ReadOptions> {
  inputs: Argument<LazyFile>[];
  choices: Choices;
}

export function callOf<Choices extends ReadOptions>(
  input: unknown,
  given: unknown,
  kinds: Kinds<Choices>,
): Call<Choices> {
  const choices = checkedOptions(given, kinds);
  return { choices, inputs: checkedInput(input, choices) };
}

/** A copy of the options, which later changes to them do not touch. */
function checkedOptions<Options>(given: unknown, kinds: Kinds<Options>): Options {
  if (typeof given !== "object" || given === null || Array.isArray(given))
    throw new TypeError("the options must be an object");
  const known = new Map<string, Kind>(Object.entries(kinds));
  for (const [name, value] of Object.entries(given)) {
    const kind = known.get(name);
    if (!kind)
      throw new TypeError(
        `there is no option "${name}"; there are ${[...known.keys()].join(", ")}`,
      );
    if (value !== undefined && !kind[1](value)) throw new TypeError(`${name} must be ${kind[0]}`);
  }
  return structuredClone({ ...given }) as Options;
}

function checkedInput(input: unknown, options: ReadOptions): Argument<LazyFile>[] {
  if (typeof input === "string") {
    if (options.encoding !== undefined)
      throw new TypeError("a string has no encoding; pass the file's bytes");
    return checkedInput(new TextEncoder().encode(input), options);
  }
  const files: unknown = isBytes(input) ? [{ name: UNNAMED, bytes: input }] : input;
  if (!Array.isArray(files))
    throw new TypeError("the input must be a string, a Uint8Array or a list of {name, bytes}");
  return argumentsOf(Array.from(files, checkedFile));
}

function checkedFile(file: unknown): LazyFile {
  const { name, bytes } = (file ?? {}) as { name?: unknown; bytes?: unknown };
  if (typeof name !== "string" || !isBytes(bytes))
    throw new TypeError("each file must have a string as its name and a Uint8Array as its bytes");
  return { name, size: bytes.length, read: (offset) => bytes.subarray(offset) };
}

/** `instanceof` would refuse those of another frame. */
function isBytes(value: unknown): value is Uint8Array {
  return Object.prototype.toString.call(value) === "[object Uint8Array]";
}
