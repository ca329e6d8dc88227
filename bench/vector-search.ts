/** The product's vector search beside an exact scan: `node bench/vector-search.ts [--messages 100000] [--queries 200]`. */
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { SEEDS } from '../core/features/memory/search/search.ts';
import { VectorIndex } from '../core/features/memory/search/vector-index.ts';
import { memoryStore } from '../core/features/memory/sql/memory-store.ts';
import { toBlob } from '../core/features/memory/sql/sql.ts';
import { similarity } from '../core/models/small/similarity.ts';
import { Database } from '../core/platform/database/database.ts';
import { compared, median, timed, verdict } from './history/figures.ts';
import { historyFolder, openBenchCore, PAIR } from './history/history.ts';
import { heldOutMessages } from './history/talk.ts';

const TOP = 10;
const TARGET = { ratio: 0.5, agreement: 0.95 };
/** Messages with the same words have the same vector, and either may stand for the other. */
const TIE = 1e-6;

/** A vec0 table of the same floats, in a file of its own that is mapped into memory, where a scan is fastest. */
function exactIndex(folder: string, source: string, dimensions: number): Database {
  const exact = new Database(join(folder, 'exact.db'));
  exact.run('ATTACH ? AS source', source);
  exact.exec(`
    CREATE VIRTUAL TABLE floats USING vec0 (vector float[${dimensions}]);
    INSERT INTO floats (rowid, vector) SELECT message_seq, vector FROM source.message_vectors;
    DETACH source;`);
  return exact;
}

async function measure(messages: number, queryCount: number): Promise<void> {
  using folder = await historyFolder(messages);
  await using core = openBenchCore(folder.path);
  const { embedder } = core.models.inference;
  const { id: pairId } = core.profiles.look(PAIR);
  const tables = memoryStore(core.store.database, embedder.id);
  const index = new VectorIndex(tables);
  const exact = exactIndex(folder.path, core.store.database.path, embedder.dimensions);
  const [ownMs, exactMs] = [[], []];
  let agreed = 0;
  for (const query of await core.models.inference.embed(await heldOutMessages(queryCount))) {
    let [found, best] = [[], []];
    const scan = `SELECT rowid FROM floats WHERE vector MATCH ? AND k = ${TOP}`;
    exactMs.push(await timed(() => (best = exact.column(scan, toBlob(query)))));
    ownMs.push(await timed(() => (found = index.nearest(pairId, query, SEEDS))));
    const likeness = (seq: number) => similarity(query, tables.vectors.of(seq));
    agreed += found.slice(0, TOP).filter((seq) => likeness(seq) >= likeness(best.at(-1)) - TIE).length;
  }
  exact.close();
  const agreement = agreed / (TOP * queryCount);
  const ratio = compared(median(ownMs), median(exactMs), { name: 'for an exact scan', most: TARGET.ratio });
  console.log(`${messages} vectors: ${ratio}`);
  console.log(
    `  ${agreement.toFixed(3)} of the exact top ten (at least 0.95: ${verdict(agreement >= TARGET.agreement)})`,
  );
}

if (import.meta.main) {
  const { values } = parseArgs({
    options: { messages: { type: 'string', default: '100000' }, queries: { type: 'string', default: '200' } },
  });
  await measure(Number(values.messages), Number(values.queries));
}
