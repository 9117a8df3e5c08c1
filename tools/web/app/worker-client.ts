// A worker that is started when it is needed, and again after it was ended.
import packed from "xiangqi:wasm";
import script from "xiangqi:worker";

import { compile } from "../module/engine";
import { Trouble } from "./protocol";
import type { FromWorker, Progress, Tasks, ToWorker } from "./protocol";

/** What a pending promise is rejected with by `stop`. */
export class Stopped extends Error {
  constructor() {
    super("stopped");
  }
}

interface Pending {
  resolve(result: unknown): void;
  reject(error: Error): void;
  onProgress: ((progress: Progress) => void) | undefined;
}

/** Made once, for every worker. One from a blob starts even in a page that was opened from disk. */
let kit: Promise<{ engine: WebAssembly.Module; address: string }> | undefined;

export class WorkerClient {
  private current: { worker: Promise<Worker>; pending: Pending[] } | undefined;

  run<Task extends keyof Tasks>(
    task: Task,
    request: Parameters<Tasks[Task]>[0],
    transfer: ArrayBuffer[] = [],
    onProgress?: (progress: Progress) => void,
  ): Promise<ReturnType<Tasks[Task]>> {
    return new Promise((resolve, reject) => {
      if (!this.current) {
        const pending: Pending[] = [];
        this.current = { pending, worker: this.start(pending) };
      }
      const { worker, pending } = this.current;
      pending.push({ resolve, reject, onProgress });
      worker
        .then((started) => started.postMessage({ task, request } satisfies ToWorker, transfer))
        .catch((error: unknown) =>
          this.end(pending, error instanceof Error ? error : new Error(String(error))),
        );
    });
  }

  stop(): void {
    if (this.current?.pending.length) this.end(this.current.pending, new Stopped());
  }

  private async start(pending: Pending[]): Promise<Worker> {
    kit ??= compile(packed).then((engine) => ({
      engine,
      address: URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
    }));
    const { engine, address } = await kit;
    const worker = new Worker(address);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
      if ("progress" in data) pending[0]?.onProgress?.(data.progress);
      else if ("result" in data) pending.shift()?.resolve(data.result);
      else {
        const error = data.trouble ? new Trouble(data.trouble, data.error) : new Error(data.error);
        if (data.fatal) this.end(pending, error);
        else pending.shift()?.reject(error);
      }
    };
    worker.onerror = (event): void =>
      this.end(pending, new Error(event.message || "the checker could not start"));
    worker.onmessageerror = (): void =>
      this.end(pending, new Error("the checker's answer was lost"));
    worker.postMessage({ engine } satisfies ToWorker);
    return worker;
  }

  /** Ends the worker that these are waiting for, unless that was done. Its last messages find no taker. */
  private end(pending: Pending[], error: Error): void {
    if (this.current?.pending !== pending) return;
    this.current.worker.then((worker) => worker.terminate()).catch(() => undefined);
    this.current = undefined;
    for (const each of pending.splice(0)) each.reject(error);
  }
}
