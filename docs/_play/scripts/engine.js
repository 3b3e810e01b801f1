// The page's one engine, from the npm package.

import { Refusal, startEngine } from "../halfpint/browser.js";

export let engine;

export async function loadEngine(onDownload) {
  engine = await startEngine({ onDownload });
}

/** For `catch`: give a refusal to `handle`, and let any other error pass. */
export const onRefusal = (handle) => (error) =>
  error instanceof Refusal ? handle(error) : Promise.reject(error);
