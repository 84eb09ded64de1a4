appId: app.notesift.Notesift
copyright: Copyright © The Notesift contributors
icon: resources/icon.png
directories:
  output: release
  buildResources: resources

# The build bundles every package, so there is nothing to collect or recompile.
files:
  - out/{main,preload,renderer}/**
  - resources/{window-icon.png,sample/**}
  - LICENSE
npmRebuild: false
electronLanguages: [en, en-US]

# The installed app runs its own code and no other.
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Changing a fuse breaks the signature, without which Apple silicon starts nothing.
  resetAdHocDarwinSignature: true

mac:
  target: dmg
  category: public.app-category.developer-tools

win:
  target: nsis

linux:
  target: [AppImage, deb]
  category: Development
  maintainer: The Notesift contributors
