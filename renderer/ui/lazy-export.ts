import { type ComponentType, lazy } from 'react';

/** A component that is loaded when it is first drawn, from a module that exports it by name. */
export function lazyExport<Name extends string>(name: Name, load: () => Promise<Record<Name, ComponentType>>) {
  return lazy(async () => ({ default: (await load())[name] }));
}
