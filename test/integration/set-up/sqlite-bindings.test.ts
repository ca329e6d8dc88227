import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as sqliteVec from 'sqlite-vec';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connect } from '../../../core/platform/database/connect.ts';
import { connectWithFallback } from '../../../core/platform/database/fallback-connection.ts';
import { temporaryFolder } from '../../support/test-core.ts';

const newPath = () => join(temporaryFolder(), 'test.db');
const withCode = (name) => expect.objectContaining({ code: expect.stringMatching(`^SQLITE_${name}`) });

describe.each([
  ['better-sqlite3', connect, connectWithFallback],
  ['the fallback', connectWithFallback, connect],
])('%s', (_, ours, other) => {
  function open(path = newPath(), options = {}, binding = ours) {
    const connection = binding(path, { timeoutMs: 0, ...options });
    onTestFinished(() => void connection.close());
    return connection;
  }

  test('binds and reads every kind of value', () => {
    const values = { text: 'é😀', half: '\ud800', real: 1.5, big: 2n ** 60n, bytes: Buffer.from([0, 1]), none: null };
    const statement = open().prepare(`SELECT ${Object.keys(values).map((name) => `:${name} AS ${name}`)}`);
    expect(statement.get({ ...values, unused: {} })).toStrictEqual({ ...values, half: '\uFFFD', big: 2 ** 60 });
  });

  test('keeps the text that follows a null character', () => {
    const row = open().prepare('SELECT ? AS first, :text AS second').get({ text: 'c\0d' }, 'a\0b');
    expect(row).toEqual({ first: expect.stringMatching(/^a.b$/), second: expect.stringMatching(/^c.d$/) });
  });

  test('undoes only the inner transaction that failed', () => {
    const connection = open();
    connection.exec('CREATE TABLE numbers (n UNIQUE)');
    const add = (n) => connection.prepare('INSERT INTO numbers VALUES (?)').run(n);
    const inner = connection.transaction(() => [add(2), add(1)]);
    const outer = connection.transaction(() => {
      expect(add(1).changes).toBe(1);
      expect(() => inner.immediate()).toThrow(withCode('CONSTRAINT'));
    });
    outer.immediate();
    expect(connection.prepare('SELECT n FROM numbers').all()).toEqual([{ n: 1 }]);
  });

  test('names a full disk, a busy file, and one that cannot be opened or written', () => {
    const path = newPath();
    const connection = open(path);
    connection.exec('CREATE TABLE blobs (b); PRAGMA max_page_count = 5');
    const fill = connection.transaction(() => connection.prepare('INSERT INTO blobs VALUES (zeroblob(1e6))').run());
    expect(() => fill.immediate()).toThrow(withCode('FULL'));
    expect(() => open(path, { readonly: true }).exec('DROP TABLE blobs')).toThrow(withCode('READONLY'));
    expect(() => open(temporaryFolder())).toThrow(withCode('CANTOPEN'));
    open(path).exec('BEGIN IMMEDIATE');
    expect(() => fill.immediate()).toThrow(withCode('BUSY'));
  });

  test.each([
    ['NOTADB', 0],
    ['CORRUPT', 4096],
  ])('names damage as %s', (name, offset) => {
    const path = newPath();
    const connection = open(path);
    connection.exec('CREATE TABLE numbers AS SELECT 1');
    connection.close();
    writeFileSync(path, readFileSync(path).fill(0xff, offset));
    expect(() => open(path).prepare('SELECT * FROM numbers').all()).toThrow(withCode(name));
  });

  test('writes indexes that the other reads, with no trace of an erased word', () => {
    const path = newPath();
    const writer = open(path);
    sqliteVec.load(writer);
    writer.exec(`
      PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON;
      CREATE VIRTUAL TABLE words USING fts5(text); INSERT INTO words (words, rank) VALUES ('secure-delete', 1);
      CREATE VIRTUAL TABLE vectors USING vec0(v float[2]); INSERT INTO vectors VALUES (7, '[1, 0]');
      INSERT INTO words VALUES ('kept'), ('zanzibar'); DELETE FROM words WHERE rowid = 2;
    `);
    writer.close();
    expect(readFileSync(path).includes('zanzibar')).toBe(false);
    const reader = open(path, {}, other);
    sqliteVec.load(reader);
    expect(reader.prepare("SELECT text FROM words('kept OR zanzibar')").all()).toEqual([{ text: 'kept' }]);
    expect(reader.prepare("SELECT rowid FROM vectors WHERE v MATCH '[1, 1]' AND k = 1").all()).toEqual([{ rowid: 7 }]);
  });
});
