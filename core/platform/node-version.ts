// The library's entries import this first, since an older Node crashes on loading SQLite.

/** The first Node with Web Locks. */
const LEAST = '24.5';

if (process.versions.node.localeCompare(LEAST, 'en', { numeric: true }) < 0) {
  throw new Error(
    `The Rapport library needs Node ${LEAST} or later, and this is ${process.versions.node}. Update Node.`,
  );
}
