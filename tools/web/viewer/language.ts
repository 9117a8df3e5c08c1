// Translates the text of the viewer and the app into the user's language.

export type Language = "en" | "zh" | "zh-Hant" | "vi";
/** Maps each English text to its translation, as in the catalogues of lib/po/web. */
export type Words = Readonly<Record<string, string>>;
type Values = Readonly<Record<string, string | number>>;

/** Translates the interface's English texts into one language. */
export class Translator {
  private readonly numbers: Intl.NumberFormat;

  constructor(
    readonly language: Language,
    private readonly words: Words,
  ) {
    this.numbers = new Intl.NumberFormat(language);
  }

  /**
   * Translates a text and fills in its {placeholders}. `english` must be a string literal, so that
   * tools/translations can extract it.
   */
  tr(english: string, values: Values = {}): string {
    return (this.words[english] ?? english).replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = values[name] ?? "";
      return name === "count" ? this.numbers.format(Number(value)) : String(value);
    });
  }

  /**
   * Translates a text that contains {count}. `forOne` is the English singular; the other languages
   * have no separate singular.
   */
  trn(forOne: string, english: string, count: number): string {
    return this.tr(count === 1 && !(english in this.words) ? forOne : english, { count });
  }
}
