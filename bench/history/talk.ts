import { readFileSync } from 'node:fs';
import { chooseModels } from '../../core/models/small/manifest.ts';
import { obtainFile } from '../../core/models/small/model-files.ts';
import { modelsFolder } from '../../core/platform/locations.ts';
import { COMPANION_SENTENCES, FILLERS, NAMES, OPENERS, SMALL_TALK, TOWNS, USER_SENTENCES } from './phrases.ts';
import { TOPICS, type Topic } from './topics.ts';

/** Texts that alternate between the user and the companion, mostly on one topic. */
export interface Sitting {
  topic: Topic;
  texts: string[];
}

/** The commonest words of the vocabulary are function words, which the patterns already have. */
const COMMON_WORDS = 300;

/** Mulberry32: numbers from 0 to 1 that depend only on the seed. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** About 20,000 English words, commonest first: the whole words that the embedder's tokenizer knows. */
async function vocabulary(): Promise<string[]> {
  const { embedder } = chooseModels({});
  const path = await obtainFile(embedder, embedder.tokenizer, { modelsFolder: modelsFolder() });
  const tokens = Object.keys(JSON.parse(readFileSync(path, 'utf8')).model.vocab);
  return tokens.filter((token) => /^[a-z]{4,}$/.test(token)).slice(COMMON_WORDS);
}

function* sittings(random: () => number, words: string[]): Generator<Sitting> {
  const any = <Item>(items: Item[]) => items[Math.floor(random() * items.length)];
  /** Zipf's law, flattened at the top by `offset`. */
  const ranked = <Item>(items: Item[], offset: number) =>
    items[Math.floor(offset * ((items.length + offset) / offset) ** random() - offset)];
  const geometric = (mean: number) => Math.floor(-Math.log(1 - random()) * mean);

  function sentence(patterns: string[], slots: Record<string, () => string>): string {
    const filled = any(patterns).replace(/\{(\w+)\}/g, (_, slot) => slots[slot]?.() ?? any(FILLERS[slot]));
    const text = random() < 0.2 ? `${any(OPENERS)} ${filled.replace(/^(?!I\b)./, (c) => c.toLowerCase())}` : filled;
    return text.replace(/^./, (first) => first.toUpperCase());
  }

  for (;;) {
    const topic = ranked(TOPICS, 6);
    const subject = { name: ranked(NAMES, 4), thing: any(topic.things), word: ranked(words, 200) };
    const slots = {
      name: () => (random() < 0.7 ? subject.name : ranked(NAMES, 4)),
      thing: () => (random() < 0.4 ? subject.thing : any((random() < 0.9 ? topic : any(TOPICS)).things)),
      word: () => (random() < 0.15 ? subject.word : ranked(words, 200)),
      person: () => any(topic.people),
      doing: () => any(topic.doings),
      place: () => any(topic.places),
      town: () => ranked(TOWNS, 3),
      number: () => String(5 + geometric(60)),
    };
    const message = (patterns: string[]) => {
      const count = 1 + geometric(random() < 0.02 ? 10 : 1.1);
      return Array.from({ length: count }, () => sentence(patterns, slots)).join(' ');
    };
    const exchange = () => {
      const said = random() < 0.08 ? any(SMALL_TALK) : message(USER_SENTENCES);
      return [random() < 0.3 ? said.toLowerCase() : said, message(COMPANION_SENTENCES)];
    };
    yield { topic, texts: Array.from({ length: 2 + geometric(10) }, exchange).flat() };
  }
}

/** Sittings with this many messages in all. With the same seed, a shorter talk is the start of a longer one. */
export async function talk(messages: number, seed = 1): Promise<Sitting[]> {
  const taken: Sitting[] = [];
  let left = messages;
  for (const { topic, texts } of sittings(seeded(seed), await vocabulary())) {
    if (left <= 0) break;
    taken.push({ topic, texts: texts.slice(0, left) });
    left -= texts.length;
  }
  return taken;
}

/** Things that the same user might say next. They come from another seed, so none is in a history, small talk aside. */
export async function heldOutMessages(count: number, seed = 2): Promise<string[]> {
  const texts = (await talk(count * 8, seed)).flatMap(({ texts }) => texts);
  return texts.filter((_, index) => index % 8 === 0);
}
