// What a pupil has achieved in a quiz, which the browser keeps.
import { solvedAttempt } from "./quiz-attempt";
import type { Problem } from "./quiz-attempt";
import { loadStored, storeValue } from "./storage";

/**
 * "tried" is an unsolved problem with a wrong move or a hint, and "helped" is such a problem once it
 * is solved. "shown" was given up. Only "solved" earns a star.
 */
export type Mark = "new" | "tried" | "shown" | "helped" | "solved";
export type QuizEvent = "slip" | "give-up" | "solve";

interface StoredScore {
  /** The marks are by position and solution, so that they stay right if problems are added. */
  marks: Partial<Record<string, Mark>>;
  current: number;
}

function stored(): StoredScore | undefined {
  return loadStored("quiz", "localStorage") as StoredScore | undefined;
}

export class Score {
  private state = stored() ?? { marks: {}, current: 0 };

  private readonly keys: string[];

  constructor(private readonly problems: readonly Problem[]) {
    this.keys = problems.map((problem) =>
      [problem.fen, ...solvedAttempt(problem).played.map(([points]) => points)].join(" "),
    );
  }

  /** The index of the problem that was open last. */
  get current(): number {
    return this.state.current in this.problems ? this.state.current : 0;
  }

  set current(index: number) {
    this.change((state) => (state.current = index));
  }

  markOf(index: number): Mark {
    return this.state.marks[this.keys[index] ?? ""] ?? "new";
  }

  count(...marks: Mark[]): number {
    return this.problems.filter((_, index) => marks.includes(this.markOf(index))).length;
  }

  /** Notes what happened. A solved problem keeps its mark, however a retry goes. */
  note(index: number, event: QuizEvent): void {
    const before = this.markOf(index);
    if (before === "solved" || before === "helped") return;
    const after: Record<QuizEvent, Mark> = {
      slip: before === "new" ? "tried" : before,
      "give-up": "shown",
      solve: before === "new" ? "solved" : "helped",
    };
    this.change((state) => (state.marks[this.keys[index] ?? ""] = after[event]));
  }

  clear(): void {
    this.state = { marks: {}, current: 0 };
    storeValue("quiz", undefined, "localStorage");
  }

  private change(edit: (state: StoredScore) => void): void {
    // Another tab may have solved problems since this one was loaded.
    Object.assign(this.state.marks, stored()?.marks);
    edit(this.state);
    storeValue("quiz", this.state, "localStorage");
  }
}
