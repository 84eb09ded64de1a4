import { app, type Session } from 'electron'
import { DEV_SERVER } from './page'

const OUTSIDE_URLS = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file://*/*']

/** Denies every page navigation, new windows, permissions and the network. Must run before the app is ready. */
export function lockDown(): void {
  // Preconnects and DNS prefetches are not requests, so only the resolver can stop them.
  // The older spelling, with `~`, is now looked up like any other host name.
  if (!DEV_SERVER) app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ^NOTFOUND')
  // Looking for a proxy's settings is itself network traffic.
  app.commandLine.appendSwitch('no-proxy-server')

  app.on('session-created', lockDownSession)
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.on('will-frame-navigate', (event) => {
      const isReload = event.isMainFrame && event.url === contents.getURL()
      if (!isReload) event.preventDefault()
    })
  })
}

function lockDownSession(session: Session): void {
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  session.setPermissionCheckHandler(() => false)
  session.on('will-download', (event) => event.preventDefault())
  // The spell checker downloads a dictionary for each language that it has, even while it is off.
  session.setSpellCheckerEnabled(false)
  session.setSpellCheckerLanguages([])
  if (!DEV_SERVER)
    session.webRequest.onBeforeRequest({ urls: OUTSIDE_URLS }, (_request, answer) => answer({ cancel: true }))
}
