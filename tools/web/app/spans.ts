// Records which source each row of a check came from, so that one row can be read again by itself.
import type { Argument } from "../module/files";
import type { SourceFile } from "./blobs";
import type { SelectedRows, RowSpan } from "./protocol";

/** Groups the rows of a check into spans, as the worker produces them. */
export class SpanFinder {
  private input: Argument<SourceFile> | undefined;
  private byName = new Map<string, SourceFile>();
  private firstOfInput = 0;
  private last: SourceFile | undefined;

  /** Notes that row `index` came from the file `name`. Returns a new span if one begins there. */
  add(index: number, name: string, input: Argument<SourceFile>): RowSpan | undefined {
    if (input !== this.input) {
      this.input = input;
      this.byName = new Map(input.files.map((file) => [file.name, file]));
      this.firstOfInput = index;
    }
    const file = this.sourceContaining(name);
    const same = file !== undefined && file === this.last;
    this.last = file;
    if (same) return undefined;
    // No single file gave this row, so it is a fault of a whole folder and needs all of its files.
    if (!file)
      return {
        from: index,
        base: this.firstOfInput,
        sources: input.files.map((each) => each.index),
      };
    return { from: index, base: index, sources: [file.index] };
  }

  /**
   * Finds the source that contains the named file. A member of an archive is named "a.zip/b.pgn",
   * and data after the end of an archive is named "a.zip@1234".
   */
  private sourceContaining(name: string): SourceFile | undefined {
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

/**
 * Finds the span that holds a row. The spans must be sorted, and the first must not begin after it.
 */
export function spanOf(spans: readonly RowSpan[], index: number): RowSpan {
  let low = 0;
  for (let high = spans.length; high - low > 1;) {
    const middle = (low + high) >> 1;
    if ((spans[middle] as RowSpan).from <= index) low = middle;
    else high = middle;
  }
  return spans[low] as RowSpan;
}

/** Groups the selected rows by their spans, in the order of the check and without duplicates. */
export function groupRowsBySpan(
  spans: readonly RowSpan[],
  indexes: readonly number[],
): SelectedRows[] {
  const excerpts = new Map<RowSpan, SelectedRows>();
  for (const index of [...new Set(indexes)].sort((a, b) => a - b)) {
    const span = spanOf(spans, index);
    const excerpt = excerpts.get(span) ?? { sources: span.sources, rows: [] };
    excerpt.rows.push(index - span.base);
    excerpts.set(span, excerpt);
  }
  return [...excerpts.values()];
}
