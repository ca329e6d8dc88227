import { likestCodes } from '../rules/sign-bits.ts';
import type { MemoryStore } from '../sql/memory-store.ts';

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
