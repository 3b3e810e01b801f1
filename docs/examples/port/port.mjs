// Check it with: halfpint conformance --command "node port.mjs"
import { KINDS } from "./rules.mjs";
import { serve } from "./serve.mjs";

await serve(KINDS);
