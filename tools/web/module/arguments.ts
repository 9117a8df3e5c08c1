// Checks the arguments of the public API at run time, since a JavaScript caller has no compiler.
import { NOTATIONS } from "../viewer/data";
import type {
  ConvertOptions,
  ExplainOptions,
  PageOptions,
  PictureOptions,
  ReadOptions,
  RepairOptions,
  ReplayOptions,
  SolveOptions,
  SpellingOptions,
  ViewOptions,
} from "./api";
import { argumentsOf, UNNAMED, type Argument, type LazyFile } from "./files";

/** What an option's value must be: a description for the error message, and a test. */
type Validator = [string, (value: unknown) => boolean];
type Validators<Options> = Record<keyof Options, Validator>;

const text: Validator = [
  "a string",
  (value) => typeof value === "string" && !/\p{Surrogate}/u.test(value),
];
const texts: Validator = [
  "a list of strings",
  (value) => Array.isArray(value) && Array.from(value).every(text[1]),
];
const flag: Validator = ["true or false", (value) => typeof value === "boolean"];

function wholeNumber(least: number, most = 1_000_000_000): Validator {
  return [
    `a whole number from ${least} to ${most}`,
    (value) =>
      typeof value === "number" && Number.isInteger(value) && value >= least && value <= most,
  ];
}

function oneOf(...names: string[]): Validator {
  return [`one of ${names.join(", ")}`, (value) => names.some((name) => name === value)];
}

// Options such as `from` are checked here only as strings. The library checks their values.
export const READ: Validators<ReadOptions> = {
  from: text,
  encoding: text,
  inputNotation: oneOf(...NOTATIONS),
  rules: oneOf("wxf", "cxa", "cxa2020", "none"),
  repetitions: wholeNumber(2, 1000),
  moveLimit: wholeNumber(0),
  allow: texts,
  deny: texts,
  strict: flag,
  language: oneOf("en", "zh", "zh-Hant", "vi"),
};
const SPELLING: Validators<SpellingOptions> = { ...READ, notation: oneOf(...NOTATIONS) };
const TREE: Validators<ReplayOptions> = { ...SPELLING, variations: flag };
export const REPLAY: Validators<ExplainOptions> = { ...TREE, explain: flag };
export const CONVERT: Validators<ConvertOptions> = {
  ...TREE,
  to: text,
  outputEncoding: text,
  for: oneOf("xqwizard", "ccbridge", "xboard", "pychess", "excel"),
  onError: oneOf("skip", "truncate", "keep"),
  allLosses: flag,
};
export const REPAIR: Validators<RepairOptions> = { ...CONVERT, guess: flag };
export const SOLVE: Validators<SolveOptions> = {
  ...CONVERT,
  checksOnly: flag,
  max: wholeNumber(1, 500),
  nodes: wholeNumber(1, 2_000_000_000),
  extract: flag,
};
export const VIEW: Validators<ViewOptions> = {
  ...SPELLING,
  style: oneOf("chinese", "chinese-simplified", "western"),
  flip: flag,
  theme: oneOf("white", "wood", "mono"),
};
export const PICTURE: Validators<PictureOptions> = {
  ...VIEW,
  kind: oneOf("png", "svg", "gif"),
  ply: wholeNumber(0),
  width: wholeNumber(0),
  arrows: texts,
  marks: texts,
  delay: wholeNumber(0),
};
export const PAGE: Validators<PageOptions> = {
  ...VIEW,
  title: text,
  quiz: flag,
  handout: flag,
  titles: flag,
  book: flag,
  paper: oneOf("a4", "a5"),
  ply: wholeNumber(0),
};

/** The checked input and options of one call of the public API. */
export interface Call<Choices = ReadOptions> {
  inputs: Argument<LazyFile>[];
  choices: Choices;
}

export function callOf<Choices extends ReadOptions>(
  input: unknown,
  given: unknown,
  validators: Validators<Choices>,
): Call<Choices> {
  const choices = checkedOptions(given, validators);
  return { choices, inputs: checkedInput(input, choices) };
}

/** Checks the options and returns a copy, so that the caller's later changes have no effect. */
function checkedOptions<Options>(given: unknown, validators: Validators<Options>): Options {
  if (typeof given !== "object" || given === null || Array.isArray(given))
    throw new TypeError("the options must be an object");
  const known = new Map<string, Validator>(Object.entries(validators));
  for (const [name, value] of Object.entries(given)) {
    const validator = known.get(name);
    if (!validator)
      throw new TypeError(
        `there is no option "${name}"; there are ${[...known.keys()].join(", ")}`,
      );
    if (value !== undefined && !validator[1](value))
      throw new TypeError(`${name} must be ${validator[0]}`);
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

/** Tests for a Uint8Array. `instanceof` would refuse an array that was made in another frame. */
function isBytes(value: unknown): value is Uint8Array {
  return Object.prototype.toString.call(value) === "[object Uint8Array]";
}
