import type { MemoryStore } from '../sql/memory-store.ts';

const BYTE_VALUES = 256;
/** Scores are whole numbers up to about this, so that the best can be found by counting and not by sorting. */
const SCORE_RANGE = 8_192;

/** For each byte of a code and each value that it may have, what it adds to the product with the query. */
function productTable(query: Float32Array): Uint16Array {
  const scale = SCORE_RANGE / (query.reduce((sum, value) => sum + Math.abs(value), 0) || 1);
  const table = new Float32Array((query.length / 8) * BYTE_VALUES);
  for (let first = 0, row = 0; row < table.length; first += 8, row += BYTE_VALUES) {
    const values = query.subarray(first, first + 8);
    table[row] = values.reduce((sum, value) => sum + Math.max(0, -value), 0) * scale;
    // Each value of the byte is a smaller one with its highest bit added.
    for (let byte = 1; byte < BYTE_VALUES; byte++) {
      const bit = 31 - Math.clz32(byte);
      table[row + byte] = Math.max(0, (table[row + byte - (1 << bit)] ?? 0) + (values[bit] ?? 0) * scale);
    }
  }
  return new Uint16Array(table);
}

function scoresOf(codes: Uint8Array, table: Uint16Array): Uint16Array {
  const scores = new Uint16Array(codes.length / (table.length / BYTE_VALUES));
  for (let index = 0, at = 0; index < scores.length; index++) {
    let score = 0;
    for (let row = 0; row < table.length; row += BYTE_VALUES) score += table[row + (codes[at++] ?? 0)] ?? 0;
    scores[index] = score;
  }
  return scores;
}

/**
 * The positions of the `limit` codes most like a query, in no order; of equal ones, the last. A code is the signs of a
 * vector, lowest bit first. The query keeps its floats, which finds more of the true neighbours than its signs would.
 */
export function likestCodes(codes: Uint8Array, query: Float32Array, limit: number): number[] {
  const scores = scoresOf(codes, productTable(query));
  const counts = new Uint32Array(SCORE_RANGE + 1);
  for (let index = 0; index < scores.length; index++) {
    const score = scores[index] ?? 0;
    counts[score] = (counts[score] ?? 0) + 1;
  }
  let [floor, roomAtFloor] = [SCORE_RANGE, limit];
  while (floor > 0 && (counts[floor] ?? 0) < roomAtFloor) roomAtFloor -= counts[floor--] ?? 0;
  const positions: number[] = [];
  for (let index = scores.length - 1; index >= 0; index--) {
    const score = scores[index] ?? 0;
    if (score > floor || (score === floor && roomAtFloor-- > 0)) positions.push(index);
  }
  return positions;
}

/** How many messages are picked by their bits for each that is kept after rescoring. */
const OVERSAMPLING = 4;

interface Codes {
  seqs: number[];
  /** It has room to grow beyond the last seq's code. */
  bits: Uint8Array;
  /** Indexing had passed this seq when they were read, so no vector can still appear up to it. */
  settledSeq: number;
}

/** The sign bits of each pair's message vectors, held in memory at about 60 bytes a message. */
export class VectorIndex {
  readonly #tables: MemoryStore;
  readonly #byPair = new Map<number, Codes>();

  constructor(tables: MemoryStore) {
    this.#tables = tables;
  }

  /** The seqs of the messages nearest to a vector, on any branch, nearest first. */
  nearest(pairId: number, vector: Float32Array, limit: number): number[] {
    const wasHeld = this.#byPair.has(pairId);
    const codeBytes = vector.length / 8;
    const { seqs, bits } = this.#refreshed(pairId, codeBytes);
    const positions = likestCodes(bits.subarray(0, seqs.length * codeBytes), vector, limit * OVERSAMPLING);
    const picked = positions.flatMap((position) => seqs[position] ?? []);
    const rescored = this.#tables.vectors.byDistance(picked, vector);
    if (rescored.length === picked.length || !wasHeld) return rescored.slice(0, limit);
    // Some were deleted, and would take the places of others.
    this.#byPair.delete(pairId);
    return this.nearest(pairId, vector, limit);
  }

  #refreshed(pairId: number, codeBytes: number): Codes {
    const { vectors, vectorProgress } = this.#tables;
    const settledSeq = vectorProgress.reached(pairId);
    const held = this.#byPair.get(pairId);
    const codes = held && held.settledSeq <= settledSeq ? held : { seqs: [], bits: new Uint8Array(), settledSeq: 0 };
    codes.seqs.length = codes.seqs.findLastIndex((seq) => seq <= codes.settledSeq) + 1;
    const keptBytes = codes.seqs.length * codeBytes;
    const added = vectors.bitsAfter(pairId, codes.settledSeq);
    if (keptBytes + added.bits.length > codes.bits.length) {
      const roomier = new Uint8Array(Math.ceil((keptBytes + added.bits.length) * 1.1));
      roomier.set(codes.bits);
      codes.bits = roomier;
    }
    codes.bits.set(added.bits, keptBytes);
    for (const seq of added.seqs) codes.seqs.push(seq);
    codes.settledSeq = settledSeq;
    this.#byPair.set(pairId, codes);
    return codes;
  }
}
