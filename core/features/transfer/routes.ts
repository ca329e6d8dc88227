import { rm } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { createRoute, z } from '@hono/zod-openapi';
import type { Clock } from '../../platform/clock.ts';
import { isoTime } from '../../platform/clock.ts';
import type { Store } from '../../platform/database/open-store.ts';
import { passphraseSchema } from '../../platform/encryption/keys.ts';
import { readSealed, type SealedFile, writeSealed } from '../../platform/encryption/sealed-file.ts';
import { errorEventSchema, streamWork, wantsEvents } from '../../platform/http/event-stream.ts';
import { body, bytes, FAILURE, flag, idParameter, respondsWithFile, routes } from '../../platform/http/route.ts';
import type { Supervision } from '../../platform/workers.ts';
import type { Owners } from '../conversations/index.ts';
import { ownerFields, sessionOf } from '../conversations/index.ts';
import type { Personas, PersonaTables } from '../personas/index.ts';
import { pairFields } from '../profiles/index.ts';
import { CARD_FORMATS, exportCard } from './cards/export-card.ts';
import { checkSize, HISTORY_LIMIT } from './limits.ts';
import type { openTransfer } from './open-transfer.ts';
import { importReportSchema } from './report.ts';
import { scratchFile } from './scratch.ts';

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
    headers: z.object({
      'rapport-passphrase': z.base64().max(4_000).optional().describe("An archive's passphrase: its UTF-8, in base64"),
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

const exportProtected = createRoute({
  method: 'post',
  path: '/export',
  tags,
  summary: 'The same with a passphrase, or with null for none. An encrypted folder exports only this way',
  request: { body: body(z.object({ passphrase: passphraseSchema.nullable() })) },
  responses: respondsWithFile('The archive', 'application/zip', 'application/octet-stream'),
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
async function receive({ body, headers }: Request, file: SealedFile): Promise<void> {
  checkSize(Number(headers.get('content-length')) || 0, HISTORY_LIMIT);
  try {
    await writeSealed(withinLimit(body), file);
  } catch (error) {
    await rm(file.path, { force: true });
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
  async function sendArchive(passphrase?: string | null): Promise<Response> {
    const { path, key } = scratchFile(parts.store.folder);
    await exports.archive(path, { key, passphrase });
    const file = readSealed({ path, key }).on('close', () => void rm(path, { force: true }).catch(() => undefined));
    const name = `Rapport ${isoTime(parts.clock.now()).slice(0, 10)}.zip`;
    return passphrase
      ? download(file, `${name}.age`, 'application/octet-stream')
      : download(file, name, 'application/zip');
  }
  return routes()
    .openapi(importFile, async (context) => {
      const { name, preview, learn, count, ...named } = context.req.valid('query');
      const pair = parts.profiles.look(named);
      const file = scratchFile(parts.store.folder);
      const passphrase = Buffer.from(context.req.valid('header')['rapport-passphrase'] ?? '', 'base64').toString();
      const request = { ...file, passphrase, fileName: name, pair, learn, count };
      await receive(context.req.raw, file);
      const start = (supervision: Partial<Supervision>) =>
        imports[preview ? 'preview' : 'run']({ ...request, ...supervision }).finally(() =>
          rm(file.path, { force: true }),
        );
      if (!wantsEvents(context)) return Response.json(await start({}));
      return streamWork<ImportEvent>(async (send, signal) => {
        const report = await start({ signal, onProgress: (progress) => send({ type: 'progress', ...progress }) });
        send({ type: 'done', report });
      });
    })
    .openapi(exportAll, () => sendArchive())
    .openapi(exportProtected, (context) => sendArchive(context.req.valid('json').passphrase))
    .openapi(exportSession, (context) => {
      const { format, ...named } = context.req.valid('query');
      const id = sessionOf(parts, context.req.valid('param').id, named);
      const { text, fileName, mediaType } = exports.conversation(id, format);
      return download(Readable.from(text, { objectMode: false }), fileName, mediaType);
    });
}
