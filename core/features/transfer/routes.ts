import { createReadStream, createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createRoute, z } from '@hono/zod-openapi';
import type { Clock } from '../../platform/clock.ts';
import { isoTime } from '../../platform/clock.ts';
import type { Store } from '../../platform/database/open-store.ts';
import { errorEventSchema, streamWork, wantsEvents } from '../../platform/http/event-stream.ts';
import { bytes, FAILURE, flag, idParameter, respondsWithFile, routes } from '../../platform/http/route.ts';
import type { Supervision } from '../../platform/workers.ts';
import type { Owners } from '../conversations/index.ts';
import { ownerFields, sessionOf } from '../conversations/index.ts';
import type { Personas, PersonaTables } from '../personas/index.ts';
import { pairFields } from '../profiles/index.ts';
import { CARD_FORMATS, exportCard } from './cards/export-card.ts';
import { scratchPath } from './data-files.ts';
import { checkSize, HISTORY_LIMIT } from './limits.ts';
import type { openTransfer } from './open-transfer.ts';
import { importReportSchema } from './report.ts';

const MEDIA_TYPES = { png: 'image/png', json: 'application/json' } as const;

const card = createRoute({
  method: 'post',
  path: '/identities/{key}/card',
  tags: ['Personas'],
  summary: 'A persona as a character card. The body may be the raw bytes of a PNG, to show if the avatar is not one',
  request: {
    params: z.object({ key: z.string() }),
    query: z.object({ format: z.enum(CARD_FORMATS).default('png') }),
    body: { content: bytes(MEDIA_TYPES.png) },
  },
  responses: respondsWithFile('The card', ...Object.values(MEDIA_TYPES)),
});

export function cardRoutes({ store, personas }: { store: PersonaTables; personas: Personas }) {
  return routes().openapi(card, async (context) => {
    const { format } = context.req.valid('query');
    const portrait = new Uint8Array(await context.req.arrayBuffer());
    const { persona } = personas.get(context.req.valid('param').key);
    const fileName = encodeURIComponent(`${persona.name.toWellFormed()}.${format}`);
    return context.body(new Uint8Array(exportCard(store, persona, format, portrait)), 200, {
      'content-type': MEDIA_TYPES[format],
      'content-disposition': `attachment; filename*=UTF-8''${fileName}`,
    });
  });
}

const tags = ['Import and export'];

/** It has a limit of its own, far above that of other bodies. */
export const IMPORT_PATH = '/import';

/** What an import's event stream carries. It ends with `done` or `error`. */
const importEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('progress'), doneBytes: z.number(), totalBytes: z.number() }),
  z.object({ type: z.literal('done'), report: importReportSchema }),
  errorEventSchema,
]);
export type ImportEvent = z.infer<typeof importEventSchema>;

const importFile = createRoute({
  method: 'post',
  path: IMPORT_PATH,
  tags,
  summary: 'Import any supported file, or with `preview` only report on it. The body is its raw bytes',
  request: {
    query: pairFields.extend({
      name: z.string().max(500).default('The file').describe("The file's name"),
      preview: flag.describe('Only report what the file holds'),
      learn: flag.describe('Learn facts from imported chats'),
      count: flag.describe('Count imported chats toward the relationship'),
    }),
    body: { required: true, content: bytes('application/octet-stream') },
  },
  responses: {
    200: {
      description:
        'The report; or, with Accept: text/event-stream, `progress`, then `done` or `error`. Leaving cancels',
      content: {
        'application/json': { schema: importReportSchema },
        'text/event-stream': { schema: importEventSchema },
      },
    },
    default: FAILURE,
  },
});

const exportAll = createRoute({
  method: 'get',
  path: '/export',
  tags,
  summary: 'Everything but keys, as an archive that `/import` reads',
  responses: respondsWithFile('The archive', 'application/zip'),
});

const exportSession = createRoute({
  method: 'get',
  path: '/sessions/{id}/export',
  tags,
  summary: 'The selected branch of a conversation, as Markdown or as SillyTavern JSON Lines',
  request: {
    params: idParameter,
    query: ownerFields.extend({ format: z.enum(['markdown', 'jsonl']).default('markdown') }),
  },
  responses: respondsWithFile('The file', 'text/markdown', 'application/jsonl'),
});

async function* withinLimit(body: AsyncIterable<Uint8Array> | null): AsyncGenerator<Uint8Array> {
  let received = 0;
  for await (const chunk of body ?? []) {
    received += chunk.length;
    checkSize(received, HISTORY_LIMIT);
    yield chunk;
  }
}

/** A zip is read from its end, so the body goes to a file first. */
async function receive({ body, headers }: Request, path: string): Promise<void> {
  checkSize(Number(headers.get('content-length')) || 0, HISTORY_LIMIT);
  try {
    await pipeline(withinLimit(body), createWriteStream(path, { mode: 0o600 }));
  } catch (error) {
    await rm(path, { force: true });
    throw error;
  }
}

function download(source: Readable, fileName: string, mediaType: string): Response {
  const chunks = source[Symbol.asyncIterator]();
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: () => void source.destroy(),
  });
  const disposition = `attachment; filename*=UTF-8''${encodeURIComponent(fileName)}`;
  return new Response(body, { headers: { 'content-type': mediaType, 'content-disposition': disposition } });
}

export function transferRoutes(
  parts: Owners & { store: Store; clock: Clock; transfer: ReturnType<typeof openTransfer> },
) {
  const { imports, exports } = parts.transfer;
  return routes()
    .openapi(importFile, async (context) => {
      const { name, preview, learn, count, ...named } = context.req.valid('query');
      const pair = parts.profiles.look(named);
      const path = scratchPath(parts.store.folder);
      await receive(context.req.raw, path);
      const start = (supervision: Partial<Supervision>) =>
        imports[preview ? 'preview' : 'run']({ path, fileName: name, pair, learn, count, ...supervision }).finally(() =>
          rm(path, { force: true }),
        );
      if (!wantsEvents(context)) return Response.json(await start({}));
      return streamWork<ImportEvent>(async (send, signal) => {
        const report = await start({ signal, onProgress: (progress) => send({ type: 'progress', ...progress }) });
        send({ type: 'done', report });
      });
    })
    .openapi(exportAll, async () => {
      const path = scratchPath(parts.store.folder);
      await exports.archive(path);
      const file = createReadStream(path).on('close', () => void rm(path, { force: true }).catch(() => undefined));
      const day = isoTime(parts.clock.now()).slice(0, 10);
      return download(file, `Rapport ${day}.zip`, 'application/zip');
    })
    .openapi(exportSession, (context) => {
      const { format, ...named } = context.req.valid('query');
      const id = sessionOf(parts, context.req.valid('param').id, named);
      const { text, fileName, mediaType } = exports.conversation(id, format);
      return download(Readable.from(text, { objectMode: false }), fileName, mediaType);
    });
}
