// calls.js SDK TRANSPORT TARGET CALLS: lists the tools, makes each [name, arguments] call and prints the results.
// The SDK checks every result against the tool's output schema.
const [sdk, transport, target, calls] = process.argv.slice(2);

const from = (old, current = "") =>
  import(sdk === "sdk" ? `@modelcontextprotocol/sdk/client/${old}.js` : `@modelcontextprotocol/client${current}`);

const transports = {
  stdio: async () => {
    const [command, ...args] = JSON.parse(target);
    return new (await from("stdio", "/stdio")).StdioClientTransport({ command, args, env: process.env });
  },
  http: async () => new (await from("streamableHttp")).StreamableHTTPClientTransport(new URL(target)),
  sse: async () => new (await from("sse")).SSEClientTransport(new URL(target)),
};

const options = sdk === "client" && transport === "http" ? { versionNegotiation: { mode: "auto" } } : {};
const client = new (await from("index")).Client({ name: "outside", version: "1" }, options);
await client.connect(await transports[transport]());
await client.listTools();
const results = [];
for (const [name, given] of JSON.parse(calls)) {
  results.push((await client.callTool({ name, arguments: given })).structuredContent);
}
console.log(JSON.stringify(results));
await client.close();
