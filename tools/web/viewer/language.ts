// The words of the viewer and the app, in the reader's language.

export type Language = "en" | "zh" | "zh-Hant" | "vi";
/** Translations by their English, as in lib/po/web. */
export type Words = Readonly<Record<string, string>>;
type Values = Readonly<Record<string, string | number>>;

export class Speaker {
  private readonly numbers: Intl.NumberFormat;

  constructor(
    readonly language: Language,
    private readonly words: Words,
  ) {
    this.numbers = new Intl.NumberFormat(language);
  }

  /** The English must be a literal, for tools/translations to find it. */
  tr(english: string, values: Values = {}): string {
    return (this.words[english] ?? english).replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = values[name] ?? "";
      return name === "count" ? this.numbers.format(Number(value)) : String(value);
    });
  }

  /** The same with a wording for when {count} is 1, which only English needs. */
  trn(forOne: string, english: string, count: number): string {
    return this.tr(count === 1 && !(english in this.words) ? forOne : english, { count });
  }
}
