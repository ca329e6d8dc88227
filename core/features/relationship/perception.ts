import { HOUR_MS } from '../../language/time.ts';
import { similarity } from '../../models/small/similarity.ts';
import type { Inference } from '../../models/small/types.ts';
import type { Store } from '../../platform/database/open-store.ts';
import { type Attention, type Concern, isOpen } from '../care/index.ts';
import type { ConversationTables, Message } from '../conversations/index.ts';
import type { Memory } from '../memory/index.ts';
import type { Personas } from '../personas/index.ts';
import type { Pair } from '../profiles/index.ts';
import type { Ledger } from './ledger.ts';
import { soberReading } from './rules/appraisal.ts';
import { type ExampleVectors, earnestnessOf, WARMTH_EXAMPLES } from './rules/earnestness.ts';
import { type Impression, messageEntry } from './rules/message-entry.ts';
import { RELATIONSHIP_RULES } from './rules/relate.ts';
import type { LedgerTables } from './sql/ledger.ts';

/** A message can repeat only what was said this recently. The same "good morning" each day stays fresh. */
const REPETITION_WINDOW = { messages: 2 * RELATIONSHIP_RULES.repeatsWithin, ms: 12 * HOUR_MS } as const;
/** Enough for the windows of a dozen users at once. */
const MOST_CACHED_VECTORS = 500;

export interface AnalysedMessage extends Impression {
  vector: Float32Array;
  concern: Concern | null;
}

type Attended = Pick<Attention, 'reading' | 'concern'>;

/** `id` names the text for the cache of vectors. Without one, nothing is kept. `seq` counts only beside an id. */
type Text = { id?: string; seq?: number; text: string };

/** A question about something lies close to telling it, and is no repetition. */
const isQuestion = (text: string) => text.trimEnd().endsWith('?');

export interface PerceptionParts {
  store: Store & ConversationTables & LedgerTables;
  inference: Inference;
  personas: Personas;
  ledger: Ledger;
  memory: Memory;
}

/** Reads users' messages with the local models, and enters them in the ledger. */
export class Perception {
  readonly #parts: PerceptionParts;
  readonly #vectors = new Map<string, Float32Array>();
  #examples: Promise<ExampleVectors> | undefined;

  constructor(parts: PerceptionParts) {
    this.#parts = parts;
  }

  async vectorOf({ id, seq, text }: Text): Promise<Float32Array> {
    const cached = id && this.#vectors.get(id);
    if (cached) return cached;
    const { memory, inference } = this.#parts;
    const stored = id && seq !== undefined && memory.vectorOf(seq);
    const [vector = new Float32Array()] = stored ? [stored] : await inference.embed([text], 'turn');
    if (id) this.#vectors.set(id, vector);
    const [oldest] = this.#vectors.keys();
    if (oldest && this.#vectors.size > MOST_CACHED_VECTORS) this.#vectors.delete(oldest);
    return vector;
  }

  /** A message that was not `attended` to, such as an imported one, is read by itself and begins no crisis. */
  async perceive(message: Text, earlier: (Text & { id: string })[], attended?: Attended): Promise<AnalysedMessage> {
    const { inference } = this.#parts;
    const [read, vector, earlierVectors] = await Promise.all([
      attended?.reading ?? inference.read(message.text),
      this.vectorOf(message),
      Promise.all(earlier.map((text) => this.vectorOf(text))),
    ]);
    const isRepeated = earlierVectors.map((other) => similarity(vector, other) >= inference.embedder.thresholds.repeat);
    const repeatedIds = earlier
      .filter(({ text }, index) => isRepeated[index] && isQuestion(text) === isQuestion(message.text))
      .map(({ id }) => id);
    const concern = attended?.concern ?? null;
    const inCrisis = attended ? isOpen(concern) : read.crisis || read.danger;
    const reading = inCrisis ? soberReading(read) : read;
    return { reading, concern, inCrisis, vector, repeatedIds, earnestness: await this.#earnestness(vector) };
  }

  perceiveStored(message: Message, attended?: Attended): Promise<AnalysedMessage> {
    const earlier = this.#parts.store.messages
      .lastFromUser(message.pairId, message.seq, REPETITION_WINDOW.messages)
      .filter(({ at }) => Math.abs(message.at - at) < REPETITION_WINDOW.ms);
    return this.perceive(message, earlier, attended);
  }

  /** Gives a message its ledger entry and says whether that was new: it counts once, however often it is answered. */
  count(pair: Pair, message: Message, percept: AnalysedMessage): boolean {
    const { store, personas, ledger, memory } = this.#parts;
    if (store.ledger.ofMessage(message.seq)) return false;
    const entry = messageEntry(personas.get(pair.personaKey).persona, message, percept);
    store.transaction(() => {
      ledger.append(pair, entry, message.seq);
      memory.noteMessage(message, percept);
    });
    return true;
  }

  async #earnestness(vector: Float32Array): Promise<number> {
    this.#examples ??= this.#embedExamples().catch((error) => {
      this.#examples = undefined;
      throw error;
    });
    return earnestnessOf(vector, await this.#examples);
  }

  async #embedExamples(): Promise<ExampleVectors> {
    const embed = (texts: readonly string[]) => this.#parts.inference.embed([...texts], 'turn');
    return { heartfelt: await embed(WARMTH_EXAMPLES.heartfelt), pleasantry: await embed(WARMTH_EXAMPLES.pleasantry) };
  }
}
