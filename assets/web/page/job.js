// A Web Worker that reads or makes one file. It runs src/jobs/worker.rs, which finds its job here.

import start from "./later/jobs.js";
import { languageOf, useWords, words } from "./words.js";

onmessage = async ({ data: { job, input, language } }) => {
  useWords(languageOf(language));
  let module;
  try {
    const response = await fetch(new URL("later/jobs.wasm", import.meta.url));
    module = await WebAssembly.compile(await response.arrayBuffer());
  } catch {
    return postMessage({ failure: words.noWorker });
  }
  try {
    const bytes = input instanceof Blob ? new Uint8Array(await input.arrayBuffer()) : input;
    globalThis.clewHost = {
      job: () => job,
      language: () => language,
      jobInput: () => bytes,
      reportProgress: (progress) => postMessage({ progress }),
      finishJob: (output) => postMessage({ output }, [output.buffer]),
      failJob: (failure) => postMessage({ failure }),
    };
    await start({ module_or_path: module });
  } catch (error) {
    postMessage({ failure: error instanceof WebAssembly.RuntimeError ? words.jobCrashed : error.message });
  }
};
