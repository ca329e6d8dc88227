// The library and every worker import this first. Node 24 has all of these, and so loads nothing.
import { createRequire } from 'node:module';

/** Each part of core-js, with something that only a Node that has no need of it has. */
const BUILT_INS: Record<string, unknown> = {
  'array/from-async': Array.fromAsync,
  'data-view/set-float16': Reflect.get(DataView.prototype, 'setFloat16'),
  iterator: globalThis.Iterator,
  'map/group-by': Map.groupBy,
  'object/group-by': Object.groupBy,
  'promise/with-resolvers': Promise.withResolvers,
  set: Set.prototype.union,
  'url/parse': URL.parse,
};

for (const [part, builtIn] of Object.entries(BUILT_INS)) {
  if (!builtIn) createRequire(import.meta.url)(`core-js/stable/${part}`);
}
