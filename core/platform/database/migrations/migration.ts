/** One forward step of the database format. A released migration never changes. */
export interface Migration {
  version: number;
  description: string;
  sql: string;
}
