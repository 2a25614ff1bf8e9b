import { runTask, type TaskName, WARM_UPS } from "../core/tasks.ts";

export type WorkerRequest = { name: TaskName; ask: never };
export type WorkerReply = { progress: number } | { answer: unknown } | { error: string };

const PROGRESS_EVERY_MS = 80;
const reply = (message: WorkerReply): void => postMessage(message);

addEventListener("message", ({ data }: MessageEvent<WorkerRequest>) => {
  let toldAt = performance.now();
  const onProgress = (progress: number): void => {
    if (performance.now() - toldAt < PROGRESS_EVERY_MS) return;
    toldAt = performance.now();
    reply({ progress });
  };
  try {
    reply({ answer: runTask(data.name, data.ask, onProgress) });
  } catch (error) {
    reply({ error: error instanceof Error ? error.message : String(error) });
  }
});

for (const warmUp of WARM_UPS) warmUp();
