# What `npm run dist` builds. docs/desktop.md explains the choices.

# Installed copies, notifications and the desktop entry are known by this. main/identity.ts repeats it.
appId: app.rapport.Rapport
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
extraMetadata:
  desktopName: app.rapport.Rapport.desktop
  # A deb must name a home page and a maintainer's address. The project has neither yet.
  homepage: https://rapport.invalid
directories:
  buildResources: packaging
  output: release
# There is no update feed.
publish: null

# Workers, ES modules and SQLite extensions all have known failures inside an asar.
asar: false
# Every native module is prebuilt for Node-API, and so runs in Electron as it is.
npmRebuild: false
allowMissingDependencies: false
beforePack: ./scripts/packaging/hooks.ts
afterPack: ./scripts/packaging/hooks.ts

files:
  - LICENSE
  - dist/{core,main,renderer}/**
  - gym-tasks/**
  - models/**
  - packaging/icons/256x256.png
  - "!dist/*/.built-from"
  - "!models/*/training"
  - "!**/*.{map,ts,cts,mts,tsbuildinfo}"
  # Sources and tools for compiling. The types are an optional peer of node-llama-cpp.
  - "!**/node_modules/{@types,@typescript,typescript,node-addon-api}{,/**}"
  - "!**/node_modules/better-sqlite3/{deps,src}"
  - "!**/node_modules/node-llama-cpp/{templates,llama/{addon,cmake,patches,profiles,toolchains,xpack,gitRelease.bundle}}"
  # Other platforms' binaries. npm installs some for other processors too.
  - "!**/node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}.node)"
  - "!**/node_modules/onnxruntime-node/bin/*/!(${platform}){,/**}"
  - "!**/node_modules/onnxruntime-node/bin/*/*/!(${arch}){,/**}"
  - "!**/node_modules/@node-llama-cpp/!(${os}-${arch}|${os}-${arch}-metal|${os}-${arch}-vulkan){,/**}"
  - "!**/node_modules/{@reflink/reflink,@napi-rs/keyring}-*-musl{,/**}"
  # CUDA, which an install script may have fetched, and macOS's second copy of libonnxruntime.1.dylib.
  - "!**/node_modules/onnxruntime-node/bin/**/{*_providers_*,libonnxruntime.*.*.*.dylib}"

electronFuses:
  # Another assistant starts `rapport mcp` this way.
  runAsNode: true
  # Off, NODE_EXTRA_CA_CERTS would be ignored too. A packaged app already ignores nearly all of NODE_OPTIONS.
  enableNodeOptionsEnvironmentVariable: true
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  # app:// has no cookies, and this would ask for the keychain at the first start.
  enableCookieEncryption: false

toolsets:
  # The default runtime needs libfuse2, and its desktop entry always turns Chromium's sandbox off.
  appimage: 1.0.3

linux:
  target: [AppImage, deb]
  # `rapport` is the command that npm installs.
  executableName: rapport-desktop
  syncDesktopName: true
  icon: packaging/icons
  category: Utility
  synopsis: An AI companion that remembers you
  maintainer: The Rapport authors <authors@rapport.invalid>

mac:
  target: dmg
  icon: packaging/icon.icns
  category: public.app-category.lifestyle
  # An ad hoc signature, without which Apple silicon runs nothing. `-c.mac.identity=NAME` chooses a certificate.
  identity: "-"
  entitlements: packaging/entitlements.plist
  entitlementsInherit: packaging/entitlements.plist
  extendInfo:
    NSLocalNetworkUsageDescription: Rapport connects to the model servers and tools that you set up on your network.

win:
  target: nsis
  icon: packaging/icon.ico

nsis:
  oneClick: true
  perMachine: false
  deleteAppDataOnUninstall: false
  differentialPackage: false
