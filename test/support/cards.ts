import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { plainPortrait } from '../../core/features/transfer/cards/export-card.ts';
import { readChunks, textChunk, writePng } from '../../core/features/transfer/cards/png-card.ts';
import { packagePath } from '../../core/platform/locations.ts';
import { temporaryFolder, testCore } from './test-core.ts';

export const fixturePath = (name: string) => packagePath('test', 'fixtures', 'imports', name);
export const v3 = (data, outer = {}) => ({ spec: 'chara_card_v3', data: { name: 'Mira', ...data }, ...outer });
export const gif = (name: string) => Buffer.from(`GIF89a ${name}`);
export const dataUrl = (bytes: Buffer) => `data:image/gif;base64,${bytes.toString('base64')}`;
export const cardChunk = (keyword: string, card) =>
  textChunk(keyword, Buffer.from(JSON.stringify(card)).toString('base64'));

export const PICTURE = plainPortrait(200);
export const pngWith = (...chunks) => writePng(readChunks(PICTURE).toSpliced(-1, 0, ...chunks));

/** A test core that imports bytes, text or a value as JSON. */
export async function cardCore(script?) {
  const world = await testCore(script);
  const { core, api, pair } = world;
  const path = join(temporaryFolder(), 'brought');
  const bring = (content, more = {}) => {
    writeFileSync(
      path,
      content instanceof Uint8Array || typeof content === 'string' ? content : JSON.stringify(content),
    );
    return core.transfer.imports.run({ path, pair, ...more });
  };
  const exported = async (key: string, format: string, body?: Uint8Array) => {
    const response = await api.request(`/api/identities/${key}/card?format=${format}`, { method: 'POST', body });
    return Buffer.from(await response.arrayBuffer());
  };
  return { ...world, bring, exported, personaOf: (key: string) => core.personas.get(key).persona };
}
