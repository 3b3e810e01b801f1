// The compiler must refuse each line that is marked, and no other.
import { actionFor, startEngine } from "halfpint";
import type { HalfpintRecord, Reply } from "halfpint";

const engine = await startEngine();
const view = await engine.call("game.light_view", { game: "", seat: null, lang: "de" });
// @ts-expect-error
engine.call("game.shuffle", {});
// @ts-expect-error
engine.call("game.move", { game: "", action: { type: "bet", seat: 0 } });
// @ts-expect-error
engine.call("game.view", { game: "1", seat: "0" });
// @ts-expect-error
engine.call("game.start", { players: 3, sead: "7" });
// @ts-expect-error
view.history;
// @ts-expect-error
actionFor(view, { sticker: "blackout" });
// @ts-expect-error
(record: HalfpintRecord) => record.type === "pad" && record.data.hand;
(record: HalfpintRecord): number[] => (record.type === "pad" ? record.data.totals : []);
(reply: Reply<"text.pad">): string => ("error" in reply ? reply.error.data.code : reply.result);
