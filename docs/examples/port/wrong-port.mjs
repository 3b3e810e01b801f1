// Wrong on purpose: as in poker, it lets a full house beat a flush. The kit must fail it.
import { KINDS } from "./rules.mjs";
import { serve } from "./serve.mjs";

const swapped = { flush: "full_house", full_house: "flush" };
await serve(KINDS.map((kind) => swapped[kind] ?? kind));
