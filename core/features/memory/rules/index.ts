export { categoriesSchema } from './categories.ts';
export { MEMORY_KINDS, type MemoryReference, type PromptMemory, type Sitting } from './kinds.ts';
export { THREAD_STATUSES } from './threads.ts';
