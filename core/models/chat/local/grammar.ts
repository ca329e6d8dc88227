import type { GbnfJsonSchema, Llama, LlamaGrammar } from 'node-llama-cpp';
import type { JsonSchema } from '../language-model.ts';
import type { Engine } from './engine.ts';

/** A grammar spells out every repetition, and llama.cpp refuses one that grows too large. */
const LARGEST_BOUND = 500;
const BOUNDS = ['maxLength', 'maxItems'];
const KNOWN_FORMATS = ['date', 'time', 'date-time'];

/** The library knows `oneOf` but not `anyOf`, and turns a string of an unknown format into an empty one. */
function forGrammar(schema: unknown): unknown {
  if (Array.isArray(schema)) return schema.map(forGrammar);
  if (typeof schema !== 'object' || schema === null) return schema;
  const entries = Object.entries(schema)
    .filter(([key, value]) => !(BOUNDS.includes(key) && typeof value === 'number' && value > LARGEST_BOUND))
    .filter(([key, value]) => !(key === 'format' && typeof value === 'string' && !KNOWN_FORMATS.includes(value)))
    .map(([key, value]) => [key === 'anyOf' ? 'oneOf' : key, forGrammar(value)]);
  return Object.fromEntries(entries);
}

export function jsonGrammar(llama: Llama, schema: JsonSchema): Promise<LlamaGrammar> {
  return llama.createGrammarForJsonSchema<GbnfJsonSchema>(forGrammar(schema) as GbnfJsonSchema);
}

/** Makes a passage begin with something to read: not the end of the text, a blank, or any tag but `allowedTag`. */
export function openingGrammar({ llama, model }: Engine, allowedTag?: string, isChat = false): Promise<LlamaGrammar> {
  // A chat that opens on a word in capitals is shouted to its end, and so is every later one.
  const openings = isChat ? [String.raw`[^ \t\r\n<A-Z]`, '[A-Z] [^A-Z]'] : [String.raw`[^ \t\r\n<]`];
  if (allowedTag) {
    const tokens = model.tokenize(allowedTag, true, 'trimLeadingSpace');
    // Named as a token where it is one. Spelled out, it would be the only way on from any "<" that the model wrote.
    openings.push(tokens.length === 1 ? `<[${tokens[0]}]>` : JSON.stringify(allowedTag));
  }
  return llama.createGrammar({ grammar: String.raw`root ::= (${openings.join(' | ')}) [^\x00]*` });
}
