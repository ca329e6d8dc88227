/** A list bound as one JSON parameter: `WHERE seq IN ${LIST}`. */
export const LIST = '(SELECT value FROM json_each(?))';

export const toBlob = (vector: Float32Array): Uint8Array =>
  new Uint8Array(vector.buffer, vector.byteOffset, vector.byteLength);

/** Copies, because SQLite's buffers need not be aligned for floats. */
export const toVector = (blob: Uint8Array): Float32Array => new Float32Array(new Uint8Array(blob).buffer);
