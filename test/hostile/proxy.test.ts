// The toolkit never proxies a loopback host, so the sandbox goes by a name that only the proxy can resolve.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { expect, onTestFinished, test } from "vitest";
import { openStage } from "../../src/sandbox/scenario/index.ts";

const host = "github.kata.invalid";
const password = "s3cret/word";
const addresses = {
  GITHUB_API_URL: `http://${host}`,
  GITHUB_GRAPHQL_URL: `http://${host}/graphql`,
  GITHUB_SERVER_URL: `http://${host}`,
};

async function startProxy(sandboxUrl) {
  const to = { host: "127.0.0.1", port: Number(new URL(sandboxUrl).port) };
  const admits = ({ headers }) => headers["proxy-authorization"] === `Basic ${btoa(`runner:${password}`)}`;
  const challenge = 'Basic realm="proxy"';
  const server = createServer((incoming, outgoing) => {
    if (!admits(incoming)) return void outgoing.writeHead(407, { "proxy-authenticate": challenge }).end();
    const { method, headers, url } = incoming;
    const onward = request({ ...to, method, headers, path: url.replace(/^http:\/\/[^/]+/, "") }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(onward);
  });
  server.on("connect", (incoming, socket) => {
    if (!admits(incoming)) return void socket.end(`HTTP/1.1 407 No\r\nProxy-Authenticate: ${challenge}\r\n\r\n`);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    pipeline(socket, connect(to), socket, () => {});
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `127.0.0.1:${server.address().port}`;
}

async function runBehindProxy(variable, secret) {
  const stage = await openStage({}, { keepBodies: true });
  onTestFinished(() => stage.close());
  await stage.step({ open: { spec: 7 } }, "review");
  const env = {
    ...addresses,
    [variable]: `http://runner:${encodeURIComponent(secret)}@${await startProxy(stage.sandbox.url)}`,
  };
  return { stage, ...(await stage.run({ env })) };
}

test.each(["http_proxy", "HTTP_PROXY"])("API and git traffic go through %s", async (variable) => {
  const { stage, log, exitCode, output } = await runBehindProxy(variable, password);
  expect(exitCode, output).toBe(0);
  await stage.step({ expect: { merged: true, rows: { 7: "spec approved" } } });
  expect(new Set(log.map(({ kind, headers }) => `${kind} ${headers.host}`))).toEqual(
    new Set(["rest", "graphql", "git"].map((kind) => `${kind} ${host}`)),
  );
});

test("a proxy that refuses is named, and its password is not", async () => {
  const { log, exitCode, output } = await runBehindProxy("http_proxy", "wrong-word");
  expect([exitCode, log]).toEqual([1, []]);
  expect(output).toMatch(/proxy/i);
  expect(output).not.toContain("wrong-word");
});

test("the CLI goes through the proxy too", async () => {
  const stage = await openStage({}, { keepBodies: true });
  onTestFinished(() => stage.close());
  await stage.step({ open: { spec: 7 } });
  const http_proxy = `http://runner:${encodeURIComponent(password)}@${await startProxy(stage.sandbox.url)}`;
  const { log, exitCode, output } = await stage.kata(["explain", "1"], { env: { ...addresses, http_proxy } });
  expect(exitCode, output).toBeLessThan(2);
  expect(new Set(log.map(({ headers }) => headers.host))).toEqual(new Set([host]));
});
