// Which source each row of a check came from, so that it can be read again alone.
import type { Argument } from "../module/files";
import type { SourceFile } from "./blobs";
import type { Excerpt, Span } from "./protocol";

/** Follows the rows of a check, in the worker. */
export class SpanFinder {
  private input: Argument<SourceFile> | undefined;
  private byName = new Map<string, SourceFile>();
  private firstOfInput = 0;
  private last: SourceFile | undefined;

  /** The span that begins at this row, if one does. */
  add(index: number, name: string, input: Argument<SourceFile>): Span | undefined {
    if (input !== this.input) {
      this.input = input;
      this.byName = new Map(input.files.map((file) => [file.name, file]));
      this.firstOfInput = index;
    }
    const file = this.holderOf(name);
    const same = file !== undefined && file === this.last;
    this.last = file;
    if (same) return undefined;
    // A fault of a whole folder needs all of it.
    if (!file)
      return {
        from: index,
        base: this.firstOfInput,
        sources: input.files.map((each) => each.index),
      };
    return { from: index, base: index, sources: [file.index] };
  }

  /** What an archive holds is named "a.zip/b.pgn", and what follows its end "a.zip@1234". */
  private holderOf(name: string): SourceFile | undefined {
    for (
      let end = name.length;
      end > 0;
      end = Math.max(name.lastIndexOf("/", end - 1), name.lastIndexOf("@", end - 1))
    ) {
      const file = this.byName.get(name.slice(0, end));
      if (file) return file;
    }
    return undefined;
  }
}

/** The spans must be in order, and the first must begin at or before the row. */
export function spanOf(spans: readonly Span[], index: number): Span {
  let low = 0;
  for (let high = spans.length; high - low > 1;) {
    const middle = (low + high) >> 1;
    if ((spans[middle] as Span).from <= index) low = middle;
    else high = middle;
  }
  return spans[low] as Span;
}

/** In the order of the check, and each row once. */
export function excerptsOf(spans: readonly Span[], indexes: readonly number[]): Excerpt[] {
  const excerpts = new Map<Span, Excerpt>();
  for (const index of [...new Set(indexes)].sort((a, b) => a - b)) {
    const span = spanOf(spans, index);
    const excerpt = excerpts.get(span) ?? { sources: span.sources, rows: [] };
    excerpt.rows.push(index - span.base);
    excerpts.set(span, excerpt);
  }
  return [...excerpts.values()];
}
