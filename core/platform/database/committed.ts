/** For a queue's rows: those that an import put there wait until it commits. */
export const IS_COMMITTED = 'import_id NOT IN (SELECT id FROM unfinished_imports)';
