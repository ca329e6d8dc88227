import { RapportError } from '../../platform/errors.ts';
import { validate } from '../../platform/validate.ts';
import type { MemoryContext } from './context.ts';
import {
  type Categories,
  categoriesSchema,
  DEFAULT_CATEGORIES,
  FALLBACK_CATEGORY,
  withFallback,
} from './rules/categories.ts';

const SETTING = 'memory.categories';
const storedSchema = categoriesSchema.nullable().default(null);

export function categoriesOf({ categories, store }: MemoryContext): Categories {
  return withFallback(categories ?? store.settings.read(SETTING, storedSchema) ?? DEFAULT_CATEGORIES);
}

export function checkCategory(context: MemoryContext, category: string): string {
  const names = Object.keys(categoriesOf(context));
  if (names.includes(category)) return category;
  const message = `must be one of ${names.join(', ')}`;
  throw new RapportError('INVALID_ARGUMENT', `category ${message}.`, { fields: [{ field: 'category', message }] });
}

export function categoryService(context: MemoryContext) {
  const { store, tables, events } = context;
  return {
    list: (): Categories => categoriesOf(context),

    /** Replaces the list for the whole data folder; null restores the default. Facts of a dropped category move to misc. */
    set(input: Categories | null): Categories {
      if (context.categories) {
        throw new RapportError(
          'INVALID_ARGUMENT',
          'The categories were fixed when Rapport was opened. Change that option instead.',
        );
      }
      const categories = validate(storedSchema, input, { name: 'categories' });
      store.transaction(() => {
        store.settings.write(SETTING, categories);
        tables.statements.keepCategories(Object.keys(categoriesOf(context)), FALLBACK_CATEGORY);
      });
      events.changed('memories');
      return categoriesOf(context);
    },
  };
}
