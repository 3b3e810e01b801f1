// Checks the description, resolves its references, and prints the types that OpenRPC makes of it.
const { parseOpenRPCDocument } = require("@open-rpc/schema-utils-js");
const Typings = require("@open-rpc/typings").default;

parseOpenRPCDocument(require("./openrpc.json")).then((document) => {
  console.log(new Typings(document).toString("typescript"));
});
