import { EventEmitter } from 'node:events';
import type * as Real from 'electron';
import { announcerStandIns } from './electron-announcers.ts';

type MenuItems = Real.MenuItemConstructorOptions[];
type Handler = Parameters<Real.Protocol['handle']>[1];

export const DISPLAY_AREA = { x: 0, y: 30, width: 1920, height: 1050 };

/** Emits an event that can be prevented, and says whether it was. */
export function isPrevented(emitter: EventEmitter, name: string, details: object = {}): boolean {
  let prevented = false;
  const preventDefault = () => {
    prevented = true;
  };
  emitter.emit(name, { ...details, preventDefault });
  return prevented;
}

/**
 * The parts of the `electron` module that main/ uses, each checked against Electron's own typings. It enforces the
 * documented rules about what must come before and after `ready`, and records what it was asked to do.
 */
export function electronStandIn() {
  const ready = Promise.withResolvers<void>();
  const exited = Promise.withResolvers<number>();
  const handlers = new Map<string, Handler>();
  const state = {
    isReady: false,
    isFirstInstance: true,
    systemLanguages: ['en-US'],
    storageBackend: 'gnome_libsecret' as ReturnType<Real.SafeStorage['getSelectedStorageBackend']>,
    paths: {} as Record<string, string>,
    schemes: [] as Real.CustomScheme[],
    windows: [] as BrowserWindow[],
    menus: [] as MenuItems[],
    dialogs: [] as Partial<Real.MessageBoxOptions>[],
    /** The label of the button that the user presses. */
    choose: async (_dialog: Real.MessageBoxOptions): Promise<string> => 'Quit',
    chooseAtOnce: '',
    opened: [] as string[],
    dictionaryUrl: undefined as string | undefined,
    onRequest: null as Parameters<Real.Session['setPermissionRequestHandler']>[0],
    onCheck: null as Parameters<Real.Session['setPermissionCheckHandler']>[0],
    onWindowOpen: undefined as Parameters<Real.WebContents['setWindowOpenHandler']>[0] | undefined,
    loads: [] as string[],
    scripts: [] as string[],
    corrections: [] as string[],
    hasFocus: false,
  };
  const only = (when: 'before' | 'after', what: string) => {
    if (state.isReady !== (when === 'after')) throw new Error(`${what} can be used only ${when} ready.`);
  };
  const emitter = <Members extends object>(members: Members) => Object.assign(new EventEmitter(), members);

  const app = emitter({
    name: 'Rapport',
    isPackaged: false,
    getVersion: () => '0.0.0',
    getLocale(): string {
      only('after', 'getLocale');
      return state.systemLanguages[0] ?? 'en-US';
    },
    getPreferredSystemLanguages: () => state.systemLanguages,
    setAboutPanelOptions: () => undefined,
    whenReady: () => ready.promise,
    requestSingleInstanceLock: () => state.isFirstInstance,
    enableSandbox: () => only('before', 'enableSandbox'),
    getPath: (name) => state.paths[name] ?? '',
    setPath(name, path) {
      only('before', 'setPath');
      state.paths[name] = path;
    },
    quit(): void {
      for (const window of [...state.windows]) window.close();
      if (!isPrevented(app, 'will-quit')) exited.resolve(0);
    },
    exit: (status = 0) => exited.resolve(status),
  } satisfies Partial<Real.App>);

  const defaultSession = {
    setPermissionRequestHandler: (onRequest) => void Object.assign(state, { onRequest }),
    setPermissionCheckHandler: (onCheck) => void Object.assign(state, { onCheck }),
    setSpellCheckerDictionaryDownloadURL: (dictionaryUrl) => void Object.assign(state, { dictionaryUrl }),
    getSpellCheckerLanguages: () => ['en-GB'],
    setSpellCheckerLanguages: () => undefined,
  } satisfies Partial<Real.Session>;

  class BrowserWindow extends EventEmitter {
    static getAllWindows = () => state.windows;
    static getFocusedWindow = () => (state.hasFocus ? state.windows[0] : null);
    readonly options: Real.BrowserWindowConstructorOptions;
    readonly look = { isShown: false, isMaximized: false, isMinimized: false, background: '', bounds: DISPLAY_AREA };
    readonly webContents = emitter({
      setWindowOpenHandler: (onWindowOpen) => void Object.assign(state, { onWindowOpen }),
      executeJavaScript: async (script) => void state.scripts.push(script),
      replaceMisspelling: (word) => void state.corrections.push(word),
    } satisfies Partial<Real.WebContents>);

    constructor(options: Real.BrowserWindowConstructorOptions) {
      super();
      only('after', 'BrowserWindow');
      this.options = options;
      const change = (changes: Partial<typeof this.look>) => void Object.assign(this.look, changes);
      Object.assign(this, {
        loadURL: async (url) => void state.loads.push(url),
        show: () => change({ isShown: true }),
        focus: () => undefined,
        maximize: () => change({ isMaximized: true }),
        restore: () => change({ isMinimized: false }),
        setBackgroundColor: (background) => change({ background }),
        isMaximized: () => this.look.isMaximized,
        isMinimized: () => this.look.isMinimized,
        isDestroyed: () => !state.windows.includes(this),
        getNormalBounds: () => this.look.bounds,
      } satisfies Partial<Real.BrowserWindow>);
      state.windows.push(this);
      app.emit('web-contents-created', {}, this.webContents);
    }

    close(): void {
      this.emit('close');
      state.windows = state.windows.filter((window) => window !== this);
      this.emit('closed');
    }
  }

  class NativeTheme extends EventEmitter implements Pick<Real.NativeTheme, 'themeSource' | 'shouldUseDarkColors'> {
    #source: Real.NativeTheme['themeSource'] = 'system';
    get themeSource() {
      return this.#source;
    }
    set themeSource(source) {
      this.#source = source;
      this.emit('updated');
    }
    get shouldUseDarkColors() {
      return this.#source === 'dark';
    }
  }

  const display = () => {
    only('after', 'screen');
    return { workArea: DISPLAY_AREA } as Real.Display;
  };
  const scramble = (bytes: Buffer) => Buffer.from(bytes.map((byte) => byte ^ 0x5a));

  const { trays, notifications, ...announcers } = announcerStandIns((what) => only('after', what));

  const electron = {
    ...announcers,
    app,
    BrowserWindow,
    nativeTheme: new NativeTheme(),
    session: { defaultSession },
    screen: { getPrimaryDisplay: display, getDisplayMatching: display } satisfies Partial<Real.Screen>,
    clipboard: {} satisfies Partial<Real.Clipboard>,
    Menu: {
      buildFromTemplate: (items: MenuItems) => ({ items, popup: () => void state.menus.push(items) }),
      setApplicationMenu: ({ items }: { items: MenuItems }) => void state.menus.push(items),
    },
    protocol: {
      registerSchemesAsPrivileged(schemes) {
        only('before', 'registerSchemesAsPrivileged');
        state.schemes = schemes;
      },
      handle(scheme, handler) {
        only('after', 'protocol.handle');
        handlers.set(`${scheme}:`, handler);
      },
    } satisfies Partial<Real.Protocol>,
    shell: {
      openExternal: async (url) => void state.opened.push(url),
      async openPath(path) {
        state.opened.push(path);
        return '';
      },
    } satisfies Partial<Real.Shell>,
    dialog: {
      async showMessageBox(options: Real.MessageBoxOptions): Promise<Real.MessageBoxReturnValue> {
        only('after', 'showMessageBox');
        state.dialogs.push(options);
        return { response: options.buttons?.indexOf(await state.choose(options)) ?? 0, checkboxChecked: false };
      },
      showMessageBoxSync(options: Real.MessageBoxSyncOptions): number {
        state.dialogs.push(options);
        return options.buttons?.indexOf(state.chooseAtOnce) ?? 0;
      },
      showErrorBox: ((message, detail) => void state.dialogs.push({ message, detail })) as Real.Dialog['showErrorBox'],
    },
    powerMonitor: new EventEmitter(),
    safeStorage: {
      getSelectedStorageBackend: () => state.storageBackend,
      isAsyncEncryptionAvailable: async () => state.isReady,
      encryptStringAsync: async (text) => scramble(Buffer.from(text)),
      decryptStringAsync: async (bytes) => ({ result: scramble(bytes).toString(), shouldReEncrypt: false }),
    } satisfies Partial<Real.SafeStorage>,
  };

  return {
    electron,
    state,
    trays,
    notifications,
    exited: exited.promise,
    becomeReady(): void {
      state.isReady = true;
      app.emit('session-created', defaultSession);
      ready.resolve();
    },
    /** A request from the page, made as Electron makes it: a streamed body of unknown length, and no abort signal. */
    async fetch(path: string, { body, ...init }: Omit<RequestInit, 'body'> & { body?: string } = {}) {
      const url = new URL(path, state.loads.at(-1));
      const handler = handlers.get(url.protocol);
      if (!handler) throw new Error(`Nothing handles ${url.protocol}`);
      return handler(new Request(url, { ...init, body: body && new Blob([body]).stream(), duplex: 'half' }));
    },
  };
}
