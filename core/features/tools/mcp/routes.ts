import { fileURLToPath } from 'node:url';
import { createRoute, z } from '@hono/zod-openapi';
import { protectionSchema } from '../../../models/chat/secrets.ts';
import type { Models } from '../../../models/open-models.ts';
import type { Store } from '../../../platform/database/open-store.ts';
import { body, idParameter, OK, okSchema, responds, routes } from '../../../platform/http/route.ts';
import { siblingModule } from '../../../platform/locations.ts';
import type { PairKey, Profiles } from '../../profiles/index.ts';
import { pairFields } from '../../profiles/index.ts';
import type { Tools } from '../open-tools.ts';
import { logLineSchema, serverChangeSchema, serverViewSchema } from './views.ts';

const FROM_INSIDE_APP_IMAGE =
  "import(new URL('resources/app/dist/core/cli/main.js', require('node:url').pathToFileURL(process.execPath)))";

/** An AppImage is mounted at a new path on each start, so its file is run, and finds the CLI beside its own program. */
function launcher(isElectron: boolean): [command: string, ...args: string[]] {
  const appImage = isElectron && process.env.APPIMAGE;
  // Its start script would put --no-sandbox first, where Node refuses it, unless the flag is among the arguments.
  if (appImage) return [appImage, '-e', FROM_INSIDE_APP_IMAGE, '--', '--no-sandbox'];
  return [process.execPath, fileURLToPath(siblingModule(import.meta.url, '../../../cli/main'))];
}

/** The settings with which another assistant starts `rapport mcp`. They rely on nothing in its PATH or environment. */
function memoryServerConfig(folders: { data: string; models: string }, { personaKey, userId }: PairKey) {
  const isElectron = 'electron' in process.versions;
  const [command, ...first] = launcher(isElectron);
  const args = [...first, 'mcp', '--data', folders.data, '--persona', personaKey, '--user', userId];
  const env = { RAPPORT_MODELS: folders.models, ...(isElectron && { ELECTRON_RUN_AS_NODE: '1' }) };
  return { mcpServers: { rapport: { command, args, env } } };
}

const tags = ['MCP'];
const params = idParameter;
const serversSchema = z.object({ servers: z.array(serverViewSchema) });
const whose = pairFields.pick({ userId: true });
const configSchema = z.union([z.string(), z.record(z.string(), z.unknown())], 'must be JSON text or an object');

const list = createRoute({
  method: 'get',
  path: '/mcp/servers',
  tags,
  summary: 'Every MCP server, with its status and tools. Values of variables and headers are never returned',
  request: { query: whose },
  responses: responds(serversSchema.extend({ protection: protectionSchema })),
});

const add = createRoute({
  method: 'post',
  path: '/mcp/servers',
  tags,
  summary: 'Add the servers in `mcpServers` settings, given as text or an object. None runs until it is confirmed',
  request: { body: body(z.object({ config: configSchema })) },
  responses: responds(serversSchema),
});

const update = createRoute({
  method: 'patch',
  path: '/mcp/servers/{id}',
  tags,
  summary: 'Rename or edit a server, enable it for personas, or always allow its tools for a user',
  request: { params, body: body(serverChangeSchema.extend(whose.shape)) },
  responses: responds(serverViewSchema),
});

const confirm = createRoute({
  method: 'post',
  path: '/mcp/servers/{id}/confirm',
  tags,
  summary: 'Let the revision that was shown run. It connects in the background',
  request: { params, body: body(z.object({ revision: z.string() })) },
  responses: responds(serverViewSchema),
});

const reconnect = createRoute({
  method: 'post',
  path: '/mcp/servers/{id}/reconnect',
  tags,
  summary: 'Stop a confirmed server and connect to it again, in the background',
  request: { params },
  responses: responds(serverViewSchema),
});

const logs = createRoute({
  method: 'get',
  path: '/mcp/servers/{id}/logs',
  tags,
  summary: "The last lines of a server's log, oldest first",
  request: { params },
  responses: responds(z.object({ lines: z.array(logLineSchema) })),
});

const remove = createRoute({
  method: 'delete',
  path: '/mcp/servers/{id}',
  tags,
  summary: 'Stop a server and remove it, with its secrets',
  request: { params },
  responses: responds(okSchema),
});

const commandSchema = z.object({
  command: z.string(),
  args: z.array(z.string()),
  env: z.record(z.string(), z.string()),
});

const snippet = createRoute({
  method: 'get',
  path: '/mcp/snippet',
  tags,
  summary: "The settings that let another assistant use one pair's memory through `rapport mcp`",
  request: { query: pairFields },
  responses: responds(z.object({ mcpServers: z.object({ rapport: commandSchema }) })),
});

export function mcpRoutes({
  store,
  models,
  tools,
  profiles,
}: {
  store: Store;
  models: Models;
  tools: Tools;
  profiles: Profiles;
}) {
  const { servers } = tools.mcp;
  return routes()
    .openapi(list, async (context) => {
      const protection = await models.secrets.protection();
      return context.json({ servers: servers.list(context.req.valid('query').userId), protection }, 200);
    })
    .openapi(add, async (context) =>
      context.json({ servers: await servers.add(context.req.valid('json').config) }, 200),
    )
    .openapi(update, async (context) => {
      const { userId, ...change } = context.req.valid('json');
      return context.json(await servers.update(context.req.valid('param').id, change, userId), 200);
    })
    .openapi(confirm, async (context) =>
      context.json(await servers.confirm(context.req.valid('param').id, context.req.valid('json').revision), 200),
    )
    .openapi(reconnect, (context) => context.json(servers.reconnect(context.req.valid('param').id), 200))
    .openapi(logs, (context) => context.json({ lines: servers.logs(context.req.valid('param').id) }, 200))
    .openapi(remove, async (context) => {
      await servers.remove(context.req.valid('param').id);
      return context.json(OK, 200);
    })
    .openapi(snippet, (context) => {
      const pair = profiles.look(context.req.valid('query'));
      return context.json(memoryServerConfig({ data: store.folder, models: models.folder }, pair), 200);
    });
}
