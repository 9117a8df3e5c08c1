// Runs tasks in a worker. The worker is started on demand, and started again after a stop or a
// crash.
import packed from "xiangqi:wasm";
import script from "xiangqi:worker";

import { compile } from "../module/engine";
import { ActionableError } from "./protocol";
import type { FromWorker, Progress, Tasks, ToWorker } from "./protocol";

/** The error with which `WorkerClient.stop` rejects the promises of unfinished tasks. */
export class Stopped extends Error {
  constructor() {
    super("stopped");
  }
}

interface PendingTask {
  resolve(result: unknown): void;
  reject(error: Error): void;
  onProgress: ((progress: Progress) => void) | undefined;
}

/**
 * The compiled WebAssembly and the URL of the worker's script, made once for all workers. The URL
 * is that of a blob, because such a worker starts even in a page that was opened from disk.
 */
let workerCode: Promise<{ engine: WebAssembly.Module; address: string }> | undefined;

export class WorkerClient {
  private current: { worker: Promise<Worker>; pending: PendingTask[] } | undefined;

  run<Task extends keyof Tasks>(
    task: Task,
    request: Parameters<Tasks[Task]>[0],
    transfer: ArrayBuffer[] = [],
    onProgress?: (progress: Progress) => void,
  ): Promise<ReturnType<Tasks[Task]>> {
    return new Promise((resolve, reject) => {
      if (!this.current) {
        const pending: PendingTask[] = [];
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

  private async start(pending: PendingTask[]): Promise<Worker> {
    workerCode ??= compile(packed).then((engine) => ({
      engine,
      address: URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
    }));
    const { engine, address } = await workerCode;
    const worker = new Worker(address);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
      if ("progress" in data) pending[0]?.onProgress?.(data.progress);
      else if ("result" in data) pending.shift()?.resolve(data.result);
      else {
        const error = data.trouble
          ? new ActionableError(data.trouble, data.error)
          : new Error(data.error);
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

  /**
   * Terminates the worker that the `pending` tasks wait for, unless it is already gone, and rejects
   * those tasks. Any late message from that worker is ignored.
   */
  private end(pending: PendingTask[], error: Error): void {
    if (this.current?.pending !== pending) return;
    this.current.worker.then((worker) => worker.terminate()).catch(() => undefined);
    this.current = undefined;
    for (const each of pending.splice(0)) each.reject(error);
  }
}
