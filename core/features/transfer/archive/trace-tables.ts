import { z } from 'zod';
import type { MemoryReference } from '../../memory/index.ts';
import { type StoredPart, type StoredTrace, traceSchema } from '../../transcript/index.ts';
import { type ArchivedTable, jsonIn } from './format.ts';
import type { Identities } from './identities.ts';

/** Far more than a prompt's history holds. */
const LONGEST_RUN = 10_000;

const reference = z.object({ kind: z.string(), id: z.string() });
const parts = z.array(
  z.union([
    z.object({ from: z.literal('memory'), memory: reference }),
    z.object({ from: z.string().regex(/^(?!memory$)/) }),
  ]),
);
const run = z.tuple([z.int(), z.int()]).refine(([first, last]) => last >= first && last - first < LONGEST_RUN);
const storedTraceSchema = traceSchema.pick({ labels: true, timingsMs: true, tokens: true }).extend({
  memories: z.array(reference),
  prompt: z.object({ system: parts, history: z.array(run).max(LONGEST_RUN), last: parts }),
});

/** A fact is quoted as `<fact id>/<statement id>`, and a summary by its id. Other references hold between folders. */
function renumberReference<Reference extends MemoryReference>(ids: Identities, quoted: Reference): Reference {
  const table = { fact: 'statements', summary: 'summaries' }[String(quoted.kind)];
  const id = table && quoted.id.replace(/(?<=^|\/)\d+$/, (number) => String(ids.loosely(table, Number(number))));
  return id ? { ...quoted, id } : quoted;
}

function renumberRuns(ids: Identities, archived: [number, number][]): [number, number][] {
  const runs: [number, number][] = [];
  for (const [first, last] of archived) {
    for (let archivedSeq = first; archivedSeq <= last; archivedSeq++) {
      const [seq, open] = [ids.loosely('messages', archivedSeq), runs.at(-1)];
      if (open?.[1] === seq - 1) open[1] = seq;
      else runs.push([seq, seq]);
    }
  }
  return runs;
}

function renumber(ids: Identities, trace: StoredTrace): StoredTrace {
  const renumberPart = (part: StoredPart): StoredPart => {
    if (part.from === 'message') return { ...part, seq: ids.loosely('messages', part.seq) };
    return part.from === 'memory' ? { ...part, memory: renumberReference(ids, part.memory) } : part;
  };
  const { system, history, last } = trace.prompt;
  return {
    ...trace,
    memories: trace.memories.map((used) => renumberReference(ids, used)),
    known: trace.known?.map((used) => renumberReference(ids, used)),
    prompt: {
      ...trace.prompt,
      system: system.map(renumberPart),
      history: renumberRuns(ids, history),
      last: last.map(renumberPart),
    },
  };
}

export const TRACE_TABLES: ArchivedTable[] = [
  { name: 'prompt_templates' },
  {
    name: 'traces',
    about: 'reply_seq',
    json: { trace: storedTraceSchema },
    rules: ({ ids }) => ({ adjust: (row) => ({ ...row, trace: JSON.stringify(renumber(ids, jsonIn(row, 'trace'))) }) }),
  },
];
