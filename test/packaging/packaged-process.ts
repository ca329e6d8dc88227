// Runs the packaged app in the working folder as Electron would, and makes the requests that its parent sends.
import { readFileSync } from 'node:fs';
import { registerHooks } from 'node:module';
import { pathToFileURL } from 'node:url';
import { desktopStandIn } from '../support/desktop-stand-in.ts';

const APP = pathToFileURL(`${process.cwd()}/`).href;
const { electron, state, becomeReady, exited, fetch } = desktopStandIn();
Object.assign(electron.app, { isPackaged: true });
Object.assign(globalThis, { electron });
const source = `export const { ${Object.keys(electron)} } = globalThis.electron;`;

registerHooks({
  resolve(specifier, context, resolve) {
    if (specifier === 'electron') return { url: `data:text/javascript,${source}`, shortCircuit: true };
    const found = resolve(specifier, context);
    if (found.url.startsWith('file:') && !found.url.startsWith(APP)) throw new Error(`${found.url} is not in the app.`);
    return found;
  },
});

await import(APP + JSON.parse(readFileSync('package.json', 'utf8')).main);
becomeReady();
void exited.then((status) => process.exit(status));
process.on('disconnect', () => electron.app.quit());
electron.app.once('web-contents-created', () => {
  process.on('message', async ({ path, init }) => {
    const response = await fetch(path, init);
    process.send({ status: response.status, text: await response.text() });
  });
  process.send({ icon: state.windows[0].options.icon });
});
