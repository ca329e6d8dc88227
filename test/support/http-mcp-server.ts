import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { getRequestListener } from '@hono/node-server';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { onTestFinished } from 'vitest';
import { z } from 'zod';

async function listen(listener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}/mcp`, close };
}

/** The official SDK's server on loopback, in the current protocol. It wants this bearer token. */
export async function startOfficialHttpServer(token: string) {
  const names = ['shout'];
  const handler = createMcpHandler(() => {
    const server = new McpServer({ name: 'official', version: '1' });
    for (const name of names) {
      server.registerTool(name, { inputSchema: z.object({ text: z.string() }) }, ({ text }) => ({
        content: [{ type: 'text', text: text.toUpperCase() }],
      }));
    }
    return server;
  });
  const guarded = (request: Request) => {
    const given = request.headers.get('authorization');
    return given === `Bearer ${token}` ? handler.fetch(request) : new Response(`Bad: ${given}`, { status: 401 });
  };
  const addTool = (name: string) => {
    names.push(name);
    handler.notify.toolsChanged();
  };
  return { ...(await listen(getRequestListener(guarded, { overrideGlobalObjects: false }))), addTool };
}

/** A server of the 2025 protocol, with sessions, whose tools misbehave. */
export async function startUnrulyHttpServer() {
  const state = { session: 1, floodedMegabytes: 0, echoes: 0 };
  async function flood(response, type: string, opening: string) {
    response.writeHead(200, { 'content-type': type }).write(opening);
    for (state.floodedMegabytes = 0; state.floodedMegabytes < 50 && !response.destroyed; state.floodedMegabytes++) {
      await new Promise((resolve) => response.write('x'.repeat(2 ** 20), resolve));
    }
    response.end();
  }
  const tools = {
    echo: (_response, reply) => reply({ content: [{ type: 'text', text: `echo ${++state.echoes}` }] }),
    hang: () => undefined,
    flood_json: (response) => flood(response, 'application/json', '{"result":"'),
    flood_events: (response) => flood(response, 'text/event-stream', 'data: {"result":"'),
    crash: (response) =>
      response.writeHead(200, { 'content-type': 'text/event-stream' }).write('data: {', () => response.destroy()),
    garble: (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<html>'),
  };
  const server = await listen(async (request, response) => {
    if (request.method === 'GET')
      return response.writeHead(200, { 'content-type': 'text/event-stream' }).write(':\n\n');
    if (request.method === 'DELETE') return response.writeHead(204).end();
    const { id, method, params } = JSON.parse(await text(request));
    const headers = { 'content-type': 'application/json', 'mcp-session-id': state.session };
    const reply = (result) => response.writeHead(200, headers).end(JSON.stringify({ jsonrpc: '2.0', id, result }));
    if (method === 'initialize') {
      const serverInfo = { name: 'unruly', version: '1' };
      return reply({ protocolVersion: '2025-06-18', capabilities: { tools: {} }, serverInfo });
    }
    if (request.headers['mcp-session-id'] !== String(state.session)) return response.writeHead(404).end();
    if (id === undefined) return response.writeHead(202).end();
    if (method === 'tools/call') return tools[params.name](response, reply);
    reply({ tools: Object.keys(tools).map((name) => ({ name, inputSchema: { type: 'object' } })) });
  });
  return { ...server, state };
}
